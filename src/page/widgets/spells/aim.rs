//! Whom a spell is cast at, and how.

use d4::Id;
use d4::game::{Cast, Game};
use d4::rules::creature::Creature;
use d4::rules::spell::{Reach, Spell, retort};
use leptos::prelude::*;

use super::cast::CastPlan;
use super::ground_zero::GroundZero;
use crate::kit::{Button, Checkbox, Choice, EachId, Select, Show, TextField, gradually, picks};

/// More possible targets than this go in a drop-down list.
const MOST_ON_SHOW: usize = 8;

/// It comes before the spell's card, so that a phone shows the map with no scrolling.
#[component]
pub fn AimOnMap(plan: CastPlan) -> impl IntoView {
    let is_aimed_at_a_square = move || {
        let cast = plan.cast.get();
        cast.at.is_some() || cast.spell == Spell::Light && cast.takes_a_square() && plan.is_on_a_map()
    };
    let map = move || untrack(|| plan.with(|game, _| Some(game.board()?.map.clone())));
    view! { <Show when=is_aimed_at_a_square>{map().map(|map| view! { <GroundZero plan map /> })}</Show> }
}

#[component]
pub fn AimFields(plan: CastPlan) -> impl IntoView {
    let strikes = move || {
        let pick = move |conducted| {
            let water = plan.with(Game::nearest_water);
            plan.picked.update(|cast| {
                (cast.conducted, cast.at) = (conducted, water);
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
        <Show when=move || plan.reach() == Reach::Crowd && plan.cast.read().at.is_none()>
            <Crowd plan />
        </Show>
    }
}

fn listed(who: &Creature, cast: &Cast) -> String {
    match cast.spell {
        Spell::HealWounds if who.is_unknown() => who.name_and_health(),
        Spell::HealWounds => format!("{} ({}/{})", who.called(), who.hp, who.max_hp),
        _ if who.id == cast.who => format!("{} (caster)", who.called()),
        _ => who.called().into(),
    }
}

/// On a map, with how far away they are, or why the spell cannot get there.
fn ranged(game: &Game, who: &Creature, cast: &Cast) -> String {
    let Some(feet) = game.feet_between(cast.who, who.id).filter(|&feet| feet > 0) else { return listed(who, cast) };
    match game.approach(cast.who, game.square_of(who.id), cast.spell.extent()) {
        Ok(_) => format!("{}, {feet} ft", listed(who, cast)),
        Err(why) => format!("{}, {why}", listed(who, cast)),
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
                game.spell_targets(cast.who, cast.spell).into_iter().map(|who| (Some(who.id), ranged(game, who, cast)));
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
    let ids = gradually(present.into());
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
    let CastPlan { picked, cast, landing, .. } = plan;
    let square_to_suggest = move || {
        plan.with(|game, cast| match cast.conducted {
            true => game.nearest_water(cast),
            false => game.suggest_square(cast).or(game.square_of(cast.who)),
        })
    };
    let could_aim = move || {
        let is_dry = cast.read().conducted && plan.with(Game::nearest_water).is_none();
        plan.is_on_a_map() && plan.reach() == Reach::Crowd && !is_dry && !plan.app.is_guest()
    };
    let toggle_by_hand = move || {
        let at = if cast.read().at.is_some() { None } else { square_to_suggest() };
        let caught = landing.get().caught;
        picked.update(|cast| (cast.at, cast.targets) = (at, caught));
    };
    view! {
        <Show when=move || plan.spell() == Spell::YourFace>
            <Threat picked />
        </Show>
        <Show when=move || (cast.read().overruled || landing.read().approach.is_err()) && !plan.app.is_guest()>
            <Checkbox
                label="The AAID says that it reaches"
                checked=Signal::derive(move || cast.read().overruled)
                on_toggle=move || picked.write().overruled ^= true
            />
        </Show>
        <Show when=could_aim>
            <Checkbox
                label="Tick who is caught by hand"
                checked=Signal::derive(move || cast.read().at.is_none())
                on_toggle=toggle_by_hand
            />
        </Show>
        <Show when=move || cast.read().push_luck && plan.spell().reach() == Reach::Crowd && cast.read().at.is_none()>
            <Checkbox
                label="Centered on the caster"
                checked=Signal::derive(move || cast.read().centered_on_caster)
                on_toggle=move || picked.write().centered_on_caster ^= true
            />
        </Show>
        <Show when=move || plan.reach() != Reach::Caster && !plan.is_on_a_map()>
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
