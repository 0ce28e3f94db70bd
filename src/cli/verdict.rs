//! How many solutions a puzzle has, as the subcommands say it to people and to programs.

use std::fmt;

use serde::Serialize;

use super::report::Status;
use crate::sudoku::solver::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Solved,
    MultipleSolutions,
    NoSolution,
}

impl Verdict {
    pub fn status(self) -> Status {
        match self {
            Self::Solved => Status::Done,
            Self::MultipleSolutions | Self::NoSolution => Status::NoAnswer,
        }
    }
}

impl From<&Answer> for Verdict {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::Unique(_) => Self::Solved,
            Answer::Multiple(_) => Self::MultipleSolutions,
            Answer::Impossible => Self::NoSolution,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "solved",
            Self::MultipleSolutions => "multiple solutions",
            Self::NoSolution => "no solution",
        })
    }
}
