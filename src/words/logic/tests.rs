//! The wording of deductions, which `gridlight explain` prints.

use crate::sudoku::generator::stored_example;
use crate::sudoku::logic::Technique::{self, *};
use crate::sudoku::logic::{Board, Deduction, Steps};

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
        "If r3c6 is not 1, the chain shows that r6c9 is 1. Either r3c6 is 1 or r6c9 is 1, so \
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
    Steps(board).find(|step| step.technique == technique).unwrap()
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
