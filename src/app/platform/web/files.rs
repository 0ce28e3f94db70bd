//! The picker, drops, downloads, the clipboard, and the link in the address.

use std::cell::RefCell;
use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui;
use wasm_bindgen::prelude::*;

use crate::app::action::{Action, Actions, Dialog, FileAction, Held, Notice, Press};
use crate::app::phase::Phase;
use crate::app::platform::files::save::{Save, Saved, Saves};
use crate::app::platform::sleep;
use crate::platform::disk;
use crate::store::Push;

/// The folder of the file that was opened last.
const OPENED: &str = "opened";

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn pick();
    fn download(name: &str, bytes: &[u8]);
    fn copy(what: &str, text: &str);
    fn paste();
}

thread_local! {
    /// What the page has asked for since the last frame, or before the first.
    static ASKED: RefCell<Vec<Action>> = RefCell::default();
}

fn ask(action: impl Into<Action>) {
    ASKED.with_borrow_mut(|asked| asked.push(action.into()));
    sleep::wake();
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, bytes: Vec<u8>) {
    for earlier in disk::list(Path::new(OPENED)) {
        let _ = disk::remove(&earlier);
    }
    let path = Path::new(OPENED).join(Path::new(name).file_name().unwrap_or("file".as_ref()));
    let _ = disk::write(&path, bytes);
    ask(FileAction::Open(path));
}

#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    ask(FileAction::Read { name: "The clipboard", text });
}

/// The browser's own shortcut needs no permission. It goes to the key table, which knows whether a
/// text field has taken it.
#[wasm_bindgen(js_name = pressPaste)]
pub fn press_paste() {
    ask(Action::Key(Press { chord: Held::CTRL.and('v'), sign: None, push: Push::Fresh }));
}

#[wasm_bindgen]
pub fn tell(text: String) {
    ask(Notice::Tell(text));
}

#[wasm_bindgen]
pub fn warn(text: String) {
    ask(Notice::Warn(text));
}

/// The browser does all the asking, so this never stands open.
#[derive(Resource, Default)]
pub struct Chooser(Option<Save>);

impl Chooser {
    pub fn save(&mut self, save: Save) {
        self.0 = Some(save);
    }

    pub fn is_open(&self) -> bool {
        false
    }

    pub fn draw(&mut self, _: &egui::Context, _veil: egui::Color32) {}
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chooser>()
        .add_observer(act)
        .add_observer(hand_over)
        .add_systems(Update, (listen.in_set(Phase::Listen), name_save.in_set(Phase::Tick)));
}

fn listen(mut actions: ResMut<Actions>) {
    for action in ASKED.take() {
        actions.send(action);
    }
}

fn act(action: On<FileAction>, mut actions: ResMut<Actions>) {
    match &*action {
        FileAction::Browse => {
            actions.then(Dialog::None);
            pick();
        }
        FileAction::Copy { what, text } => copy(what, text),
        FileAction::Paste => paste(),
        _ => {}
    }
}

fn name_save(mut chooser: ResMut<Chooser>, mut saves: ResMut<Saves>, mut actions: ResMut<Actions>) {
    if let Some(save) = chooser.0.take() {
        actions.then(Dialog::None);
        actions.then(FileAction::SaveAt(save.name().into()));
        saves.unnamed = Some(save);
    }
}

fn hand_over(saved: On<Saved>, mut actions: ResMut<Actions>) {
    let name = saved.path.display().to_string();
    if let Ok(bytes) = disk::read(&saved.path) {
        download(&name, &bytes);
        actions.tell(format_args!("downloaded {name}"));
    }
    let _ = disk::remove(&saved.path);
}
