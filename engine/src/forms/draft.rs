//! The set-up form as it stands. Whatever one choice puts out of use is kept for when it is wanted again.

use std::rc::Rc;

use super::Level;
use crate::options::{GAMES, GoalKind, Name, NamedGame, Options, Seating, Spelled};
use crate::rules::{Practice, Scoring, Seat, Setup};
use crate::say;
use crate::store::TypedSeats;
use crate::words::{self, form};

pub(super) const CLASSIC: &NamedGame = &GAMES[0];
pub(super) const TABLE: &NamedGame = &GAMES[1];
pub(super) const CHASE: &NamedGame = &GAMES[2];
const USUAL_FRIENDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Computer,
    Friends,
    Practice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The table that was in hand when the form was opened.
    over: Option<Rc<Setup>>,
    is_started: bool,
    game: &'static NamedGame,
    /// The rules that were chosen beside the game. A target here is one of points.
    house: Options,
    race_target: Option<String>,
    has_friends: bool,
    pair: Seating,
    friends: Seating,
    /// Whether those seats have been changed here, and so are nowhere else.
    is_typed: bool,
    /// The last table of friends, whose game is theirs again unless another has been chosen.
    last_table: Option<Rc<Setup>>,
}

/// Whether the named game is only a length of the table game.
pub(super) fn is_length(game: &NamedGame) -> bool {
    game.changes().iter().any(|(name, _)| matches!(name, Name::Rounds | Name::Target))
}

/// Whether the option is chosen outside the game and its house rules, and so holds for the classic match too.
fn is_standing(name: Name) -> bool {
    matches!(name, Name::Scoring | Name::Practice)
}

/// Whether the game is always one person against the computer, with no house rules.
pub(super) fn is_set_match(game: &NamedGame) -> bool {
    game == CLASSIC || game == CHASE
}

fn rules_of(options: &Options) -> Options {
    options.filter(|name| !name.is_seating())
}

fn holds(rules: &Options, wanted: &Options) -> bool {
    wanted.iter().all(|(name, value)| rules.get(name) == Some(value))
}

impl Draft {
    /// The form that was left open over this same table, or else that table.
    pub fn open(in_hand: Option<Rc<Setup>>, left: Option<&Draft>, last_table: &Options) -> Draft {
        if let Some(left) = left.filter(|left| left.is_open_over(&in_hand)) {
            return left.clone();
        }
        let classic = Rc::new(Setup::classic(Scoring::Addition));
        let (pair, setup) = (Seating::of(&classic.seats), in_hand.clone().unwrap_or(classic));
        // The form has the person first, whoever throws first.
        let is_chase = setup.is_chase();
        let setup = if is_chase { Rc::new(setup.with_seats_reversed()) } else { setup };
        let is_pair = |setup: &Setup| {
            setup
                .seats
                .iter()
                .map(|seat| (&seat.name, seat.computer))
                .eq(pair.names().iter().zip([false, true]))
        };
        let last_table = last_table
            .setup()
            .ok()
            .filter(|setup| !is_pair(setup) && !setup.is_chase())
            .map(Rc::new);
        let seating = Seating::of(&setup.seats);
        let (has_friends, pair, friends) = match (left, &last_table) {
            _ if !is_pair(&setup) => (true, pair, seating),
            (Some(left), _) => (false, seating, left.friends.clone()),
            (_, Some(last)) => (false, seating, Seating::of(&last.seats)),
            _ => (false, seating, Seating::blank(USUAL_FRIENDS)),
        };
        let is_typed = !has_friends && left.is_some_and(|left| left.is_typed);
        let (game, house) = (TABLE, Options::default());
        let draft = Draft {
            over: in_hand,
            is_started: false,
            game,
            house,
            race_target: None,
            has_friends,
            pair,
            friends,
            is_typed,
            last_table,
        }
        .with_rules_of(&setup);
        if is_chase { draft.with_game(CHASE) } else { draft }
    }

    /// Of a form that has been used, the next takes only the friends' names.
    pub fn started(&self) -> Draft {
        Draft { is_started: true, is_typed: self.is_typed && !self.has_friends, ..self.clone() }
    }

    /// What has to outlast a reload: seats that were typed, with the rules chosen for them.
    pub fn typed(&self) -> Option<TypedSeats> {
        let over = self.over.as_ref().map(|setup| Options::full(setup).to_string());
        let rules = rules_of(&self.options()).to_string();
        (self.has_friends && self.is_typed)
            .then(|| TypedSeats::new(over.unwrap_or_default(), rules, &self.friends))
    }

    pub fn of_typed(typed: &TypedSeats) -> Draft {
        let over = Options::parse(&typed.over).setup().ok().filter(|_| !typed.over.is_empty());
        let rules = rules_of(&Options::parse(&typed.rules));
        let mut draft = Draft {
            game: rules.named_game().ok().filter(|&game| !is_set_match(game)).unwrap_or(TABLE),
            house: rules.without(Name::Game).filter(Name::is_setup),
            has_friends: true,
            friends: typed.seating(),
            is_typed: true,
            ..Draft::open(over.map(Rc::new), None, &Options::default())
        };
        draft.set_race_target_apart();
        draft
    }

    /// Whether it is the form that was left open over this table.
    pub fn is_open_over(&self, in_hand: &Option<Rc<Setup>>) -> bool {
        self.over == *in_hand && !self.is_started
    }

    fn set_race_target_apart(&mut self) {
        if self.goal() == GoalKind::Race {
            self.race_target = self.house.get(Name::Target).map(String::from);
            self.house = self.house.without(Name::Target);
        }
    }

    fn with_rules_of(mut self, setup: &Setup) -> Draft {
        let rules = rules_of(&Options::full(setup));
        let is_played = |game: &&NamedGame| {
            *game != TABLE && *game != CHASE && !is_length(game) && holds(&rules, &game.changes())
        };
        self.game = if setup.is_classic() {
            CLASSIC
        } else {
            GAMES.iter().find(is_played).unwrap_or(TABLE)
        };
        let usual =
            Options::default().with(Name::Game, self.game.name).filled_in().unwrap_or_default();
        self.house = rules.filter(|name| rules.get(name) != usual.get(name));
        self.set_race_target_apart();
        self
    }

    pub fn who(&self) -> Who {
        match self.has_friends {
            _ if self.practice() != Practice::Off => Who::Practice,
            true => Who::Friends,
            false => Who::Computer,
        }
    }

    pub(super) fn practice(&self) -> Practice {
        self.house.choice_or(Name::Practice, Practice::Off)
    }

    /// Practice keeps whichever seats are there, and leaves no level behind it.
    pub fn for_who(&self, who: Who) -> Draft {
        if who == Who::Practice {
            return self.with_rule(Name::Practice, Practice::On.text());
        }
        let draft =
            if self.level() == Some(Level::AddTwo) { self.with_usual_dice() } else { self.clone() };
        draft.with_rule(Name::Practice, Practice::Off.text()).with_friends(who == Who::Friends)
    }

    /// If only its dice kept it from being the classic match, it is that again.
    pub(super) fn with_usual_dice(&self) -> Draft {
        let house = self.house.without(Name::Dice);
        let is_classic = !self.has_friends
            && self.game == TABLE
            && house != self.house
            && house.iter().all(|(name, _)| is_standing(name))
            && self.pair.seats().iter().all(|seat| !seat.one_die);
        Draft { game: if is_classic { CLASSIC } else { self.game }, house, ..self.clone() }
    }

    pub fn has_friends(&self) -> bool {
        self.has_friends
    }

    pub fn with_friends(&self, has_friends: bool) -> Draft {
        let mut draft = Draft { has_friends, ..self.clone() };
        let is_untouched = self.house.iter().all(|(name, _)| is_standing(name));
        if has_friends && is_set_match(self.game) {
            draft.game = TABLE;
            if let Some(last) = draft.last_table.take().filter(|_| is_untouched) {
                draft = draft.with_rules_of(&last);
                draft.house = draft.house.under(&self.house);
            }
        } else if !has_friends && self.has_friends && self.game == TABLE && is_untouched {
            draft.game = CLASSIC;
        }
        draft
    }

    pub fn seating(&self) -> &Seating {
        if self.has_friends { &self.friends } else { &self.pair }
    }

    pub fn with_seating(&self, seating: Seating) -> Draft {
        match self.has_friends {
            true => Draft { friends: seating, is_typed: true, ..self.clone() },
            false => Draft { pair: seating, ..self.off_the_record() },
        }
    }

    pub fn race_target(&self) -> Option<&str> {
        self.race_target.as_deref()
    }

    pub fn game(&self) -> &'static NamedGame {
        self.game
    }

    /// A game overrules the house rules that would make it another game.
    pub fn with_game(&self, game: &'static NamedGame) -> Draft {
        let changes = if is_set_match(game) { Options::default() } else { game.changes() };
        Draft { game, house: self.house.filter(|name| changes.get(name).is_none()), ..self.clone() }
    }

    /// Any change to the classic match or the chase makes it a table game. The record counts none of those.
    fn off_the_record(&self) -> Draft {
        if is_set_match(self.game) { self.with_game(TABLE) } else { self.clone() }
    }

    /// The game that is marked as chosen follows a rule that makes it another.
    pub fn with_rule(&self, name: Name, value: &str) -> Draft {
        let mut draft = if is_standing(name) { self.clone() } else { self.off_the_record() };
        let (rule, changes) = (Options::default().with(name, value), draft.game.changes());
        if name == Name::Target && self.goal() == GoalKind::Race {
            draft.race_target = Some(value.into());
        } else if let Some(game) =
            GAMES.iter().find(|game| name == Name::Goal && game.changes() == rule)
        {
            draft.house = changes.under(&draft.house);
            return draft.with_game(game);
        } else {
            draft.house.set(name, value);
            if changes.get(name).is_some_and(|own| own != value) {
                draft.game = TABLE;
            }
        }
        draft
    }

    fn goal(&self) -> GoalKind {
        self.game.changes().under(&self.house).choice_or(Name::Goal, GoalKind::Rounds)
    }

    /// The usual lengths of a game that is played in rounds, each with whether it is the one chosen.
    pub fn lengths(&self) -> Vec<(String, Options, bool)> {
        let rules = self.options().filled_in().unwrap_or_default();
        let goal = rules.choice_or(Name::Goal, GoalKind::Rounds);
        let first_to = |target| words::games::first_to(target, self.seating().seats().len());
        let lengths = [
            (say!(game_single_turn), "goal=rounds&rounds=1"),
            (say!(game_five_rounds), "goal=rounds&rounds=5"),
            (first_to(3), "goal=first-to&target=3"),
            (first_to(4), "goal=first-to&target=4"),
        ];
        let offered =
            lengths.into_iter().filter(|_| matches!(goal, GoalKind::Rounds | GoalKind::FirstTo));
        offered
            .map(|(title, length)| {
                (title, Options::parse(length), holds(&rules, &Options::parse(length)))
            })
            .collect()
    }

    pub fn with_length(&self, length: &Options) -> Draft {
        length.iter().fold(self.clone(), |draft, (name, value)| draft.with_rule(name, value))
    }

    pub fn options(&self) -> Options {
        let game = Options::default().with(Name::Game, self.game.name);
        if is_set_match(self.game) {
            return game.under(&self.house.filter(is_standing));
        }
        let mut options = game.under(&self.house).reseated(self.seating().seats());
        if self.practice() == Practice::Off {
            options = options.without(Name::Learners);
        }
        if self.goal() == GoalKind::Race {
            options = options.without(Name::Target);
            self.race_target.iter().for_each(|target| options.set(Name::Target, target));
        }
        options
    }

    /// The table, or what stands in its way.
    pub fn setup(&self) -> Result<Setup, String> {
        let seats = self.seating().seats();
        let lacks_learner = self.who() == Who::Practice
            && !seats.iter().any(Seat::is_willing)
            && !seats.iter().all(|seat| seat.computer);
        match form::long_names(self.seating()) {
            Some(refusal) => Err(refusal),
            None if lacks_learner => Err(say!(form_no_learner)),
            None => self.options().setup().map_err(|error| form::refusal(&error)),
        }
    }
}
