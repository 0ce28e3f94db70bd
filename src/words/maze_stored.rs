//! What is wrong with a maze that is being stored, printed or opened again.

use std::fmt;

use crate::maze::Flaw;
use crate::maze::print::NoRoute;

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoShape => f.write_str("a maze needs either `rows` or a `network`"),
            Self::Uneven => f.write_str(
                "a maze needs an odd number of rows and of letters in each, and at least three",
            ),
            Self::Ragged { row } => write!(f, "the maze's row {row} is not as long as its first"),
            Self::Letter { row, letter } => {
                write!(f, "the maze's row {row} has {letter:?}, which is not '#', '~' or a space")
            }
            Self::Corridor { number } => {
                write!(f, "corridor {number} needs a line, and a free slot at two junctions")
            }
            Self::Measure => f.write_str("the maze's width or points are out of range"),
            Self::NoSuchPlace => f.write_str("the start, the goal or some mud is not in the maze"),
        }
    }
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no route joins the start to the goal")
    }
}

impl std::error::Error for NoRoute {}
