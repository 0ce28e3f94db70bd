//! The dialog in which a teacher writes a lesson.

use bevy::prelude::{DetectChanges, Local, Res, State};
use bevy_egui::egui::{Id, Margin, TextEdit, Ui};

use super::state::Stage;
use crate::app::action::{Dialog, Export, ScriptAction};
use crate::app::ui::scale::{BODY, GAP, Height, INSET};
use crate::app::ui::{self, Button, Screen, UiExt, dialog, layout, text};
use crate::playback::{Label, Search};
use crate::store::lesson::{Bookmark, Script};

const WIDTH: f32 = 620.0;
const ADVICE: &str = "Bookmark the steps that matter, and write a note on each.";
const KEYS_ADVICE: &str = "PageDown and PageUp, or a clicker, then move between them.";

pub fn dialog<S: Search + Sync>(
    screen: Res<Screen>,
    stage: Res<Stage<S>>,
    dialog: Res<State<Dialog>>,
    mut awaits_focus: Local<bool>,
) {
    let blank = Script::default();
    let script = stage.script.as_ref().unwrap_or(&blank);
    let step = stage.show.as_ref().map(|show| show.step());
    let is_here = |mark: &Bookmark| Some(mark.step) == step && mark.algorithms == stage.ids();
    dialog::page(&screen, "This lesson", WIDTH, |ui| {
        let can_mark = step.is_some() && !script.bookmarks().iter().any(is_here);
        let mark = Button::new("Bookmark this step", ScriptAction::Mark).keyed().enabled(can_mark);
        ui::buttons(ui, [mark, Button::new("Save as a file", Export::Lesson).primary()]);
        field(ui, Id::new("title"), &script.title, "Title", ScriptAction::Title);
        let hint = "What to watch for";
        field(ui, Id::new("introduction"), &script.introduction, hint, ScriptAction::Introduction);
        if script.bookmarks().is_empty() {
            let keys = if ui.is_handheld() { "" } else { KEYS_ADVICE };
            text::paragraph(ui, format!("{ADVICE} {keys}").trim_end(), text::plain(ui, BODY));
        }
        for (number, mark) in script.bookmarks().iter().enumerate() {
            let id = Id::new((mark.step, &mark.algorithms));
            ui.push_id(id, |ui| head(ui, &stage, number, mark));
            *awaits_focus |= is_here(mark) && (dialog.is_changed() || is_new(ui, id));
            field(ui, id, &mark.note, "Note", |note| ScriptAction::Note(number, note));
            // Only after the field, or the key that made the bookmark would be typed into it. A
            // dialog gives nothing the focus in its first frame, so it is asked for until it holds.
            if is_here(mark) && *awaits_focus {
                *awaits_focus = !ui.memory(|memory| memory.has_focus(id));
                ui.memory_mut(|memory| memory.request_focus(id));
                ui.ctx().request_repaint();
            }
        }
    });
}

/// Whether a field has not been drawn before.
fn is_new(ui: &Ui, id: Id) -> bool {
    TextEdit::load_state(ui.ctx(), id).is_none()
}

fn head<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, number: usize, mark: &Bookmark) {
    let names = match stage.numbers_of(&mark.algorithms)[..] {
        [only] => stage.algorithms[only].name,
        _ => "the race",
    };
    let name = format!("{} of {names}", Label::Step(mark.step));
    layout::line(ui, ui.height_of(Height::Small), |ui| {
        let small = |button: Button| button.quiet().height(Height::Small);
        small(Button::new(name, ScriptAction::Visit(number))).closing().show_snug(ui, INSET);
        layout::from_right(ui, |ui| {
            small(Button::new("Remove", ScriptAction::Unmark(number))).show_snug(ui, INSET)
        });
    });
}

/// It grows with its text.
fn field(ui: &mut Ui, id: Id, text: &str, hint: &str, change: impl FnOnce(String) -> ScriptAction) {
    let mut text = text.to_owned();
    let field = TextEdit::multiline(&mut text).id(id).hint_text(hint).desired_rows(1);
    let response = ui.add(field.margin(Margin::same(GAP as i8)).desired_width(f32::INFINITY));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.changed() {
        ui.send(change(text));
    }
}
