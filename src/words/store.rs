//! What goes wrong with stored files.

use std::fmt::{self, Display, Formatter};

use crate::maze::generator::SIDES;
use crate::media::words::joined;
use crate::platform::IS_BROWSER;
use crate::store::lesson::Fault;
use crate::store::{Failure, FileFault, Notice, Trouble, backup, link};

impl Display for Trouble {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside { path, cause, aside } => write!(
                f,
                "{} was damaged ({cause}), and has been set aside as {}",
                path.display(),
                aside.file_name().unwrap_or_default().display()
            ),
            Self::Newer { path } => {
                write!(f, "{} is from a newer Gridlight, and has been left alone", path.display())
            }
            Self::Unreadable { path, cause } => {
                write!(f, "{} cannot be read ({cause}), and has been left alone", path.display())
            }
        }
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(trouble) => trouble.fmt(f),
            Self::Copied => f.write_str(
                "This game is open in another window or tab, so here you are playing a copy",
            ),
            Self::Gone => f.write_str("That game is no longer there"),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk { cause, .. } if IS_BROWSER => write!(
                f,
                "Cannot save in this browser: {cause}. You can play on, and export your games from Settings"
            ),
            Self::Disk { folder, cause } => write!(
                f,
                "Cannot save to {}: {cause}. You can play on, and Gridlight will keep trying",
                folder.display()
            ),
            Self::Stopped => {
                f.write_str("Cannot save, for a fault in Gridlight. Start it again to go on saving")
            }
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(fault) => write_fault(f, "lesson", fault),
            Self::NoSubject => {
                f.write_str("a lesson must have one puzzle, maze or carving, and no more")
            }
            Self::CarvingSize => {
                write!(f, "a carving's size must be from {} to {}", SIDES.start(), SIDES.end())
            }
            Self::Rules(why) => write!(f, "the lesson's puzzle cannot be searched: {why}"),
            Self::Algorithm { name, known } => {
                write!(
                    f,
                    "'{name}' is not an algorithm for this lesson: choose {}",
                    joined(known, "or")
                )
            }
            Self::Crowded => f.write_str("a race has at most four algorithms"),
        }
    }
}

impl Display for link::Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str(
                "This link is damaged or cut short. Ask for it again, and copy all of it",
            ),
            Self::Newer => f.write_str("This link is from a newer Gridlight"),
            Self::TooLong => {
                f.write_str("This is too large for a link. It can be passed on as a file")
            }
            Self::Lesson(fault) => write!(f, "This link does not open: {fault}"),
        }
    }
}

impl Display for backup::Unopened {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_fault(f, "backup", &self.0)
    }
}

fn write_fault(f: &mut Formatter<'_>, kind: &str, fault: &FileFault) -> fmt::Result {
    match fault {
        FileFault::Unreadable(cause) => f.write_str(cause),
        FileFault::Damaged(cause) => write!(f, "the {kind} is damaged: {cause}"),
        FileFault::Newer => write!(f, "the {kind} is from a newer Gridlight"),
    }
}
