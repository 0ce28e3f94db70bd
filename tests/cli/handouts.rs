//! `record` of a range of steps, and of a lesson.

use std::io::{Cursor, Read};

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::support::{Folder, OPEN_MAZE};

const LESSON: &str = include_str!("../fixtures/lesson-v1.json");

fn with_lesson() -> Folder {
    let folder = Folder::new();
    folder.write("lesson.json", LESSON);
    folder.maze("maze.png", OPEN_MAZE);
    folder
}

fn record(folder: &Folder, words: &str) -> crate::support::Run {
    folder.run(&["record"].into_iter().chain(words.split(' ')).collect::<Vec<_>>())
}

/// The bytes of each string that a page's content shows, which are ASCII for ASCII letters.
fn strings_in(content: &str) -> String {
    let shown = content.lines().filter_map(|line| line.strip_suffix(" Tj"));
    shown
        .map(|string| string[1..string.len() - 1].replace("\\\\", "\\"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The text of each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    const STREAM: &[u8] = b">>\nstream\n";
    let inflate = |at: usize| {
        let mut content = String::new();
        let mut stream = flate2::read::ZlibDecoder::new(&pdf[at + STREAM.len()..]);
        stream.read_to_string(&mut content).ok().map(|_| strings_in(&content))
    };
    memchr::memmem::find_iter(pdf, STREAM).filter_map(inflate).filter(|it| !it.is_empty()).collect()
}

fn rows(csv: &[u8]) -> Vec<std::collections::HashMap<String, String>> {
    csv::Reader::from_reader(csv).deserialize().map(Result::unwrap).collect()
}

#[test]
fn slides_have_a_page_for_each_step_with_both_ends() {
    let folder = with_lesson();
    record(&folder, "first out.pdf --from 2 --to 6").assert_quiet_success();
    let slides = pages(&folder.read("out.pdf"));
    assert_eq!(slides.len(), 5);
    for words in ["Step 2", "Try 1 in r1c4", "if it clashes: continue", "CALL STACK", "TREE"] {
        assert!(slides[0].contains(words), "{words}: {}", slides[0]);
    }
    assert!(slides[4].contains("Step 6"));
    record(&folder, "maze.png out.pdf --from 1 --to 3").assert_quiet_success();
    assert_eq!(pages(&folder.read("out.pdf")).len(), 3);
}

#[test]
fn a_film_of_a_range_has_a_frame_for_each_step() {
    let folder = with_lesson();
    record(&folder, "first out.gif --from 0 --to 3 --algorithm propagation").assert_quiet_success();
    let decoder = GifDecoder::new(Cursor::new(folder.read("out.gif"))).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 4);
    assert!(frames.windows(2).all(|pair| pair[0].buffer() != pair[1].buffer()));
    assert!(frames.iter().all(|frame| frame.delay().numer_denom_ms() == (1000, 1)));
}

#[test]
fn a_trace_has_a_row_for_each_step_and_a_note_is_no_formula() {
    let folder = with_lesson();
    record(&folder, "lesson.json out.csv --from 1 --to 5").assert_quiet_success();
    let rows = rows(&folder.read("out.csv"));
    assert_eq!(rows.iter().map(|row| &row["Step"]).collect::<Vec<_>>(), ["1", "2", "3", "4", "5"]);
    let second = ["Algorithm", "Code", "cell", "digit", "Note"].map(|column| &rows[1][column]);
    let wanted =
        ["Fewest options", "if solve(): return true", "r5c5", "5", "'=1+1, and a\nsecond line"];
    assert_eq!(second, wanted);
}

#[test]
fn a_teachers_text_is_on_its_slide_as_it_was_written() {
    let folder = with_lesson();
    record(&folder, "lesson.json out.pdf --from 4 --to 5").assert_quiet_success();
    let slides = pages(&folder.read("out.pdf"));
    assert!(slides[0].contains("Watch the top row.") && !slides[0].contains("Why here"));
    assert!(slides[1].contains(r"(Why here?) \ 100%"), "{}", slides[1]);
}

#[test]
fn a_worksheet_gives_its_answers_only_on_the_last_page() {
    let folder = with_lesson();
    record(&folder, "first out.pdf --worksheet --to 8").assert_quiet_success();
    let [questions, answers] = &pages(&folder.read("out.pdf"))[..] else { panic!("two pages") };
    assert!(questions.contains("Worksheet") && !questions.contains("Try 1 in r1c4"));
    assert!(answers.contains("Answers") && answers.contains("Try 1 in r1c4"));
}

#[test]
fn a_range_that_runs_past_the_end_stops_there() {
    let folder = with_lesson();
    record(&folder, "first out.csv --algorithm mrv --from 100 --to 900").assert_said(0, "step 103");
    assert_eq!(rows(&folder.read("out.csv")).len(), 4);
}

#[test]
fn what_cannot_be_made_is_refused_and_leaves_nothing() {
    let folder = with_lesson();
    folder.write("cut.json", &LESSON[..LESSON.len() / 2]);
    for (command, words) in [
        ("first out.pdf --from 9 --to 3", "comes after"),
        ("first out.pdf --algorithm mrv --from 500", "no step 500"),
        ("first out.pdf", "at most 2,000 steps"),
        ("first out.gif --worksheet", ".pdf"),
        ("first out.docx", ".csv"),
        ("cut.json out.csv", "the lesson is damaged"),
        ("lesson.json out.csv --algorithm a-star", "not an algorithm"),
    ] {
        record(&folder, command).assert_said(2, words);
    }
    assert_eq!(folder.names(), ["cut.json", "lesson.json", "maze.png"]);
}
