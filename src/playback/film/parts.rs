//! The parts of an explanation, painted with any pen so that the window and files agree.

use super::room::Room;
use super::scene::{Diagram, Key, Manner, Scene, Tempo};
use crate::media::canvas::{Area, Pen, Style, Weight, around};
use crate::media::palette::Colour;
use crate::media::words::grouped;
use crate::playback::{Label, Listing, Merit, Narration, Outcome};

/// The height of a line of labels, in ems.
pub const LINE: f32 = 1.6;
const LINE_SPACING: f32 = 1.3;
/// Text shrinks to fit as far as this, and is then cut short.
const SMALLEST_TEXT: f32 = 7.0;
/// No room holds more letters than this even then.
const MOST_LETTERS: usize = 4000;
/// In ems: a legend's swatch with the space after it, and the space between two entries.
const SWATCH: f32 = 1.2;
const APART: f32 = 1.0;
const BAR_RADIUS: f32 = 6.0;
/// A figure is this many times the size of its name.
const FIGURE: f32 = 1.45;
/// A listing this many times as wide as it is high runs across.
const FLAT: f32 = 5.0;
/// A diagram gives up no more than this share of its height to a legend.
const MOST_FOR_LEGEND: f32 = 0.34;

/// Which end of a text is at its place.
pub const FROM_LEFT: f32 = 0.0;
pub const CENTRED: f32 = 0.5;
pub const FROM_RIGHT: f32 = 1.0;

impl Manner<'_> {
    pub fn quiet(self) -> Style {
        Style::new(self.text, Weight::Regular, self.palette.muted)
    }

    pub fn strong(self) -> Style {
        Style::new(self.text, Weight::SemiBold, self.palette.text)
    }

    pub fn ink_of(self, outcome: &Outcome) -> Colour {
        match outcome.merit {
            Merit::Best => self.palette.good,
            Merit::SecondRate => self.palette.attention,
            Merit::Failed => self.palette.wrong,
        }
    }
}

/// One line, level with the middle of an area, and smaller if it must be.
pub fn line(pen: &mut impl Pen, text: &str, area: Area, anchor: f32, style: Style) {
    let [left, top, width, height] = area;
    let fitting = (style.size * width / style.width(text).max(1.0)).floor();
    if fitting < SMALLEST_TEXT {
        return paragraph(pen, text, area, Style { size: SMALLEST_TEXT, ..style });
    }
    let style = Style { size: style.size.min(fitting), ..style };
    pen.text(text, [left + width * anchor, top + height / 2.0], anchor, style);
}

/// Wrapped text, level with the middle of an area, and as large as fits there.
pub fn paragraph(
    pen: &mut impl Pen,
    text: &str,
    [left, top, width, height]: Area,
    mut style: Style,
) {
    let text: String = text.chars().take(MOST_LETTERS).collect();
    let room = |style: Style| ((height / (style.size * LINE_SPACING)) as usize).max(1);
    let mut lines = style.wrap(&text, width);
    while lines.len() > room(style) && style.size > SMALLEST_TEXT {
        style.size -= 1.0;
        lines = style.wrap(&text, width);
    }
    if lines.len() > room(style) {
        lines.truncate(room(style));
        lines[room(style) - 1].push('…');
    }
    let pitch = style.size * LINE_SPACING;
    let first = top + (height - pitch * (lines.len() as f32 - 1.0)) / 2.0;
    for (row, text) in lines.iter().enumerate() {
        pen.text(text, [left, first + row as f32 * pitch], FROM_LEFT, style);
    }
}

/// A panel's heading, in capitals.
pub fn heading(pen: &mut impl Pen, text: &str, area: Area, manner: Manner) {
    let style = Style { weight: Weight::Bold, ..manner.quiet() };
    line(pen, &text.to_uppercase(), area, FROM_LEFT, style);
}

/// Where each key of a legend begins: its distance from the left, and its line.
fn flow(keys: &[Key], width: f32, style: Style) -> Vec<(f32, usize)> {
    let mut next = (0.0, 0);
    let place = |key: &Key| {
        let length = style.size * SWATCH + style.width(key.meaning);
        let (x, row) =
            if next.0 > 0.0 && next.0 + length > width { (0.0, next.1 + 1) } else { next };
        next = (x + length + style.size * APART, row);
        (x, row)
    };
    keys.iter().map(place).collect()
}

pub fn legend_height(keys: &[Key], width: f32, manner: Manner) -> f32 {
    let rows = flow(keys, width, manner.quiet()).last().map_or(0, |&(_, row)| row + 1);
    rows as f32 * manner.text * LINE
}

pub fn legend(pen: &mut impl Pen, keys: &[Key], [left, top, width, _]: Area, manner: Manner) {
    let em = manner.text;
    for (key, (x, row)) in keys.iter().zip(flow(keys, width, manner.quiet())) {
        let y = top + (row as f32 + 0.5) * em * LINE;
        pen.fill(around([left + x + em * 0.4, y], em * 0.4), em * 0.2, key.colour);
        pen.text(key.meaning, [left + x + em * SWATCH, y], FROM_LEFT, manner.quiet());
    }
}

/// Paints a diagram's title and legend, and returns the room that is left for it.
pub fn frame_diagram(pen: &mut impl Pen, diagram: &Diagram, area: Area, manner: Manner) -> Area {
    let mut room = Room(area);
    heading(pen, &diagram.title, room.top(manner.text * LINE), manner);
    let height = legend_height(&diagram.legend, room.width(), manner);
    if height <= room.height() * MOST_FOR_LEGEND {
        legend(pen, &diagram.legend, room.bottom(height), manner);
    }
    Room::inside(room.0, manner.text / 4.0).0
}

/// The counts side by side, each over its name.
pub fn counters(pen: &mut impl Pen, told: &Narration, area: Area, manner: Manner) {
    let mut room = Room(area);
    let width = room.width() / told.counters.len() as f32;
    for (name, value) in told.counters {
        let mut column = Room(room.left(width));
        line(pen, name, column.bottom(column.height() * 0.42), CENTRED, manner.quiet());
        let style = Style { size: (manner.text * FIGURE).round(), ..manner.strong() };
        line(pen, &grouped(value), column.0, CENTRED, style);
    }
}

/// `cell = r1c3   digit = 4`, of those that are set.
pub fn variables(variables: &[(&str, String)]) -> String {
    let set = variables.iter().filter(|(_, value)| !value.is_empty());
    set.map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join("    ")
}

/// The bar behind a line of code, if the step ran it.
pub fn bar_behind(told: &Narration, number: usize, manner: Manner) -> Option<Colour> {
    const PASSED: f32 = 0.45;
    match manner.tempo {
        Tempo::Steps if told.line == number => Some(manner.palette.matching),
        Tempo::Steps if told.passed == Some(number) => Some(manner.palette.matching.faded(PASSED)),
        Tempo::Steps | Tempo::Blur => None,
    }
}

/// A stack or queue under its title, or after it where the area is flat.
pub fn listing(pen: &mut impl Pen, listing: &Listing, area: Area, manner: Manner) {
    let mut room = Room(area);
    let em = manner.text;
    let is_flat = room.width() > room.height() * FLAT;
    let widths = listing.entries.iter().map(|entry| manner.strong().width(entry));
    let (pitch, slots) = if is_flat {
        heading(pen, listing.title, room.left(em * 0.8 * listing.title.len() as f32), manner);
        let pitch = widths.fold(em * 5.0, f32::max) + em;
        (pitch, room.width() / pitch)
    } else {
        heading(pen, listing.title, room.top(em * LINE), manner);
        (em * LINE, room.height() / (em * LINE))
    };
    let mut next_slot = || if is_flat { room.left(pitch) } else { room.top(pitch) };
    let padded =
        |[left, top, width, height]: Area| [left + em / 3.0, top, width - em / 1.5, height];
    let slots = (slots as usize).max(1);
    let shown = if listing.length > slots { slots - 1 } else { slots }.min(listing.entries.len());
    for (place, entry) in listing.entries[..shown].iter().enumerate() {
        let slot = next_slot();
        if place == 0 {
            pen.fill(slot, BAR_RADIUS, manner.palette.matching);
        }
        let style = if place == 0 { manner.strong() } else { manner.quiet() };
        line(pen, entry, padded(slot), FROM_LEFT, style);
    }
    let rest = match listing.length - shown {
        0 if shown > 0 => return,
        0 => Label::Empty,
        more => Label::More(more),
    };
    line(pen, &rest.to_string(), padded(next_slot()), FROM_LEFT, manner.quiet());
}

/// The variables in a line, and the listing, less whatever would only flicker.
pub fn inspected(search: &impl Scene, manner: Manner) -> (String, Option<Listing>) {
    let mut seen = search.inspect();
    if manner.tempo == Tempo::Blur {
        seen.variables.clear();
        if let Some(listing) = &mut seen.listing {
            listing.entries.clear();
        }
    }
    (variables(&seen.variables), seen.listing)
}

/// A lane's place comes before its name, where it cannot be taken for the next lane's.
pub fn lane_name(told: &Narration, place: Option<usize>) -> String {
    match place {
        Some(place) => format!("{}: {}", Label::Place(place), told.algorithm),
        None => told.algorithm.into(),
    }
}
