//! What can be shown and said of a search, beyond its `Event`.

use std::collections::HashMap;

use super::algorithm::Algorithm;
use super::best::{Best, Key};
use super::breadth::Breadth;
use super::run::Method;
use super::solver::Solver;
use super::state::{DEAD, Event, SEEN};
use super::terrain::Terrain;
use crate::maze::plan::{GOAL, START, WALL};
use crate::maze::puzzle::End;
use crate::playback::{Measure, Search, Tally};

/// No panel has room for more of a `Structure`.
const MOST_LISTED: usize = 24;
/// The wrong answers to a question.
const DECOYS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Queue,
    /// One of the two queues of a search from both ends.
    QueueFrom(End),
    Stack,
    Heap(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub place: u32,
    /// In a heap.
    pub score: Option<Score>,
}

/// The near end of what holds the places that wait.
pub struct Structure {
    pub holder: Holder,
    pub length: usize,
    /// What comes out next is first.
    pub entries: Vec<Entry>,
}

/// The cost from the start, and the heuristic's guess at the cost to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub g: u32,
    pub h: u32,
}

impl Score {
    pub fn by(self, key: Key) -> u32 {
        match key {
            Key::SoFar => self.g,
            Key::ToGo => self.h,
            Key::Sum => self.g + self.h,
        }
    }
}

impl Structure {
    fn of(holder: Holder, length: usize, places: impl Iterator<Item = u32>) -> Self {
        let entries = places.map(|place| Entry { place, score: None });
        Self { holder, length, entries: entries.take(MOST_LISTED).collect() }
    }

    fn of_queue(holder: Holder, search: &Breadth) -> Self {
        Self::of(holder, search.queue.len(), search.queue.iter().copied())
    }
}

impl Solver {
    /// As many at every step.
    pub fn structures(&self) -> Vec<Structure> {
        match &self.run.method {
            Method::Breadth(search) => vec![Structure::of_queue(Holder::Queue, search)],
            Method::Meeting(search) => {
                let of =
                    |end| Structure::of_queue(Holder::QueueFrom(end), &search.sides[end as usize]);
                End::BOTH.map(of).into()
            }
            Method::Best(search) => vec![self.heap(search)],
            Method::Depth(_) => vec![self.stack()],
            Method::Walker(_) | Method::Filling(_) => Vec::new(),
        }
    }

    fn score_at(&self, place: u32, g: u32) -> Score {
        Score { g, h: self.graph.estimate(place) }
    }

    fn heap(&self, search: &Best) -> Structure {
        let listed = search.waiting(self.state()).take(MOST_LISTED);
        let entries = listed.map(|arrival| Entry {
            place: arrival.place,
            score: Some(self.score_at(arrival.place, arrival.cost)),
        });
        Structure {
            holder: Holder::Heap(search.key),
            length: search.count,
            entries: entries.collect(),
        }
    }

    fn stack(&self) -> Structure {
        let state = self.state();
        let length = if state.event == Event::NoRoute { 0 } else { state.depth as usize + 1 };
        let below = |&place: &u32| Some(state.came_by(&*self.graph, place).0);
        let places = std::iter::successors(Some(state.here), below).take(length);
        Structure::of(Holder::Stack, length, places)
    }

    /// What the heap goes by, if there is one.
    pub fn key(&self) -> Option<Key> {
        match &self.run.method {
            Method::Best(search) => Some(search.key),
            _ => None,
        }
    }

    /// That of the place last taken from a heap.
    pub fn score(&self) -> Option<Score> {
        match &self.run.method {
            Method::Best(search) if self.steps > 0 => {
                Some(self.score_at(self.state().here, search.cost))
            }
            _ => None,
        }
    }

    /// The scores of those of these places that have been in the heap.
    pub fn scores(&self, places: impl Iterator<Item = u32>) -> Vec<(u32, Score)> {
        let Method::Best(search) = &self.run.method else { return Vec::new() };
        let waiting = search.waiting(self.state()).map(|arrival| (arrival.place, arrival.cost));
        let mut costs: HashMap<u32, u32> = waiting.collect();
        costs.insert(self.graph.end(End::Start), 0);
        let scored = |place| Some((place, self.score_at(place, self.cost_to(place, &mut costs)?)));
        places.filter_map(scored).collect()
    }

    /// Follows the way back to a place whose cost is `known`, and adds all that it passes.
    fn cost_to(&self, mut place: u32, known: &mut HashMap<u32, u32>) -> Option<u32> {
        let mut passed = Vec::new();
        while !known.contains_key(&place) && self.state().has(place, SEEN) {
            let (before, way) = self.state().came_by(&*self.graph, place);
            passed.push((place, self.graph.cost(before, way)));
            place = before;
        }
        let mut cost = *known.get(&place)?;
        for (place, more) in passed.into_iter().rev() {
            cost += more;
            known.insert(place, cost);
        }
        Some(cost)
    }

    /// The way that a walker faces, and its quarter turns to the right since it met the wall.
    pub fn bearing(&self) -> Option<(usize, i64)> {
        match &self.run.method {
            Method::Walker(walker) => Some((walker.facing, walker.turns)),
            _ => None,
        }
    }

    /// The side that took the last step of a search from both ends, and where the two met.
    pub fn side(&self) -> Option<(End, Option<[u32; 2]>)> {
        match &self.run.method {
            Method::Meeting(search) => Some((search.last, search.met)),
            _ => None,
        }
    }

    /// The place of the next step, and some others that a pupil might take for it.
    pub fn next_and_decoys(&self) -> Option<(u32, Vec<u32>)> {
        let after = self.after_step()?;
        let state = self.state();
        let next = after.state().here;
        if after.state().has_ended() || next == state.here {
            return None;
        }
        let mut decoys: Vec<u32> = match (&self.run.method, after.state().event) {
            (Method::Filling(_), Event::Filled) => self.no_dead_ends(next).take(DECOYS).collect(),
            (Method::Depth(_) | Method::Walker(_), _) => {
                (0..4).filter_map(|way| self.graph.beyond(state.here, way)).collect()
            }
            _ => {
                let entries = self.structures().into_iter().flat_map(|held| held.entries);
                entries.map(|entry| entry.place).rev().collect()
            }
        };
        decoys.retain(|&place| place != next);
        decoys.truncate(DECOYS);
        (!decoys.is_empty()).then_some((next, decoys))
    }

    /// The places after one that still lead somewhere.
    fn no_dead_ends(&self, after: u32) -> impl Iterator<Item = u32> {
        let is_open = |place| !self.state().has(place, WALL | DEAD);
        (after..self.graph.places()).filter(move |&place| {
            is_open(place)
                && !self.state().has(place, START | GOAL)
                && !self.graph.is_dead_end(place, is_open)
        })
    }

    pub fn tally(&self) -> Tally {
        let state = self.state();
        let work = Measure::Visited.at(state.visited);
        let third = match &self.run.method {
            Method::Depth(_) | Method::Walker(_) => Measure::Backtracks.at(state.retreats),
            Method::Filling(search) => {
                Measure::Waiting.at(search.walk.as_ref().map_or(0, |walk| walk.queue.len() as u64))
            }
            _ => Measure::Waiting.at(self.structures().iter().map(|held| held.length as u64).sum()),
        };
        let depth = Measure::Depth.at(state.depth.into());
        let success = state.has_ended().then_some(state.event == Event::Found);
        Tally { counts: [Measure::Steps.at(self.steps), work, third, depth], work, success }
    }

    /// Whether its route is its whole walk.
    pub fn walks(&self) -> bool {
        matches!(self.algorithm, Algorithm::WallFollower | Algorithm::Pledge)
    }
}
