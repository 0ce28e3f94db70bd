//! A document as a tree. JSON is parsed into one, and the fields of other formats are put into
//! one to be judged.

/// A name and what it holds.
pub type Field = (Box<str>, Value);

/// The texts that stand for "no" or "nothing".
const UNSET: [&str; 9] = ["", "0", "-", "false", "no", "off", "none", "null", "n/a"];

/// Like JSON's values, but a row of cells takes a byte a cell.
#[derive(Debug)]
pub enum Value {
    Null,
    Flag(bool),
    /// A whole number up to 255.
    Small(u8),
    /// A number and a half that is small enough to lie on the grid, as drawings have.
    Half,
    /// Any other number.
    Large,
    Text(Box<str>),
    /// An array of which every item passes [`Value::cell`].
    Cells(Box<[u8]>),
    List(Box<[Value]>),
    Map(Box<[Field]>),
}

impl Value {
    /// The number that this would be as a cell, with 0 for a blank.
    pub fn cell(&self) -> Option<u8> {
        match self {
            Self::Null => Some(0),
            Self::Flag(flag) => Some(u8::from(*flag)),
            Self::Small(number) => Some(*number),
            Self::Text(text) => match text.as_bytes() {
                [] | [b'.' | b' ' | b'-' | b'_' | b'x'] => Some(0),
                [digit @ b'0'..=b'9'] => Some(digit - b'0'),
                _ => None,
            },
            _ => None,
        }
    }

    /// An object's fields. Any other value has none.
    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Map(fields) => fields,
            _ => &[],
        }
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        let (_, value) = self.fields().iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// Whether this says anything: it is not false, zero, empty, switched off or made of such.
    pub fn is_set(&self) -> bool {
        match self {
            Self::Null | Self::Flag(false) | Self::Small(0) => false,
            Self::Flag(true) | Self::Small(_) | Self::Half | Self::Large => true,
            Self::Text(text) => !UNSET.iter().any(|word| text.trim().eq_ignore_ascii_case(word)),
            // A few zeros name the first cell. A whole row of them is an empty row.
            Self::Cells(cells) => {
                (1..9).contains(&cells.len()) || cells.iter().any(|&cell| cell != 0)
            }
            Self::List(items) => items.iter().any(Self::is_set),
            Self::Map(fields) => match self.get("enabled") {
                Some(switch) => switch.is_set(),
                None => {
                    fields.iter().any(|(name, value)| value.is_set() || is_first_place(name, value))
                }
            },
        }
    }
}

/// Whether a field is a 0 that stands for the first row or cell, and not for nothing.
fn is_first_place(name: &str, value: &Value) -> bool {
    matches!(value, Value::Small(0)) && matches!(name, "row" | "r" | "x" | "cell")
}
