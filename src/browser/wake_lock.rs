//! Keeping the screen awake during a match, where the browser allows it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

// web-sys has these only among its unstable parts.
#[wasm_bindgen]
extern "C" {
    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
}

/// Dropping it lets the screen sleep, even if the browser has yet to grant it.
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    pub fn request() -> WakeLock {
        // A refusal that nothing waits for would be reported as an error.
        WakeLock(request("screen").ok().inspect(|granting| once_granted(granting, drop)))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.0.iter().for_each(|granting| once_granted(granting, |lock| lock.release()));
    }
}

fn once_granted(granting: &Promise, then: fn(Sentinel)) {
    let granting = granting.clone();
    spawn_local(
        async move { granting.await.map(JsCast::unchecked_into).into_iter().for_each(then) },
    );
}
