//! Getting pictures out of whatever camera there is, on any system.
//!
//! What a camera lists is only a claim: a mode may not fit the USB connection, or may start and
//! then send nothing, or nothing but garbage. So each attempt lists the cameras, ranks the chosen
//! one's modes and falls down that list until pictures come. If the user chose no camera, it falls
//! down the list of cameras too. Whatever ends an attempt is reported and another one follows,
//! which is how a camera that is plugged in again, or freed by another program, comes back.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::camera::{Arrival, Cameras, Setback, Stream};
use super::health::Health;
use super::mode::{self, Mode};
use crate::capture::fault::{Cause, Fault, Worker};
use crate::capture::listed::{self, Listed};
use crate::capture::outlet::Outlet;

/// The pause between attempts.
const RETRY: Duration = Duration::from_millis(500);
/// The pause after every mode has failed. It is longer because each try blinks the camera's light.
const SLOW_RETRY: Duration = Duration::from_secs(3);

/// Which camera the user wants.
pub enum Choice {
    /// The one with this id or name, or else any.
    Preferred(Option<String>),
    Number(u32),
    /// The one with this id and no other. A number becomes this, since replugging may change it.
    Only(String),
}

/// How long to wait for a mode's first pictures.
#[derive(Clone, Copy, PartialEq)]
enum Patience {
    Trial,
    Endless,
}

/// Why none of a camera's modes gave pictures.
struct Failure {
    setback: Setback,
    /// The best mode that started, but sent nothing.
    silent: Option<Mode>,
}

impl From<Setback> for Failure {
    fn from(setback: Setback) -> Self {
        Self { setback, silent: None }
    }
}

pub struct Webcam<'a, C> {
    system: C,
    choice: Choice,
    outlet: &'a Outlet,
    /// The cameras as this attempt found them.
    cameras: Vec<Listed>,
    had_camera: bool,
}

impl<'a, C: Cameras> Webcam<'a, C> {
    pub fn new(system: C, choice: Choice, outlet: &'a Outlet) -> Self {
        Self { system, choice, outlet, cameras: Vec::new(), had_camera: false }
    }

    /// Sends frames until the feed closes.
    pub fn run(mut self) {
        while self.outlet.is_open() {
            let mut pause = RETRY;
            if let Err(fault) = Worker::Capture.guard(|| self.attempt()) {
                if matches!(fault, Fault::Unusable { .. } | Fault::Panicked { .. }) {
                    pause = SLOW_RETRY;
                }
                self.outlet.report(Some(fault));
            }
            self.outlet.rest(pause);
        }
    }

    /// Films until there is a fault, or the feed closes, or it is best to start afresh.
    fn attempt(&mut self) -> Result<(), Fault> {
        self.cameras = self.system.list()?;
        tracing::debug!(cameras = ?self.cameras, "listed");
        let candidates = self.candidates();
        self.outlet.list(&self.cameras, candidates.first());
        let Some((first, others)) = candidates.split_first() else {
            return Err(self.absence());
        };
        self.had_camera = true;
        if let Choice::Number(_) = self.choice {
            self.choice = Choice::Only(first.id.clone());
        }

        let Err(failure) = self.try_modes(first) else { return Ok(()) };
        // A camera that is only busy will come back, and another is not switched on in its place.
        if matches!(failure.setback, Setback::Unusable(_)) && self.try_others(others) {
            return Ok(());
        }
        self.outlet.list(&self.cameras, Some(first));
        // A capture stick with no signal is silent in every mode, so wait for it in the best.
        let outcome = match failure.silent {
            Some(mode) => self.film(first, mode, Patience::Endless),
            None => Err(failure.setback),
        };
        outcome.map_err(|setback| setback.into_fault(first))
    }

    /// The cameras to try, in order.
    fn candidates(&self) -> Vec<Listed> {
        let chosen = match &self.choice {
            Choice::Preferred(None) => None,
            Choice::Preferred(Some(id)) | Choice::Only(id) => listed::remembered(&self.cameras, id),
            Choice::Number(number) => listed::numbered(&self.cameras, *number),
        };
        match (chosen, &self.choice) {
            (Some(camera), _) => vec![camera.clone()],
            (None, Choice::Preferred(_)) => self.cameras.clone(),
            (None, _) => Vec::new(),
        }
    }

    /// Why there is no camera to try.
    fn absence(&self) -> Fault {
        match self.choice {
            _ if self.had_camera => Fault::Unplugged,
            Choice::Number(number) if !self.cameras.is_empty() => Fault::NoSuchCamera(number),
            _ => Fault::NoCamera,
        }
    }

    /// Films with the first of these cameras that works, and says whether one did.
    fn try_others(&self, others: &[Listed]) -> bool {
        for camera in others {
            self.outlet.list(&self.cameras, Some(camera));
            match self.try_modes(camera) {
                Ok(()) => return true,
                Err(failure) => tracing::info!(camera.name, why = ?failure.setback, "passed over"),
            }
        }
        false
    }

    /// Films in the best of a camera's modes that works.
    fn try_modes(&self, camera: &Listed) -> Result<(), Failure> {
        let mut modes = mode::ranked(self.system.modes(camera)?);
        tracing::info!(camera.name, camera.id, ?modes, "offered, best first");
        let mut causes = Vec::new();
        let mut silent = None;
        while !modes.is_empty() {
            let mode = modes.remove(0);
            let cause = match self.film(camera, mode, Patience::Trial) {
                Ok(()) => return Ok(()),
                Err(Setback::Unusable(cause)) => cause,
                Err(setback) => return Err(setback.into()),
            };
            tracing::info!(camera.name, ?mode, ?cause, "refused");
            if matches!(cause, Cause::Silent | Cause::Damaged) {
                modes.retain(|other| !other.is_as_hard_as(&mode));
            }
            if cause == Cause::Silent {
                silent.get_or_insert(mode);
            }
            causes.push(cause);
        }
        Err(Failure { setback: Setback::Unusable(most_telling(causes)), silent })
    }

    /// Sends one mode's pictures for as long as they come.
    fn film(&self, camera: &Listed, mode: Mode, patience: Patience) -> Result<(), Setback> {
        if !self.outlet.is_open() {
            return Ok(());
        }
        tracing::info!(camera.name, ?mode, "trying");
        let mut stream = self.system.start(camera, mode)?;
        let mut health = Health::default();
        while self.outlet.is_open() {
            let arrival = match stream.next() {
                Ok(arrival) => arrival,
                Err(Setback::Unusable(Cause::Refused(error))) if health.is_proven() => {
                    tracing::warn!(camera.name, error, "broke off, and will be started again");
                    break;
                }
                Err(setback) => return Err(setback),
            };
            health.note(&arrival);
            match arrival {
                Arrival::Picture(picture) => self.outlet.frame(picture),
                Arrival::Damaged => tracing::debug!(camera.name, "dropped a damaged frame"),
                Arrival::Nothing => {
                    let plugging = self.plugging(camera)?;
                    if plugging == Plugging::Changed && patience == Patience::Endless {
                        break;
                    }
                }
            }
            match health.failure() {
                Some(Cause::Silent) if patience == Patience::Endless => {}
                Some(cause) => return Err(Setback::Unusable(cause)),
                None => {}
            }
            // The last attempt's fault stands until this one has something to show or to say.
            let fault = health.fault(camera);
            if fault.is_some() || health.has_filmed() {
                self.outlet.report(fault);
            }
        }
        Ok(())
    }

    /// Looks for a silent camera in the list, since on macOS an unplugged one gives no error.
    fn plugging(&self, camera: &Listed) -> Result<Plugging, Setback> {
        match self.system.list() {
            Ok(now) if !now.iter().any(|other| other.id == camera.id) => Err(Setback::Gone),
            Ok(now) if now != self.cameras => Ok(Plugging::Changed),
            _ => Ok(Plugging::Same),
        }
    }
}

/// Whether other cameras have come or gone since the attempt began.
#[derive(PartialEq)]
enum Plugging {
    Same,
    Changed,
}

/// The best mode's cause, unless a later one says more than that the system refused.
fn most_telling(causes: Vec<Cause>) -> Cause {
    let telling = causes.into_iter().min_by_key(|cause| matches!(cause, Cause::Refused(_)));
    telling.unwrap_or(Cause::Formats(Vec::new()))
}
