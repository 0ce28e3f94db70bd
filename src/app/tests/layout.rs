//! Every screen at every size. A scale factor only changes the logical size.

use std::collections::BTreeSet;

use bevy::prelude::default;
use bevy_egui::egui::{Event, MouseWheelUnit, TouchPhase, pos2, vec2};

use super::rig::*;
use crate::app::stage::Stage;
use crate::app::ui::Control;
use crate::app::ui::scale::FINGER;
use crate::capture::Source;
use crate::store::{Settings, lesson};
use crate::sudoku::logic::Technique;
use crate::sudoku::search::Solver;

const WIDE: [[f32; 2]; 6] = [
    [640.0, 480.0],
    [880.0, 640.0],
    [1280.0, 533.0],
    [1280.0, 800.0],
    [1920.0, 1080.0],
    [3840.0, 2160.0],
];
const UPRIGHT: [[f32; 2]; 5] =
    [[360.0, 640.0], [412.0, 915.0], [640.0, 1000.0], [800.0, 940.0], [2160.0, 3840.0]];
const SIDEWAYS: [[f32; 2]; 2] = [[640.0, 360.0], [915.0, 412.0]];
/// Nine digits must share a line of 360 points.
const NARROWEST_FOR_A_FINGER: f32 = 36.0;
const SMALLEST_FOR_A_MOUSE: f32 = 19.0;

fn faults_of(control: &Control, rig: &Rig, least: [f32; 2]) -> Option<&'static str> {
    let room = rig.points().intersect(control.clip).expand(0.5);
    let is_within = if control.scrolls {
        room.x_range().contains(control.rect.min.x) && room.x_range().contains(control.rect.max.x)
    } else {
        room.contains_rect(control.rect)
    };
    if !is_within {
        Some("clipped")
    } else if control.rect.width() + 0.5 < least[0] || control.rect.height() + 0.5 < least[1] {
        Some("too small")
    } else {
        None
    }
}

fn overlap(first: &Control, second: &Control) -> bool {
    let [one, other] =
        [first, second].map(|control| control.rect.intersect(control.clip).shrink(0.5));
    first.layer == second.layer && one.is_positive() && other.is_positive() && one.intersects(other)
}

/// What is clipped, overlapping, cut short or too small on the screen on show.
fn faults(rig: &mut Rig, least: [f32; 2]) -> Vec<String> {
    let Drawn { controls, elided, .. } = rig.settled();
    assert!(controls.len() > 4);
    let mut faults: Vec<String> =
        elided.into_iter().map(|text| format!("cut short: {text}")).collect();
    for (at, control) in controls.iter().enumerate() {
        faults.extend(
            faults_of(control, rig, least).map(|fault| format!("{fault}: {}", control.label)),
        );
        for other in &controls[..at] {
            if overlap(control, other) || control.id == other.id {
                faults.push(format!("{} collides with {}", control.label, other.label));
            }
        }
    }
    faults
}

fn assert_all_fit(rig: &mut Rig, screens: impl IntoIterator<Item = Action>) {
    let wide = WIDE.map(|size| (size, [SMALLEST_FOR_A_MOUSE; 2]));
    let by_touch = |size| (size, [NARROWEST_FOR_A_FINGER, FINGER]);
    let mut all = BTreeSet::new();
    for screen in screens {
        rig.act(screen);
        rig.until("the screen is ready", |rig| {
            let drawn = rig.draw();
            let is_winding =
                rig.resource::<Stage<Solver>>().show.as_ref().is_some_and(|show| show.is_blur());
            !is_winding
                && ![
                    "Reading",
                    "ONE MOMENT",
                    "Working out",
                    "Starting",
                    "Rating your",
                    "Finding an",
                ]
                .iter()
                .any(|words| drawn.says(words))
        });
        for (size, least) in
            wide.into_iter().chain(UPRIGHT.map(by_touch)).chain(SIDEWAYS.map(by_touch))
        {
            for text_size in [80, 100, 150] {
                rig.size = size.into();
                rig.act(WindowAction::Change(Settings { text_size, ..default() }));
                all.extend(faults(rig, least).into_iter().map(|fault| format!("{size:?} {fault}")));
            }
        }
    }
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn play_fits() {
    use CoachAction::*;
    let mut rig = Rig::new();
    let mut screens: Vec<Action> = vec![SelectAction::Pen(Pen::Colour).into()];
    screens.extend([Hint, Hint, Hint, Review, Turn(Heading::On), Dismiss].map(Action::from));
    screens.extend([EditAction::SetBookmark, EditAction::FillNotes].map(Action::from));
    screens.push(Ask(Spoiler::Watch).into());
    screens.extend([GameAction::Pause, GameAction::GoOn].map(Action::from));
    screens.extend([Solve.into(), GameAction::Reset.into()]);
    screens.extend([
        Action::Load(samples::named("ai_escargot").unwrap().into()),
        Hint.into(),
        Hint.into(),
        Conclude.into(),
        CourseAction::Read(Technique::DynamicForcingChain).into(),
        CourseAction::Drill(Technique::GroupedTurbotFish).into(),
    ]);
    assert_all_fit(&mut rig, screens);
}

#[test]
fn a_win_and_its_history_fit() {
    let mut rig = Rig::new();
    rig.act(GameAction::Daily(crate::app::platform::today()));
    rig.finish();
    let dialogs = [Dialog::None, Dialog::Library, Dialog::Dailies, Dialog::Statistics, Dialog::New];
    assert_all_fit(&mut rig, dialogs.map(Action::from));
}

#[test]
fn every_size_and_variant_fits() {
    let mut rig = Rig::new();
    let mut screens =
        [4, 6, 8, 12, 16, 25].map(|size| Action::Load(specimens::plain(size))).to_vec();
    for puzzle in [specimens::killer(), specimens::with_unknown_rule()] {
        screens.extend([
            Action::Load(puzzle),
            CoachAction::Hint.into(),
            EditAction::FillNotes.into(),
        ]);
    }
    screens.extend([Dialog::Rules, Dialog::Library, Dialog::Save, Dialog::Print].map(Action::from));
    assert_all_fit(&mut rig, screens);
}

#[test]
fn present_fits() {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    let lessons = lesson::built_in().iter().cloned().map(Action::Lesson);
    let marked = lessons.flat_map(|lesson| [lesson, ScriptAction::Visit(1).into()]);
    let others = [
        lesson("backtracking"),
        StageAction::Predict.into(),
        StageAction::Answer(0).into(),
        StageAction::Predict.into(),
        PresentAction::TakeOver.into(),
        StageAction::Pick(3).into(),
        Dialog::Algorithms.into(),
        Dialog::Staging.into(),
        Dialog::Script.into(),
        Dialog::Export.into(),
        Dialog::None.into(),
        WindowAction::Fullscreen(true).into(),
    ];
    assert_all_fit(&mut rig, marked.chain(others));
}

#[test]
fn camera_and_maze_fit() {
    let mut rig = Rig::new();
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    let screens = [
        Mode::Camera.into(),
        key('h'),
        key('h'),
        CameraAction::Freeze.into(),
        key(Stroke::Digit(digit(3))),
        CameraAction::Use(Source::File("missing.png".into())).into(),
        Mode::Maze.into(),
        StageAction::GoTo(90).into(),
        StageAction::END.into(),
        StageAction::Race.into(),
        MazeAction::Load(image::RgbImage::new(40, 40).into()).into(),
    ];
    assert_all_fit(&mut rig, screens);
}

#[test]
fn dialogs_and_messages_fit() {
    let mut rig = Rig::new();
    let helps = Mode::ALL.into_iter().flat_map(|mode| [mode.into(), Dialog::Help.into()]);
    let others = [
        Export::Link.into(),
        GameAction::Offer(samples::all().take(3).map(|sample| sample.puzzle.into()).collect())
            .into(),
        Notice::Warn("Something went wrong. ".repeat(6)).into(),
    ];
    assert_all_fit(&mut rig, helps.chain(DIALOGS.map(Action::from)).chain(others));
}

#[test]
fn an_upright_window_is_filled_with_the_panel_under_the_board() {
    let mut rig = Rig::new();
    for size in UPRIGHT {
        rig.size = size.into();
        let drawn = rig.settled();
        let window = rig.points();
        let board = drawn.control("1").min.y - drawn.control("Pause").max.y;
        assert!(
            board > 0.4 * window.height() && drawn.control("Hint").max.y > 0.8 * window.height(),
            "{size:?}"
        );
    }
}

#[test]
fn scrolling_one_upright_panel_hides_nothing_of_the_next() {
    let mut rig = Rig::new();
    rig.size = UPRIGHT[0].into();
    rig.act(Mode::Present);
    let top = rig.settled().control("More").min.y;
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -2000.0),
        phase: TouchPhase::Move,
        modifiers: default(),
    };
    rig.draw_with(vec![Event::PointerMoved(pos2(180.0, 450.0))]);
    rig.draw_with(vec![wheel]);
    rig.until("the panel scrolls", |rig| rig.draw().control("More").min.y < top - 300.0);
    // egui spreads a turn of the wheel over many frames, and would scroll the next panel too.
    rig.draw_with(vec![Event::PointerGone]);
    rig.act(PresentAction::TakeOver);
    let controls = rig.settled().controls;
    let one = controls.iter().find(|control| control.label == "1").unwrap();
    assert!(one.clip.expand(0.5).contains_rect(one.rect));
}
