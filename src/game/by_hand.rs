//! Damage, healing and statuses that the AAID simply decrees, for one creature or many.

use serde::{Deserialize, Serialize};

use super::Play;
use super::title::Deed;
use crate::Id;
use crate::rules::fact::{Cause, Happening};
use crate::rules::limits::{self, MOST_POINTS};
use crate::rules::refusal::Refusal;
use crate::rules::status::Status;
use crate::rules::{Harm, Remedy};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ByHand {
    Damage(Vec<Id>, i32, Harm),
    Heal(Vec<Id>, i32),
    Status(Vec<Id>, Status),
    /// Replaces a status, or ends it with no check on the way out. It names the status as it was seen, and not its
    /// place in the list, which another tab may have changed.
    ChangeStatus(Id, Status, Option<Status>),
}

impl ByHand {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match self {
            &Self::Damage(ref who, amount, harm) => {
                limits::within("Damage", amount, 1, MOST_POINTS)?;
                play.for_the_living(Deed::Damage(amount), who, &|play, id| {
                    play.hurt(id, amount, harm, None, &|| Cause::Damage(amount))
                })
            }
            &Self::Heal(ref who, amount) => {
                limits::within("Healing", amount, 1, MOST_POINTS)?;
                play.for_the_living(Deed::Heal, who, &|play, id| play.heal(id, amount, Remedy::Ordinary))
            }
            Self::Status(who, status) => {
                status.validate()?;
                play.for_the_living(Deed::GiveStatus(status.name.clone()), who, &|play, id| {
                    play.afflict(id, status.clone())
                })
            }
            Self::ChangeStatus(who, old, new) => play.change_status(*who, old, new.as_ref()),
        }
    }
}

type ForOne<'a> = &'a dyn Fn(&mut Play<'_>, Id) -> Result<(), Refusal>;

impl Play<'_> {
    pub(super) fn for_the_living(&mut self, deed: Deed, who: &[Id], each: ForOne<'_>) -> Result<(), Refusal> {
        self.title_for(deed, who)?;
        who.iter().try_for_each(|&id| {
            self.game.creature(id)?.must_be_alive()?;
            each(self, id)
        })
    }

    pub(super) fn heal(&mut self, who: Id, amount: i32, remedy: Remedy) -> Result<(), Refusal> {
        let (who, referee) = self.with_referee(who)?;
        who.heal(referee, amount, remedy);
        Ok(())
    }

    fn change_status(&mut self, id: Id, old: &Status, new: Option<&Status>) -> Result<(), Refusal> {
        let deed = if new.is_some() { Deed::ChangeStatus } else { Deed::EndStatus };
        self.title_for(deed(old.name.clone()), &[id])?;
        let (who, referee) = self.with_referee(id)?;
        let place = who.statuses.iter().position(|status| status == old).ok_or(Refusal::Gone("status"))?;
        match new {
            Some(status) => {
                status.validate()?;
                who.statuses[place] = status.clone();
                referee.tell(who, || Happening::StatusChanged(status.into()));
            }
            None => who.lose_status(referee, place),
        }
        Ok(())
    }
}
