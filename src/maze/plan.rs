//! A maze as one byte for each pixel, inside a rim of wall that saves every bounds check.
//!
//! A *place* is the index of such a byte. A step to a neighbour is then one addition.

use fixedbitset::{Block, FixedBitSet};

use super::pixel::Pixel;

/// The bits of a place that describe the maze. Searches use the rest.
pub const WALL: u8 = 1;
pub const START: u8 = 2;
pub const GOAL: u8 = 4;
/// The floor round the maze. This is set only while a picture is being read,
pub const OUTSIDE: u8 = 8;
/// and this only while a flood is under way.
pub const FLOODED: u8 = 16;

/// The ways out of a place, clockwise, as indices into `Plan::around`.
pub const UP: usize = 0;
pub const RIGHT: usize = 1;
pub const DOWN: usize = 2;
pub const LEFT: usize = 3;

#[inline]
pub fn opposite(way: usize) -> usize {
    way ^ 2
}

/// The way that is so many quarter turns to the right of another.
#[inline]
pub fn turned(way: usize, quarters: usize) -> usize {
    (way + quarters) % 4
}

/// A place's byte, for wall or for bare floor.
#[inline]
pub fn wall_if(is_wall: bool) -> u8 {
    WALL * u8::from(is_wall)
}

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub width: u32,
    pub height: u32,
    pub places: Vec<u8>,
}

impl Plan {
    /// `fill` is given each row's number and its places.
    pub fn from_rows(width: u32, height: u32, mut fill: impl FnMut(u32, &mut [u8])) -> Self {
        let stride = width as usize + 2;
        let mut places = vec![WALL; stride * (height as usize + 2)];
        for (y, row) in (0..height).zip(places.chunks_mut(stride).skip(1)) {
            fill(y, &mut row[1..stride - 1]);
        }
        Self { width, height, places }
    }

    pub fn from_walls(width: u32, height: u32, is_wall: impl Fn(Pixel) -> bool) -> Self {
        Self::from_rows(width, height, |y, row| {
            for (x, place) in (0..).zip(row) {
                *place = wall_if(is_wall([x, y]));
            }
        })
    }

    pub fn size(&self) -> Pixel {
        [self.width, self.height]
    }

    pub fn stride(&self) -> u32 {
        self.width + 2
    }

    pub fn index(&self, [x, y]: Pixel) -> u32 {
        (y + 1) * self.stride() + x + 1
    }

    pub fn pixel(&self, index: u32) -> Pixel {
        [index % self.stride() - 1, index / self.stride() - 1]
    }

    /// The pixel of a place that may be on the rim, which has none.
    pub fn pixel_inside(&self, index: u32) -> Option<Pixel> {
        let x = (index % self.stride()).checked_sub(1)?;
        let y = (index / self.stride()).checked_sub(1)?;
        self.contains([x, y]).then_some([x, y])
    }

    pub fn contains(&self, [x, y]: Pixel) -> bool {
        x < self.width && y < self.height
    }

    /// Whether a pixel is in the picture, and no wall.
    #[inline]
    pub fn is_floor(&self, pixel: Pixel) -> bool {
        self.contains(pixel) && !self.has(self.index(pixel), WALL)
    }

    /// Whether it is all wall, or all floor.
    pub fn is_blank(&self) -> bool {
        let first = self.row(0)[0];
        (0..self.height).all(|y| self.row(y).iter().all(|&place| place == first))
    }

    /// The places that are wall.
    pub fn walls(&self) -> FixedBitSet {
        const PLACES: usize = Block::BITS as usize;
        let block = |places: &[u8]| {
            let bits = places.iter().enumerate().map(|(at, place)| Block::from(place & WALL) << at);
            bits.fold(0, |block, bit| block | bit)
        };
        // Chunks of a known length let the compiler pack many places at once.
        let (whole, rest) = self.places.as_chunks::<PLACES>();
        let blocks = whole.iter().map(|places| block(places)).chain([block(rest)]);
        FixedBitSet::with_capacity_and_blocks(self.places.len(), blocks)
    }

    pub fn row(&self, y: u32) -> &[u8] {
        &self.places[self.index([0, y]) as usize..][..self.width as usize]
    }

    /// The places above, right, below and left, which is clockwise.
    #[inline]
    pub fn around(&self, index: u32) -> [u32; 4] {
        [index - self.stride(), index + 1, index + self.stride(), index - 1]
    }

    #[inline]
    pub fn has(&self, index: u32, bits: u8) -> bool {
        self.places[index as usize] & bits != 0
    }

    #[inline]
    pub fn set(&mut self, index: u32, bits: u8) {
        self.places[index as usize] |= bits;
    }

    #[inline]
    pub fn clear(&mut self, index: u32, bits: u8) {
        self.places[index as usize] &= !bits;
    }

    pub fn clear_all(&mut self, bits: u8) {
        for place in &mut self.places {
            *place &= !bits;
        }
    }

    /// The places along the picture's edge, clockwise from the top left.
    pub fn edge(&self) -> impl Iterator<Item = u32> + Clone {
        let last_x = self.width - 1;
        let last_y = self.height - 1;
        let top = (0..last_x).map(|x| [x, 0]);
        let right = (0..last_y).map(move |y| [last_x, y]);
        let bottom = (1..=last_x).rev().map(move |x| [x, last_y]);
        let left = (1..=last_y).rev().map(|y| [0, y]);
        top.chain(right).chain(bottom).chain(left).map(|pixel| self.index(pixel))
    }

    /// The places along the picture's edge that are floor.
    pub fn edge_floor(&self) -> Vec<u32> {
        self.edge().filter(|&at| !self.has(at, WALL)).collect()
    }
}
