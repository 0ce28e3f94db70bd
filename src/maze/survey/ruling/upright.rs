//! Rulings that are square to the picture, with a whole number of pixels to a cell.
//!
//! In such a picture, floor begins at one remainder of the pitch and ends at another. Counting those
//! is exact, and works for corridors too narrow to have faces.

use super::Ruling;
use crate::maze::graph::Placement;
use crate::maze::pixel::sampling_step;
use crate::maze::plan::Plan;

/// About how many rows are looked along, and as many columns.
const LINES: usize = 60;
/// The share of the changes that must keep time. The rest are at openings and marks.
const IN_TIME: f32 = 0.95;
/// A pitch is at most this many corridors,
const WIDEST: u32 = 4;
/// and at most this many times the pitch the other way.
const MOST_OBLONG: u32 = 2;

/// The coarsest first: a maze of enlarged pixels keeps time with its cells and with its blocks.
pub fn upright(plan: &Plan, corridor: u32) -> Vec<Ruling> {
    let [across, down] = [0, 1].map(|axis| Changes::along(plan, axis).beats(corridor));
    let pairs = across.iter().flat_map(|&first| down.iter().map(move |&second| [first, second]));
    let mut pairs: Vec<[Beat; 2]> = pairs.filter(|&[first, second]| first.suits(second)).collect();
    // A small maze may have too few walls one way to show its pitch, and most cells are square.
    pairs.sort_by_key(|[first, second]| (first.wall == 0, first.pitch != second.pitch));
    let middle = plan.size().map(|side| side as f32 / 2.0);
    let ruling = |beats: [Beat; 2]| {
        let [x, y] = beats.map(|beat| beat.floor_from as f32 - 0.5 - beat.wall as f32 / 2.0);
        let [wide, tall] = beats.map(|beat| beat.pitch as f32);
        let placement = if wide == tall {
            Placement::square([x, y], wide)
        } else {
            let projection =
                [[tall, 0.0, -x * tall], [0.0, wide, -y * wide], [0.0, 0.0, wide * tall]];
            Placement::projected(projection, middle)
        };
        Ruling { placement, wall: beats.map(|beat| beat.wall as f32 / beat.pitch as f32) }
    };
    pairs.into_iter().map(ruling).collect()
}

/// A lattice along one axis, in pixels.
#[derive(Clone, Copy)]
struct Beat {
    pitch: u32,
    wall: u32,
    floor_from: u32,
}

impl Beat {
    /// Blocks are square. Walls go with walls.
    fn suits(self, other: Self) -> bool {
        match [self.wall, other.wall] {
            [0, 0] => self.pitch == other.pitch,
            [0, _] | [_, 0] => false,
            _ => self.pitch.max(other.pitch) <= self.pitch.min(other.pitch) * MOST_OBLONG,
        }
    }
}

/// For each coordinate along one axis, how often floor begins there, and how often wall does.
struct Changes {
    to_floor: Vec<u32>,
    to_wall: Vec<u32>,
}

impl Changes {
    fn along(plan: &Plan, axis: usize) -> Self {
        let length = plan.size()[axis] as usize;
        let lines = plan.size()[1 - axis];
        let mut changes = Self { to_floor: vec![0; length], to_wall: vec![0; length] };
        for line in (0..lines).step_by(sampling_step(lines as usize, LINES)) {
            let is_floor = |at| plan.is_floor(if axis == 0 { [at, line] } else { [line, at] });
            for at in 1..length {
                let (was, is) = (is_floor(at as u32 - 1), is_floor(at as u32));
                changes.to_floor[at] += u32::from(is && !was);
                changes.to_wall[at] += u32::from(was && !is);
            }
        }
        changes
    }

    /// Those whose cells are more than half a corridor wide, and not twice as wide as one.
    fn beats(&self, corridor: u32) -> Vec<Beat> {
        let beat = |pitch: u32| {
            let floor_from = remainder(&self.to_floor, pitch)?;
            let wall = (floor_from + pitch - remainder(&self.to_wall, pitch)?) % pitch;
            let width = pitch - wall;
            let is_apt = width * 2 > corridor && width <= corridor * MOST_OBLONG;
            is_apt.then_some(Beat { pitch, wall, floor_from })
        };
        (2..=corridor * WIDEST).rev().filter_map(beat).collect()
    }
}

/// The remainder at which nearly all the changes come, if there is one.
fn remainder(changes: &[u32], pitch: u32) -> Option<u32> {
    let at = |remainder: u32| changes.iter().skip(remainder as usize).step_by(pitch as usize);
    let (count, best) = (0..pitch).map(|each| (at(each).sum::<u32>(), each)).max()?;
    let is_in_time = count as f32 >= changes.iter().sum::<u32>() as f32 * IN_TIME;
    (is_in_time && count > 0).then_some(best)
}
