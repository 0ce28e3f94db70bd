//! Choosing the start and goal from the spots, as a person would.
//!
//! Two of a kind are the ends: two coloured marks, two openings with a sign each, two openings, two
//! dots or two words, in that order. Failing that, one of a kind is an end, and the other is the next
//! one of a kind, or else the centre. Three alike are never chosen from.

use super::centre::Centre;
use super::given::Known;
use super::hues::Hue;
use super::marks::Mark;
use super::spots::{AT_OPENING, Kind, Spot};
use super::writing::MOST_DOTS;
use crate::maze::error::Error;
use crate::maze::pixel::Pixel;
use crate::maze::puzzle::{End, Guess};

/// Two words or letters that are a pair differ in area by less than this factor.
const ALIKE: usize = 4;

/// What a choice of ends rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The user's word, or the colours of start and goal.
    Told,
    /// The only openings that there are.
    Openings,
    /// A guess from dots, words or arrows.
    Signs,
    /// A guess that the goal is at the centre.
    Centre,
}

pub struct Settled {
    pub ends: [Mark; 2],
    pub ground: Ground,
}

pub struct Chooser<'a> {
    pub spots: Vec<&'a Spot>,
    pub corridor: u32,
    pub centre: Option<Centre<'a>>,
}

impl<'a> Chooser<'a> {
    pub fn settle(&self, known: Known) -> Result<Settled, Error> {
        match known {
            [Some(start), Some(goal)] => Ok(Settled { ends: [start, goal], ground: Ground::Told }),
            [Some(start), None] => self.completed(End::Goal, start),
            [None, Some(goal)] => self.completed(End::Start, goal),
            [None, None] => match self.by_colours().or_else(|| self.two_of_a_kind()) {
                Some(settled) => Ok(settled),
                None => self.one_of_a_kind(),
            },
        }
    }

    /// The candidates, if the choice was a guess.
    pub fn guess(&self, settled: &Settled) -> Option<Guess> {
        if matches!(settled.ground, Ground::Told | Ground::Openings) {
            return None;
        }
        let near = self.corridor * AT_OPENING;
        let is_new = |&pixel: &Pixel| settled.ends.iter().all(|end| end.steps_to(pixel) > near);
        let others = middles(&self.spots).into_iter().filter(is_new);
        Some(Guess { candidates: settled.ends.iter().map(Mark::middle).chain(others).collect() })
    }

    pub fn missing(&self, end: End) -> Error {
        Error::Missing { end, openings: middles(&self.all(Kind::Opening)) }
    }

    fn all(&self, kind: Kind) -> Vec<&'a Spot> {
        kind.among(&self.spots)
    }

    fn by_colours(&self) -> Option<Settled> {
        let coloured = self.all(Kind::Coloured);
        let [start] = by_colour(End::Start, &coloured)[..] else { return None };
        let [goal] = by_colour(End::Goal, &coloured)[..] else { return None };
        let ground = if coloured.len() == 2 { Ground::Told } else { Ground::Signs };
        Some(Settled { ends: [start.mark.clone(), goal.mark.clone()], ground })
    }

    fn two_of_a_kind(&self) -> Option<Settled> {
        let pair = Kind::ALL.into_iter().find_map(|kind| self.pair_of(kind))?;
        let is_plain = pair.iter().all(|spot| spot.is_opening)
            && self.all(Kind::Opening).len() == 2
            && self.all(Kind::Coloured).iter().all(|spot| spot.is_opening);
        let ground = if is_plain { Ground::Openings } else { Ground::Signs };
        Some(Settled { ends: in_order(pair).map(|spot| spot.mark.clone()), ground })
    }

    fn pair_of(&self, kind: Kind) -> Option<[&'a Spot; 2]> {
        let pair: [&Spot; 2] = self.all(kind).try_into().ok()?;
        // A coloured dot is not passed over, unless it is one of many that adorn the page.
        let dots = Kind::Dot.among(&self.all(Kind::Coloured));
        if dots.len() <= MOST_DOTS && !dots.iter().all(|dot| dot.is_among(&pair)) {
            return None;
        }
        let [first, second] = pair.map(Spot::area);
        let are_alike = first.max(second) < first.min(second) * ALIKE;
        if kind == Kind::Writing && !(are_alike && self.all(Kind::Opening).is_empty()) {
            return None;
        }
        tracing::debug!(?kind, "two of a kind are the ends");
        Some(pair)
    }

    fn one_of_a_kind(&self) -> Result<Settled, Error> {
        let coloured = self.all(Kind::Coloured);
        if coloured.len() > 1 {
            return Err(ambiguous(&coloured));
        }
        let mut kinds = Kind::ALL.into_iter().map(|kind| self.all(kind));
        let [only] = kinds.find(|spots| !spots.is_empty()).unwrap_or_default()[..] else {
            return Err(self.missing(End::Start));
        };
        let is_goal = !by_colour(End::Goal, &coloured).is_empty();
        let other = if is_goal { End::Start } else { End::Goal };
        match self.completed(other, only.mark.clone()) {
            // With no colour to say so, the one spot is not known to be the start.
            Err(Error::Missing { .. }) if coloured.is_empty() => Err(self.missing(End::Start)),
            Ok(Settled { ends, ground: Ground::Openings }) if coloured.is_empty() => {
                Ok(Settled { ends, ground: Ground::Signs })
            }
            result => result,
        }
    }

    /// Finds this end, given the `other`.
    fn completed(&self, end: End, other: Mark) -> Result<Settled, Error> {
        let (found, ground) = self.partner(end, other.middle())?;
        let ends = match end {
            End::Start => [found, other],
            End::Goal => [other, found],
        };
        Ok(Settled { ends, ground })
    }

    /// The likeliest end that is away from the `other`.
    fn partner(&self, end: End, other: Pixel) -> Result<(Mark, Ground), Error> {
        if let [only] = by_colour(end, &self.all(Kind::Coloured))[..]
            && only.mark.steps_to(other) > 0
        {
            return Ok((only.mark.clone(), Ground::Told));
        }
        let away = self.away_from(other);
        for kind in Kind::ALL {
            match (kind, &kind.among(&away)[..]) {
                (_, []) | (Kind::Dot | Kind::Writing, [_, _, ..]) => {}
                (_, [only]) => {
                    let is_plain = only.is_opening && Kind::Opening.among(&away).len() == 1;
                    let ground = if is_plain { Ground::Openings } else { Ground::Signs };
                    return Ok((only.mark.clone(), ground));
                }
                (Kind::Coloured, several) => {
                    return Err(Error::Ambiguous { end, marks: middles(several) });
                }
                (Kind::SignedOpening | Kind::Opening, _) => return Err(self.missing(end)),
            }
        }
        let centre = self.centre_away_from(other).ok_or_else(|| self.missing(end))?;
        Ok((centre, Ground::Centre))
    }

    fn away_from(&self, other: Pixel) -> Vec<&'a Spot> {
        let is_away = |spot: &&Spot| {
            let corridors = if spot.is_opening { AT_OPENING } else { 1 };
            spot.mark.steps_to(other) > self.corridor * corridors
        };
        self.spots.iter().copied().filter(is_away).collect()
    }

    /// A closed maze with one mark more likely has a second that was missed, unless it has a room.
    fn centre_away_from(&self, other: Pixel) -> Option<Mark> {
        let centre = self.centre.as_ref()?;
        let is_closed = self.all(Kind::Opening).is_empty();
        let found = if is_closed { centre.room() } else { centre.room_or_middle() }?;
        (found.steps_to(other) > self.corridor * AT_OPENING).then_some(found)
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
fn in_order(mut pair: [&Spot; 2]) -> [&Spot; 2] {
    let [starts, goals] = End::BOTH.map(|end| by_colour(end, &pair));
    pair.sort_by_key(|spot| {
        let [x, y] = spot.mark.middle();
        // Openings are in reading order already.
        let from_top_left = if spot.is_opening { 0 } else { x + y };
        (!spot.is_among(&starts), spot.is_among(&goals), !spot.is_opening, from_top_left)
    });
    pair
}

/// Names the marks of the first end that has several, or else all of them.
fn ambiguous(coloured: &[&Spot]) -> Error {
    for end in End::BOTH {
        let spots = by_colour(end, coloured);
        if spots.len() > 1 {
            return Error::Ambiguous { end, marks: middles(&spots) };
        }
    }
    Error::Ambiguous { end: End::Start, marks: middles(coloured) }
}

fn middles(spots: &[&Spot]) -> Vec<Pixel> {
    spots.iter().map(|spot| spot.mark.middle()).collect()
}
