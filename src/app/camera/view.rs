//! What Camera draws round the picture.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Vec2, pos2, vec2};

use super::{CameraAction, Scanner};
use crate::app::files::{FileAction, Purpose};
use crate::app::render::Layer;
use crate::app::ui::{Button, Cut, GAP, LARGE_ROW, LEAD, PAD, ROW, Screen, TITLE, WIDE};
use crate::capture::Fault;
use crate::media::canvas::Pen;
use crate::media::palette::{Colour, LIGHT};
use crate::sudoku::Digit;
use crate::vision::overlay::View;
use crate::vision::{Point, point};

/// The height of the bar of controls.
pub const CONTROLS: f32 = ROW + GAP * 2.0;

impl Scanner {
    pub fn draw(&mut self, screen: &mut Screen, body: Rect) {
        self.placed = None;
        let blocked =
            self.fault.as_ref().is_some_and(|fault| *fault != Fault::Corrupt) && !self.frozen;
        let Some(seen) = self.seen.as_ref().filter(|_| !blocked) else {
            return self.draw_waiting(screen, body);
        };
        let size = vec2(seen.picture.width() as f32, seen.picture.height() as f32);
        let mut controls = body.shrink(PAD);
        // Bars of their own keep the controls off the puzzle.
        let (top, bottom) = (
            controls.cut_top(40.0).translate(vec2(0.0, -PAD + 2.0)),
            controls.cut_bottom(CONTROLS),
        );
        let room = Rect::from_min_max(
            pos2(body.min.x, top.max.y + GAP),
            pos2(body.max.x, bottom.min.y - GAP),
        );
        let rect = self.framing(size, room);
        let shown =
            if self.mirrored { rect.with_min_x(rect.max.x).with_max_x(rect.min.x) } else { rect };
        self.placed = Some(shown * screen.ui.ctx().pixels_per_point());
        screen.within(rect.intersect(room), |screen| {
            screen.picture(shown, seen.picture.clone());
            screen.layer(Layer::Overlay);
        });
        self.draw_on_picture(screen, room, rect, rect.width() / size.x);
        self.draw_status(screen, top);
        self.draw_controls(screen, bottom.middle(860.0, bottom.height()));
    }

    /// Where the picture goes: all of it in view, or closer if it is a photo of one small puzzle.
    fn framing(&self, size: Vec2, room: Rect) -> Rect {
        let whole = (room.size() / size).min_elem();
        let alone = !self.frozen
            && self.is_still()
            && self.seen.iter().flat_map(|seen| &seen.scan).all(|scan| scan.others.is_empty());
        let Some(board) =
            self.board().filter(|board| alone && board.reading.givens.filled().len() >= 15)
        else {
            return Rect::from_center_size(room.center(), size * whole);
        };
        let corners = board
            .lattice
            .corners()
            .map(|at| pos2(if self.mirrored { size.x - at.x } else { at.x }, at.y));
        let puzzle = Rect::from_points(&corners);
        let scale = ((room.size() / puzzle.size()).min_elem() * 0.85).clamp(whole, whole * 4.0);
        let slack = (size * scale - room.size()).max(Vec2::ZERO) / 2.0;
        let shift = ((size / 2.0 - puzzle.center().to_vec2()) * scale).clamp(-slack, slack);
        Rect::from_center_size(room.center() + shift, size * scale)
    }

    fn draw_waiting(&self, screen: &mut Screen, body: Rect) {
        let mut inner = screen.panel(body.middle(520.0, 220.0), WIDE);
        let title = match &self.fault {
            None => "Starting…",
            Some(Fault::NoCamera | Fault::NoSuchCamera(_)) => "No camera",
            Some(Fault::Unplugged) => "Camera unplugged",
            Some(Fault::Stalled) => "Camera stalled",
            Some(Fault::Busy) => "Camera busy",
            Some(Fault::Denied) => "No permission",
            Some(_) => "No picture",
        };
        screen.label(inner.cut_top(ROW), title, 0.5, screen.strong(TITLE));
        let [open, paste] = inner.cut_bottom(LARGE_ROW).columns();
        let text = self.fault.as_ref().map_or(
            "Hold a Sudoku up to the camera when the picture appears.".into(),
            Fault::to_string,
        );
        screen.paragraph(inner, &text, Align2::CENTER_TOP, screen.plain(LEAD));
        screen.button(
            open,
            Button::new("Open a picture").aside("Ctrl+O").primary(),
            FileAction::Ask(Purpose::Open),
        );
        screen.button(paste, Button::new("Paste one").aside("Ctrl+V"), FileAction::Paste);
    }

    fn draw_on_picture(&self, screen: &mut Screen, room: Rect, rect: Rect, scale: f32) {
        let flip = |x: f32| if self.mirrored { rect.min.x + rect.max.x - x } else { x };
        let view_from_image = |at: Point| {
            [flip(rect.min.x + (at.x + 0.5) * scale), rect.min.y + (at.y + 0.5) * scale]
        };
        let image_from_view =
            |at: Pos2| point((flip(at.x) - rect.min.x) / scale, (at.y - rect.min.y) / scale);
        let Some(scan) = self.seen.as_ref().and_then(|seen| seen.scan.as_ref()) else { return };
        let response = screen.sense(rect.intersect(room), "picture", Sense::CLICK);
        if let Some(place) =
            response.interact_pointer_pos().filter(|_| response.clicked()).map(image_from_view)
        {
            screen.send(
                self.board()
                    .and_then(|board| board.lattice.cell_at(place))
                    .map_or(CameraAction::Choose(place), CameraAction::Select),
            );
        }
        screen.within(rect.intersect(room), |screen| {
            for other in &scan.others {
                let corners = other.corners().map(view_from_image);
                screen.line(
                    &[&corners[..], &corners[..1]].concat(),
                    2.0,
                    true,
                    screen.palette.accent,
                );
            }
            if let Some((board, cell)) = self.board().zip(self.cursor) {
                let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
                let ring = corners.map(|(x, y)| view_from_image(board.lattice.in_cell(cell, x, y)));
                screen.line(&ring, 6.0, false, Colour::WHITE);
                screen.line(&ring, 3.0, false, LIGHT.accent);
            }
        });
    }

    fn draw_controls(&self, screen: &mut Screen, bar: Rect) {
        let mut row = screen.panel(bar, GAP);
        let (play, freeze) = (row.cut_right(200.0), row.cut_right(130.0));
        row.max.x -= PAD;
        if let Some((cell, reading)) = self.cursor.zip(self.reading()) {
            // The keys for correcting a cell take the place of the views.
            let written = reading.entries[cell].is_some();
            let read = reading.givens[cell].or(reading.entries[cell]);
            let by_hand = Button::new("By hand")
                .tip("This digit was written in, and is not one of the givens");
            let (hand, blank) = (row.cut_right(76.0), row.cut_right(ROW + WIDE));
            for (tile, digit) in row.tiles(9, 1).zip(Digit::all()) {
                screen.button(
                    tile,
                    Button::new(&digit.to_string()).on(read == Some(digit)),
                    CameraAction::Correct(Some(digit), written),
                );
            }
            screen.button(
                blank,
                Button::new("Blank").on(read.is_none()),
                CameraAction::Correct(None, false),
            );
            screen.button(
                hand,
                by_hand.on(written).enabled(read.is_some()),
                CameraAction::Correct(read, !written),
            );
        } else {
            let views = [
                ("Solution", "S", View::Solution),
                ("Hint only", "H", View::Hint),
                ("Check mine", "C", View::Check),
            ];
            for (tile, (label, key, view)) in row.tiles(3, 1).zip(views) {
                screen.button(
                    tile,
                    Button::new(label).aside(key).on(view == self.view),
                    CameraAction::View(view),
                );
            }
        }
        let label = match (self.frozen, self.is_still(), self.cursor) {
            (true, ..) => "Go live",
            (false, false, _) => "Freeze",
            (false, true, None) => "Correct",
            (false, true, Some(_)) => "Done",
        };
        let usable = self.frozen || !self.is_still() || self.reading().is_some();
        screen.button(
            freeze,
            Button::new(label).named("freeze").aside("Space").enabled(usable),
            CameraAction::Freeze(!self.frozen),
        );
        screen.button(
            play,
            Button::new("Play this puzzle")
                .aside("Enter")
                .primary()
                .enabled(self.reading().is_some()),
            CameraAction::Play,
        );
    }
}
