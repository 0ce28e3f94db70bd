//! X-Wing, Swordfish and Jellyfish.

use super::board::tight_choices;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Deduction, Technique};
use crate::media::words::joined;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

type Lines = fn(u8) -> Unit;

pub fn fish<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][SIZE - 2];
    let ways: [(Lines, Lines, fn(Cell) -> usize); 2] =
        [(Unit::Row, Unit::Column, Cell::column), (Unit::Column, Unit::Row, Cell::row)];
    for (digit, (base, cover, crossing)) in Digit::all().flat_map(|d| ways.map(|way| (d, way))) {
        let sets: [u128; 9] = std::array::from_fn(|line| {
            let places = board.places(digit) & base(line as u8).cells();
            places.iter().map(|cell| 1 << crossing(cell)).sum()
        });
        tight_choices(&sets, SIZE, SIZE, &mut |bases, covers| {
            let numbers = |mask: u32| (0..9u8).filter(move |line| mask >> line & 1 == 1);
            let cells = |kind: Lines, mask| {
                numbers(mask).fold(CellSet::EMPTY, |all, n| all | kind(n).cells())
            };
            let named = |kind: Lines, mask| {
                format!("{}s {}", kind(0).kind(), joined(numbers(mask).map(|line| line + 1), "and"))
            };
            let (covers, only) = (covers as u32, DigitSet::only(digit));
            let eliminations = board.candidates(cells(cover, covers) - cells(base, bases), only);
            if eliminations.is_empty() {
                return GO_ON;
            }
            let reason = format!(
                "The {digit}s of {} must lie in {}",
                named(base, bases),
                named(cover, covers)
            );
            sink(Deduction {
                units: numbers(bases).map(base).collect(),
                pattern: board.candidates(cells(base, bases), only),
                eliminations,
                ..Deduction::new(technique, reason)
            })
        })?;
    }
    GO_ON
}
