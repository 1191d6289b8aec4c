//! A caster's spells on their sheet.

use d4::Id;
use d4::game::Cast;
use d4::rules::spell::{SPELLS, Spell};
use leptos::prelude::*;

use super::{CastsLeft, Sigil, SpellOffer, particulars};
use crate::app::{Dialog, use_app};
use crate::kit::{Button, Hint, Look, Panel, Show};
use crate::widgets::Terms;

#[component]
pub fn SpellPanel(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let spells = Memo::new(move |_| who.read().spells.clone());
    let hindrance = app.watch(move |game| game.must_be_able_to_act(id).err());
    let known = move |spell: Spell| {
        view! {
            <li class="item known-spell">
                <Sigil spell />
                <div class="grow">
                    <b>
                        <Terms text=spell.name() />
                    </b>
                    <Hint>{particulars(spell)}</Hint>
                </div>
                {hindrance.read().is_none().then(|| view! { <SpellOffer caster=id spell /> })}
                <p class="spell-effect">
                    <Terms text=spell.card().effect />
                </p>
            </li>
        }
    };
    // Fireball comes first because it is the one that everybody wants to try.
    let unknown = move || {
        let mut unknown =
            [Spell::Fireball].into_iter().chain(SPELLS.results()).filter(|spell| !spells.read().contains(spell));
        unknown.find(|&spell| Cast::new(id, spell, &[]).prospect(&app.world().game).is_ok())
    };
    view! {
        <Panel title="Spells" class="spell-panel">
            <CastsLeft who />
            <ul class="items">{move || spells.get().into_iter().map(known).collect_view()}</ul>
            <Show when=move || spells.read().is_empty()>
                <Hint>"None known. Edit the sheet to add some."</Hint>
            </Show>
            {move || hindrance.get().map(|why| view! { <Hint>{why.to_string()}</Hint> })}
            <Show when=move || unknown().is_some()>
                <Button look=Look::Risky on_press=move || app.open(Dialog::Cast(id, unknown()))>
                    "Try an unknown spell"
                </Button>
            </Show>
        </Panel>
    }
}
