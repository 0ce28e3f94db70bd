//! The overlay as a flat picture, drawn on a thread whenever what it shows changes.

use bevy::prelude::*;
use bevy_egui::egui;
use image::RgbaImage;

use super::scanner::Scanner;
use super::tutor::{self, Tutor};
use crate::app::action::{Actions, CameraAction, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::sudoku::Values;
use crate::vision::overlay::{Aid, Clue, Letterer, Marks, side_for, triangles};

pub struct Drawing {
    marks: Marks,
    side: u32,
    /// Taken when it goes to the GPU.
    pub flat: Option<RgbaImage>,
    pub triangles: Vec<[u16; 3]>,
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
    /// Whether the drawing belongs on the page in view.
    is_current: bool,
    redrawing: Job<Drawing>,
    letterer: Letterer,
    pub placement: Option<Placement>,
    /// The last puzzle whose answer, or some of it, has been on the picture.
    revealed: Option<Values>,
}

impl Overlay {
    pub fn current(&self) -> Option<&Drawing> {
        if self.is_current { self.drawing.as_ref() } else { None }
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (redraw, report_reveal).in_set(Phase::Tick).after(tutor::follow);
    app.init_resource::<Overlay>()
        .add_systems(Update, systems.run_if(in_state(Mode::Camera)))
        .add_systems(OnExit(Mode::Camera), forget)
        .add_observer(forget_source);
}

fn forget(mut overlay: ResMut<Overlay>) {
    *overlay = Overlay::default();
}

/// The same puzzle in another picture has other print, in other light.
fn forget_source(action: On<CameraAction>, overlay: ResMut<Overlay>) {
    if matches!(*action, CameraAction::Use(_)) {
        forget(overlay);
    }
}

fn redraw(mut overlay: ResMut<Overlay>, scanner: Res<Scanner>, tutor: Res<Tutor>, jobs: Res<Jobs>) {
    if let Some(drawing) = overlay.redrawing.finished() {
        overlay.drawing = Some(drawing);
    }
    overlay.is_current = false;
    let (Some(frame), Some(page)) = (scanner.frame(), scanner.page()) else { return };
    let picture = &frame.seen.picture;
    let lattice = &page.board.lattice;
    let lettering = overlay.letterer.follow(picture, lattice, &page.transcript);
    let marks = Marks { page: page.transcript.clone(), aid: tutor.aid(&scanner), lettering };
    let scale = overlay.placement.map_or(1.0, |at| at.whole.width().abs() / picture.width() as f32);
    let side = side_for(lattice, scale);
    let old = overlay.drawing.as_ref();
    let is_drawn = old.is_some_and(|old| old.marks == marks && old.side == side);
    overlay.is_current = old.is_some_and(|old| old.marks.can_stand_in(&marks));
    if is_drawn || !overlay.redrawing.is_free() {
        return;
    }
    overlay.redrawing = jobs.start(move |_| {
        let flat = marks.drawing(side);
        Drawing { marks, side, triangles: triangles(&flat), flat: Some(flat) }
    });
    // A moment's wait is less noticed than a frame with no overlay.
    if !overlay.is_current
        && let Some(drawing) = overlay.redrawing.promptly()
    {
        overlay.drawing = Some(drawing);
        overlay.is_current = true;
    }
}

/// Play may have the same puzzle, and must know if a digit of it has been given away.
fn report_reveal(
    mut overlay: ResMut<Overlay>,
    scanner: Res<Scanner>,
    tutor: Res<Tutor>,
    mut actions: ResMut<Actions>,
) {
    let Some(page) = scanner.transcript() else { return };
    let reveals = match tutor.aid(&scanner) {
        Aid::Solution => page.solution.is_ok(),
        Aid::Hint { clue, told } => !told.is_empty() || matches!(clue, Some(Clue::Digit(_))),
        Aid::None => false,
    };
    if reveals && overlay.revealed.as_ref() != Some(&page.givens) {
        overlay.revealed = Some(page.givens.clone());
        actions.then(GameAction::Revealed(page.puzzle()));
    }
}
