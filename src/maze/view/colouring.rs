//! The colour of each pixel of a view: the picture or the bare floor, the cells' tints, and the walls.
//!
//! This costs the same for a million cells as for ten, which drawing each cell would not.

use std::collections::BTreeSet;

use super::lens::Lens;
use super::wash::Wash;
use crate::maze::graph::{Graph, Lattice};
use crate::maze::pixel::{Pixel, Point};
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP};
use crate::media::Picture;
use crate::media::palette::{Colour, Palette};

/// Where a view's pixel is sampled. No two are in one row or column, since walls run that way.
const SAMPLES: [Point; 4] = [[-0.375, -0.125], [0.125, -0.375], [0.375, 0.125], [-0.125, 0.375]];
/// Half a wall's thickness, in cells: the usual, and the most that it grows to when cells are small.
const HALF_WALL: f32 = 0.05;
const THICKEST_HALF_WALL: f32 = 0.2;
/// In the view's pixels, the least that keeps a wall from fading.
const THINNEST_HALF_WALL: f32 = 0.6;
/// Half the width that is left untinted for a picture's own wall, in cells.
const HALF_PICTURED_WALL: f32 = 0.14;
/// Mud is striped, so that it shows through any tint: its stripes to a cell, the share of each that is
/// solid, and the strength of the rest.
const STRIPES: f32 = 3.0;
const STRIPE_SHARE: f32 = 0.35;
const BETWEEN_STRIPES: f32 = 0.3;

pub struct Colouring<'a> {
    picture: Option<&'a Picture>,
    cells: Option<Cells<'a>>,
    palette: &'a Palette,
}

struct Cells<'a> {
    lattice: &'a Lattice,
    mud: &'a BTreeSet<u32>,
    wash: &'a Wash<'a>,
}

/// The middle of a view's pixel.
fn middle(x: u32, y: u32) -> Point {
    [x as f32 + 0.5, y as f32 + 0.5]
}

impl<'a> Colouring<'a> {
    pub fn of_picture(picture: &'a Picture, palette: &'a Palette) -> Self {
        Self { picture: Some(picture), cells: None, palette }
    }

    pub fn of_graph(graph: &'a Graph, wash: &'a Wash, palette: &'a Palette) -> Self {
        let picture = graph.backdrop.as_ref().map(|backdrop| &*backdrop.picture);
        let cells = graph.lattice().map(|lattice| Cells { lattice, mud: &graph.mud, wash });
        Self { picture, cells, palette }
    }

    /// The picture's colour, as the mean of four samples where its pixels are small.
    #[inline]
    fn pictured(&self, picture: &Picture, lens: &Lens, [x, y]: Point) -> Colour {
        let at = |[dx, dy]: Point| {
            let [x, y] = lens.maze_from_view([x + dx, y + dy]);
            match picture.get_pixel_checked(x, y) {
                Some(&image::Rgb([red, green, blue])) => [red, green, blue, u8::MAX],
                None => self.palette.panel.0,
            }
        };
        if lens.is_blocky() {
            return Colour(at([0.0; 2]));
        }
        let samples = SAMPLES.map(at);
        let sum =
            |channel: usize| samples.iter().map(|sample| u16::from(sample[channel])).sum::<u16>();
        Colour(std::array::from_fn(|channel| (sum(channel) / SAMPLES.len() as u16) as u8))
    }

    /// The colour of the view's pixel whose middle is at `place`.
    #[inline]
    pub fn shade(&self, lens: &Lens, place: Point) -> Colour {
        let pictured = self.picture.map(|picture| self.pictured(picture, lens, place));
        let Some(cells) = &self.cells else { return pictured.unwrap_or(self.palette.panel) };
        let placement = &cells.lattice.placement;
        let at = placement.lattice_from_picture(lens.point_from_view(place));
        let pixel = (placement.pitch() * lens.zoom).recip();
        let cell = cells.lattice.present(at.map(floor));
        let floor = match cell {
            Some(cell) => self.tinted(cells, cell, at, pictured.unwrap_or(self.palette.cell)),
            None => pictured.unwrap_or(self.palette.panel),
        };
        let wall = pictured.unwrap_or(self.palette.border);
        let half = half_wall(pictured.is_some(), pixel);
        if wall == floor {
            return floor;
        }
        match wall_distance(cells.lattice, at, half + pixel / 2.0) {
            // The share of the pixel that the wall covers.
            Some(apart) => {
                let covered = half.min(apart + pixel / 2.0) - (-half).max(apart - pixel / 2.0);
                floor.mix(wall, covered / pixel)
            }
            None => floor,
        }
    }

    #[inline]
    fn tinted(&self, cells: &Cells, cell: u32, [x, y]: Point, bare: Colour) -> Colour {
        let tinted = cells.wash.at(cell).over(bare);
        if !cells.mud.contains(&cell) {
            return tinted;
        }
        let is_stripe = ((x + y) * STRIPES).fract() < STRIPE_SHARE;
        tinted.mix(self.palette.mud(), if is_stripe { 1.0 } else { BETWEEN_STRIPES })
    }

    /// A whole view of this size.
    pub fn picture(&self, lens: &Lens, [width, height]: Pixel) -> Picture {
        Picture::from_fn(width, height, |x, y| {
            let Colour([red, green, blue, _]) = self.shade(lens, middle(x, y));
            [red, green, blue].into()
        })
    }
}

/// Half a wall's thickness in cells, where a pixel of the view spans so many.
#[inline]
pub fn half_wall(is_pictured: bool, pixel: f32) -> f32 {
    if is_pictured {
        HALF_PICTURED_WALL
    } else {
        (THINNEST_HALF_WALL * pixel).clamp(HALF_WALL, THICKEST_HALF_WALL)
    }
}

/// Much quicker than `f32::floor`, which is a call on the plainest x86 processors.
#[inline]
fn floor(value: f32) -> i32 {
    let towards_zero = value as i32;
    towards_zero.saturating_sub(i32::from(value < towards_zero as f32))
}

/// How far a point of the lattice is from the walls at its nearest corner, if it is within `reach`.
#[inline]
fn wall_distance(lattice: &Lattice, at: Point, reach: f32) -> Option<f32> {
    let corner = at.map(|at| floor(at + 0.5).clamp(-1, i32::MAX - 1));
    let [across, down] = [0, 1].map(|axis| at[axis] - corner[axis] as f32);
    if across.abs().min(down.abs()) > reach {
        return None;
    }
    // How far the point is along each wall, and to its side.
    let arms =
        [(UP, -down, across), (RIGHT, across, down), (DOWN, down, across), (LEFT, -across, down)];
    let squares = arms.into_iter().filter_map(|(way, along, aside)| {
        let squared = aside * aside + along.min(0.0).powi(2);
        (squared < reach * reach && lattice.has_wall(corner, way)).then_some(squared)
    });
    squares.min_by(f32::total_cmp).map(f32::sqrt)
}
