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

/// A Killer with no givens. Each cell has the letter of its cage, from `a` on.
fn caged(solution: &Values, letters: &[u8]) -> Puzzle {
    let size = solution.size();
    let cage = |letter: u8| {
        let is_in = |cell: &Cell| letters[cell.row() * size + cell.column()] == letter;
        let cells: Vec<Cell> = solution.cells().filter(is_in).collect();
        let sum = cells.iter().map(|&cell| u16::from(solution[cell].unwrap().get())).sum();
        Constraint::Cage(Cage { cells, sum: Some(sum) })
    };
    let cages = (b'a'..=*letters.iter().max().unwrap()).map(cage).collect();
    Puzzle::new(Shape::standard(size).unwrap(), Values::blank(size), cages)
}

/// A 4×4 whose one solution is `solution(4)`. Its first cage is r1c1 and r1c2, of 3.
pub fn killer() -> Puzzle {
    caged(&solution(4), b"aabbcddbceffgehh")
}

/// A 9×9 with one solution, which the techniques cannot reach.
pub fn beyond_logic() -> Puzzle {
    caged(
        &super::fast::solve(&super::samples::first()).unique().unwrap().into(),
        b"aabbccdeeaabbfcdddagbffhhdiggjjfkhiilgjjkkhhmlllnnkommlnnnppomqrrrsptooqurrspttqq",
    )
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
