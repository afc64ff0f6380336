//! A rounded die, drawn flat as it is seen from above the table.
//!
//! From any side, a rounded cube is a smaller cube traced with a thick round pen. So it has no corner to come
//! apart, as a box of six faces has. A tumble is a reel of such drawings, side by side, that slides past a window.

use super::pips::pip_spots;
use crate::rules::Face;

/// The drawings of a reel. The first is the die at rest, and each next is a moment earlier.
pub const POSES: usize = 20;
/// The one in which it stands on a corner. styles/table/motion.css holds a deciding die there.
const ON_A_CORNER: usize = 4;

/// The square that one drawing takes, and the pen's width, in the units of the paths.
pub const CELL: usize = 800;
pub const PEN: usize = (2.0 * ROUNDING * HALF_SIDE) as usize;
const HALF_SIDE: f32 = 250.0;

// In half sides.
const ROUNDING: f32 = 0.3;
const PIP: f32 = 0.168;
const PIP_STEP: f32 = 0.48;

// In degrees.
const TILT: f32 = 19.0;
/// Either way from having a corner towards the viewer, so that two sides show.
const LEAN: f32 = 23.0;
const CORNER: f32 = 54.7;
const ROLL_A_POSE: f32 = 27.0;

/// Path data, in the order of painting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solid {
    /// To be traced with the pen.
    pub body: String,
    pub lit_sides: String,
    pub shaded_sides: String,
    pub side_pips: String,
    /// The face that is turned most to the viewer.
    pub top: String,
    pub top_pips: String,
}

/// Across, down, and towards the viewer.
type Vector = [f32; 3];

/// A face as it is turned: the way that it looks, and the two ways along it.
#[derive(Clone, Copy)]
struct Side {
    face: Face,
    axes: [Vector; 3],
}

impl Solid {
    pub fn at_rest(top: Face) -> Solid {
        Solid::of(top, [0.0])
    }

    /// It rolls towards the viewer if it is thrown from the far side.
    pub fn tumbling(top: Face, is_from_far: bool) -> Solid {
        let way = if is_from_far { 1.0 } else { -1.0 };
        let corner = CORNER - way * TILT;
        let still_to_roll = |pose: usize| match pose.checked_sub(ON_A_CORNER) {
            Some(earlier) => corner + ROLL_A_POSE * earlier as f32,
            None => corner * (pose as f32 / ON_A_CORNER as f32).powi(2),
        };
        Solid::of(top, (0..POSES).map(|pose| way * still_to_roll(pose)))
    }

    fn of(top: Face, rolls: impl IntoIterator<Item = f32>) -> Solid {
        let mut solid = Solid::default();
        for (cell, roll) in rolls.into_iter().enumerate() {
            let seen = sides_in_sight(top, roll);
            let most = seen.iter().map(|side| side.axes[0][2]).fold(0.0, f32::max);
            for (place, side) in seen.into_iter().enumerate() {
                // On a corner, which face has the light must not tell which will come up.
                let is_top = if cell == ON_A_CORNER {
                    place == top.index() % 3
                } else {
                    side.axes[0][2] == most
                };
                solid.draw(side, cell, is_top);
            }
        }
        solid
    }

    fn draw(&mut self, Side { face, axes: [out, along, across] }: Side, cell: usize, is_top: bool) {
        let point = |height: f32, u: f32, v: f32| {
            let [x, y] = [0, 1].map(|axis| out[axis] * height + along[axis] * u + across[axis] * v);
            let [x, y] = [x, y].map(|reach| (reach * HALF_SIDE).round() as i32 + CELL as i32 / 2);
            format!("{} {} ", x + (cell * CELL) as i32, y)
        };
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let inner = 1.0 - ROUNDING;
        self.body +=
            &format!("M{}z", corners.map(|(u, v)| point(inner, u * inner, v * inner)).concat());

        let (plates, pips) = match out {
            _ if is_top => (&mut self.top, &mut self.top_pips),
            [x, ..] if x < 0.0 => (&mut self.lit_sides, &mut self.side_pips),
            _ => (&mut self.shaded_sides, &mut self.side_pips),
        };
        // A plate takes in half of the curve of each edge, and has round corners of its own.
        let (height, edge, straight) = (inner + 0.75 * ROUNDING, inner + 0.62 * ROUNDING, 0.46);
        for (place, (u, v)) in corners.into_iter().enumerate() {
            let (from, to) = if u == v { (edge, straight) } else { (straight, edge) };
            let [start, bend, end] =
                [(from, to), (edge, edge), (to, from)].map(|(a, b)| point(height, u * a, v * b));
            *plates += &format!("{}{start}Q{bend}{end}", if place == 0 { 'M' } else { 'L' });
        }
        plates.push('z');

        // Two curves make a circle, with handles of four thirds of its radius.
        let handle = 4.0 / 3.0;
        for &(u, v) in pip_spots(face) {
            let (u, v) = (f32::from(u) * PIP_STEP, f32::from(v) * PIP_STEP);
            let at = |(a, b): (f32, f32)| point(height, u + a * PIP, v + b * PIP);
            let start = at((1.0, 0.0));
            let there = [(1.0, handle), (-1.0, handle), (-1.0, 0.0)].map(at).concat();
            *pips += &format!("M{start}C{there}S{}{start}", at((1.0, -handle)));
        }
    }
}

/// Of a die that has `roll` degrees still to go, over a corner, until `top` is uppermost.
fn sides_in_sight(top: Face, roll: f32) -> Vec<Side> {
    let lean = if top.pips().is_multiple_of(2) { LEAN } else { -LEAN };
    let turns = [((0, 1), 45.0), ((1, 2), roll), ((0, 1), lean), ((2, 1), -TILT)];
    let turned = |axis: Vector| {
        turns.iter().fold(axis, |mut vector, &((a, b), degrees): &((usize, usize), f32)| {
            let (sine, cosine) = degrees.to_radians().sin_cos();
            (vector[a], vector[b]) =
                (vector[a] * cosine - vector[b] * sine, vector[a] * sine + vector[b] * cosine);
            vector
        })
    };
    let [x, y, z] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(turned);
    let [front, right] = top.front_and_right();
    let facing = |(face, [out, along, across]): (Face, [Vector; 3])| match out[2] >= 0.0 {
        true => Side { face, axes: [out, along, across] },
        false => Side { face: face.opposite(), axes: [out.map(|part| -part), along, across] },
    };
    [(top, [z, x, y]), (front, [y, x, z]), (right, [x, y, z])].map(facing).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(path: &str) -> Vec<[f32; 2]> {
        let numbers =
            path.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok());
        numbers.collect::<Vec<f32>>().as_chunks().0.to_vec()
    }

    #[test]
    fn a_die_rests_with_its_face_on_top_and_two_sides_below_it() {
        for face in Face::ALL {
            let solid = Solid::at_rest(face);
            assert_eq!(solid.top_pips.matches('M').count(), usize::from(face.pips()));
            let height = |path: &str| points(path).iter().map(|[_, y]| y).sum::<f32>();
            assert!(height(&solid.top) < height(&solid.lit_sides).min(height(&solid.shaded_sides)));
        }
    }

    #[test]
    fn a_tumble_ends_as_the_die_rests_and_no_pose_reaches_into_the_next() {
        for (face, is_from_far) in Face::ALL.into_iter().zip([true, false].into_iter().cycle()) {
            let (reel, rest) = (Solid::tumbling(face, is_from_far), Solid::at_rest(face));
            assert!(reel.body.starts_with(&rest.body) && reel.top_pips.starts_with(&rest.top_pips));
            assert_eq!(reel.top.matches('M').count(), POSES);
            let clear = (PEN / 2) as f32..(CELL - PEN / 2) as f32;
            for [x, y] in points(&reel.body) {
                assert!(clear.contains(&(x % CELL as f32)) && clear.contains(&y), "{x} {y}");
            }
        }
    }
}
