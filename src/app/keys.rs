//! What each key means.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::dialogs::Dialog;
use super::files::{FileAction, Purpose};
use super::play::PlayAction;
use super::shell::{Focus, Shell};
use super::{Action, Mode, Modes, Phase};
use crate::store::Settings;
use crate::sudoku::Digit;
use crate::sudoku::generator::Wish;
use crate::sudoku::logic::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Digit(Digit),
    /// A letter in lower case, or a sign.
    Sign(char),
    /// Across and down.
    Arrow(i8, i8),
    /// Backspace, Delete or 0.
    Erase,
    Enter,
    Escape,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub stroke: Stroke,
    /// Not set where Shift is how the layout types the digit.
    pub shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub alt: bool,
}

impl Press {
    fn new(code: KeyCode, key: &Key, held: &[KeyCode]) -> Option<Self> {
        use KeyCode as Code;
        const TOP_ROW: [Code; 10] = [
            Code::Digit0,
            Code::Digit1,
            Code::Digit2,
            Code::Digit3,
            Code::Digit4,
            Code::Digit5,
            Code::Digit6,
            Code::Digit7,
            Code::Digit8,
            Code::Digit9,
        ];
        const NUMPAD: [Code; 10] = [
            Code::Numpad0,
            Code::Numpad1,
            Code::Numpad2,
            Code::Numpad3,
            Code::Numpad4,
            Code::Numpad5,
            Code::Numpad6,
            Code::Numpad7,
            Code::Numpad8,
            Code::Numpad9,
        ];
        let any = |codes: &[Code]| codes.iter().any(|code| held.contains(code));
        let typed = if let Key::Character(text) = key { text.chars().next() } else { None };
        let [top, pad] = [TOP_ROW, NUMPAD].map(|keys| keys.iter().position(|&other| other == code));
        let stroke = match (top.or(pad), key) {
            (Some(value), _) => Digit::new(value as u8).map_or(Stroke::Erase, Stroke::Digit),
            (_, Key::Backspace | Key::Delete) => Stroke::Erase,
            (_, Key::ArrowLeft) => Stroke::Arrow(-1, 0),
            (_, Key::ArrowRight) => Stroke::Arrow(1, 0),
            (_, Key::ArrowUp) => Stroke::Arrow(0, -1),
            (_, Key::ArrowDown) => Stroke::Arrow(0, 1),
            (_, Key::Enter) => Stroke::Enter,
            (_, Key::Escape) => Stroke::Escape,
            (_, Key::Home) => Stroke::Home,
            (_, Key::End) => Stroke::End,
            (_, Key::PageUp) => Stroke::PageUp,
            (_, Key::PageDown) => Stroke::PageDown,
            (_, Key::F1) => Stroke::Function(1),
            (_, Key::F11) => Stroke::Function(11),
            (_, Key::Space) => Stroke::Sign(' '),
            // A layout with no Latin letters goes by the key's place.
            _ if !typed?.is_ascii() => Stroke::Sign(
                format!("{code:?}").strip_prefix("Key")?.chars().next()?.to_ascii_lowercase(),
            ),
            _ => Stroke::Sign(typed?.to_ascii_lowercase()),
        };
        let command = if cfg!(target_os = "macos") {
            [Code::SuperLeft, Code::SuperRight]
        } else {
            [Code::ControlLeft, Code::ControlRight]
        };
        let shift_types_it = top.is_some() && typed.is_some_and(|sign| sign.is_ascii_digit());
        Some(Self {
            stroke,
            shift: any(&[Code::ShiftLeft, Code::ShiftRight]) && !shift_types_it,
            command: any(&command),
            alt: any(&[Code::AltLeft]),
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Listen));
}

/// Follows the modifiers event by event, since a whole shortcut can come within one frame.
fn listen(
    mut shell: ResMut<Shell>,
    mut keys: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<KeyCode>>,
) {
    if lost.read().count() > 0 {
        held.clear();
    }
    for key in keys.read() {
        held.retain(|&code| code != key.key_code);
        if key.state.is_pressed() {
            held.push(key.key_code);
            Press::new(key.key_code, &key.logical_key, &held)
                .into_iter()
                .for_each(|press| shell.send(Action::Key(press)));
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_makes_a_note_unless_it_is_how_the_layout_types_the_digit() {
        let press = |code, typed: &str, held: &[KeyCode]| {
            Press::new(code, &Key::Character(typed.into()), held)
                .map(|press| (press.stroke, press.shift))
        };
        let two = Stroke::Digit(Digit::from_index(1));
        assert_eq!(press(KeyCode::Digit2, "@", &[KeyCode::ShiftLeft]), Some((two, true)));
        assert_eq!(press(KeyCode::Digit2, "2", &[KeyCode::ShiftLeft]), Some((two, false)));
        assert_eq!(press(KeyCode::Digit2, "é", &[]), Some((two, false)));
        assert_eq!(press(KeyCode::Numpad2, "2", &[KeyCode::ShiftRight]), Some((two, true)));
        assert_eq!(press(KeyCode::KeyS, "ы", &[]), Some((Stroke::Sign('s'), false)));
    }
}
