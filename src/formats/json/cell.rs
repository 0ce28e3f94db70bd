//! A cell written as an object, as ipuz, f-puzzles, GNOME Sudoku and many apps write them.

use crate::formats::error::Evidence;
use crate::formats::value::Value;
use crate::formats::variant;
use crate::sudoku::{Cell, Digit, DigitSet};

/// The names of a cell's digit, the likeliest first.
const DIGIT_NAMES: [&str; 7] = ["cell", "value", "digit", "number", "num", "val", "v"];

/// Flags that are set on a given, and the words that call a cell one.
const GIVEN_NAMES: [&str; 13] = [
    "given",
    "givens",
    "fixed",
    "locked",
    "readonly",
    "initial",
    "original",
    "clue",
    "prefilled",
    "preset",
    "immutable",
    "static",
    "starting",
];

/// Flags that are set on any other cell.
const ENTRY_NAMES: [&str; 6] =
    ["editable", "modifiable", "mutable", "entered", "userinput", "userentered"];

/// Fields that say in a word whose digit a cell holds.
const STATE_NAMES: [&str; 6] = ["type", "kind", "state", "status", "origin", "source"];

const NOTE_NAMES: [&str; 5] =
    ["earmarks", "notes", "candidates", "pencilmarks", "centerpencilmarks"];

/// Whose digit a cell says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Given,
    Entered,
}

/// What a cell's object says.
#[derive(Default)]
pub struct Described {
    pub origin: Option<Origin>,
    pub notes: DigitSet,
}

/// A name without its case, underscores or leading "is", so that `is_given` and `Given` are one.
fn bare(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace(['_', '-'], "");
    match name.strip_prefix("is") {
        Some(rest) => rest.to_owned(),
        None => name,
    }
}

/// What it says about a cell that a flag of this name is set on it.
pub fn origin_when_set(flag: &str) -> Option<Origin> {
    let flag = bare(flag);
    if GIVEN_NAMES.contains(&flag.as_str()) {
        Some(Origin::Given)
    } else if ENTRY_NAMES.contains(&flag.as_str()) {
        Some(Origin::Entered)
    } else {
        None
    }
}

/// The field that holds an object's digit. In ipuz that is `given`, which elsewhere is a flag.
pub fn digit_field(object: &Value) -> Option<&Value> {
    let named = DIGIT_NAMES.into_iter().find_map(|name| object.get(name));
    match object.get("given") {
        Some(Value::Flag(_)) => named,
        given => named.or(given),
    }
}

/// Reads an object's other fields. One that is not understood marks the cell for some rule.
pub fn describe(object: &Value, cell: Cell) -> Result<Described, Evidence> {
    let mut described = Described::default();
    let digit = digit_field(object);
    for (name, value) in object.fields() {
        if digit.is_some_and(|digit| std::ptr::eq(digit, value)) {
            continue;
        }
        if let Some(origin) = stated_origin(name, value) {
            described.origin = Some(origin);
        } else if NOTE_NAMES.contains(&bare(name).as_str()) {
            described.notes = notes(value).unwrap_or_default();
        } else if let Some(evidence) = variant::cell_field(name, value, cell) {
            return Err(evidence);
        }
    }
    Ok(described)
}

fn stated_origin(name: &str, value: &Value) -> Option<Origin> {
    if let Value::Text(word) = value
        && STATE_NAMES.contains(&bare(name).as_str())
    {
        return origin_when_set(word);
    }
    match origin_when_set(name)? {
        origin if value.is_set() => Some(origin),
        Origin::Given => Some(Origin::Entered),
        Origin::Entered => Some(Origin::Given),
    }
}

/// A list of digits. Nine flags are not one, since they have zeros or repeats.
fn notes(value: &Value) -> Option<DigitSet> {
    let Value::Cells(numbers) = value else { return None };
    let digits: DigitSet =
        numbers.iter().map(|&number| Digit::classic(number)).collect::<Option<_>>()?;
    if digits.len() == numbers.len() { Some(digits) } else { None }
}
