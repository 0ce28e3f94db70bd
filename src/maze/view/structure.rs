//! A queue, stack or heap as chips, each in the colour of its place in the maze.
//!
//! A queue runs from left to right, a stack from the top down, and a heap is a binary tree in which no
//! key is above a smaller one.

use super::wash;
use crate::maze::graph::Graph;
use crate::maze::pixel::Point;
use crate::maze::search::{Holder, Structure};
use crate::media::canvas::{Area, Dash, Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::playback::film::Manner;

/// In ems: a chip's height, what is added to the width of its text, and the space between two.
const HEIGHT: f32 = 1.7;
const PADDING: f32 = 0.8;
const SPACE: f32 = 0.35;
/// The most and the least from one level of a heap to the next, in chips' heights.
const LEVEL_PITCHES: (f32, f32) = (1.2, 1.7);
const BRANCH: f32 = 1.5;
/// A queue or stack is enlarged by the first of these that leaves room for so many chips.
const ENLARGEMENTS: [f32; 3] = [1.8, 1.5, 1.25];
const ROOM_FOR: usize = 18;

struct Chips<'a> {
    labels: Vec<String>,
    size: Point,
    manner: Manner<'a>,
}

pub fn draw(pen: &mut impl Pen, area: Area, held: &Structure, graph: &Graph, manner: Manner) {
    let labels: Vec<String> =
        held.entries.iter().map(|entry| entry.label(held.holder, graph)).collect();
    let chips = match held.holder {
        Holder::Heap(_) => Chips::new(labels, manner),
        _ => Chips::new(labels, enlarged(manner, area, graph)),
    };
    let mut places = match held.holder {
        Holder::Heap(_) => chips.in_a_tree(area),
        Holder::Stack => chips.in_columns(area),
        Holder::Queue | Holder::QueueFrom(_) => chips.in_rows(area),
    };
    places.truncate(chips.labels.len());
    if matches!(held.holder, Holder::Heap(_)) {
        for child in 1..places.len() {
            let branch = [places[(child - 1) / 2], places[child]];
            pen.line(&branch, BRANCH, Dash::Solid, manner.palette.line);
        }
    }
    let [width, height] = chips.size;
    for (rank, (label, [x, y])) in chips.labels.iter().zip(places).enumerate() {
        let chip = [x - width / 2.0, y - height / 2.0, width, height];
        pen.fill(chip, height / 4.0, wash::ranked(rank, manner.palette));
        pen.text(label, [x, y], 0.5, style(chips.manner));
    }
}

fn style(manner: Manner) -> Style {
    Style::new(manner.text, Weight::SemiBold, Colour::BLACK)
}

/// It goes by the longest name that there can be, so that the size holds from step to step.
fn enlarged<'a>(manner: Manner<'a>, area: Area, graph: &Graph) -> Manner<'a> {
    let longest = graph.name(graph.places() - 1).to_string();
    let has_room = |manner: &Manner| {
        let ([columns, rows], _) = Chips::new(vec![longest.clone()], *manner).grid(area);
        columns * rows >= ROOM_FOR
    };
    let larger = ENLARGEMENTS.map(|times| Manner { text: (manner.text * times).round(), ..manner });
    larger.into_iter().find(has_room).unwrap_or(manner)
}

impl<'a> Chips<'a> {
    fn new(labels: Vec<String>, manner: Manner<'a>) -> Self {
        let widest = labels.iter().map(|label| style(manner).width(label)).fold(0.0, f32::max);
        Self { labels, size: [widest + manner.text * PADDING, manner.text * HEIGHT], manner }
    }

    /// How many fit across and down, and the middle of the one in a column and row.
    fn grid(
        &self,
        [left, top, width, height]: Area,
    ) -> ([usize; 2], impl Fn(usize, usize) -> Point + use<>) {
        let space = self.manner.text * SPACE;
        let size = self.size;
        let [across, down] = size.map(|side| side + space);
        let counts = [((width + space) / across) as usize, ((height + space) / down) as usize];
        let middle = move |column: usize, row: usize| {
            [left + column as f32 * across + size[0] / 2.0, top + row as f32 * down + size[1] / 2.0]
        };
        (counts, middle)
    }

    fn in_rows(&self, area: Area) -> Vec<Point> {
        let ([columns, rows], middle) = self.grid(area);
        (0..columns * rows).map(|index| middle(index % columns, index / columns)).collect()
    }

    fn in_columns(&self, area: Area) -> Vec<Point> {
        let ([columns, rows], middle) = self.grid(area);
        (0..columns * rows).map(|index| middle(index / rows, index % rows)).collect()
    }

    /// As many whole levels as fit.
    fn in_a_tree(&self, area @ [left, top, width, height]: Area) -> Vec<Point> {
        let ([columns, _], _) = self.grid(area);
        let [least, most] = [LEVEL_PITCHES.0, LEVEL_PITCHES.1].map(|pitch| pitch * self.size[1]);
        let spare = height - self.size[1];
        let levels = (columns.max(1).ilog2() + 1).min((spare / least + 1.0) as u32);
        let pitch = (spare / (levels.max(2) - 1) as f32).min(most);
        let level = move |depth: u32| {
            let y = top + self.size[1] / 2.0 + pitch * depth as f32;
            let count = 1 << depth;
            (0..count).map(move |index| [left + width * (index as f32 + 0.5) / count as f32, y])
        };
        (0..levels).flat_map(level).collect()
    }
}
