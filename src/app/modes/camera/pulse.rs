//! The pulse that runs over a page which is finished and right.

use std::time::Duration;

use bevy::prelude::*;

use super::scanner::{self, Scanner};
use crate::app::action::Mode;
use crate::app::board::wave_opacity;
use crate::app::phase::Phase;
use crate::app::platform::{Clock, NextFrame};
use crate::app::ui::Look;
use crate::sudoku::{Cell, Values};

#[derive(PartialEq)]
struct Occasion {
    digits: Values,
    /// A page that is held up hides the screen, so it has its pulse again when it is lowered.
    is_kept: bool,
}

#[derive(Resource, Default)]
pub struct PagePulse {
    /// What the last one was for.
    occasion: Option<Occasion>,
    began: Option<Duration>,
    age: Duration,
}

impl PagePulse {
    pub fn is_running(&self) -> bool {
        self.began.is_some()
    }

    /// How strongly it lights a cell. `None` once it has passed there.
    pub fn opacity(&self, cell: Cell) -> Option<f32> {
        wave_opacity(self.age, cell.row() + cell.column())
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (start, run).chain().in_set(Phase::Tick).after(scanner::take_frame);
    app.init_resource::<PagePulse>()
        .add_systems(Update, systems.run_if(in_state(Mode::Camera)))
        .add_systems(OnExit(Mode::Camera), forget);
}

fn forget(mut pulse: ResMut<PagePulse>) {
    *pulse = PagePulse::default();
}

fn start(mut pulse: ResMut<PagePulse>, scanner: Res<Scanner>, clock: Res<Clock>, look: Res<Look>) {
    let Some(page) = scanner.page() else { return };
    if !page.marking.verdict.is_complete() {
        pulse.began = None;
        // In a moving picture the verdict may flicker, and that is no new occasion.
        if scanner.is_still() {
            pulse.occasion = None;
        }
        return;
    }
    let occasion = Occasion { digits: page.transcript.digits(), is_kept: scanner.kept.is_some() };
    if pulse.occasion.as_ref() != Some(&occasion) {
        pulse.occasion = Some(occasion);
        pulse.began = look.animates.then_some(clock.now);
    }
}

fn run(mut pulse: ResMut<PagePulse>, clock: Res<Clock>, mut next: ResMut<NextFrame>) {
    let (Some(began), Some(occasion)) = (pulse.began, &pulse.occasion) else { return };
    let last_line = occasion.digits.size() - 1;
    pulse.age = clock.now - began;
    if pulse.opacity(Cell::at(last_line, last_line)).is_none() {
        pulse.began = None;
    }
    next.at_once();
}
