//! A search's diagram in a panel, where it can be zoomed, panned and clicked.

use bevy_egui::egui::{CursorIcon, Id, Rect, Response, Sense, Ui, Vec2};

use super::explain::speak;
use crate::app::action::StageAction;
use crate::app::ui::scale::{GAP, TIGHT};
use crate::app::ui::{Brush, UiExt, area, layout};
use crate::playback::Label;
use crate::playback::film::{Diagram, Manner, Scene, parts};

const MOST_ZOOM: f32 = 12.0;

/// The pan and zoom, which last as long as one showing does.
#[derive(Clone, Copy)]
struct Lens {
    showing: u64,
    zoom: f32,
    pan: Vec2,
}

impl Lens {
    fn follow_pointer(&mut self, ui: &Ui, response: &Response) {
        let rect = response.rect;
        let gesture = ui.gesture(response);
        if let Some(pointer) = gesture.about {
            let zoom = (self.zoom * gesture.zoom).clamp(1.0, MOST_ZOOM);
            let fixed = pointer - rect.min;
            self.pan = fixed - (fixed - self.pan) * (zoom / self.zoom);
            self.zoom = zoom;
        }
        self.pan = (self.pan + gesture.pan).clamp(rect.size() * (1.0 - self.zoom), Vec2::ZERO);
    }
}

/// Fills the room with the diagram of this number.
pub fn draw(
    ui: &mut Ui,
    search: &impl Scene,
    (number, diagram): (usize, &Diagram),
    showing: u64,
    manner: Manner,
) {
    layout::panel(ui, GAP, |ui| {
        let room = Brush::rect(parts::frame_diagram(
            &mut ui.brush(),
            diagram,
            area(ui.max_rect()),
            manner,
        ));
        speak(ui, ui.max_rect(), &diagram.title);
        let id = Id::new(("diagram", number));
        let kept = ui.data(|data| data.get_temp::<Lens>(id)).filter(|lens| lens.showing == showing);
        let mut lens = kept.unwrap_or(Lens { showing, zoom: 1.0, pan: Vec2::ZERO });
        // In an upright window the wheel and a drag scroll the panels, until a pinch has zoomed.
        let is_scrolled = ui.is_upright() && lens.zoom == 1.0;
        let sense = if is_scrolled { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
        let pointer = ui.interact(room, id, sense);
        if !is_scrolled || ui.input(|input| input.zoom_delta() != 1.0) {
            lens.follow_pointer(ui, &pointer);
            ui.data_mut(|data| data.insert_temp(id, lens));
        }
        let zoomed = area(Rect::from_min_size(room.min + lens.pan, room.size() * lens.zoom));
        search.paint_diagram(number, &mut Brush(ui.painter_at(room.expand(TIGHT))), zoomed, manner);
        let spot = pointer.interact_pointer_pos().or(pointer.hover_pos());
        if let Some(step) =
            spot.and_then(|spot| search.step_at(number, spot.into(), zoomed, manner.text))
        {
            let pointer = pointer.on_hover_cursor(CursorIcon::PointingHand);
            if pointer.on_hover_text_at_pointer(Label::Step(step).to_string()).clicked() {
                ui.send(StageAction::GoTo(step));
            }
        }
    });
}
