//! Every screen at every size. A scale factor only changes the logical size.

use super::*;
use crate::store::Settings;

const SIZES: [[f32; 2]; 8] = [
    [640.0, 480.0],
    [800.0, 1200.0],
    [880.0, 640.0],
    [1280.0, 533.0],
    [1280.0, 800.0],
    [1920.0, 1080.0],
    [2560.0, 1440.0],
    [3840.0, 2160.0],
];

/// What is clipped, overlapping or too cramped to read on the screen on show.
fn faults(rig: &mut Rig) -> Vec<String> {
    let mut faults = Vec::new();
    for (size, text_size) in
        SIZES.into_iter().flat_map(|size| [80, 100, 150].map(|text| (size, text)))
    {
        rig.size = size.into();
        rig.act(Action::Change(Settings { text_size, ..default() }));
        // A dialog takes a frame to find its size, and another its place.
        let Output { controls, cramped, .. } =
            (0..3).map(|_| rig.draw(Vec::new()).1).reduce(|_, last| last).unwrap();
        let window = Rect::from_min_size(Pos2::ZERO, rig.size / theme::zoom(rig.size, text_size));
        assert!(controls.len() > 8);
        faults.extend(cramped.into_iter().map(|text| format!("cramped: {text}")));
        for (at, (label, layer, rect)) in controls.iter().enumerate() {
            if !window.contains_rect(*rect) || rect.size().min_elem() < 19.0 {
                faults.push(format!("clipped: {label}"));
            }
            let overlapped = controls[..at]
                .iter()
                .filter(|(_, own, other)| own == layer && other.shrink(0.5).intersects(*rect));
            faults.extend(overlapped.map(|(other, ..)| format!("{label} overlaps {other}")));
        }
    }
    faults
}

fn assert_all_fit(rig: &mut Rig, screens: impl IntoIterator<Item = Action>) {
    let mut all = std::collections::BTreeSet::new();
    for screen in screens {
        rig.act(screen);
        std::thread::sleep(Duration::from_millis(100));
        all.extend(faults(rig));
    }
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn play_fits() {
    use PlayAction::*;
    let mut rig = Rig::new();
    rig.act(Mode::Play);
    let actions =
        [Notes, Hint, Hint, Hint, Review, Dismiss, Pause(true), Pause(false), Solve, Reset];
    assert_all_fit(&mut rig, actions.map(Action::from));
}

#[test]
fn present_fits() {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    let lesson = |number| [PresentAction::Lesson(number).into(), StageAction::GoTo(90).into()];
    let others =
        [PresentAction::TakeOver.into(), StageAction::Pick(3).into(), Action::Fullscreen(true)];
    assert_all_fit(&mut rig, (0..present::LESSONS.len()).flat_map(lesson).chain(others));
}

#[test]
fn camera_and_maze_fit() {
    let mut rig = Rig::new();
    rig.wait_for("30 givens");
    let screens = [
        Mode::Camera.into(),
        CameraAction::Freeze(true).into(),
        CameraAction::Correct(Digit::new(3), false).into(),
        CameraAction::Use(Source::File("missing.png".into())).into(),
        Mode::Maze.into(),
        StageAction::GoTo(90).into(),
        StageAction::GoTo(u64::MAX).into(),
        StageAction::Race.into(),
    ];
    assert_all_fit(&mut rig, screens);
}

#[test]
fn dialogs_and_messages_fit() {
    let mut rig = Rig::new();
    let helps = Mode::ALL.into_iter().flat_map(|mode| [mode.into(), Dialog::Help.into()]);
    let others = [
        Dialog::Choose(samples::all().take(3).map(|sample| sample.puzzle.into()).collect()).into(),
        PlayAction::Library.into(),
        Action::Warn("Something went wrong. ".repeat(20)),
    ];
    assert_all_fit(&mut rig, helps.chain(DIALOGS.map(Action::from)).chain(others));
}
