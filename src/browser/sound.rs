//! A short rattle and a clack, made from arithmetic.

use gloo_events::EventListener;
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

const RATE: usize = 22_050;
/// When each die strikes, as a percentage of the flight, and how hard. The last is its landing.
const STRIKES: [(usize, f32); 4] = [(0, 0.10), (28, 0.2), (52, 0.14), (70, 0.3)];
/// How much later each die is than the one before.
const LAG: usize = 8;

/// A rattle that could not start within this many milliseconds is no longer the throw's.
const LATEST: f64 = 250.0;

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    /// Only the last rattle waits for the browser's leave, or they would all sound at the first tap.
    waiting: Option<EventListener>,
}

impl Speaker {
    /// Stays silent if the browser will not play.
    pub fn rattle(&mut self, dice: usize, flight_millis: u32) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        let Some(context) = &self.context else { return };
        let (speaker, asked) = (context.clone(), Date::now());
        let sound = move || {
            if is_running(&speaker) && Date::now() - asked < LATEST {
                let _ = play(&speaker, &samples(dice, flight_millis as usize * RATE / 1000));
            }
        };
        self.waiting = None;
        if is_running(context) {
            return sound();
        }
        let _ = context.resume();
        self.waiting = Some(EventListener::new(context, "statechange", move |_| sound()));
    }
}

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

fn play(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}

/// Each strike rings like a small hard thing: a high note that dies within milliseconds.
fn samples(dice: usize, flight: usize) -> Vec<f32> {
    let mut samples = vec![0.0; flight + RATE / 25];
    for die in 0..dice {
        for (percent, force) in STRIKES {
            let start = (percent + die * LAG) * flight / 100;
            let pitch = 1.62 - 0.11 * die as f32 - 0.4 * force;
            let (mut before, mut now) = (0.0, force);
            for sample in samples.iter_mut().skip(start).take(RATE / 25) {
                *sample += now;
                (before, now) = (now, pitch * now - 0.965 * before);
            }
        }
    }
    samples
}
