//! The maze on show, the changes made to it, and the reading of its picture.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::{Caveat, Draft};
use crate::app::action::Tool;
use crate::app::platform::{Job, Jobs};
use crate::maze::generator::Recipe;
use crate::maze::graph::{Backdrop, Graph, Side};
use crate::maze::{End, Ends, Pixel, Point};
use crate::media::Picture;

/// Each change that can be undone keeps a graph, which for the largest mazes is megabytes.
const MOST_UNDONE: usize = 50;

#[derive(Resource, Default)]
pub struct Sheet {
    pub draft: Draft,
    /// What made it, while it is unchanged.
    pub recipe: Option<Recipe>,
    /// Counts the mazes that have been put on it, and the changes to them.
    pub edition: u64,
    pub revision: u64,
    reading: Job<Draft>,
    /// The picture has been drawn on since the reading began.
    is_stale: bool,
    done: Vec<Draft>,
    /// A drag is under way, and is undone as one change.
    is_dragging: bool,
}

impl Sheet {
    fn start_afresh(&mut self, draft: Draft) {
        *self = Self { draft, edition: self.edition + 1, revision: self.revision + 1, ..default() };
    }

    pub fn load(&mut self, picture: Arc<Picture>, jobs: &Jobs) {
        let backdrop = Backdrop::new(picture);
        self.start_afresh(Draft::Unread { backdrop, ends: [None; 2], trouble: None });
        self.reread([None; 2], jobs);
    }

    pub fn take(&mut self, graph: Arc<Graph>) {
        self.start_afresh(Draft::sure(graph));
    }

    /// Goes back to an earlier graph, as a change that can be undone.
    pub fn restore(&mut self, graph: Arc<Graph>) {
        self.reading = Job::default();
        self.is_stale = false;
        self.begin_change();
        self.lift();
        self.draft = Draft::sure(graph);
    }

    pub fn generate(&mut self, recipe: Recipe, jobs: &Jobs) {
        self.start_afresh(Draft::Blank);
        self.recipe = Some(recipe);
        self.await_draft(jobs.apart(recipe, |recipe, _| Draft::sure(recipe.graph().into())));
    }

    fn reread(&mut self, ends: Ends, jobs: &Jobs) {
        let Some(backdrop) = self.draft.backdrop().cloned() else { return };
        let earlier = self.draft.clone();
        self.is_stale = false;
        self.await_draft(jobs.apart((backdrop, ends, earlier), |(backdrop, ends, earlier), _| {
            Draft::of_picture(backdrop, ends, earlier.graph().map(Arc::as_ref))
        }));
    }

    fn await_draft(&mut self, job: Job<Draft>) {
        self.reading = job;
        if let Some(draft) = self.reading.promptly() {
            self.receive(draft);
        }
    }

    /// Takes in a finished reading, and starts the next if one is due.
    pub fn poll(&mut self, jobs: &Jobs) {
        if let Some(draft) = self.reading.finished() {
            self.receive(draft);
        }
        if self.is_stale && !self.reading.is_running() {
            self.reread(self.draft.ends(), jobs);
        }
    }

    fn receive(&mut self, mut draft: Draft) {
        if self.is_stale
            && let (Some(latest), Some(read)) = (self.draft.backdrop(), draft.backdrop_mut())
        {
            read.strokes.clone_from(&latest.strokes);
        }
        self.draft = draft;
        self.revision += 1;
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_running() || self.is_stale
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.draft, Draft::Blank) && !self.is_reading()
    }

    /// Keeps the maze as it is, to be gone back to.
    fn begin_change(&mut self) {
        if !std::mem::replace(&mut self.is_dragging, true) {
            self.done.push(self.draft.clone());
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDONE));
        }
        self.revision += 1;
    }

    /// Ends a drag.
    pub fn lift(&mut self) {
        self.is_dragging = false;
    }

    /// Changes the graph, if there is one and `change` makes any difference to it.
    fn edit(&mut self, change: impl FnOnce(&mut Graph)) {
        let Draft::Read { graph: old, caveat } = &self.draft else { return };
        let mut graph = Graph::clone(old);
        change(&mut graph);
        if graph == **old {
            return;
        }
        let caveat = match caveat {
            Some(Caveat::Guessed(_)) if graph.ends == old.ends => caveat.clone(),
            Some(Caveat::GoesOutside) if graph.ends == old.ends && graph.layout == old.layout => {
                caveat.clone()
            }
            _ => None,
        };
        if graph.layout != old.layout {
            self.recipe = None;
        }
        // A reading that is under way would undo this.
        self.is_stale |= std::mem::take(&mut self.reading).is_running();
        self.begin_change();
        self.draft = Draft::Read { graph: graph.into(), caveat };
    }

    /// Moves an end to the cell or junction at a point.
    pub fn drag(&mut self, end: End, point: Point) {
        self.edit(|graph| {
            graph.ends[end as usize] = graph.place_at(point).unwrap_or(graph.end(end))
        });
    }

    /// Reads the picture again, with an end at a pixel.
    pub fn point_out(&mut self, end: End, pixel: Pixel, jobs: &Jobs) {
        let mut ends = self.draft.ends();
        ends[end as usize] = Some(pixel);
        self.begin_change();
        self.lift();
        self.reread(ends, jobs);
    }

    pub fn next_heuristic(&mut self) {
        self.edit(|graph| graph.heuristic = graph.heuristic.next());
        self.lift();
    }

    pub fn paint(&mut self, stroke: [Point; 2], tool: Tool) {
        let side = match tool {
            Tool::Move | Tool::Trace => return,
            Tool::Mud => return self.edit(|graph| graph.spread_mud(stroke)),
            Tool::Dry => return self.edit(|graph| graph.clear_mud(stroke)),
            Tool::Wall => Side::Wall,
            Tool::Erase => Side::Open,
        };
        if self.draft.graph().is_some_and(|graph| graph.lattice().is_some()) {
            self.edit(|graph| graph.set_sides(stroke, side));
        } else if self.draft.backdrop().is_some() {
            self.begin_change();
            self.is_stale = true;
            if let Some(backdrop) = self.draft.backdrop_mut() {
                backdrop.draw(stroke, side);
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(draft) = self.done.pop() else { return };
        // A picture that was changed before its first reading ended has still to be read.
        self.is_stale = matches!(draft, Draft::Unread { trouble: None, .. });
        self.reading = Job::default();
        self.draft = draft;
        self.revision += 1;
        self.lift();
    }
}
