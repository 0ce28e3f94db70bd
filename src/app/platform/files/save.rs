//! Writing files, each on a thread.

use std::error::Error;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Actions, FileAction};
use crate::app::phase::Phase;
use crate::app::platform::jobs::{Job, Jobs, Progress};
use crate::formats::Format;
use crate::media::{Picture, file, picture};
use crate::playback::Timeline;
use crate::playback::film::{self, Handout, Plan, Reel, Scene, Steps};

pub type Outcome = Result<(), Box<dyn Error>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Keeping,
    /// A film is slow, so it shows its progress and can be cancelled.
    Film,
    /// A page to print is opened once it is written.
    Printing,
}

/// Something to save, as it stood when it was asked for.
pub struct Save {
    pub(super) stem: &'static str,
    pub(super) ending: &'static str,
    purpose: Purpose,
    write: Box<dyn FnOnce(&Destination) -> Outcome + Send + Sync>,
}

impl Save {
    /// `stem` and `ending` make the name to suggest.
    pub fn new(
        stem: &'static str,
        ending: &'static str,
        write: impl FnOnce(&Destination) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        Self { stem, ending, purpose: Purpose::Keeping, write: Box::new(write) }
    }

    pub fn film(self) -> Self {
        Self { purpose: Purpose::Film, ..self }
    }

    pub fn printed(self) -> Self {
        Self { purpose: Purpose::Printing, ..self }
    }
}

/// The file that the user chose.
pub struct Destination<'a> {
    path: &'a Path,
    progress: &'a Progress,
}

impl Destination<'_> {
    /// The puzzle format that the name's ending asks for.
    pub fn format(&self) -> Option<Format> {
        Format::for_name(self.path)
    }

    pub fn write(&self, bytes: &[u8]) -> Outcome {
        Ok(file::write_atomically(self.path, bytes).map_err(|error| file::cause(&error))?)
    }

    pub fn write_picture(&self, picture: &Picture) -> Outcome {
        Ok(picture::save(picture, self.path)?)
    }

    pub fn write_film<S: Scene>(
        &self,
        lanes: Vec<Timeline<S>>,
        length: Duration,
        plan: &Plan,
    ) -> Outcome {
        self.reel(lanes).shoot(self.path, length, plan)?;
        Ok(())
    }

    pub fn write_steps<S: Scene>(
        &self,
        lanes: Vec<Timeline<S>>,
        handout: Handout,
        steps: Steps,
        plan: &Plan,
    ) -> Outcome {
        self.reel(lanes).hand_out(self.path, handout, steps, plan)?;
        Ok(())
    }

    fn reel<S: Scene>(&self, lanes: Vec<Timeline<S>>) -> Reel<'_, S> {
        Reel::new(lanes, |news| {
            let share = match news {
                film::Progress::Searching { .. } => 0.0,
                film::Progress::Drawing { share } => share,
            };
            if self.progress.report(share) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}

struct Written {
    path: PathBuf,
    failure: Option<String>,
}

#[derive(Event)]
pub(super) struct Printed(PathBuf);

struct Writing {
    purpose: Purpose,
    job: Job<Written>,
}

#[derive(Resource, Default)]
pub struct Saves {
    /// What is waiting to be given a name.
    pub(super) unnamed: Option<Save>,
    writing: Vec<Writing>,
    failures: usize,
}

impl Saves {
    pub fn is_idle(&self) -> bool {
        self.writing.is_empty()
    }

    /// How many files have failed to be saved.
    pub fn failures(&self) -> usize {
        self.failures
    }

    /// The share that is done of each film being made.
    pub fn films(&self) -> impl Iterator<Item = f32> {
        self.live_films().map(Job::share)
    }

    fn live_films(&self) -> impl Iterator<Item = &Job<Written>> {
        let films = self.writing.iter().filter(|writing| writing.purpose == Purpose::Film);
        films.map(|film| &film.job).filter(|job| !job.is_cancelled())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saves>()
        .add_observer(start)
        .add_observer(cancel_films)
        .add_systems(Update, report.in_set(Phase::Tick));
}

fn start(action: On<FileAction>, mut saves: ResMut<Saves>, jobs: Res<Jobs>) {
    let FileAction::SaveAt(path) = action.clone() else { return };
    let Some(save) = saves.unnamed.take() else { return };
    let purpose = save.purpose;
    let job = jobs.start(move |progress| {
        let path = with_ending(path, save.ending);
        let outcome = (save.write)(&Destination { path: &path, progress });
        Written { path, failure: outcome.err().map(|error| error.to_string()) }
    });
    saves.writing.push(Writing { purpose, job });
}

/// A name with no ending gets the suggested one. The dialog has not asked about replacing a file
/// of that longer name, so such a file is left alone.
fn with_ending(path: PathBuf, ending: &str) -> PathBuf {
    if path.extension().is_some() {
        return path;
    }
    let stem = path.file_name().unwrap_or_default().display();
    let numbered = (2..).map(|number| format!("{stem} {number}.{ending}"));
    let mut names = std::iter::once(format!("{stem}.{ending}")).chain(numbered);
    let free = names.find(|name| !path.with_file_name(name).exists());
    path.with_file_name(free.unwrap_or_default())
}

fn cancel_films(action: On<FileAction>, saves: Res<Saves>, mut actions: ResMut<Actions>) {
    if *action == FileAction::CancelFilms {
        for job in saves.live_films() {
            job.cancel();
            actions.tell("the export was cancelled");
        }
    }
}

fn report(mut saves: ResMut<Saves>, mut actions: ResMut<Actions>, mut commands: Commands) {
    let Saves { writing, failures, .. } = &mut *saves;
    for Writing { job, purpose } in writing.iter_mut() {
        match job.finished() {
            Some(Written { path, failure: None }) => {
                actions.tell(format_args!("saved {}", path.display()));
                if *purpose == Purpose::Printing {
                    commands.trigger(Printed(path));
                }
            }
            Some(_) if job.is_cancelled() => {}
            Some(Written { path, failure: Some(cause) }) => {
                actions.warn(format_args!("{} was not saved: {cause}", path.display()));
                *failures += 1;
            }
            None => *failures += usize::from(job.has_failed()),
        }
    }
    writing.retain(|writing| writing.job.is_running());
}

pub(super) fn show_printed(printed: On<Printed>, mut actions: ResMut<Actions>) {
    if let Err(error) = open::that_detached(&printed.0) {
        actions.tell(format_args!("no program opened it for printing: {}", file::cause(&error)));
    }
}
