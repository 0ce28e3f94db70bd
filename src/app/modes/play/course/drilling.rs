//! The drill in hand. It is a game like any other, which is judged after each move.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::action::{Actions, CourseAction, Pen, SelectAction};
use crate::app::modes::play::analysis::BoardChanged;
use crate::app::modes::play::games::{GameChanged, go_to_board};
use crate::app::platform::{Course, Games};
use crate::store::GameId;
use crate::sudoku::NoteKind;
use crate::sudoku::course::{Drill, Mastery, Outcome, syllabus};
use crate::sudoku::game::{Occasion, Record};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::hint::Lead;

pub struct Attempt {
    game: GameId,
    pub drill: Arc<Drill>,
    pub outcome: Outcome,
    /// No hint or mistake so far.
    pub is_clean: bool,
}

#[derive(Resource, Default)]
pub struct Drilling {
    pub attempt: Option<Attempt>,
}

impl Drilling {
    /// The step that a hint should show, while the board is as the drill set it.
    pub fn lead(&self) -> Option<&Lead> {
        let attempt = self.attempt.as_ref()?;
        (attempt.outcome == Outcome::Open).then_some(&attempt.drill.lead)
    }

    /// The technique of a drill that has been passed.
    pub fn passed(&self) -> Option<Technique> {
        let attempt = self.attempt.as_ref()?;
        (attempt.outcome == Outcome::Passed).then(|| attempt.drill.technique())
    }
}

/// Another drill or, once the technique is mastered, the page of the next that is not.
pub fn next_after(technique: Technique, mastery: &Mastery) -> CourseAction {
    let mut onward = syllabus().skip_while(|&other| other != technique);
    match onward.find(|&other| !mastery.has(other)).or(mastery.next()) {
        Some(next) if next != technique => CourseAction::Read(next),
        _ => CourseAction::Drill(technique),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drilling>().add_observer(begin).add_observer(judge);
}

fn begin(
    action: On<CourseAction>,
    mut drilling: ResMut<Drilling>,
    mut games: ResMut<Games>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    let CourseAction::Begin(drill) = action.clone() else { return };
    games.begin(Record::on(Occasion::Drill(drill.technique()), drill.puzzle.clone()).into());
    commands.trigger(GameChanged);
    go_to_board(&mut actions);
    if drill.lead.step.placement.is_none() {
        actions.then(SelectAction::Pen(Pen::Note(NoteKind::Centre)));
    }
    drilling.attempt =
        Some(Attempt { game: games.id(), drill, outcome: Outcome::Open, is_clean: true });
}

fn judge(
    _: On<BoardChanged>,
    mut drilling: ResMut<Drilling>,
    games: Res<Games>,
    mut course: ResMut<Course>,
) {
    drilling.attempt.take_if(|attempt| attempt.game != games.id());
    let Some(attempt) = &mut drilling.attempt else { return };
    if attempt.outcome == Outcome::Passed {
        return;
    }
    let technique = attempt.drill.technique();
    attempt.outcome = attempt.drill.judge(games.game().position());
    if attempt.is_clean && (attempt.outcome == Outcome::Wrong || games.game().record().helped) {
        attempt.is_clean = false;
        course.change(|mastery| mastery.fail(technique));
    } else if attempt.is_clean && attempt.outcome == Outcome::Passed {
        course.change(|mastery| mastery.pass(technique));
    }
}
