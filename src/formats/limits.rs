//! How much a file may hold. Documents are read whole, so these bound the memory that one takes.

pub const MEBIBYTE: u64 = 1 << 20;

/// The size of anything but a list with one puzzle a line, which is streamed.
pub const MOST_BYTES: u64 = 64 * MEBIBYTE;

pub const LONGEST_LINE: u64 = MEBIBYTE;

/// The parsers and the search for puzzles recurse, so the depth bounds their stack.
pub const MOST_DEPTH: usize = 64;

/// The arrays, objects, strings and other values of a JSON document, outside its rows of digits.
pub const MOST_JSON_VALUES: usize = 5_000_000;

/// The tags and attributes of an XML document.
pub const MOST_XML_NODES: usize = 3_000_000;

/// One puzzle's document from f-puzzles, SudokuPad or ipuz, unpacked. Real ones have under 100 KiB.
pub const MOST_VARIANT_BYTES: usize = 4 << 20;

/// The constraints and drawings of one puzzle.
pub const MOST_MARKS: usize = 5_000;

/// How many guesses a reader may spend on checking its reading of a puzzle. A guess costs more on
/// a larger grid.
pub fn search_budget(size: usize) -> u64 {
    const GUESSES_TIMES_CELLS: usize = 16_000_000;
    (GUESSES_TIMES_CELLS / (size * size)) as u64
}
