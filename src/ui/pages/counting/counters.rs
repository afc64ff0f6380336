//! The counters that pips have become, in ten-frames or in an array.

use engine::counting::{Group, Layout};

use crate::ui::prelude::*;

/// The side of a counter's place, and the gap between frames.
const CELL: usize = 10;
const GAP: usize = 4;
const FRAME_ROW: usize = 5;
/// Room for a label, beside a row or under a frame.
const BESIDE: usize = 20;
const UNDER: usize = 9;

pub fn counters(layout: &Layout) -> Html {
    let (kind, (width, height), groups): (_, _, Html) = match layout {
        Layout::Frames(frames) => {
            let step = FRAME_ROW * CELL + GAP;
            let frame = |(place, frame): (usize, &Group)| {
                let label = (FRAME_ROW * CELL / 2, 2 * CELL + UNDER / 2 + 2);
                group(frame, FRAME_ROW, (place * step, 0), label)
            };
            (
                "frames",
                (frames.len() * step - GAP, 2 * CELL + UNDER),
                frames.iter().enumerate().map(frame).collect(),
            )
        }
        Layout::Array(rows) => {
            let across = rows[0].places.len();
            let row = |(place, row): (usize, &Group)| {
                group(
                    row,
                    across,
                    (0, place * (CELL + 1)),
                    (across * CELL + BESIDE / 2 + 1, CELL / 2),
                )
            };
            (
                "array",
                (across * CELL + BESIDE, rows.len() * (CELL + 1) - 1),
                rows.iter().enumerate().map(row).collect(),
            )
        }
    };
    html! {
        <svg class="counters" data-kind={kind} viewBox={format!("-1 -1 {} {}", width + 2, height + 2)} style={format!("--cells:{}", height / CELL)} aria-hidden="true">{ groups }</svg>
    }
}

fn group(
    Group { places, label }: &Group,
    across: usize,
    (x, y): (usize, usize),
    label_at: (usize, usize),
) -> Html {
    let middle = |cells: usize| (cells * CELL + CELL / 2).to_string();
    html! {
        <g transform={format!("translate({x} {y})")}>
            <rect width={(across * CELL).to_string()} height={(places.len() / across * CELL).to_string()} rx="2" />
            for (place, term) in places.iter().enumerate() {
                <circle cx={middle(place % across)} cy={middle(place / across)} r="4.2" data-term={term.map(|term| term.to_string())} />
            }
            if let Some(label) = label {
                <text x={label_at.0.to_string()} y={label_at.1.to_string()}>{ label.to_string() }</text>
            }
        </g>
    }
}
