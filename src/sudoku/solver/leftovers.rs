//! What follows from laying irregular houses over a band of rows or columns.
//!
//! Some lines hold every digit as often as that many other houses do. So the cells that only the
//! lines cover hold the same digits as the cells that only the others cover: the law of leftovers.
//! If the others lie within the lines and are one fewer, what is left is a house itself, as are
//! the five hidden ones of Windoku.

use crate::sudoku::{CellSet, Shape};

/// Every run of neighbouring rows, and of columns. The houses begin with those lines.
pub fn bands(size: usize, houses: &[CellSet]) -> Vec<CellSet> {
    let mut bands = Vec::new();
    for lines in houses[..2 * size].chunks(size) {
        for first in 0..size {
            let mut band = CellSet::EMPTY;
            for &line in &lines[first..] {
                band |= line;
                bands.push(band);
            }
        }
    }
    bands
}

/// Returns pairs of sets that hold the same digits, and adds any hidden houses.
pub fn find(shape: &Shape, houses: &mut Vec<CellSet>) -> Vec<[CellSet; 2]> {
    let size = shape.size();
    let regular = if shape.boxes().is_some() { 3 * size } else { 2 * size };
    let mut pairs = Vec::new();
    if houses.len() == regular {
        return pairs;
    }
    let regions = 2 * size + shape.regions().len();
    for band in bands(size, houses) {
        // Extra houses overlap the regions, so each family is laid down by itself.
        for family in [regular..regions, regions..houses.len()] {
            let cover = cover(band, &houses[family]);
            let [inside, outside] = [band - cover, cover - band];
            if outside.is_empty() && inside.len() == size && !houses.contains(&inside) {
                houses.push(inside);
            } else if inside.len() == outside.len()
                && (1..size).contains(&inside.len())
                && !pairs.contains(&[outside, inside])
                && !pairs.contains(&[inside, outside])
            {
                pairs.push([inside, outside]);
            }
        }
    }
    pairs
}

/// The cells of some houses that do not overlap, and that each lie mostly in the band.
fn cover(band: CellSet, houses: &[CellSet]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cover, &house| {
        let fits = !house.intersects(cover) && (house & band).len() * 2 > house.len();
        if fits { cover | house } else { cover }
    })
}
