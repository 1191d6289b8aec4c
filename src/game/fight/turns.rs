//! Passing the turn. It goes to the first in the order who has yet to act, so no reshuffle gives anyone two.

use super::{Fight, Stage};
use crate::Id;
use crate::game::clock::Turns;
use crate::game::{Command, Game, Play};
use crate::rules::event::Tone;
use crate::rules::refusal::Refusal;
use crate::rules::status::{Effect, ROUND_SECONDS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Command for Turn {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        self.check(play.game)?;
        match *self {
            Self::Next => {
                play.title("Next turn");
                play.end_turn();
            }
            Self::Wait => {
                play.title("Wait");
                let who = play.game.turn().ok_or(Refusal::NoFight)?;
                play.scene.say(play.game.creature(who)?, Tone::Plain, || "waits until later in the round.".into());
                play.set_stage(who, Stage::Waiting);
                play.hand_on(play.game.order().len());
            }
            Self::GiveTo(who) => {
                play.title("Step in");
                play.scene.say(play.game.creature(who)?, Tone::Plain, || "steps in.".into());
                play.begin_turn(who);
            }
            Self::EndFor(who) => {
                play.title(format!("End {}'s turn", play.game.creature(who)?.called()));
                if play.game.is_fighting(who) {
                    play.begin_turn(who);
                    play.end_turn();
                } else {
                    let (who, scene) = play.stage(who)?;
                    who.end_turn(scene);
                    who.start_turn(scene);
                }
            }
            Self::Play => {
                play.title("Play one turn");
                play.play_turn()?;
            }
            Self::PlayMonsters => {
                play.title("Play the monsters");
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
}

impl Turn {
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
        let acting = game.turn().ok_or(Refusal::because("Nobody is left to take a turn."))?;
        match *self {
            Self::Next | Self::Play => Ok(()),
            Self::Wait => {
                let is_due = |stage| matches!(stage, Stage::Due | Stage::Begun);
                let mut others = game.order().iter().filter(|other| other.id != acting && is_due(other.stage));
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
        let is_new = std::mem::replace(&mut combatant.stage, Stage::Begun) == Stage::Due;
        let surprised = combatant.surprised;
        if self.has_statuses(who)
            && let Ok((who, scene)) = self.stage(who)
        {
            if is_new {
                who.statuses.iter_mut().for_each(|status| status.fresh = false);
                who.start_turn(scene);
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
            && let Ok((who, scene)) = self.stage(who)
            && !who.is_dead()
        {
            who.end_turn(scene);
        }
    }

    /// Runs the acting creature's timers and moves on, past at most one lap of lost turns.
    pub fn end_turn(&mut self) {
        if let Some(who) = self.game.turn() {
            self.close_turn(who);
            self.hand_on(self.game.order().len());
        }
    }

    /// Finds the next to act. Up to `lost_turns` who cannot are passed over, and their timers run.
    pub(super) fn hand_on(&mut self, mut lost_turns: usize) {
        self.fight().turn = None;
        while let Some(who) = self.next_up().or_else(|| self.next_round()) {
            if self.begin_turn(who) || lost_turns == 0 {
                return;
            }
            lost_turns -= 1;
            if let Ok(loser) = self.game.creature(who) {
                let why = || loser.under(Effect::LoseTurn).map_or("surprised", |status| &status.name);
                self.scene.say(loser, Tone::Plain, || format!("is {} and loses the turn.", why()));
            }
            self.close_turn(who);
            self.fight().turn = None;
        }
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
        for combatant in &mut fight.order {
            combatant.stage = Stage::Due;
        }
        let round = fight.round;
        self.scene.announce(Tone::Plain, || format!("Round {round}."));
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
        if self.game.round() > 0 && acting.and_then(|combatant| self.game.standing(combatant)).is_none() {
            // Nobody asked for a turn to pass, so not even a lost one does.
            self.hand_on(0);
        }
    }
}
