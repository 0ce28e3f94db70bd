//! The colours of a maze's pixels, with what a search has made of them.

use super::lens::Lens;
use crate::maze::pixel::{Pixel, Point};
use crate::maze::plan::{Plan, WALL};
use crate::maze::search::{DEAD, FRONTIER, SEEN};
use crate::media::Picture;
use crate::media::palette::{Colour, Palette};

/// How strongly the places that were given up, and those that were seen, are tinted.
const DEAD_TINT: f32 = 0.38;
const SEEN_TINT: f32 = 0.42;
/// A full share, in the whole numbers that blending uses.
const OPAQUE: u16 = 256;
/// The values of a place's byte, less the way back in its top two bits.
const KINDS: usize = 64;
/// Where a view's pixel is sampled. No two are in one row or column, since walls run that way.
const SAMPLES: [Point; 4] = [[-0.375, -0.125], [0.125, -0.375], [0.375, 0.125], [-0.125, 0.375]];

/// A colour, and how much of it shows over what is beneath.
#[derive(Clone, Copy)]
struct Tint {
    colour: Colour,
    share: u16,
}

impl Tint {
    const NONE: Self = Self { colour: Colour::CLEAR, share: 0 };

    /// A picture shows its own walls.
    fn over_picture(place: u8, palette: &Palette) -> Self {
        let (colour, share) = search_tint(place, palette);
        Self { colour, share: (share * f32::from(OPAQUE)) as u16 }
    }

    fn in_theme(place: u8, palette: &Palette) -> Self {
        let (colour, share) =
            if place & WALL == 0 { search_tint(place, palette) } else { (palette.muted, 1.0) };
        Self { colour: palette.cell.mix(colour, share), share: OPAQUE }
    }

    #[inline]
    fn over(self, beneath: [u8; 3]) -> [u16; 3] {
        [0, 1, 2].map(|channel| {
            let own = u16::from(self.colour.0[channel]) * self.share;
            (own + u16::from(beneath[channel]) * (OPAQUE - self.share)) / OPAQUE
        })
    }
}

/// The colour that a search gives a place, and its strength.
fn search_tint(place: u8, palette: &Palette) -> (Colour, f32) {
    if place & DEAD != 0 {
        (palette.dead_end(), DEAD_TINT)
    } else if place & FRONTIER != 0 {
        (palette.warm(), 1.0)
    } else if place & SEEN != 0 {
        (palette.accent, SEEN_TINT)
    } else {
        (palette.cell, 0.0)
    }
}

pub struct Colouring<'a> {
    /// Shown beneath the search, unless the maze is drawn in the theme's colours.
    picture: Option<&'a Picture>,
    plan: Option<&'a Plan>,
    /// What lies round the maze.
    ground: [u8; 3],
    tints: [Tint; KINDS],
}

fn rgb(Colour([red, green, blue, _]): Colour) -> [u8; 3] {
    [red, green, blue]
}

/// The middle of a view's pixel.
fn middle(x: u32, y: u32) -> Point {
    [x as f32 + 0.5, y as f32 + 0.5]
}

impl<'a> Colouring<'a> {
    pub fn new(picture: Option<&'a Picture>, plan: Option<&'a Plan>, palette: &Palette) -> Self {
        let tint = if picture.is_some() { Tint::over_picture } else { Tint::in_theme };
        let tints = std::array::from_fn(|place| tint(place as u8, palette));
        Self { picture, plan, ground: rgb(palette.panel), tints }
    }

    /// The maze's width and height.
    pub fn size(&self) -> Pixel {
        match (self.plan, self.picture) {
            (Some(plan), _) => plan.size(),
            (None, Some(picture)) => picture.dimensions().into(),
            (None, None) => [0, 0],
        }
    }

    #[inline]
    fn at(&self, pixel @ [x, y]: Pixel) -> [u16; 3] {
        let tint = match self.plan {
            Some(plan) if plan.contains(pixel) => {
                self.tints[usize::from(plan.places[plan.index(pixel) as usize]) % KINDS]
            }
            _ => Tint::NONE,
        };
        let beneath = self.picture.and_then(|picture| picture.get_pixel_checked(x, y));
        tint.over(beneath.map_or(self.ground, |pixel| pixel.0))
    }

    /// The colour of the view's pixel whose middle is at `place`: the mean of four samples where
    /// the maze's pixels are small.
    #[inline]
    pub fn shade(&self, lens: &Lens, place @ [x, y]: Point) -> Colour {
        let [red, green, blue] = if lens.is_blocky() {
            self.at(lens.maze_from_view(place))
        } else {
            let mut sum = [0; 3];
            for [dx, dy] in SAMPLES {
                let [red, green, blue] = self.at(lens.maze_from_view([x + dx, y + dy]));
                sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
            }
            sum.map(|channel| channel / SAMPLES.len() as u16)
        };
        Colour([red as u8, green as u8, blue as u8, 255])
    }

    /// A whole view of this size.
    pub fn picture(&self, lens: &Lens, [width, height]: Pixel) -> Picture {
        let mut pixels: Vec<[u8; 3]> = Vec::with_capacity(width as usize * height as usize);
        let first_under = |y: u32| lens.maze_from_view(middle(0, y));
        for y in 0..height {
            // Rows of the view repeat when the maze's pixels are large.
            if lens.is_blocky() && y > 0 && first_under(y) == first_under(y - 1) {
                pixels.extend_from_within(pixels.len() - width as usize..);
            } else {
                pixels.extend((0..width).map(|x| rgb(self.shade(lens, middle(x, y)))));
            }
        }
        Picture::from_raw(width, height, pixels.into_flattened()).unwrap_or_default()
    }
}
