//! The search tree: the branch in view, with each finished branch folded into a wedge as deep as
//! it went and as wide as the logarithm of its size.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Shape, Stroke, Vec2, pos2, vec2};

use crate::app::ui::{BODY, CAPTION, Cut, INSET, Screen, colour};
use crate::media::canvas::{Pen, Style, Weight, around};
use crate::media::words::grouped;
use crate::sudoku::search::Backtracker;

/// The pan and zoom.
#[derive(Clone, Copy)]
pub struct Lens {
    zoom: f32,
    pan: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO }
    }
}

impl Lens {
    fn follow(&mut self, screen: &mut Screen, rect: Rect) {
        let response = screen.sense(rect, "tree", Sense::CLICK | Sense::DRAG);
        if let Some(at) = response.hover_pos() {
            let zoom = (self.zoom * screen.wheel()).clamp(1.0, 12.0);
            self.pan = (at - rect.min) - (at - rect.min - self.pan) * (zoom / self.zoom);
            self.zoom = zoom;
        }
        self.pan =
            (self.pan + response.drag_delta()).clamp(rect.size() * (1.0 - self.zoom), Vec2::ZERO);
    }
}

fn fold_width(placements: u32) -> f32 {
    0.8 + (placements as f32).log2() * 0.45
}

fn branch(
    screen: &mut Screen,
    from: Pos2,
    to: Pos2,
    width: f32,
    ink: crate::media::palette::Colour,
) {
    let ease = |share: f32| {
        [
            from.x + (to.x - from.x) * share * share * (3.0 - 2.0 * share),
            from.y + (to.y - from.y) * share,
        ]
    };
    let points = if (to.x - from.x).abs() < 2.0 {
        vec![ease(0.0), ease(1.0)]
    } else {
        (0..=6).map(|step| ease(step as f32 / 6.0)).collect()
    };
    screen.line(&points, width, false, ink);
}

pub fn draw(screen: &mut Screen, rect: Rect, search: &Backtracker, lens: &mut Lens) {
    let (palette, mut inner) = (screen.palette, screen.panel(rect, INSET));
    let mut top = inner.cut_top(CAPTION);
    screen.heading(top.cut_left(100.0), "Search tree", palette.muted);
    let (advice, style) = ("Scroll to zoom", screen.plain(CAPTION));
    if style.width(advice) < top.width() {
        screen.label(top, advice, 1.0, style);
    }
    lens.follow(screen, inner);

    // Across, each level has its folds, then the way down, then its digits still to try.
    let frames = search.frames();
    if frames.is_empty() {
        let legend =
            "Each digit tried grows a branch here. A branch that fails folds into a red wedge.";
        screen.paragraph(inner.shrink(INSET), legend, Align2::CENTER_CENTER, screen.plain(BODY));
    }
    let folds = |level: usize| {
        frames[level].failed.iter().map(move |digit| (digit, frames[level].folds[digit.index()]))
    };
    let waiting = |level: usize| frames[level].untried & frames[level].legal;
    let left: f32 =
        (0..frames.len()).flat_map(folds).map(|(_, fold)| fold_width(fold.placements)).sum();
    let total =
        left + 1.0 + (0..frames.len()).map(|level| waiting(level).len()).sum::<usize>() as f32;
    let reach = (0..frames.len())
        .flat_map(|level| folds(level).map(move |(_, fold)| level + usize::from(fold.height)));
    // The scale moves in steps, so that the picture holds still.
    let (width, levels) = (
        (total / 8.0).ceil().max(2.0) * 8.0,
        (reach.max().unwrap_or(0).max(frames.len()) / 8 + 1) * 8,
    );
    let unit = inner.size() * lens.zoom / vec2(width, levels as f32);
    let place = |x: f32, level: usize| {
        inner.min + lens.pan + vec2(x + (width - total) / 2.0, level as f32 + 0.3) * unit
    };
    let (faint, label) = (
        palette.panel.mix(palette.muted, 0.55),
        Style::new(CAPTION, Weight::SemiBold, palette.text),
    );

    screen.within(inner.expand(4.0), |screen| {
        let (mut low, mut high) = (0.0, total);
        let mut node = place(total / 2.0, 0);
        for (level, frame) in frames.iter().enumerate() {
            for (digit, fold) in folds(level) {
                let span = fold_width(fold.placements);
                let (tip, foot) =
                    (place(low + span / 2.0, level + 1), level + usize::from(fold.height));
                branch(screen, node, tip, 1.0, faint);
                if fold.placements > 1 {
                    let corners =
                        vec![tip, place(low + span * 0.95, foot), place(low + span * 0.05, foot)];
                    screen.ui.painter().add(Shape::convex_polygon(
                        corners,
                        colour(palette.panel.mix(palette.wrong, 0.25)),
                        Stroke::NONE,
                    ));
                }
                screen.fill(around(tip.into(), 2.0), 2.0, palette.wrong);
                if unit.x * span > label.width(&grouped(fold.placements.into())) + 4.0
                    && fold.placements > 1
                {
                    screen.text(
                        &grouped(fold.placements.into()),
                        [tip.x, place(0.0, foot).y - 8.0],
                        0.5,
                        screen.plain(CAPTION),
                    );
                }
                if unit.y > 15.0 {
                    screen.text(
                        &digit.to_string(),
                        [tip.x - 5.0, tip.y],
                        1.0,
                        screen.plain(CAPTION),
                    );
                }
                low += span;
            }
            for _ in waiting(level).iter() {
                let tip = place(high - 0.5, level + 1);
                branch(screen, node, tip, 1.0, faint);
                screen.outline(around(tip.into(), 2.5), 2.5, 1.0, false, palette.muted);
                high -= 1.0;
            }
            if let Some(digit) = search.grid[frame.cell] {
                let next = pos2(place((low + high) / 2.0, 0).x, place(0.0, level + 1).y);
                branch(screen, node, next, 2.5, palette.accent);
                if unit.y > 15.0 && (waiting(level).is_empty() || unit.x > 70.0) {
                    screen.text(
                        &format!("{} = {digit}", frame.cell),
                        [next.x + 8.0, next.y],
                        0.0,
                        label,
                    );
                }
                node = next;
            }
        }
        screen.fill(around(node.into(), 4.5), 4.5, palette.attention);
    });
}
