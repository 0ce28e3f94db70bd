//! How much each pixel looks like floor, whatever the light, the colours and the noise.

use image::GrayImage;

use super::levels::{histogram, percentile, sample, split};
use super::marks::Mark;
use super::plan::{Plan, WALL};
use super::sheet;
use crate::media::Picture;

/// The thresholds to try on a photo. The first seals faint thin walls; the last opens narrow
/// corridors.
const THRESHOLDS: [u8; 3] = [170, 145, 120];

type Measure = fn([u8; 3]) -> u8;

#[inline]
fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((u16::from(red) * 77 + u16::from(green) * 150 + u16::from(blue) * 29) >> 8) as u8
}

/// For mazes whose walls and floor are about equally bright.
const HUES: [Measure; 2] = [
    |[red, green, blue]| ((u16::from(red) + u16::from(green) + 2 * u16::from(!blue)) / 4) as u8,
    |[red, green, _]| ((u16::from(green) + u16::from(!red)) / 2) as u8,
];

/// A 3×3 mean.
fn soften(plane: &GrayImage) -> GrayImage {
    let (width, height) = plane.dimensions();
    GrayImage::from_fn(width, height, |x, y| {
        let near = |at: u32, size: u32| [at.saturating_sub(1), at, (at + 1).min(size - 1)];
        let sum: u16 = near(y, height)
            .iter()
            .flat_map(|&y| near(x, width).map(|x| u16::from(plane[(x, y)][0])))
            .sum();
        [(sum / 9) as u8].into()
    })
}

/// The measure of a picture, softened while the grain between neighbours rivals the pattern.
fn measured(picture: &Picture, measure: Measure) -> GrayImage {
    let values = picture.as_chunks::<3>().0.iter().map(|&colour| measure(colour)).collect();
    let mut plane =
        GrayImage::from_raw(picture.width(), picture.height(), values).unwrap_or_default();
    for _ in 0..3 {
        let steps = plane
            .windows(2)
            .step_by((plane.len() / 200_000) | 1)
            .map(|pair| pair[0].abs_diff(pair[1]));
        let ([dark, light], _) = split(&histogram(sample(&plane)));
        if percentile(&histogram(steps), 0.4) <= ((light - dark) * 0.1).max(1.0)
            || light - dark > 110.0
        {
            break;
        }
        plane = soften(&plane);
    }
    plane
}

/// The picture's luma or, if walls and floor are nearly as light as each other, the hue that
/// parts them better.
fn clearest_plane(picture: &Picture) -> GrayImage {
    let quality = |plane: &GrayImage| split(&histogram(sample(plane)));
    let plane = measured(picture, luma);
    let (tones, separation) = quality(&plane);
    let [dark, light] = small_sheet(&plane, tones).unwrap_or(tones);
    let hues = HUES.iter().filter(|_| light - dark < 50.0).map(|&hue| measured(picture, hue));
    let clearer = |hue: &GrayImage| {
        let ([low, high], own) = quality(hue);
        high - low > 10.0 && own > separation + 0.05
    };
    hues.filter(clearer).max_by(|a, b| quality(a).1.total_cmp(&quality(b).1)).unwrap_or(plane)
}

pub struct Tone<'a> {
    picture: &'a Picture,
    /// `None` for a picture in black and white, which needs no more than its luma.
    plane: Option<GrayImage>,
    pub dark_walls: bool,
}

impl<'a> Tone<'a> {
    pub fn new(picture: &'a Picture, marks: &[&Mark]) -> Self {
        let colours = || sample(picture.as_chunks::<3>().0);
        let grey = |colour: &[u8; 3]| colour.iter().any(|&value| (12..244).contains(&value));
        let shaded = colours().filter(grey).count() * 2000 > colours().count();
        let plane = shaded.then(|| clearest_plane(picture));
        let mut tone = Self { picture, plane, dark_walls: true };
        tone.dark_walls = !tone.has_light_walls(marks);
        if let Some(plane) = &mut tone.plane {
            if !tone.dark_walls {
                image::imageops::invert(plane);
            }
            let (tones, _) = split(&histogram(sample(plane)));
            let on_sheet = small_sheet(plane, tones);
            even_out(plane, on_sheet.unwrap_or(tones));
            if on_sheet.is_some() {
                sheet::erase_grain(plane, THRESHOLDS[0]);
            }
            if tone.dark_walls {
                sheet::blacken_table(picture, plane);
            }
        }
        tone
    }

    pub fn is_two_tone(&self) -> bool {
        self.plane.is_none()
    }

    fn value(&self, x: u32, y: u32) -> u8 {
        self.plane.as_ref().map_or_else(|| luma(self.picture[(x, y)].0), |plane| plane[(x, y)][0])
    }

    /// Marks stand on the floor; failing that, walls are the thinner; failing that, the outer wall
    /// is what runs round the edge with a gap or two.
    fn has_light_walls(&self, marks: &[&Mark]) -> bool {
        let (width, height) = self.picture.dimensions();
        let rows = || (0..height).step_by((height as usize / 150) | 1);
        let ([dark, light], _) =
            split(&histogram(rows().flat_map(|y| (0..width).map(move |x| self.value(x, y)))));
        let is_light = |x, y| f32::from(self.value(x, y)) > (dark + light) / 2.0;
        let share = |values: &mut dyn Iterator<Item = bool>| {
            let (light, all) =
                values.fold((0, 0), |(light, all), value| (light + u32::from(value), all + 1));
            light as f32 / all.max(1) as f32
        };
        // Between the first and last change of each row, which leaves out any margin.
        let inner = rows().flat_map(|y| {
            let changes = |&x: &u32| is_light(x, y) != is_light(x - 1, y);
            let (first, last) =
                ((1..width).find(changes).unwrap_or(0), (1..width).rfind(changes).unwrap_or(0));
            (first..last).map(move |x| is_light(x, y))
        });
        let inner = share(&mut { inner });
        let beside = marks.iter().flat_map(|mark| &mark.0).flat_map(|&[x, y]| {
            [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]]
        });
        let plain = |&[x, y]: &[u32; 2]| {
            self.picture.get_pixel_checked(x, y).is_some_and(|p| {
                p.0.iter().max().zip(p.0.iter().min()).is_some_and(|(a, b)| a - b < 45)
            })
        };
        let beside: Vec<bool> = beside.filter(plain).map(|[x, y]| is_light(x, y)).collect();
        let around_marks = (!beside.is_empty()).then(|| share(&mut beside.into_iter()));
        let edge = (0..width).flat_map(|x| [is_light(x, 0), is_light(x, height - 1)]);
        let edge = share(
            &mut edge.chain((0..height).flat_map(|y| [is_light(0, y), is_light(width - 1, y)])),
        );
        // A dark band round the edge is a margin, and no wall, if it is much thicker than the rest.
        let dark_runs = |y| {
            let row: Vec<bool> = (0..width).map(|x| is_light(x, y)).collect();
            row.chunk_by(|a, b| a == b).filter(|run| !run[0]).map(<[_]>::len).collect::<Vec<_>>()
        };
        let has_margin = || {
            let runs: Vec<_> = rows().map(dark_runs).filter(|runs| runs.len() > 2).collect();
            let thinnest = |mut lengths: Vec<usize>| {
                lengths.sort_unstable();
                lengths.get(lengths.len() / 4).copied().unwrap_or(0)
            };
            let inner =
                thinnest(runs.iter().flat_map(|runs| &runs[1..runs.len() - 1]).copied().collect());
            thinnest(runs.iter().map(|runs| runs[0]).collect()) > inner * 3 / 2
        };
        match around_marks {
            Some(..0.05) => true,
            Some(0.95..) => false,
            None if edge == 0.0 && inner < 0.56 && has_margin() => true,
            _ if self.is_two_tone() && (0.85..1.0).contains(&edge) && inner < 0.6 => true,
            _ if self.is_two_tone() && edge > 0.0 && edge < 0.15 && inner > 0.25 => false,
            Some(around) if around > inner + 0.15 => false,
            _ => inner < 0.33,
        }
    }

    pub fn thresholds(&self) -> &'static [u8] {
        if self.is_two_tone() { &[128] } else { &THRESHOLDS }
    }

    pub fn plan(&self, threshold: u8) -> Plan {
        let width = self.picture.width() as usize;
        Plan::from_rows(self.picture.width(), self.picture.height(), |y, row| match &self.plane {
            Some(plane) => {
                let values = &plane.as_raw()[y as usize * width..];
                row.iter_mut()
                    .zip(values)
                    .for_each(|(place, &value)| *place = WALL * u8::from(value < threshold));
            }
            None => {
                let colours = &self.picture.as_chunks::<3>().0[y as usize * width..];
                let wall = |colour| (luma(colour) < threshold) == self.dark_walls;
                row.iter_mut()
                    .zip(colours)
                    .for_each(|(place, &colour)| *place = WALL * u8::from(wall(colour)));
            }
        })
    }
}

/// The tones of ink and paper, if the picture's middle has a far stronger contrast than the tones
/// of `all` of it. Those are then a light table and the paper on it.
fn small_sheet(plane: &GrayImage, all: [f32; 2]) -> Option<[f32; 2]> {
    let third = |size: u32| (size / 3..size * 2 / 3).step_by((size as usize / 1000) | 1);
    let middle =
        third(plane.height()).flat_map(|y| third(plane.width()).map(move |x| plane[(x, y)][0]));
    let (middle, clarity) = split(&histogram(middle));
    (clarity > 0.0 && middle[1] - middle[0] > (all[1] - all[0]) * 1.5).then_some(middle)
}

/// Stretches each part of a plane so that its walls are 0 and its floor 255.
fn even_out(plane: &mut GrayImage, [ink, paper]: [f32; 2]) {
    let (width, height) = plane.dimensions();
    let side = (width.max(height) / 28).max(12);
    let (columns, rows) = (width.div_ceil(side), height.div_ceil(side));
    let levels = image::ImageBuffer::from_fn(columns, rows, |column, row| {
        let span = |at: u32, size: u32| {
            ((at * side).saturating_sub(side / 2)..((at + 1) * side + side / 2).min(size))
                .step_by((side as usize / 40) | 1)
        };
        let plane = &*plane;
        let counts = histogram(
            span(row, height).flat_map(|y| span(column, width).map(move |x| plane[(x, y)][0])),
        );
        let (wall, floor) = (percentile(&counts, 0.04), percentile(&counts, 0.85));
        // A part that is all floor, or all wall, has no contrast of its own to go by.
        let floor = if floor < ink + (paper - ink) * 0.3 { paper } else { floor };
        image::LumaA([
            wall.min(floor - (paper - ink) * 0.8 * (floor / paper.max(1.0)).min(1.0)) / 255.0,
            floor / 255.0,
        ])
    });
    for (x, y, value) in plane.enumerate_pixels_mut() {
        let [x, y] = [(x, columns), (y, rows)].map(|(at, count)| {
            ((at as f32 + 0.5) / side as f32 - 0.5).clamp(0.0, count as f32 - 1.0)
        });
        let corner = |dx: u32, dy: u32| {
            levels[((x as u32 + dx).min(columns - 1), (y as u32 + dy).min(rows - 1))].0
        };
        let mix =
            |a: [f32; 2], b: [f32; 2], share: f32| [0, 1].map(|at| a[at] + (b[at] - a[at]) * share);
        let [wall, floor] = mix(
            mix(corner(0, 0), corner(1, 0), x.fract()),
            mix(corner(0, 1), corner(1, 1), x.fract()),
            y.fract(),
        );
        value[0] = ((f32::from(value[0]) - wall * 255.0) / (floor - wall).max(0.01)) as u8;
    }
}
