//! What any widget may need, which rides in egui's context as its style does.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy_egui::egui::{self, Context, Id, Pos2, Rect, Response, Sense, Ui, Vec2};

use super::brush::Brush;
use super::keys::KeyTable;
use super::scale::{Height, Shape};
use crate::app::action::Action;
use crate::media::palette::{DARK, Palette};

/// How many points of scrolling zoom by a factor of e.
const SCROLL_PER_ZOOM: f32 = 160.0;

/// Where a button was drawn, for tests of the layout.
#[cfg(test)]
#[derive(Clone, Debug)]
pub struct Control {
    pub id: Id,
    pub label: String,
    pub layer: egui::LayerId,
    pub rect: Rect,
    pub clip: Rect,
    pub scrolls: bool,
}

pub struct Gesture {
    /// A factor, and the point that it leaves in place. With no point there is no zooming.
    pub zoom: f32,
    pub about: Option<Pos2>,
    pub pan: Vec2,
}

/// A new one is made for each pass.
pub(super) struct Kit {
    palette: &'static Palette,
    shape: Shape,
    /// `None` where there is no keyboard.
    keys: Option<KeyTable>,
    /// The picture's room, where that is beside an upright arrangement.
    pub easel: Option<Rect>,
    asked: Mutex<Vec<Action>>,
    /// Where the mode would have messages, if it has said.
    pub message_room: OnceLock<Rect>,
    #[cfg(test)]
    pub controls: Mutex<Vec<Control>>,
}

impl Kit {
    pub fn install(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(self)));
    }

    pub fn new(
        palette: &'static Palette,
        shape: Shape,
        keys: Option<KeyTable>,
        easel: Option<Rect>,
    ) -> Self {
        Self {
            palette,
            shape,
            keys,
            easel,
            asked: Mutex::default(),
            message_room: OnceLock::new(),
            #[cfg(test)]
            controls: Mutex::default(),
        }
    }

    pub fn of(context: &Context) -> Arc<Self> {
        let installed = context.data(|data| data.get_temp(Id::NULL));
        installed.unwrap_or_else(|| Self::new(&DARK, Shape::Wide, None, None).into())
    }

    /// What the controls have asked for.
    pub fn take_actions(&self) -> Vec<Action> {
        std::mem::take(&mut self.asked.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub trait UiExt {
    fn palette(&self) -> &'static Palette;
    fn is_upright(&self) -> bool;
    /// Whether there are fingers, and no keyboard or mouse.
    fn is_handheld(&self) -> bool;
    fn height_of(&self, height: Height) -> f32;
    /// The space between two widgets.
    fn gap(&self) -> f32;
    /// Queues an action.
    fn send(&self, action: impl Into<Action>);
    fn key_for(&self, action: &Action) -> Option<String>;
    fn brush(&self) -> Brush;
    /// Has messages rise from the foot of this room, and keep to its width.
    fn hold_messages(&self);
    /// What the wheel, a drag or two fingers ask of a widget in this frame.
    fn gesture(&self, response: &Response) -> Gesture;
    /// Tells screen readers of something that is only painted.
    fn describe(&self, rect: Rect, id: Id, text: impl Fn() -> String) -> egui::Response;
}

impl UiExt for Ui {
    fn palette(&self) -> &'static Palette {
        Kit::of(self.ctx()).palette
    }

    fn is_upright(&self) -> bool {
        Kit::of(self.ctx()).shape == Shape::Upright
    }

    fn is_handheld(&self) -> bool {
        Kit::of(self.ctx()).keys.is_none()
    }

    fn height_of(&self, height: Height) -> f32 {
        height.in_shape(Kit::of(self.ctx()).shape)
    }

    fn gap(&self) -> f32 {
        self.spacing().item_spacing.y
    }

    fn send(&self, action: impl Into<Action>) {
        let kit = Kit::of(self.ctx());
        kit.asked.lock().unwrap_or_else(PoisonError::into_inner).push(action.into());
    }

    fn key_for(&self, action: &Action) -> Option<String> {
        Kit::of(self.ctx()).keys.as_ref()?.key_for(action)
    }

    fn brush(&self) -> Brush {
        Brush(self.painter().clone())
    }

    fn hold_messages(&self) {
        Kit::of(self.ctx()).message_room.get_or_init(|| self.max_rect());
    }

    fn gesture(&self, response: &Response) -> Gesture {
        let is_on_it =
            |pinch: &egui::MultiTouchInfo| response.interact_rect.contains(pinch.start_pos);
        if let Some(pinch) = self.input(|input| input.multi_touch()).filter(is_on_it) {
            return Gesture {
                zoom: pinch.zoom_delta,
                about: Some(pinch.center_pos),
                pan: pinch.translation_delta,
            };
        }
        let zoom = self.input(|input| {
            input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp()
        });
        Gesture { zoom, about: response.hover_pos(), pan: response.drag_delta() }
    }

    fn describe(&self, rect: Rect, id: Id, text: impl Fn() -> String) -> egui::Response {
        let response = self.interact(rect, id, Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, text()));
        response
    }
}
