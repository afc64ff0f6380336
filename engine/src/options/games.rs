//! The named games, each a few changes to the standard table game.

use super::spelling::same_word;
use super::{Name, OptionError, OptionErrorKind, Options, Spelled};
use crate::rules::{Setup, Turn, TurnRules};

const TABLE: &str = "players=4&dice=3&keep=high&ace=1&scoring=addition&goal=rounds&rounds=5&lives=3\
    &target=3&finish=round&ties=again&level=round&first=roll-off&bonuses=off&rotate=off";
const TABLE_ALIASES: [&str; 3] = ["newmarket", "yankee-grab", "going-to-town"];
const CHASE: &str = "chase";
const RACE_TARGET: &str = "100";

#[derive(Debug, PartialEq, Eq)]
pub struct NamedGame {
    pub name: &'static str,
    changes: &'static str,
}

const fn game(name: &'static str, changes: &'static str) -> NamedGame {
    NamedGame { name, changes }
}

/// The first is the default.
pub static GAMES: [NamedGame; 12] = [
    game("classic", "players=2&computers=2&first=seat&ties=nobody&level=total"),
    game("table", ""),
    game(CHASE, "players=2&computers=1&first=seat&ties=nobody&level=total"),
    game("running-total", "goal=total"),
    game("race", "goal=race"),
    game("lives", "goal=lives"),
    game("low", "keep=low"),
    game("ace-seven", "ace=7"),
    game("carry-over", "ties=carry"),
    game("single-turn", "rounds=1"),
    game("best-of-five", "players=2&goal=first-to&target=3"),
    game("best-of-seven", "players=2&goal=first-to&target=4"),
];

impl NamedGame {
    /// How it differs from the table game.
    pub fn changes(&self) -> Options {
        Options::parse(self.changes)
    }
}

impl Options {
    pub fn named_game(&self) -> Result<&'static NamedGame, OptionError> {
        let Some(given) = self.get(Name::Game) else { return Ok(&GAMES[0]) };
        let is_alias = TABLE_ALIASES.iter().any(|alias| same_word(alias, given));
        let name = if is_alias { "table" } else { given };
        let found = GAMES.iter().find(|game| same_word(game.name, name));
        found.ok_or_else(|| OptionError::new(Name::Game, OptionErrorKind::Choice, given))
    }

    /// These options, with the named game's values for the rules and seats that they leave out.
    pub fn filled_in(&self) -> Result<Options, OptionError> {
        let mut game = Options::parse(TABLE).under(&self.named_game()?.changes());
        if self.get(Name::Players).is_some() {
            game = game.without(Name::Computers);
        }
        let goal = self.get(Name::Goal).or(game.get(Name::Goal));
        if goal.is_some_and(|goal| same_word("race", goal)) {
            game.set(Name::Target, RACE_TARGET);
        }
        Ok(game.under(self))
    }

    /// The shortest options that mean `setup`, for links that people read and print.
    pub fn brief(setup: &Setup) -> Options {
        let (game, _) = nearest_game(setup);
        let mut options =
            Options::default().with(Name::Game, game.name).under(&Options::full(setup));
        let means_setup = |options: &Options| options.setup().as_ref() == Ok(setup);
        let counted = options.with(Name::Players, &setup.seats.len().to_string());
        if means_setup(&counted) {
            options = counted;
        }
        for (name, _) in Options::full(setup).iter() {
            // Left out, the classic match's scoring would be the one that the reader chose last.
            let needed = name == Name::Scoring && setup.is_classic();
            if !needed && means_setup(&options.without(name)) {
                options = options.without(name);
            }
        }
        if means_setup(&options.without(Name::Computers)) {
            options = options.without(Name::Computers);
        }
        options
    }

    /// The fewest options that give the first seat this turn.
    pub fn of_turn(turn: Turn) -> Options {
        let mut options = Options::default();
        if turn.rules.bonuses {
            options = options.with(Name::Game, "race").with(Name::Bonuses, true.text());
        }
        let standard = Options::turn_rules(TurnRules::STANDARD);
        let own = Options::turn_rules(turn.rules);
        options = options.under(&own.filter(|name| own.get(name) != standard.get(name)));
        if turn.one_die { options.with(Name::OneDie, "1") } else { options }
    }
}

/// The named game whose rules are most like these, and whether it has no house rules.
pub fn nearest_game(setup: &Setup) -> (&'static NamedGame, bool) {
    const HOUSE_RULE: usize = 3;
    let full = Options::full(setup);
    let differences = |game: &NamedGame| {
        let theirs = Options::default().with(Name::Game, game.name).filled_in().unwrap_or_default();
        let rules = full.iter().filter(|(name, _)| theirs.get(*name).is_some());
        let changed = rules.filter(|&(name, value)| theirs.get(name) != Some(value));
        let weight = |name| match name {
            Name::Players | Name::Computers => 0,
            Name::Goal => HOUSE_RULE * 10,
            // These are part of a game's title.
            Name::Scoring | Name::Target => 1,
            _ => HOUSE_RULE,
        };
        changed.map(|(name, _)| weight(name)).sum::<usize>()
    };
    // The chase differs from the classic match only in where the computer sits.
    let is_seated_otherwise =
        |game: &NamedGame| game.name == CHASE && full.get(Name::Computers) != Some("1");
    let candidates = GAMES.iter().filter(|game| !is_seated_otherwise(game));
    let nearest = candidates.min_by_key(|game| (differences(game), game.name != CHASE));
    let nearest = nearest.unwrap_or(&GAMES[0]);
    (nearest, differences(nearest) < HOUSE_RULE)
}
