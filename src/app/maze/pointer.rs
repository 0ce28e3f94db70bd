//! What the pointer does on the maze.

use bevy_egui::egui::{CursorIcon, PointerButton, Pos2, Response, Vec2, vec2};

use super::{MazeAction, Mazes, Tool};
use crate::app::ui::Screen;
use crate::maze::view::Lens;
use crate::maze::{End, Error};

/// How near a marker, in points, the pointer takes hold of it.
const GRIP: f32 = 14.0;

impl Mazes {
    pub(super) fn pan_and_zoom(&mut self, screen: &Screen, response: &Response, fitted: Lens) {
        let (rect, lens) = (response.rect, self.lens.unwrap_or(fitted));
        let panning = response.dragged()
            && (!response.dragged_by(PointerButton::Primary)
                || self.tool == Tool::Move && self.held.is_none());
        let (factor, about, pan) = match (self.nudge.take(), response.hover_pos()) {
            (Some((factor, pan)), _) => (factor, rect.center(), Vec2::from(pan) * rect.size()),
            (None, at) => (
                at.map_or(1.0, |_| screen.wheel()),
                at.unwrap_or(rect.center()),
                if panning { response.drag_delta() } else { Vec2::ZERO },
            ),
        };
        if factor != 1.0 || pan != Vec2::ZERO {
            let zoom = (lens.zoom * factor).clamp(fitted.zoom * 0.5, fitted.zoom.max(12.0) * 4.0);
            let size = vec2(self.picture.width() as f32, self.picture.height() as f32) * zoom;
            let origin = about + (Pos2::from(lens.origin) - about) * (zoom / lens.zoom) + pan;
            self.lens = Some(Lens {
                origin: origin.clamp(rect.center() - size, rect.center()).into(),
                zoom,
            });
        }
    }

    pub(super) fn point(&mut self, screen: &mut Screen, response: &Response, lens: Lens) {
        let pixel = |at: Pos2| {
            Some(lens.maze_from_view(at.into()))
                .filter(|&[x, y]| x < self.picture.width() && y < self.picture.height())
        };
        let marker_at = |at: Pos2| {
            let near = |pixel: [u32; 2]| {
                at.distance(lens.view_from_maze(pixel.map(|v| v as f32)).into()) < GRIP
            };
            End::BOTH.into_iter().find(|&end| {
                self.tool == Tool::Move && self.markers()[end as usize].is_some_and(near)
            })
        };
        if let Some(at) = response.hover_pos() {
            let grips = self.held.or(marker_at(at)).is_some();
            screen.ui.ctx().set_cursor_icon(if grips {
                CursorIcon::Grab
            } else if self.tool == Tool::Move {
                CursorIcon::Default
            } else {
                CursorIcon::Crosshair
            });
        }
        let (origin, moved) =
            screen.ui.input(|input| (input.pointer.press_origin(), input.pointer.delta()));
        let held = if response.drag_started_by(PointerButton::Primary) {
            origin.and_then(marker_at)
        } else {
            self.held
        };
        let (at, released) =
            (response.interact_pointer_pos(), response.drag_stopped() || response.clicked());
        let primary = response.clicked() || response.dragged_by(PointerButton::Primary);
        match (at.and_then(pixel), self.trouble.as_ref().and_then(Error::unsettled), self.tool) {
            (Some(to), _, _) if let Some(end) = held.filter(|_| released) => {
                screen.send(MazeAction::Place(end, to))
            }
            (Some(to), Some(end), Tool::Move | Tool::Trace) if response.clicked() => {
                screen.send(MazeAction::Place(end, to))
            }
            (Some(to), _, Tool::Trace) if primary && (moved != Vec2::ZERO || released) => {
                screen.send(MazeAction::Trace(to))
            }
            (Some(to), _, Tool::Wall | Tool::Erase)
                if primary && (moved != Vec2::ZERO || released) =>
            {
                let from = if response.drag_started() {
                    origin
                } else {
                    at.filter(|_| !response.clicked()).map(|at| at - moved)
                };
                screen.send(MazeAction::Paint(from.and_then(pixel).unwrap_or(to), to));
            }
            _ => {}
        }
        self.held = held.filter(|_| !released);
        if released {
            screen.send(MazeAction::Lift);
        }
    }
}
