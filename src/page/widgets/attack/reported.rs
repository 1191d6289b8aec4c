//! For a character whose player rolls on their own device or with their own dice, and tells the AAID how it went.

use d4::Id;
use d4::game::fight::Strike;
use d4::rules::attack::{Aim, Reported, Situation};
use d4::rules::skill::Skill;
use leptos::prelude::*;

use super::AttackPlan;
use crate::kit::{Button, Show};

/// The preference that lists them, by id.
const OWN_ROLLERS: &str = "own-rollers";
const MOST_REMEMBERED: usize = 50;

impl AttackPlan {
    /// For the tracker, which alone takes a player's word.
    #[must_use]
    pub fn taking_reports(self) -> Self {
        let ids = self.app.notebook().get(OWN_ROLLERS).split(' ').filter_map(|id| id.parse().ok()).collect();
        Self { own_rollers: Some(RwSignal::new(ids)), ..self }
    }

    pub fn is_reported(self) -> bool {
        self.own_rollers.zip(self.attacker.get()).is_some_and(|(ids, id)| ids.read().contains(&id))
    }

    fn toggle_reports(self) {
        let Some((own_rollers, id)) = self.own_rollers.zip(self.attacker.get()) else { return };
        let mut ids: Vec<Id> = own_rollers.get().into_iter().filter(|&other| other != id).collect();
        if !self.is_reported() {
            ids.insert(0, id);
            ids.truncate(MOST_REMEMBERED);
        }
        self.app.notebook().set(OWN_ROLLERS, &ids.iter().map(Id::to_string).collect::<Vec<_>>().join(" "));
        own_rollers.set(ids);
    }

    /// One tap cannot say whom they missed, so it is their usual target, and nobody walks.
    pub fn report_miss(self) {
        if let Some(strike) = self.usual_strike().filter(|_| self.is_reported()) {
            let situation = Situation { reported: Some(Reported::Miss), overruled: true, ..strike.situation };
            self.strike(Strike { situation, ..strike });
        }
    }
}

/// One more chip in the row of attacks.
#[component]
pub fn OwnRollsToggle(plan: AttackPlan, #[prop(into)] on_toggle: Callback<()>) -> impl IntoView {
    let toggle = move || {
        plan.toggle_reports();
        on_toggle.run(());
    };
    view! {
        <Show when=move || plan.own_rollers.is_some() && plan.with(|_, who| who.is_character()) == Some(true)>
            <Button pressed=Signal::derive(move || plan.is_reported()) on_press=toggle>
                <b>"Player"</b>
                " "
                <small>"rolls"</small>
            </Button>
        </Show>
    }
}

/// The answers besides a plain hit, which is a tap on the target.
#[component]
pub fn OtherReports(plan: AttackPlan) -> impl IntoView {
    let is_powerful = Signal::derive(move || plan.intent().situation.reported == Some(Reported::PowerfulHit));
    let toggle = move || {
        let reported = (!is_powerful.get()).then_some(Reported::PowerfulHit);
        plan.change(|intent| intent.situation.reported = reported);
    };
    let can_be_powerful =
        move || plan.with(|game, who| who.has(Skill::Powerful) && Aim::deals_damage(plan.attack(game, who).aim));
    view! {
        <Button on_press=move || plan.report_miss()>"They missed"</Button>
        <Show when=move || can_be_powerful() == Some(true)>
            <Button pressed=is_powerful on_press=toggle>
                "Powerful +1"
            </Button>
        </Show>
    }
}
