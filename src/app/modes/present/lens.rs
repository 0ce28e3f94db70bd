//! Moving about in a search tree.

use bevy::prelude::Resource;
use bevy_egui::egui::{Response, Ui, Vec2};

use crate::app::ui::UiExt;

const MOST_ZOOM: f32 = 12.0;

/// The pan and zoom.
#[derive(Resource, Clone, Copy)]
pub struct Lens {
    pub zoom: f32,
    pub pan: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO }
    }
}

impl Lens {
    pub fn follow_pointer(&mut self, ui: &Ui, response: &Response) {
        let rect = response.rect;
        if let Some(pointer) = response.hover_pos() {
            let zoom = (self.zoom * ui.wheel()).clamp(1.0, MOST_ZOOM);
            let fixed = pointer - rect.min;
            self.pan = fixed - (fixed - self.pan) * (zoom / self.zoom);
            self.zoom = zoom;
        }
        self.pan =
            (self.pan + response.drag_delta()).clamp(rect.size() * (1.0 - self.zoom), Vec2::ZERO);
    }
}
