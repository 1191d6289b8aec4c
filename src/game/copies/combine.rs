//! Making one sheet of two.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Keep, Later, Merge, Pair, Picks};
use crate::rules::creature::Creature;
use crate::rules::figure::Figure;
use crate::rules::item::{Item, ItemId};
use crate::rules::limits::{LONGEST_NOTES, MOST_WEALTH};
use crate::rules::lineage::{Details, Facet, Occasion, SUMMED, Spot};

/// What keeping both sides of a clash comes to.
pub(super) enum Blend {
    Figure(Figure, i32),
    Notes(String),
    /// Theirs, beside ours.
    Item,
}

impl Merge {
    pub(super) fn blend(&self, pair: &Pair) -> Option<Blend> {
        let (ours, theirs) = (&self.ours, &self.theirs);
        match pair.ours.and(pair.theirs)?.spot {
            Spot::Figure(figure) => {
                let sum = match figure {
                    Figure::Hp => self.sum(figure)?.clamp(figure.range(ours).0, ours.max_hp.max(theirs.max_hp)),
                    _ => self.sum(figure)?.clamp(0, MOST_WEALTH),
                };
                (sum != figure.of(ours) && sum != figure.of(theirs)).then_some(Blend::Figure(figure, sum))
            }
            Spot::Notes => {
                let mut notes = ours.notes.trim_end().to_owned();
                let known: BTreeSet<&str> = ours.notes.lines().collect();
                for line in theirs.notes.lines().filter(|line| !known.contains(line)) {
                    notes = notes + "\n" + line;
                }
                let notes = notes.trim();
                let is_new = notes != ours.notes.trim() && notes != theirs.notes.trim();
                (is_new && notes.chars().count() <= LONGEST_NOTES).then(|| Blend::Notes(notes.into()))
            }
            Spot::Item(_) if pair.is_entire => Some(Blend::Item),
            _ => None,
        }
    }

    pub(super) fn combined(&self, picks: &Picks, occasion: Occasion) -> Creature {
        let (we, they) = (&*self.ours.lineage, &*self.theirs.lineage);
        let mut lineage = we.joined(they, &|key| self.pairs.iter().all(|pair| pair.key != key.whole()));
        let mut draft = MergedSheet { who: self.ours.clone(), theirs: &self.theirs, gone: Vec::new() };
        let (mut taken, mut decided) = (Details::default(), Vec::new());

        for pair in &self.pairs {
            let keep = match pair.later {
                Later::Ours => Keep::Ours,
                Later::Neither if pair.differs => picks.get(pair.key).unwrap_or_default(),
                // Where the two agree, their stamp lets their next change through without a question.
                _ => Keep::Theirs,
            };
            match keep {
                Keep::Theirs if pair.differs => draft.take(pair),
                Keep::Both => self.blend(pair).into_iter().for_each(|blend| draft.blend(pair, blend)),
                _ => {}
            }
            let (from, details) =
                if keep == Keep::Theirs { (they, &self.their_details) } else { (we, &self.our_details) };
            let count = taken.0.len();
            taken
                .0
                .extend(details.0.iter().filter(|it| it.key == pair.key || pair.is_entire && pair.key.covers(it.key)));
            taken.0[count..].iter().for_each(|detail| lineage.set_stamp(detail.key, from.stamp(detail.key)));
            if let Some(removal) = from.mark(pair.key).filter(|_| taken.0.len() == count) {
                lineage.set_stamp(pair.key, removal);
            }
            // A new stamp, so that if they have decided the other way, that is asked about too.
            if pair.is_a_clash() && keep != Keep::Theirs {
                decided.push(pair.key);
            }
            if pair.spot() == Spot::Notes {
                let has_them_all = !we.lacks_notes && we.has_seen(they.stamp(pair.key))
                    || !they.lacks_notes && they.has_seen(we.stamp(pair.key));
                lineage.lacks_notes = (we.lacks_notes || they.lacks_notes) && !has_them_all && !pair.is_a_clash();
            }
        }

        let mut who = draft.finished(&self.ours);
        decided.extend(taken.changes_to(&Details::of(&who)));
        let sums = SUMMED.map(|figure| self.sum(figure).map_or(0, |sum| figure.of(&who).wrapping_sub(sum)));
        if !decided.is_empty() || sums != [0; 3] {
            lineage.write(occasion, &decided, sums);
        }
        who.lineage = Arc::new(lineage);
        who
    }
}

/// Our sheet, while theirs is worked into it. Nothing is removed until the end, so that our spots stay true.
struct MergedSheet<'a> {
    who: Creature,
    theirs: &'a Creature,
    gone: Vec<Spot>,
}

impl MergedSheet<'_> {
    fn take(&mut self, pair: &Pair) {
        let (who, theirs) = (&mut self.who, self.theirs);
        let Some(detail) = pair.theirs else { return self.gone.push(pair.spot()) };
        match (detail.spot, pair.ours.map(|ours| ours.spot)) {
            (Spot::Name, _) => who.name.clone_from(&theirs.name),
            (Spot::Player, _) => who.player.clone_from(&theirs.player),
            (Spot::Notes, _) => who.notes.clone_from(&theirs.notes),
            (Spot::Portrait, _) => who.portrait = theirs.portrait,
            (Spot::Race, _) => who.race = theirs.race,
            (Spot::Figure(figure), _) => figure.write(who, figure.of(theirs)),
            (Spot::Skill(skill), _) => who.skills.push(skill),
            (Spot::Spell(spell), _) => who.spells.push(spell),
            (Spot::Status(from), Some(Spot::Status(to))) => who.statuses[to] = theirs.statuses[from].clone(),
            (Spot::Status(from), _) => who.statuses.push(theirs.statuses[from].clone()),
            (Spot::Item(from), Some(Spot::Item(to))) => {
                take_facet(&mut who.gear[to], &theirs.gear[from], pair.key.facet())
            }
            (Spot::Item(from), _) => self.add_item(from),
        }
    }

    fn blend(&mut self, pair: &Pair, blend: Blend) {
        match (blend, pair.theirs.map(|theirs| theirs.spot)) {
            (Blend::Figure(figure, sum), _) => figure.write(&mut self.who, sum),
            (Blend::Notes(notes), _) => self.who.notes = notes,
            (Blend::Item, Some(Spot::Item(from))) => self.add_item(from),
            (Blend::Item, _) => {}
        }
    }

    fn add_item(&mut self, from: usize) {
        let (gear, mut item) = (&mut self.who.gear, self.theirs.gear[from].clone());
        if gear.iter().any(|held| held.id == item.id) {
            item.id = ItemId(gear.iter().map(|held| held.id.0 + 1).max().unwrap_or(1));
        }
        gear.push(item);
    }

    /// Changes that were each sound may not be so together, like two helmets on one head.
    fn finished(self, ours: &Creature) -> Creature {
        let Self { mut who, theirs, gone } = self;
        for spot in gone.into_iter().rev() {
            match spot {
                Spot::Skill(skill) => who.skills.retain(|&known| known != skill),
                Spot::Spell(spell) => who.spells.retain(|&known| known != spell),
                Spot::Item(place) => drop(who.gear.remove(place)),
                Spot::Status(place) => drop(who.statuses.remove(place)),
                _ => {}
            }
        }
        who.stow_what_does_not_fit();
        who.passed_shield.take_if(|_| who.gear != ours.gear);
        who.hp = who.hp.min(who.max_hp);
        who.cause_of_death = ours.cause_of_death.clone().or(theirs.cause_of_death.clone()).filter(|_| who.is_dead());
        who.replaced = (ours.replaced || theirs.replaced) && who.is_dead();
        who
    }
}

fn take_facet(ours: &mut Item, theirs: &Item, facet: Facet) {
    let left = if facet == Facet::Make { ours.stock() } else { theirs.stock() }.map(|stock| stock.left);
    match facet {
        Facet::Whole => *ours = Item { id: ours.id, ..theirs.clone() },
        Facet::Make => *ours = Item { id: ours.id, place: ours.place, ..theirs.clone() },
        Facet::Place => return ours.place = theirs.place,
        Facet::Stock => {}
    }
    if let Some((stock, left)) = ours.stock_mut().zip(left) {
        stock.left = left.min(stock.full);
    }
}
