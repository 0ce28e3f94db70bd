//! What each of Camera's actions does.

use bevy::prelude::*;

use super::scanner::Scanner;
use crate::app::action::{Action, Actions, CameraAction, Dialog, MazeAction, Mode, WindowAction};
use crate::app::platform::{Jobs, Preferences};
use crate::capture::Source;
use crate::store::Settings;
use crate::sudoku::{Cell, Grid, Puzzle};
use crate::vision::Point;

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
        CameraAction::View(view) => scanner.view = view,
        CameraAction::Freeze => toggle_correcting(&mut scanner),
        CameraAction::Point(place) => point(&mut scanner, place, &mut actions),
        CameraAction::Select(cell) if scanner.is_still() => scanner.cursor = Some(cell),
        CameraAction::Select(_) => {}
        CameraAction::Correct(digit, hand) => {
            if let (Some(reading), Some(cell)) = (scanner.reading(), scanner.cursor) {
                let corrected = reading.with_cell(cell, digit, hand);
                scanner.correct(corrected);
            }
        }
        CameraAction::Play => play(&scanner, &mut actions),
        CameraAction::AsMaze => {
            if let Some(seen) = &scanner.seen {
                actions.then(MazeAction::Load(seen.picture.clone()));
                actions.then(Mode::Maze);
            }
        }
    }
}

fn toggle_correcting(scanner: &mut Scanner) {
    if !scanner.is_photo() {
        scanner.set_frozen(!scanner.is_frozen && scanner.seen.is_some());
    }
    scanner.cursor = match scanner.reading() {
        Some(reading) if scanner.is_photo() && scanner.cursor.is_none() => {
            Some(reading.doubtful.first().unwrap_or(Cell::at(0, 0)))
        }
        // A live picture may be frozen only to be looked at.
        Some(reading) if scanner.is_frozen && reading.solution.is_err() => reading.doubtful.first(),
        _ => None,
    };
}

/// A click beside every grid changes nothing.
fn point(scanner: &mut Scanner, place: Point, actions: &mut Actions) {
    let Some(scan) = scanner.scan() else { return };
    if let Some(cell) = scanner.board().and_then(|board| board.lattice.cell_at(place)) {
        actions.then(CameraAction::Select(cell));
    } else if scan.others.iter().any(|other| other.cell_at(place).is_some()) {
        scanner.set_frozen(false);
        scanner.cursor = None;
        if let Some(feed) = &scanner.feed {
            feed.choose(place);
        }
    }
}

fn play(scanner: &Scanner, actions: &mut Actions) {
    let Some(reading) = scanner.reading().filter(|reading| !reading.givens.is_blank()) else {
        return actions.tell("no puzzle has been read yet");
    };
    let mut puzzle = Puzzle::under(&reading.rules, reading.givens.clone());
    if !reading.entries.is_blank() {
        puzzle.enter(&reading.entries);
    }
    actions.then(Action::Load(puzzle));
}
