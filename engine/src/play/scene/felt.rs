//! All that is on the felt: the rails, the dice, and what it calls.

use std::rc::Rc;

use super::TableSize;
use super::dice::{Hand, Thrown};
use super::ending::Ending;
use super::moment::Moment;
use super::rails::{Rail, rails};
use super::standings::Standings;
use crate::game::{Due, Event, Ruling, Stage};
use crate::odds::needs::{mark, needs};
use crate::play::quiz::Praise;
use crate::play::staging::Hold;
use crate::rules::{Bonus, Face, Keep, SeatSet};
use crate::say;
use crate::words::{self, Stressed, calls, match_play, numbers, verdicts};

#[derive(Clone, Debug, PartialEq)]
pub struct Felt {
    pub far: Option<Rail>,
    pub near: Rail,
    pub thrown: Thrown,
    pub centre: Centre,
    /// What the thrower is up against.
    pub call: Stressed,
    /// Match point, and the like.
    pub tags: Vec<String>,
    pub is_practice: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Centre {
    Dice,
    /// In practice, over the dice: which to keep, or praise for the choice.
    Prompt(Banner),
    Banner(Banner),
    RollOff(RollOff),
    /// Real dice: how many to throw, and the faces tapped in so far.
    Entry {
        heading: String,
        hand: Hand,
    },
    Sum(Sum),
    Ending(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Good news for a person.
    Glad,
    Praise,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub heading: String,
    pub detail: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOff {
    pub banner: Banner,
    /// Each seat's name, its die, and whether that is the highest so far.
    pub seats: Vec<(String, Option<Face>, bool)>,
    /// The place among them of a die in the air, and its face.
    pub in_flight: Option<(usize, Face)>,
}

/// In practice, the score to work out.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    pub hand: Hand,
    pub question: String,
    pub typed: String,
    pub is_lit: bool,
}

impl Banner {
    fn new((heading, detail): (String, String), tone: Tone) -> Banner {
        Banner { heading, detail, tone }
    }
}

impl Felt {
    pub(super) fn of(moment: &Moment, standings: &Option<Rc<Standings>>) -> Felt {
        let thrown = Thrown::of(moment);
        let (far, near) = rails(moment, thrown.leaving());
        let centre = match moment.game.outcome() {
            Some(outcome) => Centre::Ending(Ending::of(moment, outcome, standings.clone())),
            None => centre(moment, &thrown),
        };
        let due = moment.game.due();
        Felt {
            far,
            near,
            thrown,
            centre,
            is_practice: moment.game.setup().practice,
            call: due.and_then(|due| call(moment, due)).unwrap_or_default(),
            tags: due.map(|due| tags(moment, due)).unwrap_or_default(),
        }
    }
}

fn centre(moment: &Moment, thrown: &Thrown) -> Centre {
    let (sitting, game, setup) = (moment.sitting, moment.game, moment.game.setup());
    let (quiz, Some(due)) = (sitting.quiz(), game.due()) else { return Centre::Dice };
    let prompt = |heading, tone| Centre::Prompt(Banner::new((heading, String::new()), tone));
    let is_praised = moment.verdict.is_none() || moment.hold() == Some(Hold::Praise);
    let ended = moment.turns.last().filter(|played| played.turn.is_over());
    match (quiz.asking, quiz.praise, moment.verdict, ended) {
        _ if moment.stage() == Stage::RollOff => Centre::RollOff(roll_off(moment)),
        _ if moment.in_flight().is_some() => Centre::Dice,
        (Some(_), ..) if quiz.wants_pick() => prompt(say!(practice_which_die), Tone::Plain),
        (Some(played), ..) => Centre::Sum(Sum {
            hand: Hand { arriving: thrown.leaving(), ..Hand::new(played.turn.rules, Some(played)) },
            question: match played.turn.bonus() {
                Some(Bonus::ThreeAlike) => say!(practice_three_alike_equals),
                _ => numbers::sum(&played.turn) + " =",
            },
            typed: quiz.typed.clone(),
            is_lit: thrown.is_lit,
        }),
        (_, Some(Praise::Pick(_)), ..) if !setup.real_dice || moment.hold().is_some() => {
            prompt(say!(practice_yes), Tone::Praise)
        }
        (_, Some(Praise::Score), _, Some(played)) if is_praised && sitting.entered().is_empty() => {
            Centre::Banner(Banner::new(
                (say!(practice_yes), numbers::arithmetic(&played.turn)),
                Tone::Praise,
            ))
        }
        (_, _, Some(verdict), _) => {
            let is_glad = matches!(verdict, Event::RoundOver { ruling: Ruling::Won { seat, .. }, .. } if !setup.seats[seat].computer);
            let tone = if is_glad { Tone::Glad } else { Tone::Plain };
            Centre::Banner(Banner::new(verdicts::contest(game, moment.turns, verdict), tone))
        }
        _ if sitting.wants_real_dice() && thrown.dice.is_empty() => {
            let (slots, dice) = (due.turn.dice_due(), sitting.entered());
            let hand = Hand { slots, dice, multiplies: false, ..Hand::new(due.turn.rules, None) };
            Centre::Entry { heading: say!(throw_real, dice = slots), hand }
        }
        // The phone changes hands.
        (.., Some(played)) if moment.hold().is_none() && !setup.seats[due.seat].computer => {
            let lines = (
                say!(whose_turn, who = setup.name(due.seat)),
                match_play::scored_by(setup, played),
            );
            Centre::Banner(Banner::new(lines, Tone::Plain))
        }
        _ => Centre::Dice,
    }
}

fn roll_off(moment: &Moment) -> RollOff {
    let game = moment.game;
    let order: Vec<usize> = match moment.verdict {
        Some(_) => moment.turns.iter().map(|played| played.seat).collect(),
        None => game.contest().order.clone(),
    };
    let most = moment.turns.iter().map(|played| played.turn.total()).max();
    let seat = |&seat: &usize| {
        let face = moment.turn_of(seat).map(|played| played.throw[0]);
        (
            words::name(game.setup().name(seat)),
            face,
            face.is_some_and(|face| Some(face.pips()) == most),
        )
    };
    let lines = match moment.verdict {
        Some(verdict) => verdicts::contest(game, moment.turns, verdict),
        None => (say!(stage_name, stage = Stage::RollOff), say!(roll_off_rule)),
    };
    RollOff {
        banner: Banner::new(lines, Tone::Plain),
        seats: order.iter().map(seat).collect(),
        in_flight: moment.in_flight().and_then(|toss| {
            Some((order.iter().position(|&seat| seat == toss.seat)?, toss.dice[0]))
        }),
    }
}

fn call(moment: &Moment, due: Due) -> Option<Stressed> {
    let (game, setup) = (moment.game, moment.game.setup());
    if moment.verdict.is_some() || due.stage == Stage::RollOff {
        let is_plain =
            moment.size == TableSize::Pair && setup.people().count() == 1 && !setup.real_dice;
        let is_needed = if moment.stage() == Stage::RollOff { setup.real_dice } else { !is_plain };
        return is_needed.then(|| calls::next(setup, due.seat, &due.turn).into());
    }
    if moment.thrower() != Some(due.seat)
        || moment.is_practising(due.seat) && moment.sitting.has_begun()
    {
        return None;
    }
    let is_passed =
        |value| setup.rules.turn().keep == Keep::High && game.standings().totals[due.seat] > value;
    match (
        needs(game),
        moment.sitting.chances().winning_score(game, due.seat),
        mark(game, due.seat),
    ) {
        (Some(needs), ..) => Some(calls::needs(setup, &needs)),
        (_, Some(score), _) => Some(say!(call_winning_turn, score).into()),
        (.., Some(mark)) => {
            (!(mark.is_total && is_passed(mark.value))).then(|| calls::to_beat(setup, mark))
        }
        _ => (!moment.sitting.has_begun()).then(|| calls::opening(&due.turn)),
    }
}

fn tags(moment: &Moment, due: Due) -> Vec<String> {
    let (game, setup, chances) = (moment.game, moment.game.setup(), &moment.sitting.chances());
    let mut tags = Vec::new();
    if moment.sitting.quiz().asking.is_some() {
        return tags;
    }
    if !moment.sitting.has_begun() {
        tags.extend(moment.sitting.tally().map(|tally| tally.words.clone()));
    }
    let last_turn = moment.turns.last().filter(|played| chances.is_perfect(played));
    tags.extend(last_turn.map(|played| say!(perfect_score, score = played.turn.total())));
    // The verdict on a tie has just said who is in it.
    if due.stage != Stage::Round
        && due.stage != Stage::RollOff
        && !matches!(moment.verdict, Some(Event::Tied { .. }))
    {
        let seats = game.contest().order.iter().copied().fold(SeatSet::default(), SeatSet::with);
        let stage = say!(stage_name, stage = due.stage);
        tags.push(say!(extra_turn, stage, seats = words::names(setup, seats)));
    } else {
        tags.extend(chances.stakes(game).map(|stakes| calls::stakes(setup, stakes)));
    }
    tags
}
