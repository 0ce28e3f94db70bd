//! What the class has to choose from, once it has taken over.

use bevy_egui::egui::Ui;

use super::subject;
use crate::app::action::PresentAction;
use crate::app::stage::Stage;
use crate::app::ui::scale::Height;
use crate::app::ui::{self, Button, UiExt};
use crate::draw::{Board, Ring};
use crate::sudoku::Cell;
use crate::sudoku::search::Solver;

const BUTTONS_A_LINE: usize = 10;

/// What a large board's buttons take beyond one line.
pub fn further_height(ui: &Ui, size: usize) -> f32 {
    (size / BUTTONS_A_LINE) as f32 * (ui.height_of(Height::Normal) + ui.gap())
}

/// The digits that the class may try in a cell.
pub fn buttons(ui: &mut Ui, stage: &Stage<Solver>, cell: Cell) {
    let Some(search) = subject::backtracker(stage) else { return };
    let is_empty = search.values()[cell].is_none();
    let options = search.options(cell);
    let digits = search.rules().digits().iter().map(|digit| {
        let button = Button::new(digit.to_string(), PresentAction::Steer(Some(digit)));
        button.enabled(is_empty && options.contains(digit))
    });
    let any = Button::new("Any digit", PresentAction::Steer(None)).enabled(is_empty);
    ui::buttons(ui, digits.chain([any]));
}

/// Shows every open cell's candidates, and the cell pointed at.
pub fn offer(board: &mut Board, solver: &Solver, pointing: Cell) {
    let values = solver.values();
    board.marks.clear();
    for cell in values.cells() {
        board[cell].ring = Ring::None;
        if values[cell].is_none() {
            board[cell].digit = None;
            board[cell].notes = solver.rules().candidates(&values, cell);
        }
    }
    board[pointing].ring = Ring::Cursor;
    board[pointing].fill = board.palette.selected;
}
