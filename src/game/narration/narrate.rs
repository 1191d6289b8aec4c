//! Running an adventure. Each command carries what it needs of the text, so it can be replayed after that has changed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Adventuring, Amount, Bookmark, Gift, Progress};
use crate::Id;
use crate::game::campaign::Treasure;
use crate::game::encounter::MOST_MONSTERS;
use crate::game::fight::{EndFight, Side};
use crate::game::title::Deed;
use crate::game::{Game, Play};
use crate::map::Map;
use crate::rules::check::{Check, CheckFor};
use crate::rules::creature::Creature;
use crate::rules::limits;
use crate::rules::refusal::Refusal;

/// Something that happens in a scene, which so becomes the adventure's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narrate(pub Bookmark, pub Beat);

/// A `mark` stands for a scene, or for one thing in it, among the ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    /// Turns to the scene, and ticks off the one that is finished.
    Open {
        finished: Option<Id>,
    },
    /// Ticks something by hand, or with 0 takes its ticks away.
    Count {
        mark: Id,
        name: String,
        count: u32,
    },
    /// Its passes are counted. In a fight it may be each one's action.
    Check {
        mark: Id,
        who: Vec<Id>,
        check: Check,
        takes_the_turn: bool,
    },
    /// A reward that has been given is refused, unless it is meant `again`.
    Give {
        mark: Id,
        name: String,
        who: Vec<Id>,
        gifts: Vec<Gift>,
        again: bool,
    },
    Fight {
        onset: Box<Onset>,
        party: Vec<Id>,
        surprised: Option<Side>,
    },
    /// Puts paragraphs on the players' display, or with none clears it.
    ReadAloud(Vec<String>),
    /// Forgets the place and every tick.
    StartOver,
}

/// Monsters that begin a fight, or join one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Onset {
    pub mark: Id,
    pub name: String,
    pub bands: Vec<Band>,
    /// They join even a fight that seemed to be over.
    pub are_reinforcements: bool,
    pub map: Option<Map>,
    /// What joins the spoils, unless its mark has been ticked.
    pub treasure: Vec<(Id, Vec<Gift>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    pub monster: Arc<Creature>,
    pub count: Amount,
    pub secret: bool,
}

impl Onset {
    /// Whether they would join a fight, and not begin one.
    pub fn joins(&self, game: &Game) -> bool {
        if self.are_reinforcements { game.fight.is_some() } else { game.has_open_fight() }
    }
}

impl Beat {
    /// Refuses a check to someone who lacks a skill that it cannot be tried without.
    pub fn may_try(who: &Creature, check: Check) -> Result<(), Refusal> {
        who.must_be_alive()?;
        match check.attempt {
            CheckFor::Skill(skill) if skill.is_required() => who.must_have(skill),
            _ => Ok(()),
        }
    }
}

impl Narrate {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(place, beat) = self;
        play.turn_to(place);
        match beat {
            Beat::Open { finished } => {
                play.title(Deed::TurnTo(place.title.clone()));
                finished.iter().for_each(|&scene| play.progress().set_count(scene, 1));
            }
            Beat::Count { mark, name, count } => {
                limits::name(name)?;
                play.title(Deed::Tick(name.clone(), *count > 0));
                play.progress().set_count(*mark, *count);
            }
            &Beat::Check { mark, ref who, check, takes_the_turn } => {
                check.validate()?;
                play.for_the_living(Deed::Check(check), who, &|play, id| {
                    let passed = play.try_check(id, check, takes_the_turn)?;
                    play.tick(mark, passed.into());
                    Ok(())
                })?;
            }
            Beat::Give { mark, name, who, gifts, again } => {
                limits::name(name)?;
                if !again && play.progress().count(*mark) > 0 && gifts.iter().any(Gift::is_a_reward) {
                    return Err(Refusal::because(format!("That has been given already: {name}.")));
                }
                // The log names only those whom the deal reaches.
                let who = Gift::most_takers(gifts).and_then(|most| who.get(..most)).unwrap_or(who);
                play.for_the_living(Deed::Give(name.clone()), who, &|_, _| Ok(()))?;
                play.give_all(gifts, who)?;
                play.tick(*mark, 1);
            }
            Beat::Fight { onset, party, surprised } => play.set_on(place, onset, party, *surprised)?,
            Beat::ReadAloud(paragraphs) => {
                play.title(Deed::ReadAloud(!paragraphs.is_empty()));
                play.adventuring().read_aloud.clone_from(paragraphs);
            }
            Beat::StartOver => {
                play.title(Deed::StartOver);
                let adventuring = play.adventuring();
                adventuring.progress.pop();
                adventuring.read_aloud.clear();
                adventuring.last_fight.take_if(|fight| fight.adventure == place.adventure);
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    fn adventuring(&mut self) -> &mut Adventuring {
        Arc::make_mut(&mut self.game.adventuring)
    }

    /// Of the adventure that has been turned to.
    fn progress(&mut self) -> &mut Progress {
        self.adventuring().progress.last_mut().expect("every beat turns to its scene first")
    }

    fn tick(&mut self, mark: Id, times: u32) {
        let count = self.progress().count(mark).saturating_add(times);
        self.progress().set_count(mark, count);
    }

    fn turn_to(&mut self, place: &Bookmark) {
        let is_fighting = self.game.fight_scene().is_some();
        let Adventuring { progress, last_fight, read_aloud } = self.adventuring();
        let is_elsewhere = |other: &Bookmark| (other.adventure, other.scene) != (place.adventure, place.scene);
        if progress.last().is_some_and(|last| is_elsewhere(&last.place)) {
            read_aloud.clear();
        }
        // Reading ahead during a fight does not lose the way back.
        last_fight.take_if(|fight| is_elsewhere(fight) && !is_fighting);
        let earlier = progress.iter().position(|earlier| earlier.place.adventure == place.adventure);
        let ticks = earlier.map(|at| progress.remove(at).ticks).unwrap_or_default();
        progress.push(Progress { place: place.clone(), ticks });
    }

    fn try_check(&mut self, id: Id, check: Check, takes_the_turn: bool) -> Result<bool, Refusal> {
        Beat::may_try(self.game.creature(id)?, check)?;
        let is_an_action = takes_the_turn && self.game.round() > 0 && self.game.combatant(id).is_some();
        if is_an_action {
            self.begin_action(id)?;
        }
        let passed = check.roll(&mut self.referee, self.game.creature(id)?, &check.purpose());
        if is_an_action {
            self.finish_action(id);
        }
        Ok(passed)
    }

    fn set_on(
        &mut self,
        place: &Bookmark,
        onset: &Onset,
        party: &[Id],
        surprised: Option<Side>,
    ) -> Result<(), Refusal> {
        let mut counts = Vec::new();
        for band in &onset.bands {
            counts.push(self.roll_amount(&band.count, band.monster.called(), MOST_MONSTERS as i32)?);
        }
        let total = counts.iter().fold(0_u32, |total, &count| total.saturating_add(count));
        if total == 0 {
            return Err(Refusal::because("That comes to no monsters, so there is nobody to fight."));
        }
        limits::at_most("monsters for one encounter", total as usize, MOST_MONSTERS as usize)?;
        let bands = || onset.bands.iter().zip(counts.iter().copied()).filter(|(_, count)| *count > 0);
        let seen: Vec<_> = bands()
            .filter(|(band, _)| !band.secret)
            .map(|(band, count)| (band.monster.called().into(), count))
            .collect();
        self.title(if seen.is_empty() { Deed::AddInSecret } else { Deed::BringOn(seen) });

        let begins = !onset.joins(self.game);
        // Otherwise the new monsters would line up among the dead.
        if begins && self.game.fight.is_some() {
            EndFight::Finish.run(self)?;
        }
        if begins {
            self.enlist(party, Side::Party, false)?;
        }
        for (band, count) in bands() {
            self.add_monsters(&band.monster, count, Side::Foes, band.secret)?;
        }
        self.name_and_lay_out(&onset.name, onset.map.as_ref())?;
        self.fight().scene = Some(Arc::new(place.clone()));
        self.add_to_spoils(&onset.treasure)?;
        self.tick(onset.mark, 1);
        let adventuring = self.adventuring();
        (adventuring.last_fight, adventuring.read_aloud) = (Some(place.clone()), Vec::new());
        if begins && !party.is_empty() { self.start_fight(surprised) } else { Ok(()) }
    }

    fn add_to_spoils(&mut self, treasure: &[(Id, Vec<Gift>)]) -> Result<(), Refusal> {
        for (mark, gifts) in treasure {
            if self.progress().count(*mark) > 0 {
                continue;
            }
            self.tick(*mark, 1);
            for gift in gifts {
                let found = match (gift, self.weigh(gift)?) {
                    (Gift::Gold { .. }, gold) => Treasure { gold, items: Vec::new() },
                    (Gift::Items { item, .. }, count) => {
                        Treasure { gold: 0, items: vec![item.clone(); count as usize] }
                    }
                    _ => return Err(Refusal::because("Only gold and items can be treasure.")),
                };
                self.fight().treasure.add(&found);
            }
        }
        Ok(())
    }
}
