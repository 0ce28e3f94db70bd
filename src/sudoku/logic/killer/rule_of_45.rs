//! Innies and outies. A house's digits add up to 45, or to its own total at other sizes. Taking
//! away the cages and digits inside some houses leaves the total of their other cells, the innies.
//! Cages that cover the houses exceed that by the total of the cells that stick out, the outies.

use std::ops::RangeInclusive;

use super::areas::Area;
use super::cages::fit;
use super::fit::unfillable;
use super::{Known, Rest};
use crate::sudoku::Unit;
use crate::sudoku::logic::cells::Cells;
use crate::sudoku::logic::deduction::{Flow, GO_ON, Sink};
use crate::sudoku::logic::slate::Slate;
use crate::sudoku::logic::{Deduction, Source, Technique, Upshot};

const ONE_HOUSE: RangeInclusive<usize> = 1..=1;
const SEVERAL_HOUSES: RangeInclusive<usize> = 2..=usize::MAX;
const ANY_HOUSES: RangeInclusive<usize> = 1..=usize::MAX;

/// How many houses are added up, how many cells are left over, and the tenths that those add.
struct Form {
    houses: RangeInclusive<usize>,
    cells: usize,
    extra: usize,
}

pub fn in_one_house<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    single(slate, Form { houses: ONE_HOUSE, cells: 1, extra: 0 }, sink)
}

pub fn in_several_houses<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    single(slate, Form { houses: SEVERAL_HOUSES, cells: 1, extra: 10 }, sink)
}

pub fn two<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    group(slate, Form { houses: ANY_HOUSES, cells: 2, extra: 0 }, sink)
}

pub fn three_of_one_house<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    group(slate, Form { houses: ONE_HOUSE, cells: 3, extra: 8 }, sink)
}

pub fn three_of_several_houses<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    group(slate, Form { houses: SEVERAL_HOUSES, cells: 3, extra: 19 }, sink)
}

pub fn four<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    group(slate, Form { houses: ANY_HOUSES, cells: 4, extra: 22 }, sink)
}

fn single<const W: usize>(slate: &Slate<W>, form: Form, sink: Sink) -> Flow {
    offer(slate, form, sink, |known| known.placing(slate, Technique::RuleOf45))
}

/// Several innies or outies are used as a cage is, though a digit may repeat among them.
fn group<const W: usize>(slate: &Slate<W>, form: Form, sink: Sink) -> Flow {
    let technique = Technique::InniesAndOuties;
    offer(slate, form, sink, |known| {
        let sees_rest = |cell| (known.open - slate.peers(cell)).single() == Some(cell);
        if known.open.iter().all(sees_rest) {
            return fit(slate, known, technique);
        }
        let lost = unfillable(slate, known.open, known.sum);
        if lost.is_empty() {
            return None;
        }
        Some(known.removing(slate, lost, technique, Upshot::Shortfall))
    })
}

/// Offers the step for each set of innies or outies that has this form.
fn offer<const W: usize>(
    slate: &Slate<W>,
    Form { houses, cells, extra }: Form,
    sink: Sink,
    step: impl Fn(&Known<W>) -> Option<Deduction>,
) -> Flow {
    let plan = slate.plan();
    if plan.sums.cages.is_empty() {
        return GO_ON;
    }
    let rests: Vec<_> =
        plan.sums.cages.iter().map(|cage| Rest::of(slate, cage.cells, cage.name.sum)).collect();
    for area in plan.sums.areas.iter().filter(|area| houses.contains(&area.houses.len())) {
        let cover = Cover::of(slate, area, &rests);
        for known in [cover.innies(slate, cells), cover.outies(slate, cells)].iter().flatten() {
            if let Some(found) = step(known) {
                sink(
                    found
                        .harder_by(extra)
                        .about(area.houses.iter().map(|&place| &plan.houses[place])),
                )?;
            }
        }
    }
    GO_ON
}

/// The open cells of some cages, and what they add up to.
#[derive(Clone, Copy)]
struct Heap<const W: usize> {
    open: Cells<W>,
    sum: u16,
}

/// How the open cells of the cages lie over an area.
struct Cover<'a, const W: usize> {
    area: &'a Area<W>,
    /// The cages that have all their open cells in the area, and those that have any.
    inside: Heap<W>,
    reaching: Heap<W>,
}

impl<'a, const W: usize> Cover<'a, W> {
    fn of(slate: &Slate<W>, area: &'a Area<W>, rests: &[Rest<W>]) -> Self {
        let nothing = Heap { open: Cells::EMPTY, sum: 0 };
        let mut cover = Self { area, inside: nothing, reaching: nothing };
        if !area.cells.meets(slate.open()) {
            return cover;
        }
        for rest in area.cages.iter().map(|&place| &rests[place]) {
            if rest.open.meets(area.cells) {
                cover.reaching.add(rest);
                if rest.open.is_subset(area.cells) {
                    cover.inside.add(rest);
                }
            }
        }
        cover
    }

    fn units(&self, slate: &Slate<W>) -> Vec<Unit> {
        self.area.houses.iter().map(|&place| slate.plan().houses[place].unit).collect()
    }

    /// What the area's digits add up to.
    fn whole(&self, slate: &Slate<W>) -> u16 {
        (self.area.houses.len() * slate.size() * (slate.size() + 1) / 2) as u16
    }

    /// What is left of that for its open cells.
    fn missing(&self, slate: &Slate<W>) -> u16 {
        Rest::of(slate, self.area.cells, self.whole(slate)).sum
    }

    fn innies(&self, slate: &Slate<W>, count: usize) -> Option<Known<W>> {
        let open = (self.area.cells & slate.open()) - self.inside.open;
        if open.len() != count {
            return None;
        }
        let sum = self.missing(slate).checked_sub(self.inside.sum)?;
        let source = Source::Innies { units: self.units(slate), whole: self.whole(slate) };
        Some(Known { open, sum, source, area: open })
    }

    fn outies(&self, slate: &Slate<W>, count: usize) -> Option<Known<W>> {
        let open = self.reaching.open - self.area.cells;
        if open.len() != count || !(self.area.cells & slate.open()).is_subset(self.reaching.open) {
            return None;
        }
        let sum = self.reaching.sum.checked_sub(self.missing(slate))?;
        let source = Source::Outies { units: self.units(slate), whole: self.whole(slate) };
        Some(Known { open, sum, source, area: open })
    }
}

impl<const W: usize> Heap<W> {
    fn add(&mut self, rest: &Rest<W>) {
        self.open |= rest.open;
        self.sum = self.sum.saturating_add(rest.sum);
    }
}
