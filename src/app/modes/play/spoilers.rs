//! Solve and Watch give the answer away. Where that would spoil the player's work, they ask once.

use bevy::prelude::*;

use super::coach::{Card, Coach};
use super::games::GameChanged;
use crate::app::action::{Action, Actions, CoachAction, Spoiler};
use crate::app::platform::Games;

#[derive(Resource, Default)]
pub struct Spoilers {
    has_agreed: bool,
    /// Enter brings a page from the camera, and is easily pressed twice.
    is_from_paper: bool,
}

impl Spoilers {
    /// What Enter does when it means Solve.
    pub fn on_enter(&self) -> CoachAction {
        if self.is_from_paper && !self.has_agreed {
            CoachAction::Ask(Spoiler::Solve)
        } else {
            CoachAction::Spoil(Spoiler::Solve)
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spoilers>().add_observer(act).add_observer(forget);
}

fn forget(_: On<GameChanged>, mut spoilers: ResMut<Spoilers>) {
    *spoilers = Spoilers::default();
}

fn act(
    action: On<CoachAction>,
    mut spoilers: ResMut<Spoilers>,
    mut coach: ResMut<Coach>,
    games: Res<Games>,
    mut actions: ResMut<Actions>,
) {
    spoilers.is_from_paper |= *action == CoachAction::FromPaper;
    let CoachAction::Spoil(spoiler) = *action else { return };
    if matches!(coach.card, Card::Asking(asked) if asked == spoiler) {
        spoilers.has_agreed = true;
        coach.card = Card::Usual;
    }
    let position = games.game().position();
    let can_spoil =
        position.has_work() && !position.is_solved() && position.referee.rules().is_some();
    actions.then(match spoiler {
        _ if can_spoil && !spoilers.has_agreed => CoachAction::Ask(spoiler).into(),
        Spoiler::Solve => CoachAction::Solve.into(),
        Spoiler::Watch => Action::Watch,
    });
}
