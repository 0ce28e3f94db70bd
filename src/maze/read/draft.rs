//! A maze as it reads at one threshold between wall and floor.

use super::body::{self, Body, ROOM_TO_WRITE};
use super::corridor::{self, Walls};
use super::ends::{Chooser, Settled};
use super::marks::Marks;
use super::pencil::Rub;
use super::tone::Tone;
use super::{centre, given, openings, outside, sheet, signs, spots};
use crate::maze::error::Error;
use crate::maze::flood::stop_if;
use crate::maze::plan::{GOAL, OUTSIDE, Plan, START, WALL};
use crate::maze::puzzle::{End, Ends, Maze};
use crate::media::Picture;

pub struct Reader<'a> {
    picture: &'a Picture,
    given: Ends,
    marks: Marks,
    pub tone: Tone<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(picture: &'a Picture, given: Ends) -> Self {
        let marks = Marks::find(picture);
        let tone = Tone::new(picture, &marks);
        let hues: Vec<_> = marks.all().map(|(hue, _)| hue).collect();
        tracing::debug!(?hues, two_tone = tone.is_two_tone(), tone.dark_walls, "found the marks and tones");
        Self { picture, given, marks, tone }
    }

    pub fn draft(&self, threshold: u8, rub: Rub) -> Result<Draft, Error> {
        let mut plan = self.tone.plan(threshold);
        self.marks.open(&mut plan, self.picture);
        if plan.is_blank() {
            return Err(Error::NoWalls);
        }
        let two_tone = self.tone.is_two_tone();
        let (hull, scraps) = match self.isolate(&mut plan, rub) {
            Some(Body { hull, scraps }) => (Some(hull), scraps),
            None => (None, Vec::new()),
        };
        let walls = if two_tone { Walls::Solid } else { Walls::Speckled };
        let corridor = corridor::usual_width(&plan, walls);
        let known = given::pointed_out(&mut plan, self.given, corridor)?;

        let on_edge = openings::on_edge(&plan);
        let has_outside = on_edge.is_none() && outside::mark(&mut plan, corridor);
        let openings = on_edge.unwrap_or_else(|| openings::to_outside(&mut plan, corridor));
        tracing::debug!(threshold, corridor, has_outside, openings = openings.len(), "found walls");

        let signs = signs::gather(&self.marks, scraps, corridor);
        let spots = spots::list(&plan, &openings, signs, corridor);
        //DUMP
        if let Ok(path) = std::env::var("DUMP") {
            let mut p = Picture::from_fn(plan.width, plan.height, |x, y| { let i = plan.index([x, y]); if plan.has(i, WALL) { [0; 3] } else if plan.has(i, OUTSIDE) { [200, 220, 255] } else { [255; 3] }.into() });
            for s in &spots { if let Some(g) = &s.sign { for &[x, y] in &g.mark.pixels { p[(x, y)].0 = if g.hue.is_some() { [255, 0, 0] } else { [0, 170, 0] }; } } eprintln!("  spot {:?} open {} hue {:?} dot {} area {}", s.mark.middle(), s.is_opening, s.hue(), s.is_dot(), s.area()); }
            for o in &openings { for &[x, y] in &o.pixels { for d in 0..9 { if let Some(q) = p.get_pixel_mut_checked(x + d % 3, y + d / 3) { q.0 = [255, 0, 255]; } } } }
            p.save(format!("{path}-{}-{threshold}.png", plan.width)).unwrap();
        }
        //END
        let centre = || centre::find(&plan, hull.as_ref()?, corridor);
        let chooser = Chooser { spots: spots.iter().collect(), corridor, centre: &centre };
        let Settled { ends, guess } = chooser.settle(known)?;
        let ends = ends.map(|mark| mark.places(&plan));
        for (places, bit) in ends.iter().zip([START, GOAL]) {
            outside::connect(&mut plan, places, &openings);
            for &place in places {
                plan.clear(place, WALL);
                plan.set(place, bit);
            }
        }
        let dark_walls = self.tone.dark_walls;
        let maze = Maze { plan, ends, corridor, goes_outside: false, dark_walls, two_tone, guess };
        Ok(Draft { maze, has_outside })
    }

    /// Wipes off all but the maze. The largest mazes have nothing else, and are spared the work.
    fn isolate(&self, plan: &mut Plan, rub: Rub) -> Option<Body> {
        if !self.tone.is_two_tone() {
            sheet::lift_table(plan);
        } else if corridor::usual_width(plan, Walls::Solid) < ROOM_TO_WRITE
            || openings::on_edge(plan).is_some_and(|gaps| gaps.len() == 2)
        {
            return None;
        }
        body::isolate(plan, self.tone.evened(), rub)
    }
}

/// The maze at one threshold, with its outside still marked.
pub struct Draft {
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
    pub fn is_final(&mut self) -> bool {
        (self.maze.two_tone && !self.has_outside) || self.connects(WALL | OUTSIDE)
    }

    pub fn kept_inside(mut self) -> Maze {
        if self.has_outside {
            outside::wall_off(&mut self.maze.plan);
        }
        self.maze
    }

    /// Leaves the outside open if that joins the ends.
    pub fn by_any_way(mut self) -> Maze {
        if !self.connects(WALL) {
            return self.kept_inside();
        }
        self.maze.plan.clear_all(OUTSIDE);
        Maze { goes_outside: true, ..self.maze }
    }
}
