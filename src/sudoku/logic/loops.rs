//! Unique rectangles and loops: cells that would give the puzzle two solutions if they all came
//! down to the same two digits.

use super::board::seeing_all;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Link, Technique};
use crate::media::words::joined;
use crate::sudoku::{Cell, CellSet, DigitSet, Unit};

const LONGEST: usize = 14;

/// What follows when at least one of some cells must take a digit outside a deadly pattern.
pub struct Escape {
    /// 1 to 4, as these patterns are usually numbered.
    pub kind: u8,
    /// For the third kind, how many more cells the argument needs.
    pub size: usize,
    pub helpers: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub reason: String,
}

/// `spare` gives the candidates of `cells` that lie outside the pattern.
pub fn escapes(board: &Board, cells: CellSet, spare: &dyn Fn(Cell) -> DigitSet) -> Vec<Escape> {
    let extras = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | spare(cell));
    let need = format!("{} must be {}", joined(cells.iter(), "or"), joined(extras.iter(), "or"));
    let mut found = Vec::new();
    let mut add = |kind, size, helpers, eliminations: Vec<Candidate>, more: &str| {
        if !eliminations.is_empty() {
            found.push(Escape {
                kind,
                size,
                helpers,
                eliminations,
                reason: format!("{need}{more}"),
            });
        }
    };
    if cells.len() == 1 {
        add(1, 0, Vec::new(), board.candidates(cells, !extras), "");
    } else if extras.len() == 1 {
        add(2, 0, Vec::new(), board.candidates(seeing_all(cells), extras), "");
    }
    let shared = |unit: &Unit| cells.len() > 1 && cells.is_subset(unit.cells());
    for unit in cells.first().into_iter().flat_map(Cell::units).filter(shared) {
        let others = (unit.cells() & board.open()) - cells;
        let common = cells.iter().fold(DigitSet::ALL, |all, c| all & (board.options(c) - spare(c)));
        if let Some(digit) =
            (common - board.options_in(others)).first().filter(|_| cells.len() == 2)
        {
            let lost =
                |cell| board.candidates(CellSet::only(cell), !spare(cell) - DigitSet::only(digit));
            let more = format!(", and the other must be the {digit} of {unit}");
            add(4, 0, Vec::new(), cells.iter().flat_map(lost).collect(), &more);
        }
        for size in (extras.len().max(2) - 1..others.len()).filter(|_| extras.len() > 1) {
            let _ = board.cell_groups(others, [size, size + 1], extras, &mut |group, digits| {
                let (who, what) = (joined(group.iter(), "and"), joined(digits.iter(), "and"));
                let lost = board.candidates(others - group, digits);
                let smaller = size.min(others.len() - size - 1);
                add(
                    3,
                    smaller,
                    board.candidates(group, digits),
                    lost,
                    &format!(", and with {who} that uses up {what} in {unit}"),
                );
                GO_ON
            });
        }
    }
    found
}

pub fn unique_loops(board: &Board, sink: Sink) -> Flow {
    if !board.unique {
        return GO_ON;
    }
    let pairs = board.cells_with(2);
    for start in pairs.iter() {
        let digits = board.options(start);
        let holders = digits.iter().fold(CellSet::ALL, |all, digit| all & board.places(digit));
        // Each loop is walked from the first of its two-candidate cells.
        let earlier = pairs.iter().take_while(|&cell| cell < start).collect();
        let mut walk = Walk { board, digits, holders: holders - earlier, path: vec![start], sink };
        walk.extend(None, [CellSet::only(start), CellSet::EMPTY])?;
    }
    GO_ON
}

struct Walk<'a> {
    board: &'a Board,
    digits: DigitSet,
    holders: CellSet,
    path: Vec<Cell>,
    sink: Sink<'a>,
}

impl Walk<'_> {
    /// `sides` are the path's even and odd cells. No two of one side may share a unit.
    fn extend(&mut self, came_by: Option<Unit>, sides: [CellSet; 2]) -> Flow {
        let (cells, last) = (sides[0] | sides[1], self.path[self.path.len() - 1]);
        let roomy: CellSet =
            cells.iter().filter(|&c| self.board.options(c) != self.digits).collect();
        if roomy.len() > 2 && (self.board.options_in(roomy) - self.digits).len() > 1 {
            return GO_ON;
        }
        let paired = |cell: Cell| cell.units().iter().all(|unit| (unit.cells() & cells).len() == 2);
        if cells.iter().all(paired) {
            return if self.path[1] < last { self.report(cells, roomy) } else { GO_ON };
        }
        let side = self.path.len() % 2;
        for unit in last.units().into_iter().filter(|&unit| Some(unit) != came_by) {
            for next in ((unit.cells() & self.holders) - cells).iter() {
                if self.path.len() < LONGEST && (next.peers() & sides[side]).is_empty() {
                    let mut sides = sides;
                    sides[side].insert(next);
                    self.path.push(next);
                    self.extend(Some(unit), sides)?;
                    self.path.pop();
                }
            }
        }
        GO_ON
    }

    fn report(&mut self, cells: CellSet, roomy: CellSet) -> Flow {
        let (board, digits) = (self.board, self.digits);
        let (technique, extra) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        for escape in escapes(board, roomy, &|cell| board.options(cell) - digits) {
            let reason = format!(
                "If {} held only {}, they could swap and give two solutions. To avoid that, {}",
                joined(cells.iter(), "and"),
                joined(digits.iter(), "and"),
                escape.reason
            );
            let round = self.path.iter().zip(self.path.iter().cycle().skip(1));
            let link = |(&a, &b)| {
                let digit = digits.first()?;
                Some(Link { ends: [a, b].map(|cell| Candidate { cell, digit }), strong: false })
            };
            (self.sink)(Deduction {
                pattern: [board.candidates(cells, digits), escape.helpers].concat(),
                links: round.filter_map(link).collect(),
                eliminations: escape.eliminations,
                ..Deduction::new(technique, reason).harder_by(extra + escape.size.min(3))
            })?;
        }
        GO_ON
    }
}
