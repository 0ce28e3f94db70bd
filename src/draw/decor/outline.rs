//! The outline of some cells, drawn a little inside them.
//!
//! Each side of a cell that faces none of the others is an edge, directed so that the cell is on its
//! right. Edges are followed end to start until they close. Where two cells meet only at a corner,
//! turning right keeps to the same cell, so that outlines never cross.

use std::collections::BTreeSet;

use super::easel::Spot;
use crate::sudoku::Cell;

/// Across and down.
type Corner = [i32; 2];
type Heading = [i32; 2];

const EAST: Heading = [1, 0];

fn right_of([across, down]: Heading) -> Heading {
    [-down, across]
}

fn left_of([across, down]: Heading) -> Heading {
    [down, -across]
}

fn moved([x, y]: Corner, [across, down]: Heading) -> Corner {
    [x + across, y + down]
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    start: Corner,
    heading: Heading,
}

fn edges(cells: &[Cell]) -> BTreeSet<Edge> {
    let squares: BTreeSet<Corner> =
        cells.iter().map(|cell| [cell.column() as i32, cell.row() as i32]).collect();
    let mut edges = BTreeSet::new();
    for &square in &squares {
        let mut edge = Edge { start: square, heading: EAST };
        for _ in 0..4 {
            if !squares.contains(&moved(square, left_of(edge.heading))) {
                edges.insert(edge);
            }
            edge = Edge { start: moved(edge.start, edge.heading), heading: right_of(edge.heading) };
        }
    }
    edges
}

/// The corners of each closed line: one for each piece, and one for each hole.
pub fn loops(cells: &[Cell], inset: f32) -> Vec<Vec<Spot>> {
    let all = edges(cells);
    let mut left = all.clone();
    let mut loops = Vec::new();
    while let Some(mut edge) = left.first().copied() {
        let mut corners = Vec::new();
        while left.remove(&edge) {
            let start = moved(edge.start, edge.heading);
            let onward = [right_of(edge.heading), edge.heading, left_of(edge.heading)]
                .map(|heading| Edge { start, heading });
            let Some(next) = onward.into_iter().find(|next| all.contains(next)) else { break };
            if next.heading != edge.heading {
                let inward = moved(right_of(edge.heading), right_of(next.heading));
                corners.push([0, 1].map(|axis| start[axis] as f32 + inward[axis] as f32 * inset));
            }
            edge = next;
        }
        loops.push(corners);
    }
    loops
}

/// A loop as a line that comes back to its start.
pub fn closed(mut corners: Vec<Spot>) -> Vec<Spot> {
    corners.extend(corners.first().copied());
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    fn traced(cells: &[(usize, usize)]) -> Vec<Vec<Spot>> {
        let cells: Vec<Cell> = cells.iter().map(|&(row, column)| Cell::at(row, column)).collect();
        loops(&cells, 0.25)
    }

    #[test]
    fn an_outline_keeps_its_distance_round_an_inner_corner() {
        let corners =
            [[0.25, 0.25], [0.75, 0.25], [0.75, 1.25], [1.75, 1.25], [1.75, 1.75], [0.25, 1.75]];
        let [outline] = &traced(&[(0, 0), (1, 0), (1, 1)])[..] else { panic!("not one loop") };
        assert_eq!(outline.len(), corners.len());
        assert!(corners.iter().all(|corner| outline.contains(corner)), "{outline:?}");
    }

    #[test]
    fn a_hole_and_a_piece_that_touches_at_a_corner_have_loops_of_their_own() {
        let ring = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];
        let lengths = |cells| traced(cells).iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!(lengths(&ring), [4, 4]);
        assert_eq!(lengths(&[(0, 0), (1, 1)]), [4, 4]);
    }
}
