//! What Maze adds to the screen of its two stages.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::act::{self, ToolInHand};
use super::canvas::Canvas;
use super::notes;
use crate::app::action::{LensAction, MazeAction, Tool};
use crate::app::phase::Draw;
use crate::app::stage::{self, Host, Stage, pill, screen};
use crate::app::ui::{Button, Screen};
use crate::maze::generator::Carver;
use crate::maze::search::{Algorithm, Solver};
use crate::playback::film::Manner;

/// A narrow maze still leaves room for its tools: the least width, over the height.
const NARROWEST: f32 = 1.0;

struct Searching<'a, 'w> {
    stage: &'a Stage<Solver>,
    tool: Tool,
    canvas: Canvas<'w>,
}

struct Carving<'a, 'w> {
    stage: &'a Stage<Carver>,
    canvas: Canvas<'w>,
}

pub(super) fn plugin(app: &mut App) {
    let screens = (
        draw_search.run_if(stage::is_open::<Solver>),
        draw_carving.run_if(stage::is_open::<Carver>),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Draw::Mode));
}

fn draw_search(
    screen: Res<Screen>,
    stage: Res<Stage<Solver>>,
    tool: Res<ToolInHand>,
    canvas: Canvas,
) {
    screen::draw(&screen, &stage, &mut Searching { stage: &stage, tool: **tool, canvas });
}

fn draw_carving(screen: Res<Screen>, stage: Res<Stage<Carver>>, canvas: Canvas) {
    screen::draw(&screen, &stage, &mut Carving { stage: &stage, canvas });
}

impl Searching<'_, '_> {
    fn algorithms(&self) -> impl Iterator<Item = Algorithm> {
        self.stage.show.iter().flat_map(|show| &show.lanes).map(|lane| lane.search().algorithm)
    }
}

impl Host for Searching<'_, '_> {
    fn picture(&mut self, ui: &mut Ui, lane: usize, manner: Manner) {
        match &self.stage.show {
            Some(show) if show.is_race() => self.canvas.draw_lane(ui, show, lane, manner),
            show => self.canvas.draw_alone(ui, show.as_ref(), Some(self.tool), manner),
        }
    }

    fn widest(&self, height: f32) -> f32 {
        let draft = &self.canvas.sheet.draft;
        let focus = draft.graph().map(|graph| graph.focus().size());
        let [across, down] = focus.or(draft.size()).unwrap_or([1; 2]);
        height * (across as f32 / down as f32).max(NARROWEST)
    }

    fn caption(&self) -> Option<String> {
        self.stage.show.is_none().then(|| notes::waiting(&self.canvas.sheet))
    }

    fn remark(&self) -> Option<String> {
        let draft = &self.canvas.sheet.draft;
        let has_a_star = self.algorithms().any(|algorithm| algorithm == Algorithm::AStar);
        let heuristic = draft.graph().and_then(|graph| notes::heuristic(graph));
        let remarks = [
            self.canvas.trail.comparison.clone(),
            notes::doubt(draft),
            heuristic.filter(|_| has_a_star && !self.stage.has_lesson()),
            self.stage.variation().map(|_| notes::VARIED.into()),
        ];
        remarks.into_iter().flatten().next()
    }

    fn small_print(&self) -> Option<String> {
        notes::origin(&self.canvas.sheet)
    }

    fn tools(&self) -> Vec<Button> {
        let mut tools = Vec::new();
        if self.algorithms().any(Algorithm::uses_heuristic)
            && let Some(graph) = self.canvas.sheet.draft.graph()
        {
            let heuristic = pill(&format!("h: {}", graph.heuristic.name()), MazeAction::Estimate);
            tools.push(heuristic.named("heuristic").tip("The next way of guessing what is left"));
        }
        if self.canvas.trail.is_begun() {
            tools.push(pill("Compare", MazeAction::Compare).tip("Your way beside the search's"));
        }
        tools
    }

    fn picture_tools(&self) -> Vec<Button> {
        let canvas = &self.canvas;
        let tool = |label, tool| {
            pill(label, MazeAction::Tool(tool)).tip(act::advice(tool)).on(tool == self.tool)
        };
        vec![
            tool("Move", Tool::Move),
            tool("Trace", Tool::Trace),
            tool("Wall", Tool::Wall),
            tool("Erase", Tool::Erase),
            tool("Mud", Tool::Mud),
            pill("Undo", MazeAction::Undo)
                .enabled(canvas.sheet.can_undo() || canvas.trail.is_begun()),
            pill("Fit", LensAction::Fit).enabled(!canvas.is_fitted()),
        ]
    }
}

impl Host for Carving<'_, '_> {
    fn picture(&mut self, ui: &mut Ui, lane: usize, manner: Manner) {
        match &self.stage.show {
            Some(show) if show.is_race() => self.canvas.draw_lane(ui, show, lane, manner),
            show => self.canvas.draw_alone(ui, show.as_ref(), None, manner),
        }
    }

    fn small_print(&self) -> Option<String> {
        Some(self.stage.alone()?.recipe.to_string())
    }

    fn picture_tools(&self) -> Vec<Button> {
        vec![
            pill("Search this maze", MazeAction::SearchCarved).keyed(),
            pill("Fit", LensAction::Fit).enabled(!self.canvas.is_fitted()),
        ]
    }
}
