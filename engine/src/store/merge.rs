//! Adding matches from elsewhere to those on the device, so that none is lost and none is doubled.
//!
//! One match can be on two devices, and be played on at either. A copy that has only gone further
//! replaces the other. Copies that have parted are two matches, and the newcomer gets a kindred id.

use std::collections::{BTreeMap, BTreeSet};

use super::base64::ID_LIMIT;
use super::matches::{beside, slot};
use super::record::{self, BUNDLE_SIZE};
use super::{MatchResult, SavedMatch, Store, history, spell};
use crate::options::Options;

/// Ids that differ only above this are kindred.
const KIN: u64 = 1 << 40;

#[derive(Clone)]
pub(super) enum Match {
    Result(MatchResult),
    Finished(SavedMatch),
    Waiting(SavedMatch),
}

impl Match {
    fn id(&self) -> u64 {
        match self {
            Match::Result(result) => result.id,
            Match::Finished(saved) | Match::Waiting(saved) => saved.id,
        }
    }

    fn with_id(mut self, id: u64) -> Match {
        match &mut self {
            Match::Result(result) => result.id = id,
            Match::Finished(saved) | Match::Waiting(saved) => saved.id = id,
        }
        self
    }

    fn digits(&self) -> String {
        match self {
            Match::Result(result) => result.faces().iter().map(|face| face.digit()).collect(),
            Match::Finished(saved) | Match::Waiting(saved) => saved.digits(),
        }
    }

    /// `later` as what this has gone on to be, under the id and the names that it has here.
    fn continued_by(&self, later: &Match) -> Option<Match> {
        let Match::Waiting(here) = self else { return None };
        later.digits().starts_with(&here.digits()).then_some(())?;
        let renamed = |saved: &SavedMatch| match saved.options == here.options {
            true => saved.clone(),
            false => saved.with_options(&Options::parse(&here.options)),
        };
        let continued = match later {
            Match::Result(_) => later.clone(),
            Match::Finished(saved) => {
                Match::Finished(Some(renamed(saved)).filter(SavedMatch::is_finished)?)
            }
            Match::Waiting(saved) => {
                Match::Waiting(Some(renamed(saved)).filter(SavedMatch::is_waiting)?)
            }
        };
        Some(continued.with_id(here.id))
    }
}

struct Known {
    state: Match,
    /// Where it waits on the device, if it does.
    key: Option<String>,
    is_news: bool,
}

/// What a merge would do.
#[derive(Default)]
pub(super) struct Plan {
    pub writes: Vec<(String, String)>,
    /// Where matches waited that turn out to be finished.
    pub retired: Vec<String>,
    pub results: usize,
    pub table_games: usize,
    pub waiting: usize,
}

fn admit(kindred: &mut Vec<Known>, newcomer: Match) {
    let digits = newcomer.digits();
    for known in kindred.iter_mut() {
        let has_it_all = known.state.digits().starts_with(&digits);
        let is_end =
            matches!(known.state, Match::Waiting(_)) && !matches!(newcomer, Match::Waiting(_));
        if has_it_all && !is_end {
            return;
        }
        if let Some(continued) = known.state.continued_by(&newcomer) {
            (known.state, known.is_news) = (continued, true);
            return;
        }
    }
    let mut ids = (0..ID_LIMIT / KIN).map(|step| (newcomer.id() + step * KIN) % ID_LIMIT);
    if let Some(id) = ids.find(|&id| kindred.iter().all(|known| known.state.id() != id)) {
        kindred.push(Known { state: newcomer.with_id(id), key: None, is_news: true });
    }
}

impl Store {
    pub(super) fn plan_merge(&self, newcomers: Vec<Match>) -> Plan {
        let mut known = self.kindred_of(newcomers.iter().map(|one| one.id() % KIN).collect());
        let mut order = Vec::new();
        for newcomer in newcomers {
            order.push(newcomer.id() % KIN);
            admit(known.entry(newcomer.id() % KIN).or_default(), newcomer);
        }
        let news = order.iter().filter_map(|kin| known.remove(kin)).flatten();

        let (mut plan, mut results, mut finished, mut waiting) =
            (Plan::default(), Vec::new(), Vec::new(), Vec::new());
        for Known { state, key, .. } in news.filter(|known| known.is_news) {
            match state {
                Match::Waiting(saved) => {
                    waiting.push((key, saved));
                    continue;
                }
                Match::Result(result) => results.push(result),
                Match::Finished(saved) => finished.push(saved),
            }
            plan.retired.extend(key);
        }
        (plan.results, plan.table_games, plan.waiting) =
            (results.len(), finished.len(), waiting.len());
        plan.writes.extend(results.chunks(BUNDLE_SIZE).map(record::bundle));
        plan.writes.extend(history::bundles(finished));
        for (key, saved) in waiting {
            let key = key.unwrap_or_else(|| self.place_for(&saved, &plan));
            plan.retired.retain(|retired| *retired != key);
            plan.writes.push((key.clone(), spell(&key, &saved)));
        }
        plan
    }

    /// Its table's slot, unless a match waits there already.
    fn place_for(&self, saved: &SavedMatch, plan: &Plan) -> String {
        let is_free = |key: &String| {
            let is_vacant = self.read(key).is_none_or(|there: SavedMatch| there.is_at_rest());
            (is_vacant || plan.retired.contains(key))
                && self.may_change(key)
                && plan.writes.iter().all(|(taken, _)| taken != key)
        };
        saved.setup().map(|setup| slot(&setup)).filter(is_free).unwrap_or_else(|| beside(saved.id))
    }

    fn kindred_of(&self, kins: BTreeSet<u64>) -> BTreeMap<u64, Vec<Known>> {
        let is_wanted = |id: u64| kins.contains(&(id % KIN));
        let mut history = self.history();
        history.retain(|game| is_wanted(game.id));
        let results = self.results().into_iter().filter(|result| is_wanted(result.id));
        let finished = self.replay(&history).into_iter().map(Match::Finished);
        let waiting = self.waiting().into_iter().filter(|listed| is_wanted(listed.id));
        let waiting = waiting
            .filter_map(|listed| Some((Match::Waiting(self.load(&listed)?), Some(listed.key))));

        let mut known: BTreeMap<u64, Vec<Known>> = BTreeMap::new();
        let over = results.map(Match::Result).chain(finished).map(|state| (state, None));
        for (state, key) in over.chain(waiting) {
            known.entry(state.id() % KIN).or_default().push(Known { state, key, is_news: false });
        }
        known
    }
}
