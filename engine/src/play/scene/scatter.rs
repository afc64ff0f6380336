//! Where thrown dice come to rest. It takes nothing from the dice's random bytes.

/// `x` and `y` are percentages of the room that a die has, and `turn` is in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: u32,
    pub y: u32,
    pub turn: i32,
}

/// By the number of dice: the least distance across between neighbours. The style sheet sizes the
/// dice so that this is more than a face's diagonal, and each travels in a lane of its own.
const GAPS: [u32; 5] = [0, 0, 46, 43, 29];

/// Left to right.
pub fn scatter(mut seed: u64, dice: usize) -> Vec<Spot> {
    let mut below = |limit: u32| {
        seed = (seed ^ seed >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (seed >> 40) as u32 % limit
    };
    let gap = GAPS[dice];
    // A few dice keep clear of the rim.
    let margin = if dice < 3 { 12 } else { 0 };
    let mut slack = 100 - 2 * margin - gap * (dice as u32).saturating_sub(1);
    let (mut x, mut is_far) = (margin, below(2) == 0);
    let spot = |_| {
        let shift = below(slack + 1) * if dice == 1 { 3 } else { 2 } / 3;
        (x, slack, is_far) = (x + shift + gap, slack - shift, !is_far);
        // Neighbours stop short and long by turns, which keeps them further apart.
        let y = below(40) + if is_far { 4 } else { 56 };
        Spot { x: x - gap, y, turn: below(25) as i32 - 12 }
    };
    (0..dice).map(spot).collect()
}

/// Side by side at the near edge, with room over them.
pub fn lined_up(dice: usize) -> Vec<Spot> {
    let gap = GAPS[dice] + 4;
    let first = (100 - gap * (dice as u32).saturating_sub(1)) / 2;
    (0..dice as u32).map(|place| Spot { x: first + place * gap, y: 100, turn: 0 }).collect()
}

#[cfg(test)]
mod tests {
    use super::{GAPS, scatter};

    #[test]
    fn dice_keep_to_their_lanes_and_fall_differently_each_time() {
        for (dice, gap) in GAPS.into_iter().enumerate().skip(1) {
            for seed in 1..2000 {
                let spots = scatter(seed, dice);
                assert!(spots.iter().all(|spot| spot.x <= 100 && spot.y <= 100), "{spots:?}");
                assert!(spots.windows(2).all(|pair| pair[1].x >= pair[0].x + gap), "{spots:?}");
                assert_ne!(spots, scatter(seed + 1, dice));
            }
        }
    }
}
