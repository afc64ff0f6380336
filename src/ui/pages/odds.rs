//! The odds page: exact figures for whatever rules are chosen on it.

use std::rc::Rc;

use yew::prelude::*;

use super::bridge::Bridge;
use super::data_table::data_table;
use super::try_it::TryIt;
use super::widgets::{alert, button, group, select, text};
use super::{house_rules, page_head, seating, use_arrival};
use crate::bridge::Reply;
use crate::figures::Chart;
use crate::odds::Ways;
use crate::odds::kept::KeptDie;
use crate::odds::summary::{ScoreOdds, Summary};
use crate::options::{Mark, Name, Options, Seating};
use crate::rules::{Keep, Score, Setup, TurnRules};
use crate::ui::parts::BarChart;
use crate::ui::steady;
use crate::words::numbers::{decimal, grouped, percent};
use crate::words::{self, form};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
    pub setup: Rc<Setup>,
    pub mark: Option<Mark>,
}

#[component]
pub fn Odds(Props { bridge, setup, mark }: &Props) -> Html {
    use_arrival(bridge, 0.0);
    let address = &bridge.address;
    // A refused mix stays in the form, with its reason, and never reaches the address.
    let refused = use_state(|| None::<(Options, Options)>);
    let options = refused
        .as_ref()
        .filter(|refused| refused.0 == *address)
        .map_or(address, |refused| &refused.1);
    let on_change = {
        let (refused, bridge) = (refused.clone(), bridge.clone());
        Callback::from(move |options: Options| {
            let options = options.filter(&|name| !name.is_replay());
            refused.set(Some((bridge.address.clone(), options.clone())));
            if options.setup().is_ok() {
                bridge.reply(Reply::Amend(options));
            }
        })
    };
    let set_rule = {
        let options = options.clone();
        on_change.reform(move |(name, value): (Name, String)| match name {
            // A target for points makes no sense in a race, nor the other way round.
            Name::Goal => options.without(Name::Target).with(name, &value),
            _ => options.with(name, &value),
        })
    };
    let set_seats = {
        let options = options.clone();
        on_change.reform(move |seating: Seating| options.reseated(seating.seats()))
    };
    let (refusal, rules) = (options.setup().err(), Options::brief(setup));
    let play =
        refusal.is_none().then(|| bridge.replier().reform(move |_| Reply::Go(rules.clone())));

    let chosen_seat = use_state(|| 0);
    let is_mixed =
        !matches!(setup.one_die().count(), 0) && setup.one_die().count() < setup.seats.len();
    let seat = if is_mixed && *chosen_seat < setup.seats.len() { *chosen_seat } else { 0 };
    let summary = use_memo((setup.clone(), seat), |(setup, seat)| Summary::of(setup, *seat));
    let chart = Chart::new(summary.scores.iter().map(|row| (row.score, row.chance)), *mark);
    // The seats alone are sound, whichever rule has been refused.
    let seated = options.filled_in().and_then(|filled| filled.filter(&Name::is_seating).setup());
    let seats = Seating::of(&seated.as_ref().unwrap_or(setup).seats);
    let turn = setup.new_turn(seat);
    let note = mark.map(|mark| words::figures::marked(&Ways::of(turn), mark));
    steady(html! {
        <div class="page">
            { page_head(bridge, "Odds") }
            { text("p", "read-back", &words::rules::sentence(setup)) }
            <details>
                <summary>{ "Change the rules" }</summary>
                { seating::count(&seats, &set_seats) }
                { house_rules::fields(options, None, &set_rule) }
                { seating::one_die(&seats, &set_seats) }
                <div>if let Some(error) = &refusal { { alert(&form::refusal(error)) } }</div>
                { button("primary", "Play these rules", play) }
            </details>
            <div>if is_mixed { { seat_menu(setup, seat, Callback::from(move |seat| chosen_seat.set(seat))) } }</div>
            <div>{ for [html! { <TryIt key={format!("{turn:?}")} {turn} {chart} {note} /> }] }</div>
            { figures(setup, &summary) }
            { score_table(setup, &summary) }
            { why_keep(setup.rules.turn()) }
        </div>
    })
}

fn seat_menu(setup: &Setup, seat: usize, on_pick: Callback<usize>) -> Html {
    let places: Vec<String> = (0..setup.seats.len()).map(|place| place.to_string()).collect();
    let choices: Vec<(&str, &str)> = places
        .iter()
        .zip(&setup.seats)
        .map(|(place, seat)| (place.as_str(), seat.name.as_str()))
        .collect();
    select(
        "odds-seat",
        "Odds for",
        &choices,
        &places[seat],
        on_pick.reform(|place: String| place.parse().unwrap_or(0)),
    )
}

fn figures(setup: &Setup, summary: &Summary) -> Html {
    let modes: Vec<String> = summary.modes.iter().map(Score::to_string).collect();
    let mut figures = vec![
        ("Mean".into(), decimal(summary.mean, 2)),
        ("Median".into(), summary.median.to_string()),
        ("Mode".into(), modes.join(", ")),
        ("Spread (standard deviation)".into(), decimal(summary.deviation, 2)),
        ("Best".into(), summary.best.to_string()),
        ("Worst".into(), summary.worst.to_string()),
        (format!("Tied round, with {} seats", setup.seats.len()), percent(summary.tie_for_best, 1)),
    ];
    if setup.rules.goal().lives().is_some() {
        figures.push(("Tie for worst".into(), percent(summary.tie_for_worst, 1)));
    }
    let figure = |(name, value): &(String, String)| {
        group("div", "", vec![text("dt", "", name), text("dd", "", value)])
    };
    group("dl", "figures", figures.iter().map(figure).collect())
}

fn score_table(setup: &Setup, summary: &Summary) -> Html {
    let row = |row: &ScoreOdds| {
        let chances = [row.chance, row.or_better, row.wins, row.ties, row.loses]
            .map(|chance| percent(chance, 2));
        [row.score.to_string(), grouped(row.ways)].into_iter().chain(chances).collect()
    };
    let ways = format!("Ways out of {}", grouped(summary.outcomes));
    let headings = ["Score", &ways, "Chance", "That or better", "Wins", "Ties", "Loses"];
    let rivals = words::count(setup.seats.len() - 1, "other seat");
    let rows: Vec<Vec<String>> = summary.scores.iter().map(row).collect();
    let outcomes = rows.iter().map(|row| [&row[..1], &row[4..]].concat()).collect();
    html! {
        <section class="every-score">
            { data_table("Every score", &headings, rows) }
            { data_table("How each score fares", &["Score", "Wins", "Ties", "Loses"], outcomes) }
            { text("p", "small", &format!("Wins, ties and loses are against {rivals} in one round: the best score alone, the best score shared, or beaten.")) }
        </section>
    }
}

fn why_keep(rules: TurnRules) -> Html {
    let handfuls: Vec<KeptDie> = (1..=rules.dice.max(3))
        .map(|dice| KeptDie::of(TurnRules { bonuses: false, ..rules }, dice))
        .collect();
    let scale = handfuls.iter().flat_map(KeptDie::chances).map(|bar| bar.1).fold(0.0, f64::max);
    let chart = |kept: &KeptDie| {
        let (from, (above, below)) = (words::count_of_dice(kept.dice), kept.mean());
        let chart = Chart { scale, ..Chart::new(kept.chances(), None) };
        let label = format!("The die kept from {from}. {}", chart.in_words());
        html! {
            <figure>
                <BarChart {chart} {label} />
                <figcaption><b>{ from }</b>{ format!(" average {}", decimal(above as f64 / below as f64, 2)) }</figcaption>
            </figure>
        }
    };
    let best = if rules.keep == Keep::High { "highest" } else { "lowest" };
    html! {
        <section>
            { text("h3", "", &format!("Why keeping the {best} helps")) }
            { text("p", "", &format!("One die is as likely to show any face. The more dice there are to choose from, the better the {best} of them tends to be.")) }
            { group("div", "side-by-side", handfuls.iter().map(chart).collect()) }
        </section>
    }
}
