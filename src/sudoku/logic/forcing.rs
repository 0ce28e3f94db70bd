//! Forcing chains that branch: a supposition that ends in a contradiction, or every option of a
//! cell or unit leading to the same result.
//!
//! Each candidate is supposed true in turn, and all that follows is kept. The candidates of a cell,
//! and a digit's places in a unit, are then compared for a claim that they all share. Of all such
//! proofs, the one with the fewest claims wins.

use super::deduction::{Flow, GO_ON, STOP};
use super::implications::{
    ALL_LINKS, Allowed, Fact, Implications, ONE_DIGIT, Proof, length_rating,
};
use super::losses::Losses;
use super::web::{Group, Web};
use super::{Deduction, Rating, Reason, Technique};

/// Contradictions on one digit.
pub fn nishio(web: &Web, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(web, Technique::Nishio, enough);
    let _ = search.suppose_each(Allowed { dynamic: true, ..ONE_DIGIT });
    search.best
}

/// Plain chains from every option of a cell or unit.
pub fn multiple(web: &Web, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(web, Technique::MultipleForcingChains, enough);
    let losses = Losses::of(web);
    let mut groups = web.groups().filter(|&group| losses.are_shared_by(web.members(group)));
    let _ = groups.try_for_each(|group| search.compare(group, ALL_LINKS));
    search.best
}

/// Both kinds of proof, with chains that remember what they have ruled out.
pub fn dynamic(web: &Web, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(web, Technique::DynamicForcingChain, enough);
    let allowed = Allowed { dynamic: true, ..ALL_LINKS };
    if search.suppose_each(allowed).is_continue() {
        let _ = web.groups().try_for_each(|group| search.compare(group, allowed));
    }
    search.best
}

/// Its methods stop early once a proof rates no more than `enough`.
struct Search<'a> {
    web: &'a Web,
    technique: Technique,
    enough: Rating,
    /// What follows from each candidate, once that has been needed.
    implied: Vec<Option<Implications<'a>>>,
    /// The shortest proof so far, and the claims in it.
    best: Option<Deduction>,
    best_size: usize,
}

impl<'a> Search<'a> {
    fn new(web: &'a Web, technique: Technique, enough: Rating) -> Self {
        let implied = web.nodes().map(|_| None).collect();
        Self { web, technique, enough, implied, best: None, best_size: usize::MAX }
    }

    /// Follows each candidate to a contradiction, no further than could still give a shorter proof.
    /// Whatever follows from a harmless supposition is harmless too, and need not be supposed.
    fn suppose_each(&mut self, allowed: Allowed) -> Flow {
        let mut harmless = vec![false; self.web.nodes().len() * 2];
        for supposed in self.web.nodes().map(Fact::is) {
            if harmless[supposed.index()] {
                continue;
            }
            let reach = u16::try_from(self.best_size).unwrap_or(u16::MAX);
            let implied = Implications::of(self.web, supposed, allowed, reach);
            if let Some(both) = implied.contradiction.map(Fact::node) {
                let proofs = [Fact::is(both), Fact::is_not(both)].map(|end| implied.proof(end));
                let reason = Reason::Contradiction {
                    supposed: supposed.claim(self.web),
                    both: self.web.candidate(both),
                };
                self.offer(&proofs, supposed.opposite(), reason)?;
            }
            if implied.is_harmless() {
                for fact in implied.facts() {
                    harmless[fact.index()] = true;
                }
            }
            self.implied[usize::from(supposed.node())] = Some(implied);
        }
        GO_ON
    }

    /// Offers the nearest claim that follows from every member of a group.
    fn compare(&mut self, group: Group, allowed: Allowed) -> Flow {
        let members = self.web.members(group);
        for &member in members {
            self.implied[usize::from(member)].get_or_insert_with(|| {
                Implications::of(self.web, Fact::is(member), allowed, u16::MAX)
            });
        }
        let branches: Vec<&Implications> =
            members.iter().flat_map(|&member| &self.implied[usize::from(member)]).collect();
        match nearest_common_fact(&branches) {
            Some(Common { fact, depths }) if usize::from(depths) < self.best_size => {
                let proofs: Vec<_> = branches.iter().map(|branch| branch.proof(fact)).collect();
                self.offer(&proofs, fact, self.web.reason(group))
            }
            _ => GO_ON,
        }
    }

    /// Keeps the proofs of `result` if they are the shortest yet.
    fn offer(&mut self, proofs: &[Proof], result: Fact, reason: Reason) -> Flow {
        let result = result.claim(self.web);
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
    fact: Fact,
    depths: u16,
}

fn nearest_common_fact(branches: &[&Implications]) -> Option<Common> {
    let in_all = |fact| {
        let depths = branches.iter().map(|branch| branch.depth(fact)).sum::<Option<u16>>()?;
        Some(Common { fact, depths })
    };
    branches.first()?.facts().filter_map(in_all).min_by_key(|common| common.depths)
}
