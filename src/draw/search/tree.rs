//! The search tree: the branch in view, with each finished branch folded into a wedge as deep as
//! it went and as wide as the logarithm of its size.
//!
//! Each level has its folds at the left, its digits still to try at the right, and between them the
//! way down, which shares out the width that is left in the same way.

use super::{Meaning, disc};
use crate::media::canvas::{Area, Dash, Pen, around};
use crate::media::palette::{Colour, Palette};
use crate::media::words::grouped;
use crate::playback::film::Manner;
use crate::playback::film::parts::{CENTRED, FROM_LEFT, FROM_RIGHT};
use crate::sudoku::Digit;
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::{Fold, Level};

/// The tree's extent is rounded up to this many slots and levels, so that the picture holds still.
const SCALE_STEP: f32 = 8.0;
/// A fold's width in slots: the least, and what each doubling of its size adds.
const FOLD_WIDTH: f32 = 0.8;
const FOLD_GROWTH: f32 = 0.45;
/// The share of its width that a wedge leaves clear on each side.
const WEDGE_MARGIN: f32 = 0.05;
/// The root's distance from the top, in levels.
const HEADROOM: f32 = 0.3;
const BRANCH_SEGMENTS: usize = 6;
/// In ems: the least distance between two labels, and between a label and its node.
const LABEL_PITCH: f32 = 1.2;
const LABEL_GAP: f32 = 0.6;

type Point = [f32; 2];

pub fn legend(palette: &Palette) -> [(Meaning, Colour); 3] {
    [
        (Meaning::Placed, palette.accent),
        (Meaning::Failed, palette.wrong),
        (Meaning::ToCome, palette.muted),
    ]
}

fn fold_width(fold: Fold) -> f32 {
    FOLD_WIDTH + (fold.placements as f32).log2() * FOLD_GROWTH
}

fn level_width(level: &Level) -> f32 {
    level.folds.iter().map(|&(_, fold)| fold_width(fold)).sum::<f32>() + level.waiting as f32
}

pub fn paint(pen: &mut impl Pen, levels: &[Level], area: Area, manner: Manner) {
    let slots = levels.iter().map(level_width).sum::<f32>() + 1.0;
    let reach = |(depth, level): (usize, &Level)| {
        level.folds.iter().map(|(_, fold)| depth + usize::from(fold.height)).max()
    };
    let deepest = levels.iter().enumerate().filter_map(reach).fold(levels.len(), usize::max);
    let across = (slots / SCALE_STEP).ceil().max(2.0) * SCALE_STEP;
    let down = ((deepest as f32 / SCALE_STEP).floor() + 1.0) * SCALE_STEP;
    let [left, top, width, height] = area;
    let unit = [width / across, height / down];
    let origin = [left + (across - slots) / 2.0 * unit[0], top + HEADROOM * unit[1]];
    Drawing { pen, manner, origin, unit, right_edge: left + width }.tree(levels, slots);
}

struct Drawing<'a, P> {
    pen: &'a mut P,
    manner: Manner<'a>,
    /// Where the root's level begins, and the size of a slot and a level.
    origin: Point,
    unit: Point,
    right_edge: f32,
}

impl<P: Pen> Drawing<'_, P> {
    fn page_from_tree(&self, slot: f32, depth: usize) -> Point {
        [self.origin[0] + slot * self.unit[0], self.origin[1] + depth as f32 * self.unit[1]]
    }

    fn tree(&mut self, levels: &[Level], slots: f32) {
        let mut left = 0.0;
        let mut right = slots;
        let mut node = self.page_from_tree(slots / 2.0, 0);
        let mut way_down = Vec::new();
        for (depth, level) in levels.iter().enumerate() {
            for &(digit, fold) in &level.folds {
                self.fold(node, digit, fold, left, depth);
                left += fold_width(fold);
            }
            for _ in 0..level.waiting {
                self.bud(node, self.page_from_tree(right - 0.5, depth + 1));
                right -= 1.0;
            }
            if let Some(choice) = level.trying {
                let next = self.page_from_tree((left + right) / 2.0, depth + 1);
                self.branch(node, next, 2.5, self.manner.palette.accent);
                way_down.push((choice, next, level.waiting > 0 && level.folds.is_empty()));
                node = next;
            }
        }
        self.label(&way_down);
        disc(self.pen, node, 4.5, self.manner.palette.attention);
    }

    /// Names the last digit placed, and as many of those before it as there is room for. Each says
    /// whether only its left is clear.
    fn label(&mut self, way_down: &[(Candidate, Point, bool)]) {
        let style = self.manner.strong();
        let gap = style.size * LABEL_GAP;
        let spacing = (style.size * LABEL_PITCH / self.unit[1].max(f32::EPSILON)).ceil() as usize;
        for &(Candidate { cell, digit }, [x, y], goes_left) in
            way_down.iter().rev().step_by(spacing.max(1))
        {
            let text = format!("{cell} = {digit}");
            let width = style.width(&text);
            let left = if goes_left || x + gap + width > self.right_edge {
                x - gap - width
            } else {
                x + gap
            };
            let ground = self.manner.palette.panel.faded(0.85);
            self.pen.fill([left, y - style.size / 2.0, width, style.size], 2.0, ground);
            self.pen.text(&text, [left, y], FROM_LEFT, style);
        }
    }

    fn fold(&mut self, from: Point, digit: Digit, fold: Fold, left: f32, depth: usize) {
        let palette = self.manner.palette;
        let style = self.manner.quiet();
        let at = |share: f32, depth| self.page_from_tree(left + fold_width(fold) * share, depth);
        let tip = at(0.5, depth + 1);
        let foot = [1.0 - WEDGE_MARGIN, WEDGE_MARGIN]
            .map(|share| at(share, depth + usize::from(fold.height)));
        self.twig(from, tip);
        if fold.placements > 1 {
            self.pen.patch(&[tip, foot[0], foot[1]], palette.panel.mix(palette.wrong, 0.3));
            let size = grouped(fold.placements.into());
            if foot[0][0] - foot[1][0] > style.width(&size) && foot[0][1] - tip[1] > style.size {
                self.pen.text(&size, [tip[0], foot[0][1] - style.size * LABEL_GAP], CENTRED, style);
            }
        }
        disc(self.pen, tip, 2.0, palette.wrong);
        if self.unit[1] > style.size * LABEL_PITCH {
            let beside = [tip[0] - style.size * LABEL_GAP, tip[1]];
            self.pen.text(&digit.to_string(), beside, FROM_RIGHT, style);
        }
    }

    /// A digit still to try.
    fn bud(&mut self, from: Point, tip: Point) {
        self.twig(from, tip);
        self.pen.outline(around(tip, 2.5), 2.5, 1.0, Dash::Solid, self.manner.palette.muted);
    }

    fn twig(&mut self, from: Point, to: Point) {
        let palette = self.manner.palette;
        self.branch(from, to, 1.0, palette.panel.mix(palette.muted, 0.55));
    }

    /// An S that leaves and arrives upright.
    fn branch(&mut self, [x, y]: Point, to: Point, width: f32, ink: Colour) {
        let segments = if (to[0] - x).abs() < 2.0 { 1 } else { BRANCH_SEGMENTS };
        let point = |index: usize| {
            let share = index as f32 / segments as f32;
            let smoothed = share * share * (3.0 - 2.0 * share);
            [x + (to[0] - x) * smoothed, y + (to[1] - y) * share]
        };
        self.pen.line(&(0..=segments).map(point).collect::<Vec<_>>(), width, Dash::Solid, ink);
    }
}
