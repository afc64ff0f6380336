//! The article on the rules, for the app's page and for rules.html alike.

use maud::{Markup, PreEscaped, html};

use super::markup::{playable_turn, still_turn};
use super::variants::{self, Variant};
use crate::figures::{Showing, WorkedTurn};
use crate::game::Stage;
use crate::options::{Name, Options};
use crate::say;
use crate::words::{Stressed, language};

const EXAMPLE: &str = "throws=642-51-3";

/// Where the article is.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    App,
    /// From here a game opens in a new tab.
    Embed,
    /// rules.html, which has no script.
    OwnPage,
}

impl Setting {
    /// How to play, in a picture and three steps.
    pub fn lead(self) -> String {
        let Stressed { before, stressed, after } = say!(rules_winning).into();
        let replay = Options::parse(EXAMPLE).with(Name::Step, "1");
        html! {
            article class="prose" {
                h3 { (say!(how_to_play)) }
                (self.turn(EXAMPLE))
                ol { li { (say!(rules_first_throw)) } li { (say!(rules_second_throw)) } li { (say!(rules_last_throw)) } }
                p { (before) (self.link(&replay, stressed, None)) (after) }
            }
        }
        .0
    }

    /// All the rest, each part in a fold.
    pub fn parts(self) -> String {
        let whole_match = html! { p { (say!(rules_equipment)) } p { (say!(rules_classic)) } };
        let ways_to_throw = html! {
            p { (say!(rules_about_playing)) }
            ul class="variants pictured" { (self.variants(variants::ways_to_throw())) }
        };
        let parts = [
            (say!(rules_match), whole_match),
            (say!(rules_questions), self.questions()),
            (say!(rules_ways_to_throw), ways_to_throw),
            (
                say!(rules_ways_to_win),
                html! { ul class="variants" { (self.variants(variants::ways_to_win())) } },
            ),
            (say!(rules_slips), slips()),
            (say!(rules_glossary), glossary()),
            (say!(rules_history), history()),
        ];
        html! {
            article class="prose folds" {
                @for (title, part) in parts {
                    details open[self == Setting::OwnPage] { summary { h3 { (title) } } (part) }
                }
                p class="small" { (say!(rules_own_ruling)) }
            }
        }
        .0
    }

    fn turn(self, options: &str) -> Markup {
        let draw = |turn: WorkedTurn| match self {
            Setting::OwnPage => still_turn(&turn, Showing::Whole),
            _ => playable_turn(&turn),
        };
        html! { div class="felt-turn" { (PreEscaped(WorkedTurn::read(options).map(draw).unwrap_or_default())) } }
    }

    fn link(self, game: &Options, text: String, label: Option<String>) -> Markup {
        let href = match self {
            Setting::App => format!("#{game}"),
            Setting::Embed => format!("#{}", language::pinned(game)),
            Setting::OwnPage => format!("index.html#{}", language::pinned(game)),
        };
        html! { a target=[(self == Setting::Embed).then_some("_blank")] href=(href) aria-label=[label] { (text) } }
    }

    fn questions(self) -> Markup {
        html! {
            dl class="answers" {
                dt { (say!(ask_luck)) } dd { (say!(answer_luck)) }
                dt { (say!(ask_highest)) } dd { (say!(answer_highest, product = "(6 + 6) × 6 = 72")) }
                dt { (say!(ask_tied_dice)) } dd { (say!(answer_tied_dice)) (self.turn("throws=554-62-6")) }
                dt { (say!(ask_tied_players)) } dd { (say!(answer_tied_players)) }
                dt { (say!(ask_how_many)) } dd { (say!(answer_how_many)) }
                dt { (say!(ask_other_names)) } dd { (say!(answer_other_names)) }
            }
        }
    }

    fn variants(self, variants: Vec<Variant>) -> Markup {
        html! {
            @for Variant { title, about, game, turns } in variants {
                li {
                    p { b { (say!(as_sentence, words = title)) } " " (about) }
                    (self.link(&Options::parse(&game), say!(play_this), Some(say!(play_this_named, title))))
                    @for turn in turns { (self.turn(turn)) }
                }
            }
        }
    }
}

fn slips() -> Markup {
    let slips = [
        say!(slip_not_highest),
        say!(slip_both),
        say!(slip_thrown_again),
        say!(slip_multiplying),
        say!(slip_bonus),
        say!(slip_ties),
    ];
    html! { ul { @for slip in slips { li { (slip) } } } p { (say!(rules_leaning_die)) } }
}

fn glossary() -> Markup {
    let stage = |stage: Stage| (say!(stage_name, stage), say!(means_stage, stage));
    let terms = [
        (say!(term_turn), say!(means_turn)),
        stage(Stage::Round),
        (say!(grand_total), say!(means_grand_total)),
        stage(Stage::RollOff),
        stage(Stage::TieBreak),
        stage(Stage::ExtraRound),
        (say!(term_pot), say!(means_pot)),
        (say!(term_ace), say!(means_ace)),
    ];
    html! { dl { @for (term, meaning) in terms { dt { (term) } dd { (meaning) } } } }
}

fn history() -> Markup {
    let Stressed { before, stressed, after } = say!(history_known).into();
    html! { p { (before) cite { (stressed) } (after) } p { (say!(history_unknown)) } }
}
