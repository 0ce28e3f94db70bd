//! Rules from a bare list of groups in which no digit repeats, as KSudoku and ipuz keep them.

use super::error::Cause;
use super::patches;
use crate::sudoku::constraint::{Diagonal, ExtraRegion};
use crate::sudoku::{Cell, CellSet, Constraint, Shape};

/// A row or a column.
pub fn is_line(zone: &[Cell]) -> bool {
    zone.iter().all(|cell| cell.row() == zone[0].row())
        || zone.iter().all(|cell| cell.column() == zone[0].column())
}

/// The shape and constraints that these zones add to `shape`. If it has no boxes, zones that tile
/// it are its regions. Every cell must be on the grid.
pub fn rules(mut shape: Shape, zones: Vec<Vec<Cell>>) -> Result<(Shape, Vec<Constraint>), Cause> {
    let size = shape.size();
    let mut constraints = Vec::new();
    let mut others = Vec::new();
    for mut zone in zones.into_iter().filter(|zone| !is_line(zone)) {
        zone.sort();
        zone.dedup();
        match diagonal(&zone, size) {
            Some(diagonal) => constraints.push(Constraint::Diagonal(diagonal)),
            None => others.push(zone),
        }
    }
    if shape.boxes().is_none() {
        let tiles = tiles(&others, size);
        if tiles.len() == size {
            shape = Shape::from_regions(size, &patches::numbers(size, &tiles))?;
        }
    }
    let regions = shape.regions();
    others.retain(|zone| !regions.contains(zone));
    constraints
        .extend(others.into_iter().map(|cells| Constraint::ExtraRegion(ExtraRegion { cells })));
    Ok((shape, constraints))
}

fn diagonal(zone: &[Cell], size: usize) -> Option<Diagonal> {
    if zone.len() != size {
        None
    } else if zone.iter().all(|cell| cell.row() == cell.column()) {
        Some(Diagonal::Falling)
    } else if zone.iter().all(|cell| cell.row() + cell.column() == size - 1) {
        Some(Diagonal::Rising)
    } else {
        None
    }
}

/// The whole zones that overlap no earlier one.
fn tiles(zones: &[Vec<Cell>], size: usize) -> Vec<Vec<Cell>> {
    let mut covered = CellSet::EMPTY;
    let mut tiles = Vec::new();
    for zone in zones {
        if zone.len() == size && !zone.iter().any(|&cell| covered.contains(cell)) {
            covered |= zone.iter().copied().collect();
            tiles.push(zone.clone());
        }
    }
    tiles
}
