//! What a search must do to be played, wound and raced.

use super::narration::Narration;

/// A deterministic state machine, which a clone can go on from.
pub trait Search: Clone + Send + 'static {
    /// Takes up to `steps` steps, telling `watch` the depth after each, and returns how many it
    /// took. It takes fewer only when the search has ended.
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64;

    /// How many times the search has gone back.
    fn retreats(&self) -> u64;

    /// The memory that one more clone takes: its own size, and all that it does not share.
    fn bytes(&self) -> usize;

    /// The last step, as `words` puts it.
    fn narrate(&self) -> Narration;

    fn skip(&mut self, steps: u64) -> u64 {
        self.advance(steps, &mut |_| {})
    }
}
