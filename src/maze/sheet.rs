//! A maze photographed on a table. If the table counted as wall, the paper's margin would be a
//! corridor, and the shortest route would go round by it.

use image::GrayImage;

use super::levels::{histogram, percentile};
use super::plan::{COUNTED, OUTSIDE, Plan, WALL};
use crate::media::Picture;

/// The longest side at which a photo is searched for its table.
const COARSE: u32 = 800;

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

/// A plan of the same size with `OUTSIDE` set on all that lies round the sheet of paper, if this
/// one shows a sheet.
fn table(plan: &mut Plan) -> Option<Plan> {
    if plan.edge().filter(|&at| plan.has(at, WALL)).count() * 5 < plan.edge().count() {
        return None;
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
    (outline <= boxed + boxed / 3 && ink >= outline && table * 20 > plan.places.len())
        .then_some(paper)
}

/// The table as what is less white than the paper, or failing that as what is darker, in every
/// `step`th pixel.
fn table_by_colour(picture: &Picture, step: u32) -> Option<Plan> {
    let [width, height] = [picture.width(), picture.height()].map(|side| side.div_ceil(step));
    if width.min(height) < 2 {
        return None;
    }
    let measures: [fn([u8; 3]) -> u8; 2] =
        [|[red, green, blue]| red.min(green).min(blue), |colour| colour[1]];
    measures.into_iter().find_map(|measure| {
        let value = |[x, y]: [u32; 2]| measure(picture[(x * step, y * step)].0);
        let edge = (0..width)
            .flat_map(|x| [[x, 0], [x, height - 1]])
            .chain((0..height).flat_map(|y| [[0, y], [width - 1, y]]));
        let middle = (height / 3..height * 2 / 3)
            .flat_map(|y| (width / 3..width * 2 / 3).map(move |x| [x, y]));
        let paper = percentile(&histogram(middle.map(value)), 0.7);
        let rim = percentile(&histogram(edge.map(value)), 0.4);
        if rim >= paper * 0.85 {
            return None;
        }
        [0.5, 0.65, 0.35].into_iter().find_map(|share| {
            let is_dark = |pixel| f32::from(value(pixel)) < rim + (paper - rim) * share;
            table(&mut Plan::from_walls(width, height, is_dark))
        })
    })
}

/// Blackens the table in the `evened` tones of a photo, so that `lift_table` can know it. Evening
/// out makes floor of a light table, but for ragged bands that would pass for walls.
pub fn blacken_table(picture: &Picture, evened: &mut GrayImage) {
    let step = picture.width().max(picture.height()).div_ceil(COARSE);
    let Some(table) = table_by_colour(picture, step) else { return };
    for (x, y, value) in evened.enumerate_pixels_mut() {
        if table.has(table.index([x / step, y / step]), OUTSIDE) {
            value[0] = 0;
        }
    }
}

/// Whitens each dark patch in the `evened` tones that is nowhere as dark as ink, such as the grain
/// of a light table. No wall is as light as `faintest`.
pub fn erase_grain(evened: &mut GrayImage, faintest: u8) {
    const INK: u8 = 70;
    // Here the floor is all that any threshold could take for wall.
    let mut dark =
        Plan::from_walls(evened.width(), evened.height(), |[x, y]| evened[(x, y)][0] >= faintest);
    let ink = evened.enumerate_pixels().filter(|(.., value)| value[0] < INK);
    let ink: Vec<u32> = ink.map(|(x, y, _)| dark.index([x, y])).collect();
    dark.fill(ink, COUNTED, |_| true);
    let grain = evened
        .enumerate_pixels_mut()
        .filter(|&(x, y, _)| !dark.has(dark.index([x, y]), WALL | COUNTED));
    grain.for_each(|(.., value)| value[0] = u8::MAX);
}

/// Makes floor of all that lies round the sheet of paper, if the picture shows one.
pub fn lift_table(plan: &mut Plan) {
    if let Some(table) = table(plan) {
        let places = plan.places.iter_mut().zip(&table.places);
        places.filter(|(_, table)| *table & OUTSIDE != 0).for_each(|(place, _)| *place &= !WALL);
    }
}
