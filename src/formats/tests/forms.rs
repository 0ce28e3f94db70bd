//! The forms that a classic puzzle comes in.

use std::io::{self, Read};

use super::files::{documents, givens, played, rows, written};
use crate::formats::source::Reader;
use crate::formats::write::Format;
use crate::sudoku::{Cell, Grid, samples};

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

#[test]
fn every_form_reads_the_same_however_it_is_saved() {
    let (puzzle, documents) = documents();
    for text in documents {
        for bytes in [
            text.clone().into_bytes(),
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ] {
            assert_eq!(givens(bytes), [Ok(puzzle)], "{text}");
        }
    }
}

#[test]
fn every_written_format_reads_back() {
    let mut puzzles: Vec<Grid> = samples::all().map(|sample| sample.puzzle).collect();
    // A list may ease one puzzle by steps.
    puzzles.splice(1..1, [3, 6, 9].map(|count| played(&samples::first(), count)));
    for format in Format::ALL {
        let puzzles = if format == Format::Png { &puzzles[..1] } else { &puzzles[..] };
        let expected: Vec<_> = puzzles.iter().copied().map(Ok).collect();
        assert_eq!(givens(written(format, puzzles)), expected, "{format:?}");
    }
}

#[test]
fn a_ruled_grid_is_written_as_forums_write_it() {
    let text = String::from_utf8(written(Format::Grid, &[samples::first()])).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines.len(), 11);
    assert_eq!(
        lines[2..5],
        [". 9 8 | . . . | . 6 .", "------+-------+------", "8 . . | . 6 . | . . 3"]
    );
}

#[test]
fn padded_rows_and_fenced_json_read() {
    let mut puzzle = samples::first();
    for digit in Grid::DIGITS.iter() {
        puzzle[Cell::at(8, digit.index())] = Some(digit);
    }
    for text in [
        rows(&puzzle, "", ",").join(",\n") + ",",
        format!("```json\n{{\"puzzle\":\"{puzzle}\"}}\n```\n"),
    ] {
        assert_eq!(givens(text), [Ok(puzzle)]);
    }
}

/// A pipe whose writer is waiting for an answer.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more, with a puzzle in hand");
    }
}

#[test]
fn a_puzzle_on_a_pipe_does_not_wait_for_the_next() {
    let puzzle = samples::first();
    for text in [format!("{puzzle}\n"), rows(&puzzle, ".", "").join("\n") + "\n\n"] {
        let mut reader = Reader::new(text.as_bytes().chain(Stalled), None);
        assert_eq!(reader.next(), Some(Ok(puzzle.into())));
        assert!(reader.is_drained());
    }
}
