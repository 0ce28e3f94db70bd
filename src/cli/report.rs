//! How a subcommand ends: its exit status and its messages.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;

use super::interrupt;

/// The exit status. A batch ends with the worst of its items, which is their `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    NoAnswer = 1,
    BadInput = 2,
}

/// What stops a subcommand early.
#[derive(Debug)]
pub enum Failure {
    /// The reader of standard output has gone, which is no error.
    ClosedPipe,
    Message(Status, String),
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self::Message(Status::BadInput, message.to_string())
    }

    /// Makes an error into bad input that names its file.
    pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |error| Self::bad_input(format_args!("{}: {error}", path.display()))
    }

    pub fn no_answer(message: impl Display) -> Self {
        Self::Message(Status::NoAnswer, message.to_string())
    }
}

/// For errors in writing results. An error in reading should name its file: use `bad_input`.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::bad_input(format_args!("cannot write the results: {error}")),
        }
    }
}

pub type Ending = Result<Status, Failure>;

/// Tells the user something on standard error, which may itself be closed.
pub fn warn(message: impl Display) {
    interrupt::give_way();
    // In one write, so that results going to the same place cannot land in the middle of it.
    let _ = io::stderr().write_all(format!("gridlight: {message}\n").as_bytes());
}

/// The form in which results are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
}

impl Form {
    pub fn from_json_flag(json: bool) -> Self {
        if json { Self::Json } else { Self::Text }
    }
}

/// Writes one line of `--json` output.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

pub fn exit_code(ending: Ending) -> ExitCode {
    interrupt::give_way();
    let status = match ending {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => Status::Done,
        Err(Failure::Message(status, message)) => {
            warn(message);
            status
        }
    };
    ExitCode::from(status as u8)
}
