//! What the banner says: the verdict, a hint, or what to do.

use std::task::Poll;

use super::frame::{Frame, Page};
use super::scanner::Scanner;
use super::tutor::Tutor;
use crate::app::levels::Levels;
use crate::capture::Fault;
use crate::media::words::sentence;
use crate::vision::overlay::{Clue, View};
use crate::vision::{MazeVerdict, Problem, Tone, Transcript, Verdict};

pub struct Status {
    pub tone: Tone,
    pub headline: String,
    pub details: Vec<String>,
}

impl Status {
    fn new(tone: Tone, headline: impl ToString, detail: impl ToString) -> Self {
        Self { tone, headline: headline.to_string(), details: vec![detail.to_string()] }
    }

    pub fn of(scanner: &Scanner, tutor: &Tutor, levels: &mut Levels) -> Self {
        if scanner.fault == Some(Fault::Corrupt) && !scanner.is_still() {
            return Self::new(Tone::Doubtful, "Damaged pictures", Fault::Corrupt);
        }
        if let Some(maze) = scanner.maze() {
            return Self::of_maze(maze.verdict());
        }
        if let Some(clue) = tutor.aid(scanner).clue() {
            let detail = match clue {
                Clue::Digit(_) => "Write it in, or go on to the next hint.".into(),
                _ => clue.sentence(),
            };
            return Self::new(Tone::Neutral, clue.headline(), detail);
        }
        match (scanner.page(), scanner.frame().and_then(Frame::verdict)) {
            (Some(page), _) => Self::of_page(page, scanner, tutor, levels),
            (None, Some(Verdict::Unread(Problem::NoGrid))) if !scanner.is_still() => Self::new(
                Tone::Neutral,
                "Hold up a Sudoku or a maze",
                "Lower it, and it stays on the screen.",
            ),
            (None, Some(verdict @ Verdict::Unread(problem))) => {
                Self::new(verdict.tone(), verdict, sentence(problem))
            }
            (None, _) => Self::new(Tone::Neutral, "Looking for a puzzle…", "One moment."),
        }
    }

    fn of_maze(verdict: MazeVerdict) -> Self {
        let mut status = Self::new(verdict.tone(), verdict.title(), sentence(verdict));
        let advice = match verdict {
            MazeVerdict::Guessed => Some("Open it to choose others."),
            MazeVerdict::NoEnds => Some("Open it to point them out."),
            _ => None,
        };
        status.details.extend(advice.map(String::from));
        status
    }

    fn of_page(page: &Page, scanner: &Scanner, tutor: &Tutor, levels: &mut Levels) -> Self {
        let verdict = page.marking.verdict;
        let mut headline = verdict.to_string();
        let mut details = page.marking.details(&page.transcript);
        details.extend(advice(page, scanner, tutor).map(String::from));
        match verdict {
            Verdict::Untouched => {
                details.insert(0, sentence(verdict));
                headline = summary(&page.transcript, levels);
            }
            Verdict::RightSoFar { .. } | Verdict::Solved { .. } => {
                details.insert(0, sentence(summary(&page.transcript, levels)));
            }
            _ => details.extend(kind(&page.transcript).map(|kind| format!("Read as: {kind}."))),
        }
        Self { tone: verdict.tone(), headline, details }
    }
}

/// The usual kind goes without saying.
fn kind(page: &Transcript) -> Option<String> {
    if page.rules.is_classic() { None } else { Some(page.rules.name()) }
}

fn summary(page: &Transcript, levels: &mut Levels) -> String {
    let mut parts = Vec::from_iter(kind(page));
    if let Poll::Ready(Some(level)) = levels.of(&page.puzzle()) {
        parts.push(level.to_string());
    }
    parts.push(format!("{} givens", page.givens.filled().len()));
    parts.join(" · ")
}

/// The one thing most worth doing next.
fn advice(page: &Page, scanner: &Scanner, tutor: &Tutor) -> Option<&'static str> {
    let may_be_misread = match page.marking.verdict {
        Verdict::Unread(problem) => problem.blames_digits(),
        Verdict::Copied { .. } | Verdict::Untouched => false,
        _ => scanner.next_ring().is_some(),
    };
    let is_hinting = scanner.view() == View::Hint && page.transcript.solution.is_ok();
    if scanner.cursor.is_some() {
        Some("Enter what is in the marked cell.")
    } else if is_hinting && tutor.is_held_up(page) {
        Some("Put that right first, or ask for a hint anyway.")
    } else if is_hinting && tutor.is_thinking() {
        Some("Looking for the easiest way…")
    } else if may_be_misread {
        Some("Misread? Pick a cell to correct it.")
    } else if !scanner.others().is_empty() {
        Some("Pick the other grid to switch.")
    } else {
        None
    }
}
