//! Placing a button, and acting on its click.

use bevy_egui::egui::{
    CursorIcon, Direction, Layout, Response, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use super::describe::{Aside, Button};
use crate::app::action::Dialog;
use crate::app::ui::kit::UiExt;

impl Button {
    /// Shows it as wide as the room, and says whether it was clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        self.show_at(ui, width)
    }

    /// Shows it no wider than it needs to be, with this much to spare.
    pub fn show_snug(self, ui: &mut Ui, spare: f32) -> bool {
        let width = self.width(ui) + spare;
        self.show_at(ui, width)
    }

    pub fn show_at(self, ui: &mut Ui, width: f32) -> bool {
        let (_, rect) = ui.allocate_space(vec2(width, ui.height_of(self.height)));
        // A control is known from frame to frame by its name, so it may move while it is pressed.
        let id = ui.id().with(self.name.unwrap_or(&self.label));
        let layout = Layout::centered_and_justified(Direction::LeftToRight);
        let room = UiBuilder::new().id(id).max_rect(rect).layout(layout);
        let response = self.explain(self.paint(&mut ui.new_child(room)));
        #[cfg(test)]
        self.record(ui, &response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked()
            && let Some(action) = self.action
        {
            if self.closes_dialog {
                ui.send(Dialog::None);
            }
            ui.send(action);
        }
        response.clicked()
    }

    /// Tells screen readers and the pointer what it is.
    fn explain(&self, mut response: Response) -> Response {
        response.widget_info(|| {
            let aside = if let Aside::Text(aside) = &self.aside { aside } else { "" };
            let under = self.under.as_deref().unwrap_or(aside);
            let name = format!("{} {under}", self.label);
            let info = WidgetInfo::labeled(WidgetType::Button, !self.disabled, name.trim_end());
            WidgetInfo { selected: self.on, ..info }
        });
        if let Some(tip) = &self.tip {
            response = response.on_hover_text(tip);
        }
        if self.disabled { response } else { response.on_hover_cursor(CursorIcon::PointingHand) }
    }

    #[cfg(test)]
    fn record(&self, ui: &Ui, response: &Response) {
        use crate::app::ui::kit::{Control, Kit};
        Kit::of(ui.ctx()).controls.lock().unwrap().push(Control {
            id: response.id,
            label: self.label.clone(),
            layer: ui.layer_id(),
            rect: response.rect,
            clip: ui.clip_rect(),
            scrolls: ui.stack().contained_in(bevy_egui::egui::UiKind::ScrollArea),
        });
    }
}
