//! Judging a running camera by what arrives from it. Silence is counted in waits of half a second.

use super::camera::Arrival;
use crate::capture::fault::{Cause, Fault};
use crate::capture::listed::Listed;

/// The silence after which the user is told.
const STALL_WAITS: u32 = 4;
/// The silence after which a new mode is given up. A phone that acts as a webcam needs seconds.
const TRIAL_WAITS: u32 = 12;
/// The run of damaged frames after which a mode is given up. Sound cameras often start with a few.
const DAMAGED_RUN: u32 = 45;
/// The pictures that prove a mode. Short of bandwidth, some cameras send one or two and then stop.
const PROOF: u32 = 5;
/// For how many pictures after a damaged one the user is still told of it: about two seconds.
const GRUDGE: u32 = 60;

#[derive(Default)]
pub struct Health {
    pictures: u32,
    silent_waits: u32,
    damaged_run: u32,
    /// How many more pictures must come before damage is forgotten.
    grudge: u32,
}

impl Health {
    pub fn note(&mut self, arrival: &Arrival) {
        match arrival {
            Arrival::Picture(_) => {
                self.pictures = self.pictures.saturating_add(1);
                self.silent_waits = 0;
                self.damaged_run = 0;
                self.grudge = self.grudge.saturating_sub(1);
            }
            Arrival::Damaged => {
                self.silent_waits = 0;
                self.damaged_run += 1;
                if self.has_filmed() {
                    self.grudge = GRUDGE;
                }
            }
            Arrival::Nothing => self.silent_waits = self.silent_waits.saturating_add(1),
        }
    }

    pub fn has_filmed(&self) -> bool {
        self.pictures > 0
    }

    /// Whether the mode works, so that any later trouble is the camera's and not the mode's.
    pub fn is_proven(&self) -> bool {
        self.pictures >= PROOF
    }

    /// Why the mode should be given up, if it should.
    pub fn failure(&self) -> Option<Cause> {
        if self.damaged_run >= DAMAGED_RUN {
            Some(Cause::Damaged)
        } else if self.silent_waits >= TRIAL_WAITS && !self.is_proven() {
            Some(Cause::Silent)
        } else {
            None
        }
    }

    /// What the user should be told.
    pub fn fault(&self, camera: &Listed) -> Option<Fault> {
        let is_silent = self.silent_waits >= STALL_WAITS;
        if is_silent && self.has_filmed() {
            Some(Fault::Stalled)
        } else if is_silent {
            Some(Fault::Unusable { camera: camera.name.clone(), cause: Cause::Silent })
        } else if self.grudge > 0 {
            Some(Fault::Corrupt)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Picture;

    fn after(health: &mut Health, times: u32, arrival: &Arrival) -> Option<Fault> {
        for _ in 0..times {
            health.note(arrival);
        }
        health.fault(&Listed::new(0, "Cam", None, "usb"))
    }

    #[test]
    fn damage_is_told_for_a_while_except_at_the_start() {
        let picture = Arrival::Picture(Picture::new(1, 1));
        let mut health = Health::default();
        assert_eq!(after(&mut health, 3, &Arrival::Damaged), None);
        assert_eq!(after(&mut health, 1, &picture), None);
        assert_eq!(after(&mut health, 1, &Arrival::Damaged), Some(Fault::Corrupt));
        assert_eq!(after(&mut health, GRUDGE - 1, &picture), Some(Fault::Corrupt));
        assert_eq!(after(&mut health, 1, &picture), None);
    }

    #[test]
    fn a_proven_mode_outlasts_a_stall() {
        let picture = Arrival::Picture(Picture::new(1, 1));
        let mut health = Health::default();
        after(&mut health, PROOF, &picture);
        assert_eq!(after(&mut health, 1, &Arrival::Nothing), None);
        assert_eq!(after(&mut health, 100, &Arrival::Nothing), Some(Fault::Stalled));
        assert_eq!(health.failure(), None);
        assert_eq!(after(&mut health, 1, &picture), None);
    }
}
