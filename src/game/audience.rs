//! The fight as the players may see it: no secret monsters, and no monster's numbers.

use super::Game;
use super::fight::{Combatant, Side, Stage, TIE_BREAK};
use super::log::{Line, Log};
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::event::Tone;
use crate::rules::mishap::WHERE_IT_LANDS;
use crate::rules::status::ROUND_SECONDS;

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
    /// Who seems to act now, and then who follows. A secret creature's turn looks like the next one's.
    fn queue_in_view(&self) -> Vec<Id> {
        let mut queue = Vec::new();
        let Some(acting) = self.turn() else { return queue };
        let mut add = |wanted: &dyn Fn(&Combatant) -> bool| {
            for combatant in self.order() {
                if !combatant.secret && wanted(combatant) && self.standing(combatant).is_some() {
                    queue.push(combatant.id);
                }
            }
        };
        add(&|it| it.id == acting);
        add(&|it| it.id != acting && matches!(it.stage, Stage::Due | Stage::Begun));
        add(&|it| it.stage == Stage::Waiting);
        add(&|_| true);
        queue
    }

    pub fn seats_in_view(&self) -> Vec<Seat> {
        let (acting, next) = {
            let mut queue = self.queue_in_view().into_iter();
            (queue.next(), queue.next())
        };
        let mut seats = Vec::new();
        for combatant in self.order().iter().filter(|combatant| !combatant.secret) {
            let Ok(who) = self.creature(combatant.id) else { continue };
            seats.push(Seat {
                name: who.called().into(),
                side: combatant.side,
                is_acting: acting == Some(who.id),
                is_next: next == Some(who.id),
                is_standing: self.standing(combatant).is_some(),
                health: health(who, combatant),
                statuses: who.statuses.iter().filter(|_| !who.is_dead()).map(|status| status.labelled()).collect(),
            });
        }
        seats
    }

    fn gives_away_a_secret(&self, line: &Line) -> bool {
        let gives_away = |secret: &Combatant| {
            line.who == Some(secret.id) || self.creature(secret.id).is_ok_and(|who| line.text.contains(who.called()))
        };
        // These are rolled among everyone present, so they would show that there is someone else.
        line.text.contains(TIE_BREAK)
            || line.text.contains(WHERE_IT_LANDS)
            || self.order().iter().any(|combatant| combatant.secret && gives_away(combatant))
    }

    /// As much of a line as the players may see.
    fn censored(&self, line: &Line) -> Option<Line> {
        let mut line = line.clone();
        if line.tone != Tone::Mishap && !self.creature(line.who?).ok()?.is_character() {
            // They see the blow or the cure, and not what is left.
            let cut = |after: &str| line.text.find(after).map(|at| at + after.len() - 2);
            match cut(" damage: ").or(cut(" HP, ")).filter(|_| line.dice.is_none()) {
                Some(end) => line.text.replace_range(end.., "."),
                None if line.text.contains(" HP") => return None,
                None => {}
            }
        }
        (!self.gives_away_a_secret(&line)).then_some(line)
    }

    /// The latest news that the players may see, from this round or the last: a roll and what came of it, a mishap,
    /// or a wound or a death that needed no roll.
    pub fn roll_in_view(&self, log: &Log) -> Vec<Line> {
        for entry in log.entries.iter().rev().filter(|entry| !entry.undone) {
            if self.clock.abs_diff(entry.clock) > ROUND_SECONDS {
                break;
            }
            let mut shown: Vec<Line> = entry.lines.iter().filter_map(|line| self.censored(line)).collect();
            let mishap = shown.iter().position(|line| line.tone == Tone::Mishap);
            let roll = shown.iter().rposition(|line| line.dice.is_some());
            let Some(start) = mishap.or(roll).or(shown.iter().position(|line| line.tone != Tone::Plain)) else {
                continue;
            };
            shown.drain(..start);
            if mishap.is_some() {
                shown.retain(|line| line.dice.is_none());
                let cast = Line { who: None, text: entry.title.clone(), tone: Tone::Plain, dice: None };
                if !self.gives_away_a_secret(&cast) {
                    shown.insert(0, cast);
                }
            }
            while shown.len() > LINES_SHOWN {
                let spare = shown[1..].iter().rposition(|line| !matches!(line.tone, Tone::Death | Tone::Mishap));
                shown.remove(spare.map_or(shown.len() - 1, |place| place + 1));
            }
            return shown;
        }
        Vec::new()
    }
}
