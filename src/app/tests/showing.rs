//! What is shown, saved and counted is what was asked for.

use std::sync::Arc;

use super::rig::*;
use crate::app::board::{Conflict, Numeral, Pulse, Selected};
use crate::app::stage::Stage;
use crate::capture::Source;
use crate::formats::Sheet;
use crate::media::film::Film;
use crate::media::palette::DARK;
use crate::playback::{Speed, film};
use crate::sudoku::search::{Algorithm, Solver};
use crate::vision::overlay::View;
use crate::vision::pages::{Page, Pose, photograph};

#[test]
fn cells_carry_what_they_are_and_go_with_their_mode() {
    let mut rig = Rig::new();
    let third = Cell::at(0, 2);
    rig.act(SelectAction::Only(third));
    assert_eq!(rig.cells_with::<Selected>(), [third]);
    rig.act(EditAction::Digit(digit(5)));
    assert_eq!(rig.cells_with::<Conflict>(), [Cell::at(0, 0), third]);
    rig.act(CoachAction::Solve);
    assert_eq!(rig.cells_with::<Conflict>(), []);
    assert!(!rig.cells_with::<Pulse>().is_empty());
    rig.until("the pulse is over", |rig| rig.cells_with::<Pulse>().is_empty());
    assert_eq!(rig.cells_with::<Numeral>().len(), 81);
    rig.act(Mode::Maze);
    assert_eq!(rig.cells_with::<Numeral>(), []);
}

#[test]
fn a_cut_off_clip_is_played_with_a_warning() {
    let mut rig = Rig::new();
    let clip = rig.path("cut.mp4");
    let page = Page::printed(&samples::first()).picture();
    let mut film = Film::create(&clip, (640, 480), 30.0).unwrap();
    for seed in 0..12 {
        film.add(photograph(&[(&page, Pose::PLAIN)], (640, 480), seed)).unwrap();
    }
    film.finish().unwrap();
    // As a camera writes it, with its index at the start.
    let indexed = rig.path("indexed.mp4");
    let mut ffmpeg = std::process::Command::new("ffmpeg");
    ffmpeg.args(["-v", "error", "-i"]).arg(&clip).args([
        "-g",
        "1",
        "-crf",
        "12",
        "-movflags",
        "+faststart",
    ]);
    assert!(ffmpeg.arg(&indexed).status().unwrap().success());
    let bytes = std::fs::read(&indexed).unwrap();
    std::fs::write(&clip, &bytes[..bytes.len() * 3 / 4]).unwrap();
    rig.act(FileAction::Open(clip));
    rig.wait_for("cut off");
    rig.wait_for("30 givens");
}

#[test]
fn after_a_lesson_watching_solves_plays_puzzle_as_before() {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    rig.act(StageAction::Pick(Algorithm::Mrv as usize));
    for detour in [lesson("worst case"), lesson("Thinking"), PresentAction::Turn.into()] {
        rig.act(detour);
        rig.act(Mode::Play);
        rig.act(key('w'));
        let stage = rig.resource::<Stage<Solver>>();
        assert_eq!(*stage.alone().unwrap().givens(), samples::first().into());
        assert_eq!(
            (stage.speed, &stage.lineup[..]),
            (Speed::DEFAULT, &[Algorithm::Mrv as usize][..])
        );
    }
}

#[test]
fn a_lesson_stands_while_another_mode_is_visited() {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    rig.act(lesson("heap"));
    rig.act(StageAction::GoTo(7));
    rig.wait_for("Step 7 of");
    rig.act(Mode::Play);
    rig.act(Mode::Present);
    rig.wait_for("Step 7 of");
    assert!(rig.draw().says("Algorithm: Best-first"));
}

#[test]
fn printing_in_maze_prints_the_maze() {
    let mut rig = Rig::new();
    rig.act(Mode::Maze);
    rig.wait_for("Ready");
    rig.act(Export::Print(Sheet { answers: true, ..Sheet::default() }));
    let pdf = String::from_utf8_lossy(&rig.save_as("maze.pdf")).into_owned();
    assert!(
        pdf.contains("/Count 2") && pdf.contains("seed 1") && !pdf.contains("Gridlight-puzzle")
    );
}

#[test]
fn camera_with_no_puzzle_prints_nothing() {
    let mut rig = Rig::new();
    rig.act(CameraAction::Use(Source::Picture(Arc::new(image::RgbImage::new(64, 64)))));
    rig.act(Export::Print(Sheet::default()));
    rig.wait_for("nothing to save");
}

#[test]
fn a_steps_picture_shows_the_moment_that_it_was_asked_for() {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    rig.act(StageAction::GoTo(5));
    rig.wait_for("Step 5 of 41,810");
    let wanted = film::still(
        &rig.resource::<Stage<Solver>>().show.as_ref().unwrap().lanes,
        &film::Plan::new(&DARK),
    );
    rig.act(Export::Still);
    rig.act(StageAction::END);
    assert!(image::load_from_memory(&rig.save_as("step.png")).unwrap().into_rgb8() == wanted);
}

#[test]
fn a_snapshot_shows_the_moment_that_it_was_asked_for() {
    let mut rig = Rig::new();
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    rig.act(Export::Still);
    let prompt = rig.save_as("prompt.png");
    rig.act(Export::Still);
    rig.act(CameraAction::Use(Source::Picture(Arc::new(image::RgbImage::new(64, 64)))));
    rig.wait_for("as a maze");
    assert!(rig.save_as("late.png") == prompt);
}

fn best_times_after(help: impl FnOnce(&mut Rig)) -> usize {
    let mut rig = Rig::new();
    help(&mut rig);
    rig.act(Mode::Play);
    rig.finish();
    rig.best_times()
}

fn scan_and_play(rig: &mut Rig, view: View) {
    rig.act(Action::Load(samples::named("inkala_2012").unwrap().into()));
    rig.act(CameraAction::View(view));
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    rig.act(CameraAction::Play);
}

#[test]
fn only_an_unaided_game_sets_a_best_time() {
    assert_eq!(best_times_after(|_| {}), 1);
    assert_eq!(best_times_after(|rig| scan_and_play(rig, View::Check)), 1);
    assert_eq!(best_times_after(|rig| scan_and_play(rig, View::Solution)), 0);
    let undone_solve = |rig: &mut Rig| {
        rig.act(CoachAction::Solve);
        rig.act(key(Held::CTRL.and('z')));
    };
    assert_eq!(best_times_after(undone_solve), 0);
    let applied_hint = |rig: &mut Rig| {
        rig.act(CoachAction::Hint);
        rig.wait_for("HINT 1 OF 3");
        rig.act(CoachAction::Hint);
        rig.act(CoachAction::Hint);
    };
    assert_eq!(best_times_after(applied_hint), 0);
    let watched = |rig: &mut Rig| {
        rig.act(Action::Watch);
        rig.act(StageAction::END);
        rig.wait_for("Step 41,810");
        rig.act(StageAction::Pause);
    };
    assert_eq!(best_times_after(watched), 0);
    let begun_again = |rig: &mut Rig| {
        watched(rig);
        rig.act(Action::Load(samples::first().into()));
    };
    assert_eq!(best_times_after(begun_again), 0);
}
