//! The fields of a setter's JSON, read as loosely as the sites read them.

use serde_json::Value;

use crate::formats::error::Cause;
use crate::formats::limits::MOST_VARIANT_BYTES;
use crate::sudoku::drawing::Colour;
use crate::sudoku::{Digit, Values};

pub const BLACK: Colour = Colour([0, 0, 0, 255]);
pub const GREY: Colour = Colour([207, 207, 207, 255]);
pub const WHITE: Colour = Colour([255; 4]);

/// One puzzle's document.
pub fn parse(text: &str) -> Result<Value, Cause> {
    if text.len() > MOST_VARIANT_BYTES {
        return Err(Cause::VariantTooLarge);
    }
    serde_json::from_str(text).map_err(|error| Cause::DamagedJson(error.to_string()))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string, a number as it would be shown, or the paragraphs of a list.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // Scripts write `5.0` for 5, which a real number's own display does not.
        Value::Number(number) => number.as_f64().map(|real| real.to_string()).unwrap_or_default(),
        Value::Array(parts) => parts.iter().map(text).collect::<Vec<_>>().join("\n"),
        _ => String::new(),
    }
}

/// A number, in quotes or not.
pub fn number<T: std::str::FromStr>(value: &Value) -> Option<T> {
    text(value).trim().parse().ok()
}

pub fn length(value: &Value, default: f32) -> f32 {
    number(value).filter(|length: &f32| length.is_finite()).unwrap_or(default)
}

pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !matches!(text.trim(), "" | "false"),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub fn is_blank(value: &Value) -> bool {
    text(value).trim().is_empty()
}

pub fn digit(value: &Value, size: usize) -> Option<Digit> {
    Digit::new(number(value)?).filter(|digit| digit.index() < size)
}

/// `None` for what cannot be seen. A colour by name is shown as grey.
pub fn colour(value: &Value) -> Option<Colour> {
    let colour = match value.as_str()?.trim() {
        "" | "none" => return None,
        "white" => WHITE,
        "black" => BLACK,
        css => csscolorparser::parse(css).map_or(GREY, |colour| Colour(colour.to_rgba8())),
    };
    Some(colour).filter(|Colour([.., opacity])| *opacity > 0)
}

/// A whole solution, as a list or as text. One with gaps, or with other symbols, checks nothing.
pub fn solution(value: &Value, size: usize) -> Option<Values> {
    let text = text(value);
    let mut numbers: Vec<u8> =
        text.split([',', ' ', '\n']).filter_map(|number| number.parse().ok()).collect();
    if numbers.len() != size * size {
        let figure = |letter: char| Some(letter.to_digit(36)? as u8);
        numbers = text.trim().chars().map(figure).collect::<Option<_>>()?;
    }
    Values::from_numbers(&numbers).filter(|values| values.size() == size && values.is_full())
}

/// Both sites keep notes in cages, as in `title: Escher`.
pub fn labelled_note(cage: &Value) -> Option<(String, Value)> {
    let (name, note) = cage["value"].as_str()?.split_once(':')?;
    let is_name = name.len() > 1 && name.chars().all(|letter| letter.is_ascii_alphabetic());
    if is_name { Some((name.to_lowercase(), note.trim().into())) } else { None }
}
