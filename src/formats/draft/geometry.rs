//! Which cells a drawing lies on.

use crate::sudoku::constraint::Line;
use crate::sudoku::drawing::Point;
use crate::sudoku::{Cell, Shape};

/// How far a drawing may be from where it is meant to be, in cells.
const SLACK: f32 = 0.04;

pub fn coordinates(point: Point) -> [f32; 2] {
    [point.x.get(), point.y.get()]
}

pub fn is_near(a: f32, b: f32) -> bool {
    (a - b).abs() < SLACK
}

/// The cell that a point is in, unless it is on a border.
pub fn cell_under(shape: &Shape, [x, y]: [f32; 2]) -> Option<Cell> {
    if [x, y].into_iter().any(|part| part < 0.0 || is_near(part, part.round())) {
        return None;
    }
    Cell::new(y as usize, x as usize).filter(|&cell| shape.contains(cell))
}

/// The two cells whose common edge has its middle at a point.
pub fn pair_at(shape: &Shape, [x, y]: [f32; 2]) -> Option<[Cell; 2]> {
    let [across, down] = if is_near(x, x.round()) { [0.5, 0.0] } else { [0.0, 0.5] };
    let first = cell_under(shape, [x - across, y - down])?;
    Some([first, cell_under(shape, [x + across, y + down])?])
}

/// The cells along a line. A straight run lists only its ends.
pub fn path(shape: &Shape, points: &[Point]) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = Vec::new();
    for &point in points {
        let next = cell_under(shape, coordinates(point))?;
        let Some(&from) = cells.last() else {
            cells.push(next);
            continue;
        };
        let down = next.row() as isize - from.row() as isize;
        let across = next.column() as isize - from.column() as isize;
        if down != 0 && across != 0 && down.abs() != across.abs()
            || cells.len() > shape.cell_count()
        {
            return None;
        }
        for step in 1..=down.abs().max(across.abs()) {
            cells.push(shape.step(from, down.signum() * step, across.signum() * step)?);
        }
    }
    if cells.len() > 1 { Some(cells) } else { None }
}

/// The cells whose centres a figure covers, in reading order.
pub fn covered(shape: &Shape, [x, y]: [f32; 2], [width, height]: [f32; 2]) -> Vec<Cell> {
    let is_within = |index: usize, middle: f32, span: f32| {
        (index as f32 + 0.5 - middle).abs() < span / 2.0 - SLACK
    };
    let is_covered =
        |cell: &Cell| is_within(cell.column(), x, width) && is_within(cell.row(), y, height);
    shape.cells().filter(is_covered).collect()
}

/// The row or column that a clue outside the grid stands beside.
pub fn line_beside(row: isize, column: isize, size: usize) -> Option<Line> {
    let is_inside = |index: isize| (0..size as isize).contains(&index);
    match (is_inside(row), is_inside(column)) {
        (true, false) => Some(Line::Row(row as u8)),
        (false, true) => Some(Line::Column(column as u8)),
        _ => None,
    }
}
