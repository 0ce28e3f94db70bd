//! What the finished games add up to.

use std::collections::BTreeSet;
use std::task::Poll;
use std::time::Duration;

use jiff::civil::Date;

use super::shelf::{Entry, League, Standing};
use crate::app::action::GameAction;
use crate::app::levels::Levels;
use crate::sudoku::logic::Level;

#[derive(Clone, Copy)]
pub struct Finish {
    pub level: Level,
    pub time: Duration,
    pub is_aided: bool,
    pub when_ms: u64,
    pub date: Date,
}

/// The games finished in a league, the earliest first, as soon as they have all been rated.
pub fn finishes<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    league: &League,
    levels: &mut Levels,
) -> Option<Vec<Finish>> {
    let mut finishes = Vec::new();
    let mut are_all_rated = true;
    for entry in entries.into_iter().filter(|entry| entry.league.as_ref() == Some(league)) {
        let &Entry { standing: Standing::Finished { is_aided }, time, when_ms, date, .. } = entry
        else {
            continue;
        };
        match levels.of(&entry.puzzle) {
            Poll::Ready(Some(level)) => {
                finishes.push(Finish { level, time, is_aided, when_ms, date })
            }
            Poll::Ready(None) => {}
            Poll::Pending => are_all_rated = false,
        }
    }
    finishes.sort_by_key(|finish| finish.when_ms);
    are_all_rated.then_some(finishes)
}

/// Some games' times.
pub struct Times(Vec<Duration>);

impl Times {
    pub fn of(finishes: &[Finish], wanted: impl Fn(&Finish) -> bool) -> Self {
        Self(finishes.iter().filter(|finish| wanted(finish)).map(|finish| finish.time).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn best(&self) -> Option<Duration> {
        self.0.iter().min().copied()
    }

    pub fn average(&self) -> Option<Duration> {
        self.0.iter().sum::<Duration>().checked_div(self.0.len() as u32)
    }
}

/// The game of a day's puzzle: a finished one if there is any.
pub fn daily(entries: &[Entry], date: Date) -> Option<&Entry> {
    let mut of_day = entries.iter().filter(|entry| entry.daily == Some(date));
    of_day.clone().find(|entry| entry.is_finished()).or(of_day.next())
}

/// Goes to a day's game, or starts it.
pub fn play_daily(entries: &[Entry], date: Date) -> GameAction {
    daily(entries, date).map_or(GameAction::Daily(date), |entry| GameAction::Resume(entry.id))
}

/// Runs of days whose puzzles are finished.
#[derive(Debug, PartialEq, Eq)]
pub struct Streaks {
    /// Today's puzzle breaks it only once the day is over.
    pub current: usize,
    pub longest: usize,
}

impl Streaks {
    pub fn of(entries: &[Entry], today: Date) -> Self {
        let finished = entries.iter().filter(|entry| entry.is_finished());
        Self::of_days(&finished.filter_map(|entry| entry.daily).collect(), today)
    }

    fn of_days(days: &BTreeSet<Date>, today: Date) -> Self {
        let days: Vec<Date> = days.range(..=today).copied().collect();
        let follows = |one: &Date, next: &Date| one.tomorrow().is_ok_and(|day| day == *next);
        let runs = days.chunk_by(follows);
        let is_alive = days.last().is_some_and(|last| *last == today || follows(last, &today));
        let latest = runs.clone().next_back().map_or(0, <[Date]>::len);
        Self {
            current: if is_alive { latest } else { 0 },
            longest: runs.map(<[Date]>::len).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let run = [date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)];
        let days = run.into_iter().chain([date(2027, 1, 5), date(2027, 1, 6)]).collect();
        let on = |day| Streaks::of_days(&days, date(2027, 1, day));
        assert_eq!([1, 2, 3, 5, 6, 7, 8].map(|day| on(day).current), [3, 3, 0, 1, 2, 2, 0]);
        assert_eq!(on(8).longest, 3);
    }
}
