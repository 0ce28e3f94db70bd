//! A search of a graph, as it is played, wound and raced.

use std::sync::{Arc, OnceLock};

use super::algorithm::Algorithm;
use super::path::Path;
use super::run::Run;
use super::state::{Event, State};
use super::unwatched;
use crate::maze::graph::Graph;
use crate::playback::{Inspection, Narration, Question, Search};

/// How good a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub moves: u64,
    pub cost: u64,
    /// What a shortest route costs. On bare square cells, a move costs one.
    pub least: u64,
}

impl Outcome {
    pub fn is_shortest(self) -> bool {
        self.cost == self.least
    }

    pub fn of(route: &Path, graph: &Graph) -> Self {
        let cost = route.cost(graph);
        let least = shortest_route(graph).map_or(cost, |best| best.cost(graph));
        Self { moves: route.ways.len() as u64, cost, least }
    }

    /// Searches to the end, with no count of the steps.
    pub fn of_search(graph: &Graph, algorithm: Algorithm) -> Option<Self> {
        let arrival = unwatched::search(graph, algorithm).ok()?;
        Some(Self::found_by(algorithm, &arrival.path, graph))
    }

    /// An algorithm that is sure of a shortest route is spared the second search.
    fn found_by(algorithm: Algorithm, route: &Path, graph: &Graph) -> Self {
        if algorithm != surest(graph) {
            return Self::of(route, graph);
        }
        let cost = route.cost(graph);
        Self { moves: route.ways.len() as u64, cost, least: cost }
    }
}

/// The quickest of the algorithms that are sure to find a shortest route.
fn surest(graph: &Graph) -> Algorithm {
    if graph.is_weighted() { Algorithm::Dijkstra } else { Algorithm::BreadthFirst }
}

pub fn shortest_route(graph: &Graph) -> Option<Path> {
    unwatched::search(graph, surest(graph)).ok().map(|arrival| arrival.path)
}

#[derive(Clone)]
pub struct Solver {
    pub graph: Arc<Graph>,
    pub algorithm: Algorithm,
    pub steps: u64,
    pub(super) run: Run,
    /// Judging a route takes a second search. The first clone to end does that for them all, and
    /// in the window that is one which looks ahead on a thread.
    outcome: Arc<OnceLock<Outcome>>,
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.run == other.run
    }
}

impl Solver {
    pub fn new(graph: Arc<Graph>, algorithm: Algorithm) -> Self {
        let run = Run::new(&*graph, algorithm);
        Self { graph, algorithm, steps: 0, run, outcome: Arc::default() }
    }

    pub fn state(&self) -> &State {
        &self.run.state
    }

    /// How the search came to where it is, which in the end is its route.
    pub fn path(&self) -> Option<Path> {
        self.run.path(&*self.graph)
    }

    /// Once a route is found.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.state().event == Event::Found { self.outcome.get().copied() } else { None }
    }

    fn judge(&self) -> Outcome {
        Outcome::found_by(self.algorithm, &self.path().unwrap_or_default(), &self.graph)
    }
}

impl Search for Solver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && !self.state().has_ended() {
            self.run.step(&*self.graph);
            watch(self.state().depth);
            taken += 1;
        }
        self.steps += taken;
        if self.state().event == Event::Found {
            self.outcome.get_or_init(|| self.judge());
        }
        taken
    }

    fn retreats(&self) -> u64 {
        self.state().retreats
    }

    fn bytes(&self) -> usize {
        self.run.bytes() + size_of::<Self>()
    }

    fn narrate(&self) -> Narration {
        self.worded()
    }

    fn inspect(&self) -> Inspection {
        self.inspected()
    }

    fn question(&self) -> Option<Question> {
        self.asked()
    }
}
