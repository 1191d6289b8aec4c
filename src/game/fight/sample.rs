//! A fight that needs no preparation.

use super::Side;
use crate::dice::Fair;
use crate::game::Play;
use crate::game::title::Deed;
use crate::map::StockMap;
use crate::rules::Referee;
use crate::rules::bestiary;
use crate::rules::creation::Calling;
use crate::rules::refusal::Refusal;
use crate::rules::spell::Spell;

/// The least Combat, and Intelligence for the caster, at which a first fight is not all misses.
const COMPETENT: i32 = 5;
/// Near enough for most to strike in the first round.
const FEET_APART: u32 = 15;
const MONSTERS: [(&str, u32); 3] = [("Goblin", 3), ("Goblin Middle Manager", 1), ("Spider of Concern", 1)];

impl Play<'_> {
    /// Four characters, one of them a caster, against five monsters, already under way in a tavern.
    pub(super) fn start_sample_fight(&mut self) -> Result<(), Refusal> {
        if self.game.fight.is_some() {
            return Err(Refusal::because("End this fight first."));
        }
        self.title(Deed::SampleFight);
        // Ready-made means that nobody is asked for a hundred real rolls.
        let mut dice = Fair::seeded(self.referee.dice.draw());
        let mut ready = Play::new(self.game, self.collection, Referee::silent(&mut dice, self.referee.house));
        let mut party = Vec::new();
        while party.len() < 4 {
            let calling = if party.is_empty() { Calling::Caster } else { Calling::Anyone };
            let mut who = ready.roll_newcomer(calling);
            if calling == Calling::Caster {
                who.spells = vec![Spell::Fireball, Spell::HealWounds];
                who.stats.int = who.stats.int.max(COMPETENT);
            }
            if who.stats.com >= COMPETENT {
                party.push(who.id);
                ready.admit(who);
            }
        }
        ready.enlist(&party, Side::Party, false)?;
        for (name, count) in MONSTERS {
            ready.add_monsters(&bestiary::named(name).ok_or(Refusal::Gone("monster"))?, count, Side::Foes, false)?;
        }
        self.lay_out(StockMap::Tavern.map(), Some(FEET_APART))?;
        self.start_fight(None)
    }
}
