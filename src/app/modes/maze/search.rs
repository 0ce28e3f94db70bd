//! Keeping the search on the stage in step with the sheet.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::carving::Carving;
use super::sheet::Sheet;
use super::trace::Trail;
use crate::app::action::Mode;
use crate::app::phase::Phase;
use crate::app::platform::Jobs;
use crate::app::stage::{self, Stage};
use crate::maze::graph::Graph;
use crate::maze::search::{Algorithm, Solver};
use crate::playback::{Nudge, Show, Speed};

/// A maze is given the speed at which a step for each of its places takes about this many seconds.
const SECONDS: f64 = 40.0;
const LEAST_SPEED: f64 = 3.0;

#[derive(Resource)]
pub struct Staged {
    graph: Weak<Graph>,
    edition: u64,
    /// The speed that was chosen to suit it.
    suggested: Speed,
    /// The search had ended when the maze was changed, and is on its way to the new end.
    is_live: bool,
}

pub fn is_on(mode: Res<State<Mode>>, carving: Option<Res<Carving>>) -> bool {
    *mode.get() == Mode::Maze && carving.is_none()
}

pub(super) fn plugin(app: &mut App) {
    let tick = (poll, follow_sheet, stage::tick::<Solver>).chain();
    app.insert_resource(Stage::<Solver>::new(Algorithm::name))
        .insert_resource(Staged { graph: Weak::new(), edition: 0, suggested: Speed::DEFAULT, is_live: false })
        .add_observer(stage::act::<Solver>.run_if(is_on))
        .add_systems(OnEnter(Mode::Maze), (open, follow_sheet).chain())
        .add_systems(OnExit(Mode::Maze), close)
        .add_systems(Update, tick.in_set(Phase::Tick).run_if(is_on));
}

pub(super) fn open(mut stage: ResMut<Stage<Solver>>) {
    stage.open();
}

fn close(mut stage: ResMut<Stage<Solver>>) {
    stage.close();
}

fn poll(mut sheet: ResMut<Sheet>, jobs: Res<Jobs>) {
    sheet.poll(&jobs);
}

pub(super) fn follow_sheet(
    sheet: Res<Sheet>,
    mut staged: ResMut<Staged>,
    mut stage: ResMut<Stage<Solver>>,
    mut trail: ResMut<Trail>,
) {
    if let Some(show) = &stage.show {
        staged.is_live = has_ended(show) || staged.is_live && show.is_blur();
    }
    let current = sheet.draft.graph().map(Arc::downgrade).unwrap_or_default();
    if current.ptr_eq(&staged.graph) {
        return;
    }
    staged.graph = current;
    *trail = Trail::default();
    let Some(graph) = sheet.draft.graph().cloned() else { return stage.strike() };
    if std::mem::replace(&mut staged.edition, sheet.edition) != sheet.edition {
        staged.is_live = false;
        // A speed that the user has set stays.
        let suited = suited_speed(graph.places());
        if stage.speed == staged.suggested {
            stage.speed = suited;
        }
        staged.suggested = suited;
    }
    let algorithms: &[Algorithm] = clap::ValueEnum::value_variants();
    stage.put_on(move |number| Solver::new(graph.clone(), algorithms[number]));
    if let (true, Some(show)) = (staged.is_live, &mut stage.show) {
        show.go_to(u64::MAX);
    }
}

fn has_ended(show: &Show<Solver>) -> bool {
    show.step() > 0 && show.is_at_end()
}

pub(super) fn suited_speed(places: u32) -> Speed {
    let exact = Speed::new((f64::from(places) / SECONDS).max(LEAST_SPEED));
    // Down and up again rounds it.
    exact.next_round(Nudge::Slower).next_round(Nudge::Faster)
}
