//! The modes' tabs, and the links of the one on show.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, State, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use crate::app::action::{Dialog, Export, Mode, WindowAction};
use crate::app::phase::Draw;
use crate::app::platform::Fullscreen;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{FINGER, GAP, Height, INSET, LEAD, PAD, TIGHT};
use crate::app::ui::{self, Button, Guide, Icon, Screen, UiExt, dialog, text};

const HEIGHT: f32 = 56.0;
const UPRIGHT_HEIGHT: f32 = 50.0;
const TABS_WIDTH: f32 = 380.0;
const TAB: Height = Height::Of(32.0);
const NAME_WIDTH: f32 = 96.0;
/// Room for any mode's links, so that the tabs stay put from one mode to the next.
const LINKS_WIDTH: f32 = 450.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw.in_set(Draw::TopBar), menu.in_set(Draw::Dialog).run_if(in_state(Dialog::Menu))),
    );
}

fn links(guide: &Guide, fullscreen: &Fullscreen, help: &'static str) -> Vec<Button> {
    let own = guide.links.iter().map(|(label, action)| Button::new(*label, action.clone()));
    let mut links: Vec<Button> = own.collect();
    if guide.presents {
        links.push(
            Button::new("Fullscreen", WindowAction::Fullscreen(!fullscreen.0)).on(fullscreen.0),
        );
    }
    links.extend([Button::new("Settings", Dialog::Settings), Button::new(help, Dialog::Help)]);
    links
}

fn draw(
    mut screen: ResMut<Screen>,
    mode: Res<State<Mode>>,
    guide: Res<Guide>,
    fullscreen: Res<Fullscreen>,
) {
    if screen.is_bare {
        return;
    }
    let window = &mut screen.ui("top bar", screen.body);
    let height = if window.is_upright() { UPRIGHT_HEIGHT } else { HEIGHT };
    let margin = if window.is_upright() { GAP } else { PAD };
    layout::band(window, height, |ui| {
        let ui = &mut layout::middle(ui, vec2(ui.available_width() - margin * 2.0, FINGER));
        if ui.is_upright() {
            upright(ui, *mode.get())
        } else {
            wide(ui, *mode.get(), links(&guide, &fullscreen, "?"))
        }
    });
    screen.body.min.y += if window.is_upright() { height } else { height + GAP };
}

fn wide(ui: &mut Ui, mode: Mode, links: Vec<Button>) {
    // The tabs are in the middle of the window if they can be.
    let left = (ui.available_width() - LINKS_WIDTH - TABS_WIDTH - GAP * 2.0)
        .clamp(NAME_WIDTH, LINKS_WIDTH);
    layout::line(ui, FINGER, |ui| {
        layout::block(ui, vec2(left, FINGER), |ui| {
            layout::line(ui, FINGER, |ui| {
                ui.add_space(GAP);
                text::line(ui, "Gridlight", text::bold(ui, LEAD));
            })
        });
        let room = vec2(ui.available_width() - LINKS_WIDTH - GAP, FINGER);
        layout::block(ui, room, |ui| {
            tabs(&mut layout::middle(ui, vec2(TABS_WIDTH, FINGER)), mode, TIGHT)
        });
        ui.add_space(
            ui.available_width() - links.iter().map(|link| link.width(ui) + INSET).sum::<f32>(),
        );
        ui.spacing_mut().item_spacing.x = 0.0;
        for link in links {
            link.quiet().show_snug(ui, INSET);
        }
    });
}

fn upright(ui: &mut Ui, mode: Mode) {
    layout::dock(ui, Edge::Left, ui.available_width() - FINGER - ui.gap(), |ui| {
        tabs(ui, mode, 0.0)
    });
    Button::new("Menu", Dialog::Menu).icon(Icon::More).pill().show(ui);
}

fn tabs(ui: &mut Ui, current: Mode, padding: f32) {
    layout::framed(ui, layout::panel_frame(ui, padding).corner_radius(FINGER / 2.0), |ui| {
        let tab =
            |mode: Mode| Button::new(mode.name(), mode).pill().height(TAB).on(mode == current);
        ui::buttons(ui, Mode::ALL.map(tab));
    });
}

fn menu(screen: Res<Screen>, guide: Res<Guide>, fullscreen: Res<Fullscreen>) {
    let mut links = links(&guide, &fullscreen, "Help");
    links.insert(guide.links.len(), Button::new("Share", Export::Link));
    let columns = if screen.easel.is_some() { 2 } else { 1 };
    dialog::page(&screen, "Gridlight", 320.0, |ui| {
        ui::grid(ui, columns, links.into_iter().map(|link| link.closing().height(Height::Large)));
    });
}
