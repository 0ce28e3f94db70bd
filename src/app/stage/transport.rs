//! The bar with play, step, the timeline and the speed.

use bevy_egui::egui::{self, Rect, Sense, pos2};

use super::{Stage, StageAction};
use crate::app::Action;
use crate::app::ui::{
    BODY, Button, CAPTION, Cut, GAP, INSET, Icon, ROW, Screen, TIGHT, area, colour,
};
use crate::media::canvas::Pen;
use crate::media::words::grouped;
use crate::playback::{Length, Search, Show, Speed};

pub const TRANSPORT: f32 = 92.0;

impl<S: Search> Stage<S> {
    /// `jumps` are the mode's own places to jump to.
    pub fn draw_transport(&self, screen: &mut Screen, rect: Rect, jumps: &[(&str, Action)]) {
        let mut inner = screen.panel(rect, INSET);
        let (playing, mut keys) =
            (self.show.as_ref().is_some_and(Show::is_playing), inner.cut_left(196.0));
        let play = if playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
        for ((name, icon), action) in [
            (("To the start", Icon::First), StageAction::GoTo(0)),
            (("Step back", Icon::Back), StageAction::Step(-1)),
            (play, StageAction::Play(!playing)),
            (("Step on", Icon::Forward), StageAction::Step(1)),
            (("Finish at once", Icon::Last), StageAction::GoTo(u64::MAX)),
        ] {
            let (button, side) = if icon == play.1 {
                (Button::new(name).named("play or pause").primary(), ROW + INSET)
            } else {
                (Button::new(name).quiet(), ROW)
            };
            screen.button(
                keys.with_max_x(keys.min.x + side).middle(side, side),
                button.icon(icon).enabled(self.show.is_some()),
                action,
            );
            keys.min.x += side;
        }
        let Some(show) = &self.show else { return };
        let mut dial = inner.cut_right(150.0).middle(150.0, 52.0);
        let mut words = dial.cut_top(20.0).shrink2([GAP, 0.0].into());
        screen.label(words.cut_left(38.0), "Speed", 0.0, screen.plain(CAPTION));
        screen.label(words, &self.speed.to_string(), 1.0, screen.strong(BODY));
        inner.max.x -= GAP;

        let mut foot = inner.cut_bottom(20.0);
        timeline(screen, inner, show);
        let own = [
            ("‹ Backtrack", StageAction::Retreat(false).into()),
            ("Backtrack ›", StageAction::Retreat(true).into()),
            ("Deepest", StageAction::Deepest.into()),
        ];
        let (steps, length) = show.extent();
        let count = format!(
            "Step {} of {}{}",
            grouped(show.step()),
            grouped(steps),
            if length == Length::Ended { "" } else { "+" }
        );
        let links = if show.is_race() { Vec::new() } else { [&own, jumps].concat() };
        let right = foot.cut_right(Screen::links_width(&links, foot.height(), TIGHT));
        screen.links(right, &links, TIGHT);
        let (style, legend) =
            (screen.plain(CAPTION), format!("{count} · The graph is the search's depth"));
        screen.label(
            foot,
            if style.width(&legend) < foot.width() { &legend } else { &count },
            0.0,
            style,
        );
        if let Some(share) = screen.slider(dial, "Speed", self.speed.share()) {
            screen.send(StageAction::Speed(Speed::at(share)));
        }
    }
}

/// Depth over the whole run, with the step on show marked. Dragging it winds the run.
fn timeline<S: Search>(screen: &mut Screen, rect: Rect, show: &Show<S>) {
    let (palette, (steps, length)) = (screen.palette, show.extent());
    let Some(longest) = show.lanes.iter().max_by_key(|lane| lane.extent().0) else { return };
    let summary = longest.summary();
    let (now, deepest) =
        (show.step() as f32 / steps.max(1) as f32, summary.deepest.0.max(1) as f32);
    let columns = (rect.width() / TIGHT) as usize;
    let mut mesh = egui::Mesh::default();
    for column in 0..columns {
        let bucket = |column: usize| {
            (column as f64 / columns as f64 * summary.steps as f64 / summary.bucket as f64) as usize
        };
        let buckets = summary
            .profile
            .iter()
            .take(bucket(column + 1).max(bucket(column) + 1))
            .skip(bucket(column));
        let Some([low, high]) = buckets.copied().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        else {
            continue;
        };
        let [left, right] = [column, column + 1]
            .map(|edge| rect.min.x + rect.width() * edge as f32 / columns as f32);
        let y = |depth: u32| rect.max.y - 1.0 - (rect.height() - 1.0) * depth as f32 / deepest;
        let ink =
            if (column as f32) < now * columns as f32 { palette.accent } else { palette.muted };
        for (top, bottom, strength) in [(y(high), y(low), 0.25), (y(low), rect.max.y, 0.5)] {
            mesh.add_colored_rect(
                Rect::from_min_max(pos2(left, top), pos2(right, bottom)),
                colour(palette.panel.mix(ink, strength)),
            );
        }
    }
    screen.ui.painter().add(mesh);
    screen.fill(
        [rect.min.x + rect.width() * now - 1.5, rect.min.y - 2.0, 3.0, rect.height() + 4.0],
        1.5,
        palette.accent,
    );
    let note = match length {
        Length::Ended => None,
        Length::Growing => Some("Looking ahead…"),
        Length::Endless => Some("This run will not end in any reasonable time"),
    };
    if let Some(note) = note {
        let (style, mut corner) = (screen.strong(CAPTION), rect);
        let tag = corner.cut_top(20.0).cut_right(style.width(note) + INSET * 2.0);
        screen.fill(area(tag), INSET, palette.raised);
        screen.label(tag, note, 0.5, style);
    }
    let response = screen.sense(rect, "timeline", Sense::click_and_drag());
    response.widget_info(|| {
        egui::WidgetInfo::slider(true, now.into(), "Timeline: depth over the whole run")
    });
    if let Some(share) = screen.dragged_share(&response, rect, now) {
        screen.send(StageAction::GoTo((f64::from(share) * steps as f64).round() as u64));
    }
}
