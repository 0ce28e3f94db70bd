//! New mazes, as pictures with one pixel to a corridor and an opening at the top and at the bottom.
//!
//! The picture starts as solid wall. Cells are the pixels whose coordinates are both odd, and carving
//! the pixel between two of them joins them. Every style joins all the cells without a loop, so there
//! is one way through, until `Loops` adds more. A seed's maze depends on the order of the dice's throws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::pixel::Pixel;
use crate::media::Picture;

const WALL: [u8; 3] = [0; 3];
const FLOOR: [u8; 3] = [255; 3];
/// The mean length of a run in `Rows`, in cells.
const RUN: usize = 3;
/// In `Loops`, one in this many of the walls between cells is knocked through.
const KNOCK_EVERY: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Depth-first carving.
    Winding,
    /// Growth from a random cell of the frontier, after Prim.
    Bushy,
    /// Sidewinder: runs along each row, each joined to the row above.
    Rows,
    /// Winding, with some walls knocked through.
    Loops,
}

/// A maze of `side` by `side` cells, which is `2 × side + 1` pixels across.
pub fn generate(style: Style, side: u32, seed: u64) -> Picture {
    let size = side.max(2) * 2 + 1;
    let picture = Picture::from_pixel(size, size, WALL.into());
    let mut carver = Carver { picture, size, dice: Xoshiro256PlusPlus::seed_from_u64(seed) };
    match style {
        Style::Winding => carver.grow_tree(Pick::Newest),
        Style::Bushy => carver.grow_tree(Pick::Any),
        Style::Rows => carver.sidewind(),
        Style::Loops => {
            carver.grow_tree(Pick::Newest);
            carver.knock_through();
        }
    }
    carver.carve([1, 0]);
    carver.carve([size - 2, size - 1]);
    carver.picture
}

/// Which of the cells that may still have fresh neighbours a tree grows from.
enum Pick {
    Newest,
    Any,
}

struct Carver {
    picture: Picture,
    /// The picture's side.
    size: u32,
    dice: Xoshiro256PlusPlus,
}

/// The cells of a picture with this side, in reading order.
fn cells(size: u32) -> impl Iterator<Item = Pixel> {
    let odd = move || (1..size).step_by(2);
    odd().flat_map(move |y| odd().map(move |x| [x, y]))
}

impl Carver {
    /// Uses the generator's raw output, which no version of its library can change.
    fn below(&mut self, count: usize) -> usize {
        (self.dice.next_u64() % count as u64) as usize
    }

    fn carve(&mut self, [x, y]: Pixel) {
        self.picture[(x, y)].0 = FLOOR;
    }

    /// Whether another cell follows the one at this coordinate.
    fn has_next(&self, at: u32) -> bool {
        at + 2 < self.size
    }

    fn grow_tree(&mut self, pick: Pick) {
        let middle = [(self.size / 2) | 1; 2];
        self.carve(middle);
        let mut active = vec![middle];
        while !active.is_empty() {
            let index = match pick {
                Pick::Newest => active.len() - 1,
                Pick::Any => self.below(active.len()),
            };
            let [x, y] = active[index];
            let Some([to_x, to_y]) = self.fresh_neighbour([x, y]) else {
                active.swap_remove(index);
                continue;
            };
            self.carve([x.midpoint(to_x), y.midpoint(to_y)]);
            self.carve([to_x, to_y]);
            active.push([to_x, to_y]);
        }
    }

    /// A random cell beside this one that is not carved yet. The dice are thrown even if none is.
    fn fresh_neighbour(&mut self, [x, y]: Pixel) -> Option<Pixel> {
        let neighbours = [[x + 2, y], [x, y + 2], [x.wrapping_sub(2), y], [x, y.wrapping_sub(2)]];
        let is_fresh = neighbours.map(|[x, y]| {
            self.picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel.0 == WALL)
        });
        let mut fresh = (0..neighbours.len()).filter(|&index| is_fresh[index]);
        let choice = self.below(fresh.clone().count().max(1));
        fresh.nth(choice).map(|index| neighbours[index])
    }

    fn sidewind(&mut self) {
        let mut run = 0;
        for [x, y] in cells(self.size) {
            self.carve([x, y]);
            run += 1;
            // The top row has none above it, so it is all one run.
            let is_top = y == 1;
            if self.has_next(x) && (is_top || self.below(RUN) > 0) {
                self.carve([x + 1, y]);
                continue;
            }
            if !is_top {
                let cells_back = self.below(run) as u32;
                self.carve([x - 2 * cells_back, y - 1]);
            }
            run = 0;
        }
    }

    fn knock_through(&mut self) {
        for [x, y] in cells(self.size) {
            if self.has_next(x) && self.has_next(y) {
                match self.below(KNOCK_EVERY) {
                    0 => self.carve([x + 1, y]),
                    1 => self.carve([x, y + 1]),
                    _ => {}
                }
            }
        }
    }
}
