//! Camera's layout, and what is drawn on the picture.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::emath::RectTransform;
use bevy_egui::egui::{Align2, Id, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::drawing::{Overlay, Placement};
use super::frame::Page;
use super::pulse::PagePulse;
use super::scanner::Scanner;
use super::status::Status;
use super::tutor::Tutor;
use super::viewfinder::{Viewfinder, fitted, mirrored, size_of};
use super::{banner, controls};
use crate::app::action::{CameraAction, FileAction, Mode};
use crate::app::levels::Levels;
use crate::app::phase::Draw;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{Height, LEAD, TITLE, WIDE};
use crate::app::ui::{self, Brush, Button, Screen, UiExt, text};
use crate::app::underlay::Underlay;
use crate::capture::{Fault, Source};
use crate::media::canvas::{Dash, Pen};
use crate::media::palette::{Colour, DARK, LIGHT};
use crate::sudoku::Cell;
use crate::vision::{Point, point};

const WAITING_CARD: Vec2 = vec2(520.0, 240.0);
const UPRIGHT_WAITING_CARD: Vec2 = vec2(520.0, 320.0);
/// A photo of one small puzzle is enlarged until that fills this share of the room, up to a limit.
const PUZZLE_SHARE: f32 = 0.85;
const MOST_ENLARGEMENT: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Mode).run_if(in_state(Mode::Camera)));
}

fn draw(
    screen: Res<Screen>,
    scanner: Res<Scanner>,
    tutor: Res<Tutor>,
    pulse: Res<PagePulse>,
    mut overlay: ResMut<Overlay>,
    mut underlay: ResMut<Underlay>,
    mut levels: ResMut<Levels>,
) {
    let ui = &mut layout::body(&screen);
    overlay.placement = None;
    let is_blocked = !scanner.is_frozen && scanner.fault.as_ref().is_some_and(Fault::hides_picture);
    let picture = match scanner.frame() {
        Some(frame) if !is_blocked => &frame.seen.picture,
        _ => return waiting(ui, scanner.fault.as_ref()),
    };
    // Bars of their own keep the controls off the puzzle.
    let rate = if scanner.is_still() { None } else { Some(scanner.frames_a_second()) };
    banner::draw(ui, &Status::of(&scanner, &tutor, &mut levels), rate);
    controls::dock(ui, &scanner, &tutor);
    let room = match (&scanner.kept, &scanner.live) {
        (Some(_), Some(live)) => {
            Viewfinder { live, scanner: &scanner, underlay: &mut underlay }.dock(ui)
        }
        _ => {
            Rect::from_x_y_ranges(screen.body.x_range(), ui.available_rect_before_wrap().y_range())
        }
    };
    let room = screen.easel.unwrap_or(room);
    let size = size_of(picture);
    let upright = framing(&scanner, size, room);
    let place =
        if scanner.is_mirrored && scanner.kept.is_none() { mirrored(upright) } else { upright };
    let shown = upright.intersect(room);
    underlay.picture(ui, picture.clone(), place, room);
    let density = ui.pixels_per_point();
    overlay.placement = Some(Placement { whole: place * density, shown: shown * density });
    // A pixel's coordinates are those of its middle.
    let view_from_picture =
        RectTransform::from_to(Rect::from_min_size(pos2(-0.5, -0.5), size), place);
    let mut marker = Marker { brush: Brush(ui.painter_at(shown)), view_from_picture };
    marker.mark(&scanner, &pulse, ui.palette().accent);
    if let Some(at) = click(ui, shown).map(|at| view_from_picture.inverse() * at) {
        ui.send(CameraAction::Point(point(at.x, at.y)));
    }
}

/// Where the picture goes: all of it in view, or closer if it is a photo of one small puzzle.
fn framing(scanner: &Scanner, size: Vec2, room: Rect) -> Rect {
    let whole = (room.size() / size).min_elem();
    let board = match scanner.page() {
        Some(page) if scanner.is_photo() && scanner.has_puzzle() && scanner.others().is_empty() => {
            &page.board
        }
        _ => return fitted(size, room),
    };
    let as_shown = |at: Point| pos2(if scanner.is_mirrored { size.x - at.x } else { at.x }, at.y);
    let puzzle = Rect::from_points(&board.lattice.corners().map(as_shown));
    let filling = (room.size() / puzzle.size()).min_elem() * PUZZLE_SHARE;
    let scale = filling.min(whole * MOST_ENLARGEMENT).max(whole);
    let slack = (size * scale - room.size()).max(Vec2::ZERO) / 2.0;
    let shift = ((size / 2.0 - puzzle.center().to_vec2()) * scale).clamp(-slack, slack);
    Rect::from_center_size(room.center() + shift, size * scale)
}

fn click(ui: &Ui, picture: Rect) -> Option<Pos2> {
    let response = ui.interact(picture, Id::new("picture"), Sense::CLICK);
    if response.clicked() { response.interact_pointer_pos() } else { None }
}

/// Paints on the picture what changes too often to be part of the overlay's drawing.
struct Marker {
    brush: Brush,
    view_from_picture: RectTransform,
}

impl Marker {
    /// A maze's route, the page's other puzzles, the pulse, and the cell being corrected.
    fn mark(&mut self, scanner: &Scanner, pulse: &PagePulse, accent: Colour) {
        if let Some(maze) = scanner.maze() {
            let transform = self.view_from_picture;
            maze.draw(&mut self.brush, |at| {
                let at = transform * pos2(at.x, at.y);
                point(at.x, at.y)
            });
        }
        for other in scanner.others() {
            let [first, second, third, fourth] = other.corners();
            self.line(&[first, second, third, fourth, first], 2.0, Dash::Dashed, accent);
        }
        let Some(page) = scanner.page() else { return };
        if pulse.is_running() {
            for cell in page.transcript.rules.cells() {
                let light = DARK.good.faded(pulse.opacity(cell).unwrap_or(0.0));
                self.brush.polygon(corners(page, cell).map(|corner| self.in_view(corner)), light);
            }
        }
        if let Some(cell) = scanner.cursor {
            self.cursor(page, cell);
        }
    }

    /// It is open at the foot where a ring's tag is there.
    fn cursor(&mut self, page: &Page, cell: Cell) {
        let [top_left, top_right, bottom_right, bottom_left] = corners(page, cell);
        let mut path = vec![bottom_left, top_left, top_right, bottom_right];
        if !page.marking.ringed().contains(cell) {
            path.push(bottom_left);
        }
        self.line(&path, 6.0, Dash::Solid, Colour::WHITE);
        self.line(&path, 3.0, Dash::Solid, LIGHT.accent);
    }

    fn in_view(&self, place: Point) -> Pos2 {
        self.view_from_picture * pos2(place.x, place.y)
    }

    fn line(&mut self, path: &[Point], width: f32, dash: Dash, colour: Colour) {
        let points: Vec<[f32; 2]> = path.iter().map(|&place| self.in_view(place).into()).collect();
        self.brush.line(&points, width, dash, colour);
    }
}

fn corners(page: &Page, cell: Cell) -> [Point; 4] {
    let shares = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    shares.map(|[x, y]| page.board.lattice.in_cell(cell, x, y))
}

fn waiting(ui: &mut Ui, fault: Option<&Fault>) {
    let (title, words) = match fault {
        Some(fault) => (fault.title(), fault.to_string()),
        None => ("Starting…", "Hold up a Sudoku or a maze when the picture appears.".into()),
    };
    let size = if ui.is_upright() { UPRIGHT_WAITING_CARD } else { WAITING_CARD };
    layout::panel(&mut layout::middle(ui, size), WIDE, |ui| {
        ui.vertical_centered(|ui| text::line(ui, title, text::strong(ui, TITLE)));
        layout::dock(ui, Edge::Bottom, ui.height_of(Height::Large), |ui| {
            let open = Button::new("Open a picture", FileAction::Browse).primary();
            let other = if ui.is_handheld() {
                Button::new("Try again", CameraAction::Use(Source::Preferred(None)))
            } else {
                Button::new("Paste one", FileAction::Paste)
            };
            ui::buttons(ui, [open, other].map(|button| button.keyed().height(Height::Large)));
        });
        text::fitted(ui, &words, text::plain(ui, LEAD), Align2::CENTER_CENTER);
    });
}
