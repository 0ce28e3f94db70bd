//! Finding the coloured marks for the start and goal.

use super::plan::{self, Pixel};
use crate::media::Picture;

/// How far a mark's own channel stands above the other two.
const VIVID: i16 = 60;

pub const RED: usize = 0;
pub const GREEN: usize = 1;
pub const BLUE: usize = 2;

/// The pixels of one mark.
#[derive(Clone)]
pub struct Mark(pub Vec<Pixel>);

impl Mark {
    pub fn middle(&self) -> Pixel {
        plan::middle(self.0.iter().copied())
    }
}

#[inline]
pub fn excess(colour: [u8; 3], channel: usize) -> i16 {
    i16::from(colour[channel]) - i16::from(colour[(channel + 1) % 3].max(colour[(channel + 2) % 3]))
}

/// The marks of each colour, largest first. A colour that runs across the picture is the walls' or
/// the floor's, and has none.
pub fn find(picture: &Picture) -> [Vec<Mark>; 3] {
    let most = (picture.len() / 3 / 12).max(64);
    let mut pixels: [Vec<Pixel>; 3] = Default::default();
    for (y, row) in (0..).zip(picture.chunks(picture.width() as usize * 3)) {
        let row = row.as_chunks::<3>().0;
        // Most rows are all grey, which this finds out quickly.
        if row.iter().fold(0, |tint, [red, green, blue]| tint | red ^ green | red ^ blue) == 0 {
            continue;
        }
        for (x, &colour) in (0..).zip(row) {
            let vivid = |&channel: &usize| {
                excess(colour, channel) > VIVID - 15 * i16::from(channel == GREEN)
            };
            if let Some(found) = (0..3)
                .find(vivid)
                .map(|channel| &mut pixels[channel])
                .filter(|found| found.len() <= most)
            {
                found.push([x, y]);
            }
        }
    }
    let side = picture.width().max(picture.height());
    pixels.map(|pixels| if pixels.len() > most { Vec::new() } else { marks(pixels, side) })
}

fn marks(pixels: Vec<Pixel>, side: u32) -> Vec<Mark> {
    let mut found = clusters(pixels, (side / 150).clamp(1, 12));
    let span = |mark: &Mark, axis: usize| {
        let along = || mark.0.iter().map(|pixel| pixel[axis]);
        along().max().unwrap_or(0) - along().min().unwrap_or(0)
    };
    if found.iter().any(|mark| span(mark, 0).max(span(mark, 1)) > (side / 3).max(8)) {
        return Vec::new();
    }
    found.sort_by_key(|mark| std::cmp::Reverse(mark.0.len()));
    let least = found.first().map_or(0, |largest| largest.0.len().div_ceil(5));
    found.retain(|mark| mark.0.len() >= least);
    found
}

/// Groups pixels whose squares, on a grid of this pitch, touch. The groups come in reading order.
pub fn clusters(pixels: Vec<Pixel>, pitch: u32) -> Vec<Mark> {
    let mut squares = std::collections::BTreeMap::<Pixel, Vec<Pixel>>::new();
    for [x, y] in pixels {
        squares.entry([y / pitch + 1, x / pitch + 1]).or_default().push([x, y]);
    }
    let mut groups = Vec::new();
    while let Some(&first) = squares.keys().next() {
        let (mut group, mut due) = (Vec::new(), vec![first]);
        while let Some(square @ [y, x]) = due.pop() {
            if let Some(pixels) = squares.remove(&square) {
                group.extend(pixels);
                due.extend((0..9).map(|near| [y + near / 3 - 1, x + near % 3 - 1]));
            }
        }
        groups.push(Mark(group));
    }
    groups
}
