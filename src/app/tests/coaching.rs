//! Spoilers, hints, the course and the review.

use super::rig::*;
use crate::app::platform::{Course, Games};
use crate::sudoku::course::MASTERED;
use crate::sudoku::game::Occasion;
use crate::sudoku::generator::stored_example;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::hint::noted_board;

fn is_spoilt(rig: &Rig) -> bool {
    !rig.position().solved.is_blank()
}

#[test]
fn enter_takes_a_hint_on_and_never_agrees_to_a_spoiler() {
    let mut rig = Rig::new();
    rig.type_in("h");
    rig.wait_for("Hidden single. Look at");
    rig.type_in("h\n");
    assert_eq!(rig.position().entries.filled().len(), 1);
    rig.type_in("\n");
    assert!(rig.draw().says("SHOW THE SOLUTION?"));
    rig.type_in("\n\n\n");
    assert!(!is_spoilt(&rig));
}

#[test]
fn solve_and_watch_ask_once_and_only_where_there_is_work() {
    let mut rig = Rig::new();
    rig.type_in("\n");
    assert!(is_spoilt(&rig));
    rig.type_in("cfw");
    assert!(rig.draw().says("WATCH IT BEING SOLVED?"));
    rig.type_in("s");
    assert!(!is_spoilt(&rig));
    rig.type_in("s");
    assert!(is_spoilt(&rig));
    rig.type_in("cs");
    assert!(is_spoilt(&rig), "it has asked once");
}

#[test]
fn a_second_enter_from_the_camera_shows_nothing() {
    let mut rig = Rig::new();
    rig.act(GameAction::Reset);
    rig.act(Mode::Camera);
    rig.until("the page is played", |rig| {
        rig.type_in("\n");
        !rig.position().typing
    });
    rig.type_in("\n");
    assert!(!is_spoilt(&rig) && rig.draw().says("SHOW THE SOLUTION?"));
}

#[test]
fn the_hardest_technique_is_named_only_when_asked_for() {
    let mut rig = Rig::with(stored_example(Technique::XWing).unwrap().into());
    rig.wait_for("Rating 3.2");
    assert!(!rig.draw().says("X-Wing"));
    rig.type_in("d");
    assert!(rig.draw().says("Rating 3.2 · X-Wing"));
}

fn start_drill(rig: &mut Rig, technique: Technique) {
    let before = rig.resource::<Games>().id();
    rig.act(CourseAction::Drill(technique));
    rig.until("the drill begins", |rig| rig.resource::<Games>().id() != before);
    assert_eq!(rig.game().record().occasion, Some(Occasion::Drill(technique)));
}

#[test]
fn a_chain_is_walked_link_by_link() {
    let mut rig = Rig::new();
    start_drill(&mut rig, Technique::XyChain);
    rig.type_in("h\n");
    assert!(rig.draw().says("LINK 1 OF") && rig.draw().says("that is all that is left in"));
    rig.type_in("\n\n");
    rig.act(key(Direction::Left));
    assert!(rig.draw().says("LINK 2 OF") && rig.draw().says("has just one"));
    rig.act(key(Stroke::End));
    rig.type_in("\n");
    assert!(rig.draw().says("DRILL DONE"));
    assert_eq!(rig.resource::<Course>().run(Technique::XyChain), 0, "a hint did it");
}

#[test]
fn three_drills_master_a_technique() {
    let mut rig = Rig::new();
    for _ in 0..MASTERED {
        start_drill(&mut rig, Technique::Pointing);
        let position = rig.position();
        let board = noted_board(&position.rules, &position.digits(), &position.pencil.notes);
        let lost = board.steps_by(Technique::Pointing)[0].eliminations[0];
        rig.act(SelectAction::Only(lost.cell));
        rig.type_in(&lost.digit.to_string());
    }
    assert!(rig.draw().says("Mastered: Pointing"));
    rig.type_in("\n");
    assert!(rig.settled().says("Claiming"));
    let path = rig.path("course.json");
    rig.until("it is saved", |_| {
        std::fs::read_to_string(&path).is_ok_and(|text| text.contains(r#""pointing":3"#))
    });
}

#[test]
fn a_review_opens_on_its_summary_and_leads_to_the_course() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Only(Cell::at(0, 5)));
    rig.type_in("28v");
    rig.wait_for("1 mistake, 0 guessed");
    rig.type_in("\n\n");
    assert!(rig.draw().says("2 OF 2 · HIDDEN SINGLE"));
    rig.click("Learn");
    assert!(rig.settled().says(Technique::HiddenSingle.lesson()));
}
