//! From bytes to puzzles: the encoding, the kind of document, and the limits.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::text::Text;
use super::{Error, Item, MOST_BYTES, json, line, print, xml};
use crate::media::file;
use crate::media::picture::Kind;

const LONGEST_LINE: u64 = 1 << 20;
const BUFFER: usize = 1 << 18;

/// UTF-8 from a stream in another encoding.
struct Decoded<R> {
    source: R,
    decoder: encoding_rs::Decoder,
    ready: Cursor<String>,
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.ready.fill_buf()?.is_empty() && !self.source.fill_buf()?.is_empty() {
            let bytes = self.source.fill_buf()?;
            let mut text = String::with_capacity(bytes.len() * 3 + 16);
            let (_, used, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.source.consume(used);
            self.ready = Cursor::new(text);
        }
        self.ready.read(out)
    }
}

type Source<'a> = BufReader<Box<dyn Read + Send + 'a>>;

/// Streams the puzzles of a file. A file with none gives an error, so there is always an item.
pub struct Reader<'a> {
    source: Option<Source<'a>>,
    size: Option<u64>,
    /// `None` until the start of the file has been looked at.
    text: Option<Text>,
    ready: VecDeque<Item>,
    line: Vec<u8>,
    /// The bytes read that were not a line with a whole puzzle.
    other_bytes: u64,
    any: bool,
}

/// The length of any comments or code fence before a document.
fn preamble(head: &[u8]) -> usize {
    let skipped =
        |line: &&[u8]| [&b"```"[..], b"//", b"#"].iter().any(|mark| line.starts_with(mark));
    head.split_inclusive(|&byte| byte == b'\n').take_while(skipped).map(<[u8]>::len).sum()
}

fn unreadable(error: io::Error) -> Error {
    Error::new(file::cause(&error))
}

impl<'a> Reader<'a> {
    /// `size` is the file's length, if known, which lets a file over the limit be refused unread.
    pub fn new(source: impl Read + Send + 'a, size: Option<u64>) -> Self {
        let source = Some(BufReader::with_capacity(BUFFER, Box::new(source) as Box<_>));
        Self {
            source,
            size,
            text: None,
            ready: VecDeque::new(),
            line: Vec::new(),
            other_bytes: 0,
            any: false,
        }
    }

    /// Whether the next item needs more input, which on a pipe may be long in coming.
    pub fn is_drained(&self) -> bool {
        let has_line = |source: &Source| memchr::memchr(b'\n', source.buffer()).is_some();
        self.ready.is_empty() && !self.source.as_ref().is_some_and(has_line)
    }

    /// Looks at the start of the file. Returns the source again if it is text to be read by line.
    fn begin(&mut self, mut source: Source<'a>) -> Result<Option<Source<'a>>, Error> {
        let head = source.fill_buf().map_err(unreadable)?;
        match Kind::of(head) {
            _ if head.is_empty() => return Err(Error::new("it is empty")),
            Kind::Other => {}
            Kind::Clip => {
                return Err(Error::new("this is a clip: use `gridlight scan` to read it"));
            }
            _ => {
                let bytes = self.whole(source)?;
                self.ready.extend(print::embedded(&bytes)?);
                return Ok(None);
            }
        }
        let zeros =
            |skip| head.iter().take(64).skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
        let (encoding, mark) = Encoding::for_bom(head).unwrap_or(match (zeros(0), zeros(1)) {
            (0, 8..) => (UTF_16LE, 0),
            (8.., 0) => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        source.consume(mark);
        if encoding != UTF_8 {
            let decoder = encoding.new_decoder_without_bom_handling();
            source = BufReader::with_capacity(
                BUFFER,
                Box::new(Decoded { source, decoder, ready: Cursor::default() }),
            );
        }
        let head = source.fill_buf().map_err(unreadable)?;
        let lead = preamble(head);
        let head = head[lead..].trim_ascii_start();
        let after = head.get(1..).unwrap_or_default().trim_ascii_start();
        let parse = match head {
            [b'P', b'K', 3, 4, ..] => {
                return Err(Error::new(
                    "this is a zip archive or a spreadsheet: unpack it, or save it as CSV",
                ));
            }
            [0x1f, 0x8b, ..] => return Err(Error::new("this is a gzip archive: unpack it first")),
            _ if head.iter().take(512).any(|&byte| byte == 0) => {
                return Err(Error::new("this is not text, so it is no puzzle file"));
            }
            [b'<', ..] => xml::read,
            [b'{', ..] if !after.starts_with(b"{") => json::read,
            [b'[', ..]
                if !after.first().is_some_and(u8::is_ascii_alphabetic)
                    || after.starts_with(b"null") =>
            {
                json::read
            }
            _ if head.starts_with(b"ipuz(") => json::read,
            _ => {
                self.text = Some(Text::default());
                return Ok(Some(source));
            }
        };
        let bytes = self.whole(source)?;
        let text = String::from_utf8_lossy(&bytes[lead..]);
        self.ready = match parse(text.trim_end().trim_end_matches('`')) {
            Ok(items) => items.into(),
            // Rows in brackets, as programs print them, are not always JSON.
            Err(error) if text.trim_start().starts_with('[') => {
                Text::read_all(&text).ok_or(error)?
            }
            Err(error) => return Err(error),
        };
        Ok(None)
    }

    fn whole(&self, source: Source) -> Result<Vec<u8>, Error> {
        if self.size.is_some_and(|size| size > MOST_BYTES) {
            return Err(Error::too_large());
        }
        let mut bytes = Vec::with_capacity(self.size.unwrap_or(0) as usize);
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MOST_BYTES { Err(Error::too_large()) } else { Ok(bytes) }
    }

    /// Reads a line that ends in LF, CRLF or CR, keeping at most the limit. Returns its full length.
    fn take_line(&mut self, source: &mut Source) -> io::Result<u64> {
        self.line.clear();
        let mut length = 0;
        while length <= MOST_BYTES && !source.fill_buf()?.is_empty() {
            let bytes = source.buffer();
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            if length <= LONGEST_LINE {
                self.line.extend(&bytes[..end.unwrap_or(bytes.len())]);
            }
            let (used, carriage) =
                end.map_or((bytes.len(), false), |end| (end + 1, bytes[end] == b'\r'));
            length += used as u64;
            source.consume(used);
            if carriage && source.fill_buf()?.starts_with(b"\n") {
                source.consume(1);
            }
            if end.is_some() {
                break;
            }
        }
        Ok(length)
    }

    /// Reads a little more. Returns the source unless it has ended.
    fn pull(&mut self, mut source: Source<'a>) -> Result<Option<Source<'a>>, Error> {
        if self.text.is_none() {
            return self.begin(source);
        }
        let length = self.take_line(&mut source).map_err(unreadable)?;
        let Some(text) = &mut self.text else { return Ok(None) };
        if length == 0 {
            text.finish(&mut self.ready);
            return Ok(None);
        }
        let listed = match self.line.len() as u64 {
            ..=LONGEST_LINE => {
                text.feed(line::Line::of(&String::from_utf8_lossy(&self.line)), &mut self.ready)
            }
            _ => text.feed(
                line::Line::Bad(Error::new("the line is over 1 MiB, which is the limit")),
                &mut self.ready,
            ),
        };
        // A list may have a comment to every puzzle, however long it is.
        self.other_bytes = if listed { 0 } else { self.other_bytes + length };
        let grids_in_a_huge_file =
            text.has_grids() && self.size.is_some_and(|size| size > MOST_BYTES);
        if self.other_bytes > MOST_BYTES || grids_in_a_huge_file {
            Err(Error::too_large())
        } else {
            Ok(Some(source))
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        // The quick way through a long list.
        if let (Some(source), Some(text), true) =
            (&mut self.source, &mut self.text, self.ready.is_empty())
            && let Some((cells, [b'\n', ..])) = source.buffer().split_first_chunk()
            && let Some(givens) = line::plain(cells)
            && text.take_listed(givens)
        {
            source.consume(82);
            return Some(Ok(givens.into()));
        }
        while self.ready.is_empty()
            && let Some(source) = self.source.take()
        {
            match self.pull(source) {
                Ok(source) => self.source = source,
                Err(error) => self.ready.push_back(Err(error)),
            }
        }
        let none = || {
            Err(Error::new("no puzzle was found: expected 81 cells, on one line or as 9 rows of 9"))
        };
        let first = !std::mem::replace(&mut self.any, true);
        self.ready.pop_front().or_else(|| first.then(none))
    }
}
