//! A maze photographed on a table. If the table counted as wall, the paper's margin would be a
//! corridor, and the shortest route would go round by it.

use super::plan::{COUNTED, OUTSIDE, Plan, WALL};

/// A plan of the same size whose only wall is the largest piece of this one's floor.
fn paper(plan: &mut Plan) -> Plan {
    let mut largest = (0, None);
    for first in 0..plan.places.len() as u32 {
        if !plan.has(first, WALL | COUNTED) {
            let size = plan.fill([first], COUNTED, |_| true);
            largest = largest.max((size, Some(first)));
        }
    }
    plan.clear_all(COUNTED);
    let mut paper = Plan::from_rows(plan.width, plan.height, |_, row| row.fill(0));
    plan.flood(largest.1.as_slice(), WALL, |_, here| {
        paper.set(here, WALL);
        false
    });
    paper
}

/// Makes floor of all that lies round the sheet of paper, if the picture shows one.
pub fn lift_table(plan: &mut Plan) {
    if plan.edge().filter(|&at| plan.has(at, WALL)).count() * 5 < plan.edge().count() {
        return;
    }
    let mut paper = paper(plan);
    let edge: Vec<u32> = paper.edge().filter(|&at| !paper.has(at, WALL)).collect();
    let table = paper.fill(edge, OUTSIDE, |_| true);
    // The lengths of the paper's outline and of the ink's, and the box round the paper.
    let (mut outline, mut ink, mut low, mut high) = (0, 0, [u32::MAX; 2], [0; 2]);
    for pixel in (0..plan.height).flat_map(|y| (0..plan.width).map(move |x| [x, y])) {
        if paper.has(paper.index(pixel), WALL) {
            let around = paper.around(paper.index(pixel));
            outline += around.iter().filter(|&&at| paper.has(at, OUTSIDE)).count() as u32;
            ink += around.iter().filter(|&&at| !paper.has(at, WALL | OUTSIDE)).count() as u32;
            low = [0, 1].map(|axis| low[axis].min(pixel[axis]));
            high = [0, 1].map(|axis| high[axis].max(pixel[axis]));
        }
    }
    // By steps across and down, a convex outline is as long as its box's. A maze's own outer wall
    // has other walls standing in from it, and is far longer.
    let boxed = (high[0].saturating_sub(low[0]) + high[1].saturating_sub(low[1])) * 2;
    if outline <= boxed + boxed / 3 && ink >= outline && table * 20 > plan.places.len() {
        let places = plan.places.iter_mut().zip(&paper.places);
        places.filter(|(_, paper)| *paper & OUTSIDE != 0).for_each(|(place, _)| *place &= !WALL);
    }
}
