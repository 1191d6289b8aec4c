//! Finding an encounter of a given difficulty, by trying some.

use std::sync::Arc;

use super::{Forecast, Outlook};
use crate::dice::{Dice, Fair};
use crate::game::Game;
use crate::game::encounter::{Encounter, MOST_MONSTERS, suggest_name};
use crate::map::Atlas;
use crate::rules::bestiary::{self, EVEN_MATCH};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;

const MOST_TRIES: u32 = 60;
/// A line-up that is far off after a glance is dropped, and only a near one gets the full trial.
const GLANCE: u32 = 60;
const TRIAL: u32 = 600;

/// Where the line-ups are tried. The same one can be easy in a corridor and deadly in the open.
pub enum Battleground {
    NoMap,
    /// Each on a map that suits its monsters.
    Fitting,
    Given(Arc<Atlas>),
}

impl Battleground {
    fn trial(&self, mut encounter: Encounter, party: &Game, dice: &mut Fair) -> Result<(Encounter, Forecast), Refusal> {
        let forecast = Forecast::against(party, &encounter.roster())?;
        let atlas = match self {
            Self::NoMap => return Ok((encounter, forecast)),
            Self::Fitting => Arc::new(Atlas::of(&encounter.fitting_map(party.creatures.len(), dice.draw()))),
            Self::Given(atlas) => atlas.clone(),
        };
        encounter.map = Some(atlas.map().clone());
        Ok((encounter, forecast.in_atlas(&atlas, None)?))
    }
}

pub struct Suggestion {
    party: Game,
    ground: Battleground,
    monsters: Vec<Creature>,
    dice: Fair,
    wanted: Outlook,
    /// The chances of winning that will do, or for an easy fight the comfort.
    band: (f64, f64),
    /// The EXP that the next line-up aims for.
    budget: f64,
    tries: u32,
    trying: (Encounter, Forecast),
    /// With how far it is from the band.
    best: (Encounter, f64),
}

impl Suggestion {
    pub const CHOICES: [Outlook; 3] = [Outlook::Easy, Outlook::Fair, Outlook::Deadly];

    /// `party` comes from [`Game::with_only`].
    pub fn new(party: Game, wanted: Outlook, ground: Battleground, mut dice: Fair) -> Result<Self, Refusal> {
        // Each band is narrower than its outlook, so that the full forecast agrees with the short trial.
        let (band, strength) = match wanted {
            Outlook::Easy => ((0.97, 0.995), 0.4),
            Outlook::Fair => ((0.86, 0.94), 0.8),
            _ => ((0.4, 0.62), 1.0),
        };
        let monsters = bestiary::all();
        let budget = f64::from(EVEN_MATCH) * party.creatures.len() as f64 * strength;
        let encounter = line_up(&monsters, budget as u32, party.creatures.len() as u32, &mut dice);
        let trying = ground.trial(encounter, &party, &mut dice)?;
        let best = (trying.0.clone(), f64::MAX);
        Ok(Self { party, ground, monsters, dice, wanted, band, budget, tries: 0, trying, best })
    }

    /// Does a little of the search. At its end, gives an encounter in the band, or else the nearest that it found.
    pub fn work(&mut self) -> Option<Encounter> {
        let (encounter, forecast) = &mut self.trying;
        forecast.work();
        let tally = forecast.tally();
        let wins = if self.wanted == Outlook::Easy { tally.comfort() } else { tally.share(tally.won) };
        let miss = (self.band.0 - wins).max(wins - self.band.1);
        if tally.fights < if miss > 0.12 { GLANCE } else { TRIAL } {
            return None;
        }
        let miss = miss.max(tally.share(tally.stalemates) - 0.02);
        if miss < self.best.1 {
            self.best = (encounter.clone(), miss);
        }
        self.tries += 1;
        // Long strides find the scale of a mighty or a battered party, and short ones then settle.
        let stride = 1.04 + 1.2 / f64::from(self.tries + 2);
        self.budget *= if wins > self.band.1 { stride } else { 1.0 / stride };
        let next = line_up(&self.monsters, self.budget as u32, self.party.creatures.len() as u32, &mut self.dice);
        match self.ground.trial(next, &self.party, &mut self.dice) {
            Ok(trial) if miss > 0.0 && self.tries < MOST_TRIES => self.trying = trial,
            _ => return Some(self.best.0.clone()),
        }
        None
    }
}

/// One kind of monster to lead and, if EXP is left over, another to make up the numbers.
fn line_up(monsters: &[Creature], budget: u32, party_size: u32, dice: &mut Fair) -> Encounter {
    let mut encounter = Encounter::default();
    let most = (party_size + 1).min(MOST_MONSTERS / 2);
    let mut left = budget;
    for share in [budget * (5 + (dice.draw() % 6) as u32) / 10, budget] {
        let share = share.min(left);
        let affordable = || monsters.iter().filter(|who| who.worth() <= share);
        let fitting: Vec<&Creature> = affordable().filter(|who| who.worth() * most >= share).collect();
        let who = match fitting.len() {
            0 if !encounter.groups.is_empty() => break,
            0 => affordable().next_back().unwrap_or(&monsters[0]),
            choices => fitting[(dice.draw() % choices as u64) as usize],
        };
        let count = (share / who.worth().max(1)).clamp(1, most);
        if encounter.groups.is_empty() {
            encounter.name = suggest_name(who, dice);
        }
        encounter.add(who, count);
        left = left.saturating_sub(who.worth() * count);
    }
    encounter
}
