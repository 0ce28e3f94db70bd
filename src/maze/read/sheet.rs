//! A maze photographed on a table. If the table counted as wall, the paper's margin would be a
//! corridor, and the shortest route would go round by it.
//!
//! The paper is the largest piece of floor, and the table is what lies between it and the picture's
//! edge. A maze that is cropped to its own outer wall looks the same, so the paper's outline decides:
//! a sheet's is convex, while an outer wall has other walls standing in from it.

use image::GrayImage;

use super::blobs;
use super::levels::{Histogram, Tones};
use crate::maze::flood::Flow;
use crate::maze::pixel::{self, Bounds, Pixel};
use crate::maze::plan::{FLOODED, OUTSIDE, Plan, WALL};
use crate::media::Picture;

/// A table takes up at least one part in this many of the picture's edge, and of its area.
const EDGE_PARTS: usize = 5;
const AREA_PARTS: usize = 20;
/// A sheet's outline may be longer than a convex one by one part in this many.
const RAGGED_PARTS: u32 = 3;
/// Or the table may reach in by more than this share of its width, in a few places, and over one
/// part in this many of it.
const SHORE: f32 = 0.015;
const MOST_INLETS: usize = 3;
const INLET_PARTS: usize = 12;

/// The longest side at which a photo is searched for its table.
const COARSE: u32 = 800;
/// The percentile of the picture's middle that is paper and not ink, and that of its edge that is
/// table, even if the paper reaches some of the edge.
const PAPER_PERCENTILE: f32 = 0.7;
const TABLE_PERCENTILE: f32 = 0.4;
/// An edge with this share of the paper's level is more paper.
const AS_WHITE: f32 = 0.85;
/// The thresholds to try, as shares of the way from the table's level to the paper's.
const TABLE_THRESHOLDS: [f32; 3] = [0.5, 0.65, 0.35];
/// In evened tones, every wall is somewhere darker than this.
const INK: u8 = 70;

/// Where the paper and the table are. It is kept as a plan so that it can be flooded.
struct Regions(Plan);

impl Regions {
    /// The paper's floor stops a flood, as a wall does.
    const PAPER: u8 = WALL;
    const TABLE: u8 = OUTSIDE;

    /// The regions of a plan, if it shows a sheet on a table.
    fn find(plan: &mut Plan) -> Option<Self> {
        let dark_edge = plan.edge().filter(|&at| plan.has(at, WALL)).count();
        if dark_edge * EDGE_PARTS < plan.edge().count() {
            return None;
        }
        let mut regions = Self::of_paper(plan);
        let table_area = regions.0.fill(regions.0.edge_floor(), Self::TABLE, |_| true);
        if table_area * AREA_PARTS <= plan.places.len() {
            return None;
        }
        let outline = regions.outline();
        let is_sheet = outline.is_a_sheet() || regions.keep_inlets(&outline);
        is_sheet.then_some(regions)
    }

    fn of_paper(plan: &mut Plan) -> Self {
        let mut largest = None;
        plan.each_piece(
            WALL,
            |_, _| false,
            |piece| largest = largest.max(Some((piece.size, piece.first))),
        );
        let mut regions = Plan::from_rows(plan.width, plan.height, |_, row| row.fill(0));
        if let Some((_, first)) = largest {
            plan.flood(&[first], WALL, |_, here| {
                regions.set(here, Self::PAPER);
                Flow::Continue(())
            });
        }
        Self(regions)
    }

    fn outline(&self) -> Outline {
        let plan = &self.0;
        let mut along_table = 0;
        let mut along_ink = 0;
        let mut bounds = Bounds::EMPTY;
        for y in 0..plan.height {
            for x in (0..plan.width).filter(|&x| plan.has(plan.index([x, y]), Self::PAPER)) {
                for near in plan.around(plan.index([x, y])) {
                    along_table += u32::from(plan.has(near, Self::TABLE));
                    along_ink += u32::from(!plan.has(near, Self::PAPER | Self::TABLE));
                }
                bounds = bounds.with([x, y]);
            }
        }
        // By steps across and down, a convex outline is as long as its box's.
        let [across, down] = bounds.span();
        Outline { along_table, along_ink, convex: (across + down) * 2 }
    }

    /// A few walls may run off a sheet and join the table, and so may the fingers that hold it.
    /// Takes these out of the table, and says whether what is left is a sheet.
    fn keep_inlets(&mut self, outline: &Outline) -> bool {
        let along_inlets = outline.along_table.saturating_sub(outline.convex);
        if outline.along_ink < along_inlets.max(outline.convex) {
            return false;
        }
        let plan = &self.0;
        let Some(paper) = blobs::of_walls(plan).into_iter().max_by_key(|blob| blob.area) else {
            return false;
        };
        let hull = paper.hull();
        let shore = hull.width() * SHORE;
        let rows: Vec<_> = (0..plan.height).map(|y| hull.inset_row(y as f32, shore)).collect();
        let is_inlet =
            |[x, y]: Pixel| rows[y as usize].contains(&(x as f32)) && self.is_table([x, y]);
        let inlets = blobs::of_walls(&Plan::from_walls(plan.width, plan.height, is_inlet));
        let area: usize = inlets.iter().map(|inlet| inlet.area).sum();
        if inlets.len() > MOST_INLETS || area * INLET_PARTS > paper.area {
            return false;
        }
        for pixel in inlets.iter().flat_map(|inlet| inlet.pixels()) {
            self.0.clear(self.0.index(pixel), Self::TABLE);
        }
        true
    }

    fn is_table(&self, pixel: Pixel) -> bool {
        self.0.has(self.0.index(pixel), Self::TABLE)
    }
}

/// The lengths of the paper's edges.
struct Outline {
    along_table: u32,
    along_ink: u32,
    /// What it would have along the table if it were convex.
    convex: u32,
}

impl Outline {
    /// Whether the paper is convex, and has a maze on it: more edge along ink than along the table.
    fn is_a_sheet(&self) -> bool {
        self.along_table <= self.convex + self.convex / RAGGED_PARTS
            && self.along_ink >= self.along_table
    }
}

/// Low for any colour, however light, so it tells a wooden table from paper.
fn whiteness([red, green, blue]: [u8; 3]) -> u8 {
    red.min(green).min(blue)
}

/// Green stands for brightness, for when the paper itself is coloured.
fn brightness([_, green, _]: [u8; 3]) -> u8 {
    green
}

/// The regions of every `step`th pixel, where the table is lower than the paper by this measure.
fn regions_by(measure: fn([u8; 3]) -> u8, picture: &Picture, step: u32) -> Option<Regions> {
    let width = picture.width().div_ceil(step);
    let height = picture.height().div_ceil(step);
    if width.min(height) < 2 {
        return None;
    }
    let level = |[x, y]: Pixel| measure(picture[(x * step, y * step)].0);
    let middle = Histogram::of(pixel::middle_third(width, height).map(level));
    let edge = Histogram::of(pixel::sides(width, height).map(level));
    let tones = Tones {
        dark: edge.percentile(TABLE_PERCENTILE),
        light: middle.percentile(PAPER_PERCENTILE),
    };
    if tones.dark >= tones.light * AS_WHITE {
        return None;
    }
    TABLE_THRESHOLDS.into_iter().find_map(|share| {
        let is_dark = |pixel| f32::from(level(pixel)) < tones.between(share);
        let regions = Regions::find(&mut Plan::from_walls(width, height, is_dark))?;
        (!regions.is_table([width / 2, height / 2])).then_some(regions)
    })
}

/// Blackens the table in the `evened` tones of a photo, so that `Table::lift` can know it. Evening
/// out makes floor of a light table, but for ragged bands that would pass for walls.
pub fn blacken_table(picture: &Picture, evened: &mut GrayImage) {
    let step = picture.width().max(picture.height()).div_ceil(COARSE);
    let regions =
        regions_by(whiteness, picture, step).or_else(|| regions_by(brightness, picture, step));
    let Some(regions) = regions else { return };
    for (x, y, value) in evened.enumerate_pixels_mut() {
        if regions.is_table([x / step, y / step]) {
            value[0] = 0;
        }
    }
}

/// Whitens each dark patch in the `evened` tones that is nowhere as dark as ink, such as the grain
/// of a light table. No wall is as light as `faintest`.
pub fn erase_grain(evened: &mut GrayImage, faintest: u8) {
    // Here the floor is all that any threshold could take for wall.
    let is_light = |[x, y]: Pixel| evened[(x, y)][0] >= faintest;
    let mut dark = Plan::from_walls(evened.width(), evened.height(), is_light);
    let ink = evened.enumerate_pixels().filter(|(.., value)| value[0] < INK);
    let ink: Vec<u32> = ink.map(|(x, y, _)| dark.index([x, y])).collect();
    dark.fill(ink, FLOODED, |_| true);
    for (x, y, value) in evened.enumerate_pixels_mut() {
        if !dark.has(dark.index([x, y]), WALL | FLOODED) {
            value[0] = u8::MAX;
        }
    }
}

/// What lies round a sheet of paper.
pub struct Table(Regions);

impl Table {
    /// Makes floor of the table, if the picture shows one, so that it counts as outside.
    pub fn lift(plan: &mut Plan) -> Option<Self> {
        let table = Self(Regions::find(plan)?);
        tracing::debug!("the maze is on a sheet, and the table round it counts as outside");
        table.places(plan).for_each(|place| *place &= !WALL);
        Some(table)
    }

    /// Makes wall again of what turned out to be outside, since no route leaves the paper.
    pub fn put_back(&self, plan: &mut Plan) {
        self.places(plan).filter(|place| **place == OUTSIDE).for_each(|place| *place = WALL);
    }

    fn places<'a>(&self, plan: &'a mut Plan) -> impl Iterator<Item = &'a mut u8> {
        let Self(Regions(regions)) = self;
        let pairs = plan.places.iter_mut().zip(&regions.places);
        pairs.filter(|&(_, region)| region & Regions::TABLE != 0).map(|(place, _)| place)
    }
}
