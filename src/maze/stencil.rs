//! A picture in pure black and white, but for a few marks, as the largest mazes are.
//!
//! It takes two bits a pixel where a `Picture` takes 24, and is never held in full colour.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use image::ImageFormat;

use super::error::Error;
use super::pixel::Pixel;
use super::puzzle::{Ends, Maze};
use super::raster::{GREEN, Raster};
use super::read;
use crate::media::Picture;
use crate::media::picture::{self, Rows};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
/// At most one pixel in this many has another colour.
const MARKED_EVERY: usize = 4000;

/// The eight pixels that each byte stands for, the lowest bit first.
static OCTETS: LazyLock<[[[u8; 3]; 8]; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| std::array::from_fn(|bit| shade(byte >> bit & 1 == 1)))
});

pub struct Stencil {
    size: Pixel,
    /// A bit for each pixel. Each row begins with a new byte.
    white: Vec<u8>,
    green: Vec<u8>,
    /// The pixels of other colours, by row and then column.
    marks: BTreeMap<[u32; 2], [u8; 3]>,
}

fn shade(is_white: bool) -> [u8; 3] {
    if is_white { WHITE } else { BLACK }
}

impl Stencil {
    /// `None` for any other picture, and for a faulty file, which `picture::open` will explain.
    pub fn open(path: &Path) -> Option<Self> {
        let mut rows = Rows::open(path, picture::MAZE)?;
        let size @ [width, height] = rows.size();
        let mut white = Vec::new();
        let mut marks = BTreeMap::new();
        for y in 0..height {
            let row = rows.next_row()?;
            for (first, pixels) in (0..).step_by(8).zip(row.chunks(8)) {
                let byte = pixels.iter().rfold(0, |byte, [red, ..]| byte << 1 | red & 1);
                white.push(byte);
                if pixels.as_array() != Some(&OCTETS[usize::from(byte)]) {
                    let placed = (first..).zip(pixels).map(|(x, &colour)| ([y, x], colour));
                    marks.extend(placed.filter(|(_, colour)| ![BLACK, WHITE].contains(colour)));
                }
            }
            if marks.len() * MARKED_EVERY > width as usize * height as usize {
                return None;
            }
        }
        rows.ends_well().then(|| Self { size, green: vec![0; white.len()], white, marks })
    }

    fn stride(&self) -> usize {
        self.size[0].div_ceil(8) as usize
    }

    /// A pixel's byte, and its bit in that.
    fn place(&self, [x, y]: Pixel) -> (usize, u8) {
        (y as usize * self.stride() + x as usize / 8, 1 << (x % 8))
    }

    fn picture(&self) -> Picture {
        let [width, height] = self.size;
        Picture::from_fn(width, height, |x, y| self.colour([x, y]).into())
    }
}

impl Raster for Stencil {
    fn size(&self) -> Pixel {
        self.size
    }

    fn colour(&self, [x, y]: Pixel) -> [u8; 3] {
        let (byte, bit) = self.place([x, y]);
        if self.green[byte] & bit != 0 {
            return GREEN;
        }
        self.marks.get(&[y, x]).copied().unwrap_or(shade(self.white[byte] & bit != 0))
    }

    fn row(&self, y: u32) -> Cow<'_, [[u8; 3]]> {
        let bytes = y as usize * self.stride()..(y as usize + 1) * self.stride();
        let table = &*OCTETS;
        let octets = self.white[bytes.clone()].iter().map(|&byte| table[usize::from(byte)]);
        let mut row = Vec::from_iter(octets).into_flattened();
        for (&[_, x], &colour) in self.marks.range([y, 0]..[y + 1, 0]) {
            row[x as usize] = colour;
        }
        for (octet, &byte) in row.chunks_exact_mut(8).zip(&self.green[bytes]) {
            let mut left = byte;
            while left != 0 {
                octet[left.trailing_zeros() as usize] = GREEN;
                left &= left - 1;
            }
        }
        row.truncate(self.size[0] as usize);
        row.into()
    }

    fn paint_green(&mut self, pixel: Pixel) {
        let (byte, bit) = self.place(pixel);
        self.green[byte] |= bit;
    }

    /// One that makes no sense at first gets the second looks that any picture does.
    fn read_maze(&self, given: Ends) -> Result<Maze, Error> {
        read::two_tone(self, given).or_else(|_| self.picture().read_maze(given))
    }

    fn save_to(&self, path: &Path) -> Result<(), picture::Error> {
        match picture::format_for(path)? {
            ImageFormat::Png => picture::save_rows(self.size, |y| self.row(y), path),
            _ => self.picture().save_to(path),
        }
    }
}

#[cfg(test)]
mod tests {
    use image::DynamicImage;

    use super::*;
    use crate::maze::Heuristic;
    use crate::maze::generator::{Style, generate};
    use crate::maze::route::Route;
    use crate::maze::search::{Algorithm, through_pixels};

    /// The file that results from solving a maze.
    fn solved(raster: &mut dyn Raster, path: &Path) -> Picture {
        let maze = raster.read_maze([None; 2]).unwrap();
        let found = through_pixels(&maze, Algorithm::BreadthFirst, Heuristic::default()).unwrap();
        Route::new(&maze, &found.route).draw(&maze, raster);
        raster.save_to(path).unwrap();
        picture::open(path, picture::MAZE).unwrap()
    }

    #[test]
    fn a_stencil_is_solved_just_as_its_picture_is() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        let plain = DynamicImage::from(generate(Style::Loops, 61, 3));
        let mut marked = plain.to_rgb8();
        marked[(31, 7)].0 = [255, 0, 0];
        marked[(121, 99)].0 = [0, 0, 255];
        let marked = DynamicImage::from(marked);
        let kinds = [plain.to_luma8().into(), plain.to_luma_alpha8().into(), plain];
        for source in kinds.into_iter().chain([marked.to_rgba8().into(), marked]) {
            source.save(file("maze.png")).unwrap();
            let expected = solved(&mut source.to_rgb8(), &file("expected.png"));
            assert!(expected != source.to_rgb8());
            for name in ["solved.png", "solved.bmp"] {
                let mut stencil = Stencil::open(&file("maze.png")).unwrap();
                assert!(solved(&mut stencil, &file(name)) == expected, "{:?}", source.color());
            }
        }
    }

    #[test]
    fn shades_transparency_and_damage_are_left_to_the_full_reader() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.png");
        let maze = generate(Style::Winding, 40, 1);
        let mut clear = DynamicImage::from(maze.clone()).into_rgba8();
        clear[(0, 0)].0 = [0; 4];
        for source in [DynamicImage::from(clear), image::imageops::blur(&maze, 1.0).into()] {
            source.save(&path).unwrap();
            assert!(Stencil::open(&path).is_none());
        }
        maze.save(&path).unwrap();
        let bytes = std::fs::read(&path).unwrap();
        std::fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
        assert!(Stencil::open(&path).is_none());
    }
}
