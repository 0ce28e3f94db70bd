//! Watching a maze being carved, on a stage of its own that opens in the place of the search's.

use bevy::prelude::*;
use clap::ValueEnum;

use super::search::suited_speed;
use super::sheet::Sheet;
use crate::app::action::{Actions, Dialog, LensAction, MazeAction, Mode, StageAction};
use crate::app::phase::Phase;
use crate::app::stage::{self, Stage};
use crate::maze::generator::{Carver, Plot, Recipe, Style};
use crate::maze::search::Solver;
use crate::store::lesson::Subject;

/// Backtracking comes to each cell twice, and the other styles take about as long.
const STEPS_PER_CELL: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let mut stage = Stage::<Carver>::new(Style::name);
    stage.has_heat = false;
    let tick = stage::tick::<Carver>.run_if(stage::is_open::<Carver>);
    app.insert_resource(stage)
        .add_plugins(stage::plugin::<Carver>)
        .add_observer(act.run_if(in_state(Mode::Maze)))
        .add_systems(OnExit(Mode::Maze), end)
        .add_systems(Update, tick.in_set(Phase::Tick));
}

fn act(
    action: On<MazeAction>,
    mut stage: ResMut<Stage<Carver>>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    match &*action {
        &MazeAction::Carve(Recipe { style, side, seed }) => {
            let plot = Plot { size: side, seed };
            stage.end_lesson();
            stage.lineup = vec![style as usize];
            stage.speed = suited_speed(side.pow(2) * STEPS_PER_CELL);
            stage.put_on(Some(Subject::Carving(plot)), carvers(plot));
            commands.run_system_cached(begin);
            actions.then(StageAction::Play);
        }
        MazeAction::Teach(lesson) => {
            if let Subject::Carving(plot) = lesson.subject {
                stage.teach(lesson, carvers(plot));
                commands.run_system_cached(begin);
            }
        }
        MazeAction::SearchCarved => {
            if let Some(show) = &stage.show {
                actions.then(MazeAction::Generate(show.lead().search().recipe));
            }
        }
        _ => {}
    }
}

fn carvers(plot: Plot) -> impl Fn(usize) -> Carver {
    move |number| plot.carver(Style::value_variants()[number])
}

fn begin(
    mut carvings: ResMut<Stage<Carver>>,
    mut searches: ResMut<Stage<Solver>>,
    mut sheet: ResMut<Sheet>,
    mut actions: ResMut<Actions>,
) {
    searches.close();
    carvings.open();
    // What was drawn of an earlier carving is out of date.
    sheet.revision += 1;
    actions.then(Dialog::None);
    actions.then(LensAction::Fit);
}

pub(super) fn end(mut stage: ResMut<Stage<Carver>>) {
    stage.strike();
    stage.close();
}
