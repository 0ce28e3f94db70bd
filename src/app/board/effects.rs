//! How cells move. Each effect is a small system that writes its part of a cell's `Shading`.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;

use super::cell::{Author, Conflict, Markers, Numeral, Pace, Position, Pulse, Tint};
use super::shading::{Shading, eased, vector};
use super::view::boards_were_drawn;
use crate::app::phase::Show;
use crate::app::platform::{Clock, NextFrame};
use crate::app::ui::Look;
use crate::draw::Ring;
use crate::media::palette::Colour;
use crate::sudoku::{Cell, CellSet};

/// A new digit starts large and faint, and one that goes shrinks as it fades.
const POP_SCALE: f32 = 1.35;
const POP_OPACITY: f32 = 0.3;
const GONE_SCALE: f32 = 0.6;

/// The time that a wave takes to cross a cell, and that its pulse lasts in one.
const WAVE_STEP: Duration = Duration::from_millis(40);
const PULSE_LENGTH: Duration = Duration::from_millis(500);
const PULSE_OPACITY: f32 = 0.55;

/// Sends a pulse through some cells, outwards from one.
#[derive(Event)]
pub struct Wave {
    pub cells: CellSet,
    pub from: Cell,
    pub colour: Colour,
}

pub(super) fn plugin(app: &mut App) {
    let effects = (pop_digit, ease_digit, ease_tint, ease_ring, ease_fold, run_pulse);
    app.add_observer(start_wave)
        .add_systems(PostUpdate, effects.chain().in_set(Show::Animate).run_if(boards_were_drawn));
}

fn pop_digit(mut cells: Query<(&Numeral, &mut Shading), Changed<Numeral>>) {
    for (numeral, mut shading) in &mut cells {
        if numeral.0.is_some() {
            shading.scale = POP_SCALE;
            shading.ink.w = POP_OPACITY;
        }
    }
}

fn ease_digit(
    look: Res<Look>,
    mut cells: Query<(Ref<Numeral>, &Author, Markers, &Pace, &mut Shading)>,
) {
    for (numeral, author, markers, pace, mut shading) in &mut cells {
        let mut next = *shading;
        let (ink, scale) = match numeral.0 {
            Some(digit) => {
                next.tile =
                    UVec2::new(digit.index() as u32, author.0.weight(markers.ring()) as u32);
                (vector(author.0.ink(markers.ring(), look.palette)), 1.0)
            }
            // What goes away fades in its own colour.
            None => (next.ink.with_w(0.0), GONE_SCALE),
        };
        if numeral.is_changed() {
            next.ink = ink.with_w(next.ink.w);
        }
        next.ink = eased(next.ink, ink, pace.0);
        next.scale = eased(next.scale, scale, pace.0);
        shading.set_if_neq(next);
    }
}

fn ease_tint(mut cells: Query<(&Tint, &Pace, &mut Shading)>) {
    for (tint, pace, mut shading) in &mut cells {
        let fill = eased(shading.fill, vector(tint.0), pace.0);
        shading.set_if_neq(Shading { fill, ..*shading });
    }
}

/// A ring changes colour at once, and only its opacity eases.
fn ease_ring(look: Res<Look>, mut cells: Query<(Markers, &Pace, &mut Shading)>) {
    for (markers, pace, mut shading) in &mut cells {
        let target = match markers.ring() {
            Ring::None => shading.ring.with_w(0.0),
            ring => vector(ring.colour(look.palette)),
        };
        let ring = target.with_w(eased(shading.ring.w, target.w, pace.0));
        shading.set_if_neq(Shading { ring, ..*shading });
    }
}

fn ease_fold(mut cells: Query<(Has<Conflict>, &Pace, &mut Shading)>) {
    for (in_conflict, pace, mut shading) in &mut cells {
        let fold = eased(shading.fold, f32::from(in_conflict), pace.0);
        shading.set_if_neq(Shading { fold, ..*shading });
    }
}

fn start_wave(
    wave: On<Wave>,
    cells: Query<(Entity, &Position)>,
    clock: Res<Clock>,
    look: Res<Look>,
    mut commands: Commands,
) {
    for (entity, &Position(cell)) in &cells {
        if look.animates && wave.cells.contains(cell) {
            let distance =
                cell.row().abs_diff(wave.from.row()) + cell.column().abs_diff(wave.from.column());
            let begins = clock.now + WAVE_STEP * distance as u32;
            commands.entity(entity).insert(Pulse { begins, colour: wave.colour });
        }
    }
}

/// How strongly a wave of this age lights a cell so many steps from its start. `None` once it is past.
pub fn wave_opacity(age: Duration, distance: usize) -> Option<f32> {
    let share = age.saturating_sub(WAVE_STEP * distance as u32).div_duration_f32(PULSE_LENGTH);
    // It rises quickly, and dies away slowly.
    (share < 1.0).then(|| (share.sqrt() * PI).sin() * PULSE_OPACITY)
}

fn run_pulse(
    mut cells: Query<(Entity, &Pulse, &mut Shading)>,
    clock: Res<Clock>,
    mut next: ResMut<NextFrame>,
    mut commands: Commands,
) {
    for (entity, pulse, mut shading) in &mut cells {
        if let Some(opacity) = wave_opacity(clock.now.saturating_sub(pulse.begins), 0) {
            shading.flash = vector(pulse.colour).with_w(opacity);
            next.at_once();
        } else {
            shading.flash = Vec4::ZERO;
            commands.entity(entity).remove::<Pulse>();
        }
    }
}
