//! Small puzzles of several kinds, for tests of playing them.

use super::constraint::Cage;
use super::{Cell, Constraint, Digit, Puzzle, Shape, Values};

/// A full grid with standard boxes. Each row is the first, `1 2 3 ...`, shifted along.
pub fn solution(size: usize) -> Values {
    let tall = Shape::standard(size).unwrap().boxes().map_or(1, |boxes| boxes.tall);
    let shift = |row: usize| row % tall * (size / tall) + row / tall;
    Values::from_fn(size, |cell| {
        Some(Digit::from_index((shift(cell.row()) + cell.column()) % size))
    })
}

/// `solution` with its first column left to be filled.
pub fn plain(size: usize) -> Puzzle {
    let shape = Shape::standard(size).unwrap();
    let givens = solution(size).keeping(shape.cells().filter(|cell| cell.column() > 0).collect());
    Puzzle::new(shape, givens, Vec::new())
}

/// A 4×4 with no givens, whose one solution is `solution(4)`. Its first cage is r1c1 and r1c2, of 3.
pub fn killer() -> Puzzle {
    let solution = solution(4);
    let cage = |letter: u8| {
        let is_in = |cell: &Cell| b"aabbcddbceffgehh"[cell.row() * 4 + cell.column()] == letter;
        let cells: Vec<Cell> = solution.cells().filter(is_in).collect();
        let sum = cells.iter().map(|&cell| u16::from(solution[cell].unwrap().get())).sum();
        Constraint::Cage(Cage { cells, sum: Some(sum) })
    };
    Puzzle::new(Shape::standard(4).unwrap(), Values::blank(4), (b'a'..=b'h').map(cage).collect())
}

/// `killer`, with a further rule that is only told in prose, and its solution.
pub fn with_unknown_rule() -> Puzzle {
    let mut puzzle = killer();
    let about = puzzle.about_mut();
    about.title = "Low tide".into();
    about.author = "A. Setter".into();
    about.prose = "The digits of the top row rise from left to right.".into();
    about.unknown_rules = vec!["rising row".into()];
    about.solution = Some(solution(4));
    puzzle
}
