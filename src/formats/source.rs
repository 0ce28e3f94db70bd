//! From bytes to puzzles: a document is read whole, and text line by line.

use std::collections::VecDeque;
use std::io::{self, BufReader, Cursor, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, Error, Item};
use super::limits::MOST_BYTES;
use super::sniff::{self, Content};
use super::text::{self, Lines};
use super::{embed, json, xml};
use crate::sudoku::Grid;

/// Large enough that a long list spends its time on puzzles and not on calls to the system.
const BUFFER: usize = 1 << 18;

type Source<'a> = Box<dyn Read + Send + 'a>;

enum State<'a> {
    Unread(Source<'a>),
    Streaming(Box<Lines<Source<'a>>>),
    Ended,
}

/// Streams the puzzles of a file. A file with none gives an error, so there is always an item.
pub struct Reader<'a> {
    state: State<'a>,
    size: Option<u64>,
    ready: VecDeque<Item>,
}

/// Every puzzle in some bytes, with an error in the place of each bad one. Never empty.
pub fn read(bytes: &[u8]) -> Vec<Item> {
    Reader::new(bytes, Some(bytes.len() as u64)).collect()
}

impl<'a> Reader<'a> {
    /// `size` is the file's length, if known, which lets a file over the limit be refused unread.
    pub fn new(source: impl Read + Send + 'a, size: Option<u64>) -> Self {
        let utf8 =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { state: State::Unread(Box::new(utf8)), size, ready: VecDeque::new() }
    }

    /// Whether the next item needs more input, which on a pipe may be long in coming.
    pub fn is_drained(&self) -> bool {
        match &self.state {
            _ if !self.ready.is_empty() => false,
            State::Streaming(lines) => !lines.has_line(),
            State::Unread(_) | State::Ended => true,
        }
    }

    /// The next item, if it is a bare line of a list. A long list is read far quicker this way.
    #[inline]
    pub fn next_listed(&mut self) -> Option<Grid> {
        match &mut self.state {
            State::Streaming(lines) if self.ready.is_empty() => lines.next_listed(),
            _ => None,
        }
    }

    /// Reads a document whole, or makes ready to read text by the line.
    fn begin(&mut self, mut source: Source<'a>) -> Result<(), Error> {
        let head = read_head(&mut source)?;
        let content = Content::of(&head)?;
        tracing::debug!(?content, size = self.size, "reading puzzles");
        let source: Source = Box::new(Cursor::new(head).chain(source));
        let items = match content {
            Content::Lines => {
                let source = BufReader::with_capacity(BUFFER, source);
                self.state = State::Streaming(Box::new(Lines::new(source, self.size)));
                return Ok(());
            }
            Content::Printed => embed::read(&self.read_whole(source)?)?,
            Content::Xml => read_document(&self.read_whole(source)?, xml::read)?,
            Content::Json => read_document(&self.read_whole(source)?, json_or_rows)?,
        };
        if items.is_empty() {
            return Err(Cause::NoPuzzle.into());
        }
        self.ready = items.into();
        Ok(())
    }

    fn read_whole(&self, source: Source) -> Result<Vec<u8>, Error> {
        let size = self.size.unwrap_or(0);
        if size > MOST_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let mut bytes = Vec::with_capacity(size as usize);
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Cause::TooLarge.into());
        }
        Ok(bytes)
    }

    /// Reads a little more.
    fn advance(&mut self, state: State<'a>) -> Result<(), Error> {
        match state {
            State::Unread(source) => self.begin(source)?,
            State::Streaming(mut lines) => {
                if lines.advance(&mut self.ready).is_continue() {
                    self.state = State::Streaming(lines);
                }
            }
            State::Ended => {}
        }
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        if let Some(givens) = self.next_listed() {
            return Some(Ok(givens.into()));
        }
        while self.ready.is_empty() && !matches!(self.state, State::Ended) {
            let state = mem::replace(&mut self.state, State::Ended);
            if let Err(error) = self.advance(state) {
                return Some(Err(error));
            }
        }
        self.ready.pop_front()
    }
}

/// The start of a file: whatever has come by the time that there is enough to tell its kind.
fn read_head(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = vec![0; BUFFER];
    let mut length = 0;
    while length < BUFFER && !sniff::is_enough(&head[..length]) {
        match source.read(&mut head[length..])? {
            0 => break,
            more => length += more,
        }
    }
    head.truncate(length);
    Ok(head)
}

/// Parses a document without the comments or code fence around it.
fn read_document(
    bytes: &[u8],
    parse: fn(&str) -> Result<Vec<Item>, Cause>,
) -> Result<Vec<Item>, Cause> {
    let text = String::from_utf8_lossy(sniff::after_preamble(bytes));
    parse(text.trim_end().trim_end_matches('`'))
}

/// Rows in brackets, as programs print them, look like JSON and are not always so.
fn json_or_rows(text: &str) -> Result<Vec<Item>, Cause> {
    let may_be_rows = text.trim_start().starts_with('[') && !text.contains('{');
    match json::read(text) {
        Err(cause) if may_be_rows => text::read_faultless(text).ok_or(cause),
        parsed => parsed,
    }
}
