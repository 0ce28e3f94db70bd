//! A lesson's puzzle in its file: one line of digits where that says everything, and otherwise as a
//! saved game has it.

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use crate::sudoku::{Puzzle, Shape, Values, samples};

pub struct Written(pub Puzzle);

/// With the usual boxes for its size, and no further rules.
fn plain(givens: Values) -> Result<Puzzle, String> {
    let shape = Shape::standard(givens.size()).map_err(|why| why.to_string())?;
    let puzzle = Puzzle::new(shape, givens, Vec::new());
    puzzle.validate().map_err(|why| why.to_string())?;
    Ok(puzzle)
}

/// A sample's name, or digits with any spaces between them.
fn from_line(line: &str) -> Result<Puzzle, String> {
    match samples::named(line.trim()) {
        Some(sample) => Ok(sample.into()),
        None => plain(Values::try_from(line.split_whitespace().collect::<String>())?),
    }
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(puzzle) = self;
        let is_plain = plain(puzzle.givens.clone()).is_ok_and(|plain| plain == *puzzle);
        if is_plain { puzzle.givens.serialize(serializer) } else { puzzle.serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let puzzle = match Value::deserialize(deserializer)? {
            Value::String(line) => from_line(&line),
            whole => Puzzle::deserialize(whole).map_err(|error| error.to_string()),
        };
        puzzle.map(Self).map_err(|why| D::Error::custom(format_args!("puzzle: {why}")))
    }
}
