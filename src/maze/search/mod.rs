//! Stepped searches through a maze, a pixel at a time. None recurses, and each keeps what it knows
//! of a pixel in that pixel's byte.

mod depth;
mod filling;
mod frontier;
mod narrate;
mod walker;

use std::sync::Arc;

use super::plan::{Maze, Plan, START};
use crate::playback::{Narration, Search};

pub const SEEN: u8 = 8;
/// Waiting in a queue.
pub const FRONTIER: u8 = 16;
/// Given up on: backed out of, or filled in.
pub const DEAD: u8 = 32;
/// The top two bits give the way back, as an index into `Plan::around`.
const BACK: u8 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// Spread evenly; finds a shortest route
    #[default]
    #[value(alias = "bfs")]
    BreadthFirst,
    /// Spread towards the goal first; finds a shortest route
    #[value(alias = "astar")]
    AStar,
    /// Go on until stuck, then back up
    #[value(alias = "dfs")]
    DepthFirst,
    /// Keep the left hand on the wall
    WallFollower,
    /// The wall follower, with its loops cut out of the route
    WallFollowerCut,
    /// Follow walls, and leave them when the turns add up to nothing
    Pledge,
    /// Mark each passage, and never take one a third time
    Tremaux,
    /// Fill in dead ends until only the ways through are left
    DeadEndFilling,
}

impl Algorithm {
    pub fn name(self) -> &'static str {
        [
            "Breadth-first",
            "A*",
            "Depth-first",
            "Wall follower",
            "Loops cut out",
            "Pledge",
            "Trémaux",
            "Dead-end filling",
        ][self as usize]
    }
}

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ready,
    /// Took a place from the queue, and added this many.
    Spread(u8),
    Forward,
    /// Met its own trail, and turned round.
    Bounced,
    Back,
    /// Walked with no wall in hand.
    Free,
    /// Followed the wall, after turning this many quarters to the right.
    Followed(i8),
    Filled,
    Found,
    NoRoute,
    /// A walker came back to where it had been, facing the same way.
    Circled,
}

/// What every algorithm keeps.
#[derive(Clone, PartialEq)]
pub struct State {
    pub plan: Plan,
    pub here: u32,
    pub event: Event,
    pub visited: u64,
    /// The length of the way back from `here`.
    depth: u32,
    retreats: u64,
}

impl State {
    /// Marks a place as seen, having come to it by way `way`.
    #[inline]
    fn reach(&mut self, place: u32, way: usize, bits: u8) {
        self.plan.set(place, bits | (way as u8 ^ 2) << BACK);
    }

    fn way_back(&self, place: u32) -> usize {
        usize::from(self.plan.places[place as usize] >> BACK)
    }

    /// The places from the start to `here`.
    fn trail(&self) -> Vec<u32> {
        let back = |&at: &u32| {
            (!self.plan.has(at, START)).then(|| self.plan.around(at)[self.way_back(at)])
        };
        let mut trail: Vec<u32> = std::iter::successors(Some(self.here), back).collect();
        trail.reverse();
        trail
    }
}

#[derive(Clone, PartialEq)]
enum Method {
    Breadth(frontier::Breadth),
    Best(frontier::Best),
    Depth(depth::Depth),
    Walker(walker::Walker),
    Filling(filling::Filling),
}

#[derive(Clone)]
pub struct Solver {
    pub maze: Arc<Maze>,
    pub algorithm: Algorithm,
    pub state: State,
    method: Method,
    steps: u64,
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.method == other.method
    }
}

impl Solver {
    pub fn new(maze: Arc<Maze>, algorithm: Algorithm) -> Self {
        let here = maze.plan.index(maze.middle(0));
        let mut state = State {
            plan: maze.plan.clone(),
            here,
            event: Event::Ready,
            visited: 0,
            depth: 0,
            retreats: 0,
        };
        let method = match algorithm {
            Algorithm::BreadthFirst => {
                Method::Breadth(frontier::Breadth::new(&mut state, &maze.ends[0]))
            }
            Algorithm::AStar => Method::Best(frontier::Best::new(&state, &maze.ends)),
            Algorithm::DepthFirst | Algorithm::Tremaux => {
                Method::Depth(depth::Depth::new(&mut state, algorithm == Algorithm::Tremaux))
            }
            Algorithm::DeadEndFilling => Method::Filling(filling::Filling::default()),
            _ => Method::Walker(walker::Walker::new(
                &mut state,
                &maze,
                algorithm == Algorithm::Pledge,
            )),
        };
        Self { maze, algorithm, state, method, steps: 0 }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state.event, Event::Found | Event::NoRoute | Event::Circled)
    }

    /// The places from the start to where the search is, if it has such a trail.
    pub fn trail(&self) -> Vec<u32> {
        match self.state.event {
            Event::Filled | Event::NoRoute => Vec::new(),
            _ => self.state.trail(),
        }
    }

    /// The route found. A plain walker's is its whole walk, dead ends and all.
    pub fn route(&self) -> Option<Vec<u32>> {
        (self.state.event == Event::Found).then(|| {
            if !matches!(self.algorithm, Algorithm::WallFollower | Algorithm::Pledge) {
                return self.trail();
            }
            let mut again = Self::new(self.maze.clone(), self.algorithm);
            let mut walk = vec![again.state.here];
            while again.skip(1) == 1 {
                walk.push(again.state.here);
            }
            walk.dedup();
            walk.split_off(
                walk.iter().take_while(|&&at| self.state.plan.has(at, START)).count() - 1,
            )
        })
    }
}

impl Search for Solver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && !self.has_ended() {
            let (state, maze) = (&mut self.state, &*self.maze);
            state.event = match &mut self.method {
                Method::Breadth(method) => method.step(state),
                Method::Best(method) => method.step(state),
                Method::Depth(method) => method.step(state, &maze.ends[0]),
                Method::Walker(method) => method.step(state),
                Method::Filling(method) => method.step(state, &maze.ends[0]),
            };
            watch(state.depth);
            taken += 1;
        }
        self.steps += taken;
        taken
    }

    fn retreats(&self) -> u64 {
        self.state.retreats
    }

    fn bytes(&self) -> usize {
        self.state.plan.places.len() + self.waiting() * 8 + size_of::<Self>()
    }

    fn narrate(&self) -> Narration {
        narrate::narrate(self)
    }
}

impl Solver {
    /// How many places are queued.
    fn waiting(&self) -> usize {
        match &self.method {
            Method::Breadth(method) => method.waiting(),
            Method::Best(method) => method.waiting(),
            Method::Filling(method) => method.waiting(),
            Method::Depth(_) | Method::Walker(_) => 0,
        }
    }
}
