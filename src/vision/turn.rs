//! The eight ways to turn or mirror a board.

/// Its bits are its number in the network's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(u8);

impl Turn {
    pub const NONE: Self = Self(0);
    const FLIP_X: u8 = 1;
    const FLIP_Y: u8 = 2;
    /// Done after the flips.
    const SWAP_AXES: u8 = 4;

    /// `NONE` comes first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    /// Where a place on the turned board is on the original, with coordinates from 0 to `last`.
    pub fn original_from_turned(self, [x, y]: [usize; 2], last: usize) -> [usize; 2] {
        let x = if self.has(Self::FLIP_X) { last - x } else { x };
        let y = if self.has(Self::FLIP_Y) { last - y } else { y };
        if self.has(Self::SWAP_AXES) { [y, x] } else { [x, y] }
    }
}
