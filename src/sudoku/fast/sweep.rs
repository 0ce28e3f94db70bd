//! One round of deduction on every puzzle in flight, with no branches.
//!
//! A triad is the three cells that a line shares with a box. A digit *must* be in a triad when a
//! cell there has no other candidate, when the rest of the line or of the box has no room for it,
//! or when the triad has just three candidates. It then leaves the four triads that share that line
//! or box. A cell takes the digit that must be in both of its triads. Together these rules are
//! naked and hidden singles, pointing, claiming and locked triples.

use super::lanes::{Lanes, Row};

/// The candidates of each cell, for each puzzle.
pub type Cells = [Row; 81];

pub const ALL: u16 = 0o777;

/// What a sweep found, for each puzzle: zero for no.
pub struct Findings {
    pub changed: Row,
    pub broken: Row,
}

/// A band's or stack's triads, by line and then box.
type Triads<L> = [[L; 3]; 3];

/// Returns the digits that must be in each triad of a band or stack, and those that must not.
#[inline(always)]
fn triads<L: Lanes>(
    cells: &Cells,
    first: usize,
    steps: [usize; 2],
    broken: &mut L,
) -> [Triads<L>; 2] {
    let zero = L::splat(0);
    let (mut room, mut must, mut barred) = ([[zero; 3]; 3], [[zero; 3]; 3], [[zero; 3]; 3]);
    for line in 0..3 {
        for square in 0..3 {
            let mut singles = zero;
            for place in 0..3 {
                let cell =
                    L::load(cells[first + line * steps[0] + (square * 3 + place) * steps[1]]);
                room[line][square] = room[line][square] | cell;
                singles = singles | cell & cell.drop_lowest().is_zero();
            }
            let third = room[line][square].drop_lowest().drop_lowest();
            *broken = *broken | third.is_zero();
            must[line][square] = singles | room[line][square] & third.drop_lowest().is_zero();
        }
    }
    for line in 0..3 {
        for square in 0..3 {
            let in_line = room[line][(square + 1) % 3] | room[line][(square + 2) % 3];
            let in_box = room[(line + 1) % 3][square] | room[(line + 2) % 3][square];
            must[line][square] = must[line][square] | L::splat(ALL).without(in_line & in_box);
            *broken = *broken | must[line][square].without(room[line][square]);
        }
    }
    for line in 0..3 {
        for square in 0..3 {
            barred[line][square] = must[line][(square + 1) % 3]
                | must[line][(square + 2) % 3]
                | must[(line + 1) % 3][square]
                | must[(line + 2) % 3][square];
        }
    }
    [must, barred]
}

#[inline(always)]
pub fn sweep<L: Lanes>(cells: &mut Cells) -> Findings {
    let (mut changed, mut broken, mut least) = (L::splat(0), L::splat(0), L::splat(ALL));
    let mut stacks = [[[[changed; 3]; 3]; 2]; 3];
    for (stack, found) in stacks.iter_mut().enumerate() {
        *found = triads(cells, stack * 3, [1, 9], &mut broken);
    }
    for band in 0..3 {
        let [must, barred] = triads(cells, band * 27, [9, 1], &mut broken);
        for (stack, [must_down, barred_down]) in stacks.iter().enumerate() {
            for row in 0..3 {
                for column in 0..3 {
                    let cell = &mut cells[band * 27 + row * 9 + stack * 3 + column];
                    let before = L::load(*cell);
                    let forced = must[row][stack] & must_down[column][band];
                    let after = before.without(barred[row][stack] | barred_down[column][band])
                        & (forced | forced.is_zero());
                    changed = changed | before ^ after;
                    least = least.min(after);
                    *cell = after.store();
                }
            }
        }
    }
    Findings { changed: changed.store(), broken: (broken | least.is_zero()).store() }
}

/// The number of the cell in a key from [`choose`].
pub const CELL_BITS: u16 = 127;

/// For each puzzle, a key that names its best cell to guess in: one with two candidates if there
/// is one, and the most nearly solved cells around it. The key is zero when no cell is open.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "the loops number cells, and unroll fully")]
pub fn choose<L: Lanes>(cells: &Cells) -> Row {
    let zero = L::splat(0);
    let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
    let mut own = [zero; 81];
    let mut open = [zero; 81];
    for row in 0..9 {
        for column in 0..9 {
            let (index, square) = (row * 9 + column, row / 3 * 3 + column / 3);
            let second = L::load(cells[index]).drop_lowest();
            let solved = second.is_zero();
            let pair = second.drop_lowest().is_zero();
            let small = second.drop_lowest().drop_lowest().is_zero();
            // A cell weighs 4 with two candidates, 3 with three, and 1 with more.
            let weight =
                (L::splat(128) + (pair & L::splat(128)) + (small & L::splat(256))).without(solved);
            rows[row] = rows[row] + weight;
            columns[column] = columns[column] + weight;
            boxes[square] = boxes[square] + weight;
            own[index] = pair & L::splat(1 << 14);
            open[index] = solved;
        }
    }
    let (mut best, mut index) = (zero, zero);
    for row in 0..9 {
        for column in 0..9 {
            let around = rows[row] + columns[column] + boxes[row / 3 * 3 + column / 3];
            best =
                best.max((around + own[row * 9 + column] + index).without(open[row * 9 + column]));
            index = index + L::splat(1);
        }
    }
    best.store()
}
