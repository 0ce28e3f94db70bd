//! The whole app without a window, under random input and at every size.

use std::sync::Arc;

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, pos2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::dialogs::Dialog;
use super::keys::{Press, Stroke};
use super::play::PlayAction;
use super::ui::{Output, theme};
use super::*;
use crate::capture::Source;
use crate::maze::generator::Style;
use crate::sudoku::{Cell, Digit, samples};
use crate::vision::pages::Page;

struct Rig {
    app: App,
    context: egui::Context,
    size: egui::Vec2,
    _home: tempfile::TempDir,
}

impl Rig {
    fn new() -> Self {
        let (mut app, home, context) =
            (App::new(), tempfile::tempdir().unwrap(), egui::Context::default());
        logic(&mut app, home.path().into(), home.path().into());
        context.set_fonts(theme::fonts());
        context.enable_accesskit();
        let mut rig = Self { app, context, size: vec2(1280.0, 800.0), _home: home };
        rig.act(CameraAction::Use(Source::Picture(Arc::new(
            Page::printed(&samples::first()).picture(),
        ))));
        rig
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().resource_mut::<Shell>().send(action);
        self.app.update();
    }

    /// Draws a frame, and returns what it asked for and what it told screen readers.
    fn draw(&mut self, events: Vec<egui::Event>) -> (Vec<Action>, Output, Vec<String>) {
        let mut state = SystemState::<Modes>::new(self.app.world_mut());
        let (mut modes, mut output) =
            (state.get_mut(self.app.world_mut()).unwrap(), Output::default());
        let room = self.size / theme::zoom(self.size, modes.shell.settings.text_size);
        let input = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), room)),
            events,
            ..default()
        };
        let mut frame = self.context.run_ui(input, |ui| output = chrome::draw(ui, &mut modes));
        frame.textures_delta.clear();
        let nodes =
            frame.platform_output.accesskit_update.into_iter().flat_map(|update| update.nodes);
        let spoken =
            nodes.filter_map(|(_, node)| node.label().or(node.value()).map(String::from)).collect();
        (std::iter::from_fn(|| modes.shell.next_action()).collect(), output, spoken)
    }
}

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
    let dialogs = [
        Dialog::New,
        Dialog::Practice,
        Dialog::NewMaze,
        Dialog::Lessons,
        Dialog::Cameras,
        Dialog::Save,
        Dialog::Print,
        Dialog::Export,
        Dialog::Settings,
        Dialog::Help,
    ];
    let stroke = match dice.random_range(0..1000) {
        0..15 => return (*Mode::ALL.choose(dice).unwrap()).into(),
        15..18 => return dialogs.choose(dice).unwrap().clone().into(),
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

#[test]
fn a_hundred_thousand_random_actions() {
    // Memory and threads can be counted only in a process of their own.
    if std::env::var_os("GRIDLIGHT_TEST_ALONE").is_none() {
        let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
        alone
            .args(["--nocapture", "a_hundred_thousand_random_actions"])
            .env("GRIDLIGHT_TEST_ALONE", "1");
        return assert!(alone.status().unwrap().success());
    }
    let (mut rig, mut dice) = (Rig::new(), Xoshiro256PlusPlus::seed_from_u64(4));
    let threads_at_rest = |rig: &mut Rig, most: u64| {
        rig.act(Mode::Play);
        (0..300).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            status("Threads:") <= most
        })
    };
    let (threads, mut halfway) = (status("Threads:"), 0);
    for count in 0..100_000 {
        rig.act(random_action(&mut dice));
        if count % 20 == 0 {
            rig.size = if count % 2000 == 0 {
                vec2(dice.random_range(640.0..2000.0), dice.random_range(480.0..1200.0))
            } else {
                rig.size
            };
            let pos = pos2(dice.random_range(0.0..1280.0), dice.random_range(0.0..800.0));
            let button = |pressed| egui::Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: default(),
            };
            // The clipboard, files and real cameras are the user's, and stay untouched.
            let contained = |action: &Action| {
                !matches!(
                    action,
                    Action::File(_)
                        | Action::Camera(CameraAction::Use(_))
                        | Action::Maze(MazeAction::Viewfinder(_))
                )
            };
            let (actions, ..) =
                rig.draw(vec![egui::Event::PointerMoved(pos), button(true), button(false)]);
            actions.into_iter().filter(contained).for_each(|action| rig.act(action));
        }
        if count == 50_000 {
            assert!(threads_at_rest(&mut rig, threads));
            halfway = status("VmRSS:");
        }
    }
    assert!(threads_at_rest(&mut rig, threads), "something was left running");
    assert!(
        status("VmRSS:") < halfway + 100_000,
        "memory grew from {halfway} kB to {}",
        status("VmRSS:")
    );
}

#[test]
fn no_control_is_clipped_or_overlaps_another_at_any_size() {
    let mut rig = Rig::new();
    let screens: [Action; 8] = [
        Mode::Play.into(),
        PlayAction::Hint.into(),
        Mode::Present.into(),
        PresentAction::TakeOver.into(),
        StageAction::Race.into(),
        Mode::Maze.into(),
        StageAction::Race.into(),
        Mode::Camera.into(),
    ];
    for screen in screens {
        rig.act(screen);
        std::thread::sleep(Duration::from_millis(200));
        // A scale factor only changes the logical size.
        for (size, text_size) in [
            (640, 480),
            (800, 1200),
            (1280, 533),
            (1280, 800),
            (1920, 1080),
            (2560, 1440),
            (3840, 2160),
        ]
        .into_iter()
        .flat_map(|size| [(size, 80), (size, 100), (size, 150)])
        {
            rig.size = vec2(size.0 as f32, size.1 as f32);
            rig.act(Action::Change(crate::store::Settings { text_size, ..default() }));
            let (controls, room) =
                (rig.draw(Vec::new()).1.controls, rig.size / theme::zoom(rig.size, text_size));
            assert!(controls.len() > 8);
            for (at, (label, rect)) in controls.iter().enumerate() {
                assert!(
                    Rect::from_min_size(pos2(0.0, 0.0), room).contains_rect(*rect)
                        && rect.size().min_elem() >= 19.0,
                    "{label} at {size:?}"
                );
                let overlapped =
                    controls[..at].iter().find(|(_, other)| other.shrink(0.5).intersects(*rect));
                assert!(overlapped.is_none(), "{label} and {overlapped:?} at {size:?}");
            }
        }
    }
}

#[test]
fn cells_and_controls_are_labelled_for_screen_readers() {
    let mut rig = Rig::new();
    rig.act(Mode::Play);
    rig.act(PlayAction::Select(Cell::at(0, 2), false));
    rig.act(PlayAction::Digit(Digit::from_index(4), false));
    let (_, _, spoken) = rig.draw(Vec::new());
    for label in [
        "Row 1, column 2: given 3",
        "Row 1, column 3: 5, wrong",
        "Row 9, column 1: empty",
        "Solve",
        "Pause",
    ] {
        assert!(spoken.iter().any(|text| text.trim() == label), "{label}");
    }
}

#[test]
fn each_kind_of_bad_puzzle_gets_its_own_message() {
    let mut rig = Rig::new();
    let mut clashing = samples::first();
    clashing[Cell::at(0, 2)] = Digit::new(5);
    let named = |id| samples::named(id).unwrap();
    for (puzzle, words) in [
        (clashing, "givens clash"),
        (named("norvig_impossible"), "no solution"),
        (named("norvig_hard1"), "several solutions"),
        (samples::first(), "Solved in"),
    ] {
        rig.act(Action::Load(puzzle.into()));
        rig.act(PlayAction::Solve);
        assert!(rig.draw(Vec::new()).2.iter().any(|text| text.contains(words)), "{words}");
    }
}
