//! A board's candidates as a graph, which is all that chains need to know of it.
//!
//! The candidates are numbered in order. Each lies in some groups, of which exactly one member is
//! true: the candidates of its cell, and its digit's places in each of its houses.

use std::ops::Range;

use super::cells::PerCell;
use super::slate::Slate;
use super::{Candidate, Reason};
use crate::sudoku::DigitSet;

/// A candidate's number.
pub type Node = u16;

pub struct Group {
    /// That one of the members is true, as the reason for a forcing chain.
    pub reason: Reason,
    pub members: Vec<Node>,
}

/// How one candidate is tied to the others.
pub struct Ties {
    pub candidate: Candidate,
    /// The candidates of its cell, itself among them.
    pub mates: Range<Node>,
    /// The candidates for its digit in the cells that it sees.
    pub rivals: Vec<Node>,
    /// Its groups' places in [`Web::groups`].
    pub cell_group: usize,
    pub house_groups: Vec<usize>,
}

pub struct Web {
    pub ties: Vec<Ties>,
    /// The cells', and then the houses'.
    pub groups: Vec<Group>,
}

impl Web {
    pub fn of<const W: usize>(slate: &Slate<W>) -> Self {
        let mut web = Self { ties: Vec::new(), groups: Vec::new() };
        let mut firsts = PerCell::<Node, W>::all(0);
        for cell in slate.open().iter() {
            firsts[cell] = web.ties.len() as Node;
            let mates = firsts[cell]..firsts[cell] + slate.options(cell).len() as Node;
            web.ties.extend(slate.options(cell).iter().map(|digit| Ties {
                candidate: Candidate { cell, digit },
                mates: mates.clone(),
                rivals: Vec::new(),
                cell_group: web.groups.len(),
                house_groups: Vec::new(),
            }));
            web.groups
                .push(Group { reason: Reason::EveryDigit { cell }, members: mates.collect() });
        }
        let node = |cell, digit| {
            let lower = slate.options(cell) & DigitSet::from_bits(DigitSet::only(digit).bits() - 1);
            firsts[cell] + lower.len() as Node
        };
        for ties in &mut web.ties {
            let Candidate { cell, digit } = ties.candidate;
            let seen = slate.places(digit) & slate.peers(cell);
            ties.rivals = seen.iter().map(|peer| node(peer, digit)).collect();
        }
        for house in slate.houses() {
            for digit in slate.options_in(house.cells).iter() {
                let places = slate.places(digit) & house.cells;
                let members = places.iter().map(|cell| node(cell, digit)).collect();
                web.add_house(Group {
                    reason: Reason::EveryPlace { digit, unit: house.unit },
                    members,
                });
            }
        }
        web
    }

    fn add_house(&mut self, group: Group) {
        for &member in &group.members {
            self.ties[usize::from(member)].house_groups.push(self.groups.len());
        }
        self.groups.push(group);
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.ties.len() as Node
    }

    pub fn ties(&self, node: Node) -> &Ties {
        &self.ties[usize::from(node)]
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        self.ties(node).candidate
    }

    /// The number of one of the board's candidates.
    pub fn node(&self, candidate: Candidate) -> Node {
        self.ties.partition_point(|ties| ties.candidate < candidate) as Node
    }

    /// Whether two candidates cannot both be true.
    pub fn excludes(&self, one: Node, other: Node) -> bool {
        let ties = self.ties(one);
        one != other && (ties.mates.contains(&other) || ties.rivals.contains(&other))
    }

    /// The candidates that cannot be true along with either of two others, in order.
    pub fn excluded_by_both(&self, ends: [Candidate; 2]) -> Vec<Candidate> {
        let ends = ends.map(|end| self.node(end));
        let ties = self.ties(ends[0]);
        let mut nearby: Vec<Node> = ties.mates.clone().chain(ties.rivals.clone()).collect();
        nearby.retain(|&node| ends.iter().all(|&end| self.excludes(end, node)));
        nearby.sort_unstable();
        nearby.into_iter().map(|node| self.candidate(node)).collect()
    }
}
