//! Damage, healing and statuses that the AAID simply decrees, for one creature or many.

use super::{Command, Play};
use crate::Id;
use crate::rules::limits::{self, MOST_POINTS};
use crate::rules::refusal::Refusal;
use crate::rules::status::Status;
use crate::rules::{Harm, Remedy};

pub enum ByHand {
    Damage(Vec<Id>, i32, Harm),
    Heal(Vec<Id>, i32),
    Status(Vec<Id>, Status),
}

impl Command for ByHand {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let (Self::Damage(who, ..) | Self::Heal(who, _) | Self::Status(who, _)) = self;
        let names = play.names(who)?;
        play.title(match self {
            Self::Damage(_, amount, _) => {
                limits::within("Damage", *amount, 1, MOST_POINTS)?;
                format!("{amount} damage to {names}")
            }
            Self::Heal(_, amount) => {
                limits::within("Healing", *amount, 1, MOST_POINTS)?;
                format!("Heal {names}")
            }
            Self::Status(_, status) => {
                status.validate()?;
                format!("{} for {names}", status.name)
            }
        });
        for &id in who {
            play.game.creature(id)?.must_be_alive()?;
            match self {
                Self::Damage(_, amount, harm) => {
                    play.hurt(id, *amount, *harm, None, &|| format!("a last blow of {amount} damage"))?
                }
                Self::Heal(_, amount) => {
                    let (who, scene) = play.stage(id)?;
                    who.heal(scene, *amount, Remedy::Ordinary);
                }
                Self::Status(_, status) => play.afflict(id, status.clone())?,
            }
        }
        Ok(())
    }
}
