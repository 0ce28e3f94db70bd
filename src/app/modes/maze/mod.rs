//! Maze: a maze to edit, to trace by hand, and to watch being carved or searched.

mod act;
mod canvas;
mod carving;
mod dialogs;
mod draft;
mod export;
mod keys;
mod lens;
mod notes;
mod pointer;
mod search;
mod sheet;
mod surface;
mod trace;
mod view;

use bevy::prelude::*;

use crate::app::action::{Dialog, FileAction, Mode};
use crate::app::stage::transport;
use crate::app::ui::Guide;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        act::plugin,
        search::plugin,
        lens::plugin,
        canvas::plugin,
        keys::plugin,
        export::plugin,
        view::plugin,
        dialogs::plugin,
        carving::plugin,
        trace::plugin,
    ))
    .add_systems(OnEnter(Mode::Maze), enter);
}

fn enter(mut commands: Commands) {
    commands.insert_resource(Guide {
        about: "Open, drop or paste a picture of a maze. Drag the disc to move the start, and the square to move the goal.",
        links: vec![
            ("New", Dialog::NewMaze.into()),
            ("Open", FileAction::Browse.into()),
            ("Lessons", Dialog::Lessons.into()),
            ("Export", Dialog::Export.into()),
        ],
        presents: true,
        message_lift: transport::MESSAGE_LIFT,
    });
}
