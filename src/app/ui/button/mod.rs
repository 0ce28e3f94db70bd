//! egui's button, in the window's tones. It can send an action, and name that action's key.

mod describe;
mod look;
mod show;

pub use describe::Button;
pub use look::focus_ring;
