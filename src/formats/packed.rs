//! The short codes in which other programs pack a puzzle. Only the givens are read.

use crate::sudoku::{Cell, Digit, DigitSet, Grid};

pub const WIKI_PREFIX: &str = "S9B";

/// The character that stands for 0 in GNOME Sudoku's code.
const GNOME_ZERO: u8 = b'!';

/// No classic puzzle has fewer givens. A comment that happens to decode has only a few.
const FEWEST_GIVENS: usize = 17;

/// Cells of two figures each, in this base. `given` says what a cell's number stands for: a given
/// digit, 0 for any other cell, or `None` if it is no cell at all.
fn in_pairs(code: &str, base: u32, given: impl Fn(u16) -> Option<u8>) -> Option<Grid> {
    if code.len() != 2 * 81 {
        return None;
    }
    let mut values = [0; 81];
    for (index, value) in values.iter_mut().enumerate() {
        let pair = code.get(2 * index..2 * index + 2)?;
        *value = given(u16::from_str_radix(pair, base).ok()?)?;
    }
    if values == [0; 81] { None } else { Some(Grid::from_values(values)) }
}

/// SudokuWiki's `S9B` code: 1 to 9 are givens, 10 to 18 solved cells, and the rest candidates.
pub fn wiki(code: &str) -> Option<Grid> {
    in_pairs(code.strip_prefix(WIKI_PREFIX)?, 36, |number| match number {
        0..=9 => Some(number as u8),
        10..=529 => Some(0),
        _ => None,
    })
}

/// SudokuWiki's older code: a bit for each candidate, above a bit that marks a given.
pub fn old_wiki(code: &str) -> Option<Grid> {
    in_pairs(code, 32, |number| match number & 1 {
        0 => Some(0),
        _ => Some(DigitSet::from_bits((number >> 1).into()).single()?.get()),
    })
}

/// Sudoku Exchange's short form, in base 62. A figure's units are a cell, and its tens are the
/// number of blanks after that cell.
pub fn exchange(code: &str) -> Option<Grid> {
    let figures = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let mut values = Vec::new();
    for letter in code.chars() {
        let number = figures.clone().position(|figure| figure == letter)?;
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
    }
    Some(Grid::from_values(values.try_into().ok()?))
}

/// The text that GNOME Sudoku shares, from version 50. After a `#`, each character holds two
/// numbers. The first five say how many 1s, 2s and so on are given. The rest are the rows and
/// columns of those givens, digit by digit.
pub fn gnome(code: &str) -> Option<Grid> {
    let (header, places) = code.strip_prefix('#')?.as_bytes().split_at_checked(5)?;
    let mut counts = Vec::new();
    for &byte in header {
        counts.extend(gnome_pair(byte)?);
    }
    let digits = Grid::DIGITS.iter().zip(counts).flat_map(|(digit, count)| vec![digit; count]);
    let digits: Vec<Digit> = digits.collect();
    if digits.len() != places.len() || digits.len() < FEWEST_GIVENS {
        return None;
    }
    let mut grid = Grid::EMPTY;
    for (digit, &byte) in digits.into_iter().zip(places) {
        let [row, column] = gnome_pair(byte)?;
        grid[Cell::at(row, column)] = Some(digit);
    }
    // The code looks like a comment, so it counts only if it makes a sound puzzle.
    let is_sound = grid.filled().len() == places.len() && grid.first_clash().is_none();
    if is_sound { Some(grid) } else { None }
}

/// The two figures of a number in base 9, the units first.
fn gnome_pair(byte: u8) -> Option<[usize; 2]> {
    match usize::from(byte.checked_sub(GNOME_ZERO)?) {
        number @ 0..81 => Some([number % 9, number / 9]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::source::read;
    use crate::sudoku::{Grid, samples};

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

    fn gnome_code(puzzle: &Grid) -> String {
        let letter = |units: usize, nines: usize| char::from((33 + units + 9 * nines) as u8);
        let mut counts: Vec<_> =
            Grid::DIGITS.iter().map(|digit| puzzle.cells_with(digit).len()).collect();
        counts.push(0);
        let header = counts.chunks(2).map(|pair| letter(pair[0], pair[1]));
        let cells = Grid::DIGITS.iter().flat_map(|digit| puzzle.cells_with(digit).iter());
        let places = cells.map(|cell| letter(cell.row(), cell.column()));
        std::iter::once('#').chain(header).chain(places).collect()
    }

    #[test]
    fn gnome_share_text_is_a_puzzle_and_a_comment_is_not() {
        assert!(gnome_code(&samples::first()).starts_with("#66QQ%"));
        for sample in samples::all() {
            let code = gnome_code(&sample.puzzle);
            let text = format!("# shared with me\n{}\n{code}\n", "#".repeat(16));
            assert_eq!(read(text.as_bytes()), [Ok(sample.puzzle.into())], "{code}");
            assert!(read(&code.as_bytes()[..code.len() - 1])[0].is_err(), "{code}");
        }
    }
}
