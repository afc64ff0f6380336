//! Export and import.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::bridge::Reply;
use crate::browser::files;
use crate::store::transfer::{ImportError, MAX_FILE_BYTES};
use crate::ui::pages::bridge::Bridge;
use crate::ui::pages::dialog::Answer;
use crate::ui::pages::store;
use crate::ui::pages::widgets::button;
use crate::ui::translator_proof;
use crate::words::storage;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bridge: Bridge,
}

async fn import(file: web_sys::File) -> Result<String, String> {
    // The size is known without reading, so a huge file is refused at once.
    let added = match file.size() > MAX_FILE_BYTES as f64 {
        true => Err(ImportError::TooLarge),
        false => files::text(file)
            .await
            .ok_or(ImportError::Unreadable)
            .and_then(|text| store().import(&text)),
    };
    let added = added.map_err(|error| storage::refused(&error))?;
    match store().fault().and_then(storage::imported_unsaved) {
        Some(warning) => Err(warning.into()),
        None => Ok(storage::imported(&added)),
    }
}

pub fn export_button() -> Html {
    let export = Callback::from(|_| {
        files::download("going-to-boston-record.json", "application/json", &store().export())
    });
    button("quiet", "Export", Some(export))
}

#[component]
pub fn Transfer(Props { bridge }: &Props) -> Html {
    let said = use_state(|| None);
    let onchange = {
        let (said, bridge) = (said.setter(), bridge.clone());
        move |event: Event| {
            let (Some(file), said, bridge) = (files::chosen(&event), said.clone(), bridge.clone())
            else {
                return;
            };
            said.set(None);
            spawn_local(async move {
                said.set(Some(import(file).await));
                bridge.reply(Reply::Refresh);
            });
        }
    };
    translator_proof(html! {
        <section>
            <h3>{ "Your data" }</h3>
            <p class="small">{ "It is all on this device. Export it to keep a copy, or to merge it into another device." }</p>
            <p class="notice safari-ios">{ storage::SAFARI_IOS }</p>
            <p class="notice safari-mac">{ storage::SAFARI_MAC }</p>
            <p class="notice safari-app">{ storage::SAFARI_APP }</p>
            <div class="row even">
                { export_button() }
                <label class="quiet file">{ "Import" }<input type="file" {onchange} /></label>
            </div>
            if let Some(said) = (*said).clone() {
                <Answer {said} {bridge} />
            }
        </section>
    })
}
