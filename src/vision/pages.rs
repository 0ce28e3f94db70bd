//! Rendered pages and photos of them, for tests and benchmarks.

use crate::draw::layout::Layout;
use crate::formats::print;
use crate::media::Picture;
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::{Colour, hex};
use crate::sudoku::Grid;

const SIDE: f32 = 660.0;

pub struct Page(Canvas, Layout);

impl Page {
    pub fn new(puzzle: &Grid, paper: Colour, ink: Colour) -> Self {
        let mut page =
            Self(Canvas::new(SIDE as u32, SIDE as u32, paper), Layout::seamless([60.0; 2], 60.0));
        print::rule(&mut page.0, 60.0, 60.0, [1.6, 4.0], ink);
        page.typed(puzzle, ink)
    }

    pub fn printed(puzzle: &Grid) -> Self {
        Self::new(puzzle, hex(0xe8e4d8), hex(0x202024))
    }

    pub fn typed(mut self, digits: &Grid, ink: Colour) -> Self {
        for (cell, digit) in digits.digits() {
            self.0.text(
                &digit.to_string(),
                self.1.centre(cell),
                0.5,
                Style::new(42.0, Weight::SemiBold, ink),
            );
        }
        self
    }

    /// Adds a crossed 7 in pencil.
    #[cfg(test)]
    pub fn with_seven(mut self, cell: crate::sudoku::Cell) -> Self {
        let [x, y] = self.1.centre(cell);
        let stem = [[-12.0, -15.0], [0.0, -18.0], [12.0, -17.0], [3.0, 0.0], [-5.0, 20.0]];
        for stroke in [&stem[..], &[[-9.0, 3.0], [14.0, 0.0]]] {
            let points: Vec<_> = stroke.iter().map(|[dx, dy]| [x + dx, y + dy]).collect();
            self.0.line(&points, 2.2, false, hex(0x606068));
        }
        self
    }

    pub fn picture(self) -> Picture {
        self.0.into_picture()
    }
}

/// How a page lies before the camera.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: [f32; 2],
    /// The page's side, in pixels.
    pub size: f32,
    pub angle: f32,
    pub tilt: f32,
    pub curl: f32,
    pub light: f32,
}

impl Pose {
    pub const PLAIN: Self =
        Self { centre: [320.0, 240.0], size: 420.0, angle: 0.08, tilt: 0.1, curl: 0.0, light: 1.0 };
}

/// Pages on a desk, with uneven light and seeded noise.
pub fn photograph(pages: &[(&Picture, Pose)], (width, height): (u32, u32), seed: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        let on_page = |(page, pose): &(&Picture, Pose)| {
            let [dx, dy] =
                [x as f32 - pose.centre[0], y as f32 - pose.centre[1]].map(|d| d / pose.size);
            let (sin, cos) = pose.angle.sin_cos();
            let depth = 1.0 + pose.tilt * dy;
            let (u, v) = ((dx * cos + dy * sin) / depth, (dy * cos - dx * sin) / depth);
            let v = v + pose.curl * (u * 5.0).sin();
            let colour = image::imageops::sample_bilinear(*page, u + 0.5, v + 0.5)?;
            Some(colour.0.map(|value| f32::from(value) * pose.light * (0.85 + 0.25 * u)))
        };
        let hash = (x ^ y << 12 ^ seed << 22).wrapping_mul(0x9e37_79b9);
        let noise = ((hash ^ hash >> 15).wrapping_mul(0x85eb_ca6b) >> 29) as f32 - 3.5;
        pages
            .iter()
            .find_map(on_page)
            .unwrap_or([96.0, 78.0, 60.0])
            .map(|value| (value + noise) as u8)
            .into()
    })
}
