//! The styles that go through the cells in reading order. A step goes on until a wall comes down.

use super::quarry::{Cut, Quarry};
use crate::maze::plan::{DOWN, RIGHT, UP};

/// The mean length of a sidewinder's run, in cells.
const RUN: usize = 3;
/// One in this many of the walls between cells is knocked through, to make loops.
const KNOCK_EVERY: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// With the cells of the run so far.
    Sidewind(u32),
    KnockThrough,
    Clear,
}

#[derive(Clone, PartialEq)]
pub struct Sweep {
    work: Work,
    cell: u32,
}

impl Sweep {
    pub fn new(work: Work) -> Self {
        Self { work, cell: 0 }
    }

    pub fn step(&mut self, quarry: &mut Quarry) -> Option<Cut> {
        while self.cell < quarry.graph.places() {
            let cell = self.cell;
            // Clearing has two walls to take from a cell, and so stays for the second.
            if self.work == Work::Clear
                && let Some(cut) = quarry.open(cell, RIGHT)
            {
                return Some(cut);
            }
            self.cell += 1;
            let cut = match &mut self.work {
                Work::Sidewind(run) => sidewind(quarry, cell, run),
                Work::KnockThrough => knock_through(quarry, cell),
                Work::Clear => quarry.open(cell, DOWN),
            };
            if cut.is_some() {
                return cut;
            }
        }
        None
    }
}

fn sidewind(quarry: &mut Quarry, cell: u32, run: &mut u32) -> Option<Cut> {
    *run += 1;
    // The top row has none above it, so it is all one run.
    let is_top = cell < quarry.side;
    if quarry.beside(cell, RIGHT).is_some() && (is_top || quarry.below(RUN) > 0) {
        return quarry.open(cell, RIGHT);
    }
    let length = std::mem::take(run);
    if is_top {
        return None;
    }
    let back = quarry.below(length as usize) as u32;
    quarry.open(cell - back, UP)
}

fn knock_through(quarry: &mut Quarry, cell: u32) -> Option<Cut> {
    quarry.beside(cell, RIGHT).and(quarry.beside(cell, DOWN))?;
    let way = *[RIGHT, DOWN].get(quarry.below(KNOCK_EVERY))?;
    quarry.open(cell, way).and(Some(Cut::Looped(cell)))
}
