//! Everything that follows from supposing that one candidate is true, or false.
//!
//! A true candidate makes others false, and a false one makes another true where it leaves a cell
//! one digit or a digit one place. The claims are followed breadth first, each with why it holds,
//! so the shortest proof of any of them can be read off backwards. Chains and forcing chains differ
//! only in which of these inferences they allow, and in what they look for among the results.

use super::{Board, Candidate, Claim, Link};
use crate::sudoku::{CellSet, DigitSet, Unit};

/// Each digit in each cell, true or false.
const CLAIMS: usize = 81 * 9 * 2;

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
    /// This true candidate excludes it.
    ExcludedBy(Candidate),
    LastInCell,
    LastIn(Unit),
}

#[derive(Clone, Copy)]
struct Inference {
    claim: Claim,
    why: Why,
    /// The number of claims in the chain from the supposition, both ends included.
    depth: u16,
}

/// The claims that a result rests on, in order, and the links between them.
pub struct Proof {
    pub claims: Vec<Claim>,
    pub links: Vec<Link>,
}

/// Claims in breadth-first order, so that each is reached by a shortest chain.
pub struct Implications {
    rules: Rules,
    found: Vec<Inference>,
    /// For each claim, its place in `found` counting from 1, or 0 if it does not follow.
    ranks: [u16; CLAIMS],
    /// A claim that follows along with its opposite.
    pub contradiction: Option<Claim>,
}

fn slot(Claim { candidate, holds }: Claim) -> usize {
    (candidate.cell.index() * 9 + candidate.digit.index()) * 2 + usize::from(holds)
}

impl Implications {
    /// Follows chains of up to `reach` claims. Static rules stop only when the supposition itself
    /// is contradicted; dynamic ones stop at any contradiction.
    pub fn of(board: &Board, start: Claim, rules: Rules, reach: u16) -> Self {
        let found = Vec::with_capacity(128);
        let mut all = Self { rules, found, ranks: [0; CLAIMS], contradiction: None };
        let mut left = board.clone();
        let mut ruled_out = [CellSet::EMPTY; 9];
        all.add(start, Why::Supposed, 1);
        let mut next = 0;
        while let Some(&Inference { claim, depth, .. }) = all.found.get(next)
            && depth < reach
            && all.contradiction.is_none()
        {
            let candidate = claim.candidate;
            if claim.holds {
                let known = &mut ruled_out[candidate.digit.index()];
                all.follow_true(board, candidate, known, depth + 1);
            } else {
                if rules.dynamic {
                    left.eliminate(candidate);
                }
                all.follow_false(&left, candidate, depth + 1);
            }
            next += 1;
        }
        all
    }

    /// Adds what a true candidate excludes. `known` is the cells that its digit has left already,
    /// which saves asking about each again.
    #[inline]
    fn follow_true(&mut self, board: &Board, from: Candidate, known: &mut CellSet, depth: u16) {
        let why = Why::ExcludedBy(from);
        if self.rules.fills_cell {
            for digit in (board.options(from.cell) - DigitSet::only(from.digit)).iter() {
                self.add(Claim::is_not(Candidate { digit, ..from }), why, depth);
            }
        }
        let peers = (board.places(from.digit) & from.cell.peers()) - *known;
        *known |= peers;
        for cell in peers.iter() {
            self.add(Claim::is_not(Candidate { cell, ..from }), why, depth);
        }
    }

    /// Adds what a false candidate leaves as the last of its cell or of a unit.
    #[inline]
    fn follow_false(&mut self, left: &Board, from: Candidate, depth: u16) {
        if self.rules.last_in_cell
            && let Some(digit) = (left.options(from.cell) - DigitSet::only(from.digit)).single()
        {
            self.add(Claim::is(Candidate { digit, ..from }), Why::LastInCell, depth);
        }
        if self.rules.last_in_unit {
            let places = left.places(from.digit) - CellSet::only(from.cell);
            for unit in from.cell.units() {
                if let Some(cell) = (places & unit.cells()).single() {
                    self.add(Claim::is(Candidate { cell, ..from }), Why::LastIn(unit), depth);
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, claim: Claim, why: Why, depth: u16) {
        if self.rank(claim) > 0 {
            return;
        }
        self.found.push(Inference { claim, why, depth });
        self.ranks[slot(claim)] = self.found.len() as u16;
        let opposite = self.rank(claim.opposite());
        let denies_supposition = opposite == 1;
        if denies_supposition || (opposite > 0 && self.rules.dynamic) {
            self.contradiction.get_or_insert(claim);
        }
    }

    #[inline]
    fn rank(&self, claim: Claim) -> usize {
        self.ranks[slot(claim)].into()
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.found.iter().map(|inference| inference.claim)
    }

    /// The number of claims in the chain that leads to this one, if it follows.
    pub fn depth(&self, claim: Claim) -> Option<u16> {
        Some(self.found[self.rank(claim).checked_sub(1)?].depth)
    }

    /// A claim rests only on earlier ones, so one pass backwards gathers all that `target` needs.
    pub fn proof(&self, board: &Board, target: Claim) -> Proof {
        let mut needed = vec![false; self.found.len() + 1];
        needed[self.rank(target)] = true;
        let mut proof = Proof { claims: Vec::new(), links: Vec::new() };
        for (place, inference) in self.found.iter().enumerate().rev() {
            if !needed[place + 1] {
                continue;
            }
            let Claim { candidate, holds } = inference.claim;
            proof.claims.push(inference.claim);
            inference.each_premise(board, |premise| {
                needed[self.rank(Claim { candidate: premise, holds: !holds })] = true;
                proof.links.push(Link { ends: [premise, candidate], strong: holds });
            });
        }
        proof.claims.reverse();
        proof.links.reverse();
        proof
    }
}

impl Inference {
    /// Visits the candidates that it follows from: a true one if it is false, and false ones if it
    /// is true.
    fn each_premise(&self, board: &Board, mut visit: impl FnMut(Candidate)) {
        let Candidate { cell, digit } = self.claim.candidate;
        match self.why {
            Why::Supposed => {}
            Why::ExcludedBy(other) => visit(other),
            Why::LastInCell => {
                for digit in (board.options(cell) - DigitSet::only(digit)).iter() {
                    visit(Candidate { cell, digit });
                }
            }
            Why::LastIn(unit) => {
                for cell in ((board.places(digit) & unit.cells()) - CellSet::only(cell)).iter() {
                    visit(Candidate { cell, digit });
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
