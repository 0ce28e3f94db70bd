//! How each cell of a board looks, whatever draws it.

use crate::media::canvas::Weight;
use crate::media::palette::{Colour, Palette};
use crate::media::words::joined;
use crate::sudoku::search::{Event, Solver};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid};

/// Who put a digit on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Given,
    Player,
    Solver,
    /// A digit that a search is trying.
    Trial,
}

/// The ring round a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ring {
    #[default]
    None,
    Cursor,
    Attention,
    /// Also marked by a folded corner.
    Conflict,
}

impl Ring {
    pub fn glows(self) -> bool {
        matches!(self, Self::Attention | Self::Conflict)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub origin: Origin,
    pub notes: DigitSet,
    /// The note to pick out.
    pub lit_note: Option<Digit>,
    pub fill: Colour,
    pub ring: Ring,
    /// The cell's number of options, shown small.
    pub options: Option<u8>,
}

impl CellLook {
    pub fn ink(&self, palette: &Palette) -> Colour {
        match self.origin {
            _ if self.ring == Ring::Conflict => palette.wrong,
            Origin::Given => palette.text,
            Origin::Player => palette.entry,
            Origin::Solver => palette.accent,
            Origin::Trial => palette.attention,
        }
    }

    pub fn weight(&self) -> Weight {
        match self.origin {
            Origin::Given | Origin::Trial => Weight::Bold,
            // In a conflict both are red, and only weight tells the player's digit from a given.
            Origin::Player if self.ring != Ring::Conflict => Weight::SemiBold,
            Origin::Player | Origin::Solver => Weight::Regular,
        }
    }

    pub fn note_ink(&self, palette: &Palette) -> Colour {
        if self.fill == palette.selected { palette.text } else { palette.muted }
    }

    /// The cell as a screen reader says it.
    pub fn spoken(&self, cell: Cell) -> String {
        let content = match (self.digit, self.origin) {
            (None, _) if self.notes.is_empty() => "empty".into(),
            (None, _) => format!("notes {}", joined(self.notes.iter(), "and")),
            (Some(digit), Origin::Given) => format!("given {digit}"),
            (Some(digit), Origin::Player) => digit.to_string(),
            (Some(digit), Origin::Solver | Origin::Trial) => format!("the solver's {digit}"),
        };
        let conflict = if self.ring == Ring::Conflict { ", wrong" } else { "" };
        format!("Row {}, column {}: {content}{conflict}", cell.row() + 1, cell.column() + 1)
    }

    pub fn ring_colour(&self, palette: &Palette) -> Colour {
        match self.ring {
            Ring::None => Colour::CLEAR,
            Ring::Cursor => palette.accent,
            Ring::Attention => palette.attention,
            Ring::Conflict => palette.wrong,
        }
    }
}

pub type BoardLook = [CellLook; 81];

/// Givens, and beneath them digits from `origin`.
pub fn plain(givens: &Grid, others: &Grid, origin: Origin, palette: &Palette) -> BoardLook {
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let origin = if givens[cell].is_some() { Origin::Given } else { origin };
        CellLook {
            digit: givens[cell].or(others[cell]),
            origin,
            fill: palette.cell,
            ..CellLook::default()
        }
    })
}

/// A search at its current step. `calm` leaves out what changes with every step.
pub fn of_search(solver: &Solver, heat: bool, calm: bool, palette: &Palette) -> BoardLook {
    let mut look = plain(solver.puzzle(), &solver.grid(), Origin::Solver, palette);
    let search = match solver {
        Solver::Backtracking(search) => search,
        Solver::Logic(logic) => {
            let (board, step) = logic.shown();
            look = plain(solver.puzzle(), board.grid(), Origin::Solver, palette);
            let region = step.map_or(CellSet::EMPTY, |step| step.region());
            for (cell, look) in Cell::all().zip(&mut look) {
                look.notes = board.options(cell);
                look.fill =
                    if region.contains(cell) && !calm { palette.matching } else { palette.cell };
            }
            return look;
        }
    };
    let hottest = (search.heat.iter().copied().max().unwrap_or(0) as f32).ln_1p().max(3.0);
    for (cell, look) in Cell::all().zip(&mut look) {
        if heat {
            let warmth = ((search.heat[cell.index()] as f32).ln_1p() / hottest).powi(2);
            look.fill = palette.cell.mix(palette.tints[1], warmth * 0.36);
        }
        look.options = search.shown_options(cell).filter(|_| !calm);
    }
    match search.event {
        _ if calm => {}
        Event::Rejected(cell, digit) => {
            let trial = &mut look[cell.index()];
            (trial.digit, trial.origin, trial.ring) = (Some(digit), Origin::Trial, Ring::Attention);
            if let Some((other, _)) = search.clash(cell, digit) {
                look[other.index()].ring = Ring::Conflict;
            }
        }
        Event::Placed(cell, _) => look[cell.index()].ring = Ring::Cursor,
        Event::Chose(cell) | Event::Steered(cell) | Event::TookBack(cell, _) => {
            look[cell.index()].ring = Ring::Attention;
        }
        Event::Ready | Event::Solved | Event::Failed => {}
    }
    look
}
