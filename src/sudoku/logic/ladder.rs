//! The techniques in order, and the easiest step on a board.

use std::ops::Range;

use super::cells::NARROW;
use super::climb::{Changes, Unsearched};
use super::deduction::{Flow, GO_ON, STOP, Sink};
use super::killer::{cages, rule_of_45};
use super::plan::House;
use super::slate::Slate;
use super::web::Web;
use super::{Deduction, Level, Rating, Technique};
use super::{almost_locked, bug, chains, colouring, fish, forcing, locked, loops, other_rules};
use super::{singles, strong_links, subsets, trial, w_wing, wings};
use crate::sudoku::Digit;

/// Chains take time and memory by the square of the candidates. A board with more than this is a
/// large one that is mostly open, where they are of little use.
const MOST_CANDIDATES: usize = 3000;

/// A search for patterns. One by digit or by house may look at no other digit or house.
enum Finder<const W: usize> {
    Whole(fn(&Slate<W>, Sink) -> Flow),
    ByDigit(fn(&Slate<W>, Digit, Sink) -> Flow),
    ByHouse(fn(&Slate<W>, &House<W>, Sink) -> Flow),
}

impl<const W: usize> Finder<W> {
    fn search(&self, slate: &Slate<W>, among: Changes, sink: Sink) -> Flow {
        match self {
            Self::Whole(find) => find(slate, sink),
            Self::ByDigit(find) => (slate.digits() & among.digits)
                .iter()
                .try_for_each(|digit| find(slate, digit, sink)),
            Self::ByHouse(find) => {
                let mut houses =
                    slate.houses().enumerate().filter(|&(place, _)| among.has_house(place));
                houses.try_for_each(|(_, house)| find(slate, house, sink))
            }
        }
    }
}

/// One search for patterns.
struct Rung<const W: usize> {
    /// The level of its easiest find.
    level: Level,
    find: Finder<W>,
    /// Its finds differ in rating and come in no order, so the first may not be the easiest.
    mixed: bool,
}

const fn easiest_first<const W: usize>(level: Level, find: Finder<W>) -> Rung<W> {
    Rung { level, find, mixed: false }
}

const fn mixed<const W: usize>(level: Level, find: Finder<W>) -> Rung<W> {
    Rung { level, find, mixed: true }
}

/// The numbers of the rungs, from the bottom.
pub const EVERY_RUNG: Range<usize> = 0..Rung::<NARROW>::ALL.len();

/// The rungs of the last cell, the last in a cage, and hidden and naked singles.
pub const SINGLES: [usize; 5] = [0, 1, 2, 5, 8];
/// The top rungs are shortcuts, and no part of the scale. The last of them is ALS-XZ.
pub const SHORTCUTS: Range<usize> = EVERY_RUNG.end - 6..EVERY_RUNG.end;

/// Each with the easiest technique that it finds.
const CHAINS: [(Technique, fn(&Web, Rating) -> Option<Deduction>); 4] = [
    (Technique::XCycle, chains::easiest),
    (Technique::Nishio, forcing::nishio),
    (Technique::MultipleForcingChains, forcing::multiple),
    (Technique::DynamicForcingChain, forcing::dynamic),
];

impl<const W: usize> Rung<W> {
    const ALL: &[Self] = {
        use Finder::{ByDigit, ByHouse, Whole};
        use Level::{Easy, Expert, Hard, Medium};
        &[
            easiest_first(Easy, Whole(singles::last_cell)),
            easiest_first(Easy, Whole(cages::last_in_cage)),
            easiest_first(Easy, Whole(singles::hidden_in_box)),
            easiest_first(Easy, Whole(cages::only_combination)),
            easiest_first(Easy, Whole(rule_of_45::in_one_house)),
            easiest_first(Medium, Whole(singles::hidden_in_line)),
            easiest_first(Medium, Whole(locked::direct)),
            easiest_first(Medium, ByHouse(subsets::direct_hidden::<W, 2>)),
            easiest_first(Medium, Whole(singles::naked_single)),
            easiest_first(Medium, Whole(cages::several_combinations)),
            easiest_first(Medium, Whole(cages::small_fit)),
            easiest_first(Medium, Whole(rule_of_45::in_several_houses)),
            easiest_first(Medium, Whole(other_rules::forbidden)),
            easiest_first(Hard, ByHouse(subsets::direct_hidden::<W, 3>)),
            easiest_first(Hard, Whole(locked::locked)),
            easiest_first(Hard, Whole(cages::pointing)),
            easiest_first(Hard, Whole(locked::common_peers)),
            easiest_first(Hard, ByHouse(subsets::naked::<W, 2>)),
            easiest_first(Hard, Whole(rule_of_45::two)),
            easiest_first(Hard, ByDigit(fish::fish::<W, 2>)),
            easiest_first(Hard, Whole(cages::large_fit)),
            easiest_first(Hard, ByHouse(subsets::hidden::<W, 2>)),
            easiest_first(Hard, Whole(cages::claiming)),
            easiest_first(Hard, ByHouse(subsets::naked::<W, 3>)),
            easiest_first(Hard, Whole(cages::clash)),
            easiest_first(Hard, ByDigit(fish::fish::<W, 3>)),
            easiest_first(Hard, Whole(rule_of_45::three_of_one_house)),
            easiest_first(Hard, ByHouse(subsets::hidden::<W, 3>)),
            mixed(Hard, ByDigit(strong_links::chains::<W, 2>)),
            easiest_first(Hard, Whole(wings::small::<W, 2>)),
            easiest_first(Hard, Whole(wings::small::<W, 3>)),
            mixed(Hard, Whole(loops::unique_loops)),
            easiest_first(Expert, ByHouse(subsets::naked::<W, 4>)),
            easiest_first(Expert, Whole(rule_of_45::three_of_several_houses)),
            easiest_first(Expert, ByDigit(fish::fish::<W, 4>)),
            easiest_first(Expert, Whole(rule_of_45::four)),
            easiest_first(Expert, ByHouse(subsets::hidden::<W, 4>)),
            mixed(Expert, ByDigit(strong_links::chains::<W, 3>)),
            mixed(Expert, Whole(wings::large::<W, 3>)),
            mixed(Expert, Whole(bug::grave)),
            mixed(Expert, ByDigit(strong_links::chains::<W, 4>)),
            mixed(Expert, Whole(wings::large::<W, 4>)),
            easiest_first(Expert, Whole(wings::aligned_pair)),
            easiest_first(Expert, Whole(w_wing::find)),
            easiest_first(Expert, Whole(colouring::find)),
            easiest_first(Expert, ByDigit(fish::finned::<W, 2>)),
            easiest_first(Expert, ByDigit(fish::finned::<W, 3>)),
            easiest_first(Expert, ByDigit(fish::finned::<W, 4>)),
            easiest_first(Expert, Whole(almost_locked::find)),
        ]
    };

    fn up_to(level: Level) -> impl Iterator<Item = &'static Self> {
        Self::ALL[..SHORTCUTS.start].iter().take_while(move |rung| rung.level <= level)
    }

    fn easiest(&self, slate: &Slate<W>, among: Changes) -> Option<Deduction> {
        let mut best: Option<Deduction> = None;
        let _ = self.find.search(slate, among, &mut |found| {
            if best.as_ref().is_none_or(|best| found.rating < best.rating) {
                best = Some(found);
            }
            if self.mixed { GO_ON } else { STOP }
        });
        best
    }

    fn everything(&self, slate: &Slate<W>) -> Vec<Deduction> {
        let mut all = Vec::new();
        let _ = self.find.search(slate, Changes::ALL, &mut |found| {
            all.push(found);
            GO_ON
        });
        all
    }
}

/// A pattern, and the number of the rung that found it.
pub struct Found {
    pub step: Deduction,
    pub rung: usize,
}

impl<const W: usize> Slate<W> {
    pub fn easiest_pattern(&self, level: Level, unsearched: &mut Unsearched) -> Option<Found> {
        for (number, rung) in Rung::up_to(level).enumerate() {
            if let Some(step) = rung.easiest(self, unsearched[number]) {
                return Some(Found { step, rung: number });
            }
            unsearched[number] = Changes::NONE;
        }
        None
    }

    pub fn find_on(
        &self,
        rung: usize,
        wanted: &mut dyn FnMut(&Deduction) -> bool,
    ) -> Option<Deduction> {
        let mut first = None;
        let _ = Rung::ALL[rung].find.search(self, Changes::ALL, &mut |found| {
            if !wanted(&found) {
                return GO_ON;
            }
            first = Some(found);
            STOP
        });
        first
    }

    /// A step by each kind of chain or trial that can rate as low as `most`, the easiest kind first.
    pub fn suppositions(&self, enough: Rating, most: Rating) -> impl Iterator<Item = Deduction> {
        let web = self.web();
        let kinds = CHAINS.iter().take_while(move |(easiest, _)| easiest.rating() <= most);
        let chains = kinds.filter_map(move |(_, find)| find(web.as_ref()?, enough));
        let trial =
            move || if Technique::Trial.rating() <= most { trial::straight(self) } else { None };
        chains.chain(std::iter::once_with(trial).flatten())
    }

    pub fn web(&self) -> Option<Web> {
        if self.candidate_count() > MOST_CANDIDATES { None } else { Some(Web::of(self)) }
    }

    pub fn sweep(&mut self, level: Level) -> bool {
        if self.open().is_empty() {
            return false;
        }
        let mut finds = Rung::up_to(level).map(|rung| rung.everything(self));
        let mut steps = finds.find(|steps| !steps.is_empty()).unwrap_or_default();
        if steps.is_empty() && level == Level::Expert {
            steps.extend(self.web().and_then(|web| chains::easiest(&web, Rating::ANY)));
        }
        for step in &steps {
            self.apply(step);
        }
        !steps.is_empty()
    }
}
