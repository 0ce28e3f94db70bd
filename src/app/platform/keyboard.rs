//! winit's keys as presses. Digits go by their place, letters and modifiers by their meaning.

use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};

use crate::app::action::{Direction, Held, Press, Stroke};
use crate::store::Push;
use crate::sudoku::Digit;

const TOP_ROW: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const NUMPAD: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

pub fn held(state: ModifiersState) -> Held {
    Held {
        shift: state.shift_key(),
        command: if cfg!(target_os = "macos") { state.super_key() } else { state.control_key() },
        alt: state.alt_key(),
    }
}

pub fn press(place: Option<KeyCode>, key: &Key, mut held: Held, push: Push) -> Option<Press> {
    let typed = match key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    };
    let value_in = |keys: [KeyCode; 10]| keys.into_iter().position(|other| Some(other) == place);
    let Some(value) = value_in(TOP_ROW).or(value_in(NUMPAD)) else {
        let stroke = match key {
            Key::Named(name) => named(*name)?,
            _ => Stroke::Sign(sign(typed?, place)?),
        };
        return Some(Press { chord: held.and(stroke), sign: None, push });
    };
    // On AZERTY, Shift is how a digit is typed, and so does not make it a note.
    if value_in(TOP_ROW).is_some() && typed.is_some_and(|typed| typed.is_ascii_digit()) {
        held.shift = false;
    }
    let stroke = Digit::classic(value as u8).map_or(Stroke::Zero, Stroke::Digit);
    let sign = typed.filter(|typed| matches!(typed, '-' | '+'));
    Some(Press { chord: held.and(stroke), sign, push })
}

fn sign(typed: char, place: Option<KeyCode>) -> Option<char> {
    match typed {
        // These share their keys with plus and minus, and need no Shift of the user.
        '=' => Some('+'),
        '_' => Some('-'),
        _ if typed.is_ascii() => Some(typed.to_ascii_lowercase()),
        // A layout with no Latin letters goes by the key's place.
        _ => format!("{:?}", place?).strip_prefix("Key")?.to_lowercase().chars().next(),
    }
}

fn named(name: NamedKey) -> Option<Stroke> {
    Some(match name {
        NamedKey::Backspace | NamedKey::Delete => Stroke::Erase,
        NamedKey::ArrowLeft => Direction::Left.into(),
        NamedKey::ArrowRight => Direction::Right.into(),
        NamedKey::ArrowUp => Direction::Up.into(),
        NamedKey::ArrowDown => Direction::Down.into(),
        NamedKey::Space => Stroke::Space,
        NamedKey::Enter => Stroke::Enter,
        NamedKey::Escape => Stroke::Escape,
        NamedKey::Home => Stroke::Home,
        NamedKey::End => Stroke::End,
        NamedKey::PageUp => Stroke::PageUp,
        NamedKey::PageDown => Stroke::PageDown,
        NamedKey::F1 => Stroke::Function(1),
        NamedKey::F11 => Stroke::Function(11),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::action::Chord;

    fn likeliest(place: KeyCode, typed: &str, held: Held) -> Chord {
        press(Some(place), &Key::Character(typed.into()), held, Push::Fresh).unwrap().readings()[0]
    }

    #[test]
    fn shift_makes_a_note_unless_it_is_how_the_layout_types_the_digit() {
        let two = Stroke::Digit(Digit::from_index(1));
        assert_eq!(likeliest(KeyCode::Digit2, "@", Held::SHIFT), Held::SHIFT.and(two));
        assert_eq!(likeliest(KeyCode::Digit2, "2", Held::SHIFT), two.into());
        assert_eq!(likeliest(KeyCode::Digit2, "é", Held::NOTHING), two.into());
        assert_eq!(likeliest(KeyCode::Numpad2, "2", Held::SHIFT), Held::SHIFT.and(two));
        assert_eq!(likeliest(KeyCode::KeyS, "ы", Held::NOTHING), 's'.into());
    }

    #[test]
    fn a_sign_on_a_digits_key_is_the_sign_only_in_a_shortcut() {
        let six = Stroke::Digit(Digit::from_index(5));
        assert_eq!(likeliest(KeyCode::Digit6, "-", Held::CTRL), Held::CTRL.and('-'));
        assert_eq!(likeliest(KeyCode::Digit6, "-", Held::NOTHING), six.into());
        assert_eq!(likeliest(KeyCode::Digit6, "6", Held::CTRL_SHIFT), Held::CTRL.and(six));
        assert_eq!(likeliest(KeyCode::Digit1, "+", Held::CTRL), Held::CTRL.and('+'));
    }
}
