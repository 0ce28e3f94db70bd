//! A chain, one inference at a time.

use super::{Board, Candidate, Claim, Deduction, Link, Reason};
use crate::sudoku::{CellSet, Unit};

/// One link of a chain. A claim that holds may need several others to be false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: Vec<Claim>,
    pub to: Claim,
    pub bond: Bond,
    /// Whether it begins from a supposition, and not from an earlier stride.
    pub supposes: bool,
}

/// What ties a stride's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    Cell,
    Unit(Unit),
    /// Some other rule makes the two cells differ.
    Rule,
}

impl Deduction {
    /// Empty unless it is a chain. `board` is the one that it was found on.
    pub fn walk(&self, board: &Board) -> Vec<Stride> {
        if !self.technique.is_chain() {
            return Vec::new();
        }
        let has_branches =
            matches!(self.reason, Reason::EveryPlace { .. } | Reason::EveryDigit { .. });
        let mut strides = Vec::new();
        let mut known = Vec::new();
        for links in self.links.chunk_by(share_a_conclusion) {
            let holds = links[0].strong;
            let to = Claim { candidate: links[0].ends[1], holds };
            let premise = |link: &Link| Claim { candidate: link.ends[0], holds: !holds };
            let from: Vec<Claim> = links.iter().map(premise).collect();
            // The two halves of a contradiction may begin alike.
            if known.contains(&to) {
                continue;
            }
            let supposes = !known.contains(&from[0]);
            known.extend([from[0], to]);
            if has_branches && self.conclusions().any(|result| result == to) {
                known.clear();
            }
            strides.push(Stride { bond: bond(board, &from, to), from, to, supposes });
        }
        strides
    }

    /// What it shows to be true, and false.
    pub fn conclusions(&self) -> impl Iterator<Item = Claim> {
        let lost = self.eliminations.iter().map(|&lost| Claim::is(lost).opposite());
        self.placement.map(Claim::is).into_iter().chain(lost)
    }
}

fn share_a_conclusion(one: &Link, next: &Link) -> bool {
    one.strong && next.strong && one.ends[1] == next.ends[1]
}

fn bond(board: &Board, from: &[Claim], to: Claim) -> Bond {
    let Candidate { cell, digit } = to.candidate;
    let cells = from.iter().map(|claim| claim.candidate.cell).chain([cell]).collect::<CellSet>();
    if cells.len() == 1 {
        return Bond::Cell;
    }
    let places = |within: CellSet| within.iter().filter(|&at| board.options(at).contains(digit));
    let mut houses = board.rules().houses_of(cell).filter(|house| cells.is_subset(house.cells));
    let house = houses.find(|house| !to.holds || places(house.cells).count() == cells.len());
    house.map_or(Bond::Rule, |house| Bond::Unit(house.unit))
}
