//! Following a search as it runs, and stopping it.

use std::ops::ControlFlow;

/// The guesses between two calls of a watch.
pub(super) const INTERVAL: u64 = 64;

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub guesses: u64,
    /// From 0 to 1: the part of the search tree that is done, if all branches were as large.
    pub share: f32,
}

/// Is told of a search's effort every few guesses, and may stop it.
pub trait Watch: FnMut(Effort) -> ControlFlow<()> {}

impl<F: FnMut(Effort) -> ControlFlow<()>> Watch for F {}

/// A search's watch stopped it before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// The watch that lets a search run to its end.
pub fn unwatched(_: Effort) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// A watch that stops a search after about this many guesses.
pub fn within(guesses: u64) -> impl Watch + Copy {
    move |effort: Effort| {
        if effort.guesses < guesses { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
