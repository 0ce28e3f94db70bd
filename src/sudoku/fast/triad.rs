//! A cell's candidates as bits, and the rules within a triad, which both solvers share.

use super::lanes::Lanes;

/// All nine digits.
pub const ALL: i16 = 0o777;

/// With 16 entries, a remainder that costs next to nothing takes the place of a bounds check.
static CANDIDATES: [i16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// A cell's candidates by its value, 0 being a blank.
#[inline(always)]
pub fn candidates(value: u8) -> i16 {
    CANDIDATES[usize::from(value) % CANDIDATES.len()]
}

/// The value of a cell with one candidate.
#[inline(always)]
pub fn value(candidates: i16) -> u8 {
    candidates.trailing_zeros() as u8 + 1
}

/// The other two of three.
#[inline(always)]
pub fn others(place: usize) -> [usize; 2] {
    [(place + 1) % 3, (place + 2) % 3]
}

/// Takes the digits of a triad's solved cells from its other cells, and returns those digits.
#[inline(always)]
pub fn take_singles<L: Lanes>(triad: &mut [L; 3]) -> L {
    let singles = [triad[0].if_single(), triad[1].if_single(), triad[2].if_single()];
    for (place, cell) in triad.iter_mut().enumerate() {
        let [a, b] = others(place);
        *cell &= !(singles[a] | singles[b]);
    }
    union(&singles)
}

/// Each cell loses what is `barred` from the triad. It takes a digit that `must` be in the triad if
/// the other two lack it.
#[inline(always)]
pub fn narrow_triad<L: Lanes>(triad: &mut [L; 3], must: L, barred: L) {
    let before = *triad;
    for (place, cell) in triad.iter_mut().enumerate() {
        let [a, b] = others(place);
        let forced = must & !(before[a] | before[b]);
        *cell &= (forced | forced.is_zero()) & !barred;
    }
}

#[inline(always)]
pub fn union<L: Lanes>(triad: &[L; 3]) -> L {
    triad[0] | triad[1] | triad[2]
}
