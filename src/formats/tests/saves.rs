//! Games in progress: the player's digits are never taken for givens.

use super::files::{givens, json_rows, json_table, pencil_marks, played, rows};
use crate::formats::source::read;
use crate::sudoku::{Cell, Grid, Puzzle, samples};

/// The first sample, three moves in.
fn state() -> Grid {
    played(&samples::first(), 3)
}

fn is_given(cell: Cell) -> bool {
    samples::first()[cell].is_some()
}

fn number(cell: Cell) -> u8 {
    state().to_values()[Grid::index_of(cell)]
}

fn grid(digits: &Grid) -> String {
    rows(digits, ".", "").join("\n")
}

#[track_caller]
fn assert_saved(text: &str) {
    let mut expected = Puzzle::from(samples::first());
    expected.enter(&state().into());
    assert_eq!(read(text.as_bytes()), [Ok(expected)], "{text}");
}

#[test]
fn text_keeps_the_players_digits_apart() {
    let first = grid(&samples::first());
    let later = grid(&state());
    assert_saved(&format!("[Puzzle]\n{first}\n[State]\n{later}"));
    assert_saved(&format!("{first}\n\n{later}\n\n{}", pencil_marks(&state())));
    assert_saved(&format!("{first}\nI got this far:\n{later}"));
}

#[test]
fn hodoku_marks_them_with_a_plus() {
    let cells = Grid::cells().map(|cell| match state()[cell] {
        Some(digit) if is_given(cell) => digit.to_string(),
        Some(digit) => format!("+{digit}"),
        None => ".".into(),
    });
    let line: String = cells.collect();
    assert_saved(&line);
    assert_saved(&format!(":0100-1:37:{line}:112 213:314 715::\r\n"));
}

#[test]
fn open_sudoku_flags_them_in_either_attribute() {
    let fields = |cell| format!("{}|0|0|{}|", number(cell), u8::from(!is_given(cell)));
    let cells: String = Grid::cells().map(fields).collect();
    for attribute in ["data", "cells_data"] {
        assert_saved(&format!(
            r#"<opensudoku version="3"><folder name="Mine" created="17"><game state="0" time="95"
            {attribute}="version: 4&#10;{cells}" command_stack="1|c1|0|2|"/></folder></opensudoku>"#
        ));
    }
}

#[test]
fn json_flags_them_on_each_cell_or_in_a_second_grid() {
    let flagged = |given: &str, other: &str| {
        json_table(|cell| {
            format!(r#"{{"value":{}{}}}"#, number(cell), if is_given(cell) { given } else { other })
        })
    };
    for table in [
        flagged(r#","given":true"#, r#","given":false"#),
        flagged(r#","given":true"#, ""),
        flagged("", r#","isEditable":true,"notes":[],"hasError":false"#),
        flagged(r#","is_fixed":1,"selected":true"#, r#","is_fixed":0"#),
        flagged(r#","type":"given""#, r#","type":"user""#),
    ] {
        assert_saved(&format!(r#"{{"grid":{table}}}"#));
    }
    let first = json_rows(&samples::first());
    let later = json_rows(&state());
    let mask = json_table(|cell| is_given(cell).to_string());
    assert_saved(&format!(r#"{{"board":{later},"fixed":{mask}}}"#));
    assert_saved(&format!(r#"{{"givens":{mask},"values":{later}}}"#));
    assert_saved(&format!(r#"{{"puzzle":{first},"saved":{later}}}"#));
}

#[test]
fn a_game_under_any_name_is_not_a_second_puzzle() {
    let first = json_rows(&samples::first());
    let later = json_rows(&state());
    for text in [
        format!(r#"{{"board":{later},"initial":{first}}}"#),
        format!(r#"{{"mine":{later},"theirs":{first}}}"#),
        format!(r#"{{"grid":{first},"history":[{{"grid":{later}}},{{"grid":{later}}}]}}"#),
    ] {
        assert_eq!(givens(&text), [Ok(samples::first())], "{text}");
    }
}
