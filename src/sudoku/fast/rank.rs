//! The rank of a cell to guess in.
//!
//! A cell gains heat each time that a dead end leaves it with no candidate. Neighbouring branches
//! of a search tend to fail for the same reason, so a guess in a hot cell fails soon, and the tree
//! stays small. Until there is heat, a cell with few candidates is best.

use super::lanes::Lanes;

/// A cell's rank is its score in `POINT`s, plus its place in its box. A dead end scores one.
pub const POINT: i16 = 16;
/// What a cell scores for having at most three candidates, and then for having two.
const FEW: i16 = 10 * POINT;
const PAIR: i16 = 6 * POINT;
/// With the heat of no more dead ends than this, a rank fits its lane.
pub const MOST_DEAD_ENDS: u32 = 2000;

/// The rank of a cell at a place in its box with no heat.
#[inline(always)]
pub fn cold(place: usize) -> i16 {
    POINT + place as i16
}

/// A cell's rank, from its rank by `heat` alone. Zero if it is not open.
#[inline(always)]
pub fn rank<L: Lanes>(cell: L, heat: L) -> L {
    let from_second = cell.drop_lowest();
    let from_third = from_second.drop_lowest();
    let if_pair = from_third.is_zero() & cell.all(PAIR);
    let if_few = from_third.drop_lowest().is_zero() & cell.all(FEW);
    (heat + if_pair + if_few) & !from_second.is_zero()
}
