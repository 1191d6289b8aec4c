//! What a creature can do besides attack or cast, in a fight or alone with its sheet.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::dice::Formula;
use crate::game::board::{Approach, Extent};
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::rules::Remedy;
use crate::rules::check::Check;
use crate::rules::creature::Creature;
use crate::rules::fact::{Aftereffect, Fact, Handover, Happening};
use crate::rules::item::{Item, Place};
use crate::rules::purpose::Purpose;
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::status::{Condition, Effect};

const FIRST_AID: Formula = Formula::d4(1, -1);

/// All but Dodge take the turn's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// With no patient, it is someone whom this game does not hold, and the result says what to pass on.
    FirstAid {
        by: Id,
        patient: Option<Id>,
    },
    Hide(Id),
    Seek {
        by: Id,
        hidden: Id,
    },
    /// For a player whom the AAID says was hit. The tracker rolls Dodge by itself.
    Dodge(Id),
    /// Gathers thrown weapons. On a map, that is the nearest and any beside it.
    PickUp(Id),
}

impl Game {
    /// Those around who have lost HP, friends first.
    pub fn patients_of(&self, who: Id) -> Vec<&Creature> {
        let mut patients = [true, false].map(|friends| self.siding_with(who, friends)).concat();
        patients.retain(|other| other.hp < other.max_hp && !self.is_secret(other.id));
        patients
    }

    /// The enemies whom `who` could look for.
    pub fn hiders_from(&self, who: Id) -> Vec<&Creature> {
        let foes = self.order().iter().filter(|other| !other.secret && other.side != self.side_of(who));
        foes.filter_map(|foe| self.standing(foe)).filter(|foe| foe.is_under(Effect::Hidden)).collect()
    }
}

impl Act {
    /// Int at the standard Difficulty, with a die more against the Hide skill.
    pub fn seeking(hidden: &Creature) -> Check {
        let spot = Skill::Spot.check();
        Check { difficulty: spot.difficulty + i32::from(hidden.has(Skill::Hide)), ..spot }
    }

    pub fn actor(&self) -> Id {
        let (Self::FirstAid { by, .. } | Self::Seek { by, .. } | Self::Hide(by) | Self::Dodge(by) | Self::PickUp(by)) =
            *self;
        by
    }

    /// # Errors
    /// Why this cannot be done now.
    pub fn check(&self, game: &Game) -> Result<(), Refusal> {
        let who = game.creature(self.actor())?;
        let unless = |fine: bool, reason: &str| {
            if fine { Ok(()) } else { Err(Refusal::because(format!("{} {reason}", who.called()))) }
        };
        match *self {
            Self::Dodge(_) => {
                who.must_be_alive()?;
                who.must_have(Skill::Dodge)?;
                return unless(who.can_dodge(), "is in no state to Dodge.");
            }
            Self::FirstAid { patient, .. } => {
                who.must_have(Skill::FirstAid)?;
                patient.map_or(Ok(()), |patient| game.creature(patient)?.must_be_alive())?;
            }
            Self::Hide(_) => unless(!who.is(Condition::Hidden), "is Hidden already.")?,
            Self::Seek { hidden, .. } => {
                unless(game.creature(hidden)?.is_under(Effect::Hidden), "can see them already.")?
            }
            Self::PickUp(_) => {
                who.must_be_free_to_move()?;
                unless(who.gear.iter().any(|item| item.place == Place::Thrown), "has thrown nothing.")?;
            }
        }
        game.must_be_able_to_act(who.id)?;
        self.approach(game).map(drop)
    }

    /// On a map, the walk to the patient or the weapon.
    fn approach(&self, game: &Game) -> Result<Approach, Refusal> {
        match *self {
            Self::FirstAid { by, patient: Some(patient) } => {
                Ok(game.approach(by, game.square_of(patient), Extent::TOUCH)?)
            }
            Self::PickUp(by) => game.approach_thrown(by),
            _ => Ok(Approach::default()),
        }
    }

    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        self.check(play.game)?;
        let (by, is_action) = (self.actor(), !matches!(self, Self::Dodge(_)));
        if is_action {
            play.begin_action(by)?;
            play.walk(by, &self.approach(play.game)?.path)?;
        }
        let deed = match *self {
            Self::FirstAid { patient, .. } => play.give_first_aid(by, patient).map(|()| Deed::FirstAid)?,
            Self::Hide(_) => play.afflict(by, Condition::Hidden.status()).map(|()| Deed::Hide)?,
            Self::Seek { hidden, .. } => {
                play.seek(by, hidden)?;
                Deed::Seek(play.game.creature(hidden)?.called().into())
            }
            Self::Dodge(_) => {
                Skill::Dodge.check().roll(&mut play.referee, play.game.creature(by)?, &Purpose::Skill(Skill::Dodge));
                Deed::Dodge
            }
            Self::PickUp(_) => {
                let thrown = play.game.creature(by)?.gear.iter().filter(|item| item.place == Place::Thrown);
                let near: Vec<_> = thrown.map(|item| item.id).filter(|&item| play.game.is_at_hand(by, item)).collect();
                let (who, referee) = play.with_referee(by)?;
                for title in who.gear.iter().filter(|item| near.contains(&item.id)).map(Item::title) {
                    referee.tell(who, || Fact::Handled(Handover::PickedUp(title)));
                }
                who.pick_up(&|item| near.contains(&item));
                Deed::PickUp
            }
        };
        play.title_for(deed, &[by])?;
        if is_action {
            play.finish_action(by);
        }
        Ok(())
    }
}

impl Play<'_> {
    pub(in crate::game) fn give_first_aid(&mut self, by: Id, patient: Option<Id>) -> Result<(), Refusal> {
        let who = self.game.creature(by)?;
        if !Skill::FirstAid.check().roll(&mut self.referee, who, &Purpose::Skill(Skill::FirstAid)) {
            return Ok(());
        }
        let amount = self.referee.roll(who, FIRST_AID, &Purpose::FirstAidHealing);
        match patient {
            Some(patient) => self.heal(patient, amount, Remedy::Ordinary)?,
            None => self.referee.announce(|| Happening::Untracked(Aftereffect::Healing(amount))),
        }
        Ok(())
    }

    pub(crate) fn seek(&mut self, by: Id, hidden: Id) -> Result<(), Refusal> {
        let check = Act::seeking(self.game.creature(hidden)?);
        if check.roll(&mut self.referee, self.game.creature(by)?, &check.purpose()) {
            self.reveal(hidden)?;
            self.stop_hiding(hidden)?;
        }
        Ok(())
    }
}
