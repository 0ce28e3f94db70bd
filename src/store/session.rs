//! The game in hand, kept on disk as it changes, and its links to the games before and after it.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::document;
use super::games::{self, Claim, GameId, Saved};
use super::writer::Writer;
use crate::sudoku::Puzzle;
use crate::sudoku::game::{Game, Move};
use crate::sudoku::samples;

/// How many games that were left stay in memory, so that undo works when the disk does not.
const RECENT: usize = 32;

pub struct Session {
    pub writer: Writer,
    folder: PathBuf,
    id: GameId,
    claim: Option<Claim>,
    game: Game,
    previous: Option<GameId>,
    next: Option<GameId>,
    /// A copy of another window's game gets a file only once it is played.
    borrowed: bool,
    /// The time of the last save. Each is later than the last, whatever the clock says.
    stamp: u64,
    recent: VecDeque<(GameId, Saved)>,
    /// Things to tell the user.
    pub notices: Vec<String>,
}

impl Session {
    /// Resumes the game played last, or starts the first sample.
    pub fn resume(folder: PathBuf, writer: Writer) -> Self {
        let (games, troubles) = games::list(&folder);
        let (id, game) = (GameId::fresh(), Game::from(&Puzzle::from(samples::first())));
        let notices = troubles.iter().take(3).map(ToString::to_string).collect();
        let stamp = games.first().map_or(0, |(_, saved)| saved.played_ms);
        let claim = Claim::take(&folder, id);
        let mut session = Self {
            writer,
            folder,
            id,
            claim,
            game,
            previous: None,
            next: None,
            borrowed: false,
            stamp,
            recent: VecDeque::new(),
            notices,
        };
        if let Some((id, saved)) = games.into_iter().next() {
            session.take_up(id, saved);
        }
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn snapshot(&mut self) -> Saved {
        self.stamp = games::now_ms().max(self.stamp.saturating_add(1));
        Saved {
            played_ms: self.stamp,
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

    fn changed(&mut self, changed: bool) -> bool {
        if changed {
            self.borrowed = false;
            self.save();
        }
        changed
    }

    pub fn spend(&mut self, milliseconds: u64) {
        self.game.spend(milliseconds);
    }

    pub fn play(&mut self, action: Move) -> bool {
        let played = self.game.play(action);
        self.next = self.next.filter(|_| !played);
        self.changed(played)
    }

    pub fn wind_to(&mut self, done: usize) -> bool {
        let wound = self.game.wind_to(done);
        self.changed(wound)
    }

    fn leave(&mut self) {
        self.save();
        let (id, saved) = (self.id, self.snapshot());
        self.recent.retain(|(other, _)| *other != id);
        self.recent.push_front((id, saved));
        self.recent.truncate(RECENT);
        // The file must be whole before another window can claim it.
        self.writer.flush();
        self.claim = None;
    }

    fn take_up(&mut self, id: GameId, saved: Saved) {
        self.claim = Claim::take(&self.folder, id);
        (self.id, self.borrowed) = (id, self.claim.is_none());
        if self.borrowed {
            self.id = GameId::fresh();
            self.claim = Claim::take(&self.folder, self.id);
            self.notices.push(
                "This game is open in another window, so here you are playing a copy.".into(),
            );
        }
        (self.game, self.previous, self.next) = (saved.game.into(), saved.previous, saved.next);
    }

    /// Starts another game, from which undo leads back to this one.
    pub fn begin(&mut self, game: &Game) {
        let (previous, id) = (self.id, GameId::fresh());
        self.game.forget_undone();
        self.next = Some(id);
        self.leave();
        self.take_up(
            id,
            Saved { previous: Some(previous), game: game.record().clone(), ..Saved::default() },
        );
        self.save();
    }

    /// Goes to a saved game. Says whether it is there.
    pub fn open(&mut self, id: GameId) -> bool {
        let on_disk = document::load::<Saved>(&id.path(&self.folder)).unwrap_or_else(|trouble| {
            self.notices.push(trouble.to_string());
            None
        });
        let kept =
            self.recent.iter().find(|(other, _)| *other == id).map(|(_, saved)| saved.clone());
        let newest = on_disk.into_iter().chain(kept).max_by_key(|saved| saved.played_ms);
        let Some(saved) = newest.filter(|_| id != self.id) else { return id == self.id };
        self.leave();
        self.take_up(id, saved);
        self.save();
        true
    }

    pub fn can_undo(&self) -> bool {
        self.game.record().done > 0 || self.previous.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game.record().done < self.game.record().moves.len() || self.next.is_some()
    }

    pub fn undo(&mut self) -> bool {
        let from = self.id;
        match self.game.record().done.checked_sub(1) {
            Some(done) => self.wind_to(done),
            None if self.previous.is_some_and(|id| self.open(id)) => {
                self.next = Some(from);
                self.changed(true)
            }
            None => false,
        }
    }

    pub fn redo(&mut self) -> bool {
        self.wind_to(self.game.record().done + 1) || self.next.is_some_and(|id| self.open(id))
    }

    /// The games that have been played at all, the latest first.
    pub fn library(&mut self) -> Vec<(GameId, Saved)> {
        self.save();
        self.writer.flush();
        let (mut games, _) = games::list(&self.folder);
        games.retain(|(id, saved)| *id == self.id || !saved.game.moves.is_empty());
        games
    }
}
