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
    let _ = search.run(ALL_LINKS);
    search.best
}

/// Both kinds of proof, with chains that remember what they have ruled out.
pub fn dynamic(web: &Web, enough: Rating) -> Option<Deduction> {
    let mut search = Search::new(web, Technique::DynamicForcingChain, enough);
    let _ = search.run(Allowed { dynamic: true, ..ALL_LINKS });
    search.best
}

/// Its methods stop early once a proof rates no more than `enough`.
struct Search<'a> {
    web: &'a Web,
    technique: Technique,
    enough: Rating,
    /// What follows from each candidate.
    implied: Vec<Implications<'a>>,
    /// The shortest proof so far, and the claims in it.
    best: Option<Deduction>,
    best_size: usize,
}

impl<'a> Search<'a> {
    fn new(web: &'a Web, technique: Technique, enough: Rating) -> Self {
        let implied = Vec::with_capacity(web.ties.len());
        Self { web, technique, enough, implied, best: None, best_size: usize::MAX }
    }

    fn run(&mut self, allowed: Allowed) -> Flow {
        self.suppose_each(allowed)?;
        self.web.groups.iter().try_for_each(|group| self.compare(group))
    }

    /// Follows each candidate, no further than could still give a shorter proof.
    fn suppose_each(&mut self, allowed: Allowed) -> Flow {
        for supposed in self.web.nodes().map(Fact::is) {
            let reach = u16::try_from(self.best_size).unwrap_or(u16::MAX);
            let implied = Implications::of(self.web, supposed, allowed, reach);
            // Under static rules a contradiction is a single chain, which is an easier technique.
            if let Some(both) = implied.contradiction.map(Fact::node)
                && allowed.dynamic
            {
                let proofs = [Fact::is(both), Fact::is_not(both)].map(|end| implied.proof(end));
                let reason = Reason::Contradiction {
                    supposed: supposed.claim(self.web),
                    both: self.web.candidate(both),
                };
                self.offer(&proofs, supposed.opposite(), reason)?;
            }
            self.implied.push(implied);
        }
        GO_ON
    }

    /// Offers the nearest claim that follows from every member of a group.
    fn compare(&mut self, group: &Group) -> Flow {
        let branches: Vec<&Implications> =
            group.members.iter().map(|&member| &self.implied[usize::from(member)]).collect();
        match nearest_common_fact(&branches) {
            Some(Common { fact, depths }) if usize::from(depths) < self.best_size => {
                let proofs: Vec<_> = branches.iter().map(|branch| branch.proof(fact)).collect();
                self.offer(&proofs, fact, group.reason.clone())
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
