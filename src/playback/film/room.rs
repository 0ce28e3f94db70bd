//! Sharing out an area.

use crate::media::canvas::Area;

/// What is left of an area, as strips are taken from its edges.
#[derive(Clone, Copy)]
pub struct Room(pub Area);

impl Room {
    pub fn inside([left, top, width, height]: Area, margin: f32) -> Self {
        let [width, height] = [width, height].map(|side| (side - margin * 2.0).max(0.0));
        Self([left + margin, top + margin, width, height])
    }

    pub fn width(self) -> f32 {
        self.0[2]
    }

    pub fn height(self) -> f32 {
        self.0[3]
    }

    pub fn top(&mut self, height: f32) -> Area {
        self.near(1, height)
    }

    pub fn left(&mut self, width: f32) -> Area {
        self.near(0, width)
    }

    pub fn bottom(&mut self, height: f32) -> Area {
        self.far(1, height)
    }

    pub fn right(&mut self, width: f32) -> Area {
        self.far(0, width)
    }

    fn near(&mut self, axis: usize, size: f32) -> Area {
        let mut strip = self.0;
        strip[axis + 2] = size.min(self.0[axis + 2]).max(0.0);
        self.0[axis] += strip[axis + 2];
        self.0[axis + 2] -= strip[axis + 2];
        strip
    }

    fn far(&mut self, axis: usize, size: f32) -> Area {
        let rest = self.near(axis, self.0[axis + 2] - size);
        std::mem::replace(&mut self.0, rest)
    }
}
