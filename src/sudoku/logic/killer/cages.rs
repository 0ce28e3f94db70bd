//! What a cage's combinations say: the digits that its cells can take, and those it must hold.

use super::fit::{few_combinations, fitting, outside};
use super::{Cage, Known, Rest};
use crate::sudoku::DigitSet;
use crate::sudoku::logic::cells::Cells;
use crate::sudoku::logic::deduction::{Flow, GO_ON, Sink};
use crate::sudoku::logic::slate::Slate;
use crate::sudoku::logic::{Deduction, Source, Technique, Upshot};

/// The ways round that this many open cells can take their digits are few enough to see at once.
const SMALL: usize = 3;
/// The tenths that more cells add.
const FOR_LARGE: usize = 9;

/// Each cage that still has open cells, with the digits that its others hold.
fn open_cages<const W: usize>(slate: &Slate<W>) -> impl Iterator<Item = (Known<W>, DigitSet)> {
    let cages = slate.plan().sums.cages.iter().filter(|cage| cage.cells.meets(slate.open()));
    cages.map(|&Cage { name, cells }| {
        let Rest { open, sum, placed } = Rest::of(slate, cells, name.sum);
        (Known { open, sum, source: Source::Cage(name), area: cells }, placed)
    })
}

/// A cage's open cells, and the combinations that their candidates can make.
struct Fitted<const W: usize> {
    cage: Known<W>,
    combinations: Vec<DigitSet>,
}

impl<const W: usize> Fitted<W> {
    fn of(slate: &Slate<W>, cage: Known<W>) -> Option<Self> {
        Some(Self { combinations: fitting(slate, cage.open, cage.sum)?, cage })
    }

    fn all(slate: &Slate<W>) -> impl Iterator<Item = Self> {
        open_cages(slate).filter_map(|(cage, _)| Self::of(slate, cage))
    }

    /// The digits that are in every combination.
    fn certain(&self) -> DigitSet {
        self.combinations.iter().copied().reduce(|all, digits| all & digits).unwrap_or_default()
    }
}

pub fn last_in_cage<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    open_cages(slate)
        .filter_map(|(cage, _)| cage.placing(slate, Technique::LastInCage))
        .try_for_each(sink)
}

pub fn only_combination<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    by_combinations(slate, Technique::OnlyCombination, sink)
}

pub fn several_combinations<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    by_combinations(slate, Technique::CageCombinations, sink)
}

/// The forms that need no notes: a digit that is in none of a cage's combinations leaves it.
fn by_combinations<const W: usize>(slate: &Slate<W>, technique: Technique, sink: Sink) -> Flow {
    for (cage, placed) in open_cages(slate) {
        let among = slate.digits() - placed;
        let Some(combinations) = few_combinations(cage.open.len(), cage.sum, among) else {
            continue;
        };
        if (combinations.len() == 1) != (technique == Technique::OnlyCombination) {
            continue;
        }
        let unused = combinations.iter().fold(slate.digits(), |left, &digits| left - digits);
        let lost = slate.candidates(cage.open, unused);
        if !lost.is_empty() {
            sink(cage.removing(slate, lost, technique, Upshot::Combinations(combinations)))?;
        }
    }
    GO_ON
}

pub fn small_fit<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let small = open_cages(slate).filter(|(cage, _)| cage.open.len() <= SMALL);
    small.filter_map(|(cage, _)| fit(slate, &cage, Technique::CageCandidates)).try_for_each(sink)
}

pub fn large_fit<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let large = open_cages(slate).filter(|(cage, _)| cage.open.len() > SMALL);
    let mut steps = large.filter_map(|(cage, _)| fit(slate, &cage, Technique::CageCandidates));
    steps.try_for_each(|step| sink(step.harder_by(FOR_LARGE)))
}

/// A candidate goes if the other cells, which must all differ, cannot make up the total with it.
pub(super) fn fit<const W: usize>(
    slate: &Slate<W>,
    known: &Known<W>,
    technique: Technique,
) -> Option<Deduction> {
    let combinations = fitting(slate, known.open, known.sum)?;
    let lost = outside(slate, known.open, &combinations);
    if lost.is_empty() {
        return None;
    }
    let is_used = |digit| combinations.iter().any(|digits| digits.contains(digit));
    let by_order = lost.iter().any(|candidate| is_used(candidate.digit));
    let upshot = if by_order { Upshot::Shortfall } else { Upshot::Fits(combinations) };
    Some(known.removing(slate, lost, technique, upshot))
}

/// A digit that a cage must hold leaves the cells that see all of its places there.
pub fn pointing<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for fitted in Fitted::all(slate) {
        for digit in fitted.certain().iter() {
            let places = slate.places(digit) & fitted.cage.open;
            let eliminations = slate.candidates_for(digit, slate.seeing_all(places));
            if eliminations.is_empty() {
                continue;
            }
            let combinations = fitted.combinations.clone();
            let upshot = Upshot::Holds { digit, combinations, places: places.into() };
            sink(Deduction {
                pattern: slate.candidates_for(digit, places),
                eliminations,
                ..fitted.cage.step(Technique::CagePointing, upshot)
            })?;
        }
    }
    GO_ON
}

/// A cage that has all of a digit's places in some house takes a combination with that digit.
pub fn claiming<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for fitted in Fitted::all(slate) {
        let cage = &fitted.cage;
        for house in slate.houses().filter(|house| house.cells.meets(cage.open)) {
            let elsewhere = slate.options_in(house.cells - cage.open);
            let confined = slate.options_in(house.cells & cage.open) - elsewhere;
            for digit in (confined - fitted.certain()).iter() {
                let mut combinations = fitted.combinations.clone();
                combinations.retain(|digits| digits.contains(digit));
                let lost = outside(slate, cage.open, &combinations);
                if !lost.is_empty() {
                    let upshot = Upshot::Claimed { digit, unit: house.unit, combinations };
                    sink(
                        cage.removing(slate, lost, Technique::CageClaiming, upshot).about([house]),
                    )?;
                }
            }
        }
    }
    GO_ON
}

/// A cage cannot take a combination that leaves nothing for a cell or cage that sees all of it.
pub fn clash<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let all: Vec<_> = Fitted::all(slate).collect();
    for fitted in all.iter().filter(|fitted| fitted.combinations.len() > 1) {
        let seeing = slate.seeing_all(fitted.cage.open) & slate.open();
        for cell in seeing.iter() {
            let starves = |digits| slate.options(cell).is_subset(digits);
            without(slate, fitted, Cells::only(cell), starves, sink)?;
        }
        for rival in all.iter().filter(|rival| rival.cage.open.is_subset(seeing)) {
            let starves = |digits| rival.combinations.iter().all(|&own| own - digits != own);
            without(slate, fitted, rival.cage.open, starves, sink)?;
        }
    }
    GO_ON
}

/// Offers what follows when a cage gives up the combinations that would starve `rival`.
fn without<const W: usize>(
    slate: &Slate<W>,
    Fitted { cage, combinations }: &Fitted<W>,
    rival: Cells<W>,
    starves: impl Fn(DigitSet) -> bool,
    sink: Sink,
) -> Flow {
    if !combinations.iter().any(|&digits| starves(digits)) {
        return GO_ON;
    }
    let (barred, kept): (Vec<_>, Vec<_>) =
        combinations.iter().partition(|&&digits| starves(digits));
    let lost = outside(slate, cage.open, &kept);
    if lost.is_empty() {
        return GO_ON;
    }
    let upshot = Upshot::Starves { barred, rival: rival.into() };
    let mut step = cage.removing(slate, lost, Technique::CageClash, upshot);
    step.pattern.extend(slate.candidates(rival, slate.digits()));
    step.area |= rival.into();
    sink(step)
}
