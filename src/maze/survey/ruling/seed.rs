//! A first ruling, for a patch so small that perspective hardly shows in it.
//!
//! The faces' two commonest directions are the lattice's. Across each, the faces that look one way
//! come at a steady beat, and so do those that look the other. The beat is the pitch, and the lag
//! between the two is the wall's thickness.

use std::f32::consts::{PI, TAU};

use super::Ruling;
use crate::maze::graph::Placement;
use crate::maze::pixel::Point;
use crate::maze::survey::faces::Face;

/// How many directions are tried in a half turn.
const DIRECTIONS: usize = 36;
/// The cosine of the most that a face may turn from a direction and count for it,
const ALIKE: f32 = 0.94;
/// and of the least angle between the two directions.
const APART: f32 = 0.72;
/// The share of the faces that must run one of the two ways.
const ALIGNED: f32 = 0.6;
/// A pitch is at least this share of a corridor, since an open maze has few narrow ones,
const FINEST: f32 = 0.4;
/// and this many pixels. It fits this many times into the patch.
const FINEST_PIXELS: f32 = 2.8;
const FEWEST_BEATS: f32 = 1.4;
/// From one pitch tried to the next, the patch holds this much more of a beat.
const BEAT_STEP: f32 = 0.1;
/// How well faces must keep time, where one is perfectly: outright, and as a share of the best.
const STEADY: f32 = 0.55;
const NEAR_BEST: f32 = 0.75;
/// How well they must to be given the pitch of the other way.
const SQUARE_STEADY: f32 = 0.85;
/// A wall that seems to take up more of the pitch than this is a block that came out lean.
const THICKEST: f32 = 0.85;
/// Half a true pitch keeps time too. It is tried only if its cells are this share of a corridor.
const FULL_WIDTH: f32 = 0.7;
/// A pitch is at most this many times the pitch the other way.
const MOST_OBLONG: f32 = 2.3;

/// The likeliest first.
pub fn rulings(faces: &[Face], middle: Point, corridor: f32) -> Vec<Ruling> {
    let Some(normals) = normals(faces) else { return Vec::new() };
    let profiles = normals.map(|normal| Profile::of(faces, middle, normal));
    let ruling = |beats: [Beat; 2]| {
        let [first, second] = [0, 1].map(|axis| {
            let [x, y] = normals[axis].map(|part| part / beats[axis].pitch);
            [x, y, -x * middle[0] - y * middle[1] - beats[axis].phase]
        });
        let placement = Placement::projected([first, second, [0.0, 0.0, 1.0]], middle);
        Ruling { placement, wall: beats.map(|beat| beat.wall) }
    };
    pairs(&profiles, corridor).into_iter().map(ruling).collect()
}

fn pairs(profiles: &[Profile; 2], corridor: f32) -> Vec<[Beat; 2]> {
    let [across, down] = profiles.each_ref().map(|profile| profile.beats(corridor));
    // A small maze may have too few walls one way to show its pitch, and most cells are square.
    let finer = across.first().into_iter().chain(down.first()).map(|beat| beat.pitch);
    let square =
        finer.reduce(f32::min).map(|pitch| profiles.each_ref().map(|each| each.beat(pitch)));
    let square = square.filter(|beats| beats.iter().all(|beat| beat.steadiness > SQUARE_STEADY));
    let pairs = across.iter().flat_map(|&first| down.iter().map(move |&second| [first, second]));
    let is_apt = |[a, b]: &[Beat; 2]| a.pitch.max(b.pitch) < a.pitch.min(b.pitch) * MOST_OBLONG;
    square.into_iter().chain(pairs.filter(is_apt)).collect()
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

fn facing(faces: &[Face], normal: Point) -> impl Iterator<Item = &Face> {
    faces.iter().filter(move |face| dot(face.normal(), normal).abs() > ALIKE)
}

/// The ways in which columns and rows are counted: as near as may be to rightwards and downwards.
fn normals(faces: &[Face]) -> Option<[Point; 2]> {
    let angles = (0..DIRECTIONS).map(|step| step as f32 * PI / DIRECTIONS as f32);
    let tried = angles.map(|angle| [angle.cos(), angle.sin()]);
    let counted: Vec<_> = tried.map(|normal| (facing(faces, normal).count(), normal)).collect();
    let &(most, first) = counted.iter().max_by_key(|(count, _)| count)?;
    let others = counted.iter().filter(|(_, normal)| dot(*normal, first).abs() < APART);
    let &(next, second) = others.max_by_key(|(count, _)| count)?;
    if next == 0 || ((most + next) as f32) < faces.len() as f32 * ALIGNED {
        return None;
    }
    let mut normals = [first, second].map(|rough| mean_normal(faces, mean_normal(faces, rough)));
    if normals[0][0].abs() < normals[1][0].abs() {
        normals.reverse();
    }
    Some([0, 1].map(|axis| normals[axis].map(|part| part * normals[axis][axis].signum())))
}

fn mean_normal(faces: &[Face], rough: Point) -> Point {
    let [x, y] = facing(faces, rough).map(Face::normal).fold([0.0; 2], |sum, normal| {
        [0, 1].map(|axis| sum[axis] + normal[axis] * dot(normal, rough).signum())
    });
    [x, y].map(|part| part / x.hypot(y))
}

/// A lattice along one axis.
#[derive(Clone, Copy)]
struct Beat {
    pitch: f32,
    /// As shares of the pitch: from the patch's middle to a line, and a wall's thickness.
    phase: f32,
    wall: f32,
    steadiness: f32,
}

/// How far from the patch's middle the faces are, along one axis: those that are before their lines,
/// and those that are after.
struct Profile([Vec<f32>; 2]);

impl Profile {
    fn of(faces: &[Face], middle: Point, normal: Point) -> Self {
        let mut sides = [Vec::new(), Vec::new()];
        for face in facing(faces, normal) {
            let distance = dot(face.at, normal) - dot(middle, normal);
            sides[usize::from(dot(face.normal(), normal) > 0.0)].push(distance);
        }
        Self(sides)
    }

    fn distances(&self) -> impl Iterator<Item = f32> {
        self.0.iter().flatten().copied()
    }

    fn beat(&self, pitch: f32) -> Beat {
        let [before, after] = self.0.each_ref().map(|side| {
            let turns = side.iter().map(|distance| (distance / pitch * TAU).sin_cos());
            turns.fold([0.0_f32; 2], |sum, (sine, cosine)| [sum[0] + sine, sum[1] + cosine])
        });
        let strength = before[0].hypot(before[1]) + after[0].hypot(after[1]);
        let [before, after] = [before, after].map(|[sine, cosine]| sine.atan2(cosine) / TAU);
        let lag = (after - before).rem_euclid(1.0);
        let wall = if lag > THICKEST { lag - 1.0 } else { lag };
        let steadiness = strength / self.distances().count() as f32;
        Beat { pitch, phase: before + wall / 2.0, wall, steadiness }
    }

    /// The coarsest steady beat, and a finer one if its cells would be as wide as the corridors.
    fn beats(&self, corridor: f32) -> Vec<Beat> {
        let first = self.distances().fold(f32::MAX, f32::min);
        let span = self.distances().fold(first, f32::max) - first;
        let most_beats = span / (corridor * FINEST).max(FINEST_PIXELS);
        let counts = (0..).map(|step| FEWEST_BEATS + step as f32 * BEAT_STEP);
        let counts = counts.take_while(|&count| count < most_beats);
        let tried: Vec<Beat> = counts.map(|count| self.beat(span / count)).collect();

        let best = tried.iter().map(|beat| beat.steadiness).fold(0.0, f32::max);
        let least = STEADY.max(best * NEAR_BEST);
        let is_peak = |three: &&[Beat]| {
            three[1].steadiness >= least.max(three[0].steadiness).max(three[2].steadiness)
        };
        let mut peaks = tried.windows(3).filter(is_peak).map(|three| three[1]);
        let coarsest = peaks.next();
        let finer = peaks.find(|beat| beat.pitch * (1.0 - beat.wall) > corridor * FULL_WIDTH);
        coarsest.into_iter().chain(finer).collect()
    }
}
