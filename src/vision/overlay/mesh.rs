//! The triangles that lay the flat drawing on a bent page.

use std::ops::Range;

use image::RgbaImage;

use super::flat::MARGIN;
use crate::vision::geometry::{Point, point};
use crate::vision::lattice::Lattice;

/// The quads along each side of the mesh: four to a classic cell, which is enough to hide their edges.
const QUADS: u32 = 40;
/// The vertices along each side. They are numbered in reading order.
const VERTICES: u32 = QUADS + 1;

/// Places in the flat drawing run from 0 to 1.
fn board_from_flat(flat: Point, size: usize) -> Point {
    (flat - point(MARGIN, MARGIN)) * (size as f32 / (1.0 - MARGIN * 2.0))
}

/// Each vertex's place in the picture, and in the flat drawing.
pub fn vertices(lattice: &Lattice) -> Vec<(Point, Point)> {
    let vertex = |index: u32| {
        let column = index % VERTICES;
        let row = index / VERTICES;
        let flat = point(column as f32, row as f32) * (QUADS as f32).recip();
        (lattice.image_from_board(board_from_flat(flat, lattice.size())), flat)
    };
    (0..VERTICES * VERTICES).map(vertex).collect()
}

/// The triangles of `vertices` that have any of a flat drawing on them. Most have none.
pub fn triangles(flat: &RgbaImage) -> Vec<[u16; 3]> {
    let mut triangles = Vec::new();
    for row in 0..QUADS {
        for column in 0..QUADS {
            if is_inked(flat, column, row) {
                let top_left = (row * VERTICES + column) as u16;
                let bottom_left = top_left + VERTICES as u16;
                triangles.push([top_left, top_left + 1, bottom_left]);
                triangles.push([top_left + 1, bottom_left + 1, bottom_left]);
            }
        }
    }
    triangles
}

fn is_inked(flat: &RgbaImage, column: u32, row: u32) -> bool {
    let side = flat.width();
    pixels_of(row, side).any(|y| pixels_of(column, side).any(|x| flat[(x, y)][3] > 0))
}

/// The pixels under a row or column of quads, and one more each way for what filtering spreads.
fn pixels_of(line: u32, side: u32) -> Range<u32> {
    let first = line * side / QUADS;
    let end = (line + 1) * side / QUADS;
    first.saturating_sub(1)..(end + 1).min(side)
}
