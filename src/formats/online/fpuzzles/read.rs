//! From f-puzzles' document to a puzzle.

use serde_json::Value;

use super::cosmetics;
use super::place::Place;
use super::rules::{self, FLAGS, USUAL_RATIO};
use crate::formats::draft::Draft;
use crate::formats::error::Cause;
use crate::formats::online::fields::{self, is_set, list};
use crate::formats::sizes;
use crate::sudoku::constraint::{NegativeRatio, PencilMarks};
use crate::sudoku::{Cell, Constraint, DigitSet, Puzzle, Shape};

/// Keys that add no rule. The last four hold settings of the editor and of its solver.
const HARMLESS: [&str; 11] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "negative",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// All that a cell may have. `parity` is a leftover of the editor, which neither site shows.
pub const CELL_FIELDS: [&str; 12] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "parity",
];

pub fn read(document: &Value) -> Result<Puzzle, Cause> {
    let rows = list(&document["grid"]);
    let size = sizes::of_square(rows.iter().map(|row| list(row).len()))?;
    let mut draft = Draft::new(Shape::standard(size)?);
    read_regions(rows, &mut draft);
    for cell in draft.shape().cells().collect::<Vec<_>>() {
        read_cell(&rows[cell.row()][cell.column()], cell, &mut draft)?;
    }
    draft.about.title = fields::text(&document["title"]);
    draft.about.author = fields::text(&document["author"]);
    draft.about.prose = fields::text(&document["ruleset"]);
    draft.about.solution = fields::solution(&document["solution"], size);
    for (key, value) in document.as_object().into_iter().flatten() {
        if is_set(value) && !HARMLESS.contains(&key.as_str()) && !cosmetics::KEYS.contains(&&**key)
        {
            read_rule(key, value, &mut draft);
        }
    }
    read_negatives(&document["negative"], &mut draft);
    cosmetics::read(document, &mut draft);
    draft.settle()
}

/// A cell names its region only where that is not its box, and has `null` for none.
fn read_regions(rows: &[Value], draft: &mut Draft) {
    let usual = draft.shape().clone();
    let stated = |cell: Cell| rows[cell.row()][cell.column()].get("region");
    if usual.cells().all(|cell| stated(cell).is_none()) {
        return;
    }
    let region = |cell: Cell| match stated(cell) {
        Some(region) => fields::number(region),
        // A size without boxes has its rows for them.
        None => usual.region(cell).or(Some(cell.row())),
    };
    draft.set_regions("region", &usual.cells().map(region).collect::<Vec<_>>());
}

/// A value that is not given is the setter's scribble, and often the solution.
fn read_cell(written: &Value, cell: Cell, draft: &mut Draft) -> Result<(), Cause> {
    let size = draft.shape().size();
    if is_set(&written["given"]) && !fields::is_blank(&written["value"]) {
        match fields::digit(&written["value"], size) {
            Some(digit) => draft.give(cell, digit),
            None => return Err(Cause::NoDigitIn(cell)),
        }
    }
    let marks = list(&written["givenPencilMarks"]).iter();
    let digits: DigitSet = marks.filter_map(|mark| fields::digit(mark, size)).collect();
    if !digits.is_empty() {
        draft.add(vec![Constraint::PencilMarks(PencilMarks { cell, digits })]);
    }
    if let Some(shading) = cosmetics::shading(written, Place::of(cell)) {
        draft.draw("c", shading);
    }
    for (name, value) in written.as_object().into_iter().flatten() {
        if is_set(value) && !CELL_FIELDS.contains(&name.as_str()) {
            draft.refuse(name);
        }
    }
    Ok(())
}

fn read_rule(key: &str, value: &Value, draft: &mut Draft) {
    if let Some((_, constraint)) = FLAGS.into_iter().find(|(flag, _)| *flag == key) {
        draft.add(vec![constraint]);
        return;
    }
    if !value.is_array() {
        draft.refuse(key);
    }
    for item in list(value) {
        let known = rules::constraints(key, item, draft.shape().size());
        if !known.is_some_and(|constraints| draft.add(constraints)) {
            draft.refuse(key);
            for drawing in cosmetics::of_unknown_rule(key, item) {
                draft.draw(key, drawing);
            }
        }
    }
}

/// The marks whose absence is a rule too.
fn read_negatives(names: &Value, draft: &mut Draft) {
    for name in fields::text(names).lines() {
        let constraints = match name {
            "xv" => vec![Constraint::NegativeXv],
            "difference" => vec![Constraint::NonConsecutive],
            "ratio" => negative_ratios(draft.constraints()),
            _ => Vec::new(),
        };
        if constraints.is_empty() || !draft.add(constraints) {
            draft.refuse(&format!("negative: {name}"));
        }
    }
}

/// One for each ratio that a dot has.
fn negative_ratios(constraints: &[Constraint]) -> Vec<Constraint> {
    let mut ratios = Vec::new();
    for constraint in constraints {
        if let Constraint::Ratio(dot) = constraint
            && !ratios.contains(&dot.ratio)
        {
            ratios.push(dot.ratio);
        }
    }
    if ratios.is_empty() {
        ratios.push(USUAL_RATIO);
    }
    ratios.into_iter().map(|ratio| Constraint::NegativeRatio(NegativeRatio { ratio })).collect()
}
