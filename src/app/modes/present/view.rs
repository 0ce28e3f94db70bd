//! Present's layout.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Id, Sense, Ui};

use super::class::Class;
use super::lens::Lens;
use super::notes::{comparison, invitation, note_text, rules_text};
use super::subject::{self, Panels, Subject};
use super::{choices, heap, reason, tree};
use crate::app::action::{Mode, PresentAction};
use crate::app::board::{Boards, Motion};
use crate::app::phase::Draw;
use crate::app::stage::explain::{self, pill};
use crate::app::stage::{Stage, race, transport};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, GAP, Height, LEAD};
use crate::app::ui::{self, Button, Screen, UiExt, text};
use crate::draw;
use crate::draw::search::Detail;
use crate::media::canvas::Style;
use crate::playback::film::Tempo;
use crate::playback::{Narration, Show};
use crate::sudoku::logic::Deduction;
use crate::sudoku::search::{Algorithm, Solver, disguise};

/// The board's share of a wide window's width.
const BOARD_SHARE: f32 = 0.49;
const CAPTION_HEIGHT: f32 = 70.0;
const NOTE_HEIGHT: f32 = 34.0;
/// The rules under the board take one line, or with constraints a few.
const RULES_HEIGHTS: [f32; 2] = [20.0, 50.0];
const LINEUP: Height = Height::Of(32.0);
/// The code and the counters take this share of the height that they share with the tree.
const PANELS_SHARE: f32 = 0.45;
const PANELS_HEIGHTS: [f32; 2] = [120.0, 200.0];
const PANELS_ALONE: f32 = 260.0;
const COUNTERS_SHARE: f32 = 0.39;
const WIDEST_COUNTERS: f32 = 250.0;
const RACE_TOOLS_WIDTH: f32 = 200.0;
const UPRIGHT_TREE: f32 = 220.0;
const UPRIGHT_WHOLE_TREE: f32 = 340.0;

struct View<'a> {
    stage: &'a Stage<Solver>,
    show: &'a Show<Solver>,
    subject: &'a Subject,
    class: &'a Class,
    panels: &'a Panels,
    is_bare: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Mode).run_if(in_state(Mode::Present)),
    );
}

fn draw(
    screen: Res<Screen>,
    stage: Res<Stage<Solver>>,
    subject: Res<Subject>,
    class: Res<Class>,
    panels: Res<Panels>,
    mut lens: ResMut<Lens>,
    mut boards: Boards,
) {
    let Some(show) = &stage.show else { return };
    let is_bare = screen.is_bare;
    let view =
        View { stage: &stage, show, subject: &subject, class: &class, panels: &panels, is_bare };
    let ui = &mut layout::body(&screen);
    transport::dock(ui, &stage, jumps());
    if show.is_race() {
        view.race(ui, &mut boards);
    } else if ui.is_upright() {
        view.upright(ui, &mut boards, &mut lens);
    } else {
        view.wide(ui, &mut boards, &mut lens);
    }
}

fn jumps() -> Vec<Button> {
    let mut jumps = transport::jumps();
    jumps.push(Button::new("Wrong guess", PresentAction::WrongGuess));
    jumps
}

impl View<'_> {
    fn wide(&self, ui: &mut Ui, boards: &mut Boards, lens: &mut Lens) {
        let side = (ui.available_height() - GAP).min(ui.available_width() * BOARD_SHARE);
        layout::dock(ui, Edge::Left, side + GAP * 2.0, |ui| {
            layout::block(ui, [side, ui.available_height() - GAP].into(), |ui| {
                if let Some(rules) = rules_text(&self.subject.rules) {
                    let is_short = self.subject.rules.constraints().is_empty();
                    let height = if is_short { RULES_HEIGHTS[0] } else { RULES_HEIGHTS[1] };
                    layout::dock(ui, Edge::Bottom, height, |ui| {
                        text::fitted(ui, &rules, text::plain(ui, BODY), Align2::CENTER_CENTER);
                    });
                }
                self.board(ui, boards, 0)
            });
        });
        let told = self.narration();
        let size = self.subject.rules.size();
        let more = self.class.pointing.map_or(0.0, |_| choices::further_height(ui, size));
        layout::band(ui, CAPTION_HEIGHT + more, |ui| match self.class.pointing {
            Some(cell) => {
                text::line(ui, &invitation(cell, self.class.begun), text::strong(ui, LEAD));
                choices::buttons(ui, self.stage, cell);
            }
            None => explain::caption(ui, &told.caption),
        });
        self.note(ui, NOTE_HEIGHT);
        if !self.is_bare {
            explain::lineup(ui, self.stage, LINEUP);
            layout::dock(ui, Edge::Bottom, ui.height_of(Height::Small), |ui| self.tools(ui));
        }
        self.code_and_counters(ui, &told);
        if self.has_heap() {
            layout::dock(ui, Edge::Right, ui.available_width() / 2.0, |ui| self.heap(ui));
        }
        self.tree_or_reason(ui, lens);
    }

    fn upright(&self, ui: &mut Ui, boards: &mut Boards, lens: &mut Lens) {
        let told = self.narration();
        let caption = self
            .class
            .pointing
            .map_or(told.caption.clone(), |cell| invitation(cell, self.class.begun));
        layout::band(ui, explain::UPRIGHT_CAPTION, |ui| explain::caption(ui, &caption));
        layout::band(ui, explain::upright_side(ui), |ui| self.board(ui, boards, 0));
        if let Some(cell) = self.class.pointing {
            return layout::scrolling(ui, "choices", |ui| {
                choices::buttons(ui, self.stage, cell);
                ui::buttons(ui, [self.take_over()]);
            });
        }
        layout::scrolling(ui, "present", |ui| {
            self.note(ui, NOTE_HEIGHT);
            explain::lineup(ui, self.stage, LINEUP);
            self.rules(ui);
            explain::stacked(ui, self.stage, &told);
            if self.has_tree_or_reason() {
                let height = if self.has_whole_tree() { UPRIGHT_WHOLE_TREE } else { UPRIGHT_TREE };
                layout::band(ui, height, |ui| self.tree_or_reason(ui, lens));
            }
            if self.has_heap() {
                layout::band(ui, UPRIGHT_TREE, |ui| self.heap(ui));
            }
            transport::draw_jumps(ui, jumps());
            self.tools(ui);
        });
    }

    fn race(&self, ui: &mut Ui, boards: &mut Boards) {
        let draw_lane = |ui: &mut Ui, lane| self.board(ui, boards, lane);
        if ui.is_upright() {
            return race::draw_upright(ui, self.show, draw_lane, |ui| {
                self.note(ui, NOTE_HEIGHT);
                explain::lineup(ui, self.stage, LINEUP);
                self.rules(ui);
                ui::buttons(ui, self.puzzle_tools());
            });
        }
        if !self.is_bare {
            layout::band(ui, ui.height_of(LINEUP), |ui| {
                layout::dock(ui, Edge::Right, RACE_TOOLS_WIDTH, |ui| {
                    ui::buttons(ui, self.puzzle_tools().map(|tool| tool.height(LINEUP)));
                });
                explain::lineup(ui, self.stage, LINEUP);
            });
        }
        self.note(ui, NOTE_HEIGHT - GAP);
        self.rules(ui);
        race::draw(ui, self.show, draw_lane);
    }

    fn board(&self, ui: &mut Ui, boards: &mut Boards, lane: usize) {
        let solver = self.show.lanes[lane].search();
        let tempo = if self.show.is_blur() { Tempo::Blur } else { Tempo::Steps };
        let detail = Detail { heat: self.panels.heat, tempo };
        let mut board = draw::search::board(solver, detail, ui.palette());
        if let Some(cell) = self.class.pointing {
            choices::offer(&mut board, solver, cell);
        }
        let motion = if self.show.is_leisurely() { Motion::Eased } else { Motion::Instant };
        let layout = boards.show(ui, lane, &board, motion);
        let Some(pointing) = self.class.pointing else { return };
        let pointer =
            ui.interact(ui.max_rect(), Id::new("board"), Sense::CLICK).interact_pointer_pos();
        match pointer.and_then(|at| layout.cell_at(at.into())) {
            Some(cell) if cell != pointing => ui.send(PresentAction::Point(cell)),
            _ => {}
        }
    }

    fn deduction(&self) -> Option<&Deduction> {
        if self.show.is_blur() { None } else { self.show.lead().search().deduction() }
    }

    /// A deduction's sentence has a panel of its own, so its caption is the technique.
    fn narration(&self) -> Narration {
        let mut told = explain::narration(self.show);
        if let Some(step) = self.deduction() {
            told.caption = step.technique.to_string();
        }
        told
    }

    fn note(&self, ui: &mut Ui, height: f32) {
        let words = match (&self.class.steering, &self.subject.note) {
            (Some(steering), _) => comparison(self.show.lead(), &steering.alone),
            (None, Some(note)) => note_text(note),
            (None, None) => return,
        };
        let style = Style { colour: ui.palette().attention, ..text::strong(ui, BODY) };
        if ui.is_upright() {
            text::paragraph(ui, &words, style);
        } else {
            layout::band(ui, height, |ui| text::fitted(ui, &words, style, Align2::LEFT_CENTER));
        }
    }

    /// Wherever they have the whole width.
    fn rules(&self, ui: &mut Ui) {
        let Some(rules) = rules_text(&self.subject.rules) else { return };
        let style = text::plain(ui, BODY);
        if ui.is_upright() {
            text::paragraph(ui, &rules, style);
        } else {
            layout::band(ui, NOTE_HEIGHT, |ui| {
                text::fitted(ui, &rules, style, Align2::LEFT_CENTER)
            });
        }
    }

    fn code_and_counters(&self, ui: &mut Ui, told: &Narration) {
        let height = if self.has_whole_tree() {
            PANELS_HEIGHTS[0]
        } else if self.has_tree_or_reason() {
            (ui.available_height() * PANELS_SHARE).clamp(PANELS_HEIGHTS[0], PANELS_HEIGHTS[1])
        } else {
            ui.available_height().min(PANELS_ALONE)
        };
        if !self.stage.shows_code && !self.stage.shows_counters {
            return;
        }
        layout::band(ui, height, |ui| {
            if !self.stage.shows_code {
                return explain::counters(ui, told);
            }
            if self.stage.shows_counters {
                let width = (ui.available_width() * COUNTERS_SHARE).min(WIDEST_COUNTERS);
                layout::dock(ui, Edge::Right, width, |ui| explain::counters(ui, told));
            }
            explain::code(ui, told);
        });
    }

    fn has_tree_or_reason(&self) -> bool {
        self.panels.tree || subject::backtracker(self.stage).is_none()
    }

    fn has_whole_tree(&self) -> bool {
        let search = subject::backtracker(self.stage);
        self.panels.tree && search.is_some_and(|search| search.whole_tree().is_some())
    }

    fn tree_or_reason(&self, ui: &mut Ui, lens: &mut Lens) {
        match subject::backtracker(self.stage) {
            Some(search) if self.panels.tree => tree::draw(ui, search, lens),
            Some(_) => {}
            None => reason::draw(ui, self.deduction()),
        }
    }

    fn has_heap(&self) -> bool {
        let algorithm = subject::backtracker(self.stage).map(|search| search.algorithm);
        self.panels.tree && algorithm == Some(Algorithm::BestFirst)
    }

    fn heap(&self, ui: &mut Ui) {
        if let Some(search) = subject::backtracker(self.stage) {
            heap::draw(ui, search);
        }
    }

    fn puzzle_tools(&self) -> [Button; 2] {
        [
            pill("Turn", PresentAction::Turn)
                .tip("Turns the puzzle a quarter, to see how the cost changes"),
            pill("Relabel", PresentAction::Relabel)
                .tip("Renames the digits, to see how the cost changes")
                .enabled(disguise::can_relabel(&self.subject.rules)),
        ]
    }

    fn take_over(&self) -> Button {
        pill("Take over", PresentAction::TakeOver)
            .tip("The class picks the next cell and digit")
            .on(self.class.pointing.is_some())
            .enabled(subject::backtracker(self.stage).is_some())
    }

    fn tools(&self, ui: &mut Ui) {
        let backtracks = subject::backtracker(self.stage).is_some();
        let heat = pill("Heat", PresentAction::Heat)
            .tip("Colours the cells by how often they have changed");
        let mut tools = vec![self.take_over()];
        tools.extend(self.puzzle_tools());
        tools.extend(explain::panel_switches(self.stage));
        tools.push(pill("Tree", PresentAction::Tree).on(self.panels.tree).enabled(backtracks));
        tools.push(heat.on(self.panels.heat).enabled(backtracks));
        ui::buttons(ui, tools);
    }
}
