//! The top of best-first's heap, as a tree.

use bevy_egui::egui::{Rect, pos2};

use crate::app::ui::{BODY, CAPTION, Cut, GAP, INSET, Screen};
use crate::media::canvas::{Pen, Style, Weight, around};
use crate::media::words::counted;
use crate::sudoku::search::Backtracker;

const LEVELS: u32 = 3;

pub fn draw(screen: &mut Screen, rect: Rect, search: &Backtracker) {
    let (palette, entries, mut inner) =
        (screen.palette, search.heap.entries(), screen.panel(rect, INSET));
    screen.heading(
        inner.cut_top(CAPTION),
        &format!("Heap of {}", counted(entries.len() as u64, "cell")),
        palette.muted,
    );
    if entries.is_empty() {
        screen.label(inner, "No cell is waiting.", 0.5, screen.plain(BODY));
    }
    let levels = LEVELS + u32::from(inner.width() > 320.0 && inner.height() > 150.0);
    let radius = (inner.height() / levels as f32 / 2.0 - GAP - 1.0).clamp(7.0, 15.0);
    let place = |index: usize| {
        let level = (index + 1).ilog2();
        let across = ((index + 1 - (1 << level)) as f32 + 0.5) / (1 << level) as f32;
        <[f32; 2]>::from(pos2(
            inner.min.x + inner.width() * across,
            inner.min.y
                + radius
                + (inner.height() - radius * 2.0 - 14.0) * level as f32 / (levels - 1) as f32,
        ))
    };
    let shown = entries.len().min((1 << levels) - 1);
    (1..shown).for_each(|index| {
        screen.line(&[place((index - 1) / 2), place(index)], 1.5, false, palette.line)
    });
    for (index, (options, cell)) in entries[..shown].iter().enumerate() {
        let ([x, y], (ground, ink)) = (
            place(index),
            if index == 0 {
                (palette.attention, palette.on_accent)
            } else {
                (palette.matching, palette.text)
            },
        );
        screen.fill(around([x, y], radius), radius, ground);
        screen.text(
            &options.to_string(),
            [x, y],
            0.5,
            Style::new((radius * 1.15).round(), Weight::Bold, ink),
        );
        screen.fill([x - 15.0, y + radius + 1.0, 30.0, 14.0], 0.0, palette.panel);
        screen.text(&cell.to_string(), [x, y + radius + GAP], 0.5, screen.plain(CAPTION));
    }
}
