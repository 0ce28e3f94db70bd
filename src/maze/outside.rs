//! The floor round the outside of a maze, and the openings between it and the inside.

use super::distance::{self, PIXEL};
use super::marks::{self, Mark};
use super::plan::{COUNTED, OUTSIDE, Plan, WALL};

/// Marks what a disc too wide for any corridor can reach from beyond the picture. Says whether there
/// is any.
pub fn mark(plan: &mut Plan, corridor: u32) -> bool {
    let side = plan.width.max(plan.height);
    let radius = (corridor * 3 / 2 + 1).min(side / 4 + 1) as u16 * PIXEL;
    let mut field = distance::clearance(plan, false);
    let roomy: Vec<u32> = plan.edge().filter(|&at| field[at as usize] > radius).collect();
    // Where the margin is too narrow for the disc, it still reaches in from beyond the picture.
    let beyond: Vec<(u32, u16)> =
        plan.edge().map(|at| (at, radius.saturating_sub(field[at as usize]))).collect();
    plan.fill(roomy, OUTSIDE, |at| field[at as usize] > radius);
    for (value, place) in field.iter_mut().zip(&plan.places) {
        *value = if place & OUTSIDE == 0 { u16::MAX } else { 0 };
    }
    for (at, short) in beyond {
        field[at as usize] = field[at as usize].min(short + PIXEL);
    }
    distance::spread(plan, &mut field);
    let floor: Vec<u32> = plan.edge().filter(|&at| !plan.has(at, WALL)).collect();
    let any = !floor.is_empty();
    plan.clear_all(OUTSIDE);
    // The extra pixel closes the gaps that the chamfer leaves along slanting walls.
    plan.fill(floor, OUTSIDE, |at| field[at as usize] <= radius + PIXEL + 1);
    any
}

/// Gaps in a wall that runs along the picture's edge, in reading order.
pub fn edge_openings(plan: &Plan) -> Option<Vec<Mark>> {
    let open: Vec<_> =
        plan.edge().filter(|&at| !plan.has(at, WALL)).map(|at| plan.pixel(at)).collect();
    let gaps = (open.len() * 5 < plan.edge().count()).then(|| marks::clusters(open, 1))?;
    // A picture that is cropped at a side has many gaps there, and its true two opposite each other.
    let opposite = |(axis, last): (usize, u32)| {
        let on = |line: u32| {
            let mut found =
                gaps.iter().filter(move |gap| gap.0.iter().all(|pixel| pixel[axis] == line));
            found.next().filter(|_| found.next().is_none()).cloned()
        };
        Some(vec![on(0)?, on(last)?]).filter(|_| gaps.len() > 8)
    };
    [(1, plan.height - 1), (0, plan.width - 1)].into_iter().find_map(opposite).or(Some(gaps))
}

/// Where the outside meets each piece of floor that is large enough to be maze, in reading order.
pub fn openings(plan: &mut Plan, corridor: u32) -> Vec<Mark> {
    let is_door = |plan: &Plan, at: u32| {
        !plan.has(at, WALL | OUTSIDE) && plan.around(at).iter().any(|&near| plan.has(near, OUTSIDE))
    };
    let (mut pieces, mut largest) = (Vec::new(), 0);
    for first in 0..plan.places.len() as u32 {
        if plan.has(first, WALL | OUTSIDE | COUNTED) {
            continue;
        }
        let (mut size, mut doors) = (0, Vec::new());
        let count = |plan: &mut Plan, here| {
            size += 1;
            doors.extend(is_door(plan, here).then_some(here));
            false
        };
        plan.spread([first], COUNTED, |plan, at| !plan.has(at, OUTSIDE), count);
        largest = largest.max(size);
        pieces.extend((!doors.is_empty()).then_some((size, doors)));
    }
    plan.clear_all(COUNTED);

    let open = pieces.iter().map(|piece| piece.0).max().unwrap_or(0);
    // Beside a larger maze that is closed, these are only gaps in a caption or a doodle.
    let is_maze = |size: usize| open * 2 >= largest && size * 8 >= open;
    let doors = pieces.into_iter().filter(|piece| is_maze(piece.0)).flat_map(|piece| piece.1);
    marks::clusters(doors.map(|at| plan.pixel(at)).collect(), (corridor / 4).max(1))
}

/// Lets a mark that lies outside reach its nearest opening, and no further.
pub fn connect(plan: &mut Plan, end: &[u32], openings: &[Mark]) {
    if end.iter().any(|&at| plan.has(at, OUTSIDE)) {
        let doors: std::collections::HashSet<u32> =
            openings.iter().flat_map(|door| &door.0).map(|&pixel| plan.index(pixel)).collect();
        plan.flood(end, WALL, |plan, here| {
            plan.clear(here, OUTSIDE);
            doors.contains(&here)
        });
    }
}
