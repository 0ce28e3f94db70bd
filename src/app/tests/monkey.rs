//! Random input, and what is left running afterwards.

use bevy_egui::egui::{pos2, vec2};
use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::model::play_beside_the_model;
use super::process::{come_to_rest, is_alone, status, warm_up};
use super::rig::*;
use super::variants::endless;
use crate::app::board;
use crate::app::platform::memory;
use crate::app::stage::Stage;
use crate::app::ui::Screen;
use crate::capture::Source;
use crate::maze::End;
use crate::maze::generator::{Recipe, Style};
use crate::media::film::Film;
use crate::playback::{Length, MOST_HISTORY_BYTES, MOST_LANES, Timeline};
use crate::store::{Push, lesson};
use crate::sudoku::generator::{Grade, Kind};
use crate::sudoku::logic::Level;
use crate::sudoku::search::{Algorithm, Solver};
use crate::vision::pages::Page;

/// In kilobytes: the growth allowed at rest, and the most that any show may add while it runs. With
/// the window's own 200 MB, that keeps the process under 450.
const MOST_GROWTH: u64 = 4_000;
const MOST_IN_USE: u64 = 200_000;

fn random_key(dice: &mut Xoshiro256PlusPlus) -> Action {
    use Stroke::*;
    let named = [Erase, Zero, Enter, Escape, Escape, Space, Home, End, PageUp, Function(11)];
    let stroke = match dice.random_range(0..900) {
        0..2 => Sign('r'),
        2..200 => Digit(digit(dice.random_range(1..=9))),
        200..450 => Arrow(*Direction::ALL.choose(dice).unwrap()),
        450..620 => *named.choose(dice).unwrap(),
        _ => Sign(char::from(*b"abcdefghijklmnpstvwxz+-".choose(dice).unwrap())),
    };
    key(if dice.random_ratio(1, 6) { Held::SHIFT } else { Held::NOTHING }.and(stroke))
}

fn random_edit(dice: &mut Xoshiro256PlusPlus) -> Action {
    let cell = Cell::at(dice.random_range(0..12), dice.random_range(0..12));
    let push = *[Push::Fresh, Push::Held].choose(dice).unwrap();
    let edits: [Action; 10] = [
        SelectAction::Matching(cell).into(),
        SelectAction::All.into(),
        EditAction::SetBookmark.into(),
        EditAction::Restart.into(),
        CoachAction::Remark(dice.random_range(0..99)).into(),
        SelectAction::Touch(cell).into(),
        SelectAction::Toggle(cell).into(),
        EditAction::Undo(push).into(),
        EditAction::Redo(push).into(),
        EditAction::Start.into(),
    ];
    edits.choose(dice).unwrap().clone()
}

fn random_maze_edit(dice: &mut Xoshiro256PlusPlus) -> Action {
    let [from, to] =
        [(); 2].map(|()| [dice.random_range(0.0..150.0), dice.random_range(0.0..150.0)]);
    let tool = *[Tool::Wall, Tool::Erase, Tool::Mud, Tool::Dry].choose(dice).unwrap();
    let edits = [
        MazeAction::Paint(tool, [from, to]),
        MazeAction::Lift,
        MazeAction::Trace(to),
        MazeAction::Undo,
        MazeAction::Drag(End::Goal, to),
        MazeAction::PointOut(End::Start, to.map(|at| at as u32)),
    ];
    edits.choose(dice).unwrap().clone().into()
}

fn random_variant(dice: &mut Xoshiro256PlusPlus) -> Action {
    let kinds: Vec<Kind> = Kind::all().filter(|kind| kind.size() <= 6).collect();
    match dice.random_range(0..8) {
        0 => Action::Load(specimens::killer()),
        1 => Action::Load(specimens::with_unknown_rule()),
        2 | 3 => Action::Load(specimens::plain(*[5, 8, 12, 25].choose(dice).unwrap())),
        _ => GameAction::Generate(*kinds.choose(dice).unwrap(), Grade::At(Level::Easy)).into(),
    }
}

fn random_action(dice: &mut Xoshiro256PlusPlus) -> Action {
    match dice.random_range(0..1000) {
        0..15 => (*Mode::ALL.choose(dice).unwrap()).into(),
        15..18 => (*DIALOGS.choose(dice).unwrap()).into(),
        18..20 => Action::Load(samples::all().nth(dice.random_range(0..10)).unwrap().puzzle.into()),
        20..23 => Action::Lesson(lesson::built_in().choose(dice).unwrap().clone()),
        23..28 => {
            let style = *Style::value_variants().choose(dice).unwrap();
            let start = *[MazeAction::Generate, MazeAction::Carve].choose(dice).unwrap();
            start(Recipe { style, side: dice.random_range(0..20), seed: 1 }).into()
        }
        28..50 => random_maze_edit(dice),
        50..90 => random_edit(dice),
        90..100 => StageAction::GoTo(dice.random_range(0..100_000)).into(),
        100..102 => random_variant(dice),
        _ => random_key(dice),
    }
}

/// The clipboard, files and real cameras are the user's, and stay untouched.
fn is_contained(action: &Action) -> bool {
    !matches!(action, Action::File(_) | Action::Export(_) | Action::Camera(CameraAction::Use(_)))
}

fn random_click(rig: &mut Rig, dice: &mut Xoshiro256PlusPlus) {
    let room = rig.points().size();
    let at = pos2(dice.random_range(0.0..room.x), dice.random_range(0.0..room.y));
    let drawn = rig.draw_with([mouse(at, true), mouse(at, false)].concat());
    for action in drawn.actions.into_iter().filter(is_contained) {
        rig.act(action);
    }
}

/// A leak that ends with its show is gone by the time that the app is at rest, so it is looked for
/// while the show runs.
fn assert_memory_is_bounded(rig: &Rig, at_start: u64) {
    let lanes = rig.resource::<Stage<Solver>>().show.iter().flat_map(|show| &show.lanes);
    assert!(lanes.map(Timeline::history_bytes).sum::<usize>() <= MOST_HISTORY_BYTES);
    let now = status("RssAnon:");
    assert!(now < at_start + MOST_IN_USE, "memory rose from {at_start} to {now} kB");
}

/// Random input never stays long enough in one search for it to grow large.
fn linger_on_the_worst_case(rig: &mut Rig, at_start: u64) {
    for action in [Mode::Present.into(), lesson("worst case"), Action::from(StageAction::Race)] {
        rig.act(action);
    }
    rig.until("the race is indexed", |rig| {
        assert_memory_is_bounded(rig, at_start);
        let show = rig.resource::<Stage<Solver>>().show.as_ref().unwrap();
        show.is_race() && show.extent().1 != Length::Growing
    });
}

/// Bevy keeps the room that it has made for entities, and egui that for shapes. For a race on the
/// largest board with every note, that is 8 MB, which would pass for a leak if it came by chance.
fn draw_the_fullest_frame(rig: &mut Rig) {
    const SIDE: usize = 25;
    let mut blank = specimens::plain(SIDE);
    blank.givens = blank.givens.keeping(Default::default());
    let with_notes = [Algorithm::Logic, Algorithm::Propagation, Algorithm::DancingLinks];
    let lineup = with_notes.into_iter().chain([Algorithm::Mrv]).map(|each| each as usize);
    rig.act(Mode::Present);
    rig.act(Action::Load(blank));
    rig.act(StageAction::Lineup(lineup.collect()));
    rig.until("every board is shown", |rig| {
        rig.cells_with::<board::Position>().len() == MOST_LANES * SIDE * SIDE
    });
}

/// With the same things in hand each time. egui's atlas of glyphs is left out, since it doubles as
/// it fills and then starts afresh.
fn memory_at_rest(rig: &mut Rig, threads: u64) -> u64 {
    rig.act(lesson("backtracking"));
    rig.act(Action::Load(samples::first().into()));
    come_to_rest(rig, threads, "everything stops");
    rig.settled();
    let [width, height] = rig.resource::<Screen>().context.fonts(|fonts| fonts.font_image_size());
    let atlas = (width * height * 4 / 1024) as u64;
    memory::release();
    let all = status("RssAnon:");
    println!("at rest: {all} kB, of which the atlas is {atlas}");
    all.saturating_sub(atlas)
}

#[test]
fn a_hundred_thousand_random_actions() {
    if !is_alone("a_hundred_thousand_random_actions") {
        return;
    }
    let mut rig = Rig::new();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    let threads = warm_up(&mut rig);
    let at_start = status("RssAnon:");
    let mut at_rest = Vec::new();
    linger_on_the_worst_case(&mut rig, at_start);
    draw_the_fullest_frame(&mut rig);
    for count in 1..=100_000 {
        rig.act(random_action(&mut dice));
        if count % 20 == 0 {
            random_click(&mut rig, &mut dice);
            assert_memory_is_bounded(&rig, at_start);
        }
        if count % 1000 == 0 {
            play_beside_the_model(&mut rig, &mut dice);
        }
        if count % 2000 == 0 {
            rig.size = vec2(dice.random_range(360.0..2000.0), dice.random_range(480.0..1200.0));
        }
        if count % 50_000 == 0 {
            at_rest.push(memory_at_rest(&mut rig, threads));
        }
    }
    assert!(at_rest[1] < at_rest[0] + MOST_GROWTH, "memory grew: {at_rest:?} kB");
}

#[test]
fn leaving_a_game_stops_the_search_for_its_solution() {
    if !is_alone("leaving_a_game_stops_the_search_for_its_solution") {
        return;
    }
    let mut rig = Rig::new();
    let threads = warm_up(&mut rig);
    rig.act(Action::Load(endless()));
    rig.act(Mode::Maze);
    rig.until("the search waits for Play", |_| status("Threads:") <= threads);
    rig.act(Mode::Play);
    rig.act(CoachAction::Solve);
    rig.wait_for("guesses so far");
    rig.act(GameAction::Daily(jiff::civil::date(2027, 1, 1)));
    come_to_rest(&mut rig, threads, "the search stops");
}

#[test]
fn leaving_a_solve_a_scan_or_an_export_stops_it() {
    if !is_alone("leaving_a_solve_a_scan_or_an_export_stops_it") {
        return;
    }
    let mut rig = Rig::new();
    let threads = warm_up(&mut rig);
    let folder = rig.path("films");
    std::fs::create_dir(&folder).unwrap();

    rig.act(Mode::Present);
    rig.act(Action::Load(samples::named("norvig_impossible").unwrap().into()));
    rig.act(StageAction::Play);
    rig.wait_for("Looking ahead");
    come_to_rest(&mut rig, threads, "the solve stops");

    for (mode, kind) in [(Mode::Present, FilmKind::Gif), (Mode::Maze, FilmKind::Mp4)] {
        rig.act(lesson("backtracking"));
        rig.act(mode);
        rig.wait_for("Ready");
        rig.act(Export::Film { kind, seconds: 600 });
        rig.act(FileAction::SaveAt(folder.join("film")));
        rig.wait_for("Making the film");
        come_to_rest(&mut rig, threads, "the export stops");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    }

    let clip = folder.join("page.mp4");
    let page = Page::printed(&samples::first()).picture();
    let mut film = Film::create(&clip, page.dimensions(), 30.0).unwrap();
    for _ in 0..30 {
        film.add(page.clone()).unwrap();
    }
    film.finish().unwrap();
    rig.act(CameraAction::Use(Source::File(clip)));
    rig.wait_for("30 givens");
    come_to_rest(&mut rig, threads, "the scan stops");
}
