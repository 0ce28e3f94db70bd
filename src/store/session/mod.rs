//! The game in hand, kept on disk as it changes, and its links to the games before and after it.
//!
//! Only `resume` waits for the disk.

mod fetch;
mod library;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use fetch::{Request, Way};

use super::bin;
use super::claim::Claim;
use super::document::{self, Trouble};
use super::games::{self, GameId, Saved};
use super::writer::{Reply, Writer};
use crate::platform;
use crate::sudoku::game::{Game, Move};
use crate::sudoku::{Puzzle, samples};

/// How many games that were left stay in memory, so that undo works when the disk does not.
const RECENT: usize = 32;
/// A folder full of damaged files is not worth a message each.
const MOST_NOTICES: usize = 3;

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    File(Trouble),
    /// Another window has the game, so this one plays a copy.
    Copied,
    /// The game asked for is not there.
    Gone,
}

/// Whether a key has just gone down, or is repeating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Push {
    Fresh,
    Held,
}

pub struct Session {
    writer: Arc<Writer>,
    folder: PathBuf,
    id: GameId,
    /// The claim on the game, which lies in the reply from the moment that it is taken.
    claim: Reply<Option<Claim>>,
    game: Game,
    previous: Option<GameId>,
    next: Option<GameId>,
    /// A copy of another window's game gets a file only once it is played.
    borrowed: bool,
    /// The time of the last save. Each is later than the last, whatever the clock says.
    stamp: u64,
    finished_ms: Option<u64>,
    recent: VecDeque<(GameId, Saved)>,
    request: Option<Request>,
    /// How this game was reached, for as long as nothing has changed in it.
    arrival: Option<Way>,
    pub notices: Vec<Notice>,
}

impl Session {
    /// Resumes the game played last, or starts the first sample.
    pub fn resume(folder: PathBuf, writer: Arc<Writer>) -> Self {
        Claim::sweep(&folder);
        platform::sweep_drafts(&folder);
        bin::sweep(&folder);
        let mut troubles = Vec::new();
        let latest = games::latest(&folder, &mut troubles);
        let (id, saved) = latest.unwrap_or_else(|| {
            let game = Puzzle::from(samples::first()).into();
            (GameId::fresh(), Saved { game, ..Saved::default() })
        });
        let claim = Claim::take(&folder, id);
        let mut session = Self {
            claim: writer.then(|| None),
            writer,
            folder,
            id,
            game: saved.game.clone().into(),
            previous: None,
            next: None,
            borrowed: false,
            stamp: saved.played_ms,
            finished_ms: None,
            recent: VecDeque::new(),
            request: None,
            arrival: None,
            notices: troubles.into_iter().take(MOST_NOTICES).map(Notice::File).collect(),
        };
        session.take_up(id, saved, claim);
        session
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn snapshot(&mut self) -> Saved {
        self.stamp = games::now_ms().max(self.stamp.saturating_add(1));
        Saved {
            played_ms: self.stamp,
            finished_ms: self.finished_ms,
            previous: self.previous,
            next: self.next,
            game: self.game.record().clone(),
        }
    }

    pub fn save(&mut self) {
        if !self.borrowed {
            let saved = self.snapshot();
            self.writer.write(self.id.path(&self.folder), document::encode(&saved));
        }
    }

    fn changed(&mut self) {
        self.borrowed = false;
        self.arrival = None;
        self.save();
    }

    pub fn spend(&mut self, milliseconds: u64) {
        self.game.spend(milliseconds);
    }

    /// Makes a move, unless it would change nothing. Says whether it did.
    pub fn play(&mut self, action: Move) -> bool {
        let played = self.game.play(action);
        if played {
            self.next = None;
            self.finished_ms = self.game.is_finished().then(games::now_ms);
            self.changed();
        }
        played
    }

    pub fn wind_to(&mut self, done: usize) -> bool {
        let wound = self.game.wind_to(done);
        if wound {
            self.changed();
        }
        wound
    }

    /// Undoes the last move for good, and says whether it did.
    pub fn retract(&mut self) -> bool {
        let is_undone = self.game.retract();
        if is_undone {
            self.changed();
        }
        is_undone
    }

    pub fn note_help(&mut self) {
        if self.game.note_help() {
            self.save();
        }
    }

    pub fn count_hint(&mut self) {
        self.game.count_hint();
        self.save();
    }

    pub fn rename(&mut self, name: String) {
        self.game.rename(name);
        self.changed();
    }

    pub fn set_bookmark(&mut self) {
        self.game.set_bookmark();
        self.changed();
    }

    /// As `Game::make_draft`.
    pub fn make_draft(&mut self) -> bool {
        let is_made = self.game.make_draft();
        if is_made {
            self.save();
        }
        is_made
    }

    fn leave(&mut self) {
        self.save();
        let saved = self.snapshot();
        self.recent.retain(|(other, _)| *other != self.id);
        self.recent.push_front((self.id, saved));
        self.recent.truncate(RECENT);
    }

    /// The old claim goes on the writer's thread, so that the file is whole before another window
    /// can have it.
    fn change_claim(&mut self, take: impl FnOnce() -> Option<Claim> + Send + 'static) {
        let old = std::mem::replace(&mut self.claim, self.writer.then(take));
        self.writer.then(move || drop(old));
    }

    fn take_fresh_id(&mut self, id: GameId) {
        let folder = self.folder.clone();
        self.id = id;
        self.change_claim(move || Claim::take(&folder, id));
    }

    fn take_up(&mut self, id: GameId, saved: Saved, claim: Option<Claim>) {
        self.borrowed = claim.is_none();
        if self.borrowed {
            self.take_fresh_id(GameId::fresh());
            self.notices.push(Notice::Copied);
        } else {
            self.id = id;
            self.change_claim(move || claim);
        }
        self.game = saved.game.into();
        self.finished_ms =
            self.game.is_finished().then(|| saved.finished_ms.unwrap_or(saved.played_ms));
        self.previous = saved.previous;
        self.next = saved.next;
    }

    /// Starts another game, from which undo leads back to this one.
    pub fn begin(&mut self, game: Game) {
        let id = GameId::fresh();
        self.next = Some(id);
        self.leave();
        self.previous = Some(self.id);
        self.next = None;
        self.request = None;
        self.game = game;
        self.finished_ms = None;
        self.take_fresh_id(id);
        self.changed();
    }

    pub fn can_undo(&self) -> bool {
        !self.game.is_finished() && (self.game.record().done > 0 || self.previous.is_some())
    }

    pub fn can_redo(&self) -> bool {
        self.game.can_redo() || self.next.is_some()
    }

    /// A key that took the player to another game does nothing more while it is held.
    fn is_spent(&self, push: Push) -> bool {
        push == Push::Held && (self.arrival.is_some() || self.is_fetching())
    }

    /// Takes back a move, and says whether it did. With none left, a fresh push asks for the game
    /// before.
    pub fn undo(&mut self, push: Push) -> bool {
        if self.is_spent(push) || !self.can_undo() {
            return false;
        }
        if let Some(done) = self.game.record().done.checked_sub(1) {
            return self.wind_to(done);
        }
        if let (Some(previous), Push::Fresh) = (self.previous, push) {
            self.request(previous, Way::Undo);
        }
        false
    }

    /// The reverse of `undo`.
    pub fn redo(&mut self, push: Push) -> bool {
        if self.is_spent(push) {
            return false;
        }
        // If the last thing undone was the start of the next game, that is redone first.
        if self.arrival != Some(Way::Undo) && self.game.can_redo() {
            return self.wind_to(self.game.record().done + 1);
        }
        if let (Some(next), Push::Fresh) = (self.next, push) {
            self.request(next, Way::Redo);
        }
        false
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.change_claim(|| None);
    }
}
