//! Lists of puzzles, and the one that offers a file's puzzles.

use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::{App, IntoScheduleConfigs, OnExit, Res, ResMut, Resource, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::rules::kind_name;
use crate::app::action::{Action, Dialog};
use crate::app::levels::Levels;
use crate::app::phase::Draw;
use crate::app::ui::scale::{Height, RADIUS};
use crate::app::ui::{Button, Screen, UiExt, area, dialog, layout};
use crate::media::canvas::Pen;
use crate::sudoku::logic::Level;
use crate::sudoku::{Puzzle, Values};

const ENTRY: f32 = 56.0;
/// A thumbnail's side, and the share of each of its cells that a dot fills.
const THUMBNAIL: f32 = 45.0;
const DOT: f32 = 0.8;

#[derive(Resource, Default)]
pub struct Offered(pub Arc<[Puzzle]>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offered>().add_systems(OnExit(Dialog::Choose), forget).add_systems(
        EguiPrimaryContextPass,
        choose.in_set(Draw::Dialog).run_if(in_state(Dialog::Choose)),
    );
}

fn forget(mut offered: ResMut<Offered>) {
    *offered = Offered::default();
}

fn choose(screen: Res<Screen>, offered: Res<Offered>, mut levels: ResMut<Levels>) {
    dialog::show(&screen, "Choose a puzzle", 520.0, |ui| {
        list(ui, &offered.0, |ui, index, puzzle| {
            let level = levels.of(puzzle);
            let detail = match puzzle.classic() {
                Some(_) => classic_detail(puzzle, level),
                None => variant_detail(puzzle, level),
            };
            let button = Button::new(format!("Puzzle {}", index + 1), Action::Load(puzzle.clone()));
            entry(ui, &puzzle.givens, &puzzle.givens, button, detail, None);
        });
    });
}

fn classic_detail(puzzle: &Puzzle, level: Poll<Option<Level>>) -> String {
    let level = match level {
        Poll::Pending => String::new(),
        Poll::Ready(Some(level)) => format!("{level} · "),
        Poll::Ready(None) => "No single solution · ".into(),
    };
    format!("{level}{} givens", puzzle.givens.filled().len())
}

/// A variant with no level may only be too hard to rate in passing.
fn variant_detail(puzzle: &Puzzle, level: Poll<Option<Level>>) -> String {
    let name = kind_name(puzzle.shape.size(), puzzle.rules().ok().as_ref());
    match level {
        Poll::Ready(Some(level)) => format!("{name} · {level}"),
        Poll::Ready(None) | Poll::Pending => name,
    }
}

/// A scrolling list that draws only the rows in view.
pub fn list<T>(ui: &mut Ui, items: &[T], mut draw: impl FnMut(&mut Ui, usize, &T)) {
    dialog::scroll_area(ui).show_rows(ui, ENTRY, items.len(), |ui, rows| {
        for index in rows {
            ui.push_id(index, |ui| draw(ui, index, &items[index]));
        }
    });
}

/// A button with a tiny board before it, and perhaps a small button after.
pub fn entry(
    ui: &mut Ui,
    givens: &Values,
    digits: &Values,
    button: Button,
    detail: String,
    after: Option<Button>,
) {
    layout::line(ui, ENTRY, |ui| {
        layout::block(ui, Vec2::splat(ENTRY), |ui| thumbnail(ui, givens, digits));
        let kept =
            after.as_ref().map_or(0.0, |after| after.width(ui) + ui.spacing().item_spacing.x);
        let width = ui.available_width() - kept;
        let button = if ui.is_upright() { button.detail(detail) } else { button.aside(detail) };
        button.named("entry").height(Height::Of(ENTRY)).show_at(ui, width);
        if let Some(after) = after {
            after.show(ui);
        }
    });
}

fn thumbnail(ui: &Ui, givens: &Values, digits: &Values) {
    let palette = ui.palette();
    let mut brush = ui.brush();
    brush.fill(area(ui.max_rect()), RADIUS, palette.raised);
    let pitch = THUMBNAIL / digits.size() as f32;
    let dot = pitch * DOT;
    let origin = ui.max_rect().center() - Vec2::splat((THUMBNAIL - pitch + dot) / 2.0);
    for cell in digits.cells() {
        let corner = origin + vec2(cell.column() as f32, cell.row() as f32) * pitch;
        let ink = match (givens[cell], digits[cell]) {
            (Some(_), _) => palette.muted,
            (None, Some(_)) => palette.entry,
            // A Killer may have no digits at all, and should still look like a board.
            (None, None) if givens.is_blank() => palette.panel,
            (None, None) => continue,
        };
        brush.fill([corner.x, corner.y, dot, dot], 0.0, ink);
    }
}
