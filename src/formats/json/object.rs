//! What the members of one JSON object are to each other.
//!
//! Several members may look like grids: the puzzle, its solution, a game in progress, a map of
//! regions, or more puzzles. The likeliest is taken as the main one. Each of the others either
//! holds further puzzles, or stands beside the main one and is judged for rules. One rule refuses
//! every puzzle of the object.

use super::cell::{self, Origin};

use crate::formats::error::{Cause, Error, Evidence, Item, Sign};
use crate::formats::sizes::{self, Fit, is_plain};
use crate::formats::value::Value;
use crate::formats::variant::{self, Role, Scope, layout};
use crate::sudoku::{Grid, Puzzle, fast};

/// The names that leave no doubt which member is the puzzle, the surest first.
const PUZZLE_NAMES: [&str; 3] = ["puzzle", "givens", "clues"];

/// The names of a grid that may be the puzzle, or a game in progress.
const GRID_NAMES: [&str; 4] = ["grid", "board", "sudoku", "cells"];

/// The names under which ipuz and `scan` keep the player's digits.
const ENTRY_NAMES: [&str; 2] = ["saved", "entries"];

/// The puzzles in a value.
#[derive(Default)]
pub struct Found {
    pub items: Vec<Item>,
    /// Whether the value is itself the grid.
    pub is_one_grid: bool,
    /// Whether some grid is surely meant as a puzzle, and is not just a table of numbers.
    pub is_meant: bool,
}

pub struct Member<'a> {
    pub name: &'a str,
    pub value: &'a Value,
    pub found: Found,
}

/// How likely a member is to hold the puzzle, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// By its place in [`PUZZLE_NAMES`].
    Named(usize),
    NamedGrid,
    Meant,
    MeantAsRecord,
    Table,
    TableAsRecord,
}

impl Found {
    pub fn grid(grid: Result<Puzzle, Cause>) -> Self {
        let is_meant = match &grid {
            Ok(puzzle) => match puzzle.classic() {
                Some(givens) => layout::is_like_a_puzzle(&givens.to_values()),
                // A small table of small numbers may be anything.
                None => !is_plain(puzzle),
            },
            Err(cause) => matches!(
                cause,
                Cause::Variant(_) | Cause::StrayInPuzzle { .. } | Cause::CellCount(78..=84)
            ),
        };
        Self { items: vec![grid.map_err(Error::from)], is_one_grid: true, is_meant }
    }

    fn refused(evidence: Evidence, is_meant: bool) -> Self {
        Self { items: vec![Err(evidence.into())], is_one_grid: false, is_meant }
    }

    pub fn append(&mut self, mut other: Self) {
        self.is_meant |= other.is_meant;
        if self.items.is_empty() {
            self.items = other.items;
        } else {
            self.items.append(&mut other.items);
        }
    }

    /// Whether there are puzzles, and all are classic.
    pub fn is_classic(&self) -> bool {
        let is_classic = |item: &Item| item.as_ref().is_ok_and(|puzzle| puzzle.classic().is_some());
        !self.items.is_empty() && self.items.iter().all(is_classic)
    }

    fn has_other_size(&self) -> bool {
        self.items.iter().flatten().any(|puzzle| puzzle.shape.size() != 9)
    }

    /// The givens, if exactly one classic puzzle was found.
    fn givens(&self) -> Option<Grid> {
        match &self.items[..] {
            [Ok(puzzle)] => puzzle.classic(),
            _ => None,
        }
    }
}

impl Member<'_> {
    fn is_named(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.eq_ignore_ascii_case(name))
    }

    fn rank(&self) -> Rank {
        let is_mask = self.found.givens().is_some_and(|grid| layout::is_mask(&grid.to_values()));
        let place = PUZZLE_NAMES.iter().position(|name| self.name.eq_ignore_ascii_case(name));
        match place {
            _ if is_mask && self.is_named(&PUZZLE_NAMES[1..]) => Rank::TableAsRecord,
            Some(place) => Rank::Named(place),
            None if self.is_named(&GRID_NAMES) && self.found.is_one_grid => Rank::NamedGrid,
            None => match (self.found.is_meant, Role::of(self.name)) {
                (true, Role::Unknown) => Rank::Meant,
                (true, _) => Rank::MeantAsRecord,
                (false, Role::Unknown) => Rank::Table,
                (false, _) => Rank::TableAsRecord,
            },
        }
    }

    /// Whether this holds puzzles of its own, and is not about the main member's.
    fn has_other_puzzles(&self, main: &Self) -> bool {
        if !self.found.is_meant {
            return false;
        }
        // Next to a grid, `cages` is that grid's. Next to a list of puzzles, `killer` is another list.
        let is_about_main = match Role::of(self.name) {
            Role::Unknown => false,
            Role::Aside | Role::Record => self.found.is_one_grid,
            _ => self.found.is_one_grid || main.found.is_one_grid,
        };
        if is_about_main {
            return false;
        }
        let Some(givens) = main.found.givens() else { return true };
        // A solution, a game in progress and its history all keep the givens.
        let keeps_givens = |item: &Item| {
            let later = item.as_ref().ok().and_then(Puzzle::classic);
            later.is_some_and(|later| layout::extends(&later.into(), &givens.into()))
        };
        !self.found.items.iter().all(keeps_givens)
    }

    /// The puzzles, unless the member's own name is that of a variant.
    fn into_found(self) -> Found {
        if !self.is_named(&PUZZLE_NAMES) && variant::names_kind(self.name) {
            let evidence = Evidence::of(Sign::Rule).within(self.name);
            return Found::refused(evidence, self.found.is_meant);
        }
        self.found
    }
}

/// The puzzles of an object with these members.
pub fn puzzles(mut members: Vec<Member>) -> Found {
    let Some((main, rank)) = main_member(&members) else { return Found::default() };
    let is_meant = members[main].found.is_meant || rank <= Rank::NamedGrid;
    let place = earliest_state(&members, main);
    let mut main = members.remove(place);
    let is_other =
        |member: &Member| !matches!(rank, Rank::Named(_)) && member.has_other_puzzles(&main);
    let others_before = members[..place].iter().filter(|member| is_other(member)).count();
    let (mut holders, beside): (Vec<_>, Vec<_>) = members.into_iter().partition(is_other);
    if let Some(evidence) = rule_beside(&main.found, &beside) {
        return Found::refused(evidence, is_meant);
    }
    if let [Ok(puzzle)] = &mut main.found.items[..] {
        add_progress(puzzle, &beside);
    }
    holders.insert(others_before, main);
    let mut found = Found { is_meant, ..Found::default() };
    for holder in holders {
        found.append(holder.into_found());
    }
    found
}

fn main_member(members: &[Member]) -> Option<(usize, Rank)> {
    let holders = members.iter().enumerate().filter(|(_, member)| !member.found.items.is_empty());
    holders.map(|(index, member)| (index, member.rank())).min_by_key(|&(_, rank)| rank)
}

/// The member that the main one was played on from, as `board` is from `initial`, or else the
/// main one itself.
fn earliest_state(members: &[Member], main: usize) -> usize {
    let mut earliest = main;
    for (index, member) in members.iter().enumerate() {
        if member.found.is_meant
            && !member.is_named(&ENTRY_NAMES)
            && let Some(earlier) = member.found.givens()
            && let Some(later) = members[earliest].found.givens()
            && earlier != later
            && layout::extends(&later.into(), &earlier.into())
            && has_one_solution(&earlier)
        {
            earliest = index;
        }
    }
    earliest
}

fn has_one_solution(givens: &Grid) -> bool {
    fast::count_solutions(givens, 2) == 1
}

fn rule_beside(main: &Found, beside: &[Member]) -> Option<Evidence> {
    let scope = if main.is_one_grid { Scope::Puzzle } else { Scope::Wrapper };
    let givens = main.givens();
    for Member { name, value, .. } in beside {
        if let Some(evidence) = variant::field(name, value, scope, givens.as_ref()) {
            return Some(evidence);
        }
    }
    // The guard knows only 9×9 tables, so one of another size counts unless it is a record.
    let is_table = |member: &&Member| {
        member.found.is_one_grid && !matches!(Role::of(member.name), Role::Record | Role::Aside)
    };
    if main.has_other_size()
        && let Some(table) = beside.iter().find(is_table)
    {
        return Some(Evidence::of(Sign::Cells).within(table.name));
    }
    // An unknown flag may be a rule or mere metadata. A puzzle that needs one more rule tells.
    let [Ok(puzzle)] = &main.items[..] else { return None };
    let flag = beside.iter().find_map(|member| variant::unknown_flag(member.name, member.value))?;
    let has_several = match givens {
        Some(givens) => fast::count_solutions(&givens, 2) > 1,
        None => sizes::fit(puzzle) == Fit::Several,
    };
    if has_several { Some(flag) } else { None }
}

/// Takes the player's digits from a grid of them, or from a grid of flags that marks the givens.
fn add_progress(puzzle: &mut Puzzle, beside: &[Member]) {
    if puzzle.classic().is_none() {
        return;
    }
    for member in beside {
        if member.is_named(&ENTRY_NAMES)
            && let [Ok(state)] = &member.found.items[..]
            && state.classic().is_some()
        {
            puzzle.enter(&state.digits());
        } else if let Some(flags) = layout::of(member.value)
            && layout::is_mask(&flags)
            && let Some(flagged) = cell::origin_when_set(member.name)
        {
            let entry_flag = u8::from(flagged == Origin::Entered);
            for cell in Grid::cells().filter(|&cell| flags[Grid::index_of(cell)] == entry_flag) {
                puzzle.demote(cell);
            }
        }
    }
}
