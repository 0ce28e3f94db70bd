//! Rendered pages and photos of them, for tests and benchmarks.

use crate::draw::borders::{self, Ruling};
use crate::draw::layout::Layout;
use crate::maze::generator::{Recipe, Style as Carving};
use crate::maze::graph::{Graph, Lattice};
use crate::media::Picture;
use crate::media::canvas::{Canvas, Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, hex};
use crate::sudoku::{Grid, Shape};

/// A page's sizes, in pixels.
const CELL: f32 = 60.0;
const MARGIN: f32 = 60.0;
const SIDE: u32 = (CELL * 9.0 + MARGIN * 2.0) as u32;
const DIGIT_SIZE: f32 = 42.0;
/// The widths of the lines between cells, and between boxes.
const RULING: Ruling = Ruling { thin: 1.6, thick: 4.0 };
pub const PAPER: Colour = hex(0xe8e4d8);
pub const INK: Colour = hex(0x202024);
const WALL: f32 = 4.0;
const DESK: [f32; 3] = [96.0, 78.0, 60.0];

pub struct Page {
    canvas: Canvas,
    layout: Layout,
}

impl Page {
    pub fn new(puzzle: &Grid, paper: Colour, ink: Colour) -> Self {
        let mut canvas = Canvas::new(SIDE, SIDE, paper);
        let layout = Layout::seamless([MARGIN; 2], CELL, Shape::CLASSIC.size());
        borders::rule(&mut canvas, &layout, &Shape::CLASSIC, RULING, ink);
        Self { canvas, layout }.typed(puzzle, ink)
    }

    pub fn printed(puzzle: &Grid) -> Self {
        Self::new(puzzle, PAPER, INK)
    }

    pub fn typed(mut self, digits: &Grid, ink: Colour) -> Self {
        let style = Style::new(DIGIT_SIZE, Weight::SemiBold, ink);
        for (cell, digit) in digits.digits() {
            self.canvas.text(&digit.to_string(), self.layout.centre(cell), 0.5, style);
        }
        self
    }

    /// Adds a crossed 7 in pencil.
    #[cfg(test)]
    pub fn with_seven(mut self, cell: crate::sudoku::Cell) -> Self {
        let [x, y] = self.layout.centre(cell);
        let stem = [[-12.0, -15.0], [0.0, -18.0], [12.0, -17.0], [3.0, 0.0], [-5.0, 20.0]];
        let bar = [[-9.0, 3.0], [14.0, 0.0]];
        for stroke in [&stem[..], &bar] {
            let points: Vec<_> = stroke.iter().map(|[dx, dy]| [x + dx, y + dy]).collect();
            self.canvas.line(&points, 2.2, Dash::Solid, hex(0x606068));
        }
        self
    }

    pub fn picture(self) -> Picture {
        self.canvas.into_picture()
    }
}

/// A square maze, on a page like a Sudoku's.
pub struct MazePage {
    #[cfg(test)]
    graph: Graph,
    canvas: Canvas,
}

impl MazePage {
    /// With gaps above its first cell and below its last.
    pub fn printed(side: u32, seed: u64) -> Self {
        Self::with_gaps(side, seed, &[[0, 0], [side - 1, side]])
    }

    /// Each gap is in the wall that runs to the right from a corner.
    pub fn with_gaps(side: u32, seed: u64, gaps: &[[u32; 2]]) -> Self {
        let carved = Recipe { style: Carving::Winding, side, seed }.graph();
        let graph = Graph { ends: [0, side * side - 1], ..carved };
        let mut canvas = Canvas::new(SIDE, SIDE, PAPER);
        let on_page =
            |corner: [u32; 2]| corner.map(|at| MARGIN + at as f32 * CELL * 9.0 / side as f32);
        for [from, to] in graph.lattice().map(walls).unwrap_or_default() {
            if from[1] != to[1] || !gaps.contains(&from) {
                canvas.line(&[on_page(from), on_page(to)], WALL, Dash::Solid, INK);
            }
        }
        Self {
            #[cfg(test)]
            graph,
            canvas,
        }
    }

    /// The way from its first cell to its last, as places on the page.
    #[cfg(test)]
    pub fn route(&self) -> Vec<[f32; 2]> {
        let lattice = self.graph.lattice().unwrap();
        let pitch = CELL * 9.0 / lattice.columns as f32;
        let on_page = |at: u32| (MARGIN + (at as f32 + 0.5) * pitch) / SIDE as f32 - 0.5;
        let path = crate::maze::search::shortest_route(&self.graph).unwrap();
        path.places(&self.graph).map(|cell| lattice.column_and_row(cell).map(on_page)).collect()
    }

    pub fn picture(self) -> Picture {
        self.canvas.into_picture()
    }
}

/// Each wall, from corner to corner.
fn walls(lattice: &Lattice) -> Vec<[[u32; 2]; 2]> {
    /// The ways are numbered clockwise from the top.
    const RIGHT: usize = 1;
    const DOWN: usize = 2;
    let corners = (0..=lattice.rows).flat_map(|y| (0..=lattice.columns).map(move |x| [x, y]));
    let sides =
        corners.flat_map(|[x, y]| [([x, y], [x + 1, y], RIGHT), ([x, y], [x, y + 1], DOWN)]);
    let walls = sides.filter(|&(from, _, way)| lattice.has_wall(from.map(|at| at as i32), way));
    walls.map(|(from, to, _)| [from, to]).collect()
}

/// How a page lies before the camera.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: [f32; 2],
    /// The page's side, in pixels.
    pub size: f32,
    /// In radians, clockwise.
    pub angle: f32,
    /// How much larger the page is at its bottom than at its top.
    pub tilt: f32,
    /// The height of a wave along the page, as a share of its side.
    pub curl: f32,
    /// How bright the page is, where 1 is as drawn.
    pub light: f32,
}

impl Pose {
    pub const PLAIN: Self =
        Self { centre: [320.0, 240.0], size: 420.0, angle: 0.08, tilt: 0.1, curl: 0.0, light: 1.0 };

    /// Places on the page run from -0.5 to 0.5.
    pub fn page_from_image(&self, x: f32, y: f32) -> [f32; 2] {
        let dx = (x - self.centre[0]) / self.size;
        let dy = (y - self.centre[1]) / self.size;
        let (sin, cos) = self.angle.sin_cos();
        let depth = 1.0 + self.tilt * dy;
        let u = (dx * cos + dy * sin) / depth;
        let v = (dy * cos - dx * sin) / depth;
        [u, v + self.curl * (u * 5.0).sin()]
    }

    /// The colour of a photo's pixel, if the page is there. The light comes from the right.
    fn colour(&self, page: &Picture, x: u32, y: u32) -> Option<[f32; 3]> {
        let [u, v] = self.page_from_image(x as f32, y as f32);
        let colour = image::imageops::sample_bilinear(page, u + 0.5, v + 0.5)?;
        Some(colour.0.map(|value| f32::from(value) * self.light * (0.85 + 0.25 * u)))
    }
}

/// A hash of a pixel and a seed, from -3.5 to 3.5 grey levels.
fn noise(x: u32, y: u32, seed: u32) -> f32 {
    let hash = (x ^ (y << 12) ^ (seed << 22)).wrapping_mul(0x9e37_79b9);
    let hash = (hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b);
    (hash >> 29) as f32 - 3.5
}

/// Pages on a desk, with uneven light and seeded noise.
pub fn photograph(pages: &[(&Picture, Pose)], (width, height): (u32, u32), seed: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        let colour = pages.iter().find_map(|(page, pose)| pose.colour(page, x, y)).unwrap_or(DESK);
        let noise = noise(x, y, seed);
        colour.map(|value| (value + noise) as u8).into()
    })
}
