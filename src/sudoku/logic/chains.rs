//! Single chains and cycles: a supposition that leads, link by link, to its own opposite.

use super::implications::{
    ALL_LINKS, Claim, Implications, ONE_DIGIT, PAIR_CELLS, Rules, length_rating,
};
use super::{Board, Candidate, Deduction, Link, Rating, Technique};
use crate::sudoku::{CellSet, DigitSet};

/// The easiest chain, or the first that rates no more than `enough`.
pub fn easiest(board: &Board, enough: Rating) -> Option<Deduction> {
    let candidates = board.candidates(CellSet::ALL, DigitSet::ALL);
    let mut best: Option<Deduction> = None;
    for rules in [ONE_DIGIT, PAIR_CELLS, ALL_LINKS] {
        let mut reach = u16::MAX;
        if rules == ALL_LINKS && best.as_ref().is_some_and(|best| best.rating.0 <= 70) {
            break;
        }
        for (&candidate, holds) in candidates.iter().flat_map(|c| [(c, true), (c, false)]) {
            let start = Claim { candidate, holds };
            let implied = Implications::of(board, start, rules, reach);
            let Some(end) = implied.contradiction else { continue };
            let (claims, links) = implied.proof(board, &[end]);
            // A cycle rates a step below a chain of its length, so a little longer may still win.
            reach = reach.min(claims.len() as u16 + if rules == PAIR_CELLS { 12 } else { 2 });
            let found = describe(board, rules, &claims, links);
            if found.rating <= enough {
                return Some(found);
            }
            if best
                .as_ref()
                .is_none_or(|b| (found.rating, found.links.len()) < (b.rating, b.links.len()))
            {
                best = Some(found);
            }
        }
    }
    best
}

/// The candidates that cannot be true along with either end of a link.
fn excluded_by_both(board: &Board, [a, b]: [Candidate; 2]) -> Vec<Candidate> {
    let excluded = |by: Candidate, other: &Candidate| {
        *other != by
            && (other.cell == by.cell
                || other.digit == by.digit && by.cell.peers().contains(other.cell))
    };
    let nearby = board.candidates(a.cell.peers() | CellSet::only(a.cell), DigitSet::ALL);
    nearby.into_iter().filter(|other| excluded(a, other) && excluded(b, other)).collect()
}

fn describe(board: &Board, rules: Rules, claims: &[Claim], mut links: Vec<Link>) -> Deduction {
    let (start, inner) = (claims[0], &claims[1..claims.len() - 1]);
    let (cycle, chain) = match rules {
        ONE_DIGIT => (Technique::XCycle, Technique::XChain),
        PAIR_CELLS => (Technique::YCycle, Technique::XyChain),
        _ => (Technique::XyCycle, Technique::ForcingChain),
    };
    let pattern = inner.iter().map(|claim| claim.candidate).collect();
    if !start.holds {
        let reason = format!("If {start}, the chain comes round and puts it there anyway");
        let found = Deduction::new(chain, reason).harder_by(length_rating(claims.len()));
        return Deduction { pattern, links, placement: Some(start.candidate), ..found };
    }
    let (first, last) = (inner[0], inner[inner.len() - 1]);
    let ends @ [a, b] = [first.candidate, last.candidate];
    let mut eliminations = excluded_by_both(board, ends);
    links = links[1..links.len() - 1].to_vec();
    let closes =
        a != b && (a.cell == b.cell || a.digit == b.digit && a.cell.peers().contains(b.cell));
    let found = if closes {
        let weak = links.iter().filter(|link| !link.strong);
        eliminations.extend(weak.flat_map(|link| excluded_by_both(board, link.ends)));
        eliminations.sort();
        eliminations.dedup();
        links.push(Link { ends, strong: false });
        let reason = format!(
            "The chain from {a} closes into a loop, in which one end of every link must be true"
        );
        Deduction::new(cycle, reason).harder_by(length_rating(inner.len()))
    } else {
        let reason = format!(
            "If {first}, the chain shows that {last}. Either {} or {last}",
            first.opposite()
        );
        Deduction::new(chain, reason).harder_by(length_rating(claims.len()))
    };
    Deduction { pattern, links, eliminations, ..found }
}
