//! Each rule once more, as plainly as it can be said of a full board.

use crate::sudoku::constraint::{Diagonal, Line, ParityKind};
use crate::sudoku::{Cell, Constraint, Rules, Shape, Values};

pub fn read(full: &Values, cells: &[Cell]) -> Vec<i32> {
    cells.iter().map(|&cell| full[cell].unwrap().get().into()).collect()
}

fn differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

pub fn filling(digits: &[i32]) -> i32 {
    let is_crust = |digit: &i32| [1, digits.len() as i32].contains(digit);
    digits.split(is_crust).nth(1).unwrap().iter().sum()
}

/// Whether every two cells whose squared distance is this pass a test, unless they are marked.
fn all_pairs(
    full: &Values,
    distance: usize,
    marked: &[[Cell; 2]],
    test: impl Fn(i32, i32) -> bool,
) -> bool {
    let mut pairs = full.cells().flat_map(|one| full.cells().map(move |other| [one, other]));
    pairs.all(|[one, other]| {
        let apart =
            one.row().abs_diff(other.row()).pow(2) + one.column().abs_diff(other.column()).pow(2);
        if apart != distance || marked.contains(&[one, other]) || marked.contains(&[other, one]) {
            return true;
        }
        let digits = read(full, &[one, other]);
        test(digits[0], digits[1])
    })
}

/// Whether a board whose rows, columns and regions are right meets all the constraints.
pub fn all_hold(rules: &Rules, full: &Values) -> bool {
    hold_on(rules.shape(), rules.constraints(), full)
}

pub fn hold_on(shape: &Shape, constraints: &[Constraint], full: &Values) -> bool {
    constraints.iter().all(|constraint| holds(constraint, shape, constraints, full))
}

fn holds(constraint: &Constraint, shape: &Shape, all: &[Constraint], full: &Values) -> bool {
    let mut dots = Vec::new();
    let mut letters = Vec::new();
    for other in all {
        match other {
            Constraint::Difference(dot) => dots.push(dot.cells),
            Constraint::Ratio(dot) => dots.push(dot.cells),
            Constraint::Xv(mark) => letters.push(mark.cells),
            _ => {}
        }
    }
    let picked =
        |test: &dyn Fn(&Cell) -> bool| read(full, &shape.cells().filter(test).collect::<Vec<_>>());
    let digits = read(full, &constraint.cells(shape));
    let sum: i32 = digits.iter().sum();
    let spread = digits.iter().max().unwrap_or(&0) - digits.iter().min().unwrap_or(&0);
    match constraint {
        Constraint::Diagonal(Diagonal::Falling) => {
            differ(&picked(&|cell| cell.row() == cell.column()))
        }
        Constraint::Diagonal(Diagonal::Rising) => {
            differ(&picked(&|cell| cell.row() + cell.column() + 1 == shape.size()))
        }
        Constraint::ExtraRegion(_) => differ(&digits),
        Constraint::DisjointGroups => (0..shape.size()).all(|place| {
            differ(&read(
                full,
                &shape.regions().iter().map(|cells| cells[place]).collect::<Vec<_>>(),
            ))
        }),
        Constraint::AntiKnight => all_pairs(full, 5, &[], |a, b| a != b),
        Constraint::AntiKing => all_pairs(full, 2, &[], |a, b| a != b),
        Constraint::Cage(cage) => differ(&digits) && cage.sum.is_none_or(|it| sum == i32::from(it)),
        Constraint::Thermometer(_) => digits.is_sorted() && differ(&digits),
        Constraint::Arrow(arrow) => {
            let number =
                read(full, &arrow.circle).iter().fold(0, |number, digit| number * 10 + digit);
            arrow.lines.iter().all(|line| read(full, &line[1..]).iter().sum::<i32>() == number)
        }
        Constraint::Difference(dot) => spread == i32::from(dot.gap),
        Constraint::Ratio(dot) => {
            digits[0].max(digits[1]) == digits[0].min(digits[1]) * i32::from(dot.ratio)
        }
        Constraint::Xv(mark) => sum == i32::from(mark.sum),
        Constraint::NonConsecutive => all_pairs(full, 1, &dots, |a, b| a != b + 1),
        Constraint::NegativeRatio(rule) => {
            all_pairs(full, 1, &dots, |a, b| a != b * i32::from(rule.ratio))
        }
        Constraint::NegativeXv => all_pairs(full, 1, &letters, |a, b| a + b != 5 && a + b != 10),
        Constraint::Parity(mark) => (sum % 2 == 0) == (mark.kind == ParityKind::Even),
        Constraint::PencilMarks(marks) => marks.digits.contains(full[marks.cell].unwrap()),
        Constraint::Whispers(line) => {
            digits.windows(2).all(|two| (two[0] - two[1]).abs() >= line.gap.into())
        }
        Constraint::Renban(_) => differ(&digits) && spread + 1 == digits.len() as i32,
        Constraint::Palindrome(_) => digits.iter().eq(digits.iter().rev()),
        Constraint::Sandwich(clue) => {
            let line = picked(&|cell| {
                [Line::Row(cell.row() as u8), Line::Column(cell.column() as u8)]
                    .contains(&clue.line)
            });
            filling(&line) == i32::from(clue.sum)
        }
        Constraint::LittleKiller(clue) => sum == i32::from(clue.sum),
    }
}

/// Every way to fill the blanks under the rows, columns and regions alone.
pub fn fillings(plain: &Rules, values: &mut Values, found: &mut Vec<Values>) {
    let blanks = plain.cells().filter(|&cell| values[cell].is_none());
    let Some(cell) = blanks.min_by_key(|&cell| plain.unseen(values, cell).len()) else {
        return found.push(values.clone());
    };
    for digit in plain.unseen(values, cell).iter() {
        values[cell] = Some(digit);
        fillings(plain, values, found);
    }
    values[cell] = None;
}
