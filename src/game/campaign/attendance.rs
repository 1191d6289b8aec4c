//! Who is at the table this session.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::game::Play;
use crate::game::title::Deed;
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    /// They leave any fight, unless only its spoils are left: those they have earned.
    SitOut(Vec<Id>),
    ComeBack(Vec<Id>),
}

impl Attendance {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (Self::SitOut(who) | Self::ComeBack(who)) = self;
        let sits_out = matches!(self, Self::SitOut(_));
        let leaves_the_fight = sits_out && !play.game.is_over();
        play.for_the_living(if sits_out { Deed::SitOut } else { Deed::ComeBack }, who, &|play, id| {
            let who = play.game.creature_mut(id)?;
            if !who.is_character() {
                return Err(Refusal::because("Only a player's character can sit out."));
            }
            who.sits_out = sits_out;
            if leaves_the_fight && play.game.combatant(id).is_some() { play.take_out(id) } else { Ok(()) }
        })
    }
}
