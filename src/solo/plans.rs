//! How to go into a fight. Each plan is a short status, as an AAID might allow for a good idea.

use super::blows::play_out;
use super::might::{chance_to_hit, punch};
use super::pick::Move;
use super::{Manner, Moment, Outing, Pick};
use crate::Id;
use crate::game::ByHand;
use crate::rules::check::{CheckKind, Checks};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;
use crate::rules::status::{Effect, Lasts, Status};
use crate::words;

const EAGER_TURNS: u32 = 3;
const EAGER_MODIFIER: i32 = -2;
const GUARDED_TURNS: u32 = 2;
/// Of the foes' damage in a round, about how much a guard keeps off the hero in all.
const SPARED_BY_A_GUARD: f64 = 0.5;

impl Outing {
    pub(super) fn plans(&self) -> Vec<Pick> {
        let attack = |who: &Creature, label: String, whose: &str| {
            let effect = Effect::Modifier(Checks::of(&[CheckKind::Com]), EAGER_MODIFIER);
            let status = Status::new("Charging", Lasts::Turns(EAGER_TURNS), &[effect]);
            let gain = chance_to_hit(who, EAGER_MODIFIER) - chance_to_hit(who, 0);
            let merit = gain * f64::from(2 * who.best_damage()) * f64::from(EAGER_TURNS);
            let stakes = format!("{} on {whose} attack rolls for {EAGER_TURNS} turns", words::signed(EAGER_MODIFIER));
            Pick::new(label, Manner::Violence, Move::Plan(who.id, status), merit).for_stakes(stakes)
        };
        let guard =
            Move::Plan(self.hero().id, Status::new("On guard", Lasts::Turns(GUARDED_TURNS), &[Effect::CombatDice(1)]));
        let spared = SPARED_BY_A_GUARD * self.foes().into_iter().map(punch).sum::<f64>();
        let mut picks = vec![
            attack(self.hero(), "Charge!".into(), "your"),
            Pick::new("Keep your guard up", Manner::Defense, guard, spared)
                .for_stakes(format!("an extra die to hit you, for {GUARDED_TURNS} turns")),
            play_out(),
        ];
        picks.extend(self.hireling().map(|who| attack(who, format!("Egg {} on", who.called()), "their")));
        picks
    }

    pub(super) fn follow_plan(&mut self, who: Id, status: Status) -> Result<(), Refusal> {
        self.quietly(&ByHand::Status(vec![who], status))?;
        self.moment = Moment::Fighting;
        self.play_the_others()
    }
}
