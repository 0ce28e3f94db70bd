//! From a picture to a maze with a start and a goal.
//!
//! | Stage | Files, in the order in which they work |
//! |---|---|
//! | Tell wall from floor (`tone`) | `crop`, `marks`, `grey`, `walls`, `even`, `sheet` |
//! | Wipe off all but the maze (`body`) | `blobs`, `pencil`, `writing` |
//! | List what could be an end (`spots`) | `corridor`, `outside`, `openings`, `signs` |
//! | Choose the `ends` | `given`, `centre` |
//!
//! A photo has no one right threshold between wall and floor, so a few are tried, the most wall
//! first, until one leaves a way through the inside. If none does, the first that gave a maze at all
//! stands, and a route may go round its outside.

mod blobs;
mod body;
mod centre;
mod corridor;
mod crop;
mod draft;
mod ends;
mod even;
mod given;
mod grey;
mod hues;
mod hull;
mod levels;
mod marks;
mod openings;
mod outside;
mod pencil;
mod sheet;
mod signs;
mod spots;
mod tone;
mod walls;
mod writing;

use draft::{Draft, Reader};
pub(super) use hues::{Primary, VIVID};
use pencil::Rub;

use super::error::Error;
use super::puzzle::{End, Ends, Maze};
use crate::media::Picture;

/// A corridor between two walls.
const SMALLEST: u32 = 3;

/// Reads a maze. One with no route is still a maze: a search will say so.
pub fn read(picture: &Picture, given: Ends) -> Result<Maze, Error> {
    check(picture, given)?;
    let Some(crop) = crop::Crop::round_maze(picture, given) else {
        return read_all_of(picture, given).map(Reading::into_maze);
    };
    let part = match read_all_of(&crop.of(picture), given.map(|end| end.map(|at| crop.within(at)))) {
        Ok(Reading::Through(maze)) => return Ok(crop.restore(maze)),
        Ok(reading) => Ok(crop.restore(reading.into_maze())),
        Err(error) => Err(crop.restore_error(error)),
    };
    match read_all_of(picture, given) {
        Ok(Reading::Through(maze)) => Ok(maze),
        _ => part,
    }
}

fn check(picture: &Picture, given: Ends) -> Result<(), Error> {
    let size = [picture.width(), picture.height()];
    if size[0].min(size[1]) < SMALLEST {
        return Err(Error::TooSmall);
    }
    for (end, at) in End::BOTH.into_iter().zip(given) {
        if let Some(at) = at
            && (at[0] >= size[0] || at[1] >= size[1])
        {
            return Err(Error::OffPicture { end, at, size });
        }
    }
    Ok(())
}

enum Reading {
    /// There is a way through the inside, or nothing better to try.
    Through(Maze),
    Blocked(Draft),
}

impl Reading {
    fn into_maze(self) -> Maze {
        match self {
            Self::Through(maze) => maze,
            Self::Blocked(draft) => draft.by_any_way(),
        }
    }
}

fn read_all_of(picture: &Picture, given: Ends) -> Result<Reading, Error> {
    let reader = Reader::new(picture, given);
    let thresholds = reader.tone.thresholds();
    let gently = thresholds.iter().map(|&threshold| (threshold, Rub::Letters));
    let hard = thresholds.get(1).map(|&threshold| (threshold, Rub::Lines));
    // The first draft, or until there is one, the latest error.
    let mut fallback = Err(Error::NoWalls);
    for (threshold, rub) in gently.chain(hard) {
        let mut tried = reader.draft(threshold, rub);
        if tried.as_mut().is_ok_and(Draft::is_final) {
            return tried.map(|draft| Reading::Through(draft.kept_inside()));
        }
        tracing::debug!(threshold, ?rub, "no way through the inside at this threshold");
        if rub == Rub::Letters {
            fallback = fallback.or(tried);
        }
    }
    fallback.map(Reading::Blocked)
}
