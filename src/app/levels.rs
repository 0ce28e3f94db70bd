//! The levels of puzzles, worked out on a thread as the window asks for them.

use std::collections::HashMap;
use std::task::Poll;

use bevy::prelude::*;

use super::phase::Show;
use super::platform::{Job, Jobs};
use crate::sudoku::Grid;
use crate::sudoku::logic::{self, Level};

/// Rating this many takes about a tenth of a second, so what is in view soon has its turn.
const BATCH: usize = 96;
const MOST_KNOWN: usize = 50_000;

#[derive(Resource, Default)]
pub struct Levels {
    known: HashMap<Grid, Option<Level>>,
    /// What this frame has asked for, in that order.
    wanted: Vec<Grid>,
    rating: Job<Vec<(Grid, Option<Level>)>>,
}

impl Levels {
    /// `Ready(None)` for a puzzle with no single solution. Ask in each frame until it is ready.
    pub fn of(&mut self, givens: &Grid) -> Poll<Option<Level>> {
        if let Some(&level) = self.known.get(givens) {
            return Poll::Ready(level);
        }
        if self.wanted.len() < BATCH {
            self.wanted.push(*givens);
        }
        Poll::Pending
    }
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
    levels.known.extend(rated);
}

fn rate(mut levels: ResMut<Levels>, jobs: Res<Jobs>) {
    let wanted = std::mem::take(&mut levels.wanted);
    if !wanted.is_empty() && levels.rating.is_free() {
        let rate = |givens: Grid| {
            (givens, logic::level_if_proper(&crate::sudoku::Rules::classic(), &givens.into()))
        };
        levels.rating = jobs.start(move |_| wanted.into_iter().map(rate).collect());
    }
}
