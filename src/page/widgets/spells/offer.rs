//! What a caster has left today, and the way into casting one spell.

use std::sync::Arc;

use d4::dice::percent;
use d4::game::Cast;
use d4::rules::creature::Creature;
use d4::rules::spell::Spell;
use d4::{Id, words};
use leptos::prelude::*;

use super::chances::attempts;
use crate::app::{Dialog, use_app};
use crate::kit::{Button, Hint, Look, Tag};

/// A larger Spell Limit is left to the words.
const MOST_PIPS: u32 = 8;

#[component]
pub fn CastsLeft(who: Memo<Arc<Creature>>) -> impl IntoView {
    move || {
        let who = who.get();
        let (left, limit, pushed) = (who.casts_left(), who.spell_limit, who.unmemorized_today);
        let pip = |pip| view! { <i class=if pip < left { "" } else { "spent" }></i> };
        view! {
            <p class="casts-left">
                {(limit <= MOST_PIPS).then(|| view! { <span class="pips">{(0..limit).map(pip).collect_view()}</span> })}
                <b>{format!("{left} of {} left today ", words::count(limit, "cast"))}</b>
                {(pushed > 0).then(|| view! { <Tag text=attempts(pushed) class="risky" /> })}
            </p>
        }
    }
}

/// The chance of success and the button that opens the casting dialog, or why the spell cannot be cast.
#[component]
pub fn SpellOffer(
    caster: Id,
    spell: Spell,
    /// How the button looks when there is no risk.
    #[prop(optional)]
    look: Look,
) -> impl IntoView {
    let app = use_app();
    let prospect = app.watch(move |game| Cast::new(caster, spell, &[]).prospect(game));
    let offer = move || {
        let prospect = match prospect.get() {
            Ok(prospect) => prospect,
            Err(refusal) => return view! { <Hint>{refusal.to_string()}</Hint> }.into_any(),
        };
        let ([success, _, mishap], is_risky) = (prospect.chances(), prospect.risk.is_some());
        let (verb, joint, look) =
            if is_risky { ("Push your luck", " with ", Look::Risky) } else { ("Cast", " ", look) };
        let label = [verb, joint, spell.name()].concat();
        view! {
            <p>
                <b>{percent(success)}</b>
                <span>" success"</span>
                {is_risky.then(|| view! { <small>{format!(" {} mishap", percent(mishap))}</small> })}
            </p>
            <Button look label on_press=move || app.open(Dialog::Cast(caster, Some(spell)))>
                {verb}
            </Button>
        }
        .into_any()
    };
    view! { <div class="spell-offer">{offer}</div> }
}
