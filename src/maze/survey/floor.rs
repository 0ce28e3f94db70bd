//! The floor that can be reached from a maze's ends, without the captions and clutter round it.

use crate::maze::pixel::{self, Pixel, Point, line, point, steps_between};
use crate::maze::plan::{FLOODED, Plan, wall_if};
use crate::maze::puzzle::{End, Maze};

pub struct Floor {
    /// All else is wall here.
    pub plan: Plan,
    /// One place of the start and one of the goal, which are joined if any two are.
    pub ends: [u32; 2],
    pub is_joined: bool,
    /// The usual width of a corridor, in pixels.
    pub corridor: f32,
    pub area: Area,
}

impl Floor {
    pub fn of(maze: &Maze) -> Self {
        let mut plan = maze.plan.clone();
        let joined = joined_ends(maze, &mut plan);
        let ends = joined.unwrap_or_else(|| End::BOTH.map(|end| plan.index(maze.middle_of(end))));
        plan.fill(ends, FLOODED, |_| true);
        for place in &mut plan.places {
            *place = wall_if(*place & FLOODED == 0);
        }
        let area = Area::of_floor(&plan);
        Self { plan, ends, is_joined: joined.is_some(), corridor: maze.corridor as f32, area }
    }
}

/// Floods from the start, its middle first, until a piece of floor has some of the goal.
fn joined_ends(maze: &Maze, plan: &mut Plan) -> Option<[u32; 2]> {
    let middle = maze.middle_of(End::Start);
    let mut starts = maze.places_of(End::Start).to_vec();
    starts.sort_by_key(|&place| steps_between(plan.pixel(place), middle));
    for start in starts {
        if plan.has(start, FLOODED) {
            continue;
        }
        plan.fill([start], FLOODED, |_| true);
        let reached = maze.pixels_of(End::Goal).filter(|&at| plan.has(plan.index(at), FLOODED));
        if reached.clone().next().is_some() {
            return Some([start, plan.index(pixel::middle(reached))]);
        }
    }
    None
}

/// A box of pixels, with both its corners in it.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub first: Pixel,
    pub last: Pixel,
}

impl Area {
    /// The plan must have some floor.
    pub fn of_floor(plan: &Plan) -> Self {
        outline(plan).fold(Self { first: [u32::MAX; 2], last: [0; 2] }, |area, pixel| Self {
            first: [0, 1].map(|axis| area.first[axis].min(pixel[axis])),
            last: [0, 1].map(|axis| area.last[axis].max(pixel[axis])),
        })
    }

    pub fn size(&self) -> Point {
        [0, 1].map(|axis| (self.last[axis] - self.first[axis] + 1) as f32)
    }

    /// The point that is these shares of the way across and down.
    pub fn at(&self, shares: Point) -> Point {
        [0, 1].map(|axis| point(self.first)[axis] + (self.size()[axis] - 1.0) * shares[axis])
    }

    pub fn middle(&self) -> Point {
        self.at([0.5; 2])
    }

    /// The part that is within `reach` each way of a point in it.
    pub fn near(&self, middle: Point, reach: f32) -> Self {
        Self {
            first: [0, 1].map(|axis| self.first[axis].max((middle[axis] - reach) as u32)),
            last: [0, 1].map(|axis| self.last[axis].min((middle[axis] + reach) as u32)),
        }
    }
}

/// The first and the last pixel of floor in each row.
pub fn outline(plan: &Plan) -> impl Iterator<Item = Pixel> {
    (0..plan.height).flat_map(move |y| {
        let mut floor = (0..plan.width).filter(move |&x| plan.is_floor([x, y]));
        [floor.next(), floor.next_back()].into_iter().flatten().map(move |x| [x, y])
    })
}

/// One beyond the picture's top or left comes out as too large.
pub fn nearest_pixel(point: Point) -> Pixel {
    point.map(|at| at.round() as i32 as u32)
}

/// Whether a straight line is all on floor.
pub fn is_clear(plan: &Plan, from: Point, to: Point) -> bool {
    [from, to].iter().all(|&end| plan.is_floor(nearest_pixel(end)))
        && line(from, to).all(|pixel| plan.is_floor(pixel))
}
