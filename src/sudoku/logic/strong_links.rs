//! Short chains on one digit: Skyscraper, 2-String Kite, Turbot Fish, and three or four links.
//!
//! A strong link is a unit where the digit has two places, or two groups of places: if the first is
//! not the digit, the second is. That rules out the start of any link that it sees, and so on down
//! the chain. So either the chain's first group or its last holds the digit, which leaves every
//! cell that sees both.

use super::board::seeing_all;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Link, Reason, Technique};
use crate::sudoku::{CellSet, Digit, Unit, UnitKind};

/// One end of a strong link: cells in the crossing of a line and a box.
#[derive(Clone, Copy)]
struct Group {
    cells: CellSet,
    /// The cells that see all of them.
    seen_by: CellSet,
}

impl Group {
    fn new(cells: CellSet) -> Self {
        Self { cells, seen_by: seeing_all(cells) }
    }
}

/// A unit whose places for a digit fall into two groups, one of which must hold it.
#[derive(Clone, Copy)]
struct Strong {
    unit: Unit,
    from: Group,
    to: Group,
}

impl Strong {
    fn cells(&self) -> CellSet {
        self.from.cells | self.to.cells
    }
}

/// Whether one is a box and the other a line through it.
fn cross(unit: Unit, other: Unit) -> bool {
    (unit.cells() & other.cells()).len() == 3
}

/// Whether there are some cells, and they lie in one crossing of `unit`.
fn is_group(cells: CellSet, unit: Unit) -> bool {
    let Some(first) = cells.first() else { return false };
    first.units().into_iter().any(|other| cross(unit, other) && cells.is_subset(other.cells()))
}

/// Every strong link among a digit's places, once in each direction.
fn strong_links(places: CellSet) -> Vec<Strong> {
    let mut links: Vec<Strong> = Vec::new();
    for unit in Unit::all() {
        let inside = places & unit.cells();
        let first_here = links.len();
        let parts = inside.iter().flat_map(|cell| cell.units());
        for part in parts.filter(|&part| cross(unit, part)) {
            // Two places make a link even when they lie in the same crossing.
            let some = match inside.len() {
                2 => inside.iter().take(1).collect(),
                _ => inside & part.cells(),
            };
            let rest = inside - some;
            let is_known = links[first_here..].iter().any(|link| link.from.cells == some);
            if !is_known && is_group(rest, unit) {
                let from = Group::new(some);
                let to = Group::new(rest);
                links.extend([Strong { unit, from, to }, Strong { unit, from: to, to: from }]);
            }
        }
    }
    links
}

pub fn chains<const LINKS: usize>(board: &Board, sink: Sink) -> Flow {
    for digit in Digit::all() {
        let links = strong_links(board.places(digit));
        for &first in &links {
            extend::<LINKS>(board, digit, &links, &mut vec![first], sink)?;
        }
    }
    GO_ON
}

fn extend<const LINKS: usize>(
    board: &Board,
    digit: Digit,
    links: &[Strong],
    chain: &mut Vec<Strong>,
    sink: Sink,
) -> Flow {
    let used = cells_of(chain);
    let targets = (board.places(digit) & chain[0].from.seen_by) - used;
    if targets.is_empty() {
        return GO_ON;
    }
    let end = chain[chain.len() - 1].to;
    if chain.len() == LINKS {
        let lost = targets & end.seen_by;
        return if lost.is_empty() { GO_ON } else { sink(deduction(board, digit, chain, lost)) };
    }
    for &next in links {
        if next.from.cells.is_subset(end.seen_by) && (next.cells() & used).is_empty() {
            chain.push(next);
            extend::<LINKS>(board, digit, links, chain, sink)?;
            chain.pop();
        }
    }
    GO_ON
}

fn cells_of(chain: &[Strong]) -> CellSet {
    chain.iter().fold(CellSet::EMPTY, |all, link| all | link.cells())
}

/// The kinds of unit in a chain, from the easiest to see to the hardest.
#[derive(Clone, Copy)]
enum Shape {
    ParallelLines,
    CrossingLines,
    WithBox,
    Grouped,
}

impl Shape {
    fn of(chain: &[Strong]) -> Self {
        let has = |kind| chain.iter().any(|link| link.unit.kind() == kind);
        if cells_of(chain).len() > chain.len() * 2 {
            Self::Grouped
        } else if has(UnitKind::Box) {
            Self::WithBox
        } else if has(UnitKind::Row) && has(UnitKind::Column) {
            Self::CrossingLines
        } else {
            Self::ParallelLines
        }
    }

    /// The name that a chain of two links has in this shape.
    fn of_two_links(self) -> Technique {
        match self {
            Self::ParallelLines => Technique::Skyscraper,
            Self::CrossingLines => Technique::TwoStringKite,
            Self::WithBox => Technique::TurbotFish,
            Self::Grouped => Technique::GroupedTurbotFish,
        }
    }

    /// What it adds to the rating of a longer chain.
    fn tenths(self) -> usize {
        match self {
            Self::ParallelLines => 0,
            Self::CrossingLines => 1,
            Self::WithBox => 2,
            Self::Grouped => 3,
        }
    }
}

fn deduction(board: &Board, digit: Digit, chain: &[Strong], lost: CellSet) -> Deduction {
    let units: Vec<Unit> = chain.iter().map(|link| link.unit).collect();
    let ends = chain[0].from.cells | chain[chain.len() - 1].to.cells;
    let reason = Reason::StrongLinks { digit, units: units.clone(), ends };
    let shape = Shape::of(chain);
    let rated = match chain.len() {
        2 => Deduction::new(shape.of_two_links(), reason),
        3 => Deduction::new(Technique::ThreeStrongLinks, reason).harder_by(shape.tenths()),
        _ => Deduction::new(Technique::FourStrongLinks, reason).harder_by(shape.tenths()),
    };
    Deduction {
        units,
        pattern: board.candidates_for(digit, cells_of(chain)),
        links: drawn_links(digit, chain),
        eliminations: board.candidates_for(digit, lost),
        ..rated
    }
}

/// Strong and weak links in turn, through the first cell of each group.
fn drawn_links(digit: Digit, chain: &[Strong]) -> Vec<Link> {
    let groups = chain.iter().flat_map(|link| [link.from, link.to]);
    let cells = groups.filter_map(|group| group.cells.first());
    let nodes: Vec<_> = cells.map(|cell| Candidate { cell, digit }).collect();
    let pairs = nodes.windows(2).enumerate();
    pairs.map(|(at, pair)| Link { ends: [pair[0], pair[1]], strong: at % 2 == 0 }).collect()
}
