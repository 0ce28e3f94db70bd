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
