//! A place to draw, and to send the actions that controls ask for.

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Pos2, Rect, Response, Sense, Shape, Stroke, pos2, vec2,
};

use super::{CAPTION, PANEL_RADIUS, theme};
use crate::app::Action;
use crate::app::board::{BoardView, SLABS, Slab};
use crate::draw::layout::Layout;
use crate::draw::look::BoardLook;
use crate::media::canvas::{Area, Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};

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
    pub slabs: Vec<Slab>,
    pub backdrops: Vec<Shape>,
    /// Where each control of the main layer is, for tests of the layout.
    #[cfg(test)]
    pub controls: Vec<(String, Rect)>,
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

    pub fn sense(&self, rect: Rect, name: &str, sense: Sense) -> Response {
        self.ui.interact(
            rect,
            self.ui.id().with((
                name,
                rect.min.x as i32,
                (rect.min.y - self.ui.min_rect().min.y) as i32,
            )),
            sense,
        )
    }

    /// Hides what the entities draw in a place, beneath all the controls.
    pub fn backdrop(&mut self, rect: Rect) {
        self.output.backdrops.push(Shape::rect_filled(rect, 0.0, colour(self.palette.background)));
    }

    /// Draws a panel, and returns the room inside it.
    pub fn panel(&mut self, rect: Rect, padding: f32) -> Rect {
        let slab = Slab { area: area(rect), radius: PANEL_RADIUS, colour: self.palette.panel };
        let over_a_board =
            self.output.boards.iter().any(|board| self::rect(board.layout.area()).intersects(rect));
        if over_a_board || self.output.slabs.len() >= SLABS {
            self.fill(slab.area, slab.radius, slab.colour);
        } else {
            self.output.slabs.push(slab);
        }
        rect.shrink(padding)
    }

    /// Tells screen readers of something drawn. They speak a `live` text when it changes.
    pub fn describe(&self, rect: Rect, text: &str, live: bool) {
        let response = self.sense(rect, "described", Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, text));
        if live {
            self.ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_live(egui::accesskit::Live::Polite)
            });
        }
    }

    pub fn plain(&self, size: f32) -> Style {
        Style::new(size, Weight::Regular, self.palette.muted)
    }

    pub fn strong(&self, size: f32) -> Style {
        Style::new(size, Weight::SemiBold, self.palette.text)
    }

    /// One line, made smaller if it must be. `anchor` runs from 0 at the left to 1 at the right.
    pub fn label(&mut self, rect: Rect, text: &str, anchor: f32, mut style: Style) {
        style.size = (style.size * (rect.width() / style.width(text).max(1.0)).min(1.0) * 2.0)
            .floor()
            .max(2.0)
            / 2.0;
        self.text(text, [rect.min.x + rect.width() * anchor, rect.center().y], anchor, style);
        self.describe(rect, text, false);
    }

    /// A small heading in capitals.
    pub fn heading(&mut self, rect: Rect, text: &str, colour: Colour) {
        self.label(rect, &text.to_uppercase(), 0.0, Style::new(CAPTION, Weight::Bold, colour));
    }

    /// Wrapped text, made smaller until it fits, placed by `align`.
    pub fn paragraph(&mut self, rect: Rect, text: &str, align: Align2, style: Style) {
        let laid_out = |size: f32| {
            let font = FontId::new(size, theme::family(style.weight));
            let mut job = egui::text::LayoutJob::simple(
                text.into(),
                font,
                colour(style.colour),
                rect.width(),
            );
            job.halign = align.x();
            self.ui.painter().layout_job(job)
        };
        let smaller = (0..).map(|step| style.size - step as f32).take_while(|&size| size > 9.0);
        let galley = smaller
            .map(laid_out)
            .find(|galley| galley.size().y <= rect.height())
            .unwrap_or_else(|| laid_out(9.0));
        let top = align.align_size_within_rect(galley.size(), rect).min.y;
        self.ui.painter().with_clip_rect(rect.expand(2.0)).galley(
            pos2(align.pos_in_rect(&rect).x, top),
            galley,
            Color32::PLACEHOLDER,
        );
        self.describe(rect, text, true);
    }

    /// A slider from 0 to 1. Returns where it has been moved to.
    pub fn slider(&mut self, rect: Rect, name: &str, share: f32) -> Option<f32> {
        let (response, track) =
            (self.sense(rect, name, Sense::click_and_drag()), rect.shrink2(vec2(8.0, 0.0)));
        response.widget_info(|| egui::WidgetInfo::slider(true, share.into(), name));
        let (knob, y) = (track.min.x + track.width() * share, track.center().y);
        self.fill([track.min.x, y - 2.0, track.width(), 4.0], 2.0, self.palette.line);
        self.fill([track.min.x, y - 2.0, knob - track.min.x, 4.0], 2.0, self.palette.accent);
        self.ui.painter().circle_filled(
            pos2(knob, y),
            if response.hovered() { 9.0 } else { 8.0 },
            colour(self.palette.text),
        );
        self.dragged_share(&response, track, share)
    }

    /// Where along `track` a control is being dragged to, or nudged to by the arrow keys.
    pub fn dragged_share(&mut self, response: &Response, track: Rect, share: f32) -> Option<f32> {
        let mut nudge = 0.0;
        if response.has_focus() {
            self.outline(area(response.rect), super::RADIUS, 2.0, false, self.palette.accent);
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

    /// The factor by which the wheel or a pinch asks to zoom in this frame.
    pub fn wheel(&self) -> f32 {
        self.ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp())
    }

    /// Puts a board in the middle of `rect`.
    pub fn board(&mut self, rect: Rect, look: BoardLook, eased: bool) -> &mut BoardView {
        let layout = Layout::within(area(rect), self.ui.ctx().pixels_per_point());
        for (cell, look) in crate::sudoku::Cell::all().zip(&look) {
            let response = self.sense(self::rect(layout.square(cell, 1.0)), "cell", Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Label, true, look.spoken(cell))
            });
        }
        if self.palette.frame != self.palette.background {
            self.output.slabs.push(Slab {
                area: layout.frame(),
                radius: layout.cell * 0.13,
                colour: self.palette.frame,
            });
        }
        self.output.boards.push_mut(BoardView { layout, look, flash: [Colour::CLEAR; 81], eased })
    }
}

impl Pen for Screen<'_> {
    fn fill(&mut self, area: Area, radius: f32, fill: Colour) {
        self.ui.painter().rect_filled(rect(area), radius.min(255.0), colour(fill));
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
