//! The settings, the game in hand, the progress in the course and the open lesson, kept on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::sleep;
use crate::app::action::{Actions, Notice, WindowAction};
use crate::app::phase::Phase;
use crate::platform::disk;
use crate::store::{self, Failure, Lectern, Session, Settings, Writer};
use crate::sudoku::course::Mastery;

#[derive(Resource, Clone)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        Some(Self { data: disk::data_folder()?, config: disk::config_folder()? })
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn all_in(folder: &Path) -> Self {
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
pub struct Course {
    #[deref]
    mastery: Mastery,
    /// `None` if the file must be left alone.
    folder: Option<PathBuf>,
    writer: Arc<Writer>,
}

impl Course {
    pub fn change(&mut self, change: impl FnOnce(&mut Mastery)) {
        change(&mut self.mastery);
        if let Some(folder) = &self.folder {
            store::course::save(&self.mastery, folder, &self.writer);
        }
    }
}

/// Where a restart returns to.
#[derive(Resource, Deref)]
pub struct Whereabouts {
    #[deref]
    lectern: Lectern,
    /// As the window was last closed.
    pub at_start: Lectern,
    /// `None` if the file must be left alone.
    folder: Option<PathBuf>,
    writer: Arc<Writer>,
}

impl Whereabouts {
    pub fn keep(&mut self, lectern: Lectern) {
        if lectern != self.lectern {
            self.lectern = lectern;
            if let Some(folder) = &self.folder {
                self.lectern.save(folder, &self.writer);
            }
        }
    }
}

#[derive(Resource, Deref)]
pub(super) struct Disk(Arc<Writer>);

pub(super) fn plugin(app: &mut App) {
    let folders = app.world().resource::<Folders>().clone();
    let writer = Arc::new(Writer::new(sleep::wake));
    let actions = &mut app.world_mut().resource_mut::<Actions>();
    let (settings, folder) = load(&folders.config, Settings::load, actions);
    let preferences = Preferences { settings, folder };
    let (lectern, folder) = load(&folders.data, Lectern::load, actions);
    let whereabouts =
        Whereabouts { at_start: lectern.clone(), lectern, folder, writer: writer.clone() };
    let (mastery, folder) = load(&folders.data, store::course::load, actions);
    app.insert_resource(preferences)
        .insert_resource(whereabouts)
        .insert_resource(Course { mastery, folder, writer: writer.clone() })
        .insert_resource(Games(Session::resume(folders.data.join("games"), writer.clone())))
        .insert_resource(Disk(writer))
        .add_observer(change_settings)
        .add_systems(Update, (report_disk, report_games).in_set(Phase::Tick));
}

/// What is stored, and the folder again unless a file there must be left alone.
fn load<T: Default>(
    folder: &Path,
    read: fn(&Path) -> Result<T, store::Trouble>,
    actions: &mut Actions,
) -> (T, Option<PathBuf>) {
    match read(folder) {
        Ok(content) => (content, Some(folder.into())),
        Err(trouble) => {
            actions.warn(&trouble);
            let is_free = matches!(trouble, store::Trouble::SetAside { .. });
            (T::default(), is_free.then(|| folder.into()))
        }
    }
}

/// Takes in what another of a browser's tabs has stored, so that the next change here keeps it.
#[cfg(target_family = "wasm")]
pub(super) fn reload(
    mut preferences: ResMut<Preferences>,
    mut course: ResMut<Course>,
    mut whereabouts: ResMut<Whereabouts>,
) {
    if let Some(Ok(settings)) = preferences.folder.as_deref().map(Settings::load) {
        preferences.settings = settings;
    }
    if let Some(Ok(mastery)) = course.folder.as_deref().map(store::course::load) {
        course.mastery = mastery;
    }
    if let Some(Ok(lectern)) = whereabouts.folder.as_deref().map(Lectern::load) {
        whereabouts.lectern.draft = lectern.draft;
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
