//! Files as people save them, and as they get mangled.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::sudoku::{Digit, samples};

fn givens(bytes: impl AsRef<[u8]>) -> Vec<Result<Grid, String>> {
    read(bytes.as_ref())
        .into_iter()
        .map(|item| item.map(|p| p.givens).map_err(|e| e.to_string()))
        .collect()
}

fn written(format: Format, puzzles: &[Grid]) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(puzzles.to_vec(), Sheet { per_page: 4, answers: true }, &mut bytes).unwrap();
    bytes
}

/// A puzzle as nine lines, with its cells joined by `between`.
fn rows(puzzle: &Grid, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> =
        puzzle.to_string().chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// One puzzle, whose first row is blank, in many forms.
fn documents() -> (Grid, Vec<String>) {
    let puzzle = samples::named("anti_brute_force").unwrap();
    let (line, solution) = (puzzle.to_string(), crate::solve(&puzzle).unique().unwrap());
    let grid = |blank, between| rows(&puzzle, blank, between).join("\n");
    let framed = |blank, between, rule: &str| {
        let bands: Vec<String> = rows(&puzzle, blank, between)
            .chunks(3)
            .map(|band| format!("|{}|", band.join("|\n|")))
            .collect();
        format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
    };
    let pencilled = |cell| {
        puzzle[cell].map_or(puzzle.candidates(cell).iter().map(|d| d.to_string()).collect(), |d| {
            d.to_string()
        })
    };
    let marks: Vec<String> = Cell::all().map(pencilled).collect();
    let by_column: String = (0..81)
        .map(|at| puzzle[Cell::at(at % 9, at / 9)].map_or('_', |d| (b'a' + d.get()).into()))
        .collect();
    let cells = puzzle.digits().map(|(c, d)| {
        format!(
            r#"{{"position":[{},{}],"value":{d},"fixed":true,"earmarks":[]}}"#,
            c.row(),
            c.column()
        )
    });
    let documents = vec![
        format!("# a comment\n{line} # Hard\n"),
        format!("solution,puzzle\n\"{solution}\",\"{line}\"\n"),
        format!("0000183b305c {}  1.2", line.replace('.', "0")),
        line.replace('.', "-"),
        format!("[Puzzle]\n{line}"),
        rows(&puzzle, "0", "").join(" "),
        format!("Sunday's puzzle, 2026\n\n{}\n\n\n", grid("x", " ")),
        format!("1\n{}", grid("0", " ")),
        grid("-", ""),
        grid("*", " "),
        grid("", ";"),
        grid("", "\t"),
        format!("{},", grid("", ",").replace('\n', ",\n")),
        rows(&puzzle, ".", "").join("\n\n"),
        grid("．", "").replace('5', "５"),
        framed(".", " ", "+-----------------+"),
        framed(" ", "|", "├─┼─┼─┼─┼─┼─┼─┼─┼─┤"),
        format!(
            "Try this one!\n{}\n{line}\nSER = 1.5\n\n{}",
            grid(".", " "),
            rows(&solution, "", " ").join("\n")
        ),
        format!(
            "#Aauthor\n[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n,29,,,,,,,\n",
            grid(".", ""),
            grid(".", "")
        ),
        marks.chunks(9).map(|row| row.join("  ")).collect::<Vec<_>>().join("\n"),
        format!("[[{}]]", grid("null", ",").replace('\n', "],\n[")),
        format!("[[{}]]", grid("0", " ").replace('\n', "]\n [")),
        format!(r#"{{"solution":"{solution}","board":"{line}","anti_king":false}}"#),
        format!(r#"{{"cells":[{}]}}"#, cells.collect::<Vec<_>>().join(",")),
        format!("See https://www.sudokuwiki.org/sudoku.htm?bd={}", line.replace('.', "0")),
        format!(
            r#"<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph type="sudoku" specific-type="Plain"/><values>{by_column}</values></puzzle></game></ksudoku>"#
        ),
    ];
    (puzzle, documents)
}

#[test]
fn every_form_reads_the_same_however_it_is_saved() {
    let (puzzle, documents) = documents();
    for text in documents {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let texts = [
            text.clone(),
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
        ];
        for bytes in texts
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            assert_eq!(givens(bytes), [Ok(puzzle)], "{text}");
        }
    }
}

#[test]
fn every_written_format_reads_back() {
    let puzzles: Vec<Grid> = samples::all().map(|sample| sample.puzzle).collect();
    for (format, ..) in Format::ALL {
        let puzzles = if format == Format::Png { &puzzles[..1] } else { &puzzles[..] };
        assert_eq!(
            givens(written(format, puzzles)),
            puzzles.iter().copied().map(Ok).collect::<Vec<_>>(),
            "{format:?}"
        );
    }
}

#[test]
fn padded_rows_and_fenced_json_read() {
    let mut puzzle = samples::first();
    (0..9).for_each(|column| puzzle[Cell::at(8, column)] = Digit::new(column as u8 + 1));
    for text in [
        rows(&puzzle, "", ",").join(",\n") + ",",
        format!("```json\n{{\"puzzle\":\"{puzzle}\"}}\n```\n"),
    ] {
        assert_eq!(givens(text), [Ok(puzzle)]);
    }
}

#[test]
fn a_saved_game_keeps_its_entries() {
    let givens = rows(&samples::first(), ".", "").join("\n");
    let text = format!("[Puzzle]\n{givens}\n[State]\n{}", givens.replacen("53.", "534", 1));
    let progress = read(text.as_bytes()).remove(0).unwrap().progress.unwrap();
    assert_eq!(
        progress.entries.digits().collect::<Vec<_>>(),
        [(Cell::at(0, 2), Digit::from_index(3))]
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let (line, grid) = (samples::first().to_string(), rows(&samples::first(), ".", ""));
    let cases = [
        (String::new(), "empty"),
        ("Hello".into(), "no puzzle"),
        (grid.join("\n").replacen("195", "1a5", 1), "line 2: cell 5 of the row is \"a\""),
        (
            rows(&samples::first(), "", ",").join("\n").replacen('5', "NaN", 1),
            "line 1: cell 1 of the row is \"NaN\"",
        ),
        (line[..80].into(), "line 1: a puzzle has 81 cells, and this has 80"),
        (line.replacen('7', "a", 1), "cell 5 is 'a'"),
        (grid[..8].join("\n"), "has 8"),
        (grid.join("\n").replacen("195", "19", 1), "line 2: a row has 9 cells"),
        (["1.3.5."; 6].join("\n"), "6×6"),
        (
            format!(",,,,,,,,\n{}\n,,,,,,,,", rows(&samples::first(), "", ",")[1..].join("\n")),
            "unclear",
        ),
        (format!(r#"{{"puzzle":"{line}","anti_knight":true}}"#), "anti_knight"),
        ("[".repeat(65), "64 deep"),
        ("<a>".repeat(65), "64 deep"),
        ("x".repeat(1_100_000), "1 MiB"),
    ];
    for (text, cause) in cases {
        let items = givens(&text);
        assert!(
            matches!(&items[..], [Err(message)] if message.contains(cause)),
            "{cause}: {items:?}"
        );
    }
}

#[test]
fn a_bad_line_in_a_list_is_reported_and_the_rest_go_on() {
    let line = samples::first();
    let items = givens(format!("{line}\n{line}\nnonsense\n{line}\n12345\n{line}\n"));
    let places: Vec<_> =
        items.iter().map(|item| item.as_ref().err().map(|message| &message[..6])).collect();
    assert_eq!(places, [None, None, Some("line 3"), None, Some("line 5"), None]);
}

#[test]
fn mangled_files_never_panic() {
    let (mut dice, (puzzle, documents)) = (Xoshiro256PlusPlus::seed_from_u64(7), documents());
    let saved =
        format!("<opensudoku><game data=\"version: 1\n{}\"/></opensudoku>", "0|1,2,|1|".repeat(81));
    let files = documents.into_iter().chain([saved]).map(String::into_bytes);
    for file in files.chain(
        [Format::Opensudoku, Format::Ipuz, Format::Pdf].map(|format| written(format, &[puzzle])),
    ) {
        for _ in 0..300 {
            let mut bytes = file.clone();
            for _ in 0..dice.random_range(1..5) {
                let (at, other) =
                    (dice.random_range(0..bytes.len()), dice.random_range(0..bytes.len()));
                match dice.random_range(0..5) {
                    0 => bytes[at] = dice.random(),
                    1 => bytes.insert(at, bytes[other]),
                    2 => bytes.truncate(at + 1),
                    3 => bytes.extend_from_within(at.min(other)..at.max(other)),
                    _ => drop(bytes.splice(at..at, "５│\n,".bytes())),
                }
            }
            assert!(!read(&bytes).is_empty());
        }
    }
}
