//! The overlay as a flat picture, drawn on a thread whenever what it shows changes.

use bevy::prelude::*;
use bevy_egui::egui;
use image::RgbaImage;

use super::scanner::{self, Scanner};
use crate::app::action::{Actions, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::sudoku::Grid;
use crate::vision::overlay::{self, Caption, Marks, View, side_for, triangles};

pub struct Drawing {
    marks: Marks,
    side: u32,
    /// Taken when it goes to the GPU.
    pub flat: Option<RgbaImage>,
    pub triangles: Vec<[u16; 3]>,
    pub caption: Option<Caption>,
}

/// Where the picture is, in the window's pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    /// It runs from right to left if the picture is mirrored.
    pub whole: egui::Rect,
    pub shown: egui::Rect,
}

#[derive(Resource, Default)]
pub struct Overlay {
    pub drawing: Option<Drawing>,
    redrawing: Job<Drawing>,
    pub placement: Option<Placement>,
    /// The last puzzle whose answer, or some of it, has been on the picture.
    revealed: Option<Grid>,
}

impl Overlay {
    /// The drawing, if it belongs on the board in view.
    pub fn current(&self, scanner: &Scanner) -> Option<&Drawing> {
        let marks = Marks::new(scanner.reading()?, scanner.view);
        self.drawing.as_ref().filter(|drawing| drawing.marks.same_puzzle(&marks))
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (redraw, report_reveal).in_set(Phase::Tick).after(scanner::take_frame);
    app.init_resource::<Overlay>()
        .add_systems(Update, systems.run_if(in_state(Mode::Camera)))
        .add_systems(OnExit(Mode::Camera), forget);
}

fn forget(mut overlay: ResMut<Overlay>) {
    *overlay = Overlay::default();
}

fn redraw(mut overlay: ResMut<Overlay>, scanner: Res<Scanner>, jobs: Res<Jobs>) {
    if let Some(drawing) = overlay.redrawing.finished() {
        overlay.drawing = Some(drawing);
    }
    let (Some(seen), Some(board)) = (&scanner.seen, scanner.board()) else { return };
    let scale =
        overlay.placement.map_or(1.0, |at| at.whole.width().abs() / seen.picture.width() as f32);
    let marks = Marks::new(&board.reading, scanner.view);
    let side = side_for(board.lattice.cell_size() * scale);
    let is_drawn =
        overlay.drawing.as_ref().is_some_and(|old| old.marks == marks && old.side == side);
    if !is_drawn && overlay.redrawing.is_free() {
        overlay.redrawing = jobs.start(move |_| {
            let overlay::Drawing { flat, caption } = marks.drawing(side);
            Drawing { marks, side, triangles: triangles(&flat), flat: Some(flat), caption }
        });
    }
}

/// Checking a page gives away no digit. The other views do, and Play may have the same puzzle.
fn report_reveal(
    mut overlay: ResMut<Overlay>,
    scanner: Res<Scanner>,
    mut actions: ResMut<Actions>,
) {
    let Some(reading) = scanner.reading() else { return };
    let reveals = reading.solution.is_ok() && scanner.view != View::Check;
    let Some(givens) = reading.givens.to_grid() else { return };
    if reveals && overlay.revealed != Some(givens) {
        overlay.revealed = Some(givens);
        actions.then(GameAction::Revealed(givens));
    }
}
