//! Plays a fight thousands of times, on a copy, by the real rules and the tactics.
//!
//! ```
//! use d4::dice::Fair;
//! use d4::game::forecast::{Forecast, Outlook, newcomers};
//! use d4::rules::{bestiary, house::HouseRules};
//!
//! let party = newcomers(4, HouseRules::default(), &mut Fair::seeded(1));
//! let dragon = bestiary::named("Dragon").expect("there is always a dragon");
//! assert_eq!(Forecast::against(&party, &[(dragon, 1)])?.run(100).outlook(), Outlook::Hopeless);
//! # Ok::<(), d4::rules::refusal::Refusal>(())
//! ```

mod appraise;
mod suggest;
mod tally;

use std::cmp::Reverse;
use std::sync::Arc;

pub use appraise::Appraisal;
pub use suggest::{Battleground, Suggestion};
pub use tally::{Outlook, Tally};

use super::collection::Collection;
use super::fight::{Combatant, Fight, Side};
use super::{Game, Play};
use crate::Id;
use crate::dice::{Dice, Fair};
use crate::map::{Atlas, Map};
use crate::rules::Referee;
use crate::rules::creation::{Calling, roll_character};
use crate::rules::creature::Creature;
use crate::rules::house::HouseRules;
use crate::rules::item::ItemKind;
use crate::rules::refusal::Refusal;

pub const FIGHTS: u32 = 10_000;
pub const STALEMATE_ROUNDS: u32 = 100;
/// About what one call of [`Forecast::work`] plays.
const TURNS_AT_A_TIME: usize = 400;
/// A crowd gets fewer fights, and a wider margin, instead of a flat battery.
const MOST_TURNS: usize = 12_000_000;

/// Our estimate of a turn at the table with the app doing the sums, in seconds: a monster's, and a character's.
pub const PACE: [u32; 2] = [10, 30];
/// On a map there is a move to think about too.
pub const PACE_ON_A_MAP: [u32; 2] = [15, 40];

pub struct Forecast {
    start: Game,
    game: Game,
    /// Nobody in a forecast risks a mishap, so the AAID's tables are never needed.
    collection: Arc<Collection>,
    dice: Fair,
    /// For each seat, the first seat with the same Vitality. Empty when the tracker has already broken the ties.
    ties: Vec<usize>,
    /// The places among the creatures of those in the tally's deaths.
    party: Vec<usize>,
    /// The rounds played of the current fight.
    rounds: u32,
    /// What they would have taken at the table.
    seconds: u32,
    turns: usize,
    atlas: Option<Arc<Atlas>>,
    tally: Tally,
}

/// A game with only a freshly rolled party in it.
pub fn newcomers(size: usize, house: HouseRules, dice: &mut dyn Dice) -> Game {
    let mut referee = Referee::silent(dice, house);
    let creatures = (0..size).map(|_| Arc::new(roll_character(&mut referee, Calling::Anyone))).collect();
    Game { house, creatures, ..Game::new(Id::default(), "") }
}

impl Game {
    /// A copy with these creatures, the house rules and the time, and nothing else.
    pub fn with_only(&self, who: &[Id]) -> Self {
        let creatures = self.creatures.iter().filter(|creature| who.contains(&creature.id)).cloned().collect();
        Self { house: self.house, clock: self.clock, creatures, ..Self::new(Id::default(), "") }
    }

    /// Makes each creature's id its place, which [`Game::find`] looks at first.
    fn number_by_place(&mut self) {
        let old = self.clone();
        let new = |id: Id| Id(old.find(id).map_or(u64::MAX, |(place, _)| place as u64));
        for who in &mut self.creatures {
            let who = Arc::make_mut(who);
            (who.id, who.last_attack) =
                (new(who.id), who.last_attack.map(|(target, attack)| (target.map(new), attack)));
        }
        if let Some(fight) = &mut self.fight {
            fight.turn = fight.turn.map(new);
            fight.order.iter_mut().for_each(|combatant| combatant.id = new(combatant.id));
        }
    }
}

impl Forecast {
    /// The game's fight from where it stands, with any secret monsters let loose.
    pub fn of(game: &Game) -> Result<Self, Refusal> {
        let mut fight = game.fight.clone().ok_or(Refusal::NoFight)?;
        if let Some(board) = &mut fight.board {
            (board.covered, board.veiled, board.leftover) = Default::default();
        }
        let mut ids = Vec::new();
        for combatant in &mut fight.order {
            (combatant.secret, combatant.tie_breaks) = (false, Vec::new());
            ids.push(combatant.id);
        }
        Self::new(Game { fight: Some(fight), ..game.with_only(&ids) }, Vec::new())
    }

    /// Everyone in `party` against so many of each monster.
    pub fn against(party: &Game, monsters: &[(Creature, u32)]) -> Result<Self, Refusal> {
        let mut game = party.clone();
        let mut seats: Vec<_> = game.creatures.iter().map(|who| (who.stats.vit, who.id, Side::Party)).collect();
        let mut ids = Fair::seeded(0);
        for (monster, count) in monsters {
            for _ in 0..*count {
                let mut id = Id::fresh(&mut ids);
                // A party that was rolled from the same seed has the same ids, and one of two twins would act for ever.
                while party.find(id).is_some() {
                    id = Id::fresh(&mut ids);
                }
                game.creatures.push(Arc::new(Creature { id, ..monster.clone() }));
                seats.push((monster.stats.vit, id, Side::Foes));
            }
        }
        seats.sort_by_key(|seat| Reverse(seat.0));
        let ties = seats.iter().map(|seat| seats.partition_point(|other| other.0 > seat.0)).collect();
        let order = seats.iter().map(|&(_, id, side)| Combatant::new(id, side)).collect();
        game.fight = Some(Fight { order, ..Fight::default() });
        Self::new(game, ties)
    }

    fn new(mut start: Game, ties: Vec<usize>) -> Result<Self, Refusal> {
        if start.is_decided() {
            return Err(Refusal::because("Nothing to forecast until both sides have someone standing."));
        }
        start.number_by_place();
        let (mut party, mut names) = (Vec::new(), Vec::new());
        for place in 0..start.creatures.len() {
            let who = &start.creatures[place];
            if start.combatant(who.id).is_some_and(|seat| seat.side == Side::Party && start.standing(seat).is_some()) {
                party.push(place);
                names.push((who.called().into(), 0));
            }
            travel_light(Arc::make_mut(&mut start.creatures[place]));
        }
        // The same fight always gets the same forecast.
        let (game, dice, tally) = (start.clone(), Fair::seeded(4), Tally::new(names));
        Ok(Self {
            start,
            game,
            collection: Arc::default(),
            dice,
            ties,
            party,
            rounds: 0,
            seconds: 0,
            turns: 0,
            atlas: None,
            tally,
        })
    }

    /// The same line-up, laid out as [`OnMap::LayOut`](super::board::OnMap::LayOut) would.
    ///
    /// # Errors
    /// If they do not all fit.
    pub fn on(self, map: &Map, feet_apart: Option<u32>) -> Result<Self, Refusal> {
        self.in_atlas(&Arc::new(Atlas::of(map)), feet_apart)
    }

    /// As [`Forecast::on`], for many forecasts on one map, which then share what they learn of it.
    ///
    /// # Errors
    /// If they do not all fit.
    pub fn in_atlas(mut self, atlas: &Arc<Atlas>, feet_apart: Option<u32>) -> Result<Self, Refusal> {
        self.atlas = Some(atlas.clone());
        let referee = Referee::silent(&mut self.dice, self.start.house);
        Play::new(&mut self.start, &mut self.collection, referee).lay_out(atlas.map().clone(), feet_apart)?;
        Ok(self)
    }

    #[must_use]
    pub fn with_dice(self, dice: Fair) -> Self {
        Self { dice, ..self }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Plays this many fights without a pause.
    pub fn run(mut self, fights: u32) -> Tally {
        while self.tally.fights < fights {
            self.work();
        }
        self.tally
    }

    /// Plays a few rounds, never past the end of a fight, and says whether a full forecast needs more.
    pub fn work(&mut self) -> bool {
        if self.rounds == 0 {
            self.line_up();
        }
        let seats = self.game.order().len();
        let rounds = ((TURNS_AT_A_TIME / seats) as u32).clamp(1, STALEMATE_ROUNDS - self.rounds);
        let mut play =
            Play::new(&mut self.game, &mut self.collection, Referee::silent(&mut self.dice, self.start.house));
        play.atlas = self.atlas.take();
        let started = if play.game.round() == 0 { play.start_fight(None) } else { Ok(()) };
        let first = play.game.round();
        // The tactics ask for nothing that the rules refuse. If they did, the fight could not go on: a stalemate.
        let result = started.and_then(|()| play.play_out(rounds));
        let pace = if self.start.board().is_some() { PACE_ON_A_MAP } else { PACE };
        self.seconds += play.turns_played[0] * pace[0] + play.turns_played[1] * pace[1];
        self.atlas = play.atlas.take();
        let is_over = self.game.is_decided();
        self.turns += seats * (self.game.round() + 1 - first) as usize;
        self.rounds += rounds;
        if is_over || result.is_err() || self.rounds == STALEMATE_ROUNDS {
            self.record(is_over);
        }
        self.tally.fights < FIGHTS && self.turns < MOST_TURNS
    }

    fn line_up(&mut self) {
        self.game = self.start.clone();
        let Some(fight) = &mut self.game.fight else { return };
        // Rolling off until nobody is tied comes to the same as a shuffle.
        for (seat, &first) in self.ties.iter().enumerate() {
            if first < seat {
                fight.order.swap(seat, first + (self.dice.draw() % (seat + 1 - first) as u64) as usize);
            }
        }
    }

    fn record(&mut self, is_over: bool) {
        let (tally, game) = (&mut self.tally, &self.game);
        tally.fights += 1;
        tally.won += u32::from(game.winner() == Some(Side::Party));
        if is_over {
            let earlier_rounds = game.rounds_fought().saturating_sub(self.start.round().max(1));
            tally.lengths[earlier_rounds.min(STALEMATE_ROUNDS - 1) as usize] += 1;
            tally.seconds += u64::from(self.seconds);
        } else {
            tally.stalemates += 1;
        }
        let mut funeral = false;
        for (&place, (_, deaths)) in self.party.iter().zip(&mut tally.deaths) {
            let died = game.creatures[place].is_dead();
            *deaths += u32::from(died);
            funeral |= died;
        }
        tally.funerals += u32::from(funeral);
        (self.rounds, self.seconds) = (0, 0);
    }
}

/// Drops what no fight reads, since each fight copies every creature.
fn travel_light(who: &mut Creature) {
    (who.name, who.notes, who.passed_shield) = (String::new(), String::new(), None);
    who.gear.retain(|item| {
        matches!(item.kind, ItemKind::Weapon(_) | ItemKind::Armor(_) | ItemKind::Potion(_)) || item.light().is_some()
    });
    if let Some(monster) = &mut who.monster {
        (monster.kind, monster.blurb, monster.parts) = ("".into(), "".into(), Vec::new());
    }
}
