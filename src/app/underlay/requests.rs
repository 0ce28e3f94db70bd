//! What a frame asks to have drawn under egui.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, Resource};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::{GuiRounding, RectTransform};
use bevy_egui::egui::{Rect, Ui, Vec2, pos2};

use crate::app::phase::Draw;
use crate::app::ui::scale::PANEL_RADIUS;
use crate::app::ui::{UiExt, layout};
use crate::media::Picture;
use crate::media::palette::Colour;

pub(super) enum Content {
    Slab {
        fill: Colour,
        radius: f32,
    },
    /// `part` runs from 0 to 1 across the picture, and from right to left if it is mirrored.
    Picture {
        picture: Arc<Picture>,
        part: Rect,
    },
}

/// In the window's pixels.
pub(super) struct Request {
    pub pixels: Rect,
    pub content: Content,
}

/// From the bottom up.
#[derive(Resource, Default)]
pub struct Underlay(pub(super) Vec<Request>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Underlay>().add_systems(EguiPrimaryContextPass, clear.in_set(Draw::Begin));
}

fn clear(mut underlay: ResMut<Underlay>) {
    underlay.0.clear();
}

fn pixels(ui: &Ui, rect: Rect) -> Rect {
    (rect * ui.pixels_per_point()).round_to_pixels(1.0)
}

impl Underlay {
    /// A rounded rectangle on the window's background.
    pub fn slab(&mut self, ui: &Ui, rect: Rect, radius: f32, fill: Colour) {
        let content = Content::Slab { fill, radius: radius * ui.pixels_per_point() };
        self.0.push(Request { pixels: pixels(ui, rect), content });
    }

    /// Fills the room that is left with a panel on which pictures can lie, and returns its inside.
    pub fn panel(&mut self, ui: &mut Ui, padding: f32) -> Ui {
        let room = ui.available_rect_before_wrap();
        self.slab(ui, room, PANEL_RADIUS, ui.palette().panel);
        layout::middle(ui, room.size() - Vec2::splat(padding * 2.0))
    }

    /// As much of a picture at `place` as lies within `room`. A `place` that runs from right to left
    /// mirrors it.
    pub fn picture(&mut self, ui: &Ui, picture: Arc<Picture>, place: Rect, room: Rect) {
        let shown = Rect::from_two_pos(place.min, place.max).intersect(room);
        if shown.is_positive() && !picture.is_empty() {
            let whole = Rect::from_min_size(pos2(0.0, 0.0), Vec2::ONE);
            let part = RectTransform::from_to(place, whole).transform_rect(shown);
            self.0.push(Request {
                pixels: pixels(ui, shown),
                content: Content::Picture { picture, part },
            });
        }
    }
}
