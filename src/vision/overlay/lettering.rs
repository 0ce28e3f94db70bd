//! How the overlay's digits are set, so that they look printed on the page, in another colour.
//!
//! They take the print's height and the nearest of the font's weights. Their ink is no blacker than
//! the print's, and dims with the paper of its own cell, so a shadow falls on both alike. Its hue is
//! one that neither the print nor the pen has.

use super::print::{Paper, Print, Rgb, lightness};
use crate::media::Picture;
use crate::media::canvas::{Style, Weight};
use crate::media::palette::{Colour, DARK, LIGHT, hex};
use crate::sudoku::{Cell, PerCell, Values};
use crate::vision::lattice::Lattice;
use crate::vision::transcript::Transcript;

/// Stands in for print that cannot be measured.
const USUAL: Print =
    Print { height: 0.48, drop: 0.0, stroke: 0.07, ink: [0.0; 3], paper: [255.0; 3] };
/// The height of the font's digits in ems, as `print` measures it.
const DIGIT_HEIGHT: f32 = 0.775;
/// A digit outside these heights, in cells, was mismeasured.
const HEIGHTS: [f32; 2] = [0.3, 0.78];
/// The strokes, as shares of a digit's height, at which one weight of the font gives way to the next.
/// Its three measure 0.10, 0.14 and 0.16.
const SEMI_BOLD_FROM: f32 = 0.118;
const BOLD_FROM: f32 = 0.15;

/// A hue for dark ink on light paper, and for the reverse.
struct Hue {
    on_light: Colour,
    on_dark: Colour,
}

/// Blue, green and magenta, in the order of preference. Red is for mistakes.
const HUES: [Hue; 3] = [
    Hue { on_light: LIGHT.accent, on_dark: DARK.accent },
    Hue { on_light: hex(0x009640), on_dark: hex(0x5fe07a) },
    Hue { on_light: hex(0xc020c8), on_dark: hex(0xf585ff) },
];
/// Ink is coloured if it is further from grey than this share of the page's lightness.
const COLOURED: f32 = 0.07;
/// The cosine of the angle, about 50 degrees, within which two hues could be mistaken.
const SAME_HUE: f32 = 0.65;
/// However faint the print, the digits keep enough depth to have a colour.
const PALEST: f32 = 0.3;
/// On paper darker than this, a dark ink would have no colour left, so the digits are light.
const DIMMEST_PAPER: f32 = 65.0;
const DIMMEST_LIGHT_INK: f32 = 170.0;

/// A page is measured once in this many frames, which is about as fast as its light changes.
const FRAMES_BETWEEN: u32 = 20;
/// Less change than this, in cells or in levels of a colour, is not worth drawing again.
const NOTICED_LENGTH: f32 = 0.05;
const NOTICED_STROKE: f32 = 0.02;
const NOTICED_LEVELS: u8 = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    print: Print,
    /// The place of its hue in `HUES`.
    hue: usize,
    inks: PerCell<Colour>,
}

impl Lettering {
    /// The hues before `first_hue` are ruled out already.
    fn measure(paper: Paper, page: &Transcript, first_hue: usize) -> Self {
        let print = paper.print(page.givens.filled()).unwrap_or(USUAL);
        let pen = paper.print(page.entries.filled());
        let is_free = |&hue: &usize| {
            [Some(print), pen].iter().flatten().all(|used| !has_hue(used, &HUES[hue]))
        };
        let hue = (first_hue..HUES.len()).find(is_free).unwrap_or(first_hue);
        let inks = PerCell::from_fn(page.rules.size(), |cell| {
            ink(&print, &HUES[hue], paper.light(cell).unwrap_or(lightness(print.paper)))
        });
        Self { print, hue, inks }
    }

    /// How to set a cell's digit, where a cell is `side` across.
    pub fn style(&self, cell: Cell, side: f32) -> Style {
        let height = self.print.height.clamp(HEIGHTS[0], HEIGHTS[1]);
        let weight = match self.print.stroke / self.print.height {
            ..SEMI_BOLD_FROM => Weight::Regular,
            ..BOLD_FROM => Weight::SemiBold,
            _ => Weight::Bold,
        };
        Style::new(side * height / DIGIT_HEIGHT, weight, self.inks[cell])
    }

    /// How far below a cell's middle its digit goes, in cells.
    pub fn drop(&self) -> f32 {
        self.print.drop
    }

    fn is_like(&self, other: &Self) -> bool {
        let inks = self.inks.as_slice().iter().zip(other.inks.as_slice());
        let mut levels = inks.flat_map(|(own, other)| own.0.into_iter().zip(other.0));
        (self.print.height - other.print.height).abs() < NOTICED_LENGTH
            && (self.print.stroke - other.print.stroke).abs() < NOTICED_STROKE
            && levels.all(|(own, other)| own.abs_diff(other) < NOTICED_LEVELS)
    }
}

fn is_on_dark(print: &Print) -> bool {
    lightness(print.ink) > lightness(print.paper)
}

fn channels(Colour([red, green, blue, _]): Colour) -> Rgb {
    [red, green, blue].map(f32::from)
}

/// The ink for a cell whose paper is this light.
fn ink(print: &Print, hue: &Hue, paper: f32) -> Colour {
    let [red, green, blue] = if is_on_dark(print) || paper < DIMMEST_PAPER {
        let light = lightness(print.ink).max(DIMMEST_LIGHT_INK);
        channels(hue.on_dark).map(|level| level / 255.0 * light)
    } else {
        let black = (lightness(print.ink) / lightness(print.paper)).min(PALEST);
        let reflected = |level: f32| black + (1.0 - black) * level / 255.0;
        channels(hue.on_light).map(|level| reflected(level) * paper)
    };
    Colour([red as u8, green as u8, blue as u8, u8::MAX])
}

/// The way from grey to a colour.
fn chroma(colour: Rgb) -> Rgb {
    let grey = colour.iter().sum::<f32>() / 3.0;
    colour.map(|level| level - grey)
}

fn dot(first: Rgb, second: Rgb) -> f32 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn has_hue(print: &Print, hue: &Hue) -> bool {
    let paper = lightness(print.paper);
    let (ink, hue) = if is_on_dark(print) {
        (print.ink, hue.on_dark)
    } else {
        // As it would be on white paper, under white light.
        let balanced = |channel: usize| print.ink[channel] * paper / print.paper[channel].max(1.0);
        (std::array::from_fn(balanced), hue.on_light)
    };
    let own = chroma(ink);
    let other = chroma(channels(hue));
    let strength = dot(own, own).sqrt();
    strength > COLOURED * paper.max(lightness(ink))
        && dot(own, other) > SAME_HUE * strength * dot(other, other).sqrt()
}

/// Keeps a page's lettering from frame to frame, and measures it again only now and then.
#[derive(Default)]
pub struct Letterer {
    last: Option<Measured>,
}

struct Measured {
    solution: Values,
    lettering: Lettering,
    frames_ago: u32,
}

impl Letterer {
    /// The lettering for one more frame.
    pub fn follow(&mut self, picture: &Picture, lattice: &Lattice, page: &Transcript) -> Lettering {
        let paper = Paper { picture, lattice };
        let Ok(solution) = &page.solution else {
            // Nothing is written on a page that has no solution.
            let inks = PerCell::new(page.rules.size(), LIGHT.accent);
            return Lettering { print: USUAL, hue: 0, inks };
        };
        self.last.take_if(|last| last.solution != *solution);
        let last = self.last.get_or_insert_with(|| Measured {
            solution: solution.clone(),
            lettering: Lettering::measure(paper, page, 0),
            frames_ago: 0,
        });
        last.frames_ago += 1;
        if last.frames_ago > FRAMES_BETWEEN {
            last.frames_ago = 0;
            // A hue that has once been seen on the page stays ruled out, so that none flickers.
            let fresh = Lettering::measure(paper, page, last.lettering.hue);
            if !fresh.is_like(&last.lettering) {
                last.lettering = fresh;
            }
        }
        last.lettering.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::canvas::{Canvas, Pen};
    use crate::vision::geometry::point;

    const CELL: f32 = 60.0;
    const OPEN: Cell = Cell::at(0, 2);

    /// The style that the overlay takes on a page whose givens are in this one.
    fn matched(print: Style, paper: Colour) -> Style {
        let page = Transcript::sample();
        let side = page.rules.size() as u32 * CELL as u32;
        let mut canvas = Canvas::new(side, side, paper);
        for (cell, digit) in page.givens.digits() {
            let middle = [cell.column(), cell.row()].map(|line| (line as f32 + 0.5) * CELL);
            canvas.text(&digit.to_string(), middle, 0.5, print);
        }
        let lattice =
            Lattice::from_map(page.rules.size(), |board| board * CELL - point(0.5, 0.5)).unwrap();
        Letterer::default().follow(&canvas.into_picture(), &lattice, &page).style(OPEN, CELL)
    }

    #[test]
    fn the_digits_take_the_prints_size_and_weight() {
        for weight in Weight::ALL {
            for size in [32.0, 42.0, 56.0] {
                let style = matched(Style::new(size, weight, Colour::BLACK), Colour::WHITE);
                assert_eq!(style.weight, weight, "at {size}");
                assert!((style.size / size - 1.0).abs() < 0.08, "{} for {size}", style.size);
            }
        }
    }

    #[test]
    fn their_ink_follows_the_light_and_keeps_a_colour_of_its_own() {
        let ink = |print, paper| {
            channels(matched(Style::new(42.0, Weight::Regular, hex(print)), hex(paper)).colour)
        };
        let bright = ink(0x000000, 0xffffff);
        let dim = ink(0x101010, 0x787878);
        let on_dark = ink(0xffffff, 0x202028);
        assert!(lightness(dim) < lightness(bright) * 0.7 && lightness(on_dark) > 140.0);
        let at_night = ink(0x000000, 0x242424);
        assert!(lightness(at_night) > 100.0);
        for [red, green, blue] in [bright, dim, on_dark, at_night] {
            assert!(blue > green + 30.0 && green > red);
        }
        let [red, green, blue] = ink(0x2838b0, 0xffffff);
        assert!(green > blue + 30.0 && green > red + 30.0);
    }
}
