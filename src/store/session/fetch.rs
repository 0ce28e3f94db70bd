//! Going to another saved game: a request to the disk, which `poll` completes.

use std::task::Poll;

use jiff::civil::Date;

use super::{Notice, Session};
use crate::store::claim::Claim;
use crate::store::document::Trouble;
use crate::store::games::{self, GameId, Saved};
use crate::store::writer::Reply;
use crate::sudoku::game::{Occasion, Record};
use crate::sudoku::generator;

/// How a saved game was reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Undo,
    Redo,
    Library,
}

/// What the disk had of a game.
struct Fetched {
    saved: Option<Saved>,
    claim: Option<Claim>,
    troubles: Vec<Trouble>,
}

pub(super) struct Request {
    id: GameId,
    way: Way,
    reply: Reply<Fetched>,
    /// What to start if there is no such game yet.
    fresh: Option<Record>,
}

impl Session {
    /// Asks for a saved game.
    pub fn open(&mut self, id: GameId) {
        self.request(id, Way::Library);
    }

    /// Asks for the game of a day's puzzle, which is started if there is none.
    pub fn open_daily(&mut self, date: Date) {
        self.open(GameId::daily(date));
        if let Some(request) = &mut self.request {
            request.fresh = Some(Record::on(Occasion::Daily(date), generator::daily(date).into()));
        }
    }

    pub(super) fn request(&mut self, id: GameId, way: Way) {
        if id == self.id {
            return;
        }
        let folder = self.folder.clone();
        let reply = self.writer.then(move || {
            let claim = Claim::take(&folder, id);
            let mut troubles = Vec::new();
            let saved = games::load(&folder, id, &mut troubles);
            Fetched { saved, claim, troubles }
        });
        self.request = Some(Request { id, way, reply, fresh: None });
    }

    /// Whether another game is on its way from the disk.
    pub fn is_fetching(&self) -> bool {
        self.request.is_some()
    }

    /// Takes up the game that was asked for, if it has come. Says whether the game changed.
    pub fn poll(&mut self) -> bool {
        let Some(request) = &self.request else { return false };
        let Poll::Ready(fetched) = request.reply.poll() else { return false };
        let request = self.request.take();
        request.zip(fetched).is_some_and(|(request, fetched)| self.arrive(request, fetched))
    }

    fn arrive(&mut self, Request { id, way, fresh, .. }: Request, fetched: Fetched) -> bool {
        let is_name_free = fetched.troubles.is_empty();
        self.notices.extend(fetched.troubles.into_iter().map(Notice::File));
        let kept = self.recent.iter().filter(|(other, _)| *other == id).map(|(_, saved)| saved);
        let newest = fetched.saved.iter().chain(kept).max_by_key(|saved| saved.played_ms);
        let saved = match (newest.cloned(), fresh) {
            (Some(saved), _) => saved,
            (None, Some(game)) if is_name_free => {
                self.next = Some(id);
                Saved { game, previous: Some(self.id), ..Saved::default() }
            }
            (None, Some(game)) => {
                self.begin(game.into());
                return true;
            }
            (None, None) => {
                self.notices.push(Notice::Gone);
                return false;
            }
        };
        let from = self.id;
        self.leave();
        self.take_up(id, saved, fetched.claim);
        if way == Way::Undo {
            self.next = Some(from);
        }
        self.arrival = Some(way);
        self.save();
        true
    }
}
