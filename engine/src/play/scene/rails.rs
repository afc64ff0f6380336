//! The two rails of the felt, each with a seat's name, standing, hand and score.

use super::TableSize;
use super::dice::Hand;
use super::moment::Moment;
use super::standings::Standing;
use crate::game::{Event, Ruling, Stage, pick};
use crate::odds::needs::{Mark, mark};
use crate::rules::SeatSet;
use crate::say;
use crate::words::{self, table};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rail {
    /// Why this seat is here, at a table where seats come and go.
    pub caption: String,
    pub name: String,
    pub standing: Option<Standing>,
    pub hand: Option<Hand>,
    pub score: String,
    pub is_thrower: bool,
    pub has_won: bool,
}

/// The far rail and the near one. `arriving` dice are sliding to the last thrower's hand.
pub(super) fn rails(moment: &Moment, arriving: usize) -> (Option<Rail>, Rail) {
    let (game, near) = (moment.game, moment.near_seat());
    let rail = |seat| Rail::of(moment, seat, arriving);
    let far = match moment.size {
        TableSize::Pair => Some(rail(1 - near)),
        // These need all the room on the felt.
        _ if moment.stage() == Stage::RollOff || game.setup().practice => None,
        _ if moment.verdict.is_some() => best_rival(moment, near).map(rail),
        _ => {
            let mark = mark(game, near);
            let mut held = mark.map(|mark| rail(mark.holder)).unwrap_or_default();
            // The large figure is the one to beat, and the last hand is only a part of a total.
            if let (Some(Mark { is_total: true, .. }), Some(standing)) = (mark, &mut held.standing)
            {
                (held.hand, held.score) = (None, std::mem::take(&mut standing.count));
            }
            Some(Rail { caption: table::far_rail(game.setup(), mark), ..held })
        }
    };
    (far, rail(near))
}

/// The seat that a verdict sets against `seat`.
fn best_rival(moment: &Moment, seat: usize) -> Option<usize> {
    let (rules, standings) = (&moment.game.setup().rules, moment.game.standings());
    let (best, _) = if moment.stage() == Stage::Round && rules.goal().adds_up() {
        standings.best_total(rules.turn().keep, standings.still_in.without(seat))
    } else {
        let others = moment.turns.iter().filter(|played| played.seat != seat);
        pick(rules.round_seeks(), others.map(|played| (played.seat, played.turn.total().into())))
    };
    best.iter().next()
}

impl Rail {
    fn of(moment: &Moment, seat: usize, arriving: usize) -> Rail {
        let (game, setup) = (moment.game, moment.game.setup());
        let is_thrower = moment.thrower() == Some(seat);
        let played = moment.turn_of(seat);
        let is_asked = moment.sitting.quiz().wants_score() && is_thrower;
        let hand = (moment.stage() != Stage::RollOff && !is_asked).then(|| Hand {
            arriving: if played == game.last_played() { arriving } else { 0 },
            ..Hand::new(setup.rules.turn(), played)
        });
        let told = played.filter(|played| {
            hand.is_some() && (played.turn.is_over() || !moment.is_practising(seat))
        });
        let winners = match (game.outcome(), moment.verdict) {
            (Some(outcome), _) => outcome.winners,
            (_, Some(Event::RoundOver { ruling: Ruling::Won { seat, .. }, .. })) => {
                SeatSet::only(seat)
            }
            _ => SeatSet::default(),
        };
        let is_announced = is_thrower
            && moment.size != TableSize::Pair
            && (moment.verdict.is_none() || hand.is_none());
        Rail {
            caption: String::new(),
            name: if is_announced {
                say!(whose_turn, who = setup.name(seat))
            } else {
                words::name(setup.name(seat))
            },
            standing: Some(Standing::of(game, seat)),
            hand,
            score: told.map(|played| played.turn.total().to_string()).unwrap_or_default(),
            is_thrower,
            has_won: winners.contains(seat),
        }
    }
}
