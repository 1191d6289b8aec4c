//! The dialog in which an old-school caster tries a spell, or a thief's scroll goes wrong.

use d4::game::Prospect;
use d4::game::old_school::{Class, OldCast, Reader};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::app::use_app;
use crate::kit::{Choice, Hint, Modal, Select, Show, picks};
use crate::widgets::{CastButton, Casting, Chances};

#[component]
pub fn OldAttempt(picked: RwSignal<OldCast>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let (result, is_thief) = (app.last_result(), matches!(picked.read_untracked().reader, Reader::Thief(_)));
    let reader = move || {
        let school = &app.world().game.old_school;
        school.describe(picked.read().reader).ok().map(|(name, class, highest)| (name.to_owned(), class, highest))
    };
    // An undo or another tab may take the caster away.
    Effect::new(move || {
        if reader().is_none() {
            on_close.run(());
        }
    });

    // What was picked may no longer be within reach, or on the list.
    let highest = move || reader().map_or(1, |(.., highest)| highest);
    let level = move || picked.read().level.min(highest());
    let listed = move || {
        let school = &app.world().game.old_school;
        let spells = reader().into_iter().flat_map(|(_, class, _)| school.spells(class, level()));
        spells.map(|spell| spell.name.to_owned()).collect::<Vec<_>>()
    };
    let spell = move || {
        let listed = listed();
        listed.iter().find(|&name| *name == picked.read().spell).or(listed.first()).cloned()
    };
    let cast = move || OldCast { level: level(), spell: spell().unwrap_or_default(), ..picked.get() };

    let scrolls = move || {
        let scrolls = Class::iter().map(|class| (Reader::Thief(class), class.name()));
        picks(scrolls, picked.read().reader, move |to| picked.write().reader = to)
    };
    let levels =
        move || picks((1..=highest()).map(|level| (level, level)), level(), move |to| picked.write().level = to);
    let spells = move || {
        picks(listed().into_iter().map(|name| (name.clone(), name)), cast().spell, move |to| picked.write().spell = to)
    };
    let chances = move || {
        let game = &app.world().game;
        let Reader::Caster(id) = picked.read().reader else {
            return view! { <Hint>"No d6 this time: it goes straight to the table."</Hint> }.into_any();
        };
        let earlier = game.old_school.caster(id).map_or(0, |who| who.attempts_today(game));
        view! { <Chances prospect=Prospect::of_luck(earlier) earlier /> }.into_any()
    };
    let (title, verb) =
        if is_thief { ("A failed scroll", "Roll the mishap") } else { ("An unmemorized spell", "Push your luck") };
    let name = move || view! { <h3>{reader().map(|(name, ..)| name)}</h3> };
    let none_listed =
        || view! { <p class="banner">"No spells are listed at this level. Add some under Spell lists."</p> };
    view! {
        <Modal title on_close>
            <Casting
                result
                button=Signal::derive(move || CastButton {
                    verb,
                    class: "reckless",
                    is_ready: spell().is_some(),
                })
                on_cast=move || result.send(cast())
                on_again=move || result.forget()
                on_done=on_close
            >
                <Show when=move || is_thief fallback=name>
                    <Choice label="Kind of scroll" options=scrolls />
                </Show>
                <Select label="Spell level" options=levels />
                <Show when=move || spell().is_some() fallback=none_listed>
                    <Select label="Spell" options=spells />
                </Show>
                {chances}
            </Casting>
        </Modal>
    }
}
