//! The wording of deductions, which `gridlight explain` prints.

use crate::sudoku::constraint::Thermometer;
use crate::sudoku::generator::{Kind, Variant, stored_example};
use crate::sudoku::logic::Technique::{self, *};
use crate::sudoku::logic::{Board, Deduction, Level, Source, Total, Uniqueness, scale_steps};
use crate::sudoku::{Cell, Constraint, Puzzle, Shape, Unit, Values};

/// The first step by each technique in its practice puzzle.
const SENTENCES: &[(Technique, &str)] = &[
    (LastCell, "Only 3 is missing from box 1, so r3c1 is 3."),
    (HiddenSingle, "There is only one place for 7 in box 2, so r1c6 is 7."),
    (
        DirectPointing,
        "In box 4, the 7 must lie in row 5. That leaves it one place in box 6, so r4c7 is 7.",
    ),
    (
        DirectHiddenPair,
        "In row 7, the digits 4 and 5 fit only in r7c1 and r7c8. That leaves one place for 7, \
         so r7c7 is 7.",
    ),
    (NakedSingle, "Every other digit is ruled out of r5c8, so r5c8 is 8."),
    (Claiming, "In column 2, the 9 must lie in box 1, so r1c1, r2c3, r3c1 and r3c3 cannot be 9."),
    (
        NakedPair,
        "In column 7, r1c7 and r4c7 must share 7 and 9, so r2c7 and r3c7 cannot be 7 or 9.",
    ),
    (Swordfish, "The 8s of rows 5, 6 and 7 must lie in columns 2, 6 and 7, so r4c7 cannot be 8."),
    (
        HiddenPair,
        "In row 8, the digits 4 and 7 fit only in r8c7 and r8c9, so r8c7 cannot be 5 or 9; r8c9 \
         cannot be 5.",
    ),
    (
        Skyscraper,
        "In each of column 1 and column 5, the 1 has just two places to go, and these are \
         linked. One of r1c1 and r3c5 must be 1, so r3c3 cannot be 1.",
    ),
    (XyWing, "Whichever digit r4c6 takes, r5c5 or r7c6 must be 2, so r7c5 cannot be 2."),
    (
        UniqueRectangle,
        "If r1c1, r1c3, r9c1 and r9c3 held only 1 and 8, they could swap and give two \
         solutions. To avoid that, r9c3 must be 7, so r9c3 cannot be 1 or 8.",
    ),
    (
        WxyzWing,
        "r1c2, r3c2 and r5c2 hold only 2, 3, 7 and 8. Whichever digit r3c1 takes, these 4 cells \
         must include 7, so r2c2 cannot be 7.",
    ),
    (
        BivalueUniversalGrave,
        "With two candidates left in every cell, the puzzle could not have just one solution. \
         To avoid that, r5c4 must be 1, so r5c4 cannot be 5 or 8.",
    ),
    (
        AlignedPairExclusion,
        "With 5 in r4c4, any digit in r4c5 leaves r4c1, r4c9, r5c5 or r6c6 with no candidate, \
         so r4c4 cannot be 5.",
    ),
    (
        YCycle,
        "The chain from 6 in r1c1 closes into a loop, in which one end of every link must be \
         true, so r1c3, r1c4, r2c3, r6c3 and r7c3 cannot be 6; r4c7, r9c7 and r9c9 cannot be 9.",
    ),
    (
        XyChain,
        "If r3c6 is not 1, it follows link by link that r6c9 is 1. Either r3c6 is 1 or r6c9 is 1, so \
         r3c9 cannot be 1.",
    ),
    (
        Nishio,
        "If r4c5 is 5, it follows both that r7c7 is 5 and that r7c7 is not 5, so r4c5 cannot be \
         5.",
    ),
    (
        MultipleForcingChains,
        "Whichever digit r3c7 takes, a chain leads to the same result, so r9c7 cannot be 4.",
    ),
];

fn first_step_by(technique: Technique) -> Deduction {
    let board = Board::classic(&stored_example(technique).unwrap());
    scale_steps(board).find(|step| step.technique == technique).unwrap()
}

#[test]
fn each_kind_of_step_reads_as_a_sentence() {
    for &(technique, sentence) in SENTENCES {
        assert_eq!(first_step_by(technique).sentence(), sentence);
    }
}

#[test]
fn a_nudge_names_the_units_or_else_points_at_the_cells() {
    assert_eq!(first_step_by(Claiming).nudge().to_string(), "Look at column 2 and box 1.");
    assert_eq!(first_step_by(XyWing).nudge().to_string(), "Look at the lit cells.");
}

/// The first step by each technique in the first Hard Killers.
const KILLER_SENTENCES: &[(Technique, &str)] = &[
    (LastInCage, "The cage of 10 at r3c4 has 4 left for r4c4, so r4c4 is 4."),
    (
        OnlyCombination,
        "The cage of 11 at r1c1 has 4 cells. That can only be 1+2+3+5, so r1c1, r1c2, r1c3 and \
         r2c2 cannot be 4, 6, 7, 8 or 9.",
    ),
    (
        RuleOf45,
        "The digits of box 2 add up to 45. The cages and digits inside make 39, which leaves 6 \
         for r3c4, so r3c4 is 6.",
    ),
    (
        CageCombinations,
        "The cage of 15 at r1c7 has 2 cells. That can only be 6+9 or 7+8, so r1c7 and r2c7 \
         cannot be 1, 2, 3, 4 or 5.",
    ),
    (
        CageCandidates,
        "The cage of 13 at r2c1 has 2 cells. A digit in one needs its partner in the other, so \
         r2c1 cannot be 7.",
    ),
    (
        CagePointing,
        "The cage of 11 at r1c1 has 4 cells. Their candidates make that only as 1+2+3+5, which \
         puts the 5 in r1c1, r1c2, r1c3 or r2c2, so r2c1, r2c3, r3c1, r3c2 and r3c3 cannot be \
         5.",
    ),
];

fn steps_of(puzzle: &Puzzle) -> impl Iterator<Item = Deduction> + use<> {
    scale_steps(Board::of(&puzzle.rules().unwrap(), &puzzle.givens, Uniqueness::Unknown))
}

#[test]
fn a_step_about_a_total_says_how_that_is_known() {
    let killer = Kind::new(9, Variant::Killer).unwrap();
    let steps: Vec<_> =
        (0..2).flat_map(|seed| steps_of(&killer.generate_unwatched(Level::Hard, seed))).collect();
    for &(technique, sentence) in KILLER_SENTENCES {
        let step = steps.iter().find(|step| step.technique == technique).unwrap();
        assert_eq!(step.sentence(), sentence);
    }
}

#[test]
fn outies_are_worked_from_the_total_of_their_size() {
    let source = Source::Outies { units: vec![Unit::Box(0), Unit::Box(1)], whole: 42 };
    let cells = [Cell::at(2, 0), Cell::at(2, 4)].into_iter().collect();
    assert_eq!(
        Total { cells, sum: 7, source }.to_string(),
        "The digits of boxes 1 and 2 add up to 42. With the cages that stick out they make 49, \
         which leaves 7 for r3c1 and r3c5 outside"
    );
}

#[test]
fn another_rule_is_stated_with_what_it_forbids() {
    let cells = vec![Cell::at(0, 0), Cell::at(0, 1)];
    let rules = vec![Constraint::Thermometer(Thermometer { cells })];
    let puzzle = Puzzle::new(Shape::standard(4).unwrap(), Values::blank(4), rules);
    assert_eq!(
        steps_of(&puzzle).next().unwrap().sentence(),
        "Digits rise along a thermometer from its bulb. That limits r1c1 and r1c2, so r1c1 cannot \
         be 4; r1c2 cannot be 1."
    );
}
