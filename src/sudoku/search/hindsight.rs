//! What can be told of a backtracking search by looking beyond its present step.

use super::backtrack::{Backtracker, Event};
use super::node::{Fate, Node};
use crate::sudoku::solver::{self, Solver, Stopped};

/// Up to this size even a hopeless search has only some thousands of nodes.
const LARGEST_WHOLE: usize = 4;
/// For each question put to the quick solver. A frame waits for the answers.
const MOST_GUESSES: u64 = 20_000;

impl Backtracker {
    /// The step that placed the first digit with which no solution remains, if the puzzle has one.
    pub fn doomed_at(&self) -> Result<Option<u64>, Stopped> {
        let mut solver = Solver::new(self.rules());
        let mut is_doomed = |depth: usize| {
            let count = solver.count(&self.values_at(depth), 1, solver::within(MOST_GUESSES))?;
            Ok(count == 0)
        };
        if !is_doomed(self.depth)? || is_doomed(0)? {
            return Ok(None);
        }
        // What is doomed stays so, and so the first such depth is found by halving.
        let mut sound = 0;
        let mut doomed = self.depth;
        while doomed - sound > 1 {
            let middle = sound.midpoint(doomed);
            if is_doomed(middle)? { doomed = middle } else { sound = middle }
        }
        Ok(Some(self.frames()[sound].placed_at))
    }

    /// Every digit that the search tries, from its first step to its last, if the board is small.
    pub fn whole_tree(&self) -> Option<&[Node]> {
        if self.rules().size() > LARGEST_WHOLE {
            return None;
        }
        let rerun = || Self::new(self.rules(), self.givens(), self.algorithm, &self.task.script);
        Some(self.task.tree.get_or_init(|| rerun().into_nodes()))
    }

    fn into_nodes(mut self) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut way_down: Vec<usize> = Vec::new();
        while self.advance(1, &mut |_| {}) == 1 {
            let step = self.steps;
            let parent = way_down.last().copied();
            let depth = way_down.len();
            match self.event {
                Event::Rejected(cell, digit) => {
                    nodes.push(Node { parent, depth, cell, digit, step, fate: Fate::Rejected });
                }
                Event::Placed(cell, digit) => {
                    way_down.push(nodes.len());
                    nodes.push(Node { parent, depth, cell, digit, step, fate: Fate::Kept });
                }
                Event::TookBack(..) => {
                    if let Some(undone) = way_down.pop() {
                        nodes[undone].fate = Fate::TakenBack { step };
                    }
                }
                _ => {}
            }
        }
        nodes
    }
}
