//! Progress on standard error. Bars and spinners show only on a terminal.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use super::report::warn;
use crate::media::words::grouped;
use crate::sudoku::solver::{Effort, Watch};

/// A search that is over sooner than this needs no sign of life.
const FIRST_SIGN: Duration = Duration::from_secs(1);
const BETWEEN_SIGNS: Duration = Duration::from_millis(100);
/// With no terminal, a line is written after this long, and again whenever the time has doubled.
const FIRST_LINE: Duration = Duration::from_secs(10);

/// Keeps the bars of several threads off each other's lines.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bar for this much work, or a spinner and a count if the amount is unknown.
pub fn bar(length: Option<u64>) -> ProgressBar {
    match length {
        Some(length) => styled(ProgressBar::new(length), "{wide_bar} {percent:>3}%, {eta} left"),
        None => styled(ProgressBar::no_length(), "{spinner} {human_pos} done"),
    }
}

/// A spinner beside a message.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::no_length(), "{spinner} {msg}")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    BARS.add(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

/// Says how a search is getting on, if it turns out to be a long one.
pub struct Vigil {
    began: Instant,
    /// The time from the beginning at which it next speaks.
    due: Duration,
    spinner: Option<ProgressBar>,
}

impl Vigil {
    pub fn new() -> Self {
        Self { began: Instant::now(), due: FIRST_SIGN, spinner: None }
    }

    pub fn report(&mut self, progress: impl FnOnce() -> String) {
        let elapsed = self.began.elapsed();
        if elapsed < self.due {
            return;
        }
        let spinner = self.spinner.get_or_insert_with(spinner);
        let message = format!("still searching: {}. Ctrl+C stops it.", progress());
        if spinner.is_hidden() {
            if elapsed >= FIRST_LINE {
                warn(message);
            }
            self.due = FIRST_LINE.max(elapsed * 2);
        } else {
            spinner.set_message(message);
            spinner.tick();
            self.due = elapsed + BETWEEN_SIGNS;
        }
    }

    /// For the quick solver, which it never stops.
    pub fn watch(&mut self) -> impl Watch {
        |Effort { guesses, share }| {
            self.report(|| {
                format!(
                    "{} guesses, roughly {:.0}% done",
                    grouped(guesses),
                    (share * 100.0).floor()
                )
            });
            ControlFlow::Continue(())
        }
    }
}
