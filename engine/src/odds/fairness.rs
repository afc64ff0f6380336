//! Whether counts look like those of fair dice.

use std::ops::RangeInclusive;

use super::Ways;
use crate::rules::Score;

/// Fair dice fall off either end of one range this seldom. The dice check shows at most 32 ranges,
/// so fair dice break any of them less than once in a hundred records.
const TAIL: f64 = 1.0 / 8000.0;

const BANDS: u64 = 5;

/// One thing counted, beside what fair dice would give.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub seen: u64,
    pub expected: f64,
    pub normal: RangeInclusive<u64>,
}

impl Count {
    pub fn new(seen: u64, trials: u64, chance: f64) -> Count {
        Count { seen, expected: trials as f64 * chance, normal: normal_range(trials, chance) }
    }

    pub fn is_normal(&self) -> bool {
        self.normal.contains(&self.seen)
    }
}

/// From the binomial distribution itself, since a bell curve misleads about a short record.
fn normal_range(trials: u64, chance: f64) -> RangeInclusive<u64> {
    let trials = trials as usize;
    let odds = chance / (1.0 - chance);
    let step = |count: usize| (trials - count) as f64 / (count + 1) as f64 * odds;
    // Working outward from the likeliest count keeps every weight in a float's range.
    let likeliest = (trials as f64 * chance) as usize;
    let mut weights = vec![0.0; trials + 1];
    weights[likeliest] = 1.0;
    for count in likeliest..trials {
        weights[count + 1] = weights[count] * step(count);
    }
    for count in (0..likeliest).rev() {
        weights[count] = weights[count + 1] / step(count);
    }
    let limit = TAIL * weights.iter().sum::<f64>();
    let in_tail = |weights: &mut dyn Iterator<Item = &f64>| {
        let mut sum = 0.0;
        let rare = weights.take_while(|weight| {
            sum += *weight;
            sum <= limit
        });
        rare.count() as u64
    };
    in_tail(&mut weights.iter())..=trials as u64 - in_tail(&mut weights.iter().rev())
}

/// Neighbouring scores gathered into about equally likely bands, each with its chance.
pub fn score_bands(ways: &Ways) -> Vec<(RangeInclusive<Score>, f64)> {
    let mut bands: Vec<(RangeInclusive<Score>, f64)> = Vec::new();
    let (mut passed, mut open_band) = (0, None);
    for (score, count) in ways.iter() {
        let band = Some((passed + count / 2) * BANDS / ways.outcomes());
        passed += count;
        match bands.last_mut() {
            Some((scores, chance)) if band == open_band => {
                *scores = *scores.start()..=score;
                *chance += ways.share(count);
            }
            _ => bands.push((score..=score, ways.share(count))),
        }
        open_band = band;
    }
    bands
}
