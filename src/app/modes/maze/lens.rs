//! Zooming and panning over the maze.

use bevy::prelude::{App, On, ResMut, Resource};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::app::action::LensAction;
use crate::app::ui::area;
use crate::app::ui::scale::PAD;
use crate::maze::view::{self, Lens};
use crate::maze::{Bounds, Pixel};

const KEY_ZOOM: f32 = 2.0;
/// The share of the view by which a key pans.
const KEY_PAN: f32 = 0.25;
/// The least zoom, as a share of the one that fits.
const LEAST_ZOOM: f32 = 0.5;
/// The most is this many times the one that fits, or at least so many points to a pixel.
const MOST_ZOOM: f32 = 4.0;
const MOST_POINTS: f32 = 48.0;

#[derive(Resource)]
pub struct Viewport {
    /// `None` fits the maze to the room.
    chosen: Option<Lens>,
    /// As of the last frame drawn.
    room: Rect,
    picture: Vec2,
    focus: Bounds,
    /// The size of the labels that need room beside it.
    text: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport {
        chosen: None,
        room: Rect::ZERO,
        picture: Vec2::ZERO,
        focus: Bounds::EMPTY,
        text: 0.0,
    })
    .add_observer(act);
}

fn act(action: On<LensAction>, mut viewport: ResMut<Viewport>) {
    let room = viewport.room;
    match *action {
        LensAction::Fit => viewport.chosen = None,
        LensAction::ZoomIn => viewport.shift(KEY_ZOOM, room.center(), Vec2::ZERO),
        LensAction::ZoomOut => viewport.shift(KEY_ZOOM.recip(), room.center(), Vec2::ZERO),
        LensAction::Pan(direction) => {
            let way = Vec2::from(direction.offset().map(f32::from));
            viewport.shift(1.0, room.center(), way * room.size() * -KEY_PAN);
        }
    }
}

impl Viewport {
    pub fn frame(&mut self, room: Rect, [width, height]: Pixel, focus: Bounds, text: f32) {
        self.focus = focus;
        self.room = room;
        self.picture = vec2(width as f32, height as f32);
        self.text = text;
    }

    pub fn is_fitted(&self) -> bool {
        self.chosen.is_none()
    }

    fn fitted(&self) -> Lens {
        view::fitting(self.focus, area(self.room), self.text)
    }

    pub fn lens(&self) -> Lens {
        self.chosen.unwrap_or_else(|| self.fitted())
    }

    /// Zooms about a point and pans, keeping some of the maze at the middle of the room.
    pub fn shift(&mut self, factor: f32, about: Pos2, pan: Vec2) {
        let is_shown = self.picture.min_elem() > 0.0 && self.room.shrink(PAD).is_positive();
        if !is_shown || factor == 1.0 && pan == Vec2::ZERO {
            return;
        }
        let old = self.lens();
        let fitted = self.fitted().zoom;
        let zoom =
            (old.zoom * factor).clamp(fitted * LEAST_ZOOM, (fitted * MOST_ZOOM).max(MOST_POINTS));
        let origin = about + (Pos2::from(old.origin) - about) * (zoom / old.zoom) + pan;
        let middle = self.room.center();
        self.chosen =
            Some(Lens { origin: origin.clamp(middle - self.picture * zoom, middle).into(), zoom });
    }
}
