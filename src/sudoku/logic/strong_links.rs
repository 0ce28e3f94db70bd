//! Short chains on one digit: Skyscraper, 2-String Kite, Turbot Fish, and three or four links.
//!
//! A strong link is a unit where the digit has two places, or two groups of places: if the first is
//! not the digit, the second is. That rules out the start of any link that it sees, and so on down
//! the chain. So either the chain's first group or its last holds the digit, which leaves every
//! cell that sees both.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::Slate;
use super::{Candidate, Deduction, Link, Reason, Technique};
use crate::sudoku::{Digit, Unit, UnitKind};

/// One end of a strong link: one cell, or cells in the crossing of two houses.
#[derive(Clone, Copy)]
struct Group<const W: usize> {
    cells: Cells<W>,
    /// The cells that see all of them.
    seen_by: Cells<W>,
}

/// A house whose places for a digit fall into two groups, one of which must hold it.
#[derive(Clone, Copy)]
struct Strong<'a, const W: usize> {
    house: &'a House<W>,
    from: Group<W>,
    to: Group<W>,
}

impl<const W: usize> Strong<'_, W> {
    fn cells(&self) -> Cells<W> {
        self.from.cells | self.to.cells
    }
}

/// The ways to part a digit's places in a house into two groups, each given by one of the two.
fn partings<const W: usize>(house: &House<W>, inside: Cells<W>) -> Vec<Cells<W>> {
    let mut found = Vec::new();
    match inside.len() {
        ..2 => {}
        // Two places make a link even when they lie in the same crossing.
        2 => found.push(inside.iter().take(1).collect()),
        _ => {
            let is_group = |cells: Cells<W>| {
                !cells.is_empty() && house.crossings.iter().any(|&part| cells.is_subset(part))
            };
            for cell in inside.iter() {
                for &part in house.crossings.iter().filter(|part| part.contains(cell)) {
                    let some = inside & part;
                    let rest = inside - some;
                    if !found.contains(&some) && !found.contains(&rest) && is_group(rest) {
                        found.push(some);
                    }
                }
            }
        }
    }
    found
}

/// Every strong link among a digit's places, once in each direction.
fn strong_links<const W: usize>(slate: &Slate<W>, digit: Digit) -> Vec<Strong<'_, W>> {
    let group = |cells| Group { cells, seen_by: slate.seeing_all(cells) };
    let mut links = Vec::new();
    for house in slate.houses() {
        let inside = slate.places(digit) & house.cells;
        for some in partings(house, inside) {
            let from = group(some);
            let to = group(inside - some);
            links.extend([Strong { house, from, to }, Strong { house, from: to, to: from }]);
        }
    }
    links
}

pub fn chains<const W: usize, const LINKS: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for digit in slate.digits().iter() {
        let links = strong_links(slate, digit);
        for &first in &links {
            extend::<W, LINKS>(slate, digit, &links, &mut vec![first], sink)?;
        }
    }
    GO_ON
}

fn extend<'a, const W: usize, const LINKS: usize>(
    slate: &Slate<W>,
    digit: Digit,
    links: &[Strong<'a, W>],
    chain: &mut Vec<Strong<'a, W>>,
    sink: Sink,
) -> Flow {
    let used = cells_of(chain);
    let targets = (slate.places(digit) & chain[0].from.seen_by) - used;
    if targets.is_empty() {
        return GO_ON;
    }
    let end = chain[chain.len() - 1].to;
    if chain.len() == LINKS {
        let lost = targets & end.seen_by;
        return if lost.is_empty() { GO_ON } else { sink(deduction(slate, digit, chain, lost)) };
    }
    for &next in links {
        if next.from.cells.is_subset(end.seen_by) && (next.cells() & used).is_empty() {
            chain.push(next);
            extend::<W, LINKS>(slate, digit, links, chain, sink)?;
            chain.pop();
        }
    }
    GO_ON
}

fn cells_of<const W: usize>(chain: &[Strong<W>]) -> Cells<W> {
    chain.iter().fold(Cells::EMPTY, |all, link| all | link.cells())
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
    fn of<const W: usize>(chain: &[Strong<W>]) -> Self {
        let has = |kind| chain.iter().any(|link| link.house.unit.kind() == kind);
        if cells_of(chain).len() > chain.len() * 2 {
            Self::Grouped
        } else if !chain.iter().all(|link| link.house.is_line()) {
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

fn deduction<const W: usize>(
    slate: &Slate<W>,
    digit: Digit,
    chain: &[Strong<W>],
    lost: Cells<W>,
) -> Deduction {
    let units: Vec<Unit> = chain.iter().map(|link| link.house.unit).collect();
    let ends = chain[0].from.cells | chain[chain.len() - 1].to.cells;
    let reason = Reason::StrongLinks { digit, units, ends: ends.into() };
    let shape = Shape::of(chain);
    let rated = match chain.len() {
        2 => Deduction::new(shape.of_two_links(), reason),
        3 => Deduction::new(Technique::ThreeStrongLinks, reason).harder_by(shape.tenths()),
        _ => Deduction::new(Technique::FourStrongLinks, reason).harder_by(shape.tenths()),
    };
    Deduction {
        pattern: slate.candidates_for(digit, cells_of(chain)),
        links: drawn_links(digit, chain),
        eliminations: slate.candidates_for(digit, lost),
        ..rated.about(chain.iter().map(|link| link.house))
    }
}

/// Strong and weak links in turn, through the first cell of each group.
fn drawn_links<const W: usize>(digit: Digit, chain: &[Strong<W>]) -> Vec<Link> {
    let groups = chain.iter().flat_map(|link| [link.from, link.to]);
    let cells = groups.filter_map(|group| group.cells.first());
    let nodes: Vec<_> = cells.map(|cell| Candidate { cell, digit }).collect();
    let pairs = nodes.windows(2).enumerate();
    pairs.map(|(at, pair)| Link { ends: [pair[0], pair[1]], strong: at % 2 == 0 }).collect()
}
