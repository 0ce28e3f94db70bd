//! Single chains and cycles: a supposition that leads, link by link, to its own opposite.
//!
//! Every candidate is supposed true, and then false. If "false" leads to "true", the candidate is
//! placed. If "true" leads to "false", the claims in between make a chain with a true candidate at
//! one end or the other, and whatever both ends exclude goes. When the ends exclude each other too,
//! the chain is a cycle, and the same holds of every weak link in it.

use super::implications::{
    ALL_LINKS, Implications, ONE_DIGIT, PAIR_CELLS, Proof, Rules, length_rating,
};
use super::{Board, Candidate, Claim, Deduction, Link, Rating, Reason, Technique};
use crate::sudoku::{CellSet, DigitSet};

/// A kind of chain.
struct Family {
    rules: Rules,
    chain: Technique,
    cycle: Technique,
    /// A cycle rates below a chain of its length, so a proof this many claims longer than the
    /// shortest so far may still be the easiest.
    slack: u16,
}

const FAMILIES: [Family; 3] = [
    Family { rules: ONE_DIGIT, chain: Technique::XChain, cycle: Technique::XCycle, slack: 2 },
    Family { rules: PAIR_CELLS, chain: Technique::XyChain, cycle: Technique::YCycle, slack: 12 },
    Family {
        rules: ALL_LINKS,
        chain: Technique::ForcingChain,
        cycle: Technique::XyCycle,
        slack: 2,
    },
];

/// The easiest chain, or the first that rates no more than `enough`.
pub fn easiest(board: &Board, enough: Rating) -> Option<Deduction> {
    let candidates = board.candidates(CellSet::ALL, DigitSet::ALL);
    let mut best: Option<Deduction> = None;
    for family in &FAMILIES {
        // Following all links is the slow search, and worth it only if it could rate lower.
        let unbeatable = best.as_ref().is_some_and(|best| best.rating <= family.cycle.rating());
        if family.rules == ALL_LINKS && unbeatable {
            break;
        }
        let mut reach = u16::MAX;
        for start in candidates.iter().flat_map(|&each| [Claim::is(each), Claim::is_not(each)]) {
            let implied = Implications::of(board, start, family.rules, reach);
            let Some(end) = implied.contradiction else { continue };
            let proof = implied.proof(board, end);
            reach = reach.min(proof.claims.len() as u16 + family.slack);
            let found =
                if start.holds { family.removal(board, proof) } else { family.placement(proof) };
            if found.rating <= enough {
                return Some(found);
            }
            if best.as_ref().is_none_or(|best| is_easier(&found, best)) {
                best = Some(found);
            }
        }
    }
    best
}

fn is_easier(step: &Deduction, other: &Deduction) -> bool {
    (step.rating, step.links.len()) < (other.rating, other.links.len())
}

/// The candidates that cannot be true along with either of two others.
fn excluded_by_both(board: &Board, [one, other]: [Candidate; 2]) -> Vec<Candidate> {
    let mut nearby = board.candidates(one.cell.peers() | CellSet::only(one.cell), DigitSet::ALL);
    nearby.retain(|&candidate| one.excludes(candidate) && other.excludes(candidate));
    nearby
}

/// All but the first and the last.
fn inner<T>(items: &[T]) -> &[T] {
    &items[1..items.len() - 1]
}

fn pattern(proof: &Proof) -> Vec<Candidate> {
    inner(&proof.claims).iter().map(|claim| claim.candidate).collect()
}

impl Family {
    /// From a proof that a candidate is true even if supposed false.
    fn placement(&self, proof: Proof) -> Deduction {
        let supposed = proof.claims[0];
        let extra = length_rating(proof.claims.len());
        Deduction {
            pattern: pattern(&proof),
            links: proof.links,
            placement: Some(supposed.candidate),
            ..Deduction::new(self.chain, Reason::ChainReturns { supposed }).harder_by(extra)
        }
    }

    /// From a proof that a candidate is false even if supposed true.
    fn removal(&self, board: &Board, proof: Proof) -> Deduction {
        let chain = inner(&proof.claims);
        let first = chain[0];
        let last = chain[chain.len() - 1];
        if first.candidate.excludes(last.candidate) {
            return self.closed(board, &proof, [first.candidate, last.candidate]);
        }
        let extra = length_rating(proof.claims.len());
        Deduction {
            pattern: pattern(&proof),
            links: inner(&proof.links).to_vec(),
            eliminations: excluded_by_both(board, [first.candidate, last.candidate]),
            ..Deduction::new(self.chain, Reason::Chain { first, last }).harder_by(extra)
        }
    }

    /// From a chain whose `ends` exclude each other.
    fn closed(&self, board: &Board, proof: &Proof, ends: [Candidate; 2]) -> Deduction {
        let mut links = inner(&proof.links).to_vec();
        links.push(Link { ends, strong: false });
        let weak = links.iter().filter(|link| !link.strong);
        let mut eliminations: Vec<_> =
            weak.flat_map(|link| excluded_by_both(board, link.ends)).collect();
        eliminations.sort();
        eliminations.dedup();
        let extra = length_rating(inner(&proof.claims).len());
        Deduction {
            pattern: pattern(proof),
            links,
            eliminations,
            ..Deduction::new(self.cycle, Reason::ChainCloses { from: ends[0] }).harder_by(extra)
        }
    }
}
