//! A maze as one byte for each pixel, inside a rim of wall that saves every bounds check.

use std::collections::VecDeque;

pub type Pixel = [u32; 2];

/// The bits of a place that describe the maze. Searches use the rest.
pub const WALL: u8 = 1;
pub const START: u8 = 2;
pub const GOAL: u8 = 4;
/// These are set only while a picture is being read. `OUTSIDE` is the floor round the maze.
pub const OUTSIDE: u8 = 8;
const FLOODED: u8 = 16;
pub const COUNTED: u8 = 32;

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
            (0..).zip(row).for_each(|(x, place)| *place = WALL * u8::from(is_wall([x, y])));
        })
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

    pub fn contains(&self, [x, y]: Pixel) -> bool {
        x < self.width && y < self.height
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
        self.places.iter_mut().for_each(|place| *place &= !bits);
    }

    /// The places along the picture's edge, clockwise from the top left.
    pub fn edge(&self) -> impl Iterator<Item = u32> + Clone {
        let (right, bottom) = (self.width - 1, self.height - 1);
        let top = (0..right).map(|x| [x, 0]).chain((0..bottom).map(move |y| [right, y]));
        let rest =
            (1..=right).rev().map(move |x| [x, bottom]).chain((1..=bottom).rev().map(|y| [0, y]));
        top.chain(rest).map(|pixel| self.index(pixel))
    }

    /// Sets `bit` on `seeds` and on all that they reach by `open` places without it, and visits each,
    /// nearest first, until `visit` says to stop. Says whether it did.
    pub fn spread(
        &mut self,
        seeds: impl IntoIterator<Item = u32>,
        bit: u8,
        open: impl Fn(&Self, u32) -> bool,
        mut visit: impl FnMut(&mut Self, u32) -> bool,
    ) -> bool {
        let mut queue: VecDeque<u32> = seeds.into_iter().collect();
        queue.iter().for_each(|&seed| self.set(seed, bit));
        while let Some(here) = queue.pop_front() {
            if visit(self, here) {
                return true;
            }
            for next in self.around(here) {
                if !self.has(next, WALL | bit) && open(self, next) {
                    self.set(next, bit);
                    queue.push_back(next);
                }
            }
        }
        false
    }

    /// A `spread` to its end. Returns how many places it reached.
    pub fn fill(
        &mut self,
        seeds: impl IntoIterator<Item = u32>,
        bit: u8,
        open: impl Fn(u32) -> bool,
    ) -> usize {
        let mut count = 0;
        let visit = |_: &mut Self, _| {
            count += 1;
            false
        };
        self.spread(seeds, bit, |_, at| open(at), visit);
        count
    }

    /// A `spread` that does not cross `barrier`, and leaves no trace.
    pub fn flood(
        &mut self,
        seeds: &[u32],
        barrier: u8,
        visit: impl FnMut(&mut Self, u32) -> bool,
    ) -> bool {
        let stopped =
            self.spread(seeds.iter().copied(), FLOODED, |plan, at| !plan.has(at, barrier), visit);
        self.clear_all(FLOODED);
        stopped
    }

    /// The places joined to `seed` that are wall if it is and floor if it is, or `None` if there
    /// are more than `most`. The rim counts as too many.
    pub fn patch(&self, seed: u32, most: usize) -> Option<Vec<u32>> {
        let (mut found, mut known, mut next) =
            (vec![seed], std::collections::HashSet::from([seed]), 0);
        while let Some(&here) = found.get(next) {
            let [x, y] = [here % self.stride(), here / self.stride()].map(|at| at.wrapping_sub(1));
            if found.len() > most || !self.contains([x, y]) {
                return None;
            }
            found.extend(
                self.around(here)
                    .into_iter()
                    .filter(|&at| self.has(at, WALL) == self.has(seed, WALL) && known.insert(at)),
            );
            next += 1;
        }
        Some(found)
    }

    /// The usual width of a corridor: the shorter way across the floor, at sampled places that have
    /// walls on all four sides. In a `speckled` picture, small pockets in the walls do not count.
    pub fn corridor(&self, speckled: bool) -> u32 {
        let step = (self.places.len() / 2000).max(1) | 1;
        let across = |index: usize| {
            let reach = |way: usize| {
                let mut walk =
                    std::iter::successors(Some(index as u32), |&at| Some(self.around(at)[way]))
                        .take(400);
                walk.position(|at| self.has(self.around(at)[way], WALL)).filter(|&steps| {
                    let [x, y] = self.pixel(index as u32);
                    (steps as u32) < [y, self.width - 1 - x, self.height - 1 - y, x][way]
                })
            };
            let pocket = || speckled && self.patch(index as u32, 600).is_some();
            (!self.has(index as u32, WALL) && !pocket())
                .then(|| Some((reach(0)? + reach(2)?).min(reach(1)? + reach(3)?) as u32 + 1))?
        };
        let mut widths: Vec<u32> =
            (0..self.places.len()).step_by(step).filter_map(across).collect();
        widths.sort_unstable();
        // Each sample stands for less corridor the wider it is, so that one large room cannot win.
        let total: f32 = widths.iter().map(|&width| (width as f32).recip()).sum();
        let mut passed = 0.0;
        let middle = widths.into_iter().find(|&width| {
            passed += (width as f32).recip();
            passed >= total / 2.0
        });
        middle.unwrap_or(1)
    }
}

/// A maze that is ready to search.
#[derive(Clone)]
pub struct Maze {
    pub plan: Plan,
    /// The places of the start and of the goal. Neither is empty.
    pub ends: [Vec<u32>; 2],
    /// The usual width of a corridor, in pixels.
    pub corridor: u32,
    /// Whether the only route goes round the outside.
    pub goes_outside: bool,
    /// Whether the walls are darker than the floor.
    pub dark_walls: bool,
    /// Whether the picture is all black and white, but for its marks.
    pub two_tone: bool,
}

impl Maze {
    /// The pixel of the start or goal that is nearest to its middle.
    pub fn middle(&self, end: usize) -> Pixel {
        middle(self.ends[end].iter().map(|&index| self.plan.pixel(index)))
    }
}

/// The pixel nearest to the mean of them all.
pub fn middle(pixels: impl Iterator<Item = Pixel> + Clone) -> Pixel {
    let count = pixels.clone().count().max(1) as u64;
    let mean = [0, 1].map(|axis| {
        (pixels.clone().map(|pixel| u64::from(pixel[axis])).sum::<u64>() / count) as u32
    });
    pixels
        .min_by_key(|pixel| pixel[0].abs_diff(mean[0]) + pixel[1].abs_diff(mean[1]))
        .unwrap_or_default()
}
