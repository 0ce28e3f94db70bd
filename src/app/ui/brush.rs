//! egui's painter as a `Pen`, so that what can be drawn to a file can be drawn in the window.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind};

use super::theme::{self, colour};
use crate::media::canvas::{Area, Dash, Pen, Style};
use crate::media::palette::Colour;

pub fn area(rect: Rect) -> Area {
    [rect.min.x, rect.min.y, rect.width(), rect.height()]
}

pub struct Brush(pub egui::Painter);

impl Brush {
    pub fn rect([x, y, width, height]: Area) -> Rect {
        Rect::from_min_size([x, y].into(), [width, height].into())
    }

    pub fn polygon(&self, corners: impl Into<Vec<Pos2>>, fill: Colour) {
        self.0.add(Shape::convex_polygon(corners.into(), colour(fill), Stroke::NONE));
    }

    pub fn disc(&self, middle: Pos2, radius: f32, fill: Colour) {
        self.0.circle_filled(middle, radius, colour(fill));
    }

    pub fn width_of(&self, text: &str, style: Style) -> f32 {
        self.0.layout_no_wrap(text.into(), font(style), Color32::PLACEHOLDER).size().x
    }
}

fn font(style: Style) -> FontId {
    FontId::new(style.size.max(1.0), theme::family(style.weight))
}

impl Pen for Brush {
    fn fill(&mut self, area: Area, radius: f32, fill: Colour) {
        self.0.rect_filled(Self::rect(area), radius, colour(fill));
    }

    fn outline(&mut self, area: Area, radius: f32, width: f32, dash: Dash, ink: Colour) {
        let stroke = Stroke::new(width, colour(ink));
        if dash == Dash::Solid {
            self.0.rect_stroke(Self::rect(area), radius, stroke, StrokeKind::Middle);
            return;
        }
        let mut path = Vec::new();
        egui::epaint::tessellator::path::rounded_rectangle(
            &mut path,
            Self::rect(area),
            radius.into(),
        );
        path.extend(path.first().copied());
        self.line(&path.into_iter().map(Into::into).collect::<Vec<_>>(), width, dash, ink);
    }

    fn line(&mut self, points: &[[f32; 2]], width: f32, dash: Dash, ink: Colour) {
        let points: Vec<Pos2> = points.iter().map(Pos2::from).collect();
        let stroke = Stroke::new(width, colour(ink));
        if dash == Dash::Dashed {
            self.0.extend(Shape::dashed_line(&points, stroke, width * 2.5, width * 2.0));
        } else {
            self.0.line(points, stroke);
        }
    }

    fn patch(&mut self, corners: &[[f32; 2]], fill: Colour) {
        self.polygon(corners.iter().map(Pos2::from).collect::<Vec<_>>(), fill);
    }

    fn text(&mut self, text: &str, at: [f32; 2], anchor: f32, style: Style) {
        let galley = self.0.layout_no_wrap(text.into(), font(style), colour(style.colour));
        let shift = egui::vec2(galley.size().x * anchor, 0.0);
        let rect = Align2::LEFT_CENTER.anchor_size(Pos2::from(at) - shift, galley.size());
        self.0.galley(rect.min, galley, Color32::PLACEHOLDER);
    }
}
