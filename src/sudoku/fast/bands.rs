//! One puzzle at a time. Each digit has a 27-bit board for each band of three rows.

use crate::sudoku::{Cell, Digit, Grid};

const BAND: u32 = (1 << 27) - 1;
/// Multiplies a row's pattern into all three rows.
const ROWS: u32 = 0o001_001_001;
/// After this many guesses without a solution, the search probes each node that it returns to.
const PATIENCE: u32 = 1500;

macro_rules! table {
    ($(#[$doc:meta])* $name:ident = |$key:ident| $value:expr) => {
        $(#[$doc])*
        static $name: [u32; 512] = {
            let mut table = [0; 512];
            let mut $key = 0u32;
            while $key < 512 {
                table[$key as usize] = $value;
                $key += 1;
            }
            table
        };
    };
}

table!(
    /// From a row's nine bits to one bit for each box that has any of them.
    BOXES = |row| (row & 0o7 != 0) as u32 | ((row & 0o70 != 0) as u32) << 1 | ((row > 0o77) as u32) << 2
);
table!(
    /// From the row-and-box crossings that hold a digit to the cells of those that can be part of
    /// a placement with one crossing in each row and each box. This is pointing and claiming.
    USABLE = |crossings| {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let (mut cells, mut index) = (0, 0);
        while index < 6 {
            let [a, b, c] = orders[index];
            let needed = 1 << a | 8 << b | 64 << c;
            if crossings & needed == needed {
                cells |= 7 << (3 * a) | 7 << (9 + 3 * b) | 7 << (18 + 3 * c);
            }
            index += 1;
        }
        cells
    }
);
table!(
    /// From the columns that hold a digit to the cells of those that are alone in their box.
    OWNED = |columns| (alone(columns & 0o7) | alone(columns & 0o70) | alone(columns & 0o700)) * ROWS
);
table!(
    /// A row's bit, if it has just one.
    ALONE = |row| alone(row)
);

const fn alone(bits: u32) -> u32 {
    if bits.is_power_of_two() { bits } else { 0 }
}

/// The other cells in the row and box of the band's cell `at`.
const fn neighbours(at: u32) -> u32 {
    (0o777 << (at / 9 * 9) | 0o007_007_007 << (at % 9 / 3 * 3)) & !(1 << at)
}

fn rows(board: u32) -> [usize; 3] {
    [board, board >> 9, board >> 18].map(|row| (row & 0o777) as usize)
}

fn bits(mut board: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let at = (board != 0).then(|| board.trailing_zeros());
        board &= board.wrapping_sub(1);
        at
    })
}

#[derive(Clone, Copy)]
struct State {
    /// Where each digit may go, by band and then digit.
    boards: [[u32; 9]; 3],
    /// Each board as it was when its consequences were last drawn.
    seen: [[u32; 9]; 3],
    open: [u32; 3],
    /// The open cells with two candidates, as of the last `settle`.
    pairs: [u32; 3],
}

impl State {
    fn new(puzzle: &Grid) -> Option<Self> {
        let (mut given, mut barred) = ([[0; 9]; 3], [[0; 9]; 3]);
        for (cell, digit) in puzzle.digits() {
            let (band, at) = (cell.index() / 27, cell.index() as u32 % 27);
            given[band][digit.index()] |= 1 << at;
            barred[band][digit.index()] |= neighbours(at);
        }
        let mut boards = [[0; 9]; 3];
        for band in 0..3 {
            let filled = given[band].iter().fold(0, |all, cells| all | cells);
            for digit in 0..9 {
                let (given, barred) = (given[band][digit], barred[band][digit]);
                if given & barred != 0 {
                    return None;
                }
                boards[band][digit] = BAND & !(filled | barred) | given;
            }
        }
        Some(Self { boards, seen: [[u32::MAX; 9]; 3], open: [BAND; 3], pairs: [0; 3] })
    }

    /// Draws the consequences of the changed boards in one band. `None` is a contradiction.
    #[inline(always)]
    fn update<const B: usize>(&mut self) -> Option<()> {
        let stale = |digit: usize| u32::from(self.boards[B][digit] != self.seen[B][digit]) << digit;
        for digit in bits((0..9).map(stale).sum()) {
            let digit = digit as usize % 9;
            let [a, b, c] = rows(self.boards[B][digit]);
            let crossings = BOXES[a] | BOXES[b] << 3 | BOXES[c] << 6;
            let board = self.boards[B][digit] & USABLE[crossings as usize % 512];
            if board == 0 {
                return None;
            }
            let [a, b, c] = rows(board);
            let owned = OWNED[a | b | c];
            self.boards[(B + 1) % 3][digit] &= !owned;
            self.boards[(B + 2) % 3][digit] &= !owned;
            let solved = ALONE[a] | ALONE[b] << 9 | ALONE[c] << 18;
            self.open[B] &= !solved;
            for other in &mut self.boards[B] {
                *other &= !solved;
            }
            self.boards[B][digit] = board;
            self.seen[B][digit] = board;
        }
        Some(())
    }

    /// Applies singles and locked candidates until nothing changes.
    fn settle(&mut self) -> Option<()> {
        while self.boards != self.seen {
            self.update::<0>()?;
            self.update::<1>()?;
            self.update::<2>()?;
            for band in 0..3 {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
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
                    let board =
                        self.boards[band].iter_mut().find(|board| **board >> at & 1 == 1)?;
                    *board &= !neighbours(at);
                }
            }
        }
        Some(())
    }

    fn digits_at(&self, band: usize, at: u32) -> impl Iterator<Item = usize> + use<> {
        let digits = (0..9).map(|digit| (self.boards[band][digit] >> at & 1) << digit).sum();
        bits(digits).map(|digit| digit as usize)
    }

    /// The cell to guess in: of those with two candidates, the one with the most open peers.
    fn branch(&self) -> Option<(usize, u32)> {
        let reach = |&(band, at): &(usize, u32)| {
            let column = ROWS << (at % 9);
            let far =
                (self.open[(band + 1) % 3] & column) << 1 | self.open[(band + 2) % 3] & column;
            (self.open[band] & neighbours(at)).count_ones() + far.count_ones()
        };
        let cells = |sets: [u32; 3]| (0..3).flat_map(move |b| bits(sets[b]).map(move |at| (b, at)));
        let fewest = || cells(self.open).min_by_key(|&(b, at)| self.digits_at(b, at).count());
        cells(self.pairs).max_by_key(reach).or_else(fewest)
    }

    fn with(mut self, band: usize, at: u32, digit: usize) -> Option<Self> {
        self.boards[band][digit] &= !neighbours(at);
        self.settle().map(|()| self)
    }

    /// Drops every candidate whose placing fails at once. This finds the small contradictions
    /// that guessing elsewhere would meet again and again.
    fn probe(&mut self) -> Option<()> {
        for band in 0..3 {
            for digit in 0..9 {
                for at in bits(self.boards[band][digit] & self.open[band]) {
                    if self.with(band, at, digit).is_none() {
                        self.boards[band][digit] &= !(1 << at);
                        self.settle()?;
                    }
                }
            }
        }
        Some(())
    }

    fn grid(&self) -> Grid {
        let mut values = [0; 81];
        for (band, boards) in self.boards.iter().enumerate() {
            for (value, &board) in (1..).zip(boards) {
                bits(board).for_each(|at| values[band * 27 + at as usize] = value);
            }
        }
        Grid::from_values(values)
    }
}

struct Search {
    count: u64,
    limit: u64,
    guesses: u32,
    first: Option<State>,
}

impl Search {
    fn run(state: Option<State>, limit: u64) -> Self {
        let mut search = Self { count: 0, limit, guesses: 0, first: None };
        if let Some(mut state) = state
            && limit > 0
            && state.settle().is_some()
        {
            search.explore(state);
        }
        search
    }

    /// `None` means only that this branch is exhausted.
    fn explore(&mut self, mut state: State) -> Option<()> {
        while let Some((band, at)) = state.branch() {
            let digit = state.digits_at(band, at).next()?;
            self.guesses = self.guesses.saturating_add(1);
            if let Some(guess) = state.with(band, at, digit) {
                self.explore(guess);
                if self.count == self.limit {
                    return None;
                }
            }
            state.boards[band][digit] &= !(1 << at);
            state.settle()?;
            if self.guesses > PATIENCE {
                state.probe()?;
            }
        }
        self.count += 1;
        self.guesses = 0;
        self.first.get_or_insert(state);
        Some(())
    }
}

/// The number of solutions up to `limit`, and the first one found.
pub fn search(puzzle: &Grid, limit: u64) -> (u64, Grid) {
    let search = Search::run(State::new(puzzle), limit);
    (search.count, search.first.as_ref().map_or(Grid::EMPTY, State::grid))
}

/// Whether some solution has a digit other than `digit` in the blank `cell`.
pub fn has_other_solution(puzzle: &Grid, cell: Cell, digit: Digit) -> bool {
    let state = State::new(puzzle).map(|mut state| {
        state.boards[cell.index() / 27][digit.index()] &= !(1 << (cell.index() % 27));
        state
    });
    Search::run(state, 1).count == 1
}
