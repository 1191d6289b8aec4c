//! Things handed from one device to another. Whoever receives them decides which copy wins.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::collection::{Homemade, Kept, MOST_KEPT};
use super::{Command, MOST_CREATURES, Play, World};
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::{Id, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
            // These two mean nothing at another table.
            parcel.characters.push(Creature { last_attack: None, passed_shield: None, ..who.clone() });
        }
        parcel
    }

    /// A monster from a fight, for someone's bestiary.
    pub fn of_monster(monster: &Creature) -> Self {
        Self::holding(monster.id, Homemade::Monster(Box::new(Creature { last_attack: None, ..monster.clone() })))
    }

    pub fn holding(id: Id, thing: Homemade) -> Self {
        Self { homemade: vec![Kept { id, thing }], ..Self::default() }
    }

    #[must_use]
    pub fn without_notes(mut self) -> Self {
        self.characters.iter_mut().for_each(|who| who.notes.clear());
        Self { without_notes: true, ..self }
    }

    /// "Odo", or "4 characters".
    pub fn name(&self) -> String {
        match (&self.characters[..], &self.homemade[..]) {
            ([one], []) => one.called().into(),
            ([], [first, ..]) => first.thing.name().into(),
            (many, _) => words::count(many.len() as u32, "character"),
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        limits::at_most("characters", self.characters.len(), MOST_CREATURES)?;
        limits::at_most("homemade things", self.homemade.len(), MOST_KEPT)?;
        let ids: Vec<Id> =
            self.characters.iter().map(|who| who.id).chain(self.homemade.iter().map(|kept| kept.id)).collect();
        if ids.is_empty() || self.characters.iter().any(|who| !who.is_character()) {
            return Err(Refusal::because("It holds no character or homemade thing."));
        }
        limits::no_repeats("id", &ids)?;
        self.characters.iter().try_for_each(Creature::validate)?;
        self.homemade.iter().try_for_each(|kept| kept.thing.validate())
    }

    /// What `present` would become if its namesake in the parcel won.
    pub fn updated(&self, present: &Creature, arriving: &Creature) -> Creature {
        let notes = if self.without_notes { &present.notes } else { &arriving.notes }.clone();
        Creature {
            notes,
            last_attack: present.last_attack,
            passed_shield: present.passed_shield.clone().filter(|_| present.gear == arriving.gear),
            ..arriving.clone()
        }
    }

    /// How the character stands to the copy already here.
    pub fn standing(&self, arriving: &Creature, world: &World) -> Standing {
        match world.game.creature(arriving.id) {
            Err(_) => Standing::New,
            Ok(present) if *present == self.updated(present, arriving) => Standing::Same,
            Ok(_) => Standing::Differs,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Same,
    Differs,
}

impl Kept {
    pub fn standing(&self, world: &World) -> Standing {
        world
            .collection
            .get(self.id)
            .map_or(Standing::New, |present| if *present == self.thing { Standing::Same } else { Standing::Differs })
    }
}

/// What to do with something that differs from the copy already here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Update,
    KeepBoth,
    KeepMine,
}

impl Clash {
    /// The last choice made for `id`. With none, both are kept, which loses nothing.
    pub fn chosen(choices: &[(Id, Self)], id: Id) -> Self {
        choices.iter().rfind(|choice| choice.0 == id).map_or(Self::KeepBoth, |choice| choice.1)
    }
}

/// Takes in a parcel.
pub struct Receive(pub Rc<Parcel>, pub Vec<(Id, Clash)>);

impl Command for Receive {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(parcel, clashes) = self;
        let clash = |id| Clash::chosen(clashes, id);
        play.title(format!("Receive {}", parcel.name()));
        for arriving in &parcel.characters {
            let who = match play.game.creature(arriving.id) {
                Err(_) => arriving.clone(),
                Ok(present) => match (parcel.updated(present, arriving), clash(arriving.id)) {
                    (updated, Clash::Update) => updated,
                    (updated, Clash::KeepBoth) if updated != *present => {
                        Creature { id: Id::fresh(play.scene.dice), ..updated }
                    }
                    _ => continue,
                },
            };
            play.admit(who);
        }
        for kept in &parcel.homemade {
            let id = match (play.collection.get(kept.id), clash(kept.id)) {
                (None, _) | (_, Clash::Update) => kept.id,
                (Some(present), Clash::KeepBoth) if *present != kept.thing => Id::fresh(play.scene.dice),
                _ => continue,
            };
            Rc::make_mut(play.collection).keep(Kept { id, thing: kept.thing.clone() })?;
        }
        Ok(())
    }
}
