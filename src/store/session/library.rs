//! The games that are not in hand.

use std::io;

use super::Session;
use crate::platform::disk;
use crate::store::games::{self, GameId, Saved};
use crate::store::writer::Reply;
use crate::store::{bin, document};

impl Session {
    /// Slow work for another thread: the games that have been played at all, the latest first.
    pub fn library(&mut self) -> impl FnOnce() -> Vec<(GameId, Saved)> + Send + Sync + use<> {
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

    /// Slow work for another thread: adds the games that the library lacks, and counts them. One
    /// whose name is taken gets another, so nothing is replaced.
    pub fn take_in(
        &mut self,
        incoming: Vec<(GameId, Saved)>,
    ) -> impl FnOnce() -> usize + Send + use<> {
        self.save();
        let writer = self.writer.clone();
        let folder = self.folder.clone();
        move || {
            writer.flush().wait();
            let known = games::list(&folder, &mut Vec::new());
            let is_new = |saved: &Saved| {
                !saved.game.is_untouched()
                    && !known.iter().any(|(_, own)| own.game.includes(&saved.game))
            };
            let new: Vec<_> = incoming.into_iter().filter(|(_, saved)| is_new(saved)).collect();
            for (id, saved) in &new {
                let id = if disk::exists(&id.path(&folder)) { GameId::fresh() } else { *id };
                writer.write(id.path(&folder), document::encode(saved));
            }
            writer.flush().wait();
            new.len()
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
