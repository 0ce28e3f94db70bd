//! Finding the coloured marks for the start and goal.
//!
//! Each vivid pixel goes to its hue, and those of one hue that lie close together are one mark. A
//! colour that covers much of the picture, or runs far across it, is the walls' or the floor's, and
//! has no marks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::hues::{Hue, chroma};
use super::hull::Hull;
use super::writing::{MOST_DOTS, is_dot};
use crate::maze::pixel::{self, Bounds, Pixel};
use crate::maze::plan::{Plan, WALL};
use crate::maze::raster::Raster;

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
/// A mark differs this much in some channel from most of what lies just beyond that rim. A patch of
/// lamplight does not, nor a fringe of colour along a wall.
const STANDS_OUT: u8 = 40;
/// A sliver's channels are nowhere this far apart, and of the eight places two steps from two of its
/// pixels, fewer than this many have its colour.
const DULL: u8 = 120;
const SLIVER_NEIGHBOURS: usize = 5;

/// Some pixels that lie together: a coloured mark, or an opening.
#[derive(Clone)]
pub struct Mark {
    pub pixels: Vec<Pixel>,
}

impl Mark {
    pub fn at(pixel: Pixel) -> Self {
        Self { pixels: vec![pixel] }
    }

    pub fn joined(marks: impl IntoIterator<Item = Self>) -> Self {
        Self { pixels: marks.into_iter().flat_map(|mark| mark.pixels).collect() }
    }

    /// The steps from its nearest part.
    pub fn steps_to(&self, to: Pixel) -> u32 {
        self.pixels.iter().map(|&pixel| pixel::steps_between(pixel, to)).min().unwrap_or(u32::MAX)
    }

    pub fn middle(&self) -> Pixel {
        pixel::middle(self.pixels.iter().copied())
    }

    pub fn places(&self, plan: &Plan) -> Vec<u32> {
        self.pixels.iter().map(|&pixel| plan.index(pixel)).collect()
    }

    pub fn is_dot(&self) -> bool {
        let bounds = Bounds::of(self.pixels.iter().copied());
        let is_compact = self.pixels.len() * 2 > (bounds.longer_side() as usize).pow(2);
        is_compact
            && is_dot(&Hull::of(self.pixels.iter().copied().map(pixel::point)), self.pixels.len())
    }

    pub fn span(&self) -> u32 {
        let [across, down] = Bounds::of(self.pixels.iter().copied()).span();
        across.max(down)
    }
}

/// The marks of each hue, largest first.
pub struct Marks([Vec<Mark>; 6]);

impl Marks {
    pub fn find(picture: &dyn Raster) -> Self {
        let [width, height] = picture.size();
        let most = (width as usize * height as usize / AREA_PARTS).max(SMALL_AREA);
        let side = width.max(height);
        let mut is_widespread = [true; 6];
        let mut found: [Vec<Mark>; 6] = Default::default();
        for (hue, pixels) in vivid_pixels(picture, most).into_iter().enumerate() {
            if pixels.len() <= most {
                let patches = clusters(pixels, (side / GAP_PARTS).clamp(1, WIDEST_GAP));
                let widest = (side / SPAN_PARTS).max(SMALL_SPAN);
                is_widespread[hue] = patches.iter().any(|patch| patch.span() > widest);
                found[hue] =
                    if is_widespread[hue] { dots_among(patches) } else { largest_of(patches) };
            }
        }
        for (hue, marks) in Hue::ALL.into_iter().zip(&mut found) {
            // The shading of a coloured wall or table strays into the hues beside its own.
            let is_kin = |colour| {
                hue.primary().is_none()
                    && Hue::of(colour)
                        .is_some_and(|near| near.is_next_to(hue) && is_widespread[near as usize])
            };
            marks.retain(|mark| {
                !is_fringe(mark, picture)
                    && stands_out(mark, picture)
                    && !beside(mark, picture, 1).any(is_kin)
            });
        }
        Self(found)
    }

    pub fn all(&self) -> impl Iterator<Item = (Hue, &Mark)> {
        let of = |hue: Hue| self.0[hue as usize].iter().map(move |mark| (hue, mark));
        Hue::ALL.into_iter().flat_map(of)
    }

    /// Makes floor of every mark, which may be as dark as a wall, and of the blurred rim round it.
    pub fn open(&self, plan: &mut Plan, picture: &dyn Raster) {
        for (hue, mark) in self.all() {
            let mut ring = mark.places(plan);
            clear_walls(plan, &ring);
            for _ in 0..RIM_WIDTH {
                ring = tinted_walls_round(&ring, hue, plan, picture);
                clear_walls(plan, &ring);
            }
        }
    }
}

/// The colours so many steps up, down, left and right of each pixel of a mark.
fn beside(mark: &Mark, picture: &dyn Raster, steps: u32) -> impl Iterator<Item = [u8; 3]> {
    let near = move |&[x, y]: &Pixel| {
        [[x + steps, y], [x, y + steps], [x.wrapping_sub(steps), y], [x, y.wrapping_sub(steps)]]
    };
    mark.pixels.iter().flat_map(near).filter_map(|pixel| picture.colour_inside(pixel))
}

/// Whether it is a dull sliver, as compression leaves along a wall. If it is dull writing instead,
/// it will be found among the ink.
fn is_fringe(mark: &Mark, picture: &dyn Raster) -> bool {
    let own = || mark.pixels.iter().map(|&pixel| picture.colour(pixel));
    let hue = own().next().and_then(Hue::of);
    let inner = beside(mark, picture, 2).filter(|&colour| Hue::of(colour) == hue).count();
    own().all(|colour| chroma(colour) < DULL) && inner < mark.pixels.len() * SLIVER_NEIGHBOURS / 2
}

fn stands_out(mark: &Mark, picture: &dyn Raster) -> bool {
    let own = || mark.pixels.iter().map(|&pixel| picture.colour(pixel));
    let mean = [0, 1, 2].map(|channel| {
        (own().map(|colour| usize::from(colour[channel])).sum::<usize>() / mark.pixels.len()) as u8
    });
    let hue = Hue::of(picture.colour(mark.pixels[0]));
    let mut alike = 0;
    let mut unlike = 0;
    let reach = RIM_WIDTH as u32 + mark.span() / 10;
    for colour in beside(mark, picture, reach).filter(|&colour| Hue::of(colour) != hue) {
        let differs = colour.iter().zip(mean).any(|(value, own)| value.abs_diff(own) > STANDS_OUT);
        *(if differs { &mut unlike } else { &mut alike }) += 1;
    }
    unlike >= alike * 2
}

pub fn clear_walls(plan: &mut Plan, places: &[u32]) {
    for &place in places {
        plan.clear(place, WALL);
    }
}

fn tinted_walls_round(ring: &[u32], hue: Hue, plan: &Plan, picture: &dyn Raster) -> Vec<u32> {
    let is_tinted_wall = |&place: &u32| {
        let Some(pixel) = plan.pixel_inside(place) else { return false };
        plan.has(place, WALL) && hue.tints(picture.colour(pixel))
    };
    let mut next: Vec<u32> =
        ring.iter().flat_map(|&place| plan.around(place)).filter(is_tinted_wall).collect();
    next.sort_unstable();
    next.dedup();
    next
}

/// The pixels of each hue. Gathering stops once there are more than `most`.
fn vivid_pixels(picture: &dyn Raster, most: usize) -> [Vec<Pixel>; 6] {
    let mut found: [Vec<Pixel>; 6] = Default::default();
    let [_, height] = picture.size();
    for y in (0..height).filter(|&y| !picture.is_grey(y)) {
        for (x, &colour) in (0..).zip(&*picture.row(y)) {
            if let Some(hue) = Hue::of(colour)
                && found[hue as usize].len() <= most
            {
                found[hue as usize].push([x, y]);
            }
        }
    }
    found
}

/// A colour that the walls or a frame have can still be that of a round mark.
fn dots_among(mut patches: Vec<Mark>) -> Vec<Mark> {
    patches.retain(Mark::is_dot);
    if patches.len() > MOST_DOTS { Vec::new() } else { patches }
}

/// Leaves out specks, and puts the largest first.
fn largest_of(mut patches: Vec<Mark>) -> Vec<Mark> {
    patches.sort_by_key(|mark| Reverse(mark.pixels.len()));
    let least = patches.first().map_or(0, |largest| largest.pixels.len().div_ceil(SPECK_PARTS));
    patches.retain(|mark| mark.pixels.len() >= least || mark.is_dot());
    patches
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
