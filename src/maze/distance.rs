//! Distances by the 3-4 chamfer, in thirds of a pixel.
//!
//! A step to the side costs 3 and a diagonal one 4, which is within 6% of the true distance. One sweep
//! down the picture and one up carry each place's distance on to its neighbours.

use super::plan::{Plan, WALL};

pub const PIXEL: u16 = 3;
const DIAGONAL: u16 = 4;
pub const FAR: u16 = u16::MAX;

/// For each place, the distance to the nearest that is zero in `field`. The rim is left as it is.
pub fn spread(plan: &Plan, field: &mut [u16]) {
    let stride = plan.stride() as usize;
    let rows = 1..=plan.height as usize;
    for row in rows.clone() {
        let (above, below) = field.split_at_mut(row * stride);
        carry(&above[(row - 1) * stride..], &mut below[..stride]);
    }
    for row in rows.rev() {
        let (above, below) = field.split_at_mut((row + 1) * stride);
        carry(&below[..stride], &mut above[row * stride..]);
    }
}

/// Carries distances into a row from the one beside it, and then along it both ways.
fn carry(from: &[u16], row: &mut [u16]) {
    for (value, near) in row[1..].iter_mut().zip(from.windows(3)) {
        let straight = near[1].saturating_add(PIXEL);
        let slanting = near[0].min(near[2]).saturating_add(DIAGONAL);
        *value = (*value).min(straight).min(slanting);
    }
    let inside = 1..row.len() - 1;
    for x in inside.clone() {
        row[x] = row[x].min(row[x - 1].saturating_add(PIXEL));
    }
    for x in inside.rev() {
        row[x] = row[x].min(row[x + 1].saturating_add(PIXEL));
    }
}

/// For each place, the distance to the nearest wall. The picture's edge is not one.
pub fn clearance(plan: &Plan) -> Vec<u16> {
    let mut field = vec![FAR; plan.places.len()];
    for y in 0..plan.height {
        let values = &mut field[plan.index([0, y]) as usize..];
        for (value, place) in values.iter_mut().zip(plan.row(y)) {
            *value = if place & WALL == 0 { FAR } else { 0 };
        }
    }
    spread(plan, &mut field);
    field
}

/// For each place, how far it is from the floor.
pub fn depths(plan: &Plan) -> Vec<u16> {
    let mut field: Vec<u16> =
        plan.places.iter().map(|place| if place & WALL == 0 { 0 } else { FAR }).collect();
    spread(plan, &mut field);
    field
}
