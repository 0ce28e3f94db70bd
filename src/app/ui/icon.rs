//! The small pictures on buttons.

use bevy_egui::egui::{Rect, Shape, Stroke, vec2};

use super::{Cut, INSET, ROW, Screen, area, colour};
use crate::media::canvas::{Pen, around};
use crate::media::palette::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Back,
    Forward,
    First,
    Last,
    Swatch(Colour),
}

impl Screen<'_> {
    /// A switch at the right of `rect`, `share` of the way from off to on.
    pub(super) fn toggle(&mut self, mut rect: Rect, share: f32) {
        let (palette, track) = (self.palette, rect.cut_right(ROW + INSET * 2.0).middle(ROW, 20.0));
        self.fill(
            area(track),
            ROW,
            palette.muted.mix(palette.raised, 0.4).mix(palette.accent, share),
        );
        let knob = track.left_center() + vec2(10.0 + (ROW - 20.0) * share, 0.0);
        self.fill(around(knob.into(), 7.0), ROW, palette.panel);
    }

    pub(super) fn icon(&mut self, rect: Rect, icon: Icon, ink: Colour) {
        let (middle, unit) = (rect.center(), rect.height().min(44.0) / 5.0);
        let (way, bars): (f32, &[f32]) = match icon {
            Icon::Swatch(tint) => return self.fill(area(rect.shrink(6.0)), 4.0, tint),
            Icon::Pause => (0.0, &[-0.55, 0.55]),
            Icon::Play | Icon::Forward => (1.0, &[]),
            Icon::Back => (-1.0, &[]),
            Icon::First => (-1.0, &[-1.1]),
            Icon::Last => (1.0, &[1.1]),
        };
        let width = unit * if way == 0.0 { 0.6 } else { 0.35 };
        bars.iter().for_each(|x| {
            self.fill(
                [middle.x + x * unit - width / 2.0, middle.y - unit, width, unit * 2.0],
                1.0,
                ink,
            )
        });
        if way != 0.0 {
            let corners = [(-0.65, -1.0), (1.0, 0.0), (-0.65, 1.0)]
                .map(|(x, y)| middle + vec2(x, y) * unit * way);
            self.ui.painter().add(Shape::convex_polygon(corners.into(), colour(ink), Stroke::NONE));
        }
    }
}
