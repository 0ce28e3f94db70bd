//! Writing files, each as a job.

use std::error::Error;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Actions, FileAction};
use crate::app::phase::Phase;
use crate::app::platform::jobs::{Job, Jobs, Portable};
use crate::formats::Format;
use crate::media::{Picture, file, picture};
use crate::platform::{self, Progress, disk};
use crate::playback::Timeline;
use crate::playback::film::{self, Handout, Plan, Reel, Scene, Steps};

pub type Outcome = Result<(), Box<dyn Error>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Keeping,
    /// A film is slow, so it shows its progress and can be cancelled.
    Film,
    /// A page to print is opened once it is written.
    Printing,
}

/// Something to save, as it stood when it was asked for.
pub struct Save {
    stem: &'static str,
    ending: &'static str,
    purpose: Purpose,
    write: Box<dyn FnOnce(Destination) -> Pin<Box<dyn Future<Output = Outcome>>> + Send + Sync>,
}

impl Save {
    /// `stem` and `ending` make the name to suggest.
    pub fn new(
        stem: &'static str,
        ending: &'static str,
        write: impl FnOnce(&Destination) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        Self::in_stages(stem, ending, async move |file| write(&file))
    }

    /// For a file that takes a while.
    pub fn in_stages(
        stem: &'static str,
        ending: &'static str,
        write: impl AsyncFnOnce(Destination) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        let write = Box::new(move |file| Box::pin(async move { write(file).await }) as _);
        Self { stem, ending, purpose: Purpose::Keeping, write }
    }

    /// The one to suggest.
    pub fn name(&self) -> String {
        format!("{}.{}", self.stem, self.ending)
    }

    pub fn film(self) -> Self {
        Self { purpose: Purpose::Film, ..self }
    }

    pub fn printed(self) -> Self {
        Self { purpose: Purpose::Printing, ..self }
    }
}

/// The file that the user chose.
pub struct Destination {
    path: PathBuf,
    progress: Arc<Progress>,
}

impl Destination {
    /// Some long work towards the file, which a browser gives to a worker.
    pub async fn apart<Input: Portable, T: Portable>(
        &self,
        input: Input,
        work: fn(Input, &Progress) -> T,
    ) -> Result<T, String> {
        platform::apart(input, work, &self.progress).await
    }

    /// The puzzle format that the name's ending asks for.
    pub fn format(&self) -> Option<Format> {
        Format::for_name(&self.path)
    }

    pub fn write(&self, bytes: &[u8]) -> Outcome {
        Ok(file::write_atomically(&self.path, bytes).map_err(|error| file::cause(&error))?)
    }

    pub fn write_picture(&self, picture: &Picture) -> Outcome {
        Ok(picture::save(picture, &self.path)?)
    }

    pub async fn write_film<S: Scene>(
        &self,
        lanes: Vec<Timeline<S>>,
        length: Duration,
        plan: &Plan,
    ) -> Outcome {
        self.reel(lanes).shoot(&self.path, length, plan).await?;
        Ok(())
    }

    pub async fn write_steps<S: Scene>(
        &self,
        lanes: Vec<Timeline<S>>,
        handout: Handout,
        steps: Steps,
        plan: &Plan,
    ) -> Outcome {
        self.reel(lanes).hand_out(&self.path, handout, steps, plan).await?;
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

/// A file has been written.
#[derive(Event)]
pub struct Saved {
    pub path: PathBuf,
    pub purpose: Purpose,
}

struct Writing {
    purpose: Purpose,
    job: Job<Written>,
}

#[derive(Resource, Default)]
pub struct Saves {
    /// What is waiting to be given a name.
    pub unnamed: Option<Save>,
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
    let job = jobs.run(async move |progress| {
        let path = with_ending(path, save.ending);
        let outcome = (save.write)(Destination { path: path.clone(), progress }).await;
        Ok(Written { path, failure: outcome.err().map(|error| error.to_string()) })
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
    let free = names.find(|name| !disk::exists(&path.with_file_name(name)));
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
                commands.trigger(Saved { path, purpose: *purpose })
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
