//! Characters joining and leaving the game.

use std::rc::Rc;

use super::{Command, Play};
use crate::rules::Scene;
use crate::rules::creation::{Calling, prefer_shield, roll_character, suggest_name};
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::{Id, words};

pub const MOST_AT_ONCE: i32 = 200;
/// A crowd runs out of first names.
const NAME_TRIES: u32 = 8;

pub enum Roster {
    Roll(Calling),
    RollParty(u32),
    /// Keeps the shield that creation re-rolled, and re-rolls the two-handed weapon instead.
    PreferShield(Id),
    /// Characters made elsewhere. One with the id of someone present replaces them.
    Add(Vec<Creature>),
    Duplicate(Id),
    Delete(Id),
}

impl Command for Roster {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Roll(calling) => {
                let who = roll_character(&mut play.scene, calling);
                play.title(format!("Roll {}", who.name));
                play.admit(who);
            }
            Self::RollParty(size) => {
                limits::within("A party's size", size, 1, MOST_AT_ONCE)?;
                play.title(format!("Roll a party of {size}"));
                for _ in 0..size {
                    let who = play.roll_newcomer(Calling::Anyone);
                    play.scene.say(&who, Tone::Good, || format!("turns up: {}, {} HP.", who.billing(), who.hp));
                    play.admit(who);
                }
            }
            Self::PreferShield(id) => {
                play.title("Keep the shield");
                let (who, scene) = play.stage(id)?;
                prefer_shield(scene, who)?;
            }
            Self::Add(ref newcomers) => {
                play.title(match &newcomers[..] {
                    [one] => format!("Add {}", one.called()),
                    many => format!("Add {}", words::count(many.len() as u32, "character")),
                });
                newcomers.iter().for_each(|who| play.admit(who.clone()));
            }
            Self::Duplicate(id) => {
                let mut twin = play.game.creature(id)?.clone();
                play.title(format!("Duplicate {}", twin.called()));
                twin.id = Id::fresh(play.scene.dice);
                twin.name = format!("{} the Second", twin.called()).chars().take(limits::LONGEST_NAME).collect();
                play.admit(twin);
            }
            Self::Delete(id) => {
                let gone = play.game.creatures.remove(play.game.place_of(id)?);
                play.title(format!("Delete {}", gone.called()));
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    /// Rolls a character without logging the thirty rolls, and tries for a first name that nobody here has.
    pub fn roll_newcomer(&mut self, calling: Calling) -> Creature {
        let mut who = roll_character(&mut Scene::silent(self.scene.dice, self.scene.house), calling);
        for _ in 0..NAME_TRIES {
            let first = who.name.split(' ').next();
            if self.game.creatures.iter().all(|other| other.name.split(' ').next() != first) {
                break;
            }
            who.name = suggest_name(self.scene.dice);
        }
        who
    }

    /// Puts a creature in the game, in the place of any with its id, and makes it the subject.
    pub fn admit(&mut self, who: Creature) {
        self.subject = Some(who.id);
        match self.game.place_of(who.id) {
            Ok(place) => self.game.creatures[place] = Rc::new(who),
            Err(_) => self.game.creatures.push(Rc::new(who)),
        }
    }
}
