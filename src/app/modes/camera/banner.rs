//! The band over the picture. Its colour and its sign tell the verdict from across a room.

use bevy_egui::egui::{Align2, Pos2, Ui, Vec2, vec2};

use super::status::Status;
use crate::app::ui::scale::{BODY, CAPTION, DISPLAY, GAP, INSET, LEAD, PAD, TITLE};
use crate::app::ui::{Brush, UiExt, colour, layout, text};
use crate::media::canvas::{Dash, Pen, Style, Weight, around};
use crate::media::palette::Colour;
use crate::vision::Tone;

const HEIGHT: f32 = 84.0;
/// Room for a hint of a few lines.
const UPRIGHT_HEIGHT: f32 = 96.0;
const SIGN: f32 = 52.0;
const UPRIGHT_SIGN: f32 = 36.0;
const RATE_WIDTH: f32 = 56.0;
/// How far the band goes from the panel's colour towards the verdict's.
const TINT: f32 = 0.14;

// A sign's shapes, about its middle, in units of its radius.
const TICK: [[f32; 2]; 3] = [[-0.45, 0.03], [-0.13, 0.36], [0.46, -0.32]];
const CROSS: [[[f32; 2]; 2]; 2] = [[[-0.38, -0.38], [0.38, 0.38]], [[-0.38, 0.38], [0.38, -0.38]]];
const TRIANGLE: [[f32; 2]; 3] = [[0.0, -0.95], [1.05, 0.85], [-1.05, 0.85]];
/// A question mark sits low in a triangle.
const QUERY_DROP: f32 = 0.25;
const GRID_LINES: [f32; 2] = [-0.3, 0.3];
const GRID_REACH: f32 = 0.88;
const STROKE: f32 = 0.18;
const CORNER: f32 = 0.25;

/// `rate` is in frames a second, for a moving picture.
pub fn draw(ui: &mut Ui, status: &Status, rate: Option<usize>) {
    let ink = status.tone.colour(ui.palette());
    let ground = ui.palette().panel.mix(ink, TINT);
    let mut frame = layout::panel_frame(ui, GAP).fill(colour(ground));
    frame.inner_margin.left = if ui.is_upright() { INSET } else { PAD } as i8;
    let height = if ui.is_upright() { UPRIGHT_HEIGHT } else { HEIGHT };
    layout::band(ui, height, |ui| {
        layout::framed(ui, frame, |ui| contents(ui, status, rate, ink));
    });
}

fn contents(ui: &mut Ui, status: &Status, rate: Option<usize>, ink: Colour) {
    let height = ui.available_height();
    let side = if ui.is_upright() { UPRIGHT_SIGN } else { SIGN };
    layout::line(ui, height, |ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(side));
        let sign = Sign {
            middle: place.center(),
            radius: side / 2.0,
            ink,
            on_ink: ui.palette().on_accent,
        };
        sign.paint(&mut ui.brush(), status.tone);
        ui.add_space(if ui.is_upright() { 0.0 } else { GAP });
        layout::from_right(ui, |ui| {
            if let (Some(rate), false) = (rate, ui.is_upright()) {
                let rate = format!("{rate} FPS");
                layout::block(ui, vec2(RATE_WIDTH, CAPTION * 2.0), |ui| {
                    text::line(ui, &rate, text::plain(ui, CAPTION));
                });
            }
            layout::rest(ui, |ui| words(ui, status, ink));
        });
    });
}

fn words(ui: &mut Ui, status: &Status, ink: Colour) {
    let [large, small] = if ui.is_upright() { [TITLE, BODY] } else { [DISPLAY, LEAD] };
    ui.spacing_mut().item_spacing.y = 0.0;
    text::announce(&text::line(ui, &status.headline, Style::new(large, Weight::Bold, ink)));
    let style = Style::new(small, Weight::Regular, ui.palette().text);
    text::fitted(ui, &status.details.join(" "), style, Align2::LEFT_CENTER);
}

/// Each tone has an outline of its own, so that none depends on colour.
struct Sign {
    middle: Pos2,
    radius: f32,
    ink: Colour,
    on_ink: Colour,
}

impl Sign {
    fn at(&self, offset: [f32; 2]) -> Pos2 {
        self.middle + Vec2::from(offset) * self.radius
    }

    fn stroke(&self, brush: &mut Brush, offsets: &[[f32; 2]], width: f32) {
        let points: Vec<[f32; 2]> = offsets.iter().map(|&offset| self.at(offset).into()).collect();
        brush.line(&points, self.radius * width, Dash::Solid, self.on_ink);
    }

    fn paint(&self, brush: &mut Brush, tone: Tone) {
        let square = around(self.middle.into(), self.radius * GRID_REACH);
        match tone {
            Tone::Good => {
                brush.disc(self.middle, self.radius, self.ink);
                self.stroke(brush, &TICK, STROKE);
            }
            Tone::Wrong => {
                brush.polygon(self.octagon(), self.ink);
                for bar in CROSS {
                    self.stroke(brush, &bar, STROKE);
                }
            }
            Tone::Doubtful => {
                brush.polygon(TRIANGLE.map(|corner| self.at(corner)), self.ink);
                let style = Style::new(self.radius * 1.1, Weight::Bold, self.on_ink);
                brush.text("?", self.at([0.0, QUERY_DROP]).into(), 0.5, style);
            }
            Tone::Neutral => {
                brush.fill(square, self.radius * CORNER, self.ink);
                for line in GRID_LINES {
                    self.stroke(brush, &[[line, -GRID_REACH], [line, GRID_REACH]], STROKE / 2.0);
                    self.stroke(brush, &[[-GRID_REACH, line], [GRID_REACH, line]], STROKE / 2.0);
                }
            }
        }
    }

    fn octagon(&self) -> [Pos2; 8] {
        let corner = |index: usize| (index as f32 + 0.5) * std::f32::consts::FRAC_PI_4;
        std::array::from_fn(|index| self.at(Vec2::angled(corner(index)).into()))
    }
}
