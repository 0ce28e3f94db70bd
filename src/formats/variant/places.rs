//! The ways in which a value picks out cells: `R1C3`, `A1`, `[0, 2]`, an index, or a row and column.

use crate::formats::value::Value;
use crate::sudoku::{Cell, CellSet, Grid, House, Rules};

/// Cells are numbered up to 81, or as a row and a column up to 99.
const HIGHEST_CELL_NUMBER: u8 = 99;

/// Two numbers are more often a size or a range than two cells.
const FEWEST_CELL_NUMBERS: usize = 3;

/// Clues outside the grid come one to a line, on one side, two or all four.
const OUTSIDE_CLUES: [usize; 3] = [9, 18, 36];

/// The names under which an item of a list has a cell's two coordinates, or two cells.
const PAIRED_NAMES: [[&str; 2]; 7] = [
    ["x", "y"],
    ["i", "j"],
    ["r1", "c1"],
    ["row1", "col1"],
    ["a", "b"],
    ["from", "to"],
    ["start", "end"],
];

/// The runs of letters and digits in a text.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|token| !token.is_empty())
}

pub fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

/// `r1c3`, or several of them run together.
pub fn is_reference(token: &str) -> bool {
    !token.is_empty() && token.as_bytes().chunks(4).all(|four| referenced(four).is_some())
}

pub fn has_reference(text: &str) -> bool {
    text.as_bytes().windows(4).any(|four| referenced(four).is_some())
}

fn referenced(token: &[u8]) -> Option<Cell> {
    match *token {
        [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
            Some(Cell::at(usize::from(row - b'1'), usize::from(column - b'1')))
        }
        _ => None,
    }
}

/// `B7`, as on a chessboard.
fn is_square(token: &str) -> bool {
    matches!(token.as_bytes(), [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9'])
}

/// Whether some tokens are cells, with nothing else but numbers. One `A4` is a size of paper.
fn lists_cells<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let mut references = 0;
    let mut squares = 0;
    for token in tokens {
        if is_reference(token) {
            references += 1;
        } else if is_square(token) {
            squares += 1;
        } else if !is_number(token) {
            return false;
        }
    }
    references > 0 || squares > 1
}

pub fn is_only_references(text: &str) -> bool {
    has_reference(text) && tokens(text).all(is_reference)
}

/// `(0,1) (0,2)`.
fn lists_pairs(text: &str) -> bool {
    let is_digit = |token: &str| token.len() == 1 && is_number(token);
    text.matches([')', ']']).count() >= 2 && tokens(text).all(is_digit) && tokens(text).count() >= 4
}

/// Whether a value of no known meaning picks out cells. What it holds deeper down is not looked at.
pub fn picks_cells(value: &Value) -> bool {
    match value {
        Value::Text(text) => lists_cells(tokens(text)) || lists_pairs(text),
        Value::Cells(numbers) => are_cells_or_clues(numbers),
        Value::List(items) => {
            items.iter().any(is_listed_place) || lists_cells(items.iter().flat_map(item_tokens))
        }
        Value::Map(fields) => {
            has_row_and_column(value)
                || matches!(value.get("cells"), Some(Value::Cells(cells)) if !cells.is_empty())
                || lists_cells(fields.iter().map(|(name, _)| &**name))
        }
        _ => false,
    }
}

/// Whether a value that is named as a part of the grid has numbers, however few, to say which.
pub fn has_numbers(value: &Value) -> bool {
    match value {
        Value::Cells(_) => true,
        Value::Text(text) => {
            tokens(text).all(is_number) && tokens(text).count() >= FEWEST_CELL_NUMBERS
        }
        _ => false,
    }
}

fn item_tokens(item: &Value) -> impl Iterator<Item = &str> {
    match item {
        Value::Text(text) => tokens(text),
        _ => tokens(""),
    }
}

fn are_cells_or_clues(numbers: &[u8]) -> bool {
    // The digits, or a table's column numbers.
    let counts_up = numbers.len() >= 9 && numbers.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
    if counts_up && numbers[0] <= 1 || !are_small(numbers) {
        return false;
    }
    let are_distinct = (1..numbers.len()).all(|at| !numbers[..at].contains(&numbers[at]));
    OUTSIDE_CLUES.contains(&numbers.len()) || numbers.len() >= FEWEST_CELL_NUMBERS && are_distinct
}

fn are_small(numbers: &[u8]) -> bool {
    numbers.iter().all(|&number| number <= HIGHEST_CELL_NUMBER)
}

/// Whether an item of a list is a cell or a group of them. In a list, less is needed to tell.
fn is_listed_place(item: &Value) -> bool {
    match item {
        Value::Text(text) => matches!(text.as_bytes(), [b'0'..=b'9', b',' | b'-', b'0'..=b'9']),
        Value::Map(fields) => {
            has_small(item, &["cell", "row", "col", "column"])
                || PAIRED_NAMES
                    .iter()
                    .any(|[one, other]| has_small(item, &[one]) && has_small(item, &[other]))
                || item.get("cells").is_some_and(Value::is_set)
                || fields.iter().any(|(_, value)| are_coordinates(value))
        }
        _ => are_coordinates(item),
    }
}

/// Small whole numbers, or a point of a drawing on the grid.
fn are_coordinates(value: &Value) -> bool {
    match value {
        Value::Cells(numbers) => !numbers.is_empty() && are_small(numbers),
        Value::List(point) => {
            let is_on_grid = |number| matches!(number, &Value::Half | &Value::Small(0..=9));
            point.len() == 2 && point.iter().all(is_on_grid)
        }
        _ => false,
    }
}

fn has_row_and_column(object: &Value) -> bool {
    has_small(object, &["row", "r"]) && has_small(object, &["col", "column", "c"])
}

/// Whether an object has a number that could be a cell's under one of these names.
fn has_small(object: &Value, names: &[&str]) -> bool {
    names.iter().filter_map(|name| object.get(name)).any(|value| match value {
        Value::Cells(pair) => pair.len() == 2 && are_small(pair),
        Value::Null | Value::Flag(_) => false,
        _ => value.cell().is_some_and(|number| number <= HIGHEST_CELL_NUMBER),
    })
}

/// Whether this lists by their indices just the cells of the givens, or just the blanks.
pub fn lists_givens(value: &Value, givens: &Grid) -> bool {
    let Value::Cells(_) = value else { return false };
    group_cells(value, 0).is_some_and(|cells| cells == givens.filled() || cells == givens.open())
}

/// Whether this lists the cells of the nine classic boxes, as SudokuPad does for every puzzle.
pub fn lists_boxes(value: &Value) -> bool {
    let Value::List(groups) = value else { return false };
    groups.len() == 9 && [0, 1].into_iter().any(|first| are_boxes(groups, first))
}

/// `first` is the number of the first row, column or cell.
fn are_boxes(groups: &[Value], first: u8) -> bool {
    let mut covered = CellSet::EMPTY;
    for group in groups {
        let Some(cells) = group_cells(group, first) else { return false };
        let is_box = |house: &House| house.unit.kind().is_region() && house.cells == cells;
        if !Rules::classic().houses().iter().any(is_box) {
            return false;
        }
        covered |= cells;
    }
    covered == Rules::classic().all()
}

fn group_cells(group: &Value, first: u8) -> Option<CellSet> {
    match group {
        Value::Cells(indices) => indices.iter().map(|&index| cell_by_index(index, first)).collect(),
        Value::List(cells) => cells.iter().map(|cell| cell_by_place(cell, first)).collect(),
        // A group with a sum is a cage, whatever its shape.
        Value::Map(fields) if fields.len() == 1 => group_cells(group.get("cells")?, first),
        _ => None,
    }
}

fn cell_by_index(index: u8, first: u8) -> Option<Cell> {
    Grid::cells().nth(index.checked_sub(first)?.into())
}

fn cell_by_place(place: &Value, first: u8) -> Option<Cell> {
    match place {
        Value::Text(text) => referenced(text.as_bytes()),
        Value::Cells(pair) if pair.len() == 2 => {
            match (pair[0].checked_sub(first)?, pair[1].checked_sub(first)?) {
                (row @ 0..9, column @ 0..9) => Some(Cell::at(row.into(), column.into())),
                _ => None,
            }
        }
        _ => None,
    }
}
