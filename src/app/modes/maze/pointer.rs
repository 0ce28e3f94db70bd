//! What the pointer does on the maze.

use bevy_egui::egui::{CursorIcon, PointerButton, Pos2, Response, Ui, Vec2};

use super::lens::Viewport;
use super::sheet::Sheet;
use crate::app::action::{MazeAction, Tool};
use crate::app::ui::UiExt;
use crate::maze::view::Lens;
use crate::maze::{End, Error, Pixel};

/// How near a marker, in points, a mouse takes hold of it, and a finger.
const GRIP: f32 = 14.0;
const FINGER_GRIP: f32 = 22.0;

pub struct Pointer<'a> {
    pub ui: &'a Ui,
    pub response: &'a Response,
    pub sheet: &'a Sheet,
    pub lens: Lens,
    pub tool: Tool,
}

impl Pointer<'_> {
    /// Asks for whatever the pointer has done. `held` is the marker being dragged.
    pub fn act(&self, held: &mut Option<End>) {
        if self.response.drag_started_by(PointerButton::Primary) {
            *held = self.press_origin().and_then(|at| self.marker_at(at));
        }
        self.set_cursor(*held);
        let action = self.response.interact_pointer_pos().and_then(|at| self.action_at(at, *held));
        if let Some(action) = action {
            self.ui.send(action);
        }
        if self.is_released() {
            *held = None;
            self.ui.send(MazeAction::Lift);
        }
    }

    pub fn pan_and_zoom(&self, viewport: &mut Viewport, held: Option<End>) {
        let is_free = self.tool == Tool::Move && held.is_none();
        let pans = is_free || !self.response.dragged_by(PointerButton::Primary);
        let pan = if pans { self.response.drag_delta() } else { Vec2::ZERO };
        match self.response.hover_pos() {
            Some(at) => viewport.shift(self.ui.wheel(), at, pan),
            None => viewport.shift(1.0, self.response.rect.center(), pan),
        }
    }

    fn press_origin(&self) -> Option<Pos2> {
        self.ui.input(|input| input.pointer.press_origin())
    }

    fn is_released(&self) -> bool {
        self.response.drag_stopped() || self.response.clicked()
    }

    fn pixel_at(&self, at: Pos2) -> Option<Pixel> {
        let pixel = self.lens.maze_from_view(at.into());
        self.sheet.contains(pixel).then_some(pixel)
    }

    fn marker_at(&self, at: Pos2) -> Option<End> {
        let grip = if self.ui.is_upright() { FINGER_GRIP } else { GRIP };
        let is_near = |pixel: Pixel| {
            at.distance(self.lens.view_from_maze(pixel.map(|v| v as f32)).into()) < grip
        };
        match self.tool {
            Tool::Move => {
                End::BOTH.into_iter().find(|&end| self.sheet.marker(end).is_some_and(is_near))
            }
            _ => None,
        }
    }

    fn set_cursor(&self, held: Option<End>) {
        let Some(at) = self.response.hover_pos() else { return };
        self.ui.ctx().set_cursor_icon(match (held.or(self.marker_at(at)), self.tool) {
            (Some(_), _) => CursorIcon::Grab,
            (None, Tool::Move) => CursorIcon::Default,
            (None, _) => CursorIcon::Crosshair,
        });
    }

    fn action_at(&self, at: Pos2, held: Option<End>) -> Option<MazeAction> {
        let pixel = self.pixel_at(at)?;
        let moved = self.ui.input(|input| input.pointer.delta());
        let is_clicked = self.response.clicked();
        let is_drawing =
            is_clicked || self.response.dragged_by(PointerButton::Primary) && moved != Vec2::ZERO;
        let unsettled = self.sheet.trouble.as_ref().and_then(Error::unsettled);
        match (held, unsettled, self.tool) {
            (Some(end), ..) if self.is_released() => Some(MazeAction::Place(end, pixel)),
            (_, Some(end), Tool::Move | Tool::Trace) if is_clicked => {
                Some(MazeAction::Place(end, pixel))
            }
            (_, _, Tool::Trace) if is_drawing => Some(MazeAction::Trace(pixel)),
            (_, _, Tool::Wall | Tool::Erase) if is_drawing => {
                let from = self.last_point(at, moved).and_then(|last| self.pixel_at(last));
                Some(MazeAction::Paint { from: from.unwrap_or(pixel), to: pixel })
            }
            _ => None,
        }
    }

    /// Where this frame's part of a stroke began.
    fn last_point(&self, at: Pos2, moved: Vec2) -> Option<Pos2> {
        if self.response.clicked() {
            None
        } else if self.response.drag_started() {
            self.press_origin()
        } else {
            Some(at - moved)
        }
    }
}
