//! Monsters lined up in advance.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::OnMap;
use super::collection::{Collection, Homemade};
use super::fight::{LineUp, Side};
use super::{Game, Tabletop};
use crate::Id;
use crate::dice::{Dice, Fair};
use crate::map::Map;
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;
use crate::rules::{bestiary, limits};

pub const MOST_MONSTERS: u32 = 100;

const OCCASIONS: [&str; 8] = [
    "A Misunderstanding with",
    "Words with",
    "An Evening with",
    "No Appointment with",
    "A Frank Exchange with",
    "Stuck in a Corridor with",
    "Splitting the Bill with",
    "Brunch with",
];

pub(super) fn suggest_name(star: &Creature, dice: &mut dyn Dice) -> String {
    format!("{} the {}", OCCASIONS[(dice.draw() % OCCASIONS.len() as u64) as usize], star.name)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    pub name: String,
    pub notes: String,
    pub groups: Vec<Group>,
    /// Where it is fought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<Map>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// Its id in the bestiary or the collection.
    pub monster: Id,
    pub count: u32,
    /// A homemade monster travels with the encounter, which so survives being shared and the monster being deleted.
    pub homemade: Option<Arc<Creature>>,
}

impl Group {
    pub fn creature(&self) -> Option<Creature> {
        self.homemade.as_deref().cloned().or_else(|| bestiary::get(self.monster))
    }
}

impl Encounter {
    pub fn called(&self) -> &str {
        if self.name.trim().is_empty() { "Unnamed encounter" } else { &self.name }
    }

    pub fn add(&mut self, monster: &Creature, count: u32) {
        match self.groups.iter_mut().find(|group| group.monster == monster.id) {
            Some(group) => group.count += count,
            None => {
                let homemade = bestiary::get(monster.id).is_none().then(|| Arc::new(monster.clone()));
                self.groups.push(Group { monster: monster.id, count, homemade });
            }
        }
    }

    /// A count of 0 removes the group.
    pub fn set_count(&mut self, monster: Id, count: u32) {
        self.groups.retain_mut(|group| {
            if group.monster == monster {
                group.count = count;
            }
            group.count > 0
        });
    }

    /// Takes another's monsters and map, and its name too unless the AAID chose this one.
    pub fn recast(&mut self, other: &Self) {
        let is_suggested = |group: &Group| {
            group
                .creature()
                .is_some_and(|star| OCCASIONS.iter().any(|it| self.name == format!("{it} the {}", star.name)))
        };
        if self.name.is_empty() || self.groups.iter().any(is_suggested) {
            self.name.clone_from(&other.name);
        }
        self.groups.clone_from(&other.groups);
        self.map = other.map.clone().or(self.map.take());
    }

    /// Each kind of monster, and how many.
    pub fn roster(&self) -> Vec<(Creature, u32)> {
        self.groups.iter().filter_map(|group| Some((group.creature()?, group.count))).collect()
    }

    /// "4 × Goblin, 1 × Orc".
    pub fn summary(&self) -> String {
        let groups: Vec<String> =
            self.roster().iter().map(|(who, count)| format!("{count} × {}", who.called())).collect();
        groups.join(", ")
    }

    pub fn worth(&self) -> u32 {
        self.roster().iter().map(|(who, count)| who.worth() * count).sum()
    }

    /// A map that suits its monsters, with room for a party of this size. `seed` picks among equals.
    pub fn fitting_map(&self, party: usize, seed: u64) -> Map {
        let roster = self.roster();
        let kinds: Vec<&str> = roster.iter().flat_map(|(who, count)| (0..*count).map(|_| who.kind())).collect();
        Map::fitting(&kinds, kinds.len() + party, seed)
    }

    /// Lined up against the party of `game`, on its map if it has one, in a game of its own. Ties are broken the same way each time.
    pub fn rehearsal(&self, game: &Game) -> Game {
        let mut stage = Game::new(game.id, "");
        stage.creatures = game.party().into_iter().map(|who| who.clone().into()).collect();
        let party = LineUp::Characters(stage.creatures.iter().map(|who| who.id).collect(), Side::Party);
        let monsters = |(like, count): (Creature, u32)| LineUp::Monsters {
            like: like.into(),
            count,
            side: Side::Foes,
            secret: false,
        };
        let (mut table, mut dice) = (Tabletop::new(stage), Fair::seeded(game.id.0));
        for joining in self.roster().into_iter().map(monsters).chain([party]) {
            // A party of nobody is refused, which leaves the monsters.
            _ = table.run(&joining, &mut dice);
        }
        if let Some(map) = self.map.clone() {
            _ = table.run(&OnMap::LayOut { map, feet_apart: None }, &mut dice);
        }
        table.game().clone()
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        limits::prose(&self.notes)?;
        let mut monsters = 0;
        for group in &self.groups {
            limits::within("The number of a monster", group.count, 1, MOST_MONSTERS as i32)?;
            monsters += group.count as usize;
            limits::at_most("monsters for one encounter", monsters, MOST_MONSTERS as usize)?;
            Homemade::Monster(Box::new(group.creature().ok_or(Refusal::Gone("monster"))?)).validate()?;
        }
        Ok(())
    }
}

impl Game {
    /// A map that suits the fight in the tracker. `seed` picks among equals.
    pub fn fitting_map(&self, seed: u64) -> Map {
        // The choice of map must not give a secret away.
        let foes = self.order().iter().filter(|seat| seat.side == Side::Foes && !seat.secret);
        let kinds: Vec<&str> = foes.filter_map(|seat| Some(self.creature(seat.id).ok()?.kind())).collect();
        Map::fitting(&kinds, self.order().len(), seed)
    }
}

impl Creature {
    pub fn alone(&self) -> Encounter {
        let mut encounter = Encounter::default();
        encounter.add(self, 1);
        encounter
    }
}

impl Collection {
    /// A homemade monster, under the id that it is kept by, or one of the bestiary.
    pub fn monster(&self, id: Id) -> Option<Creature> {
        match self.get(id) {
            Some(Homemade::Monster(monster)) => Some(Creature { id, ..Creature::clone(monster) }),
            _ => bestiary::get(id),
        }
    }

    /// The homemade monsters, then the bestiary.
    pub fn monsters(&self) -> Vec<Creature> {
        let mut monsters = Vec::new();
        for kept in &self.kept {
            if let Homemade::Monster(monster) = &kept.thing {
                monsters.push(Creature { id: kept.id, ..Creature::clone(monster) });
            }
        }
        monsters.append(&mut bestiary::all());
        monsters
    }

    /// Passes a change to a homemade monster on to the encounters that it is in.
    pub(super) fn update_encounters(&mut self, id: Id) {
        let Some(monster) = self.monster(id).map(Arc::new) else { return };
        for kept in &mut self.kept {
            if let Homemade::Encounter(encounter) = &kept.thing
                && let Some(place) = encounter.groups.iter().position(|group| group.monster == id)
                && let Homemade::Encounter(encounter) = &mut Arc::make_mut(kept).thing
            {
                encounter.groups[place].homemade = Some(monster.clone());
            }
        }
    }
}
