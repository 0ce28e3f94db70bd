//! What a game is called, and the line about it.

use jiff::civil::Date;

use super::analysis::{Analysis, Finding};
use crate::media::words::counted;
use crate::sudoku::game::{Game, Occasion};
use crate::sudoku::generator::{Grade, Kind};
use crate::sudoku::{Puzzle, samples};

pub fn day(date: Date) -> String {
    date.strftime("%a %-d %b %Y").to_string()
}

/// The setter's title, or a sample's.
pub fn title(puzzle: &Puzzle) -> Option<String> {
    if !puzzle.about().title.is_empty() {
        return Some(puzzle.about().title.clone());
    }
    let givens = puzzle.classic()?;
    samples::all().find(|sample| sample.puzzle == givens).map(|sample| sample.title.into())
}

/// For the panel: a heading, and a line under it. A classic puzzle goes by its level.
pub fn headings(game: &Game, analysis: &Analysis) -> (String, String) {
    let position = game.position();
    let rules = position.referee.rules();
    let (name, date) = match (game.record().occasion, rules) {
        (Some(Occasion::Daily(date)), _) => (Some("Daily".into()), Some(day(date))),
        (Some(Occasion::Drill(technique)), _) => return ("Drill".into(), technique.to_string()),
        (None, Some(rules)) if rules.is_classic() => (None, None),
        (None, Some(rules)) => (Some(rules.name()), None),
        (None, None) => (Some("Variant".into()), None),
    };
    let Some(difficulty) = analysis.difficulty else {
        let unnamed = if position.typing { "Your puzzle" } else { "Puzzle" };
        return (name.unwrap_or(unnamed.into()), date.unwrap_or_else(|| unrated(game, analysis)));
    };
    let grade = Grade::of(difficulty.rating, rules.and_then(Kind::of));
    let rating = if name.is_some() {
        format!("{grade} {difficulty}")
    } else {
        format!("Rating {difficulty}")
    };
    let detail = match date {
        _ if analysis.names_hardest || game.is_finished() && date.is_none() => {
            format!("{rating} · {}", difficulty.hardest_name())
        }
        Some(date) => format!("{date} · {rating}"),
        None => rating,
    };
    (name.unwrap_or_else(|| grade.to_string()), detail)
}

fn unrated(game: &Game, analysis: &Analysis) -> String {
    let position = game.position();
    let words = match analysis.finding {
        Finding::Found(..) => "Working out its rating…",
        _ if position.typing => {
            return format!("{} so far", counted(position.givens.filled().len() as u64, "given"));
        }
        Finding::Sought => "Working out its solution…",
        Finding::Stopped => "The search was stopped",
        Finding::Flawed(_) => "It has no single solution",
        Finding::Unknowable if analysis.solution().is_some() => "Checked only against its solution",
        Finding::Unknowable => "Nothing can be checked",
    };
    words.into()
}
