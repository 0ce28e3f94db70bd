//! Telling print from handwriting over a whole page.
//!
//! The network judges each cell alone, and takes neat handwriting for print. But a page has one
//! typeface and seldom more than one pen. So each digit is drawn towards the hand of the digits whose
//! ink is like its own, in colour, depth and height. And type repeats itself exactly: a digit that is
//! unlike the page's print of the same value is not print.

use super::belief::{Belief, Beliefs};
use super::colours::Colours;
use crate::sudoku::{Cell, Digit, PerCell};

/// Each round uses the last one's verdicts on the other digits.
const ROUNDS: usize = 3;
/// The network's own log-odds count for no more than this, however sure it is.
const MOST_OWN_SAY: f32 = 3.0;
/// How much one pen's digits differ in tint, and in the logarithms of depth and height.
const TINT_SPREAD: f32 = 0.14;
const DEPTH_SPREAD: f32 = 0.25;
const HEIGHT_SPREAD: f32 = 0.14;
/// Each hand is counted as having this much of a digit with any ink, so that neither is ruled out.
const UNSEEN_INK: f32 = 0.15;
/// The say of the ink, beside the network's.
const INK_WEIGHT: f32 = 1.8;
/// Two prints of a digit are more alike than this, and handwriting is less like either.
const TWINS: f32 = 0.93;
/// The log-odds of handwriting for each step of likeness below that, and the bounds on them.
const TWIN_SLOPE: f32 = 30.0;
const MOST_FOR_PRINT: f32 = 2.5;
const MOST_FOR_HAND: f32 = 8.0;
/// A print with no twin of its own may be neat handwriting, and has only this share of that say.
const UNPROVEN: f32 = 0.4;

/// A cell with a digit in it.
struct Mark<'a> {
    cell: Cell,
    digit: Digit,
    belief: &'a Belief,
    /// Its ink, in units of one pen's spread.
    ink: [f32; 4],
}

impl<'a> Mark<'a> {
    fn new(cell: Cell, belief: &'a Belief, colours: &Colours) -> Option<Self> {
        let [redness, blueness] = colours.tint().map(|tint| tint / TINT_SPREAD);
        let depth = colours.depth().max(f32::EPSILON).ln() / DEPTH_SPREAD;
        let height = belief.strokes.tallest.max(f32::EPSILON).ln() / HEIGHT_SPREAD;
        let digit = belief.best().digit?;
        Some(Self { cell, digit, belief, ink: [redness, blueness, depth, height] })
    }

    /// From 1 for the same ink to 0 for quite another.
    fn kinship(&self, other: &Self) -> f32 {
        let distance: f32 = self.ink.iter().zip(other.ink).map(|(a, b)| (a - b).powi(2)).sum();
        (-distance / 2.0).exp()
    }

    fn own_odds(&self) -> f32 {
        let written = self.belief.written;
        (written / (1.0 - written)).ln().clamp(-MOST_OWN_SAY, MOST_OWN_SAY)
    }
}

/// How one mark stands to another.
#[derive(Clone, Copy)]
struct Tie {
    other: usize,
    kinship: f32,
    /// How alike their forms are, if they are the same digit.
    likeness: Option<f32>,
}

fn ties(marks: &[Mark], mark: &Mark) -> Vec<Tie> {
    let mut ties = Vec::new();
    for (index, other) in marks.iter().enumerate().filter(|(_, other)| other.cell != mark.cell) {
        let is_same = other.digit == mark.digit;
        let likeness = is_same.then(|| mark.belief.form.likeness(&other.belief.form));
        ties.push(Tie { other: index, kinship: mark.kinship(other), likeness });
    }
    ties
}

/// The log-odds of handwriting, by whose the digits in like ink are.
fn by_ink(ties: &[Tie], written: &[f32]) -> f32 {
    let all: f32 = ties.iter().map(|tie| tie.kinship).sum();
    let by_hand: f32 = ties.iter().map(|tie| tie.kinship * written[tie.other]).sum();
    ((by_hand + UNSEEN_INK) / (all - by_hand + UNSEEN_INK)).ln() * INK_WEIGHT
}

/// The likeness of the likest print of the same digit.
fn likest_print(ties: &[Tie], written: &[f32]) -> Option<f32> {
    let prints = ties.iter().filter(|tie| written[tie.other] < 0.5);
    prints.filter_map(|tie| tie.likeness).max_by(f32::total_cmp)
}

/// The log-odds of handwriting, by how like a digit is to the page's print of it.
fn by_twins(own: usize, ties: &[Vec<Tie>], written: &[f32]) -> f32 {
    let Some(likeness) = likest_print(&ties[own], written) else { return 0.0 };
    let odds = ((TWINS - likeness) * TWIN_SLOPE).clamp(-MOST_FOR_PRINT, MOST_FOR_HAND);
    let has_twin = |tie: &Tie| likest_print(&ties[tie.other], written) > Some(TWINS);
    let is_proven = ties[own].iter().any(|tie| tie.likeness.is_some() && has_twin(tie));
    if is_proven { odds } else { odds * UNPROVEN }
}

/// Judges again how likely each digit is to be written.
pub fn weigh(beliefs: &mut Beliefs, colours: &PerCell<Colours>) {
    let seen = beliefs.clone();
    let marks: Vec<Mark> =
        seen.iter().filter_map(|(cell, belief)| Mark::new(cell, belief, &colours[cell])).collect();
    let ties: Vec<Vec<Tie>> = marks.iter().map(|mark| ties(&marks, mark)).collect();
    let mut written: Vec<f32> = marks.iter().map(|mark| mark.belief.written).collect();
    for _ in 0..ROUNDS {
        for (index, mark) in marks.iter().enumerate() {
            let odds =
                mark.own_odds() + by_ink(&ties[index], &written) + by_twins(index, &ties, &written);
            written[index] = 1.0 / (1.0 + (-odds).exp());
        }
    }
    for (mark, written) in marks.iter().zip(written) {
        beliefs[mark.cell].written = written;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::belief::{Form, Hand};

    const BLACK: Colours = Colours { ink: [30.0; 3], paper: [220.0; 3] };
    const BLUE: Colours = Colours { ink: [50.0, 60.0, 170.0], ..BLACK };
    const NEAT: Cell = Cell::at(5, 0);

    /// A digit in a form that is like only those of the same number.
    fn seen(cell: Cell, written: f32, number: usize) -> Belief {
        let form = Form::new(std::array::from_fn(|feature| f32::from(feature == number)));
        let digit = Digit::from_index(cell.column());
        Belief { written, form, ..Belief::certain(Some(digit), Hand::Printed) }
    }

    /// The chances that `NEAT` and a given of its value are written. Above it are rows of black
    /// print, and beside it is handwriting in its own pen.
    fn judged(rows_of_print: usize, pen: Colours) -> [f32; 2] {
        let mut beliefs = Beliefs::from_fn(9, |cell| match cell.row() {
            row if row < rows_of_print => seen(cell, 0.01, cell.column()),
            5 | 6 if cell == NEAT => seen(cell, 0.05, 90),
            5 | 6 => seen(cell, 0.99, cell.row() * 9 + cell.column()),
            _ => Belief::blank(),
        });
        weigh(&mut beliefs, &PerCell::from_fn(9, |cell| if cell.row() < 5 { BLACK } else { pen }));
        [beliefs[NEAT].written, beliefs[Cell::at(0, 0)].written]
    }

    #[test]
    fn neat_handwriting_is_known_by_its_pen() {
        let [neat, given] = judged(1, BLUE);
        assert!(neat > 0.9 && given < 0.1, "{neat} and {given}");
    }

    #[test]
    fn neat_handwriting_in_black_is_known_by_being_unlike_the_print() {
        let [neat, given] = judged(3, BLACK);
        assert!(neat > 0.9 && given < 0.1, "{neat} and {given}");
    }
}
