//! The names of a board's rows and columns, as captions use them.

use crate::draw::layout::Layout;
use crate::media::canvas::{Area, Pen, Style};
use crate::playback::film::parts::{CENTRED, FROM_RIGHT};
use crate::playback::film::{Manner, Room, Tempo};
use crate::sudoku::Cell;

/// In ems: the strips at the left and above, and the space between a name and the board.
const STRIPS: [f32; 2] = [1.9, 1.4];
const CLEARANCE: f32 = 0.25;
/// A cell must be this many ems wide for `c12`. Over a narrower one there is only the number.
const ROOM_FOR_LETTER: f32 = 2.1;
/// A name's greatest size, as a share of a cell.
const MOST_OF_CELL: f32 = 0.62;

/// The part of an area that is left for the board.
pub fn within(area: Area, manner: Manner) -> Area {
    let mut room = Room(area);
    room.left(STRIPS[0] * manner.text);
    room.top(STRIPS[1] * manner.text);
    room.0
}

/// The row and column of the `lit` cell stand out.
pub fn paint(pen: &mut impl Pen, layout: &Layout, lit: Option<Cell>, manner: Manner) {
    let [left, top, ..] = layout.frame();
    let size = manner.text.min((layout.cell * MOST_OF_CELL).floor());
    let lit = if manner.tempo == Tempo::Steps { lit } else { None };
    let style = |is_lit: bool| match is_lit {
        true => Style { size, colour: manner.palette.attention, ..manner.strong() },
        false => Style { size, ..manner.quiet() },
    };
    let has_room = layout.cell >= size * ROOM_FOR_LETTER;
    let name =
        |letter: &str, line: usize| format!("{}{}", if has_room { letter } else { "" }, line + 1);
    for line in 0..layout.size() {
        let [x, y] = layout.centre(Cell::at(line, line));
        let row = style(lit.is_some_and(|cell| cell.row() == line));
        pen.text(&name("r", line), [left - size * CLEARANCE, y], FROM_RIGHT, row);
        let column = style(lit.is_some_and(|cell| cell.column() == line));
        pen.text(&name("c", line), [x, top - size * (0.5 + CLEARANCE)], CENTRED, column);
    }
}
