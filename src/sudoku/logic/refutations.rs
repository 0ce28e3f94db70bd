//! The length of the shortest single chain from each supposition to its own opposite.
//!
//! Few suppositions fail, so following each in turn is mostly wasted. Here many are followed at
//! once, as the bits of a word that flow along the links. Only "false" needs supposing, and only of
//! a candidate that has a strong link: a true candidate fails when it excludes such a one, whose
//! chain comes round to exclude it.

use super::implications::{Allowed, Fact};
use super::web::{Node, Web};

/// One bit for each of the suppositions that are followed together.
type Bits = u128;

/// The length for a supposition that does not fail.
const NEVER: u16 = u16::MAX;

pub struct Refutations {
    /// By fact: the claims in its chain, both ends included.
    lengths: Vec<u16>,
}

impl Refutations {
    /// `allowed` must not be dynamic.
    pub fn of(web: &Web, allowed: Allowed) -> Self {
        let links = Links::of(web, allowed);
        let mut all = Self { lengths: vec![NEVER; web.nodes().len() * 2] };
        for supposed in links.linked.chunks(Bits::BITS as usize) {
            all.follow(&links, supposed);
        }
        all
    }

    /// Whether a chain of up to `reach` claims refutes the fact.
    pub fn within(&self, fact: Fact, reach: u16) -> bool {
        let length = self.lengths[fact.index()];
        length != NEVER && length <= reach
    }

    fn note(&mut self, fact: Fact, length: u16) {
        let shortest = &mut self.lengths[fact.index()];
        *shortest = length.min(*shortest);
    }

    /// Supposes each of these candidates false.
    fn follow(&mut self, links: &Links, supposed: &[Node]) {
        let mut reached = vec![Reached::default(); links.web.nodes().len()];
        for (bit, &node) in supposed.iter().enumerate() {
            reached[usize::from(node)].own = 1 << bit;
            reached[usize::from(node)].falsified = 1 << bit;
            for &other in links.weak(node) {
                reached[usize::from(other)].excludes |= 1 << bit;
            }
        }
        let mut news = Vec::with_capacity(links.linked.len());
        for claims in (2..).step_by(2) {
            links.cross_strong(&mut reached, &mut news);
            if news.is_empty() {
                break;
            }
            for &(node, bits) in &news {
                if bits & reached[usize::from(node)].own != 0 {
                    self.note(Fact::is_not(node), claims);
                }
                for &other in links.weak(node) {
                    let reached = &mut reached[usize::from(other)];
                    reached.falsified |= bits;
                    if bits & reached.excludes != 0 {
                        self.note(Fact::is(other), claims + 2);
                    }
                }
            }
        }
    }
}

/// The suppositions that bear on one candidate.
#[derive(Clone, Copy, Default)]
struct Reached {
    /// That it is itself false.
    own: Bits,
    /// Those that follow at once if it is true.
    excludes: Bits,
    /// Those that make it true, and false, so far.
    verified: Bits,
    falsified: Bits,
}

/// The links that a kind of chain may use.
struct Links<'a> {
    web: &'a Web,
    allowed: Allowed,
    /// The candidates that have a strong link.
    linked: Vec<Node>,
    /// Every strong link, once in each direction, in the order of its first end.
    strong: Vec<[Node; 2]>,
}

impl<'a> Links<'a> {
    fn of(web: &'a Web, allowed: Allowed) -> Self {
        let mut strong = Vec::with_capacity(web.nodes().len());
        for node in web.nodes() {
            for partner in web.partners(node) {
                if allowed.has_last_of(web, partner.group) {
                    strong.push([node, partner.node]);
                }
            }
        }
        let mut linked: Vec<Node> = strong.iter().map(|&[node, _]| node).collect();
        linked.dedup();
        Self { web, allowed, linked, strong }
    }

    fn weak(&self, node: Node) -> &'a [Node] {
        self.allowed.excluded(self.web, node)
    }

    /// Lists the candidates that are now true under further suppositions, with those.
    fn cross_strong(&self, reached: &mut [Reached], news: &mut Vec<(Node, Bits)>) {
        news.resize(self.strong.len(), (0, 0));
        let mut count = 0;
        for &[node, partner] in &self.strong {
            let bits = reached[usize::from(partner)].falsified;
            let verified = &mut reached[usize::from(node)].verified;
            // An entry with no news is written over, which costs less than a wrongly guessed branch.
            news[count] = (node, bits & !*verified);
            count += usize::from(bits & !*verified != 0);
            *verified |= bits;
        }
        news.truncate(count);
    }
}
