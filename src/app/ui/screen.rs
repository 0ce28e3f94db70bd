//! One pass of drawing: its beginning, the room that it leaves the mode, and its end.

use bevy::prelude::{
    App, Assets, IntoScheduleConfigs, Local, PreUpdate, Res, ResMut, Resource, Shader, Single,
    Window,
};
use bevy_egui::egui::{self, Color32, Context, Rect, Ui, UiBuilder, Vec2};
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass};

use super::keys::KeyTable;
use super::kit::Kit;
use super::scale::{GAP, Shape};
use super::theme::{self, Look, colour};
use crate::app::action::{Action, Actions};
use crate::app::phase::Draw;
use crate::app::platform::{Fullscreen, Preferences, Surroundings};
use crate::media::palette::Colour;

#[derive(Resource)]
pub struct Screen {
    pub context: Context,
    /// The window's logical size.
    pub size: Vec2,
    /// The room for the mode.
    pub body: Rect,
    /// The room for its picture, on a phone that is held sideways.
    pub easel: Option<Rect>,
    /// Whether to leave out the controls that a class need not see.
    pub is_bare: bool,
    /// The size of text that the user asks for, as a factor, and the part of that which the window
    /// is too small to grant by zooming.
    pub text_scale: f32,
    pub text_owed: f32,
    /// What dims the window behind a dialog.
    pub veil: Color32,
}

/// What the mode on show tells the frame round it. Each mode inserts its own on entering.
#[derive(Resource, Default)]
pub struct Guide {
    /// What the mode is for.
    pub about: &'static str,
    /// Its links in the top bar.
    pub links: Vec<(&'static str, Action)>,
    /// Whether it has an audience, and so a link to a fullscreen with fewer controls.
    pub presents: bool,
    /// How far above the foot of a wide window messages hide least.
    pub message_lift: f32,
}

/// What holds the keyboard, as of the last frame drawn.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Board,
    Control,
    Text,
}

impl Screen {
    /// Takes egui's context. Its fonts arrive with the next pass, so this comes before the first.
    pub fn adopt(&mut self, context: &Context) {
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A press is timed by its frames, so one slow frame would make a tap too long to count.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        context.set_fonts(theme::fonts());
        self.context = context.clone();
    }

    /// A `Ui` on the window's background.
    pub fn ui(&self, name: &str, rect: Rect) -> Ui {
        let mut ui =
            Ui::new(self.context.clone(), egui::Id::new(name), UiBuilder::new().max_rect(rect));
        ui.set_clip_rect(self.context.viewport_rect());
        ui
    }

    #[cfg(test)]
    pub fn controls(&self) -> Vec<super::kit::Control> {
        Kit::of(&self.context).controls.lock().unwrap().clone()
    }
}

pub(super) fn plugin(app: &mut App) {
    let screen = Screen {
        context: Context::default(),
        size: Vec2::ZERO,
        body: Rect::ZERO,
        easel: None,
        is_bare: false,
        text_scale: 1.0,
        text_owed: 1.0,
        veil: Color32::TRANSPARENT,
    };
    app.insert_resource(screen).init_resource::<Guide>().init_resource::<Focus>().add_systems(
        EguiPrimaryContextPass,
        ((restyle, begin).chain().in_set(Draw::Begin), end.in_set(Draw::End)),
    );
}

/// Ties the screen to the real window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .add_systems(PreUpdate, follow_window.after(EguiPreUpdateSet::InitContexts));
    let shader = Shader::from_wgsl(include_str!("../../../assets/shaders/egui.wgsl"), "egui.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&EGUI_SHADER_HANDLE, shader);
}

fn follow_window(
    mut screen: ResMut<Screen>,
    mut egui: Single<&mut EguiContext>,
    window: Single<&Window>,
) {
    screen.size = egui::vec2(window.width(), window.height());
    if screen.context != *egui.get_mut() {
        screen.adopt(egui.get_mut());
    }
}

fn restyle(
    mut screen: ResMut<Screen>,
    look: Res<Look>,
    preferences: Res<Preferences>,
    mut styled: Local<Option<(Look, Shape)>>,
) {
    let zoom = theme::zoom(screen.size, preferences.text_size);
    screen.context.set_zoom_factor(zoom);
    screen.text_scale = theme::text_scale(preferences.text_size);
    screen.text_owed = (theme::zoom(screen.size, 100) * screen.text_scale / zoom).max(1.0);
    let shape = theme::shape(screen.size);
    if styled.replace((*look, shape)) != Some((*look, shape)) {
        screen.context.all_styles_mut(|style| *style = theme::style(*look, shape));
    }
}

fn begin(
    mut screen: ResMut<Screen>,
    look: Res<Look>,
    keys: Res<KeyTable>,
    guide: Res<Guide>,
    fullscreen: Res<Fullscreen>,
    surroundings: Res<Surroundings>,
) {
    let shape = theme::shape(screen.size);
    let whole = screen.context.viewport_rect();
    let (easel, column) = whole.split_left_right_at_x(whole.max.x - theme::COLUMN);
    (screen.easel, screen.body) = if theme::is_sideways(screen.size) {
        (Some(easel.shrink(GAP).with_max_x(easel.max.x)), column)
    } else {
        (None, whole)
    };
    let keys = if surroundings.is_handheld { None } else { Some(keys.clone()) };
    Kit::new(look.palette, shape, keys, screen.easel).install(&screen.context);
    // With no keyboard, the top bar is the only way out of fullscreen.
    let has_keyboard =
        shape == Shape::Wide && !screen.context.input(|input| input.has_touch_screen());
    screen.is_bare = fullscreen.0 && guide.presents && has_keyboard;
    screen.veil = colour(Colour::BLACK.faded(if look.palette.is_dark { 0.85 } else { 0.55 }));
}

fn end(screen: Res<Screen>, mut focus: ResMut<Focus>, mut actions: ResMut<Actions>) {
    *focus = match screen.context.memory(|memory| memory.focused()) {
        None => Focus::Board,
        Some(_) if screen.context.text_edit_focused() => Focus::Text,
        Some(_) => Focus::Control,
    };
    for action in Kit::of(&screen.context).take_actions() {
        actions.send(action);
    }
}
