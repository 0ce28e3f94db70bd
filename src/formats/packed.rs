//! The short codes in which SudokuWiki and Sudoku Exchange pack a puzzle. Only the givens are read.

use crate::sudoku::{DigitSet, Grid};

/// Cells of two figures each, in this base. `given` says what a cell's number stands for: a given
/// digit, 0 for any other cell, or `None` if it is no cell at all.
fn in_pairs(code: &str, base: u32, given: impl Fn(u16) -> Option<u8>) -> Option<Grid> {
    let cell = |pair: &[u8]| given(u16::from_str_radix(str::from_utf8(pair).ok()?, base).ok()?);
    let values: Vec<u8> = code.as_bytes().chunks(2).map(cell).collect::<Option<_>>()?;
    Some(Grid::from_values(values.try_into().ok()?))
        .filter(|grid| code.len() == 162 && *grid != Grid::EMPTY)
}

/// SudokuWiki's `S9B` code: 1 to 9 are givens, 10 to 18 solved cells, and the rest candidates.
pub fn wiki(code: &str) -> Option<Grid> {
    let given = |number| match number {
        0..=9 => Some(number as u8),
        10..=529 => Some(0),
        _ => None,
    };
    in_pairs(code.strip_prefix("S9B")?, 36, given)
}

/// SudokuWiki's older code: a bit for each candidate, above a bit that marks a given.
pub fn old_wiki(code: &str) -> Option<Grid> {
    in_pairs(code, 32, |number| match number & 1 {
        0 => Some(0),
        _ => Some(DigitSet::from_bits(number >> 1).single()?.get()),
    })
}

/// Sudoku Exchange's short form, in base 62. A figure's units are a cell, and its tens are the
/// number of blanks after that cell.
pub fn exchange(code: &str) -> Option<Grid> {
    let figures = || ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let mut values = Vec::new();
    for letter in code.chars() {
        let number = figures().position(|figure| figure == letter)?;
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
    }
    Some(Grid::from_values(values.try_into().ok()?))
}

#[cfg(test)]
mod tests {
    use crate::formats::read;
    use crate::sudoku::samples;

    #[test]
    fn packed_links_give_their_givens_and_damaged_ones_an_error() {
        let pairs = |cells: [&str; 10]| -> String {
            samples::first().to_values().map(|value| cells[usize::from(value)]).concat()
        };
        // The blanks hold a solved 1 in the first, and the candidates 1 and 2 in the second.
        let new =
            "S9B".to_owned() + &pairs(["0a", "01", "02", "03", "04", "05", "06", "07", "08", "09"]);
        let old = pairs(["06", "03", "05", "09", "0h", "11", "21", "41", "81", "g1"]);
        for text in [
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={new}"),
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={old}"),
            "https://sudokuexchange.com/play/?d=1&s=5NlQ19j9mGca3OIN1bWGk2m41TjS79".into(),
            new,
        ] {
            assert_eq!(read(text.as_bytes()), [Ok(samples::first().into())], "{text}");
            assert!(read(&text.as_bytes()[..text.len() - 2])[0].is_err(), "{text}");
        }
    }
}
