//! What was last chosen in the builder of embeds.

use serde::{Deserialize, Serialize};

use super::{Store, parse, spell};
use crate::options::{Name, Options};

pub(super) const BUILDER: &str = "builder";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct BuilderChoices {
    /// The [`super::table_mark`] of the table that was in hand.
    pub over: String,
    /// These two are options, as they were typed.
    pub rules: String,
    pub typed: String,
    pub own_colours: bool,
    pub form: String,
    pub folder: String,
}

pub(super) fn without_names(key: &str, text: &str) -> Option<String> {
    let mut choices: BuilderChoices = (key == BUILDER).then(|| parse(key, text))??;
    choices.rules = Options::parse(&choices.rules).without_names().to_string();
    choices.typed = Options::parse(&choices.typed).without(Name::Players).to_string();
    Some(spell(key, &choices))
}

impl Store {
    pub fn builder_choices(&self) -> Option<BuilderChoices> {
        self.read(BUILDER)
    }

    pub fn save_builder_choices(&self, choices: &BuilderChoices) {
        self.write(BUILDER, choices);
    }
}
