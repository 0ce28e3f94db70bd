//! Finding the grids in a picture: threshold it, take four-sided outlines as seeds, and grow them.

use super::cv;
use super::geometry::{Axes, Homography, Point, point};
use super::grow::{Field, Window};
use super::lattice::{Lattice, board_place};
use super::lines::{Lines, Polarity};
use super::pyramid::{Plane, Pyramid};

/// The share of its sides that a window needs to count as a grid.
const DRAWN_ENOUGH: f32 = 0.6;
/// The share beyond which no better fit is looked for.
const WHOLE: f32 = 0.85;
const SEEDS_PER_PASS: usize = 14;

#[derive(Clone)]
pub struct Located {
    pub lattice: Lattice,
    pub polarity: Polarity,
    /// The share of all its sides that are seen to be drawn.
    whole: f32,
}

/// One way to look for seeds.
#[derive(Clone, Copy)]
pub struct Pass {
    /// The most pixels that the thresholded plane may have.
    pixels: u32,
    /// Grey levels by which a line is darker than its surroundings, or lighter if negative.
    margin: f32,
    smooth: bool,
    pub polarity: Polarity,
}

/// The commonest and cheapest first.
pub const PASSES: [Pass; 8] = [
    Pass { pixels: 330_000, margin: 4.0, smooth: false, polarity: Polarity::Dark },
    Pass { pixels: 330_000, margin: 1.0, smooth: true, polarity: Polarity::Dark },
    Pass { pixels: 1_400_000, margin: 3.0, smooth: false, polarity: Polarity::Dark },
    Pass { pixels: 330_000, margin: -3.0, smooth: false, polarity: Polarity::Light },
    Pass { pixels: 80_000, margin: 2.0, smooth: false, polarity: Polarity::Dark },
    Pass { pixels: 1_400_000, margin: -3.0, smooth: false, polarity: Polarity::Light },
    Pass { pixels: 330_000, margin: -2.0, smooth: false, polarity: Polarity::Mixed },
    Pass { pixels: 13_000_000, margin: 5.0, smooth: false, polarity: Polarity::Dark },
];

/// The four corners of an outline that is close to a quadrilateral, clockwise.
fn quadrilateral(outline: &[Point], area: f32) -> Option<[Point; 4]> {
    let most = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle =
        outline.iter().fold(Point::default(), |sum, &p| sum + p) * (outline.len() as f32).recip();
    let a = most(&|p| (p - middle).length())?;
    let c = most(&|p| (p - a).length())?;
    let (b, d) = (most(&|p| (p - a).cross(c - a))?, most(&|p| (c - a).cross(p - a))?);
    let sides = [b - a, c - b, d - c, a - d].map(Point::length);
    let alike = |x: f32, y: f32, ratio: f32| x < y * ratio && y < x * ratio;
    let filled = area / ((c - a).cross(d - b) / 2.0);
    let regular = alike(sides[0], sides[2], 1.7) && alike(sides[1], sides[3], 1.7);
    (regular && alike(sides[0], sides[1], 2.8) && (0.7..1.25).contains(&filled))
        .then_some([a, b, c, d])
}

/// The map onto an outline that is taken to be `cells` cells wide.
fn spanning(corners: [Point; 4], cells: f32) -> Option<Homography> {
    let square = [(0.0, 0.0), (cells, 0.0), (cells, cells), (0.0, cells)].map(|(x, y)| point(x, y));
    Homography::fit(square.into_iter().zip(corners))
}

/// The middle cell of an outline that is taken to be `cells` cells wide.
fn seed(corners: [Point; 4], cells: f32) -> Option<Axes> {
    let (map, first) = (spanning(corners, cells)?, (cells - 1.0) / 2.0);
    let unit = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| point(x, y));
    Axes::fit(unit.into_iter().map(|at| (at, map.apply(at + point(first, first)), 1.0)))
}

/// Likely cells, best first: outlines with like outlines around them, then the middles of the
/// largest. Also those largest, each taken as a whole puzzle.
fn seeds(plane: &Plane, pass: Pass) -> Option<(Vec<Axes>, Vec<Lattice>)> {
    let mask = cv::threshold(&plane.pixels, pass.margin, pass.smooth)?;
    let mut quads: Vec<([Point; 4], Point, f32)> = cv::outlines(&mask, 42.0)?
        .into_iter()
        .filter_map(|(outline, area)| {
            let corners =
                quadrilateral(&outline, area)?.map(|corner| plane.image_from_plane(corner));
            Some((corners, corners[0].towards(corners[2], 0.5), area.sqrt() / plane.scale))
        })
        .collect();
    quads.sort_by(|a, b| b.2.total_cmp(&a.2));
    quads.truncate(1200);
    let mut cells: Vec<(f32, Axes)> = Vec::new();
    for &(corners, middle, size) in &quads {
        let alike = quads.iter().filter(|&&(_, other, other_size)| {
            (0.75..1.33).contains(&(other_size / size)) && (other - middle).length() < size * 1.9
        });
        let company = alike.count().min(9) - 1;
        // The outline runs along the inside of the cell's lines.
        let widened = corners.map(|corner| middle.towards(corner, 1.06));
        cells
            .extend(seed(widened, 1.0).filter(|_| company > 0).map(|s| (company as f32 * size, s)));
    }
    cells.sort_by(|a, b| b.0.total_cmp(&a.0));
    let parts = quads.iter().take(4).map(|quad| seed(quad.0, 3.0));
    let mut seeds: Vec<Axes> = cells.into_iter().map(|(_, seed)| seed).collect();
    let later = seeds.split_off(seeds.len().min(5));
    seeds.extend(parts.flatten().filter(|seed| seed.cell_size() >= 8.0).chain(later));
    let wholes = quads.iter().take(3).filter(|quad| quad.2 >= 80.0).filter_map(|quad| {
        let map = spanning(quad.0, 9.0)?;
        Lattice::new(std::array::from_fn(|node| map.apply(board_place(node))))
    });
    Some((seeds, wholes.collect()))
}

/// Adds a window to the grids found, unless one of about its place and size is better.
fn keep(found: &mut Vec<Located>, window: Window, polarity: Polarity) {
    let grid = Located { lattice: window.lattice, polarity, whole: window.whole };
    let rivals = |other: &&mut Located| {
        let alike = (0.9..1.11).contains(&(other.lattice.cell_size() / grid.lattice.cell_size()));
        other.lattice.overlaps(&grid.lattice) && (alike || other.whole.max(grid.whole) > WHOLE)
    };
    match found.iter_mut().find(rivals) {
        Some(other) if other.whole < grid.whole => *other = grid,
        Some(_) => {}
        None => found.push(grid),
    }
}

/// The grids that one pass finds, largest first. `least` lowers the bar for a grid partly hidden.
pub fn locate(pyramid: &Pyramid, pass: Pass, least: Option<f32>) -> Vec<Located> {
    let fits = |plane: &&Plane| plane.pixels.len() <= pass.pixels as usize;
    let (seeds, outlines) =
        pyramid.planes.iter().find(fits).and_then(|plane| seeds(plane, pass)).unwrap_or_default();
    let lines = Lines { pyramid, polarity: pass.polarity };
    let mut found: Vec<Located> = Vec::new();
    let mut explored: Vec<(Point, f32)> = Vec::new();
    let mut tries = 0;
    for seed in seeds {
        let (middle, size) = (seed.at(0.5, 0.5), seed.cell_size());
        let known = |&(place, other): &(Point, f32)| {
            (0.8..1.25).contains(&(other / size)) && (place - middle).length() < size
        };
        let taken = |grid: &Located| grid.whole > WHOLE && grid.lattice.cell_at(middle).is_some();
        if explored.iter().any(known) || found.iter().any(taken) {
            continue;
        }
        tries += 1;
        if tries > SEEDS_PER_PASS {
            break;
        }
        let Some(field) = Field::grow(lines, seed) else { continue };
        let Some(window) = field.window() else { continue };
        if window.drawn >= WHOLE {
            explored.extend(field.places().map(|place| (place, size)));
        }
        if window.drawn >= least.unwrap_or(DRAWN_ENOUGH) {
            keep(&mut found, window, lines.polarity);
        }
    }
    for outline in outlines {
        if !found.iter().any(|grid| grid.whole > 0.97 && grid.lattice.overlaps(&outline))
            && let Some(window) = Field::within(lines, &outline).and_then(|field| field.window())
            && window.drawn >= 0.5
        {
            keep(&mut found, window, lines.polarity);
        }
    }
    // Between grids of about one size, the first in reading order leads.
    let rank = |grid: &Located| {
        let (centre, size) = (grid.lattice.flat(point(4.5, 4.5)), grid.lattice.cell_size());
        size - (centre.x + centre.y) * 0.003
    };
    found.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    found
}
