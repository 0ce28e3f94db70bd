//! A review's timeline: a bar for each digit, as high as the wait before it.

use bevy_egui::egui::{CursorIcon, Id, Rect, Sense, Ui, pos2};

use super::card_review::colour_of;
use super::card_view;
use crate::app::action::CoachAction;
use crate::app::ui::scale::{GAP, RADIUS};
use crate::app::ui::{UiExt, area};
use crate::media::canvas::Pen;
use crate::sudoku::game::review::Remark;

/// In points.
const LOWEST_BAR: f32 = 3.0;
const WIDEST_PLACE: f32 = 24.0;
/// A bar's share of its place.
const BAR: f32 = 0.72;

/// Fills the room that is left.
pub fn draw(ui: &mut Ui, remarks: &[Remark], at: Option<usize>) {
    let palette = ui.palette();
    let room = ui.max_rect().shrink(GAP);
    let pitch = (room.width() / remarks.len() as f32).min(WIDEST_PLACE);
    // By square roots, so that one stall does not flatten all the rest.
    let length = |remark: &Remark| remark.wait.as_secs_f32().sqrt();
    let longest = remarks.iter().map(length).fold(1.0, f32::max);
    let mut brush = ui.brush();
    brush.fill(area(ui.max_rect()), RADIUS, card_view::ground(ui));
    for (place, remark) in remarks.iter().enumerate() {
        let left = room.left() + pitch * place as f32;
        if at == Some(place) {
            let column =
                Rect::from_min_max(pos2(left, room.top()), pos2(left + pitch, room.bottom()));
            brush.fill(area(column.expand(2.0)), 2.0, palette.selected);
        }
        let height = (room.height() * length(remark) / longest).max(LOWEST_BAR);
        let bar = [left + pitch * (1.0 - BAR) / 2.0, room.bottom() - height, pitch * BAR, height];
        brush.fill(bar, 1.0, colour_of(remark.verdict, palette));
    }
    ui.describe(room, Id::new("waits"), || "Timeline of the wait before each digit".into());
    let response = ui.interact(ui.max_rect(), Id::new("review"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()
    {
        let place = (((pointer.x - room.left()) / pitch) as usize).min(remarks.len() - 1);
        if at != Some(place) {
            ui.send(CoachAction::Remark(place));
        }
    }
}
