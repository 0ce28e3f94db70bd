//! Wilson's way: walk at random from a cell outside the maze, rub out each loop as it closes, and on
//! meeting the maze add what is left of the walk. Every possible maze is then equally likely.

use super::quarry::{Cut, Quarry};
use crate::maze::search::{SEEN, WAITING};

#[derive(Clone, PartialEq)]
pub struct Wilson {
    pub walk: Vec<u32>,
    /// Every cell before this one is in the maze.
    settled: u32,
}

impl Wilson {
    pub fn new(quarry: &mut Quarry) -> Self {
        quarry.begin_in_the_middle();
        Self { walk: Vec::new(), settled: 0 }
    }

    pub fn step(&mut self, quarry: &mut Quarry) -> Option<Cut> {
        let Some(&tip) = self.walk.last() else {
            let mut later = self.settled..quarry.graph.places();
            self.settled = later.find(|&cell| !quarry.has(cell, SEEN))?;
            self.extend(quarry, self.settled);
            return Some(Cut::Began);
        };
        let (_, next) = quarry.any_around(tip, |_| true)?;
        Some(if quarry.has(next, SEEN) {
            self.join(quarry, next)
        } else if quarry.has(next, WAITING) {
            self.erase_back_to(quarry, next)
        } else {
            self.extend(quarry, next);
            Cut::Wandered
        })
    }

    fn extend(&mut self, quarry: &mut Quarry, cell: u32) {
        self.walk.push(cell);
        quarry.set(cell, WAITING);
        quarry.here = cell;
    }

    fn erase_back_to(&mut self, quarry: &mut Quarry, cell: u32) -> Cut {
        let mut erased = 0;
        while let Some(last) = self.walk.pop_if(|last| *last != cell) {
            quarry.clear(last, WAITING);
            erased += 1;
        }
        quarry.here = cell;
        Cut::Erased(erased)
    }

    fn join(&mut self, quarry: &mut Quarry, inside: u32) -> Cut {
        let mut walk = std::mem::take(&mut self.walk);
        walk.push(inside);
        for pair in walk.windows(2) {
            quarry.clear(pair[0], WAITING);
            if let Some((way, _)) = quarry.around(pair[0]).find(|&(_, next)| next == pair[1]) {
                quarry.open(pair[0], way);
            }
        }
        Cut::Joined(walk.len() as u32 - 1)
    }
}
