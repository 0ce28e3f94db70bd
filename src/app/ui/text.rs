//! Labels on the type scale.

use bevy_egui::egui::accesskit::Live;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align2, Color32, FontId, Label, Layout, Margin, Response, RichText, TextEdit, Ui, UiBuilder,
    vec2,
};

use super::kit::UiExt;
use super::layout;
use super::scale::{CAPTION, GAP, SIZES};
use super::theme::{self, colour};
use crate::media::canvas::{Style, Weight};
use crate::media::palette::Colour;

const MOST_TYPED: usize = 60;

/// Quiet text.
pub fn plain(ui: &Ui, size: f32) -> Style {
    Style::new(size, Weight::Regular, ui.palette().muted)
}

pub fn strong(ui: &Ui, size: f32) -> Style {
    Style::new(size, Weight::SemiBold, ui.palette().text)
}

pub fn bold(ui: &Ui, size: f32) -> Style {
    Style::new(size, Weight::Bold, ui.palette().text)
}

fn font(style: Style) -> FontId {
    FontId::new(style.size, theme::family(style.weight))
}

pub fn rich(text: impl Into<String>, style: Style) -> RichText {
    RichText::new(text).font(font(style)).color(colour(style.colour))
}

/// One line, a size smaller if it must be.
pub fn line(ui: &mut Ui, text: &str, style: Style) -> Response {
    let fits = |style: &Style| ui.brush().width_of(text, *style) <= ui.available_width();
    let style = steps_down(style).find(fits).unwrap_or(Style { size: CAPTION, ..style });
    ui.add(Label::new(rich(text, style)).truncate())
}

/// A small heading in capitals.
pub fn heading(ui: &mut Ui, text: &str, ink: Colour) {
    line(ui, &text.to_uppercase(), Style::new(CAPTION, Weight::Bold, ink));
}

/// Wrapped text, which screen readers speak when it changes.
pub fn paragraph(ui: &mut Ui, text: &str, style: Style) {
    announce(&ui.add(Label::new(rich(text, style)).wrap()));
}

/// A line to type in, as wide as the room.
pub fn field(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    add_field(ui, TextEdit::singleline(text).hint_text(hint).char_limit(MOST_TYPED))
}

/// For text that is no use if it is cut short. It keeps the focus whatever appears above it.
pub fn long_field(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    add_field(ui, TextEdit::singleline(text).hint_text(hint).id(hint.to_owned().into()))
}

fn add_field(ui: &mut Ui, field: TextEdit) -> Response {
    ui.add(field.margin(Margin::same(GAP as i8)).desired_width(f32::INFINITY))
}

pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// A paragraph in the room that is left, as large as fits there. If even
/// the smallest size is too large, it scrolls.
pub fn fitted(ui: &mut Ui, text: &str, style: Style, align: Align2) {
    let room = ui.available_size();
    let height = |style: Style| {
        let job = LayoutJob::simple(text.into(), font(style), Color32::PLACEHOLDER, room.x);
        ui.painter().layout_job(job).size().y
    };
    let sizes = steps_down(style).map(|style| (style, height(style)));
    let fitting = sizes.into_iter().find(|&(_, height)| height <= room.y + 1.0);
    layout::rest(ui, |ui| match fitting {
        Some((style, height)) => {
            let rect = align.align_size_within_rect(vec2(room.x, height), ui.max_rect());
            let lines = Layout::top_down(align.x());
            paragraph(
                &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(lines)),
                text,
                style,
            );
        }
        None => {
            layout::scrolling(ui, text, |ui| paragraph(ui, text, Style { size: CAPTION, ..style }))
        }
    });
}

/// A style at its own size, and then at each smaller one of the scale.
fn steps_down(style: Style) -> impl Iterator<Item = Style> {
    let sizes = SIZES.into_iter().filter(move |&size| size <= style.size);
    sizes.map(move |size| Style { size, ..style })
}
