//! The two rails of the felt, each with a seat's name, standing, hand and score.

use super::TableSize;
use super::dice::Hand;
use super::moment::Moment;
use super::standings::{Figure, Standing};
use super::who::Who;
use crate::game::{Event, Ruling, Stage, pick};
use crate::odds::needs::mark;
use crate::rules::{Bonus, SeatSet};
use crate::say;
use crate::words::{sentences, table};

#[derive(Clone, Debug, PartialEq)]
pub struct Rail {
    pub who: Who,
    /// Why this seat is here, at a table where seats come and go, or why its score is not the sum of its dice.
    pub caption: String,
    /// A larger table has its markers in the standings instead.
    pub standing: Option<Standing>,
    pub hand: Option<Hand>,
    pub score: String,
    /// All but the dice, for a screen reader.
    pub spoken: String,
    pub is_thrower: bool,
    pub has_won: bool,
    pub is_perfect: bool,
}

/// The far rail and the near one. `arriving` dice are sliding to the last thrower's hand.
pub(super) fn rails(moment: &Moment, arriving: usize) -> [Option<Rail>; 2] {
    let (game, near) = (moment.game, moment.near_seat());
    let rail = |seat| Rail::of(moment, seat, arriving);
    let far = match moment.size {
        TableSize::Pair => Some(rail(1 - near)),
        // These need all the room on the felt.
        _ if moment.is_roll_off() => return [None, None],
        _ if game.setup().is_practice() => None,
        _ if moment.verdict.is_some() && !moment.is_handover => best_rival(moment, near).map(rail),
        _ => mark(game, near).map(|mark| {
            let (held, caption) = (rail(mark.holder), table::far_rail(game.setup(), mark));
            // The large figure is the one to beat, and the last hand is only a part of a total.
            let held = match mark.is_total {
                true => Rail {
                    hand: None,
                    score: mark.value.to_string(),
                    standing: None,
                    spoken: table::spoken_standing(game, mark.holder),
                    is_perfect: false,
                    ..held
                },
                false => held,
            };
            let spoken = sentences([say!(as_sentence, words = caption), held.spoken].map(Some));
            Rail { caption, spoken, ..held }
        }),
    };
    [far, Some(rail(near))]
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
        // Two seats keep both hands in sight until the next throw. A rail that changes hands is cleared.
        let is_cleared = moment.is_handover && is_thrower && moment.size != TableSize::Pair;
        let played =
            moment.turn_of(seat).filter(|played| played.stage != Stage::RollOff && !is_cleared);
        let is_asked = moment.sitting.quiz().wants_score() && is_thrower;
        let hand = (!moment.is_roll_off() && !is_asked).then(|| Hand {
            arriving: if played == game.last_played() { arriving } else { 0 },
            ..Hand::new(setup.rules.turn(), played)
        });
        let turn = played.map(|played| played.turn);
        let told =
            turn.filter(|turn| hand.is_some() && (turn.is_over() || !setup.works_out_scores(seat)));
        let winners = match (game.outcome(), moment.verdict) {
            (Some(outcome), _) => outcome.winners,
            (_, Some(Event::RoundOver { ruling: Ruling::Won { seat, .. }, .. })) => {
                SeatSet::only(seat)
            }
            _ => SeatSet::default(),
        };
        let standing = match setup.rules.goal().adds_up() {
            true => {
                let count = say!(total_in_brief, total = game.standings().totals[seat]);
                Some(Standing { count, figure: Figure::Number })
            }
            false => (moment.size == TableSize::Pair).then(|| Standing::of(game, seat)),
        };
        let spoken_score = told.map(|turn| match turn.is_over() {
            true => say!(seat_scored, score = turn.total()),
            false => say!(seat_so_far, score = turn.total()),
        });
        let bonus = told.and_then(|turn| turn.bonus()).map(|bonus| match bonus {
            Bonus::ThreeAlike => say!(bonus_three_alike),
            Bonus::Pair => say!(bonus_pair),
        });
        let spoken_bonus = bonus.clone().map(|words| say!(as_sentence, words));
        Rail {
            who: Who::at(setup, seat),
            caption: bonus.unwrap_or_default(),
            standing,
            hand,
            score: told.map(|turn| turn.total().to_string()).unwrap_or_default(),
            spoken: sentences([
                Some(table::spoken_standing(game, seat)),
                spoken_bonus,
                spoken_score,
            ]),
            is_thrower,
            has_won: winners.contains(seat),
            is_perfect: played.is_some_and(|played| moment.sitting.chances().is_perfect(&played)),
        }
    }
}
