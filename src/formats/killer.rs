//! The two strings in which forums pass a Killer.

use std::collections::BTreeMap;

use super::error::Cause;
use crate::sudoku::constraint::Cage;
use crate::sudoku::{Cell, Constraint, Puzzle, Shape, Values};

const SHAPE: Shape = Shape::CLASSIC;
const POINTERS: [char; 4] = ['<', '>', '^', 'v'];

/// A word with fewer pointers is something else. A Killer has about fifty.
const FEWEST_POINTERS: usize = 12;

/// In the long form a cell's number is its cage's sum times this, plus the cage's own number.
const SUM_STEP: u32 = 256;

/// A cage's sum, and what tells it from others with that sum. A sum of 0 is no cage.
type Label = (u16, usize);

/// The puzzle of a word that is meant as one of them.
pub fn read(word: &str) -> Option<Result<Puzzle, Cause>> {
    let (labels, constraints) = if let Some(numbers) = word.strip_prefix("3x3::k:") {
        (numbered(numbers), Vec::new())
    } else if let Some(numbers) = word.strip_prefix("3x3:d:k:") {
        (numbered(numbers), Constraint::diagonals().to_vec())
    } else if is_pointed(word) {
        (pointed(word.as_bytes()), Vec::new())
    } else {
        return None;
    };
    Some(labels.ok_or(Cause::DamagedKiller).and_then(|labels| puzzle(&labels, constraints)))
}

fn numbered(numbers: &str) -> Option<Vec<Label>> {
    let label = |number: &str| {
        let number: u32 = number.parse().ok()?;
        Some(((number / SUM_STEP).try_into().ok()?, (number % SUM_STEP) as usize))
    };
    numbers.trim_end_matches(':').split(':').map(label).collect()
}

fn is_pointed(word: &str) -> bool {
    word.len().abs_diff(SHAPE.cell_count()) < 9
        && word.matches(POINTERS).count() >= FEWEST_POINTERS
        && word.contains('^')
        && word.contains(|letter: char| letter != 'v' && letter.is_ascii_alphanumeric())
}

/// Each cell points at a neighbour in its cage, but for one that holds the sum.
fn pointed(letters: &[u8]) -> Option<Vec<Label>> {
    if letters.len() != SHAPE.cell_count() {
        return None;
    }
    SHAPE.cells().map(|cell| followed(letters, cell)).collect()
}

fn followed(letters: &[u8], mut cell: Cell) -> Option<Label> {
    // Any longer walk goes round in a circle.
    for _ in letters {
        let index = SHAPE.index(cell);
        cell = match letters[index] {
            b'<' => SHAPE.step(cell, 0, -1)?,
            b'>' => SHAPE.step(cell, 0, 1)?,
            b'^' => SHAPE.step(cell, -1, 0)?,
            b'v' => SHAPE.step(cell, 1, 0)?,
            b'.' => return Some((0, index)),
            sum @ b'a'..=b'j' => return Some((u16::from(sum - b'a') + 36, index)),
            sum @ (b'0'..=b'9' | b'A'..=b'Z') => {
                return Some((char::from(sum).to_digit(36)? as u16, index));
            }
            _ => return None,
        };
    }
    None
}

fn puzzle(labels: &[Label], mut constraints: Vec<Constraint>) -> Result<Puzzle, Cause> {
    if labels.len() != SHAPE.cell_count() {
        return Err(Cause::DamagedKiller);
    }
    let mut cages: BTreeMap<Label, Vec<Cell>> = BTreeMap::new();
    for (cell, &label) in SHAPE.cells().zip(labels).filter(|(_, (sum, _))| *sum > 0) {
        cages.entry(label).or_default().push(cell);
    }
    let mut cages: Vec<Cage> =
        cages.into_iter().map(|((sum, _), cells)| Cage { cells, sum: Some(sum) }).collect();
    cages.sort_by_key(|cage| cage.cells[0]);
    constraints.extend(cages.into_iter().map(Constraint::Cage));
    let puzzle = Puzzle::new(SHAPE, Values::blank(SHAPE.size()), constraints);
    puzzle.validate()?;
    Ok(puzzle)
}
