//! Lesson files, and the lessons that come with Gridlight.

use std::collections::BTreeSet;

use clap::ValueEnum;
use serde_json::{Value, json};

use super::built_in::FILES;
use super::*;
use crate::maze::generator::{Carver, Recipe};
use crate::playback::Search;
use crate::store::FileFault;
use crate::sudoku::search::Solver;
use crate::sudoku::{samples, specimens};

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/lesson-v1.json");
/// The seconds within which a built-in lesson ends, at its own speed.
const LONGEST_LESSON: f64 = 125.0;

/// The fixture, with one field changed.
fn with(field: &str, value: Value) -> Result<Lesson, Fault> {
    let mut file: Value = serde_json::from_slice(VERSION_1).unwrap();
    file[field] = value;
    Lesson::decode(file.to_string().as_bytes())
}

fn steps(lesson: &Lesson) -> Vec<u64> {
    lesson.script.bookmarks().iter().map(|mark| mark.step).collect()
}

#[test]
fn a_file_of_version_1_restores_everything() {
    let lesson = Lesson::decode(VERSION_1).unwrap();
    assert_eq!(lesson.subject, Subject::Puzzle(Arc::new(samples::first().into())));
    assert_eq!((lesson.speed, lesson.predict), (Speed::new(2.5), true));
    assert_eq!(lesson.panels, Panels { numbers: false, heat: false, ..Panels::default() });
    assert_eq!(lesson.algorithms, ["mrv"]);
    assert_eq!(steps(&lesson), [2, 5, 9]);
    let notes = lesson.script.notes(&lesson.algorithms);
    assert_eq!(notes.title, "Year 10: Übung \"one\"");
    assert_eq!([notes.on(2), notes.on(9)], ["=1+1, and a\nsecond line", ""]);
}

#[test]
fn what_is_saved_opens_the_same() {
    let first = Lesson::decode(VERSION_1).unwrap();
    for puzzle in [samples::first().into(), specimens::plain(16), specimens::killer()] {
        let is_plain = puzzle.constraints.is_empty();
        let subject = Subject::Puzzle(Arc::new(puzzle));
        let lesson = Lesson { subject, speed: Speed::new(f64::INFINITY), ..first.clone() };
        let bytes = lesson.encode();
        let file: Value = serde_json::from_slice(&bytes).unwrap();
        assert_eq!((file["puzzle"].is_string(), &file["speed"]), (is_plain, &json!("max")));
        assert_eq!(Lesson::decode(&bytes), Ok(lesson));
    }
}

#[test]
fn a_file_written_by_hand_needs_little_and_may_be_untidy() {
    let file = json!({
        "format": "gridlight-lesson", "version": 1, "puzzle": "0000 2004 0000 0430",
        "algorithms": [" MRV "],
        "bookmarks": [{"step": 7, "note": "b"}, {"step": 3}, {"step": 7, "note": "c"}],
    });
    let lesson = Lesson::decode(file.to_string().as_bytes()).unwrap();
    assert_eq!((lesson.speed, steps(&lesson)), (Speed::DEFAULT, vec![3, 7]));
    assert_eq!(lesson.script.notes(&["mrv".into()]).on(7), "b c");
    assert_eq!(with("puzzle", json!("first")), Lesson::decode(VERSION_1));
}

#[test]
fn each_fault_is_named() {
    let mut unknown = serde_json::to_value(specimens::with_unknown_rule()).unwrap();
    for (field, value, words) in [
        ("version", json!(2), "newer"),
        ("puzzle", Value::Null, "must have"),
        ("puzzle", json!("53..7"), "puzzle: "),
        ("puzzle", json!("9..............."), "digits"),
        ("puzzle", unknown.take(), "rising row"),
        ("algorithms", json!(["a-star"]), "'a-star' is not an algorithm"),
        ("algorithms", json!(vec!["mrv"; 5]), "at most four"),
        ("speed", json!("quick"), "steps a second"),
        ("bookmarks", json!([{"step": -1}]), "-1"),
    ] {
        let fault = with(field, value).unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_lesson_is_known_by_its_content_however_it_is_encoded() {
    let folder = tempfile::tempdir().unwrap();
    let open = |bytes: &[u8]| {
        let path = folder.path().join("lesson.txt");
        std::fs::write(&path, bytes).unwrap();
        Lesson::open(&path)
    };
    let marked = format!("\u{feff}{}", str::from_utf8(VERSION_1).unwrap().replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &wide] {
        assert_eq!(open(bytes), Some(Lesson::decode(VERSION_1)));
    }
    assert!(matches!(open(&VERSION_1[..200]), Some(Err(Fault::File(FileFault::Damaged(_))))));
    assert_eq!(open(br#"{"puzzle": "first"}"#), None);
}

/// The steps that an algorithm takes, up to `most`, and all that it then shows.
fn run(subject: &Subject, name: &str, most: u64) -> (u64, String) {
    fn shown(mut search: impl Search, most: u64) -> (u64, String) {
        let steps = search.skip(most);
        let told = search.narrate();
        (steps, format!("{} {:?} {:?}", told.account(), told.counters, search.inspect()))
    }
    fn named<A: ValueEnum>(name: &str) -> A {
        A::from_str(name, false).unwrap()
    }
    match subject {
        Subject::Puzzle(puzzle) => {
            shown(Solver::new(&puzzle.rules().unwrap(), &puzzle.givens, named(name)), most)
        }
        Subject::Maze(kept) => shown(maze::search::Solver::new(kept.graph(), named(name)), most),
        &Subject::Carving(Plot { size, seed }) => {
            shown(Carver::new(Recipe { style: named(name), side: size, seed }), most)
        }
    }
}

#[test]
fn every_built_in_file_is_a_lesson_with_words_and_bookmarks() {
    for file in FILES {
        let Script { title, introduction, bookmarks } = Lesson::decode(file).unwrap().script;
        assert!(!title.is_empty() && !introduction.is_empty() && bookmarks.len() > 1, "{title}");
    }
}

#[test]
fn every_built_in_lesson_ends_within_about_two_minutes() {
    for lesson in built_in() {
        let most = (lesson.speed.steps_a_second() * LONGEST_LESSON) as u64;
        let marked = lesson.script.bookmarks().iter().map(|mark| &mark.algorithms);
        for name in BTreeSet::from_iter(marked.chain([&lesson.algorithms]).flatten()) {
            let (steps, _) = run(&lesson.subject, name, most);
            assert!(steps < most, "{name} in {}", lesson.script.title);
        }
    }
}

/// The cells that a text names, and its numbers of more than two figures.
fn claims(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(' ').map(|word| word.trim_matches(|it: char| !it.is_alphanumeric()));
    words.filter(|word| word.len() > 2 && word.contains(|it: char| it.is_ascii_digit()))
}

#[test]
fn the_cells_and_counts_in_a_built_in_note_are_on_screen_at_its_step() {
    for lesson in built_in() {
        for mark in lesson.script.bookmarks() {
            let lanes = mark.algorithms.iter().map(|name| run(&lesson.subject, name, mark.step));
            let (steps, shown): (Vec<u64>, String) = lanes.unzip();
            assert_eq!(steps.into_iter().max(), Some(mark.step), "{}", mark.note);
            assert!(claims(&mark.note).all(|it| shown.contains(it)), "{}\n{shown}", mark.note);
        }
    }
}
