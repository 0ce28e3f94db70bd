//! Present's layout.

use bevy_egui::egui::{Align2, Rect, Sense, vec2};

use super::{Present, PresentAction, heap, reason, tree};

use crate::app::stage::{StageAction, TRANSPORT, explain, race};
use crate::app::ui::{BODY, Button, Cut, GAP, LEAD, PAD, ROW, SMALL_ROW, Screen, TIGHT};
use crate::draw::layout::Layout;
use crate::draw::look::{self, Ring};
use crate::draw::{board, deduction};
use crate::media::canvas::{Style, Weight};
use crate::media::words::grouped;
use crate::playback::{Length, Search, Show, Timeline};
use crate::sudoku::search::{Algorithm, Solver};
use crate::sudoku::{Cell, Digit};

const TURN: &str = "Turns the puzzle a quarter, to see how the cost changes";
const RELABEL: &str = "Renames the digits, to see how the cost changes";

fn cost(run: &Timeline<Solver>) -> String {
    let summary = run.summary();
    match (summary.ending, summary.length) {
        (Some(ending), _) => grouped(ending.counters[0].1),
        (None, Length::Endless) => "too many to count".into(),
        (None, _) => "still counting".into(),
    }
}

impl Present {
    /// `bare` leaves out the controls that a class need not see.
    pub fn draw(&mut self, screen: &mut Screen, mut body: Rect, bare: bool) {
        let transport = body.cut_bottom(TRANSPORT);
        let Some(show) = &self.stage.show else { return };
        if show.is_race() {
            if !bare {
                let mut top = body.cut_top(ROW - TIGHT);
                let [turn, relabel] = top.cut_right(200.0).columns();
                self.stage.draw_lineup(screen, top, 1);
                screen.button(turn, Button::new("Turn").tip(TURN).pill(), PresentAction::Turn);
                screen.button(
                    relabel,
                    Button::new("Relabel").tip(RELABEL).pill(),
                    PresentAction::Relabel,
                );
            }
            self.draw_note(screen, &mut body, 22.0);
            for (pane, lane) in race::draw(screen, body, show).into_iter().zip(&show.lanes) {
                self.draw_board(screen, pane, show, lane.search());
            }
        } else {
            let side = (body.height() - GAP).min(body.width() * 0.49);
            let rect = body.cut_left(side).middle(side, side).translate(vec2(0.0, -GAP / 2.0));
            let layout = self.draw_board(screen, rect, show, show.lead().search());
            let pointed = screen
                .sense(rect, "board", Sense::CLICK)
                .interact_pointer_pos()
                .and_then(|at| layout.cell_at(at.into()));
            pointed
                .filter(|&cell| self.choosing.is_some_and(|old| old != cell))
                .into_iter()
                .for_each(|cell| screen.send(PresentAction::Point(cell)));
            self.draw_explanation(screen, body.with_min_x(body.min.x + PAD), bare);
        }
        self.stage.draw_transport(
            screen,
            transport,
            &[("Wrong guess", PresentAction::WrongGuess.into())],
        );
    }

    fn draw_board(
        &self,
        screen: &mut Screen,
        rect: Rect,
        show: &Show<Solver>,
        solver: &Solver,
    ) -> Layout {
        let palette = screen.palette;
        let mut look = look::of_search(solver, self.heat, show.is_blur(), palette);
        if let Some(cell) = self.choosing {
            look.iter_mut().for_each(|look| look.ring = Ring::None);
            for open in (!solver.grid().filled()).iter() {
                let look = &mut look[open.index()];
                (look.digit, look.options, look.notes) =
                    (None, None, solver.grid().candidates(open));
            }
            (look[cell.index()].ring, look[cell.index()].fill) = (Ring::Cursor, palette.selected);
        }
        let layout = screen.board(rect, look, show.is_leisurely()).layout;
        board::option_counts(screen, &layout, &look, palette);
        solver
            .deduction()
            .filter(|_| !show.is_blur())
            .into_iter()
            .for_each(|step| deduction::draw(screen, &layout, step, palette));
        layout
    }

    fn draw_note(&self, screen: &mut Screen, rect: &mut Rect, height: f32) {
        let compared =
            self.steered.as_ref().zip(self.stage.show.as_ref()).map(|((_, alone), show)| {
                format!(
                    "Digits placed by the end. With the class: {}. The algorithm alone: {}.",
                    cost(show.lead()),
                    cost(alone)
                )
            });
        if let Some(note) = compared.as_ref().or(self.note.as_ref()) {
            screen.paragraph(
                rect.cut_top(height),
                note,
                Align2::LEFT_CENTER,
                Style::new(BODY, Weight::SemiBold, screen.palette.attention),
            );
        }
    }

    fn draw_choice(&self, screen: &mut Screen, mut rect: Rect, cell: Cell) {
        let options = self
            .search()
            .filter(|search| search.grid[cell].is_none())
            .map(|search| search.options(cell));
        screen.label(
            rect.cut_top(22.0),
            &format!("Class: pick a cell, then a digit to try in {cell}."),
            0.0,
            screen.strong(LEAD),
        );
        let mut row = rect.cut_top(ROW);
        let any = row.cut_right(80.0);
        for (tile, digit) in row.tiles(9, 1).zip(Digit::all()) {
            let possible = options.is_some_and(|options| options.contains(digit));
            screen.button(
                tile,
                Button::new(&digit.to_string()).enabled(possible),
                PresentAction::Steer(Some(digit)),
            );
        }
        screen.button(
            any,
            Button::new("Any digit").enabled(options.is_some()),
            PresentAction::Steer(None),
        );
    }

    fn draw_explanation(&mut self, screen: &mut Screen, mut rect: Rect, bare: bool) {
        let Some(show) = &self.stage.show else { return };
        let (solver, blur) = (show.lead().search(), show.is_blur());
        let (mut told, search) = (solver.narrate(), solver.backtracker());
        let step = solver.deduction().filter(|_| !blur);
        if let Some(step) = step {
            told.caption = step.technique.to_string();
        }
        let top = rect.cut_top(70.0);
        match self.choosing {
            Some(cell) => self.draw_choice(screen, top, cell),
            None => explain::caption(screen, top, &told, blur),
        }
        self.draw_note(screen, &mut rect, 34.0);
        let tools = rect.cut_bottom(if bare { 0.0 } else { SMALL_ROW });
        if !bare {
            self.stage.draw_lineup(screen, rect.cut_top(ROW - TIGHT), 1);
        }
        let with_tree = search.filter(|_| self.tree);
        if self.stage.code || self.stage.counters {
            let mut panels = rect.cut_top(if with_tree.is_some() || search.is_none() {
                (rect.height() * 0.45).clamp(120.0, 200.0)
            } else {
                rect.height().min(260.0)
            });
            if self.stage.counters {
                let width = if self.stage.code {
                    (panels.width() * 0.39).min(250.0)
                } else {
                    panels.width()
                };
                explain::counters(screen, panels.cut_right(width), &told);
            }
            if self.stage.code {
                explain::code(screen, panels, &told, blur);
            }
        }
        if let Some(search) = with_tree {
            if search.algorithm == Algorithm::BestFirst {
                heap::draw(screen, rect.cut_right(rect.width() * 0.5), search);
            }
            tree::draw(screen, rect, search, &mut self.lens);
        } else if search.is_none() {
            reason::draw(screen, rect, step);
        }
        if !bare {
            self.draw_tools(screen, tools);
        }
    }

    fn draw_tools(&self, screen: &mut Screen, row: Rect) {
        let (pill, searching) =
            (|label, tip| Button::new(label).tip(tip).pill(), self.search().is_some());
        let take_over = pill("Take over", "The class picks the next cell and digit");
        let heat = pill("Heat", "Colours the cells by how often they have changed");
        screen.buttons(
            row,
            &[
                (
                    take_over.on(self.choosing.is_some()).enabled(searching),
                    PresentAction::TakeOver.into(),
                ),
                (pill("Turn", TURN), PresentAction::Turn.into()),
                (pill("Relabel", RELABEL), PresentAction::Relabel.into()),
                (pill("Code", "").on(self.stage.code), StageAction::Code.into()),
                (pill("Numbers", "").on(self.stage.counters), StageAction::Counters.into()),
                (pill("Tree", "").on(self.tree).enabled(searching), PresentAction::Tree.into()),
                (heat.on(self.heat).enabled(searching), PresentAction::Heat.into()),
            ],
        );
    }
}
