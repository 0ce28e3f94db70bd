//! A maze to keep or to print: black on white, blank or with its answer.

use super::embed;
use super::graph::{Corridors, Graph, Lattice, Layout};
use super::pixel::Bounds;
use super::pixel::Point;
use super::plan::{DOWN, RIGHT};
use super::puzzle::End;
use super::search::shortest_route;
use super::view::{self, Colouring, Lens};
use crate::media::Picture;
use crate::media::canvas::{Area, Canvas, Dash, Pen, Style, Surface, Weight, around};
use crate::media::palette::{Colour, LIGHT, PAPER, hex};
use crate::media::pdf::{self, PRINTABLE, Page, Paper};

/// A picture's side in pixels, about 200 to the inch across a page. It is larger only if its cells
/// would have fewer pixels than the least.
const USUAL_PIXELS: f32 = 1500.0;
const LEAST_PITCH: f32 = 5.0;
const MOST_PIXELS: f32 = 8000.0;
const MARGIN: f32 = 50.0;
/// As shares of a cell.
const WALL: f32 = 0.12;
const ROUTE: f32 = 0.3;
const MARKER: f32 = 0.26;
/// Both are light, so that a printed maze can be read again with them as floor.
const ROUTE_COLOUR: Colour = hex(0xffc24d);
const MUD_COLOUR: Colour = hex(0xdcd6cc);
const TITLE: Style = Style::new(12.0, Weight::SemiBold, Colour::BLACK);
const TITLE_ROOM: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Hidden,
    Shown,
}

/// A route was asked for, and there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoute;

pub struct Print<'a> {
    graph: &'a Graph,
    /// Empty if the maze is blank.
    answer: Vec<Point>,
}

impl<'a> Print<'a> {
    pub fn new(graph: &'a Graph, answer: Answer) -> Result<Self, NoRoute> {
        let answer = match answer {
            Answer::Hidden => Vec::new(),
            Answer::Shown => shortest_route(graph).ok_or(NoRoute)?.points(graph),
        };
        Ok(Self { graph, answer })
    }

    pub fn picture(&self) -> Picture {
        let size = self.graph.size().map(|side| side as f32);
        let longest = size[0].max(size[1]);
        let pitch = self.graph.pitch();
        let (zoom, margin) = match self.graph.backdrop {
            Some(_) => ((USUAL_PIXELS / longest).floor().max(1.0), 0.0),
            // With a whole number of pixels to a cell, all walls look alike.
            None => {
                let zoom = (USUAL_PIXELS / longest * pitch).round().max(LEAST_PITCH) / pitch;
                (zoom.min(MOST_PIXELS / longest), MARGIN)
            }
        };
        let lens = Lens { origin: [margin; 2], zoom };
        let [width, height] = size.map(|side| (side * zoom + margin * 2.0).round());
        let mut canvas = Canvas::new(width as u32, height as u32, Colour::WHITE);
        match &self.graph.backdrop {
            Some(backdrop) => {
                let colouring = Colouring::of_picture(&backdrop.picture, &PAPER);
                canvas.shade([0.0, 0.0, width, height], |place| colouring.shade(&lens, place));
                view::strokes(&mut canvas, &lens, &backdrop.strokes);
                self.draw_answer(&mut canvas, &lens, LIGHT.good);
            }
            None => self.draw(&mut canvas, &lens, Snap::ToPixels),
        }
        canvas.into_picture()
    }

    /// One that is not from a picture also holds the maze itself, to be opened just as it was.
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        embed::png(&self.picture(), self.graph.backdrop.is_none().then_some(self.graph))
    }

    /// The blank maze, and any answer on a second page.
    pub fn pdf(&self, title: &str, paper: Paper) -> Vec<u8> {
        let mut pages = vec![Self { graph: self.graph, answer: Vec::new() }.page(title)];
        if !self.answer.is_empty() {
            pages.push(self.page(title));
        }
        pdf::document(title, "", paper, pages)
    }

    fn page(&self, title: &str) -> Page {
        if self.graph.backdrop.is_some() {
            return Page::of_picture(self.picture());
        }
        let [left, top, width, height] = PRINTABLE;
        let mut page = Page::blank();
        page.text(title, [left + width / 2.0, top + TITLE_ROOM / 2.0], 0.5, TITLE);
        let room: Area = [left, top + TITLE_ROOM, width, height - TITLE_ROOM];
        self.draw(&mut page, &Lens::fitting(Bounds::whole(self.graph.size()), room), Snap::Not);
        page
    }

    fn draw(&self, pen: &mut impl Pen, lens: &Lens, snap: Snap) {
        let graph = self.graph;
        let pitch = graph.pitch() * lens.zoom;
        let centre = |place| lens.view_from_maze(graph.centre(place));
        if let Layout::Corridors(corridors) = &graph.layout {
            draw_corridors(pen, lens, corridors);
        }
        for &place in &graph.mud {
            pen.fill(around(centre(place), pitch / 2.0), 0.0, MUD_COLOUR);
        }
        self.draw_answer(pen, lens, ROUTE_COLOUR);
        if let Some(lattice) = graph.lattice() {
            for wall in walls(lattice) {
                let ends = wall.map(|corner| {
                    lens.view_from_maze(lattice.placement.picture_from_lattice(corner))
                });
                pen.fill(snap.bar(ends, pitch * WALL), 0.0, Colour::BLACK);
            }
        }
        for end in End::BOTH {
            view::sign(pen, centre(graph.end(end)), pitch * MARKER, end, &LIGHT);
        }
    }

    fn draw_answer(&self, pen: &mut impl Pen, lens: &Lens, colour: Colour) {
        let points: Vec<Point> = self.answer.iter().map(|&at| lens.view_from_maze(at)).collect();
        pen.line(&points, self.graph.pitch() * lens.zoom * ROUTE, Dash::Solid, colour);
    }
}

#[derive(Clone, Copy)]
enum Snap {
    ToPixels,
    Not,
}

impl Snap {
    /// A level or upright line, with square ends.
    fn bar(self, [from, to]: [Point; 2], thickness: f32) -> Area {
        let [left, top] = from.map(|at| at - thickness / 2.0);
        let bar = [left, top, to[0] - from[0] + thickness, to[1] - from[1] + thickness];
        match self {
            Self::ToPixels => bar.map(|measure| measure.round().max(1.0)),
            Self::Not => bar,
        }
    }
}

/// Each straight run of wall, from corner to corner of the lattice.
fn walls(lattice: &Lattice) -> Vec<[Point; 2]> {
    let mut runs = Vec::new();
    for y in 0..=lattice.rows as i32 {
        for x in 0..=lattice.columns as i32 {
            for (way, [across, down]) in [(RIGHT, [1, 0]), (DOWN, [0, 1])] {
                let corner = |steps: i32| [x + across * steps, y + down * steps];
                let is_wall = |steps: &i32| lattice.has_wall(corner(*steps), way);
                if is_wall(&0) && !is_wall(&-1) {
                    let length = (0..).take_while(is_wall).count() as i32;
                    runs.push([0, length].map(|steps| corner(steps).map(|at| at as f32)));
                }
            }
        }
    }
    runs
}

/// White lines on broader black ones, whose edges are then the walls.
fn draw_corridors(pen: &mut impl Pen, lens: &Lens, corridors: &Corridors) {
    let width = corridors.width * lens.zoom;
    for (share, colour) in [(1.0, Colour::BLACK), (1.0 - WALL * 2.0, Colour::WHITE)] {
        for (.., exit) in corridors.each() {
            let points: Vec<Point> = exit.line.iter().map(|&at| lens.view_from_maze(at)).collect();
            pen.line(&points, width * share, Dash::Solid, colour);
        }
    }
}
