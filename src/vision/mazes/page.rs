//! Where a maze lies in a picture, and the map that straightens it.
//!
//! A maze with four corners is taken for a rectangle in perspective. Any other is taken to be as wide
//! as it is tall, if a tilt could explain the difference: a circle or a hexagon is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::hull::Hull;
use super::spot::{Spot, Walls};
use crate::vision::geometry::{Axes, Homography, Pair, Point, point};
use crate::vision::lattice::Lattice;

/// The cells along each side of the lattice that bends with the page.
pub const MESH: usize = 8;
/// An outline has four corners if it fills this share of their quadrilateral. A disc fills 0.79.
const FOUR_CORNERED: f32 = 0.92;
/// A page that is turned 45° away is this many times as long one way as the other.
const MOST_FORESHORTENED: f32 = 1.42;
/// The directions in which a round maze's width is measured.
const DIRECTIONS: u8 = 36;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    /// It covers the maze's box.
    pub lattice: Lattice,
    /// That box's size, and the maze's outline, in maze coordinates.
    pub extent: Point,
    #[serde(with = "crate::media::wire::shared")]
    pub outline: Arc<Hull>,
    pub walls: Walls,
}

impl Page {
    pub fn new(spot: &Spot) -> Option<Self> {
        let pairs = as_rectangle(&spot.outline).unwrap_or_else(|| as_round(&spot.outline));
        let inverse = pairs.map(|Pair { board, image }| Pair { board: image, image: board });
        let flat_from_image = Homography::fit(inverse.into_iter())?;
        let image_from_flat = Homography::fit(pairs.into_iter())?;
        let flat = spot.outline.mapped(|corner| flat_from_image.image_from_board(corner));
        let [first, last] = flat.bounds();
        let size = last - first;
        let in_flat = |board: Point| first + board.scaled(size) * (MESH as f32).recip();
        Some(Self {
            lattice: Lattice::from_map(MESH, |at| image_from_flat.image_from_board(in_flat(at)))?,
            extent: size * spot.pitch.recip(),
            outline: flat.mapped(|corner| (corner - first) * spot.pitch.recip()).into(),
            walls: spot.walls,
        })
    }

    pub fn at(&self, lattice: Lattice) -> Self {
        Self { lattice, ..self.clone() }
    }

    pub fn board_from_maze(&self, place: Point) -> Point {
        point(place.x / self.extent.x, place.y / self.extent.y) * MESH as f32
    }

    pub fn maze_from_board(&self, board: Point) -> Point {
        board.scaled(self.extent) * (MESH as f32).recip()
    }

    pub fn image_from_maze(&self, place: Point) -> Point {
        self.lattice.image_from_board(self.board_from_maze(place))
    }

    /// The axes of a square of `samples` each way, `step` corridors apart, round a place in the maze.
    pub fn axes(&self, middle: Point, step: f32, samples: usize) -> Axes {
        let half = (samples - 1) as f32 / 2.0;
        let stride = |way: Point| {
            let reach = way * (step * half);
            (self.image_from_maze(middle + reach) - self.image_from_maze(middle - reach))
                * (half * 2.0).recip()
        };
        let across = stride(point(1.0, 0.0));
        let down = stride(point(0.0, 1.0));
        Axes { origin: self.image_from_maze(middle) - (across + down) * half, across, down }
    }

    /// The side in corridors of a square with the area of its box.
    pub fn side(&self) -> f32 {
        (self.extent.x * self.extent.y).sqrt()
    }

    /// The picture's pixels to a corridor.
    pub fn pitch(&self) -> f32 {
        self.lattice.width() / self.side()
    }
}

/// The corners of a rectangle with the mean lengths of the outline's sides, turned the least.
fn as_rectangle(outline: &Hull) -> Option<[Pair; 4]> {
    let quadrilateral = outline.quadrilateral()?;
    if outline.area() < quadrilateral.area() * FOUR_CORNERED {
        return None;
    }
    let from = |first: usize| [0, 1, 2, 3].map(|on| quadrilateral.corners()[(first + on) % 4]);
    let rightwards = |[a, b, c, d]: &[Point; 4]| (*b - *a + *c - *d).x + (*d - *a + *c - *b).y;
    let [a, b, c, d] = (0..4).map(from).max_by(|a, b| rightwards(a).total_cmp(&rightwards(b)))?;
    let width = (a.distance(b) + d.distance(c)) / 2.0;
    let height = (a.distance(d) + b.distance(c)) / 2.0;
    let pair = |x, y, image| Pair { board: point(x, y), image };
    Some([pair(0.0, 0.0, a), pair(width, 0.0, b), pair(width, height, c), pair(0.0, height, d)])
}

/// The corners of the outline's box, stretched across the way in which it is narrow. The second
/// harmonic of its width says which way that is, and a regular polygon has none.
fn as_round(outline: &Hull) -> [Pair; 4] {
    let mut total = 0.0;
    let mut harmonic = Point::ZERO;
    for index in 0..DIRECTIONS {
        let angle = f32::from(index) * std::f32::consts::PI / f32::from(DIRECTIONS);
        let [first, last] = outline.mapped(|at| point(at.dot(heading(angle)), 0.0)).bounds();
        total += last.x - first.x;
        harmonic = harmonic + heading(angle * 2.0) * (last.x - first.x);
    }
    let swing = harmonic.length() * 2.0 / total;
    let ratio = (1.0 + swing) / (1.0 - swing);
    let stretch = if ratio < MOST_FORESHORTENED { ratio.sqrt() } else { 1.0 };
    let long = heading(harmonic.y.atan2(harmonic.x) / 2.0);
    let pair = |image: Point| {
        let along = long * image.dot(long);
        Pair { board: along * stretch.recip() + (image - along) * stretch, image }
    };
    let [first, last] = outline.bounds();
    [first, point(last.x, first.y), last, point(first.x, last.y)].map(pair)
}

fn heading(angle: f32) -> Point {
    point(angle.cos(), angle.sin())
}
