//! Text files, line by line: lists, grids, pencil marks and forum posts.

use std::collections::VecDeque;

use super::line::{self, BLANK, Line, Mark};
use super::{Error, Item, Puzzle};
use crate::sudoku::{Cell, CellSet, Grid};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Line,
    Grid,
    PencilMarks,
}

enum Kind {
    Cells(Vec<Mark>),
    Dashes,
    Commas,
}

#[derive(Default)]
pub struct Text {
    number: u64,
    /// The rows of the grid being read, with their line numbers.
    rows: Vec<(u64, Kind)>,
    dashes_are_blanks: bool,
    /// The first fault in those rows.
    spoiled: Option<Error>,
    /// The last puzzle, which a post may repeat in another form.
    last: Option<(Grid, Form)>,
    /// A puzzle under `[Puzzle]`, which waits for the sections after it.
    held: Option<Puzzle>,
    section: Option<String>,
    /// Whether the line before held a whole puzzle.
    listing: bool,
    prose: u32,
    grids: bool,
}

impl Text {
    /// All of a text's puzzles, if it has some and no faults.
    pub fn read_all(text: &str) -> Option<VecDeque<Item>> {
        let (mut reader, mut items) = (Self::default(), VecDeque::new());
        for line in text.lines().filter(|line| line.len() < 4096) {
            reader.feed(Line::of(line), &mut items);
            if items.back().is_some_and(Result::is_err) {
                return None;
            }
        }
        reader.finish(&mut items);
        (!items.is_empty() && items.iter().all(Result::is_ok)).then_some(items)
    }

    pub fn has_grids(&self) -> bool {
        self.grids
    }

    /// Counts a line of a plain list that the caller has read, if nothing here needs to see it.
    #[inline]
    pub fn take_listed(&mut self, givens: Grid) -> bool {
        if self.listing {
            (self.number, self.last) = (self.number + 1, Some((givens, Form::Line)));
        }
        self.listing
    }

    /// Says whether the line held a whole puzzle.
    pub fn feed(&mut self, line: Line, out: &mut VecDeque<Item>) -> bool {
        self.number += 1;
        let listing = std::mem::take(&mut self.listing);
        let skipped = self
            .section
            .as_ref()
            .is_some_and(|name| ["pencilmarks", "colours", "solution"].contains(&&name[..]));
        match line {
            Line::Section(name) => {
                self.close(out);
                if name == "puzzle" {
                    out.extend(self.held.take().map(Ok));
                }
                self.section = Some(name);
            }
            _ if skipped => {}
            Line::Ignored => self.listing = listing,
            Line::Empty => {
                self.listing = listing;
                // An empty line may part the bands of a grid, or even its rows.
                let rows =
                    self.rows.iter().filter(|(_, kind)| matches!(kind, Kind::Cells(_))).count();
                if self.rows.len() >= 9 && rows != 3 && rows != 6
                    || !matches!(rows, 1..=3 | 6) && self.is_one_run()
                {
                    self.close(out);
                }
            }
            Line::Row(marks, dashes) => {
                self.dashes_are_blanks |= dashes;
                self.rows.push((self.number, Kind::Cells(marks)));
            }
            Line::Spoiled(error) => {
                self.spoiled.get_or_insert(error.on(self.number));
                self.rows.push((self.number, Kind::Cells(vec![BLANK; 9])));
            }
            Line::Dashes => self.rows.push((self.number, Kind::Dashes)),
            Line::Commas => self.rows.push((self.number, Kind::Commas)),
            Line::Puzzle(givens) => {
                self.close(out);
                self.listing = self.emit(givens.into(), Form::Line, out) && self.section.is_none();
                return true;
            }
            Line::Prose(title) => {
                self.close(out);
                if listing && !title && self.prose <= 1 {
                    self.listing = true;
                    out.push_back(Err(Error::new("this is not a puzzle").on(self.number)));
                } else {
                    self.prose = self.prose.saturating_add(1);
                }
            }
            Line::Bad(error) => {
                self.close(out);
                self.listing = listing;
                out.push_back(Err(error.on(self.number)));
            }
        }
        // Grids that follow each other with nothing between must not pile up.
        if self.rows.len() >= 9 * 512 {
            self.close(out);
        }
        false
    }

    pub fn finish(&mut self, out: &mut VecDeque<Item>) {
        self.close(out);
        out.extend(self.held.take().map(Ok));
    }

    fn is_one_run(&self) -> bool {
        self.rows.windows(2).any(|pair| pair[1].0 == pair[0].0 + 1)
    }

    /// Passes a puzzle on, unless it is the last one again. Says whether it did.
    fn emit(&mut self, puzzle: Puzzle, form: Form, out: &mut VecDeque<Item>) -> bool {
        let givens = puzzle.givens;
        let repeats = |&(last, last_form): &(Grid, Form)| {
            let extends = last != Grid::EMPTY && givens.keeping(last.filled()) == last;
            let solves = givens != last && givens.filled() == CellSet::ALL && form == Form::Grid;
            extends
                && (solves || form != last_form && (givens == last || form == Form::PencilMarks))
        };
        match (self.section.as_deref(), &mut self.held) {
            (Some("state"), Some(held)) => held.enter(&givens),
            (Some("puzzle"), held) => out.extend(held.replace(puzzle).map(Ok)),
            _ if self.last.as_ref().is_some_and(repeats) => return false,
            _ => {
                self.last = Some((givens, form));
                out.push_back(Ok(puzzle));
            }
        }
        true
    }

    /// Makes grids of the rows gathered so far.
    fn close(&mut self, out: &mut VecDeque<Item>) {
        let (rows, dashes) =
            (std::mem::take(&mut self.rows), std::mem::take(&mut self.dashes_are_blanks));
        let Some(&(first, _)) = rows.iter().find(|(_, kind)| matches!(kind, Kind::Cells(_))) else {
            return;
        };
        let after_list = self.last.is_some_and(|(_, form)| form == Form::Line) && self.prose <= 1;
        // A lone line that only looks like a row may be a title.
        let spoiled = self.spoiled.take().filter(|_| rows.len() > 1);
        match spoiled.map_or_else(|| arrange(rows, dashes, after_list), Err) {
            Err(error) => out.push_back(Err(Error { line: error.line.or(Some(first)), ..error })),
            Ok(marks) => {
                for marks in marks.chunks(81) {
                    let mut puzzle = Puzzle::from(line::grid(marks));
                    for (cell, &mark) in Cell::all().zip(marks) {
                        match mark {
                            Mark::Given(_) => {}
                            Mark::Entry(digit) => puzzle.progress().entries[cell] = Some(digit),
                            Mark::Notes(digits) => puzzle.note(cell, digits),
                        }
                    }
                    let form =
                        if puzzle.progress.is_some() { Form::PencilMarks } else { Form::Grid };
                    self.grids = true;
                    self.emit(puzzle, form, out);
                }
            }
        }
    }
}

/// The cells of a run of rows, 81 to a grid. A stray number is no cells, unless it is in a list.
fn arrange(lines: Vec<(u64, Kind)>, dashes: bool, after_list: bool) -> Result<Vec<Mark>, Error> {
    let count = |wanted: fn(&Kind) -> bool| lines.iter().filter(|(_, kind)| wanted(kind)).count();
    let is_row = |kind: &Kind| matches!(kind, Kind::Cells(marks) if marks.len() > 4);
    let (written, commas) = (count(is_row), count(|kind| matches!(kind, Kind::Commas)));
    let keep_dashes = dashes && !written.is_multiple_of(9);
    let keep_commas = !written.is_multiple_of(9);
    let mut rows: Vec<(u64, Vec<Mark>)> = Vec::new();
    for (number, kind) in lines {
        match kind {
            Kind::Cells(marks) => rows.push((number, marks)),
            Kind::Dashes if keep_dashes => rows.push((number, vec![BLANK; 9])),
            Kind::Commas if keep_commas => rows.push((number, Vec::new())),
            Kind::Dashes | Kind::Commas => {}
        }
    }
    if commas > 0 && !rows.len().is_multiple_of(9) {
        drop_empty_ends(&mut rows)?;
    }
    let side = rows.len();
    if side >= 4 && side != 9 && rows.iter().all(|(_, marks)| marks.len() == side) && side != 10 {
        return Err(Error::size(side, side));
    }
    if written <= 1 && !after_list && rows.iter().all(|(_, marks)| marks.len() < 16) {
        return Ok(Vec::new());
    }
    if let [(_, marks)] = &rows[..] {
        return Err(line::miscount(marks.len()));
    }
    strip_labels(&mut rows);
    // A spreadsheet pads its rows to one width.
    if rows.iter().any(|(_, marks)| marks.len() > 9) {
        let unused = |column: usize| {
            rows.iter().all(|(_, marks)| marks.get(column).is_none_or(|&mark| mark == BLANK))
        };
        let width = rows.iter().map(|(_, marks)| marks.len()).max().unwrap_or(0);
        let starts: Vec<usize> = (0..=width - 9)
            .filter(|&start| (0..start).chain(start + 9..width).all(unused))
            .collect();
        if let [start] = starts[..]
            && rows.iter().all(|(_, marks)| [0, start + 9, width].contains(&marks.len()))
        {
            rows.iter_mut().for_each(|(_, marks)| {
                *marks = marks.iter().copied().skip(start).take(9).collect()
            });
        }
    }
    if let Some((number, marks)) =
        rows.iter().find(|(_, marks)| !marks.is_empty() && marks.len() != 9)
    {
        return Err(
            Error::new(format_args!("a row has 9 cells, and this has {}", marks.len())).on(*number)
        );
    }
    if !rows.len().is_multiple_of(9) {
        return Err(Error::new(format_args!(
            "a grid has 9 rows, and the one that starts here has {}",
            rows.len()
        )));
    }
    Ok(rows
        .into_iter()
        .flat_map(|(_, marks)| if marks.is_empty() { vec![BLANK; 9] } else { marks })
        .collect())
}

/// Drops rows of bare commas from around a grid, if there is only one way to leave nine.
fn drop_empty_ends(rows: &mut Vec<(u64, Vec<Mark>)>) -> Result<(), Error> {
    let outside = |start: usize| {
        rows[..start].iter().chain(&rows[start + 9..]).all(|(_, marks)| marks.is_empty())
    };
    match (0..rows.len().saturating_sub(8)).filter(|&start| outside(start)).collect::<Vec<_>>()[..]
    {
        [] => Ok(()),
        [start] => {
            *rows = rows.drain(start..start + 9).collect();
            Ok(())
        }
        _ => Err(Error::new(
            "it is unclear which of the empty rows belong to the grid: remove the others",
        )),
    }
}

/// Drops a count or a ruler above one grid, and numbers beside its rows.
fn strip_labels(rows: &mut Vec<(u64, Vec<Mark>)>) {
    let counts = |marks: &mut dyn Iterator<Item = Mark>| {
        marks.eq(crate::sudoku::Digit::all().map(Mark::Given))
    };
    while !rows.len().is_multiple_of(9) && rows.len() > 9 {
        let top = &rows[0].1;
        if !((1..5).contains(&top.len())
            || counts(&mut top.iter().copied().filter(|&mark| mark != BLANK)))
        {
            break;
        }
        rows.remove(0);
    }
    if rows.iter().all(|(_, marks)| marks.len() == 10)
        && counts(&mut rows.iter().map(|(_, marks)| marks[0]))
    {
        rows.iter_mut().for_each(|(_, marks)| drop(marks.drain(..1)));
    }
}
