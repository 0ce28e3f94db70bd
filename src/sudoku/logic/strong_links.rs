//! Short chains on one digit: Skyscraper, 2-String Kite, Turbot Fish, and three or four links.
//!
//! A strong link is a unit where the digit has two places, or two groups of places: if the first is
//! not the digit, the second is. That rules out the start of any link that it sees, and so on down
//! the chain. So either the chain's first group or its last holds the digit, which leaves every
//! cell that sees both.

use std::hint::select_unpredictable;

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

    fn leads_to(&self, next: &Self) -> bool {
        next.from.cells.is_subset(self.to.seen_by - self.from.cells)
    }

    /// What the links that it leads to could rule out, given that for each of `links`.
    fn prospect(&self, links: &[Self], theirs: &[Cells<W>]) -> Cells<W> {
        let mut all = Cells::EMPTY;
        for (next, &cells) in links.iter().zip(theirs) {
            all |= select_unpredictable(self.leads_to(next), cells, Cells::EMPTY);
        }
        all - self.cells()
    }
}

/// Adds the ways to part a digit's places in a house into two groups, each given by one of the two.
fn add_partings<const W: usize>(house: &House<W>, inside: Cells<W>, found: &mut Vec<Cells<W>>) {
    let Some(first) = inside.first() else { return };
    let others = inside - Cells::only(first);
    if others.is_empty() {
        return;
    }
    // Two places make a link even when they lie in the same crossing.
    if others.single().is_some() {
        return found.push(Cells::only(first));
    }
    let crossings_at = |cell| house.crossings.iter().filter(move |part| part.contains(cell));
    let fits = |cells: Cells<W>| house.crossings.iter().any(|&part| cells.is_subset(part));
    // Most places are too scattered for two crossings to hold, and one look shows it.
    if !crossings_at(first).any(|&part| fits(inside - part)) {
        return;
    }
    for &part in inside.iter().flat_map(crossings_at) {
        let some = inside & part;
        let rest = inside - some;
        if !rest.is_empty() && fits(rest) && !found.contains(&some) && !found.contains(&rest) {
            found.push(some);
        }
    }
}

/// Every strong link among a digit's places, once in each direction.
fn strong_links<const W: usize>(slate: &Slate<W>, digit: Digit) -> Vec<Strong<'_, W>> {
    let group = |cells| Group { cells, seen_by: slate.seeing_all(cells) };
    let mut links = Vec::with_capacity(slate.plan().houses.len());
    let mut partings = Vec::new();
    for house in slate.houses() {
        let inside = slate.places(digit) & house.cells;
        add_partings(house, inside, &mut partings);
        for some in partings.drain(..) {
            let from = group(some);
            let to = group(inside - some);
            links.extend([Strong { house, from, to }, Strong { house, from: to, to: from }]);
        }
    }
    links
}

pub fn chains<const W: usize, const LINKS: usize>(
    slate: &Slate<W>,
    digit: Digit,
    sink: Sink,
) -> Flow {
    let links = strong_links(slate, digit);
    let prospects = prospects::<W, LINKS>(&links, slate.places(digit));
    let mut search = Search { slate, digit, links: &links, chain: Vec::new(), sink };
    for (number, first) in links.iter().enumerate() {
        search.add(number, first.from.seen_by, &prospects)?;
    }
    GO_ON
}

/// For each place in a chain, and each link that might stand there, the `places` that some way on
/// could rule out. These ways may cross themselves, so they are quick to find, and most are none.
fn prospects<const W: usize, const LINKS: usize>(
    links: &[Strong<W>],
    places: Cells<W>,
) -> [Vec<Cells<W>>; LINKS] {
    let mut all = [const { Vec::new() }; LINKS];
    all[LINKS - 1] = links.iter().map(|link| (places & link.to.seen_by) - link.cells()).collect();
    for place in (0..LINKS - 1).rev() {
        all[place] = links.iter().map(|link| link.prospect(links, &all[place + 1])).collect();
    }
    all
}

struct Search<'a, const W: usize> {
    slate: &'a Slate<W>,
    digit: Digit,
    links: &'a [Strong<'a, W>],
    chain: Vec<Strong<'a, W>>,
    sink: Sink<'a>,
}

impl<const W: usize> Search<'_, W> {
    /// Goes on with the link of this number. `targets` are the cells that the chain might yet rule
    /// out, and `prospects` those of its places that are still to fill.
    fn add(&mut self, number: usize, targets: Cells<W>, prospects: &[Vec<Cells<W>>]) -> Flow {
        let link = self.links[number];
        let targets = targets & prospects[0][number];
        if targets.is_empty() || link.cells().meets(cells_of(&self.chain)) {
            return GO_ON;
        }
        self.chain.push(link);
        if prospects.len() == 1 {
            (self.sink)(deduction(self.slate, self.digit, &self.chain, targets))?;
        } else {
            for (number, next) in self.links.iter().enumerate() {
                if link.leads_to(next) {
                    self.add(number, targets, &prospects[1..])?;
                }
            }
        }
        self.chain.pop();
        GO_ON
    }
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
