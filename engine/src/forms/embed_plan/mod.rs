//! What a site's owner has picked in the builder, and the options that it comes to.

mod folder;
#[cfg(test)]
mod tests;
mod turns;

pub use self::folder::{is_on_this_computer, read_folder};
pub use self::turns::{TurnOnOffer, turns_on_offer};
use crate::figures::WorkedTurn;
use crate::game::Game;
use crate::look::Colour;
use crate::options::{
    Name, OptionError, OptionErrorKind, Options, Spelled, View, read_faces, spell,
};
use crate::rules::Setup;
use crate::store::{BuilderChoices, table_mark};

/// What "My own" begins with, so that choosing it shows what it does.
const FIRST_OWN_COLOURS: &str = "accent=c62f5e&felt=35305f";

/// What is taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    WordPress,
    Html,
    Jsx,
    Frame,
    Picture,
}

spell!(Form { WordPress => "wordpress", Html => "html", Jsx => "jsx", Frame => "frame", Picture => "picture" });

#[derive(Clone, Debug, PartialEq)]
pub struct EmbedPlan {
    over: String,
    pub view: View,
    /// The seats too. They may be a mix that is refused.
    pub rules: Options,
    /// Everything else, as typed. `throws` and `players` are a worked turn's.
    pub typed: Options,
    pub has_own_colours: bool,
    /// Whether the game is a replay of the match in hand. This alone is not remembered.
    pub has_throws: bool,
    pub form: Form,
    /// Where the game will be, if not where the builder is.
    pub folder: String,
}

impl EmbedPlan {
    /// Rules and a turn are remembered for as long as the same table is in hand.
    pub fn open(kept: Option<BuilderChoices>, table: &Setup) -> EmbedPlan {
        let (kept, over) = (kept.unwrap_or_default(), table_mark(table));
        let typed = Options::parse(FIRST_OWN_COLOURS).under(&Options::parse(&kept.typed));
        let plan = EmbedPlan {
            view: Some(typed.choice_or(Name::View, View::Play))
                .filter(|&view| view != View::Embed)
                .unwrap_or(View::Play),
            rules: Options::parse(&kept.rules),
            typed: typed.without(Name::View),
            has_own_colours: kept.own_colours,
            has_throws: false,
            form: Form::find(&kept.form).unwrap_or(Form::Html),
            folder: kept.folder,
            over,
        };
        if kept.over == plan.over { plan } else { plan.with_rules(Options::brief(table)) }
    }

    pub fn to_keep(&self) -> BuilderChoices {
        BuilderChoices {
            over: self.over.clone(),
            rules: self.rules.to_string(),
            typed: self.typed.with(Name::View, self.view.text()).to_string(),
            own_colours: self.has_own_colours,
            form: self.form.text().into(),
            folder: self.folder.clone(),
        }
    }

    fn with_rules(&self, rules: Options) -> EmbedPlan {
        EmbedPlan { rules, typed: self.without_turn(), ..self.clone() }
    }

    /// What is typed, but for the worked turn.
    fn without_turn(&self) -> Options {
        self.typed.filter(|name| !matches!(name, Name::Throws | Name::Players))
    }

    /// One of [`turns_on_offer`], or with no options the example.
    pub fn choose_turn(&mut self, turn: &Options) {
        self.typed = self.without_turn().under(turn);
    }

    /// For "Embed this game". `page` is what a link to the screen would say, and `address` may have colours.
    pub fn of_screen(&self, page: &Options, address: &Options) -> EmbedPlan {
        let view = page.choice_or(Name::View, View::Play);
        let mut plan = self.clone();
        if view != View::Play {
            let is_of_turn =
                |name| view == View::Turn && matches!(name, Name::Throws | Name::Players);
            let rules = page.with_rival().filter(Name::is_setup);
            plan = EmbedPlan { view, ..self.with_rules(rules) };
            plan.typed = (plan.typed.filter(|name| !is_of_page(name)))
                .under(&page.filter(|name| is_of_page(name) || is_of_turn(name)));
        } else if !self.view.is_figure() {
            plan.view = View::Play;
        }
        let look = address.filter(|name| name.is_colour() || name == Name::Font);
        if !look.is_empty() {
            let [accent, felt] = [Name::Accent, Name::Felt].map(|name| look.get(name));
            plan.has_own_colours = accent.or(felt).is_some();
            plan.typed = plan.typed.with(Name::Accent, "").with(Name::Felt, "").under(&look);
        }
        plan
    }

    /// A colour of the table that is typed or picked is one's own.
    pub fn set(&mut self, name: Name, value: &str) {
        if matches!(name, Name::Accent | Name::Felt) && !self.has_own_colours {
            self.has_own_colours = true;
            self.typed = self.typed.with(Name::Accent, "").with(Name::Felt, "");
        }
        self.typed.set(name, value);
    }

    /// As it stands in its box.
    pub fn get(&self, name: Name) -> &str {
        self.typed.get(name).filter(|_| self.takes(name)).unwrap_or_default()
    }

    /// Another of the named games, among the same people if they have names.
    pub fn choose_game(&mut self, game: &str) {
        let has_names = self.rules.typed_names().is_some();
        let seats = self.rules.filter(|name| has_names && name.is_seating());
        self.rules = seats.with(Name::Game, game);
    }

    pub fn takes(&self, name: Name) -> bool {
        match name {
            Name::Mark => self.view.takes_mark(),
            Name::Compare => self.view.takes_compare(),
            Name::Reveal => self.view == View::Odds,
            Name::Plan => self.view == View::Teach,
            Name::Panels => !self.view.is_figure(),
            Name::Throws | Name::Players => self.view == View::Turn,
            Name::Accent | Name::Felt => self.has_own_colours,
            _ => matches!(name, Name::Paper | Name::Ink | Name::Font),
        }
    }

    /// `game` is the match in hand.
    pub fn options(&self, game: Option<&Game>) -> Result<Options, OptionError> {
        let setup = self.rules.setup()?;
        let mut options = match self.view {
            View::Turn => self.worked_turn(&setup)?,
            view if view.is_figure() => Options::of_turn(setup.new_turn(0)),
            _ => rules_in_brief(&setup),
        };
        if self.view != View::Play {
            options = Options::default().with(Name::View, self.view.text()).under(&options);
        } else if let Some(game) = game.filter(|game| self.has_throws && **game.setup() == setup) {
            options.set(Name::Throws, game.throws());
        }
        let rest = self.without_turn();
        for (name, typed) in rest.iter().map(|(name, typed)| (name, typed.trim())) {
            match Colour::read(typed).filter(|_| name.is_colour()) {
                _ if typed.is_empty() || !self.takes(name) => {}
                Some(colour) => options.set(name, &colour.digits()),
                None => options.set(name, typed),
            }
        }
        Ok(options)
    }

    /// Of whichever seat could have thrown those dice, since some may throw only one at a time.
    fn worked_turn(&self, setup: &Setup) -> Result<Options, OptionError> {
        let faces = read_faces(self.get(Name::Throws))?;
        let of_seat = |seat| WorkedTurn::of(setup.new_turn(seat), &faces);
        let turn = match faces.is_empty() {
            true => WorkedTurn::example(setup.new_turn(0)),
            false => {
                (0..setup.seats.len()).map(of_seat).find(Result::is_ok).unwrap_or(of_seat(0))?
            }
        };
        match self.get(Name::Players).trim() {
            "" => Ok(turn.options()),
            name if name.contains(',') => {
                Err(OptionError::new(Name::Players, OptionErrorKind::SeatCount, name))
            }
            // A number alone would be a count of seats.
            name if name.parse::<usize>().is_ok() => {
                Ok(turn.options().with(Name::Players, &format!("{name},")))
            }
            name => Ok(turn.options().with(Name::Players, name)),
        }
    }
}

fn is_of_page(name: Name) -> bool {
    (name.is_of_page() && name != Name::View) || name == Name::Reveal
}

/// An embed takes no scoring from its reader's device, so the classic match needs no words at all.
fn rules_in_brief(setup: &Setup) -> Options {
    let mut options = Options::brief(setup);
    for name in [Name::Game, Name::Scoring] {
        if options.without(name).setup().as_ref() == Ok(setup) {
            options = options.without(name);
        }
    }
    options
}
