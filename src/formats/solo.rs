//! The game ids of Solo, from Simon Tatham's collection: `KIND:GIVENS[,REGIONS][,CAGES,SUMS]`.
//!
//! Givens and sums are numbers with a letter for each run of blanks. Regions and cages are walls:
//! the upright edges row by row, the level ones column by column, and one more to close. Each wall
//! is a letter for the open edges before it, or `_` for none.

use std::collections::HashSet;
use std::iter::repeat_n;

use super::error::Cause;
use super::{patches, sizes};
use crate::sudoku::constraint::Cage;
use crate::sudoku::{Cell, Constraint, Puzzle, Shape};

const LONGEST_BLANKS: usize = 26;
/// `z` is open edges with no wall after them. Solo writes it for 25, and has read it as 26.
const WALLESS_RUNS: [usize; 2] = [25, 26];

/// What the text before the colon says.
#[derive(Default)]
struct Kind {
    tall: usize,
    wide: usize,
    is_jigsaw: bool,
    is_diagonal: bool,
    is_killer: bool,
}

/// The puzzle of a word that is meant as a game id.
pub fn read(word: &str) -> Option<Result<Puzzle, Cause>> {
    let word = word.split_once("solo.html#").map_or(word, |(_, id)| id);
    let (kind, game) = word.split_once([':', '#'])?;
    let is_seed = word[kind.len()..].starts_with('#');
    let kind = Kind::parse(kind)?;
    if game.is_empty()
        || !game.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,".contains(&byte))
    {
        return None;
    }
    Some(if is_seed { Err(Cause::SoloSeed) } else { kind.puzzle(game) })
}

impl Kind {
    fn parse(text: &str) -> Option<Self> {
        let (tall, rest) = leading_number(text)?;
        let (wide, mut rest) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(sides) => sides,
            None if rest.starts_with('j') => (1, rest),
            None => return None,
        };
        let mut kind = Self { tall, wide, ..Self::default() };
        while let Some((letter, after)) = rest.split_at_checked(1) {
            rest = after;
            match letter {
                "j" => kind.is_jigsaw = true,
                "x" => kind.is_diagonal = true,
                "k" => kind.is_killer = true,
                // The level and the symmetry, which only steer Solo's generator.
                "d" => rest = rest.get(1..)?,
                "r" | "m" | "a" | "2" | "4" | "8" => {}
                _ => return None,
            }
        }
        Some(kind)
    }

    fn puzzle(&self, game: &str) -> Result<Puzzle, Cause> {
        let mut shape = Shape::boxed(self.tall, self.wide)?;
        let size = shape.size();
        let mut parts = game.split(',');
        let mut part = || parts.next().ok_or(Cause::DamagedSolo);
        let givens = numbers(part()?, size).ok_or(Cause::DamagedSolo)?;
        let givens: Vec<u8> =
            givens.iter().map(|&given| given.try_into().unwrap_or(u8::MAX)).collect();
        let givens = sizes::values(&givens).ok_or(Cause::DamagedSolo)?;
        if self.is_jigsaw {
            let regions = walled(part()?, size).ok_or(Cause::DamagedSolo)?;
            shape = Shape::from_regions(size, &patches::numbers(size, &regions))?;
        }
        let mut constraints = Vec::new();
        if self.is_diagonal {
            constraints.extend(Constraint::diagonals());
        }
        if self.is_killer {
            constraints.extend(cages(part()?, part()?, &shape).ok_or(Cause::DamagedSolo)?);
        }
        if part().is_ok_and(|more| !more.is_empty()) {
            return Err(Cause::DamagedSolo);
        }
        let puzzle = Puzzle::new(shape, givens, constraints);
        puzzle.validate()?;
        Ok(puzzle)
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A number for each cell, with 0 for a blank.
fn numbers(mut code: &str, size: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(letter) = code.bytes().next() {
        let mut rest = &code[1..];
        match letter {
            b'_' => {}
            b'a'..=b'z' => numbers.extend(repeat_n(0, run(letter))),
            _ => {
                let (number, after) = leading_number(code)?;
                numbers.push(number);
                rest = after;
            }
        }
        if numbers.len() > size * size {
            return None;
        }
        code = rest;
    }
    if numbers.len() == size * size { Some(numbers) } else { None }
}

fn run(letter: u8) -> usize {
    usize::from(letter - b'a') + 1
}

fn run_letter(length: usize) -> char {
    char::from(b'a' + length as u8 - 1)
}

fn edges(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let places = move || (0..size).flat_map(move |line| (1..size).map(move |at| (line, at)));
    let upright = places().map(|(row, at)| [Cell::at(row, at - 1), Cell::at(row, at)]);
    upright.chain(places().map(|(column, at)| [Cell::at(at - 1, column), Cell::at(at, column)]))
}

fn walled(code: &str, size: usize) -> Option<Vec<Vec<Cell>>> {
    let count = edges(size).count() + 1;
    let mut readings = WALLESS_RUNS.into_iter().filter_map(|run| openings(code, run));
    let are_open = readings.find(|are_open| are_open.len() == count)?;
    let open: HashSet<[Cell; 2]> =
        edges(size).zip(are_open).filter(|&(_, is_open)| is_open).map(|(edge, _)| edge).collect();
    Some(patches::of(size, |a, b| open.contains(&[a, b])))
}

fn openings(code: &str, walless_run: usize) -> Option<Vec<bool>> {
    let mut are_open = Vec::new();
    for letter in code.bytes() {
        match letter {
            b'_' => are_open.push(false),
            b'z' => are_open.extend(repeat_n(true, walless_run)),
            b'a'..=b'y' => are_open.extend(repeat_n(true, run(letter)).chain([false])),
            _ => return None,
        }
    }
    Some(are_open)
}

fn cages(walls: &str, sums: &str, shape: &Shape) -> Option<Vec<Constraint>> {
    let sums = numbers(sums, shape.size())?;
    let cage = |cells: Vec<Cell>| {
        let mut stated = cells.iter().map(|&cell| sums[shape.index(cell)]).filter(|&sum| sum > 0);
        let sum = stated.next()?.try_into().ok()?;
        if stated.next().is_some() {
            None
        } else {
            Some(Constraint::Cage(Cage { cells, sum: Some(sum) }))
        }
    };
    walled(walls, shape.size())?.into_iter().map(cage).collect()
}

/// As much of a puzzle as an id can hold. Read it back to know whether that is all.
pub fn write(puzzle: &Puzzle) -> String {
    let shape = &puzzle.shape;
    let size = shape.size();
    let mut kind = match shape.boxes() {
        Some(boxes) => format!("{}x{}", boxes.tall, boxes.wide),
        None => format!("{size}j"),
    };
    let mut parts = vec![write_numbers(puzzle.givens.numbers().into_iter().map(u16::from))];
    if shape.boxes().is_none() {
        parts.push(write_walls(size, &shape.regions()));
    }
    if puzzle.constraints.iter().any(|rule| matches!(rule, Constraint::Diagonal(_))) {
        kind.push('x');
    }
    let mut cages = Vec::new();
    let mut sums = vec![0; shape.cell_count()];
    for constraint in &puzzle.constraints {
        if let Constraint::Cage(Cage { cells, sum: Some(sum) }) = constraint
            && let Some(&first) = cells.iter().min()
        {
            sums[shape.index(first)] = *sum;
            cages.push(cells.clone());
        }
    }
    if !cages.is_empty() {
        kind.push('k');
        parts.extend([write_walls(size, &cages), write_numbers(sums.into_iter())]);
    }
    format!("{kind}:{}", parts.join(","))
}

fn write_numbers(numbers: impl Iterator<Item = u16>) -> String {
    let numbers: Vec<u16> = numbers.collect();
    let mut code = String::new();
    for stretch in numbers.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
        if stretch[0] == 0 {
            code.extend(stretch.chunks(LONGEST_BLANKS).map(|blanks| run_letter(blanks.len())));
        } else {
            code += &stretch.iter().map(u16::to_string).collect::<Vec<_>>().join("_");
        }
    }
    code
}

fn write_walls(size: usize, patches: &[Vec<Cell>]) -> String {
    let numbers = patches::numbers(size, patches);
    let is_open = |[a, b]: [Cell; 2]| numbers[a.index_in(size)] == numbers[b.index_in(size)];
    let mut code = String::new();
    let mut open = 0;
    for is_open in edges(size).map(is_open).chain([false]) {
        if !is_open {
            code.push(if open == 0 { '_' } else { run_letter(open) });
            open = 0;
        } else if open == WALLESS_RUNS[0] {
            code.push('z');
            open = 1;
        } else {
            open += 1;
        }
    }
    code
}
