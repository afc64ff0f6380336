//! The embed in the form that a site takes, and what to do with it there.

use engine::figures::Drawing;
use engine::forms::{Form, is_on_this_computer, read_folder};
use engine::options::Spelled;
use engine::publish::snippets::Embed;
use engine::publish::{picture, table};

use super::{Editor, text_box};
use crate::browser::{address, files};
use crate::ui::pages::copy_box::CopyBox;
use crate::ui::pages::widgets::{alert, button, fold, tile, tiles};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub embed: Embed,
}

#[component]
pub fn Takeaway(Props { editor, embed }: &Props) -> Html {
    let chosen = editor.plan.form;
    let tab = |&form: &Form| {
        let pick = editor.edit(move |plan, _| plan.form = form);
        tile("form", form == chosen, pick, say!(builder_form, form).into())
    };
    let taken = match chosen {
        Form::WordPress => html! {
            <>
                <ol class="how"><li>{ say!(builder_upload_plugin) }</li><li>{ say!(builder_paste, form = chosen) }</li></ol>
                { snippet(chosen, embed.shortcode(), 2) }
            </>
        },
        Form::Html => hosted(editor, embed, Embed::element),
        Form::Jsx => hosted(editor, embed, Embed::jsx),
        Form::Frame => hosted(editor, embed, Embed::iframe),
        Form::Picture => still(embed),
    };
    html! {
        <div class="takeaway">
            { tiles("switch", say!(builder_forms), Form::VALUES.iter().map(tab)) }
            <div class="taken">{ taken }</div>
        </div>
    }
}

fn snippet(form: Form, value: String, rows: usize) -> Html {
    html! { <CopyBox id="snippet" label={say!(builder_snippet, form)} action={say!(copy)} {value} {rows} /> }
}

/// A snippet that loads the game from its folder, wherever that is to be.
fn hosted(editor: &Editor, embed: &Embed, write: fn(&Embed) -> String) -> Html {
    let (form, typed) = (editor.plan.form, &editor.plan.folder);
    let folder = if typed.trim().is_empty() { Some(address::folder()) } else { read_folder(typed) };
    let set_folder = editor.edit(|plan, folder| plan.folder = folder);
    let fields = html! {
        <div>
            { text_box("folder", say!(builder_folder), typed, address::folder(), &set_folder) }
            <p class="small">{ say!(builder_folder_about) }</p>
        </div>
    };
    html! {
        <>
            <div class="taken">
                if let Some(folder) = &folder {
                    <p>{ say!(builder_paste, form) }</p>
                    { snippet(form, write(&embed.hosted_in(folder.clone())), 4) }
                }
            </div>
            <div>
                if folder.as_deref().is_some_and(is_on_this_computer) {
                    <p class="notice">{ say!(builder_folder_is_local) }</p>
                } else if folder.is_none() {
                    { alert(say!(builder_wrong_folder)) }
                }
            </div>
            { fold(say!(builder_host), folder.unwrap_or_default(), fields) }
        </>
    }
}

fn still(embed: &Embed) -> Html {
    let Some(figure) = embed.figure.clone() else {
        return html! { <p>{ say!(builder_no_picture) }</p> };
    };
    let table = match &figure.drawing {
        Drawing::Table(table) => Some(table::plain(&figure, table)),
        _ => None,
    };
    let (name, look) =
        (format!("going-to-boston-{}.svg", embed.view().text()), embed.on_paper().look());
    let download = Callback::from(move |_| {
        files::download(&name, "image/svg+xml", &picture::of(&figure, look))
    });
    html! {
        <>
            <div class="download"><p>{ say!(builder_svg_about) }</p>{ button("primary", say!(builder_svg), Some(download)) }</div>
            if let Some(value) = table {
                <p>{ say!(builder_table_about) }</p>
                <CopyBox id="plain-table" label={say!(builder_table)} action={say!(builder_copy_table)} is_quiet=true {value} rows=2 />
            }
        </>
    }
}
