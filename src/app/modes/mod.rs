//! The modes. Each is a state and a plugin, and none imports another.

pub mod camera;
pub mod maze;
pub mod play;
pub mod present;
