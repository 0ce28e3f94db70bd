//! Key presses, whatever the keyboard's layout.

use bevy::input::keyboard::{Key, KeyCode};

use crate::sudoku::Digit;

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

/// Whether Shift is among the keys held, and whether Ctrl is, or Cmd on macOS.
pub fn shift_and_command(held: &[KeyCode]) -> [bool; 2] {
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    let command = if cfg!(target_os = "macos") {
        [SuperLeft, SuperRight]
    } else {
        [ControlLeft, ControlRight]
    };
    [[ShiftLeft, ShiftRight], command].map(|keys| keys.iter().any(|key| held.contains(key)))
}

impl Press {
    pub fn new(code: KeyCode, key: &Key, held: &[KeyCode]) -> Option<Self> {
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
        let [shift, command] = shift_and_command(held);
        let shift_types_it = top.is_some() && typed.is_some_and(|sign| sign.is_ascii_digit());
        Some(Self {
            stroke,
            shift: shift && !shift_types_it,
            command,
            alt: held.contains(&Code::AltLeft),
        })
    }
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
