//! The part of a maze that is in view, as a picture the size of the view. The maze itself may be
//! far larger than any texture.

use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect, Ui};

use crate::app::ui::UiExt;
use crate::app::underlay::{LARGEST, Underlay};
use crate::maze::view::{Colouring, Lens};
use crate::media::Picture;
use crate::media::palette::Palette;

/// What the colours depend on.
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    pub revision: u64,
    /// The algorithm's name, and its step.
    pub run: Option<(&'static str, u64)>,
}

#[derive(PartialEq)]
struct Drawn {
    version: Version,
    lens: Lens,
    rect: Rect,
    density: f32,
    palette: &'static Palette,
}

#[derive(Default)]
pub struct Surface {
    picture: Arc<Picture>,
    drawn: Option<Drawn>,
}

impl Surface {
    /// Draws as much of the `whole` maze as lies within the room.
    pub fn draw(
        &mut self,
        ui: &Ui,
        underlay: &mut Underlay,
        whole: Rect,
        lens: Lens,
        colouring: &Colouring,
        version: Version,
    ) {
        let density = ui.pixels_per_point();
        let rect = whole.intersect(ui.max_rect()).round_to_pixels(density);
        if !rect.is_positive() {
            return;
        }
        let wanted = Some(Drawn { version, lens, rect, density, palette: ui.palette() });
        if self.drawn != wanted {
            self.drawn = wanted;
            self.picture = part(colouring, lens, rect, density).into();
        }
        underlay.picture(ui, self.picture.clone(), rect, rect);
    }
}

fn part(colouring: &Colouring, view_lens: Lens, rect: Rect, density: f32) -> Picture {
    let density = density.min(LARGEST as f32 / rect.size().max_elem());
    let size = [rect.width(), rect.height()].map(|side| ((side * density).round() as u32).max(1));
    let origin = (Pos2::from(view_lens.origin) - rect.min) * density;
    colouring.picture(&Lens { origin: origin.into(), zoom: view_lens.zoom * density }, size)
}
