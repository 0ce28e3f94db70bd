//! The caption, the pseudocode and the counters.

use bevy_egui::egui::{Align2, FontId, Rect, vec2};

use crate::app::ui::{
    BODY, Cut, DISPLAY, GAP, INSET, LEAD, RADIUS, Screen, TIGHT, TITLE, WIDE, area, colour,
};
use crate::media::canvas::Pen;
use crate::media::words::grouped;
use crate::playback::Narration;

/// `blur` is for speeds at which a sentence for each step would only flicker.
pub fn caption(screen: &mut Screen, rect: Rect, told: &Narration, blur: bool) {
    let text = if blur && told.success.is_none() {
        "Too fast to follow. Pause to see a step."
    } else {
        &told.caption
    };
    screen.paragraph(rect, text, Align2::LEFT_CENTER, screen.strong(DISPLAY));
}

pub fn code(screen: &mut Screen, rect: Rect, told: &Narration, blur: bool) {
    let inner = screen.panel(rect, GAP);
    let pitch = (inner.height() / told.code.len() as f32).min(34.0);
    let longest = told.code.iter().map(|line| line.len()).max().unwrap_or(1);
    let size =
        ((inner.width() - WIDE) / (longest as f32 * 0.61)).min(LEAD).min(pitch * 0.66).floor();
    for (number, line) in told.code.iter().enumerate() {
        let top = inner.center().y + (number as f32 - told.code.len() as f32 / 2.0) * pitch;
        let (row, lit) =
            (inner.with_min_y(top).with_max_y(top + pitch), !blur && told.line == Some(number));
        if lit {
            screen.fill(area(row), RADIUS, screen.palette.matching);
        }
        let ink = colour(if lit { screen.palette.text } else { screen.palette.muted });
        screen.ui.painter().text(
            row.left_center() + vec2(INSET, 0.0),
            Align2::LEFT_CENTER,
            line,
            FontId::monospace(size.max(1.0)),
            ink,
        );
    }
}

pub fn counters(screen: &mut Screen, rect: Rect, told: &Narration) {
    let inner = screen.panel(rect, INSET).shrink2(vec2(TIGHT, 0.0));
    for (mut row, (name, value)) in inner.tiles(1, 4).zip(told.counters) {
        screen.label(row.cut_left(74.0), name, 0.0, screen.plain(BODY));
        screen.label(row, &grouped(value), 1.0, screen.strong(TITLE));
    }
}
