//! The styles that grow one tree from the middle.
//!
//! A growing tree keeps a list of the cells that may still have fresh neighbours. If it always takes
//! the newest, the list is a stack and this is backtracking. Prim's way keeps the fresh cells that
//! touch the maze instead, and takes any of them.

use super::quarry::{Cut, Quarry};
use crate::maze::plan::opposite;
use crate::maze::search::{SEEN, WAITING};

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Newest,
    Any,
}

#[derive(Clone, PartialEq)]
pub struct Tree {
    pick: Pick,
    pub active: Vec<u32>,
}

impl Tree {
    pub fn new(quarry: &mut Quarry, pick: Pick) -> Self {
        let middle = quarry.begin_in_the_middle();
        quarry.set(middle, WAITING);
        Self { pick, active: vec![middle] }
    }

    pub fn step(&mut self, quarry: &mut Quarry) -> Option<Cut> {
        let newest = self.active.len().checked_sub(1)?;
        let index = match self.pick {
            Pick::Newest => newest,
            Pick::Any => quarry.below(self.active.len()),
        };
        let cell = self.active[index];
        let Some((way, next)) = quarry.any_around(cell, |mark| mark & SEEN == 0) else {
            self.active.swap_remove(index);
            quarry.clear(cell, WAITING);
            quarry.here = match self.active.last() {
                Some(&top) if self.pick == Pick::Newest => top,
                _ => cell,
            };
            return Some(Cut::Retired(cell));
        };
        self.active.push(next);
        quarry.set(next, WAITING);
        quarry.open(cell, way)
    }
}

#[derive(Clone, PartialEq)]
pub struct Prim {
    pub frontier: Vec<u32>,
}

impl Prim {
    pub fn new(quarry: &mut Quarry) -> Self {
        let mut prim = Self { frontier: Vec::new() };
        let middle = quarry.begin_in_the_middle();
        prim.add_neighbours(quarry, middle);
        prim
    }

    fn add_neighbours(&mut self, quarry: &mut Quarry, cell: u32) {
        for (_, next) in quarry.around(cell) {
            if !quarry.has(next, SEEN | WAITING) {
                quarry.set(next, WAITING);
                self.frontier.push(next);
            }
        }
    }

    pub fn step(&mut self, quarry: &mut Quarry) -> Option<Cut> {
        if self.frontier.is_empty() {
            return None;
        }
        let cell = self.frontier.swap_remove(quarry.below(self.frontier.len()));
        let (way, inside) = quarry.any_around(cell, |mark| mark & SEEN != 0)?;
        quarry.clear(cell, WAITING);
        self.add_neighbours(quarry, cell);
        quarry.open(inside, opposite(way))
    }
}
