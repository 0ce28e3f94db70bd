//! What Camera's actions do, apart from those for hints and corrections.

use bevy::prelude::*;

use super::scanner::Scanner;
use super::viewing;
use crate::app::action::{
    Action, Actions, CameraAction, CoachAction, Dialog, MazeAction, Mode, WindowAction,
};
use crate::app::platform::{Jobs, Preferences};
use crate::capture::Source;
use crate::media::words::{counted, joined};
use crate::store::Settings;
use crate::vision::{Handover, Point, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
}

fn act(
    action: On<CameraAction>,
    mut scanner: ResMut<Scanner>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    match action.clone() {
        CameraAction::Use(source) => {
            scanner.start(source, &jobs);
            actions.then(Dialog::None);
            actions.then(Mode::Camera);
        }
        CameraAction::Prefer(camera) => {
            let id = Some(camera.id);
            actions
                .then(WindowAction::Change(Settings { camera: id.clone(), ..preferences.clone() }));
            actions.then(CameraAction::Use(Source::Preferred(id)));
        }
        CameraAction::View(view) => {
            scanner.chosen_view = Some(view);
            let camera_view = Some(viewing::stored(view));
            if preferences.camera_view != camera_view {
                actions.then(WindowAction::Change(Settings { camera_view, ..preferences.clone() }));
            }
        }
        CameraAction::ViewForNow(view) => scanner.chosen_view = Some(view),
        CameraAction::Point(place) => point(&mut scanner, place, &mut actions),
        CameraAction::Dismiss => {
            scanner.dismiss_kept();
            go_live(&mut scanner);
        }
        CameraAction::Play => play(&mut scanner, &mut actions),
        CameraAction::AsMaze => open_maze(&scanner, &mut actions),
        _ => {}
    }
}

fn go_live(scanner: &mut Scanner) {
    scanner.set_frozen(false);
    scanner.cursor = None;
}

/// A click beside every grid changes nothing.
fn point(scanner: &mut Scanner, place: Point, actions: &mut Actions) {
    if let Some(cell) = scanner.page().and_then(|page| page.board.lattice.cell_at(place)) {
        actions.then(CameraAction::Select(cell));
    } else if scanner.others().iter().any(|other| other.cell_at(place).is_some()) {
        go_live(scanner);
        if let Some(feed) = &scanner.feed {
            feed.choose(place);
        }
    }
}

/// Maze gets the maze straightened, or the whole picture if none was found in it.
fn open_maze(scanner: &Scanner, actions: &mut Actions) {
    let Some(frame) = scanner.frame_to_take() else { return };
    let whole = &frame.seen.picture;
    let flat = frame.maze().and_then(|maze| maze.flattened(whole));
    actions.then(MazeAction::Load(flat.map_or_else(|| whole.clone(), |(picture, _)| picture)));
    actions.then(Mode::Maze);
}

fn play(scanner: &mut Scanner, actions: &mut Actions) {
    let page = scanner.page_to_play().map(|page| match page.marking.verdict {
        Verdict::Copied { .. } => page.board.reading.as_copied().transcript(),
        _ => page.transcript,
    });
    let page = match page {
        Some(page) if !page.givens.is_blank() => page,
        Some(page) if page.is_sudoku() => return actions.tell("this grid has no givens to play"),
        _ => return actions.tell("no puzzle has been read yet"),
    };
    let Handover { puzzle, omitted } = page.handover();
    actions.then(Action::Load(puzzle));
    actions.then(CoachAction::FromPaper);
    if !omitted.is_empty() {
        let digits = counted(omitted.len() as u64, "doubtful digit");
        actions.tell(format_args!("left out {digits}: {}", joined(omitted.iter(), "and")));
    }
}
