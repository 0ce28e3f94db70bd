//! The tints that a search gives to places.

use std::borrow::Cow;

use crate::maze::search::{DEAD, SEEN, WAITING};
use crate::media::palette::{Colour, Palette};

/// How strongly places are tinted.
const DEAD_TINT: f32 = 0.38;
const SEEN_TINT: f32 = 0.36;
const WAITING_TINT: f32 = 0.85;
/// The values of a place's byte, less the way back in its top two bits.
pub const KINDS: usize = 64;
/// How far back in a queue the colour is halfway through its change.
const HALFWAY_RANK: f32 = 2.5;

/// A byte for each place, and what each value of it looks like.
pub struct Wash<'a> {
    pub marks: Cow<'a, [u8]>,
    /// Their alpha is their strength.
    pub tints: [Colour; KINDS],
}

impl<'a> Wash<'a> {
    /// `dead` is for the places with that bit.
    pub fn of_search(marks: &'a [u8], dead: Colour, palette: &Palette) -> Self {
        let tint = |mark: usize| match mark as u8 {
            mark if mark & WAITING != 0 => waiting(palette),
            mark if mark & DEAD != 0 => dead,
            mark if mark & SEEN != 0 => seen(palette),
            _ => Colour::CLEAR,
        };
        Self { marks: marks.into(), tints: std::array::from_fn(tint) }
    }

    #[inline]
    pub fn at(&self, place: u32) -> Colour {
        self.tints[usize::from(self.marks[place as usize]) % KINDS]
    }
}

pub fn seen(palette: &Palette) -> Colour {
    palette.accent.faded(SEEN_TINT)
}

pub fn seen_from_goal(palette: &Palette) -> Colour {
    palette.green().faded(SEEN_TINT)
}

pub fn dead(palette: &Palette) -> Colour {
    palette.dead_end().faded(DEAD_TINT)
}

pub fn waiting(palette: &Palette) -> Colour {
    palette.purple().faded(WAITING_TINT)
}

/// The colour of the place that is so far back in a queue, stack or heap. It runs from yellow through
/// orange towards that of all the rest, and most quickly at the front, where the order matters most.
pub fn ranked(rank: usize, palette: &Palette) -> Colour {
    let [front, middle, back] = [palette.yellow(), palette.warm(), palette.purple()];
    match 2.0 * rank as f32 / (rank as f32 + HALFWAY_RANK) {
        share @ ..1.0 => front.mix(middle, share),
        share => middle.mix(back, (share - 1.0) * 1.25),
    }
}

/// What a tint looks like on bare floor.
pub fn on_floor(tint: Colour, palette: &Palette) -> Colour {
    tint.over(palette.cell)
}
