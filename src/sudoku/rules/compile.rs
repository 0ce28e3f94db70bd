//! Gathers the demands of a shape and its constraints.

use std::collections::HashSet;

use crate::sudoku::check::Check;
use crate::sudoku::constraint::Demand;
use crate::sudoku::{Cell, CellSet, Constraint, House, PerCell, Shape, Unit, UnitKind};

pub struct Compiled {
    pub shape: Shape,
    pub constraints: Vec<Constraint>,
    pub houses: Vec<House>,
    pub peers: PerCell<CellSet>,
    pub peer_lists: PerCell<Vec<Cell>>,
    pub clauses: Vec<Clause>,
    /// Places in `clauses`.
    pub clauses_of: PerCell<Vec<usize>>,
}

/// A demand, and the constraint that makes it.
pub struct Clause {
    pub constraint: usize,
    pub demand: Demand,
    pub check: Check,
}

impl Clause {
    /// Whether it makes this cell differ from its others.
    pub fn keeps_apart(&self, cell: Cell) -> bool {
        matches!(&self.demand, Demand::Differ(cells) if cells.contains(&cell))
    }
}

impl Compiled {
    /// The constraints must be valid.
    pub fn new(shape: Shape, constraints: Vec<Constraint>) -> Self {
        let mut houses = houses_of_shape(&shape);
        let mut demands = Vec::new();
        let mut seen = HashSet::new();
        for (index, constraint) in constraints.iter().enumerate() {
            if !seen.insert(constraint) {
                continue;
            }
            for demand in constraint.demands(&shape, &constraints) {
                match demand {
                    Demand::House(unit, cells) => add_house(&mut houses, unit, cells),
                    _ => demands.push((index, demand)),
                }
            }
        }
        let peers = peers(shape.size(), &houses, demands.iter().map(|(_, demand)| demand));
        let clause = |(constraint, demand)| Clause {
            constraint,
            check: Check::new(&demand, &peers),
            demand,
        };
        let clauses: Vec<Clause> = demands.into_iter().map(clause).collect();
        let peer_lists = PerCell::from_fn(shape.size(), |cell| {
            let mut list = Vec::with_capacity(peers[cell].len());
            list.extend(peers[cell].iter());
            list
        });
        let mut clauses_of = PerCell::new(shape.size(), Vec::new());
        for (index, clause) in clauses.iter().enumerate() {
            clause.check.cells.iter().for_each(|&cell| clauses_of[cell].push(index));
        }
        Self { shape, constraints, houses, peers, peer_lists, clauses, clauses_of }
    }
}

fn houses_of_shape(shape: &Shape) -> Vec<House> {
    let size = shape.size();
    let mut houses = Vec::new();
    for row in 0..size {
        let cells = (0..size).map(|column| Cell::at(row, column)).collect();
        houses.push(House { unit: UnitKind::Row.unit(row), cells });
    }
    for column in 0..size {
        let cells = (0..size).map(|row| Cell::at(row, column)).collect();
        houses.push(House { unit: UnitKind::Column.unit(column), cells });
    }
    let kind = if shape.is_jigsaw() { UnitKind::Region } else { UnitKind::Box };
    for (index, cells) in shape.regions().into_iter().enumerate() {
        add_house(&mut houses, kind.unit(index), cells);
    }
    houses
}

fn add_house(houses: &mut Vec<House>, mut unit: Unit, cells: Vec<Cell>) {
    if unit.kind() == UnitKind::Extra {
        let earlier = houses.iter().filter(|house| house.unit.kind() == UnitKind::Extra);
        unit = UnitKind::Extra.unit(earlier.count());
    }
    houses.push(House { unit, cells: cells.into_iter().collect() });
}

fn peers<'a>(
    size: usize,
    houses: &[House],
    demands: impl Iterator<Item = &'a Demand>,
) -> PerCell<CellSet> {
    let differing = demands.filter_map(|demand| match demand {
        Demand::Differ(cells) => Some(cells.iter().copied().collect()),
        _ => None,
    });
    let mut peers = PerCell::new(size, CellSet::EMPTY);
    for group in houses.iter().map(|house| house.cells).chain(differing) {
        group.iter().for_each(|cell| peers[cell] |= group);
    }
    Cell::square(size).for_each(|cell| peers[cell].remove(cell));
    peers
}
