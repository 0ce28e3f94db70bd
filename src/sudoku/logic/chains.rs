//! Single chains and cycles: a supposition that leads, link by link, to its own opposite.
//!
//! Every candidate is supposed true, and then false. If "false" leads to "true", the candidate is
//! placed. If "true" leads to "false", the claims in between make a chain with a true candidate at
//! one end or the other, and whatever both ends exclude goes. When the ends exclude each other too,
//! the chain is a cycle, and the same holds of every weak link in it.

use super::implications::{
    ALL_LINKS, Allowed, Fact, Implications, ONE_DIGIT, PAIR_CELLS, Proof, length_rating,
};
use super::refutations::Refutations;
use super::web::Web;
use super::{Candidate, Deduction, Link, Rating, Reason, Technique};

/// A kind of chain.
struct Family {
    allowed: Allowed,
    chain: Technique,
    cycle: Technique,
    /// A cycle rates below a chain of its length, so a proof this many claims longer than the
    /// shortest so far may still be the easiest.
    slack: u16,
}

const FAMILIES: [Family; 3] = [
    Family { allowed: ONE_DIGIT, chain: Technique::XChain, cycle: Technique::XCycle, slack: 2 },
    Family { allowed: PAIR_CELLS, chain: Technique::XyChain, cycle: Technique::YCycle, slack: 12 },
    Family {
        allowed: ALL_LINKS,
        chain: Technique::ForcingChain,
        cycle: Technique::XyCycle,
        slack: 2,
    },
];

/// The easiest chain, or the first that rates no more than `enough`.
pub fn easiest(web: &Web, enough: Rating) -> Option<Deduction> {
    let mut best: Option<Deduction> = None;
    for family in &FAMILIES {
        // Following all links is the slow search, and worth it only if it could rate lower.
        let unbeatable = best.as_ref().is_some_and(|best| best.rating <= family.cycle.rating());
        if family.allowed == ALL_LINKS && unbeatable {
            break;
        }
        let Some(found) = family.easiest(web, enough) else { continue };
        if found.rating <= enough {
            return Some(found);
        }
        keep_easier(&mut best, found);
    }
    best
}

pub fn of_each_family(web: &Web) -> Vec<Deduction> {
    FAMILIES.iter().filter_map(|family| family.easiest(web, Rating(0))).collect()
}

fn keep_easier(best: &mut Option<Deduction>, found: Deduction) {
    if best.as_ref().is_none_or(|best| is_easier(&found, best)) {
        *best = Some(found);
    }
}

fn is_easier(step: &Deduction, other: &Deduction) -> bool {
    (step.rating, step.links.len()) < (other.rating, other.links.len())
}

/// All but the first and the last.
fn inner<T>(items: &[T]) -> &[T] {
    &items[1..items.len() - 1]
}

fn pattern(proof: &Proof) -> Vec<Candidate> {
    inner(&proof.claims).iter().map(|claim| claim.candidate).collect()
}

impl Family {
    fn easiest(&self, web: &Web, enough: Rating) -> Option<Deduction> {
        let mut best = None;
        let mut reach = u16::MAX;
        let refutations = Refutations::of(web, self.allowed);
        for start in web.nodes().flat_map(|node| [Fact::is(node), Fact::is_not(node)]) {
            if !refutations.within(start, reach) {
                continue;
            }
            let implied = Implications::of(web, start, self.allowed, reach);
            let Some(end) = implied.contradiction else { continue };
            let proof = implied.proof(end);
            reach = reach.min(proof.claims.len() as u16 + self.slack);
            let found =
                if start.holds() { self.removal(web, proof) } else { self.placement(proof) };
            if found.rating <= enough {
                return Some(found);
            }
            keep_easier(&mut best, found);
        }
        best
    }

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
    fn removal(&self, web: &Web, proof: Proof) -> Deduction {
        let chain = inner(&proof.claims);
        let first = chain[0];
        let last = chain[chain.len() - 1];
        if web.excludes(web.node(first.candidate), web.node(last.candidate)) {
            return self.closed(web, &proof, [first.candidate, last.candidate]);
        }
        let extra = length_rating(proof.claims.len());
        Deduction {
            pattern: pattern(&proof),
            links: inner(&proof.links).to_vec(),
            eliminations: web.excluded_by_both([first.candidate, last.candidate]),
            ..Deduction::new(self.chain, Reason::Chain { first, last }).harder_by(extra)
        }
    }

    /// From a chain whose `ends` exclude each other.
    fn closed(&self, web: &Web, proof: &Proof, ends: [Candidate; 2]) -> Deduction {
        let mut links = inner(&proof.links).to_vec();
        links.push(Link { ends: [ends[1], ends[0]], strong: false });
        let weak = links.iter().filter(|link| !link.strong);
        let mut eliminations: Vec<_> =
            weak.flat_map(|link| web.excluded_by_both(link.ends)).collect();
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
