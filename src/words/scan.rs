//! What a scan found, or why it found nothing.

use std::fmt;

use crate::media::words::{counted, joined};
use crate::vision::Problem;
use crate::vision::overlay::Caption;

impl fmt::Display for crate::vision::Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the digit reader failed: {}", self.0)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoGrid => "no Sudoku grid is in view",
            Self::TooDark => "the picture is too dark: add some light",
            Self::TooFar => "the puzzle is too far away to read: bring it closer",
            Self::OutOfView => "part of the puzzle is out of view or covered",
            Self::TooFewDigits => "the grid has too few printed digits to be a puzzle",
            Self::Clash(clash) => return write!(f, "the digits clash: {clash}"),
            Self::Doubtful => "some digits are hard to read",
            Self::NoSolution => "as read, the puzzle has no solution",
            Self::MultipleSolutions => "as read, the puzzle has more than one solution",
        })
    }
}

impl std::error::Error for Problem {}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slips(wrong) => f.write_str(&slips(*wrong)),
            Self::NothingToCheck => f.write_str("No handwritten digits to check"),
            Self::Checked { wrong: 0, hard_to_read: 0 } => {
                f.write_str("Everything you wrote is right")
            }
            Self::Checked { wrong, hard_to_read: 0 } => f.write_str(&slips(*wrong)),
            Self::Checked { wrong, hard_to_read } => {
                let digits = counted(*hard_to_read as u64, "digit");
                write!(f, "{}; {digits} hard to read", slips(*wrong))
            }
            Self::Step(deduction) => write!(f, "{}: {}", deduction.technique, deduction.sentence()),
            Self::PutRight(cells) => write!(f, "First put right {}", joined(cells.iter(), "and")),
            Self::GivenAway(answer) => {
                write!(f, "No technique here makes progress, so here is one digit: {answer}")
            }
            Self::Finished => f.write_str("The puzzle is finished"),
        }
    }
}

fn slips(wrong: usize) -> String {
    match wrong {
        0 => "No mistakes found".into(),
        1 => "1 of your digits is wrong".into(),
        _ => format!("{wrong} of your digits are wrong"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_says_all_is_right_only_if_all_was_read() {
        let checked = |wrong, hard_to_read| Caption::Checked { wrong, hard_to_read }.to_string();
        assert_eq!(checked(0, 0), "Everything you wrote is right");
        assert_eq!(checked(0, 1), "No mistakes found; 1 digit hard to read");
        assert_eq!(checked(1, 0), "1 of your digits is wrong");
        assert_eq!(checked(2, 3), "2 of your digits are wrong; 3 digits hard to read");
    }
}
