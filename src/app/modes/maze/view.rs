//! Maze's layout.

use bevy::prelude::{
    App, IntoScheduleConfigs, Res, SystemCondition, in_state, not, resource_exists,
};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::act::{self, ToolInHand};
use super::canvas::Canvas;
use super::draft::Draft;
use super::viewfinder::Viewfinder;
use crate::app::action::{LensAction, MazeAction, Mode, Tool};
use crate::app::phase::Draw;
use crate::app::stage::explain::{self, pill};
use crate::app::stage::{Stage, race, transport};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::Height;
use crate::app::ui::{self, Screen, UiExt};
use crate::maze::generator::Carver;
use crate::maze::search::Solver;
use crate::maze::view::Sight;
use crate::media::words::sentence;
use crate::playback::film::Scene;

const SIDE_WIDTH: f32 = 380.0;
const CAPTION_HEIGHT: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Mode::Maze).and_then(not(resource_exists::<Viewfinder>));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Mode).run_if(is_shown));
}

fn draw(
    screen: Res<Screen>,
    searches: Res<Stage<Solver>>,
    carvings: Res<Stage<Carver>>,
    tool: Res<ToolInHand>,
    mut canvas: Canvas,
) {
    let ui = &mut layout::body(&screen);
    match carvings.show {
        Some(_) => draw_stage(ui, &carvings, None, &mut canvas),
        None => draw_stage(ui, &searches, Some(**tool), &mut canvas),
    }
}

fn draw_stage<S: Scene + Sight + Sync>(ui: &mut Ui, stage: &Stage<S>, tool: Option<Tool>, canvas: &mut Canvas) {
    transport::dock(ui, stage, transport::jumps());
    if let Some(show) = stage.show.as_ref().filter(|show| show.is_race()) {
        explain::lineup(ui, stage, Height::Small);
        return race::draw(ui, show, |ui: &mut Ui, lane| canvas.draw_lane(ui, show, lane));
    }
    let told = stage.show.as_ref().map(explain::narration);
    layout::dock(ui, Edge::Right, SIDE_WIDTH, |ui| {
        let caption = told.as_ref().map_or_else(|| caption(&canvas.sheet.draft), |told| told.caption.clone());
        layout::band(ui, CAPTION_HEIGHT, |ui| explain::caption(ui, &caption));
        explain::lineup(ui, stage, Height::Small);
        if let Some(told) = &told {
            explain::stacked(ui, stage, told);
        }
    });
    if let Some(tool) = tool {
        layout::dock(ui, Edge::Bottom, ui.height_of(Height::Small), |ui| tools(ui, tool, canvas));
    }
    canvas.draw_alone(ui, stage.show.as_ref(), tool);
}

fn tools(ui: &mut Ui, in_hand: Tool, canvas: &Canvas) {
    let tool = |label, tool| pill(label, MazeAction::Tool(tool)).tip(act::advice(tool)).on(tool == in_hand);
    let tools = [
        tool("Move", Tool::Move),
        tool("Trace", Tool::Trace),
        tool("Wall", Tool::Wall),
        tool("Erase", Tool::Erase),
        tool("Mud", Tool::Mud),
        pill("Undo", MazeAction::Undo).enabled(canvas.sheet.can_undo() || canvas.trail.is_begun()),
        pill("Fit", LensAction::Fit).enabled(!canvas.is_fitted()),
    ];
    ui::buttons(ui, tools);
}

fn caption(draft: &Draft) -> String {
    draft.trouble().map_or("Reading the maze…".into(), sentence)
}
