//! How heavy a line is: all the ink across it, which blur spreads out but does not change.

use crate::vision::lattice::{Lattice, Side};
use crate::vision::lines::{Lines, Polarity};

/// The fewest pixels to a cell in the plane that is sampled.
const CELL_PIXELS: f32 = 24.0;
/// A section across a line has this many samples, this many cells apart.
const SAMPLES: usize = 15;
const SAMPLE_STEP: f32 = 0.03;
/// The samples at each end of a section among which the paper is looked for.
const ENDS: usize = 3;
/// A side's sections begin and are spaced at these shares of it.
const FIRST_SECTION: f32 = 0.22;
const SECTION_STEP: f32 = 0.28;
/// Dark lines are weighed as if on paper this bright, so that a shadow does not thin them.
const WHITE: f32 = 200.0;
/// Added to every weight, so that two traces of noise do not differ by a large factor.
const TRACE: f32 = 8.0;

/// The weight of the line along a side, by the middle one of three sections.
pub fn weight(lines: Lines, lattice: &Lattice, side: Side) -> f32 {
    let plane = lines.pyramid.plane(lattice.cell_size(), CELL_PIXELS);
    let first = -((SAMPLES / 2) as f32) * SAMPLE_STEP;
    let axes = lattice.along(side).part(FIRST_SECTION, first, SECTION_STEP, SAMPLE_STEP);
    let sections: [[f32; SAMPLES]; 3] = plane.patch(axes.transposed());
    let mut weights = sections.map(|section| match lines.polarity {
        Polarity::Dark => dark_ink(section),
        Polarity::Light => light_ink(section),
        Polarity::Mixed => dip(section).max(light_ink(section)),
    });
    weights.sort_by(f32::total_cmp);
    weights[1] + TRACE
}

fn dark_ink(section: [f32; SAMPLES]) -> f32 {
    dip(section) * WHITE / paper(section).max(1.0)
}

fn light_ink(section: [f32; SAMPLES]) -> f32 {
    dip(section.map(|value| -value))
}

/// The darker of the two cells' papers, so that the edge of a tinted cell is no line.
fn paper(section: [f32; SAMPLES]) -> f32 {
    let brightest = |end: &[f32]| end.iter().copied().fold(f32::MIN, f32::max);
    brightest(&section[..ENDS]).min(brightest(&section[SAMPLES - ENDS..]))
}

/// The sum of how far the samples between a section's ends lie below the paper.
fn dip(section: [f32; SAMPLES]) -> f32 {
    let paper = paper(section);
    section[ENDS - 1..=SAMPLES - ENDS].iter().map(|value| (paper - value).max(0.0)).sum()
}
