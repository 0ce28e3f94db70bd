//! The overlay as a flat, square drawing of the board and a margin.

use image::RgbaImage;

use super::clue::Clue;
use super::marks::{Aid, Marks, Tag};
use crate::draw::layout::Layout;
use crate::media::canvas::{Canvas, Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, DARK, LIGHT};
use crate::sudoku::logic::Deduction;
use crate::sudoku::{Cell, CellSet, Digit};
use crate::vision::lattice::Lattice;
use crate::vision::verdict::{Tone, Verdict};

/// The drawing's margin, which holds the glow, as a share of its side.
pub const MARGIN: f32 = 0.05;
/// The drawing's side at full size, in pixels.
const FULL_SIDE: u32 = 960;

// The outline's lengths are shares of the drawing's side.
/// The glow round the board is this many faint outlines, each wider than the last.
const GLOW_LAYERS: u8 = 8;
const GLOW_STEP: f32 = 0.0045;
const GLOW_ROUNDING: f32 = 0.005;
pub const GLOW_OPACITY: f32 = 0.09;
const OUTLINE_WIDTH: f32 = 0.007;

// The rest are shares of a cell's side.
const RING_SIZE: f32 = 0.9;
const RING_WIDTH: f32 = 0.06;
/// A ring's tag lies across the foot of its cell, and is narrow enough to clear its neighbour's.
const TAG_TEXT: f32 = 0.205;
const TAG_HEIGHT: f32 = 0.27;
const TAG_PADDING: f32 = 0.045;
const TAG_DROP: f32 = 0.49;
/// A digit for a cell that is written in goes small, and this far up and right of its middle.
const CORNER_TEXT: f32 = 0.36;
const CORNER_SHIFT: f32 = 0.32;
/// A pale rim sets it off from the ring and the writing.
const RIM_OPACITY: f32 = 0.9;
/// The wash over the cells that a hint is about.
const REGION_OPACITY: f32 = 0.3;

/// The size of drawing that stays smooth on a page shown at this scale. There are only a few, so
/// that a page which moves to and fro is seldom drawn again.
pub fn side_for(lattice: &Lattice, scale: f32) -> u32 {
    let grid = lattice.width() * scale;
    let smaller = [FULL_SIDE / 4, FULL_SIDE / 2];
    smaller.into_iter().find(|&side| side as f32 >= grid).unwrap_or(FULL_SIDE)
}

impl Marks {
    /// The drawing, `side` pixels across, with premultiplied alpha.
    pub fn drawing(&self, side: u32) -> RgbaImage {
        let marking = self.page.marking();
        let mut sheet = Sheet::new(self, side);
        sheet.outline(self.tone());
        if let Some(clue) = self.aid.clue() {
            sheet.clue(clue);
        }
        // On an untouched page, a speck is no reason to move its cell's answer aside.
        let is_clean = marking.verdict == Verdict::Untouched && self.aid == Aid::Solution;
        let queried = if is_clean { CellSet::EMPTY } else { marking.queried };
        sheet.rings(queried, Tone::Doubtful);
        sheet.rings(marking.wrong, Tone::Wrong);
        let ringed = queried | marking.wrong;
        for (cell, digit) in self.aid.answers(&self.page).digits() {
            if ringed.contains(cell) { sheet.beside(cell, digit) } else { sheet.print(cell, digit) }
        }
        sheet.tags(queried, Tone::Doubtful);
        sheet.tags(marking.wrong, Tone::Wrong);
        sheet.canvas.into_premultiplied()
    }
}

/// A colour that shows on any paper, and the colour of words on it.
pub fn colours(tone: Tone) -> [Colour; 2] {
    match tone {
        Tone::Neutral | Tone::Good => [tone.colour(&DARK), DARK.on_accent],
        Tone::Doubtful => [DARK.warm(), DARK.on_accent],
        Tone::Wrong => [LIGHT.wrong, LIGHT.on_accent],
    }
}

/// Doubt has a shape of its own, for those who cannot tell amber from red.
pub fn dash(tone: Tone) -> Dash {
    if tone == Tone::Doubtful { Dash::Dashed } else { Dash::Solid }
}

/// A see-through sheet to draw on.
struct Sheet<'a> {
    marks: &'a Marks,
    canvas: Canvas,
    layout: Layout,
    side: f32,
}

impl<'a> Sheet<'a> {
    fn new(marks: &'a Marks, pixels: u32) -> Self {
        let side = pixels as f32;
        let size = marks.page.rules.size();
        let cell = side * (1.0 - MARGIN * 2.0) / size as f32;
        Self {
            marks,
            canvas: Canvas::new(pixels, pixels, Colour::CLEAR),
            layout: Layout::seamless([side * MARGIN; 2], cell, size),
            side,
        }
    }

    fn outline(&mut self, tone: Tone) {
        let [colour, _] = colours(tone);
        let area = self.layout.area();
        let rounding = self.side * GLOW_ROUNDING;
        for layer in 1..=GLOW_LAYERS {
            let width = self.side * GLOW_STEP * f32::from(layer);
            self.canvas.outline(area, rounding, width, Dash::Solid, colour.faded(GLOW_OPACITY));
        }
        self.canvas.outline(area, rounding, self.side * OUTLINE_WIDTH, dash(tone), colour);
    }

    fn rings(&mut self, cells: CellSet, tone: Tone) {
        let [colour, _] = colours(tone);
        let side = self.layout.cell;
        for cell in cells.iter() {
            let square = self.layout.square(cell, RING_SIZE);
            self.canvas.outline(square, side, side * RING_WIDTH, dash(tone), colour);
        }
    }

    /// Says what each of these cells was read as.
    fn tags(&mut self, cells: CellSet, tone: Tone) {
        let [ground, ink] = colours(tone);
        let side = self.layout.cell;
        let style = Style::new(side * TAG_TEXT, Weight::Bold, ink);
        let digits = self.marks.page.digits();
        for cell in cells.iter() {
            let text = Tag(digits[cell]).to_string();
            let [x, middle] = self.layout.centre(cell);
            let y = middle + side * TAG_DROP;
            let width = style.width(&text) + side * TAG_PADDING * 2.0;
            let height = side * TAG_HEIGHT;
            let area = [x - width / 2.0, y - height / 2.0, width, height];
            self.canvas.fill(area, side * TAG_PADDING, ground);
            self.canvas.text(&text, [x, y], 0.5, style);
        }
    }

    /// Sets a digit as the page's own are set.
    fn print(&mut self, cell: Cell, digit: Digit) {
        let lettering = &self.marks.lettering;
        let [x, y] = self.layout.centre(cell);
        let place = [x, y + lettering.drop() * self.layout.cell];
        self.canvas.text(&digit.to_string(), place, 0.5, lettering.style(cell, self.layout.cell));
    }

    /// Sets a digit small, to leave what is written in its cell in sight.
    fn beside(&mut self, cell: Cell, digit: Digit) {
        let side = self.layout.cell;
        let [x, y] = self.layout.centre(cell);
        let place = [x + side * CORNER_SHIFT, y - side * CORNER_SHIFT];
        let style = Style::new(side * CORNER_TEXT, Weight::Bold, LIGHT.accent);
        self.canvas.rimmed_text(&digit.to_string(), place, style, Colour::WHITE.faded(RIM_OPACITY));
    }

    fn clue(&mut self, clue: &Clue) {
        match clue {
            Clue::Where { first, .. } => self.wash(first.region()),
            &Clue::Stuck(cell) => self.wash(CellSet::only(cell)),
            Clue::Why { step, .. } => {
                self.wash(step.region());
                let unplaced = Deduction { placement: None, ..Deduction::clone(step) };
                crate::draw::deduction::draw(&mut self.canvas, &self.layout, &unplaced, &LIGHT);
            }
            Clue::Digit(answer) => {
                self.wash(CellSet::only(answer.cell));
                let page = &self.marks.page;
                if (page.entries.filled() | page.doubtful).contains(answer.cell) {
                    self.beside(answer.cell, answer.digit);
                } else {
                    self.print(answer.cell, answer.digit);
                }
            }
        }
    }

    fn wash(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.canvas.fill(self.layout.square(cell, 1.0), 0.0, DARK.accent.faded(REGION_OPACITY));
        }
    }
}
