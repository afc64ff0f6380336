//! Keeping the screen awake during a match, where the browser allows it.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<js_sys::Promise, JsValue>;
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Dropping it lets the screen sleep, even if the browser has yet to grant it.
pub struct WakeLock {
    _held: Rc<RefCell<Option<Held>>>,
}

impl WakeLock {
    pub fn request() -> WakeLock {
        let held = Rc::new(RefCell::new(None));
        if let Ok(promise) = request("screen") {
            let held = held.clone();
            yew::platform::spawn_local(async move {
                if let Ok(sentinel) = promise.await {
                    held.replace(Some(Held(sentinel.unchecked_into())));
                }
            });
        }
        WakeLock { _held: held }
    }
}
