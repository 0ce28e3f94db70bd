//! The parts of a board, and what is said about a digit in one.

use std::fmt;

use crate::media::words::joined;
use crate::sudoku::diagnosis::Cause;
use crate::sudoku::logic::{Candidate, Claim, Lines};
use crate::sudoku::{Clash, Flaw, Unit, UnitKind};

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Extra => "shaded region",
            Self::Group => "disjoint group",
        })
    }
}

/// `row 4`, counting from 1.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diagonal(0) => f.write_str("the falling diagonal"),
            Self::Diagonal(_) => f.write_str("the rising diagonal"),
            _ => write!(f, "{} {}", self.kind(), self.index() + 1),
        }
    }
}

/// `rows 1, 4 and 9`.
impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = self.numbers().map(|number| number + 1);
        write!(f, "{}s {}", self.kind, joined(numbers, "and"))
    }
}

/// `5 in r4c7`.
impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

/// `r4c7 is not 5`.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        let verb = if self.holds { "is" } else { "is not" };
        write!(f, "{cell} {verb} {digit}")
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, cells: [first, second], unit } = self;
        write!(f, "{unit} has two {digit}s, in {first} and {second}")
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash(clash) => write!(f, "The givens clash: {clash}."),
            Self::Breach(breach) => write!(f, "The givens clash: {breach}."),
            Self::NoSolution => {
                f.write_str("This puzzle has no solution, though no two givens clash.")
            }
            Self::SeveralSolutions => {
                f.write_str("This puzzle has several solutions: it needs more givens.")
            }
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(end) => write!(f, "The givens leave {end}."),
            Self::AfterSingles(end) => write!(f, "The digits that the givens force leave {end}."),
            Self::Either(cell, [one, other]) => write!(
                f,
                "It has several solutions. Two differ in the lit cells: {cell} could be {one} or {other}."
            ),
        }
    }
}
