//! Telling like monsters apart. Secret ones are lettered instead, so that no number hints at them.

use crate::Id;
use crate::game::{Game, Play};
use crate::rules::refusal::Refusal;

/// "A" to "Z", then "AA".
fn letters(number: u32) -> String {
    let last = char::from(b'A' + ((number - 1) % 26) as u8);
    if number > 26 { format!("{}{last}", letters((number - 1) / 26)) } else { last.into() }
}

impl Game {
    /// The number and the id of each monster of this kind that is secret, or of each that is not, in turn order.
    fn like_monsters(&self, kind: &str, secret: bool) -> Vec<(u32, Id)> {
        let seated = self.order().iter().filter(|combatant| combatant.secret == secret && !kind.is_empty());
        let monsters = seated.filter_map(|seat| Some((self.creature(seat.id).ok()?.monster.as_ref()?, seat.id)));
        monsters.filter(|(monster, _)| monster.kind == kind).map(|(monster, id)| (monster.number, id)).collect()
    }
}

impl Play<'_> {
    /// Numbers the secret monsters of a kind, or the others. Before the start they count from 1 in turn order. After
    /// it the players know them by their numbers, so only newcomers get one.
    pub(super) fn number_monsters(&mut self, kind: &str, secret: bool) -> Result<(), Refusal> {
        let mut group = self.game.like_monsters(kind, secret);
        if self.game.round() == 0 {
            group.iter_mut().for_each(|(number, _)| *number = 0);
        }
        let highest = group.iter().map(|(number, _)| *number).max().unwrap_or(0);
        for ((number, _), next) in group.iter_mut().filter(|(number, _)| *number == 0).zip(highest + 1..) {
            *number = next;
        }
        self.name_monsters(kind, secret, &group)?;
        // A lone secret one needs its letter once there are others in view.
        if secret { Ok(()) } else { self.number_monsters(kind, true) }
    }

    fn name_monsters(&mut self, kind: &str, secret: bool, group: &[(u32, Id)]) -> Result<(), Refusal> {
        let has_company = group.len() > 1 || secret && !self.game.like_monsters(kind, false).is_empty();
        for &(number, id) in group {
            let name = match secret {
                _ if number == 1 && !has_company => kind.into(),
                true => format!("{kind} {}", letters(number)),
                false => format!("{kind} {number}"),
            };
            let who = self.game.creature_mut(id)?;
            (who.name, who.monster.get_or_insert_default().number) = (name, number);
        }
        Ok(())
    }

    pub(in crate::game) fn set_secret(&mut self, id: Id, secret: bool) -> Result<(), Refusal> {
        let combatant = self.game.combatant_mut(id).ok_or(Refusal::Gone("combatant"))?;
        if std::mem::replace(&mut combatant.secret, secret) == secret {
            return Ok(());
        }
        let Some(monster) = &mut self.game.creature_mut(id)?.monster else { return Ok(()) };
        monster.number = 0;
        let kind = monster.kind.clone();
        if secret {
            // A gap in the numbers would give it away.
            let mut in_view = self.game.like_monsters(&kind, false);
            in_view.sort();
            let closed_up: Vec<(u32, Id)> = (1..).zip(in_view).map(|(number, (_, id))| (number, id)).collect();
            self.name_monsters(&kind, false, &closed_up)?;
        }
        self.number_monsters(&kind, secret)
    }

    /// Attacking, casting or being found gives a secret away.
    pub(crate) fn reveal(&mut self, id: Id) -> Result<(), Refusal> {
        if self.game.is_secret(id) { self.set_secret(id, false) } else { Ok(()) }
    }
}
