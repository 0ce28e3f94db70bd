//! Putting a board on the screen, and handing its description out to its cells.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::cell::{self, Author, Markers, Notes, Numeral, Pace, Position, Tint};
use super::shading::Shading;
use crate::app::action::Mode;
use crate::app::phase::{Draw, Show};
use crate::app::platform::{Clock, NextFrame};
use crate::app::ui::{Brush, Look, UiExt, area};
use crate::app::underlay::Underlay;
use crate::draw::layout::Layout;
use crate::draw::{Board, notes};
use crate::media::words::joined;
use crate::sudoku::DigitSet;

/// The seconds in which a change of look is mostly done.
const EASE: f32 = 0.045;
/// The first frame after a sleep counts as one this long.
const FIRST_FRAME: f32 = 0.016;
/// Notes in smaller type than this, in points, are spelt out when the pointer rests on them.
const SMALL_NOTES: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Eased,
    Instant,
}

/// What a board is to show in this frame.
pub(super) struct Description {
    pub board: Board,
    motion: Motion,
    /// Its layout in the window's pixels.
    pub pixels: Layout,
}

/// A board, whose children are its cells.
#[derive(Component, Default)]
#[require(Transform, Visibility::Hidden)]
pub(super) struct Lane {
    number: usize,
    /// The size of board that it has cells for.
    size: usize,
    /// `None` hides it.
    pub description: Option<Description>,
}

/// Whether any cell changed in the last frame.
#[derive(Resource, Default)]
struct WasMoving(bool);

/// Spawns the boards that a mode can show at once. They go when it does.
pub fn spawn(commands: &mut Commands, mode: Mode, count: usize) {
    for number in 0..count {
        commands.spawn((Lane { number, ..default() }, DespawnOnExit(mode)));
    }
}

#[derive(SystemParam)]
pub struct Boards<'w, 's> {
    lanes: Query<'w, 's, &'static mut Lane>,
    underlay: ResMut<'w, Underlay>,
}

impl Boards<'_, '_> {
    /// Shows a board in the middle of the room that is left, and returns where its cells lie.
    pub fn show(&mut self, ui: &Ui, number: usize, board: &Board, motion: Motion) -> Layout {
        let density = ui.pixels_per_point();
        let layout = board.layout(area(ui.available_rect_before_wrap()), density);
        let palette = &board.palette;
        if layout.is_tiled() && palette.frame != palette.background {
            self.underlay.slab(
                ui,
                Brush::rect(layout.frame()),
                layout.frame_radius(),
                palette.frame,
            );
        }
        if let Some(mut lane) = self.lanes.iter_mut().find(|lane| lane.number == number) {
            let pixels = layout.in_pixels(density);
            lane.description = Some(Description { board: board.clone(), motion, pixels });
        }
        // The shader knows only notes in fixed places.
        if board.notes_move() {
            board.paint_centre_notes(&mut ui.brush(), &layout);
        }
        board.paint_marks(&mut ui.brush(), &layout);
        describe(ui, number, board, &layout);
        layout
    }
}

/// Tells screen readers of each cell, and anyone of notes that are too small to read.
fn describe(ui: &Ui, number: usize, board: &Board, layout: &Layout) {
    let may_be_small = notes::are_packed(layout.size());
    for (cell, look) in board.cells.iter() {
        let id = ui.id().with((number, cell));
        let response = ui.describe(Brush::rect(layout.square(cell, 1.0)), id, || look.spoken(cell));
        let is_pointed_at = may_be_small && !look.notes.is_empty() && response.contains_pointer();
        if is_pointed_at && layout.note_grid(look.notes).size * layout.cell < SMALL_NOTES {
            response.show_tooltip_text(joined(look.notes.iter(), "and"));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let assign = (fit_cells, set_pace, assign_cells, reveal).chain().in_set(Show::Assign);
    app.init_resource::<WasMoving>()
        .add_systems(EguiPrimaryContextPass, forget.in_set(Draw::Begin))
        .add_systems(
            PostUpdate,
            (assign, keep_moving.in_set(Show::Place)).run_if(boards_were_drawn),
        );
}

/// With no window, most frames draw nothing.
pub(super) fn boards_were_drawn(lanes: Query<(), Changed<Lane>>) -> bool {
    !lanes.is_empty()
}

fn forget(mut lanes: Query<&mut Lane>) {
    for mut lane in &mut lanes {
        lane.description = None;
    }
}

/// Gives a board of a new size its cells. It counts as hidden, so that they do not ease in.
fn fit_cells(
    mut lanes: Query<(Entity, &mut Lane, &mut Visibility)>,
    cells: Query<(Entity, &ChildOf), With<Position>>,
    mut commands: Commands,
) {
    for (entity, mut lane, mut visibility) in &mut lanes {
        let Some(shown) = &lane.description else { continue };
        let shape = shown.board.decor.shape().clone();
        if shape.size() == lane.size {
            continue;
        }
        for (cell, _) in cells.iter().filter(|(_, board)| board.parent() == entity) {
            commands.entity(cell).despawn();
        }
        for cell in shape.cells() {
            commands.spawn((Position(cell), ChildOf(entity)));
        }
        lane.size = shape.size();
        *visibility = Visibility::Hidden;
    }
}

fn set_pace(
    lanes: Query<(&Lane, &Visibility, &Children)>,
    mut paces: Query<&mut Pace>,
    look: Res<Look>,
    clock: Res<Clock>,
    was_moving: Res<WasMoving>,
) {
    let seconds = if was_moving.0 { clock.delta.as_secs_f32() } else { FIRST_FRAME };
    for (lane, visibility, cells) in &lanes {
        let is_eased = lane.description.as_ref().is_some_and(|shown| shown.motion == Motion::Eased);
        let eases = is_eased && look.animates && visibility != Visibility::Hidden;
        let mut cells = paces.iter_many_mut(cells);
        while let Some(mut pace) = cells.fetch_next() {
            pace.0 = if eases { 1.0 - (-seconds / EASE).exp() } else { 1.0 };
        }
    }
}

fn assign_cells(
    lanes: Query<&Lane>,
    mut cells: Query<(
        Entity,
        &ChildOf,
        &Position,
        Markers,
        (&mut Numeral, &mut Author, &mut Notes, &mut Tint),
    )>,
    mut commands: Commands,
) {
    for (entity, board, position, markers, (mut numeral, mut author, mut notes, mut tint)) in
        &mut cells
    {
        let Ok(Lane { description: Some(shown), .. }) = lanes.get(board.parent()) else { continue };
        let wanted = &shown.board[position.0];
        numeral.set_if_neq(Numeral(wanted.digit));
        author.set_if_neq(Author(wanted.origin));
        let ink = shown.board.note_ink(position.0);
        let digits = if shown.board.notes_move() { DigitSet::EMPTY } else { wanted.notes };
        notes.set_if_neq(Notes { digits, ink });
        tint.set_if_neq(Tint(wanted.fill));
        if markers.ring() != wanted.ring {
            cell::mark(&mut commands.entity(entity), wanted.ring);
        }
    }
}

fn reveal(mut lanes: Query<(&Lane, &mut Visibility)>) {
    for (lane, mut visibility) in &mut lanes {
        let is_shown = lane.description.is_some();
        visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
    }
}

fn keep_moving(
    changed: Query<(), Changed<Shading>>,
    mut was_moving: ResMut<WasMoving>,
    mut next: ResMut<NextFrame>,
) {
    was_moving.0 = !changed.is_empty();
    if was_moving.0 {
        next.at_once();
    }
}
