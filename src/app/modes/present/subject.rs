//! The puzzle that is being presented, and what is to be said of it.

use bevy::prelude::*;
use clap::ValueEnum;

use crate::sudoku::logic::Candidate;
use crate::sudoku::search::{Algorithm, Solver};
use crate::sudoku::{Invalid, Puzzle, Rules, Values};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Turned,
    Relabelled,
}

pub enum Note {
    /// With the algorithm and the digits that it placed before, if it had finished.
    Changed(Change, Option<(&'static str, u64)>),
    /// Why Play's puzzle is not the one on show.
    Refused(Invalid),
}

#[derive(Resource, Default)]
pub struct Subject {
    /// The puzzle before it was turned or relabelled.
    pub original: Puzzle,
    /// The puzzle last taken from Play. A lesson or a turn stands until Play has another.
    pub from_play: Option<Puzzle>,
    pub note: Option<Note>,
    /// The wrong guess that was asked for last, and its step.
    pub blamed: Option<(Candidate, u64)>,
    /// Whether Play has been told that this puzzle's answer has been seen.
    pub is_revealed: bool,
}

impl Subject {
    /// Whether a search is of the puzzle as it came.
    pub fn is_unchanged(&self, search: &Solver) -> bool {
        let Puzzle { shape, givens, constraints, .. } = &self.original;
        let rules = search.rules();
        (givens, shape, &constraints[..]) == (search.givens(), rules.shape(), rules.constraints())
    }

    /// A search's puzzle, with its title and its setter's words unless it has been changed.
    pub fn puzzle(&self, search: &Solver) -> Puzzle {
        if self.is_unchanged(search) {
            self.original.clone()
        } else {
            Puzzle::under(search.rules(), search.givens().clone())
        }
    }
}

/// Makes the search of a puzzle for an algorithm's number.
pub fn searches(rules: Rules, givens: Values) -> impl Fn(usize) -> Solver + Send + Sync {
    move |number| Solver::new(&rules, &givens, Algorithm::value_variants()[number])
}
