//! Pictures, films and handouts of a show, and the parts of them that the window draws too.

mod handout;
pub mod parts;
mod plan;
mod reel;
mod room;
mod scene;
mod slide;
mod trace;
mod whole;
mod worksheet;

pub use handout::{Handout, Steps};
pub use plan::{Error, Notes, Panels, Plan, Progress};
pub use reel::Reel;
pub use room::Room;
pub use scene::{Diagram, Key, Manner, Scene, Tempo};
pub use slide::still;
