//! A text's lines in order: which of them make a grid, a list or a section.

use std::collections::VecDeque;
use std::mem;

use super::arrange::{LoneNumber, Run, Written};
use super::classify::Line;
use super::columns::Columns;
use super::remark::{self, Remark};
use super::shelf::{Form, Shelf};
use super::square::Square;
use crate::formats::error::{Cause, Error, Evidence, Item, Sign};
use crate::formats::{marks, online, sizes};
use crate::sudoku::{Grid, Puzzle};

/// A list may have a header. A text with more lines of words is a post, where words are no fault.
const MOST_WORDS_IN_A_LIST: u32 = 1;

/// A table may have a few titles above its header.
const MOST_WORDS_ABOVE_A_HEADER: u32 = 10;

/// No row in brackets is longer, and a minified document is not worth reading as one.
const LONGEST_BRACKETED_LINE: usize = 4096;

/// The parts of a SadMan `.sdk` file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Puzzle,
    /// The puzzle with the player's digits.
    State,
    /// One whose lines look like grids, and are not read.
    Skipped,
    Other,
}

/// What a line was to the limit on a file's size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fed {
    WholePuzzle,
    Other,
}

#[derive(Default)]
pub struct Page {
    /// The number of the latest line.
    line: u64,
    /// Lines that wait to be counted, since they may be a grid of another size.
    square: Square,
    run: Run,
    shelf: Shelf,
    section: Option<Section>,
    columns: Option<Columns>,
    /// Whether the latest line, but for comments and gaps, held a whole puzzle.
    is_listing: bool,
    lines_of_words: u32,
    /// How many lines running have been a row of symbols that are not cells.
    rows_of_symbols: usize,
    /// The next line, if it would be an item under a heading such as "Rules:".
    rule_line: Option<u64>,
    /// What to say if no puzzle is found.
    excuse: Option<Error>,
    has_grids: bool,
}

/// All of a text's puzzles, if it has some and no faults.
pub fn read_faultless(text: &str) -> Option<Vec<Item>> {
    let mut page = Page::default();
    let mut items = VecDeque::new();
    for line in text.lines().filter(|line| line.len() < LONGEST_BRACKETED_LINE) {
        page.feed(line, &mut items);
        if items.back().is_some_and(Result::is_err) {
            return None;
        }
    }
    page.finish(&mut items);
    if items.iter().all(Result::is_ok) { Some(items.into()) } else { None }
}

impl Section {
    fn named(name: &str) -> Self {
        match name {
            "puzzle" => Self::Puzzle,
            "state" => Self::State,
            "pencilmarks" | "colours" | "solution" => Self::Skipped,
            _ => Self::Other,
        }
    }
}

impl Page {
    pub fn has_grids(&self) -> bool {
        self.has_grids
    }

    /// Counts a line of a plain list that the caller has read, if nothing here needs to see it.
    #[inline]
    pub fn pass_listed(&mut self, givens: Grid) -> bool {
        let is_passed = self.is_listing && self.square.is_empty() && self.shelf.pass_listed(givens);
        self.line += u64::from(is_passed);
        is_passed
    }

    pub fn feed(&mut self, text: &str, out: &mut VecDeque<Item>) -> Fed {
        if !self.square.is_empty() {
            if self.square.admit(text) {
                return Fed::Other;
            }
            self.close_square(out);
        }
        if self.section != Some(Section::Skipped) && self.square.admit(text) {
            return Fed::Other;
        }
        self.feed_ordinary(text, out)
    }

    fn feed_ordinary(&mut self, text: &str, out: &mut VecDeque<Item>) -> Fed {
        let text = match &self.columns {
            Some(columns) => columns.without_index(text),
            None => text,
        };
        self.take(Line::of(text), text, out)
    }

    /// Counts a line that was too long to read.
    pub fn feed_overlong(&mut self, out: &mut VecDeque<Item>) -> Fed {
        self.close_square(out);
        self.take(Line::Bad(Cause::LineTooLong), "", out)
    }

    /// Passes on the puzzle that waits, as the input has paused, unless more of it is surely due.
    pub fn pause(&mut self, out: &mut VecDeque<Item>) {
        if self.square.is_ripe() {
            self.close_square(out);
        }
        if self.square.is_empty() && self.run.is_empty() && self.section.is_none() {
            self.shelf.release(out);
        }
    }

    /// Passes on all that waits, and an error if the text had nothing.
    pub fn finish(&mut self, out: &mut VecDeque<Item>) {
        self.close_square(out);
        self.close_run(out);
        self.shelf.release(out);
        if !self.shelf.is_used {
            let error = self.excuse.take().or_else(|| self.shelf.unanswered());
            out.push_back(Err(error.unwrap_or_else(|| Cause::NoPuzzle.into())));
        }
    }

    /// Ends the text early, with this error.
    pub fn abandon(&mut self, error: Error, out: &mut VecDeque<Item>) {
        self.shelf.release(out);
        out.push_back(Err(error));
    }

    fn take(&mut self, line: Line, text: &str, out: &mut VecDeque<Item>) -> Fed {
        self.line += 1;
        match line {
            Line::Section(name) => self.begin_section(&name, text, out),
            _ if self.section == Some(Section::Skipped) => {}
            Line::Puzzle(puzzle) => {
                self.take_puzzle(puzzle, text, out);
                return Fed::WholePuzzle;
            }
            Line::Empty => self.take_gap(out),
            Line::Ignored => self.take_ignored(text, out),
            Line::Title | Line::Prose => self.take_words(&line, text, out),
            Line::Bad(cause) => self.take_bad(cause, text, out),
            Line::Row { marks, dashes } => self.run.push_row(self.line, marks, dashes),
            Line::Spoiled(cause) => self.run.push_spoiled(self.line, cause),
            Line::Dashes => self.run.push(self.line, Written::Dashes),
            Line::Commas => self.run.push(self.line, Written::Commas),
        }
        if !self.run.is_empty() {
            self.is_listing = false;
        }
        if self.run.is_full() {
            self.close_run(out);
        }
        Fed::Other
    }

    fn begin_section(&mut self, name: &str, text: &str, out: &mut VecDeque<Item>) {
        self.close_run(out);
        self.is_listing = false;
        let section = Section::named(name);
        if section == Section::Puzzle {
            self.shelf.pass_on(out);
        }
        self.section = Some(section);
        if let Some(remark) = Remark::of(text) {
            self.shelf.hear(remark, self.line);
        }
    }

    fn take_puzzle(&mut self, puzzle: Puzzle, text: &str, out: &mut VecDeque<Item>) {
        self.close_run(out);
        // A code that holds rules needs no words to explain it.
        if !sizes::is_plain(&puzzle) || puzzle.about.is_some() {
            self.is_listing = self.section.is_none();
            return self.shelf.pass_whole(puzzle, out);
        }
        let was_listing = self.is_listing;
        let is_new = self.place(puzzle, Form::Line, self.line, out);
        if let Some(evidence) = self.rule_on_line(text) {
            self.shelf.refuse_held(Cause::Variant(evidence).on(self.line));
        }
        self.is_listing = is_new && self.section.is_none();
        if was_listing && self.is_listing {
            self.shelf.pass_on(out);
        }
    }

    /// A rule among whatever shares a puzzle's line.
    fn rule_on_line(&mut self, text: &str) -> Option<Evidence> {
        if !text.contains(marks::is_separator) && text.len() <= 81 {
            return None;
        }
        remark::map_beside(text).or_else(|| match &mut self.columns {
            Some(columns) if columns.cover(text) => columns.rule_in(text),
            _ => remark::words_beside(text),
        })
    }

    fn take_gap(&mut self, out: &mut VecDeque<Item>) {
        if self.run.ends_at_gap() {
            self.close_run(out);
        }
        self.shelf.since.gap = true;
    }

    /// A comment or a border, which leaves a grid or a list unbroken.
    fn take_ignored(&mut self, text: &str, out: &mut VecDeque<Item>) {
        let Some(remark) = self.remark(text) else { return };
        if self.run.ends_at_gap() {
            self.close_run(out);
        }
        self.shelf.hear(remark, self.line);
    }

    fn take_words(&mut self, line: &Line, text: &str, out: &mut VecDeque<Item>) {
        self.close_run(out);
        self.shelf.since.sentence |= !marks::has_digit(text);
        if self.excuse.is_none() {
            self.excuse = online::link::excuse(text).map(|cause| cause.on(self.line));
        }
        let remark = self.read_words(text);
        if self.is_listing
            && !text.trim().contains(' ')
            && let Some(cause) = online::link::excuse(text)
        {
            return self.shelf.report(cause.on(self.line), out);
        }
        let is_fault = self.is_listing
            && matches!(line, Line::Prose)
            && remark.is_none()
            && self.rows_of_symbols == 0
            && self.lines_of_words <= MOST_WORDS_IN_A_LIST;
        if is_fault {
            return self.shelf.report(Cause::NotAPuzzle.on(self.line), out);
        }
        self.is_listing = false;
        self.lines_of_words = self.lines_of_words.saturating_add(1);
        if let Some(remark) = remark {
            self.shelf.hear(remark, self.line);
        }
    }

    /// Notes a table's header or a row of a map in letters, and returns what the words say.
    fn read_words(&mut self, text: &str) -> Option<Remark> {
        let size = self.shelf.latest_size();
        self.rows_of_symbols =
            if remark::is_row_of_symbols(text, size) { self.rows_of_symbols + 1 } else { 0 };
        if self.rows_of_symbols == size {
            return Some(Remark::Cells(Evidence::of(Sign::Cells)));
        }
        if !self.shelf.is_used
            && self.lines_of_words <= MOST_WORDS_ABOVE_A_HEADER
            && let Some(columns) = Columns::of(text)
        {
            // A column for a rule may be empty, so its name alone says nothing.
            if self.columns.insert(columns).are_sure() {
                return None;
            }
        }
        self.remark(text)
    }

    fn remark(&mut self, text: &str) -> Option<Remark> {
        // A field after the list is no item of it.
        let is_listed_rule = self.rule_line == Some(self.line) && !text.contains([':', '=']);
        if is_listed_rule || remark::opens_rules(text) {
            self.rule_line = Some(self.line + 1);
        }
        if is_listed_rule { Remark::of_listed_rule(text) } else { Remark::of(text) }
    }

    fn take_bad(&mut self, cause: Cause, text: &str, out: &mut VecDeque<Item>) {
        self.close_run(out);
        if !self.shelf.is_used
            && let Some(columns) = Columns::of(text)
            && columns.are_numbered()
        {
            self.columns = Some(columns);
            return;
        }
        self.shelf.report(cause.on(self.line), out);
    }

    /// Takes the waiting lines as grids of another size, or else as ordinary lines.
    fn close_square(&mut self, out: &mut VecDeque<Item>) {
        let square = mem::take(&mut self.square);
        let Some(grids) = square.grids() else {
            for text in square.into_lines() {
                self.feed_ordinary(&text, out);
            }
            return;
        };
        self.close_run(out);
        let first = self.line + 1;
        self.line += square.line_count() as u64;
        self.is_listing = false;
        self.has_grids = true;
        for grid in grids {
            match grid {
                Ok(puzzle) => drop(self.place(puzzle, Form::Grid, first, out)),
                Err(cause) => self.shelf.report(cause.on(first), out),
            }
        }
    }

    /// Makes grids of the rows gathered so far.
    fn close_run(&mut self, out: &mut VecDeque<Item>) {
        if self.run.is_empty() {
            return;
        }
        let run = mem::take(&mut self.run);
        let Some(first) = run.first_line() else { return };
        let is_list = self.shelf.ends_in_line() && self.lines_of_words <= MOST_WORDS_IN_A_LIST;
        match run.arrange(if is_list { LoneNumber::Refused } else { LoneNumber::Skipped }) {
            Ok(puzzles) => {
                for puzzle in puzzles {
                    let form =
                        if puzzle.progress.is_some() { Form::PencilMarks } else { Form::Grid };
                    self.has_grids = true;
                    self.place(puzzle, form, first, out);
                }
            }
            Err(error) => {
                self.shelf.report(Error { line: error.line.or(Some(first)), ..error }, out)
            }
        }
    }

    /// Puts a puzzle where its section says. Says whether it was a new one.
    fn place(&mut self, puzzle: Puzzle, form: Form, line: u64, out: &mut VecDeque<Item>) -> bool {
        self.rows_of_symbols = 0;
        match self.section {
            Some(Section::State) if self.shelf.is_used => {
                self.shelf.enter(&puzzle.givens);
                false
            }
            Some(Section::Puzzle) => {
                self.shelf.hold(puzzle, form, out);
                true
            }
            _ => self.shelf.offer(puzzle, form, line, out),
        }
    }
}
