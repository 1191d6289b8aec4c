//! The forecast of a whole adventure: how each fight looks for one party, and how long it will all take.

use super::{Adventure, Passage, Scene, spoken};
use crate::Id;
use crate::game::Game;
use crate::game::encounter::Encounter;
use crate::game::forecast::{Forecast, Tally};

/// These are our own estimates, and no table has been timed.
const SCENE_SECONDS: u32 = 300;
const CHECK_SECONDS: u32 = 90;
const TURN_SECONDS: u32 = 15;
const WORDS_A_MINUTE: u32 = 130;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneForecast {
    pub scene: Id,
    /// Each fight that has been played out so far, by its mark. Its reinforcements are in it from the start.
    pub fights: Vec<(Id, Tally)>,
    stated_minutes: u32,
    seconds: u32,
}

impl SceneForecast {
    /// What its heading says, unless it seems to need longer.
    pub fn minutes(&self) -> u32 {
        self.stated_minutes.max(self.seconds.div_ceil(60))
    }
}

/// It is worked out a little at a time, so that the page stays free.
pub struct Survey {
    pub scenes: Vec<SceneForecast>,
    party: Game,
    /// The place of its scene, its mark and its monsters. The next is last.
    waiting: Vec<(usize, Id, Encounter)>,
    playing: Option<Forecast>,
}

fn seconds_of_talk(scene: &Scene) -> u32 {
    let aloud =
        scene.passages.iter().filter(|passage| matches!(passage, Passage::ReadAloud(_))).flat_map(Passage::phrases);
    let words: usize = aloud.map(|phrase| spoken(phrase).split_whitespace().count()).sum();
    let checks = scene.cues().iter().filter(|cue| cue.meaning.is_a_check()).count();
    words as u32 * 60 / WORDS_A_MINUTE + checks as u32 * CHECK_SECONDS
}

impl Survey {
    /// Each fight is played this many times.
    pub const FIGHTS: u32 = 500;

    /// `party` is a game with only the characters in it.
    pub fn of(adventure: &Adventure, party: &Game) -> Self {
        let (mut scenes, mut waiting) = (Vec::new(), Vec::<(usize, Id, Encounter)>::new());
        for (place, scene) in adventure.parts().enumerate() {
            let is_opening = place == 0 && adventure.opening.is_some();
            let seconds =
                seconds_of_talk(scene) + if is_opening || scene.minutes.is_some() { 0 } else { SCENE_SECONDS };
            scenes.push(SceneForecast {
                scene: scene.id,
                fights: Vec::new(),
                stated_minutes: scene.minutes.unwrap_or(0),
                seconds,
            });
            for battle in scene.battles() {
                match waiting.last_mut().filter(|last| last.0 == place && battle.foes.are_reinforcements) {
                    Some((_, _, fight)) => battle.add_to(fight, party.creatures.len()),
                    None => waiting.push((place, battle.mark, battle.encounter(party.creatures.len()))),
                }
            }
        }
        waiting.retain(|(_, _, fight)| !fight.groups.is_empty());
        waiting.reverse();
        Self { scenes, party: party.clone(), waiting, playing: None }
    }

    /// Plays a few rounds, and says whether there is more to do.
    pub fn work(&mut self) -> bool {
        let Some((place, mark, encounter)) = self.waiting.last() else { return false };
        if self.playing.is_none() {
            let unmapped = Forecast::against(&self.party, &encounter.roster());
            self.playing = match &encounter.map {
                Some(map) => unmapped.and_then(|forecast| forecast.on(map, None)).ok(),
                None => unmapped.ok(),
            };
        }
        if let Some(forecast) = &mut self.playing {
            if forecast.work() && forecast.tally().fights < Self::FIGHTS {
                return true;
            }
            let fighters =
                self.party.creatures.len() as u32 + encounter.groups.iter().map(|group| group.count).sum::<u32>();
            self.scenes[*place].seconds += forecast.tally().rounds(50) * fighters * TURN_SECONDS;
            self.scenes[*place].fights.push((*mark, forecast.tally().clone()));
        }
        self.playing = None;
        self.waiting.pop();
        !self.waiting.is_empty()
    }

    /// All of it, without a pause.
    pub fn run(mut self) -> Vec<SceneForecast> {
        while self.work() {}
        self.scenes
    }
}
