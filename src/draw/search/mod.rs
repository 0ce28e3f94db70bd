//! A Sudoku search at its current step: its board, and the diagrams of its workings.

pub mod axes;
mod board;
mod heap;
mod matrix;
mod tree;
mod whole_tree;

pub use board::board;

use crate::media::canvas::{Area, Pen, Surface, around};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::{Diagram, Key, Manner, Scene};
use crate::sudoku::Cell;
use crate::sudoku::search::{Algorithm, Backtracker, Cover, Node, Solver};

/// What a colour stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Placed,
    Deduced,
    Tried,
    Clash,
    Heat,
    Fewest,
    NoOptions,
    Pattern,
    StruckOut,
    Failed,
    Rejected,
    ToCome,
    Options,
    ChosenColumn,
    CellColumns,
    HouseColumns,
}

/// A diagram, with what it is drawn from.
pub enum Chart<'a> {
    Tree,
    WholeTree(&'a Backtracker, &'a [Node]),
    Heap(&'a [(u8, Cell)]),
    Matrix(&'a Cover),
}

fn keys(meanings: impl IntoIterator<Item = (Meaning, Colour)>) -> Vec<Key> {
    meanings.into_iter().map(|(meaning, colour)| Key { colour, meaning: meaning.name() }).collect()
}

fn disc(pen: &mut impl Pen, middle: [f32; 2], radius: f32, colour: Colour) {
    pen.fill(around(middle, radius), radius, colour);
}

fn charts(solver: &Solver) -> Vec<Chart<'_>> {
    match solver {
        Solver::Backtracking(search) => {
            let tree =
                search.whole_tree().map_or(Chart::Tree, |nodes| Chart::WholeTree(search, nodes));
            let has_heap = search.algorithm == Algorithm::BestFirst;
            [tree].into_iter().chain(has_heap.then(|| Chart::Heap(search.heap.entries()))).collect()
        }
        Solver::Propagation(_) => vec![Chart::Tree],
        Solver::Cover(search) => vec![Chart::Matrix(search)],
        Solver::Logic(_) => Vec::new(),
    }
}

impl Chart<'_> {
    fn legend(&self, palette: &Palette) -> Vec<Key> {
        match self {
            Self::Tree => keys(tree::legend(palette)),
            Self::WholeTree(search, _) => keys(whole_tree::legend(search, palette)),
            Self::Heap(_) => keys([(Meaning::Options, palette.attention)]),
            Self::Matrix(_) => keys(matrix::legend(palette)),
        }
    }
}

impl Scene for Solver {
    fn paint(&self, surface: &mut impl Surface, area: Area, manner: Manner) {
        let board = board(self, manner);
        let layout = board.layout(axes::within(area, manner), 1.0);
        board.paint(surface, &layout);
        axes::paint(surface, &layout, self.facts().caption.cell(), manner);
    }

    fn legend(&self, manner: Manner) -> Vec<Key> {
        keys(board::legend(self, manner))
    }

    fn subject(&self) -> Option<String> {
        let rules = self.rules();
        if rules.is_classic() { None } else { Some(rules.name()) }
    }

    fn diagrams(&self, manner: Manner) -> Vec<Diagram> {
        let diagram = |chart: &Chart| Diagram {
            title: chart.to_string(),
            legend: chart.legend(manner.palette),
        };
        charts(self).iter().map(diagram).collect()
    }

    fn paint_diagram(&self, number: usize, pen: &mut impl Pen, area: Area, manner: Manner) {
        match charts(self).get(number) {
            Some(Chart::Tree) => tree::paint(pen, &self.levels(), area, manner),
            Some(Chart::WholeTree(search, nodes)) => {
                whole_tree::paint(pen, search, nodes, area, manner)
            }
            Some(Chart::Heap(entries)) => heap::paint(pen, entries, area, manner),
            Some(Chart::Matrix(search)) => matrix::paint(pen, search, area, manner),
            None => {}
        }
    }

    fn step_at(&self, number: usize, point: [f32; 2], area: Area, text: f32) -> Option<u64> {
        let Chart::WholeTree(_, nodes) = *charts(self).get(number)? else { return None };
        whole_tree::step_at(nodes, point, area, text)
    }
}
