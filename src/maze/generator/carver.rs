//! The making of a maze, as it is played, wound and raced.

use super::growing::{Pick, Prim, Tree};
use super::kruskal::Kruskal;
use super::quarry::{Cut, Quarry};
use super::sweeps::{Sweep, Work};
use super::wilson::Wilson;
use super::{Recipe, Style};
use crate::playback::{Inspection, Narration, Question, Search};

/// What a style keeps beyond the `Quarry`.
#[derive(Clone, PartialEq)]
enum Method {
    Tree(Tree),
    Prim(Prim),
    Kruskal(Kruskal),
    Wilson(Wilson),
    Sweep(Sweep),
}

#[derive(Clone, PartialEq)]
pub struct Carver {
    pub recipe: Recipe,
    pub quarry: Quarry,
    pub cut: Cut,
    pub steps: u64,
    retreats: u64,
    method: Method,
}

impl Carver {
    pub fn new(recipe: Recipe) -> Self {
        let mut quarry = Quarry::new(recipe);
        let method = match recipe.style {
            Style::Winding | Style::Loops => Method::Tree(Tree::new(&mut quarry, Pick::Newest)),
            Style::Bushy => Method::Tree(Tree::new(&mut quarry, Pick::Any)),
            Style::Prim => Method::Prim(Prim::new(&mut quarry)),
            Style::Kruskal => Method::Kruskal(Kruskal::new(&quarry)),
            Style::Wilson => Method::Wilson(Wilson::new(&mut quarry)),
            Style::Rows => Method::Sweep(Sweep::new(Work::Sidewind(0))),
            Style::Empty => Method::Sweep(Sweep::new(Work::Clear)),
        };
        Self { recipe, quarry, cut: Cut::Ready, steps: 0, retreats: 0, method }
    }

    fn step(&mut self) -> Option<Cut> {
        let quarry = &mut self.quarry;
        match &mut self.method {
            Method::Tree(tree) if tree.active.is_empty() && self.recipe.style == Style::Loops => {
                self.method = Method::Sweep(Sweep::new(Work::KnockThrough));
                self.step()
            }
            Method::Tree(method) => method.step(quarry),
            Method::Prim(method) => method.step(quarry),
            Method::Kruskal(method) => method.step(quarry),
            Method::Wilson(method) => method.step(quarry),
            Method::Sweep(method) => method.step(quarry),
        }
    }

    /// The cells of its stack, list, frontier or walk, the newest last.
    pub fn listed(&self) -> &[u32] {
        match &self.method {
            Method::Tree(tree) => &tree.active,
            Method::Prim(prim) => &prim.frontier,
            Method::Wilson(wilson) => &wilson.walk,
            Method::Kruskal(_) | Method::Sweep(_) => &[],
        }
    }

    /// For each cell, the one that stands for its piece, if the maze is made in pieces.
    pub fn pieces(&self) -> Option<impl Iterator<Item = u32>> {
        let Method::Kruskal(kruskal) = &self.method else { return None };
        Some((0..self.quarry.graph.places()).map(|cell| kruskal.piece(cell)))
    }

    /// How many cells or walls are on its list.
    pub fn waiting(&self) -> usize {
        match &self.method {
            Method::Kruskal(kruskal) => kruskal.walls.len(),
            _ => self.listed().len(),
        }
    }
}

impl Search for Carver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && self.cut != Cut::Done {
            self.cut = self.step().unwrap_or(Cut::Done);
            self.retreats += u64::from(matches!(self.cut, Cut::Retired(_) | Cut::Erased(_)));
            watch(self.listed().len() as u32);
            taken += 1;
        }
        self.steps += taken;
        taken
    }

    fn retreats(&self) -> u64 {
        self.retreats
    }

    fn bytes(&self) -> usize {
        let own = match &self.method {
            Method::Kruskal(kruskal) => kruskal.bytes(),
            _ => size_of_val(self.listed()),
        };
        // A cell has a byte of marks and a byte of walls.
        self.quarry.marks.len() * 2 + own + size_of::<Self>()
    }

    fn narrate(&self) -> Narration {
        self.worded()
    }

    fn inspect(&self) -> Inspection {
        self.inspected()
    }

    fn question(&self) -> Option<Question> {
        self.asked()
    }
}
