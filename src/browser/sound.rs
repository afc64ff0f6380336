//! A short rattle and a clack, made from arithmetic.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const RATE: usize = 22_050;
/// When each die strikes, as a percentage of the flight, and how hard. The last is its landing.
const STRIKES: [(usize, f32); 4] = [(0, 0.10), (28, 0.2), (52, 0.14), (70, 0.3)];
/// How much later each die is than the one before.
const LAG: usize = 8;

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Stays silent if the browser will not play.
    pub fn rattle(&mut self, dice: usize, flight_millis: u32) {
        let _ = self.play(&samples(dice, flight_millis as usize * RATE / 1000));
    }

    fn play(&mut self, samples: &[f32]) -> Result<(), JsValue> {
        let context = match &self.0 {
            Some(context) => context,
            None => self.0.insert(AudioContext::new()?),
        };
        let _ = context.resume();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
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
