//! From a picture to a maze with a start and a goal.
//!
//! | Stage | Files, in the order in which they work |
//! |---|---|
//! | Tell wall from floor (`tone`) | `crop`, `relight`, `marks`, `grey`, `walls`, `even`, `sheet` |
//! | Wipe off all but the maze (`body`) | `blobs`, `pencil`, `writing`, `blots` |
//! | List what could be an end (`spots`) | `corridor`, `outside`, `openings`, `signs` |
//! | Choose the `ends` | `given`, `centre` |
//!
//! A `draft` goes through those stages. It is made of the part of the picture that has the maze.
//! If that leaves no way through, the picture gets a second look: whole, relit, and as its negative.

mod blobs;
mod blots;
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
mod relight;
mod sheet;
mod signs;
mod spots;
#[cfg(test)]
mod tests;
mod tone;
mod walls;
mod writing;

use crop::Crop;
use draft::{Reader, Reading};
use ends::Ground;
pub(super) use hues::{Primary, VIVID};

use super::error::Error;
use super::pixel;
use super::puzzle::{End, Ends, Guess, Maze};
use super::raster::{Raster, luma};
use crate::media::Picture;

/// A corridor between two walls.
const SMALLEST: u32 = 3;
/// A black margin is nowhere lighter than this.
const BLACK: u8 = 60;

/// Reads a maze. One with no route is still a maze: a search will say so.
pub fn read(picture: &Picture, given: Ends) -> Result<Maze, Error> {
    check(picture, given)?;
    let crop = Crop::round_maze(picture, given);
    let part = crop.of(picture);
    let first = read_part(&part, &crop, given);
    let second = match first.as_ref().map(|reading| reading.through) {
        // The centre is only the goal if no mark is, and poor light may have hidden one.
        Ok(Some(Ground::Centre)) => relit(&part, &crop, given).filter(is_unrivalled),
        Ok(Some(_)) => None,
        Ok(None) | Err(_) => relit(&part, &crop, given)
            .or_else(|| uncropped(picture, &crop, given))
            .or_else(|| negative(picture, given, &first)),
    };
    second.map_or(first, Ok).map(|reading| reading.maze)
}

/// The first look at a picture that is known to be in black and white.
pub(super) fn two_tone(picture: &dyn Raster, given: Ends) -> Result<Maze, Error> {
    check(picture, given)?;
    Ok(Reader::two_tone(picture, given).read()?.maze)
}

fn read_part(part: &Picture, crop: &Crop, given: Ends) -> Result<Reading, Error> {
    match Reader::new(part, given.map(|end| end.map(|at| crop.within(at)))).read() {
        Ok(Reading { maze, through }) => Ok(Reading { maze: crop.restore(maze), through }),
        Err(error) => Err(crop.restore_error(error)),
    }
}

/// A second look counts only if it finds a way through.
fn if_through(reading: Result<Reading, Error>) -> Option<Reading> {
    reading.ok().filter(|reading| reading.through.is_some())
}

/// Whether its ends are marks or openings, and the only ones. Relighting can make marks of noise.
fn is_unrivalled(reading: &Reading) -> bool {
    let has_rivals = |guess: &Guess| guess.candidates.len() > End::BOTH.len();
    reading.through != Some(Ground::Centre) && !reading.maze.guess.as_ref().is_some_and(has_rivals)
}

fn relit(part: &Picture, crop: &Crop, given: Ends) -> Option<Reading> {
    if grey::is_two_tone(part) {
        return None;
    }
    if_through(read_part(&relight::relit(part)?, crop, given))
}

fn uncropped(picture: &Picture, crop: &Crop, given: Ends) -> Option<Reading> {
    if crop.is_whole() { None } else { if_through(Reader::new(picture, given).read()) }
}

/// Wide white walls in a black margin look like white corridors in a closed black wall. Only the
/// first has two openings.
fn negative(picture: &Picture, given: Ends, first: &Result<Reading, Error>) -> Option<Reading> {
    let mut edge = pixel::sides(picture.width(), picture.height());
    let is_closed = matches!(first, Err(Error::Missing { openings, .. }) if openings.is_empty());
    if !is_closed || given != [None; 2] || edge.any(|[x, y]| luma(picture[(x, y)].0) > BLACK) {
        return None;
    }
    let mut negative = picture.clone();
    image::imageops::invert(&mut negative);
    let Reading { maze, through } = Reader::new(&negative, given).read().ok()?;
    if through != Some(Ground::Openings) || !maze.dark_walls || maze.corridor < body::ROOM_TO_WRITE
    {
        return None;
    }
    let guess = Some(Guess { candidates: End::BOTH.map(|end| maze.middle_of(end)).into() });
    Some(Reading { maze: Maze { dark_walls: false, guess, ..maze }, through })
}

fn check(picture: &dyn Raster, given: Ends) -> Result<(), Error> {
    let size = picture.size();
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
