//! Adding characters, monsters and someone just made up.

use std::sync::Arc;

use d4::Id;
use d4::game::fight::{LineUp, MOST_COMBATANTS, Side, improvised};
use d4::game::{Game, Roster, USUAL_PARTY};
use d4::rules::creature::Creature;
use d4::rules::limits::{MOST_POINTS, MOST_SHIFT, MOST_STAT, MOST_WEALTH};
use leptos::prelude::*;

use crate::app::{App, Dialog, use_app};
use crate::kit::{Button, Checkbox, Choice, Form, Glyph, Hint, Look, Modal, Show, Stepper, TextField, picks};
use crate::widgets::PeopleToAdd;

fn absent(game: &Game) -> Vec<&Creature> {
    game.party().into_iter().filter(|who| game.combatant(who.id).is_none()).collect()
}

fn add_the_party(app: App, side: Side) {
    let party: Vec<Id> = absent(&app.world().game).iter().map(|who| who.id).collect();
    app.send_quietly(LineUp::Characters(party, side));
}

fn add_monsters(app: App, (like, count): (Creature, u32), side: Side, secret: bool) {
    let added = format!("Added {count} × {}.", like.called());
    app.send_then(LineUp::Monsters { like: Box::new(like), count, side, secret }, move |_| app.notices.toast(&added));
}

/// The two usual steps, and the way to the rest.
#[component]
pub fn QuickAdd(on_add: Callback<()>) -> impl IntoView {
    let app = use_app();
    let has_absent = app.watch(|game| !absent(game).is_empty());
    let needs_party = app.watch(|game| game.fight.is_some() && game.living_characters().is_empty());
    let roll = move || app.send_then(Roster::RollParty(USUAL_PARTY), move |_| add_the_party(app, Side::Party));
    let pick =
        move || app.open(Dialog::PickMonsters(Arc::new(move |picked| add_monsters(app, picked, Side::Foes, false))));
    view! {
        <div class="row even">
            <Show when=move || needs_party.get()>
                <Button on_press=roll>"No characters yet: roll a party"</Button>
            </Show>
            <Show when=move || has_absent.get()>
                <Button on_press=move || add_the_party(app, Side::Party)>"Add the party"</Button>
            </Show>
            <Button on_press=pick>"Add monsters"</Button>
            <Button on_press=on_add>"Add others"</Button>
        </div>
    }
}

#[component]
pub fn AddToFight(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    // With no side, characters join the party and monsters are against it.
    let (side, secret, is_improvising) = (RwSignal::new(None), RwSignal::new(false), RwSignal::new(false));
    let add = move |picked| add_monsters(app, picked, side.get().unwrap_or(Side::Foes), secret.get());
    let sides = move || {
        picks([(None, "The usual"), (Some(Side::Party), "Party"), (Some(Side::Foes), "Foes")], side.get(), move |to| {
            side.set(to)
        })
    };
    let characters = move || {
        let world = app.world();
        let absent = absent(&world.game);
        let one = |who: &&Creature| {
            let (id, name) = (who.id, who.called().to_owned());
            view! {
                <Button
                    icon=Glyph::PLUS
                    on_press=move || app.send_quietly(LineUp::Characters(vec![id], side.get().unwrap_or(Side::Party)))
                >
                    {name}
                </Button>
            }
        };
        view! {
            {(absent.len() > 1)
                .then(|| {
                    view! {
                        <Button on_press=move || add_the_party(
                            app,
                            side.get().unwrap_or(Side::Party),
                        )>"Add them all"</Button>
                    }
                })}
            {absent.iter().map(one).collect_view()}
        }
    };
    view! {
        <Modal title="Add to the fight" on_close>
            <div class="stack">
                <Choice label="Side" options=sides />
                <Checkbox label="Keep new monsters secret" checked=secret on_toggle=move || secret.set(!secret.get()) />
                <div class="row even">
                    <Button
                        look=Look::Primary
                        icon=Glyph::MONSTER
                        on_press=move || app.open(Dialog::PickMonsters(Arc::new(add)))
                    >
                        "Add monsters"
                    </Button>
                    <Button icon=Glyph::EDIT on_press=move || is_improvising.set(true)>
                        "Improvise someone"
                    </Button>
                </div>
                <h3>"Characters"</h3>
                <div class="row even">
                    {characters} <Button on_press=move || app.send(LineUp::Newcomer(None))>"Roll a new one"</Button>
                </div>
                <PeopleToAdd side />
                <div class="actions">
                    <Button class="grow" on_press=on_close>
                        "Done"
                    </Button>
                </div>
            </div>
        </Modal>
        <Show when=move || is_improvising.get()>
            <Improvise
                on_close=move || is_improvising.set(false)
                on_add=move |who, count| {
                    add((who, count));
                    on_close.run(());
                }
            />
        </Show>
    }
}

#[component]
fn Improvise(#[prop(into)] on_close: Callback<()>, #[prop(into)] on_add: Callback<(Creature, u32)>) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let [hp, armor, damage, combat, combat_dice, vitality, worth, count] =
        [8, 0, 2, 5, 2, 5, 100, 1].map(RwSignal::new);
    let number = |label: &'static str, value: RwSignal<i32>, range| view! { <Stepper label value range=Signal::stored(range) on_change=move |to| value.set(to) /> };
    let submit = move || {
        let name = name.get();
        let name = if name.trim().is_empty() { "Bystander" } else { &name };
        let mut who = improvised(name, hp.get(), armor.get() as u32, damage.get(), worth.get() as u32);
        (who.stats.com, who.combat_dice, who.stats.vit) = (combat.get(), combat_dice.get(), vitality.get());
        on_add.run((who, count.get() as u32));
    };
    view! {
        <Modal title="Improvise someone" on_close>
            <Form on_submit=submit>
                <TextField label="Name" value=name on_input=move |text| name.set(text) />
                <div class="fields">
                    {number("HP", hp, 0..=MOST_POINTS)} {number("Armor Hits", armor, 0..=MOST_POINTS)}
                    {number("Damage", damage, 0..=MOST_POINTS)} {number("Combat", combat, 0..=MOST_STAT)}
                    {number("Combat Dice", combat_dice, 0..=MOST_SHIFT)} {number("Vitality", vitality, 0..=MOST_STAT)}
                    {number("EXP", worth, 0..=MOST_WEALTH)} {number("How many", count, 1..=MOST_COMBATANTS as i32)}
                </div>
                <Hint>"Its other stats are 5. Its sheet can change anything later."</Hint>
                <div class="actions">
                    <Button look=Look::Primary>"Add to the fight"</Button>
                </div>
            </Form>
        </Modal>
    }
}
