//! Steps for the rules that have no techniques of their own, such as thermometers and dots.
//! They only name a rule, and the candidates that it forbids.

use super::deduction::{Flow, GO_ON, Sink};
use super::slate::Slate;
use super::{Candidate, DeadEnd, Deduction, Reason, Technique};
use crate::sudoku::{Breach, Cell, DigitSet, Pruning, RuleKind};

/// A trial that has not failed after this many passes over the rules is too long to follow.
const MOST_PASSES: usize = 12;

pub fn forbidden<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    if !slate.plan().has_other_rules {
        return GO_ON;
    }
    for pruning in prunings(slate).filter(|pruning| pruning.kind != RuleKind::Killer) {
        let eliminations = removed(slate, &pruning);
        if eliminations.is_empty() {
            continue;
        }
        let rules = slate.plan().rules.clone();
        let reason = Reason::Rule { rules, constraint: pruning.constraint, cells: pruning.cells };
        sink(Deduction {
            area: pruning.cells,
            eliminations,
            ..Deduction::new(Technique::VariantRule, reason)
        })?;
    }
    GO_ON
}

/// Each cell's candidates, or its digit.
fn options<const W: usize>(slate: &Slate<W>) -> impl Fn(Cell) -> DigitSet {
    |cell| slate.values()[cell].map_or(slate.options(cell), DigitSet::only)
}

fn prunings<const W: usize>(slate: &Slate<W>) -> impl Iterator<Item = Pruning> {
    slate.plan().rules.prunings(options(slate))
}

/// The candidates that a pruning takes from the board.
fn removed<const W: usize>(slate: &Slate<W>, pruning: &Pruning) -> Vec<Candidate> {
    let mut lost = Vec::new();
    for &(cell, digits) in &pruning.removed {
        lost.extend((digits & slate.options(cell)).iter().map(|digit| Candidate { cell, digit }));
    }
    lost
}

pub fn follow_rules<const W: usize>(slate: &mut Slate<W>) -> Result<(), DeadEnd> {
    for _ in 0..MOST_PASSES {
        slate.settle()?;
        if let Some(Breach { kind, cells, .. }) = slate.plan().rules.first_unmet(options(slate)) {
            return Err(DeadEnd::Unmet { kind, cells });
        }
        let lost: Vec<_> = prunings(slate).flat_map(|pruning| removed(slate, &pruning)).collect();
        if lost.is_empty() {
            break;
        }
        for candidate in lost {
            slate.eliminate(candidate);
        }
    }
    Ok(())
}
