//! A link to what is on show: copied, and as a QR code for a class to scan.

use bevy::prelude::{App, DetectChanges, IntoScheduleConfigs, Local, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::settings;
use crate::app::action::{Dialog, FileAction};
use crate::app::exports::Shared;
use crate::app::phase::Draw;
use crate::app::platform::{Preferences, Surroundings};
use crate::app::ui::scale::{BODY, Height, RADIUS};
use crate::app::ui::{self, Button, Screen, UiExt, dialog, layout, text};
use crate::store::link::{self, Link};

const WIDTH: f32 = 560.0;
/// The height that the dialog needs besides the code.
const TRIM: f32 = 250.0;
const LEAST_CODE: f32 = 200.0;
/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The link on show.
struct Made {
    site: String,
    choice: usize,
    link: Result<String, link::Fault>,
    code: Option<QrCode>,
}

impl Made {
    fn new(shared: &Shared, choice: usize, site: &str) -> Option<Self> {
        let link = shared.0.get(choice)?.write(site);
        let code =
            link.as_ref().ok().and_then(|link| QrCode::encode_text(link, QrCodeEcc::Low).ok());
        Some(Self { site: site.into(), choice, link, code })
    }

    fn copy(&self) -> Option<FileAction> {
        Some(FileAction::Copy { what: "the link", text: self.link.clone().ok()? })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shared>().add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Share)),
    );
}

fn draw(
    screen: Res<Screen>,
    shared: Res<Shared>,
    preferences: Res<Preferences>,
    surroundings: Res<Surroundings>,
    mut made: Local<Option<Made>>,
) {
    let site = surroundings.site.as_ref().unwrap_or(&preferences.site);
    made.take_if(|_| shared.is_changed());
    dialog::page(&screen, "Share", WIDTH, |ui| {
        let before = made.as_ref().map(|made| made.choice);
        let choice = choose(ui, &shared, before.unwrap_or(0));
        if made.as_ref().is_none_or(|made| made.choice != choice || made.site != *site) {
            *made = Made::new(&shared, choice, site);
        }
        let Some(made) = &*made else { return };
        if let Some(copy) = made.copy().filter(|_| before != Some(choice)) {
            ui.send(copy);
        }
        show(ui, made);
        if surroundings.site.is_none() {
            settings::site(ui, &preferences);
        }
    });
}

fn choose(ui: &mut Ui, shared: &Shared, chosen: usize) -> usize {
    if shared.0.len() < 2 {
        return chosen;
    }
    let button = |(place, link): (usize, &Link)| {
        let label = if matches!(link, Link::Game(_)) { "My game so far" } else { "The puzzle" };
        Button::inert(label).on(place == chosen)
    };
    ui::buttons(ui, shared.0.iter().enumerate().map(button)).unwrap_or(chosen)
}

fn show(ui: &mut Ui, made: &Made) {
    let say = |ui: &mut Ui, words: &str| text::paragraph(ui, words, text::plain(ui, BODY));
    match (&made.link, &made.code) {
        (Err(fault), _) => say(ui, &fault.to_string()),
        _ if made.site.trim().is_empty() => {
            say(
                ui,
                "Pasted into Gridlight, this link opens. With a site, it opens in any browser, and has a QR code.",
            );
        }
        (_, None) => say(ui, "This link is too long for a QR code."),
        (_, Some(code)) => {
            let side = (ui.ctx().viewport_rect().height() - TRIM).clamp(LEAST_CODE, WIDTH);
            layout::band(ui, side.min(ui.available_width()), |ui| paint(ui, code));
        }
    }
    if let Some(copy) = made.copy() {
        Button::new("Copy the link", copy).primary().height(Height::Large).show(ui);
    }
}

/// Black on white in any theme. Each module is a whole number of pixels, so that its edges are sharp.
fn paint(ui: &mut Ui, code: &QrCode) {
    let density = ui.pixels_per_point();
    let modules = (code.size() + QUIET_ZONE * 2) as f32;
    let module = (ui.available_size().min_elem() * density / modules).floor().max(1.0) / density;
    let size = Vec2::splat(module * modules);
    let corner = ((ui.max_rect().center() - size / 2.0) * density).round() / density;
    let square = Rect::from_min_size(corner, size);
    let mut mesh = Mesh::default();
    for down in 0..code.size() {
        for across in (0..code.size()).filter(|&across| code.get_module(across, down)) {
            let place = vec2((across + QUIET_ZONE) as f32, (down + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(
                Rect::from_min_size(corner + place, Vec2::splat(module)),
                Color32::BLACK,
            );
        }
    }
    ui.painter().rect_filled(square, RADIUS, Color32::WHITE);
    ui.painter().add(mesh);
    ui.describe(square, ui.id().with("code"), || "The link as a QR code".into());
}
