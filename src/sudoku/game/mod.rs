//! A game is its first position and a list of moves. Undo, saving and review all come from that.

mod moves;
mod pencil;
mod position;
mod record;
mod referee;
pub mod review;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use moves::{Move, Tidy};
pub use position::Position;
pub use record::{Occasion, Record, Timed};
pub use referee::Referee;

use super::{Puzzle, Values};

#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    /// The first position, kept so that the rules are compiled only once.
    start: Position,
    position: Position,
}

impl From<Record> for Game {
    fn from(mut record: Record) -> Self {
        record.done = record.done.min(record.moves.len());
        let start = record.start();
        let mut game = Self { record, position: start.clone(), start };
        game.play_again();
        game
    }
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        Record::from(puzzle).into()
    }
}

impl Game {
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The puzzle being played, with any givens that were typed in.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { givens: self.position.givens.clone(), ..self.record.puzzle.clone() }
    }

    /// Each move that stands, with the position before it.
    pub fn replay(&self) -> impl Iterator<Item = (Position, &Timed)> {
        let mut position = self.start.clone();
        self.record.standing().iter().map(move |timed| {
            let after = position.clone().after(&timed.action);
            (std::mem::replace(&mut position, after), timed)
        })
    }

    fn play_again(&mut self) {
        let moves = self.record.standing().iter().map(|timed| &timed.action);
        self.position = moves.fold(self.start.clone(), Position::after);
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The time on the clock.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.record.elapsed_ms.saturating_sub(self.position.restarted_ms))
    }

    pub fn spend(&mut self, milliseconds: u64) {
        self.record.elapsed_ms = self.record.elapsed_ms.saturating_add(milliseconds);
    }

    /// A game that the player has finished takes no more moves, and gives none back.
    pub fn is_finished(&self) -> bool {
        self.position.is_won()
    }

    /// Makes a move, unless it would change nothing. Says whether it did.
    pub fn play(&mut self, action: Move) -> bool {
        let next = self.position.clone().after(&action);
        if next == self.position || self.is_finished() {
            return false;
        }
        let undone = self.record.truncate();
        self.record.withdrawn.extend(undone.iter().filter_map(Timed::entry));
        self.keep_score(&action);
        self.record.moves.push(Timed { ms: self.record.elapsed_ms, action });
        self.record.done = self.record.moves.len();
        self.position = next;
        true
    }

    fn keep_score(&mut self, action: &Move) {
        match action {
            Move::Solve { .. } | Move::Hint { .. } => self.record.helped = true,
            Move::Restart { .. } => {
                // The player remembers those digits, and the new time would be no fair best.
                self.record.helped |= !self.position.entries.is_blank();
                self.record.withdrawn.clear();
                self.record.hints = 0;
            }
            Move::Start => self.record.withdrawn.clear(),
            _ => {}
        }
    }

    /// The move that clears the work and the clock.
    pub fn restart(&self) -> Move {
        Move::Restart { at_ms: self.record.elapsed_ms }
    }

    /// Lets the givens be typed over, if no move has been made. Says whether that is new.
    pub fn make_draft(&mut self) -> bool {
        let is_fresh = self.record.moves.is_empty() && !self.position.typing;
        if is_fresh {
            *self = Record { draft: true, ..self.record.clone() }.into();
        }
        is_fresh
    }

    pub fn rename(&mut self, name: String) {
        self.record.name = name;
    }

    pub fn set_bookmark(&mut self) {
        self.record.bookmark = Some(self.record.done);
    }

    pub fn can_redo(&self) -> bool {
        self.record.done < self.record.moves.len() && !self.is_finished()
    }

    /// Undoes or redoes until `done` moves stand. Says whether that is another position in the list.
    pub fn wind_to(&mut self, done: usize) -> bool {
        if done > self.record.moves.len() || done == self.record.done || self.is_finished() {
            return false;
        }
        self.record.done = done;
        self.play_again();
        true
    }

    /// Undoes the last move for good, so that it cannot be redone. Says whether it did.
    pub fn retract(&mut self) -> bool {
        let is_undone = self.record.done.checked_sub(1).is_some_and(|done| self.wind_to(done));
        if is_undone {
            self.record.truncate();
        }
        is_undone
    }

    /// The most moves that can stand with no wrong digit and no note that lacks the right one.
    pub fn before_slip(&self, solution: &Values) -> Option<usize> {
        let positions = self.replay().map(|(position, _)| position).enumerate();
        let sound = positions.filter(|(_, position)| position.allows(solution));
        sound.last().map(|(done, _)| done)
    }

    /// Records help that is not a move, such as seeing the solution. Says whether that is news.
    pub fn note_help(&mut self) -> bool {
        let is_news = !self.record.helped && !self.is_finished();
        self.record.helped |= is_news;
        is_news
    }

    pub fn count_hint(&mut self) {
        if !self.is_finished() {
            self.record.hints = self.record.hints.saturating_add(1);
            self.record.helped = true;
        }
    }

    /// How many wrong digits have been entered, whether they were mended or undone.
    pub fn mistakes(&self, solution: &Values) -> usize {
        let attempt = &self.record.standing()[self.record.before_attempt()..];
        let entered = attempt.iter().filter_map(Timed::entry).chain(self.record.withdrawn.clone());
        entered.filter(|&(cell, digit)| solution[cell] != Some(digit)).count()
    }

    /// The time taken, if the player finished the whole puzzle alone.
    pub fn unaided_time(&self) -> Option<Duration> {
        let alone = !self.record.helped && self.record.entries.is_blank();
        (alone && self.is_finished()).then(|| self.elapsed())
    }
}
