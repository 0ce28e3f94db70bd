//! Typing the values from 10 up, as two figures.
//!
//! The first figure goes in at once, as any digit does. If a second follows soon, that move is taken
//! back and the whole number goes in, so one undo removes it and no note is tidied for a stray 1.

use std::time::Duration;

use bevy::prelude::*;

use super::edit::Mover;
use super::selection::{Selection, Tens};
use crate::app::action::{Actions, EditAction, Heading, SelectAction, Writing};
use crate::app::platform::Clock;
use crate::sudoku::Digit;

/// The longest wait between the two figures of one number.
const PATIENCE: Duration = Duration::from_millis(1200);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(type_figure);
}

fn type_figure(
    action: On<EditAction>,
    mut mover: Mover,
    mut selection: ResMut<Selection>,
    clock: Res<Clock>,
    mut actions: ResMut<Actions>,
) {
    // Any other edit ends the number.
    let tens = selection.tens.take();
    let EditAction::Figure(figure, writing) = *action else { return };
    let digits = mover.position().rules.digits();
    let value = |number: u8| Digit::new(number).filter(|&digit| digits.contains(digit));
    let done = mover.moves_done();
    let is_typing = mover.position().typing;
    if let Some(tens) = tens
        && tens.done == done
        && clock.now - tens.typed_at <= PATIENCE
        && let Some(number) = value(tens.figure * 10 + figure)
    {
        if tens.made_a_move {
            mover.retract();
        }
        mover.write(number, tens.writing, &selection);
        if is_typing {
            actions.then(SelectAction::Step(Heading::On));
        }
    } else if let Some(digit) = value(figure) {
        mover.write(digit, writing, &selection);
        selection.tens = Some(Tens {
            figure,
            writing,
            typed_at: clock.now,
            done: mover.moves_done(),
            made_a_move: mover.moves_done() != done,
        });
        if is_typing && value(figure * 10).is_none() {
            actions.then(SelectAction::Step(Heading::On));
        }
    } else if is_typing {
        actions.then(EditAction::Skip);
    } else if writing == Writing::AsSet {
        actions.then(EditAction::Erase);
    }
}
