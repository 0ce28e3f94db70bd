//! What follows the writing of a file.

use bevy::prelude::*;

use crate::app::action::Actions;
use crate::app::platform::files::save::{Purpose, Saved};
use crate::media::file;

pub fn tell(saved: On<Saved>, mut actions: ResMut<Actions>) {
    actions.tell(format_args!("saved {}", saved.path.display()));
}

pub fn show_printed(saved: On<Saved>, mut actions: ResMut<Actions>) {
    if saved.purpose == Purpose::Printing
        && let Err(error) = open::that_detached(&saved.path)
    {
        actions.tell(format_args!("no program opened it for printing: {}", file::cause(&error)));
    }
}
