//! What each candidate rules out by plain chains, without the chains themselves.
//!
//! A true candidate rules out what it excludes, and all that their strong partners rule out in
//! turn. Joining those sets until none grows costs far less than following each candidate, and
//! shows the few groups whose members have a result in common.

use super::web::{Node, Web};

const WORD: usize = u64::BITS as usize;

pub struct Losses {
    /// For each candidate, `words` words with a bit for each that it rules out.
    sets: Vec<u64>,
    words: usize,
}

impl Losses {
    pub fn of(web: &Web) -> Self {
        let words = web.nodes().len().div_ceil(WORD);
        let mut all = Self { sets: vec![0; web.nodes().len() * words], words };
        // Each pair is a true candidate, and one that it makes true.
        let mut steps = Vec::new();
        for node in web.nodes() {
            for &lost in web.excluded(node) {
                all.insert(node, lost);
                steps.extend(web.partners(lost).iter().map(|partner| [node, partner.node]));
            }
        }
        while all.join_along(&steps) {
            steps.reverse();
        }
        all
    }

    /// Whether there is a candidate that each of these rules out.
    pub fn are_shared_by(&self, nodes: &[Node]) -> bool {
        (0..self.words).any(|word| {
            let sets = nodes.iter().map(|&node| self.sets[self.start(node) + word]);
            sets.fold(u64::MAX, |shared, set| shared & set) != 0
        })
    }

    fn start(&self, node: Node) -> usize {
        usize::from(node) * self.words
    }

    fn insert(&mut self, node: Node, lost: Node) {
        let word = self.start(node) + usize::from(lost) / WORD;
        self.sets[word] |= 1 << (usize::from(lost) % WORD);
    }

    /// Says whether any set has grown.
    fn join_along(&mut self, steps: &[[Node; 2]]) -> bool {
        let mut news = 0;
        for word in 0..self.words {
            for &[cause, effect] in steps {
                let theirs = self.sets[self.start(effect) + word];
                let own = self.start(cause) + word;
                news |= theirs & !self.sets[own];
                self.sets[own] |= theirs;
            }
        }
        news != 0
    }
}
