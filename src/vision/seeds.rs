//! Places from which a grid might be grown.
//!
//! A threshold turns a plane into outlines, and those with four sides are kept. One among others of
//! its size is probably a cell. A large one may be a box, or the whole puzzle, whose inner lines were
//! too faint for the threshold. Seeds are only guesses: growth decides which are grids.

use std::ops::Range;

use super::cv::{self, Outline};
use super::geometry::{Axes, Homography, Pair, Point, point};
use super::lattice::{CLASSIC, Lattice};
use super::lines::Polarity;
use super::pyramid::{Plane, Pyramid};

/// One way to look for seeds.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// The most pixels that the thresholded plane may have.
    pixels: usize,
    /// Grey levels by which a line is darker than its surroundings, or lighter if negative.
    margin: f32,
    /// Whether to blur first, so that noise does not cross a small margin.
    smooth: bool,
    pub polarity: Polarity,
}

/// Sizes of plane. Thick lines close up in a small one, and small cells stay open in a large one.
const SMALL: usize = 80_000;
const MEDIUM: usize = 330_000;
const LARGE: usize = 1_400_000;
const HUGE: usize = 13_000_000;

/// The commonest and cheapest first.
pub const PASSES: [Pass; 8] = [
    Pass { pixels: MEDIUM, margin: 4.0, smooth: false, polarity: Polarity::Dark },
    Pass { pixels: MEDIUM, margin: 1.0, smooth: true, polarity: Polarity::Dark },
    Pass { pixels: LARGE, margin: 3.0, smooth: false, polarity: Polarity::Dark },
    Pass { pixels: MEDIUM, margin: -3.0, smooth: false, polarity: Polarity::Light },
    Pass { pixels: SMALL, margin: 2.0, smooth: false, polarity: Polarity::Dark },
    Pass { pixels: LARGE, margin: -3.0, smooth: false, polarity: Polarity::Light },
    Pass { pixels: MEDIUM, margin: -2.0, smooth: false, polarity: Polarity::Mixed },
    Pass { pixels: HUGE, margin: 5.0, smooth: false, polarity: Polarity::Dark },
];

/// In the plane's pixels. An outline that encloses less is a speck, or the hole in a letter.
const LEAST_AREA: f32 = 42.0;
/// Each quadrilateral is compared with every other, so only this many of the largest are kept.
const MOST_QUADS: usize = 1200;

/// The most by which perspective makes opposite sides of a square differ, and adjacent ones.
const OPPOSITE_RATIO: f32 = 1.7;
const ADJACENT_RATIO: f32 = 2.8;
/// An outline's area as a share of its corners'. A digit may bite into a cell; a disc has 1.57.
const FILLED: Range<f32> = 0.7..1.25;

/// A cell's neighbours are of about its size, and within this many sizes, even diagonally.
const NEIGHBOUR_SIZE: Range<f32> = 0.75..1.33;
const NEIGHBOUR_DISTANCE: f32 = 1.9;
const MOST_NEIGHBOURS: usize = 8;
/// A cell's outline runs along the inside of its lines. This takes it to their middles.
const WIDENING: f32 = 1.06;

/// How many cells are tried before the boxes, which are the better guess if those all fail.
const CELLS_FIRST: usize = 5;
/// How many of the largest quadrilaterals are tried as boxes, and how many as whole puzzles.
const MOST_BOXES: usize = 4;
const MOST_OUTLINES: usize = 3;
/// In the picture's pixels, the smallest cell of a box and the smallest puzzle that could be read.
const SMALLEST_CELL: f32 = 8.0;
const SMALLEST_PUZZLE: f32 = 80.0;

#[derive(Default)]
pub struct Seeds {
    /// Likely cells, the best first.
    pub cells: Vec<Axes>,
    /// The largest outlines, each taken as a whole puzzle.
    pub outlines: Vec<Lattice>,
    /// The same, each taken as the middle box of one.
    pub round_boxes: Vec<Lattice>,
}

impl Seeds {
    pub fn find(pyramid: &Pyramid, pass: Pass) -> Self {
        let Some(quads) = quads(pyramid, pass) else { return Self::default() };
        let mut cells = likely_cells(&quads);
        let boxes = quads.iter().take(MOST_BOXES).filter_map(|quad| middle_cell(quad.corners, 3.0));
        let after_best = cells.len().min(CELLS_FIRST);
        cells
            .splice(after_best..after_best, boxes.filter(|seed| seed.cell_size() >= SMALLEST_CELL));

        let large = quads.iter().take(MOST_OUTLINES).filter(|quad| quad.size >= SMALLEST_PUZZLE);
        let outlines = large.filter_map(|quad| quad.as_middle_of_puzzle(CLASSIC)).collect();
        let boxes = quads.iter().take(MOST_BOXES).filter(|quad| quad.size >= SMALLEST_PUZZLE / 3.0);
        let round_boxes = boxes.filter_map(|quad| quad.as_middle_of_puzzle(3)).collect();
        Self { cells, outlines, round_boxes }
    }
}

/// A four-sided outline, in image coordinates.
struct Quad {
    corners: [Point; 4],
    middle: Point,
    /// The side of a square with its area.
    size: f32,
}

impl Quad {
    fn new(outline: &Outline, plane: &Plane) -> Option<Self> {
        let corners = four_corners(&outline.corners)?;
        if !could_be_square(corners, outline.area) {
            return None;
        }
        let corners = corners.map(|corner| plane.image_from_plane(corner));
        let middle = corners[0].towards(corners[2], 0.5);
        Some(Self { corners, middle, size: outline.area.sqrt() / plane.scale })
    }

    /// How many others of `all` could be the cells round this one.
    fn neighbours(&self, all: &[Self]) -> usize {
        let with_itself = all.iter().filter(|other| {
            NEIGHBOUR_SIZE.contains(&(other.size / self.size))
                && other.middle.distance(self.middle) < self.size * NEIGHBOUR_DISTANCE
        });
        with_itself.count().saturating_sub(1).min(MOST_NEIGHBOURS)
    }

    fn as_cell(&self) -> Option<Axes> {
        middle_cell(self.corners.map(|corner| self.middle.towards(corner, WIDENING)), 1.0)
    }

    /// The classic puzzle whose middle this is, if it is this many cells wide.
    fn as_middle_of_puzzle(&self, cells: usize) -> Option<Lattice> {
        let map = spanning(self.corners, cells as f32)?;
        let margin = (CLASSIC - cells) as f32 / 2.0;
        Lattice::from_map(CLASSIC, |board| map.image_from_board(board - point(margin, margin)))
    }
}

/// The four-sided outlines that a pass sees, largest first.
fn quads(pyramid: &Pyramid, pass: Pass) -> Option<Vec<Quad>> {
    let plane = pyramid.plane_within(pass.pixels)?;
    let mask = if pass.smooth {
        cv::threshold(&cv::blur(&plane.pixels)?, pass.margin)?
    } else {
        cv::threshold(&plane.pixels, pass.margin)?
    };
    let outlines = cv::outlines(&mask, LEAST_AREA)?;
    let mut quads: Vec<Quad> =
        outlines.iter().filter_map(|outline| Quad::new(outline, plane)).collect();
    quads.sort_by(|a, b| b.size.total_cmp(&a.size));
    quads.truncate(MOST_QUADS);
    Some(quads)
}

/// The quadrilaterals that have like ones around them. The large and well surrounded come first.
fn likely_cells(quads: &[Quad]) -> Vec<Axes> {
    let mut cells = Vec::new();
    for quad in quads {
        let neighbours = quad.neighbours(quads);
        if neighbours > 0
            && let Some(cell) = quad.as_cell()
        {
            cells.push((neighbours as f32 * quad.size, cell));
        }
    }
    cells.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    cells.into_iter().map(|(_, cell)| cell).collect()
}

/// An outline's extreme points, clockwise: the ends of its longest diagonal, and the furthest to
/// each side of that.
fn four_corners(outline: &[Point]) -> Option<[Point; 4]> {
    let sum = outline.iter().fold(Point::ZERO, |sum, &place| sum + place);
    let middle = sum * (outline.len() as f32).recip();
    let a = furthest(outline, |place| place.distance(middle))?;
    let c = furthest(outline, |place| place.distance(a))?;
    let b = furthest(outline, |place| (place - a).cross(c - a))?;
    let d = furthest(outline, |place| (c - a).cross(place - a))?;
    Some([a, b, c, d])
}

fn furthest(outline: &[Point], measure: impl Fn(Point) -> f32) -> Option<Point> {
    outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
}

/// Whether an outline with these corners and this area could be a square in perspective.
fn could_be_square([a, b, c, d]: [Point; 4], area: f32) -> bool {
    let alike = |x: f32, y: f32, ratio: f32| x < y * ratio && y < x * ratio;
    let [top, right, bottom, left] = [b - a, c - b, d - c, a - d].map(Point::length);
    let corners_area = (c - a).cross(d - b) / 2.0;
    alike(top, bottom, OPPOSITE_RATIO)
        && alike(right, left, OPPOSITE_RATIO)
        && alike(top, right, ADJACENT_RATIO)
        && FILLED.contains(&(area / corners_area))
}

/// The corners of a square at the board's top left, clockwise.
fn square(side: f32) -> [Point; 4] {
    [point(0.0, 0.0), point(side, 0.0), point(side, side), point(0.0, side)]
}

/// The map onto an outline that is taken to be `cells` cells wide.
fn spanning(corners: [Point; 4], cells: f32) -> Option<Homography> {
    let pairs = square(cells).into_iter().zip(corners).map(|(board, image)| Pair { board, image });
    Homography::fit(pairs)
}

/// The middle cell of an outline that is taken to be `cells` cells wide.
fn middle_cell(corners: [Point; 4], cells: f32) -> Option<Axes> {
    let map = spanning(corners, cells)?;
    let first = (cells - 1.0) / 2.0;
    let pair = |board| Pair { board, image: map.image_from_board(board + point(first, first)) };
    Axes::fit(square(1.0).into_iter().map(|corner| (pair(corner), 1.0)))
}
