//! Random input, and what is left running afterwards.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::app::files::Purpose;
use crate::app::keys::{Press, Stroke};
use crate::app::memory;
use crate::maze::generator::Style;
use crate::media::film::Film;

fn random_action(dice: &mut Xoshiro256PlusPlus) -> Action {
    let (cell, digit) =
        (Cell::from_index(dice.random_range(0..81)), Digit::from_index(dice.random_range(0..9)));
    let [from, to] = [(); 2].map(|()| [dice.random_range(0..40), dice.random_range(0..40)]);
    let letter = char::from(*b"bcdefghklmnpstvwxz +-".choose(dice).unwrap());
    let strokes = [
        Stroke::Erase,
        Stroke::Enter,
        Stroke::Escape,
        Stroke::Escape,
        Stroke::Home,
        Stroke::End,
        Stroke::PageUp,
        Stroke::Function(11),
    ];
    let stroke = match dice.random_range(0..1000) {
        0..15 => return (*Mode::ALL.choose(dice).unwrap()).into(),
        15..18 => return DIALOGS.choose(dice).unwrap().clone().into(),
        18..20 => {
            return Action::Load(
                samples::all().nth(dice.random_range(0..10)).unwrap().puzzle.into(),
            );
        }
        20..23 => return PresentAction::Lesson(dice.random_range(0..7)).into(),
        23..28 => {
            return MazeAction::Generate(
                Style::ALL[digit.index() % 4].0,
                dice.random_range(0..20),
                1,
            )
            .into();
        }
        28..50 => {
            return [
                MazeAction::Paint(from, to),
                MazeAction::Lift,
                MazeAction::Trace(to),
                MazeAction::Undo,
                MazeAction::Place(crate::maze::End::Goal, to),
            ]
            .choose(dice)
            .unwrap()
            .clone()
            .into();
        }
        50..90 => {
            return (*[
                PlayAction::Touch(cell),
                PlayAction::Toggle(cell),
                PlayAction::Undo,
                PlayAction::Redo,
                PlayAction::Start,
            ]
            .choose(dice)
            .unwrap())
            .into();
        }
        90..100 => return StageAction::GoTo(dice.random_range(0..100_000)).into(),
        100..102 => Stroke::Sign('r'),
        102..300 => Stroke::Digit(digit),
        300..550 => Stroke::Arrow(dice.random_range(-1..=1), dice.random_range(-1..=1)),
        550..700 => *strokes.choose(dice).unwrap(),
        _ => Stroke::Sign(letter),
    };
    Action::Key(Press { stroke, shift: dice.random_ratio(1, 6), command: false, alt: false })
}

/// A figure from `/proc/self/status`, where there is one.
fn status(field: &str) -> u64 {
    let text = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    text.lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok())
        .unwrap_or(0)
}

/// Memory and threads can be counted only in a process of their own. Says whether this is one, and
/// if not runs the test in one.
fn is_alone(test: &str) -> bool {
    let alone = std::env::var_os("GRIDLIGHT_TEST_ALONE").is_some();
    if !alone {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        // The harness starts a thread before the test could call `memory::share_one_heap`.
        child.env("MALLOC_ARENA_MAX", "1");
        let output = child.arg(test).env("GRIDLIGHT_TEST_ALONE", "1").output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(" 1 passed"), "{report}");
    }
    alone
}

/// Goes to Play, and says whether the threads come down to `most`.
fn threads_at_rest(rig: &mut Rig, most: u64) -> bool {
    rig.act(Mode::Play);
    (0..300).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        status("Threads:") <= most
    })
}

#[test]
fn leaving_a_solve_a_scan_or_an_export_stops_it() {
    if !is_alone("leaving_a_solve_a_scan_or_an_export_stops_it") {
        return;
    }
    let mut rig = Rig::new();
    rig.wait_for("30 givens");
    rig.act(Mode::Play);
    rig.wait_for("Rating");
    std::thread::sleep(Duration::from_millis(500));
    let (threads, folder) = (status("Threads:"), rig.home.path().join("films"));
    std::fs::create_dir(&folder).unwrap();

    rig.act(Mode::Present);
    rig.act(PresentAction::Lesson(5));
    rig.act(StageAction::Play(true));
    rig.wait_for("Looking ahead");
    assert!(threads_at_rest(&mut rig, threads), "the solve");

    for mode in [Mode::Present, Mode::Maze] {
        rig.act(mode);
        rig.act(PresentAction::Lesson(0));
        rig.wait_for("Ready");
        let film = Purpose::Film { mp4: mode == Mode::Maze, seconds: 600 };
        rig.act(FileAction::Write(
            film,
            folder.join(if mode == Mode::Maze { "a.mp4" } else { "a.gif" }),
        ));
        rig.wait_for("Making the film");
        assert!(threads_at_rest(&mut rig, threads), "the export");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    }

    let (clip, page) = (folder.join("page.mp4"), Page::printed(&samples::first()).picture());
    let mut film = Film::create(&clip, page.dimensions(), 30.0).unwrap();
    (0..30).for_each(|_| film.add(page.clone()).unwrap());
    film.finish().unwrap();
    rig.act(CameraAction::Use(Source::File(clip)));
    rig.wait_for("30 givens");
    assert!(threads_at_rest(&mut rig, threads), "the scan");
}

#[test]
fn a_hundred_thousand_random_actions() {
    if !is_alone("a_hundred_thousand_random_actions") {
        return;
    }
    let (mut rig, mut dice) = (Rig::new(), Xoshiro256PlusPlus::seed_from_u64(4));
    let (threads, mut sizes) = (status("Threads:"), Vec::new());
    for count in 0..=100_000 {
        rig.act(random_action(&mut dice));
        if count % 20 == 0 {
            rig.size = if count % 2000 == 0 {
                vec2(dice.random_range(640.0..2000.0), dice.random_range(480.0..1200.0))
            } else {
                rig.size
            };
            let pos = pos2(dice.random_range(0.0..1280.0), dice.random_range(0.0..800.0));
            // The clipboard, files and real cameras are the user's, and stay untouched.
            let contained = |action: &Action| {
                !matches!(
                    action,
                    Action::File(_)
                        | Action::Camera(CameraAction::Use(_))
                        | Action::Maze(MazeAction::Viewfinder(_))
                )
            };
            let (actions, ..) = rig.draw([mouse(pos, true), mouse(pos, false)].concat());
            actions.into_iter().filter(contained).for_each(|action| rig.act(action));
        }
        if count > 0 && count % 50_000 == 0 {
            assert!(threads_at_rest(&mut rig, threads), "something was left running");
            memory::release();
            sizes.push(status("RssAnon:"));
        }
    }
    assert!(sizes[1] < sizes[0] + 4_000, "memory grew: {sizes:?} kB");
}
