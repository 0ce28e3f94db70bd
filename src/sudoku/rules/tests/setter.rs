//! Random puzzles of every kind, set round a solution that is known.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::definition::{all_hold, filling, hold_on, read};
use crate::sudoku::constraint::*;
use crate::sudoku::solver::{Solver, within};
use crate::sudoku::{Cell, Digit, DigitSet, Rules, Shape, Values};

/// The kinds that [`Setter::clue`] makes.
pub const KINDS: usize = 16;

pub struct Setter {
    pub dice: Xoshiro256PlusPlus,
    pub shape: Shape,
    /// Rules of the whole board, which the solution meets.
    pub frame: Vec<Constraint>,
    pub solution: Values,
}

impl Setter {
    pub fn new(size: usize, seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            let shape = shape(size, &mut dice);
            let frame = frame(&shape, &mut dice);
            let Ok(rules) = Rules::new(shape.clone(), frame.clone()) else { continue };
            let mut top_row: Vec<Digit> = shape.digits().iter().collect();
            top_row.shuffle(&mut dice);
            let givens = Values::from_fn(size, |cell| top_row.get(shape.index(cell)).copied());
            let found = Solver::new(&rules).find(&givens, 1, within(2000));
            if let Some(solution) = found.unwrap_or_default().pop() {
                assert!(all_hold(&rules, &solution), "{solution} under {rules:?}");
                return Self { dice, shape, frame, solution };
            }
        }
    }

    pub fn rules(&self, clues: Vec<Constraint>) -> Rules {
        Rules::new(self.shape.clone(), [self.frame.clone(), clues].concat()).unwrap()
    }

    /// The solution, with each cell blank by this chance.
    pub fn givens(&mut self, blank: f64) -> Values {
        self.solution
            .keeping(self.shape.cells().filter(|_| !self.dice.random_bool(blank)).collect())
    }

    /// A clue of one kind that the solution meets, with any marks that it needs.
    pub fn true_clue(&mut self, kind: usize) -> Vec<Constraint> {
        for _ in 0..300 {
            let clue = self.clue(kind);
            let is_valid = clue.iter().all(|part| part.validate(&self.shape).is_ok());
            if is_valid && hold_on(&self.shape, &clue, &self.solution) {
                return clue;
            }
        }
        Vec::new()
    }

    /// Up to this many different cells, each a king's move from the last.
    fn path(&mut self, most: usize) -> Vec<Cell> {
        let mut path = vec![self.shape.cells().choose(&mut self.dice).unwrap()];
        let length = self.dice.random_range(2..=most);
        while path.len() < length {
            let near = |cell: &Cell| {
                let last = path[path.len() - 1];
                cell.row().abs_diff(last.row()) <= 1 && cell.column().abs_diff(last.column()) <= 1
            };
            let free = self.shape.cells().filter(near).filter(|cell| !path.contains(cell));
            let Some(next) = free.choose(&mut self.dice) else { break };
            path.push(next);
        }
        path
    }

    fn sum(&self, cells: &[Cell]) -> u16 {
        read(&self.solution, cells).iter().sum::<i32>() as u16
    }

    /// Its number is taken from the solution, but it may still be false.
    fn clue(&mut self, kind: usize) -> Vec<Constraint> {
        let size = self.shape.size();
        let cells = self.path(size.min(7));
        let cell = cells[0];
        let pair = [cell, cells[1]];
        let small = self.dice.random_range(1..=3);
        vec![match kind {
            0 => Constraint::Cage(Cage { sum: Some(self.sum(&cells)), cells }),
            1 => Constraint::ExtraRegion(ExtraRegion { cells }),
            2 => Constraint::Thermometer(Thermometer { cells }),
            3 => Constraint::Arrow(Arrow { circle: vec![cell], lines: vec![cells] }),
            4 => {
                // The line may cross itself, and its own pill.
                let line = [vec![cell], self.path(5), self.path(3)].concat();
                Constraint::Arrow(Arrow { circle: pair.into(), lines: vec![line] })
            }
            5 => Constraint::Difference(Difference { cells: pair, gap: small }),
            6 => Constraint::Ratio(Ratio { cells: pair, ratio: small + 1 }),
            7 => Constraint::Xv(Xv { cells: pair, sum: self.sum(&pair) as u8 }),
            8 => Constraint::Parity(Parity {
                cell,
                kind: [ParityKind::Even, ParityKind::Odd][cells.len() % 2],
            }),
            9 => {
                let digits = DigitSet::from_bits(self.dice.random()) & self.shape.digits();
                Constraint::PencilMarks(PencilMarks { cell, digits })
            }
            10 => Constraint::Whispers(Whispers { cells, gap: size.div_ceil(2) as u8 }),
            11 => Constraint::Renban(Renban { cells }),
            12 => Constraint::Palindrome(Palindrome { cells }),
            13 => {
                let line = [Line::Row(cell.row() as u8), Line::Column(cell.column() as u8)]
                    [cells.len() % 2];
                let along = Constraint::Sandwich(Sandwich { line, sum: 0 }).cells(&self.shape);
                Constraint::Sandwich(Sandwich {
                    line,
                    sum: filling(&read(&self.solution, &along)) as u16,
                })
            }
            14 => {
                use Direction::*;
                let direction =
                    *[UpLeft, UpRight, DownLeft, DownRight].choose(&mut self.dice).unwrap();
                let clue = LittleKiller { first: cell, direction, sum: 0 };
                Constraint::LittleKiller(LittleKiller {
                    sum: self.sum(&clue.cells(&self.shape)),
                    ..clue
                })
            }
            _ => return self.negative(small),
        }]
    }

    /// One of the negative rules, with a mark on every pair that would break it.
    fn negative(&self, which: u8) -> Vec<Constraint> {
        let mut clue = vec![match which {
            1 => Constraint::NonConsecutive,
            2 => Constraint::NegativeRatio(NegativeRatio { ratio: 2 }),
            _ => Constraint::NegativeXv,
        }];
        for cell in self.shape.cells() {
            for cells in self.shape.neighbours(cell).map(|other| [cell, other]) {
                let digits = read(&self.solution, &cells);
                let sum = self.sum(&cells) as u8;
                clue.push(match which {
                    1 if digits[0] == digits[1] + 1 => {
                        Constraint::Difference(Difference { cells, gap: 1 })
                    }
                    2 if digits[0] == digits[1] * 2 => Constraint::Ratio(Ratio { cells, ratio: 2 }),
                    3 if digits[0] > digits[1] && [5, 10].contains(&sum) => {
                        Constraint::Xv(Xv { cells, sum })
                    }
                    _ => continue,
                });
            }
        }
        clue
    }
}

/// The usual boxes, or a jigsaw that is made by swapping a few of their cells.
fn shape(size: usize, dice: &mut Xoshiro256PlusPlus) -> Shape {
    let boxed = Shape::standard(size).unwrap();
    if size > 9 || dice.random_ratio(2, 3) {
        return boxed;
    }
    let mut labels: Vec<_> =
        boxed.cells().map(|cell| boxed.region(cell).or(Some(cell.row()))).collect();
    for _ in 0..3 {
        labels.swap(dice.random_range(0..size * size), dice.random_range(0..size * size));
    }
    Shape::from_regions(size, &labels).unwrap()
}

fn frame(shape: &Shape, dice: &mut Xoshiro256PlusPlus) -> Vec<Constraint> {
    match dice.random_range(0..8) {
        _ if shape.size() > 12 => Vec::new(),
        0 => Constraint::diagonals().into(),
        1 => Constraint::windoku(shape),
        2 => vec![Constraint::AntiKnight],
        3 => vec![Constraint::AntiKing],
        4 => vec![Constraint::DisjointGroups],
        _ => Vec::new(),
    }
}
