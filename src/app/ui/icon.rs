//! The small pictures on buttons.

use std::f32::consts::PI;

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::brush::{Brush, area};
use crate::draw::sign;
use crate::media::canvas::{Dash, Pen};
use crate::media::palette::{Colour, Palette};

/// An icon's half height, as a share of its button's height.
const UNIT: f32 = 0.2;
/// In units: the width of a line, and the radius of a colour's sign.
const STROKE: f32 = 0.26;
const SIGN: f32 = 0.55;
const SWATCH_MARGIN: f32 = 6.0;
const KNOB_RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Back,
    Forward,
    First,
    Last,
    More,
    Undo,
    Redo,
    Cross,
    /// A colour, and its number from 1.
    Swatch(Colour, u8),
}

struct Stencil<'a> {
    brush: &'a mut Brush,
    middle: Pos2,
    unit: f32,
    ink: Colour,
}

impl Stencil<'_> {
    /// `x` and `width` are in units.
    fn bar(&mut self, x: f32, width: f32) {
        let middle = self.middle + vec2(x * self.unit, 0.0);
        let bar = Rect::from_center_size(middle, vec2(width, 2.0) * self.unit);
        self.brush.fill(area(bar), 1.0, self.ink);
    }

    /// `way` is 1 to point right, and -1 to point left.
    fn triangle(&mut self, way: f32) {
        let corners = [vec2(-0.65, -1.0), vec2(1.0, 0.0), vec2(-0.65, 1.0)];
        self.brush.polygon(corners.map(|at| self.middle + at * self.unit * way), self.ink);
    }

    fn triangle_to_bar(&mut self, way: f32) {
        self.triangle(way);
        self.bar(way * 1.1, 0.35);
    }

    fn line(&mut self, points: &[Vec2]) {
        let points: Vec<[f32; 2]> =
            points.iter().map(|&at| (self.middle + at * self.unit).into()).collect();
        self.brush.line(&points, self.unit * STROKE, Dash::Solid, self.ink);
    }

    /// It comes up from below, and leaves to one side.
    fn turning_arrow(&mut self, way: f32) {
        let turn = (0..=8)
            .map(|step| vec2(-0.3, 0.25) + Vec2::angled(PI * (0.5 + step as f32 / 8.0)) * 0.7);
        let shaft = [vec2(0.3, 0.95)].into_iter().chain(turn).chain([vec2(1.0, -0.45)]);
        let facing = |at: Vec2| vec2(at.x * way, at.y);
        self.line(&shaft.map(facing).collect::<Vec<_>>());
        self.line(&[vec2(0.45, -1.0), vec2(1.0, -0.45), vec2(0.45, 0.1)].map(facing));
    }

    fn dots(&mut self) {
        for x in [-1.0, 0.0, 1.0] {
            self.brush.disc(self.middle + vec2(x * self.unit, 0.0), self.unit / 4.0, self.ink);
        }
    }
}

impl Icon {
    pub(super) fn paint(self, brush: &mut Brush, rect: Rect, ink: Colour) {
        let unit = rect.height().min(44.0) * UNIT;
        let mut stencil = Stencil { brush, middle: rect.center(), unit, ink };
        match self {
            Self::Play | Self::Forward => stencil.triangle(1.0),
            Self::Back => stencil.triangle(-1.0),
            Self::First => stencil.triangle_to_bar(-1.0),
            Self::Last => stencil.triangle_to_bar(1.0),
            Self::More => stencil.dots(),
            Self::Pause => {
                stencil.bar(-0.55, 0.6);
                stencil.bar(0.55, 0.6);
            }
            Self::Undo => stencil.turning_arrow(-1.0),
            Self::Redo => stencil.turning_arrow(1.0),
            Self::Cross => {
                stencil.line(&[vec2(-0.7, -0.7), vec2(0.7, 0.7)]);
                stencil.line(&[vec2(-0.7, 0.7), vec2(0.7, -0.7)]);
            }
            Self::Swatch(colour, tint) => {
                brush.fill(area(rect.shrink(SWATCH_MARGIN)), 4.0, colour);
                sign::draw(
                    brush,
                    tint,
                    rect.center().into(),
                    unit * SIGN,
                    Colour::BLACK.faded(0.7),
                );
            }
        }
    }
}

/// A switch that is `share` of the way from off to on.
pub(super) fn paint_switch(brush: &mut Brush, track: Rect, share: f32, palette: &Palette) {
    let off = palette.muted.mix(palette.raised, 0.4);
    let radius = track.height() / 2.0;
    brush.fill(area(track), radius, off.mix(palette.accent, share));
    let travel = (track.width() - track.height()) * share;
    brush.disc(track.left_center() + vec2(radius + travel, 0.0), KNOB_RADIUS, palette.panel);
}
