//! Taking every game, the settings and the course's progress out in one file, and bringing them in.

use bevy::prelude::*;

use crate::app::action::{Actions, FileAction, WindowAction};
use crate::app::exports::Exporter;
use crate::app::phase::Phase;
use crate::app::platform::files::Save;
use crate::app::platform::{Course, Games, Job, Jobs, Preferences};
use crate::media::words::counted;
use crate::store::Settings;
use crate::store::backup::Backup;

/// It ends with the number of games that were new.
#[derive(Resource, Default)]
struct Restoring(Job<usize>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Restoring>()
        .add_observer(back_up)
        .add_observer(restore)
        .add_systems(Update, report.in_set(Phase::Tick));
}

fn back_up(
    action: On<FileAction>,
    mut games: ResMut<Games>,
    preferences: Res<Preferences>,
    course: Res<Course>,
    mut exporter: Exporter,
) {
    if *action == FileAction::BackUp {
        let library = games.library();
        let settings = Settings::clone(&preferences);
        let mastery = (**course).clone();
        exporter.save(Save::new("gridlight-backup", "json", move |file| {
            file.write(&Backup { settings, mastery, games: library() }.encode())
        }));
    }
}

fn restore(
    action: On<FileAction>,
    mut games: ResMut<Games>,
    preferences: Res<Preferences>,
    mut course: ResMut<Course>,
    jobs: Res<Jobs>,
    mut restoring: ResMut<Restoring>,
    mut actions: ResMut<Actions>,
) {
    let FileAction::Restore(backup) = &*action else { return };
    // These two belong to the device.
    let Settings { window_size, camera, .. } = Settings::clone(&preferences);
    actions.then(WindowAction::Change(Settings { window_size, camera, ..backup.settings.clone() }));
    course.change(|mastery| mastery.merge(&backup.mastery));
    let take_in = games.take_in(backup.games.clone());
    restoring.0 = jobs.start(move |_| take_in());
}

fn report(mut restoring: ResMut<Restoring>, mut actions: ResMut<Actions>) {
    if let Some(count) = restoring.0.finished() {
        let games = counted(count as u64, "game");
        actions.tell(format_args!("took in the settings, and added {games} to the library"));
    }
}
