//! A search as it is shown.

use super::sketch::{View, to_the_left};
use super::wash::{self, Wash};
use super::{Sight, labels, scores, structure};
use crate::maze::graph::Graph;
use crate::maze::search::{Algorithm, Event, Solver, Structure};
use crate::media::canvas::{Area, Pen, Style, Surface, Weight};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::{Diagram, Key, Manner, Scene, Tempo};

/// The shares of a corridor that are taken by a route, and by the trail of a search under way.
const ROUTE: f32 = 0.34;
const TRAIL: f32 = 0.12;
/// A whole walk passes each place twice, so it is thinner, and keeps this far to the left.
const WALK: f32 = 0.14;
const WALK_OFFSET: f32 = 0.2;
/// Under figures a line is this faint, so that they can be read.
const UNDER_FIGURES: f32 = 0.45;
/// So many junctions at the front of a queue are named on the maze.
const NAMED_JUNCTIONS: usize = 6;

/// What a colour on a maze stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Visited,
    FromGoal,
    DeadEnd,
    /// The front of a queue or heap, the top of a stack, and the rest of each.
    Next,
    Waiting,
    Top,
    Stacked,
    Route,
    Mud,
    Carved,
    Listed,
    Walk,
    Piece,
}

impl Role {
    pub(super) fn key(self, palette: &Palette) -> Key {
        let tint = match self {
            Self::Visited | Self::Carved => wash::seen(palette),
            Self::FromGoal => wash::seen_from_goal(palette),
            Self::DeadEnd => wash::dead(palette),
            Self::Next | Self::Top => wash::ranked(0, palette),
            Self::Waiting | Self::Stacked | Self::Listed | Self::Walk => wash::waiting(palette),
            Self::Piece => wash::seen_from_goal(palette),
            Self::Route => palette.good,
            Self::Mud => palette.mud(),
        };
        Key { colour: wash::on_floor(tint, palette), meaning: self.meaning() }
    }
}

impl Solver {
    fn roles(&self) -> &'static [Role] {
        use {Algorithm as A, Role as R};
        match self.algorithm {
            A::BreadthFirst | A::AStar | A::Dijkstra | A::Greedy => {
                &[R::Next, R::Waiting, R::Visited]
            }
            A::Bidirectional => &[R::Next, R::Waiting, R::Visited, R::FromGoal],
            A::DepthFirst | A::Tremaux => &[R::Top, R::Stacked, R::DeadEnd],
            A::WallFollower | A::WallFollowerCut | A::Pledge => &[R::Visited, R::DeadEnd],
            A::DeadEndFilling => &[R::DeadEnd, R::Waiting, R::Visited],
        }
    }

    fn draw_waiting(&self, pen: &mut impl Pen, view: &View) {
        for held in self.structures() {
            for (rank, entry) in held.entries.iter().enumerate() {
                view.fill(pen, entry.place, wash::ranked(rank, view.manner.palette));
            }
        }
    }

    fn draw_path(&self, pen: &mut impl Pen, view: &View) {
        let Some(path) = self.path() else { return };
        let mut points = path.points(&self.graph);
        let is_route = self.state().event == Event::Found;
        let colour = if is_route { view.good() } else { view.trail() };
        let mut share = if is_route { ROUTE } else { TRAIL };
        if self.walks() {
            points = to_the_left(&points, self.graph.pitch() * WALK_OFFSET);
            share = share.min(WALK);
        }
        match (scores::are_shown(view, self), is_route) {
            (false, _) => view.route(pen, &points, share, colour),
            (true, true) => view.line(pen, &points, view.width(ROUTE), colour.faded(UNDER_FIGURES)),
            // In the figures' own ink, a trail would strike them through.
            (true, false) => view.line(pen, &points, view.width(ROUTE), view.floor()),
        }
    }

    /// Junctions have no rows and columns to be found by.
    fn name_junctions(&self, pen: &mut impl Pen, view: &View) {
        let style = Style::new(view.manner.text, Weight::SemiBold, Colour::WHITE);
        let fronts = self
            .structures()
            .into_iter()
            .flat_map(|held| held.entries.into_iter().take(NAMED_JUNCTIONS));
        for place in fronts.map(|entry| entry.place).chain([self.state().here]) {
            let [x, y] = view.centre(place);
            let at = [x, y - view.pitch() / 2.0 - style.size * 0.7];
            labels::tag(pen, &self.graph.name(place).to_string(), at, style, Colour::BLACK);
        }
    }
}

impl Sight for Solver {
    fn name(&self) -> &'static str {
        self.algorithm.name()
    }

    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn wash(&self, palette: &Palette) -> Wash<'_> {
        let dead = match self.algorithm {
            Algorithm::Bidirectional => wash::seen_from_goal(palette),
            _ => wash::dead(palette),
        };
        Wash::of_search(&self.state().marks, dead, palette)
    }

    fn draw(&self, pen: &mut impl Pen, view: &View) {
        let has_ended = self.state().has_ended();
        let is_followed = view.manner.tempo == Tempo::Steps;
        if is_followed || has_ended {
            self.draw_waiting(pen, view);
            self.draw_path(pen, view);
        }
        if scores::are_shown(view, self) {
            scores::draw(pen, view, self);
        }
        view.ends(pen);
        if is_followed && !has_ended {
            view.ring(pen, self.state().here);
            if self.graph.lattice().is_none() {
                self.name_junctions(pen, view);
            }
        }
    }
}

impl Scene for Solver {
    fn paint(&self, surface: &mut impl Surface, area: Area, manner: Manner) {
        super::paint(self, surface, area, manner);
    }

    fn legend(&self, manner: Manner) -> Vec<Key> {
        let mud = (!self.graph.mud.is_empty()).then_some(Role::Mud);
        let roles = self.roles().iter().copied().chain([Role::Route]).chain(mud);
        roles.map(|role| role.key(manner.palette)).collect()
    }

    fn diagrams(&self, _: Manner) -> Vec<Diagram> {
        let diagram = |held: &Structure| Diagram { title: held.title(), legend: Vec::new() };
        self.structures().iter().map(diagram).collect()
    }

    fn paint_diagram(&self, number: usize, pen: &mut impl Pen, area: Area, manner: Manner) {
        if let Some(held) = self.structures().get(number) {
            structure::draw(pen, area, held, &self.graph, manner);
        }
    }
}
