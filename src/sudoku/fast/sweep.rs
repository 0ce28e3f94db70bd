//! One round of deduction on every puzzle in flight, with no branches.
//!
//! A triad is the three cells that a line shares with a box. A digit *must* be in a triad when the
//! rest of the line or of the box has no room for it, or when a cell there has no other candidate.
//! It then leaves the four triads that share that line or box, and if just one of the triad's cells
//! has it, that cell takes it. These rules are naked and hidden singles, pointing and claiming.
//!
//! The bands go in turn, and each sees what the last has found. Down the columns only pointing and
//! claiming are needed: they turn a column's singles into a box's, which the band then finds.

use super::lanes::Lanes;
use super::triad::{narrow_triad, others, take_singles, union};

/// The candidates of three rows, and of all nine, for each puzzle.
type Band<L> = [[L; 9]; 3];
pub type Cells<L> = [Band<L>; 3];

/// A value for each triad of a band, by row and then box.
type Triads<L> = [[L; 3]; 3];

/// A puzzle that breaks a rule is left, sooner or later, with a cell that has no candidate. One
/// that comes to a sweep with every cell solved is left so at once.
#[inline(always)]
pub fn sweep<L: Lanes>(cells: &mut Cells<L>) {
    let mut next = columns(&cells[1]);
    let mut last = columns(&cells[2]);
    for band in cells {
        narrow_columns(band, &next, &last);
        narrow_rows(band);
        next = last;
        last = columns(band);
    }
}

/// All the candidates that each column has within a band.
#[inline(always)]
fn columns<L: Lanes>(band: &Band<L>) -> [L; 9] {
    let mut room = band[0];
    for column in 0..9 {
        room[column] |= band[1][column] | band[2][column];
    }
    room
}

/// Applies what follows from the `columns` of the other two bands.
#[inline(always)]
fn narrow_columns<L: Lanes>(band: &mut Band<L>, next: &[L; 9], last: &[L; 9]) {
    for first in [0, 3, 6] {
        for place in 0..3 {
            let [a, b] = others(place);
            let [a, b] = [first + a, first + b];
            let not_pointed = (next[a] | next[b]) & (last[a] | last[b]);
            let not_claimed = (next[a] | last[a]) & (next[b] | last[b]);
            for row in &mut *band {
                row[first + place] &= not_pointed & not_claimed;
            }
        }
    }
}

/// Applies what follows within a band.
#[inline(always)]
fn narrow_rows<L: Lanes>(band: &mut Band<L>) {
    let zero = band[0][0].all(0);
    let mut room: Triads<L> = [[zero; 3]; 3];
    let mut must: Triads<L> = [[zero; 3]; 3];
    for row in 0..3 {
        for (square, triad) in band[row].as_chunks_mut().0.iter_mut().enumerate() {
            room[row][square] = union(triad);
            must[row][square] = take_singles(triad);
        }
    }
    // A digit with no place at all is not forced: that would empty, and so heat, whole bands.
    for row in 0..3 {
        for square in 0..3 {
            let elsewhere = in_row(&room, row, square) & in_box(&room, row, square);
            must[row][square] |= room[row][square] & !elsewhere;
        }
    }
    for row in 0..3 {
        for (square, triad) in band[row].as_chunks_mut().0.iter_mut().enumerate() {
            let barred = in_row(&must, row, square) | in_box(&must, row, square);
            narrow_triad(triad, must[row][square], barred);
        }
    }
}

/// The union of the other two triads in a triad's row.
#[inline(always)]
fn in_row<L: Lanes>(triads: &Triads<L>, row: usize, square: usize) -> L {
    let [a, b] = others(square);
    triads[row][a] | triads[row][b]
}

/// The union of the other two triads in a triad's box.
#[inline(always)]
fn in_box<L: Lanes>(triads: &Triads<L>, row: usize, square: usize) -> L {
    let [a, b] = others(row);
    triads[a][square] | triads[b][square]
}
