//! Where each creature sits in the turn order.

use std::cmp::{Ordering, Reverse};

use super::{Combatant, Fight, MOST_COMBATANTS, MOST_TIE_BREAKS, Side, Stage};
use crate::Id;
use crate::dice::Formula;
use crate::game::{Game, Play};
use crate::rules::limits;
use crate::rules::purpose::Purpose;
use crate::rules::refusal::Refusal;

/// Higher goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    vitality: i32,
    tie_breaks: Vec<u32>,
}

impl Rank {
    /// Two are still tied while neither has rolled a die that the other's differs from.
    fn against(&self, other: &Self) -> Ordering {
        let rolled = self.tie_breaks.len().min(other.tie_breaks.len());
        (self.vitality, &self.tie_breaks[..rolled]).cmp(&(other.vitality, &other.tie_breaks[..rolled]))
    }
}

impl Game {
    fn rank(&self, combatant: &Combatant) -> Rank {
        let vitality = self.creature(combatant.id).map_or(0, |who| who.stats.vit);
        Rank { vitality, tie_breaks: combatant.tie_breaks.clone() }
    }

    /// How many seats this round has gone past. Stepping in early and acting late do not move it along.
    fn seats_gone_by(&self) -> usize {
        let is_ahead =
            |other: &Combatant| matches!(other.stage, Stage::Due | Stage::Begun) && self.standing(other).is_some();
        match self.order().iter().enumerate().find(|(_, other)| is_ahead(other)) {
            _ if self.round() == 0 => 0,
            Some((reached, other)) => reached + usize::from(self.is_turn_of(other.id)),
            // Whoever waited is acting after the very end of the order.
            None => self.order().len() + usize::from(self.turn().is_some()),
        }
    }
}

/// The seats at which the fewest would be on the wrong side of a newcomer. After a reorder, no seat may suit them all.
/// Secret creatures count only where it makes no difference to the rest.
fn best_seats(fight: &Fight, ranks: &[Rank], rank: &Rank) -> Vec<usize> {
    let mut misplaced = vec![(0, 0)];
    for (other, combatant) in ranks.iter().zip(&fight.order) {
        let ((open, secret), by) = (misplaced[misplaced.len() - 1], rank.against(other) as i32);
        misplaced.push(if combatant.secret { (open, secret + by) } else { (open + by, secret) });
    }
    let fewest = misplaced.iter().min().copied();
    (0..misplaced.len()).filter(|&seat| Some(misplaced[seat]) == fewest).collect()
}

impl Play<'_> {
    /// Seats creatures of the game by Vitality. One whose place has gone by waits for the next round.
    pub fn enlist(&mut self, who: &[Id], side: Side, secret: bool) -> Result<(), Refusal> {
        let seated = self.game.order().len();
        for &id in who {
            self.game.creature(id)?.must_be_alive()?;
            if self.game.creature(id)?.sits_out {
                self.game.creature_mut(id)?.sits_out = false;
            }
            let fight = self.fight();
            if fight.seat_of(id).is_none() {
                fight.order.push(Combatant { secret, ..Combatant::new(id, side) });
            }
            limits::at_most("creatures for one fight", fight.order.len(), MOST_COMBATANTS)?;
        }
        if !secret {
            self.break_ties()?;
        }
        let newcomers = self.fight().order.split_off(seated);
        let mut ranks: Vec<Rank> = self.game.order().iter().map(|combatant| self.game.rank(combatant)).collect();
        let mut gone_by = self.game.seats_gone_by();
        for mut newcomer in newcomers {
            let rank = self.game.rank(&newcomer);
            let seats = best_seats(self.fight(), &ranks, &rank);
            // A secret creature rolls off against nobody, since that would give it away. It draws lots instead.
            let seat =
                if secret { seats[self.referee.dice.draw() as usize % seats.len()] } else { seats[seats.len() - 1] };
            ranks.insert(seat, rank);
            let (fight, id) = (self.fight(), newcomer.id);
            if fight.departed.contains(&id) || seat < gone_by && !fight.owed.contains(&id) {
                newcomer.stage = Stage::Done;
            }
            gone_by += usize::from(seat < gone_by);
            fight.departed.retain(|&other| other != id);
            fight.owed.retain(|&other| other != id);
            fight.order.insert(seat, newcomer);
        }
        Ok(())
    }

    pub(super) fn sort_by_vitality(&mut self) -> Result<(), Refusal> {
        self.break_ties()?;
        let mut seats = std::mem::take(&mut self.fight().order);
        seats.sort_by_cached_key(|combatant| Reverse(self.game.rank(combatant)));
        self.fight().order = seats;
        Ok(())
    }

    /// Everyone in view whose rolls so far do not set them apart rolls another d4. Old rolls stand.
    fn break_ties(&mut self) -> Result<(), Refusal> {
        for rolled in 0..MOST_TIE_BREAKS {
            let in_view = self.game.order().iter().enumerate().filter(|(_, combatant)| !combatant.secret);
            let ranks: Vec<(usize, Rank)> =
                in_view.map(|(seat, combatant)| (seat, self.game.rank(combatant))).collect();
            if ranks.iter().all(|(_, rank)| rank.tie_breaks.len() < rolled) {
                break;
            }
            for (seat, rank) in ranks.iter().filter(|(_, rank)| rank.tie_breaks.len() == rolled) {
                let ties = |(other_seat, other): &(usize, Rank)| {
                    other_seat != seat
                        && other.vitality == rank.vitality
                        && other.tie_breaks.starts_with(&rank.tie_breaks)
                };
                if ranks.iter().any(ties) {
                    let who = self.game.creature(self.game.order()[*seat].id)?;
                    let face = self.referee.roll(who, Formula::d4(1, 0), &Purpose::TieBreak);
                    self.fight().order[*seat].tie_breaks.push(face as u32);
                }
            }
        }
        Ok(())
    }
}
