//! Saving a show: the dialog, and the answer to what is chosen in it.

use bevy::prelude::{DetectChanges, Local, On, Res, State};
use bevy_egui::egui::{DragValue, Ui};

use super::state::Stage;
use crate::app::action::{Dialog, Export, FilmKind, Mode};
use crate::app::exports::Exporter;
use crate::app::platform::IS_BROWSER;
use crate::app::platform::files::Save;
use crate::app::ui::scale::{BODY, Height};
use crate::app::ui::{self, Button, Screen, UiExt, dialog, layout, text};
use crate::playback::film::{Error, Handout, Scene, Steps};
use crate::playback::{Length, Show};
use crate::store::link::Link;

const WIDTH: f32 = 480.0;
const LENGTHS: [(u64, &str); 5] =
    [(5, "5 s"), (10, "10 s"), (30, "30 s"), (60, "1 min"), (180, "3 min")];
const USUAL_SECONDS: u64 = 10;
/// The range on offer is this many steps on from the one on show: a page of a worksheet.
const USUAL_RANGE: u64 = 12;
const NUMBER_WIDTH: f32 = 88.0;
const HANDOUTS: [(&str, Handout, &str); 5] = [
    ("Slides, as PDF", Handout::Slides, "pdf"),
    ("Frames, as GIF", Handout::Film(None), "gif"),
    ("Frames, as MP4", Handout::Film(None), "mp4"),
    ("Trace table, as CSV", Handout::Trace, "csv"),
    ("Worksheet and answers", Handout::Worksheet, "pdf"),
];

pub fn answer<S: Scene + Sync>(export: On<Export>, stage: Res<Stage<S>>, mut exporter: Exporter) {
    match (*export, &stage.show, stage.lesson()) {
        _ if !export.is_for_stage() => {}
        (Export::Lesson, _, Some(lesson)) => {
            exporter.save(Save::new("lesson", "json", move |file| file.write(&lesson.encode())));
        }
        (Export::Link, _, Some(lesson)) => exporter.share(vec![Link::Lesson(lesson)]),
        (_, Some(show), _) => exporter.search(*export, show, stage.panels, stage.notes()),
        (_, None, _) => exporter.decline(*export),
    }
}

pub fn dialog<S: Scene + Sync>(
    screen: Res<Screen>,
    stage: Res<Stage<S>>,
    mode: Res<State<Mode>>,
    dialog: Res<State<Dialog>>,
    mut seconds: Local<Option<u64>>,
    mut range: Local<[u64; 2]>,
) {
    let seconds = seconds.get_or_insert(USUAL_SECONDS);
    dialog::page(&screen, "Export", WIDTH, |ui| {
        if let Some(show) = &stage.show {
            if dialog.is_changed() {
                *range = usual_range(show);
            }
            steps(ui, &mut range, last_step(show));
        }
        ui::choice(ui, "A film of the whole run", seconds, &LENGTHS);
        let film = |(label, kind)| Button::new(label, Export::Film { kind, seconds: *seconds });
        let mut kinds = vec![("Save as GIF", FilmKind::Gif), ("Save as MP4", FilmKind::Mp4)];
        kinds.retain(|&(_, kind)| can_make(kind.ending()));
        ui::buttons(ui, kinds.into_iter().map(film));
        ui::section(ui, "As it stands");
        let mut others = vec![
            Button::new("This step, as PNG", Export::Still),
            Button::new("This lesson", Export::Lesson),
            Button::new("Share a link", Export::Link),
        ];
        if *mode.get() == Mode::Maze {
            others.push(Button::new("The maze itself", Dialog::KeepMaze));
        }
        ui::grid(ui, 2, others);
    });
}

/// MP4 takes ffmpeg, which a page cannot run.
fn can_make(ending: &str) -> bool {
    !IS_BROWSER || ending != FilmKind::Mp4.ending()
}

/// As far as is known.
fn last_step<S: Scene>(show: &Show<S>) -> u64 {
    match show.extent() {
        (_, Length::Growing) => u64::MAX,
        (steps, _) => steps,
    }
}

fn usual_range<S: Scene>(show: &Show<S>) -> [u64; 2] {
    let last = show.step().saturating_add(USUAL_RANGE).min(last_step(show));
    [last.saturating_sub(USUAL_RANGE), last]
}

fn steps(ui: &mut Ui, [first, last]: &mut [u64; 2], most: u64) {
    ui::section(ui, "Step by step");
    let height = ui.height_of(Height::Normal);
    layout::line(ui, height, |ui| {
        for (label, step) in [("From step", &mut *first), ("to step", &mut *last)] {
            let label = text::line(ui, label, text::plain(ui, BODY));
            let number = DragValue::new(step).range(0..=most);
            ui.add_sized([NUMBER_WIDTH, height], number).labelled_by(label.id);
        }
    });
    let steps = Steps { first: (*first).min(*last), last: Some((*first).max(*last)) };
    let count = first.abs_diff(*last).saturating_add(1);
    let button = |(label, handout, ending): (&str, Handout, &'static str)| {
        let button = Button::new(label, Export::Steps(handout, steps, ending));
        let button = if handout == Handout::Slides { button.primary() } else { button };
        let most = handout.most_steps();
        if count <= most {
            button
        } else {
            button.enabled(false).tip(Error::TooLong { most }.to_string())
        }
    };
    let [slides, others @ ..] = HANDOUTS;
    button(slides).height(Height::Large).show(ui);
    ui::grid(ui, 2, others.into_iter().filter(|&(.., ending)| can_make(ending)).map(button));
}
