//! Drawing walls on a maze's picture, and rubbing them out.

use std::sync::Arc;

use crate::app::action::Tool;
use crate::maze::{Maze, Pixel, route};
use crate::media::Picture;

/// The corridor's width to assume in a picture that could not be read.
const USUAL_CORRIDOR: u32 = 6;

#[derive(Clone, Copy)]
pub struct Nib {
    /// How many pixels it covers on each side of its middle.
    reach: u32,
    colour: [u8; 3],
}

impl Nib {
    /// A wall is a third of a corridor thick, and the eraser twice that.
    pub fn new(tool: Tool, maze: Option<&Maze>) -> Self {
        let corridor = maze.map_or(USUAL_CORRIDOR, |maze| maze.corridor);
        let (wall, floor) = if maze.is_none_or(|maze| maze.dark_walls) {
            ([0; 3], [255; 3])
        } else {
            ([255; 3], [0; 3])
        };
        match tool {
            Tool::Wall => Self { reach: corridor / 6, colour: wall },
            _ => Self { reach: corridor / 3, colour: floor },
        }
    }
}

/// The pixels within `reach` of one, across and down. Some may lie beyond the picture.
pub fn square_round([x, y]: Pixel, reach: u32) -> impl Iterator<Item = Pixel> {
    let span = move |middle: u32| middle.saturating_sub(reach)..=middle.saturating_add(reach);
    span(y).flat_map(move |y| span(x).map(move |x| [x, y]))
}

/// Each pixel painted, with the colour that it had.
#[derive(Default)]
pub struct Painted(Vec<(Pixel, [u8; 3])>);

impl Painted {
    pub fn line(&mut self, picture: &mut Picture, from: Pixel, to: Pixel, nib: Nib) {
        let path = route::line(from.map(|at| at as f32), to.map(|at| at as f32));
        for at in path.flat_map(|middle| square_round(middle, nib.reach)) {
            match picture.get_pixel_mut_checked(at[0], at[1]) {
                Some(pixel) if pixel.0 != nib.colour => {
                    self.0.push((at, pixel.0));
                    pixel.0 = nib.colour;
                }
                _ => {}
            }
        }
    }

    pub fn undo(self, picture: &mut Arc<Picture>) {
        for ([x, y], colour) in self.0.into_iter().rev() {
            Arc::make_mut(picture)[(x, y)].0 = colour;
        }
    }
}
