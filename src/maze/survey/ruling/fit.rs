//! A ruling fitted to the faces that lie near its lines.
//!
//! A face knows only one of its two coordinates in the lattice. With the projection's divisor
//! multiplied out, that is one linear equation, so the flat page comes from least squares. What is
//! left over, smoothed, is the bend.

use std::array;

use super::{Ruling, Sighting};
use crate::maze::graph::{Bend, Placement};
use crate::maze::pixel::{Point, point};
use crate::maze::survey::faces::Face;
use crate::maze::survey::floor::Area;

/// A face this many cells from its place has no say. Nearer ones have more.
const NEAR: f32 = 0.3;
/// The unknowns: three for each axis, two for the divisor, and the walls' two thicknesses.
const UNKNOWNS: usize = 10;
const DIVISOR: usize = 6;
const WALL: usize = 8;
/// A pull of so many faces towards no perspective and no walls, for when the faces leave them open.
const PULL: f64 = 0.05;
/// The divisor is one in the area's middle. Under this at a corner, the page is seen edge on.
const EDGE_ON: f64 = 0.2;
/// The limits of a wall's share of the pitch.
const WALLS: (f32, f32) = (-0.15, 0.85);
/// No cell can be read that is fewer pixels across than this.
const FINEST: f32 = 2.5;

/// A bend's knots are at least this many cells apart, with at most this many to a side.
const KNOT_CELLS: f32 = 3.5;
const MOST_KNOTS: f32 = 14.0;
/// A knot follows its neighbours as if they were this share of the faces that a knot usually has.
const STIFFNESS: f32 = 0.15;
const BENDING_ROUNDS: usize = 6;

/// `None` if the faces make no lattice.
pub fn refitted(ruling: &Ruling, faces: &[Face], area: Area) -> Option<Ruling> {
    let sightings = faces.iter().filter_map(|face| ruling.sight(face));
    let sightings: Vec<Sighting> = sightings.filter(|seen| seen.error.abs() < NEAR).collect();
    let flat = flat(&sightings, area)?;
    let bend = bend(&flat, &sightings, area);
    Some(Ruling { placement: flat.placement.with_bend(Some(bend)), ..flat })
}

fn say(seen: &Sighting) -> f32 {
    (1.0 - (seen.error / NEAR).powi(2)).powi(2)
}

fn flat(sightings: &[Sighting], area: Area) -> Option<Ruling> {
    let middle = area.middle().map(f64::from);
    let half = area.size().map(|side| f64::from(side) / 2.0);
    let mut sums = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
    for seen in sightings {
        let [x, y] = [0, 1].map(|axis| (f64::from(seen.at[axis]) - middle[axis]) / half[axis]);
        let line = f64::from(seen.line);
        let mut equation = [0.0; UNKNOWNS + 1];
        equation[seen.axis * 3..][..3].copy_from_slice(&[x, y, 1.0]);
        equation[DIVISOR..WALL].copy_from_slice(&[-line * x, -line * y]);
        equation[WALL + seen.axis] = f64::from(-seen.side);
        equation[UNKNOWNS] = line;
        for (row, factor) in sums.iter_mut().zip(equation) {
            add_scaled(row, &equation, factor * f64::from(say(seen)));
        }
    }
    for (unknown, row) in sums.iter_mut().enumerate().skip(DIVISOR) {
        row[unknown] += PULL;
    }
    let [a, b, c, d, e, f, g, h, across, down] = solved(sums)?;
    let projection = [[a, b, c], [d, e, f], [g, h, 1.0]].map(|[x, y, rest]| {
        let [x, y] = [x / half[0], y / half[1]];
        [x, y, rest - x * middle[0] - y * middle[1]].map(|term| term as f32)
    });
    let placement = Placement::projected(projection, area.middle());
    let is_sound = 1.0 - g.abs() - h.abs() > EDGE_ON && placement.pitch() > FINEST;
    let wall = [across, down].map(|share| (share as f32).clamp(WALLS.0, WALLS.1));
    is_sound.then_some(Ruling { placement, wall })
}

fn add_scaled(row: &mut [f64], other: &[f64], factor: f64) {
    for (term, other) in row.iter_mut().zip(other) {
        *term += other * factor;
    }
}

/// By elimination. The sums of least squares need no exchange of rows.
fn solved(mut rows: [[f64; UNKNOWNS + 1]; UNKNOWNS]) -> Option<[f64; UNKNOWNS]> {
    /// A pivot under this is an unknown that the equations leave open.
    const VANISHING: f64 = 1e-6;
    for unknown in 0..UNKNOWNS {
        let pivot = rows[unknown][unknown];
        if pivot < VANISHING {
            return None;
        }
        let unit = rows[unknown].map(|term| term / pivot);
        for row in &mut rows {
            let factor = -row[unknown];
            add_scaled(row, &unit, factor);
        }
        rows[unknown] = unit;
    }
    Some(array::from_fn(|unknown| rows[unknown][UNKNOWNS]))
}

fn bend(flat: &Ruling, sightings: &[Sighting], area: Area) -> Bend {
    let [width, height] = area.size();
    let spacing = (flat.placement.pitch() * KNOT_CELLS).max(width.max(height) / MOST_KNOTS);
    let mut bend = Bend::level(point(area.first), point(area.last), spacing);
    let shortfall = |seen: &Sighting| {
        let place = seen.line + seen.side * flat.wall[seen.axis];
        place - flat.placement.lattice_from_picture(seen.at)[seen.axis]
    };
    let shortfalls: Vec<f32> = sightings.iter().map(shortfall).collect();
    let stiffness = STIFFNESS * sightings.len() as f32 / (2 * bend.knots.len()) as f32;
    for _ in 0..BENDING_ROUNDS {
        let mut pulls: Vec<Point> =
            (0..bend.knots.len()).map(|knot| slack(&bend, knot).map(|by| by * stiffness)).collect();
        let mut says = vec![[stiffness; 2]; pulls.len()];
        for (seen, shortfall) in sightings.iter().zip(&shortfalls) {
            let left = shortfall - bend.at(seen.at)[seen.axis];
            for (knot, share) in bend.shares(seen.at) {
                pulls[knot][seen.axis] += left * share * say(seen);
                says[knot][seen.axis] += share * say(seen);
            }
        }
        for ((knot, pull), say) in bend.knots.iter_mut().zip(pulls).zip(says) {
            *knot = [0, 1].map(|axis| knot[axis] + pull[axis] / say[axis]);
        }
    }
    bend
}

/// From a knot to the mean of its neighbours. One that is missing counts as the knot itself.
fn slack(bend: &Bend, knot: usize) -> Point {
    let [columns, rows] = bend.size;
    let [column, row] = [knot % columns, knot / columns];
    let neighbours = [
        [column.saturating_sub(1), row],
        [(column + 1).min(columns - 1), row],
        [column, row.saturating_sub(1)],
        [column, (row + 1).min(rows - 1)],
    ];
    [0, 1].map(|axis| {
        let offsets = neighbours.map(|[column, row]| bend.knots[row * columns + column][axis]);
        offsets.iter().sum::<f32>() / 4.0 - bend.knots[knot][axis]
    })
}
