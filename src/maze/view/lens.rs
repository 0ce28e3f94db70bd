//! Pan and zoom: the map between a maze's pixels and a view.

use crate::maze::pixel::{Bounds, Pixel, Point, point};
use crate::media::canvas::Area;

/// From this zoom, it is hard to see that some maze pixels cover one more of the view's than others.
const BLOCKY: f32 = 5.0;

/// Where a maze lies in a view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The view's place for the maze's top left corner.
    pub origin: Point,
    /// The view's units to a maze pixel.
    pub zoom: f32,
}

impl Lens {
    /// Shows this part of a maze's picture, in the middle of an area.
    pub fn fitting(focus: Bounds, [x, y, room_x, room_y]: Area) -> Self {
        let [left, top] = point(focus.corners()[0]);
        let [width, height] = point(focus.size());
        let zoom = (room_x / width).min(room_y / height);
        let middle = [left + width / 2.0, top + height / 2.0];
        let origin = [x + room_x / 2.0 - middle[0] * zoom, y + room_y / 2.0 - middle[1] * zoom];
        Self { origin, zoom }
    }

    /// Whether the maze's pixels are large enough to need no smoothing.
    pub fn is_blocky(&self) -> bool {
        self.zoom >= BLOCKY
    }

    /// The middle of a maze pixel.
    pub fn view_from_maze(&self, place: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + (place[axis] + 0.5) * self.zoom)
    }

    pub fn view_from_pixel(&self, pixel: Pixel) -> Point {
        self.view_from_maze(point(pixel))
    }

    /// The other way: where in the maze a point of the view is, and not only to the pixel.
    #[inline]
    pub fn point_from_view(&self, place: Point) -> Point {
        [0, 1].map(|axis| (place[axis] - self.origin[axis]) / self.zoom - 0.5)
    }

    /// The maze pixel under a point. One beyond the top or left comes out as too large.
    #[inline]
    pub fn maze_from_view(&self, place: Point) -> Pixel {
        [0, 1].map(|axis| {
            // The cast stops at zero, so it is made while counting from one.
            let from_one = (place[axis] - self.origin[axis]) / self.zoom + 1.0;
            (from_one as u32).wrapping_sub(1)
        })
    }
}
