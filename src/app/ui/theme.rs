//! The theme in force, and egui's fonts, style and zoom.

use bevy::prelude::{App, DetectChangesMut, IntoScheduleConfigs, Res, ResMut, Resource, Update};
use bevy_egui::egui::style::{ScrollStyle, WidgetVisuals};
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle, Vec2, Visuals, vec2};

use super::scale::{
    BODY, CAPTION, GAP, Height, INSET, PAD, PANEL_RADIUS, RADIUS, Shape, TIGHT, TITLE,
};
use crate::app::phase::Phase;
use crate::app::platform::{Preferences, Surroundings};
use crate::media::canvas::Weight;
use crate::media::palette::{Colour, DARK, HIGH_CONTRAST, LIGHT, Palette};
use crate::store::{Settings, Theme};

/// A window this many times as high as it is wide is upright.
const UPRIGHT_ASPECT: f32 = 1.15;
/// So is one narrower than this, in which the wide arrangement would be too small to read.
const NARROW: f32 = 640.0;
/// A lower window is a phone on its side. It has the upright arrangement in a column of this width,
/// and the picture beside that.
const LOW: f32 = 450.0;
pub(super) const COLUMN: f32 = 360.0;
/// With its frame, a tooltip this wide fits the narrowest window.
const UPRIGHT_TOOLTIP: f32 = 320.0;
/// Zooming in steps keeps a resize from redrawing every glyph at every pixel.
const ZOOM_STEPS: f32 = 40.0;

/// The settings and the system's preferences, taken together.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Look {
    pub palette: &'static Palette,
    pub animates: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Look { palette: &DARK, animates: true })
        .add_systems(Update, choose.in_set(Phase::Follow));
}

fn choose(preferences: Res<Preferences>, system: Res<Surroundings>, mut look: ResMut<Look>) {
    let palette = match preferences.theme {
        Theme::System if system.high_contrast => &HIGH_CONTRAST,
        Theme::System if system.light => &LIGHT,
        Theme::System | Theme::Dark => &DARK,
        Theme::Light => &LIGHT,
        Theme::HighContrast => &HIGH_CONTRAST,
    };
    let animates = !preferences.reduced_motion && !system.reduced_motion;
    look.set_if_neq(Look { palette, animates });
}

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub(super) fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::SemiBold => FontFamily::Name("semibold".into()),
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}

pub(super) fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    // A browser goes without egui's fonts, for their size, but code needs this one.
    if fallbacks.is_empty() {
        let hack = egui::FontData::from_static(epaint_default_fonts::HACK_REGULAR);
        fonts.font_data.insert("Hack".into(), hack.into());
        fallbacks.push("Hack".into());
        fonts.families.insert(FontFamily::Monospace, fallbacks.clone());
    }
    for weight in Weight::ALL {
        let name = format!("Inter {weight:?}");
        fonts
            .font_data
            .insert(name.clone(), egui::FontData::from_static(weight.font_file()).into());
        fonts.families.insert(family(weight), [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

/// The arrangement for a window of this logical size.
pub(super) fn shape(window: Vec2) -> Shape {
    if window.y > window.x * UPRIGHT_ASPECT || window.x < NARROW || is_sideways(window) {
        Shape::Upright
    } else {
        Shape::Wide
    }
}

pub(super) fn is_sideways(window: Vec2) -> bool {
    window.y < LOW && window.x > window.y
}

pub(super) fn text_scale(text_size: u16) -> f32 {
    let [smallest, largest] = Settings::TEXT_SIZES;
    f32::from(text_size.clamp(smallest, largest)) / 100.0
}

/// The zoom for a window of this logical size.
pub fn zoom(window: Vec2, text_size: u16) -> f32 {
    // Every screen is laid out to fit the least room, and beyond ample room everything grows.
    let (least, ample) = match shape(window) {
        Shape::Wide => (vec2(880.0, 640.0), vec2(1280.0, 800.0)),
        Shape::Upright if is_sideways(window) => (vec2(640.0, 360.0), Vec2::INFINITY),
        Shape::Upright => (vec2(360.0, 640.0), vec2(560.0, 900.0)),
    };
    let wanted = (window / ample).min_elem().max(1.0) * text_scale(text_size);
    let fitted = wanted.min((window / least).min_elem());
    ((fitted * ZOOM_STEPS).floor() / ZOOM_STEPS).max(0.25)
}

fn widget(fill: Colour, palette: &Palette) -> WidgetVisuals {
    WidgetVisuals {
        bg_fill: colour(fill),
        weak_bg_fill: colour(fill),
        bg_stroke: Stroke::NONE,
        fg_stroke: Stroke::new(1.0, colour(palette.text)),
        corner_radius: RADIUS.into(),
        expansion: 0.0,
    }
}

fn visuals(palette: &Palette) -> Visuals {
    let mut visuals = if palette.is_dark { Visuals::dark() } else { Visuals::light() };
    visuals.widgets.noninteractive = widget(palette.panel, palette);
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, colour(palette.raised));
    visuals.widgets.inactive = widget(palette.raised, palette);
    visuals.widgets.hovered = widget(palette.raised.mix(palette.text, 0.1), palette);
    visuals.widgets.active = widget(palette.selected, palette);
    visuals.widgets.open = widget(palette.panel, palette);
    visuals.window_fill = colour(palette.panel);
    visuals.panel_fill = colour(palette.panel);
    visuals.extreme_bg_color = colour(palette.background);
    visuals.faint_bg_color = colour(palette.raised);
    visuals.window_corner_radius = PANEL_RADIUS.into();
    visuals.menu_corner_radius = RADIUS.into();
    visuals.window_stroke = Stroke::new(1.0, colour(palette.line.faded(0.6)));
    let shade = colour(Colour::BLACK.faded(0.3));
    visuals.window_shadow = egui::Shadow { offset: [0, 8], blur: 32, spread: 0, color: shade };
    visuals.popup_shadow = visuals.window_shadow;
    visuals.window_highlight_topmost = false;
    visuals.weak_text_color = Some(colour(palette.muted));
    visuals.error_fg_color = colour(palette.wrong);
    visuals.selection.bg_fill = colour(palette.selected);
    visuals.selection.stroke = Stroke::new(1.5, colour(palette.text));
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    visuals
}

pub(super) fn style(look: Look, shape: Shape) -> egui::Style {
    let mut style = egui::Style { visuals: visuals(look.palette), ..Default::default() };
    style.animation_time = if look.animates { 0.12 } else { 0.0 };
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(CAPTION)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, FontId::new(TITLE, family(Weight::Bold))),
    ]);
    style.spacing.item_spacing = Vec2::splat(if shape == Shape::Wide { GAP } else { GAP - 2.0 });
    style.spacing.window_margin = PAD.into();
    style.spacing.menu_margin = GAP.into();
    if shape == Shape::Upright {
        style.spacing.tooltip_width = UPRIGHT_TOOLTIP;
    }
    style.spacing.button_padding = vec2(INSET, TIGHT);
    style.spacing.interact_size.y = Height::Small.in_shape(shape);
    style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::thin() };
    style.spacing.scroll.floating_allocated_width = GAP;
    style.spacing.scroll.dormant_handle_opacity = 0.25;
    style.spacing.scroll.active_handle_opacity = 0.4;
    style.interaction.selectable_labels = false;
    style
}
