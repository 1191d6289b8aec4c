//! The casting dialog: pick the spell and its targets, see the chances, and roll.

use std::sync::Arc;

use d4::Id;
use d4::dice::percent;
use d4::game::fight::TurnStanding;
use d4::game::{Cast, Game, Landing, Prospect};
use d4::live::why_not_cast_yet;
use d4::rules::creature::Creature;
use d4::rules::refusal::Refusal;
use d4::rules::spell::{Reach, SPELLS, Spell};
use leptos::prelude::*;

use super::aim::{AimFields, AimOnMap, AimOptions};
use super::ground_zero::toll;
use super::{CastButton, Casting, CastsLeft, Chances, Sigil, particulars};
use crate::app::{App, use_app};
use crate::kit::{Button, Hint, Select, Show, picks};
use crate::widgets::Terms;

/// The cast that is being made up.
#[derive(Clone, Copy)]
pub(super) struct CastPlan {
    pub app: App,
    pub picked: RwSignal<Cast>,
    /// What would be sent now.
    pub cast: Memo<Cast>,
    pub landing: Memo<Landing>,
}

impl CastPlan {
    fn new(app: App, first: Cast) -> Self {
        let picked = RwSignal::new(first);
        let cast = app.watch(move |game| {
            let mut cast = picked.get();
            // An undo or another tab may have taken away someone who is ticked.
            let present = game.spell_targets(cast.who, cast.spell);
            cast.targets.retain(|target| present.iter().any(|who| who.id == *target));
            cast.push_luck = cast.prospect(game).is_ok_and(|prospect| prospect.risk.is_some());
            cast.at = cast.at.filter(|_| cast.takes_a_square() && game.square_of(cast.who).is_some());
            cast
        });
        Self { app, picked, cast, landing: app.watch(move |game| cast.read().landing(game)) }
    }

    pub fn with<R>(self, read: impl FnOnce(&Game, &Cast) -> R) -> R {
        read(&self.app.world().game, &self.cast.get())
    }

    pub fn spell(self) -> Spell {
        self.cast.read().spell
    }

    pub fn reach(self) -> Reach {
        self.cast.read().reach()
    }

    pub fn is_on_a_map(self) -> bool {
        self.with(|game, cast| game.square_of(cast.who).is_some())
    }

    /// What is wrong with a square is left to [`Self::misaim`], so that the map does not jump under a finger.
    fn prospect(self) -> Result<Prospect, Refusal> {
        let anywhere = Cast { at: None, ..self.cast.get() };
        self.with(|game, cast| cast.prospect(game).and_then(|prospect| anywhere.must_be_aimed(game).map(|()| prospect)))
    }

    /// Why the map does not allow it.
    fn misaim(self) -> Option<Refusal> {
        let unsuitable = self.with(|game, cast| cast.must_suit_the_ground(game).err());
        unsuitable.or_else(|| self.landing.get().approach.err().map(Refusal::from))
    }

    /// At someone else's table, only the AAID lets anyone cast out of turn.
    fn wait(self) -> Option<Refusal> {
        self.with(|game, cast| why_not_cast_yet(game, cast.who)).filter(|_| self.app.is_guest())
    }

    /// In a fight, a blast with nobody ticked is nearly always a slip, and it spends the turn.
    fn hits_nobody(self) -> bool {
        let is_empty = self.landing.read().caught.is_empty();
        self.with(|game, cast| cast.reach() == Reach::Crowd && is_empty && game.is_fighting(cast.who))
    }

    fn button(self) -> CastButton {
        if self.wait().is_some() {
            return CastButton { verb: "Not yet", class: "dear", is_ready: false };
        }
        let (verb, class) = match (self.cast.read().push_luck, self.hits_nobody()) {
            (true, true) => ("Push your luck at nobody", "risky"),
            (false, true) => ("Cast at nobody", "dear"),
            (true, false) => ("Push your luck", "reckless"),
            (false, false) => ("Cast", "primary"),
        };
        CastButton { verb, class, is_ready: self.prospect().is_ok() && self.misaim().is_none() }
    }

    fn reminder(self) -> String {
        match (self.wait().or_else(|| self.misaim()), self.landing.get().approach.map_or(0, |walk| walk.feet)) {
            (Some(refusal), _) => refusal.to_string(),
            (None, 0) => self.whom(),
            (None, feet) => format!("Moves {feet} ft first. {}", self.whom()),
        }
    }

    fn whom(self) -> String {
        let caught = self.landing.get().caught;
        self.with(|game, cast| match caught[..] {
            _ if cast.reach() == Reach::Caster => String::new(),
            // The map takes the room where the chances would show.
            _ if cast.at.is_some() && cast.reach() == Reach::Crowd => {
                let chance = cast.prospect(game).map_or(0.0, |prospect| prospect.chances()[0]);
                format!("{} {} to work.", toll(game, cast, &caught), percent(chance))
            }
            [] if cast.at.is_some() => "At that square".into(),
            [one] if caught != cast.targets => {
                format!("{} is in the way!", game.creature(one).map_or("", Creature::called))
            }
            [] if self.hits_nobody() => "Tick who is caught in it.".into(),
            [] => "At nobody listed here".into(),
            [one] => format!("At {}", game.creature(one).map_or("", Creature::called)),
            ref many if many.contains(&cast.who) => format!("At {} creatures, the caster included", many.len()),
            ref many => format!("At {} creatures", many.len()),
        })
    }
}

#[component]
pub fn CastForm(
    id: Id,
    /// With none, it starts on the spell that they last cast, or else the first that they know.
    spell: Option<Spell>,
) -> impl IntoView {
    let app = use_app();
    let (who, result) = (app.creature(id), app.last_result());
    let suggestion = move |spell| app.world().game.suggest_cast(&who.read(), spell);
    let usual = || app.log(|log| log.last_spell_of(id)).or(who.read().spells.first().copied());
    let plan = CastPlan::new(app, suggestion(spell.or_else(usual).unwrap_or(Spell::Light)));
    let choose = move |spell| plan.picked.set(suggestion(spell));
    // The last target may be dead by now, or healed.
    let start_over = move || {
        choose(plan.spell());
        result.forget();
    };

    let is_out_of_turn =
        move || matches!(app.world().game.turn_standing(id), TurnStanding::StillToCome | TurnStanding::Spent);
    let about = move || {
        let spell = plan.spell();
        view! {
            <Sigil spell />
            <div class="grow">
                <Hint>{particulars(spell)}</Hint>
                <p>
                    <Terms text=spell.card().effect />
                </p>
            </div>
        }
    };
    let obstacle = move || plan.prospect().err().map(|refusal| view! { <p class="banner">{refusal.to_string()}</p> });
    // A blast starts with nobody ticked, so its list must be in sight, and its chances come after.
    let is_blast = move || plan.spell().reach() == Reach::Crowd && app.world().game.is_fighting(id);
    let chances = move |here: bool| {
        let prospect = plan.prospect().ok().filter(|_| here)?;
        Some(view! { <Chances prospect earlier=who.read().unmemorized_today /> })
    };
    let reminder = move || {
        view! {
            <p class="hint cast-aim" aria-live="polite">
                {move || plan.reminder()}
            </p>
        }
    };

    view! {
        <Casting
            result
            button=Signal::derive(move || plan.button())
            reminder
            on_cast=move || result.send(plan.cast.get())
            on_again=start_over
            on_done=move || app.close()
        >
            <div>
                <h3>{move || who.read().called().to_owned()}</h3>
                <CastsLeft who />
            </div>
            <Show when=move || is_out_of_turn() && !app.is_guest()>
                <p class="banner">"It is someone else's turn, so this would be cast out of turn."</p>
            </Show>
            <SpellPicks plan who on_pick=choose />
            <AimOnMap plan />
            <div class="spell-head">{about}</div>
            {obstacle}
            {move || chances(!is_blast())}
            <AimFields plan />
            {move || chances(is_blast())}
            <AimOptions plan />
        </Casting>
    }
}

/// A button for each known spell, and a list of the rest.
#[component]
fn SpellPicks(plan: CastPlan, who: Memo<Arc<Creature>>, #[prop(into)] on_pick: Callback<(Spell,)>) -> impl IntoView {
    let known = move |spell: Spell| {
        view! {
            <Button pressed=plan.spell() == spell on_press=move || on_pick.run((spell,))>
                {spell.name()}
            </Button>
        }
    };
    let unknown = move || SPELLS.results().filter(move |spell| !who.read().spells.contains(spell));
    let others = move || {
        let named = [(None, "Unknown spell…")].into_iter().chain(unknown().map(|spell| (Some(spell), spell.name())));
        let pick = move |spell: Option<Spell>| {
            let spell = spell.or(who.read().spells.first().copied());
            on_pick.run((spell.unwrap_or(plan.spell()),));
        };
        picks(named, unknown().find(|&spell| spell == plan.spell()), pick)
    };
    view! {
        <div class="row even spell-picks" role="group" aria-label="Spell">
            {move || who.get().spells.iter().copied().map(known).collect_view()}
            <Show when=move || unknown().next().is_some() && !plan.app.house().no_unmemorized_casting>
                <Select label="Unknown spell" unlabelled=true options=others />
            </Show>
        </div>
    }
}
