//! From SudokuPad's document to a puzzle.

use serde_json::Value;

use super::shapes::{self, Frame};
use crate::formats::draft::Draft;
use crate::formats::error::Cause;
use crate::formats::online::fields::{self, is_set, list, number};
use crate::formats::{sizes, variant};
use crate::sudoku::constraint::Cage;
use crate::sudoku::drawing::Drawing;
use crate::sudoku::{Cell, Constraint, Puzzle, Shape};

/// Keys that are read by themselves or add no rule, besides the shapes'.
const KNOWN: [&str; 10] = [
    "cells", "regions", "cages", "metadata", "metaData", "id", "cellSize", "settings", "videos",
    "duration",
];

/// All that a cell may have.
pub const CELL_FIELDS: [&str; 5] = ["value", "given", "pencilMarks", "centremarks", "candidates"];

/// Notes, which the oldest documents keep beside the cells.
const NOTES: [&str; 6] = ["title", "author", "rules", "solution", "antiknight", "antiking"];

pub fn read(document: &Value) -> Result<Puzzle, Cause> {
    let frame = frame(document)?;
    let mut draft = Draft::new(Shape::latin(frame.size)?);
    read_regions(list(&document["regions"]), frame, &mut draft);
    read_cells(list(&document["cells"]), frame, &mut draft);
    for (key, value) in document.as_object().into_iter().flatten() {
        if NOTES.contains(&key.as_str()) {
            read_note(key, value, &mut draft);
        } else if is_set(value) && !KNOWN.contains(&&**key) && !shapes::KEYS.contains(&&**key) {
            draft.refuse(key);
        }
    }
    for cage in list(&document["cages"]) {
        match fields::labelled_note(cage) {
            Some((name, note)) => read_note(&name, &note, &mut draft),
            None => read_cage(cage, frame, &mut draft),
        }
    }
    for key in ["metadata", "metaData"] {
        for (name, note) in document[key].as_object().into_iter().flatten() {
            read_note(name, note, &mut draft);
        }
    }
    shapes::read(document, frame, &mut draft);
    draft.settle()
}

/// The square that the regions fill, or else all the cells.
fn frame(document: &Value) -> Result<Frame, Cause> {
    let pairs = list(&document["regions"]).iter().flat_map(list);
    let span = |part: usize| {
        let numbers = pairs.clone().filter_map(|pair| number::<u8>(&pair[part]).map(usize::from));
        Some(numbers.clone().min()?..numbers.max()? + 1)
    };
    if let (Some(rows), Some(columns)) = (span(0), span(1))
        && pairs.count() == rows.len() * columns.len()
    {
        let size = sizes::of_square(rows.clone().map(|_| columns.len()))?;
        return Ok(Frame { top: rows.start, left: columns.start, size });
    }
    let size = sizes::of_square(list(&document["cells"]).iter().map(|row| list(row).len()))?;
    Ok(Frame { top: 0, left: 0, size })
}

fn read_regions(regions: &[Value], frame: Frame, draft: &mut Draft) {
    let mut numbers = vec![None; frame.size * frame.size];
    for (number, region) in regions.iter().enumerate() {
        for cell in list(region).iter().filter_map(|pair| frame.cell(pair)) {
            if numbers[draft.shape().index(cell)].replace(number).is_some() {
                return draft.refuse("regions");
            }
        }
    }
    // One region round everything is only the grid's border.
    if regions.len() > 1 {
        draft.set_regions("regions", &numbers);
    }
}

fn read_cells(rows: &[Value], frame: Frame, draft: &mut Draft) {
    for (row, cells) in rows.iter().enumerate() {
        for (column, written) in list(cells).iter().enumerate() {
            let value = &written["value"];
            if fields::is_blank(value) || written["given"] == false {
                continue;
            }
            let cell = frame.cell_at(row, column);
            if let (Some(cell), Some(digit)) = (cell, fields::digit(value, frame.size)) {
                draft.give(cell, digit);
                continue;
            }
            if cell.is_some() {
                draft.refuse(&format!("value: {}", fields::text(value)));
            }
            draft.draw("cells", frame.symbol(row, column, fields::text(value)));
        }
    }
}

fn read_note(name: &str, note: &Value, draft: &mut Draft) {
    match name {
        _ if !is_set(note) => {}
        "title" => draft.about.title = fields::text(note),
        "author" => draft.about.author = fields::text(note),
        "rules" => draft.tell(&fields::text(note)),
        "solution" => draft.about.solution = fields::solution(note, draft.shape().size()),
        "antiknight" => drop(draft.add(vec![Constraint::AntiKnight])),
        "antiking" => drop(draft.add(vec![Constraint::AntiKing])),
        _ if name.starts_with("fog") || variant::names_kind(name) => draft.refuse(name),
        _ => {}
    }
}

/// A hidden cage only helps SudokuPad to check a rule that is drawn or told as well.
fn read_cage(cage: &Value, frame: Frame, draft: &mut Draft) {
    let pairs = list(&cage["cells"]);
    if pairs.is_empty() || is_set(&cage["hidden"]) {
        return;
    }
    let cells: Vec<Cell> = pairs.iter().filter_map(|pair| frame.cell(pair)).collect();
    let label = fields::text(&cage["value"]);
    let sum = number(&cage["value"]);
    let is_killer = cells.len() == pairs.len()
        && cage["unique"] != false
        && (sum.is_some() || label.trim().is_empty());
    if !is_killer || !draft.add(vec![Constraint::Cage(Cage { cells: cells.clone(), sum })]) {
        draft.draw("cages", Drawing::Cage { cells, label });
    }
}
