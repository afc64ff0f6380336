//! Export and import.

use engine::play::{Change, Input};
use engine::store::transfer::{ImportError, MAX_FILE_BYTES};
use engine::words::storage;
use yew::platform::spawn_local;

use crate::browser::files;
use crate::ui::pages::VisitProps;
use crate::ui::pages::dialog::Answer;
use crate::ui::pages::store;
use crate::ui::pages::widgets::button;
use crate::ui::prelude::*;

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
        Some(warning) => Err(warning),
        None => Ok(storage::imported(&added)),
    }
}

pub fn export_button() -> Html {
    let export = Callback::from(|_| {
        files::download("going-to-boston-record.json", "application/json", &store().export())
    });
    button("quiet", say!(export), Some(export))
}

#[component]
pub fn Transfer(VisitProps { visit }: &VisitProps) -> Html {
    let said = use_state(|| None);
    let onchange = {
        let (said, visit) = (said.setter(), visit.clone());
        move |event: Event| {
            let (Some(file), said, visit) = (files::chosen(&event), said.clone(), visit.clone())
            else {
                return;
            };
            said.set(None);
            spawn_local(async move {
                said.set(Some(import(file).await));
                visit.send(Input::Refresh(Change::Everything));
            });
        }
    };
    html! {
        <section>
            <h3>{ say!(your_data) }</h3>
            <p class="small">{ say!(your_data_about) }</p>
            <p class="notice safari-ios">{ say!(safari_ios) }</p>
            <p class="notice safari-mac">{ say!(safari_mac) }</p>
            <p class="notice safari-app">{ say!(safari_app) }</p>
            <div class="row even">
                { export_button() }
                <label class="quiet file">{ say!(import) }<input type="file" {onchange} /></label>
            </div>
            if let Some(said) = (*said).clone() {
                <Answer {said} {visit} />
            }
        </section>
    }
}
