//! The whole app without a window.

mod camera;
mod controls;
mod keeping;
mod layout;
mod model;
mod monkey;
mod presenting;
mod process;
mod rig;
mod showing;
mod sizes;
mod variants;
