//! Shaded cells: extra regions, and the cells that are even or odd.

use super::easel::{Easel, centre};
use super::outline;
use crate::media::canvas::Pen;
use crate::sudoku::constraint::ParityKind;
use crate::sudoku::{Cell, Constraint};

const REGION_OPACITY: f32 = 0.2;
/// Regions that touch take these of the palette's tints in turn, and are outlined too, since paper
/// may not show the colours.
const TINT_ORDER: [usize; 6] = [4, 1, 3, 5, 2, 0];
const EDGE_INSET: f32 = 0.06;
const EDGE_WIDTH: f32 = 0.025;

const PARITY_OPACITY: f32 = 0.3;
const EVEN_SIDE: f32 = 0.74;
const ODD_RADIUS: f32 = 0.39;

fn touch(first: &[Cell], second: &[Cell]) -> bool {
    let apart = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    first.iter().any(|a| second.iter().any(|b| apart(a, b) <= 1))
}

/// Whether one shade would leave a doubt as to which cells belong together.
fn need_colours(regions: &[&[Cell]]) -> bool {
    let is_scattered = |region: &[Cell]| outline::loops(region, 0.0).len() > 1;
    regions.iter().enumerate().any(|(index, region)| {
        regions[..index].iter().any(|other| touch(region, other))
            || (regions.len() > 1 && is_scattered(region))
    })
}

pub fn regions(easel: &mut Easel<impl Pen>, constraints: &[Constraint]) {
    let regions: Vec<&[Cell]> = constraints
        .iter()
        .filter_map(|constraint| match constraint {
            Constraint::ExtraRegion(region) => Some(&region.cells[..]),
            _ => None,
        })
        .collect();
    let is_coloured = need_colours(&regions);
    for (cells, tint) in regions.into_iter().zip(TINT_ORDER.into_iter().cycle()) {
        let colour = easel.palette.tints[if is_coloured { tint } else { TINT_ORDER[0] }];
        for &cell in cells {
            easel.pen.fill(easel.layout.square(cell, 1.0), 0.0, colour.faded(REGION_OPACITY));
        }
        if is_coloured {
            for corners in outline::loops(cells, EDGE_INSET) {
                easel.hairline(&outline::closed(corners), EDGE_WIDTH, colour);
            }
        }
    }
}

pub fn parities(easel: &mut Easel<impl Pen>, constraints: &[Constraint]) {
    let grey = easel.palette.muted.faded(PARITY_OPACITY);
    for constraint in constraints {
        let Constraint::Parity(parity) = constraint else { continue };
        match parity.kind {
            ParityKind::Even => {
                easel.pen.fill(easel.layout.square(parity.cell, EVEN_SIDE), 0.0, grey)
            }
            ParityKind::Odd => easel.disc(centre(parity.cell), ODD_RADIUS, grey),
        }
    }
}
