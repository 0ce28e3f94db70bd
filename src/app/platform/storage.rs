//! The settings and the game in hand, kept on disk.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::sleep;
use crate::app::action::{Actions, Notice, WindowAction};
use crate::app::phase::Phase;
use crate::store::{self, Failure, Session, Settings, Writer};

#[derive(Resource, Clone)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        Some(Self { data: store::data_folder()?, config: store::config_folder()? })
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn all_in(folder: &std::path::Path) -> Self {
        Self { data: folder.into(), config: folder.into() }
    }
}

/// The settings. They change by `WindowAction::Change`, which also saves them.
#[derive(Resource, Deref)]
pub struct Preferences {
    #[deref]
    settings: Settings,
    /// `None` if the file must be left alone.
    folder: Option<PathBuf>,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Games(Session);

#[derive(Resource, Deref)]
pub(super) struct Disk(Arc<Writer>);

pub(super) fn plugin(app: &mut App) {
    let folders = app.world().resource::<Folders>().clone();
    let preferences = load_settings(folders.config, &mut app.world_mut().resource_mut());
    let writer = Arc::new(Writer::new(sleep::wake));
    app.insert_resource(preferences)
        .insert_resource(Games(Session::resume(folders.data.join("games"), writer.clone())))
        .insert_resource(Disk(writer))
        .add_observer(change_settings)
        .add_systems(Update, (report_disk, report_games).in_set(Phase::Tick));
}

fn load_settings(folder: PathBuf, actions: &mut Actions) -> Preferences {
    match Settings::load(&folder) {
        Ok(settings) => Preferences { settings, folder: Some(folder) },
        Err(trouble) => {
            actions.warn(&trouble);
            let is_free = matches!(trouble, store::Trouble::SetAside { .. });
            Preferences { settings: Settings::default(), folder: is_free.then_some(folder) }
        }
    }
}

fn change_settings(
    action: On<WindowAction>,
    mut preferences: ResMut<Preferences>,
    disk: Res<Disk>,
) {
    let WindowAction::Change(settings) = &*action else { return };
    preferences.settings = settings.clone();
    if let Some(folder) = &preferences.folder {
        settings.save(folder, &disk);
    }
}

fn report_disk(disk: Res<Disk>, mut actions: ResMut<Actions>, mut told: Local<Option<Failure>>) {
    let failure = disk.failure();
    if failure != *told {
        actions.send(Notice::Disk(failure.as_ref().map(Failure::to_string)));
        *told = failure;
    }
}

fn report_games(mut games: ResMut<Games>, mut actions: ResMut<Actions>) {
    for notice in games.notices.drain(..) {
        actions.warn(notice);
    }
}
