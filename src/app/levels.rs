//! The levels of puzzles, worked out in the background as the window asks for them.

use std::collections::HashMap;
use std::task::Poll;

use bevy::prelude::*;

use super::phase::Show;
use super::platform::{Job, Jobs, Progress};
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{self, Level};

/// Rating this many classic puzzles takes about a tenth of a second, so what is in view soon has its
/// turn. One puzzle of another kind can take as long.
const BATCH: usize = 96;
const MOST_KNOWN: usize = 50_000;

#[derive(Resource, Default)]
pub struct Levels {
    known: HashMap<Puzzle, Option<Level>>,
    /// What this frame has asked for, in that order.
    wanted: Vec<Puzzle>,
    /// What is being rated.
    batch: Vec<Puzzle>,
    rating: Job<Vec<Option<Level>>>,
}

impl Levels {
    /// `Ready(None)` for a puzzle that is not shown to have one solution. Ask in each frame until it
    /// is ready.
    pub fn of(&mut self, puzzle: &Puzzle) -> Poll<Option<Level>> {
        if let Some(&level) = self.known.get(puzzle) {
            return Poll::Ready(level);
        }
        let ends_batch = |last: &Puzzle| last.classic().is_none();
        if self.wanted.len() < BATCH && !self.wanted.last().is_some_and(ends_batch) {
            self.wanted.push(puzzle.clone());
        }
        Poll::Pending
    }
}

pub fn level_of(puzzle: &Puzzle) -> Option<Level> {
    logic::level_if_proper(&puzzle.rules().ok()?, &puzzle.givens)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Levels>()
        .add_systems(PreUpdate, take_in)
        .add_systems(PostUpdate, rate.in_set(Show::Assign));
}

fn take_in(mut levels: ResMut<Levels>) {
    let Some(rated) = levels.rating.finished() else { return };
    if levels.known.len() > MOST_KNOWN {
        levels.known.clear();
    }
    let batch = std::mem::take(&mut levels.batch);
    levels.known.extend(batch.into_iter().zip(rated));
}

fn rate(mut levels: ResMut<Levels>, jobs: Res<Jobs>) {
    let wanted = std::mem::take(&mut levels.wanted);
    if !wanted.is_empty() && levels.rating.is_free() {
        levels.rating = jobs.apart(wanted.clone(), levels_of);
        levels.batch = wanted;
    }
}

fn levels_of(puzzles: Vec<Puzzle>, _: &Progress) -> Vec<Option<Level>> {
    puzzles.iter().map(level_of).collect()
}
