//! The games that have been played, and the best times.

use std::time::Duration;

use super::lists::{ENTRY, entry, list};
use crate::app::play::PlayAction;
use crate::app::ui::{Button, CAPTION, Cut, LEAD, Screen, TIGHT};
use crate::media::words::{clock, counted};
use crate::store::{GameId, Saved};
use crate::sudoku::Grid;
use crate::sudoku::game::Game;
use crate::sudoku::logic::{self, Level};

#[derive(Debug)]
struct Entry {
    id: GameId,
    givens: Grid,
    digits: Grid,
    title: String,
    detail: String,
}

#[derive(Debug, Default)]
pub struct Library {
    entries: Vec<Entry>,
    /// For each level, the best time without the solver's help.
    best: [Option<Duration>; 4],
}

impl Library {
    pub fn new(games: Vec<(GameId, Saved)>) -> Self {
        let mut library = Self::default();
        for (id, saved) in games {
            let played =
                jiff::Timestamp::from_millisecond(saved.played_ms as i64).unwrap_or_default();
            let game = Game::from(saved.game);
            let (position, level) =
                (game.position(), logic::level_if_proper(&game.position().givens));
            if let Some(level) = level.filter(|_| position.is_won() && !game.was_helped()) {
                let best = &mut library.best[level as usize];
                *best = Some(best.map_or(game.elapsed(), |best| best.min(game.elapsed())));
            }
            let state = match 81 - position.digits().filled().len() {
                _ if position.is_won() => "Finished".into(),
                _ if position.solved != Grid::EMPTY => "Solved for you".into(),
                left => format!("{} to go", counted(left as u64, "cell")),
            };
            library.entries.push(Entry {
                id,
                givens: position.givens,
                digits: position.digits(),
                title: format!(
                    "{} · {state}",
                    level.map_or("Your own".into(), |level| level.to_string())
                ),
                detail: format!(
                    "{} · {}",
                    clock(game.elapsed()),
                    jiff::tz::TimeZone::system().to_datetime(played).date()
                ),
            });
        }
        library
    }
}

pub fn draw(screen: &mut Screen, library: &Library) {
    for ((tile, level), best) in screen.row(ENTRY).tiles(4, 1).zip(Level::ALL).zip(library.best) {
        let mut tile = tile.shrink(TIGHT);
        screen.label(tile.cut_top(14.0), &format!("Best {level}"), 0.5, screen.plain(CAPTION));
        screen.label(tile, &best.map_or("None yet".into(), clock), 0.5, screen.strong(LEAD));
    }
    list(screen, library.entries.len(), |screen, row, index| {
        let Entry { id, givens, digits, title, detail } = &library.entries[index];
        entry(
            screen,
            row,
            [givens, digits],
            Button::new(title).aside(detail),
            PlayAction::Resume(*id),
        );
    });
}
