//! Where in a photo the maze is, so that the table and the room have no say in how it is read.
//!
//! Whatever its colours, a maze has the longest and sharpest edge in the picture: the outline of its
//! walls, which is all in one piece or in a few that lie together.

use std::borrow::Cow;

use image::{GrayImage, imageops};

use super::blobs::{self, Blob};
use super::grey::is_two_tone;
use super::levels::{Histogram, sample};
use crate::maze::error::Error;
use crate::maze::pixel::{Bounds, Pixel};
use crate::maze::plan::Plan;
use crate::maze::puzzle::{End, Ends, Guess, Maze};
use crate::maze::raster::luma;
use crate::media::Picture;

/// The longest side at which a photo is searched.
const COARSE: u32 = 700;
/// An edge is a step of this many 255ths of the light there, which counts as at least `GLOOM`,
const STEP: u8 = 45;
const GLOOM: u32 = 40;
/// and of this share of the picture's sharp steps, which leaves out the grain of a table.
const SHARP_PERCENTILE: f32 = 0.99;
const OF_SHARP: f32 = 0.45;
/// A piece of the maze has one part in this many of the strength of the strongest,
const PIECE_PARTS: u64 = 10;
/// and is no further from the rest than one part in this many of their size.
const NEAR_PARTS: u32 = 6;
/// The margin that is kept for marks and words is one part in this many of the maze's size.
const MARGIN_PARTS: u32 = 7;
/// A crop that keeps more than this share of the picture is not worth making.
const MOST_KEPT: f32 = 0.75;
/// What is smaller than this, in pixels, is no maze to crop to.
const SMALLEST: u32 = 60;

/// The part of a picture that has the maze.
pub struct Crop {
    origin: Pixel,
    size: Pixel,
    /// The size of the picture.
    whole: Pixel,
}

impl Crop {
    /// It is the whole if little lies outside it, or the picture is a drawing in black and white.
    pub fn round_maze(picture: &Picture, given: Ends) -> Self {
        let whole = [picture.width(), picture.height()];
        Self::smaller(picture, given).unwrap_or(Self { origin: [0, 0], size: whole, whole })
    }

    pub fn is_whole(&self) -> bool {
        self.size == self.whole
    }

    fn smaller(picture: &Picture, given: Ends) -> Option<Self> {
        let (width, height) = picture.dimensions();
        let shrink = width.max(height).div_ceil(COARSE);
        if width.min(height) / shrink < SMALLEST || is_two_tone(picture) {
            return None;
        }
        let maze = strongest_edges(&imageops::thumbnail(picture, width / shrink, height / shrink))?;
        let margin = maze.longer_side() * shrink / MARGIN_PARTS;
        let [low, high] = maze.corners().map(|corner| corner.map(|at| at * shrink));
        let low = low.map(|at| at.saturating_sub(margin));
        let high = [(high[0] + margin).min(width - 1), (high[1] + margin).min(height - 1)];
        let kept = Bounds::of([low, high].into_iter().chain(given.into_iter().flatten()));
        let size = kept.span().map(|span| span + 1);
        let share = size[0] as f32 * size[1] as f32 / (width as f32 * height as f32);
        if maze.shorter_side() * shrink < SMALLEST || share > MOST_KEPT {
            return None;
        }
        let origin = kept.corners()[0];
        tracing::debug!(?origin, ?size, "the maze is in a part of the picture");
        Some(Self { origin, size, whole: [width, height] })
    }

    pub fn of<'a>(&self, picture: &'a Picture) -> Cow<'a, Picture> {
        if self.is_whole() {
            return Cow::Borrowed(picture);
        }
        let [x, y] = self.origin;
        Cow::Owned(imageops::crop_imm(picture, x, y, self.size[0], self.size[1]).to_image())
    }

    pub fn within(&self, [x, y]: Pixel) -> Pixel {
        [x - self.origin[0], y - self.origin[1]]
    }

    fn in_whole(&self, [x, y]: Pixel) -> Pixel {
        [x + self.origin[0], y + self.origin[1]]
    }

    fn all_in_whole(&self, pixels: Vec<Pixel>) -> Vec<Pixel> {
        pixels.into_iter().map(|pixel| self.in_whole(pixel)).collect()
    }

    /// The maze as it lies in the whole picture, the rest of which is wall.
    pub fn restore(&self, part: Maze) -> Maze {
        if self.is_whole() {
            return part;
        }
        let [left, top] = self.origin;
        let plan = Plan::from_rows(self.whole[0], self.whole[1], |y, row| {
            if (top..top + self.size[1]).contains(&y) {
                row[left as usize..][..self.size[0] as usize]
                    .copy_from_slice(part.plan.row(y - top));
            }
        });
        let places =
            |end| part.pixels_of(end).map(|pixel| plan.index(self.in_whole(pixel))).collect();
        let ends = End::BOTH.map(places);
        let guess =
            part.guess.map(|guess| Guess { candidates: self.all_in_whole(guess.candidates) });
        Maze { plan, ends, guess, ..part }
    }

    pub fn restore_error(&self, error: Error) -> Error {
        match error {
            Error::InWall { end, at } => Error::InWall { end, at: self.in_whole(at) },
            Error::Ambiguous { end, marks } => {
                Error::Ambiguous { end, marks: self.all_in_whole(marks) }
            }
            Error::Missing { end, openings } => {
                Error::Missing { end, openings: self.all_in_whole(openings) }
            }
            Error::TooSmall | Error::NoWalls | Error::OffPicture { .. } => error,
        }
    }
}

/// The box of the strongest edge, and of the strong ones by it.
fn strongest_edges(picture: &Picture) -> Option<Bounds> {
    let steps = steps(picture);
    let sharp = Histogram::of(sample(&steps)).percentile(SHARP_PERCENTILE);
    let least = STEP.max((sharp * OF_SHARP) as u8);
    let edges = Plan::from_walls(steps.width(), steps.height(), |[x, y]| steps[(x, y)][0] > least);
    // A step in the dark may be noise, so it counts for less.
    let power = |[x, y]: Pixel| {
        (u64::from(steps[(x, y)][0]) * u64::from(luma(picture[(x, y)].0).isqrt())).pow(2)
    };
    let strength = |edge: &Blob| edge.pixels().map(power).sum();
    let mut pieces: Vec<(u64, Bounds)> =
        blobs::of_walls(&edges).iter().map(|edge| (strength(edge), edge.bounds)).collect();
    let &(most, mut maze) = pieces.iter().max_by_key(|(strength, _)| *strength)?;
    pieces.retain(|(strength, _)| strength * PIECE_PARTS >= most);
    // What holds the maze with room to spare is the edge of the paper.
    let is_piece = |maze: Bounds, piece: &Bounds| {
        let near = maze.longer_side() / NEAR_PARTS;
        let is_paper = piece.holds(&maze) && piece.longer_side() > maze.longer_side() + near * 2;
        maze.gap_to(piece) <= near && !is_paper
    };
    while let Some(at) = pieces.iter().position(|(_, piece)| is_piece(maze, piece)) {
        maze = maze.joined(&pieces.swap_remove(at).1);
    }
    Some(maze)
}

/// The step in brightness across each pixel, in 255ths of the light there.
fn steps(picture: &Picture) -> GrayImage {
    let grey: Vec<u8> = picture.pixels().map(|pixel| luma(pixel.0)).collect();
    let width = picture.width() as usize;
    let mut steps = GrayImage::new(picture.width(), picture.height());
    for (y, row) in steps.chunks_mut(width).enumerate().take(picture.height() as usize - 1).skip(1)
    {
        for (at, step) in (y * width + 1..).zip(&mut row[1..width - 1]) {
            let near = [at, at - width, at - 1, at + 1, at + width].map(|at| u32::from(grey[at]));
            let lightest = near.into_iter().fold(0, u32::max);
            let darkest = near.into_iter().fold(lightest, u32::min);
            *step = ((lightest - darkest) * 255 / lightest.max(GLOOM)) as u8;
        }
    }
    steps
}
