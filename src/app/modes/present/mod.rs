//! Present: a slow solve of the puzzle, for a class to watch.

mod act;
mod choices;
mod class;
mod keys;
mod notes;
mod subject;
mod view;

use bevy::prelude::*;

use crate::app::action::{Dialog, Export, Mode, PresentAction};
use crate::app::board;
use crate::app::exports::Exporter;
use crate::app::phase::{ListKeys, Phase};
use crate::app::stage::{self, Stage, transport};
use crate::app::ui::Guide;
use crate::sudoku::search::{Algorithm, Solver};
use subject::Subject;

pub fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Present);
    let mut stage = Stage::<Solver>::new(Algorithm::name);
    stage.extras = vec![
        (
            "Turn",
            "Turns the puzzle a quarter, to see how the cost changes",
            PresentAction::Turn.into(),
        ),
        (
            "Relabel",
            "Renames the digits, to see how the cost changes",
            PresentAction::Relabel.into(),
        ),
    ];
    app.insert_resource(stage)
        .add_plugins((stage::plugin::<Solver>, act::plugin, class::plugin, view::plugin))
        .add_systems(OnEnter(Mode::Present), enter)
        .add_systems(OnExit(Mode::Present), exit)
        .add_systems(Update, stage::tick::<Solver>.in_set(Phase::Tick).run_if(is_on.clone()))
        .add_systems(
            ListKeys,
            (keys::choosing, stage::keys::<Solver>, keys::others).chain().run_if(is_on.clone()),
        )
        .add_observer(export.run_if(is_on));
}

fn enter(mut commands: Commands) {
    board::spawn(&mut commands, Mode::Present, stage::MOST_LANES);
    commands.insert_resource(Guide {
        about: "Watch a search solve the puzzle, at any speed and in either direction. Zoom and drag to explore the tree. In the captions, r4c7 means row 4, column 7.",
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
    if !export.is_for_stage()
        && let Some(show) = &stage.show
    {
        let search = show.lead().search();
        exporter.sudoku(*export, subject.puzzle(search), search.values());
    }
}
