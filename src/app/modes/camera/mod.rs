//! Camera: the live picture, and the solution on it.

mod act;
mod controls;
mod drawing;
mod keys;
mod mesh;
mod scanner;
mod status;
mod view;

use bevy::prelude::*;

use crate::app::action::{Dialog, Export, FileAction, Mode};
use crate::app::exports::Exporter;
use crate::app::platform::files::Save;
use crate::app::ui::Guide;
use crate::vision::overlay::Painter;
use scanner::Scanner;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        scanner::plugin,
        drawing::plugin,
        act::plugin,
        keys::plugin,
        view::plugin,
        controls::plugin,
    ))
    .add_systems(OnEnter(Mode::Camera), enter)
    .add_observer(export.run_if(in_state(Mode::Camera)));
}

/// What needs a window.
pub fn window_plugin(app: &mut App) {
    app.add_plugins(mesh::plugin);
}

fn enter(mut commands: Commands) {
    commands.insert_resource(Guide {
        about: "Hold a puzzle up to the camera, or open, drop or paste a picture. Nothing is stored or sent.",
        links: vec![
            ("Cameras", Dialog::Cameras.into()),
            ("Open", FileAction::Browse.into()),
            ("Snapshot", Export::Still.into()),
        ],
        presents: false,
        message_lift: controls::MESSAGE_LIFT,
    });
}

fn export(export: On<Export>, scanner: Res<Scanner>, mut exporter: Exporter) {
    match (*export, &scanner.seen, scanner.reading()) {
        (Export::Still, Some(seen), _) => {
            let frame = seen.picture.clone();
            let board = scanner.board().cloned();
            let view = scanner.view;
            exporter.save(Save::new("snapshot", "png", move |file| {
                let mut picture = (*frame).clone();
                if let Some(board) = board {
                    Painter::default().paint(&mut picture, &board, view);
                }
                file.write_picture(&picture)
            }));
        }
        (_, _, Some(reading)) => {
            let givens = reading.givens.to_grid().unwrap_or_default();
            exporter.sudoku(*export, givens, givens)
        }
        (_, _, None) => exporter.decline(*export),
    }
}
