//! What each key means. Those that are not the same everywhere are left to the mode on show.

use super::dialogs::Dialog;
use super::files::{FileAction, Purpose};
use super::keys::{Press, Stroke};
use super::play::PlayAction;
use super::shell::Focus;
use super::{Action, Mode, Modes};
use crate::store::Settings;
use crate::sudoku::generator::Wish;
use crate::sudoku::logic::Level;

pub(super) fn meaning(press: Press, modes: &Modes) -> Option<Action> {
    let shell = &*modes.shell;
    let resized = |step: i16| {
        let text_size = shell.settings.text_size.saturating_add_signed(step).clamp(80, 150);
        Action::Change(Settings { text_size, ..shell.settings.clone() })
    };
    let for_controls = matches!(
        press.stroke,
        Stroke::Enter | Stroke::Sign(' ') | Stroke::Arrow(..) | Stroke::Escape
    );
    Some(match (press.stroke, press.command) {
        (Stroke::Sign('q'), true) => Action::Quit,
        _ if shell.focus == Focus::Text || modes.files.is_asking() => return None,
        (Stroke::Function(11), _) => Action::Fullscreen(!shell.fullscreen),
        (Stroke::Escape, _) if shell.dialog.is_some() => Action::Show(None),
        (Stroke::Function(1) | Stroke::Sign('?'), _) => {
            Action::Show(shell.dialog.is_none().then_some(Dialog::Help))
        }
        (Stroke::Sign('c'), true) => FileAction::Copy.into(),
        (Stroke::Sign('v'), true) => FileAction::Paste.into(),
        (Stroke::Sign('n'), true) if shell.mode == Mode::Maze => Dialog::NewMaze.into(),
        (Stroke::Sign('n'), true) => Dialog::New.into(),
        (Stroke::Sign('o'), true) => FileAction::Ask(Purpose::Open).into(),
        (Stroke::Sign('s'), true) if shell.mode == Mode::Maze => {
            FileAction::Ask(Purpose::Route).into()
        }
        (Stroke::Sign('s'), true) if shell.mode == Mode::Camera => {
            FileAction::Ask(Purpose::Snapshot).into()
        }
        (Stroke::Sign('s'), true) => Dialog::Save.into(),
        (Stroke::Sign('p'), true) => Dialog::Print.into(),
        (Stroke::Sign('e'), true) if matches!(shell.mode, Mode::Present | Mode::Maze) => {
            Dialog::Export.into()
        }
        (Stroke::Sign('l'), true) => PlayAction::Library.into(),
        (Stroke::Sign(','), true) => Dialog::Settings.into(),
        (Stroke::Sign('+' | '='), true) => resized(10),
        (Stroke::Sign('-'), true) => resized(-10),
        (Stroke::Digit(digit), false) if press.alt => (*Mode::ALL.get(digit.index())?).into(),
        (Stroke::Digit(digit), false) if matches!(shell.dialog, Some(Dialog::New)) => {
            PlayAction::Generate(Wish::Level(*Level::ALL.get(digit.index())?)).into()
        }
        _ if shell.dialog.is_some()
            || press.alt
            || shell.focus == Focus::Control && for_controls =>
        {
            return None;
        }
        (Stroke::Escape, _) if shell.toasts.iter().any(|toast| toast.until.is_none()) => {
            Action::Dismiss
        }
        (Stroke::Escape, _) if shell.fullscreen => Action::Fullscreen(false),
        _ => match shell.mode {
            Mode::Play => modes.play.key(press)?,
            Mode::Present => modes.present.key(press)?,
            Mode::Camera => modes.camera.key(press)?,
            Mode::Maze => modes.maze.key(press)?,
        },
    })
}
