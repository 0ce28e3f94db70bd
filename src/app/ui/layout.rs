//! egui's panels, frames and scroll areas, with the window's spacing.

use bevy_egui::egui::{
    Align, Frame, Layout, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use super::kit::{Kit, UiExt};
use super::scale::{GAP, PAD, PANEL_RADIUS, TIGHT};
use super::screen::Screen;
use super::theme::colour;

#[derive(Clone, Copy, Debug, Hash)]
pub enum Edge {
    Bottom,
    Left,
    Right,
}

/// The mode's room, within the window's margin.
pub fn body(screen: &Screen) -> Ui {
    let whole = screen.ui("margin", screen.body);
    let margin = if whole.is_upright() { GAP } else { PAD };
    let above = if screen.is_bare { margin } else { 0.0 };
    let min = screen.body.min + vec2(margin, above);
    screen.ui("body", Rect::from_min_max(min, screen.body.max - Vec2::splat(margin)))
}

/// Takes a strip of this size along an edge of the room that is left.
pub fn dock(ui: &mut Ui, edge: Edge, size: f32, add: impl FnOnce(&mut Ui)) {
    let id = ui.next_auto_id().with(edge);
    let gap = ui.gap() as i8;
    let (panel, margin) = match edge {
        Edge::Bottom => (Panel::bottom(id), Margin { top: gap, ..Margin::ZERO }),
        Edge::Left => (Panel::left(id), Margin { right: gap, ..Margin::ZERO }),
        Edge::Right => (Panel::right(id), Margin { left: gap, ..Margin::ZERO }),
    };
    let panel = panel.exact_size(size + ui.gap()).resizable(false).show_separator_line(false);
    let clip = ui.clip_rect();
    panel.frame(Frame::NONE.inner_margin(margin)).show(ui, |ui| {
        // Focus rings and glows reach past a panel's edge.
        ui.set_clip_rect(clip);
        rest(ui, add);
    });
}

/// Takes exactly this size, whatever is put in it.
pub fn block<R>(ui: &mut Ui, size: Vec2, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, rect) = ui.allocate_space(size.max(Vec2::ZERO));
    let builder = UiBuilder::new().id_salt(id).max_rect(rect).layout(Layout::top_down(Align::Min));
    add(&mut ui.new_child(builder))
}

/// Takes the whole width, and this height.
pub fn band<R>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    block(ui, vec2(ui.available_width(), height), add)
}

/// The height that an upright arrangement must find for a picture that would like this much.
pub fn picture_height(ui: &Ui, wanted: f32) -> f32 {
    if is_picture_beside(ui) { 0.0 } else { wanted }
}

/// Whether an upright arrangement's picture has a room of its own, as on a phone held sideways.
pub fn is_picture_beside(ui: &Ui) -> bool {
    Kit::of(ui.ctx()).easel.is_some()
}

/// A band for an upright arrangement's picture, unless that has a room of its own.
pub fn picture(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
    match Kit::of(ui.ctx()).easel {
        Some(easel) => {
            let builder = UiBuilder::new().id_salt("easel").max_rect(easel);
            add(&mut ui.new_child(builder.layout(Layout::top_down(Align::Min))));
        }
        None => band(ui, height, add),
    }
}

/// Takes all the room that is left.
pub fn rest<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    block(ui, ui.available_size(), add)
}

/// The middle of the room that is left, at most this large. It takes none of that room.
pub fn middle(ui: &mut Ui, size: Vec2) -> Ui {
    let room = ui.available_rect_before_wrap();
    let rect = Rect::from_center_size(room.center(), size.min(room.size()));
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// A line of widgets, level with each other, that takes the whole width.
pub fn line<R>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    band(ui, height, |ui| ui.with_layout(Layout::left_to_right(Align::Center), add).inner)
}

/// In a line, goes on from its right end.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), add).inner
}

/// In a line that is being filled from the right, what is left, from the left.
pub fn from_left<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::left_to_right(Align::Center), add).inner
}

/// A panel's look.
pub fn panel_frame(ui: &Ui, padding: f32) -> Frame {
    Frame::NONE.fill(colour(ui.palette().panel)).corner_radius(PANEL_RADIUS).inner_margin(padding)
}

/// The look of a card that lies over other things.
pub fn floating_frame(ui: &Ui, padding: f32) -> Frame {
    let edge = (1.5, colour(ui.palette().line));
    panel_frame(ui, padding).stroke(edge).shadow(ui.visuals().window_shadow)
}

/// Fills the room that is left with a frame.
pub fn framed<R>(ui: &mut Ui, frame: Frame, add: impl FnOnce(&mut Ui) -> R) -> R {
    frame.show(ui, |ui| rest(ui, add)).inner
}

/// Fills the room that is left with a panel.
pub fn panel<R>(ui: &mut Ui, padding: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    framed(ui, panel_frame(ui, padding), add)
}

/// Fills the room that is left, and scrolls if that is too little. Each name keeps its own place.
pub fn scrolling(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(TIGHT);
    area.show(ui, add);
}
