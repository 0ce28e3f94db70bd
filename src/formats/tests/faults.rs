//! Files that cannot be read.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::files::{assert_refused, documents, givens, json_rows, rows, written};
use super::round_trip;
use crate::formats::json::ipuz;
use crate::formats::online::fpuzzles;
use crate::formats::source::read;
use crate::formats::write::{Format, one_line};
use crate::sudoku::samples;

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let line = samples::first().to_string();
    let grid = rows(&samples::first(), ".", "");
    let cases = [
        (String::new(), "empty"),
        ("Hello".into(), "no puzzle"),
        (grid.join("\n").replacen("195", "1a5", 1), "line 2: cell 5 of the row is \"a\""),
        (
            rows(&samples::first(), "", ",").join("\n").replacen('5', "NaN", 1),
            "line 1: cell 1 of the row is \"NaN\"",
        ),
        (
            rows(&samples::first(), "", ",").join("\n").replacen('5', "#N/A", 1),
            "line 1: cell 1 of the row is \"#N/A\"",
        ),
        (json_rows(&samples::first()).replacen('7', "\"n/a\"", 1), "r1c5 holds no digit"),
        (line[..80].into(), "line 1: a puzzle has 81 cells, and this has 80"),
        (line.replacen('7', "a", 1), "cell 5 is 'a'"),
        (grid[..8].join("\n"), "has 8"),
        (grid.join("\n").replacen("195", "19", 1), "line 2: a row has 9 cells"),
        (["1.3.7."; 6].join("\n"), "6×6"),
        (
            format!(",,,,,,,,\n{}\n,,,,,,,,", rows(&samples::first(), "", ",")[1..].join("\n")),
            "unclear",
        ),
        (format!(r#"{{"puzzle":"{line}","anti_knight":true}}"#), "anti_knight"),
        (line.replace('.', ".\0"), "byte-order mark"),
        ("{\"title\":\"None\"}".into(), "no puzzle"),
        ("[".repeat(65), "64 deep"),
        ("<a>".repeat(65), "64 deep"),
        ("x".repeat(1_100_000), "1 MiB"),
    ];
    for (text, cause) in cases {
        assert_refused(&text, cause);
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

fn mangle(bytes: &mut Vec<u8>, dice: &mut Xoshiro256PlusPlus) {
    let at = dice.random_range(0..bytes.len());
    let other = dice.random_range(0..bytes.len());
    match dice.random_range(0..5) {
        0 => bytes[at] = dice.random(),
        1 => bytes.insert(at, bytes[other]),
        2 => bytes.truncate(at + 1),
        3 => bytes.extend_from_within(at.min(other)..at.max(other)),
        _ => drop(bytes.splice(at..at, "５│\n,".bytes())),
    }
}

#[test]
fn mangled_files_never_panic() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    let (puzzle, mut documents) = documents();
    let saved = "0|1,2,|1|".repeat(81);
    documents.push(format!("<opensudoku><game data=\"version: 1\n{saved}\"/></opensudoku>"));
    documents.push(format!("# Anti-knight\n{puzzle} killer\nCages:\nCage 3: r1c1 r1c2\n"));
    documents.push(format!("puzzle,variant\n{puzzle},\"Sudoku X\"\n:0:1:+1+2{puzzle:.79}::"));
    documents.push(format!(r#"{{"grid":"{puzzle}","a":[[0,1],["R1C1"]],"rules":{{"b":1}}}}"#));
    documents.push(
        "{ce:[[,,,],[{v:1},,,],[,,,],[,,,]],ca:[{ce:[[0,0],[0,1]],v:3}],l:[{wp:[[0,0],[4,4]]}]}"
            .into(),
    );
    documents.push("2x2k:p,abbba____________,3a7a7a3a3a7a7a3a\n12..\n..1.\n....\n...3".into());
    let mut files: Vec<Vec<u8>> = documents.into_iter().map(String::into_bytes).collect();
    let variants = (0..).map(round_trip::random_puzzle);
    for variant in variants.filter(|it| it.shape.size() == 4 && it.constraints.len() > 5).take(2) {
        files.push(fpuzzles::write(&variant).to_string().into());
        files.push(ipuz::write(&variant).into());
        files.push(one_line(&variant).into());
    }
    for format in [Format::Opensudoku, Format::Ipuz, Format::Pdf] {
        files.push(written(format, &[puzzle]));
    }
    for file in files {
        for _ in 0..300 {
            let mut bytes = file.clone();
            for _ in 0..dice.random_range(1..5) {
                mangle(&mut bytes, &mut dice);
            }
            assert!(!read(&bytes).is_empty());
        }
    }
}
