//! The live picture, small, while a lowered page has the room. It lets the next page be aimed.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::frame::Frame;
use super::scanner::Scanner;
use crate::app::action::CameraAction;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, WIDE};
use crate::app::ui::{Button, UiExt, text};
use crate::app::underlay::Underlay;
use crate::media::Picture;
use crate::vision::{Problem, Verdict};

const SIZE: Vec2 = vec2(200.0, 150.0);
const UPRIGHT_SIZE: Vec2 = vec2(60.0, 44.0);
const WORDS_HEIGHT: f32 = 56.0;

pub fn size_of(picture: &Picture) -> Vec2 {
    vec2(picture.width() as f32, picture.height() as f32)
}

pub fn mirrored(place: Rect) -> Rect {
    place.with_min_x(place.max.x).with_max_x(place.min.x)
}

/// The largest rectangle of this shape in the middle of a room.
pub fn fitted(size: Vec2, room: Rect) -> Rect {
    Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}

pub struct Viewfinder<'a> {
    pub live: &'a Frame,
    pub scanner: &'a Scanner,
    pub underlay: &'a mut Underlay,
}

impl Viewfinder<'_> {
    /// Returns the room that is left for the page.
    pub fn dock(mut self, ui: &mut Ui) -> Rect {
        // The page stays in the middle of the window, where there is room for that.
        let centred = fitted(Vec2::ONE, ui.available_rect_before_wrap());
        if ui.is_upright() {
            layout::dock(ui, Edge::Bottom, UPRIGHT_SIZE.y, |ui| self.in_line(ui));
        } else {
            layout::dock(ui, Edge::Right, SIZE.x, |ui| self.in_column(ui));
        }
        let left = ui.available_rect_before_wrap();
        if left.contains_rect(centred.shrink(1.0)) { centred } else { left }
    }

    fn in_line(&mut self, ui: &mut Ui) {
        layout::line(ui, UPRIGHT_SIZE.y, |ui| {
            self.picture(ui, UPRIGHT_SIZE);
            layout::from_right(ui, |ui| {
                dismiss().show_snug(ui, WIDE);
                self.words(ui, Align2::LEFT_CENTER);
            });
        });
    }

    fn in_column(&mut self, ui: &mut Ui) {
        self.picture(ui, SIZE);
        layout::band(ui, WORDS_HEIGHT, |ui| self.words(ui, Align2::CENTER_CENTER));
        dismiss().show(ui);
    }

    fn picture(&mut self, ui: &mut Ui, size: Vec2) {
        let (_, room) = ui.allocate_space(size);
        let picture = &self.live.seen.picture;
        let place = fitted(size_of(picture), room);
        let place = if self.scanner.is_mirrored { mirrored(place) } else { place };
        self.underlay.picture(ui, picture.clone(), place, room);
    }

    fn words(&self, ui: &mut Ui, align: Align2) {
        let words = match (self.live.maze(), self.live.verdict()) {
            _ if self.scanner.is_frozen => "Paused while you correct.",
            (Some(maze), _) => maze.verdict().title(),
            (_, Some(Verdict::Unread(problem))) if problem != Problem::NoGrid => problem.title(),
            _ => "Kept until you hold a page up again.",
        };
        text::fitted(ui, words, text::plain(ui, BODY), align);
    }
}

fn dismiss() -> Button {
    Button::new("Put it away", CameraAction::Dismiss).keyed().pill()
}
