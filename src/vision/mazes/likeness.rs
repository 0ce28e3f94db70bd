//! Whether a page shows a maze, judged on a small straightened copy and without its ends.
//!
//! | A maze | Unlike |
//! |---|---|
//! | Has its ink in long walls | Text, a QR code, foliage |
//! | Has floor that is mostly one piece | A Sudoku, a table, a chessboard, brickwork |
//! | Is walled in, with bare paper round it | A patch of carpet or of shelves |
//! | Has walls of one strength all over, on clean floor | A wheel, a shelf, a fold of cloth |
//! | Makes one go a long way round | A drawing, a comb, a face |

use std::collections::VecDeque;

use image::{GrayImage, Luma};

use super::hull::Hull;
use super::page::Page;
use super::pieces::{MARKED, Meeting, Piece, mask_like, mask_of_two, pieces};
use crate::vision::cv;
use crate::vision::geometry::{Point, point};
use crate::vision::pyramid::Pyramid;
use crate::vision::quantile::{median, quantile};

/// A maze is this many corridors across each way, and no more than a webcam could ever resolve.
const FEWEST_CORRIDORS: f32 = 3.5;
const MOST_CORRIDORS: f32 = 130.0;
/// In the picture's pixels. What is smaller is more likely a bold letter or a logo.
const LEAST_WIDTH: f32 = 90.0;
/// The copy has at least this many pixels to a corridor, and to its side.
const LEAST_SCALE: f32 = 10.0;
const LEAST_SIDE: f32 = 220.0;
/// The corridors of paper round the maze.
const MARGIN: f32 = 1.5;
/// The plane that is sampled has at least this share of those pixels. A finer one would let thin walls
/// slip between the samples.
const PLANE_SHARE: f32 = 0.75;
/// The copy is sampled in squares of this many pixels, in which perspective does not show.
const TILE: usize = 16;
/// In corridors.
const WIDEST_WALL: f32 = 1.5;
/// A typical wall is darker than this share of the maze, and takes this much of the paper's light, out of 255.
const WALL_QUANTILE: f32 = 0.94;
const LEAST_DEPTH: f32 = 30.0;
/// Ink has this share of a typical wall's depth.
const INK: f32 = 0.42;
/// A long wall spans this share of the maze, and this share of the ink is in such walls.
const LONG_WALL: f32 = 0.2;
const IN_LONG_WALLS: f32 = 0.82;
/// The floor counts from this many corridors inside the outline, past the dents of a zigzag wall.
const INSET: f32 = 0.25;
const IN_ONE_PIECE: f32 = 0.55;
/// This share of the outline has ink within so many corridors each way.
const WALLED: f32 = 0.7;
const WALL_REACH: f32 = 0.6;
/// The paper between these many corridors from the outline has at most this share of the maze's ink.
const SURROUND: [f32; 2] = [0.4, 1.2];
const MOST_LITTER: f32 = 0.3;
/// A maze of fewer corridors than this has no wider a margin for that.
const NARROWER_UNDER: f32 = 22.0;
/// It is darker than the floor only if the ink is too thin to be the floor of a maze in negative.
const AS_LIGHT: f32 = 0.7;
const THIN_INK: f32 = 0.42;
/// With more ink than this, it is such a floor whatever lies round it.
const MOST_INK: f32 = 0.66;
/// Of the deepest ink near each place, the faint has this share of the depth of the strong,
const FAINT_AND_STRONG: [f32; 2] = [0.2, 0.8];
const EVENNESS: f32 = 0.64;
/// and the floor has at most this share.
const MOST_DIRT: f32 = 0.105;
const SAMPLE_EVERY: usize = 3;
/// From its remotest place, walking is this many times as far as it would be with no walls.
const LEAST_DETOUR: f32 = 1.4;

pub fn is_maze(pyramid: &Pyramid, page: &Page) -> bool {
    let is_sized = [page.extent.x, page.extent.y]
        .iter()
        .all(|side| (FEWEST_CORRIDORS..MOST_CORRIDORS).contains(side));
    is_sized
        && page.lattice.width() >= LEAST_WIDTH
        && Miniature::new(pyramid, page).is_some_and(|copy| copy.is_maze())
}

struct Miniature {
    grey: GrayImage,
    /// The share of the paper's light that each pixel lacks, out of 255.
    depths: GrayImage,
    ink: GrayImage,
    outline: Hull,
    /// Its pixels to a corridor.
    scale: f32,
}

impl Miniature {
    /// `None` if it has nothing as dark as a wall.
    fn new(pyramid: &Pyramid, page: &Page) -> Option<Self> {
        let scale = LEAST_SCALE.max(LEAST_SIDE / page.side());
        let grey = straightened(pyramid, page, scale);
        let outline = page.outline.mapped(|corner| (corner + point(MARGIN, MARGIN)) * scale);
        let mut depths = cv::close(&grey, (WIDEST_WALL * scale) as u32)?;
        for (paper, &value) in depths.iter_mut().zip(grey.iter()) {
            *paper = (f32::from(paper.saturating_sub(value)) * 255.0 / f32::from(*paper)) as u8;
        }
        let inside = outline.mask(grey.dimensions(), 0.0);
        let wall = quantile(samples(&depths, &inside), WALL_QUANTILE);
        let ink = mask_like(&grey, |at| f32::from(depths.as_raw()[at]) > wall * INK);
        tracing::trace!(wall, ?page.extent, pitch = page.pitch(), ?page.walls, "may be a maze");
        (wall >= LEAST_DEPTH).then_some(Self { grey, depths, ink, outline, scale })
    }

    fn is_maze(&self) -> bool {
        self.has_long_walls()
            && self.stands_alone()
            && self.is_walled()
            && self.has_winding_floor()
            && self.is_evenly_drawn()
    }

    /// The pixels that are at least so many corridors inside the outline.
    fn within(&self, corridors: f32) -> GrayImage {
        self.outline.mask(self.ink.dimensions(), corridors * self.scale)
    }

    fn is_ink(&self, at: usize) -> bool {
        self.ink.as_raw()[at] != 0
    }

    fn has_long_walls(&self) -> bool {
        let inside = self.within(-INSET);
        let ink = mask_of_two(&inside, &self.ink, |inside, ink| inside & ink != 0);
        let least = self.outline.area().sqrt() * LONG_WALL;
        let walls = pieces(&ink, Meeting::AtCorner, least as usize);
        let long = walls.iter().filter(|wall| wall.span() >= least).map(Piece::area).sum::<usize>();
        let in_long_walls = long as f32 / marked(&ink).count() as f32;
        tracing::trace!(in_long_walls);
        in_long_walls >= IN_LONG_WALLS
    }

    fn stands_alone(&self) -> bool {
        let narrowing = (self.outline.area().sqrt() / self.scale / NARROWER_UNDER).min(1.0);
        let [near, far] = SURROUND.map(|corridors| self.within(-corridors * narrowing));
        let surround = mask_of_two(&far, &near, |far, near| far > near);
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
        ink <= MOST_INK && litter <= MOST_LITTER && (lightness >= AS_LIGHT || ink <= THIN_INK)
    }

    fn is_walled(&self) -> bool {
        let Some(near_ink) = cv::dilate(&self.ink, (WALL_REACH * 2.0 * self.scale) as u32) else {
            return false;
        };
        let is_near = |at: Point| {
            near_ink.get_pixel_checked(at.x as u32, at.y as u32) == Some(&Luma([MARKED]))
        };
        let walled = mean(self.outline.rim(1.0).map(|at| f32::from(is_near(at))));
        tracing::trace!(walled);
        walled >= WALLED
    }

    fn is_evenly_drawn(&self) -> bool {
        let Some(nearby) = cv::dilate(&self.depths, (WIDEST_WALL * self.scale) as u32) else {
            return false;
        };
        let inside = self.within(INSET);
        let [faint, strong] =
            FAINT_AND_STRONG.map(|share| quantile(samples(&nearby, &inside), share));
        let floor = mask_of_two(&inside, &self.ink, |inside, ink| inside > ink);
        let dirt = median(samples(&self.depths, &floor)) / strong;
        let evenness = faint / strong;
        tracing::trace!(evenness, dirt);
        evenness >= EVENNESS && dirt <= MOST_DIRT
    }

    fn has_winding_floor(&self) -> bool {
        let inside = self.within(INSET);
        let floor = mask_of_two(&inside, &self.ink, |inside, ink| inside > ink);
        let Some(largest) = pieces(&floor, Meeting::AtSide, 1).into_iter().next() else {
            return false;
        };
        let in_one_piece = largest.area() as f32 / marked(&floor).count() as f32;
        let Some(middle) = largest.pixels().nth(largest.area() / 2) else { return false };
        let remotest = walk(floor.clone(), middle).furthest;
        let detour = walk(floor, remotest).detour;
        tracing::trace!(in_one_piece, detour);
        in_one_piece >= IN_ONE_PIECE && detour >= LEAST_DETOUR
    }
}

/// With dark walls, and white beyond the picture's edge.
fn straightened(pyramid: &Pyramid, page: &Page, scale: f32) -> GrayImage {
    let plane = pyramid.plane(page.pitch(), scale * PLANE_SHARE);
    let [columns, rows] = [page.extent.x, page.extent.y]
        .map(|side| ((side + MARGIN * 2.0) * scale / TILE as f32).ceil() as usize);
    let mut copy = GrayImage::new((columns * TILE) as u32, (rows * TILE) as u32);
    for (row, band) in copy.chunks_mut(columns * TILE * TILE).enumerate() {
        for column in 0..columns {
            let [x, y] = [column, row].map(|tile| (tile * TILE) as f32 + (TILE - 1) as f32 / 2.0);
            let axes =
                page.axes(point(x / scale - MARGIN, y / scale - MARGIN), scale.recip(), TILE);
            let lines = band.chunks_mut(columns * TILE).zip(plane.patch::<TILE, TILE>(axes));
            for (y, (line, values)) in lines.enumerate() {
                for (x, (pixel, value)) in line[column * TILE..].iter_mut().zip(values).enumerate()
                {
                    let is_seen = pyramid.contains(axes.at(x as f32, y as f32));
                    *pixel = if is_seen { page.walls.darkened(value as u8) } else { u8::MAX };
                }
            }
        }
    }
    copy
}

/// The numbers of a mask's marked pixels.
fn marked(mask: &GrayImage) -> impl Iterator<Item = usize> {
    mask.iter().enumerate().filter(|(_, value)| **value != 0).map(|(at, _)| at)
}

/// Some of a plane's values within a mask.
fn samples(plane: &GrayImage, mask: &GrayImage) -> impl Iterator<Item = f32> {
    marked(mask).step_by(SAMPLE_EVERY).map(|at| plane.as_raw()[at].into())
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The ways from one pixel to all the floor that it reaches.
struct Walk {
    furthest: (u32, u32),
    /// Their steps, over the steps across and down.
    detour: f32,
}

fn walk(mut floor: GrayImage, from: (u32, u32)) -> Walk {
    let mut furthest = from;
    let mut walked = 0_u64;
    let mut direct = 0_u64;
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some(((x, y), steps)) = queue.pop_front() {
        furthest = (x, y);
        walked += steps;
        direct += u64::from(x.abs_diff(from.0) + y.abs_diff(from.1));
        for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            if let Some(Luma([value @ MARKED])) = floor.get_pixel_mut_checked(x, y) {
                *value = 0;
                queue.push_back(((x, y), steps + 1));
            }
        }
    }
    Walk { furthest, detour: walked as f32 / direct.max(1) as f32 }
}
