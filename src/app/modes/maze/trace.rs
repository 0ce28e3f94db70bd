//! Tracing a maze by hand, for as long as the class likes, and comparing that with an algorithm.

use std::sync::Arc;

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::app::action::{Actions, MazeAction};
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::app::stage::Stage;
use crate::maze::End;
use crate::maze::graph::Graph;
use crate::maze::search::{Path, Solver, Terrain};
use crate::media::words::counted;
use crate::playback::Search;

/// The most moves that the trail makes in a straight line to meet the pointer, and the most that it
/// makes round corners. Any more would solve the maze for the user.
const LONGEST_LEAP: usize = 16;
const LONGEST_DETOUR: usize = 3;

#[derive(Resource, Default)]
pub struct Trail {
    /// From the start. Going back rubs it out.
    pub path: Option<Path>,
    /// Every move made, with those that were rubbed out.
    moves: u64,
    /// It stands until the next move.
    pub comparison: Option<String>,
    comparing: Job<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_observer(act)
        .add_systems(Update, take_comparison.in_set(Phase::Tick));
}

fn act(
    action: On<MazeAction>,
    sheet: Res<Sheet>,
    stage: Res<Stage<Solver>>,
    jobs: Res<Jobs>,
    mut trail: ResMut<Trail>,
    mut actions: ResMut<Actions>,
) {
    let Some(graph) = sheet.draft.graph() else { return };
    // After any other action the maze may be a new one, with the old trail still on it.
    let ways = match *action {
        MazeAction::Trace(point) => {
            graph.place_at(point).and_then(|to| ways_between(graph, trail.tip(graph), to))
        }
        MazeAction::Walk(direction) => Some(vec![direction as usize]),
        MazeAction::Compare => {
            if let Some(show) = &stage.show {
                trail.compare(show.lead().search().clone(), &jobs);
            }
            None
        }
        _ => None,
    };
    let Some(ways) = ways else { return };
    let tip = trail.tip(graph);
    for way in ways {
        trail.go(way, graph);
    }
    let goal = graph.end(End::Goal);
    if tip != goal && trail.tip(graph) == goal {
        actions.tell(format_args!("you found the way, in {}", counted(trail.moves, "move")));
    }
}

fn take_comparison(mut trail: ResMut<Trail>) {
    if let Some(comparison) = trail.comparing.finished() {
        trail.comparison = Some(comparison);
    }
}

impl Trail {
    pub fn is_begun(&self) -> bool {
        self.moves > 0
    }

    fn tip(&self, graph: &Graph) -> u32 {
        self.path.as_ref().map_or(graph.end(End::Start), |path| path.end(graph))
    }

    fn go(&mut self, way: usize, graph: &Graph) {
        let Some(next) = graph.beyond(self.tip(graph), way) else { return };
        let path = self.path.get_or_insert(Path::at(graph.end(End::Start)));
        let earlier = path.places(graph).position(|place| place == next);
        match earlier {
            Some(moves) => path.ways.truncate(moves),
            None => path.ways.push(way as u8),
        }
        self.moves += 1;
        self.comparison = None;
        self.comparing = Job::default();
    }

    fn compare(&mut self, mut solver: Solver, jobs: &Jobs) {
        let graph = Arc::clone(&solver.graph);
        let route = self.path.clone().filter(|path| path.end(&*graph) == graph.end(End::Goal));
        let moves = self.moves;
        self.comparing = jobs.start(move |_| {
            solver.skip(u64::MAX);
            solver.compared_with(moves, route.as_ref())
        });
        self.comparison = self.comparing.promptly();
    }
}

fn ways_between(graph: &Graph, from: u32, to: u32) -> Option<Vec<usize>> {
    let straight = |way: usize| {
        let line = std::iter::successors(Some(from), |&place| graph.beyond(place, way));
        line.take(LONGEST_LEAP + 1).position(|place| place == to).map(|moves| vec![way; moves])
    };
    if graph.lattice().is_none() {
        // One corridor may be a long way already.
        return detour(graph, from, to, 1);
    }
    (0..4)
        .find_map(straight)
        .or_else(|| (1..=LONGEST_DETOUR).find_map(|moves| detour(graph, from, to, moves)))
}

/// A way of exactly so many moves.
fn detour(graph: &Graph, from: u32, to: u32, moves: usize) -> Option<Vec<usize>> {
    if moves == 0 {
        return (from == to).then(Vec::new);
    }
    (0..4).find_map(|way| {
        let rest = detour(graph, graph.beyond(from, way)?, to, moves - 1)?;
        Some([vec![way], rest].concat())
    })
}
