//! What is wrong with a maze's picture.

use std::fmt;

use crate::maze::{End, Error, Guess, Pixel};
use crate::media::words::joined;

/// A longer list of places ends in "and more".
const MOST_NAMED: usize = 5;

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSmall => f.write_str("the picture is too small to be a maze"),
            Self::NoWalls => f.write_str("the picture has no walls"),
            Self::OffPicture { end, at, size: [width, height] } => {
                let at = place(at);
                write!(f, "the {end}, at {at}, is outside the picture, which is {width}×{height}")
            }
            Self::InWall { end, at } => write!(f, "the {end}, at {}, is inside a wall", place(at)),
            Self::Ambiguous { end, marks } => {
                let marks = places(marks);
                write!(f, "the {end} is ambiguous: there are marks of its colour at {marks}")
            }
            Self::Missing { end, openings } => {
                let colour = usual_colour(*end);
                let openings = counted_openings(openings);
                write!(f, "no {colour} mark shows the {end}, and the outer wall has {openings}")
            }
        }
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (taken, others) = self.candidates.split_at(End::BOTH.len());
        write!(f, "the ends, at {}, are a guess", places(taken))?;
        if !others.is_empty() {
            write!(f, " (it could also use {})", places(others))?;
        }
        Ok(())
    }
}

fn usual_colour(end: End) -> &'static str {
    match end {
        End::Start => "red",
        End::Goal => "blue",
    }
}

fn counted_openings(openings: &[Pixel]) -> String {
    match openings {
        [] => "no openings".into(),
        [only] => format!("only one opening, at {}", place(only)),
        _ => format!("{} openings, at {}", openings.len(), places(openings)),
    }
}

/// As `--start` and `--goal` take it.
fn place([x, y]: &Pixel) -> String {
    format!("{x},{y}")
}

fn places(pixels: &[Pixel]) -> String {
    let mut named: Vec<String> = pixels.iter().take(MOST_NAMED).map(place).collect();
    if pixels.len() > MOST_NAMED {
        named.push("more".into());
    }
    joined(named, "and")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_end_lists_a_few_of_the_openings() {
        let missing = |count: u32| {
            let openings = (0..count).map(|x| [x, 9]).collect();
            Error::Missing { end: End::Goal, openings }.to_string()
        };
        assert_eq!(missing(0), "no blue mark shows the goal, and the outer wall has no openings");
        assert!(missing(1).ends_with("has only one opening, at 0,9"));
        assert!(missing(3).ends_with("has 3 openings, at 0,9, 1,9 and 2,9"));
        assert!(missing(7).ends_with("has 7 openings, at 0,9, 1,9, 2,9, 3,9, 4,9 and more"));
    }
}
