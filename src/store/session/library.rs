//! The games that are not in hand.

use std::io;

use super::Session;
use crate::store::bin;
use crate::store::games::{self, GameId, Saved};
use crate::store::writer::Reply;

impl Session {
    /// Slow work for another thread: the games that have been played at all, the latest first.
    pub fn library(&mut self) -> impl FnOnce() -> Vec<(GameId, Saved)> + Send + use<> {
        self.save();
        let written = self.writer.flush();
        let folder = self.folder.clone();
        let current = self.id;
        move || {
            written.wait();
            let mut games = games::list(&folder, &mut Vec::new());
            games.retain(|(id, saved)| *id == current || !saved.game.is_untouched());
            games
        }
    }

    /// Moves a game that is not in hand to the bin.
    pub fn delete(&mut self, id: GameId) -> Reply<io::Result<()>> {
        self.recent.retain(|(other, _)| *other != id);
        self.previous.take_if(|previous| *previous == id);
        self.next.take_if(|next| *next == id);
        let folder = self.folder.clone();
        self.writer.then(move || bin::put_in(&folder, id))
    }

    pub fn restore(&self, id: GameId) -> Reply<io::Result<()>> {
        let folder = self.folder.clone();
        self.writer.then(move || bin::take_out(&folder, id))
    }
}
