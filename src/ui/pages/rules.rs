//! The rules page: the rules of the match in hand, within the article that rules.html has too.

use std::cell::RefCell;
use std::rc::Rc;

use engine::options::Options;
use engine::play::Input;
use engine::publish::rules::Setting;
use engine::rules::Setup;
use engine::words;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::page::{PageHead, drawn, use_worked_turns};
use super::{Visit, sheet};
use crate::browser::{dom, window};
use crate::ui::parts::{take_over, with_names};
use crate::ui::prelude::*;

/// Where the reader last left by a link in the article.
#[derive(Clone, PartialEq)]
pub struct Left {
    address: Options,
    top: f64,
    /// That link's place among the page's, and which of its parts were open.
    link: usize,
    open: Vec<bool>,
}

pub type Bookmark = Rc<RefCell<Option<Left>>>;

const LINKS: &str = ".page a";
const PARTS: &str = ".page details";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    pub setup: Rc<Setup>,
    pub bookmark: Bookmark,
}

fn which_are_open() -> Vec<bool> {
    dom::find_all(PARTS).iter().map(|part| part.has_attribute("open")).collect()
}

fn set_open(open: impl IntoIterator<Item = bool>) {
    for (part, is_open) in dom::find_all(PARTS).iter().zip(open) {
        let _ = part.toggle_attribute_with_force("open", is_open);
    }
}

/// Paper cannot be unfolded.
fn open_for_printing() -> [EventListener; 2] {
    let were_open = Rc::new(RefCell::new(Vec::new()));
    let noted = were_open.clone();
    [
        EventListener::new(&window(), "beforeprint", move |_| {
            noted.replace(which_are_open());
            set_open(std::iter::repeat(true));
        }),
        EventListener::new(&window(), "afterprint", move |_| set_open(were_open.take())),
    ]
}

impl Left {
    fn by(link: &Element, address: Options) -> Option<Left> {
        Some(Left {
            address,
            top: window().scroll_y().ok()?,
            link: dom::find_all(LINKS).iter().position(|other| other == link)?,
            open: which_are_open(),
        })
    }

    fn go_back(&self) {
        set_open(self.open.iter().copied());
        dom::scroll_to(self.top);
        dom::find_all(LINKS).get(self.link).map(|link| link.unchecked_ref::<HtmlElement>().focus());
    }
}

#[component]
pub fn Rules(Props { visit, setup, bookmark }: &Props) -> Html {
    use_worked_turns(visit);
    let article = use_memo(visit.is_embedded, |&is_embedded| {
        let setting = if is_embedded { Setting::Embed } else { Setting::App };
        [setting.lead(), setting.parts()].map(drawn)
    });
    let left = bookmark.borrow().clone().filter(|left| left.address == visit.address);
    use_effect_with((), move |()| left.iter().for_each(Left::go_back));
    use_effect_with((), |()| {
        let listeners = open_for_printing();
        || drop(listeners)
    });
    let onclick = {
        let (bookmark, visit, setup) = (bookmark.clone(), visit.clone(), setup.clone());
        move |click: MouseEvent| {
            let link = dom::target(&click, "a:not([target])");
            bookmark.replace(link.as_ref().and_then(|link| Left::by(link, visit.address.clone())));
            // Followed as a link, it would lose the theme, the pace and a hidden answer.
            if let Some(game) =
                link.and_then(|link| link.get_attribute("href")).filter(|_| take_over(&click))
            {
                visit.send(Input::Go(Options::of_link(&game).played_as(&setup)));
            }
        }
    };
    html! {
        <div class="page" {onclick}>
            <PageHead {visit} title={say!(rules)} />
            <div>{ article[0].clone() }</div>
            <div class="folds">
                // Whoever is playing something else has come for this.
                <details open={!setup.is_classic()}>
                    <summary><h3>{ say!(now_in_force, title = words::games::title(setup)) }</h3></summary>
                    <p>{ with_names(setup, &words::rules::sentence(setup)) }</p>
                </details>
                <div>{ article[1].clone() }</div>
            </div>
            <div class="row unprinted">{ sheet::offer(visit) }</div>
        </div>
    }
}
