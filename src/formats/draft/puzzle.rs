//! What a reader has gathered so far.

use crate::formats::error::quote;
use crate::formats::limits::MOST_MARKS;
use crate::sudoku::drawing::Drawing;
use crate::sudoku::{About, Cell, Constraint, Digit, Puzzle, Shape, Values};

/// A message with more names than this helps nobody.
pub const MOST_NAMES: usize = 4;

pub struct Draft {
    pub(super) puzzle: Puzzle,
    pub about: About,
    /// The fields that the drawings came from.
    pub(super) drawn_by: Vec<String>,
    /// How many constraints and drawings were offered. Those over the limit are not kept.
    pub(super) marks: usize,
}

impl Draft {
    pub fn new(shape: Shape) -> Self {
        let givens = Values::blank(shape.size());
        Self::of(Puzzle::new(shape, givens, Vec::new()))
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, about: About::default(), drawn_by: Vec::new(), marks: 0 }
    }

    pub fn shape(&self) -> &Shape {
        &self.puzzle.shape
    }

    pub fn constraints(&self) -> &[Constraint] {
        &self.puzzle.constraints
    }

    pub fn give(&mut self, cell: Cell, digit: Digit) {
        self.puzzle.givens[cell] = Some(digit);
    }

    /// Regions that cannot each hold every digit once belong to some other game.
    pub fn set_regions(&mut self, field: &str, regions: &[Option<usize>]) {
        let size = self.shape().size();
        let shape = Shape::from_regions(size, regions).or_else(|_| {
            self.refuse(field);
            Shape::latin(size)
        });
        if let Ok(shape) = shape {
            self.puzzle.shape = shape;
        }
    }

    /// Adds these constraints if all of them fit the grid. Says whether they did.
    pub fn add(&mut self, constraints: Vec<Constraint>) -> bool {
        self.marks += constraints.len();
        if self.marks > MOST_MARKS
            || constraints.iter().any(|rule| rule.validate(self.shape()).is_err())
        {
            return false;
        }
        for constraint in constraints {
            if !self.puzzle.constraints.contains(&constraint) {
                self.puzzle.constraints.push(constraint);
            }
        }
        true
    }

    pub fn draw(&mut self, field: &str, mut drawing: Drawing) {
        if let Drawing::Cage { cells, .. } = &mut drawing {
            cells.retain(|&cell| self.puzzle.shape.contains(cell));
        }
        self.marks += 1;
        if self.marks <= MOST_MARKS {
            self.about.drawings.push(drawing);
            add_name(&mut self.drawn_by, field);
        }
    }

    /// Adds a paragraph to the prose, unless it is there.
    pub fn tell(&mut self, paragraph: &str) {
        let prose = &mut self.about.prose;
        self.marks += 1;
        if self.marks <= MOST_MARKS && !prose.ends_with(paragraph) {
            prose.push_str(if prose.is_empty() { "" } else { "\n" });
            prose.push_str(paragraph);
        }
    }

    /// Notes a rule that is not known, by the file's own name for it.
    pub fn refuse(&mut self, name: &str) {
        add_name(&mut self.about.unknown_rules, name);
    }
}

fn add_name(names: &mut Vec<String>, name: &str) {
    let name = quote(name);
    if names.len() < MOST_NAMES && !names.contains(&name) {
        names.push(name);
    }
}
