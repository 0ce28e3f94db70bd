//! What the mode on show is for, and its keys, as the key table has them.

use bevy::prelude::{App, IntoScheduleConfigs, Res, State, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Label, Ui};

use crate::app::action::{Dialog, Mode};
use crate::app::phase::Draw;
use crate::app::ui::scale::{BODY, GAP, TIGHT};
use crate::app::ui::{Guide, KeyTable, Screen, Section, UiExt, dialog, text};

/// The keys' share of a line.
const KEYS_SHARE: f32 = 0.45;
const BY_TOUCH: &str = "Drag across cells to select several. Pinch to zoom a maze or a tree, and drag it to look around. All else is under the three dots.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Help)),
    );
}

fn draw(screen: Res<Screen>, mode: Res<State<Mode>>, guide: Res<Guide>, table: Res<KeyTable>) {
    let own = |ui: &mut Ui| list(ui, mode.name(), &table, Section::Mode);
    let shared = |ui: &mut Ui| {
        list(ui, "Everywhere", &table, Section::Everywhere);
        // These are egui's.
        line(ui, "Tab, Enter", "Reach and press any button");
    };
    dialog::page(&screen, "Help", 900.0, |ui| {
        text::paragraph(ui, guide.about, text::plain(ui, BODY));
        if ui.is_handheld() {
            text::paragraph(ui, BY_TOUCH, text::plain(ui, BODY));
        } else if ui.is_upright() {
            own(ui);
            shared(ui);
        } else {
            ui.columns_const(|[left, right]| {
                own(left);
                shared(right);
            });
        }
    });
}

fn list(ui: &mut Ui, title: &str, table: &KeyTable, section: Section) {
    ui.add_space(GAP);
    ui.spacing_mut().item_spacing.y = TIGHT + 2.0;
    text::heading(ui, title, ui.palette().accent);
    for row in table.rows(section) {
        line(ui, &row.keys(), row.help);
    }
}

fn line(ui: &mut Ui, keys: &str, meaning: &str) {
    let width = ui.available_width() * KEYS_SHARE;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            ui.add(Label::new(text::rich(keys, text::strong(ui, BODY))).wrap());
        });
        ui.add(Label::new(text::rich(meaning, text::plain(ui, BODY))).wrap());
    });
}
