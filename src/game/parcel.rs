//! Things handed from one device to another. Whoever receives them decides which copy wins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bin::{Binned, Discard};
use super::collection::{Collection, Homemade, Kept, MOST_KEPT};
use super::copies::{MergeCharacter, Picks};
use super::title::{Deed, Names};
use super::{Game, MOST_CREATURES, Play};
use crate::dice::Dice;
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::{Id, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Parcel {
    pub characters: Vec<Creature>,
    pub homemade: Vec<Kept>,
    /// The notes were left out to fit a QR code, so they must not replace anyone's.
    pub without_notes: bool,
}

impl Parcel {
    pub fn of(characters: &[&Creature]) -> Self {
        let mut parcel = Self::default();
        for &who in characters {
            // These three mean nothing at another table.
            let mut copy = Creature { last_attack: None, passed_shield: None, sits_out: false, ..who.clone() };
            copy.put_pen_down();
            parcel.characters.push(copy);
        }
        parcel
    }

    /// A monster from a fight, as it was before it, for someone's bestiary.
    pub fn of_monster(monster: &Creature) -> Self {
        let thing = Homemade::Monster(Box::new(monster.clone().good_as_new()));
        Self { homemade: vec![Kept { id: monster.id, thing }], ..Self::default() }
    }

    /// A homemade thing, with any tables that it calls.
    pub fn of_kept(collection: &Collection, id: Id) -> Result<Self, Refusal> {
        collection.get(id).ok_or(Refusal::Gone("thing"))?;
        Ok(Self {
            homemade: collection.with_its_calls(id).iter().map(|kept| Kept::clone(kept)).collect(),
            ..Self::default()
        })
    }

    #[must_use]
    pub fn without_notes(mut self) -> Self {
        for who in self.characters.iter_mut().filter(|who| !who.notes.is_empty()) {
            who.lineage_mut().lacks_notes = true;
            who.notes.clear();
        }
        Self { without_notes: true, ..self }
    }

    /// Smaller still. A merge then has to ask about every difference.
    #[must_use]
    pub fn without_lineage(mut self) -> Self {
        self.characters.iter_mut().for_each(|who| who.lineage = Arc::default());
        self
    }

    /// One of its characters, as a merge must see them.
    pub fn copy_of(&self, arriving: &Creature) -> Creature {
        let mut copy = arriving.clone();
        if self.without_notes && copy.lineage.is_blank() {
            copy.lineage_mut().lacks_notes = true;
        }
        copy
    }

    /// "Odo", or "4 characters".
    pub fn name(&self) -> Names {
        match (&self.characters[..], &self.homemade[..]) {
            ([one], []) => Names::One(one.called().into()),
            ([], [first, ..]) => Names::One(first.thing.name().into()),
            (many, _) => Names::Characters(many.len()),
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        self.validate_characters()?;
        self.homemade.iter().try_for_each(|kept| blame(kept.thing.name(), kept.thing.validate()))
    }

    /// Checks everything but what is inside the homemade things.
    pub fn validate_characters(&self) -> Result<(), Refusal> {
        limits::at_most("characters", self.characters.len(), MOST_CREATURES)?;
        limits::at_most("homemade things", self.homemade.len(), MOST_KEPT)?;
        let ids: Vec<Id> =
            self.characters.iter().map(|who| who.id).chain(self.homemade.iter().map(|kept| kept.id)).collect();
        if ids.is_empty() || self.characters.iter().any(|who| !who.is_character()) {
            return Err(Refusal::because("It holds no character or homemade thing."));
        }
        limits::no_repeats("id", &ids)?;
        self.characters.iter().try_for_each(|who| blame(who.called(), who.validate()))
    }

    /// What `present` would become if its namesake in the parcel won.
    pub fn updated(&self, present: &Creature, arriving: &Creature) -> Creature {
        let notes = if self.without_notes { &present.notes } else { &arriving.notes }.clone();
        Creature {
            notes,
            player: if arriving.player.is_empty() { &present.player } else { &arriving.player }.clone(),
            sits_out: present.sits_out,
            last_attack: present.last_attack,
            passed_shield: present.passed_shield.clone().filter(|_| present.gear == arriving.gear),
            ..arriving.clone()
        }
    }

    /// How the character stands to the copy already here.
    pub fn standing(&self, arriving: &Creature, game: &Game) -> Standing {
        match game.creature(arriving.id) {
            Err(_) => Standing::New,
            Ok(present) if *present == self.updated(present, arriving) => Standing::Same,
            Ok(_) => Standing::Differs,
        }
    }
}

fn blame(name: &str, checked: Result<(), Refusal>) -> Result<(), Refusal> {
    checked.map_err(|refusal| Refusal::because(format!("{}: {refusal}", words::quoted(name))))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Same,
    Differs,
}

/// What to do with something that differs from the copy already here. Keeping mine also leaves out something new.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clash {
    /// Theirs replaces mine.
    Update,
    /// For a character. Anything else stays as mine is.
    Merge(Picks),
    KeepBoth,
    KeepMine,
}

impl Clash {
    pub fn picks(&self) -> Option<Picks> {
        if let Self::Merge(picks) = self { Some(picks.clone()) } else { None }
    }

    /// The last choice made for `id`. With none, both are kept, which loses nothing.
    pub fn chosen(choices: &[(Id, Self)], id: Id) -> Self {
        choices.iter().rfind(|choice| choice.0 == id).map_or(Self::KeepBoth, |choice| choice.1.clone())
    }
}

impl Standing {
    /// What becomes of an arrival. Only one that differs needs a choice: a new one comes in under its own id.
    pub(crate) fn settled(self, choices: &[(Id, Clash)], id: Id) -> Clash {
        match self {
            Self::New if Clash::chosen(choices, id) == Clash::KeepMine => Clash::KeepMine,
            Self::New => Clash::Update,
            Self::Same => Clash::KeepMine,
            Self::Differs => Clash::chosen(choices, id),
        }
    }
}

impl Collection {
    /// How each of some homemade things stands to the copy already here.
    pub fn standings(&self, arrivals: &[Kept]) -> Vec<Standing> {
        let mut arrivals: Vec<Arc<Kept>> = arrivals.iter().cloned().map(Arc::new).collect();
        self.tell_apart(&mut arrivals);
        let standing = |arriving: &Arc<Kept>| match self.get(arriving.id) {
            None => Standing::New,
            Some(present) if *present == arriving.thing => Standing::Same,
            // Its cast is filled in only on the way out.
            Some(Homemade::Adventure(mine)) if matches!(&arriving.thing, Homemade::Adventure(it) if it.text == mine.text) => {
                Standing::Same
            }
            Some(_) => Standing::Differs,
        };
        arrivals.iter().map(standing).collect()
    }

    /// Takes in homemade things. Gives the old and the new id of each that was kept beside the copy already here.
    pub(crate) fn receive(
        &mut self,
        arrivals: &[Kept],
        choices: &[(Id, Clash)],
        dice: &mut dyn Dice,
    ) -> Result<Vec<(Id, Id)>, Refusal> {
        let (mut coming, mut left_out, mut copies) = (Vec::new(), Vec::new(), Vec::new());
        for (kept, standing) in arrivals.iter().zip(self.standings(arrivals)) {
            let mut kept = kept.clone();
            match standing.settled(choices, kept.id) {
                Clash::KeepMine | Clash::Merge(_) => left_out.push(kept.id),
                Clash::Update => {}
                Clash::KeepBoth => {
                    let id = Id::fresh(dice);
                    copies.push((std::mem::replace(&mut kept.id, id), id));
                }
            }
            coming.push(Arc::new(kept));
        }
        self.tell_apart(&mut coming);
        for mut kept in coming.into_iter().filter(|kept| !left_out.contains(&kept.id)).map(Arc::unwrap_or_clone) {
            if let Homemade::Encounter(encounter) = &mut kept.thing {
                for group in &mut encounter.groups {
                    group.monster = id_here(&copies, group.monster);
                }
            }
            if let Homemade::Adventure(adventure) = &mut kept.thing {
                adventure.cast.iter_mut().for_each(|(_, id)| *id = id_here(&copies, *id));
            }
            if let Some(old) = self.keep(kept)? {
                self.put_in_bin(Binned { id: Id::fresh(dice), thing: Discard::Homemade(old), overwritten: true });
            }
        }
        copies.iter().for_each(|copy| self.update_encounters(copy.1));
        Ok(copies)
    }
}

/// The id that an arrival was given, so that what came with it goes on pointing at it.
pub(crate) fn id_here(copies: &[(Id, Id)], id: Id) -> Id {
    copies.iter().find(|copy| copy.0 == id).map_or(id, |copy| copy.1)
}

/// Takes in a parcel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receive(pub Arc<Parcel>, pub Vec<(Id, Clash)>);

impl Receive {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(parcel, choices) = self;
        ReceiveCharacters(parcel.clone(), choices.clone()).run(play)?;
        for arriving in &parcel.characters {
            if let Clash::Merge(picks) = Clash::chosen(choices, arriving.id) {
                MergeCharacter { theirs: Box::new(parcel.copy_of(arriving)), picks }.run(play)?;
            }
        }
        if !parcel.homemade.is_empty() {
            Arc::make_mut(play.collection).receive(&parcel.homemade, choices, play.referee.dice)?;
        }
        Ok(())
    }
}

/// Takes in a parcel's characters, but for any to be merged. It is a topic of its own so that opening their link needs a small download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReceiveCharacters(pub Arc<Parcel>, pub Vec<(Id, Clash)>);

impl ReceiveCharacters {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(parcel, choices) = self;
        play.title(Deed::Receive.of(parcel.name()));
        for arriving in &parcel.characters {
            let id = match parcel.standing(arriving, play.game).settled(choices, arriving.id) {
                Clash::KeepMine | Clash::Merge(_) => continue,
                Clash::Update => arriving.id,
                Clash::KeepBoth => Id::fresh(play.referee.dice),
            };
            let who = play
                .game
                .creature(arriving.id)
                .map_or_else(|_| parcel.copy_of(arriving), |present| parcel.updated(present, arriving));
            play.admit(Creature { id, ..who });
        }
        Ok(())
    }
}
