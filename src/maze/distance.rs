//! Distances by the 3-4 chamfer, in thirds of a pixel.

use super::Plan;

pub const PIXEL: u16 = 3;

/// For each place, the distance to the nearest that is zero in `field`. The rim is left as it is.
pub fn spread(plan: &Plan, field: &mut [u16]) {
    let (stride, rows) = (plan.stride() as usize, plan.height as usize);
    let mut pass = |row: usize, from: usize| {
        let [row, from] = [row, from].map(|line| line * stride..(line + 1) * stride);
        let Ok([row, from]) = field.get_disjoint_mut([row, from]) else { return };
        for (value, near) in row[1..].iter_mut().zip(from.windows(3)) {
            *value =
                (*value).min(near[1].saturating_add(3)).min(near[0].min(near[2]).saturating_add(4));
        }
        for x in 1..stride - 1 {
            row[x] = row[x].min(row[x - 1].saturating_add(3));
        }
        for x in (1..stride - 1).rev() {
            row[x] = row[x].min(row[x + 1].saturating_add(3));
        }
    };
    (1..=rows).for_each(|row| pass(row, row - 1));
    (1..=rows).rev().for_each(|row| pass(row, row + 1));
}

/// For each place, the distance to the nearest wall. The picture's edge is a wall if `walled`.
pub fn clearance(plan: &Plan, walled: bool) -> Vec<u16> {
    let mut field = vec![if walled { 0 } else { u16::MAX }; plan.places.len()];
    for y in 0..plan.height {
        for (value, place) in field[plan.index([0, y]) as usize..].iter_mut().zip(plan.row(y)) {
            *value = if place & super::plan::WALL == 0 { u16::MAX } else { 0 };
        }
    }
    spread(plan, &mut field);
    field
}
