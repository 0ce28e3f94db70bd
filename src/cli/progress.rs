//! Progress bars on standard error, which show only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
