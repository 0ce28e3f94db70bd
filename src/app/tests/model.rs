//! A game as simply as it can be written down, to check the real one against.

use std::mem::{replace, take};

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::rig::*;
use crate::app::platform::Preferences;
use crate::sudoku::DigitSet;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Page {
    /// 0 is a blank.
    digits: [u8; 81],
    notes: [[bool; 9]; 81],
    /// The notes that a digit has put away.
    hidden: [[bool; 9]; 81],
}

struct Model {
    givens: [u8; 81],
    tidies: bool,
    cursor: usize,
    is_noting: bool,
    /// Every page so far, and which is on show.
    pages: Vec<Page>,
    at: usize,
}

fn sees(one: usize, other: usize) -> bool {
    let places = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    one != other && places(one).into_iter().zip(places(other)).any(|(a, b)| a == b)
}

impl Page {
    /// The old digit's notes come back wherever no other of it is seen.
    fn write(&mut self, cell: usize, digit: u8) {
        let old = replace(&mut self.digits[cell], digit);
        for other in (0..81).filter(|&other| old != 0 && sees(cell, other)) {
            if !(0..81).any(|at| self.digits[at] == old && sees(other, at)) {
                let index = usize::from(old) - 1;
                self.notes[other][index] |= take(&mut self.hidden[other][index]);
            }
        }
    }
}

impl Model {
    fn change(&mut self, edit: impl FnOnce(&mut Page, usize)) {
        let mut page = self.pages[self.at];
        if self.givens[self.cursor] == 0 {
            edit(&mut page, self.cursor);
        }
        if page != self.pages[self.at] {
            self.at += 1;
            self.pages.truncate(self.at);
            self.pages.push(page);
        }
    }

    fn note(&mut self, digit: Digit) {
        self.change(|page, cell| {
            if page.digits[cell] == 0 {
                page.notes[cell][digit.index()] ^= true;
                page.hidden[cell][digit.index()] = false;
            }
        });
    }

    fn enter(&mut self, digit: Digit) {
        let tidies = self.tidies;
        self.change(|page, cell| {
            page.write(cell, digit.get());
            for other in (0..81).filter(|&other| tidies && sees(cell, other)) {
                page.hidden[other][digit.index()] |= take(&mut page.notes[other][digit.index()]);
            }
        });
    }

    fn erase(&mut self) {
        self.change(|page, cell| {
            if page.digits[cell] != 0 {
                page.write(cell, 0);
            } else if page.notes[cell] != [false; 9] {
                page.notes[cell] = [false; 9];
                page.hidden[cell] = [false; 9];
            }
        });
    }

    /// Takes a random step, and returns the key that should do the same.
    fn step(&mut self, dice: &mut Xoshiro256PlusPlus) -> Chord {
        let digit = Digit::from_index(dice.random_range(0..9));
        match dice.random_range(0..16) {
            0..4 => {
                let direction = *Direction::ALL.choose(dice).unwrap();
                let [across, down] = direction.offset().map(isize::from);
                let moved = |line: usize, by: isize| line.saturating_add_signed(by).min(8);
                self.cursor = moved(self.cursor / 9, down) * 9 + moved(self.cursor % 9, across);
                direction.into()
            }
            4..6 => {
                self.note(digit);
                Held::CTRL.and(Stroke::Digit(digit))
            }
            6..8 => {
                self.erase();
                Stroke::Erase.into()
            }
            8..10 if self.at > 0 => {
                self.at -= 1;
                Held::CTRL.and('z')
            }
            10..12 => {
                self.at = (self.at + 1).min(self.pages.len() - 1);
                Held::CTRL.and('y')
            }
            12 => {
                self.is_noting = !self.is_noting;
                'n'.into()
            }
            _ => {
                if self.is_noting {
                    self.note(digit)
                } else {
                    self.enter(digit)
                }
                Stroke::Digit(digit).into()
            }
        }
    }
}

fn page_on_show(rig: &Rig) -> Page {
    let position = rig.position();
    let flags = |notes: DigitSet| std::array::from_fn(|at| notes.contains(Digit::from_index(at)));
    let notes = std::array::from_fn(|cell| flags(position.pencil.notes.centre.as_slice()[cell]));
    Page {
        digits: position.digits().numbers().try_into().unwrap(),
        notes,
        hidden: [[false; 9]; 81],
    }
}

/// From wherever the app is, plays some of a new game, with visits to other modes.
pub fn play_beside_the_model(rig: &mut Rig, dice: &mut Xoshiro256PlusPlus) {
    rig.act(Mode::Play);
    rig.act(Action::Load(samples::first().into()));
    rig.settled();
    let mut model = Model {
        givens: samples::first().to_values(),
        tidies: rig.resource::<Preferences>().tidy_notes,
        cursor: 0,
        is_noting: false,
        pages: vec![page_on_show(rig)],
        at: 0,
    };
    for _ in 0..60 {
        let chord = model.step(dice);
        rig.act(key(chord));
        if dice.random_ratio(1, 30) {
            rig.act(*Mode::ALL[1..].choose(dice).unwrap());
            rig.act(key('c'));
            rig.act(Mode::Play);
        }
        let wanted = Page { hidden: [[false; 9]; 81], ..model.pages[model.at] };
        assert_eq!(page_on_show(rig), wanted, "after {chord:?}");
    }
}
