//! The whole app without a window.

mod camera;
mod coaching;
mod controls;
mod history;
mod keeping;
mod layout;
mod mazes;
mod model;
mod monkey;
mod pencil;
mod presenting;
mod process;
mod rig;
mod sharing;
mod showing;
mod sizes;
mod teaching;
mod variants;
