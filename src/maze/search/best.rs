//! The searches that take the most promising place from a heap: Dijkstra's, greedy and A*.
//!
//! They differ only in the heap's key. Dijkstra's is g, the cost so far, so it first reaches the goal
//! by a cheapest way. Greedy's is h, a guess at the cost to go. That of A* is f = g + h. While h is
//! never too much, its route is as cheap as Dijkstra's, but it turns first to what faces the goal.

use std::collections::{BTreeMap, HashSet};

use super::state::{Event, SEEN, State, WAITING};
use super::terrain::Terrain;
use crate::maze::plan::GOAL;
use crate::maze::puzzle::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    SoFar,
    ToGo,
    Sum,
}

/// A place, and one way of getting there. A place may wait more than once, and its best counts.
#[derive(Clone, Copy, PartialEq)]
pub struct Arrival {
    pub place: u32,
    pub cost: u32,
    moves: u32,
    back: u8,
}

#[derive(Clone, PartialEq)]
pub struct Best {
    pub key: Key,
    /// Arrivals by their key. There are few keys at any time, and of equal ones the newest, which
    /// has come furthest, goes first.
    buckets: BTreeMap<u32, Vec<Arrival>>,
    /// How many places wait.
    pub count: usize,
    /// The cost so far of the place last taken.
    pub cost: u32,
}

impl Best {
    pub fn new(state: &mut State, terrain: &impl Terrain, key: Key) -> Self {
        let mut search = Self { key, buckets: BTreeMap::new(), count: 0, cost: 0 };
        for &place in terrain.places_of(End::Start) {
            search.offer(state, terrain, Arrival { place, cost: 0, moves: 0, back: 0 });
        }
        search
    }

    pub fn bytes(&self) -> usize {
        self.buckets.values().map(|bucket| size_of_val(bucket.as_slice())).sum()
    }

    /// Each place that waits, by its best arrival, in the order in which they would be taken.
    pub fn waiting(&self, state: &State) -> impl Iterator<Item = Arrival> {
        let mut listed = HashSet::new();
        let all = self.buckets.values().flat_map(|bucket| bucket.iter().rev()).copied();
        all.filter(move |arrival| !state.has(arrival.place, SEEN) && listed.insert(arrival.place))
    }

    #[inline]
    fn offer(&mut self, state: &mut State, terrain: &impl Terrain, arrival: Arrival) {
        let is_new = !state.has(arrival.place, WAITING);
        let key = match self.key {
            Key::SoFar => arrival.cost,
            // A second way to a place would have the same key, and displace a first that is no worse.
            Key::ToGo if !is_new => return,
            Key::ToGo => terrain.estimate(arrival.place),
            Key::Sum => arrival.cost + terrain.estimate(arrival.place),
        };
        self.buckets.entry(key).or_default().push(arrival);
        self.count += usize::from(is_new);
        state.set(arrival.place, WAITING);
    }

    /// The best arrival at a place that is not seen yet.
    fn take(&mut self, state: &State) -> Option<Arrival> {
        loop {
            let mut bucket = self.buckets.first_entry()?;
            match bucket.get_mut().pop() {
                Some(arrival) if state.has(arrival.place, SEEN) => {}
                Some(arrival) => return Some(arrival),
                None => drop(bucket.remove()),
            }
        }
    }

    pub fn step(&mut self, state: &mut State, terrain: &impl Terrain) -> Event {
        let Some(taken) = self.take(state) else { return Event::NoRoute };
        let here = taken.place;
        self.count -= 1;
        self.cost = taken.cost;
        state.reach(here, taken.back.into(), SEEN);
        state.clear(here, WAITING);
        state.visit(here);
        state.depth = taken.moves;
        if state.has(here, GOAL) {
            return Event::Found;
        }
        let before = self.count;
        for way in 0..4 {
            if let Some(place) = state.next(terrain, here, way, SEEN) {
                let cost = taken.cost + terrain.cost(here, way);
                let back = terrain.way_back(here, way) as u8;
                self.offer(state, terrain, Arrival { place, cost, moves: taken.moves + 1, back });
            }
        }
        Event::Spread((self.count - before) as u8)
    }
}
