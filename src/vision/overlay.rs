//! What is drawn on the paper: made flat in board coordinates, then laid on the page's lattice.

use image::RgbaImage;

use super::{Board, Lattice, Point, Reading, point};
use crate::draw::layout::Layout;
use crate::media::Picture;
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::{Colour, DARK, LIGHT};
use crate::media::words::{counted, joined};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::{Cell, CellSet, DigitSet, Grid};

/// The flat drawing's pixels to a cell, and its margin in cells.
const CELL: f32 = 96.0;
const MARGIN: f32 = 0.5;
/// The quads along each side of the mesh.
const QUADS: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// The missing digits
    #[default]
    Solution,
    /// Only the next logical step
    Hint,
    /// Only rings round the wrong handwritten digits
    Check,
}

/// All that decides what is drawn, so that equal marks need no new drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    view: View,
    givens: Grid,
    entries: Grid,
    doubtful: CellSet,
    solution: Option<Grid>,
}

impl Marks {
    pub fn new(reading: &Reading, view: View) -> Self {
        let &Reading { givens, entries, doubtful, solution, .. } = reading;
        Self { view, givens, entries, doubtful, solution: solution.ok() }
    }

    /// The entries that are surely wrong.
    fn wrong(&self) -> CellSet {
        self.solution.map_or(CellSet::EMPTY, |right| self.entries.differing(&right) - self.doubtful)
    }

    /// A doubtful entry counts if it is right, and is otherwise left out.
    fn hint(&self) -> Option<Hint> {
        let solution = self.solution?;
        let trusted = !self.entries.differing(&solution) | self.wrong();
        Some(Hint::new(
            &self.givens.over(&self.entries.keeping(trusted)),
            &[DigitSet::EMPTY; 81],
            &solution,
        ))
    }

    /// The flat drawing, with premultiplied alpha, and the words that go with it.
    pub fn draw(&self, side: u32) -> (RgbaImage, Option<String>) {
        let (flat, words) = self.draw_full_size();
        (
            if side < flat.width() { image::imageops::thumbnail(&flat, side, side) } else { flat },
            words,
        )
    }

    /// Whether both are of one puzzle, with or without its solution.
    pub fn same_puzzle(&self, other: &Self) -> bool {
        self.solution == other.solution && self.view == other.view
    }

    fn draw_full_size(&self) -> (RgbaImage, Option<String>) {
        let side = (CELL * (9.0 + MARGIN * 2.0)) as u32;
        let (mut canvas, layout) =
            (Canvas::new(side, side, Colour::CLEAR), Layout::seamless([CELL * MARGIN; 2], CELL));
        let glow = if self.solution.is_some() { DARK.good } else { DARK.attention };
        for ring in 1..=8 {
            canvas.outline(
                layout.area(),
                CELL * 0.05,
                CELL * 0.045 * ring as f32,
                false,
                glow.faded(0.09),
            );
        }
        let ring = |canvas: &mut Canvas, cells: CellSet, dashed, colour| {
            cells.iter().for_each(|cell| {
                canvas.outline(layout.square(cell, 0.9), CELL, CELL * 0.06, dashed, colour)
            });
        };
        let write = |canvas: &mut Canvas, cell: Cell, text: &str, small: bool, colour| {
            let ([x, y], shift, size) = (
                layout.centre(cell),
                f32::from(small) * CELL * 0.3,
                if small { 0.34 } else { 0.64 },
            );
            canvas.rimmed_text(
                text,
                [x + shift, y - shift],
                Style::new(CELL * size, Weight::Bold, colour),
                Colour::WHITE.faded(0.8),
            );
        };
        let unsure = match (self.solution, self.view) {
            (None, _) => self.doubtful,
            (_, View::Check) => self.doubtful & self.entries.filled(),
            _ => CellSet::EMPTY,
        };
        ring(&mut canvas, unsure, true, DARK.tints[1]);
        for cell in unsure.iter() {
            let read = self.givens[cell].filter(|_| self.solution.is_none());
            write(
                &mut canvas,
                cell,
                &read.map_or("?".into(), |digit| format!("{digit}?")),
                true,
                LIGHT.attention,
            );
        }
        ring(&mut canvas, self.wrong(), false, LIGHT.wrong);
        let wrong = self.wrong().len() as u64;
        let slips = (wrong > 0).then(|| {
            format!("{wrong} of your digits {} wrong", if wrong == 1 { "is" } else { "are" })
        });
        let Some(solution) = self.solution else { return (canvas.into_premultiplied(), None) };
        let words = match (self.view, (self.view == View::Hint).then(|| self.hint()).flatten()) {
            (View::Solution, _) => {
                for (cell, digit) in
                    solution.digits().filter(|&(cell, _)| self.givens[cell].is_none())
                {
                    if self.entries[cell] != Some(digit) {
                        write(
                            &mut canvas,
                            cell,
                            &digit.to_string(),
                            self.entries[cell].is_some(),
                            LIGHT.accent,
                        );
                    }
                }
                slips
            }
            (View::Check, _) => Some(match (self.entries.filled().len(), unsure.len() as u64) {
                (0, _) => "No handwritten digits to check".into(),
                (_, 0) => slips.unwrap_or("Everything you wrote is right".into()),
                (_, hard) => format!(
                    "{}; {} hard to read",
                    slips.unwrap_or("No mistakes found".into()),
                    counted(hard, "digit")
                ),
            }),
            (_, Some(Hint::Step { deduction, .. })) => {
                for cell in deduction.region().iter() {
                    canvas.fill(layout.square(cell, 1.0), 0.0, DARK.accent.faded(0.25));
                }
                crate::draw::deduction::draw(&mut canvas, &layout, &deduction, &LIGHT);
                Some(format!("{}: {}", deduction.technique, deduction.sentence()))
            }
            (_, Some(Hint::WrongDigits(cells))) => {
                Some(format!("First put right {}", joined(cells.iter(), "and")))
            }
            (_, Some(Hint::Beyond(answer))) => {
                write(&mut canvas, answer.cell, &answer.digit.to_string(), false, LIGHT.accent);
                Some(format!("No technique here makes progress, so here is one digit: {answer}"))
            }
            _ => Some("The puzzle is finished".into()),
        };
        (canvas.into_premultiplied(), words)
    }
}

/// The size of drawing that stays smooth on cells of this many pixels.
pub fn side_for(cell: f32) -> u32 {
    [120, 240, 480].into_iter().find(|&side| side as f32 >= cell * 9.0).unwrap_or(960)
}

/// Each vertex's place in the picture and in the flat drawing, from 0 to 1.
pub fn vertices(lattice: &Lattice) -> Vec<(Point, Point)> {
    let vertex = |index: usize| {
        let flat = point((index % (QUADS + 1)) as f32, (index / (QUADS + 1)) as f32)
            * (QUADS as f32).recip();
        (lattice.at(flat * (9.0 + MARGIN * 2.0) - point(MARGIN, MARGIN)), flat)
    };
    (0..(QUADS + 1).pow(2)).map(vertex).collect()
}

/// The triangles of `vertices` that have any of a flat drawing on them.
pub fn triangles(flat: &RgbaImage) -> Vec<[u16; 3]> {
    let (side, quads) = (flat.width(), QUADS as u32);
    // A pixel more on each side, for what filtering spreads.
    let span = |line: u32| {
        (line * side / quads).saturating_sub(1)..((line + 1) * side / quads + 1).min(side)
    };
    let inked =
        |quad: &u32| span(quad / quads).any(|y| span(quad % quads).any(|x| flat[(x, y)][3] > 0));
    let halves = |quad: u32| {
        let [corner, below] = [0, quads + 1].map(|down| (quad + quad / quads + down) as u16);
        [[corner, corner + 1, below], [corner + 1, below + 1, below]]
    };
    (0..quads * quads).filter(inked).flat_map(halves).collect()
}

/// Draws overlays on pictures, as the window does on the GPU.
#[derive(Default)]
pub struct Painter(Option<(Marks, u32, Vec<[u16; 3]>, RgbaImage)>);

impl Painter {
    pub fn paint(&mut self, picture: &mut Picture, board: &Board, view: View) {
        let marks = Marks::new(&board.reading, view);
        let side = side_for(board.lattice.cell_size());
        let kept = self.0.take().filter(|(old, old_side, ..)| *old == marks && *old_side == side);
        let (.., triangles, flat) = self.0.insert(kept.unwrap_or_else(|| {
            let flat = marks.draw(side).0;
            (marks, side, triangles(&flat), flat)
        }));
        let vertices = vertices(&board.lattice);
        for corners in triangles {
            paint_triangle(picture, flat, corners.map(|at| vertices[usize::from(at)]));
        }
    }
}

fn paint_triangle(picture: &mut Picture, flat: &RgbaImage, [a, b, c]: [(Point, Point); 3]) {
    let span = |axis: fn(Point) -> f32, size: u32| {
        let [a, b, c] = [a.0, b.0, c.0].map(axis);
        a.min(b).min(c).ceil() as u32..(a.max(b).max(c).ceil() as u32).min(size)
    };
    let area = (b.0 - a.0).cross(c.0 - a.0);
    for y in span(|place| place.y, picture.height()) {
        for x in span(|place| place.x, picture.width()) {
            // The nudge keeps a pixel on a shared edge from being painted twice.
            let offset = point(x as f32 + 0.0013, y as f32 + 0.0007) - a.0;
            let (u, v) = (offset.cross(c.0 - a.0) / area, (b.0 - a.0).cross(offset) / area);
            let source = a.1 + (b.1 - a.1) * u + (c.1 - a.1) * v;
            if u >= 0.0
                && v >= 0.0
                && u + v <= 1.0
                && let Some(ink) = image::imageops::sample_bilinear(flat, source.x, source.y)
            {
                for (paper, colour) in picture.get_pixel_mut(x, y).0.iter_mut().zip(ink.0) {
                    *paper = colour
                        .saturating_add((u32::from(*paper) * u32::from(255 - ink[3]) / 255) as u8);
                }
            }
        }
    }
}
