//! The rules of a puzzle: their names, a sentence for each, and what can be wrong with them.

use std::fmt;

use crate::media::words::joined;
use crate::sudoku::constraint::{Diagonal, Difference, NegativeRatio, ParityKind, Ratio, Xv};
use crate::sudoku::{About, Breach, Constraint, Fault, Invalid, RuleKind, Rules, SIZES};

/// What a kind of rule is called.
struct Names {
    /// In JSON, where it is stable.
    id: &'static str,
    /// In the middle of a sentence.
    name: &'static str,
    /// One of them.
    thing: &'static str,
}

impl RuleKind {
    fn names(self) -> Names {
        let [id, name, thing] = match self {
            Self::Jigsaw => ["jigsaw", "jigsaw", "region"],
            Self::NoBoxes => ["no-boxes", "Latin square", "Latin square"],
            Self::Diagonal => ["diagonal", "diagonal", "diagonal"],
            Self::Windoku => ["windoku", "Windoku", "window"],
            Self::ExtraRegion => ["extra-regions", "extra regions", "extra region"],
            Self::DisjointGroups => {
                ["disjoint-groups", "disjoint groups", "rule of disjoint groups"]
            }
            Self::Killer => ["killer", "Killer", "cage"],
            Self::Thermometer => ["thermo", "thermo", "thermometer"],
            Self::Arrow => ["arrow", "arrow", "arrow"],
            Self::Kropki => ["kropki", "Kropki", "Kropki dot"],
            Self::NegativeKropki => ["negative-kropki", "negative Kropki", "negative Kropki rule"],
            Self::Xv => ["xv", "XV", "XV mark"],
            Self::NegativeXv => ["negative-xv", "negative XV", "negative XV rule"],
            Self::AntiKnight => ["anti-knight", "anti-knight", "anti-knight rule"],
            Self::AntiKing => ["anti-king", "anti-king", "anti-king rule"],
            Self::NonConsecutive => ["non-consecutive", "non-consecutive", "non-consecutive rule"],
            Self::Parity => ["even-odd", "even and odd", "even or odd mark"],
            Self::PencilMarks => ["pencil-marks", "pencil marks", "list of given candidates"],
            Self::Whispers => ["whispers", "German whispers", "whisper line"],
            Self::Renban => ["renban", "renban", "renban line"],
            Self::Palindrome => ["palindrome", "palindrome", "palindrome"],
            Self::Sandwich => ["sandwich", "sandwich", "sandwich clue"],
            Self::LittleKiller => ["little-killer", "little killer", "little killer clue"],
        };
        Names { id, name, thing }
    }

    /// `little-killer`.
    pub fn id(self) -> &'static str {
        self.names().id
    }

    /// What follows "the" in naming one: `cage`, or `anti-knight rule`.
    pub fn thing(self) -> &'static str {
        self.names().thing
    }
}

fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

impl Rules {
    /// `Classic`, `Killer`, `16×16` or `6×6 jigsaw`. Many kinds together are `Variant`.
    pub fn name(&self) -> String {
        const MOST_NAMED: usize = 2;
        let mut kinds = self.kinds();
        for (mark, negative) in [
            (RuleKind::Kropki, RuleKind::NegativeKropki),
            (RuleKind::Kropki, RuleKind::NonConsecutive),
            (RuleKind::Xv, RuleKind::NegativeXv),
        ] {
            if kinds.contains(&mark) {
                kinds.retain(|&kind| kind != negative);
            }
        }
        let mut words = Vec::new();
        if self.size() != 9 {
            words.push(format!("{0}×{0}", self.size()));
        }
        if kinds.len() > MOST_NAMED {
            words.push("variant".into());
        } else {
            words.extend(kinds.iter().map(|kind| kind.names().name.into()));
        }
        if words.is_empty() { "Classic".into() } else { capitalised(&words.join(" ")) }
    }

    /// Every rule in a sentence, each once, beginning with the rows and columns.
    pub fn statements(&self) -> Vec<String> {
        let houses = match self.shape().boxes() {
            Some(_) => "row, column and box",
            None if self.shape().is_jigsaw() => "row, column and outlined region",
            None => "row and column",
        };
        let mut statements = vec![format!("Every {houses} holds 1 to {} once each.", self.size())];
        let mut constraints: Vec<&Constraint> = self.constraints().iter().collect();
        constraints.sort_by_key(|constraint| constraint.kind());
        for constraint in constraints {
            let statement = self.statement(constraint);
            if !statements.contains(&statement) {
                statements.push(statement);
            }
        }
        statements
    }

    /// A constraint's sentence, as it reads beside the others of this puzzle.
    pub fn statement(&self, constraint: &Constraint) -> String {
        let has = |wanted: &Constraint| self.constraints().contains(wanted);
        let has_dots = || self.constraints().iter().any(|other| other.kind() == RuleKind::Kropki);
        match constraint {
            Constraint::Diagonal(_) if Constraint::diagonals().iter().all(has) => {
                "No digit repeats on either long diagonal.".into()
            }
            Constraint::NonConsecutive if has_dots() => {
                "Neighbours with no dot between them are not consecutive.".into()
            }
            _ => constraint.statement(),
        }
    }
}

impl About {
    /// `Escher, by Ada`.
    pub fn credit(&self) -> Option<String> {
        match (self.title.trim(), self.author.trim()) {
            ("", "") => None,
            (title, "") => Some(title.into()),
            ("", author) => Some(format!("By {author}")),
            (title, author) => Some(format!("{title}, by {author}")),
        }
    }
}

impl Constraint {
    /// The rule in one sentence, which is the same for all that differ only in place or sum.
    pub fn statement(&self) -> String {
        let fixed = match self {
            Self::Diagonal(Diagonal::Falling) => {
                "No digit repeats on the diagonal from the top left."
            }
            Self::Diagonal(Diagonal::Rising) => {
                "No digit repeats on the diagonal from the bottom left."
            }
            Self::ExtraRegion(_) => "No digit repeats in a shaded region.",
            Self::DisjointGroups => "Cells in the same position in their boxes differ.",
            Self::AntiKnight => "Cells a knight's move apart differ.",
            Self::AntiKing => "Cells a king's move apart differ.",
            Self::Cage(_) => "A cage's digits differ, and add up to any number in its corner.",
            Self::Thermometer(_) => "Digits rise along a thermometer from its bulb.",
            Self::Arrow(arrow) if arrow.circle.len() > 1 => {
                "The digits on a pill's arrow add up to the number read across the pill."
            }
            Self::Arrow(_) => "The digits on an arrow add up to the digit in its circle.",
            Self::Difference(Difference { gap: 1, .. }) => {
                "Digits with a white dot between them are consecutive."
            }
            Self::Difference(_) => {
                "Digits with a numbered white dot between them differ by that number."
            }
            Self::Ratio(Ratio { ratio: 2, .. }) => {
                "Of two digits with a black dot between them, one is double the other."
            }
            Self::Ratio(_) => {
                "Of two digits with a numbered black dot between them, one is that many times the other."
            }
            Self::Xv(Xv { sum: Xv::X, .. }) => "Digits with an X between them add up to 10.",
            Self::Xv(_) => "Digits with a V between them add up to 5.",
            Self::NonConsecutive => "Cells that share an edge are not consecutive.",
            Self::NegativeRatio(NegativeRatio { ratio: 2 }) => {
                "Of neighbours with no dot between them, neither is double the other."
            }
            Self::NegativeRatio(NegativeRatio { ratio }) => {
                return format!(
                    "Of neighbours with no dot between them, neither is {ratio} times the other."
                );
            }
            Self::NegativeXv => {
                "Neighbours with no X or V between them add up to neither 5 nor 10."
            }
            Self::Parity(parity) => match parity.kind {
                ParityKind::Even => "A grey square holds an even digit.",
                ParityKind::Odd => "A grey circle holds an odd digit.",
            },
            Self::PencilMarks(_) => "A cell with given candidates holds one of them.",
            Self::Whispers(line) => {
                return format!("Neighbours on a green line differ by at least {}.", line.gap);
            }
            Self::Renban(_) => {
                "A purple line holds consecutive digits, in any order, with no repeats."
            }
            Self::Palindrome(_) => "A blue line reads the same from both ends.",
            Self::Sandwich(_) => {
                "A number beside a row or column is the sum of the digits between its lowest and highest."
            }
            Self::LittleKiller(_) => {
                "A number with a small arrow is the sum of that diagonal, where digits may repeat."
            }
        };
        fixed.into()
    }
}

/// `r1c1 and r1c2 break the cage`.
impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.cells.len() == 1 { "breaks" } else { "break" };
        write!(f, "{} {verb} the {}", joined(self.cells.iter(), "and"), self.kind.thing())
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => {
                let (least, most) = SIZES.into_inner();
                write!(
                    f,
                    "the grid is {size}×{size}, and sizes run from {least}×{least} to {most}×{most}"
                )
            }
            Self::Mismatch { size } => write!(f, "its cells do not make a {size}×{size} grid"),
            Self::Region { first, cells, size } => {
                write!(f, "the region at {first} should have {size} cells, and has {cells}")
            }
            Self::Digit { cell, size } => write!(f, "{cell} holds a number above {size}"),
            Self::Rule { kind, at: Some(cell), fault } => {
                write!(f, "the {} at {cell} {fault}", kind.thing())
            }
            Self::Rule { kind, at: None, fault } => write!(f, "the {} {fault}", kind.thing()),
            Self::TooManyRules { most } => write!(f, "it has more than {most} rules or regions"),
            Self::UnknownRules(names) => {
                write!(f, "it has rules that Gridlight cannot check: {}", joined(names, "and"))
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffGrid => f.write_str("goes outside the grid"),
            Self::TooFewCells => f.write_str("has too few cells"),
            Self::TooManyCells => f.write_str("has too many cells"),
            Self::RepeatedCell(cell) => write!(f, "has {cell} twice"),
            Self::Value(value) => write!(f, "has the value {value}, which no digits can give it"),
            Self::Detached => f.write_str("has a line that does not begin in its circle"),
            Self::NeedsRegions => f.write_str("needs every cell to be in a box"),
        }
    }
}
