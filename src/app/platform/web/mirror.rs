//! What egui tells screen readers, passed to the page, since a canvas is blank to them.

use std::cell::Cell;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, Role};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, egui};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::app::platform::input::Passing;
use crate::app::platform::sleep;

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    fn mirror(json: &str);
}

thread_local! {
    static PRESSED: Cell<Option<egui::Pos2>> = const { Cell::new(None) };
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Item<'a> {
    text: &'a str,
    is_button: bool,
    is_off: bool,
    /// Whether it is to be read out as it changes.
    is_news: bool,
    /// Left, top, width and height, in the page's pixels.
    place: [f32; 4],
}

impl<'a> Item<'a> {
    fn of(node: &'a Node, zoom: f32) -> Option<Self> {
        if node.role() == Role::TextRun {
            return None;
        }
        let bounds = node.bounds()?;
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        Some(Self {
            text: node.label().or(node.value())?,
            is_button: node.role() == Role::Button,
            is_off: node.is_disabled(),
            is_news: node.live().is_some(),
            place: place.map(|points| (points as f32 * zoom).round()),
        })
    }
}

#[wasm_bindgen(js_name = pressAt)]
pub fn press_at(x: f32, y: f32) {
    PRESSED.set(Some(egui::pos2(x, y)));
    sleep::wake();
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, press.in_set(Passing)).add_systems(
        PostUpdate,
        pass_on
            .after(EguiPostUpdateSet::ProcessOutput)
            .before(EguiPostUpdateSet::PostProcessOutput),
    );
}

fn press(egui: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let Some(place) = PRESSED.take() else { return };
    let pos = place / context.get_mut().zoom_factor();
    let button = egui::PointerButton::Primary;
    let click = |pressed| egui::Event::PointerButton { pos, button, pressed, modifiers: default() };
    input.events.extend([egui::Event::PointerMoved(pos), click(true), click(false)]);
}

fn pass_on(egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else { return };
    let zoom = context.get_mut().zoom_factor();
    let mut items: Vec<Item> =
        update.nodes.iter().filter_map(|(_, node)| Item::of(node, zoom)).collect();
    items.sort_by_key(|Item { place: [left, top, ..], text, .. }| {
        (*top as i32, *left as i32, *text)
    });
    mirror(&serde_json::to_string(&items).unwrap_or_default());
}
