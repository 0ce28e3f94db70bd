//! The connected pieces of a mask, whose marked pixels are `MARKED` and whose others are zero.

use std::ops::Range;

use image::{GrayImage, Luma};

use crate::vision::geometry::{Point, point};

pub const MARKED: u8 = u8::MAX;

/// Marked pixels side by side in one row.
#[derive(Clone)]
pub struct Run {
    pub y: u32,
    pub xs: Range<u32>,
}

#[derive(Default)]
pub struct Piece {
    /// In reading order.
    runs: Vec<Run>,
}

/// Where two pixels must meet to be of one piece. Ink that meets at a corner parts the floor.
#[derive(Clone, Copy)]
pub enum Meeting {
    AtSide,
    AtCorner,
}

impl Piece {
    pub fn area(&self) -> usize {
        self.runs.iter().map(|run| run.xs.len()).sum()
    }

    pub fn pixels(&self) -> impl Iterator<Item = (u32, u32)> {
        self.runs.iter().flat_map(|run| run.xs.clone().map(|x| (x, run.y)))
    }

    /// The first and last pixel of each run, which are all that a hull needs.
    pub fn tips(&self) -> impl Iterator<Item = Point> {
        let tips =
            |run: &Run| [run.xs.start, run.xs.end - 1].map(|x| point(x as f32, run.y as f32));
        self.runs.iter().flat_map(tips)
    }

    /// The longer side of its box.
    pub fn span(&self) -> f32 {
        let left = self.runs.iter().map(|run| run.xs.start).min().unwrap_or(0);
        let right = self.runs.iter().map(|run| run.xs.end).max().unwrap_or(0);
        let height = self.runs[self.runs.len() - 1].y - self.runs[0].y + 1;
        height.max(right - left) as f32
    }

    /// How many times a row meets it. A ring has two for each of its rows, and a maze's walls many.
    pub fn crossings(&self) -> usize {
        self.runs.len()
    }

    /// The share of its pixels that another mask has too.
    pub fn share_in(&self, mask: &GrayImage) -> f32 {
        let marked_in = |run: &Run| {
            let row = &mask.as_raw()[(run.y * mask.width()) as usize..];
            row[run.xs.start as usize..run.xs.end as usize]
                .iter()
                .filter(|&&value| value != 0)
                .count()
        };
        self.runs.iter().map(marked_in).sum::<usize>() as f32 / self.area() as f32
    }

    pub fn touches_edge_of(&self, mask: &GrayImage) -> bool {
        let (width, height) = mask.dimensions();
        let touches = |run: &Run| {
            run.y == 0 || run.y + 1 == height || run.xs.start == 0 || run.xs.end == width
        };
        self.runs.iter().any(touches)
    }

    pub fn mark(&self, mask: &mut GrayImage) {
        for pixel in self.pixels() {
            mask[pixel] = Luma([MARKED]);
        }
    }
}

/// A mask of the size of `like`. `is_marked` is given each pixel's number in reading order.
pub fn mask_like(like: &GrayImage, is_marked: impl Fn(usize) -> bool) -> GrayImage {
    let mut mask = GrayImage::new(like.width(), like.height());
    for (index, value) in mask.iter_mut().enumerate() {
        *value = MARKED * u8::from(is_marked(index));
    }
    mask
}

/// A mask of the pixels whose values in two planes pass a test.
pub fn mask_of_two(
    first: &GrayImage,
    second: &GrayImage,
    is_marked: impl Fn(u8, u8) -> bool,
) -> GrayImage {
    let mut mask = first.clone();
    for (value, &other) in mask.iter_mut().zip(second.iter()) {
        *value = MARKED * u8::from(is_marked(*value, other));
    }
    mask
}

/// The pieces with at least `least_area` pixels, the largest first.
pub fn pieces(mask: &GrayImage, meeting: Meeting, least_area: usize) -> Vec<Piece> {
    let runs = runs(mask);
    let firsts = firsts(&runs, meeting);
    let mut areas = vec![0; runs.len()];
    for (run, &first) in runs.iter().zip(&firsts) {
        areas[first] += run.xs.len();
    }
    let mut pieces: Vec<Piece> = runs.iter().map(|_| Piece::default()).collect();
    for (run, first) in runs.into_iter().zip(firsts) {
        if areas[first] >= least_area {
            pieces[first].runs.push(run);
        }
    }
    pieces.retain(|piece| !piece.runs.is_empty());
    pieces.sort_by_cached_key(|piece| std::cmp::Reverse(piece.area()));
    pieces
}

fn runs(mask: &GrayImage) -> Vec<Run> {
    let mut runs = Vec::new();
    for (y, row) in (0..).zip(mask.chunks(mask.width() as usize)) {
        let mut done = 0;
        while let Some(gap) = memchr::memchr(MARKED, &row[done..]) {
            let start = done + gap;
            done = start + row[start..].iter().take_while(|&&value| value == MARKED).count();
            runs.push(Run { y, xs: start as u32..done as u32 });
        }
    }
    runs
}

/// For each run, the first run of its piece. This is union-find, with each row set against the last.
fn firsts(runs: &[Run], meeting: Meeting) -> Vec<usize> {
    let slack = match meeting {
        Meeting::AtSide => 0,
        Meeting::AtCorner => 1,
    };
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut passed = 0;
    for (here, run) in runs.iter().enumerate() {
        let is_behind = |other: &Run| (other.y + 1, other.xs.end + slack) <= (run.y, run.xs.start);
        while is_behind(&runs[passed]) {
            passed += 1;
        }
        let meets = |other: &&Run| other.y + 1 == run.y && other.xs.start < run.xs.end + slack;
        for above in passed..passed + runs[passed..].iter().take_while(meets).count() {
            let [first, second] = [above, here].map(|each| root(&mut parents, each));
            parents[first.max(second)] = first.min(second);
        }
    }
    (0..runs.len()).map(|each| root(&mut parents, each)).collect()
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
