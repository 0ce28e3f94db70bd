//! A Sudoku search at its current step, as a board.

use super::Meaning;
use crate::draw::{Board, Decor, Mark, Origin, Ring};
use crate::media::palette::Colour;
use crate::playback::film::{Manner, Tempo};
use crate::sudoku::Rules;
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::{Algorithm, Backtracker, Caption, Logical, Need, Solver};

/// The logarithm of the changes that make a cell hottest is at least this, so that a search's first
/// few steps do not glow.
const LEAST_HOTTEST: f32 = 3.0;
/// How much of the heat's colour the hottest cell takes.
const MOST_HEAT: f32 = 0.36;

pub fn board(solver: &Solver, manner: Manner) -> Board {
    let decor = Decor::under(solver.rules());
    let values = match solver {
        Solver::Logic(logic) => logic.shown().0.values().clone(),
        _ => solver.values(),
    };
    let mut board = Board::new(&decor, solver.givens(), &values, Origin::Solver, manner.palette);
    let is_followed = manner.tempo == Tempo::Steps;
    let mut struck = Vec::new();
    match solver {
        Solver::Backtracking(search) => {
            if manner.heat {
                warm(&mut board, search);
            }
            if is_followed {
                count_options(&mut board, search);
            }
        }
        Solver::Logic(logic) => {
            reason(&mut board, logic, manner.tempo);
            return board;
        }
        Solver::Propagation(search) => {
            search.candidates().iter().for_each(|(cell, &notes)| board[cell].notes = notes);
            struck = search.struck();
        }
        Solver::Cover(search) => {
            search.matrix.rows().for_each(|(row, _)| board[row.cell].notes.insert(row.digit));
            struck.clone_from(&search.removed);
        }
    }
    if is_followed {
        strike(&mut board, &struck);
        mark_step(&mut board, solver.facts().caption, solver.rules());
    }
    board
}

pub(super) fn legend(solver: &Solver, manner: Manner) -> Vec<(Meaning, Colour)> {
    let palette = manner.palette;
    let placed = (Meaning::Placed, palette.accent);
    let struck = (Meaning::StruckOut, palette.wrong);
    let mut keys = match solver {
        Solver::Backtracking(search) if search.algorithm == Algorithm::BruteForce => {
            vec![placed, (Meaning::Tried, palette.attention), (Meaning::Clash, palette.wrong)]
        }
        Solver::Backtracking(_) => {
            vec![placed, (Meaning::Fewest, palette.attention), (Meaning::NoOptions, palette.wrong)]
        }
        Solver::Logic(_) => {
            vec![(Meaning::Deduced, palette.good), (Meaning::Pattern, palette.accent), struck]
        }
        Solver::Propagation(_) | Solver::Cover(_) => vec![placed, struck],
    };
    if manner.heat && solver.backtracker().is_some() {
        keys.push((Meaning::Heat, palette.cell.mix(palette.warm(), MOST_HEAT)));
    }
    keys
}

fn reason(board: &mut Board, logic: &Logical, tempo: Tempo) {
    let (known, step) = logic.shown();
    for cell in known.open().iter() {
        board[cell].notes = known.options(cell);
    }
    if let Some(step) = step
        && tempo == Tempo::Steps
    {
        for cell in step.region().iter() {
            board[cell].fill = board.palette.matching;
        }
        board.marks.push(Mark::Step(step.clone().into()));
    }
}

/// Candidates that have just gone stay for one step, in red.
fn strike(board: &mut Board, struck: &[Candidate]) {
    for &candidate in struck {
        if board[candidate.cell].digit.is_none() {
            board[candidate.cell].notes.insert(candidate.digit);
            board.marks.push(Mark::Coloured(candidate, board.palette.wrong));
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

fn mark_step(board: &mut Board, caption: Caption, rules: &Rules) {
    if let Some(cell) = caption.cell() {
        board[cell].ring = if caption.placed().is_some() { Ring::Cursor } else { Ring::Attention };
    }
    match caption {
        Caption::Rejected { tried: Candidate { cell, digit }, objection } => {
            board[cell].digit = Some(digit);
            board[cell].origin = Origin::Trial;
            board[cell].notes = Default::default();
            for other in objection.iter().flat_map(|why| why.cells.iter()) {
                board[other].ring = Ring::Conflict;
            }
        }
        Caption::Single { need: Need::Digit(_, unit), .. }
        | Caption::Column { need: Need::Digit(_, unit), .. }
        | Caption::DeadEnd(Need::Digit(_, unit)) => {
            for cell in rules.cells_of(unit).iter() {
                board[cell].fill = board.palette.matching;
            }
        }
        _ => {}
    }
}
