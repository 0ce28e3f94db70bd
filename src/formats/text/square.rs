//! Plain grids of other sizes than 9×9, over several lines.
//!
//! A line that could be a row of one waits here with those like it. If they make whole grids they
//! are taken; if not they go on as ordinary lines, since a count, a padded row of a 9×9 or a list
//! of 4×4s begins in the same way.

use super::symbols::{self, Symbol};
use crate::formats::error::Cause;
use crate::formats::{marks, sizes};
use crate::sudoku::{Cell, Puzzle, SIZES, Shape, Values};

/// More than the largest grid with one number a line. Grids that follow each other with nothing
/// between are closed at about this many lines, so that they do not pile up.
const MOST_LINES: usize = 640;

/// No row of 25 is longer, however it is padded.
const LONGEST_ROW: usize = 400;

/// Fewer rows of one width may be anything. This many are meant as a grid.
const FEWEST_MEANT_ROWS: usize = 3;

#[derive(Default)]
pub struct Square {
    lines: Vec<Held>,
    /// The numbers of cells that every row so far can be read as.
    widths: Vec<usize>,
}

struct Held {
    text: String,
    readings: Vec<Vec<Symbol>>,
    /// Not so for a gap, a border, or dashes or bare commas, which may or may not be blanks.
    is_row: bool,
}

impl Held {
    fn of(text: &str) -> Self {
        let plain = marks::simplified(text);
        let mut readings =
            if text.len() > LONGEST_ROW { Vec::new() } else { symbols::readings(&plain) };
        readings.retain(|cells| match cells[..] {
            [only] => matches!(only, Symbol::Number(_) | Symbol::Blank),
            _ => SIZES.contains(&cells.len()) && symbols::fit(cells, cells.len()),
        });
        let is_rule = plain.chars().all(|letter| "-+=*|~ ,;\t\"".contains(letter))
            || text.contains("--") && text.chars().all(|letter| "-+.:'\"| ".contains(letter));
        Self { text: text.into(), readings, is_row: !is_rule }
    }

    fn cells(&self, width: usize) -> Option<&[Symbol]> {
        self.readings.iter().map(Vec::as_slice).find(|cells| cells.len() == width)
    }
}

impl Square {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Keeps a line that begins such a grid or goes on with it. Says whether it did.
    pub fn admit(&mut self, text: &str) -> bool {
        let line = Held::of(text);
        if self.is_empty() {
            self.widths = line.readings.iter().map(Vec::len).collect();
            if self.widths.iter().all(|&width| width == 9) {
                return false;
            }
        } else if self.lines.len() >= MOST_LINES && self.has_whole_grids()
            || self.lines.len() >= 2 * MOST_LINES
            || text.trim().is_empty() && self.has_whole_grids()
        {
            return false;
        } else if line.is_row {
            if self.widths.iter().all(|&width| line.cells(width).is_none()) {
                return false;
            }
            self.widths.retain(|&width| line.cells(width).is_some());
        }
        self.lines.push(line);
        true
    }

    fn rows(&self) -> impl Iterator<Item = &Held> + Clone {
        self.lines.iter().filter(|line| line.is_row)
    }

    fn has_whole_grids(&self) -> bool {
        let rows = self.rows().count();
        self.widths.iter().any(|&width| width > 1 && rows.is_multiple_of(width))
    }

    /// Whether there is something to answer before more comes: grids, or a list of small puzzles.
    pub fn is_ripe(&self) -> bool {
        let is_listed = |line: &Held| matches!(symbols::one_line(&line.text), Some(Ok(_)));
        !self.is_empty() && (self.has_whole_grids() || self.rows().all(is_listed))
    }

    /// The grids that the lines make, or what is wrong with them. `None` if they are not meant so.
    pub fn grids(&self) -> Option<Vec<Result<Puzzle, Cause>>> {
        // A 9×9 whose last columns are blank can be read as narrower.
        let nines = self.lines.iter().filter(|line| line.cells(9).is_some()).count();
        let narrowest = if self.widths.contains(&9) && nines.is_multiple_of(9) { 10 } else { 1 };
        let mut widths =
            self.widths.iter().copied().filter(|&width| width != 9 && width >= narrowest);
        let of_rows = widths.clone().find_map(|width| Self::whole(self.rows(), width));
        let grids = of_rows
            .or_else(|| widths.clone().find_map(|width| Self::whole(self.lines.iter(), width)));
        match grids {
            Some(grids) => Some(grids.into_iter().map(|givens| self.puzzle(givens)).collect()),
            None => widths.find_map(|width| self.fault(width)).map(|cause| vec![Err(cause)]),
        }
    }

    pub fn into_lines(self) -> impl Iterator<Item = String> {
        self.lines.into_iter().map(|line| line.text)
    }

    fn whole<'a>(lines: impl Iterator<Item = &'a Held>, width: usize) -> Option<Vec<Values>> {
        let cells = lines.filter_map(|line| line.cells(width)).collect::<Vec<_>>().concat();
        let count = if width == 1 { cells.len() } else { width * width };
        if cells.is_empty() || !cells.len().is_multiple_of(count) {
            return None;
        }
        cells.chunks(count).map(symbols::values).collect()
    }

    /// Bars between the boxes say which way they lie.
    fn puzzle(&self, givens: Values) -> Result<Puzzle, Cause> {
        let size = givens.size();
        let parts =
            |line: &Held| line.text.split('|').filter(|part| !part.trim().is_empty()).count();
        let across = self.rows().map(parts).max().unwrap_or(1);
        if (2..size).contains(&across) && size.is_multiple_of(across) {
            return Ok(Puzzle::new(Shape::boxed(across, size / across)?, givens, Vec::new()));
        }
        sizes::plain(givens)
    }

    fn stray(&self, width: usize) -> Option<Cause> {
        self.rows().enumerate().find_map(|(row, line)| {
            let column = line.cells(width)?.iter().position(|&cell| cell == Symbol::Stray)?;
            Some(Cause::NoDigitIn(Cell::new(row, column)?))
        })
    }

    /// Rows of about nine plain digits are left to the messages for a 9×9.
    fn fault(&self, width: usize) -> Option<Cause> {
        let rows = self.rows().count();
        let has_high = self.rows().filter_map(|line| line.cells(width)).any(symbols::has_high);
        if self.widths.contains(&rows)
            && (has_high || rows < 9 && !self.widths.contains(&9))
            && let Some(stray) = self.stray(rows)
        {
            return Some(stray);
        }
        let is_narrow = (5..8).contains(&width) && self.widths.iter().all(|&width| width < 8);
        if rows < FEWEST_MEANT_ROWS || width == 1 || !has_high && !is_narrow {
            return None;
        }
        Some(if self.widths.contains(&rows) {
            Cause::Alphabet(rows)
        } else {
            Cause::Size { columns: width, rows }
        })
    }
}
