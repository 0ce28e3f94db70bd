//! A round brush that paints only the floor, and leaves the marks for the start and goal showing.

use super::pixel::{Pixel, line, point};
use super::plan::{GOAL, START};
use super::puzzle::Maze;
use super::raster::Raster;
use super::read::{Primary, VIVID};

const BLACK: [u8; 3] = [0; 3];
/// A pixel with every channel below this is ink, such as a blot that the user pointed at.
const INK: u8 = 100;

pub struct Brush<'a> {
    maze: &'a Maze,
    /// From its centre to each of its pixels.
    offsets: Vec<[i32; 2]>,
}

impl<'a> Brush<'a> {
    pub fn new(maze: &'a Maze, radius: f32) -> Self {
        let reach = radius as i32;
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y]));
        let disc = square.filter(|[x, y]| (x * x + y * y) as f32 <= radius * radius);
        Self { maze, offsets: disc.collect() }
    }

    /// One beyond the top or left comes out as too large.
    fn pixels(&self, [x, y]: Pixel) -> impl Iterator<Item = Pixel> {
        self.offsets
            .iter()
            .map(move |&[dx, dy]| [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)])
    }

    pub fn dab(&self, centre: Pixel, picture: &mut dyn Raster) {
        let is_roomy = self.pixels(centre).all(|pixel| self.maze.plan.is_floor(pixel));
        for pixel in self.pixels(centre) {
            // Near a wall, the brush must not reach over to its far side.
            let is_reached = is_roomy || self.is_in_sight(centre, pixel);
            if is_reached && !self.shows_an_end(pixel, picture) {
                picture.paint_green(pixel);
            }
        }
    }

    fn is_in_sight(&self, centre: Pixel, pixel: Pixel) -> bool {
        let plan = &self.maze.plan;
        plan.is_floor(pixel)
            && line(point(centre), point(pixel)).all(|on_way| plan.is_floor(on_way))
    }

    /// Whether a pixel is part of a mark that can be seen. An end in an opening is bare floor.
    fn shows_an_end(&self, pixel: Pixel, picture: &dyn Raster) -> bool {
        let plan = &self.maze.plan;
        if !plan.has(plan.index(pixel), START | GOAL) {
            return false;
        }
        let colour = picture.colour(pixel);
        let is_black_floor = !self.maze.dark_walls && colour == BLACK;
        let is_ink = colour.iter().all(|&value| value < INK) && !is_black_floor;
        is_ink || Primary::ALL.into_iter().any(|primary| primary.excess(colour) > VIVID)
    }
}
