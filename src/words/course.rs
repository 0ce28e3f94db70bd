//! The course's chapters and pages.

use std::fmt;

use crate::sudoku::course::Chapter;
use crate::sudoku::logic::Technique;

impl fmt::Display for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Singles => "Singles",
            Self::Groups => "Pointing, pairs and triples",
            Self::Patterns => "Fish, wings and rectangles",
            Self::Advanced => "Larger patterns",
            Self::Chains => "Chains",
            Self::Variants => "Killer and other rules",
        })
    }
}

impl Technique {
    /// The idea, and how to spot it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::LastCell => {
                "A row, column or box with one empty cell takes the one digit that it lacks. Look \
                 first at whatever is fullest."
            }
            Self::HiddenSingle => {
                "Pick a digit, and rule it out of every line and box that has it already. If a \
                 box or line has one cell left for it, it goes there, whatever else that cell \
                 could hold."
            }
            Self::NakedSingle => {
                "Pick a cell, and count off the digits in its row, column and box. If all but one \
                 are there, the cell takes that one. Try cells where full lines cross."
            }
            Self::DirectPointing => {
                "If a box has room for a digit in only one of its lines, no other box can have it \
                 in that line. Treat it as placed there, and a neighbouring box may be left with \
                 a single place."
            }
            Self::DirectClaiming => {
                "If a line has room for a digit in only one box, the rest of that box cannot have \
                 it. Another line through the box may then be left with a single place."
            }
            Self::DirectHiddenPair => {
                "Two digits that fit in only the same two cells of a unit take both. With those \
                 cells spoken for, a third digit may have a single place left."
            }
            Self::DirectHiddenTriple => {
                "Three digits that fit in only the same three cells of a unit take all three. \
                 With those cells spoken for, a fourth digit may have a single place left."
            }
            Self::Pointing => {
                "When all of a box's notes for a digit lie in one line, the box will supply that \
                 line's digit. Remove it from the rest of the line."
            }
            Self::Claiming => {
                "When all of a line's notes for a digit lie in one box, the line will supply that \
                 box's digit. Remove it from the rest of the box."
            }
            Self::NakedPair => {
                "Two cells of a unit with the same two notes, and no others, share those digits. \
                 Remove both from the unit's other cells."
            }
            Self::HiddenPair => {
                "Two digits that are noted in only the same two cells of a unit fill them. Remove \
                 every other note from those two cells."
            }
            Self::NakedTriple => {
                "Three cells of a unit with only three digits between them use all three, even if \
                 no cell has them all. Remove those digits from the unit's other cells."
            }
            Self::HiddenTriple => {
                "Three digits that are noted in only three cells of a unit fill them. Remove \
                 every other note from those cells. Start from the digits with the fewest places."
            }
            Self::NakedQuad => {
                "Four cells of a unit with only four digits between them use all four. Remove \
                 those digits from the unit's other cells. It needs a unit that is nearly empty."
            }
            Self::HiddenQuad => {
                "Four digits that are noted in only four cells of a unit fill them. Remove every \
                 other note from those cells. Look for it in a unit that is nearly empty."
            }
            Self::XWing => {
                "Light one digit. If two rows have it in only the same two columns, they take \
                 opposite corners of that rectangle. Remove it from the rest of both columns. \
                 Rows and columns may swap parts."
            }
            Self::Swordfish => {
                "An X-Wing of three lines: three rows whose places for a digit all lie in three \
                 columns. A row need not have all three. Remove the digit from the rest of those \
                 columns."
            }
            Self::Jellyfish => {
                "An X-Wing of four lines: four rows whose places for a digit all lie in four \
                 columns. Remove the digit from the rest of those columns."
            }
            Self::Skyscraper => {
                "Two parallel lines have two places each for a digit, and one end of each is \
                 level with the other's. Those ends cannot both be true, so one of the two far \
                 ends is. Remove the digit from cells that see both."
            }
            Self::TwoStringKite => {
                "A row and a column have two places each for a digit, and one end of each lies in \
                 the same box. Those cannot both be true, so one of the far ends is. Remove the \
                 digit from the cell that sees both."
            }
            Self::TurbotFish => {
                "Two units, one of them a box, have two places each for a digit, and an end of \
                 one sees an end of the other. One of the far ends is true. Remove the digit from \
                 cells that see both."
            }
            Self::GroupedTurbotFish => {
                "A Turbot Fish in which an end is a few cells of one line in a box, acting as \
                 one. The empty rectangle is its best known form: look for a box whose notes for \
                 a digit make a cross or an L."
            }
            Self::XyWing => {
                "A cell with two notes, X and Y, sees one with X and Z and one with Y and Z. \
                 Whichever it takes, one of those two is Z. Remove Z from cells that see both. \
                 Showing the two-candidate cells helps."
            }
            Self::XyzWing => {
                "An XY-Wing whose middle cell has Z as well. One of the three cells is Z, so \
                 remove it from cells that see all three."
            }
            Self::UniqueRectangle => {
                "Four cells in two rows, two columns and two boxes cannot all be left with the \
                 same two digits, for they could swap and give two solutions. Something else must \
                 go in one of them. Look for three corners with the same pair."
            }
            Self::UniqueLoop => {
                "A unique rectangle with six or more corners: a ring of cells, two in each unit \
                 that it visits, which could swap two digits. Something else must go in one of \
                 them."
            }
            Self::ThreeStrongLinks => {
                "Three units have two places each for a digit, and are joined end to end by cells \
                 that see each other. One of the two free ends is true. Remove the digit from \
                 cells that see both."
            }
            Self::FourStrongLinks => {
                "Four units have two places each for a digit, and are joined end to end by cells \
                 that see each other. One of the two free ends is true. Remove the digit from \
                 cells that see both."
            }
            Self::WxyzWing => {
                "Three cells of a unit have four digits between them, and a cell outside it has \
                 two of those. If one of its two would lock the three, the other is somewhere \
                 among all four cells. Remove it from cells that see each of its places."
            }
            Self::VwxyzWing => {
                "A WXYZ-Wing with one more cell and one more digit: four cells of a unit with \
                 five digits, and a cell outside it with two of them."
            }
            Self::BivalueUniversalGrave => {
                "If every open cell had two notes, and each note two places in each unit, the \
                 puzzle could not have just one solution. Near the end, look for the one cell \
                 with three: it takes the digit that appears three times in its row."
            }
            Self::AlignedPairExclusion => {
                "List the pairs of digits that two cells could take together, and cross out each \
                 pair that would empty a cell seeing both. A note that is in no pair left can go."
            }
            Self::WWing => {
                "Two cells that do not see each other have the same two notes. If a unit has just \
                 two places for one of those digits, and each cell sees one of them, they cannot \
                 both take it. Remove the other digit from cells that see both."
            }
            Self::SimpleColouring => {
                "Wherever a unit has two places for a digit, give them opposite colours, and \
                 spread from there. One colour is true throughout. A colour that appears twice in \
                 a unit is false, and a cell that sees both colours loses the digit."
            }
            Self::FinnedFish => {
                "An X-Wing, Swordfish or Jellyfish with spare places, its fins, in one box. \
                 Either a fin is true or the fish is. Remove only those of the fish's victims \
                 that also see every fin."
            }
            Self::SashimiFish => {
                "A finned fish that lacks a corner, where the fins stand in for it. The argument \
                 is the same: remove those of the fish's victims that also see every fin."
            }
            Self::AlsXz => {
                "An almost locked set is some cells of a unit with one digit more than they have \
                 cells. If two such sets cannot both have a digit X, one of them holds all its \
                 others. Remove any other shared digit Z from cells that see all its places in \
                 both."
            }
            Self::XCycle => {
                "Follow one digit round a ring, by turns through a unit with two places for it \
                 and to a cell that sees the last. When the ring closes, every link holds the \
                 digit at one end. Remove it from cells that see both ends of a link."
            }
            Self::YCycle => {
                "A ring of cells with two notes each, in which each shares a digit with the next. \
                 Every shared digit is in one of its two cells, so remove it from cells that see \
                 both."
            }
            Self::XChain => {
                "Suppose that a cell is not some digit, and follow that digit alone: off, on, \
                 off, on. If the chain ends with it on, one of its two ends is true. Remove the \
                 digit from cells that see both."
            }
            Self::XyChain => {
                "Suppose that a cell with two notes is not Z. It takes its other digit, which \
                 settles the next such cell, and so on. If the last is Z, one of the ends is. \
                 Remove Z from cells that see both."
            }
            Self::XyCycle => {
                "A ring that mixes both kinds of link: cells with two notes, and units with two \
                 places. When it closes, one end of every link is true. Remove whatever both ends \
                 of a link rule out."
            }
            Self::ForcingChain => {
                "Suppose that a note is false, and follow cells with two notes and units with two \
                 places, across any digits. Either it is true, or the chain's last note is. \
                 Remove whatever both would rule out."
            }
            Self::Nishio => {
                "Suppose that a digit goes in a cell, and fill in that digit alone as far as it \
                 is forced. If some unit is left without it, remove the note."
            }
            Self::MultipleForcingChains => {
                "Try each note of a cell, or each place of a digit in a unit, and follow a chain \
                 from it. What every one of them leads to is true."
            }
            Self::DynamicForcingChain => {
                "A chain that remembers: each link may use all that the supposition has ruled out \
                 so far. If it makes a note both true and false, remove the note that it began \
                 from."
            }
            Self::Trial => {
                "The last resort. Set a bookmark, place a note's digit and fill in the singles. \
                 At a cell that still has a choice, try each way. If all of them end in a \
                 contradiction, go back and remove the note."
            }
            Self::LastInCage => "A cage with one empty cell takes what is left of its sum.",
            Self::OnlyCombination => {
                "Some sums can be made in only one way, such as 3 from 1 and 2. Remove every \
                 other digit from the cage. Look for the lowest and highest sums."
            }
            Self::RuleOf45 => {
                "A row, column or box adds up to 45, or 21 on a 6×6. Add up the cages that lie in \
                 it. If just one cell is left over, or sticks out, the difference is its digit."
            }
            Self::CageCombinations => {
                "List the sets of digits that make a cage's sum. Remove any digit that is in none \
                 of them. Selecting a cage shows the list."
            }
            Self::CageCandidates => {
                "Try a note in one cell of a cage. If the other cells' notes cannot make up the \
                 rest of the sum, remove it."
            }
            Self::VariantRule => {
                "Take one dot, line or other clue at a time, and ask of each note whether its \
                 neighbours there could still go with it. Here a white dot joins consecutive \
                 digits."
            }
            Self::CagePointing => {
                "A digit that is in every combination of a cage must go somewhere in it. Remove \
                 it from cells that see all its places in the cage."
            }
            Self::CommonPeers => {
                "When extra rules let a cell see all of a unit's places for a digit, that cell \
                 cannot take it. With diagonals, look where a diagonal meets the lines of its \
                 places."
            }
            Self::InniesAndOuties => {
                "The rule of 45 with two or more cells left over gives their total. Treat them as \
                 a cage with that sum."
            }
            Self::CageClaiming => {
                "If all of a unit's places for a digit lie in one cage, the cage has that digit. \
                 Drop the combinations without it, and remove the notes that only those had."
            }
            Self::CageClash => {
                "A combination that would leave nothing for a cell, or another cage, that sees \
                 the whole cage is ruled out. Remove the notes that only it had."
            }
        }
    }
}
