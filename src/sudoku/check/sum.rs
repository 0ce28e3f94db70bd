//! A weighted sum, which serves cages, arrows, little killers and the sums that they imply.
//!
//! With one or two open cells, the pruning is exact. With more, the cells are taken
//! in groups that must differ. Each group has a least and a greatest sum, and the slack that the
//! total leaves limits each cell. A group with little slack is held to its combinations.

use super::couple::{Couple, Ways, digit_worth};
use super::mask::{self, Mask};
use super::reach::{Reach, Slack};
use super::{Needs, choices};
use crate::sudoku::constraint::Term;
use crate::sudoku::{Cell, CellSet, MAX_SIZE, PerCell};

/// One group among several is held to its combinations only if they are this few.
const FEW_COMBINATIONS: usize = 12;
/// Few sums have more groups than this. The reach of any others is worked out twice.
const REMEMBERED: usize = 8;

#[derive(Clone)]
pub struct Sum {
    parts: Vec<Part>,
    groups: Vec<Group>,
    total: i32,
}

/// One cell's part in the sum.
#[derive(Clone, Copy)]
struct Part {
    weight: i32,
    /// The parts that must differ from it.
    peers: u64,
}

/// Parts of one weight, that all differ.
#[derive(Clone, Copy)]
struct Group {
    weight: i32,
    parts: u64,
}

impl Sum {
    /// With its cells, each once.
    pub fn new(terms: &[Term], total: i32, peers: &PerCell<CellSet>) -> (Vec<Cell>, Self) {
        let terms = Term::merged(terms);
        let part = |term: &Term| {
            let seen = terms.iter().rev().map(|other| peers[term.cell].contains(other.cell));
            Part {
                weight: term.weight,
                peers: seen.fold(0, |bits, sees| bits << 1 | u64::from(sees)),
            }
        };
        let parts: Vec<Part> = terms.iter().map(part).collect();
        let groups = groups(&parts);
        (terms.iter().map(|term| term.cell).collect(), Self { parts, groups, total })
    }

    pub fn prune(&self, options: &mut [Mask], needs: &mut Needs) -> Option<()> {
        let mut open = 0_u64;
        let mut count = 0;
        let mut rest = self.total;
        for (index, (part, &option)) in self.parts.iter().zip(options.iter()).enumerate() {
            let is_open = !mask::is_single(option);
            open |= u64::from(is_open) << index;
            count += u32::from(is_open);
            rest -= i32::from(!is_open) * part.weight * mask::least(option);
        }
        let mut places = mask::ones(open);
        match count {
            0 => (rest == 0).then_some(()),
            1 => {
                let only = places.next()?;
                options[only] &= digit_worth(rest, self.parts[only].weight);
                Some(())
            }
            2 => self.solve_pair(options, [places.next()?, places.next()?], rest, needs),
            _ => self.bound(options, open, rest, needs),
        }
    }

    fn solve_pair(
        &self,
        options: &mut [Mask],
        places: [usize; 2],
        total: i32,
        needs: &mut Needs,
    ) -> Option<()> {
        let [one, other] = places;
        let couple = Couple {
            options: places.map(|place| options[place]),
            weights: places.map(|place| self.parts[place].weight),
            must_differ: self.parts[one].peers >> other & 1 == 1,
        };
        let Ways { kept, needed } = couple.ways(total);
        if kept[0] == 0 {
            return None;
        }
        options[one] = kept[0];
        options[other] = kept[1];
        needs.add(1 << one | 1 << other, needed & !mask::placed(&kept));
        Some(())
    }

    fn bound(&self, options: &mut [Mask], open: u64, rest: i32, needs: &mut Needs) -> Option<()> {
        // How far the total lies above the least that the cells can make, and below the greatest.
        let mut above = rest;
        let mut below = -rest;
        let mut reaches = [Reach::default(); REMEMBERED];
        for (index, group) in self.groups.iter().enumerate() {
            let reach = Reach::of(options, group.parts & open)?;
            let ends = [group.weight * reach.least, group.weight * reach.most];
            above -= ends[0].min(ends[1]);
            below += ends[0].max(ends[1]);
            if let Some(slot) = reaches.get_mut(index) {
                *slot = reach;
            }
        }
        if above < 0 || below < 0 {
            return None;
        }
        for (index, group) in self.groups.iter().enumerate() {
            let parts = group.parts & open;
            let reach = reaches.get(index).copied().or_else(|| Reach::of(options, parts))?;
            let slack = group.slack(above, below);
            if !reach.is_pinched(slack) {
                continue;
            }
            if parts.is_power_of_two() {
                let sums = reach.sums(slack);
                options[parts.trailing_zeros() as usize] &=
                    mask::up_to(*sums.end()) & !mask::up_to(sums.start() - 1);
                continue;
            }
            let count = parts.count_ones() as usize;
            let choices = choices::with_sum(count, reach.sums(slack), reach.union);
            if parts == open
                && let Some(choices) = choices
            {
                return hold_to(choices, options, parts, needs);
            }
            reach.limit(options, parts, slack)?;
            if let Some(choices) = choices
                && choices.len() <= FEW_COMBINATIONS
            {
                hold_to(choices, options, parts, needs)?;
            }
        }
        Some(())
    }
}

impl Group {
    /// Its own slack, from how far the total lies `above` the least and `below` the greatest.
    #[inline]
    fn slack(&self, above: i32, below: i32) -> Slack {
        // Division is slow, and nearly every weight is 1.
        let scaled = |slack| if self.weight.abs() == 1 { slack } else { slack / self.weight.abs() };
        let [up, down] = if self.weight > 0 { [above, below] } else { [below, above] };
        Slack { up: scaled(up), down: scaled(down) }
    }
}

/// Splits the parts into few groups, by taking the largest that can be found again and again.
fn groups(parts: &[Part]) -> Vec<Group> {
    let mut groups = Vec::new();
    let mut left = (0..parts.len()).fold(0_u64, |bits, index| bits | 1 << index);
    let grown = |seed: usize, left: u64| {
        let weight = parts[seed].weight;
        let mut group = Group { weight, parts: 1 << seed };
        for index in mask::ones(left & parts[seed].peers) {
            if parts[index].weight == weight && group.parts & !parts[index].peers == 0 {
                group.parts |= 1 << index;
            }
        }
        group
    };
    while let Some(group) =
        mask::ones(left).map(|seed| grown(seed, left)).max_by_key(|group| group.parts.count_ones())
    {
        left &= !group.parts;
        groups.push(group);
    }
    groups
}

/// Keeps the digits of these parts that one of the `choices` can use.
#[inline]
fn hold_to(choices: &[Mask], options: &mut [Mask], parts: u64, needs: &mut Needs) -> Option<()> {
    let mut gathered = [0; MAX_SIZE];
    let mut count = 0;
    for part in mask::ones(parts) {
        gathered[count] = options[part];
        count += 1;
    }
    let gathered = &mut gathered[..count];
    let needed = choices::keep_fitting(gathered, choices.iter().copied())?;
    needs.add(parts, needed & !mask::placed(gathered));
    mask::ones(parts).zip(gathered).for_each(|(part, kept)| options[part] = *kept);
    Some(())
}
