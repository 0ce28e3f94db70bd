//! The places that could be ends: each opening with the sign beside it, and each sign within.

use super::body::ROOM_TO_WRITE;
use super::hues::Hue;
use super::marks::Mark;
use super::signs::Sign;
use crate::maze::pixel::{Pixel, steps_between};
use crate::maze::plan::{OUTSIDE, Plan};

/// A sign within this many corridors of an opening stands for that opening.
pub const AT_OPENING: u32 = 3;
/// From outside, so does one within one part in this many of the picture's longer side, and a
/// dot twice as far.
const BESIDE_PARTS: u32 = 9;
/// A coloured word outside is itself the end, as a dot always is, if it is within one part in this many.
const TOUCHING_PARTS: u32 = 16;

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

    pub fn is_dot(&self) -> bool {
        self.sign.as_ref().is_some_and(|sign| sign.is_dot)
    }

    pub fn area(&self) -> usize {
        self.sign.as_ref().map_or(0, Sign::area)
    }

    fn at(sign: Sign) -> Self {
        Self { mark: sign.mark.clone(), sign: Some(sign), is_opening: false }
    }
}

/// The openings in reading order, and then the signs within, the largest first. Signs that are
/// outside and by no opening are titles and decoration, unless there are no openings to be by.
pub fn list(plan: &Plan, openings: &[Mark], mut signs: Vec<Sign>, corridor: u32) -> Vec<Spot> {
    let bare = |mark: &Mark| Spot { mark: mark.clone(), sign: None, is_opening: true };
    let mut spots: Vec<Spot> = openings.iter().map(bare).collect();
    let middles: Vec<Pixel> = openings.iter().map(Mark::middle).collect();
    let side = plan.width.max(plan.height);
    // An opening goes to a coloured sign before one in ink.
    signs.sort_by_key(|sign| sign.hue.is_none());
    for sign in signs {
        let is_outside = is_outside(plan, &sign.mark);
        let steps = middles.iter().map(|&middle| steps_from(&sign.mark, middle));
        let (steps, nearest) = steps.zip(0..).min().unwrap_or((u32::MAX, 0));
        let beside = (corridor * AT_OPENING).max(side / BESIDE_PARTS);
        let reach = match (is_outside, sign.is_dot) {
            (false, _) => corridor,
            (true, false) => beside,
            (true, true) => beside * 2,
        };
        if steps > reach {
            if !is_outside || (openings.is_empty() && sign.hue.is_some() && (sign.is_dot || corridor < ROOM_TO_WRITE)) {
                spots.push(Spot::at(sign));
            }
            continue;
        }
        let opening = &mut spots[nearest];
        if opening.sign.is_none() {
            let is_touching = !is_outside || steps <= side / TOUCHING_PARTS;
            if sign.hue.is_some() && (sign.is_dot || is_touching) {
                opening.mark = sign.mark.clone();
            }
            opening.sign = Some(sign);
        } else if !is_outside && sign.hue.is_some() && sign.hue != opening.hue() {
            spots.push(Spot::at(sign));
        }
    }
    spots
}

fn is_outside(plan: &Plan, mark: &Mark) -> bool {
    let outside = mark.pixels.iter().filter(|&&pixel| plan.has(plan.index(pixel), OUTSIDE)).count();
    outside * 2 > mark.pixels.len()
}

/// The steps from the nearest part of a mark.
pub fn steps_from(mark: &Mark, to: Pixel) -> u32 {
    mark.pixels.iter().map(|&pixel| steps_between(pixel, to)).min().unwrap_or(u32::MAX)
}
