//! A lesson's bookmarks and words: writing them, moving among them, and keeping them for a restart.

use bevy::prelude::*;

use super::control::recast;
use super::state::Stage;
use crate::app::action::{Actions, Dialog, Heading, Mode, ScriptAction, StageAction};
use crate::app::platform::Whereabouts;
use crate::playback::Search;
use crate::store::lesson::Bookmark;
use crate::store::{Lectern, Place};

pub fn act<S: Search + Sync>(
    action: On<StageAction>,
    mut stage: ResMut<Stage<S>>,
    mut whereabouts: ResMut<Whereabouts>,
    mut actions: ResMut<Actions>,
) {
    let StageAction::Script(action) = action.clone() else { return };
    match action {
        ScriptAction::Visit(number) => return visit(&mut stage, number, &mut actions),
        ScriptAction::Turn(heading) => return turn(&mut stage, heading, &mut actions),
        ScriptAction::Mark if stage.variation().is_some() => {
            return actions.tell(
                "this is no longer the lesson's own search, so its steps cannot be bookmarked",
            );
        }
        ScriptAction::Mark => mark(&mut stage, &mut actions),
        ScriptAction::Unmark(number) => stage.script.get_or_insert_default().remove(number),
        ScriptAction::Title(title) => stage.script.get_or_insert_default().title = title,
        ScriptAction::Introduction(text) => {
            stage.script.get_or_insert_default().introduction = text
        }
        ScriptAction::Note(number, text) => {
            if let Some(note) = stage.script.as_mut().and_then(|script| script.note_mut(number)) {
                *note = text;
            }
        }
    }
    let lectern = Lectern { draft: stage.lesson(), ..whereabouts.clone() };
    whereabouts.keep(lectern);
}

fn mark<S: Search + Sync>(stage: &mut Stage<S>, actions: &mut Actions) {
    let Some(show) = &mut stage.show else { return };
    show.pause();
    let mark = Bookmark { step: show.step(), note: String::new(), algorithms: stage.ids() };
    stage.script.get_or_insert_default().add(mark);
    actions.then(Dialog::Script);
}

fn visit<S: Search + Sync>(stage: &mut Stage<S>, number: usize, actions: &mut Actions) {
    let Some(mark) = stage.script.as_ref().and_then(|script| script.bookmarks().get(number)) else {
        return;
    };
    actions.then(StageAction::GoTo(mark.step));
    recast(stage, stage.numbers_of(&mark.algorithms));
    if stage.variation().is_some() {
        stage.vary(None);
    }
}

/// Before the first bookmark is the start, and after the last is the end.
fn turn<S: Search + Sync>(stage: &mut Stage<S>, heading: Heading, actions: &mut Actions) {
    let (Some(show), Some(script)) = (&stage.show, &stage.script) else { return };
    let ids = stage.ids();
    let step = show.destination();
    let is_marked = script.bookmarks().iter().any(|mark| mark.algorithms == ids);
    let number = match heading {
        // Nothing says where in the lesson another algorithm or a variation belongs.
        _ if !is_marked || stage.variation().is_some() => Some(0),
        Heading::On if show.is_at_end() => Some(script.place_for(&ids, u64::MAX)),
        Heading::On => Some(script.place_for(&ids, step.saturating_add(1))),
        Heading::Back => script.place_for(&ids, step).checked_sub(1),
    };
    match number {
        Some(number) if number < script.bookmarks().len() => visit(stage, number, actions),
        Some(_) => actions.then(StageAction::END),
        None => actions.then(StageAction::GoTo(0)),
    }
}

/// The step is kept only where the show rests, since it changes in every frame of play.
pub fn keep<S: Search + Sync>(
    stage: Res<Stage<S>>,
    mode: Res<State<Mode>>,
    mut whereabouts: ResMut<Whereabouts>,
) {
    let place = if *mode.get() == Mode::Maze { Place::Maze } else { Place::Present };
    let open = if stage.has_lesson() { stage.lesson() } else { None };
    let step = match &stage.show {
        _ if open.is_none() || stage.variation().is_some() => 0,
        Some(show) if !show.is_playing() => show.destination(),
        _ => whereabouts.step,
    };
    if (place, &open, step) != (whereabouts.place, &whereabouts.open, whereabouts.step) {
        let draft = whereabouts.draft.clone();
        whereabouts.keep(Lectern { place, open, step, draft });
    }
}
