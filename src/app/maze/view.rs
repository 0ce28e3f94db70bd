//! Maze's layout.

use bevy_egui::egui::{Align2, Rect, Sense, vec2};

use super::surface::Surface;
use super::{MazeAction, Mazes, Tool};
use crate::app::stage::{StageAction, TRANSPORT, explain, race};
use crate::app::ui::{
    BODY, Button, CAPTION, Cut, DISPLAY, GAP, LARGE_ROW, LEAD, PAD, SMALL_ROW, Screen, TIGHT, area,
};
use crate::maze::view::{self, Colouring, Lens};
use crate::maze::{End, Error};
use crate::media::words::sentence;
use crate::playback::Search;

const SIDE_PANEL: f32 = 380.0;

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
            let rect = screen.panel(body, TIGHT);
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
        let bar = body.cut_bottom(LARGE_ROW + GAP).middle(440.0, LARGE_ROW + GAP);
        let [snap, cancel] = screen.panel(bar, GAP).columns();
        let rect = screen.panel(body, TIGHT);
        match (feed.fault(), frame) {
            (None, Some(frame)) => {
                let size = vec2(frame.width() as f32, frame.height() as f32);
                let size = size * (rect.size() / size).min_elem();
                screen.picture(rect.middle(size.x, size.y), frame.clone());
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
        let tool = |label, tool: Tool| {
            (
                Button::new(label).tip(tool.advice()).pill().on(tool == self.tool),
                MazeAction::Tool(tool).into(),
            )
        };
        screen.buttons(
            row,
            &[
                tool("Move", Tool::Move),
                tool("Trace", Tool::Trace),
                tool("Draw wall", Tool::Wall),
                tool("Erase wall", Tool::Erase),
                (
                    Button::new("Undo").pill().enabled(self.edits.can_undo()),
                    MazeAction::Undo.into(),
                ),
                (Button::new("Fit").pill().enabled(self.lens.is_some()), MazeAction::Fit.into()),
            ],
        );
    }

    fn draw_side(&self, screen: &mut Screen, mut rect: Rect, bare: bool) {
        let caption = rect.cut_top(96.0);
        let Some(show) = &self.stage.show else {
            let title = match (&self.trouble, self.trouble.as_ref().and_then(Error::unsettled)) {
                (Some(_), Some(end)) => format!("Click where the {end} is."),
                (Some(_), None) => "Open another picture, or make a new maze.".into(),
                (None, _) if self.reading.is_some() => "Reading the maze…".into(),
                (None, _) => "Let go to search the changed maze.".into(),
            };
            screen.paragraph(caption, &title, Align2::LEFT_CENTER, screen.strong(DISPLAY));
            let cause = self.trouble.as_ref().map(sentence).unwrap_or_default();
            return screen.paragraph(rect, &cause, Align2::LEFT_TOP, screen.plain(LEAD));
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
}
