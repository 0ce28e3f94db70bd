//! What the words of a field's name, a title or a sentence say about the kind of puzzle.

use super::lexicon::{
    ASIDES, CLASSIC, DEMANDS, DENIALS, KINDS, METADATA, OCCASIONS, PIECES, PLACES, PLAIN, PLAY,
    PUZZLES, RULE_LISTS, RULES, TALK, VARIANTS, Words, X_TECHNIQUES,
};

/// A longer run of letters is a code. Leaving it whole bounds the search for its parts.
const LONGEST_COMPOUND: usize = 24;

/// What a field is for, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// About looks, people or other puzzles.
    Aside,
    /// One rule, such as `antiKnight`.
    Rule,
    /// The puzzle's rules, such as `constraints` or `variant`.
    RuleList,
    /// What kind of thing this is.
    Kind,
    /// Parts of the grid, such as `regions`.
    Places,
    /// Metadata, or a record of play or of solving.
    Record,
    Unknown,
}

impl Role {
    /// The order matters where a name has several words: `showCages` is about looks, `cage_ids`
    /// is a rule, and `empty_cells` a record.
    pub fn of(name: &str) -> Self {
        let words = words(name);
        if any_in(&words, &ASIDES) {
            Self::Aside
        } else if words.iter().any(|word| is_rule(word) || word == "anti") {
            Self::Rule
        } else if any_in(&words, &RULE_LISTS) {
            Self::RuleList
        } else if is_kind_field(&words) {
            Self::Kind
        } else if any_in(&words, &PLACES) {
            Self::Places
        } else if any_in(&words, &PLAY) || any_in(&words, &METADATA) {
            Self::Record
        } else {
            Self::Unknown
        }
    }
}

fn any_in(words: &[String], list: &Words) -> bool {
    words.iter().any(|word| list.has(word))
}

fn is_kind_field(words: &[String]) -> bool {
    any_in(words, &KINDS) && words.iter().all(|word| KINDS.has(word) || PUZZLES.has(word))
}

/// Whether every word of a name is in this list, or is a number.
pub fn is_made_of(name: &str, list: &Words) -> bool {
    words(name).iter().all(|word| is_number(word) || list.has(word))
}

/// Whether any word of a text is a rule's name or calls a puzzle classic. Few comments have one,
/// and the others need no closer look.
pub fn speaks_of_kind(text: &str) -> bool {
    words(text).iter().any(|word| is_rule(word) || CLASSIC.has(word))
}

/// Whether a text is nothing but the name of a variant, as "Killer" and "anti-knight" are.
pub fn names_kind(text: &str) -> bool {
    let words = words(text);
    words.iter().any(|word| is_rule(word))
        && words.iter().all(|word| is_number(word) || PIECES.has(word) || is_rule(word))
}

/// The first word of a text that is the name of a rule, whatever else it may mean.
pub fn rule_in(text: &str) -> Option<String> {
    words(text).into_iter().find(|word| is_rule(word))
}

/// A variant that a title or sentence names beyond doubt: "Killer Sudoku 12" has one, and "A
/// killer of a puzzle" has none.
pub fn mentioned_rule(text: &str) -> Option<String> {
    text.split(['.', '!', '?', '\n']).find_map(rule_of_sentence)
}

fn rule_of_sentence(sentence: &str) -> Option<String> {
    let words = words(sentence);
    for (index, word) in words.iter().enumerate() {
        if !is_rule(word) {
            continue;
        }
        let before = &words[index.saturating_sub(2)..index];
        if any_in(before, &DENIALS) {
            continue;
        }
        if !RULES.has(word) || any_in(&words, &DEMANDS) {
            return Some(word.clone());
        }
        if let Some(next) = words.get(index + 1)
            && (next == "sudoku" || RULE_LISTS.has(next) || is_rule(next))
        {
            return Some(format!("{word} {next}"));
        }
    }
    None
}

/// Whether a text says nothing that is not true of classic Sudoku.
pub fn is_classic(text: &str) -> bool {
    words(text).iter().all(|word| is_number(word) || PLAIN.has(word) || CLASSIC.has(word))
}

/// The same for a `type`, which may also tell of the puzzle's occasion or state.
pub fn is_classic_kind(text: &str) -> bool {
    let lists = [&PLAIN, &CLASSIC, &OCCASIONS, &PLAY, &METADATA];
    words(text).iter().all(|word| is_number(word) || lists.iter().any(|list| list.has(word)))
}

/// Whether a field is a record of play or of solving.
pub fn is_play(name: &str) -> bool {
    any_in(&words(name), &PLAY)
}

/// Whether a word before some cells is talk of solving, as in "Pair: r1c1 r1c2".
pub fn is_talk(text: &str) -> bool {
    any_in(&words(text), &TALK)
}

/// Whether a title says that what follows is classic. "Classic rules apply" does not, since
/// variants begin so too.
pub fn declares_classic(text: &str) -> bool {
    let words = words(text);
    any_in(&words, &CLASSIC) && !words.iter().any(|word| word == "rules")
}

fn is_number(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_numeric())
}

fn is_listed_rule(word: &str) -> bool {
    RULES.has(word) || VARIANTS.has(word)
}

/// A rule's name, alone or run together with other pieces, as in `disjointgroups`. All of the
/// word must be accounted for, so `narrow` has no arrow and `hyperlink` is not hyper.
fn is_rule(word: &str) -> bool {
    word.len() <= LONGEST_COMPOUND
        && (after_rule(word).any(is_pieces) || PIECES.rests(word).any(is_rule))
}

fn after_rule(word: &str) -> impl Iterator<Item = &str> {
    RULES.rests(word).chain(VARIANTS.rests(word))
}

fn is_pieces(word: &str) -> bool {
    word.is_empty() || PIECES.rests(word).chain(after_rule(word)).any(is_pieces)
}

/// The words and numbers of a text or a name in any style, in lower case. Two that are one in the
/// lexicon are joined.
fn words(text: &str) -> Vec<String> {
    let mut parts = Vec::with_capacity(text.len().min(8));
    for run in text.split(|letter: char| !letter.is_alphanumeric()) {
        push_parts(run, &mut parts);
    }
    let mut words: Vec<String> = Vec::with_capacity(parts.len());
    let mut parts = parts.into_iter().peekable();
    while let Some(part) = parts.next() {
        let next = parts.peek().map_or("", String::as_str);
        let follows_number = words.last().is_some_and(|last| is_number(last));
        // The X of "9x9" and "X-Wing" is not that of Sudoku X.
        if part == "x" && (follows_number && is_number(next) || X_TECHNIQUES.has(next)) {
            continue;
        }
        if !words.last_mut().is_some_and(|last| join(last, &part)) {
            words.push(part);
        }
    }
    words
}

/// Adds the next word to this one, if together they are the name of a rule. Says whether it did.
fn join(word: &mut String, next: &str) -> bool {
    let length = word.len();
    word.push_str(next);
    let is_one = is_listed_rule(word);
    if !is_one {
        word.truncate(length);
    }
    is_one
}

/// Cuts a run of letters and digits where a capital or a number begins, and where a number ends.
fn push_parts(run: &str, parts: &mut Vec<String>) {
    if run.eq_ignore_ascii_case("str8ts") {
        return parts.push(run.to_lowercase());
    }
    let mut start = 0;
    for ((at, letter), before) in run.char_indices().skip(1).zip(run.chars()) {
        let begins_word = run[at + letter.len_utf8()..].starts_with(char::is_lowercase);
        let begins_capital = letter.is_uppercase() && (before.is_lowercase() || begins_word);
        if begins_capital || letter.is_numeric() != before.is_numeric() {
            parts.push(run[start..at].to_lowercase());
            start = at;
        }
    }
    if !run.is_empty() {
        parts.push(run[start..].to_lowercase());
    }
}
