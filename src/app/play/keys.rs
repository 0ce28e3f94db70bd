//! Play's keys.

use super::{Card, Play, PlayAction};
use crate::app::Action;
use crate::app::keys::{Press, Stroke};

impl Play {
    pub fn key(&self, press: Press) -> Option<Action> {
        use PlayAction as A;
        let reviewing = matches!(self.card, Card::Review(..));
        Some(Action::Play(match (press.stroke, press.command) {
            (Stroke::Sign('p'), false) => A::Pause(!self.paused),
            (Stroke::Sign(' ') | Stroke::Enter | Stroke::Escape, _) if self.paused => {
                A::Pause(false)
            }
            _ if self.paused => return None,
            (Stroke::Escape, _) => A::Dismiss,
            (Stroke::Arrow(across, down), _) if reviewing => A::Turn(across + down, press.shift),
            (Stroke::Sign('v'), false) if reviewing => A::Dismiss,
            _ if reviewing => return None,
            (Stroke::Arrow(across, down), _) => {
                A::Select(self.cursor.moved(across, down), press.shift || press.command)
            }
            (Stroke::Digit(digit), _) => {
                A::Digit(digit, (press.shift || press.command) && !self.noting)
            }
            (Stroke::Erase, _) => A::Erase,
            (Stroke::Sign('z'), true) if !press.shift => A::Undo,
            (Stroke::Sign('z' | 'y'), true) => A::Redo,
            (Stroke::Enter, true) => A::Start,
            (_, true) => return None,
            (Stroke::Enter | Stroke::Sign('s'), _) => A::Solve,
            (Stroke::Sign('w'), _) => A::Watch,
            (Stroke::Sign('c'), _) => A::Clear,
            (Stroke::Sign('r'), _) => A::Reset,
            (Stroke::Sign('n'), _) => A::Notes,
            (Stroke::Sign('f'), _) => A::FillNotes,
            (Stroke::Sign('h'), _) => A::Hint,
            (Stroke::Sign('b'), _) if matches!(self.card, Card::Hint(..)) => A::GoBack,
            (Stroke::Sign('v'), _) => A::Review,
            (Stroke::Sign('k'), _) => {
                A::Tint((self.position().tints[self.cursor.index()] % 7 + 1) % 7)
            }
            _ => return None,
        }))
    }
}
