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

/// A value for each triad of a band or stack, by line and then box.
type Triads<L> = [[L; 3]; 3];

/// The digits that must be in each triad of a band or stack, and those that must not.
#[derive(Clone, Copy)]
struct Verdicts<L> {
    must: Triads<L>,
    barred: Triads<L>,
}

/// Where a band's or stack's cells are: the first, and the steps from line to line and along one.
#[derive(Clone, Copy)]
struct Chute {
    first: usize,
    across: usize,
    along: usize,
}

impl Chute {
    #[inline(always)]
    fn band(band: usize) -> Self {
        Self { first: band * 27, across: 9, along: 1 }
    }

    #[inline(always)]
    fn stack(stack: usize) -> Self {
        Self { first: stack * 3, across: 1, along: 9 }
    }

    #[inline(always)]
    fn cell(self, line: usize, place: usize) -> usize {
        self.first + line * self.across + place * self.along
    }
}

/// Adds to `broken` the lanes in which a triad has too few candidates, or lacks one it must hold.
#[inline(always)]
fn judge<L: Lanes>(cells: &Cells, chute: Chute, broken: &mut L) -> Verdicts<L> {
    let zero = L::splat(0);
    // All the candidates of each triad.
    let mut room = [[zero; 3]; 3];
    let mut must = [[zero; 3]; 3];
    let mut barred = [[zero; 3]; 3];
    for line in 0..3 {
        for square in 0..3 {
            let mut singles = zero;
            for place in 0..3 {
                let cell = L::load(cells[chute.cell(line, square * 3 + place)]);
                room[line][square] = room[line][square] | cell;
                singles = singles | (cell & cell.drop_lowest().is_zero());
            }
            let from_third = room[line][square].drop_lowest().drop_lowest();
            *broken = *broken | from_third.is_zero();
            let just_three = from_third.drop_lowest().is_zero();
            must[line][square] = singles | (room[line][square] & just_three);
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
    Verdicts { must, barred }
}

#[inline(always)]
pub fn sweep<L: Lanes>(cells: &mut Cells) -> Findings {
    let zero = L::splat(0);
    let mut changed = zero;
    let mut broken = zero;
    // This comes to zero in a lane where some cell has no candidate left.
    let mut least = L::splat(ALL);
    let mut stacks = [Verdicts { must: [[zero; 3]; 3], barred: [[zero; 3]; 3] }; 3];
    for (stack, down) in stacks.iter_mut().enumerate() {
        *down = judge(cells, Chute::stack(stack), &mut broken);
    }
    for band in 0..3 {
        let across = judge(cells, Chute::band(band), &mut broken);
        for (stack, down) in stacks.iter().enumerate() {
            for row in 0..3 {
                for column in 0..3 {
                    let cell = &mut cells[Chute::band(band).cell(row, stack * 3 + column)];
                    let before = L::load(*cell);
                    let forced = across.must[row][stack] & down.must[column][band];
                    let barred = across.barred[row][stack] | down.barred[column][band];
                    let after = before.without(barred) & (forced | forced.is_zero());
                    changed = changed | (before ^ after);
                    least = least.min(after);
                    *cell = after.store();
                }
            }
        }
    }
    Findings { changed: changed.store(), broken: (broken | least.is_zero()).store() }
}

/// A key from [`choose`] has the number of its cell in these bits. Above them is the weight of the
/// cell's units, counted in `WEIGHT`s, and above that `IS_PAIR`.
pub const CELL_BITS: u16 = 127;
const WEIGHT: u16 = CELL_BITS + 1;
const IS_PAIR: u16 = 1 << 14;

/// For each puzzle, a key that names its best cell to guess in: one with two candidates if there
/// is one, and the most nearly solved cells around it. The key is zero when no cell is open.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "the loops number cells, and unroll fully")]
pub fn choose<L: Lanes>(cells: &Cells) -> Row {
    let zero = L::splat(0);
    let mut rows = [zero; 9];
    let mut columns = [zero; 9];
    let mut boxes = [zero; 9];
    let mut pairs = [zero; 81];
    let mut solved = [zero; 81];
    for row in 0..9 {
        for column in 0..9 {
            let index = row * 9 + column;
            let square = row / 3 * 3 + column / 3;
            let from_second = L::load(cells[index]).drop_lowest();
            let just_one = from_second.is_zero();
            let up_to_two = from_second.drop_lowest().is_zero();
            let up_to_three = from_second.drop_lowest().drop_lowest().is_zero();
            // A cell weighs 4 with two candidates, 3 with three, and 1 with more.
            let if_open = L::splat(WEIGHT)
                + (up_to_two & L::splat(WEIGHT))
                + (up_to_three & L::splat(2 * WEIGHT));
            let weight = if_open.without(just_one);
            rows[row] = rows[row] + weight;
            columns[column] = columns[column] + weight;
            boxes[square] = boxes[square] + weight;
            pairs[index] = up_to_two & L::splat(IS_PAIR);
            solved[index] = just_one;
        }
    }
    let mut best = zero;
    let mut number = zero;
    for row in 0..9 {
        for column in 0..9 {
            let index = row * 9 + column;
            let around = rows[row] + columns[column] + boxes[row / 3 * 3 + column / 3];
            best = best.max((around + pairs[index] + number).without(solved[index]));
            number = number + L::splat(1);
        }
    }
    best.store()
}
