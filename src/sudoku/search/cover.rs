//! Knuth's Algorithm X, one step at a time.
//!
//! It takes the column with the fewest rows, and tries each of them in turn. The matrix knows only
//! cells and houses, so under further rules a row is checked against those before it is taken.

use std::sync::Arc;

use super::matrix::Matrix;
use super::trail::Trail;
use super::{Algorithm, Caption, Facts, Objection};
use crate::playback::{Measure, Tally};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Rules, Values};

#[derive(Clone, PartialEq)]
pub struct Cover {
    pub(super) rules: Rules,
    pub(super) givens: Arc<Values>,
    pub(super) trail: Trail,
    pub matrix: Matrix,
    /// Each call's column, and the node that it has come to there.
    calls: Vec<(usize, usize)>,
    /// The rows that the last step removed, besides the one that it took.
    pub removed: Vec<Candidate>,
    caption: Caption<'static>,
}

impl Cover {
    pub fn new(rules: &Rules, givens: &Values) -> Self {
        Self {
            rules: rules.clone(),
            givens: givens.clone().into(),
            trail: Trail::new(givens),
            matrix: Matrix::new(rules, givens),
            calls: Vec::new(),
            removed: Vec::new(),
            caption: rules.flaw_in(givens).map_or(Caption::Ready, Caption::FlawedGivens),
        }
    }

    /// The column whose rows are being tried, while it is in the matrix.
    pub fn chosen(&self) -> Option<usize> {
        let &(column, _) = self.calls.last()?;
        self.trail.is_choosing().then_some(column)
    }

    /// As `Search::advance`.
    pub fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && self.caption.success().is_none() {
            self.trail.steps += 1;
            self.removed.clear();
            self.caption = if self.trail.is_choosing() { self.next_row() } else { self.choose() };
            watch(self.trail.depth());
            taken += 1;
        }
        taken
    }

    fn choose(&mut self) -> Caption<'static> {
        let Some(column) = self.matrix.columns().min_by_key(|&it| self.matrix.height(it)) else {
            return Caption::Solved { placements: self.trail.placements };
        };
        let need = self.matrix.need(column);
        let rows = self.matrix.height(column);
        self.calls.push((column, column));
        self.trail.open(need, rows);
        Caption::Column { need, rows }
    }

    fn next_row(&mut self) -> Caption<'static> {
        let Some((_, at)) = self.calls.last_mut() else { return Caption::Exhausted };
        let Some(node) = self.matrix.below(*at) else { return self.put_back() };
        *at = node;
        let row = self.matrix.candidate(node);
        if !self.rules.has_only_houses() && self.objection(row).is_some() {
            self.trail.reject();
            return Caption::Rejected { tried: row, objection: None };
        }
        let [_, before] = self.matrix.size();
        self.matrix.take(node, |other| self.removed.push(other));
        self.removed.retain(|&other| other != row);
        self.trail.place(row);
        let [_, after] = self.matrix.size();
        Caption::Covered { row, columns: before - after, rivals: self.removed.len() }
    }

    fn put_back(&mut self) -> Caption<'static> {
        let [.., (_, node), (spent, _)] = self.calls[..] else { return Caption::Exhausted };
        let Some(row) = self.trail.retreat() else { return Caption::Exhausted };
        let rows = self.matrix.height(spent);
        self.calls.pop();
        self.matrix.put_back(node);
        self.trail.backtracks += 1;
        Caption::Uncovered { row, dead_end: self.matrix.need(spent), rows }
    }

    fn objection(&self, Candidate { cell, digit }: Candidate) -> Option<Objection<'_>> {
        Objection::to(digit, cell, &self.rules, &self.trail.values)
    }

    /// The memory that a clone takes beyond its own size.
    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.calls[..])
            + size_of_val(&self.removed[..])
            + self.matrix.heap_bytes()
            + self.trail.heap_bytes()
    }

    pub fn facts(&self) -> Facts<'_> {
        let work = Measure::Placed.at(self.trail.placements);
        let [rows, columns] = self.matrix.size().map(|count| count as u64);
        let backtracks = Measure::Backtracks.at(self.trail.backtracks);
        let counts = [work, Measure::Rows.at(rows), Measure::Columns.at(columns), backtracks];
        let caption = match self.caption {
            Caption::Rejected { tried, .. } => {
                Caption::Rejected { tried, objection: self.objection(tried) }
            }
            other => other,
        };
        let tally = Tally { counts, work, success: caption.success() };
        Facts { algorithm: Algorithm::DancingLinks, rules: &self.rules, caption, tally }
    }
}
