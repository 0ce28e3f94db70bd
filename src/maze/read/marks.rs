//! Finding the coloured marks for the start and goal.
//!
//! Each vivid pixel goes to the primary that stands out in it, and those of one primary that lie
//! close together are one mark. A colour that covers much of the picture, or runs far across it, is
//! the walls' or the floor's, and has no marks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::maze::pixel::{self, Bounds, Pixel};
use crate::maze::plan::{Plan, WALL};
use crate::media::Picture;

/// How far a mark's own channel stands above the other two. Green inks are duller than the rest.
pub const VIVID: i16 = 60;
const VIVID_GREEN: i16 = 45;

/// Marks cover at most one part in this many of a picture, or `SMALL_AREA` pixels of a tiny one.
const AREA_PARTS: usize = 12;
const SMALL_AREA: usize = 64;
/// A mark spans at most one part in this many of the longer side, or `SMALL_SPAN` pixels.
const SPAN_PARTS: u32 = 3;
const SMALL_SPAN: u32 = 8;
/// A mark's strokes may have gaps of one part in this many of the longer side, up to `WIDEST_GAP`.
const GAP_PARTS: u32 = 150;
const WIDEST_GAP: u32 = 12;
/// What has less than one part in this many of the largest mark's pixels is only a speck.
const SPECK_PARTS: usize = 5;

/// Blur and compression spread a mark's colour this many pixels.
const RIM_WIDTH: usize = 3;
/// A pixel of that rim has a trace of the colour, and is too light in it to be a tinted wall.
const RIM_EXCESS: i16 = 12;
const RIM_LEVEL: u8 = 130;

/// In the order of a pixel's channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primary {
    Red,
    Green,
    Blue,
}

impl Primary {
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// How far its channel stands above the other two.
    #[inline]
    pub fn excess(self, [red, green, blue]: [u8; 3]) -> i16 {
        match self {
            Self::Red => i16::from(red) - i16::from(green.max(blue)),
            Self::Green => i16::from(green) - i16::from(red.max(blue)),
            Self::Blue => i16::from(blue) - i16::from(red.max(green)),
        }
    }

    /// The primary that is vivid in a colour.
    #[inline]
    fn of(colour: [u8; 3]) -> Option<Self> {
        if Self::Red.excess(colour) > VIVID {
            Some(Self::Red)
        } else if Self::Green.excess(colour) > VIVID_GREEN {
            Some(Self::Green)
        } else if Self::Blue.excess(colour) > VIVID {
            Some(Self::Blue)
        } else {
            None
        }
    }
}

/// Some pixels that lie together: a coloured mark, or an opening.
#[derive(Clone)]
pub struct Mark {
    pub pixels: Vec<Pixel>,
}

impl Mark {
    pub fn middle(&self) -> Pixel {
        pixel::middle(self.pixels.iter().copied())
    }

    pub fn places(&self, plan: &Plan) -> Vec<u32> {
        self.pixels.iter().map(|&pixel| plan.index(pixel)).collect()
    }

    fn span(&self) -> u32 {
        let [across, down] = Bounds::of(self.pixels.iter().copied()).span();
        across.max(down)
    }
}

/// The marks of each primary, largest first.
pub struct Marks([Vec<Mark>; 3]);

impl Marks {
    pub fn find(picture: &Picture) -> Self {
        let area = picture.width() as usize * picture.height() as usize;
        let most = (area / AREA_PARTS).max(SMALL_AREA);
        let side = picture.width().max(picture.height());
        let marks = |pixels: Vec<Pixel>| {
            if pixels.len() > most { Vec::new() } else { marks_among(pixels, side) }
        };
        Self(vivid_pixels(picture, most).map(marks))
    }

    pub fn of(&self, primary: Primary) -> &[Mark] {
        &self.0[primary as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = (Primary, &Mark)> {
        let of = |primary| self.of(primary).iter().map(move |mark| (primary, mark));
        Primary::ALL.into_iter().flat_map(of)
    }

    /// Makes floor of every mark, which may be as dark as a wall, and of the blurred rim round it.
    pub fn open(&self, plan: &mut Plan, picture: &Picture) {
        for (primary, mark) in self.all() {
            let mut ring = mark.places(plan);
            clear_walls(plan, &ring);
            for _ in 0..RIM_WIDTH {
                ring = tinted_walls_round(&ring, primary, plan, picture);
                clear_walls(plan, &ring);
            }
        }
    }
}

pub fn clear_walls(plan: &mut Plan, places: &[u32]) {
    for &place in places {
        plan.clear(place, WALL);
    }
}

fn tinted_walls_round(ring: &[u32], primary: Primary, plan: &Plan, picture: &Picture) -> Vec<u32> {
    let is_tinted_wall = |&place: &u32| {
        let Some([x, y]) = plan.pixel_inside(place) else { return false };
        let colour = picture[(x, y)].0;
        plan.has(place, WALL)
            && primary.excess(colour) > RIM_EXCESS
            && colour[primary as usize] > RIM_LEVEL
    };
    let mut next: Vec<u32> =
        ring.iter().flat_map(|&place| plan.around(place)).filter(is_tinted_wall).collect();
    next.sort_unstable();
    next.dedup();
    next
}

/// The pixels of each primary. Gathering stops once there are more than `most`.
fn vivid_pixels(picture: &Picture, most: usize) -> [Vec<Pixel>; 3] {
    let mut found: [Vec<Pixel>; 3] = Default::default();
    for (y, bytes) in (0..).zip(picture.chunks(picture.width() as usize * 3)) {
        let (row, _) = bytes.as_chunks();
        if is_all_grey(row) {
            continue;
        }
        for (x, &colour) in (0..).zip(row) {
            if let Some(primary) = Primary::of(colour)
                && found[primary as usize].len() <= most
            {
                found[primary as usize].push([x, y]);
            }
        }
    }
    found
}

/// Most rows are. This finds it out with no branch for each pixel.
fn is_all_grey(row: &[[u8; 3]]) -> bool {
    row.iter().fold(0, |tint, [red, green, blue]| tint | (red ^ green) | (red ^ blue)) == 0
}

/// The marks that one primary's pixels make, in a picture with this longer side.
fn marks_among(pixels: Vec<Pixel>, side: u32) -> Vec<Mark> {
    let mut marks = clusters(pixels, (side / GAP_PARTS).clamp(1, WIDEST_GAP));
    let widest = (side / SPAN_PARTS).max(SMALL_SPAN);
    if marks.iter().any(|mark| mark.span() > widest) {
        return Vec::new();
    }
    marks.sort_by_key(|mark| Reverse(mark.pixels.len()));
    let least = marks.first().map_or(0, |largest| largest.pixels.len().div_ceil(SPECK_PARTS));
    marks.retain(|mark| mark.pixels.len() >= least);
    marks
}

/// Groups pixels whose squares, on a grid of this pitch, touch. The groups come in reading order.
pub fn clusters(pixels: Vec<Pixel>, pitch: u32) -> Vec<Mark> {
    // Rows come first in the key, for the order. Counting from 1 gives every square neighbours.
    let mut squares = BTreeMap::<[u32; 2], Vec<Pixel>>::new();
    for [x, y] in pixels {
        squares.entry([y / pitch + 1, x / pitch + 1]).or_default().push([x, y]);
    }
    let mut groups = Vec::new();
    while let Some(&first) = squares.keys().next() {
        let mut pixels = Vec::new();
        let mut due = vec![first];
        while let Some([row, column]) = due.pop() {
            let Some(in_square) = squares.remove(&[row, column]) else { continue };
            pixels.extend(in_square);
            for row in row - 1..=row + 1 {
                due.extend([[row, column - 1], [row, column], [row, column + 1]]);
            }
        }
        groups.push(Mark { pixels });
    }
    groups
}
