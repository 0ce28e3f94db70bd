//! Where notes lie within a cell. All lengths are shares of the cell's side.
//!
//! Up to nine values each have a fixed place, by which a player knows them at a glance. Fixed places
//! for more would be too small to read, so there a cell's notes are packed in order, as large as
//! their number allows. On a board with corner notes, the others gather in the middle of their cells.

use crate::sudoku::{Digit, DigitSet};

const MOST_FIXED: usize = 9;
/// The largest type.
const FIXED_SIZE: f32 = 0.22;
const PACKED_SIZE: f32 = 0.34;
/// In ems: the width of two figures with a space to part them from the next, and a row's height.
const PAIR_WIDTH: f32 = 1.38;
const ROW_HEIGHT: f32 = 1.04;
/// The same for one figure.
const FIGURE_WIDTH: f32 = 0.78;
/// The largest type of gathered notes, and their most rows.
const GATHERED_SIZE: f32 = 0.235;
const MOST_GATHERED_ROWS: usize = 3;
const CORNER_SIZE: f32 = 0.21;
/// The share of the room's height that each row of corner notes may take.
const CORNER_BAND: f32 = 0.25;

/// The part of a cell that notes may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    width: f32,
    height: f32,
    /// How far its middle lies below the cell's.
    drop: f32,
}

impl Room {
    pub const PLAIN: Self = Self { width: 0.87, height: 0.87, drop: 0.0 };
    /// Clear of dots and letters on the cell's edges.
    pub const NARROW: Self = Self { width: 0.78, height: 0.76, drop: 0.0 };
    /// Within a cage's outline, and below its sum.
    pub const UNDER_LABEL: Self = Self { width: 0.74, height: 0.61, drop: 0.085 };

    /// What corner notes leave of it.
    pub fn between_corners(self) -> Self {
        Self { height: self.height * (1.0 - 2.0 * CORNER_BAND), ..self }
    }
}

/// The places of one cell's notes, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NoteGrid {
    /// The digits that have a place.
    digits: DigitSet,
    pub columns: usize,
    pub rows: usize,
    /// From one place to the next, across and down.
    pub step: [f32; 2],
    pub drop: f32,
    /// The type's size.
    pub size: f32,
}

/// Whether a note's place on a board of this size depends on the cell's other notes.
pub fn are_packed(size: usize) -> bool {
    size > MOST_FIXED
}

/// In ems.
pub fn note_width(size: usize) -> f32 {
    if are_packed(size) { PAIR_WIDTH } else { FIGURE_WIDTH }
}

impl NoteGrid {
    /// For a cell with these notes, on a board of this size.
    pub fn new(size: usize, notes: DigitSet, room: Room) -> Self {
        if !are_packed(size) {
            let columns = if size <= 4 { 2 } else { 3 };
            return Self::of(DigitSet::up_to(size), columns, room, FIXED_SIZE);
        }
        // Pairs of figures are wider than high, so there may be a row more than there are columns.
        let fitting = (2..).find(|columns| columns * (columns + 1) >= notes.len());
        let columns = fitting.unwrap_or(1).min(notes.len().max(1));
        let largest = PACKED_SIZE.min(room.width / columns as f32 / PAIR_WIDTH);
        Self::of(notes, columns, room, largest)
    }

    /// Side by side in the middle of the cell, in the rows that give the largest type.
    pub fn gathered(size: usize, notes: DigitSet, room: Room) -> Self {
        let in_rows = |rows: usize| {
            let columns = notes.len().div_ceil(rows).max(1);
            let across = room.width / columns as f32 / note_width(size);
            let down = room.height / rows as f32 / ROW_HEIGHT;
            let em = GATHERED_SIZE.min(across).min(down);
            let step = [note_width(size) * em, ROW_HEIGHT * em];
            Self { digits: notes, columns, rows, step, drop: room.drop, size: em }
        };
        let layouts = (1..=MOST_GATHERED_ROWS).rev().map(in_rows);
        layouts.max_by(|one, other| one.size.total_cmp(&other.size)).unwrap_or_default()
    }

    /// Along the top edge from corner to corner, and then along the bottom.
    pub fn cornered(size: usize, notes: DigitSet, room: Room) -> Self {
        let columns = notes.len().div_ceil(2).max(2);
        let em = CORNER_SIZE
            .min(room.width / columns as f32 / note_width(size))
            .min(room.height * CORNER_BAND);
        let across = (room.width - em * note_width(size).max(1.0)) / (columns - 1) as f32;
        let step = [across, room.height - em * ROW_HEIGHT];
        Self { digits: notes, columns, rows: 2, step, drop: room.drop, size: em }
    }

    fn of(digits: DigitSet, columns: usize, room: Room, largest: f32) -> Self {
        let rows = digits.len().div_ceil(columns).max(1);
        let step = [room.width / columns as f32, room.height / rows as f32];
        let size = largest.min(step[1] / ROW_HEIGHT);
        Self { digits, columns, rows, step, drop: room.drop, size }
    }

    /// The middle of a note, from the middle of its cell.
    pub fn offset(&self, digit: Digit) -> [f32; 2] {
        let below = (self.digits & DigitSet::up_to(digit.index())).len();
        let place = below.min(self.columns * self.rows - 1);
        let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        [
            from_middle(place % self.columns, self.columns) * self.step[0],
            from_middle(place / self.columns, self.rows) * self.step[1] + self.drop,
        ]
    }
}
