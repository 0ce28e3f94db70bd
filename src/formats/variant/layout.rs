//! Tables with a symbol for each cell. One may be a puzzle, a view of one, or a map of regions.

use crate::formats::value::Value;
use crate::sudoku::{Cell, Grid, Values};

/// A symbol for each cell in reading order, with 0 for none.
pub type Layout = [u8; 81];

/// No classic puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// With this many symbols a table is more than shading. A puzzle has at least eight digits, and a
/// map at least nine regions.
const MANY_SYMBOLS: usize = 6;

/// The pairs of neighbours with one symbol that make a table a map. A jigsaw has 64 or more and a
/// Killer about 50. A puzzle has none, and a hash about 9.
const MAP_PAIRS: usize = 32;

/// A puzzle or a game may have a few mistakes. A map or a pattern repeats itself all over.
const MOST_REPEATS: usize = 12;

/// The table that a value is, if it has something for each cell.
pub fn of(value: &Value) -> Option<Layout> {
    let symbols = match value {
        Value::List(rows) if rows.len() == 9 => {
            let rows: Vec<[u8; 9]> = rows.iter().map(symbols).collect::<Option<_>>()?;
            rows.concat().try_into().ok()?
        }
        _ => symbols(value)?,
    };
    // Any id or key may happen to be 81 letters long.
    let is_code =
        matches!(value, Value::Text(_)) && count_symbols(&symbols) > 9 && !is_map(&symbols);
    if is_code { None } else { Some(symbols) }
}

fn symbols<const LENGTH: usize>(value: &Value) -> Option<[u8; LENGTH]> {
    match value {
        Value::Cells(cells) => (**cells).try_into().ok(),
        Value::Text(text) => of_letters(text),
        Value::List(items) if items.len() == LENGTH => {
            let symbols: Vec<u8> = items.iter().map(symbol).collect::<Option<_>>()?;
            symbols.try_into().ok()
        }
        _ => None,
    }
}

pub fn of_letters<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    let letters: [u8; LENGTH] = text.as_bytes().try_into().ok()?;
    Some(letters.map(|letter| match letter {
        b'0'..=b'9' => letter - b'0',
        b'.' | b'-' | b'_' => 0,
        _ => letter,
    }))
}

/// A word stands for itself by a sum of its letters, kept apart from the digits.
fn symbol(value: &Value) -> Option<u8> {
    match value {
        Value::Text(word) if value.cell().is_none() => {
            Some(word.bytes().fold(0, u8::wrapping_add) | 0x80)
        }
        _ => value.cell(),
    }
}

fn count_symbols(layout: &Layout) -> usize {
    let mut seen = [false; 256];
    for &symbol in layout {
        seen[usize::from(symbol)] = true;
    }
    seen[1..].iter().filter(|&&is_seen| is_seen).count()
}

/// Whether the symbols lie in patches, as those of regions and cages do.
pub fn is_map(layout: &Layout) -> bool {
    let mut pairs = 0;
    for (index, &symbol) in layout.iter().enumerate() {
        if symbol != 0 {
            pairs += usize::from(index % 9 < 8 && layout[index + 1] == symbol);
            pairs += usize::from(layout.get(index + 9) == Some(&symbol));
        }
    }
    pairs >= MAP_PAIRS && count_symbols(layout) >= MANY_SYMBOLS
}

/// Whether this is a map of the nine classic boxes.
pub fn is_boxes(layout: &Layout) -> bool {
    let corner = |number: usize| layout[Grid::index_of(Cell::at(number / 3 * 3, number % 3 * 3))];
    let corners: [u8; 9] = std::array::from_fn(corner);
    let are_distinct = (1..9).all(|number| !corners[..number].contains(&corners[number]));
    are_distinct
        && Grid::cells().all(|cell| layout[Grid::index_of(cell)] == corners[Grid::box_of(cell)])
}

/// Whether this is a map of anything but the classic boxes.
pub fn is_regions(layout: &Layout) -> bool {
    is_map(layout) && !is_boxes(layout)
}

/// The same for a grid of any size, where a map has neighbours alike in every row.
pub fn are_regions(digits: &Values) -> bool {
    if let Some(grid) = digits.to_grid() {
        return is_regions(&grid.to_values());
    }
    let alike = digits.as_slice().array_windows().filter(|[a, b]| a.is_some() && a == b);
    alike.count() >= digits.size()
}

/// Whether this is a flag for each cell, of which some are set.
pub fn is_mask(layout: &Layout) -> bool {
    layout.iter().max() == Some(&1)
}

/// Whether this could be a puzzle, a game in progress or a solution. It may have mistakes.
pub fn is_like_a_puzzle(layout: &Layout) -> bool {
    layout.iter().all(|&symbol| symbol <= 9)
        && layout.iter().filter(|&&symbol| symbol != 0).count() >= FEWEST_GIVENS
        && count_symbols(layout) >= MANY_SYMBOLS
        && count_repeats(layout) <= MOST_REPEATS
}

/// How many digits come again in their row or column. Every symbol must be a digit.
fn count_repeats(layout: &Layout) -> usize {
    let mut rows = [0u16; 9];
    let mut columns = [0u16; 9];
    let mut repeats = 0;
    for (cell, &digit) in Grid::cells().zip(layout).filter(|&(_, &digit)| digit != 0) {
        let bit = 1 << digit;
        repeats += usize::from((rows[cell.row()] | columns[cell.column()]) & bit != 0);
        rows[cell.row()] |= bit;
        columns[cell.column()] |= bit;
    }
    repeats
}

/// Whether `later` has every digit of `earlier`, which has some.
pub fn extends(later: &Values, earlier: &Values) -> bool {
    !earlier.is_blank()
        && later.size() == earlier.size()
        && earlier.digits().all(|(cell, digit)| later[cell] == Some(digit))
}

/// Whether a table beside these givens adds nothing to the classic rules.
pub fn is_harmless(layout: &Layout, givens: Option<&Grid>) -> bool {
    let is_uniform = layout.iter().all(|&symbol| symbol == layout[0]);
    if is_uniform || is_boxes(layout) || is_like_a_puzzle(layout) {
        return true;
    }
    let Some(givens) = givens else { return false };
    // A mask of the givens, or of the blanks.
    let agreeing =
        Grid::cells().filter(|&cell| (layout[Grid::index_of(cell)] != 0) == givens[cell].is_some());
    let is_givens_mask = is_mask(layout) && matches!(agreeing.count(), 0 | 81);
    is_givens_mask
        || extends(&Grid::from_values(*layout).into(), &(*givens).into()) && !is_map(layout)
}
