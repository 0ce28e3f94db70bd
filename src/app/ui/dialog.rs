//! The frame of a dialog, which is never larger than the window.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Frame, Layout, ScrollArea, Ui, UiBuilder};

use super::button::Button;
use super::kit::UiExt;
use super::scale::{GAP, Height, INSET, TIGHT, TITLE, WIDE};
use super::screen::Screen;
use super::{layout, text};
use crate::app::action::Dialog;
use crate::app::phase::Draw;
use crate::app::platform::Chooser;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_file_chooser.in_set(Draw::Dialog));
}

fn draw_file_chooser(screen: Res<Screen>, mut chooser: ResMut<Chooser>) {
    chooser.draw(&screen.context, screen.veil);
}

/// A dialog whose contents scroll if they must.
pub fn page(screen: &Screen, title: &str, width: f32, add: impl FnOnce(&mut Ui)) {
    show(screen, title, width, |ui| {
        scroll_area(ui).show(ui, add);
    });
}

/// A dialog that ends in a `scroll_area` of its own.
pub fn show(screen: &Screen, title: &str, width: f32, add: impl FnOnce(&mut Ui)) {
    let window = screen.ui("dialog", screen.context.viewport_rect());
    let frame = Frame::window(window.style()).inner_margin(padding(&window));
    let most = window.max_rect().width() - (GAP + padding(&window)) * 2.0;
    let modal = egui::Modal::new(egui::Id::new(title)).frame(frame).backdrop_color(screen.veil);
    let response = modal.show(&screen.context, |ui| {
        ui.set_width(width.min(most));
        let top = layout::line(ui, ui.height_of(Height::Normal), |ui| {
            text::line(ui, title, text::bold(ui, TITLE));
            ui.max_rect()
        });
        add(ui);
        // Last, so that Tab reaches the dialog's own controls first.
        let corner = UiBuilder::new().id_salt("corner").max_rect(top);
        let mut corner = ui.new_child(corner.layout(Layout::right_to_left(Align::Center)));
        Button::new("Close", Dialog::None).keyed().quiet().show_snug(&mut corner, INSET);
    });
    if response.backdrop_response.clicked() {
        window.send(Dialog::None);
    }
}

fn padding(ui: &Ui) -> f32 {
    if ui.is_upright() { INSET } else { WIDE }
}

/// As high as its contents, or as the window has left under what the dialog holds already.
pub fn scroll_area(ui: &Ui) -> ScrollArea {
    let taken = ui.min_rect().height() + ui.gap() + (padding(ui) + GAP + TIGHT) * 2.0;
    let height = ui.ctx().viewport_rect().height() - taken;
    ScrollArea::vertical().min_scrolled_height(height).max_height(height)
}
