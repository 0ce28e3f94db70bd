//! Forcing chains that branch: a supposition that ends in a contradiction, or every option of a
//! cell or unit leading to the same result.
//!
//! Each candidate is supposed true in turn, and all that follows is kept. The candidates of a cell,
//! and a digit's places in a unit, are then compared for a claim that they all share. Of all such
//! proofs, the one with the fewest claims wins.

use super::deduction::{Flow, GO_ON, STOP};
use super::implications::{ALL_LINKS, Implications, ONE_DIGIT, Proof, Rules, length_rating};
use super::{Board, Candidate, Claim, Deduction, Rating, Reason, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// Contradictions on one digit.
pub fn nishio(board: &Board, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(board, Technique::Nishio, enough);
    let _ = search.suppose_each(Rules { dynamic: true, ..ONE_DIGIT });
    search.best
}

/// Plain chains from every option of a cell or unit.
pub fn multiple(board: &Board, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(board, Technique::MultipleForcingChains, enough);
    let _ = search.run(ALL_LINKS);
    search.best
}

/// Both kinds of proof, with chains that remember what they have ruled out.
pub fn dynamic(board: &Board, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(board, Technique::DynamicForcingChain, enough);
    let _ = search.run(Rules { dynamic: true, ..ALL_LINKS });
    search.best
}

/// Its methods stop early once a proof rates no more than `enough`.
struct Search<'a> {
    board: &'a Board,
    technique: Technique,
    enough: Rating,
    /// The board's candidates in order, and what follows from each.
    candidates: Vec<Candidate>,
    implied: Vec<Implications>,
    /// The shortest proof so far, and the claims in it.
    best: Option<Deduction>,
    best_size: usize,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, technique: Technique, enough: Rating) -> Self {
        let candidates = board.candidates(CellSet::ALL, DigitSet::ALL);
        let implied = Vec::with_capacity(candidates.len());
        Self { board, technique, enough, candidates, implied, best: None, best_size: usize::MAX }
    }

    fn run(&mut self, rules: Rules) -> Flow {
        self.suppose_each(rules)?;
        for cell in self.board.open().iter() {
            let options = self.board.candidates(CellSet::only(cell), DigitSet::ALL);
            self.compare(&options, Reason::EveryDigit { cell })?;
        }
        for unit in Unit::all() {
            for digit in Digit::all() {
                let options = self.board.candidates_for(digit, unit.cells());
                self.compare(&options, Reason::EveryPlace { digit, unit })?;
            }
        }
        GO_ON
    }

    /// Follows each candidate, no further than could still give a shorter proof.
    fn suppose_each(&mut self, rules: Rules) -> Flow {
        for at in 0..self.candidates.len() {
            let supposed = Claim::is(self.candidates[at]);
            let reach = u16::try_from(self.best_size).unwrap_or(u16::MAX);
            let implied = Implications::of(self.board, supposed, rules, reach);
            // Under static rules a contradiction is a single chain, which is an easier technique.
            if let Some(Claim { candidate: both, .. }) = implied.contradiction
                && rules.dynamic
            {
                let ends = [Claim::is(both), Claim::is_not(both)];
                let proofs = ends.map(|end| implied.proof(self.board, end));
                self.offer(&proofs, supposed.opposite(), Reason::Contradiction { supposed, both })?;
            }
            self.implied.push(implied);
        }
        GO_ON
    }

    /// Offers the nearest claim that follows from all of `options`, one of which must be true.
    fn compare(&mut self, options: &[Candidate], reason: Reason) -> Flow {
        let places = options.iter().filter_map(|option| self.candidates.binary_search(option).ok());
        let branches: Vec<&Implications> = places.map(|at| &self.implied[at]).collect();
        match nearest_common_claim(&branches) {
            Some(Common { claim, depths }) if usize::from(depths) < self.best_size => {
                let proofs: Vec<_> =
                    branches.iter().map(|branch| branch.proof(self.board, claim)).collect();
                self.offer(&proofs, claim, reason)
            }
            _ => GO_ON,
        }
    }

    /// Keeps the proofs of `result` if they are the shortest yet.
    fn offer(&mut self, proofs: &[Proof], result: Claim, reason: Reason) -> Flow {
        let size = proofs.iter().map(|proof| proof.claims.len()).sum();
        if size >= self.best_size {
            return GO_ON;
        }
        let mut found = Deduction::new(self.technique, reason).harder_by(length_rating(size));
        for proof in proofs {
            found.pattern.extend(proof.claims.iter().map(|claim| claim.candidate));
            found.links.extend(&proof.links);
        }
        found.pattern.retain(|&candidate| candidate != result.candidate);
        if result.holds {
            found.placement = Some(result.candidate);
        } else {
            found.eliminations.push(result.candidate);
        }
        self.best_size = size;
        if self.best.insert(found).rating <= self.enough { STOP } else { GO_ON }
    }
}

/// A claim that follows in every branch, and the sum of its depths in them.
struct Common {
    claim: Claim,
    depths: u16,
}

fn nearest_common_claim(branches: &[&Implications]) -> Option<Common> {
    let in_all = |claim| {
        let depths = branches.iter().map(|branch| branch.depth(claim)).sum::<Option<u16>>()?;
        Some(Common { claim, depths })
    };
    branches.first()?.claims().filter_map(in_all).min_by_key(|common| common.depths)
}
