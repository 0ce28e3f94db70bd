//! An ipuz Sudoku of any size, with zones or cages.
//!
//! A cell is named by column and then row. Files count from 0 or from 1, and some put the row
//! first, so each counting that stays on the grid is tried and the puzzle itself decides.

use serde_json::{Value as Json, json};

use crate::formats::draft::Draft;
use crate::formats::error::{Cause, Evidence, Sign};
use crate::formats::limits::MOST_MARKS;
use crate::formats::online::fields::{self, list, number};
use crate::formats::sizes::{self, Fit};
use crate::formats::value::Value;
use crate::formats::variant::{self, Scope};
use crate::formats::{line, zones};
use crate::sudoku::constraint::Cage;
use crate::sudoku::{Cell, Constraint, Digit, Puzzle, Shape, Values};

const KIND: &str = "ipuz.org/sudoku";

/// Where a setter may state a rule.
const PROSE: [&str; 3] = ["intro", "notes", "rules"];

/// The other fields that are read, or that only say how to draw the grid.
const KNOWN: [&str; 12] = [
    "kind",
    "puzzle",
    "solution",
    "saved",
    "zones",
    "cages",
    "boxes",
    "charset",
    "title",
    "dimensions",
    "cageborder",
    "explanation",
];

#[derive(Clone, Copy)]
struct Counting {
    first: usize,
    is_row_first: bool,
}

pub fn is_sudoku(document: &Value) -> bool {
    let is_sudoku = |kind: &Value| match kind {
        Value::Text(kind) => kind.split('#').next().is_some_and(|name| name.ends_with(KIND)),
        _ => false,
    };
    matches!(document.get("puzzle"), Some(Value::List(_)))
        && matches!(document.get("kind"), Some(Value::List(kinds)) if kinds.iter().all(is_sudoku))
}

/// `outline` is the same document, as the guard against unknown rules takes it.
pub fn read(outline: &Value, document: &Json) -> Result<Puzzle, Cause> {
    for (name, value) in outline.fields() {
        if !KNOWN.contains(&&**name)
            && !PROSE.contains(&&**name)
            && let Some(evidence) = variant::field(name, value, Scope::Puzzle, None)
        {
            return Err(Cause::Variant(evidence));
        }
    }
    refuse_styles(document)?;
    let givens = values(document, "puzzle")?;
    let fits = |values: &Values| values.size() == givens.size();
    let solution = values(document, "solution").ok().filter(|all| fits(all) && all.is_full());
    let mut draft = Draft::of(likeliest(document, &givens, solution.as_ref())?);
    draft.about.title = fields::text(&document["title"]);
    draft.about.author = fields::text(&document["author"]);
    draft.about.solution = solution;
    for name in PROSE {
        draft.tell(&fields::text(&document[name]));
    }
    let mut puzzle = draft.settle()?;
    if let Some(saved) = values(document, "saved").ok().filter(fits) {
        puzzle.enter(&saved);
    }
    Ok(puzzle)
}

/// A circle or a shade on a cell marks it for some rule.
fn refuse_styles(document: &Json) -> Result<(), Cause> {
    let mut cells = list(&document["puzzle"]).iter().flat_map(list);
    if cells.any(|cell| fields::is_set(&cell["style"])) {
        return Err(Cause::Variant(Evidence::of(Sign::Cells).within("style")));
    }
    Ok(())
}

fn values(document: &Json, name: &str) -> Result<Values, Cause> {
    let rows = list(&document[name]);
    let size = sizes::of_square(rows.iter().map(|row| list(row).len()))?;
    let charset = fields::text(&document["charset"]);
    let mut values = Values::blank(size);
    for cell in values.cells() {
        let written = &rows[cell.row()][cell.column()];
        let inner = ["given", "value", "cell"].into_iter().find_map(|name| written.get(name));
        let written = inner.unwrap_or(written);
        let text = fields::text(written);
        let listed = charset.chars().position(|letter| text.chars().eq([letter]));
        let number = match listed {
            _ if *written == 0 || *written == document["empty"] => continue,
            Some(index) => u8::try_from(index + 1).ok(),
            None if matches!(text.trim(), "" | "0" | ".") => continue,
            None => number(written),
        };
        let digit = number.and_then(Digit::new).filter(|digit| digit.index() < size);
        values[cell] = Some(digit.ok_or(Cause::NoDigitIn(cell))?);
    }
    Ok(values)
}

fn likeliest(document: &Json, givens: &Values, solution: Option<&Values>) -> Result<Puzzle, Cause> {
    let is_plain = list(&document["zones"]).is_empty() && list(&document["cages"]).is_empty();
    if is_plain && document["boxes"] != false {
        return sizes::plain(givens.clone());
    }
    let countings = [(1, false), (0, false), (1, true), (0, true)]
        .map(|(first, is_row_first)| Counting { first, is_row_first });
    let mut readings = Vec::new();
    let mut fault = Cause::OffGrid;
    for counting in countings {
        match counting.puzzles(document, givens) {
            Ok(puzzles) => readings.extend(puzzles),
            Err(Cause::OffGrid) => {}
            Err(cause) => fault = cause,
        }
    }
    readings.dedup();
    let sound =
        readings.iter().position(|puzzle| readings.len() == 1 || is_sound(puzzle, solution));
    readings.into_iter().nth(sound.unwrap_or(0)).ok_or(fault)
}

fn is_sound(puzzle: &Puzzle, solution: Option<&Values>) -> bool {
    match solution {
        Some(solution) => puzzle.rules().is_ok_and(|rules| rules.is_solved(solution)),
        None => sizes::fit(puzzle) <= Fit::Undecided,
    }
}

impl Counting {
    /// The puzzle with each way that its boxes may lie.
    fn puzzles(self, document: &Json, givens: &Values) -> Result<Vec<Puzzle>, Cause> {
        let size = givens.size();
        if list(&document["zones"]).len() + list(&document["cages"]).len() > MOST_MARKS {
            return Err(Cause::TooManyMarks);
        }
        let zones = list(&document["zones"]).iter().map(|zone| self.cells(zone, size));
        let zones: Vec<Vec<Cell>> = zones.collect::<Result<_, _>>()?;
        let cages = list(&document["cages"]).iter().map(|cage| self.cage(cage, size));
        let cages: Vec<Constraint> = cages.collect::<Result<_, _>>()?;
        let (tiled, _) = zones::rules(Shape::latin(size)?, zones.clone())?;
        let has_regions = !tiled.regions().is_empty();
        // Cages without boxes are Calcudoku's, in which digits may repeat.
        if document["boxes"] == false && !has_regions && !cages.is_empty() {
            return Err(Cause::Variant(Evidence::of(Sign::NoBoxes)));
        }
        let mut shapes = vec![Shape::standard(size)?];
        if document["boxes"] == false || has_regions && document["boxes"] != true {
            shapes = vec![Shape::latin(size)?];
        } else if let Some(boxes) = shapes[0].boxes() {
            shapes.push(Shape::boxed(boxes.wide, boxes.tall)?);
        }
        let puzzle = |shape| {
            let (shape, mut constraints) = zones::rules(shape, zones.clone())?;
            constraints.extend(cages.clone());
            let puzzle = Puzzle::new(shape, givens.clone(), constraints);
            puzzle.validate()?;
            Ok(puzzle)
        };
        shapes.into_iter().map(puzzle).collect()
    }

    fn cage(self, cage: &Json, size: usize) -> Result<Constraint, Cause> {
        let operator = fields::text(&cage["operator"]);
        if !matches!(operator.as_str(), "" | "+") {
            return Err(Cause::Variant(
                Evidence::text(&operator).within("operator").within("cages"),
            ));
        }
        let sum = number(&cage["value"]);
        if sum.is_none() && !fields::is_blank(&cage["value"]) {
            return Err(Cause::Variant(
                Evidence::text(&fields::text(&cage["value"])).within("cages"),
            ));
        }
        Ok(Constraint::Cage(Cage { cells: self.cells(cage, size)?, sum }))
    }

    fn cells(self, group: &Json, size: usize) -> Result<Vec<Cell>, Cause> {
        let cell = |pair: &[Json]| self.cell(pair, size).ok_or(Cause::OffGrid);
        let cells: Vec<Cell> = match list(&group["rect"]).split_at_checked(2) {
            Some((from, to)) => {
                let [from, to] = [cell(from)?, cell(to)?];
                let columns = from.column()..=to.column();
                let row = |row| columns.clone().map(move |column| Cell::at(row, column));
                (from.row()..=to.row()).flat_map(row).collect()
            }
            None => list(&group["cells"])
                .iter()
                .map(|pair| cell(list(pair)))
                .collect::<Result<_, _>>()?,
        };
        if cells.is_empty() { Err(Cause::OffGrid) } else { Ok(cells) }
    }

    fn cell(self, pair: &[Json], size: usize) -> Option<Cell> {
        let [first, second] = pair else { return None };
        let [row, column] = if self.is_row_first { [first, second] } else { [second, first] };
        let index = |part| number::<usize>(part)?.checked_sub(self.first).filter(|&at| at < size);
        Cell::new(index(row)?, index(column)?)
    }
}

/// As much of a puzzle as ipuz can hold. Read it back to know whether that is all.
pub fn write(puzzle: &Puzzle) -> String {
    let shape = &puzzle.shape;
    let has_usual_boxes = shape.boxes().is_some_and(|boxes| boxes.tall <= boxes.wide);
    let mut document = json!({
        "version": "http://ipuz.org/v2",
        "kind": [format!("http://{KIND}#1")],
        "charset": line::ALPHABET[..shape.size()],
        "boxes": has_usual_boxes,
        "puzzle": puzzle.givens.numbers().chunks(shape.size()).collect::<Vec<_>>(),
    });
    let mut zones = if has_usual_boxes { Vec::new() } else { shape.regions() };
    let mut cages = Vec::new();
    for constraint in &puzzle.constraints {
        match constraint {
            Constraint::Diagonal(_) | Constraint::ExtraRegion(_) => {
                zones.push(constraint.cells(shape))
            }
            Constraint::Cage(cage) => {
                cages.push(
                    json!({ "cells": pairs(&cage.cells), "value": cage.sum, "operator": "+" }),
                );
            }
            _ => {}
        }
    }
    let zones = zones.iter().map(|zone| json!({ "cells": pairs(zone) })).collect();
    for (name, groups) in [("zones", zones), ("cages", cages)] {
        if !groups.is_empty() {
            document[name] = groups.into();
        }
    }
    document.to_string()
}

fn pairs(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.column() + 1, cell.row() + 1]).collect()
}
