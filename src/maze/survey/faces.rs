//! Short straight stretches of the boundary between wall and floor.
//!
//! They are found by following the boundary, which works beside a wall of any thickness, where a
//! gradient would cancel out across a thin one.

use super::floor::{Area, Floor};
use crate::maze::pixel::{Pixel, Point, point};
use crate::maze::plan::{DOWN, LEFT, Plan, RIGHT, UP, WALL, opposite, turned};

/// A step each way, as across and down.
pub const STEPS: [Point; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];

/// About how many faces are looked for in an area, however large.
const WANTED: f32 = 6000.0;
/// At most this many rows and columns are searched to a corridor's width.
const LINES_PER_CORRIDOR: f32 = 5.0;
/// A face's length as a share of a corridor's width, and its limits in pixels.
const LENGTH: f32 = 0.6;
const SHORTEST: f32 = 4.0;
const LONGEST: f32 = 40.0;
/// A straight face's middle strays from its chord by half a pixel and this share of its length.
const STRAY: f32 = 0.05;
/// A straight face's chord is at least this share of its steps. A diagonal's is 0.71.
const DIRECTNESS: f32 = 0.65;
/// Its multiples fall evenly between whole numbers, so the lines searched keep time with no lattice.
const GOLDEN: f32 = 0.618_034;

#[derive(Clone, Copy)]
pub struct Face {
    pub at: Point,
    /// Of length one, with the wall on its left.
    pub along: Point,
}

impl Face {
    /// From the wall to the floor.
    pub fn normal(&self) -> Point {
        [-self.along[1], self.along[0]]
    }
}

/// An even sample of the faces in an area.
pub fn within(floor: &Floor, area: Area) -> Vec<Face> {
    let [width, height] = area.size();
    let if_all_searched = 2.0 * width * height / floor.corridor;
    let spacing = (if_all_searched / WANTED).max(floor.corridor / LINES_PER_CORRIDOR).max(1.0);
    let length = (floor.corridor * LENGTH).clamp(SHORTEST, LONGEST) as usize & !1;
    let mut faces = Vec::new();
    for (axis, ways) in [(0, [LEFT, RIGHT]), (1, [UP, DOWN])] {
        for line in 0..(area.size()[1 - axis] / spacing) as u32 {
            let offset = (line as f32 + (line as f32 * GOLDEN).fract()) * spacing;
            let mut pixel = area.first;
            pixel[1 - axis] += offset as u32;
            for along in area.first[axis]..=area.last[axis] {
                pixel[axis] = along;
                if floor.plan.is_floor(pixel) {
                    let cracks = ways.iter().filter_map(|&way| Crack::at(&floor.plan, pixel, way));
                    faces.extend(cracks.filter_map(|crack| crack.face(&floor.plan, length)));
                }
            }
        }
    }
    faces
}

/// The side of a pixel of floor on which it has a wall.
#[derive(Clone, Copy)]
struct Crack {
    place: u32,
    way: usize,
}

impl Crack {
    fn at(plan: &Plan, pixel: Pixel, way: usize) -> Option<Self> {
        let place = plan.index(pixel);
        plan.has(plan.around(place)[way], WALL).then_some(Self { place, way })
    }

    fn middle(self, plan: &Plan) -> Point {
        let pixel = point(plan.pixel(self.place));
        [0, 1].map(|axis| pixel[axis] + STEPS[self.way][axis] / 2.0)
    }

    /// The next, for someone with their left hand on the wall.
    fn next(self, plan: &Plan) -> Self {
        let ahead = turned(self.way, 1);
        let next = plan.around(self.place)[ahead];
        if plan.has(next, WALL) {
            return Self { way: ahead, ..self };
        }
        match plan.around(next)[self.way] {
            beside if plan.has(beside, WALL) => Self { place: next, ..self },
            beside => Self { place: beside, way: opposite(ahead) },
        }
    }

    /// The face that starts here, if the boundary runs straight for so many steps.
    fn face(self, plan: &Plan, length: usize) -> Option<Face> {
        let half_on = |from: Self| (0..length / 2).fold(from, |crack, _| crack.next(plan));
        let halfway = half_on(self);
        let [from, at, to] = [self, halfway, half_on(halfway)].map(|crack| crack.middle(plan));
        let chord = (to[0] - from[0]).hypot(to[1] - from[1]);
        if chord < length as f32 * DIRECTNESS {
            return None;
        }
        let along = [0, 1].map(|axis| (to[axis] - from[axis]) / chord);
        let stray = (at[0] - from[0]) * along[1] - (at[1] - from[1]) * along[0];
        (stray.abs() <= 0.5 + chord * STRAY).then_some(Face { at, along })
    }
}
