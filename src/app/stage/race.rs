//! Several algorithms on one clock: their panes, and a table and chart of their work.

use bevy_egui::egui::{Rect, vec2};

use crate::app::ui::{BODY, CAPTION, Cut, GAP, INSET, LEAD, PAD, Screen, TIGHT, WIDE, area};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::words::grouped;
use crate::playback::{Narration, Search, Show};

/// Draws each lane's name and the table, and returns the room left for each lane's picture.
pub fn draw<S: Search>(screen: &mut Screen, mut rect: Rect, show: &Show<S>) -> Vec<Rect> {
    let told: Vec<Narration> = show.lanes.iter().map(|lane| lane.search().narrate()).collect();
    let pitch = (rect.height() / 18.0).clamp(22.0, 32.0);
    table(screen, rect.cut_bottom(pitch * (told.len() + 1) as f32 + WIDE), show, &told);
    let finish = |lane: usize| (told[lane].success == Some(true)).then(|| show.lanes[lane].step());
    let pane = |(lane, pane): (usize, Rect)| {
        let side = (pane.width() - GAP).min(pane.height() - 36.0);
        let mut pane = pane.middle(side, side + 32.0);
        let place = finish(lane)
            .map(|own| (0..told.len()).filter_map(finish).filter(|&other| other < own).count());
        let (note, colour) = match (place, told[lane].success) {
            (Some(place), _) => (["1st", "2nd", "3rd", "4th"][place], screen.palette.good),
            (None, Some(_)) => ("Failed", screen.palette.wrong),
            (None, None) => ("", screen.palette.text),
        };
        let mut top = pane.cut_top(24.0);
        screen.label(top.cut_right(50.0), note, 1.0, Style::new(LEAD, Weight::Bold, colour));
        screen.label(top, told[lane].algorithm, 0.0, screen.strong(LEAD));
        pane
    };
    rect.tiles(told.len(), 1).enumerate().map(pane).collect()
}

fn table<S: Search>(screen: &mut Screen, rect: Rect, show: &Show<S>, told: &[Narration]) {
    let mut inner = screen.panel(rect, INSET).shrink2(vec2(TIGHT, 0.0));
    let pitch = inner.height() / (told.len() + 1) as f32;
    let row = |column: Rect, row: usize| {
        column
            .with_min_y(column.min.y + pitch * row as f32)
            .with_max_y(column.min.y + pitch * (row + 1) as f32)
    };
    let names = inner.cut_left(140.0);
    let work = usize::from(told[0].counters[0].0 == "Steps");
    let columns = [
        ("Steps", inner.cut_left(116.0)),
        (told[0].counters[work].0, inner.cut_left(116.0)),
        ("Backtracks", inner.cut_left(116.0)),
    ];
    let chart = inner.with_min_x(inner.min.x + PAD * 2.0).with_max_x(inner.max.x - PAD);
    let decades = (show.extent().0.max(10) as f32).log10().ceil();
    for (title, column) in columns {
        screen.label(row(column, 0), title, 1.0, screen.plain(CAPTION));
    }
    screen.label(row(names, 0), "Algorithm", 0.0, screen.plain(CAPTION));
    for power in 0..=decades as u32 {
        let x = chart.min.x + chart.width() * power as f32 / decades;
        let name = format!(
            "{}{}",
            10u32.pow(power % 3),
            ["", "k", "M", "G", "T"][(power as usize / 3).min(4)]
        );
        screen.text(&name, [x, row(chart, 0).center().y], 0.5, screen.plain(CAPTION));
        screen.line(
            &[[x, chart.min.y + pitch], [x, chart.max.y]],
            1.0,
            false,
            screen.palette.raised,
        );
    }
    for (at, (lane, told)) in (1..).zip(show.lanes.iter().zip(told)) {
        screen.label(row(names, at), told.algorithm, 0.0, screen.strong(BODY));
        for ((_, column), value) in
            columns.iter().zip([lane.step(), told.counters[work].1, lane.search().retreats()])
        {
            screen.label(row(*column, at), &grouped(value), 1.0, screen.strong(BODY));
        }
        let bar = row(chart, at).shrink2(vec2(0.0, pitch * 0.22));
        let length = (bar.width() * (lane.step().max(1) as f32).log10() / decades).max(3.0);
        let colour =
            if told.success == Some(true) { screen.palette.good } else { screen.palette.accent };
        screen.fill(area(bar.with_max_x(bar.min.x + length)), 4.0, colour);
    }
}
