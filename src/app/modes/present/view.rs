//! What Present adds to the stage's screen.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Sense, Ui, UiBuilder};

use super::class::Class;
use super::subject::{Note, Subject};
use super::{choices, notes};
use crate::app::action::{Mode, PresentAction};
use crate::app::board::{Boards, Motion};
use crate::app::phase::Draw;
use crate::app::stage::{Host, Stage, pill, screen};
use crate::app::ui::{Brush, Button, Screen, UiExt, area};
use crate::draw::search::{self, axes};
use crate::playback::Show;
use crate::playback::film::Manner;
use crate::sudoku::search::{Algorithm, Solver};

struct View<'a, 'w, 's> {
    stage: &'a Stage<Solver>,
    show: &'a Show<Solver>,
    subject: &'a Subject,
    class: &'a Class,
    boards: Boards<'w, 's>,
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
    boards: Boards,
) {
    let Some(show) = &stage.show else { return };
    screen::draw(
        &screen,
        &stage,
        &mut View { stage: &stage, show, subject: &subject, class: &class, boards },
    );
}

impl Host for View<'_, '_, '_> {
    fn picture(&mut self, ui: &mut Ui, lane: usize, manner: Manner) {
        let solver = self.class.solver(self.stage).unwrap_or(self.show.lanes[lane].search());
        let mut board = search::board(solver, manner);
        let pointing = self.class.pointing;
        if let Some(cell) = pointing {
            choices::offer(&mut board, solver, cell);
        }
        let motion = if self.show.is_leisurely() { Motion::Eased } else { Motion::Instant };
        // A race has no captions to name a cell, and no room to spare.
        if self.show.is_race() {
            self.boards.show(ui, lane, &board, motion);
            return;
        }
        let room = Brush::rect(axes::within(area(ui.available_rect_before_wrap()), manner));
        let layout =
            self.boards.show(&ui.new_child(UiBuilder::new().max_rect(room)), lane, &board, motion);
        axes::paint(&mut ui.brush(), &layout, pointing.or(solver.facts().caption.cell()), manner);
        if pointing.is_some() {
            let pointer = ui.interact(room, Id::new("board"), Sense::CLICK).interact_pointer_pos();
            match pointer.and_then(|at| layout.cell_at(at.into())) {
                Some(cell) if Some(cell) != pointing => ui.send(PresentAction::Point(cell)),
                _ => {}
            }
        }
    }

    fn caption(&self) -> Option<String> {
        let search = self.class.solver(self.stage)?;
        if let Some(cell) = self.class.pointing {
            return Some(notes::invitation(search, cell, self.class.begun));
        }
        let (guess, step) = self.subject.blamed?;
        let is_there = step == self.show.step() && search.facts().caption.placed() == Some(guess);
        is_there.then(|| notes::blame(guess))
    }

    fn remark(&self) -> Option<String> {
        let is_racing = |algorithm: Algorithm| self.stage.lineup.contains(&(algorithm as usize));
        match (&self.class.steering, &self.subject.note) {
            (Some(steering), _) if self.class.is_comparing => {
                Some(notes::comparison(self.show.lead(), &steering.alone))
            }
            (_, Some(Note::Changed(..)))
                if self.subject.is_unchanged(self.show.lead().search()) =>
            {
                None
            }
            (_, Some(note)) => Some(notes::note_text(note)),
            _ if self.stage.has_lesson() => None,
            _ => (is_racing(Algorithm::Mrv) && is_racing(Algorithm::BestFirst))
                .then(|| notes::SCAN_AND_HEAP.into()),
        }
    }

    fn small_print(&self) -> Option<String> {
        notes::rules_text(self.show.lead().search().rules())
    }

    fn tools(&self) -> Vec<Button> {
        if self.class.search(self.stage).is_none() {
            return Vec::new();
        }
        let take_over =
            pill("Take over", PresentAction::TakeOver).tip("The class picks the cells and digits");
        [take_over]
            .into_iter()
            .chain(self.class.steering.is_some().then(|| choices::compare(self.class)))
            .collect()
    }

    fn choices(&self) -> Vec<Vec<Button>> {
        choices::rows(self.class, self.stage)
    }

    fn jumps(&self) -> Vec<Button> {
        vec![Button::new("Wrong guess", PresentAction::WrongGuess)]
    }
}
