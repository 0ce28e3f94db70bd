//! egui's fonts and style, made from the palette.

use bevy_egui::egui::{self, FontFamily, FontId, Stroke, TextStyle};

use super::{
    BODY, CAPTION, GAP, INSET, PAD, PANEL_RADIUS, RADIUS, SMALL_ROW, TIGHT, TITLE, colour,
};
use crate::media::canvas::Weight;
use crate::media::palette::{Colour, Palette};

/// The least room, in points, that every screen is laid out for.
const SMALLEST: egui::Vec2 = egui::vec2(880.0, 640.0);
/// Beyond this room, everything grows with the window.
const AMPLE: egui::Vec2 = egui::vec2(1280.0, 800.0);

pub fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::SemiBold => FontFamily::Name("semibold".into()),
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}

pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for weight in Weight::ALL {
        let name = format!("Inter {weight:?}");
        fonts
            .font_data
            .insert(name.clone(), egui::FontData::from_static(weight.font_file()).into());
        fonts.families.insert(family(weight), [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

/// The zoom for a window of this logical size.
pub fn zoom(window: egui::Vec2, text_size: u16) -> f32 {
    let wanted = (window / AMPLE).min_elem().max(1.0) * f32::from(text_size.clamp(80, 150)) / 100.0;
    // Steps keep a resize from redrawing every glyph at every pixel.
    ((wanted.min((window / SMALLEST).min_elem()) * 40.0).floor() / 40.0).max(0.25)
}

pub fn style(palette: &Palette, animates: bool) -> egui::Style {
    let mut visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    let widgets = &mut visuals.widgets;
    let hover = palette.raised.mix(palette.text, 0.1);
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette.panel),
        (&mut widgets.inactive, palette.raised),
        (&mut widgets.hovered, hover),
        (&mut widgets.active, palette.selected),
        (&mut widgets.open, palette.panel),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (colour(fill), colour(fill));
        (widget.fg_stroke, widget.bg_stroke) =
            (Stroke::new(1.0, colour(palette.text)), Stroke::NONE);
        (widget.corner_radius, widget.expansion) = (RADIUS.into(), 0.0);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, colour(palette.raised));
    (visuals.window_fill, visuals.panel_fill) = (colour(palette.panel), colour(palette.panel));
    (visuals.extreme_bg_color, visuals.faint_bg_color) =
        (colour(palette.background), colour(palette.raised));
    (visuals.window_corner_radius, visuals.window_stroke) =
        (PANEL_RADIUS.into(), Stroke::new(1.0, colour(palette.line.faded(0.6))));
    visuals.window_shadow = egui::Shadow {
        offset: [0, 8],
        blur: 32,
        spread: 0,
        color: colour(Colour::BLACK.faded(0.3)),
    };
    (visuals.popup_shadow, visuals.menu_corner_radius) = (visuals.window_shadow, RADIUS.into());
    (visuals.weak_text_color, visuals.error_fg_color) =
        (Some(colour(palette.muted)), colour(palette.wrong));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colour(palette.selected), Stroke::new(1.5, colour(palette.text)));
    // A blinking cursor would keep the window awake.
    (visuals.text_cursor.blink, visuals.window_highlight_topmost) = (false, false);

    let mut style = egui::Style {
        visuals,
        animation_time: if animates { 0.12 } else { 0.0 },
        ..Default::default()
    };
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(CAPTION)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, FontId::new(TITLE, family(Weight::Bold))),
    ]);
    (style.spacing.item_spacing, style.spacing.window_margin) = (egui::vec2(GAP, GAP), PAD.into());
    (style.spacing.button_padding, style.spacing.menu_margin) =
        (egui::vec2(INSET, TIGHT), GAP.into());
    style.spacing.interact_size.y = SMALL_ROW;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.interaction.selectable_labels = false;
    style
}
