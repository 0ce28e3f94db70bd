//! A chain's links, and a trial's forks.

use std::fmt::{self, Display};

use super::all_of;
use crate::sudoku::logic::{Bond, Branch, Candidate, Claim, Stride};

/// A trial with more dead ends than this has them counted, and not told.
const MOST_TOLD: usize = 6;

impl Display for Stride {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, bond, supposes } = self;
        let Candidate { cell, digit } = to.candidate;
        write!(f, "{} {}, {to}: ", if *supposes { "If" } else { "As" }, all_of(from))?;
        match (bond, to.holds) {
            (Bond::Cell, true) => write!(f, "that is all that is left in {cell}."),
            (Bond::Cell, false) => f.write_str("a cell holds one digit."),
            (Bond::Unit(unit), true) => write!(f, "{unit} has no other place for it."),
            (Bond::Unit(unit), false) => write!(f, "{unit} has just one {digit}."),
            (Bond::Rule, _) => f.write_str("the rules make these cells differ."),
        }
    }
}

pub(super) fn forks(supposed: Candidate, branches: &[Branch]) -> String {
    let opening = format!("Suppose that {}, and follow the singles.", Claim::is(supposed));
    if branches.len() > MOST_TOLD {
        let count = branches.len();
        return format!(
            "{opening} Its forks leave {count} ways on, and each ends in a contradiction"
        );
    }
    let told: Vec<String> = branches.iter().map(way).collect();
    format!("{opening} {} Every way ends in a contradiction", told.join(" "))
}

fn way(Branch { choices, end }: &Branch) -> String {
    if choices.is_empty() {
        format!("They leave {end}.")
    } else {
        format!("With {}, they leave {end}.", all_of(choices))
    }
}
