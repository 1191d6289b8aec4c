//! A game made up from a seat's view, so that a phone asks the real rules where it can walk and what it can do.

use std::sync::Arc;

use super::SeatView;
use crate::dice::Fair;
use crate::game::fight::{Combatant, Fight};
use crate::game::players_view::{Health, Seat};
use crate::game::{Command, Game, Tabletop};
use crate::picture::Likeness;
use crate::rules::creature::{Creature, Monster, Person};
use crate::rules::refusal::Refusal;

impl SeatView {
    /// Everyone but the seat's own character is a stand-in with a name, a look and statuses.
    pub fn stand_in(&self) -> Game {
        let player = self.player();
        let others = self.everyone().filter(|seat| player.is_none_or(|player| player.who.id != seat.id));
        let creatures = others.map(|seat| Arc::new(self.creature(seat)));
        Game {
            house: self.house,
            clock: self.seen.clock,
            creatures: player.map(|player| player.who.clone()).into_iter().chain(creatures).collect(),
            fight: (!self.seen.seats.is_empty()).then(|| self.fight()),
            ..Game::new(self.game, &self.name)
        }
    }

    /// A phone holds the AAID's word to the same limits as a file.
    pub(super) fn is_sound(&self) -> bool {
        let game = self.stand_in();
        game.validate().is_ok() && game.creatures.iter().all(|who| who.validate().is_ok())
    }

    fn creature(&self, seat: &Seat) -> Creature {
        let (hp, max_hp) = seat.health.bar().unwrap_or((if seat.health == Health::Dead { -1 } else { 1 }, 1));
        let Likeness { race, seed, .. } = seat.likeness;
        let (picture, person) = (race.is_none().then_some(seed), race.map(|_| Person::default()));
        let is_counted = matches!(seat.health, Health::Counted { .. });
        let conditions = self.conditions.iter().filter(|(who, _)| *who == seat.id);
        Creature {
            hp,
            max_hp,
            race,
            portrait: seed.0.try_into().ok(),
            statuses: conditions.map(|(_, condition)| condition.status()).collect(),
            monster: (!is_counted)
                .then(|| Box::new(Monster { is_unknown: true, picture, person, ..Monster::default() })),
            ..Creature::blank(seat.id, &seat.name)
        }
    }

    fn fight(&self) -> Fight {
        let (player, board) = (self.player(), self.seen.board.as_ref());
        let own = player.and_then(|player| player.combatant.as_ref());
        let combatant = |seat: &Seat| {
            own.filter(|own| own.id == seat.id).cloned().unwrap_or_else(|| Combatant {
                exit: if let Health::Left(exit) = seat.health { Some(exit) } else { None },
                square: board.and_then(|board| board.tokens.iter().find(|token| token.0 == seat.id)).map(|it| it.1),
                ..Combatant::new(seat.id, seat.side)
            })
        };
        // While a secret creature acts, the next in line only seems to.
        let is_kept_waiting = |seat: &Seat| player.is_some_and(|player| player.who.id == seat.id && !player.is_acting);
        Fight {
            round: self.seen.round,
            turn: self.seen.seats.iter().find(|seat| seat.is_acting && !is_kept_waiting(seat)).map(|seat| seat.id),
            order: self.seen.seats.iter().map(combatant).collect(),
            board: board.map(|board| board.to_board(player.map(|player| player.tracks.clone()).unwrap_or_default())),
            has_unseen_foes: !self.seen.seems_decided() || player.is_some_and(|player| player.is_acting),
            ..Fight::default()
        }
    }
}

/// Runs a command on a stand-in. Its dice mean nothing: it is for writing on a sheet, and for the words of a refusal.
pub(super) fn rehearse(game: Game, command: &Command) -> Result<Game, Refusal> {
    let mut table = Tabletop::new(game);
    table.run(command, &mut Fair::seeded(0))?;
    Ok(table.game().clone())
}
