//! What the class has to choose from, once it has taken over.

use super::class::Class;
use crate::app::action::PresentAction;
use crate::app::stage::{Stage, pill};
use crate::app::ui::Button;
use crate::draw::{Board, Ring};
use crate::sudoku::Cell;
use crate::sudoku::search::Solver;

pub fn compare(class: &Class) -> Button {
    pill("Compare", PresentAction::Compare)
        .tip("The digits placed with the class's choices, and without")
        .on(class.is_comparing)
        .enabled(class.steering.is_some())
}

/// The digits that the class may try in the cell pointed at, and its other choices.
pub fn rows(class: &Class, stage: &Stage<Solver>) -> Vec<Vec<Button>> {
    let (Some(cell), Some(search)) = (class.pointing, class.search(stage)) else {
        return Vec::new();
    };
    let is_empty = search.values()[cell].is_none();
    let options = search.options(cell);
    let digits = search.rules().digits().iter().map(|digit| {
        let button = Button::new(digit.to_string(), PresentAction::Steer(Some(digit)));
        button.tile().enabled(is_empty && options.contains(digit))
    });
    let others = vec![
        pill("Let it try", PresentAction::Steer(None))
            .tip("The algorithm goes on from this cell")
            .enabled(is_empty),
        pill("Take back", PresentAction::Retract).enabled(class.last_choice(stage).is_some()),
        compare(class),
        pill("Hand back", PresentAction::TakeOver),
    ];
    vec![digits.collect(), others]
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
