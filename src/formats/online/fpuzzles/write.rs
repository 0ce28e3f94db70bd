//! From a puzzle to f-puzzles' document.
//!
//! SudokuPad draws most rules from their keys. Whispers and renban lines also need a cosmetic line,
//! given pencil marks the player's kind, and rules with no marks a sentence.

use serde_json::{Value, json};

use super::place::{DIRECTIONS, Place};
use super::rules::{FLAGS, USUAL_GAP, USUAL_RATIO};
use crate::sudoku::constraint::{Line, LittleKiller, ParityKind, Xv};
use crate::sudoku::{Cell, Constraint, Puzzle, Shape};

const WHISPERS_GREEN: &str = "#67F067";
const RENBAN_PURPLE: &str = "#C88CF0";
const PALINDROME_BLUE: &str = "#8CBEF0";
/// In half cells. SudokuPad's own grey palindrome is no wider, so the blue one hides it.
const LINE_WIDTH: f64 = 0.5;

pub fn write(puzzle: &Puzzle) -> Value {
    let mut document = json!({ "size": puzzle.shape.size(), "grid": grid(puzzle) });
    let about = puzzle.about();
    for (key, text) in
        [("title", &about.title), ("author", &about.author), ("ruleset", &ruleset(puzzle))]
    {
        if !text.is_empty() {
            document[key] = text.as_str().into();
        }
    }
    if let Some(solution) = &about.solution {
        document["solution"] = solution.numbers().into();
    }
    // No reader knows this key, so none takes the other rules for all of them.
    if !about.unknown_rules.is_empty() {
        document["otherrules"] = about.unknown_rules.clone().into();
    }
    for constraint in &puzzle.constraints {
        add(constraint, &puzzle.shape, &mut document);
    }
    document
}

fn ruleset(puzzle: &Puzzle) -> String {
    match (puzzle.about().prose.as_str(), puzzle.rules()) {
        ("", Ok(rules)) => rules.statements().join("\n"),
        (prose, _) => prose.into(),
    }
}

fn grid(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let shape = &puzzle.shape;
    let is_usual = Shape::standard(shape.size()).is_ok_and(|usual| usual == *shape);
    let mut rows = vec![vec![json!({}); shape.size()]; shape.size()];
    for cell in shape.cells() {
        let written = &mut rows[cell.row()][cell.column()];
        if let Some(digit) = puzzle.givens[cell] {
            *written = json!({ "value": digit.get(), "given": true });
        }
        if !is_usual || shape.region(cell).is_none() {
            written["region"] = shape.region(cell).into();
        }
    }
    rows
}

fn add(constraint: &Constraint, shape: &Shape, document: &mut Value) {
    if let Some((key, _)) = FLAGS.iter().find(|(_, flag)| flag == constraint) {
        document[key] = true.into();
    }
    if let Constraint::PencilMarks(marks) = constraint {
        let digits: Vec<u8> = marks.digits.iter().map(|digit| digit.get()).collect();
        let cell = &mut document["grid"][marks.cell.row()][marks.cell.column()];
        cell["givenPencilMarks"] = digits.clone().into();
        cell["centerPencilMarks"] = digits.into();
    }
    for (key, item) in item(constraint, shape).into_iter().chain(cosmetic(constraint)) {
        match &mut document[key] {
            Value::Array(items) if key == "negative" && items.contains(&item) => {}
            Value::Array(items) => items.push(item),
            missing => *missing = json!([item]),
        }
    }
}

/// The key of the list that a constraint belongs in, and its item there.
fn item(constraint: &Constraint, shape: &Shape) -> Option<(&'static str, Value)> {
    Some(match constraint {
        Constraint::ExtraRegion(region) => ("extraregion", marked(&region.cells, None)),
        Constraint::Cage(cage) => ("killercage", marked(&cage.cells, cage.sum)),
        Constraint::Difference(dot) => {
            ("difference", marked(&dot.cells, unless(dot.gap, USUAL_GAP)))
        }
        Constraint::Ratio(dot) => ("ratio", marked(&dot.cells, unless(dot.ratio, USUAL_RATIO))),
        Constraint::Xv(mark) => {
            let letter = if mark.sum == Xv::V { "V" } else { "X" };
            ("xv", json!({ "cells": names(&mark.cells), "value": letter }))
        }
        Constraint::NegativeRatio(_) => ("negative", "ratio".into()),
        Constraint::NegativeXv => ("negative", "xv".into()),
        Constraint::Thermometer(line) => ("thermometer", json!({ "lines": [names(&line.cells)] })),
        Constraint::Renban(line) => ("renban", json!({ "lines": [names(&line.cells)] })),
        Constraint::Palindrome(line) => ("palindrome", json!({ "lines": [names(&line.cells)] })),
        Constraint::Whispers(line) => {
            ("whispers", json!({ "lines": [names(&line.cells)], "value": line.gap.to_string() }))
        }
        Constraint::Arrow(arrow) => {
            let lines: Vec<_> = arrow.lines.iter().map(|line| names(line)).collect();
            ("arrow", json!({ "cells": names(&arrow.circle), "lines": lines }))
        }
        Constraint::Parity(mark) => {
            let key = if mark.kind == ParityKind::Even { "even" } else { "odd" };
            (key, json!({ "cell": Place::of(mark.cell).name() }))
        }
        Constraint::Sandwich(clue) => {
            let place = match clue.line {
                Line::Row(row) => Place { row: row.into(), column: -1 },
                Line::Column(column) => Place { row: -1, column: column.into() },
            };
            ("sandwichsum", json!({ "cell": place.name(), "value": clue.sum.to_string() }))
        }
        Constraint::LittleKiller(clue) => ("littlekillersum", little_killer(clue, shape)?),
        Constraint::Diagonal(_)
        | Constraint::DisjointGroups
        | Constraint::AntiKnight
        | Constraint::AntiKing
        | Constraint::NonConsecutive
        | Constraint::PencilMarks(_) => return None,
    })
}

fn cosmetic(constraint: &Constraint) -> Option<(&'static str, Value)> {
    let (cells, colour) = match constraint {
        Constraint::Whispers(line) => (&line.cells, WHISPERS_GREEN),
        Constraint::Renban(line) => (&line.cells, RENBAN_PURPLE),
        Constraint::Palindrome(line) => (&line.cells, PALINDROME_BLUE),
        _ => return None,
    };
    let line = json!({
        "lines": [names(cells)],
        "outlineC": colour,
        "width": LINE_WIDTH,
        "isNewConstraint": true,
    });
    Some(("line", line))
}

fn little_killer(clue: &LittleKiller, shape: &Shape) -> Option<Value> {
    let (direction, _) = DIRECTIONS.into_iter().find(|(_, way)| *way == clue.direction)?;
    Some(json!({
        "cell": Place::of(clue.first).moved(clue.direction, -1).name(),
        "cells": names(&clue.cells(shape)),
        "direction": direction,
        "value": clue.sum.to_string(),
    }))
}

/// A dot shows its number only if that is not the usual one.
fn unless(number: u8, usual: u8) -> Option<u16> {
    if number == usual { None } else { Some(number.into()) }
}

fn marked(cells: &[Cell], value: Option<u16>) -> Value {
    let mut item = json!({ "cells": names(cells) });
    if let Some(value) = value {
        item["value"] = value.to_string().into();
    }
    item
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| Place::of(cell).name()).collect()
}
