//! Everything that follows from supposing that one candidate is true, or false.

use std::fmt;

use super::{Board, Candidate, Link};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// A candidate that is true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    fn index(self) -> usize {
        (self.candidate.cell.index() * 9 + self.candidate.digit.index()) * 2
            + usize::from(self.holds)
    }

    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} is {}{digit}", if self.holds { "" } else { "not " })
    }
}

/// Which inferences a chain may use. A true candidate always rules its digit out of its peers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A true candidate rules out the rest of its cell.
    pub fills_cell: bool,
    /// A cell's last candidate is true.
    pub last_in_cell: bool,
    /// A digit's last place in a unit is true.
    pub last_in_unit: bool,
    /// "Last" counts everything ruled out so far, and not just the step before.
    pub dynamic: bool,
}

pub const ALL_LINKS: Rules =
    Rules { fills_cell: true, last_in_cell: true, last_in_unit: true, dynamic: false };
pub const ONE_DIGIT: Rules = Rules { fills_cell: false, last_in_cell: false, ..ALL_LINKS };
pub const PAIR_CELLS: Rules = Rules { fills_cell: false, last_in_unit: false, ..ALL_LINKS };

#[derive(Clone, Copy)]
enum Why {
    Supposed,
    /// The true claim at this place in the list excludes it.
    Excluded(u16),
    LastInCell,
    LastIn(Unit),
}

/// Claims in breadth-first order, so that each is reached by a shortest chain.
pub struct Implications {
    found: Vec<(Claim, Why, u16)>,
    /// For each claim, one more than its place in `found`, or zero.
    places: [u16; 1458],
    /// A claim that follows along with its opposite.
    pub contradiction: Option<Claim>,
}

impl Implications {
    /// Follows chains of up to `reach` claims. Static rules stop only when the supposition itself
    /// is contradicted; dynamic ones stop at any contradiction.
    pub fn of(board: &Board, start: Claim, rules: Rules, reach: u16) -> Self {
        let mut all =
            Self { found: Vec::with_capacity(128), places: [0; 1458], contradiction: None };
        let mut left = board.clone();
        let mut ruled_out = [CellSet::EMPTY; 9];
        all.add(start, Why::Supposed, 1, rules);
        let mut next = 0;
        while let Some(&(claim, _, depth)) =
            all.found.get(next).filter(|_| all.contradiction.is_none())
        {
            if depth >= reach {
                break;
            }
            let Candidate { cell, digit } = claim.candidate;
            let mut add = |cell, digit, why| {
                all.add(
                    Claim { candidate: Candidate { cell, digit }, holds: !claim.holds },
                    why,
                    depth + 1,
                    rules,
                );
            };
            if claim.holds {
                let why = Why::Excluded(next as u16);
                let others = board.options(cell) - DigitSet::only(digit);
                others.iter().filter(|_| rules.fills_cell).for_each(|other| add(cell, other, why));
                let peers = (board.places(digit) & cell.peers()) - ruled_out[digit.index()];
                ruled_out[digit.index()] |= peers;
                peers.iter().for_each(|peer| add(peer, digit, why));
            } else {
                if rules.dynamic {
                    left.eliminate(claim.candidate);
                }
                let last = (left.options(cell) - DigitSet::only(digit)).single();
                if let Some(last) = last.filter(|_| rules.last_in_cell) {
                    add(cell, last, Why::LastInCell);
                }
                let places = left.places(digit) - CellSet::only(cell);
                for unit in cell.units().into_iter().filter(|_| rules.last_in_unit) {
                    if let Some(last) = (places & unit.cells()).single() {
                        add(last, digit, Why::LastIn(unit));
                    }
                }
            }
            next += 1;
        }
        all
    }

    #[inline]
    fn add(&mut self, claim: Claim, why: Why, depth: u16, rules: Rules) {
        if self.places[claim.index()] == 0 {
            self.found.push((claim, why, depth));
            self.places[claim.index()] = self.found.len() as u16;
            let opposite = self.places[claim.opposite().index()];
            if opposite == 1 || (opposite > 0 && rules.dynamic) {
                self.contradiction.get_or_insert(claim);
            }
        }
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.found.iter().map(|&(claim, ..)| claim)
    }

    /// The number of claims in the longest chain that leads to this one, if it follows.
    pub fn depth(&self, claim: Claim) -> Option<u16> {
        Some(self.found[usize::from(self.places[claim.index()].checked_sub(1)?)].2)
    }

    /// The claims that `targets` rest on, in order, and the links between them.
    pub fn proof(&self, board: &Board, targets: &[Claim]) -> (Vec<Claim>, Vec<Link>) {
        let mut needed = vec![false; self.found.len() + 1];
        targets.iter().for_each(|target| needed[usize::from(self.places[target.index()])] = true);
        let (mut claims, mut links) = (Vec::new(), Vec::new());
        for (place, &(claim, why, _)) in self.found.iter().enumerate().rev() {
            if !needed[place + 1] {
                continue;
            }
            claims.push(claim);
            let Candidate { cell, digit } = claim.candidate;
            let mut rest_on = |candidate: Candidate| {
                needed
                    [usize::from(self.places[Claim { candidate, holds: !claim.holds }.index()])] =
                    true;
                links.push(Link { ends: [candidate, claim.candidate], strong: claim.holds });
            };
            let others = |digit: Digit| board.options(cell) - DigitSet::only(digit);
            match why {
                Why::Supposed => {}
                Why::Excluded(by) => rest_on(self.found[usize::from(by)].0.candidate),
                Why::LastInCell => {
                    others(digit).iter().for_each(|digit| rest_on(Candidate { cell, digit }))
                }
                Why::LastIn(unit) => {
                    let others = (board.places(digit) & unit.cells()) - CellSet::only(cell);
                    others.iter().for_each(|cell| rest_on(Candidate { cell, digit }));
                }
            }
        }
        claims.reverse();
        links.reverse();
        (claims, links)
    }
}

/// The tenths that a proof of this many claims adds: one for each of 4, 6, 8, 12, 16, 24, ... that
/// its length, less two, exceeds.
pub fn length_rating(claims: usize) -> usize {
    let ceilings = (0..).map(|step| (4 + step % 2 * 2) << (step / 2));
    ceilings.take_while(|&ceiling| claims > ceiling + 2).count()
}
