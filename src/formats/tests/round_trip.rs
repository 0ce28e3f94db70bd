//! What is written reads back as the same puzzle, or is refused.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::files::{only, patterned};
use crate::formats::pdf::Sheet;
use crate::formats::source::read;
use crate::formats::write::{Format, one_line, unordered};
use crate::sudoku::constraint::*;
use crate::sudoku::{Cell, Constraint, DigitSet, Puzzle, Shape, Values};

fn random_shape(dice: &mut Dice) -> Shape {
    let size = *[4, 5, 6, 6, 7, 8, 9, 9, 12, 16, 25].choose(dice).unwrap();
    let usual = Shape::standard(size).unwrap();
    match (dice.random_range(0..5), usual.boxes()) {
        (0, _) => Shape::latin(size).unwrap(),
        (1, Some(boxes)) => Shape::boxed(boxes.wide, boxes.tall).unwrap(),
        (2, _) => {
            let mut labels: Vec<_> = usual.cells().map(|cell| Some(cell.row())).collect();
            labels.swap(size - 1, size);
            Shape::from_regions(size, &labels).unwrap()
        }
        _ => usual,
    }
}

/// One constraint of every kind, at random places.
fn every_rule(shape: &Shape, dice: &mut Dice) -> Vec<Constraint> {
    let size = shape.size();
    let mut line = |length: usize| -> Vec<Cell> {
        let row = dice.random_range(0..size);
        let start = dice.random_range(0..=size - length);
        (start..start + length).map(|column| Cell::at(row, column)).collect()
    };
    let pair = |cells: Vec<Cell>| [cells[0], cells[1]];
    let pill = line(4);
    let mut rules = vec![
        Constraint::DisjointGroups,
        Constraint::AntiKnight,
        Constraint::AntiKing,
        Constraint::NonConsecutive,
        Constraint::NegativeXv,
        Constraint::NegativeRatio(NegativeRatio { ratio: 2 }),
        Constraint::ExtraRegion(ExtraRegion { cells: line(3) }),
        Constraint::Cage(Cage { cells: line(3), sum: Some(7) }),
        Constraint::Cage(Cage { cells: line(2), sum: None }),
        Constraint::Thermometer(Thermometer { cells: line(3).into_iter().rev().collect() }),
        Constraint::Arrow(Arrow { circle: pill[..2].into(), lines: vec![pill[1..].into()] }),
        Constraint::Arrow(Arrow { circle: pill[..1].into(), lines: vec![pill.clone()] }),
        Constraint::Difference(Difference { cells: pair(line(2)), gap: 1 }),
        Constraint::Difference(Difference { cells: pair(line(2)), gap: 3 }),
        Constraint::Ratio(Ratio { cells: pair(line(2)), ratio: 2 }),
        Constraint::Xv(Xv { cells: pair(line(2)), sum: Xv::V }),
        Constraint::Xv(Xv { cells: pair(line(2)), sum: Xv::X }),
        Constraint::Parity(Parity { cell: line(1)[0], kind: ParityKind::Even }),
        Constraint::Parity(Parity { cell: line(1)[0], kind: ParityKind::Odd }),
        Constraint::PencilMarks(PencilMarks { cell: line(1)[0], digits: DigitSet::up_to(3) }),
        Constraint::Whispers(Whispers { cells: line(4), gap: 2 }),
        Constraint::Renban(Renban { cells: line(3) }),
        Constraint::Palindrome(Palindrome { cells: line(4) }),
        Constraint::Sandwich(Sandwich { line: Line::Row(line(1)[0].row() as u8), sum: 0 }),
        Constraint::Sandwich(Sandwich { line: Line::Column(size as u8 - 1), sum: 5 }),
    ];
    for (first, direction) in [
        (Cell::at(0, 1), Direction::DownLeft),
        (Cell::at(0, size - 2), Direction::DownRight),
        (Cell::at(size - 1, 1), Direction::UpLeft),
        (Cell::at(1, 0), Direction::UpRight),
    ] {
        rules.push(Constraint::LittleKiller(LittleKiller { first, direction, sum: 5 }));
    }
    rules.extend(Constraint::diagonals());
    rules.extend(Constraint::windoku(shape));
    rules.retain(|rule| rule.validate(shape).is_ok());
    rules
}

pub fn random_puzzle(seed: u64) -> Puzzle {
    let mut dice = Dice::seed_from_u64(seed);
    let shape = random_shape(&mut dice);
    let mut constraints = every_rule(&shape, &mut dice);
    let share = *[0.03, 0.3, 1.0].choose(&mut dice).unwrap();
    constraints.retain(|_| dice.random_bool(share));
    let digits: Vec<_> = shape.digits().iter().collect();
    let givens = Values::from_fn(shape.size(), |_| {
        if dice.random_bool(0.3) { digits.choose(&mut dice).copied() } else { None }
    });
    Puzzle::new(shape, givens, constraints)
}

fn reopened(format: Format, puzzle: &Puzzle) -> Option<Puzzle> {
    let mut bytes = Vec::new();
    format.write([puzzle.clone()], Sheet::default(), &mut bytes).ok()?;
    let [item] = read(&bytes).try_into().unwrap();
    Some(item.unwrap())
}

#[track_caller]
fn assert_same(read: &Puzzle, written: &Puzzle) {
    assert_eq!(unordered(&read.constraints), unordered(&written.constraints));
    assert_eq!(*read, Puzzle { constraints: read.constraints.clone(), ..written.clone() });
}

#[test]
fn links_and_lines_hold_every_rule_and_no_format_drops_one() {
    let mut kinds = HashSet::new();
    for seed in 0..60 {
        let puzzle = random_puzzle(seed);
        kinds.extend(puzzle.constraints.iter().map(std::mem::discriminant));
        assert_same(&reopened(Format::Link, &puzzle).unwrap(), &puzzle);
        assert_same(&only(&one_line(&puzzle)), &puzzle);
        for format in [Format::Grid, Format::Sdk, Format::Opensudoku, Format::Ipuz] {
            if let Some(read) = reopened(format, &puzzle) {
                assert_same(&read, &puzzle);
            }
        }
    }
    assert_eq!(kinds.len(), 21);
}

#[test]
fn each_kind_takes_the_shortest_form_that_holds_it() {
    let plain = patterned(Shape::standard(6).unwrap());
    assert_eq!(one_line(&plain), plain.givens.to_string());
    assert!(
        Format::ALL.iter().all(|&format| format.holds(&plain) != (format == Format::Opensudoku))
    );
    let blank =
        |shape: Shape, rules| Puzzle::new(shape.clone(), Values::blank(shape.size()), rules);
    assert_eq!(one_line(&blank(Shape::boxed(3, 2).unwrap(), Vec::new())), "3x2:zj");
    assert_eq!(one_line(&blank(Shape::CLASSIC, Constraint::diagonals().into())), "3x3x:zzzc");
    let windoku = blank(Shape::CLASSIC, Constraint::windoku(&Shape::CLASSIC));
    assert!(one_line(&windoku).starts_with("https://sudokupad.app/fpuzzlesN4Ig"));
    assert!(Format::Ipuz.holds(&windoku) && !Format::Grid.holds(&windoku));
}

#[test]
fn a_picture_or_a_page_keeps_even_unknown_rules() {
    let mut puzzle = patterned(Shape::standard(4).unwrap());
    puzzle.constraints.push(Constraint::AntiKing);
    puzzle.about_mut().title = "(Ёж) \\".into();
    puzzle.about_mut().unknown_rules.push("quadruple".into());
    for format in Format::ALL {
        let expected = if format.is_text() { None } else { Some(puzzle.clone()) };
        assert_eq!(reopened(format, &puzzle), expected, "{format:?}");
    }
    assert!(only(&one_line(&puzzle)).rules().is_err());
}
