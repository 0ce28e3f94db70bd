//! The JSON values that are a grid: a string, a flat array, rows, or a list of placed cells.

use std::ops::RangeInclusive;

use super::cell::{self, Origin};
use crate::formats::error::Cause;
use crate::formats::line::FEWEST_CELLS;
use crate::formats::text::Line;
use crate::formats::value::Value;
use crate::formats::{marks, sizes};
use crate::sudoku::{Cell, Digit, Grid, Puzzle};

/// A table with sides like these is meant as a grid, so it is refused by its size and not ignored.
const SIDES: RangeInclusive<usize> = 4..=30;

/// A longer string of digits is no row, but a whole 4×4 puzzle or an id.
const LONGEST_ROW_TEXT: usize = 15;

/// The shortest code for a puzzle is GNOME Sudoku's, for 17 givens.
const SHORTEST_PUZZLE_TEXT: usize = 23;

/// An object with one of these is a puzzle's own, whatever numbers it has besides.
const PUZZLE_FIELDS: [&str; 3] = ["puzzle", "grid", "board"];

/// The puzzle that a value is, or tries to be.
pub fn read(value: &Value) -> Option<Result<Puzzle, Cause>> {
    match value {
        Value::Text(text) => from_text(text),
        Value::Cells(cells) if cells.len() >= FEWEST_CELLS => Some(match sizes::values(cells) {
            Some(givens) => sizes::plain(givens),
            None => from_cells(cells).map(Into::into),
        }),
        Value::List(rows) if SIDES.contains(&rows.len()) => {
            from_rows(rows).or_else(|| stray_in(rows).map(Err))
        }
        _ => None,
    }
}

fn from_text(text: &str) -> Option<Result<Puzzle, Cause>> {
    if text.len() < SHORTEST_PUZZLE_TEXT {
        return None;
    }
    match Line::of(&text.replace(['\n', '\r'], "")) {
        Line::Puzzle(puzzle) => Some(Ok(puzzle)),
        Line::Bad(cause) => Some(Err(cause)),
        _ => None,
    }
}

fn from_cells(values: &[u8]) -> Result<Grid, Cause> {
    let values: [u8; 81] = values.try_into().map_err(|_| Cause::CellCount(values.len()))?;
    match values.into_iter().find(|&value| value > 9) {
        Some(value) => Err(Cause::NotADigit(value)),
        None => Ok(Grid::from_values(values)),
    }
}

fn from_rows(rows: &[Value]) -> Option<Result<Puzzle, Cause>> {
    let numbers: Vec<Vec<u8>> = rows.iter().map(row_numbers).collect::<Option<_>>()?;
    if !SIDES.contains(&numbers[0].len()) {
        return None;
    }
    let objects = cell_objects(rows);
    if objects.is_empty() && numbers.iter().all(|row| row.len() == rows.len()) && rows.len() != 9 {
        let givens = sizes::values(&numbers.concat()).ok_or(Cause::Alphabet(rows.len()));
        return Some(givens.and_then(sizes::plain));
    }
    // Objects of which none has a digit are something else, such as the cells of nine regions.
    let has_digits = numbers.iter().flatten().any(|&number| number != 0)
        || objects.iter().any(|(_, object)| cell::digit_field(object).is_some());
    if !has_digits && objects.iter().any(|(_, object)| !object.fields().is_empty()) {
        return None;
    }
    Some(from_table(&numbers).and_then(|digits| with_origins(digits, &objects)))
}

/// What is wrong with nine rows of nine that are a grid but for one cell.
fn stray_in(rows: &[Value]) -> Option<Cause> {
    let mut strays = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        match cells {
            Value::Cells(cells) if cells.len() == 9 => {}
            Value::List(cells) if cells.len() == 9 && row < 9 => {
                let columns = (0..9).filter(|&column| cell_number(&cells[column]).is_none());
                strays.extend(columns.map(|column| Cell::at(row, column)));
            }
            _ => return None,
        }
    }
    match strays[..] {
        [cell] if rows.len() == 9 => Some(Cause::NoDigitIn(cell)),
        _ => None,
    }
}

fn from_table(rows: &[Vec<u8>]) -> Result<Grid, Cause> {
    let columns = rows[0].len();
    if let Some(index) = rows.iter().position(|row| row.len() != columns) {
        return Err(Cause::UnevenRows { row: index + 1, cells: rows[index].len(), first: columns });
    }
    if columns != 9 || rows.len() != 9 {
        return Err(Cause::Size { columns, rows: rows.len() });
    }
    from_cells(&rows.concat())
}

/// One row's cells: numbers, objects or a string.
fn row_numbers(row: &Value) -> Option<Vec<u8>> {
    match row {
        Value::Cells(cells) if cells.len() <= 81 => Some(cells.to_vec()),
        Value::List(cells) if cells.len() <= 81 => cells.iter().map(cell_number).collect(),
        Value::Text(text) if (2..=LONGEST_ROW_TEXT).contains(&text.len()) => {
            text.chars().map(letter_number).collect()
        }
        _ => None,
    }
}

fn letter_number(letter: char) -> Option<u8> {
    if marks::is_digit_or_dot(letter) {
        Some(marks::digit(letter).map_or(0, Digit::get))
    } else {
        None
    }
}

fn cell_number(value: &Value) -> Option<u8> {
    match value {
        Value::Map(_) if PUZZLE_FIELDS.iter().any(|name| value.get(name).is_some()) => None,
        Value::Map(_) => cell::digit_field(value).map_or(Some(0), Value::cell),
        _ => value.cell(),
    }
}

/// The cells of the first nine rows and columns that are written as objects.
fn cell_objects(rows: &[Value]) -> Vec<(Cell, &Value)> {
    let mut objects = Vec::new();
    for cell in Grid::cells() {
        if let Some(Value::List(row)) = rows.get(cell.row())
            && let Some(object @ Value::Map(_)) = row.get(cell.column())
        {
            objects.push((cell, object));
        }
    }
    objects
}

/// Parts the player's digits from the givens, by what each cell's object says.
fn with_origins(digits: Grid, objects: &[(Cell, &Value)]) -> Result<Puzzle, Cause> {
    let mut cells = Vec::new();
    for &(cell, object) in objects {
        cells.push((cell, cell::describe(object, cell).map_err(Cause::Variant)?));
    }
    // f-puzzles flags its givens, and says nothing of the digits that are not.
    let flags_givens = cells.iter().any(|(_, described)| described.origin == Some(Origin::Given));
    let unstated = if flags_givens { Origin::Entered } else { Origin::Given };
    let mut puzzle = Puzzle::from(digits);
    for (cell, described) in cells {
        if described.origin.unwrap_or(unstated) == Origin::Entered {
            puzzle.demote(cell);
        }
        puzzle.note(cell, described.notes);
    }
    Ok(puzzle)
}

/// The `cells` of a save of GNOME Sudoku, which lists those that hold anything.
pub fn read_placed(value: &Value) -> Option<Result<Puzzle, Cause>> {
    let Value::List(entries) = value else { return None };
    entries.first()?.get("position")?;
    let mut digits = Grid::EMPTY;
    let mut objects = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let (Some(cell), Some(number @ 0..=9)) = (position(entry), cell_number(entry)) else {
            return Some(Err(Cause::MisplacedEntry(index + 1)));
        };
        digits[cell] = Digit::classic(number);
        objects.push((cell, entry));
    }
    Some(with_origins(digits, &objects))
}

fn position(entry: &Value) -> Option<Cell> {
    let Value::Cells(numbers) = entry.get("position")? else { return None };
    match **numbers {
        [row @ 0..9, column @ 0..9] => Some(Cell::at(row.into(), column.into())),
        _ => None,
    }
}
