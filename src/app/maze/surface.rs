//! The part of a maze that is in view, as a texture the size of the view. The maze itself may be
//! far larger than any texture.

use bevy_egui::egui::{self, Color32, ColorImage, Rect, TextureHandle, TextureOptions, pos2};

use crate::app::ui::Screen;
use crate::maze::view::{Colouring, Lens};
use crate::media::palette::Palette;

/// The texture's longest side. A larger view stretches it.
const LARGEST: f32 = 1600.0;

#[derive(Default)]
pub struct Surface {
    texture: Option<TextureHandle>,
    /// All that the texture depends on.
    drawn: Option<([u64; 3], Lens, Rect, &'static Palette)>,
}

impl Surface {
    /// `state` must change whenever `colouring` gives other colours.
    pub fn draw(
        &mut self,
        screen: &Screen,
        rect: Rect,
        lens: Lens,
        colouring: &Colouring,
        state: [u64; 3],
    ) {
        if !rect.is_positive() {
            return;
        }
        let wanted = Some((state, lens, rect, screen.palette));
        if std::mem::replace(&mut self.drawn, wanted) != wanted {
            let density = screen.ui.ctx().pixels_per_point().min(LARGEST / rect.size().max_elem());
            let [width, height] = [rect.width(), rect.height()]
                .map(|side| ((side * density).round() as usize).max(1));
            let own = Lens {
                origin: ((pos2(lens.origin[0], lens.origin[1]) - rect.min) * density).into(),
                zoom: lens.zoom * density,
            };
            let mut pixels = Vec::with_capacity(width * height);
            for y in 0..height {
                let row_of = |y: usize| own.maze_from_view([0.0, y as f32 + 0.5])[1];
                // Rows of the view repeat when the maze's pixels are large.
                if own.is_blocky() && y > 0 && row_of(y) == row_of(y - 1) {
                    pixels.extend_from_within(pixels.len() - width..);
                    continue;
                }
                pixels.extend((0..width).map(|x| {
                    let [red, green, blue, _] =
                        colouring.shade(&own, [x as f32 + 0.5, y as f32 + 0.5]).0;
                    Color32::from_rgb(red, green, blue)
                }));
            }
            let image = ColorImage::new([width, height], pixels);
            match &mut self.texture {
                Some(texture) => texture.set(image, TextureOptions::LINEAR),
                None => {
                    self.texture =
                        Some(screen.ui.ctx().load_texture("maze", image, TextureOptions::LINEAR))
                }
            }
        }
        if let Some(texture) = &self.texture {
            screen.ui.painter().image(
                texture.id(),
                rect,
                Rect::from_min_max(egui::Pos2::ZERO, pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }
    }
}
