//! A Sudoku search at its current step, as a board.

use super::board::{Board, Mark};
use super::cell::{Origin, Ring};
use super::decor::Decor;
use crate::media::canvas::{Area, Surface};
use crate::media::palette::Palette;
use crate::playback::film::{Manner, Scene, Tempo};
use crate::sudoku::search::{Backtracker, Event, Solver};

/// The logarithm of the changes that make a cell hottest is at least this, so that a search's first
/// few steps do not glow.
const LEAST_HOTTEST: f32 = 3.0;
/// How much of the heat's colour the hottest cell takes.
const MOST_HEAT: f32 = 0.36;

#[derive(Clone, Copy)]
pub struct Detail {
    /// Whether cells are coloured by how often they have changed.
    pub heat: bool,
    pub tempo: Tempo,
}

pub fn board(solver: &Solver, detail: Detail, palette: &Palette) -> Board {
    let decor = Decor::under(solver.rules());
    let givens = solver.givens();
    match solver {
        Solver::Backtracking(search) => {
            let mut board = Board::new(&decor, givens, &search.values(), Origin::Solver, palette);
            if detail.heat {
                warm(&mut board, search);
            }
            if detail.tempo == Tempo::Steps {
                count_options(&mut board, search);
                ring_event(&mut board, search);
            }
            board
        }
        Solver::Logic(logic) => {
            let (known, step) = logic.shown();
            let mut board = Board::new(&decor, givens, known.values(), Origin::Solver, palette);
            for cell in known.open().iter() {
                board[cell].notes = known.options(cell);
            }
            if let Some(step) = step
                && detail.tempo == Tempo::Steps
            {
                for cell in step.region().iter() {
                    board[cell].fill = palette.matching;
                }
                board.marks.push(Mark::Step(step.clone().into()));
            }
            board
        }
    }
}

/// Counts of changes span many powers of ten, so the scale is logarithmic.
fn warm(board: &mut Board, search: &Backtracker) {
    let heats = search.heat().map(|(cell, changes)| (cell, (changes as f32).ln_1p()));
    let hottest = heats.clone().map(|(_, heat)| heat).fold(LEAST_HOTTEST, f32::max);
    for (cell, heat) in heats {
        let warmth = (heat / hottest).powi(2);
        board[cell].fill = board.palette.cell.mix(board.palette.warm(), warmth * MOST_HEAT);
    }
}

fn count_options(board: &mut Board, search: &Backtracker) {
    let counts = search.option_counts();
    let Some(fewest) = counts.clone().map(|(_, count)| count).min() else { return };
    board.marks.extend(counts.map(|(cell, count)| Mark::Options { cell, count, fewest }));
}

fn ring_event(board: &mut Board, search: &Backtracker) {
    match search.event {
        Event::Rejected(cell, digit) => {
            board[cell].digit = Some(digit);
            board[cell].origin = Origin::Trial;
            board[cell].ring = Ring::Attention;
            for other in search.objection(cell, digit).iter().flat_map(|why| why.cells.iter()) {
                board[other].ring = Ring::Conflict;
            }
        }
        Event::Placed(cell, _) => board[cell].ring = Ring::Cursor,
        Event::Chose(cell) | Event::Steered(cell) | Event::TookBack(cell, _) => {
            board[cell].ring = Ring::Attention;
        }
        Event::Ready | Event::Solved | Event::Failed => {}
    }
}

impl Scene for Solver {
    fn paint(&self, canvas: &mut impl Surface, area: Area, manner: Manner) {
        let Manner { palette, tempo, .. } = manner;
        let board = board(self, Detail { heat: true, tempo }, palette);
        board.paint(canvas, &board.layout(area, 1.0));
    }

    fn subject(&self) -> Option<String> {
        let rules = self.rules();
        if rules.is_classic() { None } else { Some(rules.name()) }
    }
}
