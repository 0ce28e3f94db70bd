//! JSON: ipuz, GNOME Sudoku's saves, and puzzles in arrays or strings anywhere in a document.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Error, Item, MOST_DEPTH, Puzzle, line};
use crate::sudoku::{Cell, Digit, Grid};

/// The most arrays, objects, strings and other values outside rows of digits.
const MOST_VALUES: usize = 5_000_000;

/// A JSON value that keeps arrays of cells small.
enum Json {
    /// Null, or a string that stands for a blank, as 0; a whole number up to 255; `true` as 1.
    Small(u8),
    /// Any other number.
    Large,
    Text(Box<str>),
    Cells(Box<[u8]>),
    List(Box<[Json]>),
    Map(Box<[(Box<str>, Json)]>),
}

struct Reading;

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Reading)
    }
}

impl<'de> Visitor<'de> for Reading {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Small(0))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Small(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        // -1 is a common blank.
        let whole = value.fract() == 0.0 && (-1.0..256.0).contains(&value);
        Ok(if whole { Json::Small(value as u8) } else { Json::Large })
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<Json, E> {
        self.visit_f64(value as f64)
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<Json, E> {
        self.visit_f64(value as f64)
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(match text.as_bytes() {
            [] | [b'.' | b' ' | b'-' | b'_' | b'x'] => Json::Small(0),
            [digit @ b'0'..=b'9'] => Json::Small(digit - b'0'),
            _ => Json::Text(text.into()),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let (mut cells, mut list) = (Vec::new(), Vec::new());
        while let Some(item) = items.next_element()? {
            match item {
                Json::Small(value) if list.is_empty() => cells.push(value),
                _ if cells.len() + list.len() > MOST_VALUES => {
                    return Err(serde::de::Error::custom(TOO_MANY));
                }
                other => list.extend(cells.drain(..).map(Json::Small).chain([other])),
            }
        }
        Ok(if list.is_empty() { Json::Cells(cells.into()) } else { Json::List(list.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Json::Map)
    }
}

const TOO_MANY: &str = "the file has over 5 million values, which is the limit";

/// Checks the limits before any memory is taken.
fn measure(text: &str) -> Result<(), Error> {
    let (mut depth, mut values, mut quoted, mut escaped) = (0usize, 0, None::<usize>, false);
    for (at, byte) in text.bytes().enumerate() {
        match (quoted, byte) {
            _ if std::mem::take(&mut escaped) => {}
            (Some(_), b'\\') => escaped = true,
            (Some(start), b'"') => (quoted, values) = (None, values + usize::from(at - start > 2)),
            (None, b'"') => quoted = Some(at),
            (None, b'[' | b'{') => (depth, values) = (depth + 1, values + 1),
            (None, b']' | b'}') => depth = depth.saturating_sub(1),
            (None, b':') => values += 1,
            _ => {}
        }
        if depth > MOST_DEPTH {
            return Err(Error::too_deep());
        }
    }
    if values > MOST_VALUES { Err(Error::new(TOO_MANY)) } else { Ok(()) }
}

pub fn read(text: &str) -> Result<Vec<Item>, Error> {
    measure(text)?;
    let text = text.trim_end();
    let text = text.strip_prefix("ipuz(").and_then(|inner| inner.strip_suffix(')')).unwrap_or(text);
    let mut items = Vec::new();
    for document in serde_json::Deserializer::from_str(text).into_iter::<Json>() {
        let damaged = |error| Error::new(format_args!("the JSON is damaged: {error}"));
        document.map_err(damaged)?.gather(&mut items);
    }
    Ok(items)
}

fn from_cells(values: &[u8]) -> Result<Grid, Error> {
    match (values.try_into(), values.iter().find(|&&value| value > 9)) {
        (Err(_), _) => Err(line::miscount(values.len())),
        (_, Some(value)) => Err(Error::new(format_args!("{value} is not a digit from 1 to 9"))),
        (Ok(values), None) => Ok(Grid::from_values(values)),
    }
}

impl Json {
    fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    fn is_set(&self) -> bool {
        !matches!(self, Self::Small(0)) && !matches!(self, Self::Cells(cells) if cells.is_empty())
    }

    /// One row's cells: numbers, ipuz's styled cells, or a string.
    fn row(&self) -> Option<Vec<u8>> {
        let cell = |cell: &Self| match cell.get("cell").or(cell.get("value")).unwrap_or(cell) {
            Self::Small(value) => Some(*value),
            _ => cell.get("style").map(|_| 0),
        };
        let letter = |byte: u8| {
            b".0123456789".iter().position(|&b| b == byte).map(|at| at.saturating_sub(1) as u8)
        };
        match self {
            Self::Cells(cells) if cells.len() <= 81 => Some(cells.to_vec()),
            Self::List(cells) if cells.len() <= 81 => cells.iter().map(cell).collect(),
            Self::Text(text) if text.len() < 16 => text.bytes().map(letter).collect(),
            _ => None,
        }
    }

    /// The grid that this value is, or tries to be.
    fn grid(&self) -> Option<Result<Grid, Error>> {
        match self {
            Self::Text(text) => match line::Line::of(&text.replace(['\n', '\r'], "")) {
                line::Line::Puzzle(grid) => Some(Ok(grid)),
                line::Line::Bad(error) => Some(Err(error)),
                _ => None,
            },
            Self::Cells(cells) if cells.len() >= 30 => Some(from_cells(cells)),
            Self::List(rows) if (4..=30).contains(&rows.len()) => {
                let rows: Vec<Vec<u8>> = rows.iter().map(Self::row).collect::<Option<_>>()?;
                let width = Some(rows[0].len()).filter(|width| (4..=30).contains(width))?;
                Some(match rows.iter().position(|row| row.len() != width) {
                    Some(at) => Err(Error::new(format_args!(
                        "row {} has {} cells, and row 1 has {width}",
                        at + 1,
                        rows[at].len()
                    ))),
                    None if (width, rows.len()) != (9, 9) => Err(Error::size(width, rows.len())),
                    None => from_cells(&rows.concat()),
                })
            }
            _ => None,
        }
    }

    /// The name of a rule that this object adds to classic Sudoku.
    fn variant(&self) -> Option<&str> {
        let Self::Map(entries) = self else { return None };
        let rules = [
            "anti", "diagonal", "killer", "cage", "thermo", "arrow", "jigsaw", "regions", "magic",
            "orth_adj", "consec", "kropki", "sandwich", "hyper", "windoku", "cliques",
        ];
        let adds = |(name, value): &&(Box<str>, Self)| {
            value.is_set() && rules.iter().any(|rule| name.to_lowercase().contains(rule))
        };
        let kind = match self.get("kind") {
            Some(Self::List(kinds)) => kinds.iter().find_map(|kind| match kind {
                Self::Text(kind) => kind
                    .strip_prefix("http://ipuz.org/")
                    .filter(|kind| !kind.starts_with("sudoku#"))
                    .filter(|&kind| kind != "sudoku"),
                _ => None,
            }),
            _ => None,
        };
        let boxless = (self.get("kind").is_some()
            && matches!(self.get("boxes"), Some(Self::Small(0))))
        .then_some("no boxes");
        kind.or(boxless).or(entries.iter().find(adds).map(|(name, _)| &**name))
    }

    fn gather(&self, items: &mut Vec<Item>) {
        if let Some(name) = self.variant() {
            return items.push(Err(Error::variant(name)));
        }
        if let Some(found) = self.gnome().or_else(|| self.grid().map(|grid| grid.map(Puzzle::from)))
        {
            return items.push(found);
        }
        match self {
            Self::List(list) => list.iter().for_each(|item| item.gather(items)),
            Self::Map(entries) => {
                let start = items.len();
                if let Some(named) =
                    ["puzzle", "givens", "clues"].into_iter().find_map(|key| self.get(key))
                {
                    named.gather(items);
                }
                if let ([Ok(puzzle)], Some(Ok(state))) = (
                    &mut items[start..],
                    self.get("saved").or(self.get("entries")).and_then(Self::grid),
                ) {
                    puzzle.enter(&state);
                }
                let answer = |name: &str| {
                    ["solution", "answer", "solved"]
                        .iter()
                        .any(|word| name.to_lowercase().contains(word))
                };
                if items.len() == start {
                    entries
                        .iter()
                        .filter(|(name, _)| !answer(name))
                        .for_each(|(_, value)| value.gather(items));
                }
            }
            _ => {}
        }
    }

    /// A save of GNOME Sudoku, which lists the cells that hold anything.
    fn gnome(&self) -> Option<Item> {
        let Self::List(cells) = self.get("cells")? else { return None };
        cells.first()?.get("position")?;
        let mut puzzle = Puzzle::from(Grid::EMPTY);
        let mut take = |cell: &Self| {
            let [row @ 0..9, column @ 0..9] = cell.get("position")?.row()?[..] else { return None };
            let (at, Self::Small(value @ 0..=9)) =
                (Cell::at(row.into(), column.into()), cell.get("value")?)
            else {
                return None;
            };
            let grid = if cell.get("fixed")?.is_set() {
                &mut puzzle.givens
            } else {
                &mut puzzle.progress().entries
            };
            grid[at] = Digit::new(*value);
            let notes = cell.get("earmarks").and_then(Self::row).unwrap_or_default();
            puzzle.note(at, notes.into_iter().filter_map(Digit::new).collect());
            Some(())
        };
        Some(match cells.iter().position(|cell| take(cell).is_none()) {
            Some(at) => Err(Error::new(format_args!(
                "entry {} of \"cells\" does not fit a 9×9 grid",
                at + 1
            ))),
            None => Ok(puzzle),
        })
    }
}
