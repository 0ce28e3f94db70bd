//! The words in which setters tell each rule. A plural counts as its singular.

use crate::sudoku::Constraint::{
    self, AntiKing, AntiKnight, Arrow, Cage, Diagonal, Difference, DisjointGroups, ExtraRegion,
    LittleKiller, NegativeRatio, NegativeXv, NonConsecutive, Palindrome, Parity, Ratio, Renban,
    Sandwich, Thermometer, Whispers, Xv,
};

/// Phrases, with commas between.
pub type Phrases = &'static str;

pub struct Topic {
    pub phrases: Phrases,
    /// Whether a constraint is one that these phrases may be about.
    pub explains: fn(&Constraint) -> bool,
}

const fn topic(phrases: Phrases, explains: fn(&Constraint) -> bool) -> Topic {
    Topic { phrases, explains }
}

pub const KNIGHT: Topic = topic("knight,antiknight", |rule| matches!(rule, AntiKnight));
pub const KING: Topic = topic("king,antiking,touch diagonally", |rule| matches!(rule, AntiKing));
pub const DISJOINT: Topic = topic("disjoint,same position,same relative position", |rule| {
    matches!(rule, DisjointGroups | Palindrome(_))
});
const NON_CONSECUTIVE: Topic =
    topic("nonconsecutive,non consecutive,anti consecutive", |rule| matches!(rule, NonConsecutive));
const WINDOKU: Topic =
    topic("windoku,hyper sudoku", |rule| matches!(rule, ExtraRegion(_) | Cage(_)));

/// Rules that hold all over the grid, with nothing to mark them.
pub const UNMARKED: [Topic; 5] = [KNIGHT, KING, DISJOINT, NON_CONSECUTIVE, WINDOKU];

pub const DOT: Topic = topic("dot,kropki", |rule| {
    matches!(rule, Difference(_) | Ratio(_) | NegativeRatio(_) | NonConsecutive)
});
pub const XV: Topic = topic("xv,v,an x,xs", |rule| matches!(rule, Xv(_) | NegativeXv));
pub const THERMOMETER: Topic =
    topic("thermo,thermometer,bulb,inequality", |rule| matches!(rule, Thermometer(_)));
pub const ARROW: Topic = topic("arrow,pill", |rule| matches!(rule, Arrow(_) | LittleKiller(_)));
pub const WHISPERS: Topic =
    topic("whisper,at least 5,at least five,5 or more,five or more", |rule| {
        matches!(rule, Whispers(_))
    });
pub const RENBAN: Topic = topic("renban,any order", |rule| matches!(rule, Renban(_)));
pub const PALINDROME: Topic = topic("palindrome,palindromic", |rule| matches!(rule, Palindrome(_)));
pub const SANDWICH: Topic =
    topic("sandwich,sandwiched,between the 1,between 1", |rule| matches!(rule, Sandwich(_)));
pub const SHADING: Topic = topic(
    "shaded,extra region,grey region,gray region,coloured region,colored region,windoku",
    |rule| matches!(rule, ExtraRegion(_) | Parity(_) | Cage(_)),
);
const CAGE: Topic =
    topic("cage,killer", |rule| matches!(rule, Cage(_) | ExtraRegion(_) | LittleKiller(_)));
const OUTSIDE: Topic = topic("outside", |rule| matches!(rule, Sandwich(_) | LittleKiller(_)));
pub const FIGURE: Topic = topic("circle,circled,square", |rule| {
    matches!(rule, Arrow(_) | Parity(_) | Thermometer(_) | Difference(_) | Ratio(_))
});
const LINE: Topic = topic("line,stripe", |rule| {
    let is_line = matches!(rule, Whispers(_) | Renban(_) | Palindrome(_) | Thermometer(_));
    is_line || matches!(rule, Arrow(_) | Diagonal(_))
});

/// Rules that hold only where they are marked.
pub const MARKED: [Topic; 13] = [
    DOT,
    XV,
    THERMOMETER,
    ARROW,
    WHISPERS,
    RENBAN,
    PALINDROME,
    SANDWICH,
    SHADING,
    CAGE,
    OUTSIDE,
    FIGURE,
    LINE,
];

pub const DIAGONAL: Topic = topic("diagonal,sudoku x,x sudoku,sudokux", |rule| {
    matches!(rule, Diagonal(_) | LittleKiller(_) | AntiKing | ExtraRegion(_))
});
pub const CONSECUTIVE: Topic = topic("consecutive,nonconsecutive", |rule| {
    matches!(rule, NonConsecutive | Difference(_) | Renban(_) | Whispers(_) | Thermometer(_))
});
pub const PARITY: Topic =
    topic("odd,be even,are even,is even,even digit,even number", |rule| matches!(rule, Parity(_)));
const SUM: Topic = topic("sum,add up,total", |rule| {
    matches!(rule, Cage(_) | Arrow(_) | LittleKiller(_) | Sandwich(_) | Xv(_) | NegativeXv)
});
const ORDER: Topic =
    topic("increase,decrease,increasing,ascending,greater than,larger than", |rule| {
        matches!(rule, Thermometer(_) | Whispers(_))
    });
const RATIO: Topic = topic("ratio,double", |rule| {
    matches!(rule, Ratio(_) | NegativeRatio(_) | Difference(_) | Arrow(_))
});

/// What rules ask of digits.
pub const DEMANDS: [Topic; 6] = [DIAGONAL, CONSECUTIVE, PARITY, SUM, ORDER, RATIO];

/// Rules that are not known, and what only they speak of.
pub const FOREIGN: Phrases = "fog,doubler,negator,liar,wrogn,prime,product,divisible,multiple of,\
    magic square,clone,quadruple,entropic,entropy,modular,nabner,zipper,lockout,between line,\
    region sum line,skyscraper,indexing,indexer,fortress,slow thermo,slow thermometer,yin yang,\
    chaos construction,schrodinger,schrödinger,snake,taxicab,queen,antiqueen,bishop,battenburg,\
    toroidal,dutch whisper,knapp daneben";

/// A sentence with none of these is a greeting or a story.
pub const RULE_TALK: Phrases =
    "digit,cell,number,value,rule,apply,applies,must,cannot,constraint,contain,sudoku,given,sum";

pub const OBLIGATIONS: Phrases = "must,cannot,can t,may not";
pub const SUBJECTS: Phrases = "digit,cell,number";
pub const DENIALS: Phrases = "no,not,without,t,necessarily,may,can";

/// A demand with one of these, and no other topic, is the classic rules in unusual words.
pub const CLASSIC_DEMANDS: Phrases =
    "once,repeat,repeated,all digit,all the digit,all of the digit";
