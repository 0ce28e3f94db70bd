//! The words that fields and titles are made of. Two words that mean something only together are
//! listed as one, as in `magicsquare`. A plural counts as its singular.

use std::sync::OnceLock;

pub struct Words {
    text: &'static str,
    /// The words by their first letter. Every comment of a long list is looked up here.
    index: OnceLock<[Vec<&'static str>; 26]>,
}

impl Words {
    const fn new(text: &'static str) -> Self {
        Self { text, index: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        let singular = word.strip_suffix('s').unwrap_or(word);
        self.beginning_like(word).iter().any(|&listed| listed == word || listed == singular)
    }

    /// What is left of a word after each listed word, or its plural, that it begins with.
    pub fn rests<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let rests =
            self.beginning_like(word).iter().filter_map(move |listed| word.strip_prefix(listed));
        rests.flat_map(|rest| [Some(rest), rest.strip_prefix('s')]).flatten()
    }

    fn beginning_like(&self, word: &str) -> &[&'static str] {
        let Some(letter @ b'a'..=b'z') = word.bytes().next() else { return &[] };
        let index = self.index.get_or_init(|| {
            std::array::from_fn(|place| {
                let first = char::from(b'a' + place as u8);
                self.text.split_whitespace().filter(|listed| listed.starts_with(first)).collect()
            })
        });
        &index[usize::from(letter - b'a')]
    }
}

/// The names of variants and rules that mean nothing else, even in a sentence.
pub static VARIANTS: Words = Words::new(
    "antiking antiknight antiqueen calcudoku colorsudoku coloursudoku futoshiki girandola kakuro
     kenken kropki mathdoku nabner noconsecutive nonconsecutive nonomino renban roxdoku
     samunamupure skyscrapersudoku str8ts sudokux sumdoku thermo windoku wordoku xsudoku",
);

/// The names of rules that are everyday words too.
pub static RULES: Words = Words::new(
    "argyle arrow asterisk battenburg betweenline bishop cage centerdot centredot clique clone
     consec consecutive diag diagonal disjoint entropic entropy evenodd extraregion fog fortress
     givenpencil greaterthan hyper inequality irregular isx jigsaw killer king knight latin
     lessthan lockout magicsquare miracle modular notouch oddeven orthadj palindrome parity
     quadruple queen regionsum samurai sandwich skyscrapers squiggly taxicab thermometer toroidal
     untouch whisper xsum xv zipper",
);

/// What else the name of a rule is made of, as in `littlekillersum` and `isJigsaw`.
pub static PIECES: Words = Words::new(
    "anti cell constraint daily dot dutch enable extra german global group has is line little main
     move negative non of online positive region rule slow solver sudoku sum use war",
);

/// A field with one of these lists the puzzle's rules.
pub static RULE_LISTS: Words = Words::new(
    "constraint flavor flavour modifier restriction rule ruleset variant variante variation",
);

/// A field with one of these says what kind of thing something is.
pub static KINDS: Words = Words::new("gametype genre kind puzzletype subtype type");

/// The words that leave such a field about the puzzle, as in `game_type` and not `file_type`.
pub static PUZZLES: Words = Words::new("board game grid puzzle specific sub sudoku");

/// A field with one of these holds parts of the grid, if it holds numbers at all.
pub static PLACES: Words = Words::new(
    "area circle circled even gray grey layout line odd overlay region shaded sum underlay zone",
);

/// A field with one of these is about looks, people or other puzzles. Nothing in it is a rule.
pub static ASIDES: Words = Words::new(
    "achievement ad alias aliasing author available background backtracking border brute cheat copyright
     creator display font highlight highlighted href icon keyboard keys leaderboard link menu nav
     navigation publisher recommended related setter show similar spam stat statistic strategies
     strategy supported symmetric symmetrical symmetry technique theme ui uri url username
     version",
);

/// A field with one of these is a record of play or of solving, which names cells innocently.
pub static PLAY: Words = Words::new(
    "action active answer attempt blank candidate changed cleared command complete completed
     conflict corners correct current cursor done doubtful earmark editable elimination empty
     entered entries entry error event filled finished fixed focus focused given guess highlight
     highlighted hint history hole incorrect initial input invalid last lattice locked log
     missing mistake move note original pencil pencilmark placement played player possibilities
     possible progress readonly redo related remaining removed revealed save saved selected
     selection similar solution solve solved stack stat state statistic status step strategies
     strategy technique timer undo undone user valid wrong",
);

/// A field with one of these is metadata. It may have numbers, but has no reason to name cells.
pub static METADATA: Words = Words::new(
    "best cache cached checksum comment count created date day description difficulty digit
     dimension disabled distribution favorite favourite featured frequency grade hardest hash
     highscore histogram id lap level limit mark minimal name ok page pagination premium public
     published rank rating score seed size solvable split success time timestamp title
     truecandidatesoptions unique updated verified visible vote week weekday",
);

/// The fields of a cell that say only where it is or how it looks.
pub static CELL_BASICS: Words = Words::new(
    "col color colorborder colortext colour column i idx index j key pos position r row style x y",
);

/// The fields of a cell that say which box it is in.
pub static BOXES: Words = Words::new(
    "area block box group house nonet quadrant region section sector square subgrid zone",
);

/// The words that call a puzzle classic.
pub static CLASSIC: Words = Words::new("classic classical regular standard traditional vanilla");

/// Every other word that the classic rules, or a classic puzzle's kind, are told in. A statement
/// of rules with any further word adds something.
pub static PLAIN: Words = Words::new(
    "a advanced all allowed also an and any appear applies apply are as at basic be beginner
     blank block board bold bolded bonus box boxes by can cannot casual cell challenge clue col
     column competition complete contain containing daily default description diabolical
     different difficult digit distinct do does duplicate each easy empty enjoy enter every evil
     exact exactly expert extreme fiendish fill filled free from fun game generated gentle given
     goal good grid guessing hard has have hold horizontal house imported in include inclusive
     integer intermediate into is it item its json just kind level logic luck magazine master
     matrix may medium mild minimal missing moderate monthly more must name needed newspaper nine
     no none nonet normal not number numeric object objective occur of once one only or ordinary
     original outlined per place plain practice premium put puzzle random ranked region repeat
     repeated repeating repetition required result row rule same set should simple single smaller
     so solution solve square string sub subgrid such sudoku symmetric t text than that the them
     there these they this three through time timed to tough tournament training tutorial twice
     type unique uniqueness unit up use using usual value vertical very way weekly which whole
     will with within without you",
);

/// A sentence with one of these and the name of a rule is stating that rule.
pub static DEMANDS: Words = Words::new("apart cannot contain differ increase must repeat");

/// A rule that comes just after one of these is not in force.
pub static DENIALS: Words = Words::new("no nor not than unlike without");

/// After an X, these make the name of a technique.
pub static X_TECHNIQUES: Words = Words::new("chain cycle wing");

/// What a puzzle's `type` may say besides, which would not do for its rules.
pub static OCCASIONS: Words = Words::new("custom data new response share shared");

/// What comes before a few cells when people talk of solving.
pub static TALK: Words = Words::new(
    "at backdoor cell chain check in kite look loop pair quad see single skyscraper triple try wing",
);
