//! Worksheets, with the ends that a person would take.

use super::read;
use crate::maze::generator::Style as Carving;
use crate::maze::pixel::{Point, distance, point};
use crate::maze::plan::{DOWN, RIGHT};
use crate::maze::search::shortest_route;
use crate::maze::{End, Error, specimens, survey};
use crate::media::Picture;
use crate::media::canvas::{Canvas, Dash, Pen, Style, Weight, around};
use crate::media::palette::{Colour, hex};

const CELLS: i32 = 9;
const PITCH: f32 = 36.0;
const MARGIN: f32 = 100.0;
const WALL: f32 = 4.0;
const INKS: [Colour; 4] = [Colour::BLACK, hex(0xf08200), hex(0x8200a0), hex(0x0096aa)];

/// Places count cells from the maze's top left corner. These two are in its top and bottom walls.
const TOP_GAP: Point = [1.5, 0.0];
const BOTTOM_GAP: Point = [6.5, 9.0];
const GAPS: [Point; 2] = [TOP_GAP, BOTTOM_GAP];
const WITHIN: [Point; 2] = [[0.5, 2.5], [7.5, 6.5]];
const CENTRE: Point = [4.5, 4.5];

struct Worksheet(Canvas);

fn on_page(place: Point) -> Point {
    place.map(|at| MARGIN + at * PITCH)
}

impl Worksheet {
    /// A maze, less the walls whose middles are missing.
    fn without(is_missing: impl Fn(Point) -> bool) -> Self {
        let side = (MARGIN * 2.0 + PITCH * CELLS as f32) as u32;
        let mut canvas = Canvas::new(side, side, Colour::WHITE);
        let graph = specimens::carved(Carving::Winding, CELLS as u32, 5);
        for corner in (0..=CELLS).flat_map(|y| (0..=CELLS).map(move |x| [x, y])) {
            for (way, [across, down]) in [(RIGHT, [1.0, 0.0]), (DOWN, [0.0, 1.0])] {
                let [x, y] = corner.map(|at| at as f32);
                if graph.lattice().unwrap().has_wall(corner, way)
                    && !is_missing([x + across / 2.0, y + down / 2.0])
                {
                    let [left, top] = on_page([x, y]).map(|at| at - WALL / 2.0);
                    let wall = [left, top, across * PITCH + WALL, down * PITCH + WALL];
                    canvas.fill(wall, 0.0, Colour::BLACK);
                }
            }
        }
        Self(canvas)
    }

    fn with_gaps(gaps: &[Point]) -> Self {
        Self::without(|wall| gaps.contains(&wall))
    }

    fn text(mut self, text: &str, at: Point, ink: Colour) -> Self {
        self.0.text(text, on_page(at), 0.5, Style::new(PITCH * 0.65, Weight::Bold, ink));
        self
    }

    fn dot(mut self, at: Point, cells: f32, ink: Colour) -> Self {
        self.0.fill(around(on_page(at), cells * PITCH), cells * PITCH, ink);
        self
    }

    /// Pointing down, to its tip.
    fn arrow(mut self, [x, y]: Point, ink: Colour) -> Self {
        self.0.line(&[[x, y - 1.2], [x, y - 0.3]].map(on_page), WALL, Dash::Solid, ink);
        self.0.patch(&[[x, y], [x - 0.25, y - 0.5], [x + 0.25, y - 0.5]].map(on_page), ink);
        self
    }

    fn picture(self) -> Picture {
        self.0.into_picture()
    }
}

/// Holds the ends to these, either way round, and says whether they were called a guess.
#[track_caller]
fn is_guessed(picture: &Picture, expected: [Point; 2]) -> bool {
    let maze = read(picture, [None; 2]).unwrap();
    let found = End::BOTH.map(|end| point(maze.middle_of(end)));
    for place in expected.map(on_page) {
        assert!(found.iter().any(|&end| distance(end, place) < PITCH * 1.5), "{found:?}");
    }
    let graph = survey(&maze);
    assert!(!maze.goes_outside && shortest_route(&graph).is_some());
    assert_eq!(graph.cells(), (CELLS * CELLS) as u32);
    maze.guess.is_some()
}

#[test]
fn words_and_arrows_beside_two_gaps_are_no_walls_in_any_ink() {
    for ink in INKS {
        let titled = || Worksheet::with_gaps(&GAPS).text("Help the mouse", [5.5, -2.0], ink);
        let words = titled().text("START", [1.5, -0.6], ink).text("FINISH", [6.5, 9.6], ink);
        let arrows = titled().arrow([1.5, 0.3], ink).arrow([6.5, 10.0], ink);
        assert!(!is_guessed(&words.picture(), GAPS) && !is_guessed(&arrows.picture(), GAPS));
    }
}

#[test]
fn signs_choose_among_three_gaps_and_the_third_is_offered() {
    let gaps = [TOP_GAP, BOTTOM_GAP, [9.0, 2.5]];
    let bare = read(&Worksheet::with_gaps(&gaps).picture(), [None; 2]);
    assert!(matches!(bare, Err(Error::Missing { openings, .. }) if openings.len() == 3));
    let signed = Worksheet::with_gaps(&gaps).arrow([1.5, -0.2], Colour::BLACK);
    let picture = signed.text("OUT", [6.5, 9.6], Colour::BLACK).picture();
    assert!(is_guessed(&picture, GAPS));
    let candidates = read(&picture, [None; 2]).unwrap().guess.unwrap().candidates;
    let [start, _, third] = candidates[..] else { panic!("{candidates:?}") };
    assert!(distance(point(third), on_page(gaps[2])) < PITCH);
    assert!(read(&picture, [Some(start), Some(third)]).is_ok());
}

#[test]
fn two_dots_or_letters_in_a_closed_maze_are_a_guess() {
    let [first, second] = WITHIN;
    for [one, other] in [[0, 0], [1, 1], [1, 2], [3, 0]].map(|pair| pair.map(|ink| INKS[ink])) {
        let dots = Worksheet::with_gaps(&[]).dot(first, 0.28, one).dot(second, 0.28, other);
        let letters = Worksheet::with_gaps(&[]).text("S", first, one).text("G", second, other);
        assert!(is_guessed(&dots.picture(), WITHIN) && is_guessed(&letters.picture(), WITHIN));
    }
}

#[test]
fn lettered_blots_that_touch_a_wall_are_ends() {
    let blots = [[0.36, 2.5], [8.64, 6.5]];
    let mut sheet = Worksheet::with_gaps(&[]);
    for (at, letter) in blots.into_iter().zip(["s", "c"]) {
        sheet = sheet.dot(at, 0.38, Colour::BLACK).text(letter, at, Colour::WHITE);
    }
    assert!(read(&sheet.picture(), [None; 2]).is_ok_and(|maze| maze.guess.is_some()));
}

#[test]
fn one_gap_leads_to_the_room_at_the_centre() {
    let is_in_room = |wall: Point| wall.iter().all(|at| (at - 4.5).abs() < 1.5);
    let sheet = Worksheet::without(|wall| wall == TOP_GAP || is_in_room(wall));
    assert!(is_guessed(&sheet.picture(), [TOP_GAP, CENTRE]));
}

#[test]
fn lamplight_a_watermark_and_pencil_leave_the_gaps_plain() {
    let sheet = Worksheet::with_gaps(&GAPS).text("stock pictures", [4.0, 8.6], hex(0xc8c8cd));
    let mut photo = sheet.text("A", WITHIN[0], hex(0x909090)).picture();
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let light = 0.95 - distance(point([x, y]), on_page([3.0, 3.0])).powi(2) / 350_000.0;
        for (value, tint) in pixel.0.iter_mut().zip([1.0, 0.9, 0.7]) {
            *value = (f32::from(*value) * light * tint + 12.0) as u8;
        }
    }
    assert!(!is_guessed(&photo, GAPS));
}

#[test]
fn a_guess_that_no_route_bears_out_is_not_made() {
    let [first, second] = WITHIN;
    let mut sheet = Worksheet::with_gaps(&[]).dot(first, 0.28, INKS[1]).dot(second, 0.28, INKS[2]);
    sheet.0.line(&[[4.0, 0.0], [4.0, 9.0]].map(on_page), WALL, Dash::Solid, Colour::BLACK);
    assert!(matches!(read(&sheet.picture(), [None; 2]), Err(Error::Missing { .. })));
}
