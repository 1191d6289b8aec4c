//! Between one scene and the next: what is due, the fork in the road, and arriving.

use super::episode::Episode;
use super::pick::{Move, ranked};
use super::{Fate, Itinerary, Manner, Moment, Outing, Pick};
use crate::adventure::Venue;
use crate::game::narration::{Amount, Gift};
use crate::game::{MORNING, PassTime, Roster};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;

/// For each scene of the road that is not run away from. A new character's third level takes a little more than six.
const EXP_FOR_A_SCENE: u32 = 450;
/// Long enough for a daze to pass and poison to tell, but not for a drink to wear off.
const SECONDS_BETWEEN_SCENES: u32 = 120;
/// With less, a shop has little to offer that a tavern has not.
const GOLD_FOR_SHOPPING: u32 = 12;

impl Outing {
    /// What is due for having faced a scene.
    pub(super) fn reward(&mut self) -> Result<(), Refusal> {
        let scenes = if self.is_at_the_boss() { 2 } else { u32::from(self.episode.blocks_the_road()) };
        let exp = Vec::from_iter((scenes > 0).then_some(Gift::Exp(Amount::Flat(scenes * EXP_FOR_A_SCENE))));
        self.give(&[self.hero().id], &exp)
    }

    /// To whatever must next be decided, now that the scene is over.
    pub(super) fn move_on(&mut self) -> Result<(), Refusal> {
        if self.place > Itinerary::BOSS {
            return self.go_home(Fate::Victory);
        }
        self.mend_the_hireling()?;
        if self.is_at_the_boss() {
            // Whoever has won does not then die of the poison.
            self.quietly(&Roster::Add(vec![Creature { statuses: Vec::new(), ..Creature::clone(self.hero()) }]))?;
        } else if !self.hero().statuses.is_empty() {
            self.aloud(&PassTime(SECONDS_BETWEEN_SCENES))?;
        }
        self.spent.clear();
        self.moment = match self.itinerary().ways(self.place + 1)[..] {
            _ if self.hero().is_dead() => return Ok(()),
            _ if self.hero().levels_owed() > 0 => Moment::Leveling,
            _ if !self.is_at_the_boss() && !self.applicants().is_empty() => Moment::Hiring,
            [only] => return self.arrive(only),
            _ => Moment::AtAFork,
        };
        Ok(())
    }

    pub(super) fn arrive(&mut self, episode: &'static Episode) -> Result<(), Refusal> {
        (self.place, self.episode, self.trouble) = (self.place + 1, episode, None);
        self.turn_to(episode);
        if episode.venue.is_some() {
            episode.on_arrival.iter().try_for_each(|welcome| self.give(&[self.hero().id], &welcome.gifts))?;
            self.quietly(&PassTime(self.game().seconds_until(MORNING)))?;
        }
        Ok(())
    }

    pub(super) fn turn_to(&mut self, beat: &'static Episode) {
        (self.beat, self.moment) = (beat, Moment::Choosing);
        self.spent.clear();
    }

    /// Somebody who has been drunk under the table is left there until they come round.
    pub(super) fn wait_for_the_hero(&mut self) -> Result<(), Refusal> {
        for _ in 0..60 {
            if !self.hero().is_dead() && self.hero().must_be_able_to_act().is_err() {
                self.aloud(&PassTime(SECONDS_BETWEEN_SCENES))?;
            }
        }
        Ok(())
    }

    pub(super) fn signposts(&self) -> Vec<Pick> {
        let ways = self.itinerary().ways(self.place + 1);
        ways.into_iter().map(|episode| self.signpost(episode)).chain(self.potion()).collect()
    }

    /// It tells enough of what lies that way for the choice to be one.
    fn signpost(&self, episode: &'static Episode) -> Pick {
        let label = episode.signpost.as_deref().unwrap_or(episode.title());
        let toward = |manner, merit| Pick::new(label, manner, Move::Go(episode), merit);
        match episode.venue {
            Some(Venue::Tavern) => return toward(Manner::Drink, 0.5).on_terms("A bed, repairs, potions and drink"),
            Some(Venue::Shop) => {
                let merit = f64::from(self.hero().gold >= GOLD_FOR_SHOPPING);
                return toward(Manner::Money, merit).on_terms("A bed, repairs, weapons and armor");
            }
            None => {}
        }
        let ways = ranked(self.ways_through(episode));
        let pick = toward(Manner::Onward, ways.first().map_or(0.0, |best| best.merit));
        let knack = episode.ploys.iter().flat_map(|ploy| &ploy.needs).find(|need| need.is_met_by(self.hero()));
        let pick = pick.for_stakes(knack.map(|need| format!("{need} may come in useful")).unwrap_or_default());
        if let Some(foes) = episode.ploys.first().and_then(|ploy| ploy.pass.foes.as_deref()) {
            let likeness = Some(foes.groups[0].monster.likeness());
            return Pick { likeness, ..pick.on_terms(format!("Signs of {}", self.named(foes))) };
        }
        let mut stats: Vec<String> = Vec::new();
        for check in episode.ploys.iter().filter_map(|ploy| ploy.check) {
            let stat = format!("{} {}", check.stat.short(), self.hero().stat(check.stat));
            stats.extend((!stats.contains(&stat)).then_some(stat));
        }
        pick.on_terms(format!("A test of your {}", stats.join(" or ")))
    }
}
