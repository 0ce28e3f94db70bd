//! The walk through a document for its puzzles.

use super::object::{self, Found, Member};
use super::{grid, parse, setters};
use crate::formats::error::{Cause, Error, Item};
use crate::formats::online::pad;
use crate::formats::value::{Field, Value};
use crate::formats::variant::{self, Scope};

/// A field with one of these in its name holds no puzzle, though it has the shape of one.
const ANSWER_WORDS: [&str; 3] = ["solution", "answer", "solved"];

pub fn read(text: &str) -> Result<Vec<Item>, Cause> {
    read_strict(text).or_else(|cause| {
        let compact = pad::expand(text).ok_or(cause)?;
        Ok(vec![pad::read(&compact).map_err(Error::from)])
    })
}

fn read_strict(text: &str) -> Result<Vec<Item>, Cause> {
    let mut found = Found::default();
    for document in parse::documents(without_callback(text)) {
        let (document, text) = document?;
        let mut more = gather(&document);
        // Other apps' classic puzzles look like the setters' documents, with fields of their own.
        if (!more.is_classic() || setters::has_hidden_prose(&document))
            && let Some(items) = setters::read(&document, text)
        {
            more.items = items;
        }
        if more.items.is_empty() {
            found.items.extend(gridless_variant(&document));
        }
        found.append(more);
    }
    Ok(found.items)
}

/// ipuz files may be wrapped in a call, for use as a script.
fn without_callback(text: &str) -> &str {
    let text = text.trim_end();
    text.strip_prefix("ipuz(").and_then(|inner| inner.strip_suffix(')')).unwrap_or(text)
}

fn gather(value: &Value) -> Found {
    if let Some(grid) = grid::read(value) {
        return Found::grid(grid);
    }
    match value {
        Value::List(list) => gather_list(list),
        Value::Map(fields) => object::puzzles(fields.iter().map(member).collect()),
        _ => Found::default(),
    }
}

fn gather_list(list: &[Value]) -> Found {
    let mut found = Found::default();
    let mut gridless = Vec::new();
    for value in list {
        let more = gather(value);
        if more.items.is_empty() {
            gridless.push(value);
        }
        found.append(more);
    }
    if found.is_meant {
        found.items.extend(gridless.into_iter().filter_map(gridless_variant));
    }
    found.is_one_grid = false;
    found
}

fn member((name, value): &Field) -> Member<'_> {
    let lower = name.to_lowercase();
    let found =
        if ANSWER_WORDS.iter().any(|word| lower.contains(word)) && !lower.contains("unsolved") {
            Found::default()
        } else if lower == "cells"
            && let Some(grid) = grid::read_placed(value)
        {
            Found::grid(grid)
        } else {
            gather(value)
        };
    Member { name, value, found }
}

/// The error for an object that has rules and no grid, as a Killer may have only its cages.
fn gridless_variant(value: &Value) -> Option<Item> {
    let mut fields = value.fields().iter();
    let evidence =
        fields.find_map(|(name, value)| variant::field(name, value, Scope::Record, None))?;
    Some(Err(evidence.into()))
}
