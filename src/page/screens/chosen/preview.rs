//! The character so far.

use d4::game::{Choose, Chosen, CreationStep};
use d4::rules::item::Item;
use d4::rules::stat::Stat;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::HalfMade;
use crate::app::use_app;
use crate::kit::{Button, Look, Numeral, Panel, TextField};
use crate::widgets::Terms;

#[component]
pub fn Preview(who: HalfMade) -> impl IntoView {
    let app = use_app();
    view! {
        <Panel title="So far" class="preview">
            <TextField
                label="Name"
                value=Signal::derive(move || who.read().name.clone())
                on_input=move |name| app.send(Choose::Name(name))
            />
            {move || app.world().game.chosen.as_deref().map(summary)}
            <Button look=Look::Quiet on_press=move || app.send(Choose::Abandon)>
                "Start over"
            </Button>
        </Panel>
    }
}

fn summary(Chosen { who, reached, hp_roll, .. }: &Chosen) -> AnyView {
    let stat = |stat: Stat| view! { <Numeral caption=stat.short() value=who.stat(stat).to_string() /> };
    let hp = match reached {
        CreationStep::Stats => "HP will be 3d4 plus Vitality".into(),
        _ => format!("{} HP: {hp_roll} rolled, plus Vitality", who.max_hp),
    };
    let lists: [(_, Vec<String>); 3] = [
        ("Skills: ", who.skills.iter().map(|skill| skill.name().into()).collect()),
        ("Spells: ", who.spells.iter().map(|spell| spell.name().into()).collect()),
        ("Gear: ", who.gear.iter().map(Item::title).collect()),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(title, names)| {
        view! {
            <p>
                <b>{title}</b>
                <Terms text=names.join(", ") />
            </p>
        }
    });
    view! {
        <p class="billing">{who.billing()}</p>
        <div class="figures">{Stat::iter().map(stat).collect_view()}</div>
        <p>
            <Terms text=format!("{hp}. Moves {} ft a turn.", who.movement()) />
        </p>
        {lists.collect_view()}
    }
    .into_any()
}
