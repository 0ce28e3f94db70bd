//! One algorithm under way, on any terrain.

use super::algorithm::Algorithm;
use super::best::{Best, Key};
use super::breadth::Breadth;
use super::depth::{Depth, Manner};
use super::filling::Filling;
use super::meeting::Meeting;
use super::path::Path;
use super::state::{Event, State};
use super::terrain::Terrain;
use super::walker::{Rule, Walker};
use crate::maze::plan::GOAL;
use crate::maze::puzzle::End;

/// What an algorithm keeps beyond the `State`.
#[derive(Clone, PartialEq)]
pub enum Method {
    Breadth(Breadth),
    Meeting(Meeting),
    Best(Best),
    Depth(Depth),
    Walker(Walker),
    Filling(Filling),
}

impl Method {
    fn new(algorithm: Algorithm, state: &mut State, terrain: &impl Terrain) -> Self {
        use Algorithm as A;
        match algorithm {
            A::BreadthFirst => Self::Breadth(Breadth::new(state, terrain.places_of(End::Start), 0)),
            A::Bidirectional => Self::Meeting(Meeting::new(state, terrain)),
            A::AStar => Self::Best(Best::new(state, terrain, Key::Sum)),
            A::Dijkstra => Self::Best(Best::new(state, terrain, Key::SoFar)),
            A::Greedy => Self::Best(Best::new(state, terrain, Key::ToGo)),
            A::DepthFirst => Self::Depth(Depth::new(state, Manner::FromAbove)),
            A::Tremaux => Self::Depth(Depth::new(state, Manner::OnFoot)),
            A::WallFollower => Self::Walker(Walker::new(state, terrain, Rule::FollowWall)),
            A::WallFollowerCut => Self::Walker(Walker::new(state, terrain, Rule::CutLoops)),
            A::Pledge => Self::Walker(Walker::new(state, terrain, Rule::Pledge)),
            A::DeadEndFilling => Self::Filling(Filling::default()),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Run {
    pub state: State,
    pub method: Method,
}

impl Run {
    pub fn new(terrain: &impl Terrain, algorithm: Algorithm) -> Self {
        let (start, _) = terrain.middle_of(End::Start);
        let mut state = State::new(terrain.marks(), start);
        let method = Method::new(algorithm, &mut state, terrain);
        Self { state, method }
    }

    #[inline]
    pub fn step(&mut self, terrain: &impl Terrain) {
        let state = &mut self.state;
        state.event = match &mut self.method {
            Method::Breadth(method) => method.step(state, terrain),
            Method::Meeting(method) => method.step(state, terrain),
            Method::Best(method) => method.step(state, terrain),
            Method::Depth(method) => method.step(state, terrain),
            Method::Walker(method) => method.step(state, terrain),
            Method::Filling(method) => method.step(state, terrain),
        };
    }

    /// How the search came to where it is. A plain walker's is its whole walk, dead ends and all.
    pub fn path(&self, terrain: &impl Terrain) -> Option<Path> {
        let state = &self.state;
        match (&self.method, state.event) {
            (Method::Walker(Walker { walk: Some(walk), .. }), _) => Some(walk.clone()),
            (_, Event::Filled | Event::NoRoute) => None,
            (Method::Meeting(meeting), Event::Spread(_)) if meeting.last == End::Goal => {
                Some(state.path_from(terrain, GOAL, state.here))
            }
            _ => Some(state.trail(terrain)),
        }
    }

    /// The memory that it does not share.
    pub fn bytes(&self) -> usize {
        let queued = |search: &Breadth| search.queue.len() * size_of::<u32>();
        let own = match &self.method {
            Method::Breadth(method) => queued(method),
            Method::Meeting(method) => method.sides.iter().map(queued).sum(),
            Method::Best(method) => method.bytes(),
            Method::Depth(_) => 0,
            Method::Walker(method) => method.walk.as_ref().map_or(0, |walk| walk.ways.len()),
            Method::Filling(method) => method.bytes(),
        };
        self.state.marks.len() + own
    }
}
