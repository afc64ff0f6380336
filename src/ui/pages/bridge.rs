//! The pages' end of the bridge: the table's latest request, and the way to reply.

use std::ops::Deref;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsValue;
use yew::Callback;
use yew::html::ImplicitClone;

use crate::bridge::{Reply, Request};
use crate::game::Game;
use crate::options::{Name, read_faces};
use crate::rules::Setup;

#[derive(Clone)]
pub struct Bridge {
    request: Rc<Request>,
    reply: Function,
}

impl ImplicitClone for Bridge {}

/// The same request over again is news: storage may have changed.
impl PartialEq for Bridge {
    fn eq(&self, other: &Bridge) -> bool {
        Rc::ptr_eq(&self.request, &other.request)
    }
}

impl Deref for Bridge {
    type Target = Request;

    fn deref(&self) -> &Request {
        &self.request
    }
}

impl Bridge {
    pub fn new(request: Request, reply: Function) -> Bridge {
        Bridge { request: Rc::new(request), reply }
    }

    pub fn reply(&self, reply: Reply) {
        let (name, detail) = reply.to_text();
        let _ = self.reply.call2(&JsValue::NULL, &name.into(), &detail.into());
    }

    pub fn replier(&self) -> Callback<Reply> {
        let bridge = self.clone();
        Callback::from(move |reply| bridge.reply(reply))
    }

    /// That of the match in hand. A refused address has none.
    pub fn setup(&self) -> Option<Rc<Setup>> {
        self.table.get(Name::Players)?;
        self.table.setup().ok().map(Rc::new)
    }

    /// The match in hand, with all its throws.
    pub fn game(&self) -> Option<Game> {
        self.replay(usize::MAX)
    }

    /// The same as far as the table shows it.
    pub fn shown_game(&self) -> Option<Game> {
        self.replay(
            self.table.get(Name::Step).and_then(|step| step.parse().ok()).unwrap_or(usize::MAX),
        )
    }

    fn replay(&self, throws: usize) -> Option<Game> {
        let faces = read_faces(self.table.get(Name::Throws)?).ok()?;
        Game::replay(self.setup()?, &faces, throws, &mut |_| ()).ok()
    }

    pub fn is_replay(&self) -> bool {
        self.table.get(Name::Step).is_some()
    }

    pub fn is_embedded(&self) -> bool {
        self.address.choice_or(Name::Embed, false)
    }
}
