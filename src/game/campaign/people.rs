//! People whom the party has met. Each is a creature with a stat block, which stays in the game when a fight ends.
//! Their name and note are those of any sheet, and they join a fight as anyone does.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::game::fight::{EndFight, LineUp};
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::rules::creature::{Creature, Monster, Person};
use crate::rules::fact::Happening;
use crate::rules::limits::LONGEST_NAME;
use crate::rules::refusal::Refusal;
use crate::rules::side::Side;
use crate::rules::{bestiary, improvising};
use crate::words::first_name;

/// What someone with no stats of their own can take. Beating them is worth no EXP.
const ORDINARY_HP: i32 = 6;
const NAME_TRIES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum People {
    /// Someone of this name.
    Add(String),
    /// Someone from our tables, with a trade, a quirk and a rumour.
    Improvise,
    /// Gives them the numbers of this stat block, or with `None` an ordinary person's. What they carry stays theirs.
    GiveStats(Id, Option<Box<Creature>>),
    SetAlly(Id, bool),
    /// They join the fight on their own side. One that is already won or lost is settled first.
    Fight(Id),
}

impl Game {
    pub fn people(&self) -> Vec<&Creature> {
        self.creatures_who(&|who| who.person().is_some())
    }

    /// Whether it is a person who is neither in the fight nor with the party, and so is the AAID's own business.
    pub(in crate::game) fn is_offstage(&self, id: Id) -> bool {
        let person = self.creature(id).ok().and_then(Creature::person);
        person.is_some_and(|person| !person.is_ally) && self.combatant(id).is_none()
    }
}

impl People {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Add(ref name) if name.trim().is_empty() => return Err(Refusal::because("Give them a name first.")),
            Self::Add(ref name) => play.meet(name.trim(), String::new()),
            Self::Improvise => {
                let (name, notes) = (play.unused_name(), improvising::gossip(play.referee.dice));
                play.meet(&name, notes);
            }
            Self::GiveStats(id, ref like) => {
                play.title_for(Deed::GiveStats, &[id])?;
                let who = play.game.creature_mut(id)?;
                let person = who.person().ok_or(Refusal::Gone("person"))?;
                who.must_be_alive()?;
                let Creature { name, notes, gold, gear, .. } = who.clone();
                let block = like.as_deref().cloned().unwrap_or_else(|| ordinary(id, ""));
                *who = Creature { id, name, notes, gold: gold.max(block.gold), ..block };
                let issued = who.gear.clone();
                for item in gear.into_iter().filter(|item| !item.is_natural()) {
                    if issued.iter().all(|new| new.title() != item.title()) {
                        who.take(item);
                    }
                }
                who.become_person(Person { has_stats: true, ..person });
            }
            Self::SetAlly(id, is_ally) => {
                play.title_for(Deed::ChangeSides, &[id])?;
                let who = play.game.creature_mut(id)?;
                let person = Person { is_ally, ..who.person().ok_or(Refusal::Gone("person"))? };
                who.become_person(person);
                if let Some(combatant) = play.game.combatant_mut(id) {
                    combatant.side = person.side();
                }
            }
            Self::Fight(id) => {
                play.title_for(Deed::Join, &[id])?;
                let person = play.game.creature(id)?.person().ok_or(Refusal::Gone("person"))?;
                if play.game.is_over() && play.game.combatant(id).is_none() {
                    EndFight::Finish.run(play)?;
                }
                LineUp::Characters(vec![id], person.side()).run(play)?;
            }
        }
        Ok(())
    }
}

fn ordinary(id: Id, name: &str) -> Creature {
    Creature { hp: ORDINARY_HP, max_hp: ORDINARY_HP, ..Creature::blank(id, name) }
}

impl Person {
    /// The side that they join a fight on, unless the AAID says otherwise.
    pub fn side(self) -> Side {
        if self.is_ally { Side::Party } else { Side::Foes }
    }
}

impl Creature {
    /// With no kind, they are never numbered among monsters.
    fn become_person(&mut self, person: Person) {
        let monster = self.monster.get_or_insert_default();
        **monster = Monster { person: Some(person), kind: "".into(), number: 0, ..std::mem::take(monster) };
    }
}

impl Play<'_> {
    fn meet(&mut self, name: &str, notes: String) {
        let mut who = Creature { notes, ..ordinary(Id::fresh(self.referee.dice), name) };
        who.become_person(Person::default());
        self.title(Deed::Add.by(&who));
        self.admit(who);
    }

    fn unused_name(&mut self) -> String {
        let mut names = std::iter::repeat_with(|| improvising::name(self.referee.dice));
        let is_new = |name: &String| self.game.creatures.iter().all(|who| first_name(&who.name) != first_name(name));
        names.by_ref().take(NAME_TRIES).find(is_new).or_else(|| names.next()).unwrap_or_default()
    }

    /// Keeps a monster of the fight as one of the people. "Goblin 2" is no name for that, so it gets a better one.
    pub(in crate::game) fn keep_as_person(&mut self, id: Id, is_ally: bool) -> Result<(), Refusal> {
        let who = self.game.creature(id)?;
        let kind = who.kind().to_owned();
        let name = match who.name != kind || bestiary::named(&kind).is_some() {
            true => {
                let first = first_name(&self.unused_name()).to_owned();
                Some(format!("{first} the {kind}").chars().take(LONGEST_NAME).collect::<String>())
            }
            false => None,
        };
        self.tell(id, Happening::Stayed(name.clone()))?;
        let who = self.game.creature_mut(id)?;
        // It would otherwise turn human.
        who.monster.get_or_insert_default().picture = Some(who.likeness().seed);
        who.name = name.unwrap_or(kind);
        who.become_person(Person { has_stats: true, is_ally });
        Ok(())
    }
}
