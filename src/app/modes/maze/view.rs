//! Maze's layout.

use bevy::prelude::{
    App, IntoScheduleConfigs, Res, SystemCondition, in_state, not, resource_exists,
};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::act::{self, ToolInHand};
use super::canvas::Canvas;
use super::sheet::{Origin, Sheet};
use super::viewfinder::Viewfinder;
use crate::app::action::{LensAction, MazeAction, Mode, Tool};
use crate::app::phase::Draw;
use crate::app::stage::explain::{self, pill};
use crate::app::stage::{Stage, race, transport};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, GAP, Height, LEAD};
use crate::app::ui::{self, Screen, UiExt, text};
use crate::maze::Error;
use crate::maze::generator::Style;
use crate::maze::search::Solver;
use crate::media::words::sentence;
use crate::playback::{Narration, Show};

/// The side panel's share of a wide window, and its least width.
const SIDE_SHARE: f32 = 0.33;
const SIDE_WIDTH: f32 = 380.0;
const CAPTION_HEIGHT: f32 = 96.0;
const SWITCHES_WIDTH: f32 = 150.0;
const HIGHEST_PANEL: f32 = 220.0;

struct View<'a> {
    sheet: &'a Sheet,
    stage: &'a Stage<Solver>,
    tool: Tool,
    is_bare: bool,
}

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Mode::Maze).and_then(not(resource_exists::<Viewfinder>));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Mode).run_if(is_shown));
}

fn draw(
    screen: Res<Screen>,
    sheet: Res<Sheet>,
    stage: Res<Stage<Solver>>,
    tool: Res<ToolInHand>,
    mut canvas: Canvas,
) {
    let view = View { sheet: &sheet, stage: &stage, tool: **tool, is_bare: screen.is_bare };
    let ui = &mut layout::body(&screen);
    transport::dock(ui, &stage, transport::jumps());
    match &stage.show {
        Some(show) if show.is_race() => view.race(ui, show, &mut canvas),
        _ if ui.is_upright() => view.upright(ui, &mut canvas),
        _ => view.wide(ui, &mut canvas),
    }
}

impl View<'_> {
    fn race(&self, ui: &mut Ui, show: &Show<Solver>, canvas: &mut Canvas) {
        let draw_lane = |ui: &mut Ui, lane| canvas.draw_lane(ui, lane);
        if ui.is_upright() {
            race::draw_upright(ui, show, draw_lane, |ui| self.lineup(ui));
        } else {
            self.lineup(ui);
            race::draw(ui, show, draw_lane);
        }
    }

    fn wide(&self, ui: &mut Ui, canvas: &mut Canvas) {
        let side = SIDE_WIDTH.max(ui.available_width() * SIDE_SHARE);
        layout::dock(ui, Edge::Left, ui.available_width() - side - GAP * 2.0, |ui| {
            if !self.is_bare {
                layout::dock(ui, Edge::Bottom, ui.height_of(Height::Small), |ui| {
                    self.tools(ui, canvas)
                });
            }
            canvas.draw_editable(ui, self.tool);
        });
        layout::dock(ui, Edge::Right, side, |ui| self.side(ui));
    }

    fn side(&self, ui: &mut Ui) {
        let told = self.stage.show.as_ref().map(explain::narration);
        layout::band(ui, CAPTION_HEIGHT, |ui| explain::caption(ui, &self.caption(told.as_ref())));
        let Some(told) = told else { return self.trouble(ui) };
        self.lineup(ui);
        if !self.is_bare {
            layout::dock(ui, Edge::Bottom, ui.height_of(Height::Small), |ui| {
                layout::dock(ui, Edge::Right, SWITCHES_WIDTH, |ui| {
                    ui::buttons(ui, explain::panel_switches(self.stage));
                });
                layout::line(ui, ui.available_height(), |ui| self.title(ui));
            });
        }
        self.remark(ui);
        let height = ((ui.available_height() - GAP) / 2.0).min(HIGHEST_PANEL);
        if self.stage.shows_code {
            layout::band(ui, height, |ui| explain::code(ui, &told));
        }
        if self.stage.shows_counters {
            layout::band(ui, height, |ui| explain::counters(ui, &told));
        }
    }

    fn upright(&self, ui: &mut Ui, canvas: &mut Canvas) {
        let told = self.stage.show.as_ref().map(explain::narration);
        layout::band(ui, explain::UPRIGHT_CAPTION, |ui| {
            explain::caption(ui, &self.caption(told.as_ref()))
        });
        layout::band(ui, explain::upright_side(ui), |ui| canvas.draw_editable(ui, self.tool));
        layout::scrolling(ui, "maze", |ui| {
            self.trouble(ui);
            self.remark(ui);
            self.tools(ui, canvas);
            let Some(told) = told else { return };
            self.lineup(ui);
            explain::stacked(ui, self.stage, &told);
            transport::draw_jumps(ui, transport::jumps());
            ui::buttons(ui, explain::panel_switches(self.stage));
            self.title(ui);
        });
    }

    fn lineup(&self, ui: &mut Ui) {
        if !self.is_bare {
            explain::lineup(ui, self.stage, Height::Small);
        }
    }

    fn tools(&self, ui: &mut Ui, canvas: &Canvas) {
        let tool = |label, tool| {
            pill(label, MazeAction::Tool(tool)).tip(act::advice(tool)).on(tool == self.tool)
        };
        let tools = [
            tool("Move", Tool::Move),
            tool("Trace", Tool::Trace),
            tool("Draw wall", Tool::Wall),
            tool("Erase wall", Tool::Erase),
            pill("Undo", MazeAction::Undo).enabled(canvas.can_undo()),
            pill("Fit", LensAction::Fit).enabled(!canvas.is_fitted()),
        ];
        ui::buttons(ui, tools);
    }

    fn caption(&self, told: Option<&Narration>) -> String {
        let unsettled = self.sheet.trouble.as_ref().map(Error::unsettled);
        match (told, unsettled) {
            (Some(told), _) => told.caption.clone(),
            (None, Some(Some(end))) => format!("Click where the {end} is."),
            (None, Some(None)) => "Open another picture, or make a new maze.".into(),
            (None, None) if self.sheet.is_reading() => "Reading the maze…".into(),
            (None, None) => "Let go to search the changed maze.".into(),
        }
    }

    fn trouble(&self, ui: &mut Ui) {
        if let Some(trouble) = &self.sheet.trouble {
            text::paragraph(ui, &sentence(trouble), text::plain(ui, LEAD));
        }
    }

    fn remark(&self, ui: &mut Ui) {
        if self.sheet.current().is_some_and(|maze| maze.goes_outside) {
            text::line(ui, "The only route goes round the outside.", text::strong(ui, BODY));
        }
    }

    fn title(&self, ui: &mut Ui) {
        let title = match self.sheet.origin {
            Origin::Picture => {
                format!("{} × {} pixels", self.sheet.picture.width(), self.sheet.picture.height())
            }
            Origin::Generated { style, side, seed } => {
                format!("{}, {side} cells across, seed {seed}", Style::ALL[style as usize].1)
            }
        };
        text::line(ui, &title, text::plain(ui, CAPTION));
    }
}
