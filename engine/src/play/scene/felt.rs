//! All that is on the felt: the rails, the dice, and what it calls.

use std::rc::Rc;

use super::call::{Call, call, tags};
use super::controls::Tool;
use super::dice::{Hand, Thrown};
use super::ending::Ending;
use super::moment::Moment;
use super::question::{Question, Sum};
use super::rails::{Rail, rails};
use super::standings::Standings;
use super::who::Who;
use crate::game::{Event, Ruling, Stage};
use crate::look::Badge;
use crate::play::Input;
use crate::play::quiz::Praise;
use crate::play::staging::Hold;
use crate::rules::Face;
use crate::say;
use crate::words::verdicts;

#[derive(Clone, Debug, PartialEq)]
pub struct Felt {
    pub far: Option<Rail>,
    pub near: Option<Rail>,
    pub thrown: Thrown,
    pub centre: Centre,
    pub call: Call,
    /// That of the seat whose turn it is.
    pub badge: Option<Badge>,
    /// Match point, and the like.
    pub tags: Vec<String>,
    /// What no press meant for a throw may choose.
    pub choice: Option<Tool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Centre {
    Dice,
    /// In practice, over the dice: which to keep, and praise for the choice.
    Pick(Question),
    WellPicked,
    Banner(Banner),
    /// Who is to take the dice, under the verdict that has just been given.
    Handover {
        to: Who,
        recap: Option<Banner>,
    },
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
    Perfect,
    /// A counter is lost.
    Loss,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub heading: String,
    pub detail: String,
    pub tone: Tone,
    /// That of the seat that it is about.
    pub badge: Option<Badge>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOff {
    pub banner: Banner,
    pub dice: Vec<RollOffDie>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOffDie {
    pub who: Who,
    pub face: Option<Face>,
    pub is_in_flight: bool,
    /// So far.
    pub is_highest: bool,
}

impl Banner {
    fn new((heading, detail): (String, String), tone: Tone) -> Banner {
        Banner { heading, detail, tone, badge: None }
    }

    fn of_verdict(moment: &Moment, verdict: Event) -> Banner {
        let is_person = |seat: usize| !moment.game.setup().seats[seat].computer;
        let (seat, tone) = match verdict {
            Event::RoundOver { ruling: Ruling::Won { seat, .. }, .. } => {
                (Some(seat), if is_person(seat) { Tone::Glad } else { Tone::Plain })
            }
            Event::RoundOver { ruling: Ruling::LostCounter { seat, .. }, .. } => {
                (Some(seat), Tone::Loss)
            }
            Event::RoundOver { ruling: Ruling::Added { leaders, .. }, .. } => {
                (leaders.sole(), Tone::Plain)
            }
            _ => (None, Tone::Plain),
        };
        let banner = Banner::new(verdicts::contest(moment.game, moment.turns, verdict), tone);
        Banner { badge: seat.and_then(|seat| moment.badge(seat)), ..banner }
    }
}

impl Felt {
    pub(super) fn of(moment: &Moment, standings: Option<Rc<Standings>>) -> Felt {
        let thrown = Thrown::of(moment);
        let [far, near] = rails(moment, thrown.leaving());
        let centre = match moment.game.outcome() {
            Some(outcome) => Centre::Ending(Ending::of(moment, outcome, standings)),
            None => centre(moment, &thrown),
        };
        // A perfect turn has the felt to itself.
        let is_perfect = matches!(centre, Centre::Banner(Banner { tone: Tone::Perfect, .. }));
        let due = moment.game.due().filter(|_| !is_perfect);
        let choice = match moment.sitting {
            sitting if sitting.awaits_play_on() => Some((say!(play_on), Input::PlayOn)),
            sitting if sitting.can_skip_to_result() => {
                Some((say!(skip_to_result), Input::SkipToResult))
            }
            _ => None,
        };
        Felt {
            far,
            near,
            thrown,
            centre,
            badge: moment.thrower().and_then(|seat| moment.badge(seat)),
            choice: choice.map(|(label, input)| Tool { label, is_enabled: true, input }),
            call: due.and_then(|due| call(moment, due)).unwrap_or_default(),
            tags: due.map(|due| tags(moment, due)).unwrap_or_default(),
        }
    }
}

fn centre(moment: &Moment, thrown: &Thrown) -> Centre {
    let (sitting, game, setup) = (moment.sitting, moment.game, moment.game.setup());
    let (quiz, Some(due)) = (sitting.quiz(), game.due()) else { return Centre::Dice };
    let question = |played, is_solved| Question {
        played,
        misses: quiz.misses,
        is_solved,
        arriving: thrown.leaving(),
    };
    let is_praised = moment.verdict.is_none() || moment.hold() == Some(Hold::Praise);
    let ended = moment.turns.last().filter(|played| played.turn.is_over());
    match (quiz.asking, quiz.praise, moment.verdict, ended) {
        _ if moment.is_handover => {
            // Who won the roll-off is plain from who has the dice.
            let verdict = moment.verdict.filter(|verdict| !matches!(verdict, Event::Starts(_)));
            let recap = verdict.map(|verdict| Banner::of_verdict(moment, verdict));
            Centre::Handover { to: Who::at(setup, due.seat), recap }
        }
        _ if moment.is_roll_off() => Centre::RollOff(roll_off(moment)),
        _ if moment.in_flight().is_some() => Centre::Dice,
        (Some(played), ..) if quiz.wants_pick() => Centre::Pick(question(played, false)),
        (Some(played), ..) => Centre::Sum(Sum::new(question(played, false), quiz.typed.clone())),
        (_, Some(Praise::Pick(_)), ..) if !setup.real_dice || moment.hold().is_some() => {
            Centre::WellPicked
        }
        (_, Some(Praise::Score), _, Some(&played))
            if is_praised && sitting.entered().is_empty() =>
        {
            Centre::Sum(Sum::new(question(played, true), played.turn.total().to_string()))
        }
        (.., Some(played)) if moment.hold() == Some(Hold::Praise) => {
            let lines = (played.turn.total().to_string(), say!(perfect_turn));
            Centre::Banner(Banner::new(lines, Tone::Perfect))
        }
        (_, _, Some(verdict), _) => Centre::Banner(Banner::of_verdict(moment, verdict)),
        _ if sitting.wants_real_dice() && thrown.dice.is_empty() => {
            let (slots, dice) = (due.turn.dice_due(), sitting.entered());
            let hand = Hand { slots, dice, multiplies: false, ..Hand::new(due.turn.rules, None) };
            Centre::Entry { heading: say!(throw_real, dice = slots), hand }
        }
        // The dice come back from the computers.
        (.., Some(_)) if moment.hold().is_none() && !setup.seats[due.seat].computer => {
            let lines = (say!(whose_turn, who = setup.name(due.seat)), String::new());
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
    let die = |&seat: &usize| {
        let landed = moment.turn_of(seat).map(|played| played.throw[0]);
        let landing = moment.landing.iter().find(|played| played.seat == seat);
        RollOffDie {
            who: Who::at(game.setup(), seat),
            face: landed.or(landing.map(|played| played.throw[0])),
            is_in_flight: landed.is_none() && landing.is_some(),
            is_highest: landed.is_some_and(|face| Some(face.pips()) == most),
        }
    };
    let lines = match moment.verdict {
        Some(verdict) => verdicts::contest(game, moment.turns, verdict),
        None => (say!(stage_name, stage = Stage::RollOff), say!(roll_off_rule)),
    };
    RollOff { banner: Banner::new(lines, Tone::Plain), dice: order.iter().map(die).collect() }
}
