//! A game of OpenSudoku: 81 digits, or a saved game.
//!
//! A saved game has a version and then the same few fields for each cell, each ended by a bar. The
//! first is the digit, the second the notes, and the last is 0 on a given.

use roxmltree::Node;

use crate::formats::error::Cause;
use crate::formats::line;
use crate::sudoku::{Digit, DigitSet, Grid, Puzzle};

/// The digit, the notes and the flag. Later versions have a second kind of notes too.
const FEWEST_FIELDS: usize = 3;

pub fn read(game: Node) -> Result<Puzzle, Cause> {
    // Version 3 of the file gave the attribute its longer name.
    let data = game.attribute("data").or(game.attribute("cells_data"));
    let data = data.ok_or(Cause::NoGameData)?.trim();
    match data.strip_prefix("version:") {
        Some(saved) => read_saved(saved.trim_start()),
        None => match line::whole(data) {
            Some(givens) => Ok(givens.into()),
            None => Err(Cause::CellCount(data.chars().count())),
        },
    }
}

fn read_saved(saved: &str) -> Result<Puzzle, Cause> {
    let (version, cells) = saved.split_at_checked(1).unwrap_or_default();
    let cells = cells.trim().trim_start_matches("\\n").trim_end_matches('|');
    let fields: Vec<&str> = cells.split('|').collect();
    let width = fields.len() / 81;
    if width < FEWEST_FIELDS || !fields.len().is_multiple_of(81) {
        return Err(Cause::CellCount(fields.len() / FEWEST_FIELDS));
    }
    let mut puzzle = Puzzle::from(Grid::EMPTY);
    for (cell, fields) in Grid::cells().zip(fields.chunks(width)) {
        let Ok(number @ 0..=9) = fields[0].parse::<u8>() else {
            return Err(Cause::NoDigitIn(cell));
        };
        puzzle.givens[cell] = Digit::classic(number);
        if fields[width - 1] != "0" {
            puzzle.demote(cell);
        }
        puzzle.note(cell, notes(fields[1], version));
    }
    Ok(puzzle)
}

/// Version 1 lists the digits, and later ones have a bit for each.
fn notes(field: &str, version: &str) -> DigitSet {
    match version {
        "1" => field.split(',').filter_map(|note| Digit::classic(note.parse().ok()?)).collect(),
        _ => DigitSet::from_bits(field.parse::<u16>().unwrap_or(0).into()),
    }
}
