//! A rough reading of a setter's rules in words: which sentences tell of a rule that the data lacks.

use super::topics::{self, DEMANDS, FIGURE, MARKED, PARITY, Phrases, Topic, UNMARKED};
use crate::formats::error::quote_up_to;
use crate::formats::variant;
use crate::sudoku::Constraint;
use crate::sudoku::drawing::Drawing;

/// Enough for most sentences, which name their rule only when whole.
const LONGEST_NAME: usize = 120;

pub struct Prose {
    /// Those that say more than the classic rules.
    sentences: Vec<Sentence>,
    /// Whether the rules have none such. The title may be one all the same.
    is_classic: bool,
}

struct Sentence {
    text: String,
    /// In lower case, with a space before and after each.
    words: String,
}

impl Prose {
    /// A title counts only if it names a variant beyond doubt.
    pub fn new(title: &str, prose: &str) -> Self {
        let sentences = prose.split(['.', '!', '?', '\n']);
        let mut sentences: Vec<Sentence> =
            sentences.filter(|text| !variant::is_classic(text)).map(Sentence::new).collect();
        let is_classic = sentences.is_empty();
        if prose.trim().is_empty() && variant::mentioned_rule(title).is_some() {
            sentences.push(Sentence::new(title));
        }
        Self { sentences, is_classic }
    }

    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    pub fn mentions(&self, topic: &Topic) -> bool {
        self.sentences.iter().any(|sentence| sentence.has(topic.phrases))
    }

    /// Whether a mark's absence is a rule too, as in "All dots are given".
    pub fn gives_all(&self, marks: &Topic) -> bool {
        self.mentions(marks) && self.sentences.iter().any(Sentence::gives_all)
    }

    /// The sentences that name a rule which is not known.
    pub fn foreign_rules(&self) -> Vec<String> {
        self.quoted(|sentence| sentence.is_rule_talk() && sentence.has(topics::FOREIGN))
    }

    /// The sentences that these constraints do not account for.
    pub fn missing_rules(&self, constraints: &[Constraint], drawings: &[Drawing]) -> Vec<String> {
        self.quoted(|sentence| sentence.is_missing_from(constraints, drawings))
    }

    /// Every sentence that may be a rule, for when there is no telling which one is at fault.
    pub fn rules_told(&self) -> Vec<String> {
        let rules = self.quoted(Sentence::is_rule_talk);
        if rules.is_empty() { self.quoted(|_| true) } else { rules }
    }

    fn quoted(&self, is_wanted: impl Fn(&Sentence) -> bool) -> Vec<String> {
        let wanted = self.sentences.iter().filter(|sentence| is_wanted(sentence));
        wanted.map(|sentence| format!("“{}”", quote_up_to(&sentence.text, LONGEST_NAME))).collect()
    }
}

impl Sentence {
    fn new(text: &str) -> Self {
        let lower = text.to_lowercase();
        let words = lower.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let text = text.trim_matches([' ', '-', '+', '*', ':', '\r']).to_owned();
        Self { text, words: format!(" {} ", words.join(" ")) }
    }

    fn has(&self, phrases: Phrases) -> bool {
        phrases.split(',').any(|phrase| {
            self.words.match_indices(phrase).any(|(at, _)| {
                let after = &self.words[at + phrase.len()..];
                self.words[..at].ends_with(' ')
                    && (after.starts_with(' ') || after.starts_with("s "))
            })
        })
    }

    fn is_rule_talk(&self) -> bool {
        self.has(topics::RULE_TALK) || variant::names_kind(&self.text)
    }

    fn gives_all(&self) -> bool {
        let says_so = self.has("all") && self.has("given,shown,marked") || self.has("negative");
        says_so && !self.has(topics::DENIALS)
    }

    fn is_missing_from(&self, constraints: &[Constraint], drawings: &[Drawing]) -> bool {
        // Beside bare givens any talk of a rule is news. A variant's prose is often a story too.
        let is_bare = constraints.is_empty();
        if !is_bare && !self.is_rule_talk() {
            return false;
        }
        let is_told = |topic: &Topic| self.has(topic.phrases);
        let is_lacking = |topic: &Topic| is_told(topic) && !constraints.iter().any(topic.explains);
        if UNMARKED.iter().any(is_lacking) || self.lacks_negative(constraints) {
            return true;
        }
        if MARKED.iter().any(is_lacking) || is_told(&FIGURE) && is_lacking(&PARITY) {
            // With nothing drawn, the rule holds nowhere: setters paste in more than they use.
            return is_bare || !drawings.is_empty();
        }
        if DEMANDS.iter().any(is_lacking) {
            return true;
        }
        let has_topic = UNMARKED.iter().chain(&MARKED).chain(&DEMANDS).any(is_told);
        let is_demand = (is_bare || self.has(topics::OBLIGATIONS)) && self.has(topics::SUBJECTS);
        !has_topic && is_demand && !self.has(topics::CLASSIC_DEMANDS) || self.has(topics::FOREIGN)
    }

    fn lacks_negative(&self, constraints: &[Constraint]) -> bool {
        let is_negative = |rule: &Constraint| {
            use Constraint::{NegativeRatio, NegativeXv, NonConsecutive};
            matches!(rule, NonConsecutive | NegativeRatio(_) | NegativeXv)
        };
        let is_about_marks = self.has(topics::DOT.phrases) || self.has(topics::XV.phrases);
        is_about_marks && self.gives_all() && !constraints.iter().any(is_negative)
    }
}
