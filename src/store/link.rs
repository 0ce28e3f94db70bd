//! A puzzle, a game or a lesson in the fragment of an address, which no server ever sees.
//!
//! It is `#v1-KIND=DATA`. The data is the JSON of a stored file, in zlib and then in Base64 for URLs.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::document;
use super::games::Saved;
use super::lesson::{self, Lesson, Written};
use crate::sudoku::Puzzle;
use crate::sudoku::game::Record;

const VERSION: u32 = 1;
/// Every browser takes an address of this length.
const MOST_LETTERS: usize = 60_000;
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Puzzle(Puzzle),
    Game(Box<Record>),
    /// A maze goes as a lesson with no words.
    Lesson(Lesson),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
    TooLong,
    Lesson(lesson::Fault),
}

impl Link {
    /// With no site it is only the fragment.
    pub fn write(&self, site: &str) -> Result<String, Fault> {
        let (kind, json) = match self {
            Self::Puzzle(puzzle) => {
                ("puzzle", serde_json::to_vec(&Written(puzzle.clone())).unwrap_or_default())
            }
            Self::Game(record) => (
                "game",
                document::encode(&Saved { game: Record::clone(record), ..Saved::default() }),
            ),
            Self::Lesson(lesson) => ("lesson", document::encode(lesson)),
        };
        if json.len() > MOST_BYTES {
            return Err(Fault::TooLong);
        }
        let data = pack(&json).map_err(|_| Fault::Damaged)?;
        if data.len() > MOST_LETTERS {
            return Err(Fault::TooLong);
        }
        Ok(format!("{}#v{VERSION}-{kind}={data}", page_of(site)))
    }

    /// The first link in some text. `None` if there is none, whatever else the text may be.
    pub fn read(text: &str) -> Option<Result<Self, Fault>> {
        let (version, kind, data) = text.split("#v").skip(1).find_map(parts)?;
        Some(if version == VERSION { Self::decode(kind, data) } else { Err(Fault::Newer) })
    }

    fn decode(kind: &str, data: &str) -> Result<Self, Fault> {
        let json = unpack(data)?;
        match kind {
            "puzzle" => {
                let Written(puzzle) = serde_json::from_slice(&json).map_err(|_| Fault::Damaged)?;
                Ok(Self::Puzzle(puzzle))
            }
            "game" => {
                let saved =
                    document::parse::<Saved, Saved>(&json).map_err(|fault| match fault {
                        document::Fault::Newer => Fault::Newer,
                        _ => Fault::Damaged,
                    })?;
                // Someone else's daily or drill is not this player's.
                Ok(Self::Game(Record { occasion: None, ..saved.game }.into()))
            }
            "lesson" => Lesson::decode(&json).map(Self::Lesson).map_err(Fault::Lesson),
            _ => Err(Fault::Damaged),
        }
    }
}

/// The site as it was typed, less any fragment, and with a scheme.
fn page_of(site: &str) -> String {
    let page = site.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
    if page.is_empty() || page.contains("://") { page } else { format!("https://{page}") }
}

/// The version, kind and data of what follows `#v`. A message may go on after the data.
fn parts(fragment: &str) -> Option<(u32, &str, &str)> {
    let (version, rest) = fragment.split_once('-')?;
    let (kind, rest) = rest.split_once('=').unwrap_or((rest, ""));
    let is_data = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    Some((version.parse().ok()?, kind, rest.split(|letter| !is_data(letter)).next()?))
}

fn pack(json: &[u8]) -> std::io::Result<String> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    packer.write_all(json)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(packer.finish()?))
}

fn unpack(data: &str) -> Result<Vec<u8>, Fault> {
    if data.len() > MOST_LETTERS {
        return Err(Fault::TooLong);
    }
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| Fault::Damaged)?;
    let mut json = Vec::new();
    let mut unpacker = ZlibDecoder::new(packed.as_slice()).take(MOST_BYTES as u64 + 1);
    unpacker.read_to_end(&mut json).map_err(|_| Fault::Damaged)?;
    if json.len() > MOST_BYTES { Err(Fault::TooLong) } else { Ok(json) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::game::{Game, Move};
    use crate::sudoku::{samples, specimens};

    const SITE: &str = "https://example.org/a/b/";

    fn game() -> Record {
        let mut game = Game::from(Puzzle::from(samples::first()));
        let crate::Outcome::Unique(solution) = crate::solve(&samples::first()) else { panic!() };
        game.spend(4000);
        assert!(game.play(Move::Solve { solution: solution.into() }));
        game.record().clone()
    }

    fn all() -> Vec<Link> {
        let mut links = vec![
            Link::Puzzle(samples::first().into()),
            Link::Puzzle(specimens::killer()),
            Link::Game(game().into()),
        ];
        links.extend(lesson::built_in().iter().map(|lesson| Link::Lesson((**lesson).clone())));
        links
    }

    #[test]
    fn a_link_opens_as_what_was_shared_even_within_a_message() {
        for link in all() {
            let text = link.write(SITE).unwrap();
            assert!(text.starts_with(SITE) && text.len() < 2000, "{text}");
            assert_eq!(Link::read(&format!("Try #very hard: ({text}).\nBye")), Some(Ok(link)));
        }
    }

    #[test]
    fn stored_links_still_open() {
        let links = include_str!("../../tests/fixtures/links-v1.txt").lines();
        let opened: Vec<_> = links.map(|link| Link::read(link).unwrap().unwrap()).collect();
        let [Link::Puzzle(puzzle), Link::Game(record), Link::Lesson(_), Link::Lesson(maze)] =
            &opened[..]
        else {
            panic!("{opened:?}");
        };
        assert_eq!(*puzzle, samples::first().into());
        assert!(record.done > 0 && matches!(maze.subject, lesson::Subject::Maze(_)));
    }

    #[test]
    fn a_link_that_is_cut_or_changed_never_opens_as_something_else() {
        for link in all().into_iter().take(4) {
            let text = link.write("").unwrap();
            for place in "#v1-".len()..text.len() {
                let changed = format!("{}A{}", &text[..place], &text[place + 1..]);
                for broken in [&text[..place], &changed] {
                    let opened = Link::read(broken).unwrap();
                    assert!(
                        opened == Err(Fault::Damaged) || opened.as_ref() == Ok(&link),
                        "{broken}"
                    );
                }
            }
        }
    }

    #[test]
    fn limits_and_versions_are_named() {
        let bomb = format!("#v1-lesson={}", pack(&vec![b' '; MOST_BYTES * 2]).unwrap());
        let long = format!("#v1-game={}", "A".repeat(MOST_LETTERS + 4));
        for text in [bomb, long] {
            assert_eq!(Link::read(&text), Some(Err(Fault::TooLong)));
        }
        assert_eq!(Link::read("#v2-puzzle=AAAA"), Some(Err(Fault::Newer)));
        assert_eq!(Link::read("#very-hard=1\n53..7...."), None);
    }

    #[test]
    fn a_site_may_be_typed_loosely() {
        assert_eq!(
            page_of(" example.org/our class/#v1-old=AA "),
            "https://example.org/our%20class/"
        );
    }
}
