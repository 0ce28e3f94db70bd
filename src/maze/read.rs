//! From a picture to a maze with a start and a goal.

use std::fmt;

use super::marks::{self, BLUE, GREEN, Mark, RED};
use super::plan::{GOAL, Maze, OUTSIDE, Pixel, Plan, START, WALL};
use super::{outside, sheet, tone::Tone};
use crate::media::Picture;
use crate::media::words::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["start", "goal"][*self as usize])
    }
}

/// The start and goal, where the user has said.
pub type Ends = [Option<Pixel>; 2];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the picture is too small to be a maze")]
    TooSmall,
    #[error("the picture has no walls")]
    NoWalls,
    #[error("the {0}, at {x},{y}, is outside the picture, which is {width}×{height}", x = .1[0], y = .1[1], width = .2[0], height = .2[1])]
    OffPicture(End, Pixel, Pixel),
    #[error("the {0}, at {x},{y}, is inside a wall", x = .1[0], y = .1[1])]
    InWall(End, Pixel),
    #[error("the {0} is ambiguous: there are marks of its colour at {1}")]
    Ambiguous(End, String),
    #[error("no {colour} mark shows the {0}, and the outer wall has {1}", colour = ["red", "blue"][*.0 as usize])]
    Missing(End, String),
}

impl Error {
    /// The end that the user could point out to settle this.
    pub fn unsettled(&self) -> Option<End> {
        match *self {
            Self::OffPicture(end, ..)
            | Self::InWall(end, _)
            | Self::Ambiguous(end, _)
            | Self::Missing(end, _) => Some(end),
            Self::TooSmall | Self::NoWalls => None,
        }
    }
}

fn places(marks: &[Mark]) -> String {
    let named = marks.iter().take(5).map(Mark::middle).map(|[x, y]| format!("{x},{y}"));
    joined(named.chain((marks.len() > 5).then(|| "more".into())), "and")
}

/// Makes floor of a mark and of the blurred rim round it.
fn open_mark(plan: &mut Plan, picture: &Picture, mark: &Mark, channel: usize) {
    let mut ring: Vec<u32> = mark.0.iter().map(|&pixel| plan.index(pixel)).collect();
    ring.iter().for_each(|&at| plan.clear(at, WALL));
    for _ in 0..3 {
        let tinted = |&at: &u32| {
            let [x, y] =
                [at % plan.stride(), at / plan.stride()].map(|place| place.wrapping_sub(1));
            let colour = picture.get_pixel_checked(x, y).map_or([0; 3], |pixel| pixel.0);
            plan.has(at, WALL) && marks::excess(colour, channel) > 12 && colour[channel] > 130
        };
        ring = ring.iter().flat_map(|&at| plan.around(at)).filter(tinted).collect();
        ring.sort_unstable();
        ring.dedup();
        ring.iter().for_each(|&at| plan.clear(at, WALL));
    }
}

struct Reader<'a> {
    picture: &'a Picture,
    marks: [Vec<Mark>; 3],
    given: Ends,
}

impl Reader<'_> {
    /// Red to blue, or else green to red.
    fn colours(&self) -> [usize; 2] {
        let has = |colour: usize| !self.marks[colour].is_empty();
        match (has(RED), has(GREEN), has(BLUE)) {
            (true, true, false) => [GREEN, RED],
            (false, true, true) => [GREEN, BLUE],
            (false, true, false) => [RED, GREEN],
            _ => [RED, BLUE],
        }
    }

    fn pointed(&self, plan: &mut Plan, end: End, corridor: u32) -> Result<Option<Mark>, Error> {
        match (self.given[end as usize], &self.marks[self.colours()[end as usize]][..]) {
            (Some(pixel), _) if !plan.contains(pixel) => {
                Err(Error::OffPicture(end, pixel, [plan.width, plan.height]))
            }
            (Some(pixel), _) if plan.has(plan.index(pixel), WALL) => {
                // A ball or a letter that stands alone in a wide corridor is a mark, not a wall.
                let area = (corridor as usize).pow(2);
                let blot = plan
                    .patch(plan.index(pixel), area)
                    .filter(|blot| corridor >= 12 && blot.len() * 12 > area);
                let pixels: Vec<Pixel> = blot.iter().flatten().map(|&at| plan.pixel(at)).collect();
                if pixels.is_empty()
                    || pixels.iter().any(|at| {
                        at[0].abs_diff(pixel[0]).max(at[1].abs_diff(pixel[1])) > corridor * 3 / 4
                    })
                {
                    return Err(Error::InWall(end, pixel));
                }
                pixels.iter().for_each(|&at| plan.clear(plan.index(at), WALL));
                Ok(Some(Mark(pixels)))
            }
            (Some(pixel), _) => Ok(Some(Mark(vec![pixel]))),
            (None, [] | [_]) => Ok(self.marks[self.colours()[end as usize]].first().cloned()),
            (None, several) => Err(Error::Ambiguous(end, places(several))),
        }
    }

    /// Fills in what is not marked from the openings in the outer wall.
    fn settle(
        pointed: [Option<Mark>; 2],
        openings: Vec<Mark>,
        corridor: u32,
    ) -> Result<[Mark; 2], Error> {
        let missing = |end| {
            Error::Missing(
                end,
                match openings.len() {
                    0 => "no openings".into(),
                    1 => format!("only one opening, at {}", places(&openings)),
                    count => format!("{count} openings, at {}", places(&openings)),
                },
            )
        };
        // An opening stands in for a missing mark only if the other mark is not in it.
        let other_than = |mark: &Mark| {
            let [x, y] = mark.middle();
            let far = |door: &&Mark| {
                door.0.iter().all(|at| at[0].abs_diff(x) + at[1].abs_diff(y) > corridor * 3)
            };
            match openings.iter().filter(far).collect::<Vec<_>>()[..] {
                [only] => Some(only.clone()),
                _ => None,
            }
        };
        match pointed {
            [Some(start), Some(goal)] => Ok([start, goal]),
            [Some(start), None] => {
                other_than(&start).map(|goal| [start, goal]).ok_or_else(|| missing(End::Goal))
            }
            [None, Some(goal)] => {
                other_than(&goal).map(|start| [start, goal]).ok_or_else(|| missing(End::Start))
            }
            [None, None] => openings.clone().try_into().map_err(|_| missing(End::Start)),
        }
    }

    /// The maze at one threshold, with the outside still marked, and whether there is an outside.
    fn at(&self, tone: &Tone, threshold: u8) -> Result<(Maze, bool), Error> {
        let mut plan = tone.plan(threshold);
        for (channel, marks) in self.marks.iter().enumerate() {
            marks.iter().for_each(|mark| open_mark(&mut plan, self.picture, mark, channel));
        }
        if (0..plan.height).all(|y| plan.row(y).iter().all(|&place| place == plan.row(0)[0])) {
            return Err(Error::NoWalls);
        }
        if !tone.is_two_tone() {
            sheet::lift_table(&mut plan);
        }
        let corridor = plan.corridor(!tone.is_two_tone());
        let pointed = [
            self.pointed(&mut plan, End::Start, corridor)?,
            self.pointed(&mut plan, End::Goal, corridor)?,
        ];
        let on_edge = outside::edge_openings(&plan);
        let has_outside = on_edge.is_none() && outside::mark(&mut plan, corridor);
        let openings = on_edge.unwrap_or_else(|| outside::openings(&mut plan, corridor));
        let ends = Self::settle(pointed, openings.clone(), corridor)?
            .map(|mark| mark.0.iter().map(|&pixel| plan.index(pixel)).collect::<Vec<_>>());
        for (end, bit) in ends.iter().zip([START, GOAL]) {
            outside::connect(&mut plan, end, &openings);
            end.iter().for_each(|&at| plan.set(at, bit));
        }
        let (dark_walls, two_tone) = (tone.dark_walls, tone.is_two_tone());
        Ok((Maze { plan, ends, corridor, goes_outside: false, dark_walls, two_tone }, has_outside))
    }
}

impl Maze {
    fn connects(&mut self, barrier: u8) -> bool {
        self.plan.flood(&self.ends[0], barrier, |plan, here| plan.has(here, GOAL))
    }

    fn with_outside(mut self, walled: bool) -> Self {
        for place in &mut self.plan.places {
            *place = *place & !OUTSIDE | if walled && *place & OUTSIDE != 0 { WALL } else { 0 };
        }
        self
    }
}

/// Reads a maze. One with no route is still a maze: a search will say so.
pub fn read(picture: &Picture, given: Ends) -> Result<Maze, Error> {
    if picture.width().min(picture.height()) < 3 {
        return Err(Error::TooSmall);
    }
    let reader = Reader { picture, marks: marks::find(picture), given };
    let tone = Tone::new(picture, &reader.marks.iter().flatten().collect::<Vec<_>>());
    let mut first = None;
    for &threshold in tone.thresholds() {
        let mut tried = reader.at(&tone, threshold);
        if let Ok((maze, has_outside)) = &mut tried
            && (tone.is_two_tone() && !*has_outside || maze.connects(WALL | OUTSIDE))
        {
            return tried.map(
                |(maze, has_outside)| if has_outside { maze.with_outside(true) } else { maze },
            );
        }
        first = Some(first.filter(Result::is_ok).unwrap_or(tried));
    }
    let (mut maze, _) = first.unwrap_or(Err(Error::NoWalls))?;
    maze.goes_outside = maze.connects(WALL);
    let walled = !maze.goes_outside;
    Ok(maze.with_outside(walled))
}
