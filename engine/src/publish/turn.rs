//! A worked turn's dice, in a row one die high. Its captions hang beneath.

use maud::{Markup, html};

use super::at;
use crate::figures::{Kept, Showing, WorkedTurn};
use crate::look::themes::LIGHT;
use crate::look::{Cloth, DIE_EDGE, IVORY, PIP, pip_path};
use crate::rules::Face;
use crate::say;

// In sides of a die: between the dice of a throw, and between throws.
const GAP: f64 = 0.16;
const BETWEEN: f64 = 0.6;

fn throw_width(dice: usize) -> f64 {
    dice as f64 * (1.0 + GAP) - GAP
}

/// In sides of a die.
pub fn width(turn: &WorkedTurn) -> f64 {
    turn.throws.iter().map(|throw| throw_width(throw.dice.len()) + BETWEEN).sum::<f64>() - BETWEEN
}

pub fn drawing(turn: &WorkedTurn, showing: Showing, cloth: &Cloth) -> Markup {
    let across = |sides: f64| at(100.0 * sides / width(turn));
    let lefts = turn.throws.iter().scan(0.0, |left, throw| {
        Some(std::mem::replace(left, *left + throw_width(throw.dice.len()) + BETWEEN))
    });
    html! {
        @for (place, (throw, left)) in turn.throws.iter().zip(lefts).enumerate() {
            @let has_landed = place < showing.landed();
            g role="listitem" {
                @if place > 0 {
                    @let x = across(left - BETWEEN / 2.0);
                    line x1=(x) x2=(x) y2="150%" stroke="#888" opacity=".5" {}
                }
                @for (number, (face, kept)) in throw.faces().enumerate() {
                    svg role="none" x=(across(left + number as f64 * (1.0 + GAP))) width=(across(1.0)) height="100%" viewBox="0 0 12 12" overflow="visible" {
                        @if has_landed {
                            (landed(face, kept, throw.turn.rules.value(face) == 7, cloth))
                        } @else if showing == Showing::Flying(place) {
                            // The side that it will land on must not be seen early.
                            g class="tumbling" { (die(face.opposite())) }
                        } @else {
                            rect width="12" height="12" rx="2" opacity=".2" {}
                        }
                    }
                }
                @if has_landed {
                    @let middle = across(left + throw_width(throw.dice.len()) / 2.0);
                    text class="caption" x=(middle) y="100%" dy="1.6em" text-anchor="middle" fill=(cloth.chalk) { (throw.caption()) }
                }
            }
        }
    }
}

fn landed(face: Face, kept: Kept, is_seven: bool, cloth: &Cloth) -> Markup {
    let name = if kept == Kept::Yes {
        say!(die_kept, pips = face.pips())
    } else {
        face.pips().to_string()
    };
    let is_spare = kept == Kept::No;
    html! {
        g class="landed" role="img" aria-label=(name) {
            g opacity=[is_spare.then_some(".8")] transform=[is_spare.then_some("matrix(.84 0 0 .84 .96 .96)")] {
                (die(face))
                @if !is_spare {
                    rect class="ring" x="-.7" y="-.7" width="13.4" height="13.4" rx="2.7" fill="none" stroke=(cloth.gold) stroke-width=".7" {}
                }
                @if is_seven {
                    text x="8.6" y="4.2" font-size="4" font-weight="bold" fill=(LIGHT.page.alarm) { "7" }
                }
            }
        }
    }
}

fn die(face: Face) -> Markup {
    html! {
        rect y=".7" width="12" height="12" rx="2" fill=(DIE_EDGE) {}
        rect class="face" width="12" height="12" rx="2" fill=(IVORY) {}
        path d=(pip_path(face)) stroke=(PIP) stroke-width="2.1" stroke-linecap="round" {}
    }
}
