//! Characters joining and leaving the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bin::Discard;
use super::title::{Deed, Names};
use super::{Edit, EditSheet, Play};
use crate::Id;
use crate::rules::Referee;
use crate::rules::creation::{Calling, prefer_shield, roll_character, suggest_name};
use crate::rules::creature::Creature;
use crate::rules::fact::Fact;
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::words::first_name;

pub const MOST_AT_ONCE: i32 = 200;
/// The size of a party where nobody has said.
pub const USUAL_PARTY: u32 = 4;
/// A crowd runs out of first names.
const NAME_TRIES: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roster {
    Roll(Calling),
    RollParty(u32),
    /// Rolls a character to take the place of this dead one. Each death has one.
    Replace(Id),
    /// Keeps the shield that creation re-rolled, and re-rolls the two-handed weapon instead.
    PreferShield(Id),
    /// Characters made elsewhere. One with the id of someone present replaces them.
    Add(Vec<Creature>),
    /// Writes on a character who is being copied from paper. They join the game at the first stroke.
    Transcribe(Id, Edit),
    Duplicate(Id),
    Delete(Id),
}

impl Roster {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Roll(calling) => {
                let who = roll_character(&mut play.referee, calling);
                play.title(Deed::Roll.by(&who));
                play.admit(who);
            }
            Self::Replace(dead) => {
                let player = play.mark_replaced(dead)?;
                let who = Creature { player, ..roll_character(&mut play.referee, Calling::Anyone) };
                play.title(Deed::Roll.by(&who));
                play.admit(who);
            }
            Self::RollParty(size) => {
                limits::within("A party's size", size, 1, MOST_AT_ONCE)?;
                play.title(Deed::RollParty(size));
                for _ in 0..size {
                    let who = play.roll_newcomer(Calling::Anyone);
                    play.referee.tell(&who, || Fact::TurnedUp { level: who.level, race: who.race, hp: who.hp });
                    play.admit(who);
                }
            }
            Self::PreferShield(id) => {
                play.title(Deed::KeepShield);
                let (who, referee) = play.with_referee(id)?;
                prefer_shield(referee, who)?;
            }
            Self::Add(ref newcomers) => {
                play.title(match &newcomers[..] {
                    [one] => Deed::Add.by(one),
                    many => Deed::Add.of(Names::Characters(many.len())),
                });
                newcomers.iter().for_each(|who| play.admit(who.clone()));
            }
            Self::Transcribe(id, ref edit) if play.game.creature(id).is_ok() => {
                EditSheet(id, edit.clone()).run(play)?
            }
            Self::Transcribe(id, ref edit) => {
                let mut who = Creature::blank(id, "");
                edit.apply(&mut who)?;
                Self::Add(vec![who]).run(play)?;
            }
            Self::Duplicate(id) => {
                let mut twin = play.game.creature(id)?.clone();
                play.title(Deed::Duplicate.by(&twin));
                twin.id = Id::fresh(play.referee.dice);
                twin.name = format!("{} the Second", twin.called()).chars().take(limits::LONGEST_NAME).collect();
                play.admit(twin);
            }
            Self::Delete(id) => {
                let gone = play.game.creatures[play.game.place_of(id)?].clone();
                play.title(Deed::Delete.by(&gone));
                if play.game.combatant(id).is_some() {
                    play.take_out(id)?;
                }
                play.game.creatures.retain(|who| who.id != id);
                if gone.outlasts_a_fight() {
                    play.bin(Discard::Character(gone));
                }
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    /// Rolls a character without logging the thirty rolls, and tries for a first name that nobody here has.
    pub fn roll_newcomer(&mut self, calling: Calling) -> Creature {
        let mut who = roll_character(&mut Referee::silent(self.referee.dice, self.referee.house), calling);
        for _ in 0..NAME_TRIES {
            if self.game.creatures.iter().all(|other| first_name(&other.name) != first_name(&who.name)) {
                break;
            }
            who.name = suggest_name(self.referee.dice);
        }
        who
    }

    /// Gives the name of the player who needs a new character.
    pub(super) fn mark_replaced(&mut self, dead: Id) -> Result<String, Refusal> {
        let dead = self.game.creature_mut(dead)?;
        if !dead.leaves_a_vacancy() {
            return Err(Refusal::because(format!("There is no vacancy for {}.", dead.called())));
        }
        dead.replaced = true;
        Ok(dead.player.clone())
    }

    /// Puts a creature in the game and makes it the subject. Any with its id goes to the bin.
    pub fn admit(&mut self, mut who: Creature) {
        who.put_pen_down();
        self.subject = Some(who.id);
        match self.game.place_of(who.id) {
            Ok(place) => {
                let old = std::mem::replace(&mut self.game.creatures[place], Arc::new(who));
                self.bin_overwritten(Discard::Character(old));
            }
            Err(_) => self.game.creatures.push(Arc::new(who)),
        }
    }
}
