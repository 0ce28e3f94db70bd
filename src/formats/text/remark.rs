//! What the words around a puzzle say about its rules.
//!
//! Posts talk of cells and techniques all the time, so text is held to less than JSON is. A line
//! counts if it is a label and a list of cells, a field such as `Variant: X`, or names a variant
//! beyond doubt.

use std::borrow::Cow;

use crate::formats::error::{Evidence, Sign};

use crate::formats::value::Value;
use crate::formats::variant::{self, Role, Scope, layout, places};
use crate::formats::{line, link, marks};

/// More words before a colon are a sentence, and not a field's name.
const LONGEST_LABEL: usize = 2;

/// The cells of a 4×4.
const SMALLEST_PUZZLE: usize = 16;

/// What solvers write before a deduction.
const STEP_MARKS: [&str; 3] = ["=>", "<>", "≠"];

pub enum Remark {
    /// Cells, or a heading for them. They belong to the puzzle above.
    Cells(Evidence),
    /// A field, which may be above its puzzle or below.
    Field(Evidence),
    /// A title, which comes before its puzzle.
    Title(Evidence),
    /// A title that says that what follows is classic.
    Classic,
}

impl Remark {
    /// What a line of words says, if anything.
    pub fn of(text: &str) -> Option<Self> {
        if !has_words(text) || STEP_MARKS.iter().any(|mark| text.contains(mark)) {
            return None;
        }
        let text = without_links(text);
        if let Some(evidence) = listed_cells(&text).or_else(|| heading(&text)) {
            return Some(Self::Cells(evidence));
        }
        if let Some(evidence) = field(&text) {
            return Some(Self::Field(evidence));
        }
        if !variant::speaks_of_kind(&text) {
            return None;
        }
        if let Some(evidence) = title(&text) {
            return Some(Self::Title(evidence));
        }
        if variant::declares_classic(&text) { Some(Self::Classic) } else { None }
    }

    /// What a line under the heading "Rules:" says. Anything but the classic rules is one more.
    pub fn of_listed_rule(text: &str) -> Option<Self> {
        Some(Self::Field(variant::stated_rules(&Value::Text(bare(text).into()))?))
    }

    pub fn into_evidence(self) -> Option<Evidence> {
        match self {
            Self::Cells(evidence) | Self::Field(evidence) | Self::Title(evidence) => Some(evidence),
            Self::Classic => None,
        }
    }
}

/// Whether a line is a heading such as "Rules:", with the rules on the lines below.
pub fn opens_rules(text: &str) -> bool {
    let Some(name) = text.trim_end().strip_suffix(':') else { return false };
    places::tokens(name).count() <= LONGEST_LABEL && Role::of(name) == Role::RuleList
}

/// A map of regions on a puzzle's own line.
pub fn map_beside(text: &str) -> Option<Evidence> {
    if text.len() <= 2 * 81 {
        return None;
    }
    let mut tables = line::long_words(text).filter_map(layout::of_letters);
    if tables.any(|table| layout::is_regions(&table)) {
        Some(Evidence::of(Sign::Cells))
    } else {
        None
    }
}

/// A rule among the comments and tags on a puzzle's own line.
pub fn words_beside(text: &str) -> Option<Evidence> {
    if !has_words(text) {
        return None;
    }
    let text = without_links(text);
    let mut parts = text.split(['#', ',', ';', '\t', '|']).filter(|part| has_words(part));
    parts.find_map(|part| Remark::of(&without_puzzles(part))?.into_evidence())
}

fn without_puzzles(text: &str) -> String {
    text.split_inclusive(' ')
        .filter(|word| {
            word.len() < 81 && word.matches(marks::is_digit_or_dot).count() < SMALLEST_PUZZLE
        })
        .collect()
}

/// Whether a line is this many letters or digits, as a row of a map of regions is.
pub fn is_row_of_symbols(text: &str, size: usize) -> bool {
    let mut symbols = text.chars().filter(|&letter| !marks::is_separator(letter));
    symbols.clone().take(size + 1).count() == size
        && symbols.all(|letter| letter.is_ascii_alphanumeric())
}

/// A quick test that spares most lines of a long list. Ids in hexadecimal do not pass it.
fn has_words(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte.to_ascii_lowercase(), b'g'..=b'z'))
}

/// An address says where a puzzle is from, and not what it is.
fn without_links(text: &str) -> Cow<'_, str> {
    if !link::is_link(text) {
        return text.into();
    }
    text.split_inclusive(char::is_whitespace).filter(|word| !link::is_link(word)).collect()
}

/// A label and cells, such as `Cage 10: r1c1 r1c2`. With a label that is no known rule it takes
/// two cells side by side, since `r1c1=5, r2c3=4` is a list of moves.
fn listed_cells(text: &str) -> Option<Evidence> {
    if !places::has_reference(text) {
        return None;
    }
    let tokens: Vec<&str> = places::tokens(text).collect();
    let (label, cells) =
        tokens.split_at(tokens.iter().position(|token| places::is_reference(token))?);
    if !cells.iter().all(|token| places::is_reference(token) || places::is_number(token)) {
        return None;
    }
    let words: Vec<&str> =
        label.iter().copied().filter(|token| !places::is_number(token)).collect();
    let name = words.join(" ");
    let has_group =
        cells.windows(2).any(|pair| pair.iter().all(|token| places::is_reference(token)));
    let counts = match Role::of(&name) {
        Role::Rule | Role::Places => words.len() <= LONGEST_LABEL,
        Role::Aside | Role::Record => false,
        _ if variant::is_talk(&name) => false,
        Role::RuleList | Role::Kind | Role::Unknown => has_group && words.len() <= 1,
    };
    if counts { Some(Evidence::of(Sign::Cells).within(&name)) } else { None }
}

/// `Cages:` or `[Regions]`, above the lines that give them.
fn heading(text: &str) -> Option<Evidence> {
    let text = text.trim();
    let bracketed = || text.strip_prefix('[')?.strip_suffix(']');
    let name = bare(text.strip_suffix(':').or_else(bracketed)?);
    let is_heading = match Role::of(name) {
        Role::Rule => name.ends_with('s') && variant::names_kind(name),
        Role::Places => places::tokens(name).count() <= LONGEST_LABEL,
        _ => false,
    };
    if is_heading { Some(Evidence::of(Sign::Cells).within(name)) } else { None }
}

/// `Variant: Killer` or `diagonal = true`.
fn field(text: &str) -> Option<Evidence> {
    let (name, value) = text.split_once([':', '='])?;
    let name = bare(name);
    let is_sentence = places::tokens(name).count() > LONGEST_LABEL;
    if is_sentence || Role::of(name) == Role::Rule && !variant::names_kind(name) {
        return None;
    }
    // A lone cell under an unknown name is a move or a hint. Lists of cells were seen to above.
    let scope = if places::has_reference(value) { Scope::Record } else { Scope::Puzzle };
    variant::field(name, &Value::Text(bare(value).into()), scope, None)
}

fn title(text: &str) -> Option<Evidence> {
    // A field that is switched off, or is about something else, has been judged as a field.
    if let Some((name, value)) = text.split_once([':', '=']) {
        let value = bare(value);
        let is_off = !value.is_empty() && !Value::Text(value.into()).is_set();
        if is_off || value.is_empty() && text.contains("[]") || Role::of(name) == Role::Aside {
            return None;
        }
    }
    if variant::names_kind(text) {
        return Some(Evidence::text(bare(text)));
    }
    Some(Evidence::text(&variant::mentioned_rule(text)?))
}

/// The text without the comment marks, quotes and brackets around it.
fn bare(text: &str) -> &str {
    text.trim_matches(|letter: char| !letter.is_alphanumeric())
}
