//! Play's board on the screen, and what the pointer does on it.

use bevy_egui::egui::{self, Event, Id, Rect, Sense, Ui, Vec2, vec2};

use super::coach::Card;
use super::look::Sight;
use crate::app::action::{GameAction, SelectAction};
use crate::app::board::{Boards, Motion};
use crate::app::ui::scale::{Height, TITLE, WIDE};
use crate::app::ui::{Button, UiExt, layout, text};
use crate::draw::layout::Layout;
use crate::draw::{Board, Decor, Origin};
use crate::sudoku::{Cell, Puzzle, Shape, Values};

const PAUSE_CARD: Vec2 = vec2(260.0, 140.0);

pub fn draw(ui: &mut Ui, boards: &mut Boards, sight: &Sight) {
    let board = sight.board();
    let layout = boards.show(ui, 0, &board, Motion::Eased);
    let cursor = sight.selection.cursor;
    let corner = Rect::from_min_size(ui.max_rect().min, Vec2::ONE);
    text::announce(&ui.describe(corner, Id::new("cursor"), || board[cursor].spoken(cursor)));
    if !matches!(sight.card, Card::Review { .. }) {
        point(ui, &layout, cursor);
    }
}

/// Cages and lines are clues, and are hidden with the digits.
pub fn draw_paused(ui: &mut Ui, boards: &mut Boards, shape: &Shape) {
    let empty = Values::blank(shape.size());
    let decor = Decor::of(&Puzzle::new(shape.clone(), empty.clone(), Vec::new()));
    let blank = Board::new(&decor, &empty, &empty, Origin::Player, ui.palette());
    boards.show(ui, 0, &blank, Motion::Instant);
    let ui = &mut layout::middle(ui, PAUSE_CARD);
    layout::framed(ui, layout::floating_frame(ui, WIDE), |ui| {
        layout::dock(ui, layout::Edge::Bottom, ui.height_of(Height::Large), |ui| {
            Button::new("Go on", GameAction::GoOn).keyed().primary().height(Height::Large).show(ui);
        });
        text::fitted(ui, "Paused", text::strong(ui, TITLE), egui::Align2::CENTER_CENTER);
    });
}

/// The cell on which a button went down in this frame, and the action that comes of it.
fn press(event: &Event, layout: &Layout) -> Option<(Cell, SelectAction)> {
    let Event::PointerButton { pos, pressed: true, modifiers, .. } = *event else { return None };
    let cell = layout.cell_at(pos.into())?;
    let adds = modifiers.command || modifiers.shift;
    Some((cell, if adds { SelectAction::Toggle(cell) } else { SelectAction::Touch(cell) }))
}

fn point(ui: &mut Ui, layout: &Layout, cursor: Cell) {
    let response = ui.interact(ui.max_rect(), Id::new("board"), Sense::CLICK | Sense::DRAG);
    let pointer = response.interact_pointer_pos();
    let Some(cell) = pointer.and_then(|at| layout.cell_at(at.into())) else { return };
    let pressed = ui.input(|input| input.events.iter().find_map(|event| press(event, layout)));
    if let Some((_, action)) = pressed {
        ui.send(action);
    }
    if response.double_clicked() && cell == cursor && ui.input(|input| input.modifiers.is_none()) {
        ui.send(SelectAction::Matching(cell));
    }
    if response.dragged() && cell != pressed.map_or(cursor, |(first, _)| first) {
        ui.send(SelectAction::Extend(cell));
    }
}
