//! What a search must do to be played, wound and raced.

use super::inspection::{Inspection, Question};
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

    /// The variables and the call stack, as the last step left them.
    fn inspect(&self) -> Inspection {
        Inspection::default()
    }

    /// A question about the next step, if that is worth predicting.
    fn question(&self) -> Option<Question> {
        None
    }

    /// The search a step from now, unless it has ended.
    fn after_step(&self) -> Option<Self> {
        let mut next = self.clone();
        (next.skip(1) == 1).then_some(next)
    }

    fn skip(&mut self, steps: u64) -> u64 {
        self.advance(steps, &mut |_| {})
    }
}
