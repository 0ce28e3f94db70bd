//! The part of a maze that is in view, as a picture the size of the view. The maze itself may be
//! far larger than any texture.

use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect};

use crate::app::render::pictures::LARGEST;
use crate::app::ui::Screen;
use crate::maze::view::{Colouring, Lens};
use crate::media::Picture;
use crate::media::palette::Palette;

#[derive(Default)]
pub struct Surface {
    picture: Arc<Picture>,
    /// All that the picture depends on.
    drawn: Option<([u64; 3], Lens, Rect, &'static Palette)>,
}

impl Surface {
    /// Draws the maze where it lies within `room`. `state` must change whenever `colouring` gives
    /// other colours.
    pub fn draw(
        &mut self,
        screen: &mut Screen,
        room: Rect,
        lens: Lens,
        colouring: &Colouring,
        state: [u64; 3],
    ) {
        let (origin, density) = (Pos2::from(lens.origin), screen.ui.ctx().pixels_per_point());
        let size = colouring.size().map(|side| side as f32 * lens.zoom);
        let rect =
            Rect::from_min_size(origin, size.into()).intersect(room).round_to_pixels(density);
        if !rect.is_positive() {
            return;
        }
        let wanted = Some((state, lens, rect, screen.palette));
        if std::mem::replace(&mut self.drawn, wanted) != wanted {
            let density = density.min(LARGEST as f32 / rect.size().max_elem());
            let size =
                [rect.width(), rect.height()].map(|side| ((side * density).round() as u32).max(1));
            let own =
                Lens { origin: ((origin - rect.min) * density).into(), zoom: lens.zoom * density };
            self.picture = colouring.picture(&own, size).into();
        }
        screen.picture(rect, self.picture.clone());
    }
}
