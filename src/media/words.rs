//! Numbers and lists as people write them.

use std::fmt::Display;
use std::time::Duration;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// `a`, `a and b`, `a, b and c`, with `last` as the joining word.
pub fn joined(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest @ [_, ..])) => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `04:12`, or `1:04:12` from an hour.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs() % 60;
    let minutes = time.as_secs() / 60 % 60;
    match time.as_secs() / 3600 {
        0 => format!("{minutes:02}:{seconds:02}"),
        hours => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A message with its first letter raised and a full stop.
pub fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let first: String = letters.by_ref().take(1).flat_map(char::to_uppercase).collect();
    let stop = if text.ends_with(['.', '!', '?', '…']) { "" } else { "." };
    format!("{first}{}{stop}", letters.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_naturally() {
        assert_eq!(grouped(69_005_316), "69,005,316");
        assert_eq!([counted(1, "step"), counted(0, "step")], ["1 step", "0 steps"]);
        assert_eq!([joined([1], "or"), joined([1, 2, 3], "or")], ["1", "1, 2 or 3"]);
        assert_eq!(clock(Duration::from_secs(3852)), "1:04:12");
        assert_eq!(sentence("no route"), "No route.");
    }
}
