//! The picture that a maze was read from, and what has been drawn on it since.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::maze::pixel::{self, Bounds, Pixel, Point};
use crate::maze::puzzle::Maze;
use crate::media::Picture;
use crate::media::palette::Colour;

/// The corridor's width to assume in a picture that could not be read.
const USUAL_CORRIDOR: f32 = 6.0;
/// The shares of a corridor's width that a wall and the eraser cover.
const WALL_SHARE: f32 = 0.3;
const ERASER_SHARE: f32 = 0.6;

/// So many corridors round a maze's floor have its outer wall, and any words or arrows.
const SURROUND: u32 = 2;

/// What a stroke makes of the ground under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Wall,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub ends: [Point; 2],
    pub width: f32,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backdrop {
    #[serde(with = "crate::media::wire::picture")]
    pub picture: Arc<Picture>,
    /// They are kept apart from the picture, so that every version of a maze can share it.
    pub strokes: Vec<Stroke>,
    corridor: f32,
    /// Black or white, whichever its walls are more like.
    pub wall: Colour,
    /// The part that has the maze.
    pub(super) focus: Bounds,
}

impl Backdrop {
    pub fn new(picture: Arc<Picture>) -> Self {
        let focus = Bounds::whole(picture.dimensions().into());
        Self { picture, focus, strokes: Vec::new(), corridor: USUAL_CORRIDOR, wall: Colour::BLACK }
    }

    /// Later strokes suit the maze that was read from it.
    pub fn suited_to(self, maze: &Maze) -> Self {
        let wall = if maze.dark_walls { Colour::BLACK } else { Colour::WHITE };
        Self { corridor: maze.corridor as f32, wall, focus: focus_on(maze), ..self }
    }

    pub fn draw(&mut self, ends: [Point; 2], side: Side) {
        let (share, colour) = match side {
            Side::Wall => (WALL_SHARE, self.wall),
            Side::Open => (ERASER_SHARE, self.wall.reversed()),
        };
        self.strokes.push(Stroke { ends, width: (self.corridor * share).max(1.0), colour });
    }

    /// The picture with its strokes, to be read again.
    pub fn flattened(&self) -> Arc<Picture> {
        let mut picture = self.picture.clone();
        for stroke in &self.strokes {
            stroke.paint(Arc::make_mut(&mut picture));
        }
        picture
    }
}

fn focus_on(maze: &Maze) -> Bounds {
    let plan = &maze.plan;
    let ends_of_floor = |y: u32| {
        let mut floor = (0..plan.width).map(move |x| [x, y]).filter(|&at| plan.is_floor(at));
        [floor.next(), floor.next_back()].into_iter().flatten()
    };
    let candidates = maze.guess.iter().flat_map(|guess| &guess.candidates).copied();
    let [low, high] =
        Bounds::of((0..plan.height).flat_map(ends_of_floor).chain(candidates)).corners();
    let margin = maze.corridor * SURROUND;
    let high: Pixel = [0, 1].map(|axis| (high[axis] + margin).min(plan.size()[axis] - 1));
    Bounds::of([low.map(|at| at.saturating_sub(margin)), high].into_iter())
}

impl Stroke {
    /// With hard edges, so that a picture in two tones stays one.
    fn paint(&self, picture: &mut Picture) {
        let reach = (self.width / 2.0) as u32;
        let span = |middle: u32| middle.saturating_sub(reach)..=middle.saturating_add(reach);
        let [red, green, blue, _] = self.colour.0;
        for [x, y] in pixel::line(self.ends[0], self.ends[1]) {
            for (x, y) in span(y).flat_map(|y| span(x).map(move |x| (x, y))) {
                if let Some(pixel) = picture.get_pixel_mut_checked(x, y) {
                    pixel.0 = [red, green, blue];
                }
            }
        }
    }
}
