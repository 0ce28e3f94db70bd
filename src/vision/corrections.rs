//! What the user says a page holds, laid over whatever is read from it.
//!
//! No two frames are read quite alike, so corrections are kept apart from any reading. They belong
//! to a page, which is known again by its digits, and are applied afresh whenever its reading changes.

use super::belief::{Belief, Hand};
use super::doubt::Reading;
use super::transcript::Transcript;
use crate::sudoku::{Cell, CellSet, Digit, Values};

/// More puzzles than any page has.
const MOST_PAGES: usize = 16;

#[derive(Clone, Debug)]
enum Correction {
    Cell {
        cell: Cell,
        digit: Option<Digit>,
        hand: Hand,
        read_as: Option<Digit>,
    },
    /// These cells are the givens. Once they have made a puzzle, their digits are settled too.
    Copied {
        cells: CellSet,
        settled: Option<Values>,
    },
}

/// One page's corrections, in the order in which they were made.
struct Errata {
    /// As it was read when it was last corrected.
    page: Transcript,
    made: Vec<Correction>,
    undone: Vec<Correction>,
}

#[derive(Default)]
pub struct Corrections {
    /// The latest last.
    pages: Vec<Errata>,
    /// The last page to which they were applied, and what came of it. Most frames read the same.
    last: Option<(Transcript, Reading)>,
}

impl Reading {
    /// The reading of a puzzle that was copied out by hand: all its digits are givens.
    pub fn as_copied(&self) -> Self {
        self.corrected(&[Correction::Copied { cells: self.inked(), settled: None }])
    }

    fn inked(&self) -> CellSet {
        self.givens.filled() | self.entries.filled() | self.doubtful
    }

    fn corrected(&self, corrections: &[Correction]) -> Self {
        let page = self.transcript();
        let mut beliefs = self.beliefs.clone();
        let mut vouched = CellSet::EMPTY;
        for correction in corrections.iter().filter(|correction| !correction.is_outdated(&page)) {
            match correction {
                &Correction::Cell { cell, digit, hand, .. } => {
                    beliefs[cell] = Belief::certain(digit, hand);
                    vouched.insert(cell);
                }
                Correction::Copied { cells, settled } => {
                    for cell in page.rules.cells() {
                        let belief = &mut beliefs[cell];
                        belief.written = f32::from(!cells.contains(cell));
                        if let Some(digit) = settled.as_ref().and_then(|givens| givens[cell]) {
                            *belief = Belief::certain(Some(digit), Hand::Printed);
                        }
                    }
                }
            }
        }
        let mut reading = Self::new(beliefs, &self.rules);
        reading.doubtful -= vouched;
        // No digit brings a page into view, or out of the dark.
        if let (Err(before), Err(after)) = (page.solution, &mut reading.solution)
            && !before.blames_digits()
        {
            *after = before;
        }
        reading
    }
}

impl Correction {
    /// Whether the paper itself has changed since: a blank has been filled in, or a digit rubbed out
    /// for the right one. Any other new reading is more likely one more misreading.
    fn is_outdated(&self, page: &Transcript) -> bool {
        let &Self::Cell { cell, digit, read_as, .. } = self else { return false };
        let now = page.entries[cell];
        if now.is_none() || now == read_as || now == digit || page.doubtful.contains(cell) {
            return false;
        }
        digit.is_none() || page.solution.as_ref().is_ok_and(|solution| solution[cell] == now)
    }
}

/// Each method takes the reading as it came from the picture.
impl Corrections {
    pub fn apply(&mut self, read: &Reading) -> Reading {
        let page = read.transcript();
        if let Some((last, corrected)) = &self.last
            && *last == page
        {
            return corrected.clone();
        }
        let corrected = match self.errata(&page) {
            Some(errata) if !errata.made.is_empty() => read.corrected(&errata.made),
            _ => return read.clone(),
        };
        self.last = Some((page, corrected.clone()));
        corrected
    }

    pub fn set(&mut self, read: &Reading, cell: Cell, digit: Option<Digit>, hand: Hand) {
        let read_as = read.givens[cell].or(read.entries[cell]);
        self.add(read, Correction::Cell { cell, digit, hand, read_as });
    }

    /// Takes all that is on the page now as its givens. What is written later is entries.
    pub fn take_as_givens(&mut self, read: &Reading) {
        let now = self.apply(read);
        let copied = now.as_copied().transcript();
        let correction = match copied.solution {
            Ok(_) => {
                Correction::Copied { cells: copied.givens.filled(), settled: Some(copied.givens) }
            }
            Err(_) => Correction::Copied { cells: now.inked(), settled: None },
        };
        self.add(read, correction);
    }

    /// Says which cell changed, if the correction was of one.
    pub fn undo(&mut self, read: &Reading) -> Option<Cell> {
        let errata = self.edit(read);
        shift(&mut errata.made, &mut errata.undone)
    }

    pub fn redo(&mut self, read: &Reading) -> Option<Cell> {
        let errata = self.edit(read);
        shift(&mut errata.undone, &mut errata.made)
    }

    /// Whose a cell was last said to be.
    pub fn hand(&self, read: &Reading, wanted: Cell) -> Option<Hand> {
        self.errata(&read.transcript())?.made.iter().rev().find_map(
            |correction| match *correction {
                Correction::Cell { cell, hand, .. } if cell == wanted => Some(hand),
                _ => None,
            },
        )
    }

    pub fn can_undo(&self, read: &Reading) -> bool {
        self.errata(&read.transcript()).is_some_and(|errata| !errata.made.is_empty())
    }

    fn add(&mut self, read: &Reading, correction: Correction) {
        let errata = self.edit(read);
        errata.made.push(correction);
        errata.undone.clear();
    }

    fn errata(&self, page: &Transcript) -> Option<&Errata> {
        self.pages.iter().rfind(|errata| page.continues(&errata.page))
    }

    /// The page's corrections, which become the latest.
    fn edit(&mut self, read: &Reading) -> &mut Errata {
        self.last = None;
        let page = read.transcript();
        let errata = match self.pages.iter().rposition(|errata| page.continues(&errata.page)) {
            Some(place) => Errata { page, ..self.pages.remove(place) },
            None => Errata { page, made: Vec::new(), undone: Vec::new() },
        };
        self.pages.drain(..self.pages.len().saturating_sub(MOST_PAGES));
        self.pages.push_mut(errata)
    }
}

fn shift(from: &mut Vec<Correction>, to: &mut Vec<Correction>) -> Option<Cell> {
    match to.push_mut(from.pop()?) {
        Correction::Cell { cell, .. } => Some(*cell),
        Correction::Copied { .. } => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Grid, Rules, samples};
    use crate::vision::belief::Beliefs;

    /// Its digit in the sample is 4.
    const OPEN: Cell = Cell::at(0, 2);
    const OTHER: Cell = Cell::at(0, 3);

    fn read(puzzle: &Grid, hand: Hand) -> Reading {
        let rules = Rules::classic();
        let beliefs = Beliefs::from_fn(rules.size(), |cell| Belief::certain(puzzle[cell], hand));
        Reading::new(beliefs, &rules)
    }

    fn with(reading: &Reading, cell: Cell, digit: u8) -> Reading {
        reading.with_cell(cell, Digit::new(digit), Hand::Written)
    }

    #[test]
    fn a_correction_follows_its_page_until_the_paper_is_put_right() {
        let page = read(&samples::first(), Hand::Printed);
        let mut corrections = Corrections::default();
        corrections.set(&with(&page, OPEN, 1), OPEN, Digit::new(2), Hand::Written);
        let mut entry = |read: &Reading| corrections.apply(read).entries[OPEN].map(Digit::get);
        assert_eq!(entry(&with(&with(&page, OPEN, 1), OTHER, 6)), Some(2));
        assert_eq!(entry(&with(&page, OPEN, 7)), Some(2));
        assert_eq!(entry(&page), Some(2));
        assert_eq!(entry(&with(&page, OPEN, 4)), Some(4));
        assert_eq!(entry(&read(&samples::named("inkala_2012").unwrap(), Hand::Printed)), None);
    }

    #[test]
    fn what_is_written_after_a_copy_was_taken_is_an_entry() {
        let copy = read(&samples::first(), Hand::Written);
        let mut corrections = Corrections::default();
        corrections.take_as_givens(&copy);
        let later = corrections.apply(&with(&copy, OPEN, 1)).transcript();
        assert_eq!(later, Transcript::sample().with_entry(OPEN, 1));
        corrections.undo(&copy);
        assert!(corrections.apply(&copy).solution.is_err());
        corrections.redo(&copy);
        assert!(corrections.apply(&copy).solution.is_ok());
    }
}
