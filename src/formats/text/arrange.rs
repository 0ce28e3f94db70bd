//! From a run of rows to grids.
//!
//! A run holds more than the grid's own rows: borders that may be blank rows, a spreadsheet's
//! padding, a count, a ruler, numbers down the side. Each is dropped only if the grid is wrong with
//! it, and only if there is one way to drop it. What is left must be nine rows of nine, or several
//! such grids.

use std::ops::Range;

use crate::formats::error::{Cause, Error};
use crate::formats::marks::{self, BLANK, Dashes, Mark};
use crate::sudoku::{Grid, Puzzle, SIZES};

/// A line with fewer cells is a count or a puzzle's number, unless it is a row of a small grid.
const FEWEST_IN_A_ROW: usize = 5;

const SMALLEST_SIDE: usize = 4;

/// Grids that follow each other with nothing between are closed at this many rows, so that they
/// do not pile up.
const MOST_ROWS: usize = 9 * 512;

/// What a few cells alone on a line mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoneNumber {
    /// In a post it is a date or a count.
    Skipped,
    /// In a list it is a puzzle that was cut off.
    Refused,
}

pub enum Written {
    Cells(Vec<Mark>),
    /// A blank row or a border.
    Dashes,
    /// A blank row or a spreadsheet's padding.
    Commas,
}

/// The lines of the grid being read.
#[derive(Default)]
pub struct Run {
    lines: Vec<(u64, Written)>,
    dashes: Dashes,
    /// The first stray in those lines.
    spoiled: Option<Error>,
}

struct Row {
    line: u64,
    /// None at all in a row of bare commas.
    marks: Vec<Mark>,
}

impl Run {
    pub fn push(&mut self, line: u64, written: Written) {
        self.lines.push((line, written));
    }

    pub fn push_row(&mut self, line: u64, marks: Vec<Mark>, dashes: Dashes) {
        if dashes == Dashes::Blanks {
            self.dashes = dashes;
        }
        self.push(line, Written::Cells(marks));
    }

    pub fn push_spoiled(&mut self, line: u64, cause: Cause) {
        self.spoiled.get_or_insert(cause.on(line));
        self.push(line, Written::Cells(vec![BLANK; 9]));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MOST_ROWS
    }

    /// Whether an empty line ends the run. One may also part a grid's bands, or even its rows.
    pub fn ends_at_gap(&self) -> bool {
        match self.rows_of_cells().count() {
            3 | 6 => false,
            _ if self.lines.len() >= 9 => true,
            1 | 2 => false,
            _ => self.has_adjacent_lines(),
        }
    }

    fn has_adjacent_lines(&self) -> bool {
        self.lines.array_windows().any(|[(above, _), (below, _)]| *below == above + 1)
    }

    /// The line of the first row that has cells.
    pub fn first_line(&self) -> Option<u64> {
        let (line, _) =
            self.lines.iter().find(|(_, written)| matches!(written, Written::Cells(_)))?;
        Some(*line)
    }

    fn rows_of_cells(&self) -> impl Iterator<Item = &Vec<Mark>> {
        self.lines.iter().filter_map(|(_, written)| match written {
            Written::Cells(marks) => Some(marks),
            Written::Dashes | Written::Commas => None,
        })
    }

    /// The run's grids. An error without a line is about the run as a whole.
    pub fn arrange(mut self, lone: LoneNumber) -> Result<Vec<Puzzle>, Error> {
        // A lone line that only looks like a row may be a title.
        if let Some(error) = self.spoiled.take()
            && self.lines.len() > 1
        {
            return Err(error);
        }
        self.drop_pandas_header();
        let long_rows = self.rows_of_cells().filter(|marks| marks.len() >= FEWEST_IN_A_ROW).count();
        let has_commas = self.lines.iter().any(|(_, written)| matches!(written, Written::Commas));
        let mut rows = self.into_rows(long_rows);
        if has_commas && !rows.len().is_multiple_of(9) {
            drop_empty_ends(&mut rows)?;
        }
        refuse_other_size(&rows)?;
        let is_short = |row: &Row| row.marks.len() < SMALLEST_SIDE * SMALLEST_SIDE;
        if long_rows <= 1 && lone == LoneNumber::Skipped && rows.iter().all(is_short) {
            return Ok(Vec::new());
        }
        if let [row] = &rows[..] {
            return Err(Cause::CellCount(row.marks.len()).into());
        }
        drop_headers(&mut rows);
        drop_row_numbers(&mut rows);
        drop_padding(&mut rows);
        grids(rows)
    }

    /// Drops a 0 to 8 from above nine rows, with any padding above it. This goes first, or the
    /// header would take the place of a row of bare commas.
    fn drop_pandas_header(&mut self) {
        let padding =
            self.lines.iter().take_while(|(_, written)| matches!(written, Written::Commas));
        let top = padding.count();
        let [(_, Written::Cells(header)), below @ ..] = &self.lines[top..] else { return };
        let is_table = below.iter().all(|(_, written)| !matches!(written, Written::Dashes));
        let has_nine_below = is_table && below.len() == 9 || self.rows_of_cells().count() == 10;
        if has_nine_below && header.first() == Some(&BLANK) && digits_of(header) == counting(8) {
            self.lines.drain(..=top);
        }
    }

    /// Lines of dashes or commas are rows only if the others do not make whole grids.
    fn into_rows(self, long_rows: usize) -> Vec<Row> {
        let lacks_rows = !long_rows.is_multiple_of(9);
        let mut rows = Vec::new();
        for (line, written) in self.lines {
            let marks = match written {
                Written::Cells(marks) => marks,
                Written::Dashes if lacks_rows && self.dashes == Dashes::Blanks => vec![BLANK; 9],
                Written::Commas if lacks_rows => Vec::new(),
                Written::Dashes | Written::Commas => continue,
            };
            rows.push(Row { line, marks });
        }
        rows
    }
}

/// Each stretch of nine, out of `length`, outside which everything is unused.
fn stretches(length: usize, is_unused: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let first_used = (0..length).find(|&index| !is_unused(index)).unwrap_or(length);
    let after_used = (0..length).rfind(|&index| !is_unused(index)).map_or(0, |last| last + 1);
    let all = (0..length.saturating_sub(8)).map(|start| start..start + 9);
    all.filter(|stretch| stretch.start <= first_used && after_used <= stretch.end).collect()
}

/// Drops rows of bare commas from around a grid, if there is only one way to leave nine.
fn drop_empty_ends(rows: &mut Vec<Row>) -> Result<(), Cause> {
    match &stretches(rows.len(), |index| rows[index].marks.is_empty())[..] {
        [] => {}
        [only] => *rows = rows.drain(only.clone()).collect(),
        _ => return Err(Cause::UnclearEmptyRows),
    }
    Ok(())
}

/// A square of another side would have been read already, if its symbols were its values. One of
/// ten is a grid with its labels.
fn refuse_other_size(rows: &[Row]) -> Result<(), Cause> {
    let side = rows.len();
    let is_square = rows.iter().all(|row| row.marks.len() == side);
    match side {
        ..SMALLEST_SIDE | 9 | 10 => Ok(()),
        _ if !is_square => Ok(()),
        _ if SIZES.contains(&side) => Err(Cause::Alphabet(side)),
        _ => Err(Cause::Size { columns: side, rows: side }),
    }
}

/// The digits from 1 to `last`.
fn counting(last: usize) -> Vec<Mark> {
    Grid::DIGITS.iter().take(last).map(Mark::Given).collect()
}

fn digits_of(marks: &[Mark]) -> Vec<Mark> {
    marks.iter().copied().filter(|&mark| mark != BLANK).collect()
}

/// Drops a count or a ruler from above a grid.
fn drop_headers(rows: &mut Vec<Row>) {
    while rows.len() > 9 && !rows.len().is_multiple_of(9) && is_header(&rows[0].marks) {
        rows.remove(0);
    }
}

fn is_header(marks: &[Mark]) -> bool {
    let digits = digits_of(marks);
    (1..FEWEST_IN_A_ROW).contains(&marks.len()) || digits == counting(9) || digits == counting(8)
}

/// Drops 1 to 9 from beside rows of ten, and pandas' 0 to 8 from beside padded rows too. In padded
/// rows a 1 to 9 may well be the grid's own column.
fn drop_row_numbers(rows: &mut [Row]) {
    if rows.iter().any(|row| row.marks.len() < 10) {
        return;
    }
    let side: Vec<Mark> = rows.iter().map(|row| row.marks[0]).collect();
    let is_from_one = side == counting(9) && rows.iter().all(|row| row.marks.len() == 10);
    let is_from_zero = side.split_first() == Some((&BLANK, &counting(8)));
    if is_from_one || is_from_zero {
        for row in rows {
            row.marks.remove(0);
        }
    }
}

/// A spreadsheet pads its rows to one width. Drops its empty columns, if there is only one way to
/// leave nine.
fn drop_padding(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.marks.len()).max().unwrap_or(0);
    let is_unused = |column: usize| {
        rows.iter().all(|row| row.marks.get(column).is_none_or(|&mark| mark == BLANK))
    };
    let [columns] = &stretches(width, is_unused)[..] else { return };
    if rows.iter().any(|row| ![0, columns.end, width].contains(&row.marks.len())) {
        return;
    }
    for row in rows {
        row.marks.truncate(columns.end);
        row.marks.drain(..columns.start.min(row.marks.len()));
    }
}

fn grids(rows: Vec<Row>) -> Result<Vec<Puzzle>, Error> {
    let mut cells = Vec::with_capacity(rows.len() * 9);
    for row in &rows {
        match row.marks.len() {
            0 => cells.extend([BLANK; 9]),
            9 => cells.extend(&row.marks),
            count => return Err(Cause::RowLength(count).on(row.line)),
        }
    }
    if !rows.len().is_multiple_of(9) {
        return Err(Cause::RowCount(rows.len()).into());
    }
    Ok(cells.chunks(81).map(marks::puzzle).collect())
}
