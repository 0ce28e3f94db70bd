//! Nothing of the user's is lost.

use std::fs;
use std::sync::Arc;

use super::rig::*;
use crate::app::platform::Chooser;
use crate::app::platform::Jobs;
use crate::app::platform::files::Save;
use crate::app::stage::Stage;
use crate::maze::generator::{Style, generate};
use crate::maze::search::Solver;
use crate::store::Push;
use crate::sudoku::generator::{Grade, Kind};
use crate::sudoku::logic::Level;
use crate::vision::point;

fn hold_undo(rig: &mut Rig) {
    let chord = Held::CTRL.and('z');
    for push in std::iter::once(Push::Fresh).chain([Push::Held; 20]) {
        rig.send(Action::Key(Press { chord, sign: None, push }));
    }
    rig.act(Notice::Dismiss);
}

#[test]
fn holding_undo_never_unfinishes_an_earlier_game() {
    let mut rig = Rig::new();
    rig.finish();
    let finished = rig.game().record().moves.clone();
    rig.act(GameAction::Generate(Kind::CLASSIC, Grade::At(Level::Easy)));
    rig.act(EditAction::FillNotes);
    hold_undo(&mut rig);
    assert!(rig.game().record().done == 0 && rig.position().givens != samples::first().into());
    for _ in 0..3 {
        hold_undo(&mut rig);
        assert!(rig.game().is_finished() && rig.game().record().moves == finished);
    }
    rig.act(EditAction::Clear);
    assert_eq!(
        rig.position().digits(),
        samples::first().into(),
        "clearing starts it again as a new game"
    );
    rig.act(Dialog::Library);
    rig.wait_for("Easy · Finished");
}

#[test]
fn keys_typed_while_a_saved_game_is_fetched_go_to_that_game() {
    let mut rig = Rig::new();
    rig.act(GameAction::Reset);
    rig.send(EditAction::Undo(Push::Fresh));
    rig.send(SelectAction::Only(Cell::at(0, 2)));
    rig.act(EditAction::Digit(digit(4)));
    assert_eq!(rig.position().digits().to_string()[..4], *"534.");
}

#[test]
fn quitting_waits_for_a_slow_save() {
    let mut rig = Rig::new();
    let (release, stuck) = crossbeam_channel::bounded::<()>(0);
    let slow = Save::new("slow", "txt", move |file| {
        let _ = stuck.recv();
        file.write(b"whole")
    });
    rig.app.world_mut().resource_mut::<Chooser>().save(slow);
    rig.app.update();
    rig.act(FileAction::SaveAt(rig.path("slow")));
    rig.act(WindowAction::Quit);
    rig.wait_for("will close when");
    rig.act(WindowAction::Quit);
    assert_eq!(rig.app.should_exit(), None);
    drop(release);
    rig.until("it quits", |rig| rig.app.should_exit().is_some());
    assert_eq!(fs::read(rig.path("slow.txt")).unwrap(), b"whole");
}

#[test]
fn quitting_stops_to_say_that_a_save_failed() {
    let mut rig = Rig::new();
    rig.act(Export::Puzzle(crate::formats::Format::Sdk));
    rig.send(FileAction::SaveAt(rig.path("no such folder/a.sdk")));
    rig.act(WindowAction::Quit);
    rig.wait_for("Quit again to leave");
    assert!(rig.draw().says("a.sdk was not saved") && rig.app.should_exit().is_none());
    rig.send(WindowAction::Quit);
    rig.until("it quits", |rig| rig.app.should_exit().is_some());
}

fn wait_for_maze(rig: &mut Rig, width: u32) {
    rig.act(Mode::Maze);
    rig.until("the maze is on the stage", |rig| {
        rig.resource::<Stage<Solver>>()
            .alone()
            .is_some_and(|solver| solver.graph.cells() == (width / 2).pow(2))
    });
}

#[test]
fn leaving_maze_while_it_reads_or_opens_a_picture_keeps_the_picture() {
    let mut rig = Rig::new();
    rig.act(Mode::Maze);
    let picture = Arc::new(generate(Style::Bushy, 700, 3));
    rig.send(MazeAction::Load(picture.clone()));
    rig.act(Mode::Play);
    wait_for_maze(&mut rig, picture.width());

    let other = generate(Style::Rows, 500, 3);
    other.save(rig.path("maze.png")).unwrap();
    rig.send(FileAction::Open(rig.path("maze.png")));
    rig.act(Mode::Play);
    wait_for_maze(&mut rig, other.width());
}

#[test]
fn corrections_outlast_a_click_beside_the_grid_and_a_visit_to_play() {
    let mut rig = Rig::new();
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    rig.act(CameraAction::Select(Cell::at(0, 2)));
    rig.act(key(Stroke::Digit(digit(4))));
    rig.act(CameraAction::Point(point(5.0, 5.0)));
    rig.act(Mode::Play);
    rig.act(Mode::Camera);
    rig.wait_for("Right so far: 50 to go");
    rig.act(CameraAction::Point(point(5.0, 5.0)));
    rig.act(CameraAction::Play);
    assert_eq!(rig.position().entries[Cell::at(0, 2)], Some(digit(4)));
}

#[test]
fn a_workers_panic_becomes_a_message() {
    let mut rig = Rig::new();
    let mut job = rig.resource::<Jobs>().start(|_| -> u8 { panic!("out of {}", "luck") });
    rig.wait_for("out of luck");
    rig.until("the job ends", |_| job.finished().is_none() && !job.is_running());
}

#[test]
fn the_warning_about_saving_clears_when_saving_recovers() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games"), "a file where the folder should be").unwrap();
    let mut rig = Rig::in_home(home);
    rig.act(EditAction::FillNotes);
    rig.wait_for("Cannot save");
    rig.act(Notice::Outdated);
    assert!(rig.draw().says("Cannot save"));
    fs::remove_file(rig.path("games")).unwrap();
    rig.until("the warning goes", |rig| !rig.draw().says("Cannot save"));
    assert!(fs::read_dir(rig.path("games")).unwrap().count() > 0);
}
