//! Quitting, which waits for whatever is still being saved.

use bevy::prelude::*;

use crate::app::action::{Actions, FileAction, WindowAction};
use crate::app::phase::Phase;
use crate::app::platform::files::Saves;
use crate::app::platform::jobs::Jobs;
use crate::app::platform::storage::{Disk, Games};
use crate::media;
use crate::platform::signals::{self, Fate};
use crate::store::Reply;

/// It exists from the first request to quit.
#[derive(Resource)]
struct Quitting {
    /// `None` once the user has been told that something was not saved.
    game_saved: Option<Reply<()>>,
    /// Whether the user has asked again, and so accepts what is lost.
    insists: bool,
    /// How many files had failed to be saved before.
    failures: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_systems(Update, finish.in_set(Phase::Follow).run_if(resource_exists::<Quitting>));
}

fn begin(
    action: On<WindowAction>,
    already: Option<Res<Quitting>>,
    mut games: ResMut<Games>,
    disk: Res<Disk>,
    saves: Res<Saves>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    if *action != WindowAction::Quit {
        return;
    }
    if already.is_some() {
        actions.then(FileAction::CancelFilms);
    } else if saves.films().next().is_some() {
        actions.tell("Gridlight will close when the film is made. Quit again to drop it");
    } else if !saves.is_idle() {
        actions.tell("Gridlight will close when the file is saved");
    }
    games.save();
    commands.insert_resource(Quitting {
        game_saved: Some(disk.flush()),
        insists: already.is_some(),
        failures: saves.failures(),
    });
}

fn finish(
    mut quitting: ResMut<Quitting>,
    saves: Res<Saves>,
    disk: Res<Disk>,
    mut actions: ResMut<Actions>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(game_saved) = &quitting.game_saved else { return };
    if !saves.is_idle() || game_saved.poll().is_pending() {
        return;
    }
    let is_all_saved = saves.failures() == quitting.failures && disk.failure().is_none();
    if is_all_saved || quitting.insists {
        exit.write(AppExit::Success);
    } else {
        quitting.game_saved = None;
        actions.warn("Not everything is saved. Quit again to leave all the same");
    }
}

/// Ctrl+C and SIGTERM quit as a user who insists. A second signal does not wait at all.
pub(super) fn on_signals(app: &mut App) {
    let jobs = app.world().resource::<Jobs>().clone();
    let mut signalled = false;
    let handler = move || {
        if signalled {
            media::abandon_writes();
            return Fate::End;
        }
        signalled = true;
        jobs.post(WindowAction::Quit);
        jobs.post(WindowAction::Quit);
        Fate::GoOn
    };
    if let Err(error) = signals::listen(handler) {
        tracing::warn!(%error, "signals will end the window at once");
    }
}
