//! What is said and offered round the picture: caption, note, legend, counters and tools.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::host::Host;
use super::quiz::Quiz;
use super::state::Stage;
use crate::app::action::{Action, Dialog, StageAction};
use crate::app::ui::scale::{BODY, DISPLAY, Height, LEAD, TITLE};
use crate::app::ui::{self, Button, UiExt, area, layout, text};
use crate::media::canvas::Style;
use crate::media::words::{grouped, joined};
use crate::playback::film::{Key, Manner, Scene, parts};
use crate::playback::{Narration, Search, Show};

const NOTE_HEIGHT: f32 = 42.0;
const TOOL: Height = Height::Of(32.0);
pub const COUNTERS_HEIGHT: f32 = 40.0;

/// A small round button, as all of a stage's tools are.
pub fn pill(label: &str, action: impl Into<Action>) -> Button {
    Button::new(label, action).pill().height(Height::Small)
}

/// Tells screen readers of something that is only painted.
pub fn speak(ui: &mut Ui, rect: Rect, words: &str) {
    ui.describe(rect, ui.id().with(words), || words.into());
}

/// What a show says of its step. While steps pass too quickly to follow, the words rest.
pub fn caption_of<S: Search>(ui: &Ui, show: &Show<S>, told: &Narration) -> String {
    match told.outcome {
        None if show.is_winding() => "Looking ahead for that step…".into(),
        None if show.is_blur() => "Too fast to follow. Pause to see a step.".into(),
        None if show.step() == 0 && ui.is_handheld() => "Ready. Play it, or take one step.".into(),
        None if show.step() == 0 => "Ready. Press Space to play, or → for one step.".into(),
        _ => told.caption.clone(),
    }
}

pub fn caption(ui: &mut Ui, words: &str) {
    let size = if ui.is_upright() { LEAD } else { DISPLAY };
    text::fitted(ui, words, text::strong(ui, size), Align2::LEFT_CENTER);
}

/// What a bookmark says of the step on show.
pub fn bookmarked<S: Search + Sync>(stage: &Stage<S>) -> Option<String> {
    let show = stage.show.as_ref().filter(|show| !show.is_blur())?;
    let note = stage.notes().on(show.step()).to_owned();
    (!note.is_empty()).then_some(note)
}

/// A bookmark's note, or else the mode's remark, or else the lesson's introduction. A lesson keeps
/// the room even with nothing to say, so that what is below holds still.
pub fn note<S: Search + Sync>(stage: &Stage<S>, host: &impl Host) -> Option<String> {
    let notes = stage.notes();
    let introduction = (!notes.is_empty()).then_some(notes.introduction);
    bookmarked(stage).or_else(|| host.remark()).or(introduction)
}

pub fn note_style(ui: &Ui, size: f32) -> Style {
    Style { colour: ui.palette().attention, ..text::strong(ui, size) }
}

pub fn show_note(ui: &mut Ui, words: &str) {
    if ui.is_upright() {
        text::paragraph(ui, words, note_style(ui, BODY));
    } else {
        let style = note_style(ui, LEAD);
        layout::band(ui, NOTE_HEIGHT, |ui| text::fitted(ui, words, style, Align2::LEFT_CENTER));
    }
}

pub fn legend(ui: &mut Ui, keys: &[Key], manner: Manner) {
    let room = ui.max_rect();
    parts::legend(&mut ui.brush(), keys, area(room), manner);
    speak(ui, room, &format!("Colours: {}", joined(keys.iter().map(|key| key.meaning), "and")));
}

/// The colours of every lane, each once.
pub fn keys_of<S: Scene>(show: &Show<S>, manner: Manner) -> Vec<Key> {
    let mut keys = Vec::new();
    for key in show.lanes.iter().flat_map(|lane| lane.search().legend(manner)) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

pub fn counters(ui: &mut Ui, told: &Narration, manner: Manner) {
    let room = ui.max_rect();
    parts::counters(&mut ui.brush(), told, area(room), manner);
    let counts = told.counters.map(|(name, value)| format!("{name} {}", grouped(value)));
    speak(ui, room, &counts.join(", "));
}

/// The algorithm's name, where there are no tools to give it.
pub fn name(ui: &mut Ui, told: &Narration) {
    let style = Style { colour: ui.palette().accent, ..text::bold(ui, TITLE) };
    layout::line(ui, ui.height_of(Height::Small), |ui| text::line(ui, told.algorithm, style));
}

pub fn tools<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, host: &impl Host) {
    let chosen = match stage.lineup[..] {
        [only] => format!("Algorithm: {}", stage.algorithms[only].name),
        _ => "Algorithms".into(),
    };
    let race = pill(if stage.is_race() { "End the race" } else { "Race" }, StageAction::Race);
    let mut tools = vec![
        pill(&chosen, Dialog::Algorithms).named("algorithms").leading(),
        race.named("race").tip("Up to four algorithms, side by side on one clock"),
    ];
    if !stage.is_race() {
        let predict = pill("Predict", StageAction::Predict).on(stage.quiz.is_some());
        tools.push(predict.tip("Stops to ask the class what happens next"));
    }
    tools.extend(host.tools());
    tools.push(pill("More", Dialog::Staging));
    ui::buttons(ui, tools.into_iter().map(|tool| tool.height(TOOL)));
}

/// A question and its choices, or what came of the last. It is as high whichever it shows.
pub fn quiz(ui: &mut Ui, quiz: &Quiz) {
    let palette = ui.palette();
    let on = |label| vec![Button::new(label, StageAction::Step(1))];
    let (words, ink, buttons) = match (&quiz.question, &quiz.verdict) {
        (Some(question), _) => {
            let choice = |(place, choice)| {
                Button::new(format!("{}. {choice}", place + 1), StageAction::Answer(place))
            };
            (
                question.prompt.clone(),
                palette.accent,
                question.choices.iter().enumerate().map(choice).collect(),
            )
        }
        (None, Some(verdict)) => {
            let score = format!("{} of {} so far.", quiz.right, quiz.answered);
            let answer = &verdict.right_choice;
            let (words, ink) = match verdict.was_right {
                Some(true) => (format!("Right: {answer}. {score}"), palette.good),
                Some(false) => (format!("Not quite. The answer: {answer}. {score}"), palette.wrong),
                None => (format!("The answer: {answer}."), palette.text),
            };
            (words, ink, on("Next question"))
        }
        (None, None) => ("No question just now.".into(), palette.muted, on("Step on")),
    };
    let style = Style { colour: ink, ..text::strong(ui, TITLE) };
    let height = ui.height_of(Height::Small);
    layout::band(ui, height, |ui| text::fitted(ui, &words, style, Align2::LEFT_CENTER));
    ui.push_id("quiz", |ui| ui::buttons(ui, buttons.into_iter().map(|button| button.tile())));
}
