//! What a scan found, or why it found nothing.

use std::fmt;

use crate::vision::{MazeVerdict, Problem, Unsupported};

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
            Self::Unsupported(Unsupported::Killer) => {
                "this is a Killer, whose cages cannot be read from a picture"
            }
            Self::Unsupported(Unsupported::Size(size)) => {
                return write!(f, "this is a {size}×{size} puzzle; pictures are read up to 9×9");
            }
            Self::Unsupported(Unsupported::Regions) => {
                "this is a jigsaw, but its regions are hard to make out"
            }
        })
    }
}

impl std::error::Error for Problem {}

impl Problem {
    /// A heading of a few words, to stand above the problem's sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::NoGrid => "No puzzle in view",
            Self::TooDark => "Too dark",
            Self::TooFar => "Too far away",
            Self::OutOfView => "Show the whole grid",
            Self::TooFewDigits => "Too few digits",
            Self::Clash(_) => "The givens clash",
            Self::Doubtful => "Hard to read",
            Self::NoSolution => "No solution",
            Self::MultipleSolutions => "More than one solution",
            Self::Unsupported(Unsupported::Killer) => "A Killer Sudoku",
            Self::Unsupported(Unsupported::Size(_)) => "Too large to read",
            Self::Unsupported(Unsupported::Regions) => "An unclear jigsaw",
        }
    }
}

impl fmt::Display for MazeVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reading => "hold it steady while it is read",
            Self::Solved => "the way through goes from the disc to the square",
            Self::Guessed => "its start and goal are a guess",
            Self::NoEnds => "its start and goal were not found",
            Self::NoRoute => "as read, no way leads from its start to its goal",
            Self::OutOfView => "part of it is out of view",
            Self::Covered => "part of it is covered: hold it by the margin",
            Self::TooFar => "it is too small to read: bring it closer",
            Self::Unclear => "some walls are hard to see: hold it still, in even light",
        })
    }
}

impl MazeVerdict {
    /// A heading of a few words, to stand above the verdict's sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Reading => "A maze…",
            Self::Solved => "A maze, solved",
            Self::Guessed => "A maze, with a likely route",
            Self::NoEnds => "A maze, but where are its ends?",
            Self::NoRoute => "A maze with no way through",
            Self::OutOfView => "Show the whole maze",
            Self::Covered => "Uncover the maze",
            Self::TooFar => "A maze, too far away",
            Self::Unclear => "A maze, hard to read",
        }
    }
}
