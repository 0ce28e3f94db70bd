//! Lessons, and the class's part in them.

use super::rig::*;
use crate::app::stage::Stage;
use crate::playback::Speed;
use crate::playback::film::{Handout, Steps};
use crate::sudoku::search::{Algorithm, Solver};

const LESSON: &[u8] = include_bytes!("../../../tests/fixtures/lesson-v1.json");

fn stage(rig: &Rig) -> &Stage<Solver> {
    rig.resource()
}

fn presenting() -> Rig {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    rig
}

fn open(rig: &mut Rig, bytes: &[u8]) {
    let path = rig.path("opened.json");
    std::fs::write(&path, bytes).unwrap();
    rig.act(FileAction::Open(path));
}

fn with_lesson() -> Rig {
    let mut rig = Rig::new();
    open(&mut rig, LESSON);
    rig.wait_for("Algorithm: Fewest options");
    rig
}

#[test]
fn a_clicker_moves_through_a_lessons_bookmarks_and_their_algorithms() {
    let mut rig = with_lesson();
    assert_eq!((stage(&rig).speed, stage(&rig).panels.numbers), (Speed::new(2.5), false));
    for (stroke, step, note) in [
        (Stroke::PageDown, "Step 2 of", "=1+1"),
        (Stroke::PageDown, "Step 5 of", "(Why here?)"),
        (Stroke::PageDown, "Step 9 of", "Now both."),
        (Stroke::PageUp, "Step 5 of", "(Why here?)"),
    ] {
        rig.act(key(stroke));
        rig.wait_for(step);
        rig.wait_for(note);
        assert_eq!(stage(&rig).is_race(), note == "Now both.");
    }
}

#[test]
fn a_lesson_written_in_the_window_is_saved_and_opened_whole() {
    let mut rig = Rig::with(specimens::killer());
    rig.act(Mode::Present);
    rig.type_in("5n+");
    rig.act(StageAction::GoTo(3));
    rig.wait_for("Step 3 of");
    rig.act(key(Held::CTRL.and('b')));
    rig.settled();
    for action in rig.draw_with(vec![bevy_egui::egui::Event::Text("Look!".into())]).actions {
        rig.act(action);
    }
    let written = stage(&rig).lesson();
    rig.click("Save as a file");
    let file = rig.save_as("mine.json");

    let mut other = Rig::new();
    open(&mut other, &file);
    other.wait_for("Algorithm: Propagation");
    assert_eq!(stage(&other).lesson(), written);
    other.act(key(Stroke::PageDown));
    other.wait_for("Look!");
}

#[test]
fn a_restart_returns_to_the_mode_lesson_and_step() {
    let mut rig = with_lesson();
    rig.act(ScriptAction::Visit(1));
    rig.wait_for("Step 5 of");
    let lesson = stage(&rig).lesson();
    let mut rig = rig.restarted();
    rig.wait_for("Step 5 of");
    assert_eq!(stage(&rig).lesson(), lesson);
    rig.act(Mode::Play);
    assert!(rig.restarted().settled().says("Hint"));
}

#[test]
fn a_damaged_lesson_is_named_and_changes_nothing() {
    let mut rig = with_lesson();
    open(&mut rig, &LESSON[..300]);
    rig.wait_for("opened.json: the lesson is damaged");
    assert!(stage(&rig).has_bookmarks());
}

#[test]
fn the_class_keeps_choosing_and_the_comparison_waits_to_be_asked_for() {
    let mut rig = presenting();
    rig.type_in("k46891");
    rig.wait_for("Class: pick a cell");
    rig.until("all five are placed", |rig| {
        stage(rig).alone().unwrap().values().to_string().starts_with("53467891.")
    });
    assert!(!rig.draw().says("The algorithm alone"));
    rig.click("Compare");
    rig.wait_for("The algorithm alone: 4,208");
    rig.act(key(Stroke::Erase));
    rig.until("the last is taken back", |rig| {
        stage(rig).alone().unwrap().values().to_string().starts_with("5346789..")
    });
}

#[test]
fn predicting_stops_to_ask_and_then_shows_what_happens() {
    let mut rig = presenting();
    rig.type_in("p");
    rig.wait_for("What happens next?");
    rig.type_in("1");
    rig.wait_for("Right: A digit fits. 1 of 1");
    rig.wait_for("Try 1 in r1c3");
    rig.click("Next question");
    rig.click("1. A digit fits");
    rig.wait_for("Not quite. The answer: A digit clashes. 1 of 2");
    rig.act(StageAction::Speed(Speed::new(0.5)));
    rig.type_in(" ");
    rig.wait_for("What happens next?");
    assert!(!stage(&rig).is_playing());
}

#[test]
fn the_wrong_guess_is_called_wrong() {
    let mut rig = presenting();
    rig.act(StageAction::GoTo(30));
    rig.wait_for("Step 30 of");
    rig.type_in("g");
    rig.wait_for("The wrong guess: 1 in r1c3");
    assert!(!rig.draw().says("go deeper"));
}

#[test]
fn waiting_for_the_end_never_says_to_pause() {
    let mut rig = Rig::with(samples::named("norvig_impossible").unwrap().into());
    rig.act(Mode::Present);
    rig.act(key(Stroke::End));
    let drawn = rig.draw();
    assert!(drawn.says("Looking ahead for that step") && !drawn.says("Pause to"));
}

#[test]
fn backtracks_are_found_both_ways_and_their_lack_is_told() {
    let mut rig = presenting();
    rig.type_in("b");
    rig.wait_for("Take back the 9 in r1c8");
    rig.act(key(Held::SHIFT.and('b')));
    rig.wait_for("no backtrack before this step");
    rig.type_in("2b");
    rig.wait_for("no backtrack after this step");
}

#[test]
fn a_looked_up_answer_wins_no_race_and_says_why() {
    let mut rig = Rig::with(specimens::beyond_logic());
    rig.act(Mode::Present);
    rig.act(StageAction::Lineup(vec![Algorithm::Logic as usize, Algorithm::BruteForce as usize]));
    rig.act(StageAction::GoTo(1000));
    rig.wait_for("Logic. Looked up");
    assert!(!rig.draw().says("1st"));
}

#[test]
fn fullscreen_names_the_algorithm() {
    let mut rig = presenting();
    rig.type_in("6");
    rig.act(WindowAction::Fullscreen(true));
    assert!(rig.settled().spoken.contains(&"Dancing links".into()));
}

#[test]
fn a_range_is_exported_with_the_lessons_notes() {
    let mut rig = with_lesson();
    rig.act(Export::Steps(Handout::Trace, Steps { first: 4, last: Some(5) }, "csv"));
    let table = String::from_utf8(rig.save_as("steps.csv")).unwrap();
    assert!(table.lines().count() == 3 && table.trim_end().ends_with("100%"), "{table}");
}
