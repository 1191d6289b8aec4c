//! Whom a spell is cast at, and how.

use d4::Id;
use d4::game::Cast;
use d4::rules::creature::Creature;
use d4::rules::spell::{Reach, Spell, retort};
use leptos::prelude::*;

use super::cast::CastPlan;
use crate::kit::{Button, Checkbox, Choice, EachId, Select, Show, TextField, picks, use_gradual};

/// More possible targets than this go in a drop-down list.
const MOST_ON_SHOW: usize = 8;

#[component]
pub fn AimFields(plan: CastPlan) -> impl IntoView {
    let strikes = move || {
        let pick = move |conducted| {
            plan.picked.update(|cast| {
                cast.conducted = conducted;
                cast.targets.truncate(1);
            })
        };
        picks([(false, "One target"), (true, "Water or metal")], plan.cast.read().conducted, pick)
    };
    view! {
        <Show when=move || plan.spell() == Spell::LightningBolt>
            <Choice label="Strike" options=strikes />
        </Show>
        <Show when=move || matches!(plan.reach(), Reach::OneCreature | Reach::CreatureOrObject)>
            <OneTarget plan />
        </Show>
        <Show when=move || plan.reach() == Reach::Crowd>
            <Crowd plan />
        </Show>
    }
}

fn listed(who: &Creature, cast: &Cast) -> String {
    match cast.spell {
        Spell::HealWounds => format!("{} ({}/{})", who.called(), who.hp, who.max_hp),
        _ if who.id == cast.who => format!("{} (caster)", who.called()),
        _ => who.called().into(),
    }
}

#[component]
fn OneTarget(plan: CastPlan) -> impl IntoView {
    let pick = move |target: Option<Id>| {
        let game = &plan.app.world().game;
        plan.picked.write().point_at(target.and_then(|id| game.creature(id).ok()));
    };
    let options = move || {
        plan.with(|game, cast| {
            let present =
                game.spell_targets(cast.who, cast.spell).into_iter().map(|who| (Some(who.id), listed(who, cast)));
            let other = if cast.reach() == Reach::CreatureOrObject { "Something else" } else { "Someone else" };
            picks(present.chain([(None, other.into())]), cast.targets.first().copied(), pick)
        })
    };
    let are_few = move || plan.with(|game, cast| game.spell_targets(cast.who, cast.spell).len() <= MOST_ON_SHOW);
    let list = move || view! { <Select label="Target" options /> };
    view! {
        <Show when=are_few fallback=list>
            <Choice label="Target" options />
        </Show>
    }
}

#[component]
fn Crowd(plan: CastPlan) -> impl IntoView {
    let present = Memo::new(move |_| {
        plan.with(|game, cast| game.spell_targets(cast.who, cast.spell).iter().map(|who| who.id).collect::<Vec<_>>())
    });
    let drawn = use_gradual(Signal::derive(move || present.read().len()));
    let ids = Memo::new(move |_| present.read().iter().copied().take(drawn.get()).collect::<Vec<_>>());
    let chip = move |id: Id| {
        let label = plan.with(|game, cast| game.creature(id).map(|who| listed(who, cast))).unwrap_or_default();
        let is_caught = move || plan.picked.read().targets.contains(&id);
        let toggle = move || match is_caught() {
            true => plan.picked.write().targets.retain(|other| *other != id),
            false => plan.picked.write().targets.push(id),
        };
        view! { <Checkbox chip=true label checked=Signal::derive(is_caught) on_toggle=toggle /> }.into_any()
    };
    let foes = move || plan.with(|game, cast| game.foes_in_view(cast.who).map(|who| who.id).collect::<Vec<_>>());
    let has_several_foes = move || foes().len() > 1;
    let catch_the_foes = move || {
        let foes = foes();
        plan.picked.write().targets = foes.into();
    };
    let question = move || match plan.spell().radius() {
        Some(feet) => format!("Who is within {feet} ft of it?"),
        None => "Who is touching it?".into(),
    };
    view! {
        <fieldset class="field">
            <legend>{question}</legend>
            <div class="row">
                <Show when=has_several_foes>
                    <Button on_press=catch_the_foes>"All foes"</Button>
                </Show>
                <EachId ids item=chip />
            </div>
        </fieldset>
    }
}

/// What the table knows and the app cannot.
#[component]
pub fn AimOptions(plan: CastPlan) -> impl IntoView {
    let CastPlan { picked, cast, .. } = plan;
    view! {
        <Show when=move || plan.spell() == Spell::YourFace>
            <Threat picked />
        </Show>
        <Show when=move || cast.read().push_luck && plan.spell().reach() == Reach::Crowd>
            <Checkbox
                label="Centered on the caster"
                checked=Signal::derive(move || cast.read().centered_on_caster)
                on_toggle=move || picked.write().centered_on_caster ^= true
            />
        </Show>
        <Show when=move || plan.reach() != Reach::Caster>
            <Checkbox
                label="Out of range (wasted)"
                checked=Signal::derive(move || cast.read().out_of_range)
                on_toggle=move || picked.write().out_of_range ^= true
            />
        </Show>
    }
}

#[component]
fn Threat(picked: RwSignal<Cast>) -> impl IntoView {
    let was_made = Signal::derive(move || picked.read().threat.is_some());
    let said = Signal::derive(move || picked.read().threat.as_deref().unwrap_or_default().to_owned());
    let toggle = move || picked.update(|cast| cast.threat = cast.threat.is_none().then(|| "".into()));
    view! {
        <Checkbox label="The target has made a threat" checked=was_made on_toggle=toggle />
        <Show when=move || was_made.get()>
            <TextField
                label="What they said"
                value=said
                on_input=move |text: String| picked.write().threat = Some(text.into())
            />
            <p class="retort">{move || format!("“{}”", retort(&said.read()))}</p>
        </Show>
    }
}
