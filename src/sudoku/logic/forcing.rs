//! Forcing chains that branch: a supposition that ends in a contradiction, or every option of a
//! cell or unit leading to the same result.

use super::implications::{ALL_LINKS, Claim, Implications, ONE_DIGIT, Rules, length_rating};
use super::{Board, Candidate, Deduction, Rating, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

pub fn nishio(board: &Board, enough: Rating) -> Option<Deduction> {
    easiest(board, Technique::Nishio, Rules { dynamic: true, ..ONE_DIGIT }, enough)
}

pub fn multiple(board: &Board, enough: Rating) -> Option<Deduction> {
    easiest(board, Technique::MultipleForcingChains, ALL_LINKS, enough)
}

pub fn dynamic(board: &Board, enough: Rating) -> Option<Deduction> {
    easiest(board, Technique::DynamicForcingChain, Rules { dynamic: true, ..ALL_LINKS }, enough)
}

/// The proof with the fewest claims so far.
struct Best {
    technique: Technique,
    enough: Rating,
    size: usize,
    found: Option<Deduction>,
}

impl Best {
    /// Keeps a shorter proof, and says whether the search can stop.
    fn offer(
        &mut self,
        board: &Board,
        parts: &[(&Implications, &[Claim])],
        result: Claim,
        reason: impl Fn() -> String,
    ) -> bool {
        let proofs: Vec<_> =
            parts.iter().map(|(implied, ends)| implied.proof(board, ends)).collect();
        let size = proofs.iter().map(|(claims, _)| claims.len()).sum();
        if size < self.size {
            let claims = proofs.iter().flat_map(|(claims, _)| claims).map(|claim| claim.candidate);
            self.size = size;
            self.found = Some(Deduction {
                pattern: claims.filter(|&candidate| candidate != result.candidate).collect(),
                links: proofs.into_iter().flat_map(|(_, links)| links).collect(),
                eliminations: Vec::from_iter((!result.holds).then_some(result.candidate)),
                placement: result.holds.then_some(result.candidate),
                ..Deduction::new(self.technique, reason()).harder_by(length_rating(size))
            });
        }
        self.found.as_ref().is_some_and(|found| found.rating <= self.enough)
    }
}

fn easiest(board: &Board, technique: Technique, rules: Rules, enough: Rating) -> Option<Deduction> {
    let mut best = Best { technique, enough, size: usize::MAX, found: None };
    let candidates = board.candidates(CellSet::ALL, DigitSet::ALL);
    let mut implied = Vec::with_capacity(candidates.len());
    for &candidate in &candidates {
        let start = Claim { candidate, holds: true };
        let from = Implications::of(board, start, rules, best.size.min(999) as u16);
        if let Some(end) = from.contradiction.filter(|_| rules.dynamic) {
            let (yes, no) = (Claim { holds: true, ..end }, Claim { holds: false, ..end });
            let reason = || format!("If {start}, it follows both that {yes} and that {no}");
            if best.offer(board, &[(&from, &[yes]), (&from, &[no])], start.opposite(), reason) {
                return best.found;
            }
        }
        implied.push(from);
    }
    if technique == Technique::Nishio {
        return best.found;
    }
    let cells = board.open().iter().map(|cell| (CellSet::only(cell), DigitSet::ALL, None));
    let units = Unit::all()
        .flat_map(|u| Digit::all().map(move |d| (u.cells(), DigitSet::only(d), Some(u))));
    for (cells, digits, unit) in cells.chain(units) {
        let options = board.candidates(cells, digits);
        let of = |option: &Candidate| candidates.binary_search(option).ok().map(|at| &implied[at]);
        let branches: Vec<&Implications> = options.iter().filter_map(of).collect();
        let Some(first) = branches.first() else { continue };
        let cost =
            |claim| Some((branches.iter().map(|b| b.depth(claim)).sum::<Option<u16>>()?, claim));
        let cheapest = first.claims().filter_map(cost).min_by_key(|&(cost, _)| cost);
        let Some((_, result)) = cheapest.filter(|&(cost, _)| usize::from(cost) < best.size) else {
            continue;
        };
        let Candidate { cell, digit } = options[0];
        let reason = || match unit {
            Some(unit) => {
                format!("Wherever {digit} goes in {unit}, a chain leads to the same result")
            }
            None => format!("Whichever digit {cell} takes, a chain leads to the same result"),
        };
        let ends = [result];
        let parts: Vec<_> = branches.iter().map(|&branch| (branch, &ends[..])).collect();
        if best.offer(board, &parts, result, reason) {
            break;
        }
    }
    best.found
}
