//! Suzuki and Abe's border following.
//!
//! Rows are scanned for a change between blank and marked that no border has passed yet. The border
//! is then walked once round, and its pixels are flagged so that it is not begun again.

use image::GrayImage;

const BLANK: u8 = 0;
const MARKED: u8 = 1;
/// On a border that has been walked, and on one that has had the blank on its right.
const WALKED: u8 = 2;
const WALKED_AT_RIGHT: u8 = 3;

/// Anticlockwise from the right.
const STEPS: [[i32; 2]; 8] = [[1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1]];
const RIGHT: usize = 0;
const LEFT: usize = 4;

/// The mask, in a blank rim.
struct Field {
    flags: Vec<u8>,
    stride: usize,
}

/// The corners of every border, the last that a scan meets first.
pub fn contours(mask: &GrayImage) -> Option<Vec<Vec<[i32; 2]>>> {
    let width = std::num::NonZeroUsize::new(mask.width() as usize)?.get();
    let stride = width + 2;
    let mut field = Field { flags: vec![BLANK; stride * (mask.height() as usize + 2)], stride };
    for (flags, row) in field.flags.chunks_mut(stride).skip(1).zip(mask.chunks(width)) {
        for (flag, &value) in flags[1..].iter_mut().zip(row) {
            *flag = value.min(MARKED);
        }
    }
    let mut found = Vec::new();
    for at in 1..field.flags.len() {
        match [field.flags[at - 1], field.flags[at]] {
            [BLANK, MARKED] => found.push(field.walk(at, LEFT)),
            [MARKED | WALKED, BLANK] => found.push(field.walk(at - 1, RIGHT)),
            _ => {}
        }
    }
    found.reverse();
    Some(found)
}

impl Field {
    fn beside(&self, at: usize, way: usize) -> usize {
        let [across, down] = STEPS[way % 8].map(|step| step as isize);
        at.wrapping_add_signed(across + down * self.stride as isize)
    }

    fn is_marked(&self, at: usize, way: usize) -> bool {
        self.flags[self.beside(at, way)] != BLANK
    }

    fn place(&self, at: usize) -> [i32; 2] {
        [at % self.stride, at / self.stride].map(|count| count as i32 - 1)
    }

    /// Goes round the border that has a blank on one side of `start`, and returns its corners.
    fn walk(&mut self, start: usize, blank: usize) -> Vec<[i32; 2]> {
        let mut clockwise = (1..8).map(|turn| (blank + 8 - turn) % 8);
        let Some(mut back) = clockwise.find(|&way| self.is_marked(start, way)) else {
            self.flags[start] = WALKED_AT_RIGHT;
            return vec![self.place(start)];
        };
        let last = self.beside(start, back);
        let mut corners = Vec::new();
        let mut here = start;
        loop {
            // The way back is marked, so some way is found. One past eight has passed the right.
            let way =
                (back + 1..back + 8).find(|&way| self.is_marked(here, way)).unwrap_or(back + 8);
            if way > 8 {
                self.flags[here] = WALKED_AT_RIGHT;
            } else {
                self.flags[here] = self.flags[here].max(WALKED);
            }
            if way % 8 != (back + 4) % 8 {
                corners.push(self.place(here));
            }
            let next = self.beside(here, way);
            if next == start && here == last {
                return corners;
            }
            here = next;
            back = (way + 4) % 8;
        }
    }
}
