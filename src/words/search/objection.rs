//! Why a digit cannot go in a cell.

use std::fmt;

use crate::sudoku::constraint::{Cage, ParityKind};
use crate::sudoku::search::{Ground, Objection};
use crate::sudoku::{Constraint, Digit, RuleKind};

/// `a 5`, or `an 8`.
fn with_article(digit: Digit) -> String {
    let article = if matches!(digit.get(), 8 | 11 | 18) { "an" } else { "a" };
    format!("{article} {digit}")
}

/// `the row already has a 5`.
impl fmt::Display for Objection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = with_article(self.digit);
        match self.ground {
            Ground::House(unit) => write!(f, "the {} already has {digit}", unit.kind()),
            Ground::Repeat(RuleKind::AntiKnight) => write!(f, "{digit} is a knight's move away"),
            Ground::Repeat(RuleKind::AntiKing) => write!(f, "{digit} is a king's move away"),
            Ground::Repeat(kind) => write!(f, "the {} already has {digit}", kind.thing()),
            Ground::Rule(constraint) => f.write_str(&unmet(constraint)),
        }
    }
}

/// What a digit would do to a constraint. Each holds whether or not its other cells are filled.
fn unmet(constraint: &Constraint) -> String {
    match constraint {
        Constraint::Cage(Cage { sum: Some(sum), .. }) => {
            format!("the cage could not add up to {sum}")
        }
        Constraint::Thermometer(_) => "the thermometer could not rise all the way".into(),
        Constraint::Arrow(_) => "the arrow could not add up to its circle".into(),
        Constraint::Difference(dot) => {
            format!("the white dot's digits could not differ by {}", dot.gap)
        }
        Constraint::Ratio(dot) => {
            format!("the black dot's digits could not be as 1 to {}", dot.ratio)
        }
        Constraint::Xv(mark) => format!("the marked pair could not add up to {}", mark.sum),
        Constraint::NonConsecutive => "it would be consecutive with a neighbour".into(),
        Constraint::NegativeRatio(rule) => {
            format!("it would be as 1 to {} with a neighbour, with no dot between", rule.ratio)
        }
        Constraint::NegativeXv => {
            "it would make 5 or 10 with a neighbour, with no mark between".into()
        }
        Constraint::Parity(mark) => match mark.kind {
            ParityKind::Even => "the cell must be even".into(),
            ParityKind::Odd => "the cell must be odd".into(),
        },
        Constraint::PencilMarks(_) => "it is not among the cell's given candidates".into(),
        Constraint::Whispers(line) => {
            format!("its neighbour on the green line could not be {} or more away", line.gap)
        }
        Constraint::Renban(_) => "the purple line could not hold consecutive digits".into(),
        Constraint::Palindrome(_) => "the palindrome could not read the same both ways".into(),
        Constraint::Sandwich(clue) => format!("the sandwich could not add up to {}", clue.sum),
        Constraint::LittleKiller(clue) => format!("the diagonal could not add up to {}", clue.sum),
        _ => format!("it would break the {}", constraint.kind().thing()),
    }
}
