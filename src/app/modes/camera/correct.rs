//! Putting a reading right: the cursor, and what a digit typed at it means.

use bevy::prelude::*;

use super::scanner::Scanner;
use crate::app::action::{Actions, CameraAction};
use crate::sudoku::Cell;
use crate::vision::{Corrections, Hand, Reading, Transcript, Verdict};

pub const FIRST_CELL: Cell = Cell::at(0, 0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
}

fn act(action: On<CameraAction>, mut scanner: ResMut<Scanner>, mut actions: ResMut<Actions>) {
    match *action {
        CameraAction::Freeze => toggle(&mut scanner),
        CameraAction::Select(cell) => select(&mut scanner, cell),
        CameraAction::Correct(digit, hand) => {
            let Some(cell) = scanner.cursor else { return };
            scanner.correct(|corrections, read| corrections.set(read, cell, digit, hand));
        }
        CameraAction::Undo if !scanner.can_undo() => actions.tell("there is no correction to undo"),
        CameraAction::Undo => retrace(&mut scanner, Corrections::undo),
        CameraAction::Redo => retrace(&mut scanner, Corrections::redo),
        CameraAction::AsGivens if scanner.transcript().is_some_and(Transcript::may_be_copied) => {
            scanner.correct(Corrections::take_as_givens);
        }
        _ => {}
    }
}

/// The picture is frozen, so that neither it nor a page that comes back takes the cell away.
fn select(scanner: &mut Scanner, cell: Cell) {
    if scanner.transcript().is_some_and(|page| page.rules.all().contains(cell)) {
        scanner.set_frozen(!scanner.is_photo());
        scanner.cursor = Some(cell);
    }
}

fn toggle(scanner: &mut Scanner) {
    if scanner.is_frozen || scanner.cursor.is_some() {
        scanner.set_frozen(false);
        scanner.cursor = None;
        return;
    }
    match scanner.page().map(|page| page.marking.wrong.first().or(page.marking.queried.first())) {
        Some(Some(cell)) => select(scanner, cell),
        Some(None) if scanner.is_still() => select(scanner, FIRST_CELL),
        // A live picture may be frozen only to be looked at.
        _ => scanner.set_frozen(!scanner.is_photo() && scanner.frame().is_some()),
    }
}

/// The cursor, if there is one, goes to the cell that changes.
fn retrace(scanner: &mut Scanner, step: fn(&mut Corrections, &Reading) -> Option<Cell>) {
    if let Some(Some(cell)) = scanner.correct(step)
        && scanner.cursor.is_some()
    {
        scanner.cursor = Some(cell);
    }
}

impl Scanner {
    /// The ringed cell after the cursor, going round.
    pub fn next_ring(&self) -> Option<Cell> {
        let ringed = self.page()?.marking.ringed();
        ringed.iter().find(|&cell| Some(cell) > self.cursor).or(ringed.first())
    }

    /// Whose a digit typed at the cursor is. A given stays a given and an entry an entry, even
    /// after being blanked. In a cell that was always blank, it is a given if the puzzle lacks one.
    pub fn hand_at_cursor(&self) -> Hand {
        let (Some(cell), Some(page)) = (self.cursor, self.page()) else { return Hand::Printed };
        let Transcript { givens, entries, .. } = &page.transcript;
        let unread = match page.marking.verdict {
            Verdict::Unread(_) => Hand::Printed,
            Verdict::Full(_) if entries.is_blank() => Hand::Printed,
            _ => Hand::Written,
        };
        match (givens[cell], entries[cell]) {
            (Some(_), _) => Hand::Printed,
            (None, Some(_)) => Hand::Written,
            (None, None) => self
                .ask(|corrections, read| corrections.hand(read, cell))
                .flatten()
                .unwrap_or(unread),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.ask(Corrections::can_undo) == Some(true)
    }
}
