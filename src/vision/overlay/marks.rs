//! What an overlay shows.

use std::mem::discriminant;

use super::clue::Clue;
use super::lettering::Lettering;
use crate::media::palette::{Colour, Palette};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Digit, Values};
use crate::vision::transcript::Transcript;
use crate::vision::verdict::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// The missing digits
    Solution,
    /// Only a hint for the next digit
    Hint,
    /// Only rings round the wrong handwritten digits
    Check,
}

/// What is given away, beyond the verdict and its rings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    /// The clue on show, and the digits of the hints before it.
    Hint {
        clue: Option<Clue>,
        told: Vec<Candidate>,
    },
    Solution,
}

/// The label on a ring: what its cell was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag(pub Option<Digit>);

/// All that decides what is drawn, so that equal marks need no new drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub page: Transcript,
    pub aid: Aid,
    pub lettering: Lettering,
}

impl Tone {
    pub fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Neutral => palette.accent,
            Self::Good => palette.good,
            Self::Doubtful => palette.attention,
            Self::Wrong => palette.wrong,
        }
    }
}

impl Aid {
    pub fn clue(&self) -> Option<&Clue> {
        match self {
            Self::Hint { clue, .. } => clue.as_ref(),
            Self::None | Self::Solution => None,
        }
    }

    /// The digits to write on a page: those given away that are not there already.
    pub fn answers(&self, page: &Transcript) -> Values {
        let blank = Values::blank(page.rules.size());
        let shown = match (self, &page.solution) {
            (Self::Solution, Ok(solution)) => solution.clone(),
            (Self::Hint { told, .. }, Ok(_)) => page.known(told),
            (Self::None, _) | (_, Err(_)) => return blank,
        };
        shown.keeping(shown.differing(&page.digits()))
    }
}

impl Marks {
    /// The outline's tone, which is the banner's. A clue takes the verdict's place.
    pub fn tone(&self) -> Tone {
        if self.aid.clue().is_some() { Tone::Neutral } else { self.page.marking().verdict.tone() }
    }

    /// Whether these may stay on a page until its own are drawn, without giving more away or
    /// contradicting the verdict.
    pub fn can_stand_in(&self, wanted: &Self) -> bool {
        self.page.rules == wanted.page.rules
            && self.page.solution.as_ref().ok() == wanted.page.solution.as_ref().ok()
            && discriminant(&self.aid) == discriminant(&wanted.aid)
            && self.tone() == wanted.tone()
    }
}
