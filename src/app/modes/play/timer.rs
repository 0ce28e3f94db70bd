//! The game's clock.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::Mode;
use crate::app::phase::Phase;
use crate::app::platform::{Clock, Games, NextFrame, Preferences};

/// How often the clock alone is worth a save.
const SECONDS_A_SAVE: u64 = 10;
/// A frame is asked for this long after each second, so as not to come just before it.
const SLACK: Duration = Duration::from_millis(2);

#[derive(Resource, Default)]
pub struct GameClock {
    pub is_paused: bool,
    /// Whether it ran through the last frame.
    is_ticking: bool,
    /// The part of a millisecond that is not yet counted.
    unspent: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameClock>()
        .add_systems(
            Update,
            (spend.in_set(Phase::Spend), wind.in_set(Phase::Tick)).run_if(in_state(Mode::Play)),
        )
        .add_systems(OnExit(Mode::Play), stop);
}

fn stop(mut timer: ResMut<GameClock>) {
    timer.is_ticking = false;
}

fn spend(mut timer: ResMut<GameClock>, clock: Res<Clock>, mut games: ResMut<Games>) {
    if !timer.is_ticking {
        return;
    }
    let saves_due = |games: &Games| games.game().elapsed().as_secs() / SECONDS_A_SAVE;
    let before = saves_due(&games);
    let earned = timer.unspent + clock.delta;
    let milliseconds = earned.as_millis() as u64;
    timer.unspent = earned - Duration::from_millis(milliseconds);
    games.spend(milliseconds);
    if saves_due(&games) != before {
        games.save();
    }
}

fn wind(
    mut timer: ResMut<GameClock>,
    games: Res<Games>,
    preferences: Res<Preferences>,
    mut next: ResMut<NextFrame>,
) {
    let position = games.game().position();
    timer.is_ticking = !timer.is_paused && !position.typing && !position.is_solved();
    if timer.is_ticking && preferences.show_timer {
        let into_second = Duration::from_millis(games.game().elapsed().subsec_millis().into());
        next.within(Duration::from_secs(1) - into_second + SLACK);
    }
}
