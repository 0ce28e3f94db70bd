//! The keys of f-puzzles that are known rules, and the constraints that their items make.

use serde_json::Value;

use super::place::{self, Place};
use crate::formats::draft::line_beside;
use crate::formats::online::fields::{self, number};
use crate::sudoku::constraint::{
    Arrow, Cage, Diagonal, Difference, ExtraRegion, LittleKiller, Palindrome, Parity, ParityKind,
    Ratio, Renban, Sandwich, Thermometer, Whispers, Xv,
};
use crate::sudoku::{Cell, Constraint};

pub const USUAL_GAP: u8 = 1;
pub const USUAL_RATIO: u8 = 2;

/// The rules that are only switched on.
pub const FLAGS: [(&str, Constraint); 6] = [
    ("diagonal-", Constraint::Diagonal(Diagonal::Falling)),
    ("diagonal+", Constraint::Diagonal(Diagonal::Rising)),
    ("antiknight", Constraint::AntiKnight),
    ("antiking", Constraint::AntiKing),
    ("disjointgroups", Constraint::DisjointGroups),
    ("nonconsecutive", Constraint::NonConsecutive),
];

/// What one item under a key stands for. `None` if the key is unknown, or the item is not as its
/// rule has it, such as a cage with `?` for its sum.
pub fn constraints(key: &str, item: &Value, size: usize) -> Option<Vec<Constraint>> {
    let constraint = match key {
        "thermometer" => {
            return lines(item, |cells| Constraint::Thermometer(Thermometer { cells }));
        }
        "palindrome" => return lines(item, |cells| Constraint::Palindrome(Palindrome { cells })),
        "renban" => return lines(item, |cells| Constraint::Renban(Renban { cells })),
        "whispers" => {
            let gap = value_or(item, size.div_ceil(2) as u8)?;
            return lines(item, |cells| Constraint::Whispers(Whispers { cells, gap }));
        }
        "sandwichsum" if fields::is_blank(&item["value"]) => return Some(Vec::new()),
        "sandwichsum" => sandwich(item, size)?,
        "littlekillersum" => little_killer(item)?,
        "killercage" => cage(item)?,
        "extraregion" => {
            Constraint::ExtraRegion(ExtraRegion { cells: place::cells(&item["cells"])? })
        }
        "arrow" => arrow(item)?,
        "odd" => parity(item, ParityKind::Odd)?,
        "even" => parity(item, ParityKind::Even)?,
        "difference" => {
            let gap = value_or(item, USUAL_GAP)?;
            Constraint::Difference(Difference { cells: pair(item)?, gap })
        }
        "ratio" => {
            Constraint::Ratio(Ratio { cells: pair(item)?, ratio: value_or(item, USUAL_RATIO)? })
        }
        "xv" => xv(item)?,
        _ => return None,
    };
    Some(vec![constraint])
}

fn value_or(item: &Value, usual: u8) -> Option<u8> {
    if fields::is_blank(&item["value"]) { Some(usual) } else { number(&item["value"]) }
}

fn pair(item: &Value) -> Option<[Cell; 2]> {
    place::cells(&item["cells"])?.try_into().ok()
}

/// The editor leaves lines of one cell behind, which say nothing.
fn paths(item: &Value) -> Option<Vec<Vec<Cell>>> {
    let lines = item["lines"].as_array()?.iter();
    lines.filter(|line| fields::list(line).len() > 1).map(place::cells).collect()
}

fn lines(item: &Value, make: impl Fn(Vec<Cell>) -> Constraint) -> Option<Vec<Constraint>> {
    Some(paths(item)?.into_iter().map(make).collect())
}

fn cage(item: &Value) -> Option<Constraint> {
    let sum = if fields::is_blank(&item["value"]) { None } else { Some(number(&item["value"])?) };
    Some(Constraint::Cage(Cage { cells: place::cells(&item["cells"])?, sum }))
}

fn arrow(item: &Value) -> Option<Constraint> {
    let mut circle = place::cells(&item["cells"])?;
    let first = *circle.first()?;
    // A straight pill is read rightwards or downwards, whichever way it was drawn.
    if circle.iter().all(|cell| cell.row() == first.row())
        || circle.iter().all(|cell| cell.column() == first.column())
    {
        circle.sort();
    }
    let lines = paths(item).filter(|lines| !lines.is_empty())?;
    Some(Constraint::Arrow(Arrow { circle, lines }))
}

fn parity(item: &Value, kind: ParityKind) -> Option<Constraint> {
    Some(Constraint::Parity(Parity { cell: place::cell(&item["cell"])?, kind }))
}

fn xv(item: &Value) -> Option<Constraint> {
    let sum = match item["value"].as_str()? {
        "X" | "x" => Xv::X,
        "V" | "v" => Xv::V,
        _ => return None,
    };
    Some(Constraint::Xv(Xv { cells: pair(item)?, sum }))
}

fn sandwich(item: &Value, size: usize) -> Option<Constraint> {
    let place = Place::named(&item["cell"])?;
    let line = line_beside(place.row, place.column, size)?;
    Some(Constraint::Sandwich(Sandwich { line, sum: number(&item["value"])? }))
}

fn little_killer(item: &Value) -> Option<Constraint> {
    let direction = place::direction(&item["direction"])?;
    let first = Place::named(&item["cell"])?.moved(direction, 1).cell()?;
    Some(Constraint::LittleKiller(LittleKiller { first, direction, sum: number(&item["value"])? }))
}
