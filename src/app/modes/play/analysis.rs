//! What is known of the puzzle in hand: its solution and its rating.

use bevy::prelude::*;

use crate::app::phase::Phase;
use crate::app::platform::{Games, Job, Jobs};
use crate::sudoku::logic::{self, Difficulty};
use crate::sudoku::{self, Flaw, Grid};

/// The position on the board is another: after a move, an undo, or a change of game.
#[derive(Event)]
pub struct BoardChanged;

#[derive(Resource)]
pub struct Analysis {
    givens: Grid,
    /// The one solution, or why there is none.
    pub solution: Result<Grid, Flaw>,
    pub difficulty: Option<Difficulty>,
    rating: Job<Difficulty>,
}

impl Analysis {
    fn of(givens: Grid, jobs: &Jobs) -> Self {
        let solution = sudoku::only_solution(&givens);
        let rating = match solution {
            Ok(_) => {
                jobs.start(move |_| logic::rate(&crate::sudoku::Rules::classic(), &givens.into()))
            }
            Err(_) => Job::default(),
        };
        Self { givens, solution, difficulty: None, rating }
    }
}

impl FromWorld for Analysis {
    fn from_world(world: &mut World) -> Self {
        Self::of(world.resource::<Games>().game().position().givens, world.resource())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_observer(follow_givens)
        .add_systems(Update, take_rating.in_set(Phase::Tick));
}

fn follow_givens(
    _: On<BoardChanged>,
    games: Res<Games>,
    jobs: Res<Jobs>,
    mut analysis: ResMut<Analysis>,
) {
    let givens = games.game().position().givens;
    if givens != analysis.givens {
        *analysis = Analysis::of(givens, &jobs);
    }
}

fn take_rating(mut analysis: ResMut<Analysis>) {
    if let Some(difficulty) = analysis.rating.finished() {
        analysis.difficulty = Some(difficulty);
    }
}
