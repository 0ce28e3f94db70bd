//! A maze as lessons and exported files keep it. Its picture is left out.
//!
//! Square cells are drawn as lines of text, with a letter for each cell, wall and corner. Corridors are
//! listed with their points. A place is a row and column, or a junction's number, all from one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::graph::{Corridors, Exit, Graph, Junction, Lattice, Layout, Name};
use super::heuristic::Heuristic;
use super::pixel::{Point, distance};
use super::plan::{DOWN, RIGHT};

const SOLID: char = '#';
const FLOOR: char = ' ';
const MUD: char = '~';
/// No picture of a maze is wider or taller, in pixels.
const FURTHEST: f32 = 100_000.0;
/// All the corridors together, in widths. With mud, a route's cost then still fits its type.
const LONGEST: f32 = 1e8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Form", into = "Form")]
pub struct Stored(Arc<Graph>);

impl PartialEq for Stored {
    /// An open lesson is compared with itself in every frame, and its maze may be huge.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Stored {
    pub fn new(graph: Arc<Graph>) -> Self {
        Self(graph)
    }

    pub fn graph(&self) -> Arc<Graph> {
        self.0.clone()
    }
}

/// Why stored text is no maze. Rows and corridors count from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoShape,
    Uneven,
    Ragged { row: usize },
    Letter { row: usize, letter: char },
    Corridor { number: usize },
    Measure,
    NoSuchPlace,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    network: Option<Network>,
    start: Place,
    goal: Place,
    heuristic: Option<Heuristic>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
enum Place {
    Cell { row: u32, column: u32 },
    Junction { junction: u32 },
}

#[derive(Serialize, Deserialize)]
struct Network {
    width: f32,
    junctions: Vec<Point>,
    corridors: Vec<Corridor>,
    mud: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct Corridor {
    joins: [u32; 2],
    /// At each of the two junctions, clockwise from 0 at the top.
    slots: [usize; 2],
    line: Vec<Point>,
}

impl From<Stored> for Form {
    fn from(Stored(graph): Stored) -> Self {
        let [start, goal] = graph.ends.map(|end| match graph.name(end) {
            Name::Cell { row, column } => Place::Cell { row, column },
            Name::Junction(junction) => Place::Junction { junction },
        });
        let (rows, network) = match &graph.layout {
            Layout::Lattice(lattice) => (drawn(lattice, &graph), None),
            Layout::Corridors(corridors) => (Vec::new(), Some(Network::of(corridors, &graph))),
        };
        Self { rows, network, start, goal, heuristic: Some(graph.heuristic) }
    }
}

impl TryFrom<Form> for Stored {
    type Error = Flaw;

    fn try_from(form: Form) -> Result<Self, Flaw> {
        let mut graph = match (form.rows.as_slice(), form.network) {
            ([], Some(network)) => network.graph()?,
            ([_, ..], None) => from_drawing(&form.rows)?,
            _ => return Err(Flaw::NoShape),
        };
        graph.ends = [form.start.in_graph(&graph)?, form.goal.in_graph(&graph)?];
        graph.heuristic = form.heuristic.unwrap_or(graph.heuristic);
        Ok(Self(graph.into()))
    }
}

impl Place {
    fn in_graph(self, graph: &Graph) -> Result<u32, Flaw> {
        let place = match (self, graph.lattice()) {
            (Self::Cell { row, column }, Some(lattice)) => {
                lattice.present([column, row].map(|at| at.wrapping_sub(1) as i32))
            }
            (Self::Junction { junction }, None) => junction.checked_sub(1),
            _ => None,
        };
        place.filter(|&place| place < graph.places()).ok_or(Flaw::NoSuchPlace)
    }
}

fn drawn(lattice: &Lattice, graph: &Graph) -> Vec<String> {
    let letter = |x: u32, y: u32| {
        let is_cell = x % 2 == 1 && y % 2 == 1;
        if lattice.is_solid_block([x, y]) {
            SOLID
        } else if is_cell && graph.mud.contains(&lattice.cell([x / 2, y / 2])) {
            MUD
        } else {
            FLOOR
        }
    };
    let row = |y| (0..=lattice.columns * 2).map(|x| letter(x, y)).collect();
    (0..=lattice.rows * 2).map(row).collect()
}

fn check_drawing(rows: &[String]) -> Result<(), Flaw> {
    for (row, letters) in (1..).zip(rows) {
        if let Some(letter) = letters.chars().find(|letter| ![SOLID, FLOOR, MUD].contains(letter)) {
            return Err(Flaw::Letter { row, letter });
        }
        if letters.len() != rows[0].len() {
            return Err(Flaw::Ragged { row });
        }
    }
    let is_odd = |size: usize| size >= 3 && size % 2 == 1;
    if is_odd(rows.len()) && is_odd(rows[0].len()) { Ok(()) } else { Err(Flaw::Uneven) }
}

fn from_drawing(rows: &[String]) -> Result<Graph, Flaw> {
    check_drawing(rows)?;
    let mut lattice = Lattice::bare(rows[0].len() as u32 / 2, rows.len() as u32 / 2);
    let cells = 0..lattice.columns * lattice.rows;
    let columns = lattice.columns;
    let letter = |cell: u32, [across, down]: [u32; 2]| {
        let row = rows[(cell / columns * 2 + 1 + down) as usize].as_bytes();
        char::from(row[(cell % columns * 2 + 1 + across) as usize])
    };
    for cell in cells.clone() {
        for (way, offset) in [(RIGHT, [1, 0]), (DOWN, [0, 1])] {
            if letter(cell, offset) != SOLID {
                lattice.open(cell, way);
            }
        }
    }
    for cell in cells.clone().filter(|&cell| letter(cell, [0; 2]) == SOLID) {
        lattice.remove(cell);
    }
    let mud = cells.filter(|&cell| letter(cell, [0; 2]) == MUD).collect();
    Ok(Graph { mud, ..Graph::new(Layout::Lattice(lattice), [0; 2]) })
}

impl Network {
    fn of(corridors: &Corridors, graph: &Graph) -> Self {
        let listed = corridors.each().map(|(from, way, exit)| Corridor {
            joins: [from + 1, exit.to + 1],
            slots: [way, exit.back],
            line: exit.line.clone(),
        });
        Self {
            width: corridors.width,
            junctions: corridors.junctions.iter().map(|junction| junction.at).collect(),
            corridors: listed.collect(),
            mud: graph.mud.iter().map(|place| place + 1).collect(),
        }
    }

    fn is_measurable(&self) -> bool {
        let lines = || self.corridors.iter().map(|corridor| &corridor.line);
        let mut numbers = lines().flatten().chain(&self.junctions).flatten();
        let length: f32 =
            lines().flat_map(|line| line.windows(2)).map(|pair| distance(pair[0], pair[1])).sum();
        (1.0..FURTHEST).contains(&self.width)
            && numbers.all(|at| at.abs() < FURTHEST)
            && length / self.width < LONGEST
    }

    fn graph(self) -> Result<Graph, Flaw> {
        if !self.is_measurable() {
            return Err(Flaw::Measure);
        }
        let junctions = self.junctions.iter().map(|&at| Junction { at, exits: Default::default() });
        let mut junctions: Vec<Junction> = junctions.collect();
        for (number, corridor) in (1..).zip(self.corridors) {
            corridor.lay(&mut junctions).ok_or(Flaw::Corridor { number })?;
        }
        let corridors = Corridors { junctions, width: self.width };
        let mut graph = Graph::new(Layout::Corridors(corridors), [0; 2]);
        let muddy =
            self.mud.into_iter().map(|junction| Place::Junction { junction }.in_graph(&graph));
        graph.mud = muddy.collect::<Result<_, _>>()?;
        Ok(graph)
    }
}

impl Corridor {
    /// `None` unless it has a line, and joins free slots of two junctions.
    fn lay(mut self, junctions: &mut [Junction]) -> Option<()> {
        if self.line.len() < 2 || self.joins[0] == self.joins[1] {
            return None;
        }
        for (near, far) in [(0, 1), (1, 0)] {
            let junction = junctions.get_mut(self.joins[near].checked_sub(1)? as usize)?;
            let slot = junction.exits.get_mut(self.slots[near]).filter(|slot| slot.is_none())?;
            let to = self.joins[far].checked_sub(1)?;
            *slot = Some(Exit { to, back: self.slots[far], line: self.line.clone() });
            self.line.reverse();
        }
        Some(())
    }
}
