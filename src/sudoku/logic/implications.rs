//! Everything that follows from supposing that one candidate is true, or false.
//!
//! A true candidate makes others false, and a false one makes another true where it leaves a cell
//! one digit or a digit one place. The claims are followed breadth first, each with why it holds,
//! so the shortest proof of any of them can be read off backwards. Chains and forcing chains differ
//! only in which of these inferences they allow, and in what they look for among the results.

use super::web::{Group, Node, Web};
use super::{Claim, Link};

/// Which inferences a chain may use. A true candidate always rules its digit out of its peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// A true candidate rules out the rest of its cell.
    pub fills_cell: bool,
    /// A cell's last candidate is true.
    pub last_in_cell: bool,
    /// A digit's last place in a unit is true.
    pub last_in_unit: bool,
    /// "Last" counts everything ruled out so far, and not just the step before.
    pub dynamic: bool,
}

pub const ALL_LINKS: Allowed =
    Allowed { fills_cell: true, last_in_cell: true, last_in_unit: true, dynamic: false };
pub const ONE_DIGIT: Allowed = Allowed { fills_cell: false, last_in_cell: false, ..ALL_LINKS };
pub const PAIR_CELLS: Allowed = Allowed { fills_cell: false, last_in_unit: false, ..ALL_LINKS };

impl Allowed {
    /// What a true candidate rules out.
    #[inline(always)]
    pub fn excluded(self, web: &Web, node: Node) -> &[Node] {
        if self.fills_cell { web.excluded(node) } else { web.rivals(node) }
    }

    /// Whether the last of this group is true.
    #[inline]
    pub fn has_last_of(self, web: &Web, group: Group) -> bool {
        if web.is_cell(group) { self.last_in_cell } else { self.last_in_unit }
    }
}

/// A [`Claim`] about a numbered candidate: twice the number, and one more if it is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    pub fn is(node: Node) -> Self {
        Self(node * 2 + 1)
    }

    pub fn is_not(node: Node) -> Self {
        Self(node * 2)
    }

    pub fn node(self) -> Node {
        self.0 / 2
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn claim(self, web: &Web) -> Claim {
        Claim { candidate: web.candidate(self.node()), holds: self.holds() }
    }
}

#[derive(Clone, Copy)]
enum Why {
    Supposed,
    /// This true candidate excludes it.
    ExcludedBy(Node),
    LastOf(Group),
}

#[derive(Clone, Copy)]
struct Inference {
    fact: Fact,
    why: Why,
    /// The number of claims in the chain from the supposition, both ends included.
    depth: u16,
}

/// The claims that a result rests on, in order, and the links between them.
pub struct Proof {
    pub claims: Vec<Claim>,
    pub links: Vec<Link>,
}

/// Room for all that follows from most suppositions on a classic board.
const USUAL_FACTS: usize = 256;

/// Claims in breadth-first order, so that each is reached by a shortest chain.
pub struct Implications<'a> {
    web: &'a Web,
    allowed: Allowed,
    found: Vec<Inference>,
    /// How many of those have been followed in their turn.
    followed: usize,
    /// For each fact, its place in `found` counting from 1, or 0 if it does not follow.
    ranks: Vec<u16>,
    /// For each group, how many of its members have not been followed as false. Only if dynamic.
    left: Vec<u8>,
    /// A fact that follows along with its opposite.
    pub contradiction: Option<Fact>,
}

impl<'a> Implications<'a> {
    /// Follows chains of up to `reach` claims. Static ones stop only when the supposition itself
    /// is contradicted; dynamic ones stop at any contradiction.
    pub fn of(web: &'a Web, start: Fact, allowed: Allowed, reach: u16) -> Self {
        let mut all = Self {
            web,
            allowed,
            found: Vec::with_capacity(USUAL_FACTS),
            followed: 0,
            ranks: vec![0; web.nodes().len() * 2],
            left: if allowed.dynamic { web.sizes().to_vec() } else { Vec::new() },
            contradiction: None,
        };
        all.add(start, Why::Supposed, 1);
        while let Some(&Inference { fact, depth, .. }) = all.found.get(all.followed)
            && depth < reach
            && all.contradiction.is_none()
        {
            if fact.holds() {
                all.follow_true(fact.node(), depth + 1);
            } else if allowed.dynamic {
                all.strike(fact.node(), depth + 1);
            } else {
                all.follow_false(fact.node(), depth + 1);
            }
            all.followed += 1;
        }
        all
    }

    /// Adds what a true candidate excludes.
    #[inline]
    fn follow_true(&mut self, from: Node, depth: u16) {
        for &other in self.allowed.excluded(self.web, from) {
            self.add(Fact::is_not(other), Why::ExcludedBy(from), depth);
        }
    }

    /// Adds the other ends of a false candidate's strong links.
    #[inline]
    fn follow_false(&mut self, from: Node, depth: u16) {
        for partner in self.web.partners(from) {
            if self.allowed.has_last_of(self.web, partner.group) {
                self.add(Fact::is(partner.node), Why::LastOf(partner.group), depth);
            }
        }
    }

    /// Adds what a false candidate, with those before it, leaves as the last of a group.
    #[inline]
    fn strike(&mut self, from: Node, depth: u16) {
        let followed = 1..=self.rank(Fact::is_not(from));
        for &group in self.web.homes(from) {
            let left = &mut self.left[usize::from(group)];
            *left -= 1;
            if *left != 1 || !self.allowed.has_last_of(self.web, group) {
                continue;
            }
            let is_left = |member: &&Node| !followed.contains(&self.rank(Fact::is_not(**member)));
            if let Some(&last) = self.web.members(group).iter().find(is_left) {
                self.add(Fact::is(last), Why::LastOf(group), depth);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, fact: Fact, why: Why, depth: u16) {
        if self.rank(fact) > 0 {
            return;
        }
        self.found.push(Inference { fact, why, depth });
        self.ranks[fact.index()] = self.found.len() as u16;
        let opposite = self.rank(fact.opposite());
        let denies_supposition = opposite == 1;
        if denies_supposition || (opposite > 0 && self.allowed.dynamic) {
            self.contradiction.get_or_insert(fact);
        }
    }

    #[inline]
    fn rank(&self, fact: Fact) -> usize {
        self.ranks[fact.index()].into()
    }

    /// Whether all that follows has been found, and none of it is a contradiction.
    pub fn is_harmless(&self) -> bool {
        self.contradiction.is_none() && self.followed == self.found.len()
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.found.iter().map(|inference| inference.fact)
    }

    /// The number of claims in the chain that leads to this one, if it follows.
    #[inline]
    pub fn depth(&self, fact: Fact) -> Option<u16> {
        Some(self.found[self.rank(fact).checked_sub(1)?].depth)
    }

    /// A claim rests only on earlier ones, so one pass backwards gathers all that `target` needs.
    pub fn proof(&self, target: Fact) -> Proof {
        let mut needed = vec![false; self.found.len() + 1];
        needed[self.rank(target)] = true;
        let mut proof = Proof { claims: Vec::new(), links: Vec::new() };
        for (place, inference) in self.found.iter().enumerate().rev() {
            if !needed[place + 1] {
                continue;
            }
            let claim = inference.fact.claim(self.web);
            proof.claims.push(claim);
            inference.each_premise(self.web, |premise| {
                needed[self.rank(premise)] = true;
                let ends = [self.web.candidate(premise.node()), claim.candidate];
                proof.links.push(Link { ends, strong: claim.holds });
            });
        }
        proof.claims.reverse();
        proof.links.reverse();
        proof
    }
}

impl Inference {
    /// Visits the facts that it follows from.
    fn each_premise(&self, web: &Web, mut visit: impl FnMut(Fact)) {
        match self.why {
            Why::Supposed => {}
            Why::ExcludedBy(other) => visit(Fact::is(other)),
            Why::LastOf(group) => {
                for &member in web.members(group) {
                    if member != self.fact.node() {
                        visit(Fact::is_not(member));
                    }
                }
            }
        }
    }
}

/// The tenths that a proof of this many claims adds: one for each of 4, 6, 8, 12, 16, 24, ... that
/// its length, less two, exceeds.
pub fn length_rating(claims: usize) -> usize {
    let ceilings = (0..).map(|step| (4 + step % 2 * 2) << (step / 2));
    ceilings.take_while(|&ceiling| claims > ceiling + 2).count()
}
