//! A picture, and what is made of it once the user's corrections are applied.

use crate::capture::Seen;
use crate::vision::{Board, Corrections, Marking, MazeSight, Reading, Scan, Transcript, Verdict};

#[derive(Clone)]
pub struct Frame {
    /// As it came from the feed.
    pub seen: Seen,
    pub page: Option<Page>,
}

/// The grid in a frame, as corrected.
#[derive(Clone)]
pub struct Page {
    pub board: Board,
    pub transcript: Transcript,
    pub marking: Marking,
    /// It stays true when the handwriting is taken as the givens.
    pub has_handwriting: bool,
}

impl Frame {
    pub fn new(seen: Seen, corrections: &mut Corrections) -> Self {
        let mut frame = Self { seen, page: None };
        frame.correct(corrections);
        frame
    }

    pub fn correct(&mut self, corrections: &mut Corrections) {
        let Some(Scan { board: Ok(read), .. }) = &self.seen.scan else { return };
        let reading = corrections.apply(&read.reading);
        let transcript = reading.transcript();
        self.page = Some(Page {
            marking: transcript.marking(),
            has_handwriting: transcript.is_written_on()
                || read.reading.transcript().is_written_on(),
            board: Board { lattice: read.lattice.clone(), reading },
            transcript,
        });
    }

    /// The reading as it came from the picture.
    pub fn uncorrected(&self) -> Option<&Reading> {
        self.seen.scan.as_ref()?.reading()
    }

    pub fn maze(&self) -> Option<&MazeSight> {
        self.seen.scan.as_ref()?.maze.as_ref()
    }

    /// Whether it has a maze that was seen well enough to be read.
    pub fn has_read_maze(&self) -> bool {
        self.maze().is_some_and(|maze| maze.verdict().is_read())
    }

    /// `None` until the frame has been read.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.page {
            Some(page) => Some(page.marking.verdict),
            None => self.seen.scan.as_ref()?.problem().map(Verdict::Unread),
        }
    }

    /// The page, if it is being held up well enough to be worth a look.
    pub fn page_held_up(&self) -> Option<&Page> {
        let page = self.page.as_ref()?;
        let is_unseen =
            matches!(page.marking.verdict, Verdict::Unread(why) if why.blames_picture());
        if is_unseen || !page.transcript.is_sudoku() || !page.board.is_mostly_in(&self.seen.picture)
        {
            return None;
        }
        Some(page)
    }
}
