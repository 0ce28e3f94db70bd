//! A file being written, which is in memory until it is finished.

use std::cell::RefCell;
use std::io::{self, Cursor, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::disk;

pub struct Draft {
    content: DraftWriter,
    destination: PathBuf,
}

#[derive(Clone, Default)]
pub struct DraftWriter(Rc<RefCell<Cursor<Vec<u8>>>>);

impl Draft {
    pub fn new(destination: &Path) -> io::Result<Self> {
        Ok(Self { content: DraftWriter::default(), destination: destination.into() })
    }

    /// A page can run no other program.
    pub fn for_program(_: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn path(&self) -> &Path {
        &self.destination
    }

    pub fn writer(&self) -> io::Result<DraftWriter> {
        Ok(self.content.clone())
    }

    pub fn finish(self) -> io::Result<()> {
        disk::write(&self.destination, self.content.0.take().into_inner())
    }
}

impl Write for DraftWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for DraftWriter {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.borrow_mut().seek(to)
    }
}

/// A draft goes with its page, so none is ever left behind.
pub fn discard_drafts() {}

pub fn sweep_drafts(_: &Path) {}
