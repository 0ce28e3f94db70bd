//! Controls that are dragged along a track.

use bevy_egui::egui::{self, Rect, Response, Sense, vec2};

use super::{GAP, RADIUS, Screen};
use crate::media::canvas::{Pen, around};

impl Screen<'_> {
    /// A slider from 0 to 1. Returns where it has been moved to.
    pub fn slider(&mut self, rect: Rect, name: &str, share: f32) -> Option<f32> {
        let (response, track) =
            (self.sense(rect, name, Sense::click_and_drag()), rect.shrink2(vec2(GAP, 0.0)));
        response.widget_info(|| egui::WidgetInfo::slider(true, share.into(), name));
        let (knob, y) = (track.min.x + track.width() * share, track.center().y);
        self.fill([track.min.x, y - 2.0, track.width(), 4.0], 2.0, self.palette.line);
        self.fill([track.min.x, y - 2.0, knob - track.min.x, 4.0], 2.0, self.palette.accent);
        let held =
            self.ui.ctx().animate_bool(response.id, response.hovered() || response.dragged());
        self.fill(around([knob, y], GAP + held * 2.0), GAP * 2.0, self.palette.text);
        self.dragged_share(&response, track, share)
    }

    /// Where along `track` a control is being dragged to, or nudged to by the arrow keys.
    pub fn dragged_share(&mut self, response: &Response, track: Rect, share: f32) -> Option<f32> {
        let mut nudge = 0.0;
        if response.has_focus() {
            self.focus_ring(response.rect, RADIUS);
            let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            self.ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            nudge = self.ui.input(|input| {
                input.num_presses(egui::Key::ArrowRight) as f32
                    - input.num_presses(egui::Key::ArrowLeft) as f32
            });
        }
        let dragged =
            response.interact_pointer_pos().map(|at| (at.x - track.min.x) / track.width());
        dragged
            .or((nudge != 0.0).then_some(share + nudge * 0.04))
            .map(|share| share.clamp(0.0, 1.0))
    }
}
