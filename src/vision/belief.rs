//! What a cell may hold, as probabilities.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::network::{FORM, Output};
use super::strokes::Strokes;
use crate::sudoku::{Digit, PerCell};

/// A distrusted digit's rivals get this share of its probability. To `doubt`, that is likely enough
/// to be weighed, and just too unlikely to be believed.
const RIVAL_SHARE: f32 = 0.035;
/// Stands in for no chance at all, as a divisor or a factor.
const TRACE: f32 = 1e-6;

/// The probabilities of blank, then of 1 to 9.
pub type Chances = [f32; 10];
/// The place of blank among `Chances`.
pub const BLANK: usize = 0;

/// Scales chances to add up to 1, and says what they came to.
pub fn normalise(chances: &mut Chances) -> f32 {
    let total: f32 = chances.iter().sum();
    for chance in chances {
        *chance /= total.max(f32::MIN_POSITIVE);
    }
    total
}

pub type Beliefs = PerCell<Belief>;

/// Whose a digit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// The setter's: a given.
    Printed,
    /// The player's: an entry.
    Written,
}

/// A cell's likeliest content, and its probability.
#[derive(Clone, Copy)]
pub struct Guess {
    pub digit: Option<Digit>,
    pub chance: f32,
}

impl Guess {
    pub fn likeliest(chances: &Chances) -> Self {
        let values = 0..chances.len();
        let value = values.max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(BLANK);
        Self { digit: Digit::classic(value as u8), chance: chances[value] }
    }
}

/// How the network sees a digit's shape, as a vector of length 1, or of 0 if it has not seen it.
#[derive(Clone, Copy, Debug)]
pub struct Form([f32; FORM]);

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(bytemuck::cast_slice(&self.0))
    }
}

impl<'de> Deserialize<'de> for Form {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(from)?;
        bytemuck::try_pod_read_unaligned(&bytes).map(Self).map_err(serde::de::Error::custom)
    }
}

impl Form {
    const UNSEEN: Self = Self([0.0; FORM]);

    pub fn new(features: [f32; FORM]) -> Self {
        let length = Self(features).likeness(&Self(features)).sqrt().max(TRACE);
        Self(features.map(|feature| feature / length))
    }

    pub fn is_seen(&self) -> bool {
        self.0 != Self::UNSEEN.0
    }

    /// About 0 for unlike digits, 0.7 for one writer's, and over 0.9 for one typeface's.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(own, other)| own * other).sum()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Belief {
    pub digit: Chances,
    /// The probability that a digit there is the player's, and not a given.
    pub written: f32,
    pub form: Form,
    pub strokes: Strokes,
}

impl Belief {
    pub fn new(output: &Output, strokes: Strokes) -> Self {
        let [_printed, written] = output.hand;
        let form = Form::new(output.form);
        Self { digit: output.digit.map(f32::exp), written: written.exp(), form, strokes }
    }

    pub fn certain(digit: Option<Digit>, hand: Hand) -> Self {
        let mut chances = [0.0; 10];
        chances[digit.map_or(BLANK, |digit| digit.index() + 1)] = 1.0;
        let written = f32::from(hand == Hand::Written);
        Self { digit: chances, written, form: Form::UNSEEN, strokes: Strokes::default() }
    }

    pub fn blank() -> Self {
        Self::certain(None, Hand::Printed)
    }

    pub fn best(&self) -> Guess {
        Guess::likeliest(&self.digit)
    }

    /// Without the digits that a board of this size lacks. Their probability is left as doubt.
    pub fn up_to(mut self, size: usize) -> Self {
        self.digit.iter_mut().skip(size + 1).for_each(|chance| *chance = 0.0);
        self
    }

    /// The probability that the cell holds any digit.
    pub fn inked(&self) -> f32 {
        1.0 - self.digit[BLANK]
    }

    /// The probabilities that the cell is no given, and that it is each given digit.
    pub fn as_given(&self) -> Chances {
        let mut chances = self.digit.map(|chance| chance * (1.0 - self.written));
        chances[BLANK] += self.written;
        chances
    }

    /// Lets every other digit count as a rival, though never as a correction.
    pub fn distrust(&mut self) {
        let best = self.best();
        if best.digit.is_none() {
            return;
        }
        for chance in &mut self.digit[BLANK + 1..] {
            *chance = chance.max(best.chance * RIVAL_SHARE);
        }
    }

    /// Gives another reading of the cell `share` of the vote, and takes its looks. The mean is
    /// geometric, so that a few clear frames leave no doubt behind.
    pub fn blend(&mut self, other: &Self, share: f32) {
        // What a blank cell says about the hand means nothing.
        let own_say = self.inked() * (1.0 - share);
        let other_say = other.inked() * share;
        self.written +=
            (other.written - self.written) * other_say / (own_say + other_say).max(TRACE);
        self.form = other.form;
        self.strokes = other.strokes;
        for (own, other) in self.digit.iter_mut().zip(other.digit) {
            *own = own.max(TRACE).powf(1.0 - share) * other.max(TRACE).powf(share);
        }
        normalise(&mut self.digit);
    }
}
