//! What one look at a maze comes to. A route is given only if the picture bears it out.
//!
//! The danger is a wall that blur or glare has faded, which leaves a short cut that is not there.

use std::sync::Arc;

use image::{GrayImage, Rgb};
use serde::{Deserialize, Serialize};

use super::page::Page;
use super::sheet::Sheet;
use super::wipe::Cover;
use crate::maze::route::Route;
use crate::maze::search::{self, Algorithm};
use crate::maze::{self, Heuristic, Maze};
use crate::media::Picture;
use crate::vision::cv;
use crate::vision::geometry::{Point, point};
use crate::vision::quantile::{median, quantile};

/// With fewer of the picture's pixels to a corridor, walls and corridors run together.
const LEAST_PITCH: f32 = 6.0;
/// A maze is at the picture's edge if it is within this many corridors.
const AT_EDGE: f32 = 0.3;
/// A sharp edge is steeper than this share of the maze. Those that run one way must be this share as
/// steep as those that run across them, or the page was moving.
const EDGE_QUANTILE: f32 = 0.985;
const AS_SHARP: f32 = 0.5;
/// One pixel in this many each way is sampled.
const SAMPLE_EVERY: usize = 3;
/// With more places that could be ends, a guess is not worth drawing.
const MOST_CANDIDATES: usize = 4;
/// A route is at least this share of the maze's side. A shorter one joins two blemishes.
const SHORTEST: f32 = 0.3;
/// A route has marks and rooms within this many corridors of its ends.
const NEAR_END: f32 = 2.0;
/// Elsewhere it crosses nothing with this share of the depth of the walls beside it,
const FAINT_WALL: f32 = 0.3;
/// which are within this many corridors, and have this share of a typical wall's.
const BESIDE: f32 = 1.5;
const FADED: f32 = 0.35;
/// A place with only faded walls within this many corridors is washed out, unless it is in the room
/// round an end, which reaches this far.
const WASHED_OUT: f32 = 1.1;
const END_ROOM: f32 = 3.0;
/// Blur cannot fade walls that are this deep and cover this share of the maze. What is faint among
/// them is pencil.
const BOLD_DEPTH: f32 = 150.0;
const BOLD_SHARE: f32 = 0.3;
/// Two routes are one if each keeps within this many corridors of the other.
const SAME_WAY: f32 = 0.8;
/// A route is kept as points this many corridors apart.
const SPACING: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MazeVerdict {
    /// No two looks have agreed yet.
    Reading,
    Solved,
    /// There is a route, between ends that a person might not take.
    Guessed,
    NoEnds,
    NoRoute,
    OutOfView,
    Covered,
    TooFar,
    Unclear,
}

impl MazeVerdict {
    /// Whether it is about the maze, and not about a poor picture of it.
    pub fn is_read(self) -> bool {
        matches!(self, Self::Solved | Self::Guessed | Self::NoEnds | Self::NoRoute)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Answer {
    pub verdict: MazeVerdict,
    /// From the start to the goal, in maze coordinates. Empty unless it is solved or guessed.
    #[serde(with = "crate::media::wire::shared")]
    pub route: Arc<[Point]>,
    #[serde(with = "crate::media::wire::maybe_shared")]
    pub sheet: Option<Arc<Sheet>>,
}

impl Answer {
    pub fn pending() -> Self {
        Self { verdict: MazeVerdict::Reading, route: Arc::default(), sheet: None }
    }

    pub fn read(picture: &Picture, page: &Page, zoom: f32) -> Self {
        let sheet = Sheet::new(picture, page, zoom).map(Arc::new);
        let solved = match &sheet {
            Some(sheet) => solve(picture, page, sheet),
            None => Err(MazeVerdict::Unclear),
        };
        let (verdict, route) = solved.unwrap_or_else(|verdict| (verdict, Vec::new()));
        tracing::debug!(?verdict, pitch = page.pitch(), "read a maze");
        Self { verdict, route: route.into(), sheet }
    }

    pub fn has_route(&self) -> bool {
        !self.route.is_empty()
    }

    /// Without its route, and for this reason.
    pub fn withheld(&self, verdict: MazeVerdict) -> Self {
        Self { verdict, route: Arc::default(), sheet: self.sheet.clone() }
    }
}

/// Whether two routes are one, whichever way each runs. They and `pitch` are in one picture's pixels.
pub fn is_same_way(first: &[Point], second: &[Point], pitch: f32) -> bool {
    let follows = |route: &[Point], other: &[Point]| {
        let is_near = |at: &Point| other.iter().any(|near| near.distance(*at) < pitch * SAME_WAY);
        away_from_ends(route, pitch).step_by(SAMPLE_EVERY).all(is_near)
    };
    !first.is_empty() && !second.is_empty() && follows(first, second) && follows(second, first)
}

/// An end may be put at a word or at the opening beside it.
pub fn away_from_ends(route: &[Point], pitch: f32) -> impl Iterator<Item = &Point> {
    let ends = [route.first(), route.last()];
    route
        .iter()
        .filter(move |at| ends.iter().flatten().all(|end| end.distance(**at) > pitch * NEAR_END))
}

fn solve(
    picture: &Picture,
    page: &Page,
    sheet: &Sheet,
) -> Result<(MazeVerdict, Vec<Point>), MazeVerdict> {
    let edges = edges_reached(picture, page);
    // A picture that is cropped to its maze has it at opposite edges.
    let is_cropped = edges.contains(&[true; 2]);
    if !is_cropped && edges.as_flattened().contains(&true) {
        return Err(MazeVerdict::OutOfView);
    } else if page.pitch() < LEAST_PITCH {
        return Err(MazeVerdict::TooFar);
    } else if sheet.cover == Cover::Hidden {
        return Err(MazeVerdict::Covered);
    }
    let ink = Ink::of(page, sheet).filter(Ink::is_sharp).ok_or(MazeVerdict::Unclear)?;
    let maze = maze::read(&sheet.picture, [None; 2]).map_err(|error| match error.unsettled() {
        Some(_) => MazeVerdict::NoEnds,
        None => MazeVerdict::Unclear,
    })?;
    let verdict = match &maze.guess {
        None => MazeVerdict::Solved,
        Some(guess) if guess.candidates.len() <= MOST_CANDIDATES => MazeVerdict::Guessed,
        Some(_) => return Err(MazeVerdict::NoEnds),
    };
    let route = route(&maze, sheet).ok_or(MazeVerdict::NoRoute)?;
    if (route.len() as f32) * SPACING < page.side() * SHORTEST {
        return Err(MazeVerdict::NoEnds);
    }
    if !ink.bears_out(&route) {
        return Err(MazeVerdict::Unclear);
    }
    Ok((verdict, route.into_iter().map(|at| sheet.maze_from_sheet(at)).collect()))
}

/// Whether the maze reaches the picture's left and right, and its top and bottom.
fn edges_reached(picture: &Picture, page: &Page) -> [[bool; 2]; 2] {
    let [first, last] = page.outline.mapped(|corner| page.image_from_maze(corner)).bounds();
    let room = point((picture.width() - 1) as f32, (picture.height() - 1) as f32) - last;
    [[first.x, room.x], [first.y, room.y]].map(|gaps| gaps.map(|gap| gap < page.pitch() * AT_EDGE))
}

/// A shortest route through the inside, as evenly spaced points of the sheet.
fn route(maze: &Maze, sheet: &Sheet) -> Option<Vec<Point>> {
    if maze.goes_outside {
        return None;
    }
    let found = search::through_pixels(maze, Algorithm::BreadthFirst, Heuristic::default()).ok()?;
    let mut bends = Route::new(maze, &found.route).points.into_iter().map(|[x, y]| point(x, y));
    let spacing = SPACING * sheet.scale;
    let mut last = bends.next()?;
    let mut route = vec![last];
    for bend in bends {
        while last.distance(bend) >= spacing {
            last = last.towards(bend, spacing / last.distance(bend));
            route.push(last);
        }
    }
    Some(route)
}

/// How dark a sheet is, by its darkest channel, so that a green wall is as good as a black one.
struct Ink {
    grey: GrayImage,
    /// Some pixels all over the maze.
    samples: Vec<(u32, u32)>,
    scale: f32,
}

impl Ink {
    fn of(page: &Page, sheet: &Sheet) -> Option<Self> {
        let (width, height) = sheet.picture.dimensions();
        let darkest =
            sheet.picture.pixels().map(|&Rgb([red, green, blue])| red.min(green).min(blue));
        let grey = cv::blur(&GrayImage::from_raw(width, height, darkest.collect())?)?;
        let outline = page.outline.mapped(|corner| sheet.sheet_from_maze(corner));
        let inside = outline.mask(grey.dimensions(), 0.0);
        let lines = |count: u32| (1..count - 1).step_by(SAMPLE_EVERY);
        let pixels = lines(grey.height()).flat_map(|y| lines(grey.width()).map(move |x| (x, y)));
        let samples = pixels.filter(|&pixel| inside[pixel][0] != 0).collect();
        Some(Self { grey, samples, scale: sheet.scale })
    }

    fn is_sharp(&self) -> bool {
        let steepness = |[across, down]: [i32; 2]| {
            let slope = |&(x, y): &(u32, u32)| {
                let [before, after] = [-1, 1].map(|sign| {
                    self.grey
                        [(x.wrapping_add_signed(across * sign), y.wrapping_add_signed(down * sign))]
                        [0]
                });
                f32::from(before.abs_diff(after))
            };
            quantile(self.samples.iter().map(slope), EDGE_QUANTILE)
        };
        [[[1, 0], [0, 1]], [[1, 1], [1, -1]]].into_iter().all(|ways| {
            let [first, second] = ways.map(steepness);
            tracing::trace!(first, second, "steepness");
            first.min(second) >= first.max(second) * AS_SHARP
        })
    }

    /// Glare hides the walls at its middle, so a short cut may run there or just beside it.
    fn passes_glare(&self, route: &[Point], least_depth: f32) -> bool {
        let Some(darkest) = cv::erode(&self.grey, (WASHED_OUT * 2.0 * self.scale) as u32) else {
            return true;
        };
        let is_washed_out =
            |&&pixel: &&(u32, u32)| f32::from(u8::MAX - darkest[pixel][0]) < least_depth;
        let is_near =
            |at: Point, other: &Point, corridors: f32| other.distance(at) < corridors * self.scale;
        let ends = [route.first(), route.last()];
        let places =
            self.samples.iter().filter(is_washed_out).map(|&(x, y)| point(x as f32, y as f32));
        places
            .filter(|&at| !ends.iter().flatten().any(|end| is_near(at, end, END_ROOM)))
            .any(|at| route.iter().any(|step| is_near(at, step, BESIDE)))
    }

    /// Whether a route has clear walls beside it all the way, and crosses no faint one.
    fn bears_out(&self, route: &[Point]) -> bool {
        let Some(darkest) = cv::erode(&self.grey, (BESIDE * 2.0 * self.scale) as u32) else {
            return false;
        };
        let depth = |plane: &GrayImage, (x, y)| f32::from(u8::MAX - plane[(x, y)][0]);
        let typical = median(self.samples.iter().map(|&at| depth(&darkest, at)));
        let depths = self.samples.iter().map(|&at| depth(&self.grey, at));
        let is_bold = quantile(depths, 1.0 - BOLD_SHARE) >= BOLD_DEPTH;
        if self.passes_glare(route, typical * FADED) {
            return false;
        }
        away_from_ends(route, self.scale).all(|at| {
            let pixel = (at.x.round() as u32, at.y.round() as u32);
            let beside = depth(&darkest, pixel);
            let here = depth(&self.grey, pixel);
            let is_clear = beside >= typical * FADED && (is_bold || here <= beside * FAINT_WALL);
            if !is_clear {
                tracing::trace!(?pixel, here, beside, typical, "the route is in doubt");
            }
            is_clear
        })
    }
}
