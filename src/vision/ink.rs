//! Telling an app's typed entries from its givens, which only colour or shading sets apart.

use super::cells::Page;
use super::doubt::Reading;
use crate::media::Picture;
use crate::sudoku::{Cell, CellSet};

/// A cell's ink and paper.
fn colours(picture: &Picture, page: &Page, cell: Cell) -> [[f32; 3]; 2] {
    let mut pixels: Vec<[u8; 3]> = (0..256)
        .filter_map(|index| {
            let [x, y] = [index % 16, index / 16].map(|step| 0.2 + step as f32 * 0.04);
            let place = page.lattice.in_cell(cell, x, y);
            picture.get_pixel_checked(place.x.round() as u32, place.y.round() as u32).map(|p| p.0)
        })
        .collect();
    let light = |pixel: &[u8; 3]| pixel.iter().map(|&value| i32::from(value)).sum::<i32>();
    pixels.sort_unstable_by_key(light);
    let paper = pixels.get(pixels.len() / 2).copied().unwrap_or_default();
    pixels.sort_by_key(|pixel| -(light(pixel) - light(&paper)).abs());
    let ink = std::array::from_fn(|c| {
        pixels.iter().take(6).map(|pixel| f32::from(pixel[c])).sum::<f32>() / 6.0
    });
    [ink, paper.map(f32::from)]
}

/// The cells above the widest gap in a measure, if that gap is at least `least`.
fn above_gap(cells: CellSet, least: f32, measure: impl Fn(Cell) -> f32) -> Option<CellSet> {
    let mut values: Vec<f32> = cells.iter().map(&measure).collect();
    values.sort_by(f32::total_cmp);
    let gap = values.windows(2).skip(16).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
    (gap[1] - gap[0] >= least)
        .then(|| cells.iter().filter(|&cell| measure(cell) >= gap[1]).collect())
}

/// Reads a page. Print that differs clearly from the rest counts as the player's, provided that the
/// rest is a whole puzzle without it.
pub fn read(picture: &Picture, page: &Page) -> Reading {
    let plain = Reading::new(page.beliefs);
    let printed = plain.givens.filled();
    let colours: Vec<_> = Cell::all().map(|cell| colours(picture, page, cell)).collect();
    let vividness = |cell: Cell| {
        let [red, green, blue] = colours[cell.index()][0];
        red.max(green).max(blue) - red.min(green).min(blue)
    };
    let paper = |cell: Cell| colours[cell.index()][1].iter().sum::<f32>() / 3.0;
    // Givens may stand on a shade of their own, which no blank cell has.
    let unshaded = above_gap(printed, 12.0, paper).filter(|&lighter| {
        let shade = (printed - lighter).iter().map(paper).fold(0.0, f32::max);
        (!printed).iter().filter(|&cell| paper(cell) < shade + 6.0).count() <= 1
    });
    let without = |typed: CellSet| {
        let mut beliefs = page.beliefs;
        typed.iter().for_each(|cell| beliefs[cell.index()].written = 1.0);
        Some(Reading::new(beliefs)).filter(|reading| reading.solution.is_ok())
    };
    [above_gap(printed, 28.0, vividness), unshaded]
        .into_iter()
        .flatten()
        .find_map(without)
        .unwrap_or(plain)
}
