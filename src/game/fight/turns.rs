//! Passing the turn. It goes to the first in the order who has yet to act, so no reshuffle gives anyone two.

use serde::{Deserialize, Serialize};

use super::{Combatant, Fight, Stage};
use crate::Id;
use crate::game::clock::Turns;
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::map::Stride;
use crate::rules::fact::Happening;
use crate::rules::refusal::Refusal;
use crate::rules::status::{Effect, ROUND_SECONDS};

/// How a creature's turn stands at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnStanding {
    /// No tracker runs its turns.
    Untracked,
    Now,
    /// Acting now would use it up.
    StillToCome,
    Spent,
}

impl TurnStanding {
    pub fn is_out_of_turn(self) -> bool {
        matches!(self, Self::StillToCome | Self::Spent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// Also how a creature passes.
    Next,
    /// Puts the turn off until the rest have acted.
    Wait,
    /// Someone who has yet to act steps in. Whoever they interrupt keeps their turn for afterwards.
    GiveTo(Id),
    /// From a sheet. Outside a fight it runs that creature's turn timers and leaves the clock alone.
    EndFor(Id),
    /// Plays one turn by the tactics.
    Play,
    /// Plays the monsters' turns, up to the next character's.
    PlayMonsters,
}

impl Turn {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        self.check(play.game)?;
        match *self {
            Self::Next => {
                play.title(Deed::NextTurn);
                play.end_turn();
            }
            Self::Wait => {
                play.title(Deed::Wait);
                let who = play.game.turn().ok_or(Refusal::NoFight)?;
                play.tell(who, Happening::Waited)?;
                play.set_stage(who, Stage::Waiting);
                play.hand_on(play.game.order().len());
            }
            Self::GiveTo(who) => {
                play.title(Deed::StepIn);
                play.tell(who, Happening::SteppedIn)?;
                play.begin_turn(who);
            }
            Self::EndFor(who) => {
                play.title_for(Deed::EndTurn, &[who])?;
                if play.game.is_fighting(who) {
                    play.begin_turn(who);
                    play.end_turn();
                } else {
                    let (who, referee) = play.with_referee(who)?;
                    who.end_turn(referee);
                    who.start_turn(referee);
                }
            }
            Self::Play => {
                play.title(Deed::PlayTurn);
                play.play_turn()?;
            }
            Self::PlayMonsters => {
                play.title(Deed::PlayMonsters);
                // With every character out cold, each monster still gets only one go.
                let mut played = Vec::new();
                while let Some(who) = play.game.turn()
                    && !played.contains(&who)
                    && self.check(play.game).is_ok()
                {
                    played.push(who);
                    play.play_turn()?;
                }
            }
        }
        Ok(())
    }
    /// Why this cannot be done now, if it cannot.
    pub fn check(&self, game: &Game) -> Result<(), Refusal> {
        let unless = |fine: bool, reason: &'static str| if fine { Ok(()) } else { Err(Refusal::because(reason)) };
        if let Self::EndFor(who) = *self
            && !game.is_fighting(who)
        {
            return game.creature(who)?.must_be_alive();
        }
        if game.round() == 0 {
            return Err(Refusal::NoFight);
        }
        let Some(acting) = game.turn() else {
            let is_anyone_left = game.order().iter().any(|other| game.standing(other).is_some());
            return unless(*self == Self::Next && is_anyone_left, "Nobody is left to take a turn.");
        };
        match *self {
            Self::Next | Self::Play => Ok(()),
            Self::Wait => {
                let mut others = game.order().iter().filter(|other| other.id != acting && other.stage.is_in_line());
                unless(others.any(|other| game.standing(other).is_some()), "Nobody is left to wait for this round.")
            }
            Self::GiveTo(who) | Self::EndFor(who) => {
                unless(game.has_turn_left(who), "They have no turn left this round.")
            }
            Self::PlayMonsters => {
                unless(!game.is_decided(), "One side has nobody left to fight.")?;
                unless(!game.creature(acting)?.is_character(), "It is a character's turn.")
            }
        }
    }
}

impl Game {
    /// Whether the tracker runs this creature's turns.
    pub fn is_fighting(&self, who: Id) -> bool {
        self.round() > 0 && self.combatant(who).is_some_and(|combatant| combatant.exit.is_none())
    }

    pub fn turn_standing(&self, who: Id) -> TurnStanding {
        match self.is_fighting(who) {
            false => TurnStanding::Untracked,
            true if self.is_turn_of(who) => TurnStanding::Now,
            true if self.has_turn_left(who) => TurnStanding::StillToCome,
            true => TurnStanding::Spent,
        }
    }

    /// As the creature's own check, and it counts surprise too.
    pub fn must_be_able_to_act(&self, who: Id) -> Result<(), Refusal> {
        let creature = self.creature(who)?;
        creature.must_be_able_to_act()?;
        match self.combatant(who) {
            Some(Combatant { surprised: true, .. }) => {
                Err(Refusal::CannotAct { who: creature.called().into(), status: "surprised".into() })
            }
            _ => Ok(()),
        }
    }

    /// A last blow on a round's last turn has already rung in the next round, which does not count.
    pub fn rounds_fought(&self) -> u32 {
        let has_only_begun = self.order().iter().all(|seat| seat.stage != Stage::Done || self.standing(seat).is_none());
        if self.round() > 1 && has_only_begun { self.round() - 1 } else { self.round() }
    }

    pub(crate) fn has_turn_left(&self, who: Id) -> bool {
        self.is_turn_of(who)
            || self.round() > 0
                && self.combatant(who).is_some_and(|combatant| {
                    combatant.stage != Stage::Done && !combatant.surprised && self.standing(combatant).is_some()
                })
    }
}

impl Play<'_> {
    /// The fight, which this sets up if there is none.
    #[inline]
    pub fn fight(&mut self) -> &mut Fight {
        self.game.fight.get_or_insert_default()
    }

    #[inline]
    fn set_stage(&mut self, who: Id, stage: Stage) {
        if let Some(combatant) = self.game.combatant_mut(who) {
            combatant.stage = stage;
        }
    }

    /// Gives `who` the turn, and says whether they can use it.
    pub(crate) fn begin_turn(&mut self, who: Id) -> bool {
        self.fight().turn = Some(who);
        let Some(combatant) = self.game.combatant_mut(who) else { return false };
        let is_new = combatant.stage == Stage::Due;
        combatant.stage =
            if matches!(combatant.stage, Stage::Waiting | Stage::Late) { Stage::Late } else { Stage::Begun };
        let surprised = combatant.surprised;
        if self.has_statuses(who)
            && let Ok((who, referee)) = self.with_referee(who)
        {
            if is_new {
                who.statuses.iter_mut().for_each(|status| status.fresh = false);
                who.start_turn(referee);
            }
            return !surprised && !who.is_under(Effect::LoseTurn);
        }
        !surprised
    }

    #[inline(always)]
    fn has_statuses(&self, who: Id) -> bool {
        self.game.find(who).is_some_and(|(_, who)| !who.statuses.is_empty())
    }

    fn close_turn(&mut self, who: Id) {
        if let Some(combatant) = self.game.combatant_mut(who) {
            (combatant.stage, combatant.surprised) = (Stage::Done, false);
        }
        if self.has_statuses(who)
            && let Ok((who, referee)) = self.with_referee(who)
            && !who.is_dead()
        {
            who.end_turn(referee);
        }
    }

    /// Runs the acting creature's timers and moves on, past at most one lap of lost turns.
    pub fn end_turn(&mut self) {
        self.game.set_leftover(None);
        if let Some(who) = self.game.turn() {
            self.close_turn(who);
        }
        self.hand_on(self.game.order().len());
    }

    /// Finds the next to act. Up to `lost_turns` who cannot are passed over, and their timers run.
    pub(super) fn hand_on(&mut self, mut lost_turns: usize) {
        self.fight().turn = None;
        while let Some(who) = self.next_up().or_else(|| self.next_round()) {
            if self.begin_turn(who) || lost_turns == 0 {
                return;
            }
            lost_turns -= 1;
            self.lose_turn(who);
        }
    }

    fn lose_turn(&mut self, who: Id) {
        if let Ok(loser) = self.game.creature(who) {
            self.referee
                .tell(loser, || Happening::LostTurn(loser.under(Effect::LoseTurn).map(|status| status.name.clone())));
        }
        self.close_turn(who);
        self.fight().turn = None;
    }

    fn next_up(&mut self) -> Option<Id> {
        let mut waiting = None;
        let mut seat = 0;
        while let Some(combatant) = self.game.order().get(seat) {
            if combatant.stage != Stage::Done && combatant.exit.is_none() {
                match self.game.find(combatant.id) {
                    Some((_, who)) if !who.is_dead() && combatant.stage != Stage::Waiting => return Some(who.id),
                    Some((_, who)) if !who.is_dead() => waiting = waiting.or(Some(who.id)),
                    // Raising the dead does not bring back a turn that has gone by.
                    _ => self.fight().order[seat].stage = Stage::Done,
                }
            }
            seat += 1;
        }
        waiting
    }

    fn next_round(&mut self) -> Option<Id> {
        if !self.game.order().iter().any(|combatant| self.game.standing(combatant).is_some()) {
            return None;
        }
        self.run_clock(ROUND_SECONDS, Turns::OfBystanders);
        let fight = self.fight();
        fight.round += 1;
        fight.departed.clear();
        fight.owed.clear();
        for combatant in &mut fight.order {
            (combatant.stage, combatant.walked) = (Stage::Due, Stride(0));
        }
        let round = fight.round;
        self.referee.announce(|| Happening::RoundBegan(round));
        self.next_up()
    }

    /// Runs after every command, so that the fight never points at someone who has gone or cannot go on.
    pub fn settle(&mut self) {
        let Some(fight) = &mut self.game.fight else { return };
        fight.order.retain(|combatant| self.game.creatures.iter().any(|creature| creature.id == combatant.id));
        if fight.order.is_empty() {
            self.game.fight = None;
            return;
        }
        let acting = self.game.turn().and_then(|who| self.game.combatant(who));
        if self.game.round() == 0 || acting.is_some_and(|combatant| self.game.standing(combatant).is_some()) {
            return;
        }
        let has_fallen = acting.is_some();
        self.fight().turn = None;
        // Nobody asked for time to pass, so lost turns go by only on the way to someone who can act in this round.
        while let Some(who) = self.next_up() {
            let can_go_on = |other: &Combatant| {
                other.stage != Stage::Done && other.exit.is_none() && self.game.must_be_able_to_act(other.id).is_ok()
            };
            let is_anyone_able = self.game.order().iter().any(can_go_on);
            if self.begin_turn(who) || !is_anyone_able {
                return;
            }
            self.lose_turn(who);
        }
        // One who was only taken out may be put back, so the round waits for them.
        if has_fallen {
            self.hand_on(0);
        }
    }
}
