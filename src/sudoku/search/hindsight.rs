//! What can be told of a search by looking beyond its present step.

use super::backtrack::{Backtracker, Event};
use super::frame::Frame;
use super::node::{Fate, Node};
use super::task::{Steer, Task};
use super::{Level, Need, Solver};
use crate::sudoku::logic::Candidate;
use crate::sudoku::solver::{self, Stopped};
use crate::sudoku::{Cell, Digit};

/// Up to this size even a hopeless search has only some thousands of nodes.
const LARGEST_WHOLE: usize = 4;
/// For each question put to the quick solver. A frame waits for the answers.
const MOST_GUESSES: u64 = 20_000;

impl Solver {
    /// The first digit on the way down with which no solution remains, and the step that placed it.
    /// There is none if the puzzle has no solution to lose.
    pub fn wrong_guess(&self) -> Result<Option<(Candidate, u64)>, Stopped> {
        let levels = self.levels().into_iter();
        let placed: Vec<_> =
            levels.filter_map(|level| Some((level.trying?, level.placed_at))).collect();
        let mut solver = solver::Solver::new(self.rules());
        let mut is_doomed = |depth: usize| {
            let mut values = self.givens().clone();
            for (Candidate { cell, digit }, _) in &placed[..depth] {
                values[*cell] = Some(*digit);
            }
            Ok(solver.count(&values, 1, solver::within(MOST_GUESSES))? == 0)
        };
        if !is_doomed(placed.len())? || is_doomed(0)? {
            return Ok(None);
        }
        // What is doomed stays so, and so the first such depth is found by halving.
        let mut sound = 0;
        let mut doomed = placed.len();
        while doomed - sound > 1 {
            let middle = sound.midpoint(doomed);
            if is_doomed(middle)? { doomed = middle } else { sound = middle }
        }
        Ok(Some(placed[sound]))
    }
}

impl Backtracker {
    pub(super) fn levels(&self) -> Vec<Level> {
        let level = |(depth, frame): (usize, &Frame)| Level {
            need: Need::Cell(frame.cell()),
            trying: frame.digit.map(|digit| Candidate { cell: frame.cell(), digit }),
            folds: frame.failed.iter().map(|digit| (digit, self.fold(depth, digit))).collect(),
            waiting: (frame.untried & frame.legal).len(),
            placed_at: frame.placed_at,
            placements_before: frame.placements_before,
        };
        self.frames().iter().enumerate().map(level).collect()
    }

    /// The search as it stands, with the class's choice for its next step in place of any that they
    /// had made from here on.
    pub fn steered(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let earlier = self.task.script.iter().copied().filter(|steer| steer.step < self.steps);
        let script: Vec<Steer> = earlier.chain([Steer { step: self.steps, cell, digit }]).collect();
        let mut search = self.clone();
        search.task = Task::new(self.rules(), self.givens(), &script).into();
        search
    }

    /// The steps at which the class has chosen.
    pub fn steered_at(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.task.script.iter().map(|steer| steer.step)
    }

    /// The same search before its first step.
    pub fn rewound(&self) -> Self {
        Self::new(self.rules(), self.givens(), self.algorithm, &self.task.script)
    }

    /// Every digit that the search tries, from its first step to its last, if the board is small.
    pub fn whole_tree(&self) -> Option<&[Node]> {
        if self.rules().size() > LARGEST_WHOLE {
            return None;
        }
        Some(self.task.tree.get_or_init(|| self.rewound().into_nodes()))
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
