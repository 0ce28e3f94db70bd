//! One puzzle's candidates as bitboards, and all that follows from them without a guess.
//!
//! Each digit has a 27-bit board for each band of three rows. Within a band a digit goes once in
//! each row and each box, so a few table look-ups on its board find its hidden singles, pointing
//! and claiming all at once. Naked singles come from counting over the nine boards of a band, for
//! all 27 cells in parallel. Only boards that have changed are looked at again.

use super::tables::{ALONE, BAND, BOXES, OWNED, ROWS, USABLE, neighbours};
use crate::sudoku::{Cell, Grid};

/// A cell, as its band and its bit there.
#[derive(Clone, Copy)]
pub struct Spot {
    band: usize,
    at: u32,
}

impl From<Cell> for Spot {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self { band: Grid::index_of(cell) / 27, at: Grid::index_of(cell) as u32 % 27 }
    }
}

fn rows(board: u32) -> [usize; 3] {
    [board, board >> 9, board >> 18].map(|row| (row & 0o777) as usize)
}

/// The numbers of the set bits, lowest first.
fn bits(mut board: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if board == 0 {
            return None;
        }
        let at = board.trailing_zeros();
        board &= board - 1;
        Some(at)
    })
}

fn spots(bands: [u32; 3]) -> impl Iterator<Item = Spot> {
    (0..3).flat_map(move |band| bits(bands[band]).map(move |at| Spot { band, at }))
}

/// Digits here count from 0. A method that returns `None` has met a contradiction, and left the
/// state of no further use.
#[derive(Clone, Copy)]
pub struct State {
    /// Where each digit may go, by band and then digit.
    boards: [[u32; 9]; 3],
    /// Each board as it was when its consequences were last drawn.
    seen: [[u32; 9]; 3],
    open: [u32; 3],
    /// The open cells with two candidates, as of the last `settle`.
    pairs: [u32; 3],
}

impl State {
    pub fn new(puzzle: &Grid) -> Option<Self> {
        let mut given = [[0; 9]; 3];
        let mut barred = [[0; 9]; 3];
        for (cell, digit) in puzzle.digits() {
            let Spot { band, at } = cell.into();
            given[band][digit.index()] |= 1 << at;
            barred[band][digit.index()] |= neighbours(at);
        }
        let mut boards = [[0; 9]; 3];
        for band in 0..3 {
            let filled = given[band].iter().fold(0, |all, cells| all | cells);
            for digit in 0..9 {
                let given = given[band][digit];
                let barred = barred[band][digit];
                if given & barred != 0 {
                    return None;
                }
                boards[band][digit] = (BAND & !(filled | barred)) | given;
            }
        }
        Some(Self { boards, seen: [[u32::MAX; 9]; 3], open: [BAND; 3], pairs: [0; 3] })
    }

    /// Draws the consequences of the changed boards in band `B`. The remainders change no value,
    /// but show the compiler that the indexes are in bounds.
    #[inline(always)]
    fn update<const B: usize>(&mut self) -> Option<()> {
        let stale = |digit: usize| u32::from(self.boards[B][digit] != self.seen[B][digit]) << digit;
        for digit in bits((0..9).map(stale).sum()) {
            let digit = digit as usize % 9;
            let [top, middle, bottom] = rows(self.boards[B][digit]);
            let crossings = BOXES[top] | BOXES[middle] << 3 | BOXES[bottom] << 6;
            let board = self.boards[B][digit] & USABLE[crossings as usize % 512];
            if board == 0 {
                return None;
            }
            // A column that is a box's only place for the digit is closed to the other bands.
            let [top, middle, bottom] = rows(board);
            let owned = OWNED[top | middle | bottom];
            self.boards[(B + 1) % 3][digit] &= !owned;
            self.boards[(B + 2) % 3][digit] &= !owned;
            // A cell that is a row's only place for the digit is closed to the other digits.
            let solved = ALONE[top] | ALONE[middle] << 9 | ALONE[bottom] << 18;
            self.open[B] &= !solved;
            for other in &mut self.boards[B] {
                *other &= !solved;
            }
            self.boards[B][digit] = board;
            self.seen[B][digit] = board;
        }
        Some(())
    }

    /// Places a band's naked singles, and notes its cells with two candidates.
    #[inline(always)]
    fn count_candidates(&mut self, band: usize) -> Option<()> {
        // The cells that are on at least one, two and three boards.
        let mut once = 0;
        let mut twice = 0;
        let mut thrice = 0;
        for board in self.boards[band] {
            thrice |= twice & board;
            twice |= once & board;
            once |= board;
        }
        if once != BAND {
            return None;
        }
        self.pairs[band] = twice & !thrice;
        for at in bits(self.open[band] & !twice) {
            let board = self.boards[band].iter_mut().find(|board| **board >> at & 1 == 1)?;
            *board &= !neighbours(at);
        }
        Some(())
    }

    /// Applies singles and locked candidates until nothing changes.
    pub fn settle(&mut self) -> Option<()> {
        while self.boards != self.seen {
            self.update::<0>()?;
            self.update::<1>()?;
            self.update::<2>()?;
            for band in 0..3 {
                self.count_candidates(band)?;
            }
        }
        Some(())
    }

    #[inline]
    pub fn digits_at(&self, Spot { band, at }: Spot) -> impl Iterator<Item = usize> + use<> {
        let digits = (0..9).map(|digit| (self.boards[band][digit] >> at & 1) << digit).sum();
        bits(digits).map(|digit| digit as usize)
    }

    #[inline]
    fn open_peers(&self, Spot { band, at }: Spot) -> u32 {
        let column = ROWS << (at % 9);
        // Shifted apart, the column's cells in the other two bands can be counted at once.
        let far = (self.open[(band + 1) % 3] & column) << 1 | (self.open[(band + 2) % 3] & column);
        (self.open[band] & neighbours(at)).count_ones() + far.count_ones()
    }

    /// The cell to guess in: of those with two candidates, the one with the most open peers, where
    /// a guess tells most. Failing that, one with the fewest candidates. `None` if all are solved.
    #[inline]
    pub fn branch(&self) -> Option<Spot> {
        let mut best = None;
        let mut most_peers = 0;
        for band in 0..3 {
            for at in bits(self.pairs[band]) {
                let spot = Spot { band, at };
                let peers = self.open_peers(spot);
                if peers >= most_peers {
                    best = Some(spot);
                    most_peers = peers;
                }
            }
        }
        best.or_else(|| spots(self.open).min_by_key(|&spot| self.digits_at(spot).count()))
    }

    /// The settled state with this digit placed.
    #[inline]
    pub fn with(mut self, Spot { band, at }: Spot, digit: usize) -> Option<Self> {
        self.boards[band][digit] &= !neighbours(at);
        self.settle()?;
        Some(self)
    }

    /// Removes a candidate, without drawing the consequences.
    #[inline]
    pub fn rule_out(&mut self, Spot { band, at }: Spot, digit: usize) {
        self.boards[band][digit] &= !(1 << at);
    }

    /// Drops every candidate whose placing fails at once. This finds the small contradictions
    /// that guessing elsewhere would meet again and again.
    pub fn probe(&mut self) -> Option<()> {
        for band in 0..3 {
            for digit in 0..9 {
                for at in bits(self.boards[band][digit] & self.open[band]) {
                    let spot = Spot { band, at };
                    if self.with(spot, digit).is_none() {
                        self.rule_out(spot, digit);
                        self.settle()?;
                    }
                }
            }
        }
        Some(())
    }

    /// The digits of a state with no open cell.
    pub fn grid(&self) -> Grid {
        let mut values = [0; 81];
        for (band, boards) in self.boards.iter().enumerate() {
            for (value, &board) in (1..).zip(boards) {
                for at in bits(board) {
                    values[band * 27 + at as usize] = value;
                }
            }
        }
        Grid::from_values(values)
    }
}
