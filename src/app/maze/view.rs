//! Maze's layout, and what the pointer does on the maze.

use bevy_egui::egui::{Align2, CursorIcon, PointerButton, Pos2, Rect, Response, Sense, Vec2, vec2};

use super::surface::Surface;
use super::{MazeAction, Mazes, Tool};
use crate::app::stage::{StageAction, TRANSPORT, explain, race};
use crate::app::ui::{BODY, Button, CAPTION, Cut, GAP, LEAD, PAD, ROW, SMALL_ROW, Screen, area};
use crate::maze::view::{self, Colouring, Lens};
use crate::maze::{End, Error};
use crate::media::words::sentence;
use crate::playback::Search;

const SIDE_PANEL: f32 = 380.0;
/// How near a marker, in points, the pointer takes hold of it.
const GRIP: f32 = 14.0;

impl Mazes {
    /// `bare` leaves out the controls that a class need not see.
    pub fn draw(&mut self, screen: &mut Screen, mut body: Rect, bare: bool) {
        self.surfaces.resize_with(self.stage.lineup.len(), Surface::default);
        if self.viewfinder.is_some() {
            return self.draw_viewfinder(screen, body);
        }
        let transport = body.cut_bottom(TRANSPORT);
        if let Some(show) = self.stage.show.as_ref().filter(|show| show.is_race()) {
            if !bare {
                self.stage.draw_lineup(screen, body.cut_top(SMALL_ROW), 1);
            }
            for (lane, pane) in race::draw(screen, body, show).into_iter().enumerate() {
                self.draw_maze(
                    screen,
                    pane,
                    Lens::fitting(self.picture.dimensions().into(), area(pane.shrink(GAP))),
                    lane,
                );
            }
        } else {
            let side = body.cut_right(SIDE_PANEL.max(body.width() * 0.33));
            body.max.x -= GAP;
            if !bare {
                self.draw_tools(screen, body.cut_bottom(SMALL_ROW));
            }
            let rect = screen.panel(body, 4.0);
            let fitted = Lens::fitting(self.picture.dimensions().into(), area(rect.shrink(PAD)));
            if !self.picture.is_empty() {
                let response = screen.sense(rect, "maze", Sense::CLICK | Sense::DRAG);
                self.point(screen, &response, self.lens.unwrap_or(fitted));
                self.pan_and_zoom(screen, &response, fitted);
                self.draw_maze(screen, rect, self.lens.unwrap_or(fitted), 0);
            }
            self.draw_side(screen, side, bare);
        }
        self.stage.draw_transport(screen, transport, &[]);
    }

    fn draw_viewfinder(&mut self, screen: &mut Screen, mut body: Rect) {
        let Some((feed, frame)) = &self.viewfinder else { return };
        let [snap, cancel] = body.cut_bottom(ROW + GAP).middle(420.0, 99.0).columns();
        let rect = screen.panel(body, 4.0);
        match (feed.fault(), frame) {
            (None, Some(frame)) => {
                let lens = Lens::fitting(frame.dimensions().into(), area(rect));
                self.surfaces[0].draw(
                    screen,
                    rect,
                    lens,
                    &Colouring::new(Some(frame), None, screen.palette),
                    [self.revision, 0, 0],
                );
            }
            (fault, _) => {
                let text = fault.map_or("Starting the camera…".into(), |fault| fault.to_string());
                screen.paragraph(
                    rect.middle(480.0, 120.0),
                    &text,
                    Align2::CENTER_CENTER,
                    screen.plain(LEAD),
                );
            }
        }
        screen.button(
            snap,
            Button::new("Take the picture").aside("Enter").primary().enabled(frame.is_some()),
            MazeAction::Snap,
        );
        screen.button(cancel, Button::new("Cancel").aside("Esc"), MazeAction::Viewfinder(false));
    }

    fn draw_tools(&self, screen: &mut Screen, row: Rect) {
        let [pan, trace, wall, erase, undo, fit] = row.columns();
        for (tile, label, tool) in [
            (pan, "Move", Tool::Move),
            (trace, "Trace", Tool::Trace),
            (wall, "Draw wall", Tool::Wall),
            (erase, "Erase wall", Tool::Erase),
        ] {
            screen.button(
                tile,
                Button::new(label).pill().on(tool == self.tool),
                MazeAction::Tool(tool),
            );
        }
        screen.button(undo, Button::new("Undo").pill(), MazeAction::Undo);
        screen.button(fit, Button::new("Fit").pill().enabled(self.lens.is_some()), MazeAction::Fit);
    }

    fn draw_side(&self, screen: &mut Screen, mut rect: Rect, bare: bool) {
        let caption = rect.cut_top(96.0);
        let Some(show) = &self.stage.show else {
            let text = match (&self.trouble, self.trouble.as_ref().and_then(Error::unsettled)) {
                (Some(trouble), Some(end)) => {
                    format!("Click where the {end} is. {}", sentence(trouble))
                }
                (Some(trouble), None) => sentence(trouble),
                (None, _) if self.reading.is_some() => "Reading the maze…".into(),
                (None, _) => "Let go to search the changed maze.".into(),
            };
            return screen.paragraph(
                caption.with_max_y(rect.max.y),
                &text,
                Align2::LEFT_TOP,
                screen.strong(LEAD),
            );
        };
        let told = show.lead().search().narrate();
        explain::caption(screen, caption, &told, show.is_blur());
        if !bare {
            self.stage.draw_lineup(screen, rect.cut_top(SMALL_ROW * 3.0 + GAP * 2.0), 3);
            let mut foot = rect.cut_bottom(SMALL_ROW);
            let [code, numbers] = foot.cut_right(150.0).columns();
            screen.label(foot, &self.title, 0.0, screen.plain(CAPTION));
            screen.button(code, Button::new("Code").pill().on(self.stage.code), StageAction::Code);
            screen.button(
                numbers,
                Button::new("Numbers").pill().on(self.stage.counters),
                StageAction::Counters,
            );
        }
        if show.lead().search().maze.goes_outside {
            screen.label(
                rect.cut_top(18.0),
                "The only route goes round the outside.",
                0.0,
                screen.strong(BODY),
            );
        }
        let height = ((rect.height() - GAP) / 2.0).min(220.0);
        if self.stage.code {
            explain::code(screen, rect.cut_top(height), &told, show.is_blur());
        }
        if self.stage.counters {
            explain::counters(screen, rect.cut_top(height), &told);
        }
    }

    fn draw_maze(&mut self, screen: &mut Screen, rect: Rect, lens: Lens, lane: usize) {
        let (palette, show) = (screen.palette, self.stage.show.as_ref());
        let timeline = show.and_then(|show| show.lanes.get(lane));
        let solver = timeline.map(|timeline| timeline.search());
        // A plain maze takes the theme's colours; anything else shows as the picture that it is.
        let themed = solver.is_some_and(|solver| solver.maze.two_tone && solver.maze.corridor == 1);
        let colouring = Colouring::new(
            Some(&*self.picture).filter(|_| !themed),
            solver.map(|solver| &solver.state.plan),
            palette,
        );
        let state = [
            self.revision,
            timeline.map_or(0, |timeline| timeline.step()),
            solver.map_or(0, |solver| solver.algorithm as u64),
        ];
        self.surfaces[lane].draw(screen, rect, lens, &colouring, state);
        let (markers, pointer) =
            (self.markers(), screen.ui.input(|input| input.pointer.latest_pos()));
        screen.within(rect, |screen| {
            match (solver, &self.route) {
                (Some(solver), Some(route)) => view::polyline(
                    screen,
                    &lens,
                    route.points.iter().copied(),
                    view::route_width(&solver.maze, &lens),
                    palette.good,
                ),
                (Some(solver), None)
                    if solver.has_ended() || !show.is_some_and(|show| show.is_blur()) =>
                {
                    view::trail(screen, &lens, solver, palette)
                }
                _ => {}
            }
            if let Some(maze) = &self.maze {
                let places =
                    self.edits.trail.iter().map(|&place| maze.plan.pixel(place).map(|v| v as f32));
                view::polyline(
                    screen,
                    &lens,
                    places,
                    view::route_width(maze, &lens),
                    palette.tints[5],
                );
            }
            for end in End::BOTH {
                let dragged = pointer
                    .filter(|_| self.held == Some(end))
                    .map(|at| lens.maze_from_view(at.into()));
                dragged
                    .or(markers[end as usize])
                    .into_iter()
                    .for_each(|pixel| view::marker(screen, &lens, pixel, end, palette));
            }
        });
    }

    fn pan_and_zoom(&mut self, screen: &Screen, response: &Response, fitted: Lens) {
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

    fn point(&mut self, screen: &mut Screen, response: &Response, lens: Lens) {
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
