//! What the searches, their parts and their results are called.

use std::fmt;

use crate::maze::Heuristic;
use crate::maze::graph::{Graph, Name};
use crate::maze::search::{Algorithm, Entry, Holder, Key, Outcome, Structure};
use crate::maze::view::Role;
use crate::media::words::{counted, grouped};

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Breadth-first",
            Self::AStar => "A*",
            Self::DepthFirst => "Depth-first",
            Self::Dijkstra => "Dijkstra",
            Self::Greedy => "Greedy",
            Self::Bidirectional => "Bidirectional",
            Self::WallFollower => "Wall follower",
            Self::WallFollowerCut => "Loops cut out",
            Self::Pledge => "Pledge",
            Self::Tremaux => "Trémaux",
            Self::DeadEndFilling => "Dead-end filling",
        }
    }
}

impl Heuristic {
    pub fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "Manhattan",
            Self::Straight => "Straight line",
            Self::Overestimate => "3 × Manhattan",
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell { row, column } => write!(f, "r{row}c{column}"),
            Self::Junction(number) => write!(f, "J{number}"),
        }
    }
}

impl Graph {
    /// So many of its places.
    pub fn counted(&self, count: u64) -> String {
        counted(count, self.noun())
    }

    pub fn noun(&self) -> &'static str {
        if self.lattice().is_some() { "cell" } else { "junction" }
    }

    /// What a route's total is called, where that is not its moves.
    fn measure(&self) -> Option<&'static str> {
        match self.mud.is_empty() {
            true => self.is_weighted().then_some("length"),
            false => Some("cost"),
        }
    }
}

impl Outcome {
    /// `42 moves`, or `42 moves, cost 50`.
    pub fn measures(self, graph: &Graph) -> String {
        let moves = counted(self.moves, "move");
        match graph.measure() {
            Some(measure) => format!("{moves}, {measure} {}", grouped(self.cost)),
            None => moves,
        }
    }

    /// Its measures, and how they compare with the best.
    pub fn verdict(self, graph: &Graph) -> String {
        let measures = self.measures(graph);
        let least = grouped(self.least);
        match graph.measure() {
            _ if self.is_shortest() => format!("{measures}, a shortest route"),
            Some(measure) => format!("{measures}, but a shortest route has {measure} {least}"),
            None => format!("{measures}, but a shortest route has {least}"),
        }
    }
}

impl Key {
    pub fn letter(self) -> &'static str {
        match self {
            Self::SoFar => "g",
            Self::ToGo => "h",
            Self::Sum => "f",
        }
    }
}

impl Structure {
    pub fn title(&self) -> String {
        let length = grouped(self.length as u64);
        match self.holder {
            Holder::Queue => format!("Queue of {length}, oldest first"),
            Holder::QueueFrom(end) => format!("The {end}'s queue of {length}"),
            Holder::Stack => format!("Call stack of {length}, newest first"),
            Holder::Heap(key) => format!("Heap of {length}, least {} on top", key.letter()),
        }
    }
}

impl Entry {
    pub fn label(&self, holder: Holder, graph: &Graph) -> String {
        let name = graph.name(self.place);
        match (holder, self.score) {
            (Holder::Heap(key), Some(score)) => format!("{name} · {}", score.by(key)),
            _ => name.to_string(),
        }
    }
}

impl Role {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Visited => "Visited",
            Self::FromGoal => "From the goal",
            Self::DeadEnd => "Dead end",
            Self::Next => "Next out",
            Self::Waiting => "Waiting",
            Self::Top => "Newest call",
            Self::Stacked => "On the stack",
            Self::Route => "Route",
            Self::Mud => "Mud costs 5",
            Self::Carved => "In the maze",
            Self::Listed => "On the list",
            Self::Walk => "The walk",
            Self::Piece => "A colour for each piece",
        }
    }
}
