//! Documents whose schema is known, and so whose rules can be read: f-puzzles, SudokuPad and ipuz.

use super::ipuz;
use crate::formats::error::{Cause, Error, Item};
use crate::formats::online::{fields, fpuzzles, pad};
use crate::formats::value::Value;
use crate::sudoku::Puzzle;

#[derive(Clone, Copy)]
enum Schema {
    Fpuzzles,
    SudokuPad,
    Ipuz,
}

/// The puzzles of such a document, or of a list of them. `text` is what `document` was parsed from.
pub fn read(document: &Value, text: &str) -> Option<Vec<Item>> {
    let outlines = match document {
        Value::List(outlines) => outlines,
        _ => std::slice::from_ref(document),
    };
    outlines.first()?;
    let schemas: Vec<Schema> = outlines.iter().map(Schema::of).collect::<Option<_>>()?;
    let exact = match fields::parse(text) {
        Ok(serde_json::Value::Array(documents)) => documents,
        Ok(document) => vec![document],
        Err(cause) => return Some(vec![Err(cause.into())]),
    };
    let parts = schemas.into_iter().zip(outlines).zip(&exact);
    Some(
        parts
            .map(|((schema, outline), exact)| schema.read(outline, exact).map_err(Error::from))
            .collect(),
    )
}

/// SudokuPad keeps its rules among the metadata, where any other document has none.
pub fn has_hidden_prose(document: &Value) -> bool {
    document.get("metadata").and_then(|metadata| metadata.get("rules")).is_some()
}

impl Schema {
    fn of(document: &Value) -> Option<Self> {
        let has = |name: &str| document.get(name).is_some();
        if has("size") && has_cells(document.get("grid"), &fpuzzles::CELL_FIELDS) {
            Some(Self::Fpuzzles)
        } else if ["regions", "cages", "cellSize"].into_iter().any(has)
            && has_cells(document.get("cells"), &pad::CELL_FIELDS)
        {
            Some(Self::SudokuPad)
        } else if ipuz::is_sudoku(document) {
            Some(Self::Ipuz)
        } else {
            None
        }
    }

    fn read(self, outline: &Value, exact: &serde_json::Value) -> Result<Puzzle, Cause> {
        match self {
            Self::Fpuzzles => fpuzzles::read(exact),
            Self::SudokuPad => pad::read(exact),
            Self::Ipuz => ipuz::read(outline, exact),
        }
    }
}

/// Whether these are rows of objects with only these fields. Other apps' cells look much the same.
fn has_cells(rows: Option<&Value>, fields: &[&str]) -> bool {
    let is_cell = |cell: &Value| match cell {
        Value::Map(own) => own.iter().all(|(name, _)| fields.contains(&&**name)),
        _ => false,
    };
    let is_row = |row: &Value| matches!(row, Value::List(cells) if cells.iter().all(is_cell));
    matches!(rows, Some(Value::List(rows)) if rows.iter().all(is_row))
}
