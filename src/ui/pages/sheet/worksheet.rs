//! A pair's sheet for the lesson on keeping the highest.

use engine::options::Plan;
use engine::rules::Face;
use engine::teaching::TURNS_EACH_WAY;

use super::heading;
use crate::ui::parts::{Die, spoken, stressed};
use crate::ui::prelude::*;

#[component]
pub fn Worksheet() -> Html {
    let scores = |way: String| {
        html! {
            <>
                <p>{ stressed(&way.into()) }</p>
                <table class="boxes">
                    <thead>
                        <tr>
                            for turn in 1..=TURNS_EACH_WAY { <th scope="col">{ turn.to_string() }</th> }
                            <th scope="col">{ say!(worksheet_total) }</th>
                            <th scope="col">{ say!(mean) }</th>
                        </tr>
                    </thead>
                    <tbody><tr>for _ in 0..TURNS_EACH_WAY + 2 { <td /> }</tr></tbody>
                </table>
            </>
        }
    };
    let blanks = [say!(worksheet_names), say!(sheet_date)].map(|label| (label, String::new()));
    html! {
        <>
            { heading(say!(plan_title, plan = Plan::Odds), String::new(), &blanks) }
            <ol class="worksheet">
                <li><p class="to-fill">{ say!(worksheet_guess) }<span class="blank" /></p></li>
                <li>
                    <p>{ say!(worksheet_throw, turns = TURNS_EACH_WAY) }</p>
                    { scores(say!(worksheet_plain)) }
                    { scores(say!(worksheet_game)) }
                </li>
                <li><div class="beside">{ grid() }{ counts() }</div></li>
                <li><p>{ say!(worksheet_because) }</p><span class="blank" /><span class="blank" /></li>
            </ol>
        </>
    }
}

fn grid() -> Html {
    html! {
        <div>
            <p>{ say!(worksheet_grid) }</p>
            <table class="boxes">
                <thead><tr><th>{ spoken(say!(two_dice_first)) }</th>for face in Face::ALL { <th scope="col"><Die {face} /></th> }</tr></thead>
                <tbody>
                    for face in Face::ALL {
                        <tr><th scope="row"><Die {face} /></th>for _ in Face::ALL { <td /> }</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn counts() -> Html {
    html! {
        <div>
            <p>{ say!(worksheet_count) }</p>
            <table class="boxes">
                <thead><tr><th scope="col">{ say!(kept) }</th><th scope="col">{ say!(worksheet_squares) }</th></tr></thead>
                <tbody>
                    for face in Face::ALL {
                        <tr><th scope="row">{ face.pips().to_string() }</th><td /></tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
