//! The queue of actions.

use std::collections::VecDeque;
use std::fmt::Display;

use bevy::prelude::*;

use super::any::Action;
use super::window::Notice;

#[derive(Resource, Default)]
pub struct Actions {
    queue: VecDeque<Action>,
    /// What the action in hand has asked for, to go before the rest of the queue.
    follow_ups: Vec<Action>,
}

impl Actions {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.queue.push_back(action.into());
    }

    /// Asks for an action ahead of all that are waiting.
    pub fn then(&mut self, action: impl Into<Action>) {
        self.follow_ups.push(action.into());
    }

    pub fn tell(&mut self, text: impl Display) {
        self.then(Notice::Tell(text.to_string()));
    }

    pub fn warn(&mut self, text: impl Display) {
        self.then(Notice::Warn(text.to_string()));
    }

    pub fn take_next(&mut self) -> Option<Action> {
        while let Some(action) = self.follow_ups.pop() {
            self.queue.push_front(action);
        }
        self.queue.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.follow_ups.is_empty()
    }
}
