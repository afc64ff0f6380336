//! The clipboard and the share sheet. Neither is everywhere.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement, ShareData};

use super::{document, dom, is_framed, window};

/// Selects the text box's contents, for copying by hand if need be. Answers whether they were copied.
pub async fn copy(selector: &str) -> bool {
    let Some(field) = dom::find(selector).map(JsCast::unchecked_into::<HtmlTextAreaElement>) else {
        return false;
    };
    field.select();
    let clipboard = window().navigator().clipboard();
    // Plain HTTP has no `clipboard`, and another site's frame may not use it. Both may copy a selection.
    (!clipboard.is_undefined() && clipboard.write_text(&field.value()).await.is_ok())
        || document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true)
}

/// A frame is seldom allowed it.
pub fn has_share_sheet() -> bool {
    !is_framed() && js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub async fn share(text: Option<&str>, link: &str) {
    let data = ShareData::new();
    data.set_title(&engine::say!(game_title));
    text.inspect(|text| data.set_text(text));
    data.set_url(link);
    // Closing the sheet counts as a failure.
    let _ = window().navigator().share_with_data(&data).await;
}
