//! The last resorts: a candidate is placed, and rules and singles are followed to a dead end.
//!
//! On the hardest boards no candidate fails as simply as that. The trial then forks at the tightest
//! cell, and every way on must fail. Trials with few forks are sought first.

use super::other_rules::follow_rules;
use super::slate::Slate;
use super::{Branch, Candidate, DeadEnd, Deduction, Rating, Reason, Technique};
use crate::sudoku::CellSet;

/// Only this many candidates are tried, those of the tightest cells, so that a hint comes promptly.
const MOST_TRIALS: usize = 300;
/// For the same reason forked trials look at no more positions than this, on a classic board and on
/// any other, where each costs far more.
const MOST_CLASSIC_POSITIONS: usize = 400_000;
const MOST_POSITIONS: usize = 1500;

fn suspects<const W: usize>(slate: &Slate<W>) -> Vec<Candidate> {
    let mut candidates = slate.candidates(slate.open(), slate.digits());
    candidates.sort_by_key(|candidate| slate.options(candidate.cell).len());
    candidates.truncate(MOST_TRIALS);
    candidates
}

pub fn straight<const W: usize>(slate: &Slate<W>) -> Option<Deduction> {
    // With nothing but houses, the forcing chains have tried all of this.
    if slate.plan().rules.has_only_houses() {
        return None;
    }
    suspects(slate).into_iter().find_map(|supposed| {
        let end = after(slate, supposed).err()?;
        Some(Deduction {
            area: end.cells(&slate.plan().rules) | CellSet::only(supposed.cell),
            eliminations: vec![supposed],
            ..Deduction::new(Technique::Trial, Reason::Trial { supposed, end })
        })
    })
}

pub fn forked<const W: usize>(slate: &Slate<W>) -> Option<Deduction> {
    let positions = if slate.plan().is_classic { MOST_CLASSIC_POSITIONS } else { MOST_POSITIONS };
    let mut search = Search { positions, most_ends: 1, choices: Vec::new(), ends: Vec::new() };
    let suspects = suspects(slate);
    while search.positions > 0 && !suspects.is_empty() {
        search.most_ends = search.most_ends.saturating_add(search.most_ends.div_ceil(2));
        for &supposed in &suspects {
            search.ends.clear();
            if search.refutes(slate, supposed) {
                return Some(account(supposed, search.ends));
            }
        }
    }
    None
}

fn account(supposed: Candidate, branches: Vec<Branch>) -> Deduction {
    let mut choices: Vec<_> = branches.iter().flat_map(|branch| branch.choices.clone()).collect();
    choices.sort();
    choices.dedup();
    let forks: CellSet = choices.iter().map(|choice| choice.cell).collect();
    Deduction {
        area: forks | CellSet::only(supposed.cell),
        pattern: choices,
        rating: Rating::BEYOND,
        eliminations: vec![supposed],
        ..Deduction::new(Technique::Trial, Reason::ForkedTrial { supposed, branches })
    }
}

fn after<const W: usize>(slate: &Slate<W>, supposed: Candidate) -> Result<Slate<W>, DeadEnd> {
    let mut slate = slate.clone();
    slate.place(supposed);
    if slate.plan().rules.has_only_houses() {
        slate.settle()?;
    } else {
        follow_rules(&mut slate)?;
    }
    Ok(slate)
}

struct Search {
    /// How many more may be looked at.
    positions: usize,
    most_ends: usize,
    /// Those taken at the forks so far.
    choices: Vec<Candidate>,
    ends: Vec<Branch>,
}

impl Search {
    fn refutes<const W: usize>(&mut self, slate: &Slate<W>, supposed: Candidate) -> bool {
        let Some(left) = self.positions.checked_sub(1) else { return false };
        self.positions = left;
        match after(slate, supposed) {
            Ok(next) => self.refutes_every_way(&next),
            Err(end) => {
                self.ends.push(Branch { choices: self.choices.clone(), end });
                self.ends.len() <= self.most_ends
            }
        }
    }

    fn refutes_every_way<const W: usize>(&mut self, slate: &Slate<W>) -> bool {
        // Each fork that is open still has a dead end to come.
        if self.ends.len() + self.choices.len() + 2 > self.most_ends {
            return false;
        }
        let Some(cell) = slate.tightest_cell() else { return false };
        slate.options(cell).iter().all(|digit| {
            let choice = Candidate { cell, digit };
            self.choices.push(choice);
            let fails = self.refutes(slate, choice);
            self.choices.pop();
            fails
        })
    }
}
