//! A short rattle and a clack, made from arithmetic.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const RATE: usize = 22_050;
const LENGTH: usize = RATE * 6 / 10;
/// When each die strikes, in milliseconds, and how hard. The last is its landing.
const STRIKES: [(usize, f32); 4] = [(0, 0.10), (70, 0.14), (190, 0.2), (330, 0.3)];

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Stays silent if the browser will not play.
    pub fn rattle(&mut self, dice: usize) {
        let _ = self.play(&samples(dice));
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
fn samples(dice: usize) -> Vec<f32> {
    let mut samples = vec![0.0; LENGTH];
    for die in 0..dice {
        for (millis, force) in STRIKES {
            let start = (millis + die * 27) * RATE / 1000;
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
