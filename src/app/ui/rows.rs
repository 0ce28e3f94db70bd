//! Rows of buttons that fill their width, and wrap where it is too little.

use bevy_egui::egui::{Align, Align2, Layout, Ui, vec2};

use super::button::Button;
use super::kit::UiExt;
use super::scale::{BODY, Height};
use super::{layout, text};

/// Shows buttons side by side at these widths, and says which was clicked.
fn show_line(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, f32)>) -> Option<usize> {
    let line = |ui: &mut Ui| {
        let clicks = buttons.into_iter().map(|(button, width)| button.show_at(ui, width));
        clicks.enumerate().fold(None, |found, (index, clicked)| found.or(clicked.then_some(index)))
    };
    let size = vec2(ui.available_width(), 0.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), line).inner
}

/// The width that so many buttons share, less the gaps between them.
fn room_for(ui: &Ui, count: usize) -> f32 {
    ui.available_width() - ui.spacing().item_spacing.x * (count as f32 - 1.0)
}

/// The widths of a line of buttons: equal if their labels allow, and else with equal margins.
fn share_out(ui: &Ui, least: &[f32]) -> Vec<f32> {
    let room = room_for(ui, least.len());
    let count = least.len() as f32;
    let spare = (room - least.iter().sum::<f32>()) / count;
    let are_equal = least.iter().all(|width| width + ui.gap() <= room / count);
    least.iter().map(|width| if are_equal { room / count } else { width + spare }).collect()
}

/// How many buttons of these widths go in each line.
fn line_length(ui: &Ui, least: &[f32]) -> usize {
    let fits = |line: &[f32]| line.iter().sum::<f32>() <= room_for(ui, line.len());
    let mut lengths = (1..=least.len()).map(|lines| least.len().div_ceil(lines));
    lengths.find(|&length| least.chunks(length).all(fits)).unwrap_or(1)
}

/// How many lines [`buttons`] makes of these.
pub fn lines_for(ui: &Ui, buttons: &[Button]) -> usize {
    let least: Vec<f32> = buttons.iter().map(|button| button.width(ui)).collect();
    least.len().div_ceil(line_length(ui, &least))
}

/// Buttons in as few lines as they fit, and about as many in each. Says which was clicked.
pub fn buttons(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Option<usize> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    let least: Vec<f32> = buttons.iter().map(|button| button.width(ui)).collect();
    let length = line_length(ui, &least);
    let mut buttons = buttons.into_iter();
    let mut clicked = None;
    for (line, least) in least.chunks(length).enumerate() {
        let widths = share_out(ui, least);
        let found = show_line(ui, buttons.by_ref().take(least.len()).zip(widths));
        clicked = clicked.or(found.map(|index| line * length + index));
    }
    clicked
}

/// Buttons of one width, in at most so many columns.
pub fn grid(ui: &mut Ui, most_columns: usize, buttons: impl IntoIterator<Item = Button>) {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    let widest = buttons.iter().map(|button| button.width(ui)).fold(0.0, f32::max);
    let width_in = |columns: usize| room_for(ui, columns) / columns as f32;
    let columns = (1..=most_columns).rfind(|&columns| width_in(columns) >= widest).unwrap_or(1);
    let width = width_in(columns);
    for line in buttons.chunks(columns) {
        show_line(ui, line.iter().map(|button| (button.clone(), width)));
    }
}

/// A button in a list, with what it offers beside it or under it.
pub fn described(ui: &mut Ui, button: Button, about: &str) {
    const SIZE: [f32; 2] = [220.0, 40.0];
    let style = text::plain(ui, BODY);
    if ui.is_upright() {
        button.show(ui);
        text::paragraph(ui, about, style);
        ui.add_space(ui.gap());
    } else {
        layout::line(ui, SIZE[1], |ui| {
            button.height(Height::Of(SIZE[1])).show_at(ui, SIZE[0]);
            text::fitted(ui, about, style, Align2::LEFT_CENTER);
        });
    }
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(ui.gap());
    text::heading(ui, title, ui.palette().muted);
}

/// A titled row of choices.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, title: &str, value: &mut T, options: &[(T, &str)]) {
    section(ui, title);
    let tiles = options.iter().map(|&(option, label)| Button::inert(label).on(option == *value));
    if let Some(clicked) = ui.push_id(title, |ui| buttons(ui, tiles)).inner {
        *value = options[clicked].0;
        ui.ctx().request_repaint();
    }
}

pub fn switch(ui: &mut Ui, label: &str, value: &mut bool) {
    *value ^= Button::inert(label).switch(*value).show(ui);
}
