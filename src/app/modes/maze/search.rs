//! Keeping the search on the stage in step with the sheet, and the route in step with the search.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::sheet::Sheet;
use super::trace::Trail;
use crate::app::action::Mode;
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::app::stage::{self, Stage};
use crate::maze::Maze;
use crate::maze::route::Route;
use crate::maze::search::{Algorithm, Event, Solver};
use crate::playback::{Nudge, Speed};

/// About a quarter of a maze's places are floor, so at a step a second for every this many, a search
/// of all of it takes some twenty seconds.
const PLACES_PER_SPEED: f64 = 80.0;
const LEAST_SPEED: f64 = 40.0;

#[derive(Resource)]
pub struct Staged {
    maze: Option<Weak<Maze>>,
    /// The speed that was chosen to suit it.
    suggested: Speed,
}

/// The route of a search that has found one, as it is drawn.
#[derive(Resource, Default)]
pub struct Found {
    pub route: Option<Route>,
    straightening: Job<Route>,
}

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Maze);
    let tick = (poll, follow_sheet, stage::tick::<Solver>, follow_search).chain();
    app.insert_resource(Stage::<Solver>::new(Algorithm::name))
        .insert_resource(Staged { maze: None, suggested: Speed::DEFAULT })
        .init_resource::<Found>()
        .add_observer(stage::act::<Solver>.run_if(is_on.clone()))
        .add_systems(OnEnter(Mode::Maze), (open, follow_sheet).chain())
        .add_systems(OnExit(Mode::Maze), close)
        .add_systems(Update, tick.in_set(Phase::Tick).run_if(is_on));
}

pub(super) fn open(mut stage: ResMut<Stage<Solver>>) {
    stage.open();
}

fn close(mut stage: ResMut<Stage<Solver>>, mut found: ResMut<Found>) {
    stage.close();
    *found = Found::default();
}

fn poll(mut sheet: ResMut<Sheet>) {
    sheet.poll();
}

pub(super) fn follow_sheet(
    sheet: Res<Sheet>,
    mut staged: ResMut<Staged>,
    mut stage: ResMut<Stage<Solver>>,
    mut trail: ResMut<Trail>,
    mut found: ResMut<Found>,
) {
    let current = sheet.current().map(Arc::downgrade);
    if current.as_ref().map(Weak::as_ptr) == staged.maze.as_ref().map(Weak::as_ptr) {
        return;
    }
    staged.maze = current;
    *trail = Trail::default();
    *found = Found::default();
    let Some(maze) = sheet.current().cloned() else { return stage.strike() };
    // A speed that the user has set stays.
    let suited = suited_speed(&maze);
    if stage.speed == staged.suggested {
        stage.speed = suited;
    }
    staged.suggested = suited;
    let algorithms: &[Algorithm] = clap::ValueEnum::value_variants();
    stage.put_on(move |number| Solver::new(maze.clone(), algorithms[number]));
}

fn suited_speed(maze: &Maze) -> Speed {
    let exact = Speed::new((maze.plan.places.len() as f64 / PLACES_PER_SPEED).max(LEAST_SPEED));
    // Down and up again rounds it.
    exact.next_round(Nudge::Slower).next_round(Nudge::Faster)
}

fn follow_search(stage: Res<Stage<Solver>>, mut found: ResMut<Found>, jobs: Res<Jobs>) {
    let Some(solver) = stage.alone().filter(|solver| solver.state.event == Event::Found) else {
        *found = Found::default();
        return;
    };
    if let Some(route) = found.straightening.finished() {
        found.route = Some(route);
    }
    if found.route.is_none() && found.straightening.is_free() {
        let maze = solver.maze.clone();
        let trail = solver.trail();
        found.straightening = jobs.start(move |_| Route::new(&maze, &trail));
    }
}
