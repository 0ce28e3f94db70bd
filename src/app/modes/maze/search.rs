//! Keeping the search on the stage in step with the sheet.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use clap::ValueEnum;

use super::sheet::Sheet;
use super::trace::Trail;
use crate::app::action::{Dialog, MazeAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::Jobs;
use crate::app::stage::{self, Stage};
use crate::maze::Stored;
use crate::maze::graph::Graph;
use crate::maze::search::{Algorithm, Solver};
use crate::playback::{Nudge, Show, Speed};
use crate::store::lesson::{Lesson, Subject};

/// A maze is given the speed at which a step for each of its places takes about this many seconds.
const SECONDS: f64 = 40.0;
const LEAST_SPEED: f64 = 3.0;

/// What of the sheet the stage has been given.
#[derive(Resource)]
pub struct Staged {
    graph: Weak<Graph>,
    edition: u64,
    /// The speed that was chosen to suit it.
    suggested: Speed,
    /// The search had ended when the maze was changed, and is on its way to the new end.
    is_live: bool,
    /// It is a change to the maze of a lesson that has bookmarks.
    is_varied: bool,
}

pub(super) fn plugin(app: &mut App) {
    let mut stage = Stage::<Solver>::new(Algorithm::name);
    stage.has_heat = false;
    stage.extras = vec![
        ("Next heuristic", "How A* and Greedy guess at what is left", MazeAction::Estimate.into()),
        ("Save or print", "The maze, blank or with its answer", Dialog::KeepMaze.into()),
    ];
    let staged = Staged {
        graph: Weak::new(),
        edition: 0,
        suggested: Speed::DEFAULT,
        is_live: false,
        is_varied: false,
    };
    let tick = (poll, follow_bookmark, follow_sheet, stage::tick::<Solver>).chain();
    app.insert_resource(stage)
        .insert_resource(staged)
        .add_plugins(stage::plugin::<Solver>)
        .add_systems(OnEnter(Mode::Maze), (open, follow_sheet).chain())
        .add_systems(OnExit(Mode::Maze), close)
        .add_systems(Update, tick.in_set(Phase::Tick).run_if(stage::is_open::<Solver>));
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

fn searches(graph: Arc<Graph>) -> impl Fn(usize) -> Solver {
    move |number| Solver::new(graph.clone(), Algorithm::value_variants()[number])
}

/// Puts on a lesson whose maze has just been put on the sheet.
pub(super) fn teach(
    In(lesson): In<Arc<Lesson>>,
    sheet: Res<Sheet>,
    mut staged: ResMut<Staged>,
    mut stage: ResMut<Stage<Solver>>,
    mut trail: ResMut<Trail>,
) {
    let Some(graph) = sheet.draft.graph() else { return };
    *staged = Staged {
        graph: Arc::downgrade(graph),
        edition: sheet.edition,
        is_live: false,
        is_varied: false,
        ..*staged
    };
    *trail = Trail::default();
    stage.teach(&lesson, searches(graph.clone()));
}

/// Going to a bookmark brings the lesson's own maze back.
fn follow_bookmark(
    mut sheet: ResMut<Sheet>,
    mut staged: ResMut<Staged>,
    stage: Res<Stage<Solver>>,
) {
    if staged.is_varied
        && stage.show.is_some()
        && stage.variation().is_none()
        && let Some(Subject::Maze(kept)) = stage.subject()
    {
        staged.is_varied = false;
        staged.graph = Arc::downgrade(&kept.graph());
        sheet.restore(kept.graph());
    }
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
    let is_new = staged.edition != sheet.edition;
    if is_new {
        stage.end_lesson();
        staged.is_live = false;
    }
    if current.ptr_eq(&staged.graph) {
        return;
    }
    staged.graph = current;
    *trail = Trail::default();
    let Some(graph) = sheet.draft.graph().cloned() else { return stage.strike() };
    if is_new {
        staged.edition = sheet.edition;
        staged.suit_speed(&graph, &mut stage);
    }
    staged.is_varied = restage(graph, &mut stage);
    if staged.is_live
        && let Some(show) = &mut stage.show
    {
        show.finish();
    }
}

impl Staged {
    /// A speed that the user has set stays.
    fn suit_speed(&mut self, graph: &Graph, stage: &mut Stage<Solver>) {
        let suited = suited_speed(graph.places());
        if stage.speed == self.suggested {
            stage.speed = suited;
        }
        self.suggested = suited;
    }
}

/// Bookmarks are steps of one maze, so under them a change is only a variation. Says if this is one.
fn restage(graph: Arc<Graph>, stage: &mut Stage<Solver>) -> bool {
    let subject = Subject::Maze(Stored::new(graph.clone()));
    let make = Arc::new(searches(graph));
    let is_variation = stage.has_bookmarks() && stage.subject() != Some(&subject);
    if is_variation {
        stage.vary(Some(make));
    } else {
        stage.revise(subject, make);
    }
    is_variation
}

fn has_ended(show: &Show<Solver>) -> bool {
    show.step() > 0 && show.is_at_end()
}

pub(super) fn suited_speed(places: u32) -> Speed {
    let exact = Speed::new((f64::from(places) / SECONDS).max(LEAST_SPEED));
    // Down and up again rounds it.
    exact.next_round(Nudge::Slower).next_round(Nudge::Faster)
}
