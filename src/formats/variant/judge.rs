//! The verdict on one field beside a grid.

use super::lexicon::{BOXES, CELL_BASICS};
use super::names::{self, Role};
use super::{layout, places};
use crate::formats::error::{Evidence, Sign};
use crate::formats::value::Value;
use crate::sudoku::{Cell, Grid};

/// Where a field stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Right beside the grid, where `type` can only mean the puzzle's.
    Puzzle,
    /// Further out or further in, where it may mean anything's.
    Wrapper,
    /// Within metadata or a record of play, where cells are named innocently.
    Record,
}

/// What in a field makes the puzzle a variant. `givens` explain tables that only repeat them.
pub fn field(name: &str, value: &Value, scope: Scope, givens: Option<&Grid>) -> Option<Evidence> {
    if !value.is_set() {
        let turns_off_boxes = scope == Scope::Puzzle
            && name == "boxes"
            && matches!(value, Value::Flag(false) | Value::Small(0));
        return if turns_off_boxes { Some(Evidence::of(Sign::NoBoxes)) } else { None };
    }
    let inner = if scope == Scope::Record { Scope::Record } else { Scope::Wrapper };
    let evidence = match Role::of(name) {
        Role::Aside | Role::Record if scope != Scope::Record && has_references(name, value) => {
            Some(Evidence::of(Sign::Cells))
        }
        Role::Aside => None,
        _ if is_classic_boxes(value)
            || givens.is_some_and(|givens| places::lists_givens(value, givens)) =>
        {
            None
        }
        // f-puzzles lists here the marks whose absence is a rule too.
        _ if name == "negative" && matches!(value, Value::List(_)) => {
            Some(Evidence::of(Sign::Rule))
        }
        Role::Rule => Some(Evidence::of(Sign::Rule)),
        _ if is_sudoku_x(name, value) => Some(Evidence::text("Sudoku X")),
        // In a solver's steps, a "rule" is a technique.
        Role::RuleList if scope == Scope::Record && matches!(value, Value::Text(_)) => {
            contents(value, Scope::Wrapper, givens)
        }
        // Such as `"standardRules": true`.
        Role::RuleList if is_switch(value) && names::is_classic(name) => None,
        Role::RuleList => stated_rules(value),
        Role::Kind if scope == Scope::Puzzle => stated_kind(value),
        Role::Kind => contents(value, Scope::Wrapper, givens),
        Role::Places if scope != Scope::Record && places::has_numbers(value) => {
            Some(Evidence::of(Sign::Cells))
        }
        Role::Record => contents(value, Scope::Record, givens),
        Role::Places | Role::Unknown => contents(value, inner, givens),
    };
    Some(evidence?.within(name))
}

/// Whether a field that has no reason to name cells does so all the same, as in `R1C3`.
fn has_references(name: &str, value: &Value) -> bool {
    let has_some = match value {
        Value::Text(text) => places::is_only_references(text),
        Value::List(items) => items.iter().any(|item| has_references("", item)),
        _ => value.fields().iter().any(|(name, value)| has_references(name, value)),
    };
    has_some && !names::is_play(name)
}

/// A lone X is too common for the lexicon, but as a flag or a mode it can only be the diagonals.
fn is_sudoku_x(name: &str, value: &Value) -> bool {
    match value {
        Value::Flag(_) => name.eq_ignore_ascii_case("x"),
        Value::Text(text) => {
            text.eq_ignore_ascii_case("x") && name.to_lowercase().ends_with("mode")
        }
        _ => false,
    }
}

fn is_switch(value: &Value) -> bool {
    matches!(value, Value::Flag(_) | Value::Small(_) | Value::Half | Value::Large)
}

fn is_classic_boxes(value: &Value) -> bool {
    places::lists_boxes(value) || layout::of(value).is_some_and(|table| layout::is_boxes(&table))
}

/// Judges a value by its structure, since its name does not settle the matter.
fn contents(value: &Value, scope: Scope, givens: Option<&Grid>) -> Option<Evidence> {
    if let Some(table) = layout::of(value) {
        let marks_cells = match scope {
            Scope::Record => layout::is_regions(&table),
            Scope::Puzzle | Scope::Wrapper => !layout::is_harmless(&table, givens),
        };
        if marks_cells {
            return Some(Evidence::of(Sign::Cells));
        }
        if table.iter().all(|&symbol| symbol <= 9) {
            return None;
        }
    }
    // What is inside goes first, since a rule's own name makes the better message.
    let inside = match value {
        Value::Text(text) => named_in(text, scope),
        Value::List(items) => items.iter().find_map(|item| contents(item, scope, givens)),
        Value::Map(fields) => {
            fields.iter().find_map(|(name, value)| field(name, value, scope, givens))
        }
        _ => None,
    };
    if inside.is_none() && scope != Scope::Record && value.is_set() && places::picks_cells(value) {
        return Some(Evidence::of(Sign::Cells));
    }
    inside
}

/// A variant that a text names. In a record it takes more than the bare word, since a level or a
/// title may well be "Killer".
fn named_in(text: &str, scope: Scope) -> Option<Evidence> {
    if is_address(text) || !names::speaks_of_kind(text) {
        return None;
    }
    if scope != Scope::Record && names::names_kind(text) {
        return Some(Evidence::text(text));
    }
    Some(Evidence::text(&names::mentioned_rule(text)?))
}

fn is_address(text: &str) -> bool {
    text.contains("://") && !text.contains(' ')
}

/// Whatever a list of rules holds is a rule, unless it is known to be one of the classic three.
pub fn stated_rules(value: &Value) -> Option<Evidence> {
    match value {
        _ if !value.is_set() => None,
        Value::Text(text) if is_address(text) || names::is_classic(text) => None,
        Value::Text(text) => Some(Evidence::text(text)),
        Value::List(items) => items.iter().find_map(stated_rules),
        Value::Map(fields) => fields.iter().find_map(|(name, value)| listed_rule(name, value)),
        _ => Some(Evidence::of(Sign::Rule)),
    }
}

fn listed_rule(name: &str, value: &Value) -> Option<Evidence> {
    if !value.is_set() {
        return field(name, value, Scope::Puzzle, None);
    }
    let evidence = match Role::of(name) {
        _ if is_classic_boxes(value) || name == "enabled" => return None,
        _ if names::is_classic(name) && is_switch(value) => return None,
        _ if names::is_classic(name) => stated_rules(value)?,
        // Such as a limit on mistakes or on time.
        Role::Aside | Role::Record if is_switch(value) => return None,
        Role::Aside | Role::Record => contents(value, Scope::Wrapper, None)?,
        _ => Evidence::of(Sign::Rule),
    };
    Some(evidence.within(name))
}

/// The same for the puzzle's `type`, which may also be a number, or an address as in ipuz.
fn stated_kind(value: &Value) -> Option<Evidence> {
    match value {
        Value::Text(text) => {
            let path = text.split_once("://").and_then(|(_, rest)| rest.split_once('/'));
            let kind = path.map_or(&**text, |(_, path)| path);
            if names::is_classic_kind(kind) { None } else { Some(Evidence::text(kind)) }
        }
        Value::List(kinds) => kinds.iter().find_map(stated_kind),
        Value::Map(_) => stated_rules(value),
        _ => None,
    }
}

/// A flag that is set and whose name means nothing here, in a field or the objects within it.
pub fn unknown_flag(name: &str, value: &Value) -> Option<Evidence> {
    let evidence = match value {
        Value::Flag(true) if !names::is_classic(name) => Evidence::of(Sign::Flag),
        Value::Map(fields) => fields.iter().find_map(|(name, value)| unknown_flag(name, value))?,
        _ => return None,
    };
    if Role::of(name) == Role::Unknown { Some(evidence.within(name)) } else { None }
}

/// A field on one cell picks out that cell, so it counts unless it is known to be harmless.
pub fn cell_field(name: &str, value: &Value, cell: Cell) -> Option<Evidence> {
    let evidence = match value {
        Value::Small(number) if is_box_field(name) => {
            // Boxes are numbered from 0 or from 1.
            if matches!(usize::from(*number).checked_sub(Grid::box_of(cell)), Some(0 | 1)) {
                return None;
            }
            Evidence::of(Sign::Cells)
        }
        _ if !value.is_set() => return None,
        Value::Map(style) if name == "style" => {
            style.iter().find_map(|(name, value)| cell_field(name, value, cell))?
        }
        // A number under `c` is a column. In f-puzzles it is the setter's shading, as text.
        Value::Small(_) if name == "c" => return None,
        _ if names::is_made_of(name, &CELL_BASICS) => return None,
        _ => match Role::of(name) {
            Role::Aside | Role::Record => return None,
            Role::Kind if stated_kind(value).is_none() => return None,
            _ => Evidence::of(Sign::Cells),
        },
    };
    Some(evidence.within(name))
}

/// Such as `box`, `region_id` or `blockIndex`.
fn is_box_field(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let stem = name.trim_end_matches("index").trim_end_matches("id").trim_end_matches('_');
    BOXES.has(&name) || BOXES.has(stem)
}
