//! The search tree: the branch in view, with each finished branch folded into a wedge as deep as
//! it went and as wide as the logarithm of its size.
//!
//! Each level has its folds at the left, its digits still to try at the right, and between them the
//! way down, which shares out the width that is left in the same way.

use bevy_egui::egui::{Align2, Id, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::lens::Lens;
use super::whole_tree;
use crate::app::ui::scale::{BODY, CAPTION, GAP, INSET, TIGHT};
use crate::app::ui::{Brush, UiExt, layout, text};
use crate::media::canvas::{Dash, Pen, Style, around};
use crate::media::palette::{Colour, Palette};
use crate::media::words::{counted, grouped};
use crate::sudoku::search::Backtracker;
use crate::sudoku::{Cell, Digit};

const LEGEND: &str =
    "Each digit tried grows a branch here. A branch that fails folds into a red wedge.";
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
/// Digits are written where a level is this high, and beside waiting digits where a slot is this wide.
const ROOM_FOR_DIGITS: f32 = 15.0;
const ROOM_BESIDE: f32 = 70.0;

/// A branch that has failed.
struct Fold {
    digit: Digit,
    placements: u32,
    height: usize,
}

impl Fold {
    fn width(&self) -> f32 {
        FOLD_WIDTH + (self.placements as f32).log2() * FOLD_GROWTH
    }
}

struct Level {
    cell: Cell,
    folds: Vec<Fold>,
    /// The digit being tried, and how many are still to try.
    trying: Option<Digit>,
    waiting: usize,
}

impl Level {
    fn width(&self) -> f32 {
        self.folds.iter().map(Fold::width).sum::<f32>() + self.waiting as f32
    }
}

fn levels(search: &Backtracker) -> Vec<Level> {
    let mut levels = Vec::new();
    for (depth, frame) in search.frames().iter().enumerate() {
        let fold = |digit: Digit| {
            let fold = search.fold(depth, digit);
            Fold { digit, placements: fold.placements, height: fold.height.into() }
        };
        levels.push(Level {
            cell: frame.cell(),
            folds: frame.failed.iter().map(fold).collect(),
            trying: frame.digit,
            waiting: (frame.untried & frame.legal).len(),
        });
    }
    levels
}

pub fn draw(ui: &mut Ui, search: &Backtracker, lens: &mut Lens) {
    layout::panel(ui, INSET, |ui| {
        let whole = search.whole_tree();
        let title = match whole {
            Some(nodes) => format!("Whole search tree: {}", counted(nodes.len() as u64, "node")),
            None => "Search tree".into(),
        };
        layout::line(ui, CAPTION, |ui| heading(ui, &title));
        let room = ui.available_rect_before_wrap();
        // In an upright window the wheel and a drag scroll the panels.
        let sense = if ui.is_upright() { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
        let pointer = ui.interact(room, Id::new("tree"), sense);
        if !ui.is_upright() {
            lens.follow_pointer(ui, &pointer);
        }
        if let Some(nodes) = whole {
            return whole_tree::draw(ui, room, search, nodes, *lens, &pointer);
        }
        let levels = levels(search);
        Drawing::new(ui, room, *lens, &levels).tree(&levels);
        if levels.is_empty() {
            ui.add_space(INSET);
            text::fitted(ui, LEGEND, text::plain(ui, BODY), Align2::CENTER_CENTER);
        }
    });
}

fn heading(ui: &mut Ui, title: &str) {
    const ADVICE: &str = "Scroll to zoom";
    text::heading(ui, title, ui.palette().muted);
    let style = text::plain(ui, CAPTION);
    if !ui.is_upright() && ui.brush().width_of(ADVICE, style) < ui.available_width() {
        layout::from_right(ui, |ui| text::line(ui, ADVICE, style));
    }
}

struct Drawing {
    brush: Brush,
    palette: &'static Palette,
    small: Style,
    strong: Style,
    /// The tree's width in slots.
    slots: f32,
    /// Where the root's level begins, and the size of a slot and a level.
    origin: Pos2,
    unit: Vec2,
}

impl Drawing {
    fn new(ui: &Ui, room: Rect, lens: Lens, levels: &[Level]) -> Self {
        let slots = levels.iter().map(Level::width).sum::<f32>() + 1.0;
        let reach = |(depth, level): (usize, &Level)| {
            level.folds.iter().map(|fold| depth + fold.height).max()
        };
        let deepest = levels.iter().enumerate().filter_map(reach).fold(levels.len(), usize::max);
        let across = (slots / SCALE_STEP).ceil().max(2.0);
        let down = (deepest as f32 / SCALE_STEP).floor() + 1.0;
        let extent = vec2(across, down) * SCALE_STEP;
        let unit = room.size() * lens.zoom / extent;
        Self {
            brush: Brush(ui.painter_at(room.expand(TIGHT))),
            palette: ui.palette(),
            small: text::plain(ui, CAPTION),
            strong: text::strong(ui, CAPTION),
            slots,
            origin: room.min + lens.pan + vec2((extent.x - slots) / 2.0, HEADROOM) * unit,
            unit,
        }
    }

    fn screen_from_tree(&self, slot: f32, depth: usize) -> Pos2 {
        self.origin + vec2(slot, depth as f32) * self.unit
    }

    fn tree(&mut self, levels: &[Level]) {
        let mut left = 0.0;
        let mut right = self.slots;
        let mut node = self.screen_from_tree(self.slots / 2.0, 0);
        for (depth, level) in levels.iter().enumerate() {
            for fold in &level.folds {
                self.fold(node, fold, left, depth);
                left += fold.width();
            }
            for _ in 0..level.waiting {
                self.bud(node, self.screen_from_tree(right - 0.5, depth + 1));
                right -= 1.0;
            }
            if let Some(digit) = level.trying {
                let next = self.screen_from_tree((left + right) / 2.0, depth + 1);
                self.way_down(node, next, level, digit);
                node = next;
            }
        }
        self.brush.disc(node, 4.5, self.palette.attention);
    }

    fn fold(&mut self, from: Pos2, fold: &Fold, left: f32, depth: usize) {
        let at =
            |share: f32, depth: usize| self.screen_from_tree(left + fold.width() * share, depth);
        let tip = at(0.5, depth + 1);
        let foot = [1.0 - WEDGE_MARGIN, WEDGE_MARGIN].map(|share| at(share, depth + fold.height));
        self.twig(from, tip);
        if fold.placements > 1 {
            self.brush
                .polygon([tip, foot[0], foot[1]], self.palette.panel.mix(self.palette.wrong, 0.25));
            let size = grouped(fold.placements.into());
            if self.unit.x * fold.width() > self.brush.width_of(&size, self.strong) + TIGHT {
                self.brush.text(&size, [tip.x, foot[0].y - GAP], 0.5, self.small);
            }
        }
        self.brush.disc(tip, 2.0, self.palette.wrong);
        if self.unit.y > ROOM_FOR_DIGITS {
            self.brush.text(&fold.digit.to_string(), [tip.x - TIGHT - 1.0, tip.y], 1.0, self.small);
        }
    }

    /// A digit still to try.
    fn bud(&mut self, from: Pos2, tip: Pos2) {
        self.twig(from, tip);
        self.brush.outline(around(tip.into(), 2.5), 2.5, 1.0, Dash::Solid, self.palette.muted);
    }

    fn way_down(&mut self, from: Pos2, to: Pos2, level: &Level, digit: Digit) {
        self.branch(from, to, 2.5, self.palette.accent);
        if self.unit.y > ROOM_FOR_DIGITS && (level.waiting == 0 || self.unit.x > ROOM_BESIDE) {
            self.brush.text(
                &format!("{} = {digit}", level.cell),
                [to.x + GAP, to.y],
                0.0,
                self.strong,
            );
        }
    }

    fn twig(&mut self, from: Pos2, to: Pos2) {
        self.branch(from, to, 1.0, self.palette.panel.mix(self.palette.muted, 0.55));
    }

    /// An S that leaves and arrives upright.
    fn branch(&mut self, from: Pos2, to: Pos2, width: f32, ink: Colour) {
        let segments = if (to.x - from.x).abs() < 2.0 { 1 } else { BRANCH_SEGMENTS };
        let point = |index: usize| {
            let share = index as f32 / segments as f32;
            let smoothed = share * share * (3.0 - 2.0 * share);
            (from + (to - from) * vec2(smoothed, share)).into()
        };
        self.brush.line(&(0..=segments).map(point).collect::<Vec<_>>(), width, Dash::Solid, ink);
    }
}
