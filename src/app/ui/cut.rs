//! Layout by cutting strips off a rectangle. Each cut leaves a gap behind it.

use bevy_egui::egui::{Rect, vec2};

use super::GAP;

pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Equal tiles in reading order.
    fn tiles(self, columns: usize, rows: usize) -> impl Iterator<Item = Rect>;
    fn columns<const N: usize>(self) -> [Rect; N];
    /// The part of this size in the middle, or as much of it as fits.
    fn middle(self, width: f32, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y = (strip.max.y + GAP).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y = (strip.min.y - GAP).max(self.min.y);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x = (strip.max.x + GAP).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x = (strip.min.x - GAP).max(self.min.x);
        strip
    }

    fn tiles(self, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
        let pitch = (self.size() + vec2(GAP, GAP)) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |index| {
            let corner =
                self.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_min_size(corner, pitch - vec2(GAP, GAP))
        })
    }

    fn columns<const N: usize>(self) -> [Rect; N] {
        let mut tiles = self.tiles(N, 1);
        std::array::from_fn(|_| tiles.next().unwrap_or(self))
    }

    fn middle(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), vec2(width, height).min(self.size()))
    }
}
