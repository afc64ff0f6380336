//! Export, import, and the two ways of forgetting.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::dialog::{Confirm, outcome};
use super::widgets::{alert, button};
use super::{Request, store};
use crate::browser::{dom, files};
use crate::options::{Name, Options};
use crate::store::transfer::{ImportError, MAX_FILE_BYTES};
use crate::ui::bridge::Ask;
use crate::ui::steady;
use crate::words::storage;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub request: Request,
    pub on_change: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Forget {
    Record,
    Everything,
}

async fn import(file: web_sys::File) -> Result<String, String> {
    // The size is known without reading, so a huge file is refused at once.
    let added = match file.size() > MAX_FILE_BYTES as f64 {
        true => Err(ImportError::TooLarge),
        false => files::bytes(&file)
            .await
            .ok_or(ImportError::Unreadable)
            .and_then(|bytes| store().import(&bytes)),
    };
    let added = added.map_err(|error| storage::refused(&error))?;
    match store().trouble().and_then(storage::imported_unsaved) {
        Some(warning) => Err(warning.into()),
        None => Ok(storage::imported(&added)),
    }
}

#[component]
pub fn Transfer(Props { request, on_change }: &Props) -> Html {
    let said = use_state(|| Ok::<String, String>(String::new()));
    let asking = use_state(|| None::<Forget>);
    let done = {
        let (said, request, on_change) = (said.clone(), request.clone(), on_change.clone());
        Callback::from(move |message| {
            request.ask(Ask::Refresh, &Options::default());
            on_change.emit(());
            said.set(message);
        })
    };
    let onchange = {
        let done = done.clone();
        move |event: Event| {
            let (Some(file), done) = (files::chosen(&event), done.clone()) else { return };
            spawn_local(async move { done.emit(import(file).await) });
        }
    };
    let export = Callback::from(|_| {
        files::download("going-to-boston-record.json", "application/json", &store().export())
    });
    let ask = |forget| {
        let asking = asking.clone();
        Some(Callback::from(move |_| asking.set(Some(forget))))
    };
    let confirm = asking.map(|forget| {
        let (asking, request) = (asking.clone(), request.clone());
        let on_no = Callback::from(move |()| {
            dom::focus(if forget == Forget::Record { ".reset" } else { ".erase" });
            asking.set(None);
        });
        let close = on_no.clone();
        let on_yes = done.reform(move |()| {
            close.emit(());
            Ok(carry_out(forget, &request).into())
        });
        let (warning, yes) = match forget {
            Forget::Record => ("Reset the record? Every result and the history will be deleted for good.", "Yes, reset"),
            Forget::Everything => ("Erase everything? The record, history, settings and matches in progress will be deleted for good.", "Yes, erase"),
        };
        html! { <Confirm key={yes} {warning} {yes} no="Cancel" {on_yes} {on_no} /> }
    });
    steady(html! {
        <section>
            <h3>{ "Your data" }</h3>
            <p class="small">{ "It is all on this device. Export it to keep a copy, or to merge it into another device." }</p>
            <div class="row">
                { button("quiet", "Export", Some(export)) }
                <label class="quiet file">{ "Import" }<input type="file" {onchange} /></label>
                { button("quiet reset", "Reset record", ask(Forget::Record)) }
                { button("quiet erase", "Erase everything", ask(Forget::Everything)) }
            </div>
            <div>{ for confirm }</div>
            { outcome(said.as_deref().unwrap_or_default()) }
            if let Err(refusal) = &*said { { alert(refusal) } }
        </section>
    })
}

fn carry_out(forget: Forget, request: &Request) -> &'static str {
    match forget {
        Forget::Record => {
            store().reset_record();
            "The record has been reset."
        }
        Forget::Everything => {
            store().erase_everything();
            request.ask(Ask::Restart, &request.0.address.filter(&Name::is_preference));
            "Everything has been erased."
        }
    }
}
