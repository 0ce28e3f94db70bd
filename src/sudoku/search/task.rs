//! What a backtracking search is set to do, which all its copies share.

use std::sync::OnceLock;

use super::node::Node;
use crate::sudoku::{Cell, Digit, Rules, Values};

/// A choice that the class makes in the algorithm's place, after `step` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steer {
    pub step: u64,
    pub cell: Cell,
    /// The digit to try first.
    pub digit: Option<Digit>,
}

pub struct Task {
    pub rules: Rules,
    pub givens: Values,
    /// In order of step.
    pub script: Vec<Steer>,
    /// The whole search tree, once it has been asked for.
    pub tree: OnceLock<Vec<Node>>,
}

impl Task {
    pub fn new(rules: &Rules, givens: &Values, script: &[Steer]) -> Self {
        Self {
            rules: rules.clone(),
            givens: givens.clone(),
            script: script.into(),
            tree: OnceLock::new(),
        }
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.givens == other.givens && self.script == other.script
    }
}
