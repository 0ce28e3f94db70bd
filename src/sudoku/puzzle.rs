//! A puzzle as it comes from a file or from paper, with whatever had been filled in.

use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use super::{Cell, Constraint, Digit, DigitSet, Grid, Invalid, PerCell, Rules, Shape, Values};

/// What few puzzles have is boxed, so that a classic one is small and needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    pub shape: Shape,
    pub givens: Values,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub constraints: Vec<Constraint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<Box<About>>,
    /// What the player had done, in a saved game. A game stores that in its own way.
    #[serde(skip)]
    pub progress: Option<Box<Progress>>,
}

/// What a setter says and draws, beside the rules that can be checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub title: String,
    pub author: String,
    /// The rules in the setter's words.
    pub prose: String,
    /// The names of rules that cannot be checked. A puzzle with any is never solved.
    pub unknown_rules: Vec<String>,
    pub drawings: Vec<Drawing>,
    /// The setter's own solution.
    pub solution: Option<Values>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    pub entries: Values,
    pub notes: PerCell<DigitSet>,
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self::new(Shape::CLASSIC, givens.into(), Vec::new())
    }
}

impl Puzzle {
    #[inline]
    pub fn new(shape: Shape, givens: Values, constraints: Vec<Constraint>) -> Self {
        Self { shape, givens, constraints, about: None, progress: None }
    }

    pub fn under(rules: &Rules, givens: Values) -> Self {
        Self::new(rules.shape().clone(), givens, rules.constraints().to_vec())
    }

    pub fn about(&self) -> &About {
        static NOTHING: About = About {
            title: String::new(),
            author: String::new(),
            prose: String::new(),
            unknown_rules: Vec::new(),
            drawings: Vec::new(),
            solution: None,
        };
        self.about.as_deref().unwrap_or(&NOTHING)
    }

    pub fn about_mut(&mut self) -> &mut About {
        self.about.get_or_insert_default()
    }

    /// The givens, if the rules are those of plain 9×9 Sudoku and no others.
    #[inline]
    pub fn classic(&self) -> Option<Grid> {
        if self.is_classic() { self.givens.to_grid() } else { None }
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.shape.is_classic()
            && self.constraints.is_empty()
            && self.about().unknown_rules.is_empty()
    }

    /// Whether the parts fit together. Unknown rules are no fault here.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.validate_digits()?;
        Constraint::validate_all(&self.constraints, &self.shape)
    }

    fn validate_digits(&self) -> Result<(), Invalid> {
        let size = self.shape.size();
        let entries = self.progress.as_ref().map(|progress| &progress.entries);
        for values in [Some(&self.givens), self.about().solution.as_ref(), entries].iter().flatten()
        {
            if values.size() != size {
                return Err(Invalid::Mismatch { size });
            }
            if let Some((cell, _)) = values.digits().find(|(_, digit)| digit.index() >= size) {
                return Err(Invalid::Digit { cell, size });
            }
        }
        Ok(())
    }

    /// All of its rules, or why they cannot be had.
    pub fn rules(&self) -> Result<Rules, Invalid> {
        match &self.about().unknown_rules[..] {
            [] => self.known_rules(),
            names => Err(Invalid::UnknownRules(names.to_vec())),
        }
    }

    /// The rules that can be checked, which may not be enough to solve it by.
    pub fn known_rules(&self) -> Result<Rules, Invalid> {
        self.validate_digits()?;
        Rules::new(self.shape.clone(), self.constraints.clone())
    }

    /// The progress, which is begun if there was none.
    pub fn progress(&mut self) -> &mut Progress {
        let size = self.givens.size();
        self.progress.get_or_insert_with(|| {
            let notes = PerCell::new(size, DigitSet::EMPTY);
            Box::new(Progress { entries: Values::blank(size), notes })
        })
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> Values {
        match &self.progress {
            Some(progress) => self.givens.over(&progress.entries),
            None => self.givens.clone(),
        }
    }

    /// Adds one entry.
    pub fn write(&mut self, cell: Cell, digit: Digit) {
        self.progress().entries[cell] = Some(digit);
    }

    /// Makes an entry of the given in this cell, if it has one.
    pub fn demote(&mut self, cell: Cell) {
        if let Some(digit) = self.givens[cell].take() {
            self.write(cell, digit);
        }
    }

    /// Takes as entries the digits of `state`, which has the same size, that are not givens.
    pub fn enter(&mut self, state: &Values) {
        self.progress().entries = state.keeping(self.givens.open());
    }

    /// Sets a cell's notes. An empty set is no progress.
    pub fn note(&mut self, cell: Cell, digits: DigitSet) {
        let digits = digits & self.shape.digits();
        if !digits.is_empty() {
            self.progress().notes[cell] = digits;
        }
    }
}

/// A stored puzzle, before it is validated.
#[derive(Deserialize)]
struct Unchecked {
    shape: Shape,
    givens: Values,
    #[serde(default)]
    constraints: Vec<Constraint>,
    about: Option<Box<About>>,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = Invalid;

    fn try_from(stored: Unchecked) -> Result<Self, Invalid> {
        let Unchecked { shape, givens, constraints, about } = stored;
        let puzzle = Self { shape, givens, constraints, about, progress: None };
        puzzle.validate()?;
        Ok(puzzle)
    }
}
