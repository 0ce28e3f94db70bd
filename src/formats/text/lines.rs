//! Text as a stream of lines, within the limits, and the quick way through a long list.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use super::page::{Fed, Page};
use crate::formats::error::{Cause, Error, Item};
use crate::formats::limits::{LONGEST_LINE, MOST_BYTES};
use crate::formats::line;
use crate::sudoku::Grid;

pub struct Lines<R> {
    source: BufReader<R>,
    /// The file's length. A pipe has none.
    size: Option<u64>,
    page: Page,
    line: Vec<u8>,
    /// The bytes read since the last line with a whole puzzle. A list may have a comment to every
    /// puzzle, however long it is.
    unlisted_bytes: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: BufReader<R>, size: Option<u64>) -> Self {
        Self { source, size, page: Page::default(), line: Vec::new(), unlisted_bytes: 0 }
    }

    /// Whether a whole line has been read ahead.
    pub fn has_line(&self) -> bool {
        memchr::memchr(b'\n', self.source.buffer()).is_some()
    }

    /// The next puzzle of a plain list, straight from the buffer.
    #[inline]
    pub fn next_listed(&mut self) -> Option<Grid> {
        let (cells, rest) = self.source.buffer().split_first_chunk()?;
        let ending = match rest {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let givens = line::plain(cells)?;
        if !self.page.pass_listed(givens) {
            return None;
        }
        self.source.consume(81 + ending);
        self.unlisted_bytes = 0;
        Some(givens)
    }

    /// Reads one line, and adds to `out` whatever it completes. Breaks at the end of the text.
    pub fn advance(&mut self, out: &mut VecDeque<Item>) -> ControlFlow<()> {
        self.try_advance(out).unwrap_or_else(|error| {
            self.page.abandon(error, out);
            ControlFlow::Break(())
        })
    }

    fn try_advance(&mut self, out: &mut VecDeque<Item>) -> Result<ControlFlow<()>, Error> {
        let length = self.read_line()?;
        if length == 0 {
            self.page.finish(out);
            return Ok(ControlFlow::Break(()));
        }
        let fed = match self.line.len() as u64 {
            ..=LONGEST_LINE => self.page.feed(&String::from_utf8_lossy(&self.line), out),
            _ => self.page.feed_overlong(out),
        };
        match fed {
            Fed::WholePuzzle => self.unlisted_bytes = 0,
            Fed::Other => self.unlisted_bytes += length,
        }
        let is_huge = self.size.is_some_and(|size| size > MOST_BYTES);
        if self.unlisted_bytes > MOST_BYTES || is_huge && self.page.has_grids() {
            return Err(Cause::TooLarge.into());
        }
        // Whoever writes to a pipe may be waiting for an answer before writing more.
        if self.size.is_none() && self.source.buffer().is_empty() {
            self.page.pause(out);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Reads a line that ends in LF, CRLF or CR, and keeps little more of it than the limit.
    /// Returns its full length. The standard library's readers know neither CR nor a limit.
    fn read_line(&mut self) -> io::Result<u64> {
        self.line.clear();
        let mut length = 0;
        while length <= MOST_BYTES && !self.source.fill_buf()?.is_empty() {
            let bytes = self.source.buffer();
            let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
            let ending = bytes.get(end).copied();
            if length <= LONGEST_LINE {
                self.line.extend(&bytes[..end]);
            }
            length += end as u64;
            self.source.consume(end);
            if let Some(ending) = ending {
                self.source.consume(1);
                if ending == b'\r' && self.source.fill_buf()?.starts_with(b"\n") {
                    self.source.consume(1);
                }
                return Ok(length + 1);
            }
        }
        Ok(length)
    }
}
