//! Whether a page shows a maze, judged on a small straightened copy and without its ends.
//!
//! | A maze | Unlike |
//! |---|---|
//! | Has its ink in long walls | Text, a QR code, foliage |
//! | Has floor that is mostly one piece | A Sudoku, a table, a chessboard, brickwork |
//! | Is walled in, with bare paper round it | A patch of carpet or of shelves |
//! | Makes one go a long way round | A drawing, a comb, a face |

use std::collections::VecDeque;

use image::{GrayImage, Luma};

use super::hull::Hull;
use super::page::Page;
use super::pieces::{MARKED, Meeting, Piece, mask_like, pieces};
use crate::vision::cv;
use crate::vision::geometry::{Point, point};
use crate::vision::pyramid::Pyramid;
use crate::vision::quantile::quantile;

/// A maze is this many corridors across each way, and no more than a webcam could ever resolve.
const FEWEST_CORRIDORS: f32 = 3.5;
const MOST_CORRIDORS: f32 = 130.0;
/// The copy's pixels to a corridor, and the corridors of paper round the maze.
const SCALE: f32 = 10.0;
const MARGIN: f32 = 1.5;
/// The copy is sampled in squares of this many pixels, in which perspective does not show.
const TILE: usize = 16;
/// In the copy's pixels.
const WIDEST_WALL: u32 = 15;
/// A typical wall is darker than this share of the maze, and takes this much of the paper's light.
const WALL_QUANTILE: f32 = 0.94;
const LEAST_DEPTH: f32 = 0.12;
/// Ink has this share of a typical wall's depth.
const INK: f32 = 0.42;
/// A long wall spans this share of the maze, and this share of the ink is in such walls.
const LONG_WALL: f32 = 0.25;
const IN_LONG_WALLS: f32 = 0.6;
/// The floor counts from this many corridors inside the outline, past the dents of a zigzag wall.
const INSET: f32 = 0.25;
const IN_ONE_PIECE: f32 = 0.45;
/// This share of the outline has ink within so many pixels each way.
const WALLED: f32 = 0.7;
const WALL_REACH: u32 = 5;
/// The paper between these many corridors from the outline has at most this share of the maze's ink.
const SURROUND: [f32; 2] = [0.4, 1.2];
const MOST_LITTER: f32 = 0.45;
/// It is darker than the floor only if the ink is too thin to be the floor of a maze in negative.
const AS_LIGHT: f32 = 0.7;
const THIN_INK: f32 = 0.42;
/// Walking is this many times as far as it would be with no walls.
const LEAST_DETOUR: f32 = 1.3;

pub fn is_maze(pyramid: &Pyramid, page: &Page) -> bool {
    let is_sized = [page.extent.x, page.extent.y]
        .iter()
        .all(|side| (FEWEST_CORRIDORS..MOST_CORRIDORS).contains(side));
    is_sized && Miniature::new(pyramid, page).is_some_and(|copy| copy.is_maze())
}

struct Miniature {
    grey: GrayImage,
    ink: GrayImage,
    outline: Hull,
}

impl Miniature {
    /// `None` if it has nothing as dark as a wall.
    fn new(pyramid: &Pyramid, page: &Page) -> Option<Self> {
        let grey = page.walls.darkened(straightened(pyramid, page));
        let outline = page.outline.mapped(|corner| (corner + point(MARGIN, MARGIN)) * SCALE);
        let paper = cv::close(&grey, WIDEST_WALL)?;
        let depth = |(&value, &paper): (&u8, &u8)| 1.0 - f32::from(value) / f32::from(paper.max(1));
        let depths: Vec<f32> = grey.iter().zip(paper.iter()).map(depth).collect();
        let inside = outline.mask(grey.dimensions(), 0.0);
        let wall = quantile(marked(&inside).step_by(3).map(|at| depths[at]), WALL_QUANTILE);
        let ink = mask_like(&grey, |at| depths[at] > wall * INK);
        tracing::trace!(wall, ?page.extent, pitch = page.pitch(), ?page.walls, "may be a maze");
        (wall >= LEAST_DEPTH).then_some(Self { grey, ink, outline })
    }

    fn is_maze(&self) -> bool {
        self.has_long_walls() && self.stands_alone() && self.is_walled() && self.has_winding_floor()
    }

    /// The pixels that are at least so many corridors inside the outline.
    fn within(&self, corridors: f32) -> GrayImage {
        self.outline.mask(self.ink.dimensions(), corridors * SCALE)
    }

    fn is_ink(&self, at: usize) -> bool {
        self.ink.as_raw()[at] != 0
    }

    fn has_long_walls(&self) -> bool {
        let inside = self.within(-INSET);
        let ink = mask_like(&inside, |at| inside.as_raw()[at] != 0 && self.is_ink(at));
        let least = self.outline.area().sqrt() * LONG_WALL;
        let walls = pieces(&ink, Meeting::AtCorner, least as usize);
        let long = walls.iter().filter(|wall| wall.span() >= least).map(Piece::area).sum::<usize>();
        let in_long_walls = long as f32 / marked(&ink).count() as f32;
        tracing::trace!(in_long_walls);
        in_long_walls >= IN_LONG_WALLS
    }

    fn stands_alone(&self) -> bool {
        let [near, far] = SURROUND.map(|corridors| self.within(-corridors));
        let surround = mask_like(&far, |at| far.as_raw()[at] > near.as_raw()[at]);
        let inside = self.within(0.0);
        let inked = |mask| mean(marked(mask).map(|at| f32::from(self.is_ink(at))));
        let light = |mask| {
            let bare = marked(mask).filter(|&at| !self.is_ink(at));
            mean(bare.map(|at| self.grey.as_raw()[at].into()))
        };
        let ink = inked(&inside);
        let litter = inked(&surround) / ink;
        let lightness = light(&surround) / light(&inside);
        tracing::trace!(ink, litter, lightness);
        litter <= MOST_LITTER && (lightness >= AS_LIGHT || ink <= THIN_INK)
    }

    fn is_walled(&self) -> bool {
        let Some(near_ink) = cv::dilate(&self.ink, WALL_REACH * 2 + 1) else { return false };
        let is_near = |at: Point| near_ink.get_pixel_checked(at.x as u32, at.y as u32) == Some(&Luma([MARKED]));
        let walled = mean(self.outline.rim(1.0).map(|at| f32::from(is_near(at))));
        tracing::trace!(walled);
        walled >= WALLED
    }

    fn has_winding_floor(&self) -> bool {
        let inside = self.within(INSET);
        let floor = mask_like(&inside, |at| inside.as_raw()[at] != 0 && !self.is_ink(at));
        let Some(largest) = pieces(&floor, Meeting::AtSide, 1).into_iter().next() else {
            return false;
        };
        let in_one_piece = largest.area() as f32 / marked(&floor).count() as f32;
        let Some(middle) = largest.pixels().nth(largest.area() / 2) else { return false };
        let detour = detour(floor, middle);
        tracing::trace!(in_one_piece, detour);
        in_one_piece >= IN_ONE_PIECE && detour >= LEAST_DETOUR
    }
}

fn straightened(pyramid: &Pyramid, page: &Page) -> GrayImage {
    let plane = pyramid.plane(page.pitch(), SCALE);
    let [columns, rows] = [page.extent.x, page.extent.y]
        .map(|side| ((side + MARGIN * 2.0) * SCALE / TILE as f32).ceil() as usize);
    let mut copy = GrayImage::new((columns * TILE) as u32, (rows * TILE) as u32);
    for (row, band) in copy.chunks_mut(columns * TILE * TILE).enumerate() {
        for column in 0..columns {
            let [x, y] = [column, row].map(|tile| (tile * TILE) as f32 + (TILE - 1) as f32 / 2.0);
            let middle = point(x / SCALE - MARGIN, y / SCALE - MARGIN);
            let tile = plane.patch::<TILE, TILE>(page.axes(middle, SCALE.recip(), TILE));
            for (line, values) in band.chunks_mut(columns * TILE).zip(tile) {
                line[column * TILE..][..TILE].copy_from_slice(&values.map(|value| value as u8));
            }
        }
    }
    copy
}

/// The numbers of a mask's marked pixels.
fn marked(mask: &GrayImage) -> impl Iterator<Item = usize> {
    mask.iter().enumerate().filter(|(_, value)| **value != 0).map(|(at, _)| at)
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The steps from a pixel to all the floor that it reaches, over the steps across and down.
fn detour(mut floor: GrayImage, from: (u32, u32)) -> f32 {
    let mut walked = 0_u64;
    let mut direct = 0_u64;
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some(((x, y), steps)) = queue.pop_front() {
        walked += steps;
        direct += u64::from(x.abs_diff(from.0) + y.abs_diff(from.1));
        for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            if let Some(Luma([value @ 1..])) = floor.get_pixel_mut_checked(x, y) {
                *value = 0;
                queue.push_back(((x, y), steps + 1));
            }
        }
    }
    walked as f32 / direct.max(1) as f32
}
