//! Camera, as someone with a page uses it.

use std::sync::Arc;

use bevy::prelude::State;

use super::rig::*;
use crate::app::modes::camera;
use crate::app::stage::Stage;
use crate::capture::Source;
use crate::formats::print;
use crate::maze::search::Solver;
use crate::media::Picture;
use crate::media::film::Film;
use crate::media::palette::hex;
use crate::sudoku::generator::{Kind, Variant};
use crate::sudoku::logic::Level;
use crate::sudoku::{Grid, Puzzle};
use crate::vision::overlay::{Aid, Clue, View};
use crate::vision::pages::{MazePage, Page, Pose, photograph};

/// Its digit in the first sample is 4.
const OPEN: Cell = Cell::at(0, 2);

fn untouched() -> Page {
    Page::printed(&samples::first())
}

fn with_slip() -> Page {
    untouched().with_seven(OPEN)
}

fn decoded(png: &[u8]) -> Picture {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn show(rig: &mut Rig, picture: Picture) {
    rig.act(CameraAction::Use(Source::Picture(Arc::new(picture))));
}

fn showing(picture: Picture, words: &str) -> Rig {
    let mut rig = Rig::new();
    show(&mut rig, picture);
    rig.wait_for(words);
    rig
}

/// Plays, round and round, a clip in which each page is held up in turn and then lowered.
fn hold_up(rig: &mut Rig, pages: Vec<(Page, u32)>) {
    hold_up_pictures(
        rig,
        pages.into_iter().map(|(page, frames)| (page.picture(), frames)).collect(),
    );
}

fn hold_up_pictures(rig: &mut Rig, pages: Vec<(Picture, u32)>) {
    const SIZE: (u32, u32) = (640, 480);
    let path = rig.path("lowered.mp4");
    let mut film = Film::create(&path, SIZE, 30.0).unwrap();
    let mut add = |picture: Picture, frames: u32| {
        (0..frames).for_each(|_| film.add(picture.clone()).unwrap());
    };
    for (page, frames) in pages {
        add(photograph(&[(&page, Pose::PLAIN)], SIZE, 0), frames);
    }
    add(photograph(&[], SIZE, 0), 45);
    film.finish().unwrap();
    rig.act(CameraAction::Use(Source::File(path)));
}

fn aid(rig: &Rig) -> Option<Aid> {
    camera::aid(rig.app.world())
}

fn type_digit(rig: &mut Rig, value: u8) {
    rig.act(key(Stroke::Digit(digit(value))));
}

fn entry_in_play(rig: &mut Rig, cell: Cell) -> Option<u8> {
    rig.act(key(Stroke::Enter));
    assert_eq!(rig.position().givens, samples::first().into());
    rig.position().entries[cell].map(Digit::get)
}

#[test]
fn at_first_only_an_untouched_page_is_given_its_solution() {
    let mut rig = showing(untouched().picture(), "30 givens");
    assert_eq!(aid(&rig), Some(Aid::Solution));
    show(&mut rig, with_slip().picture());
    rig.until("the slip is found", |rig| {
        assert_ne!(aid(rig), Some(Aid::Solution));
        rig.draw().says("1 of your digits is wrong")
    });
    assert!(rig.draw().says("r1c3 was read as 7"));
}

#[test]
fn no_solution_flashes_before_the_handwriting_comes_into_focus() {
    let mut rig = Rig::new();
    hold_up(&mut rig, vec![(untouched(), 5), (with_slip(), 45)]);
    rig.until("the slip is found", |rig| {
        assert_ne!(aid(rig), Some(Aid::Solution));
        rig.draw().says("1 of your digits is wrong")
    });
}

#[test]
fn a_chosen_view_is_remembered_and_a_flags_is_not() {
    let mut rig = showing(untouched().picture(), "30 givens");
    rig.act(key('c'));
    rig.act(CameraAction::ViewForNow(View::Solution));
    assert_eq!(aid(&rig), Some(Aid::Solution));
    let settings = rig.path("settings.json");
    rig.until("the settings are saved", |_| settings.exists());
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(settings, home.path().join("settings.json")).unwrap();
    let mut rig = Rig::in_home(home);
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    assert_eq!(aid(&rig), Some(Aid::None));
}

#[test]
fn a_lowered_page_keeps_its_verdict_and_its_corrections_until_it_comes_back() {
    let mut rig = Rig::new();
    hold_up(&mut rig, vec![(with_slip(), 45)]);
    rig.wait_for("Kept until");
    assert!(rig.draw().says("1 of your digits is wrong"));
    rig.act(key(Stroke::Space));
    type_digit(&mut rig, 4);
    rig.act(key(Stroke::Space));
    rig.until("the page is back", |rig| !rig.draw().says("Put it away"));
    rig.wait_for("Right so far: 50 to go");
    rig.wait_for("Kept until");
    assert_eq!(entry_in_play(&mut rig, OPEN), Some(4));
}

#[test]
fn a_corrected_entry_stays_an_entry_and_can_be_undone() {
    let mut rig = showing(with_slip().picture(), "is wrong");
    rig.act(key(Stroke::Space));
    rig.act(key(Stroke::Erase));
    type_digit(&mut rig, 4);
    assert!(rig.draw().says("Right so far"));
    rig.click("Undo");
    rig.act(key(Held::CTRL.and('z')));
    assert!(rig.draw().says("read as 7"));
    rig.act(key(Held::CTRL.and('y')));
    rig.act(key(Held::CTRL.and('y')));
    assert_eq!(entry_in_play(&mut rig, OPEN), Some(4));
}

#[test]
fn a_finished_page_is_told_so() {
    let solution = crate::solve(&samples::first()).unique().unwrap();
    let entries = Grid::from_fn(|cell| solution[cell].filter(|_| samples::first()[cell].is_none()));
    let rig =
        showing(untouched().typed(&entries, hex(0x2050d0)).picture(), "Solved: all 81 are right");
    assert!(rig.resource::<camera::PagePulse>().is_running());
}

#[test]
fn a_hint_comes_in_stages_after_the_slips() {
    let mut rig = showing(with_slip().picture(), "is wrong");
    rig.act(key('h'));
    rig.wait_for("Put that right first");
    rig.click("Hint anyway");
    let mut digits = Vec::new();
    for _ in 0..2 {
        rig.wait_for("Hint 1 of 3");
        rig.click("Show why");
        rig.wait_for("2 of 3");
        rig.act(key('h'));
        rig.wait_for("3 of 3");
        digits.push(aid(&rig).unwrap().clue().cloned());
        rig.click("Next hint");
    }
    assert_ne!(digits[0], digits[1]);
    assert!(matches!(aid(&rig), Some(Aid::Hint { told, .. }) if told.len() == 2));
}

#[test]
fn a_puzzle_copied_by_hand_can_be_made_the_givens() {
    let copy = decoded(include_bytes!("../../../tests/fixtures/pages/copied.png"));
    let mut rig = showing(copy.clone(), "Copied out by hand?");
    rig.click("Use these as the givens");
    rig.wait_for("30 givens");
    assert_eq!(aid(&rig), Some(Aid::None));
    rig.act(CameraAction::Select(OPEN));
    type_digit(&mut rig, 4);
    assert_eq!(entry_in_play(&mut rig, OPEN), Some(4));
    show(&mut rig, copy);
    rig.wait_for("Copied out by hand?");
    assert_eq!(entry_in_play(&mut rig, OPEN), None);
}

#[test]
fn a_full_grid_is_checked_for_clashes() {
    let mut answer = crate::solve(&samples::first()).unique().unwrap();
    let mut rig = showing(Page::printed(&answer).picture(), "A full grid with no clashes");
    answer[OPEN] = Some(digit(7));
    show(&mut rig, Page::printed(&answer).picture());
    rig.wait_for("Row 1 has two 7s, in r1c3 and r1c5");
    show(&mut rig, decoded(include_bytes!("../../../tests/fixtures/pages/full-with-clash.png")));
    rig.wait_for("A full grid, but digits clash");
    rig.act(CameraAction::Select(OPEN));
    type_digit(&mut rig, 4);
    rig.wait_for("A full grid with no clashes");
}

fn printed(puzzle: &Puzzle) -> Picture {
    let mut png = Vec::new();
    print::png(puzzle, &mut png).unwrap();
    decoded(&png)
}

#[test]
fn other_kinds_are_named_hinted_corrected_and_played_under_their_own_rules() {
    let kinds = [
        (4, Variant::Plain, "4×4"),
        (6, Variant::Plain, "6×6"),
        (9, Variant::Diagonal, "Diagonal"),
        (9, Variant::Jigsaw, "Jigsaw"),
    ];
    let mut rig = Rig::new();
    for (size, variant, name) in kinds {
        let puzzle = Kind::new(size, variant).unwrap().generate_unwatched(Level::Easy, 1);
        show(&mut rig, printed(&puzzle));
        rig.act(key('c'));
        rig.wait_for(&format!("{name} · Easy"));
        for stage in ["1 of 3", "2 of 3", "3 of 3"] {
            rig.act(key('h'));
            rig.wait_for(stage);
        }
        let Some(&Clue::Digit(answer)) = aid(&rig).unwrap().clue() else { panic!("{name}") };
        rig.act(CameraAction::Select(answer.cell));
        type_digit(&mut rig, answer.digit.get());
        rig.act(key(Stroke::Enter));
        assert_eq!(rig.game().puzzle().givens, puzzle.givens, "{name}");
        assert_eq!(
            rig.game().puzzle().rules().unwrap().kinds(),
            puzzle.rules().unwrap().kinds(),
            "{name}"
        );
        assert_eq!(rig.position().entries[answer.cell], Some(answer.digit), "{name}");
    }
}

fn on_desk(maze: MazePage) -> Picture {
    photograph(&[(&maze.picture(), Pose { tilt: 0.3, ..Pose::PLAIN })], (640, 480), 0)
}

/// The cells of the maze that Enter opens.
fn cells_in_maze(rig: &mut Rig) -> u32 {
    rig.act(key(Stroke::Enter));
    assert_eq!(*rig.resource::<State<Mode>>().get(), Mode::Maze);
    let graph = |rig: &Rig| Some(rig.resource::<Stage<Solver>>().alone()?.graph.clone());
    rig.until("the picture is searched", |rig| {
        graph(rig).is_some_and(|graph| graph.backdrop.is_some())
    });
    graph(rig).unwrap().cells()
}

#[test]
fn a_maze_is_solved_on_the_picture_and_enter_takes_it_to_maze() {
    let picture = on_desk(MazePage::printed(9, 1));
    let mut rig = showing(picture.clone(), "A maze, solved");
    rig.act(Export::Still);
    let snapshot = decoded(&rig.save_as("maze.png"));
    let [red, green, blue, _] = crate::media::palette::LIGHT.accent.0;
    assert!(snapshot.pixels().filter(|pixel| pixel.0 == [red, green, blue]).count() > 2000);
    assert_eq!(cells_in_maze(&mut rig), 81);
}

#[test]
fn a_lowered_maze_stays_and_can_be_opened() {
    let mut rig = Rig::new();
    hold_up_pictures(&mut rig, vec![(MazePage::printed(8, 2).picture(), 90)]);
    rig.until("the solved maze is kept", |rig| {
        let drawn = rig.draw();
        drawn.says("Put it away") && drawn.says("A maze, solved")
    });
    assert_eq!(cells_in_maze(&mut rig), 64);
}

#[test]
fn a_maze_without_ends_says_so_and_is_opened_all_the_same() {
    let mut rig = showing(on_desk(MazePage::with_gaps(9, 3, &[])), "where are its ends?");
    rig.act(key(Stroke::Enter));
    assert_eq!(*rig.resource::<State<Mode>>().get(), Mode::Maze);
    rig.wait_for("Point out");
}
