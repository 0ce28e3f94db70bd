//! What the pointer does on the maze.

use bevy_egui::egui::{CursorIcon, PointerButton, Pos2, Response, Ui, Vec2};

use super::draft::Draft;
use super::lens::Viewport;
use crate::app::action::{MazeAction, Tool};
use crate::app::ui::UiExt;
use crate::maze::view::Lens;
use crate::maze::{End, Error, Point};

/// How near a marker or a ring, in points, a mouse takes hold of it, and a finger.
const REACH: f32 = 17.0;
const FINGER_REACH: f32 = 22.0;

/// What a drag does, which is settled where it begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Marker(End),
    /// With where the stroke has come to.
    Tool(Tool, Point),
}

pub struct Pointer<'a> {
    pub ui: &'a Ui,
    pub response: &'a Response,
    pub draft: &'a Draft,
    pub lens: Lens,
}

impl Pointer<'_> {
    /// Asks for whatever the pointer has done.
    pub fn act(&self, tool: Tool, grip: &mut Option<Grip>) {
        // A second finger means a pinch, whatever the first had hold of.
        if self.ui.input(|input| input.multi_touch().is_some()) {
            if grip.take().is_some() {
                self.ui.send(MazeAction::Lift);
            }
            return;
        }
        if self.response.drag_started_by(PointerButton::Primary) {
            let origin = self.ui.input(|input| input.pointer.press_origin());
            *grip = origin.and_then(|at| self.grip_at(at, tool));
        }
        self.set_cursor(tool, *grip);
        let Some(at) = self.response.interact_pointer_pos() else { return };
        let action = match grip {
            _ if self.response.clicked() => self.click(at, tool),
            Some(grip) => self.drag(at, grip),
            None => None,
        };
        if let Some(action) = action {
            self.ui.send(action);
        }
        if self.response.drag_stopped() || self.response.clicked() {
            *grip = None;
            self.ui.send(MazeAction::Lift);
        }
    }

    pub fn pan_and_zoom(&self, viewport: &mut Viewport, grip: Option<Grip>) {
        let gesture = self.ui.gesture(self.response);
        let pan = if grip.is_none() { gesture.pan } else { Vec2::ZERO };
        match gesture.about {
            Some(at) => viewport.shift(gesture.zoom, at, pan),
            None => viewport.shift(1.0, self.response.rect.center(), pan),
        }
    }

    /// The nearest point of the maze's picture.
    fn point_at(&self, at: Pos2) -> Point {
        let point = self.lens.point_from_view(at.into());
        let size = self.draft.size().unwrap_or([1; 2]);
        [0, 1].map(|axis| point[axis].clamp(0.0, (size[axis] - 1) as f32))
    }

    fn reaches(&self, at: Pos2, target: Point) -> bool {
        at.distance(target.into()) < if self.ui.is_upright() { FINGER_REACH } else { REACH }
    }

    fn grip_at(&self, at: Pos2, tool: Tool) -> Option<Grip> {
        let point = self.point_at(at);
        let graph = self.draft.graph();
        let is_muddy = || {
            graph.is_some_and(|graph| {
                graph.place_at(point).is_some_and(|place| graph.mud.contains(&place))
            })
        };
        match tool {
            Tool::Move => {
                let graph = graph?;
                let marker = |end| self.lens.view_from_maze(graph.centre(graph.end(end)));
                End::BOTH.into_iter().find(|&end| self.reaches(at, marker(end))).map(Grip::Marker)
            }
            Tool::Mud if is_muddy() => Some(Grip::Tool(Tool::Dry, point)),
            _ => Some(Grip::Tool(tool, point)),
        }
    }

    fn set_cursor(&self, tool: Tool, grip: Option<Grip>) {
        let Some(at) = self.response.hover_pos() else { return };
        self.ui.ctx().set_cursor_icon(match grip.or_else(|| self.grip_at(at, tool)) {
            Some(Grip::Marker(_)) => CursorIcon::Grab,
            Some(Grip::Tool(..)) => CursorIcon::Crosshair,
            None if self.candidate_at(at).is_some() => CursorIcon::PointingHand,
            None => CursorIcon::Default,
        });
    }

    fn candidate_at(&self, at: Pos2) -> Option<MazeAction> {
        let (end, candidates) = self.draft.offer()?;
        let pixel =
            candidates.iter().find(|&&pixel| self.reaches(at, self.lens.view_from_pixel(pixel)))?;
        Some(MazeAction::PointOut(end, *pixel))
    }

    fn click(&self, at: Pos2, tool: Tool) -> Option<MazeAction> {
        let point = self.point_at(at);
        let unsettled = self.draft.trouble().and_then(Error::unsettled);
        match (tool, unsettled, self.grip_at(at, tool)) {
            (Tool::Move | Tool::Trace, Some(end), _) => {
                let pixel = point.map(|at| at.round() as u32);
                self.candidate_at(at).or(Some(MazeAction::PointOut(end, pixel)))
            }
            (_, _, Some(Grip::Tool(tool, _))) => Some(stroke(tool, [point; 2])),
            _ => self.candidate_at(at),
        }
    }

    fn drag(&self, at: Pos2, grip: &mut Grip) -> Option<MazeAction> {
        let point = self.point_at(at);
        match grip {
            // Each action asks for another frame, so a pointer at rest must send none.
            Grip::Marker(_) if self.response.drag_delta() == Vec2::ZERO => None,
            Grip::Marker(end) => Some(MazeAction::Drag(*end, point)),
            Grip::Tool(_, last) if *last == point => None,
            Grip::Tool(tool, last) => Some(stroke(*tool, [std::mem::replace(last, point), point])),
        }
    }
}

fn stroke(tool: Tool, points: [Point; 2]) -> MazeAction {
    match tool {
        Tool::Trace => MazeAction::Trace(points[1]),
        _ => MazeAction::Paint(tool, points),
    }
}
