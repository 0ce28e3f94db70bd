//! A picture in pure black and white, but for a few marks, as the largest mazes are.
//!
//! It takes two bits a pixel where a `Picture` takes 24, and is never held in full colour.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use image::ImageFormat;

use super::error::Error;
use super::pixel::Pixel;
use super::puzzle::{Ends, Maze};
use super::raster::{GREEN, Raster, luma};
use super::read;
use crate::media::Picture;
use crate::media::picture::{self, Row, Rows};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
/// At most one pixel in this many has another colour.
const MARKED_EVERY: usize = 4000;

/// The eight pixels that each byte stands for.
static OCTETS: LazyLock<[[[u8; 3]; 8]; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| std::array::from_fn(|x| shade(byte as u8 & bit_of(x as u32) != 0)))
});
static LUMAS: LazyLock<[[u8; 8]; 256]> = LazyLock::new(|| OCTETS.map(|octet| octet.map(luma)));

pub struct Stencil {
    size: Pixel,
    /// A bit for each pixel, the highest first, as in a PNG file. Each row begins with a new byte.
    white: Vec<u8>,
    green: Vec<u8>,
    /// The pixels of other colours, by row and then column.
    marks: BTreeMap<[u32; 2], [u8; 3]>,
}

fn shade(is_white: bool) -> [u8; 3] {
    if is_white { WHITE } else { BLACK }
}

/// The bit that a column has in its byte.
fn bit_of(x: u32) -> u8 {
    0b1000_0000 >> (x % 8)
}

impl Stencil {
    /// `None` for any other picture, and for a faulty file, which `picture::open` will explain.
    pub fn open(path: &Path) -> Option<Self> {
        let mut rows = Rows::open(path, picture::MAZE)?;
        let size @ [width, height] = rows.size();
        let mut stencil = Self { size, white: Vec::new(), green: Vec::new(), marks: [].into() };
        for y in 0..height {
            match rows.next_row()? {
                Row::Colours(colours) => stencil.add_row(y, colours),
                Row::Bits { bytes, pair: [BLACK, WHITE] } => stencil.white.extend(bytes),
                Row::Bits { bytes, pair: [WHITE, BLACK] } => {
                    stencil.white.extend(bytes.iter().map(|byte| !byte));
                }
                Row::Bits { .. } => return None,
            }
            if stencil.marks.len() * MARKED_EVERY > width as usize * height as usize {
                return None;
            }
        }
        stencil.green = vec![0; stencil.white.len()];
        rows.ends_well().then_some(stencil)
    }

    fn add_row(&mut self, y: u32, colours: &[[u8; 3]]) {
        let octets = &*OCTETS;
        for (first, pixels) in (0..).step_by(8).zip(colours.chunks(8)) {
            let bits = pixels.iter().fold(0, |bits, [red, ..]| bits << 1 | red & 1);
            let byte = bits << (8 - pixels.len());
            self.white.push(byte);
            if pixels.as_array() != Some(&octets[usize::from(byte)]) {
                let placed = (first..).zip(pixels).map(|(x, &colour)| ([y, x], colour));
                self.marks.extend(placed.filter(|(_, colour)| ![BLACK, WHITE].contains(colour)));
            }
        }
    }

    fn stride(&self) -> usize {
        self.size[0].div_ceil(8) as usize
    }

    /// A pixel's byte, and its bit in that.
    fn place(&self, [x, y]: Pixel) -> (usize, u8) {
        (y as usize * self.stride() + x as usize / 8, bit_of(x))
    }

    /// A row's part of `white` or `green`.
    fn bytes_of(&self, y: u32) -> Range<usize> {
        y as usize * self.stride()..(y as usize + 1) * self.stride()
    }

    /// The columns of a row that are neither black nor white, with their colours.
    fn coloured(&self, y: u32) -> impl Iterator<Item = (usize, [u8; 3])> {
        let marked = self.marks.range([y, 0]..[y + 1, 0]).map(|(&[_, x], &colour)| (x, colour));
        let bytes = (0..).step_by(8).zip(&self.green[self.bytes_of(y)]);
        let green = bytes.filter(|&(_, &byte)| byte != 0).flat_map(|(first, byte)| {
            (first..first + 8).filter(move |&x| byte & bit_of(x) != 0).map(|x| (x, GREEN))
        });
        marked.chain(green).map(|(x, colour)| (x as usize, colour))
    }

    /// A row's black and white, by a table of what each byte stands for.
    fn unpacked<T: Copy>(&self, y: u32, table: &[[T; 8]; 256]) -> Vec<T> {
        let octets = self.white[self.bytes_of(y)].iter().map(|&byte| table[usize::from(byte)]);
        let mut row = Vec::from_iter(octets).into_flattened();
        row.truncate(self.size[0] as usize);
        row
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
        let mut row = self.unpacked(y, &OCTETS);
        self.coloured(y).for_each(|(x, colour)| row[x] = colour);
        row.into()
    }

    fn lumas(&self, y: u32) -> Vec<u8> {
        let mut row = self.unpacked(y, &LUMAS);
        self.coloured(y).for_each(|(x, colour)| row[x] = luma(colour));
        row
    }

    fn is_grey(&self, y: u32) -> bool {
        self.coloured(y).all(|(_, [red, green, blue])| red == green && red == blue)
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

    /// With no palette, a set bit is white.
    fn save_bits(maze: &Picture, palette: Option<[[u8; 3]; 2]>, path: &Path) {
        let file = std::fs::File::create(path).unwrap();
        let mut encoder = png::Encoder::new(file, maze.width(), maze.height());
        encoder.set_depth(png::BitDepth::One);
        if let Some(palette) = palette {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette.concat());
        }
        let [clear, _] = palette.unwrap_or([BLACK, WHITE]);
        let stride = maze.width().div_ceil(8);
        let mut bytes = vec![0; (stride * maze.height()) as usize];
        for (x, y, _) in maze.enumerate_pixels().filter(|(.., colour)| colour.0 != clear) {
            bytes[(y * stride + x / 8) as usize] |= 128 >> (x % 8);
        }
        encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
    }

    #[test]
    fn a_file_with_a_bit_to_a_pixel_is_taken_if_it_is_black_and_white() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        let maze = generate(Style::Loops, 61, 3);
        let expected = solved(&mut maze.clone(), &file("expected.png"));
        for palette in [None, Some([BLACK, WHITE]), Some([WHITE, BLACK])] {
            save_bits(&maze, palette, &file("maze.png"));
            let mut stencil = Stencil::open(&file("maze.png")).unwrap();
            assert!(solved(&mut stencil, &file("solved.png")) == expected, "{palette:?}");
        }
        save_bits(&maze, Some([BLACK, [255, 240, 200]]), &file("maze.png"));
        assert!(Stencil::open(&file("maze.png")).is_none());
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
