//! Camera: a page held up, and a coach for it.

mod act;
mod banner;
mod controls;
mod correct;
mod drawing;
mod frame;
mod keeper;
mod keys;
mod mesh;
mod pulse;
mod scanner;
mod status;
mod tutor;
mod view;
mod viewfinder;
mod viewing;

use bevy::prelude::*;

use crate::app::action::{Dialog, Export, FileAction, Mode};
use crate::app::exports::Exporter;
use crate::app::platform::files::Save;
use crate::app::ui::Guide;
use crate::vision::overlay::Painter;
#[cfg(test)]
pub use pulse::PagePulse;
use scanner::Scanner;
use tutor::Tutor;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        scanner::plugin,
        tutor::plugin,
        drawing::plugin,
        pulse::plugin,
        correct::plugin,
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
        about: "Hold a Sudoku or a maze up to the camera, or open, drop or paste a picture. Nothing is stored or sent.",
        links: vec![
            ("Cameras", Dialog::Cameras.into()),
            ("Open", FileAction::Browse.into()),
            ("Snapshot", Export::Still.into()),
        ],
        presents: false,
        message_lift: controls::MESSAGE_LIFT,
    });
}

fn export(export: On<Export>, scanner: Res<Scanner>, tutor: Res<Tutor>, mut exporter: Exporter) {
    match (*export, scanner.frame(), scanner.transcript().map(|page| page.puzzle())) {
        (Export::Still, Some(frame), _) => {
            let frame = frame.clone();
            let aid = tutor.aid(&scanner);
            exporter.save(Save::new("snapshot", "png", move |file| {
                let mut picture = (*frame.seen.picture).clone();
                if let Some(page) = &frame.page {
                    Painter::default().paint(&mut picture, &page.board, aid);
                }
                if let Some(maze) = frame.maze() {
                    maze.paint(&mut picture);
                }
                file.write_picture(&picture)
            }));
        }
        (_, _, Some(puzzle)) => exporter.sudoku(*export, puzzle.clone(), puzzle.givens),
        (_, _, None) => exporter.decline(*export),
    }
}

/// What the page on show is given, for tests of what is never given away.
#[cfg(test)]
pub fn aid(world: &World) -> Option<crate::vision::overlay::Aid> {
    let scanner = world.resource::<Scanner>();
    scanner.page().map(|_| world.resource::<Tutor>().aid(scanner))
}
