//! A card for each spell, with the chosen caster's chances.

use d4::Id;
use d4::game::{Game, Roster};
use d4::rules::creation::Calling;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::{SPELLS, Spell};
use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::kit::{Button, Fresh, Glyph, Hint, Look, Select, Show, Tag, each_place, picks, use_gradual};
use crate::widgets::{CastsLeft, Link, Sigil, SpellOffer, Terms, particulars};

/// The preference that holds the caster last chosen.
const READER: &str = "spellbook-caster";

fn casters(game: &Game) -> Vec<&Creature> {
    game.creatures_who(&|who| who.has(Skill::MagicCasting) && !who.is_dead())
}

#[component]
pub fn SpellCards() -> impl IntoView {
    let app = use_app();
    let picked = RwSignal::new(app.notebook().get(READER).parse::<Id>().ok());
    let pick = move |caster: Option<Id>| {
        app.notebook().set(READER, &caster.map(|id| id.to_string()).unwrap_or_default());
        picked.try_set(caster);
    };
    let caster = app.watch(move |game| {
        let casters = casters(game);
        casters.iter().find(|who| Some(who.id) == picked.get()).or(casters.first()).map(|who| who.id)
    });
    let known = app.watch(move |game| {
        caster.get().and_then(|id| game.creature(id).ok()).map(|who| who.spells.clone()).unwrap_or_default()
    });
    let options = move || {
        let game = &app.world().game;
        picks(casters(game).into_iter().map(|who| (Some(who.id), who.called())), caster.get(), pick)
    };
    let reader = move |id| {
        view! {
            <Link to=Route::Sheet(id) look=Look::Plain>
                "Sheet"
            </Link>
            <CastsLeft who=app.creature(id) />
        }
    };
    let roll = move || app.send_then(Roster::Roll(Calling::Caster), move |outcome| pick(outcome.subject));
    let nobody = move || {
        view! {
            <div class="banner">
                <p>
                    "Nobody here can cast yet. A caster knows two spells, casts four a day, and needs Int or less on the dice."
                </p>
                {(!app.is_guest())
                    .then(|| {
                        view! {
                            <Button look=Look::Primary icon=Glyph::SPELL on_press=roll>
                                "Roll a caster"
                            </Button>
                        }
                    })}
            </div>
        }
    };
    let spells = Memo::new(move |_| {
        let (caster, known, mut spells) = (caster.get(), known.get(), Vec::from_iter(SPELLS.results()));
        spells.sort_by_key(|spell| (!known.contains(spell), spell.name()));
        spells.into_iter().map(|spell| (spell, caster, known.contains(&spell))).collect::<Vec<_>>()
    });
    let count = use_gradual(Signal::derive(move || spells.read().len()));
    let cards = each_place(Memo::new(move |_| spells.read().iter().copied().take(count.get()).collect()), |card| {
        (move || card.with(|&(spell, caster, is_known)| view! { <Card spell caster is_known /> })).into_any()
    });
    view! {
        <Show when=move || caster.read().is_some() fallback=nobody>
            <div class="spell-reader">
                <Select label="Caster" options />
                <Fresh key=caster>{caster.get().map(reader)}</Fresh>
            </div>
        </Show>
        <ul class="cards" aria-label="Spells">
            {cards}
        </ul>
    }
}

#[component]
fn Card(spell: Spell, caster: Option<Id>, is_known: bool) -> impl IntoView {
    let reversed = spell.reversed().map(|form| {
        view! {
            <Hint>
                <b>{format!("Reversed (our ruling): {}", form.name())}</b>
                " — "
                <Terms text=form.effect() />
            </Hint>
        }
    });
    view! {
        <li class=if is_known { "panel spell-card known" } else { "panel spell-card" }>
            <div class="spell-head">
                <Sigil spell />
                <div class="grow">
                    <h2>
                        <Terms text=spell.name() />
                    </h2>
                    <Hint>{particulars(spell)}</Hint>
                </div>
                {is_known.then(|| view! { <Tag text="Known" /> })}
            </div>
            <p>
                <Terms text=spell.card().effect />
            </p>
            {reversed}
            {caster.map(|caster| view! { <SpellOffer caster spell look=Look::Primary /> })}
        </li>
    }
}
