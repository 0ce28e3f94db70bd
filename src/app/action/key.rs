//! Key presses, whatever the keyboard's layout.

use crate::store::Push;
use crate::sudoku::Digit;

/// Clockwise, as a maze orders a place's neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Across and down.
    pub fn offset(self) -> [i8; 2] {
        match self {
            Self::Up => [0, -1],
            Self::Right => [1, 0],
            Self::Down => [0, 1],
            Self::Left => [-1, 0],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Digit(Digit),
    /// A letter in lower case, or a sign.
    Sign(char),
    Arrow(Direction),
    /// Where it has no meaning of its own, it erases.
    Zero,
    /// Backspace or Delete.
    Erase,
    Space,
    Enter,
    Escape,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

/// The modifiers in force, whichever keys the user has mapped to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub alt: bool,
}

impl Held {
    pub const NOTHING: Self = Self { shift: false, command: false, alt: false };
    pub const SHIFT: Self = Self { shift: true, ..Self::NOTHING };
    pub const CTRL: Self = Self { command: true, ..Self::NOTHING };
    pub const CTRL_SHIFT: Self = Self { shift: true, ..Self::CTRL };
    pub const ALT: Self = Self { alt: true, ..Self::NOTHING };

    pub fn and(self, stroke: impl Into<Stroke>) -> Chord {
        Chord { held: self, stroke: stroke.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub held: Held,
    pub stroke: Stroke,
}

impl From<char> for Stroke {
    fn from(sign: char) -> Self {
        Self::Sign(sign)
    }
}

impl From<Direction> for Stroke {
    fn from(direction: Direction) -> Self {
        Self::Arrow(direction)
    }
}

impl<S: Into<Stroke>> From<S> for Chord {
    fn from(stroke: S) -> Self {
        Held::NOTHING.and(stroke)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub chord: Chord,
    /// The sign that a digit's key types, as AZERTY's 6 types a minus.
    pub sign: Option<char>,
    pub push: Push,
}

impl Press {
    /// What the press may stand for, the likeliest first.
    pub fn readings(self) -> Vec<Chord> {
        let Chord { held, stroke } = self.chord;
        let mut strokes = vec![stroke];
        strokes.extend(self.sign.map(Stroke::Sign));
        // A shortcut is known by its sign: Ctrl+- must work wherever the minus lies.
        if held.command {
            strokes.reverse();
        }
        if stroke == Stroke::Zero {
            strokes.push(Stroke::Erase);
        }
        // Shift may be only how the sign is typed.
        let unshifted = Held { shift: false, ..held };
        strokes.into_iter().flat_map(|stroke| [held.and(stroke), unshifted.and(stroke)]).collect()
    }
}
