//! Stepped searches through a maze, a pixel at a time. None recurses, and each keeps what it knows
//! of a pixel in that pixel's byte.

mod depth;
mod filling;
mod frontier;
mod narrate;
mod state;
mod walker;

use std::sync::Arc;

use depth::{Depth, Manner};
use filling::Filling;
use frontier::{Best, Breadth};
pub use state::{DEAD, Event, FRONTIER, SEEN, State};
use walker::{Rule, Walker};

use super::plan::START;
use super::puzzle::{End, Maze};
use crate::playback::{Narration, Search};

/// The most memory that a waiting place takes.
const WAITING_BYTES: usize = 8;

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

/// What an algorithm keeps beyond the `State`.
#[derive(Clone, PartialEq)]
enum Method {
    Breadth(Breadth),
    Best(Best),
    Depth(Depth),
    Walker(Walker),
    Filling(Filling),
}

impl Method {
    fn new(algorithm: Algorithm, maze: &Maze, state: &mut State) -> Self {
        match algorithm {
            Algorithm::BreadthFirst => {
                Self::Breadth(Breadth::new(state, maze.places_of(End::Start)))
            }
            Algorithm::AStar => Self::Best(Best::new(maze)),
            Algorithm::DepthFirst => Self::Depth(Depth::new(state, Manner::FromAbove)),
            Algorithm::Tremaux => Self::Depth(Depth::new(state, Manner::OnFoot)),
            Algorithm::WallFollower | Algorithm::WallFollowerCut => {
                Self::Walker(Walker::new(state, maze, Rule::FollowWall))
            }
            Algorithm::Pledge => Self::Walker(Walker::new(state, maze, Rule::Pledge)),
            Algorithm::DeadEndFilling => Self::Filling(Filling::default()),
        }
    }

    #[inline]
    fn step(&mut self, state: &mut State, start: &[u32]) -> Event {
        match self {
            Self::Breadth(method) => method.step(state),
            Self::Best(method) => method.step(state),
            Self::Depth(method) => method.step(state, start),
            Self::Walker(method) => method.step(state),
            Self::Filling(method) => method.step(state, start),
        }
    }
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
        let start = maze.plan.index(maze.middle_of(End::Start));
        let mut state = State::new(maze.plan.clone(), start);
        let method = Method::new(algorithm, &maze, &mut state);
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
        if self.state.event != Event::Found {
            return None;
        }
        Some(match self.algorithm {
            Algorithm::WallFollower | Algorithm::Pledge => self.whole_walk(),
            _ => self.trail(),
        })
    }

    /// A walker does not keep its walk, so it is made again. It counts from where it leaves the
    /// start's mark.
    fn whole_walk(&self) -> Vec<u32> {
        let mut again = Self::new(self.maze.clone(), self.algorithm);
        let mut walk = vec![again.state.here];
        while again.skip(1) == 1 {
            walk.push(again.state.here);
        }
        walk.dedup();
        let on_start = walk.iter().take_while(|&&at| self.state.plan.has(at, START)).count();
        walk.split_off(on_start - 1)
    }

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

impl Search for Solver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && !self.has_ended() {
            self.state.event = self.method.step(&mut self.state, self.maze.places_of(End::Start));
            watch(self.state.depth);
            taken += 1;
        }
        self.steps += taken;
        taken
    }

    fn retreats(&self) -> u64 {
        self.state.retreats
    }

    fn bytes(&self) -> usize {
        self.state.plan.places.len() + self.waiting() * WAITING_BYTES + size_of::<Self>()
    }

    fn narrate(&self) -> Narration {
        self.worded()
    }
}
