//! From a picture to a maze with a start and a goal.
//!
//! A photo has no one right threshold between wall and floor, so a few are tried, the most wall
//! first, until one leaves a way through the inside. If none does, the first that gave a maze at all
//! stands, and a route may go round its outside.

mod corridor;
mod ends;
mod even;
mod grey;
mod levels;
mod marks;
mod outside;
mod sheet;
mod tone;
mod walls;

use corridor::Walls;
use marks::Marks;
pub(super) use marks::{Primary, VIVID};
use tone::Tone;

use super::error::Error;
use super::flood::stop_if;
use super::plan::{GOAL, OUTSIDE, START, WALL};
use super::puzzle::{End, Ends, Maze};
use crate::media::Picture;

/// A corridor between two walls.
const SMALLEST: u32 = 3;

/// Reads a maze. One with no route is still a maze: a search will say so.
pub fn read(picture: &Picture, given: Ends) -> Result<Maze, Error> {
    if picture.width().min(picture.height()) < SMALLEST {
        return Err(Error::TooSmall);
    }
    let reader = Reader::new(picture, given);
    // The first draft, or until there is one, the latest error.
    let mut fallback = Err(Error::NoWalls);
    for &threshold in reader.tone.thresholds() {
        let mut tried = reader.draft(threshold);
        if tried.as_mut().is_ok_and(Draft::is_final) {
            return tried.map(Draft::kept_inside);
        }
        tracing::debug!(threshold, "no way through the inside at this threshold");
        fallback = fallback.or(tried);
    }
    fallback.map(Draft::by_any_way)
}

struct Reader<'a> {
    picture: &'a Picture,
    given: Ends,
    marks: Marks,
    tone: Tone<'a>,
}

impl<'a> Reader<'a> {
    fn new(picture: &'a Picture, given: Ends) -> Self {
        let marks = Marks::find(picture);
        let tone = Tone::new(picture, &marks);
        let [red, green, blue] = Primary::ALL.map(|primary| marks.of(primary).len());
        let two_tone = tone.is_two_tone();
        tracing::debug!(red, green, blue, two_tone, tone.dark_walls, "found the marks and tones");
        Self { picture, given, marks, tone }
    }

    fn draft(&self, threshold: u8) -> Result<Draft, Error> {
        let mut plan = self.tone.plan(threshold);
        self.marks.open(&mut plan, self.picture);
        if plan.is_blank() {
            return Err(Error::NoWalls);
        }
        let two_tone = self.tone.is_two_tone();
        if !two_tone {
            sheet::lift_table(&mut plan);
        }
        let walls = if two_tone { Walls::Solid } else { Walls::Speckled };
        let corridor = corridor::usual_width(&plan, walls);
        let known = ends::pointed_out(&mut plan, self.given, &self.marks, corridor)?;

        let on_edge = outside::edge_openings(&plan);
        let has_outside = on_edge.is_none() && outside::mark(&mut plan, corridor);
        let openings = on_edge.unwrap_or_else(|| outside::openings(&mut plan, corridor));
        tracing::debug!(threshold, corridor, has_outside, openings = openings.len(), "found walls");

        let ends = ends::settle(known, &openings, corridor)?.map(|mark| mark.places(&plan));
        for (places, bit) in ends.iter().zip([START, GOAL]) {
            outside::connect(&mut plan, places, &openings);
            for &place in places {
                plan.set(place, bit);
            }
        }
        let dark_walls = self.tone.dark_walls;
        let maze =
            Maze { plan, ends, corridor, goes_outside: false, dark_walls, two_tone, guess: None };
        Ok(Draft { maze, has_outside })
    }
}

/// The maze at one threshold, with its outside still marked.
struct Draft {
    maze: Maze,
    has_outside: bool,
}

impl Draft {
    fn connects(&mut self, barrier: u8) -> bool {
        let Maze { plan, ends, .. } = &mut self.maze;
        plan.flood(&ends[End::Start as usize], barrier, |plan, here| stop_if(plan.has(here, GOAL)))
    }

    /// Whether there is nothing better to try. With one threshold and no outside there never is,
    /// which spares the largest mazes a flood.
    fn is_final(&mut self) -> bool {
        (self.maze.two_tone && !self.has_outside) || self.connects(WALL | OUTSIDE)
    }

    fn kept_inside(mut self) -> Maze {
        if self.has_outside {
            outside::wall_off(&mut self.maze.plan);
        }
        self.maze
    }

    /// Leaves the outside open if that joins the ends.
    fn by_any_way(mut self) -> Maze {
        if !self.connects(WALL) {
            return self.kept_inside();
        }
        self.maze.plan.clear_all(OUTSIDE);
        Maze { goes_outside: true, ..self.maze }
    }
}
