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

/// How far from grey a cell's ink is at full strength. Blur mixes ink with paper, so the way from
/// the paper to the ink is followed on until a channel runs out.
fn vividness([ink, paper]: [[f32; 3]; 2]) -> f32 {
    let room =
        |c: usize| (if ink[c] > paper[c] { 255.0 } else { 0.0 } - paper[c]) / (ink[c] - paper[c]);
    let reach = (0..3).filter(|&c| (ink[c] - paper[c]).abs() > 8.0).map(room).fold(4.0, f32::min);
    let [red, green, blue] = [0, 1, 2].map(|c| paper[c] + (ink[c] - paper[c]) * reach);
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The cells above each gap of at least `least` in a measure, the most cells first. At least 17
/// stay below.
fn above_gaps(cells: CellSet, least: f32, measure: impl Fn(Cell) -> f32) -> Vec<CellSet> {
    let mut values: Vec<f32> = cells.iter().map(&measure).collect();
    values.sort_by(f32::total_cmp);
    let gaps = values.windows(2).skip(16).filter(|gap| gap[1] - gap[0] >= least);
    gaps.map(|gap| cells.iter().filter(|&cell| measure(cell) >= gap[1]).collect()).collect()
}

/// Reads a page. Print that differs clearly from the rest counts as the player's, provided that the
/// rest is a whole puzzle without it.
pub fn read(picture: &Picture, page: &Page) -> Reading {
    let plain = Reading::new(page.beliefs);
    let printed = plain.givens.filled();
    let colours: Vec<_> = Cell::all().map(|cell| colours(picture, page, cell)).collect();
    let paper = |cell: Cell| colours[cell.index()][1].iter().sum::<f32>() / 3.0;
    // Givens may stand on a shade of their own, which no blank cell has.
    let unshaded = above_gaps(printed, 12.0, paper).into_iter().filter(|&lighter| {
        let shade = (printed - lighter).iter().map(paper).fold(0.0, f32::max);
        (!printed).iter().filter(|&cell| paper(cell) < shade + 6.0).count() <= 1
    });
    let without = |typed: CellSet| {
        let mut beliefs = page.beliefs;
        typed.iter().for_each(|cell| beliefs[cell.index()].written = 1.0);
        let reading = Reading::new(beliefs);
        // If most of what was set aside is wrong, it was more likely the split that was.
        let wrong = reading.entries.differing(&reading.solution.ok()?).len();
        (wrong <= (reading.entries.filled().len() / 3).max(2)).then_some(reading)
    };
    let coloured = above_gaps(printed, 36.0, |cell| vividness(colours[cell.index()]));
    coloured.into_iter().chain(unshaded).find_map(without).unwrap_or(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_ink_blurred_into_a_green_cell_is_not_coloured() {
        assert!(vividness([[150.0, 217.0, 197.0], [45.0, 180.0, 140.0]]) < 10.0);
        assert!(vividness([[70.0, 110.0, 160.0], [45.0, 55.0, 70.0]]) > 100.0);
    }
}
