//! Watching a maze being carved, on a stage of its own.

use bevy::prelude::*;
use clap::ValueEnum;

use super::search::suited_speed;
use super::sheet::Sheet;
use crate::app::action::{Actions, Dialog, LensAction, MazeAction, Mode, StageAction};
use crate::app::phase::Phase;
use crate::app::stage::{self, Stage};
use crate::maze::generator::{Carver, Recipe, Style};

/// Backtracking comes to each cell twice, and the other styles take about as long.
const STEPS_PER_CELL: u32 = 2;

/// It exists while the carving is on show, in the place of the search.
#[derive(Resource)]
pub struct Carving;

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Carving>;
    app.insert_resource(Stage::<Carver>::new(Style::name))
        .add_observer(act.run_if(in_state(Mode::Maze)))
        .add_observer(stage::act::<Carver>.run_if(is_on))
        .add_systems(OnExit(Mode::Maze), end)
        .add_systems(Update, stage::tick::<Carver>.in_set(Phase::Tick).run_if(is_on));
}

fn act(
    action: On<MazeAction>,
    mut stage: ResMut<Stage<Carver>>,
    mut sheet: ResMut<Sheet>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    match (&*action, &stage.show) {
        (&MazeAction::Carve(recipe), _) => {
            let styles = Style::value_variants();
            stage.lineup = vec![recipe.style as usize];
            stage.speed = suited_speed(recipe.side.pow(2) * STEPS_PER_CELL);
            stage.put_on(move |number| Carver::new(Recipe { style: styles[number], ..recipe }));
            stage.open();
            // What was drawn of an earlier carving is out of date.
            sheet.revision += 1;
            commands.insert_resource(Carving);
            actions.then(Dialog::None);
            actions.then(LensAction::Fit);
            actions.then(StageAction::Play);
        }
        (MazeAction::SearchCarved, Some(show)) => {
            actions.then(MazeAction::Generate(show.lead().search().recipe));
        }
        _ => {}
    }
}

pub(super) fn end(mut stage: ResMut<Stage<Carver>>, mut commands: Commands) {
    stage.strike();
    stage.close();
    commands.remove_resource::<Carving>();
}
