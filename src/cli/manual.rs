//! `gridlight manual`: the manual pages and shell completions, for packaging.

use std::io;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;

use super::report::{Ending, Failure, Status};
use crate::media::file;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write them in
    folder: PathBuf,
}

pub fn run(Args { folder }: Args, program: Command) -> Ending {
    write_all(program, &folder).map_err(|error| Failure::about(&folder)(file::cause(&error)))?;
    Ok(Status::Done)
}

fn write_all(program: Command, folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut program.clone(), "gridlight", folder)?;
    }
    clap_mangen::generate_to(program, folder)
}
