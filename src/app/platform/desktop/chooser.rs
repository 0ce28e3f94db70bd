//! Asking for a file: with the desktop's own dialog where there is one, and otherwise in the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};

use crate::app::action::{Actions, Dialog, FileAction};
use crate::app::phase::Phase;
use crate::app::platform::files::save::{Save, Saves};
use crate::app::platform::jobs::{Job, Jobs};
use crate::app::platform::surroundings::Surroundings;

const SIZE: egui::Vec2 = egui::vec2(760.0, 500.0);
/// What the dialog's frame and title add to its size, with a little air.
const TRIM: egui::Vec2 = egui::vec2(48.0, 96.0);
/// In less width than this, the list of places and the lesser tools are left out.
const ROOM_FOR_PLACES: f32 = 600.0;

enum Wish {
    Open,
    Save(Save),
}

#[derive(Resource, Default)]
pub struct Chooser {
    /// What is to be asked next.
    wish: Option<Wish>,
    is_saving: bool,
    native: Job<Option<PathBuf>>,
    own: Option<Box<FileDialog>>,
    /// The folder of the last file chosen.
    folder: Option<PathBuf>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chooser>()
        .add_observer(hear)
        .add_systems(Update, (ask, take_answer).chain().in_set(Phase::Tick));
}

impl Chooser {
    pub fn save(&mut self, save: Save) {
        self.wish_for(Wish::Save(save));
    }

    /// The desktop's dialog leaves the window's buttons live, and one question at a time is enough.
    fn wish_for(&mut self, wish: Wish) {
        if !self.is_open() {
            self.wish = Some(wish);
        }
    }

    pub fn is_open(&self) -> bool {
        self.wish.is_some() || self.native.is_running() || self.own.is_some()
    }

    /// Draws the window's own dialog, if it is open.
    pub fn draw(&mut self, context: &egui::Context, veil: egui::Color32) {
        let Some(dialog) = &mut self.own else { return };
        let size = SIZE.min(context.content_rect().size() - TRIM);
        let config = dialog.config_mut();
        config.modal_overlay_color = veil;
        let is_roomy = size.x > ROOM_FOR_PLACES;
        config.show_left_panel = is_roomy;
        config.show_back_button = is_roomy;
        config.show_forward_button = is_roomy;
        config.show_menu_button = is_roomy;
        config.default_size = size;
        config.min_size = size;
        config.max_size = Some(size);
        if *dialog.update(context).state() != DialogState::Open {
            context.request_repaint();
        }
    }
}

fn hear(action: On<FileAction>, mut chooser: ResMut<Chooser>) {
    match *action {
        FileAction::Browse => chooser.wish_for(Wish::Open),
        FileAction::SaveAt(_) => chooser.own = None,
        _ => {}
    }
}

fn ask(
    mut chooser: ResMut<Chooser>,
    mut saves: ResMut<Saves>,
    desktop: Res<Surroundings>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    let Some(wish) = chooser.wish.take() else { return };
    saves.unnamed = match wish {
        Wish::Open => None,
        Wish::Save(save) => Some(save),
    };
    let name = saves.unnamed.as_ref().map(Save::name);
    let title = if name.is_some() { "Save as" } else { "Open a file" };
    let folder =
        chooser.folder.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    chooser.is_saving = name.is_some();
    if desktop.native_dialogs {
        let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
        chooser.native = jobs.start(move |_| match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        });
    } else {
        chooser.own = Some(own_dialog(title, folder, name.as_deref()).into());
    }
    actions.then(Dialog::None);
}

fn own_dialog(title: &str, folder: PathBuf, name: Option<&str>) -> FileDialog {
    let mut dialog = FileDialog::new()
        .initial_directory(folder)
        .default_file_name(name.unwrap_or_default())
        .title(title)
        .anchor(egui::Align2::CENTER_CENTER, [0.0; 2])
        .show_search(false)
        .show_devices(false)
        .movable(false)
        .resizable(false);
    let labels = dialog.labels_mut();
    labels.open_button = "Open".into();
    labels.save_button = "Save".into();
    labels.cancel_button = "Cancel".into();
    labels.selected_file = "File:".into();
    labels.heading_removable_devices = "Drives".into();
    match name {
        Some(_) => dialog.save_file(),
        None => dialog.pick_file(),
    }
    dialog
}

fn take_answer(
    mut chooser: ResMut<Chooser>,
    mut saves: ResMut<Saves>,
    mut actions: ResMut<Actions>,
) {
    let answer = match chooser.own.take_if(|dialog| *dialog.state() != DialogState::Open) {
        Some(mut closed) => Some(closed.take_picked()),
        None => chooser.native.finished(),
    };
    match answer {
        None => {}
        Some(None) => saves.unnamed = None,
        Some(Some(path)) => {
            chooser.folder = path.parent().map(PathBuf::from);
            let saving = chooser.is_saving;
            actions.send(if saving { FileAction::SaveAt(path) } else { FileAction::Open(path) });
        }
    }
}
