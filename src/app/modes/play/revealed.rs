//! The puzzles whose answers have been on show. A game of one has had help, whenever it is played.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::analysis::BoardChanged;
use crate::app::action::GameAction;
use crate::app::platform::Games;
use crate::sudoku::Grid;

/// More than anyone would remember the answers of.
const MOST: usize = 256;

#[derive(Resource, Default)]
struct Revealed(VecDeque<Grid>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Revealed>().add_observer(remember).add_observer(check_board);
}

fn remember(action: On<GameAction>, mut revealed: ResMut<Revealed>, mut games: ResMut<Games>) {
    let GameAction::Revealed(givens) = *action else { return };
    revealed.0.retain(|&other| other != givens);
    revealed.0.push_front(givens);
    revealed.0.truncate(MOST);
    revealed.mark(&mut games);
}

fn check_board(_: On<BoardChanged>, revealed: Res<Revealed>, mut games: ResMut<Games>) {
    revealed.mark(&mut games);
}

impl Revealed {
    fn mark(&self, games: &mut Games) {
        let givens = games.game().position().givens;
        if givens != Grid::EMPTY && self.0.contains(&givens) {
            games.note_help();
        }
    }
}
