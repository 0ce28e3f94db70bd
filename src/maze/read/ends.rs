//! Choosing the start and goal from the spots, as a person would.
//!
//! Two of a kind are the ends: two coloured marks, two openings with a sign each, two openings, two
//! dots or two words, in that order. Failing that, one of a kind is an end, and the other is the next
//! one of a kind, or else the centre. Three alike are never chosen from.

use super::given::Known;
use super::hues::Hue;
use super::marks::Mark;
use super::spots::{AT_OPENING, Spot, steps_from};
use crate::maze::error::Error;
use crate::maze::pixel::Pixel;
use crate::maze::puzzle::{End, Guess};

/// Beside a sign with this many times its area, another of its kind is only a speck.
const DWARFED: usize = 8;
/// Two words or letters that are a pair differ in area by less than this factor.
const ALIKE: usize = 4;

/// The kinds of spot, the most telling first. A spot can be of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Coloured,
    SignedOpening,
    Opening,
    Dot,
    Writing,
}

impl Kind {
    const ALL: [Self; 5] =
        [Self::Coloured, Self::SignedOpening, Self::Opening, Self::Dot, Self::Writing];

    fn among<'a>(self, spots: &[&'a Spot]) -> Vec<&'a Spot> {
        let is_one = |spot: &&Spot| match self {
            Self::Coloured => spot.hue().is_some(),
            Self::SignedOpening => spot.is_opening && spot.sign.is_some(),
            Self::Opening => spot.is_opening,
            Self::Dot => spot.is_dot(),
            Self::Writing => !spot.is_opening,
        };
        let mut found: Vec<&Spot> = spots.iter().copied().filter(is_one).collect();
        let mut areas: Vec<usize> = found.iter().map(|spot| spot.area()).collect();
        areas.sort_unstable();
        if let [.., _, second, _] = areas[..]
            && self != Self::Opening
        {
            found.retain(|spot| spot.area() * DWARFED >= second);
        }
        found
    }
}

pub struct Settled {
    pub ends: [Mark; 2],
    pub guess: Option<Guess>,
}

pub struct Chooser<'a> {
    pub spots: Vec<&'a Spot>,
    pub corridor: u32,
    /// Finds the maze's centre, if it has one. It is slow, and seldom needed.
    pub centre: &'a dyn Fn() -> Option<Mark>,
}

impl Chooser<'_> {
    pub fn settle(&self, known: Known) -> Result<Settled, Error> {
        match known {
            [Some(start), Some(goal)] => Ok(Settled { ends: [start, goal], guess: None }),
            [Some(start), None] => self.completed(End::Goal, start),
            [None, Some(goal)] => self.completed(End::Start, goal),
            [None, None] => self.both(),
        }
    }

    fn both(&self) -> Result<Settled, Error> {
        let coloured = Kind::Coloured.among(&self.spots);
        if let [[start], [goal]] = End::BOTH.map(|end| by_colour(end, &coloured)).each_ref().map(Vec::as_slice) {
            return Ok(self.settled([start.mark.clone(), goal.mark.clone()], coloured.len() == 2));
        }
        // A coloured dot is not passed over, unless it is one of many that adorn the page.
        let dots = Kind::Dot.among(&coloured);
        let is_passed_over = |pair: [&Spot; 2]| {
            let is_in_pair = |dot: &&Spot| pair.iter().any(|spot| std::ptr::eq(*spot, *dot));
            dots.len() <= 3 && !dots.iter().all(is_in_pair)
        };
        for kind in Kind::ALL {
            if let [a, b] = kind.among(&self.spots)[..]
                && !is_passed_over([a, b])
                && (kind != Kind::Writing || (Kind::Opening.among(&self.spots).is_empty() && a.area() < b.area() * ALIKE))
            {
                tracing::debug!(?kind, "two of a kind are the ends");
                let is_sure = a.is_opening && b.is_opening && Kind::Opening.among(&self.spots).len() == 2 && coloured.iter().all(|spot| spot.is_opening);
                return Ok(self.settled(in_order(a, b).map(|spot| spot.mark.clone()), is_sure));
            }
        }
        let first = Kind::ALL.into_iter().map(|kind| kind.among(&self.spots)).find(|spots| !spots.is_empty());
        match first.as_deref() {
            Some([only]) if by_colour(End::Goal, &coloured).is_empty() => self.completed(End::Goal, only.mark.clone()).map_err(|error| match error {
                Error::Missing { openings, .. } if only.hue().is_none() => Error::Missing { end: End::Start, openings },
                error => error,
            }),
            Some([only]) => self.completed(End::Start, only.mark.clone()),
            _ if coloured.len() > 1 => Err(ambiguous(&coloured)),
            _ => Err(self.missing(End::Start)),
        }
    }

    /// Finds this end, given the `other`.
    fn completed(&self, end: End, other: Mark) -> Result<Settled, Error> {
        let (found, is_sure) = self.partner(end, &other)?;
        let ends = match end {
            End::Start => [found, other],
            End::Goal => [other, found],
        };
        Ok(self.settled(ends, is_sure))
    }

    /// The likeliest end that is away from the `other`, and whether it is beyond doubt.
    fn partner(&self, end: End, other: &Mark) -> Result<(Mark, bool), Error> {
        let other = other.middle();
        let steps = |spot: &Spot| steps_from(&spot.mark, other);
        let coloured = Kind::Coloured.among(&self.spots);
        if let [only] = by_colour(end, &coloured)[..]
            && steps(only) > 0
        {
            return Ok((only.mark.clone(), true));
        }
        let is_away = |spot: &&Spot| {
            steps(spot) > if spot.is_opening { self.corridor * AT_OPENING } else { self.corridor }
        };
        let away: Vec<&Spot> = self.spots.iter().copied().filter(is_away).collect();
        for kind in Kind::ALL {
            match (kind, &kind.among(&away)[..]) {
                (_, []) => {}
                (_, [only]) => return Ok((only.mark.clone(), only.is_opening && Kind::Opening.among(&away).len() == 1)),
                (Kind::Coloured, several) => return Err(Error::Ambiguous { end, marks: middles(several) }),
                (Kind::SignedOpening | Kind::Opening, _) => return Err(self.missing(end)),
                (Kind::Dot | Kind::Writing, _) => {}
            }
        }
        let is_elsewhere = |centre: &Mark| steps_from(centre, other) > self.corridor * AT_OPENING;
        let centre = (self.centre)().filter(is_elsewhere).ok_or_else(|| self.missing(end))?;
        Ok((centre, false))
    }

    fn settled(&self, ends: [Mark; 2], is_sure: bool) -> Settled {
        if is_sure {
            return Settled { ends, guess: None };
        }
        let mut candidates: Vec<Pixel> = ends.iter().map(Mark::middle).collect();
        let is_new = |&pixel: &Pixel| ends.iter().all(|end| steps_from(end, pixel) > self.corridor);
        candidates.extend(middles(&self.spots).into_iter().filter(is_new));
        Settled { ends, guess: Some(Guess { candidates }) }
    }

    fn missing(&self, end: End) -> Error {
        Error::Missing { end, openings: middles(&Kind::Opening.among(&self.spots)) }
    }
}

/// Red to blue. Green stands in for either, but beside red alone it means "go".
fn by_colour<'a>(end: End, coloured: &[&'a Spot]) -> Vec<&'a Spot> {
    use Hue::{Blue, Green, Red};
    let has = |hue| coloured.iter().any(|spot| spot.hue() == Some(hue));
    let hues = match [Red, Green, Blue].map(has) {
        [true, true, false] => [Green, Red],
        [false, true, true] => [Green, Blue],
        [false, true, false] => [Red, Green],
        _ => [Red, Blue],
    };
    coloured.iter().copied().filter(|spot| spot.hue() == Some(hues[end as usize])).collect()
}

/// One starts at a mark of the start's colour, or else at an opening, or else nearer the top left.
fn in_order<'a>(a: &'a Spot, b: &'a Spot) -> [&'a Spot; 2] {
    let has_colour_of = |end, spot: &Spot| by_colour(end, &[a, b]).iter().any(|it| std::ptr::eq(*it, spot));
    let lateness = |spot: &Spot| {
        let [x, y] = spot.mark.middle();
        let from_top_left = if spot.is_opening { 0 } else { x + y };
        (!has_colour_of(End::Start, spot), has_colour_of(End::Goal, spot), !spot.is_opening, from_top_left)
    };
    if lateness(a) <= lateness(b) { [a, b] } else { [b, a] }
}

/// Names the marks of the first end that has several, or else all of them.
fn ambiguous(coloured: &[&Spot]) -> Error {
    let contested = End::BOTH.into_iter().map(|end| (end, by_colour(end, coloured))).find(|(_, spots)| spots.len() > 1);
    let (end, spots) = contested.unwrap_or((End::Start, coloured.to_vec()));
    Error::Ambiguous { end, marks: middles(&spots) }
}

fn middles(spots: &[&Spot]) -> Vec<Pixel> {
    spots.iter().map(|spot| spot.mark.middle()).collect()
}
