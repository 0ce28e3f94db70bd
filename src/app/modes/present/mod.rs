//! Present: a slow solve of the puzzle, for a class to watch.

mod act;
mod choices;
mod class;
mod heap;
mod keys;
mod lens;
mod lessons;
mod notes;
mod reason;
mod subject;
mod tree;
mod view;
mod whole_tree;

use bevy::prelude::*;

#[cfg(test)]
pub use lessons::LESSONS;

use crate::app::action::{Dialog, Export, Mode};
use crate::app::board;
use crate::app::exports::Exporter;
use crate::app::phase::{ListKeys, Phase};
use crate::app::stage::{self, Stage, transport};
use crate::app::ui::Guide;
use crate::sudoku::search::{Algorithm, Solver};
use subject::Subject;

pub fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Present);
    app.insert_resource(Stage::<Solver>::new(Algorithm::name))
        .add_plugins((act::plugin, class::plugin, lessons::plugin, view::plugin))
        .add_systems(OnEnter(Mode::Present), enter)
        .add_systems(OnExit(Mode::Present), exit)
        .add_systems(Update, stage::tick::<Solver>.in_set(Phase::Tick).run_if(is_on.clone()))
        .add_systems(
            ListKeys,
            (keys::choosing, stage::keys::<Solver>, keys::others).chain().run_if(is_on.clone()),
        )
        .add_observer(stage::act::<Solver>.run_if(is_on.clone()))
        .add_observer(export.run_if(is_on));
}

fn enter(mut commands: Commands) {
    board::spawn(&mut commands, Mode::Present, stage::MOST_LANES);
    commands.insert_resource(Guide {
        about: "Watch a search solve the puzzle, at any speed and in either direction. Scroll and drag to explore the tree. In the captions, r4c7 means row 4, column 7.",
        links: vec![
            ("Lessons", Dialog::Lessons.into()),
            ("Export", Dialog::Export.into()),
        ],
        presents: true,
        message_lift: transport::MESSAGE_LIFT,
    });
}

fn exit(mut stage: ResMut<Stage<Solver>>) {
    stage.close();
}

fn export(
    export: On<Export>,
    stage: Res<Stage<Solver>>,
    subject: Res<Subject>,
    mut exporter: Exporter,
) {
    let Some(show) = &stage.show else { return exporter.decline(*export) };
    match *export {
        Export::Still | Export::Film { .. } => exporter.search(*export, show),
        _ => exporter.sudoku(*export, subject.puzzle(), show.lead().search().values()),
    }
}
