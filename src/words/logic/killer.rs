//! Steps about cages and the rule of 45: first how a total is known, and then what follows from it.

use std::fmt::{self, Display};

use super::{all_of, one_of, span};
use crate::sudoku::logic::{CageName, Source, Total, Upshot};
use crate::sudoku::{CellSet, DigitSet, Unit};

/// More combinations than this are counted, and not listed.
const MOST_LISTED: usize = 6;

/// `cage of 17 at r1c4`.
impl Display for CageName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cage of {} at {}", self.sum, self.corner)
    }
}

/// Why, up to the word "so".
pub fn argument(total: &Total, upshot: &Upshot) -> String {
    let sequel = match upshot {
        Upshot::Placed => return total.to_string(),
        Upshot::Combinations(combinations) => format!("That can only be {}", listed(combinations)),
        Upshot::Fits(combinations) => {
            format!("Their candidates make that only as {}", listed(combinations))
        }
        Upshot::Shortfall if total.cells.len() == 2 => {
            "A digit in one needs its partner in the other".into()
        }
        Upshot::Shortfall => "A digit in one needs the others to make up the rest".into(),
        Upshot::Holds { digit, combinations, places } => format!(
            "Their candidates make that only as {}, which puts the {digit} in {}",
            listed(combinations),
            one_of(places.iter()),
        ),
        Upshot::Claimed { digit, unit, combinations } => {
            format!("They hold the {digit} of {unit}, which leaves only {}", listed(combinations))
        }
        Upshot::Starves { barred, rival } => {
            format!("Taking {} would leave {}", listed(barred), starved(*rival))
        }
    };
    format!("{total}. {sequel}")
}

impl Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sum = self.sum;
        let cells = span(self.cells);
        match &self.source {
            Source::Cage(name) if name.sum != sum => {
                write!(f, "The {name} has {sum} left for {cells}")
            }
            Source::Cage(name) if self.cells.len() == 1 => write!(f, "The {name} has one cell"),
            Source::Cage(name) => write!(f, "The {name} has {} cells", self.cells.len()),
            Source::Innies { units, whole } => write!(
                f,
                "The digits of {} add up to {whole}. The cages and digits inside make {}, which \
                 leaves {sum} for {cells}",
                named(units),
                whole - sum,
            ),
            Source::Outies { units, whole } => write!(
                f,
                "The digits of {} add up to {whole}. With the cages that stick out they make {}, \
                 which leaves {sum} for {cells} outside",
                named(units),
                whole + sum,
            ),
        }
    }
}

/// `row 4`, or `boxes 1 and 2`. The units are of one kind.
fn named(units: &[Unit]) -> String {
    let [first, _, ..] = units else { return all_of(units) };
    let ending = if matches!(first, Unit::Box(_)) { "es" } else { "s" };
    format!("{}{ending} {}", first.kind(), all_of(units.iter().map(|unit| unit.index() + 1)))
}

/// `1+9 or 4+6`.
fn listed(combinations: &[DigitSet]) -> String {
    let added = |digits: &DigitSet| {
        digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    };
    match combinations {
        [first, ..] if combinations.len() > MOST_LISTED => {
            format!("{} or one of {} other sets", added(first), combinations.len() - 1)
        }
        _ => one_of(combinations.iter().map(added)),
    }
}

fn starved(rival: CellSet) -> String {
    match rival.single() {
        Some(cell) => format!("no digit for {cell}"),
        None => format!("no combination for the cage in {}", span(rival)),
    }
}
