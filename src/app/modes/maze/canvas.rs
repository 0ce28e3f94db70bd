//! The maze on the screen, with what is being done in it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, OnExit, Res, ResMut, Resource};
use bevy_egui::egui::{Id, Rect, Sense, Ui};

use super::lens::Viewport;
use super::pointer::{Grip, Pointer};
use super::sheet::Sheet;
use super::surface::{Surface, Version};
use super::trace::Trail;
use crate::app::action::{Mode, Tool};
use crate::app::stage::MOST_LANES;
use crate::app::ui::scale::TIGHT;
use crate::app::ui::{Brush, UiExt, area};
use crate::app::underlay::Underlay;
use crate::maze::graph::{Backdrop, Graph};
use crate::maze::view::{self, Colouring, Lens, Sight, View};
use crate::maze::{Bounds, End, Pixel};
use crate::media::canvas::{Dash, Pen, around};
use crate::media::palette::Colour;
use crate::playback::Show;
use crate::playback::film::{Manner, Scene};

/// In points: the radius of an end that is marked on a picture with no maze yet, and of the ring round
/// a candidate for one, and that ring's width.
const MARKER: f32 = 7.5;
const RING: f32 = 14.0;
const RING_WIDTH: f32 = 3.0;
/// The traced line's share of a corridor.
const TRACED: f32 = 0.22;

/// What is kept from one frame to the next.
#[derive(Resource, Default)]
pub struct Easel {
    surfaces: [Surface; MOST_LANES],
    grip: Option<Grip>,
}

#[derive(SystemParam)]
pub struct Canvas<'w> {
    pub sheet: Res<'w, Sheet>,
    pub trail: Res<'w, Trail>,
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

    /// Fills the room with a panel that has the maze on it, to be zoomed and, with a tool, changed.
    pub fn draw_alone<S: Scene + Sight>(
        &mut self,
        ui: &mut Ui,
        show: Option<&Show<S>>,
        tool: Option<Tool>,
        manner: Manner,
    ) {
        let ui = &mut self.underlay.panel(ui, TIGHT);
        let shown = show.map(|show| show.lead().search().graph());
        let Some(size) = shown.map(Graph::size).or(self.sheet.draft.size()) else { return };
        let focus = shown.map_or(Bounds::whole(size), Graph::focus);
        self.viewport.frame(ui.max_rect(), size, focus, manner.text);
        let response = ui.interact(ui.max_rect(), Id::new("maze"), Sense::CLICK | Sense::DRAG);
        let pointer = Pointer {
            ui,
            response: &response,
            draft: &self.sheet.draft,
            lens: self.viewport.lens(),
        };
        if let Some(tool) = tool {
            pointer.act(tool, &mut self.easel.grip);
        }
        pointer.pan_and_zoom(&mut self.viewport, self.easel.grip);
        let lens = self.viewport.lens();
        match (show, self.sheet.draft.backdrop().cloned()) {
            (Some(show), _) => self.draw_run(ui, lens, show, 0, manner),
            (None, Some(backdrop)) => self.draw_unread(ui, lens, &backdrop),
            (None, None) => {}
        }
        if tool.is_some() {
            self.draw_trail(ui, lens, manner);
            self.draw_candidates(ui, lens);
        }
    }

    /// One lane of a race, fitted to the room.
    pub fn draw_lane<S: Scene + Sight>(
        &mut self,
        ui: &Ui,
        show: &Show<S>,
        lane: usize,
        manner: Manner,
    ) {
        let focus = show.lead().search().graph().focus();
        let lens = view::fitting(focus, area(ui.max_rect()), manner.text);
        self.draw_run(ui, lens, show, lane, manner);
    }

    fn draw_run<S: Scene + Sight>(
        &mut self,
        ui: &Ui,
        lens: Lens,
        show: &Show<S>,
        lane: usize,
        manner: Manner,
    ) {
        let run = &show.lanes[lane];
        let sight = run.search();
        let graph = sight.graph();
        let wash = sight.wash(ui.palette());
        let colouring = Colouring::of_graph(graph, &wash, ui.palette());
        let version =
            Version { revision: self.sheet.revision, run: Some((sight.name(), run.step())) };
        let whole = whole(lens, graph.size());
        self.easel.surfaces[lane].draw(ui, &mut self.underlay, whole, lens, &colouring, version);
        let view = View { graph, lens, area: area(ui.max_rect()), manner };
        view::draw_over(sight, &wash, &mut brush(ui), &view);
    }

    fn draw_unread(&mut self, ui: &Ui, lens: Lens, backdrop: &Backdrop) {
        let colouring = Colouring::of_picture(&backdrop.picture, ui.palette());
        let version = Version { revision: self.sheet.edition, run: None };
        let whole = whole(lens, backdrop.picture.dimensions().into());
        self.easel.surfaces[0].draw(ui, &mut self.underlay, whole, lens, &colouring, version);
        let brush = &mut brush(ui);
        view::strokes(brush, &lens, &backdrop.strokes);
        for (end, pixel) in End::BOTH.into_iter().zip(self.sheet.draft.ends()) {
            if let Some(pixel) = pixel {
                view::marker(brush, lens.view_from_pixel(pixel), MARKER, end, ui.palette());
            }
        }
    }

    fn draw_trail(&self, ui: &Ui, lens: Lens, manner: Manner) {
        let (Some(graph), Some(path)) = (self.sheet.draft.graph(), &self.trail.path) else {
            return;
        };
        let view = View { graph, lens, area: area(ui.max_rect()), manner };
        let brush = &mut brush(ui);
        view.route(brush, &path.points(graph), TRACED, ui.palette().trace());
        view.ends(brush);
    }

    fn draw_candidates(&self, ui: &Ui, lens: Lens) {
        let Some((_, candidates)) = self.sheet.draft.offer() else { return };
        let brush = &mut brush(ui);
        for &pixel in candidates {
            let ring = around(lens.view_from_pixel(pixel), RING);
            brush.outline(ring, RING, RING_WIDTH * 2.0, Dash::Solid, Colour::WHITE);
            brush.outline(ring, RING, RING_WIDTH, Dash::Solid, ui.palette().purple());
        }
    }
}

fn brush(ui: &Ui) -> Brush {
    Brush(ui.painter_at(ui.max_rect()))
}

/// Where all of a maze would be, if the room had no edges.
fn whole(lens: Lens, size: Pixel) -> Rect {
    Rect::from_min_size(lens.origin.into(), size.map(|side| side as f32 * lens.zoom).into())
}
