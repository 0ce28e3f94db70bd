//! A board's candidates as a graph, which is all that chains need to know of it.
//!
//! The candidates are numbered in order. Each lies in some groups, of which exactly one member is
//! true: the candidates of its cell, and its digit's places in each of its houses.

use std::ops::Range;

use super::cells::PerCell;
use super::lists::Lists;
use super::slate::Slate;
use super::{Candidate, Reason};
use crate::sudoku::{Cell, Digit, MAX_SIZE, Unit};

/// A candidate's number.
pub type Node = u16;
/// A group's number. The cells' come first, and then the houses'.
pub type Group = u16;

/// What a group's members have in common.
#[derive(Clone, Copy)]
enum Bond {
    Cell(Cell),
    House(Digit, Unit),
}

/// A strong link, seen from one end: the other member of a group of two.
#[derive(Clone, Copy)]
pub struct Partner {
    pub node: Node,
    pub group: Group,
}

pub struct Web {
    candidates: Vec<Candidate>,
    /// For each candidate, the rest of its cell, and then its digit in the cells that it sees.
    excluded: Lists<Node>,
    /// For each candidate, its cell's group and then its houses'.
    homes: Lists<Group>,
    partners: Lists<Partner>,
    bonds: Vec<Bond>,
    members: Lists<Node>,
    sizes: Vec<u8>,
    cell_groups: Group,
}

/// Each digit's candidates, by cell.
type Numbers<const W: usize> = [PerCell<Node, W>];

impl Web {
    pub fn of<const W: usize>(slate: &Slate<W>) -> Self {
        let mut web = Self::with_room(slate.candidate_count());
        let mut numbers = vec![PerCell::all(0); slate.size()];
        for cell in slate.open().iter() {
            for digit in slate.options(cell).iter() {
                numbers[digit.index()][cell] = web.nodes().end;
                web.members.push(web.nodes().end);
                web.candidates.push(Candidate { cell, digit });
            }
            web.close_group(Bond::Cell(cell));
        }
        web.cell_groups = web.groups().end;
        let house_groups = web.add_houses(slate, &numbers);
        for group in 0..web.cell_groups {
            for place in 0..web.members(group).len() {
                let node = web.members(group)[place];
                web.add_excluded(node, group, slate, &numbers);
                let Candidate { cell, digit } = web.candidate(node);
                let houses = slate.plan().homes[cell].iter();
                web.add_homes(node, group, houses.map(|&house| house_groups[house][digit.index()]));
            }
        }
        web
    }

    /// With about the room that a classic board needs, so that the lists seldom grow.
    fn with_room(nodes: usize) -> Self {
        Self {
            candidates: Vec::with_capacity(nodes),
            excluded: Lists::with_room(nodes, 16),
            homes: Lists::with_room(nodes, 4),
            partners: Lists::with_room(nodes, 2),
            bonds: Vec::with_capacity(2 * nodes),
            members: Lists::with_room(2 * nodes, 2),
            sizes: Vec::with_capacity(2 * nodes),
            cell_groups: 0,
        }
    }

    fn close_group(&mut self, bond: Bond) {
        self.members.close();
        self.sizes.push(self.members(self.groups().end).len() as u8);
        self.bonds.push(bond);
    }

    /// Returns the groups by house and then digit.
    fn add_houses<const W: usize>(
        &mut self,
        slate: &Slate<W>,
        numbers: &Numbers<W>,
    ) -> Vec<[Group; MAX_SIZE]> {
        let mut groups = vec![[0; MAX_SIZE]; slate.plan().houses.len()];
        for (house, groups) in slate.houses().zip(&mut groups) {
            for digit in slate.options_in(house.cells).iter() {
                for cell in (slate.places(digit) & house.cells).iter() {
                    self.members.push(numbers[digit.index()][cell]);
                }
                groups[digit.index()] = self.groups().end;
                self.close_group(Bond::House(digit, house.unit));
            }
        }
        groups
    }

    fn add_excluded<const W: usize>(
        &mut self,
        node: Node,
        cell_group: Group,
        slate: &Slate<W>,
        numbers: &Numbers<W>,
    ) {
        for &mate in &self.members[cell_group] {
            if mate != node {
                self.excluded.push(mate);
            }
        }
        let Candidate { cell, digit } = self.candidate(node);
        let numbers = &numbers[digit.index()];
        for peer in (slate.places(digit) & slate.peers(cell)).iter() {
            self.excluded.push(numbers[peer]);
        }
        self.excluded.close();
    }

    fn add_homes(&mut self, node: Node, cell: Group, houses: impl Iterator<Item = Group>) {
        for group in std::iter::once(cell).chain(houses) {
            self.homes.push(group);
            if let &[one, other] = self.members(group) {
                self.partners.push(Partner { node: if one == node { other } else { one }, group });
            }
        }
        self.homes.close();
        self.partners.close();
    }

    pub fn nodes(&self) -> Range<Node> {
        0..self.candidates.len() as Node
    }

    pub fn groups(&self) -> Range<Group> {
        0..self.bonds.len() as Group
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        self.candidates[usize::from(node)]
    }

    /// The number of one of the board's candidates.
    pub fn node(&self, candidate: Candidate) -> Node {
        self.candidates.partition_point(|&other| other < candidate) as Node
    }

    /// All that a candidate excludes: the rest of its cell, and then its rivals.
    #[inline]
    pub fn excluded(&self, node: Node) -> &[Node] {
        &self.excluded[node]
    }

    /// The candidates for its digit in the cells that it sees.
    #[inline(always)]
    pub fn rivals(&self, node: Node) -> &[Node] {
        let in_cell = self.sizes[usize::from(self.homes[node][0])];
        &self.excluded[node][usize::from(in_cell) - 1..]
    }

    /// A candidate's groups, its cell's first.
    #[inline]
    pub fn homes(&self, node: Node) -> &[Group] {
        &self.homes[node]
    }

    /// In the order of their groups.
    #[inline]
    pub fn partners(&self, node: Node) -> &[Partner] {
        &self.partners[node]
    }

    #[inline]
    pub fn members(&self, group: Group) -> &[Node] {
        &self.members[group]
    }

    /// How many members each group has.
    pub fn sizes(&self) -> &[u8] {
        &self.sizes
    }

    #[inline]
    pub fn is_cell(&self, group: Group) -> bool {
        group < self.cell_groups
    }

    /// That one of the members is true, as the reason for a forcing chain.
    pub fn reason(&self, group: Group) -> Reason {
        match self.bonds[usize::from(group)] {
            Bond::Cell(cell) => Reason::EveryDigit { cell },
            Bond::House(digit, unit) => Reason::EveryPlace { digit, unit },
        }
    }

    /// Whether two candidates cannot both be true.
    pub fn excludes(&self, one: Node, other: Node) -> bool {
        self.excluded(one).contains(&other)
    }

    /// The candidates that cannot be true along with either of two others, in order.
    pub fn excluded_by_both(&self, ends: [Candidate; 2]) -> Vec<Candidate> {
        let [one, other] = ends.map(|end| self.node(end));
        let both = self.excluded(one).iter().filter(|&&node| self.excludes(other, node));
        let mut found: Vec<_> = both.map(|&node| self.candidate(node)).collect();
        found.sort_unstable();
        found
    }
}
