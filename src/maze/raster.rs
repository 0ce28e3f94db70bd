//! What reading a maze in black and white, and drawing any route, need of a picture.

use std::borrow::Cow;
use std::path::Path;

use super::error::Error;
use super::pixel::Pixel;
use super::puzzle::{Ends, Maze};
use crate::media::{Picture, picture};

/// The colour of a route.
pub const GREEN: [u8; 3] = [0, 200, 0];

pub trait Raster {
    fn size(&self) -> Pixel;

    fn colour(&self, pixel: Pixel) -> [u8; 3];

    fn row(&self, y: u32) -> Cow<'_, [[u8; 3]]>;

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
