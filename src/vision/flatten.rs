//! A page as if it had been photographed from straight above.

use image::Rgb;
use image::imageops::interpolate_bilinear;

use super::geometry::point;
use super::lattice::Lattice;
use super::scan::Board;
use crate::media::Picture;

/// The grid's side in pixels: about a window's height, and more than a webcam gives it.
const GRID_SIDE: f32 = 810.0;
/// The paper that shows round the grid, as a share of its side.
const MARGIN: f32 = 0.04;
/// What lay beyond the picture's edge.
const UNSEEN: Rgb<u8> = Rgb([128; 3]);

impl Board {
    /// The grid alone, square and the right way up, and the board as it lies in that picture.
    pub fn flattened(&self, picture: &Picture) -> Option<(Picture, Self)> {
        let cell = GRID_SIDE / self.lattice.size() as f32;
        let origin = point(MARGIN, MARGIN) * GRID_SIDE;
        let side = (GRID_SIDE * (1.0 + MARGIN * 2.0)) as u32;
        let flat = Picture::from_fn(side, side, |x, y| {
            let board = (point(x as f32, y as f32) - origin) * cell.recip();
            let place = self.lattice.image_from_board(board);
            interpolate_bilinear(picture, place.x, place.y).unwrap_or(UNSEEN)
        });
        let lattice = Lattice::from_map(self.lattice.size(), |board| origin + board * cell)?;
        Some((flat, Self { lattice, reading: self.reading.clone() }))
    }
}
