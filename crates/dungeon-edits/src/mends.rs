//! Putting like edits together, since one misunderstanding is often repeated on several lines.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::edit::{Edit, Topic};

/// Of up to this many places or roles, every combination is tried.
const MAX_COMBINED: usize = 6;
/// Of up to this many places, every pair is tried.
const MAX_PAIRED: usize = 16;
const COST_OF_A_PLACE: u32 = 3;
/// A rarer slip is not looked for at several places.
const MAX_REPEATED_COST: u32 = 17;

/// What would mend one slip: an edit at one place, or the same edit at several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    pub(crate) edits: Vec<usize>,
    cost: u32,
    cost_of_a_place: u32,
    is_likely: bool,
}

impl Mend {
    /// It is lower for a smaller and more natural mend.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// Whether it is worth trying beside another slip.
    pub fn is_likely(&self) -> bool {
        self.is_likely
    }

    /// At how many places it is made.
    pub fn places(&self) -> usize {
        self.edits.len()
    }

    /// The same, with each of its places left out in turn. One place alone gives nothing.
    pub fn smaller(&self) -> impl Iterator<Item = Self> {
        (0..self.places()).filter(|_| self.places() > 1).map(|index| {
            let mut edits = self.edits.clone();
            edits.remove(index);
            Self { edits, cost: self.cost - self.cost_of_a_place, ..*self }
        })
    }
}

pub(crate) fn all(edits: &[Edit]) -> Vec<Mend> {
    let mut alike: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, edit) in edits.iter().enumerate().filter(|(_, edit)| edit.cost <= MAX_REPEATED_COST)
    {
        alike.entry(&edit.key).or_default().push(index);
    }
    let mend = |places: Vec<usize>, is_likely| {
        let dearest = places.iter().map(|&index| edits[index].cost).max().unwrap_or(0);
        // Whoever takes 0 for alive does so everywhere. One line that makes up for it is no mend.
        let is_belief = places.iter().all(|&index| edits[index].topic == Topic::Floor);
        let cost_of_a_place = if is_belief { 0 } else { COST_OF_A_PLACE };
        let cost = dearest + cost_of_a_place * (places.len() as u32 - 1);
        Mend { edits: places, cost, cost_of_a_place, is_likely }
    };
    let mut seen = HashSet::new();
    let firsts = (0..edits.len()).filter(|&index| seen.insert(&edits[index].changes));
    let mut mends: Vec<_> = firsts.map(|index| mend(vec![index], true)).collect();
    for places in alike.values() {
        let mut roles: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for &index in places {
            roles.entry(&edits[index].role).or_default().push(index);
        }
        let roles: Vec<_> = roles.into_values().collect();
        let alone: Vec<_> = places.iter().map(|&index| vec![index]).collect();

        let is_common = [Topic::Floor, Topic::Limit, Topic::Clamp, Topic::Size]
            .contains(&edits[places[0]].topic);
        let mut likely: BTreeSet<_> = roles.iter().chain([places]).cloned().collect();
        let mut others = unions(&roles);
        others.extend(unions(&alone));
        for role in &roles {
            others.extend(unions(&role.iter().map(|&index| vec![index]).collect::<Vec<_>>()));
        }
        if is_common {
            likely.append(&mut others);
        }
        let sets = likely.union(&others).filter(|places| places.len() > 1);
        mends.extend(sets.map(|places| mend(places.clone(), likely.contains(places))));
    }
    mends.sort_by_key(Mend::cost);
    mends
}

/// Each union of some of `sets`. Of many sets, only pairs and all but one.
fn unions(sets: &[Vec<usize>]) -> BTreeSet<Vec<usize>> {
    let count = sets.len();
    if count > MAX_PAIRED {
        return BTreeSet::new();
    }
    let is_tried = |&chosen: &u32| {
        let size = chosen.count_ones() as usize;
        count <= MAX_COMBINED || size == 2 || size + 1 == count
    };
    let union = |chosen: u32| {
        let sets = (0..count).filter(|index| chosen >> index & 1 == 1).map(|index| &sets[index]);
        sets.flatten().copied().collect::<BTreeSet<_>>().into_iter().collect()
    };
    (1..1 << count).filter(is_tried).map(union).collect()
}
