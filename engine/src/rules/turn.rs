//! One seat's turn: which die is kept, and what the kept dice score.

use super::{Face, Throw};

/// A turn's score. The largest is (7 + 7 + 7) × 7.
pub type Score = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    High,
    Low,
}

impl Keep {
    pub fn prefers(self, this: u64, that: u64) -> bool {
        match self {
            Keep::High => this > that,
            Keep::Low => this < that,
        }
    }

    pub fn opposite(self) -> Keep {
        match self {
            Keep::High => Keep::Low,
            Keep::Low => Keep::High,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Addition,
    Multiplication,
}

impl Scoring {
    pub const ALL: [Scoring; 2] = [Scoring::Addition, Scoring::Multiplication];

    pub fn other(self) -> Scoring {
        match self {
            Scoring::Addition => Scoring::Multiplication,
            Scoring::Multiplication => Scoring::Addition,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    ThreeAlike,
    Pair,
}

impl Bonus {
    pub const fn worth(self) -> Score {
        match self {
            Bonus::ThreeAlike => 30,
            Bonus::Pair => 15,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnRules {
    pub dice: usize,
    pub keep: Keep,
    pub ace_seven: bool,
    pub scoring: Scoring,
    pub bonuses: bool,
}

impl TurnRules {
    pub const STANDARD: TurnRules = TurnRules {
        dice: 3,
        keep: Keep::High,
        ace_seven: false,
        scoring: Scoring::Addition,
        bonuses: false,
    };

    /// A roll-off is a turn of one die, in which the most pips is best whatever the house rules.
    pub const ROLL_OFF: TurnRules = TurnRules { dice: 1, ..TurnRules::STANDARD };

    pub fn value(self, face: Face) -> Score {
        if self.ace_seven && face.pips() == 1 { 7 } else { face.pips() }
    }

    /// The most that its kept dice can add up to.
    pub fn highest_sum(self) -> usize {
        self.dice
            * Face::ALL.map(|face| usize::from(self.value(face))).into_iter().max().unwrap_or(0)
    }

    /// The place in `throw` of the die to keep: the first, when several are as good.
    pub fn best_die(self, throw: &[Face]) -> usize {
        let value = |place: usize| self.value(throw[place]).into();
        (1..throw.len()).fold(0, |best, place| {
            if self.keep.prefers(value(place), value(best)) { place } else { best }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub rules: TurnRules,
    pub one_die: bool,
    kept: Throw,
    bonus: Option<Bonus>,
}

impl Turn {
    pub fn new(rules: TurnRules, one_die: bool) -> Turn {
        Turn { rules, one_die, kept: Throw::EMPTY, bonus: None }
    }

    /// The same dice with no keeping, which score as if they were thrown one at a time.
    pub fn plain(rules: TurnRules) -> Turn {
        Turn::new(rules, true)
    }

    pub fn kept(&self) -> &[Face] {
        &self.kept
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// How many dice the next throw takes: none once the turn is over.
    pub fn dice_due(&self) -> usize {
        match self.rules.dice - self.kept.len() {
            _ if self.bonus.is_some() => 0,
            left if self.one_die => left.min(1),
            left => left,
        }
    }

    pub fn is_over(&self) -> bool {
        self.dice_due() == 0
    }

    pub fn is_at_last_die(&self) -> bool {
        !self.is_over() && self.kept.len() + 1 == self.rules.dice
    }

    /// The turn after `throw`, which must hold [`Turn::dice_due`] dice. A bonus throw keeps no die.
    pub fn after(mut self, throw: &[Face]) -> Turn {
        self.bonus = match throw {
            [a, b, c] if self.rules.bonuses && a == b && b == c => Some(Bonus::ThreeAlike),
            [a, b] if self.rules.bonuses && a == b => Some(Bonus::Pair),
            _ => None,
        };
        if let (None, Some(&best)) = (self.bonus, throw.get(self.rules.best_die(throw))) {
            self.kept = self.kept.and(best);
        }
        self
    }

    pub fn values(&self) -> impl Iterator<Item = Score> {
        self.kept.iter().map(|&face| self.rules.value(face))
    }

    /// The running total, which is the score once the turn is over.
    pub fn total(&self) -> Score {
        let sum: Score = self.values().sum();
        match (self.bonus, self.values().last()) {
            (Some(bonus), _) => sum + bonus.worth(),
            (None, Some(last))
                if self.rules.scoring == Scoring::Multiplication && self.is_over() =>
            {
                (sum - last) * last
            }
            _ => sum,
        }
    }
}
