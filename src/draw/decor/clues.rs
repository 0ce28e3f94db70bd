//! Small clues: dots and letters between two cells, given pencil marks, and sums outside the grid.

use super::cages::{LABEL_AT, LABEL_SIZE};
use super::easel::{Easel, Spot, between, centre, distance};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::sudoku::constraint::{Line, LittleKiller, PencilMarks};
use crate::sudoku::{Cell, Constraint};

const DOT_RADIUS: f32 = 0.115;
/// A dot with a number in it.
const NUMBERED_RADIUS: f32 = 0.145;
const DOT_RIM: f32 = 0.022;
const DOT_TEXT: f32 = 0.2;
/// What a dot means when it has no number.
const USUAL_GAP: u8 = 1;
const USUAL_RATIO: u8 = 2;

const LETTER_SIZE: f32 = 0.3;
/// The ground that is cleared behind a letter.
const LETTER_RADIUS: f32 = 0.15;
const VALUE_OF_X: u8 = 10;

const SUM_SIZE: f32 = 0.4;
/// From the grid to the middle of a sandwich's sum, and from any sum's middle to the margin's edge.
const SANDWICH_AWAY: f32 = 0.42;
const SUM_REACH: f32 = 0.33;
const SECOND_RANK: f32 = 0.7;
/// From the corner at which a diagonal enters the grid, back along it: the sum, and the arrow's ends.
const DIAGONAL_SUM_AWAY: f32 = 0.56;
const POINTER: [f32; 2] = [0.3, 0.08];
const POINTER_WIDTH: f32 = 0.028;
const POINTER_BARB: f32 = 0.13;

/// A sum outside the grid.
pub struct Outside {
    sum: u16,
    at: Spot,
}

/// A sandwich and a diagonal can have their sums in one place. Then the later moves out along its
/// own line, and the sandwiches come last, since their lines are the easier to follow.
pub fn outside(constraints: &[Constraint]) -> Vec<Outside> {
    let is_sandwich = |rule: &&Constraint| matches!(rule, Constraint::Sandwich(_));
    let (sandwiches, others): (Vec<_>, Vec<_>) = constraints.iter().partition(is_sandwich);
    let mut placed: Vec<Outside> = Vec::new();
    for constraint in others.into_iter().chain(sandwiches) {
        let Some(nearest) = further_out(constraint, 0.0) else { continue };
        let is_taken = placed.iter().any(|other| distance(other.at, nearest.at) < SUM_REACH);
        placed.extend(if is_taken { further_out(constraint, SECOND_RANK) } else { Some(nearest) });
    }
    placed
}

fn further_out(constraint: &Constraint, by: f32) -> Option<Outside> {
    match constraint {
        Constraint::Sandwich(sandwich) => {
            let away = SANDWICH_AWAY + by;
            let at = match sandwich.line {
                Line::Row(row) => [-away, f32::from(row) + 0.5],
                Line::Column(column) => [f32::from(column) + 0.5, -away],
            };
            Some(Outside { sum: sandwich.sum, at })
        }
        Constraint::LittleKiller(diagonal) => {
            Some(Outside { sum: diagonal.sum, at: before_entry(diagonal, DIAGONAL_SUM_AWAY + by) })
        }
        _ => None,
    }
}

/// Two opposite corners of the room that it takes.
pub fn bounds(clue: Outside) -> [Spot; 2] {
    [-SUM_REACH, SUM_REACH].map(|reach| clue.at.map(|middle| middle + reach))
}

fn before_entry(diagonal: &LittleKiller, away: f32) -> Spot {
    let (down, across) = diagonal.direction.step();
    let [x, y] = centre(diagonal.first);
    [x - across as f32 * (0.5 + away), y - down as f32 * (0.5 + away)]
}

pub fn paint(easel: &mut Easel<impl Pen>, constraints: &[Constraint]) {
    for Outside { sum, at } in outside(constraints) {
        easel.write(&sum.to_string(), at, 0.5, easel.lettering(SUM_SIZE));
    }
    for constraint in constraints {
        match constraint {
            Constraint::Difference(pair) => {
                dot(easel, pair.cells, Colour::WHITE, unusual(pair.gap, USUAL_GAP));
            }
            Constraint::Ratio(pair) => {
                dot(easel, pair.cells, Colour::BLACK, unusual(pair.ratio, USUAL_RATIO));
            }
            Constraint::Xv(pair) => {
                letter(easel, pair.cells, if pair.sum == VALUE_OF_X { "X" } else { "V" });
            }
            Constraint::PencilMarks(marks) => pencil_marks(easel, marks),
            Constraint::LittleKiller(diagonal) => {
                let ends = POINTER.map(|away| before_entry(diagonal, away));
                easel.arrow(&ends, POINTER_WIDTH, POINTER_BARB, easel.palette.text);
            }
            _ => {}
        }
    }
}

fn unusual(number: u8, usual: u8) -> Option<u8> {
    (number != usual).then_some(number)
}

fn edge_between([first, second]: [Cell; 2]) -> Spot {
    between(centre(first), centre(second), 0.5)
}

/// The rules speak of black and white dots, so they are that in every theme.
fn dot(easel: &mut Easel<impl Pen>, cells: [Cell; 2], fill: Colour, number: Option<u8>) {
    let middle = edge_between(cells);
    let radius = if number.is_some() { NUMBERED_RADIUS } else { DOT_RADIUS };
    easel.disc(middle, radius, fill);
    easel.circle(middle, radius, easel.layout.fine(DOT_RIM), easel.palette.text);
    if let Some(number) = number {
        let ink = if fill == Colour::WHITE { Colour::BLACK } else { Colour::WHITE };
        easel.write(&number.to_string(), middle, 0.5, Style::new(DOT_TEXT, Weight::Bold, ink));
    }
}

fn letter(easel: &mut Easel<impl Pen>, cells: [Cell; 2], letter: &str) {
    let middle = edge_between(cells);
    easel.disc(middle, LETTER_RADIUS, easel.palette.cell);
    easel.write(letter, middle, 0.5, easel.lettering(LETTER_SIZE));
}

/// Along the top of the cell from its right, clear of the player's own notes.
fn pencil_marks(easel: &mut Easel<impl Pen>, marks: &PencilMarks) {
    let digits: Vec<String> = marks.digits.iter().map(|digit| digit.to_string()).collect();
    let text = digits.join(if digits.iter().any(|digit| digit.len() > 1) { " " } else { "" });
    let style = easel.lettering(LABEL_SIZE);
    let room = 1.0 - LABEL_AT[0] * 2.0;
    let style = Style { size: style.size * (room / style.width(&text)).min(1.0), ..style };
    let at =
        [marks.cell.column() as f32 + 1.0 - LABEL_AT[0], marks.cell.row() as f32 + LABEL_AT[1]];
    easel.write(&text, at, 1.0, style);
}
