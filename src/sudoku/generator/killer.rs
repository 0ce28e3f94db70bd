//! Cages for a full grid.
//!
//! The grid is cut into random cages, larger at the harder levels, and the level's techniques go as
//! far as they can. Then a few cages where they stuck are cut afresh, and the change is kept if the
//! techniques get at least as far. One that comes out too easy is cut afresh anywhere, in the same
//! way. If all that has not finished an Easy or Medium puzzle, givens do.

use rand::Rng;

use super::dice::{any_of, below};
use crate::sudoku::constraint::Cage;
use crate::sudoku::logic::{Board, Candidate, Level, Uniqueness};
use crate::sudoku::{Cell, CellSet, Constraint, DigitSet, Rules, Shape, Values};

/// A cut that leaves a cell on its own is tried again, up to this many times.
const CUTS: usize = 20;

/// What a level's Killer looks like.
struct Style {
    /// A cage grows towards a size drawn from these.
    sizes: &'static [usize],
    /// How many times cages are cut afresh.
    repairs: usize,
    /// The most givens in a hundred cells.
    given_percent: usize,
}

impl Style {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { sizes: &[2, 2, 2, 2, 3, 3], repairs: 30, given_percent: 20 },
            Level::Medium => Self { sizes: &[2, 2, 2, 3, 3, 4], repairs: 30, given_percent: 4 },
            Level::Hard => {
                Self { sizes: &[2, 2, 3, 3, 3, 4, 4, 5], repairs: 100, given_percent: 0 }
            }
            Level::Expert => {
                Self { sizes: &[2, 2, 3, 3, 4, 4, 5, 5], repairs: 100, given_percent: 0 }
            }
        }
    }
}

pub fn caged(
    shape: &Shape,
    solution: &Values,
    level: Level,
    dice: &mut impl Rng,
    go_on: &dyn Fn() -> bool,
) -> Option<(Rules, Values)> {
    let setter = Setter { shape, solution, level, style: Style::of(level) };
    let mut best = setter.tried(setter.cut(shape.all(), dice)?)?;
    for _ in 0..setter.style.repairs {
        let unsettled = if best.is_too_easy { shape.all() } else { best.board.open() };
        let Some(cell) = any_of(unsettled.iter(), dice) else { break };
        if !go_on() {
            return None;
        }
        if let Some(other) = setter.recut(&best.cages, cell, dice).and_then(|cut| setter.tried(cut))
            && other.board.candidate_count() <= best.board.candidate_count()
        {
            best = other;
        }
    }
    let givens = setter.givens(&mut best.board, dice)?;
    Some((best.board.rules().clone(), givens))
}

/// Some cages, and the board as far as the techniques get with them.
struct Draft {
    cages: Vec<CellSet>,
    board: Board,
    /// An easier level finishes it.
    is_too_easy: bool,
}

struct Setter<'a> {
    shape: &'a Shape,
    solution: &'a Values,
    level: Level,
    style: Style,
}

impl Setter<'_> {
    fn tried(&self, mut cages: Vec<CellSet>) -> Option<Draft> {
        cages.sort_by_key(|cage| cage.first());
        let constraints = cages.iter().map(|&cells| self.constraint(cells)).collect();
        let rules = Rules::new(self.shape.clone(), constraints).ok()?;
        let mut board = Board::of(&rules, &Values::blank(rules.size()), Uniqueness::Unknown);
        if let Some(easier) = Level::ALL.into_iter().rfind(|&level| level < self.level) {
            while board.sweep(easier) {}
        }
        let is_too_easy = board.is_full();
        while board.sweep(self.level) {}
        Some(Draft { cages, board, is_too_easy })
    }

    fn constraint(&self, cells: CellSet) -> Constraint {
        let sum = self.digits_in(cells).iter().map(|digit| u16::from(digit.get())).sum();
        Constraint::Cage(Cage { cells: cells.iter().collect(), sum: Some(sum) })
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution[cell]).collect()
    }

    /// Givens for cells where the techniques stick, unless it takes too many to finish the board.
    fn givens(&self, board: &mut Board, dice: &mut impl Rng) -> Option<Values> {
        let mut givens = Values::blank(self.shape.size());
        for _ in 0..self.shape.cell_count() * self.style.given_percent / 100 {
            let Some(cell) = any_of(board.open().iter(), dice) else { break };
            givens[cell] = self.solution[cell];
            board.place(Candidate { cell, digit: givens[cell]? });
            while board.sweep(self.level) {}
        }
        if board.is_full() { Some(givens) } else { None }
    }

    /// The cages, with those at and beside a cell cut afresh.
    fn recut(&self, cages: &[CellSet], cell: Cell, dice: &mut impl Rng) -> Option<Vec<CellSet>> {
        let near: CellSet = self.shape.neighbours(cell).chain([cell]).collect();
        let (loose, mut kept): (Vec<_>, Vec<_>) =
            cages.iter().partition(|cage| cage.intersects(near));
        kept.extend(
            self.cut(loose.into_iter().fold(CellSet::EMPTY, |all, cage| all | cage), dice)?,
        );
        Some(kept)
    }

    fn cut(&self, cells: CellSet, dice: &mut impl Rng) -> Option<Vec<CellSet>> {
        (0..CUTS).find_map(|_| self.cut_once(cells, dice))
    }

    /// Each cage starts from the most hemmed-in cell, so that few are left on their own.
    fn cut_once(&self, mut free: CellSet, dice: &mut impl Rng) -> Option<Vec<CellSet>> {
        let mut cages: Vec<CellSet> = Vec::new();
        while let Some(start) = self.most_hemmed_in(free, dice) {
            let cage = self.grown(start, free, dice);
            free -= cage;
            if cage.len() > 1 {
                cages.push(cage);
                continue;
            }
            let hosts = cages.iter_mut().filter(|host| self.may_take(**host, start));
            hosts.min_by_key(|host| host.len())?.insert(start);
        }
        Some(cages)
    }

    fn most_hemmed_in(&self, free: CellSet, dice: &mut impl Rng) -> Option<Cell> {
        let room = |cell| self.shape.neighbours(cell).filter(|&next| free.contains(next)).count();
        let least = free.iter().map(room).min()?;
        any_of(free.iter().filter(|&cell| room(cell) == least), dice)
    }

    fn grown(&self, start: Cell, free: CellSet, dice: &mut impl Rng) -> CellSet {
        let size = self.style.sizes[below(self.style.sizes.len(), dice)];
        let mut cage = CellSet::only(start);
        while cage.len() < size {
            // A cell beside two of the cage's is offered twice, which favours compact cages.
            let beside = cage.iter().flat_map(|cell| self.shape.neighbours(cell));
            let offers = beside.filter(|&cell| free.contains(cell) && self.may_take(cage, cell));
            let Some(next) = any_of(offers, dice) else { break };
            cage.insert(next);
        }
        cage
    }

    /// Whether a cage is beside a cell, lacks its digit, and is not yet as large as cages get.
    fn may_take(&self, cage: CellSet, cell: Cell) -> bool {
        let largest = self.shape.size() / 2 + 1;
        cage.len() < largest
            && self.shape.neighbours(cell).any(|other| cage.contains(other))
            && self.solution[cell].is_some_and(|digit| !self.digits_in(cage).contains(digit))
    }
}
