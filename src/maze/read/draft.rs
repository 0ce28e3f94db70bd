//! Reading one picture, at one threshold between wall and floor after another.

use super::body::{self, Body, ROOM_TO_WRITE};
use super::centre::Centre;
use super::corridor::{self, Walls};
use super::ends::{Chooser, Ground, Settled};
use super::hull::Hull;
use super::marks::{Mark, Marks};
use super::pencil::Rub;
use super::sheet::Table;
use super::tone::Tone;
use super::{given, openings, outside, signs, spots};
use crate::maze::error::Error;
use crate::maze::flood::stop_if;
use crate::maze::plan::{GOAL, OUTSIDE, Plan, START, WALL};
use crate::maze::puzzle::{End, Ends, Maze};
use crate::maze::raster::Raster;
use crate::media::Picture;

/// A route is longer than this share of the maze's width.
const SHORTEST_ROUTE: f32 = 0.25;

pub struct Reading {
    pub maze: Maze,
    /// What the ends rest on, if there is a way between them through the inside.
    pub through: Option<Ground>,
}

pub struct Reader<'a> {
    picture: &'a dyn Raster,
    given: Ends,
    marks: Marks,
    tone: Tone<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(picture: &'a Picture, given: Ends) -> Self {
        let marks = Marks::find(picture);
        let tone = Tone::new(picture, &marks);
        Self::with(picture, given, marks, tone)
    }

    /// For a picture that is known to be in black and white.
    pub fn two_tone(picture: &'a dyn Raster, given: Ends) -> Self {
        let marks = Marks::find(picture);
        let tone = Tone::two_tone(picture, &marks);
        Self::with(picture, given, marks, tone)
    }

    fn with(picture: &'a dyn Raster, given: Ends, marks: Marks, tone: Tone<'a>) -> Self {
        let hues: Vec<_> = marks.all().map(|(hue, _)| hue).collect();
        tracing::debug!(
            ?hues,
            two_tone = tone.is_two_tone(),
            tone.dark_walls,
            "found the marks and tones"
        );
        Self { picture, given, marks, tone }
    }

    /// A photo has no one right threshold between wall and floor, so a few are tried, the most wall
    /// first, until one leaves a way through the inside. If none does, the first that gave a maze at
    /// all stands, and a route may go round its outside.
    pub fn read(&self) -> Result<Reading, Error> {
        let thresholds = self.tone.thresholds();
        let gently = thresholds.iter().map(|&threshold| (threshold, Rub::Letters));
        let hard = thresholds.get(1).map(|&threshold| (threshold, Rub::Lines));
        // The first draft, or until there is one, the latest error.
        let mut fallback = Err(Error::NoWalls);
        for (threshold, rub) in gently.chain(hard) {
            let mut tried = self.draft(threshold, rub);
            if tried.as_mut().is_ok_and(Draft::is_final) {
                return tried.map(|draft| Reading {
                    through: Some(draft.ground),
                    maze: draft.kept_inside(),
                });
            }
            tracing::debug!(threshold, ?rub, "no way through the inside at this threshold");
            if rub == Rub::Letters {
                fallback = fallback.or(tried);
            }
        }
        Ok(Reading { through: None, maze: fallback?.by_any_way()? })
    }

    fn draft(&self, threshold: u8, rub: Rub) -> Result<Draft, Error> {
        let mut plan = self.tone.plan(threshold);
        self.marks.open(&mut plan, self.picture);
        if plan.is_blank() {
            return Err(Error::NoWalls);
        }
        let two_tone = self.tone.is_two_tone();
        let table = if two_tone { None } else { Table::lift(&mut plan) };
        let Body { hull, scraps, blots } = self.isolate(&mut plan, rub).unwrap_or_default();
        let walls = if two_tone { Walls::Solid } else { Walls::Speckled };
        let corridor = corridor::usual_width(&plan, walls);
        let known = given::pointed_out(&mut plan, self.given, &blots, corridor)?;

        let on_edge = openings::on_edge(&plan);
        let has_outside = on_edge.is_none() && outside::mark(&mut plan, corridor);
        let openings = on_edge.unwrap_or_else(|| openings::to_outside(&mut plan, corridor));
        tracing::debug!(threshold, corridor, has_outside, openings = openings.len(), "found walls");

        let signs = signs::gather(&self.marks, scraps, &blots, corridor);
        let spots = spots::list(&plan, &openings, signs, corridor);
        let centre = hull.as_ref().map(|hull| Centre { plan: &plan, hull, corridor });
        let chooser = Chooser { spots: spots.iter().collect(), corridor, centre };
        let settled = chooser.settle(known)?;
        if self.given == [None; 2]
            && hull.as_ref().is_some_and(|hull| is_trivial(&settled, &plan, hull))
        {
            return Err(chooser.missing(End::Start));
        }
        let guess = chooser.guess(&settled);
        let if_wrong = guess.is_some().then(|| chooser.missing(End::Start));

        if let Some(table) = table {
            table.put_back(&mut plan);
        }
        let ends = place_ends(&mut plan, &settled.ends, &openings);
        let dark_walls = self.tone.dark_walls;
        let maze = Maze { plan, ends, corridor, goes_outside: false, dark_walls, two_tone, guess };
        Ok(Draft { maze, has_outside, ground: settled.ground, if_wrong })
    }

    /// Wipes off all but the maze. The largest mazes have nothing else, and are spared the work.
    fn isolate(&self, plan: &mut Plan, rub: Rub) -> Option<Body> {
        let is_all_maze = self.tone.is_two_tone()
            && (corridor::usual_width(plan, Walls::Solid) < ROOM_TO_WRITE
                || openings::on_edge(plan).is_some_and(|gaps| gaps.len() == 2));
        if is_all_maze { None } else { body::isolate(plan, self.tone.evened(), rub) }
    }
}

/// No maze is solved in a few steps. Such ends are two parts of one drawing or of one entrance.
fn is_trivial(settled: &Settled, plan: &Plan, hull: &Hull) -> bool {
    let [start, goal] = &settled.ends;
    let steps = (hull.width() * SHORTEST_ROUTE) as u32;
    settled.ground != Ground::Told && openings::is_short_walk(plan, start, goal, steps)
}

fn place_ends(plan: &mut Plan, ends: &[Mark; 2], openings: &[Mark]) -> [Vec<u32>; 2] {
    let ends = ends.each_ref().map(|mark| mark.places(plan));
    for (places, bit) in ends.iter().zip([START, GOAL]) {
        outside::connect(plan, places, openings);
        for &place in places {
            plan.clear(place, WALL);
            plan.set(place, bit);
        }
    }
    ends
}

/// The maze at one threshold, with its outside still marked.
struct Draft {
    maze: Maze,
    has_outside: bool,
    ground: Ground,
    /// What to say if its ends are a guess that no route bears out.
    if_wrong: Option<Error>,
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
    fn by_any_way(mut self) -> Result<Maze, Error> {
        if !self.connects(WALL) {
            return self.if_wrong.take().map_or_else(|| Ok(self.kept_inside()), Err);
        }
        self.maze.plan.clear_all(OUTSIDE);
        Ok(Maze { goes_outside: true, ..self.maze })
    }
}
