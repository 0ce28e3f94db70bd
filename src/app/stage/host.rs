//! What a mode adds to its stage's screen.

use bevy_egui::egui::Ui;

use crate::app::ui::Button;
use crate::playback::film::Manner;

pub trait Host {
    /// Draws a lane's board or maze in the room that is left.
    fn picture(&mut self, ui: &mut Ui, lane: usize, manner: Manner);

    /// The most width that a picture of this height can use.
    fn widest(&self, height: f32) -> f32 {
        height
    }

    /// In place of the search's own, or while there is no search.
    fn caption(&self) -> Option<String> {
        None
    }

    /// In place of a lesson's introduction.
    fn remark(&self) -> Option<String> {
        None
    }

    /// What is being searched, in small type by the picture.
    fn small_print(&self) -> Option<String> {
        None
    }

    /// Beside the choice of algorithm.
    fn tools(&self) -> Vec<Button> {
        Vec::new()
    }

    /// Under the picture, except in a race.
    fn picture_tools(&self) -> Vec<Button> {
        Vec::new()
    }

    /// Rows of what the class may choose just now. They take the place of the tools, and show even
    /// in fullscreen.
    fn choices(&self) -> Vec<Vec<Button>> {
        Vec::new()
    }

    /// Places to jump to, beyond those of any search.
    fn jumps(&self) -> Vec<Button> {
        Vec::new()
    }
}
