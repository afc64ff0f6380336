//! Keeping the screen awake during a match, where the browser allows it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
}

type Handler = Closure<dyn FnMut(JsValue)>;

thread_local! {
    static RELEASE: Handler = Closure::new(|lock: JsValue| lock.unchecked_into::<Sentinel>().release());
    static REFUSED: Handler = Closure::new(drop);
}

/// Dropping it lets the screen sleep, even if the browser has yet to grant it.
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    pub fn request() -> WakeLock {
        WakeLock(request("screen").ok().inspect(ignore_refusal))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(granting) = &self.0 {
            ignore_refusal(&RELEASE.with(|release| granting.then(release)));
        }
    }
}

fn ignore_refusal(promise: &Promise) {
    let _ = REFUSED.with(|refused| promise.catch(refused));
}
