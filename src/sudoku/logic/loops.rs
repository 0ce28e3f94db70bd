//! Unique rectangles and loops: cells that would give the puzzle two solutions if they all came
//! down to the same two digits.
//!
//! Such a loop has exactly two cells in each unit that it touches, so the two digits can swap all
//! the way round it. It is found by walking from a two-candidate cell, unit by unit, through cells
//! that have both digits.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::escapes::escapes;
use super::slate::Slate;
use super::{Deduction, Link, Reason, Technique};
use crate::sudoku::{Cell, DigitSet, Unit};

/// The walk gives up at this many cells, which bounds its time on an open board.
const LONGEST: usize = 14;
/// The most tenths that the size of an escape's subset adds.
const MOST_FOR_SUBSET: usize = 3;

pub fn unique_loops<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    if !slate.may_assume_uniqueness() {
        return GO_ON;
    }
    // Each loop is walked from the first of its two-candidate cells.
    let mut earlier = Cells::EMPTY;
    for start in slate.cells_with(2).iter() {
        let digits = slate.options(start);
        let holders =
            digits.iter().fold(slate.open() - earlier, |all, digit| all & slate.places(digit));
        let holders = with_company(slate, holders, start);
        if holders.contains(start) {
            let bare = holders.iter().filter(|&cell| slate.options(cell) == digits).collect();
            let mut walk = Walk { slate, digits, holders, bare, path: vec![start], sink };
            walk.extend(None, [Cells::only(start), Cells::EMPTY])?;
        }
        earlier.insert(start);
    }
    GO_ON
}

/// Drops the cells that are alone in some unit, and so on no loop, until none is or `start` has gone.
fn with_company<const W: usize>(slate: &Slate<W>, mut cells: Cells<W>, start: Cell) -> Cells<W> {
    loop {
        let before = cells;
        for cell in before.iter() {
            let others = cells - Cells::only(cell);
            if !slate.houses_of(cell).all(|house| house.cells.meets(others)) {
                cells = others;
            }
        }
        if cells == before || !cells.contains(start) {
            return cells;
        }
    }
}

/// Whether each unit that the cells touch has exactly two of them.
fn is_closed<const W: usize>(slate: &Slate<W>, cells: Cells<W>) -> bool {
    cells.iter().all(|cell| slate.houses_of(cell).all(|house| (house.cells & cells).len() == 2))
}

struct Walk<'a, const W: usize> {
    slate: &'a Slate<W>,
    digits: DigitSet,
    /// The cells that the walk may enter.
    holders: Cells<W>,
    /// Those of them with no other candidate.
    bare: Cells<W>,
    path: Vec<Cell>,
    sink: Sink<'a>,
}

impl<const W: usize> Walk<'_, W> {
    /// `sides` are the path's even and odd cells. Each side would take one digit, so no two of its
    /// cells may share a unit.
    fn extend(&mut self, came_by: Option<Unit>, sides: [Cells<W>; 2]) -> Flow {
        let slate = self.slate;
        let cells = sides[0] | sides[1];
        let last = self.path[self.path.len() - 1];
        let roomy = cells - self.bare;
        // Three or more cells with spare candidates lead somewhere only if those are one digit.
        if roomy.len() > 2 && (slate.options_in(roomy) - self.digits).len() > 1 {
            return GO_ON;
        }
        let side = self.path.len() % 2;
        if side == 0 && is_closed(slate, cells) {
            // The walk goes round each loop both ways, and one is enough.
            return if self.path[1] < last { self.report(cells, roomy) } else { GO_ON };
        }
        if self.path.len() >= LONGEST {
            return GO_ON;
        }
        for house in slate.houses_of(last).filter(|house| Some(house.unit) != came_by) {
            for next in ((house.cells & self.holders) - cells).iter() {
                if (slate.peers(next) & sides[side]).is_empty() {
                    let mut longer = sides;
                    longer[side].insert(next);
                    self.path.push(next);
                    self.extend(Some(house.unit), longer)?;
                    self.path.pop();
                }
            }
        }
        GO_ON
    }

    fn report(&mut self, cells: Cells<W>, roomy: Cells<W>) -> Flow {
        let slate = self.slate;
        let digits = self.digits;
        let technique =
            if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let for_length = match cells.len() {
            ..=6 => 0,
            8 => 1,
            _ => 4,
        };
        for escape in escapes(slate, roomy, &|cell| slate.options(cell) - digits) {
            let reason =
                Reason::DeadlyLoop { cells: cells.into(), digits, way_out: escape.way_out };
            let extra = for_length + escape.subset_size.min(MOST_FOR_SUBSET);
            let links = self.links();
            (self.sink)(Deduction {
                pattern: [slate.candidates(cells, digits), escape.helpers].concat(),
                links,
                eliminations: escape.eliminations,
                ..Deduction::new(technique, reason).harder_by(extra)
            })?;
        }
        GO_ON
    }

    /// The way round the loop, drawn on the lower of its digits.
    fn links(&self) -> Vec<Link> {
        let Some(digit) = self.digits.first() else { return Vec::new() };
        let following = self.path.iter().cycle().skip(1);
        self.path.iter().zip(following).map(|(&from, &to)| Link::weak(digit, [from, to])).collect()
    }
}
