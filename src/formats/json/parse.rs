//! JSON text into values, within the limits.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::formats::error::Cause;
use crate::formats::limits::{MOST_DEPTH, MOST_JSON_VALUES};
use crate::formats::value::Value;

/// Each document of a text, with its own text: one, or one a line. Stop at the first error.
pub fn documents(text: &str) -> impl Iterator<Item = Result<(Value, &str), Cause>> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    std::iter::from_fn(move || {
        let start = stream.byte_offset();
        Some(match stream.next()? {
            Ok(Document(within_limits)) => {
                within_limits.map(|value| (value, &text[start..stream.byte_offset()]))
            }
            Err(error) => Err(Cause::DamagedJson(error.to_string())),
        })
    })
}

/// A document, or the limit that it broke.
struct Document(Result<Value, Cause>);

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut builder = Builder::default();
        let built = builder.deserialize(from);
        match builder.broken_limit {
            Some(limit) => Ok(Self(Err(limit))),
            None => Ok(Self(Ok(built?))),
        }
    }
}

#[derive(Default)]
struct Builder {
    depth: usize,
    values: usize,
    /// Serde's errors carry only a sentence, so the cause waits here.
    broken_limit: Option<Cause>,
}

impl Builder {
    fn stop<E: de::Error>(&mut self, limit: Cause) -> Result<(), E> {
        self.broken_limit = Some(limit);
        Err(E::custom(""))
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MOST_DEPTH { self.stop(Cause::TooDeep) } else { Ok(()) }
    }

    fn count<E: de::Error>(&mut self, values: usize) -> Result<(), E> {
        self.values += values;
        if self.values > MOST_JSON_VALUES { self.stop(Cause::TooManyJsonValues) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(match number {
            // A common blank.
            -1.0 => Value::Null,
            0.0..=255.0 if number.fract() == 0.0 => Value::Small(number as u8),
            -1.0..10.0 if number.fract().abs() == 0.5 => Value::Half,
            _ => Value::Large,
        })
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(u8::try_from(number).map_or(Value::Large, Value::Small))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    /// An array stays a row of bytes until an item comes that is no cell.
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        self.descend()?;
        let mut cells = Vec::new();
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(&mut *self)? {
            match item.cell() {
                Some(cell) if list.is_empty() => cells.push(cell),
                _ => {
                    self.count(cells.len() + 1)?;
                    list.extend(cells.drain(..).map(Value::Small));
                    list.push(item);
                }
            }
        }
        self.depth -= 1;
        Ok(if list.is_empty() { Value::Cells(cells.into()) } else { Value::List(list.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        self.descend()?;
        let mut fields = Vec::new();
        while let Some(name) = entries.next_key()? {
            self.count(1)?;
            fields.push((name, entries.next_value_seed(&mut *self)?));
        }
        self.depth -= 1;
        Ok(Value::Map(fields.into()))
    }
}
