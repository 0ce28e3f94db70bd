//! A maze as one picture shows it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answer::{Answer, MazeVerdict, away_from_ends, is_same_way};
use super::page::Page;
use super::sheet::Sheet;
use crate::media::Picture;
use crate::vision::geometry::Point;

/// An outline is drawn this many corridors outside the walls, with a point for each corridor.
const CLEARANCE: f32 = 0.45;
/// A line differs by this much from the route so many points before it and after it. A finger is wider.
const LINE_CONTRAST: i16 = 60;
const LINE_REACH: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct MazeSight {
    pub(super) page: Page,
    pub(super) answer: Answer,
}

impl fmt::Debug for MazeSight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.answer.verdict, self.page.lattice.corners())
    }
}

impl MazeSight {
    pub fn verdict(&self) -> MazeVerdict {
        self.answer.verdict
    }

    /// From the start to the goal, in image coordinates. Empty unless it is solved or guessed.
    pub fn route(&self) -> Vec<Point> {
        self.answer.route.iter().map(|&place| self.page.image_from_maze(place)).collect()
    }

    /// Round the maze, in image coordinates.
    pub fn outline(&self) -> Vec<Point> {
        let outline = self.page.outline.grown(CLEARANCE);
        outline.rim(1.0).map(|place| self.page.image_from_maze(place)).collect()
    }

    /// The side in pixels of a square with the area of its box.
    pub fn width(&self) -> f32 {
        self.page.lattice.width()
    }

    /// The picture's pixels from the middle of one corridor to the middle of the next.
    pub fn pitch(&self) -> f32 {
        self.page.pitch()
    }

    /// The maze alone and straight, as it was read, and this sight as it lies in that picture.
    /// `picture` is the one that it was seen in, which serves if it has not been read yet.
    pub fn flattened(&self, picture: &Picture) -> Option<(Arc<Picture>, Self)> {
        let sheet = match &self.answer.sheet {
            Some(sheet) => sheet.clone(),
            None => Sheet::new(picture, &self.page, 1.0)?.into(),
        };
        let page = sheet.page(&self.page)?;
        Some((
            sheet.picture.clone(),
            Self { page, answer: Answer { sheet: Some(sheet), ..self.answer.clone() } },
        ))
    }

    /// At how many of its points the route is on a line of this picture.
    pub(super) fn crossings(&self, picture: &Picture) -> usize {
        let shade = |at: &Point| {
            let pixel = picture.get_pixel_checked(at.x.round() as u32, at.y.round() as u32)?;
            pixel.0.into_iter().min().map(i16::from)
        };
        let shades: Vec<i16> =
            away_from_ends(&self.route(), self.pitch()).filter_map(shade).collect();
        let is_line = |stretch: &&[i16]| {
            let [before, after] =
                [0, LINE_REACH * 2].map(|side| stretch[side] - stretch[LINE_REACH]);
            before.min(after) > LINE_CONTRAST || before.max(after) < -LINE_CONTRAST
        };
        shades.windows(LINE_REACH * 2 + 1).filter(is_line).count()
    }

    /// Whether both have a route, and it is the same. They must be of one picture.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        is_same_way(&self.route(), &other.route(), self.pitch())
    }
}
