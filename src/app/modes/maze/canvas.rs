//! The maze on the screen, with its search, its trails and its markers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, OnExit, Res, ResMut, Resource};
use bevy_egui::egui::{Id, Sense, Ui};

use super::lens::Viewport;
use super::pointer::Pointer;
use super::search::Found;
use super::sheet::Sheet;
use super::surface::{Surface, Version};
use super::trace::Trail;
use crate::app::action::{Mode, Tool};
use crate::app::stage::{MOST_LANES, Stage};
use crate::app::ui::scale::{GAP, TIGHT};
use crate::app::ui::{Brush, UiExt, area};
use crate::app::underlay::Underlay;
use crate::maze::End;
use crate::maze::search::Solver;
use crate::maze::view::{self, Colouring, Lens};
use crate::playback::{Show, Timeline};

/// What is kept from one frame to the next.
#[derive(Resource, Default)]
pub struct Easel {
    surfaces: [Surface; MOST_LANES],
    /// The marker being dragged.
    held: Option<End>,
}

#[derive(SystemParam)]
pub struct Canvas<'w> {
    sheet: Res<'w, Sheet>,
    stage: Res<'w, Stage<Solver>>,
    found: Res<'w, Found>,
    trail: Res<'w, Trail>,
    viewport: ResMut<'w, Viewport>,
    easel: ResMut<'w, Easel>,
    underlay: ResMut<'w, Underlay>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Easel>().add_systems(OnExit(Mode::Maze), clear);
}

fn clear(mut easel: ResMut<Easel>) {
    *easel = Easel::default();
}

impl Canvas<'_> {
    pub fn is_fitted(&self) -> bool {
        self.viewport.is_fitted()
    }

    pub fn can_undo(&self) -> bool {
        self.sheet.can_undo() || !self.trail.0.is_empty()
    }

    /// Fills the room with a panel that has the maze on it, to be zoomed and changed.
    pub fn draw_editable(&mut self, ui: &mut Ui, tool: Tool) {
        let ui = &mut self.underlay.panel(ui, TIGHT);
        if self.sheet.picture.is_empty() {
            return;
        }
        self.viewport.frame(ui.max_rect(), &self.sheet.picture);
        let response = ui.interact(ui.max_rect(), Id::new("maze"), Sense::CLICK | Sense::DRAG);
        let pointer = Pointer {
            ui,
            response: &response,
            sheet: &self.sheet,
            lens: self.viewport.lens(),
            tool,
        };
        pointer.act(&mut self.easel.held);
        pointer.pan_and_zoom(&mut self.viewport, self.easel.held);
        self.draw(ui, self.viewport.lens(), 0);
    }

    /// One lane of a race, fitted to the room.
    pub fn draw_lane(&mut self, ui: &Ui, lane: usize) {
        let room = ui.max_rect().shrink(GAP.min(ui.max_rect().size().min_elem() / 4.0));
        self.draw(ui, Lens::fitting(self.sheet.picture.dimensions().into(), area(room)), lane);
    }

    fn draw(&mut self, ui: &Ui, lens: Lens, lane: usize) {
        let run = self.stage.show.as_ref().and_then(|show| show.lanes.get(lane));
        let solver = run.map(Timeline::search);
        // A plain maze takes the theme's colours; anything else shows as the picture that it is.
        let is_plain =
            solver.is_some_and(|solver| solver.maze.two_tone && solver.maze.corridor == 1);
        let picture = if is_plain { None } else { Some(&*self.sheet.picture) };
        let colouring =
            Colouring::new(picture, solver.map(|solver| &solver.state.plan), ui.palette());
        let search = run.map(|run| (run.search().algorithm, run.step()));
        let version = Version { revision: self.sheet.revision, search };
        self.easel.surfaces[lane].draw(ui, &mut self.underlay, lens, &colouring, version);
        let mut brush = Brush(ui.painter_at(ui.max_rect()));
        if let Some(solver) = solver {
            self.draw_search(ui, &mut brush, &lens, solver);
        }
        self.draw_trail(ui, &mut brush, &lens);
        self.draw_markers(ui, &mut brush, &lens);
    }

    fn draw_search(&self, ui: &Ui, brush: &mut Brush, lens: &Lens, solver: &Solver) {
        let is_blur = self.stage.show.as_ref().is_some_and(Show::is_blur);
        if let Some(route) = &self.found.route {
            let width = view::route_width(&solver.maze, lens);
            view::polyline(brush, lens, route.points.iter().copied(), width, ui.palette().good);
        } else if solver.has_ended() || !is_blur {
            view::trail(brush, lens, solver, ui.palette());
        }
    }

    fn draw_trail(&self, ui: &Ui, brush: &mut Brush, lens: &Lens) {
        let Some(maze) = self.sheet.current() else { return };
        let places = self.trail.0.iter().map(|&place| maze.plan.pixel(place).map(|at| at as f32));
        view::polyline(brush, lens, places, view::route_width(maze, lens), ui.palette().trace());
    }

    fn draw_markers(&self, ui: &Ui, brush: &mut Brush, lens: &Lens) {
        for end in End::BOTH {
            let pixel = match ui.input(|input| input.pointer.latest_pos()) {
                Some(at) if self.easel.held == Some(end) => Some(lens.maze_from_view(at.into())),
                _ => self.sheet.marker(end),
            };
            if let Some(pixel) = pixel {
                view::marker(brush, lens, pixel, end, ui.palette());
            }
        }
    }
}
