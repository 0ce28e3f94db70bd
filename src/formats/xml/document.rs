//! An XML document's limits, and the walk through it for games.

use roxmltree::{Document, Node, ParsingOptions};

use super::{ksudoku, open_sudoku, rules};
use crate::formats::error::{Cause, Item};
use crate::formats::limits::{MOST_DEPTH, MOST_XML_NODES};
use crate::sudoku::Puzzle;

pub fn read(text: &str) -> Result<Vec<Item>, Cause> {
    check_limits(text)?;
    // KSudoku's files begin with a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| Cause::DamagedXml(error.to_string()))?;
    let root = document.root_element();
    let read_game = match root.tag_name().name() {
        "opensudoku" => open_sudoku::read,
        "ksudoku" => ksudoku::read,
        other => return Err(Cause::UnknownXml(other.to_owned())),
    };
    let mut walk = Walk { read_game, items: Vec::new(), line: 1, counted: 0 };
    walk.visit(root);
    Ok(walk.items)
}

struct Walk {
    read_game: fn(Node) -> Result<Puzzle, Cause>,
    items: Vec<Item>,
    /// The line at the byte `counted`. To count from the top for each game would be quadratic.
    line: u64,
    counted: usize,
}

impl Walk {
    /// Reads a game, or the games in a folder. A folder's rule refuses all of them.
    fn visit(&mut self, node: Node) {
        let is_game = node.has_tag_name(rules::GAME);
        if !is_game && !rules::has_games(node) {
            return;
        }
        if let Some(evidence) = rules::stated_by(node) {
            self.refuse(node, Cause::Variant(evidence));
        } else if is_game {
            match (self.read_game)(node) {
                Ok(puzzle) => self.items.push(Ok(puzzle)),
                Err(cause) => self.refuse(node, cause),
            }
        } else {
            for child in node.children() {
                self.visit(child);
            }
        }
    }

    fn refuse(&mut self, node: Node, cause: Cause) {
        let start = node.range().start;
        let passed = &node.document().input_text()[self.counted..start];
        self.line += passed.matches('\n').count() as u64;
        self.counted = start;
        self.items.push(Err(cause.on(self.line)));
    }
}

/// Checks the limits first, since the parser recurses and sizes its tables by the text.
fn check_limits(text: &str) -> Result<(), Cause> {
    if text.contains("<!ENTITY") {
        return Err(Cause::XmlEntities);
    }
    if text.matches(['<', '=']).count() > MOST_XML_NODES {
        return Err(Cause::TooManyXmlNodes);
    }
    let mut depth = 0usize;
    for tag in text.split('<').skip(1) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !closes_itself(tag) {
            depth += 1;
        }
        if depth > MOST_DEPTH {
            return Err(Cause::TooDeep);
        }
    }
    Ok(())
}

/// Whether the tag that begins this text ends in `/>`. A `>` within quotes does not end it.
fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    for (at, letter) in tag.char_indices() {
        match (quote, letter) {
            (None, '>') => return tag[..at].ends_with('/'),
            (None, '"' | '\'') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
    }
    false
}
