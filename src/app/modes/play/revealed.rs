//! The puzzles whose answers have been on show. A game of one has had help, whenever it is played.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::analysis::BoardChanged;
use crate::app::action::GameAction;
use crate::app::platform::Games;
use crate::sudoku::Puzzle;

/// More than anyone would remember the answers of.
const MOST: usize = 256;

#[derive(Resource, Default)]
struct Revealed(VecDeque<Puzzle>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Revealed>().add_observer(remember).add_observer(check_board);
}

fn remember(action: On<GameAction>, mut revealed: ResMut<Revealed>, mut games: ResMut<Games>) {
    let GameAction::Revealed(puzzle) = &*action else { return };
    let puzzle = Puzzle { about: None, progress: None, ..puzzle.clone() };
    revealed.0.retain(|other| *other != puzzle);
    revealed.0.push_front(puzzle);
    revealed.0.truncate(MOST);
    revealed.mark(&mut games);
}

fn check_board(_: On<BoardChanged>, revealed: Res<Revealed>, mut games: ResMut<Games>) {
    revealed.mark(&mut games);
}

impl Revealed {
    fn mark(&self, games: &mut Games) {
        let puzzle = Puzzle { about: None, ..games.game().puzzle() };
        let is_blank = games.game().position().typing && puzzle.givens.is_blank();
        if !is_blank && self.0.contains(&puzzle) {
            games.note_help();
        }
    }
}
