//! Choosing an attack, then a target, whose button makes it.

mod panel;
mod reported;
mod targets;
mod weapons;

use d4::Id;
use d4::game::Game;
use d4::game::fight::{Among, Strike, Target};
use d4::rules::attack::{Attack, Reported, Situation};
use d4::rules::creature::Creature;
use leptos::prelude::*;
pub use panel::AttackPanel;
pub use reported::OtherReports;
pub use targets::Targets;
pub use weapons::Weapons;

use crate::app::App;

/// What is about to be tried.
#[derive(Clone, Copy, Default, PartialEq)]
struct Intent {
    /// With none, the usual one.
    attack: Option<Attack>,
    situation: Situation,
    among: Among,
}

/// Whoever is attacking, and what has been chosen for their next attack. The choices last until it is made, or until
/// the attacker changes.
#[derive(Clone, Copy)]
pub struct AttackPlan {
    app: App,
    attacker: Signal<Option<Id>>,
    chosen: RwSignal<Option<(Id, Intent)>>,
    /// One that was asked for and is out of reach, until the AAID rules on it.
    disputed: RwSignal<Option<Strike>>,
    on_strike: Callback<Strike>,
    /// The characters whose players make their own attack rolls.
    own_rollers: Option<RwSignal<Vec<Id>>>,
}

impl AttackPlan {
    pub fn new(app: App, attacker: Signal<Option<Id>>, on_strike: Callback<Strike>) -> Self {
        let chosen = RwSignal::new(None);
        Effect::watch(
            move || attacker.track(),
            move |(), _, _| chosen.maybe_update(|chosen| chosen.take().is_some()),
            false,
        );
        Self { app, attacker, chosen, disputed: RwSignal::new(None), on_strike, own_rollers: None }
    }

    /// Reads the game and the attacker, if there is one who can act.
    fn with<R>(self, read: impl FnOnce(&Game, &Creature) -> R) -> Option<R> {
        let (game, id) = (&self.app.world().game, self.attacker.get()?);
        game.must_be_able_to_act(id).ok()?;
        Some(read(game, game.creature(id).ok()?))
    }

    fn intent(self) -> Intent {
        self.chosen
            .get()
            .filter(|chosen| Some(chosen.0) == self.attacker.get())
            .map(|chosen| chosen.1)
            .unwrap_or_default()
    }

    fn change(self, change: impl FnOnce(&mut Intent)) {
        let mut intent = self.intent();
        change(&mut intent);
        self.chosen.set(self.attacker.get().map(|id| (id, intent)));
    }

    fn attack(self, game: &Game, who: &Creature) -> Attack {
        let picked = self.intent().attack.filter(|attack| attack.usable(who, &game.house).is_ok());
        picked.unwrap_or_else(|| who.usual_attack(&game.house))
    }

    /// "Mace", "Throw Dagger".
    pub fn name(self) -> Option<String> {
        self.with(|game, who| self.attack(game, who).name(who))
    }

    /// The attacks on offer, in the order of their buttons.
    pub fn strikes(self) -> Vec<Strike> {
        let Intent { mut situation, among, .. } = self.intent();
        situation.reported = self.is_reported().then(|| situation.reported.unwrap_or(Reported::Hit));
        let strikes = self.with(|game, who| game.strikes(who, self.attack(game, who), among)).unwrap_or_default();
        strikes.into_iter().map(|strike| Strike { situation, ..strike }).collect()
    }

    /// At their last target, or else at the first.
    pub fn usual_strike(self) -> Option<Strike> {
        let (last, strikes) = (self.with(|_, who| who.last_target())?.map(Target::Creature), self.strikes());
        strikes.iter().find(|strike| Some(strike.target) == last).or(strikes.first()).copied()
    }

    pub fn strike(self, strike: Strike) {
        let is_out_of_reach = strike.approach(&self.app.world().game).is_err();
        self.disputed.set(is_out_of_reach.then_some(strike));
        if is_out_of_reach {
            return;
        }
        self.chosen.set(None);
        self.on_strike.run(strike);
    }

    pub fn switch_attack(self) {
        let next = self.with(|game, who| {
            let (options, current) = (Attack::distinct_options(who, &game.house), self.attack(game, who));
            options.iter().skip_while(|&&attack| attack != current).nth(1).or(options.first()).copied()
        });
        self.change(|intent| intent.attack = next.flatten());
    }
}
