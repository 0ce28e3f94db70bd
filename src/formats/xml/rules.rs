//! The attributes and elements around a grid, judged as the fields of JSON are.

use roxmltree::Node;

use crate::formats::error::Evidence;
use crate::formats::value::{Field, Value};
use crate::formats::variant::{self, Scope};

/// The element that holds one puzzle, in both programs' files.
pub const GAME: &str = "game";

/// The attributes and the elements that hold the grid itself.
const GRID_NAMES: [&str; 4] = ["data", "cells_data", "values", "graph"];

pub fn has_games(node: Node) -> bool {
    node.descendants().any(|inner| inner.has_tag_name(GAME))
}

/// A rule in a game's or a folder's attributes, or in its elements other than games.
pub fn stated_by(node: Node) -> Option<Evidence> {
    let scope = if node.has_tag_name(GAME) { Scope::Puzzle } else { Scope::Wrapper };
    fields(node).iter().find_map(|(name, value)| variant::field(name, value, scope, None))
}

fn fields(node: Node) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for attribute in node.attributes() {
        if !GRID_NAMES.contains(&attribute.name()) {
            fields.push((attribute.name().into(), Value::Text(attribute.value().into())));
        }
    }
    for child in node.children().filter(Node::is_element) {
        let name = child.tag_name().name();
        if !GRID_NAMES.contains(&name) && !has_games(child) {
            fields.push((name.into(), value(child)));
        }
    }
    fields
}

fn value(element: Node) -> Value {
    let mut fields = fields(element);
    let text = element.text().unwrap_or_default().trim();
    if fields.is_empty() && text.is_empty() {
        // `<cages/>` is an empty list, and `<diagonal/>` a flag.
        return Value::Flag(!element.tag_name().name().ends_with('s'));
    }
    if fields.is_empty() {
        return Value::Text(text.into());
    }
    fields.push(("".into(), Value::Text(text.into())));
    Value::Map(fields.into())
}
