//! Simple colouring. Where a unit has two places for a digit, they get opposite colours, and the
//! colours spread from unit to unit. One colour is then true throughout. A colour that sees itself is
//! the false one, and a cell that sees both colours loses the digit.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::slate::Slate;
use super::{Candidate, Deduction, Link, Reason, Technique};
use crate::sudoku::{Cell, Digit};

struct Cluster<const W: usize> {
    digit: Digit,
    colours: [Cells<W>; 2],
    links: Vec<Link>,
}

pub fn find<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    for digit in slate.digits().iter() {
        let mut uncoloured = slate.places(digit);
        while let Some(start) = uncoloured.first() {
            let cluster = Cluster::grown(slate, digit, start);
            uncoloured -= cluster.colours[0] | cluster.colours[1];
            for found in [cluster.wrap(slate), cluster.trap(slate)].into_iter().flatten() {
                sink(found)?;
            }
        }
    }
    GO_ON
}

impl<const W: usize> Cluster<W> {
    fn grown(slate: &Slate<W>, digit: Digit, start: Cell) -> Self {
        let mut colours = [Cells::only(start), Cells::EMPTY];
        let mut links = Vec::new();
        let mut frontier = vec![(start, 0)];
        while let Some((cell, colour)) = frontier.pop() {
            for house in slate.houses_of(cell) {
                let others = (slate.places(digit) & house.cells) - Cells::only(cell);
                if let Some(other) = others.single()
                    && !(colours[0] | colours[1]).contains(other)
                {
                    colours[1 - colour].insert(other);
                    frontier.push((other, 1 - colour));
                    let ends = [cell, other].map(|cell| Candidate { cell, digit });
                    links.push(Link { ends, strong: true });
                }
            }
        }
        Self { digit, colours, links }
    }

    fn deduction(&self, slate: &Slate<W>, clash: Option<[Cell; 2]>, losers: Cells<W>) -> Deduction {
        let reason = Reason::Colours { digit: self.digit, clash };
        let [pattern, counterpart] =
            self.colours.map(|cells| slate.candidates_for(self.digit, cells));
        Deduction {
            pattern,
            counterpart,
            links: self.links.clone(),
            eliminations: slate.candidates_for(self.digit, losers),
            ..Deduction::new(Technique::SimpleColouring, reason)
        }
    }

    fn wrap(&self, slate: &Slate<W>) -> Option<Deduction> {
        self.colours.into_iter().find_map(|colour| {
            let rival = |cell| Some([cell, (slate.peers(cell) & colour).first()?]);
            Some(self.deduction(slate, Some(colour.iter().find_map(rival)?), colour))
        })
    }

    fn trap(&self, slate: &Slate<W>) -> Option<Deduction> {
        let outside = slate.places(self.digit) - self.colours[0] - self.colours[1];
        let sees_both = |&cell: &Cell| self.colours.iter().all(|&all| slate.peers(cell).meets(all));
        let losers: Cells<W> = outside.iter().filter(sees_both).collect();
        if losers.is_empty() { None } else { Some(self.deduction(slate, None, losers)) }
    }
}
