//! The top of best-first's heap, as a tree.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::app::ui::scale::{BODY, CAPTION, GAP, INSET};
use crate::app::ui::{UiExt, area, layout, text};
use crate::media::canvas::{Dash, Pen, Style, Weight};
use crate::media::words::counted;
use crate::sudoku::Cell;
use crate::sudoku::search::Backtracker;

/// Three levels are shown, and a fourth in this much room.
const ROOM_FOR_FOUR: Vec2 = vec2(320.0, 150.0);
const RADII: [f32; 2] = [7.0, 15.0];
/// The cell's name under each node.
const NAME: Vec2 = vec2(30.0, 14.0);
/// The count's size, in radii.
const COUNT_SIZE: f32 = 1.15;

/// Where the nodes of a full binary tree lie.
struct Places {
    room: Rect,
    levels: u32,
    radius: f32,
}

impl Places {
    fn within(room: Rect) -> Self {
        let is_roomy = room.width() > ROOM_FOR_FOUR.x && room.height() > ROOM_FOR_FOUR.y;
        let levels = if is_roomy { 4 } else { 3 };
        let radius = (room.height() / levels as f32 / 2.0 - GAP - 1.0).clamp(RADII[0], RADII[1]);
        Self { room, levels, radius }
    }

    fn count(&self) -> usize {
        (1 << self.levels) - 1
    }

    fn of(&self, index: usize) -> Pos2 {
        let level = (index + 1).ilog2();
        let in_level = 1 << level;
        let across = ((index + 1 - in_level) as f32 + 0.5) / in_level as f32;
        let down = level as f32 / (self.levels - 1) as f32;
        let height = self.room.height() - self.radius * 2.0 - NAME.y;
        pos2(
            self.room.min.x + self.room.width() * across,
            self.room.min.y + self.radius + height * down,
        )
    }
}

pub fn draw(ui: &mut Ui, search: &Backtracker) {
    let entries = search.heap.entries();
    layout::panel(ui, INSET, |ui| {
        let heading = format!("Heap of {}", counted(entries.len() as u64, "cell"));
        text::heading(ui, &heading, ui.palette().muted);
        if entries.is_empty() {
            return text::fitted(
                ui,
                "No cell is waiting.",
                text::plain(ui, BODY),
                Align2::CENTER_CENTER,
            );
        }
        let places = Places::within(ui.available_rect_before_wrap());
        let shown = &entries[..entries.len().min(places.count())];
        for child in 1..shown.len() {
            let ends = [places.of((child - 1) / 2), places.of(child)];
            ui.brush().line(&ends.map(Into::into), 1.5, Dash::Solid, ui.palette().line);
        }
        for (index, &(options, cell)) in shown.iter().enumerate() {
            node(ui, &places, index, options, cell);
        }
    });
}

fn node(ui: &Ui, places: &Places, index: usize, options: u8, cell: Cell) {
    let palette = ui.palette();
    let (ground, ink) = match index {
        0 => (palette.attention, palette.on_accent),
        _ => (palette.matching, palette.text),
    };
    let middle = places.of(index);
    let mut brush = ui.brush();
    brush.disc(middle, places.radius, ground);
    let style = Style::new((places.radius * COUNT_SIZE).round(), Weight::Bold, ink);
    brush.text(&options.to_string(), middle.into(), 0.5, style);
    let name = Rect::from_center_size(middle + vec2(0.0, places.radius + GAP), NAME);
    brush.fill(area(name), 0.0, palette.panel);
    brush.text(&cell.to_string(), name.center().into(), 0.5, text::plain(ui, CAPTION));
}
