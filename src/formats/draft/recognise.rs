//! What each rule usually looks like.

use std::collections::BTreeSet;

use super::geometry::{self, cell_under, coordinates, is_near, line_beside, pair_at};
use crate::formats::patches;
use crate::sudoku::constraint::{
    Arrow, Diagonal, Difference, Direction, ExtraRegion, LittleKiller, Parity, ParityKind, Ratio,
    Sandwich, Thermometer, Xv,
};
use crate::sudoku::drawing::{Colour, Drawing, Outline};
use crate::sudoku::{Cell, CellSet, Constraint, Shape};

/// A dot is smaller than this, and a bulb or a circle larger. In cells.
const LARGEST_DOT: f32 = 0.45;
/// Shading fills its cell, and an even square does not.
const SMALLEST_SHADING: f32 = 0.95;
/// No picture that can be read has more colours of line or of shading.
const MOST_COLOURS: usize = 25;

pub struct Picture<'a> {
    pub shape: &'a Shape,
    pub drawings: &'a [Drawing],
}

/// Constraints, and the places in the picture of the drawings that they came from.
#[derive(Default)]
pub struct Finding {
    pub constraints: Vec<Constraint>,
    pub used: BTreeSet<usize>,
}

struct Figure {
    place: usize,
    outline: Outline,
    centre: [f32; 2],
    width: f32,
    fill: Option<Colour>,
    /// Those whose centres it covers.
    cells: Vec<Cell>,
}

struct Stroke {
    place: usize,
    colour: Colour,
    cells: Vec<Cell>,
}

impl Finding {
    fn add(&mut self, constraint: Constraint, places: impl IntoIterator<Item = usize>) {
        self.constraints.push(constraint);
        self.used.extend(places);
    }
}

impl Figure {
    fn is_circle(&self) -> bool {
        self.outline == Outline::Rounded && self.width > LARGEST_DOT
    }

    /// The sum of its red, green and blue, with white for no fill.
    fn lightness(&self) -> u32 {
        let Colour([red, green, blue, _]) = self.fill.unwrap_or(Colour([255; 4]));
        u32::from(red) + u32::from(green) + u32::from(blue)
    }

    fn is_filled(&self) -> bool {
        self.lightness() < 3 * 250
    }
}

impl Picture<'_> {
    fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for (place, drawing) in self.drawings.iter().enumerate() {
            if let &Drawing::Figure { outline, centre, width, height, fill, degrees, .. } = drawing
                && degrees % 180 == 0
            {
                let centre = coordinates(centre);
                let cells = geometry::covered(self.shape, centre, [width.get(), height.get()]);
                figures.push(Figure { place, outline, centre, width: width.get(), fill, cells });
            }
        }
        figures
    }

    fn strokes(&self) -> impl Iterator<Item = Stroke> {
        self.drawings.iter().enumerate().filter_map(|(place, drawing)| {
            let Drawing::Line { points, colour, .. } = drawing else { return None };
            Some(Stroke { place, colour: *colour, cells: geometry::path(self.shape, points)? })
        })
    }

    /// Each text with its place and its centre.
    fn texts(&self) -> impl Iterator<Item = (usize, [f32; 2], &str)> {
        self.drawings.iter().enumerate().filter_map(|(place, drawing)| match drawing {
            Drawing::Text { centre, text, .. } => Some((place, coordinates(*centre), text.trim())),
            _ => None,
        })
    }

    /// A line from a filled circle of its own colour.
    pub fn thermometers(&self) -> Finding {
        let figures = self.figures();
        let mut finding = Finding::default();
        for Stroke { place, colour, mut cells } in self.strokes() {
            let bulbs_on = |cell: Cell| -> Vec<usize> {
                let bulbs = figures.iter().filter(|figure| figure.is_circle());
                let bulbs = bulbs.filter(|bulb| bulb.fill == Some(colour) && bulb.cells == [cell]);
                bulbs.map(|bulb| bulb.place).collect()
            };
            if bulbs_on(cells[0]).is_empty() {
                cells.reverse();
            }
            let bulbs = bulbs_on(cells[0]);
            if !bulbs.is_empty() {
                let thermometer = Constraint::Thermometer(Thermometer { cells });
                finding.add(thermometer, bulbs.into_iter().chain([place]));
            }
        }
        finding
    }

    /// An arrow from a circle or a pill.
    pub fn arrows(&self) -> Finding {
        let figures = self.figures();
        let mut finding = Finding::default();
        for (place, drawing) in self.drawings.iter().enumerate() {
            if let Drawing::Arrow { points, .. } = drawing
                && let Some(line) = geometry::path(self.shape, points)
                && let Some(circle) = figures
                    .iter()
                    .find(|figure| figure.is_circle() && figure.cells.contains(&line[0]))
            {
                let arrow = Arrow { circle: circle.cells.clone(), lines: vec![line] };
                finding.add(Constraint::Arrow(arrow), [place, circle.place]);
            }
        }
        finding
    }

    /// A slanting arrow outside the grid, with a number in the same cell.
    pub fn little_killers(&self) -> Finding {
        let mut finding = Finding::default();
        for (place, drawing) in self.drawings.iter().enumerate() {
            let Drawing::Arrow { points, .. } = drawing else { continue };
            let [from, .., to] = points[..] else { continue };
            let [from, to] = [from, to].map(coordinates);
            let home = from.map(f32::floor);
            let direction = match (to[1] > from[1], to[0] > from[0]) {
                (false, false) => Direction::UpLeft,
                (false, true) => Direction::UpRight,
                (true, false) => Direction::DownLeft,
                (true, true) => Direction::DownRight,
            };
            let (down, across) = direction.step();
            let inside = [home[0] + 0.5 + across as f32, home[1] + 0.5 + down as f32];
            if cell_under(self.shape, from).is_none()
                && let Some(first) = cell_under(self.shape, inside)
                && let Some((label, _, text)) =
                    self.texts().find(|text| text.1.map(f32::floor) == home)
                && let Ok(sum) = text.parse()
            {
                let clue = LittleKiller { first, direction, sum };
                finding.add(Constraint::LittleKiller(clue), [place, label]);
            }
        }
        finding
    }

    /// A number beside a row or a column.
    pub fn sandwiches(&self) -> Finding {
        let mut finding = Finding::default();
        for (place, centre, text) in self.texts() {
            let [column, row] = centre.map(|part| part.floor() as isize);
            if let Some(line) = line_beside(row, column, self.shape.size())
                && let Ok(sum) = text.parse()
            {
                finding.add(Constraint::Sandwich(Sandwich { line, sum }), [place]);
            }
        }
        finding
    }

    /// A line from corner to corner.
    pub fn diagonals(&self) -> Finding {
        let size = self.shape.size() as f32;
        let mut finding = Finding::default();
        for (place, drawing) in self.drawings.iter().enumerate() {
            let Drawing::Line { points, .. } = drawing else { continue };
            let [from, .., to] = points[..] else { continue };
            let mut points = points.iter().map(|&point| coordinates(point));
            if !is_near((from.x.get() - to.x.get()).abs(), size) {
                continue;
            }
            if points.clone().all(|[x, y]| is_near(x, y)) {
                finding.add(Constraint::Diagonal(Diagonal::Falling), [place]);
            } else if points.all(|[x, y]| is_near(x + y, size)) {
                finding.add(Constraint::Diagonal(Diagonal::Rising), [place]);
            }
        }
        finding
    }

    /// A small circle on an edge, black or white.
    pub fn dots(&self) -> Finding {
        let mut finding = Finding::default();
        for dot in self.figures() {
            if dot.outline == Outline::Rounded
                && dot.width <= LARGEST_DOT
                && let Some(cells) = pair_at(self.shape, dot.centre)
            {
                let constraint = if dot.is_filled() {
                    Constraint::Ratio(Ratio { cells, ratio: 2 })
                } else {
                    Constraint::Difference(Difference { cells, gap: 1 })
                };
                finding.add(constraint, [dot.place]);
            }
        }
        finding
    }

    /// An X or a V on an edge.
    pub fn xv(&self) -> Finding {
        let mut finding = Finding::default();
        for (place, centre, text) in self.texts() {
            let sum = match text {
                "X" | "x" => Xv::X,
                "V" | "v" => Xv::V,
                _ => continue,
            };
            if let Some(cells) = pair_at(self.shape, centre) {
                finding.add(Constraint::Xv(Xv { cells, sum }), [place]);
            }
        }
        finding
    }

    /// A filled circle or square within one cell.
    pub fn parities(&self) -> Finding {
        let mut finding = Finding::default();
        for figure in self.figures() {
            if let [cell] = figure.cells[..]
                && figure.is_filled()
                && (LARGEST_DOT..SMALLEST_SHADING).contains(&figure.width)
            {
                let kind = if figure.is_circle() { ParityKind::Odd } else { ParityKind::Even };
                finding.add(Constraint::Parity(Parity { cell, kind }), [figure.place]);
            }
        }
        finding
    }

    /// As many shaded cells as there are digits: all of one colour, or one patch of it.
    pub fn extra_regions(&self) -> Finding {
        let mut shading = self.figures();
        shading
            .retain(|figure| figure.outline == Outline::Square && figure.width >= SMALLEST_SHADING);
        let mut finding = Finding::default();
        for colour in distinct(shading.iter().filter_map(|figure| figure.fill)) {
            let figures = shading.iter().filter(|figure| figure.fill == Some(colour));
            let cells: CellSet = figures.clone().flat_map(|figure| figure.cells.clone()).collect();
            let size = self.shape.size();
            let regions = if cells.len() == size { vec![cells] } else { self.patches(cells) };
            if regions.iter().all(|region| region.len() == size) {
                let region = |cells: &CellSet| ExtraRegion { cells: cells.iter().collect() };
                finding.constraints.extend(regions.iter().map(region).map(Constraint::ExtraRegion));
                finding.used.extend(figures.map(|figure| figure.place));
            }
        }
        finding
    }

    fn patches(&self, cells: CellSet) -> Vec<CellSet> {
        let are_joined = |a: Cell, b: Cell| cells.contains(a) == cells.contains(b);
        let mut patches = patches::of(self.shape.size(), are_joined);
        patches.retain(|patch| cells.contains(patch[0]));
        patches.into_iter().map(CellSet::from_iter).collect()
    }

    pub fn line_colours(&self) -> Vec<Colour> {
        distinct(self.strokes().map(|stroke| stroke.colour))
    }

    /// The lines of one colour, under a rule.
    pub fn lines(&self, colour: Colour, make: impl Fn(Vec<Cell>) -> Constraint) -> Finding {
        let mut finding = Finding::default();
        for stroke in self.strokes().filter(|stroke| stroke.colour == colour) {
            finding.add(make(stroke.cells), [stroke.place]);
        }
        finding
    }
}

fn distinct(colours: impl Iterator<Item = Colour>) -> Vec<Colour> {
    let mut distinct = Vec::new();
    for colour in colours {
        if distinct.len() < MOST_COLOURS && !distinct.contains(&colour) {
            distinct.push(colour);
        }
    }
    distinct
}
