//! The techniques in order, and the easiest step on a board.

use super::deduction::{Flow, GO_ON, STOP, Sink};
use super::{Board, Deduction, Rating};
use super::{bug, chains, fish, forcing, locked, loops, singles, strong_links, subsets, wings};

type Finder = fn(&Board, Sink) -> Flow;

/// One search for patterns.
pub struct Rung {
    pub find: Finder,
    /// Its finds differ in rating and come in no order, so the first may not be the easiest.
    mixed: bool,
}

const fn easiest_first(find: Finder) -> Rung {
    Rung { find, mixed: false }
}

const fn mixed(find: Finder) -> Rung {
    Rung { find, mixed: true }
}

pub const PATTERNS: &[Rung] = &[
    easiest_first(singles::last_cell),
    easiest_first(singles::hidden_single),
    easiest_first(locked::direct),
    easiest_first(subsets::direct_hidden::<2>),
    easiest_first(singles::naked_single),
    easiest_first(subsets::direct_hidden::<3>),
    easiest_first(locked::locked),
    easiest_first(subsets::naked::<2>),
    easiest_first(fish::fish::<2>),
    easiest_first(subsets::hidden::<2>),
    easiest_first(subsets::naked::<3>),
    easiest_first(fish::fish::<3>),
    easiest_first(subsets::hidden::<3>),
    mixed(strong_links::chains::<2>),
    easiest_first(wings::small::<2>),
    easiest_first(wings::small::<3>),
    mixed(loops::unique_loops),
    // The rest are all Expert.
    easiest_first(subsets::naked::<4>),
    easiest_first(fish::fish::<4>),
    easiest_first(subsets::hidden::<4>),
    mixed(strong_links::chains::<3>),
    mixed(wings::large::<3>),
    mixed(bug::grave),
    mixed(strong_links::chains::<4>),
    mixed(wings::large::<4>),
    easiest_first(wings::aligned_pair),
];

/// The patterns as far as unique loops, the last that can rate below Expert.
pub const UP_TO_HARD: &[Rung] = PATTERNS.split_at(17).0;

pub const CHAINS: [fn(&Board, Rating) -> Option<Deduction>; 4] =
    [chains::easiest, forcing::nishio, forcing::multiple, forcing::dynamic];

impl Rung {
    fn easiest(&self, board: &Board) -> Option<Deduction> {
        let mut best: Option<Deduction> = None;
        let _ = (self.find)(board, &mut |found| {
            if best.as_ref().is_none_or(|best| found.rating < best.rating) {
                best = Some(found);
            }
            if self.mixed { GO_ON } else { STOP }
        });
        best
    }
}

impl Board {
    /// The easiest step from here.
    pub fn next_step(&self) -> Option<Deduction> {
        self.step_within(Rating(0))
    }

    /// Among chains, any that rates no more than `enough` will do, which saves most of the search.
    pub(super) fn step_within(&self, enough: Rating) -> Option<Deduction> {
        if self.open().is_empty() {
            return None;
        }
        self.easiest_pattern(PATTERNS).or_else(|| CHAINS.iter().find_map(|find| find(self, enough)))
    }

    /// The easiest find of the first of these rungs that has any.
    pub(super) fn easiest_pattern(&self, rungs: &[Rung]) -> Option<Deduction> {
        rungs.iter().find_map(|rung| rung.easiest(self))
    }

    /// The first pattern, going up the ladder, that is `wanted`.
    pub(super) fn find_pattern(&self, wanted: impl Fn(&Deduction) -> bool) -> Option<Deduction> {
        let mut first = None;
        let mut take = |found| {
            if !wanted(&found) {
                return GO_ON;
            }
            first = Some(found);
            STOP
        };
        let _ = PATTERNS.iter().try_for_each(|rung| (rung.find)(self, &mut take));
        first
    }
}

/// The easiest steps one after another, until the board is full or the ladder runs out.
pub struct Steps(pub Board);

impl Iterator for Steps {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        let step = self.0.next_step()?;
        self.0.apply(&step);
        Some(step)
    }
}
