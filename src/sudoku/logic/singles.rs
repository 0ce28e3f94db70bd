//! Singles: a unit with one cell left, a digit with one place, and a cell with one candidate.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::Slate;
use super::{Candidate, DeadEnd, Deduction, Reason, Technique};
use crate::sudoku::{Cell, Digit};

/// The tenths that a hidden single adds for being in a line, where it is harder to see than in a box.
const IN_A_LINE: usize = 3;

pub fn last_cell<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for house in slate.plan().boxes_first() {
        if let Some(cell) = (house.cells & slate.open()).single()
            && let Some(digit) = slate.options(cell).single()
        {
            let reason = Reason::LastCell { digit, unit: house.unit };
            sink(Deduction {
                placement: Some(Candidate { cell, digit }),
                ..Deduction::new(Technique::LastCell, reason).about([house])
            })?;
        }
    }
    GO_ON
}

pub fn hidden_in_box<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    slate.plan().boxes().iter().try_for_each(|house| hidden_single(slate, house, 0, sink))
}

pub fn hidden_in_line<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    slate.plan().all_but_boxes().try_for_each(|house| hidden_single(slate, house, IN_A_LINE, sink))
}

fn hidden_single<const W: usize>(
    slate: &Slate<W>,
    house: &House<W>,
    extra: usize,
    sink: Sink,
) -> Flow {
    for digit in slate.spread(house).lone().iter() {
        let Some(cell) = (slate.places(digit) & house.cells).first() else { continue };
        let reason = Reason::OnlyPlace { digit, unit: house.unit };
        sink(Deduction {
            pattern: blockers(slate, digit, (house.cells & slate.open()) - Cells::only(cell)),
            placement: Some(Candidate { cell, digit }),
            ..Deduction::new(Technique::HiddenSingle, reason).harder_by(extra).about([house])
        })?;
    }
    GO_ON
}

/// The placed copies of a digit that keep it out of some cells, less any that add nothing.
fn blockers<const W: usize>(
    slate: &Slate<W>,
    digit: Digit,
    mut unexplained: Cells<W>,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    for cell in slate.holders(digit).iter() {
        if unexplained.meets(slate.peers(cell)) {
            unexplained -= slate.peers(cell);
            found.push(Candidate { cell, digit });
        }
    }
    found
}

pub fn naked_single<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for cell in slate.open().iter() {
        let Some(digit) = slate.options(cell).single() else { continue };
        let others = slate.digits().iter();
        sink(Deduction {
            pattern: others.filter_map(|other| placed_peer(slate, cell, other)).collect(),
            placement: Some(Candidate { cell, digit }),
            ..Deduction::new(Technique::NakedSingle, Reason::OnlyDigit { cell })
        })?;
    }
    GO_ON
}

/// A placed copy of a digit that this cell sees.
fn placed_peer<const W: usize>(slate: &Slate<W>, cell: Cell, digit: Digit) -> Option<Candidate> {
    Some(Candidate { cell: (slate.peers(cell) & slate.holders(digit)).first()?, digit })
}

impl<const W: usize> Slate<W> {
    /// Places singles, with no account of them, until there are none or the board is impossible.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            let before = self.open();
            for cell in before.iter() {
                if self.options(cell).is_empty() {
                    return Err(DeadEnd::NoDigit(cell));
                }
                if let Some(digit) = self.options(cell).single() {
                    self.place(Candidate { cell, digit });
                }
            }
            for place in 0..self.plan().houses.len() {
                if let Some(single) = self.single_in(&self.plan().houses[place])? {
                    self.place(single);
                }
            }
            if self.open() == before {
                return Ok(());
            }
        }
    }

    fn single_in(&self, house: &House<W>) -> Result<Option<Candidate>, DeadEnd> {
        let spread = self.spread(house);
        let mut without_place = (self.digits() - spread.some).iter();
        if let Some(digit) = without_place.find(|&digit| !self.holders(digit).meets(house.cells)) {
            return Err(DeadEnd::NoPlace { digit, unit: house.unit });
        }
        let Some(digit) = spread.lone().first() else { return Ok(None) };
        Ok((self.places(digit) & house.cells).first().map(|cell| Candidate { cell, digit }))
    }
}
