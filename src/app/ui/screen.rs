//! A place to draw, and to send the actions that controls ask for.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, FontId, Pos2, Rect, Response, Sense, Shape, Stroke, pos2, vec2,
};

use super::{PANEL_RADIUS, theme};
use crate::app::Action;
use crate::app::board::BoardView;
use crate::app::render::pictures::PictureView;
use crate::app::render::{self, Layer};
use crate::draw::layout::Layout;
use crate::draw::look::BoardLook;
use crate::media::Picture;
use crate::media::canvas::{Area, Pen, Style};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::Cell;

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn area(rect: Rect) -> Area {
    [rect.min.x, rect.min.y, rect.width(), rect.height()]
}

fn rect([x, y, width, height]: Area) -> Rect {
    Rect::from_min_size(pos2(x, y), vec2(width, height))
}

/// What a frame's drawing leaves for the rest of the app.
#[derive(Default)]
pub struct Output {
    pub actions: Vec<Action>,
    pub boards: Vec<BoardView>,
    pub pictures: Vec<PictureView>,
    /// How many things of each name there have been.
    named: HashMap<egui::Id, u32>,
    /// For tests of the layout: where each control is, and the texts that did not fit.
    #[cfg(test)]
    pub controls: Vec<(String, egui::LayerId, Rect)>,
    #[cfg(test)]
    pub cramped: Vec<String>,
}

pub struct Screen<'a> {
    pub ui: &'a mut egui::Ui,
    pub palette: &'static Palette,
    pub output: &'a mut Output,
}

impl Screen<'_> {
    /// A screen on another `Ui` that sends to the same place.
    pub fn on<'b>(&'b mut self, ui: &'b mut egui::Ui) -> Screen<'b> {
        Screen { ui, palette: self.palette, output: self.output }
    }

    /// Draws with `clip` as the limit.
    pub fn within(&mut self, clip: Rect, draw: impl FnOnce(&mut Screen)) {
        let outer = self.ui.clip_rect();
        self.ui.set_clip_rect(clip.intersect(outer));
        draw(self);
        self.ui.set_clip_rect(outer);
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.output.actions.push(action.into());
    }

    /// The next strip of a dialog.
    pub fn row(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.ui.available_width(), height)).1
    }

    /// A control is known from frame to frame by its name, so it may move while it is pressed.
    pub fn sense(&mut self, rect: Rect, name: &str, sense: Sense) -> Response {
        let id = self.ui.id().with(name);
        let namesakes = self.output.named.entry(id).and_modify(|count| *count += 1).or_default();
        self.ui.interact(rect, id.with(namesakes), sense)
    }

    pub(super) fn note_cramped(&mut self, _text: &str) {
        #[cfg(test)]
        self.output.cramped.push(_text.into());
    }

    pub(super) fn focus_ring(&mut self, rect: Rect, radius: f32) {
        self.outline(area(rect.expand(2.0)), radius + 2.0, 2.0, false, self.palette.attention);
    }

    /// Paints a layer of entities over what has been painted so far.
    pub fn layer(&mut self, layer: Layer) {
        self.ui.painter().add(layer.shape(self.ui.clip_rect()));
    }

    /// A `rect` that runs from right to left mirrors the picture.
    pub fn picture(&mut self, rect: Rect, picture: Arc<Picture>) {
        self.layer(Layer::Picture(self.output.pictures.len()));
        let pixels = rect * self.ui.ctx().pixels_per_point();
        self.output.pictures.push(PictureView { picture, pixels });
    }

    /// Draws a panel, and returns the room inside it.
    pub fn panel(&mut self, rect: Rect, padding: f32) -> Rect {
        self.fill(area(rect), PANEL_RADIUS, self.palette.panel);
        rect.shrink(padding)
    }

    /// Draws a card that lies over other things.
    pub fn floating(&mut self, rect: Rect, fill: Colour, edge: Colour) {
        self.ui.painter().add(self.ui.visuals().window_shadow.as_shape(rect, PANEL_RADIUS));
        self.fill(area(rect), PANEL_RADIUS, fill);
        self.outline(area(rect), PANEL_RADIUS, 1.5, false, edge);
    }

    /// What dims the window behind a dialog.
    pub fn veil(&self) -> Color32 {
        colour(Colour::BLACK.faded(if self.palette.is_dark { 0.85 } else { 0.55 }))
    }

    /// Tells screen readers of something drawn. They speak a `live` text when it changes.
    pub fn describe(&mut self, rect: Rect, text: &str, live: bool) {
        let response = self.sense(rect, if live { "live text" } else { "text" }, Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, text));
        if live {
            self.ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_live(egui::accesskit::Live::Polite)
            });
        }
    }

    /// The factor by which the wheel or a pinch asks to zoom in this frame.
    pub fn wheel(&self) -> f32 {
        self.ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp())
    }

    /// Puts a board in the middle of `rect`.
    pub fn board(&mut self, rect: Rect, look: BoardLook, eased: bool) -> &mut BoardView {
        let layout = Layout::within(area(rect), self.ui.ctx().pixels_per_point());
        for (cell, look) in Cell::all().zip(&look) {
            let response = self.sense(self::rect(layout.square(cell, 1.0)), "cell", Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Label, true, look.spoken(cell))
            });
        }
        if self.palette.frame != self.palette.background {
            // Filling the whole frame would draw every cell's pixels twice.
            let (ends, strips) = layout.bars(self.ui.ctx().pixels_per_point().recip());
            ends.into_iter().for_each(|end| self.fill(end, layout.cell * 0.13, self.palette.frame));
            strips.into_iter().for_each(|strip| self.fill(strip, 0.0, self.palette.frame));
            // A glowing cell is see-through at its corners.
            for (cell, _) in Cell::all().zip(&look).filter(|(_, look)| look.ring.glows()) {
                self.fill(layout.square(cell, 1.0), 0.0, self.palette.frame);
            }
        }
        self.layer(Layer::Board(self.output.boards.len()));
        self.output.boards.push_mut(BoardView { layout, look, flash: [Colour::CLEAR; 81], eased })
    }
}

impl Pen for Screen<'_> {
    fn fill(&mut self, area: Area, radius: f32, fill: Colour) {
        let density = self.ui.ctx().pixels_per_point();
        self.ui.painter().add(render::rounded(rect(area), radius, colour(fill), density));
    }

    fn outline(&mut self, area: Area, radius: f32, width: f32, _dashed: bool, ink: Colour) {
        self.ui.painter().rect_stroke(
            rect(area),
            radius.min(255.0),
            Stroke::new(width, colour(ink)),
            egui::StrokeKind::Middle,
        );
    }

    fn line(&mut self, points: &[[f32; 2]], width: f32, dashed: bool, ink: Colour) {
        let (points, stroke): (Vec<Pos2>, _) =
            (points.iter().map(Pos2::from).collect(), Stroke::new(width, colour(ink)));
        if dashed {
            self.ui.painter().extend(Shape::dashed_line(&points, stroke, width * 2.5, width * 2.0));
        } else {
            self.ui.painter().line(points, stroke);
        }
    }

    fn text(&mut self, text: &str, [x, y]: [f32; 2], anchor: f32, style: Style) {
        let font = FontId::new(style.size.max(1.0), theme::family(style.weight));
        let galley = self.ui.painter().layout_no_wrap(text.into(), font, colour(style.colour));
        self.ui.painter().galley(
            pos2(x, y) - galley.size() * vec2(anchor, 0.5),
            galley,
            Color32::PLACEHOLDER,
        );
    }
}
