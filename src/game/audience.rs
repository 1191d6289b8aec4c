//! The fight as the players may see it: no secret monsters, and no monster's numbers.

use super::Game;
use super::fight::{Combatant, Side, Stage, TIE_BREAK};
use super::log::{Line, Log};
use crate::rules::creature::Creature;
use crate::rules::mishap::WHERE_IT_LANDS;

const LINES_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub side: Side,
    pub is_acting: bool,
    pub is_next: bool,
    pub is_standing: bool,
    /// A character's HP and armor, or a word for a monster's.
    pub health: String,
    pub statuses: Vec<String>,
}

fn health(who: &Creature, combatant: &Combatant) -> String {
    let armor = who.armor_hits();
    match combatant.exit {
        _ if who.is_dead() => "Dead",
        Some(exit) => exit.name(),
        None if who.is_character() => return format!("{}/{} HP, {} armor", who.hp, who.max_hp, armor.left),
        None if who.hp == who.max_hp && armor.left == armor.full => "Unhurt",
        None if who.hp == who.max_hp => "Dented",
        None if who.hp * 2 > who.max_hp => "Hurt",
        None if who.hp * 4 > who.max_hp => "Bloodied",
        None => "Nearly done",
    }
    .into()
}

impl Game {
    pub fn seats_in_view(&self) -> Vec<Seat> {
        let in_view = || self.order().iter().filter(|combatant| !combatant.secret);
        let could_go = || in_view().filter(|combatant| self.standing(combatant).is_some());
        let at =
            |stages: &[Stage]| could_go().find(|other| stages.contains(&other.stage) && !self.is_turn_of(other.id));
        let next = at(&[Stage::Due, Stage::Begun])
            .or(at(&[Stage::Waiting]))
            .or(could_go().next())
            .filter(|_| self.round() > 0);
        let mut seats = Vec::new();
        for combatant in in_view() {
            let Ok(who) = self.creature(combatant.id) else { continue };
            seats.push(Seat {
                name: who.called().into(),
                side: combatant.side,
                is_acting: self.is_turn_of(who.id),
                is_next: next.is_some_and(|next| next.id == who.id),
                is_standing: self.standing(combatant).is_some(),
                health: health(who, combatant),
                statuses: who.statuses.iter().filter(|_| !who.is_dead()).map(|status| status.labelled()).collect(),
            });
        }
        seats
    }

    fn may_show(&self, line: &Line) -> bool {
        let Some(who) = line.who.and_then(|who| self.creature(who).ok()) else { return false };
        let gives_away = |secret: &Combatant| {
            self.creature(secret.id).is_ok_and(|secret| secret.id == who.id || line.text.contains(secret.called()))
        };
        let has_numbers = line.text.contains(" HP") || line.text.contains(" left)");
        // These are rolled among everyone present, so they would show that there is someone else.
        let counts_heads = line.text.contains(TIE_BREAK) || line.text.contains(WHERE_IT_LANDS);
        (who.is_character() || !has_numbers)
            && !counts_heads
            && !self.order().iter().filter(|combatant| combatant.secret).any(gives_away)
    }

    /// The last roll that the players may see, and what came of it.
    pub fn roll_in_view(&self, log: &Log) -> Vec<Line> {
        for entry in log.entries.iter().rev().filter(|entry| !entry.undone) {
            let shown: Vec<&Line> = entry.lines.iter().filter(|line| self.may_show(line)).collect();
            if let Some(roll) = shown.iter().rposition(|line| line.dice.is_some()) {
                return shown[roll..].iter().take(LINES_SHOWN).map(|&line| line.clone()).collect();
            }
        }
        Vec::new()
    }
}
