//! What reading a maze in black and white, and drawing any route, need of a picture.

use std::borrow::Cow;
use std::path::Path;

use super::error::Error;
use super::pixel::Pixel;
use super::puzzle::{Ends, Maze};
use crate::media::{Picture, picture};

/// The colour of a route.
pub const GREEN: [u8; 3] = [0, 200, 0];

/// Brightness, with the weights of Rec. 601 in 256ths.
#[inline]
pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((u16::from(red) * 77 + u16::from(green) * 150 + u16::from(blue) * 29) >> 8) as u8
}

pub trait Raster {
    fn size(&self) -> Pixel;

    fn colour(&self, pixel: Pixel) -> [u8; 3];

    fn row(&self, y: u32) -> Cow<'_, [[u8; 3]]>;

    /// The brightness of each pixel in a row.
    fn lumas(&self, y: u32) -> Vec<u8>;

    /// Whether a row has no tint anywhere, as most have not.
    fn is_grey(&self, y: u32) -> bool;

    fn paint_green(&mut self, pixel: Pixel);

    fn read_maze(&self, given: Ends) -> Result<Maze, Error>;

    fn save_to(&self, path: &Path) -> Result<(), picture::Error>;

    /// `None` beyond the edge.
    fn colour_inside(&self, [x, y]: Pixel) -> Option<[u8; 3]> {
        let [width, height] = self.size();
        (x < width && y < height).then(|| self.colour([x, y]))
    }
}

impl Raster for Picture {
    fn size(&self) -> Pixel {
        self.dimensions().into()
    }

    fn colour(&self, [x, y]: Pixel) -> [u8; 3] {
        self[(x, y)].0
    }

    fn row(&self, y: u32) -> Cow<'_, [[u8; 3]]> {
        let width = self.width() as usize;
        Cow::Borrowed(&self.as_chunks().0[y as usize * width..][..width])
    }

    fn lumas(&self, y: u32) -> Vec<u8> {
        self.row(y).iter().copied().map(luma).collect()
    }

    /// With no branch for each pixel.
    fn is_grey(&self, y: u32) -> bool {
        let tint = |&[red, green, blue]: &[u8; 3]| (red ^ green) | (red ^ blue);
        self.row(y).iter().fold(0, |all, colour| all | tint(colour)) == 0
    }

    fn paint_green(&mut self, [x, y]: Pixel) {
        self[(x, y)].0 = GREEN;
    }

    fn read_maze(&self, given: Ends) -> Result<Maze, Error> {
        super::read(self, given)
    }

    fn save_to(&self, path: &Path) -> Result<(), picture::Error> {
        picture::save(self, path)
    }
}
