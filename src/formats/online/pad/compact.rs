//! SudokuPad's compact form of JSON, which is no JSON5.
//!
//! Keys are short and bare, strings take single quotes, an empty slot of an array is an empty
//! object, `t` and `f` are the flags, and colours need no quotes.

use serde_json::{Map, Value};

use crate::formats::limits::{MOST_DEPTH, MOST_VARIANT_BYTES};

const LONG_KEYS: [(&str, &str); 23] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

struct Parser<'a> {
    rest: &'a str,
}

/// The document of a text in this form.
pub fn expand(text: &str) -> Option<Value> {
    if text.len() > MOST_VARIANT_BYTES {
        return None;
    }
    let mut parser = Parser { rest: text };
    let document = parser.value(0)?;
    if parser.peek().is_none() && document["cells"].is_array() { Some(document) } else { None }
}

impl<'a> Parser<'a> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn take(&mut self) -> Option<char> {
        let letter = self.peek()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        match self.peek()? {
            _ if depth > MOST_DEPTH => None,
            '{' => self.object(depth),
            '[' => self.array(depth),
            '\'' | '"' => self.string().map(Value::String),
            _ => Some(bare_value(self.word())),
        }
    }

    fn object(&mut self, depth: usize) -> Option<Value> {
        let mut fields = Map::new();
        self.take();
        while self.peek()? != '}' {
            let key = match self.peek()? {
                '\'' | '"' => self.string()?,
                _ => long_key(self.word()).to_owned(),
            };
            self.take().filter(|&letter| letter == ':')?;
            fields.insert(key, self.value(depth + 1)?);
            if self.peek()? == ',' {
                self.take();
            }
        }
        self.take();
        Some(fields.into())
    }

    fn array(&mut self, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        self.take();
        loop {
            match self.peek()? {
                ']' if items.is_empty() => {}
                ',' | ']' => items.push(Map::new().into()),
                _ => items.push(self.value(depth + 1)?),
            }
            match self.take()? {
                ',' => {}
                ']' => return Some(items.into()),
                _ => return None,
            }
        }
    }

    /// The escapes are JSON's, and `\'`.
    fn string(&mut self) -> Option<String> {
        let quote = self.take()?;
        let mut json = String::from('"');
        let mut letters = self.rest.chars();
        loop {
            match letters.next()? {
                letter if letter == quote => break,
                '\\' => match letters.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                '"' => json.push_str("\\\""),
                '\n' => json.push_str("\\n"),
                letter => json.push(letter),
            }
        }
        self.rest = letters.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find([',', ':', ']', '}']).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        word.trim()
    }
}

fn long_key(key: &str) -> &str {
    LONG_KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| long)
}

fn bare_value(word: &str) -> Value {
    match word {
        "t" => true.into(),
        "f" => false.into(),
        "#0" => "#000000".into(),
        "#F" => "#FFFFFF".into(),
        _ if word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            format!("#{word}").into()
        }
        // A solution may be a number of 81 figures, which only text can hold.
        _ if word.len() > 15 && word.bytes().all(|byte| byte.is_ascii_digit()) => word.into(),
        _ => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    }
}
