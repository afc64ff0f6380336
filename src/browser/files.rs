//! Files to and from the device.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlElement, HtmlInputElement, Url};

use super::document;

pub fn download(name: &str, media_type: &str, text: &str) {
    let offer = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        // The address is not revoked: some browsers read it long after the click.
        link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
        link.set_attribute("download", name)?;
        link.click();
        Ok(())
    };
    let _ = offer();
}

/// The file chosen in a file input, which is emptied so that the same file can be chosen again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// The browser reads UTF-8, or whatever a byte-order mark names.
pub async fn text(file: File) -> Option<String> {
    gloo_file::futures::read_as_text(&gloo_file::File::from(file)).await.ok()
}
