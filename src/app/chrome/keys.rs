//! The keys that are the same in every mode.

use bevy::prelude::*;

use crate::app::action::{Dialog, Export, FileAction, Held, Mode, Notice, Stroke, WindowAction};
use crate::app::phase::ListKeys;
use crate::app::platform::{Fullscreen, IS_BROWSER, Preferences};
use crate::app::ui::{KeyTable, Reach, Toasts};
use crate::store::Settings;

/// In per cent.
const TEXT_STEP: i16 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ListKeys, (files, window, escape).chain());
}

fn files(mut table: ResMut<KeyTable>) {
    let modes = table.shortcut("The modes, as the tabs have them");
    modes.digits(Held::ALT, Mode::ALL.len(), |digit| Mode::ALL[digit.index()]);
    table.shortcut("Open a file").key(Held::CTRL.and('o'), FileAction::Browse);
    table
        .shortcut("Copy the grid, paste")
        .key(Held::CTRL.and('c'), Export::Clipboard)
        .key(Held::CTRL.and('v'), FileAction::Paste);
    table.shortcut("Share a link").key(Held::CTRL.and('k'), Export::Link);
    table.shortcut("Library").key(Held::CTRL.and('l'), Dialog::Library);
}

fn window(
    mut table: ResMut<KeyTable>,
    preferences: Res<Preferences>,
    fullscreen: Res<Fullscreen>,
    dialog: Res<State<Dialog>>,
) {
    let resized = |step: i16| {
        let [least, most] = Settings::TEXT_SIZES;
        let text_size = preferences.text_size.saturating_add_signed(step).clamp(least, most);
        WindowAction::Change(Settings { text_size, ..preferences.clone() })
    };
    let help = if *dialog.get() == Dialog::None { Dialog::Help } else { Dialog::None };
    table.shortcut("Settings").key(Held::CTRL.and(','), Dialog::Settings);
    table
        .shortcut("Larger, smaller text")
        .key(Held::CTRL.and('+'), resized(TEXT_STEP))
        .key(Held::CTRL.and('-'), resized(-TEXT_STEP));
    table.shortcut("Fullscreen").key(Stroke::Function(11), WindowAction::Fullscreen(!fullscreen.0));
    table
        .shortcut("Close a dialog")
        .when(*dialog.get() != Dialog::None)
        .key(Stroke::Escape, Dialog::None);
    table.shortcut("Help").key(Stroke::Function(1), help).key('?', help);
    if !IS_BROWSER {
        table.shortcut("Quit").reach(Reach::Always).key(Held::CTRL.and('q'), WindowAction::Quit);
    }
}

/// With no dialog open, Escape takes one thing away at a time, before the mode has it.
fn escape(mut table: ResMut<KeyTable>, toasts: Res<Toasts>, fullscreen: Res<Fullscreen>) {
    let row = table.shortcut("Dismiss, leave fullscreen").reach(Reach::Board);
    if toasts.has_warning() {
        row.key(Stroke::Escape, Notice::Dismiss);
    } else {
        row.when(fullscreen.0).key(Stroke::Escape, WindowAction::Fullscreen(false));
    }
}
