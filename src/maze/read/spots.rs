//! The places that could be ends: each opening with the sign beside it, and each sign within.

use super::body::ROOM_TO_WRITE;
use super::hues::Hue;
use super::marks::Mark;
use super::signs::Sign;
use crate::maze::pixel::Pixel;
use crate::maze::plan::{OUTSIDE, Plan};

/// A sign within this many corridors of an opening stands for that opening.
pub const AT_OPENING: u32 = 3;
/// From outside, so does one within one part in this many of the picture's longer side, and a
/// dot twice as far.
const BESIDE_PARTS: u32 = 9;
/// A sign within one part in this many of that side is as good as in the opening.
const TOUCHING_PARTS: u32 = 16;
/// Beside a sign with this many times its area, another of its kind is only a speck.
const DWARFED: usize = 8;

#[derive(Clone)]
pub struct Spot {
    /// Where a route would end.
    pub mark: Mark,
    pub sign: Option<Sign>,
    pub is_opening: bool,
}

impl Spot {
    pub fn hue(&self) -> Option<Hue> {
        self.sign.as_ref()?.hue
    }

    pub fn area(&self) -> usize {
        self.sign.as_ref().map_or(0, Sign::area)
    }

    pub fn is_among(&self, spots: &[&Self]) -> bool {
        spots.iter().any(|&spot| std::ptr::eq(spot, self))
    }

    fn at(sign: &Sign) -> Self {
        Self { mark: sign.mark.clone(), sign: Some(sign.clone()), is_opening: false }
    }
}

/// The kinds of spot, the most telling first. A spot can be of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Coloured,
    SignedOpening,
    Opening,
    Dot,
    Writing,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Coloured, Self::SignedOpening, Self::Opening, Self::Dot, Self::Writing];

    fn has(self, spot: &Spot) -> bool {
        match self {
            Self::Coloured => spot.hue().is_some(),
            Self::SignedOpening => spot.is_opening && spot.sign.is_some(),
            Self::Opening => spot.is_opening,
            Self::Dot => spot.sign.as_ref().is_some_and(|sign| sign.is_dot),
            Self::Writing => !spot.is_opening,
        }
    }

    /// The spots of this kind, but for specks beside the two largest.
    pub fn among<'a>(self, spots: &[&'a Spot]) -> Vec<&'a Spot> {
        let mut found: Vec<&Spot> = spots.iter().copied().filter(|spot| self.has(spot)).collect();
        let mut areas: Vec<usize> = found.iter().map(|spot| spot.area()).collect();
        areas.sort_unstable();
        if let [.., _, second, _] = areas[..]
            && self != Self::Opening
        {
            found.retain(|spot| spot.area() * DWARFED >= second);
        }
        found
    }
}

/// Where a sign stands.
enum Stand {
    /// By the opening of this number, and as good as in it,
    InOpening(usize),
    /// or some way off.
    ByOpening(usize),
    Within,
    /// Outside and by no opening, as titles and decoration are.
    Apart,
}

/// The openings in reading order, and then the other signs, the largest first.
pub fn list(plan: &Plan, openings: &[Mark], mut signs: Vec<Sign>, corridor: u32) -> Vec<Spot> {
    let bare = |mark: &Mark| Spot { mark: mark.clone(), sign: None, is_opening: true };
    let mut spots: Vec<Spot> = openings.iter().map(bare).collect();
    let middles: Vec<Pixel> = openings.iter().map(Mark::middle).collect();
    let mut apart = Vec::new();
    // An opening goes to a coloured sign before one in ink.
    signs.sort_by_key(|sign| sign.hue.is_none());
    for sign in &signs {
        let (opening, is_the_end) = match stand(plan, sign, &middles, corridor) {
            Stand::InOpening(at) => (&mut spots[at], is_marker(sign, &signs)),
            Stand::ByOpening(at) => (&mut spots[at], sign.is_dot && !is_patterned(sign, &signs)),
            Stand::Within => {
                spots.push(Spot::at(sign));
                continue;
            }
            Stand::Apart => {
                apart.push(sign);
                continue;
            }
        };
        if opening.sign.is_none() {
            opening.sign = Some(sign.clone());
            if is_the_end {
                opening.mark = sign.mark.clone();
            }
        } else if sign.hue.is_some() && sign.hue != opening.hue() && !is_outside(plan, &sign.mark) {
            spots.push(Spot::at(sign));
        }
    }
    // Walls that enclose nothing have no openings, and then every mark is outside them.
    if openings.is_empty() && spots.iter().filter(|spot| spot.hue().is_some()).count() < 2 {
        let is_mark =
            |sign: &&Sign| sign.hue.is_some() && (sign.is_dot || corridor < ROOM_TO_WRITE);
        spots.extend(apart.into_iter().filter(is_mark).map(Spot::at));
    }
    spots
}

fn stand(plan: &Plan, sign: &Sign, openings: &[Pixel], corridor: u32) -> Stand {
    let steps = openings.iter().map(|&middle| sign.mark.steps_to(middle));
    let (steps, nearest) = steps.zip(0..).min().unwrap_or((u32::MAX, 0));
    if !is_outside(plan, &sign.mark) {
        return if steps <= corridor { Stand::InOpening(nearest) } else { Stand::Within };
    }
    let side = plan.width.max(plan.height);
    let beside = (corridor * AT_OPENING).max(side / BESIDE_PARTS);
    if steps > if sign.is_dot { beside * 2 } else { beside } {
        Stand::Apart
    } else if steps > side / TOUCHING_PARTS {
        Stand::ByOpening(nearest)
    } else {
        Stand::InOpening(nearest)
    }
}

/// Whether it is the one red, green or blue sign. A route runs up to that, and not to any other.
fn is_marker(sign: &Sign, all: &[Sign]) -> bool {
    sign.hue.and_then(Hue::primary).is_some() && of_its_hue(sign, all) == 1
}

/// Whether more signs have its colour than a maze has ends.
fn is_patterned(sign: &Sign, all: &[Sign]) -> bool {
    sign.hue.is_some() && of_its_hue(sign, all) > 2
}

fn of_its_hue(sign: &Sign, all: &[Sign]) -> usize {
    all.iter().filter(|other| other.hue == sign.hue).count()
}

fn is_outside(plan: &Plan, mark: &Mark) -> bool {
    let outside = mark.pixels.iter().filter(|&&pixel| plan.has(plan.index(pixel), OUTSIDE)).count();
    outside * 2 > mark.pixels.len()
}
