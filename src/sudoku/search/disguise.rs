//! The same puzzle in another guise, which a search may find much easier or much harder.

use rand::seq::SliceRandom;

use crate::sudoku::constraint::{Diagonal, Direction, Line};
use crate::sudoku::{Cell, Constraint, Digit, Invalid, Rules, Shape, Values};

/// A quarter turn, clockwise.
pub fn turned(rules: &Rules, givens: &Values) -> Result<(Rules, Values), Invalid> {
    let size = rules.size();
    let source = |cell: Cell| Cell::at(size - 1 - cell.column(), cell.row());
    let regions: Vec<_> = rules.cells().map(|cell| rules.shape().region(source(cell))).collect();
    let constraints = rules.constraints().iter().map(|rule| turn(rule.clone(), size)).collect();
    let rules = Rules::new(Shape::from_regions(size, &regions)?, constraints)?;
    Ok((rules, Values::from_fn(size, |cell| givens[source(cell)])))
}

fn turn(mut constraint: Constraint, size: usize) -> Constraint {
    let last = size - 1;
    let turn_cell = |cell: &mut Cell| *cell = Cell::at(cell.column(), last - cell.row());
    let turn_all = |cells: &mut [Cell]| cells.iter_mut().for_each(turn_cell);
    match &mut constraint {
        Constraint::Diagonal(way @ Diagonal::Falling) => *way = Diagonal::Rising,
        Constraint::Diagonal(way @ Diagonal::Rising) => *way = Diagonal::Falling,
        Constraint::ExtraRegion(rule) => turn_all(&mut rule.cells),
        Constraint::Cage(rule) => turn_all(&mut rule.cells),
        Constraint::Thermometer(rule) => turn_all(&mut rule.cells),
        Constraint::Whispers(rule) => turn_all(&mut rule.cells),
        Constraint::Renban(rule) => turn_all(&mut rule.cells),
        Constraint::Palindrome(rule) => turn_all(&mut rule.cells),
        Constraint::Difference(rule) => turn_all(&mut rule.cells),
        Constraint::Ratio(rule) => turn_all(&mut rule.cells),
        Constraint::Xv(rule) => turn_all(&mut rule.cells),
        Constraint::Parity(rule) => turn_cell(&mut rule.cell),
        Constraint::PencilMarks(rule) => turn_cell(&mut rule.cell),
        Constraint::Arrow(rule) => {
            turn_all(&mut rule.circle);
            rule.lines.iter_mut().flatten().for_each(turn_cell);
        }
        Constraint::Sandwich(rule) => {
            rule.line = match rule.line {
                Line::Row(row) => Line::Column(last as u8 - row),
                Line::Column(column) => Line::Row(column),
            };
        }
        Constraint::LittleKiller(rule) => {
            turn_cell(&mut rule.first);
            rule.direction = match rule.direction {
                Direction::UpLeft => Direction::UpRight,
                Direction::UpRight => Direction::DownRight,
                Direction::DownRight => Direction::DownLeft,
                Direction::DownLeft => Direction::UpLeft,
            };
        }
        Constraint::DisjointGroups
        | Constraint::AntiKnight
        | Constraint::AntiKing
        | Constraint::NonConsecutive
        | Constraint::NegativeRatio(_)
        | Constraint::NegativeXv => {}
    }
    constraint
}

/// Whether digits are only names here: no rule adds, compares or singles out any.
pub fn can_relabel(rules: &Rules) -> bool {
    rules.constraints().iter().all(|constraint| match constraint {
        Constraint::Cage(cage) => cage.sum.is_none(),
        Constraint::Diagonal(_)
        | Constraint::ExtraRegion(_)
        | Constraint::DisjointGroups
        | Constraint::AntiKnight
        | Constraint::AntiKing
        | Constraint::Palindrome(_) => true,
        _ => false,
    })
}

/// With its digits renamed at random. See [`can_relabel`].
pub fn relabelled(givens: &Values, dice: &mut impl rand::Rng) -> Values {
    let mut names: Vec<Digit> = (0..givens.size()).map(Digit::from_index).collect();
    names.shuffle(dice);
    Values::from_fn(givens.size(), |cell| givens[cell].map(|digit| names[digit.index()]))
}
