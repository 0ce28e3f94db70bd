//! The areas in which a person applies the rule of 45: a house, a few rows or columns side by side,
//! or two or three boxes that touch.

use super::Cage;
use crate::sudoku::logic::cells::Cells;
use crate::sudoku::logic::plan::House;
use crate::sudoku::{Rules, UnitKind};

/// More lines than this are too many to add up.
const MOST_LINES: usize = 4;

/// Whole houses that share no cell.
pub struct Area<const W: usize> {
    /// Their places in the plan.
    pub houses: Vec<usize>,
    pub cells: Cells<W>,
    /// The places of the cages that reach into it. Of cages that overlap, only one is kept.
    pub cages: Vec<usize>,
}

/// Those with the fewest houses first.
pub fn all<const W: usize>(rules: &Rules, houses: &[House<W>], cages: &[Cage<W>]) -> Vec<Area<W>> {
    let of_kind = |wanted: fn(UnitKind) -> bool| -> Vec<usize> {
        (0..houses.len()).filter(|&place| wanted(houses[place].unit.kind())).collect()
    };
    let mut groups: Vec<Vec<usize>> = (0..houses.len()).map(|place| vec![place]).collect();
    for lines in [of_kind(|kind| kind == UnitKind::Row), of_kind(|kind| kind == UnitKind::Column)] {
        for count in 2..=MOST_LINES.min(rules.size() / 2) {
            groups.extend(lines.windows(count).map(<[usize]>::to_vec));
        }
    }
    groups.extend(touching(rules, houses, &of_kind(UnitKind::is_region)));
    groups.sort_by_key(Vec::len);
    let mut areas: Vec<Area<W>> = Vec::new();
    for group in groups {
        let cells = group.iter().fold(Cells::EMPTY, |all, &place| all | houses[place].cells);
        if areas.iter().all(|area| area.cells != cells) {
            areas.push(Area { houses: group, cells, cages: reaching_into(cells, cages) });
        }
    }
    areas
}

/// The pairs and threes of these boxes that are joined along their sides.
fn touching<const W: usize>(
    rules: &Rules,
    houses: &[House<W>],
    boxes: &[usize],
) -> Vec<Vec<usize>> {
    let beside = |house: &House<W>| -> Cells<W> {
        house.cells.iter().flat_map(|cell| rules.shape().neighbours(cell)).collect()
    };
    let borders: Vec<_> = houses.iter().map(beside).collect();
    let touch = |one: usize, other: usize| borders[one].meets(houses[other].cells);
    let mut groups = Vec::new();
    for (at, &first) in boxes.iter().enumerate() {
        for (at, &second) in boxes.iter().enumerate().skip(at + 1) {
            if touch(first, second) {
                groups.push(vec![first, second]);
            }
            for &third in &boxes[at + 1..] {
                let joints = [touch(first, second), touch(first, third), touch(second, third)];
                if joints.iter().filter(|&&joined| joined).count() >= 2 {
                    groups.push(vec![first, second, third]);
                }
            }
        }
    }
    groups
}

/// Cages that lie wholly inside are preferred to those that they overlap.
fn reaching_into<const W: usize>(cells: Cells<W>, cages: &[Cage<W>]) -> Vec<usize> {
    let mut found: Vec<_> =
        (0..cages.len()).filter(|&place| cages[place].cells.meets(cells)).collect();
    found.sort_by_key(|&place| !cages[place].cells.is_subset(cells));
    let mut taken = Cells::EMPTY;
    found.retain(|&place| {
        let is_apart = !taken.meets(cages[place].cells);
        if is_apart {
            taken |= cages[place].cells;
        }
        is_apart
    });
    found
}
