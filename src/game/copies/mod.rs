//! Merging two copies of a character. Each side's changes since they parted are taken, and where both changed the same
//! thing, or nothing says which did, somebody picks.

mod combine;
mod telling;

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
pub use telling::Difference;

use super::Play;
use super::bin::Discard;
use super::title::Deed;
use crate::rules::creature::Creature;
use crate::rules::figure::Figure;
pub use crate::rules::lineage::DetailKey;
use crate::rules::lineage::{Detail, Details, Facet, Lineage, Occasion, SUMMED, Spot, Stamp};
use crate::rules::refusal::Refusal;

/// An answer to a clash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keep {
    #[default]
    Ours,
    Theirs,
    /// Both changes to a number, both texts, or both items. Where that means nothing, it keeps ours.
    Both,
}

/// A clash with no answer keeps ours.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks(Vec<(DetailKey, Keep)>);

impl Picks {
    pub fn get(&self, key: DetailKey) -> Option<Keep> {
        self.0.iter().find(|pick| pick.0 == key).map(|pick| pick.1)
    }

    pub fn set(&mut self, key: DetailKey, keep: Keep) {
        self.0.retain(|pick| pick.0 != key);
        self.0.push((key, keep));
    }
}

/// Whose version of a detail is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Later {
    Ours,
    Theirs,
    Neither,
}

/// One detail in both copies.
#[derive(Clone, Copy, Debug)]
struct Pair {
    key: DetailKey,
    ours: Option<Detail>,
    theirs: Option<Detail>,
    later: Later,
    differs: bool,
    /// Its facets go with it: only one side has it, or each came by one of its own.
    is_entire: bool,
}

impl Pair {
    fn is_a_clash(&self) -> bool {
        self.differs && self.later == Later::Neither
    }

    fn spot(&self) -> Spot {
        self.ours.or(self.theirs).expect("one side has it").spot
    }
}

/// How two copies of one character stand to each other.
#[derive(Clone, Debug)]
pub struct Merge {
    ours: Creature,
    theirs: Creature,
    our_details: Details,
    their_details: Details,
    pairs: Vec<Pair>,
}

impl Merge {
    pub fn between(ours: &Creature, theirs: &Creature) -> Self {
        let (our_details, their_details) = (Details::of(ours), Details::of(theirs));
        let (mut ours, mut theirs) = (ours.clone(), theirs.clone());
        ours.lineage_mut();
        theirs.lineage_mut();
        let merge = Self { ours, theirs, our_details, their_details, pairs: Vec::new() };

        let only_theirs = merge.their_details.0.iter().filter(|detail| merge.our_details.get(detail.key).is_none());
        let mut pairs: Vec<Pair> = Vec::new();
        for detail in merge.our_details.0.iter().chain(only_theirs) {
            if !pairs.last().is_some_and(|last| last.is_entire && last.key.covers(detail.key)) {
                pairs.push(merge.pair(detail.key));
            }
        }
        // A level taken on both sides is one level, and must not bring two gains unasked.
        if pairs.iter().any(|pair| pair.spot() == Spot::Figure(Figure::Level) && merge.are_rivals(pair.key)) {
            for pair in &mut pairs {
                if matches!(pair.spot(), Spot::Figure(Figure::Stat(_)) | Spot::Skill(_)) {
                    pair.later = Later::Neither;
                }
            }
        }
        Self { pairs, ..merge }
    }

    /// Whether theirs has a change that ours lacks, clashes included.
    pub fn brings_news(&self) -> bool {
        self.pairs.iter().any(|pair| pair.differs && pair.later != Later::Ours)
    }

    pub fn has_clashes(&self) -> bool {
        self.pairs.iter().any(Pair::is_a_clash)
    }

    pub fn is_settled_by(&self, picks: &Picks) -> bool {
        self.pairs.iter().all(|pair| !pair.is_a_clash() || picks.get(pair.key).is_some())
    }

    /// Whether the two differ at all. If they do and theirs brings no news, it is an older copy.
    pub fn differs(&self) -> bool {
        self.pairs.iter().any(|pair| pair.differs)
    }

    /// Ours with their changes, apart from the clashes. Its lineage has not seen theirs, so those are still asked about.
    pub fn provisional(&self) -> Creature {
        Creature { lineage: self.ours.lineage.clone(), ..self.combined(&Picks::default(), Occasion::default()) }
    }

    fn pair(&self, key: DetailKey) -> Pair {
        let (ours, theirs) = (self.our_details.get(key), self.their_details.get(key));
        let (Some(one), Some(other)) = (ours, theirs) else {
            let later = self.later_of_one(key, ours.is_some());
            return Pair { key, ours, theirs, later, differs: true, is_entire: true };
        };
        // Only the players know whether it is one potion that was written down twice.
        let is_entire = matches!(one.spot, Spot::Item(_)) && key.facet() == Facet::Whole && self.are_rivals(key);
        let later = match one.spot {
            Spot::Notes => self.later_notes(key),
            _ => self.later(self.ours.lineage.stamp(key), self.theirs.lineage.stamp(key), [true; 2]),
        };
        Pair { key, ours, theirs, later, differs: is_entire || one.value != other.value, is_entire }
    }

    /// Whether each side is known to have changed it without seeing the other do so.
    fn are_rivals(&self, key: DetailKey) -> bool {
        let is_news =
            |from: &Lineage, to: &Lineage| from.stamp(key).count > to.forgotten && !to.has_seen(from.stamp(key));
        is_news(&self.ours.lineage, &self.theirs.lineage) && is_news(&self.theirs.lineage, &self.ours.lineage)
    }

    /// `can_see` says whether to trust what each side has seen.
    fn later(&self, ours: Stamp, theirs: Stamp, can_see: [bool; 2]) -> Later {
        let (we, they) = (&self.ours.lineage, &self.theirs.lineage);
        match (can_see[0] && we.has_seen(theirs), can_see[1] && they.has_seen(ours)) {
            (true, false) => Later::Ours,
            (false, true) => Later::Theirs,
            // The later change was undone on one side. Whoever has the last word from its writer is right.
            (true, true) if ours != theirs => {
                let writer = ours.max(theirs).writer;
                match we.count_of(writer).cmp(&they.count_of(writer)) {
                    Ordering::Greater => Later::Ours,
                    Ordering::Less => Later::Theirs,
                    Ordering::Equal => Later::Neither,
                }
            }
            _ => Later::Neither,
        }
    }

    fn later_notes(&self, key: DetailKey) -> Later {
        let (we, they) = (&self.ours.lineage, &self.theirs.lineage);
        if they.lacks_notes && self.theirs.notes.is_empty() {
            Later::Ours
        } else if we.lacks_notes && self.ours.notes.is_empty() {
            Later::Theirs
        } else {
            self.later(we.stamp(key), they.stamp(key), [!we.lacks_notes, !they.lacks_notes])
        }
    }

    /// For a skill, spell, item or status that only one side has: it is new there, or the other has removed it.
    fn later_of_one(&self, key: DetailKey, is_ours: bool) -> Later {
        let (we, they) = (&self.ours.lineage, &self.theirs.lineage);
        let (having, details, lacking, [added, removed]) = match is_ours {
            true => (we, &self.our_details, they, [Later::Ours, Later::Theirs]),
            false => (they, &self.their_details, we, [Later::Theirs, Later::Ours]),
        };
        let came = having.stamp(key);
        if !lacking.has_seen(came) {
            // A sword that one side renamed and the other sold must not come back unasked.
            let is_disputed = key.is_of_an_item() && having.replaced_a_disputed_item(came, details, lacking);
            return if came.count > lacking.forgotten && !is_disputed { added } else { Later::Neither };
        }
        let has_changed = details.0.iter().any(|it| key.covers(it.key) && !lacking.has_seen(having.stamp(it.key)));
        match lacking.mark(key) {
            Some(went) if having.has_seen(went) => self.later(we.stamp(key), they.stamp(key), [true; 2]),
            _ if has_changed => Later::Neither,
            _ => removed,
        }
    }

    /// A figure with both sides' changes, if the two agree on what it was when they parted.
    fn sum(&self, figure: Figure) -> Option<i32> {
        let place = SUMMED.iter().position(|&summed| summed == figure)?;
        let (we, they) = (&self.ours.lineage, &self.theirs.lineage);
        let sum = figure.of(&self.ours).checked_add(they.sums_beyond(we)[place])?;
        (Some(sum) == figure.of(&self.theirs).checked_add(we.sums_beyond(they)[place])).then_some(sum)
    }
}

/// Takes the changes in another copy of a character who is in the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MergeCharacter {
    pub theirs: Box<Creature>,
    pub picks: Picks,
}

impl MergeCharacter {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let place = play.game.place_of(self.theirs.id)?;
        let ours = play.game.creatures[place].clone();
        if !ours.is_character() || !self.theirs.is_character() {
            return Err(Refusal::because("Only copies of a character can be merged."));
        }
        self.theirs.validate()?;
        play.title(Deed::Merge.by(&ours));
        play.subject = Some(ours.id);
        let merge = Merge::between(&ours, &self.theirs);
        play.game.creatures[place] = Arc::new(merge.combined(&self.picks, play.occasion));
        if merge.pairs.iter().any(|pair| pair.is_a_clash() && self.picks.get(pair.key) == Some(Keep::Theirs)) {
            play.bin_overwritten(Discard::Character(ours));
        }
        Ok(())
    }
}
