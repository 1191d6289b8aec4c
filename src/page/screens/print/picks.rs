//! Ticking which characters, monsters or spells to print.

use std::sync::Arc;

use d4::Id;
use d4::rules::creature::Creature;
use leptos::prelude::*;

use crate::kit::{Button, Checkbox, Fold, Show};

#[derive(Clone, PartialEq)]
pub struct Tickable {
    pub id: Id,
    pub name: String,
    pub at_first: bool,
}

#[derive(Clone, Copy)]
pub struct Ticks {
    all: Memo<Vec<Tickable>>,
    /// Those that are no longer as they were at first.
    flipped: RwSignal<Vec<Id>>,
}

impl Ticks {
    pub fn new(all: Memo<Vec<Tickable>>) -> Self {
        Self { all, flipped: RwSignal::default() }
    }

    pub fn has(self, one: &Tickable) -> bool {
        one.at_first != self.flipped.read().contains(&one.id)
    }

    fn flip(self, id: Id) {
        self.flipped.update(|flipped| match flipped.iter().position(|&other| other == id) {
            Some(place) => _ = flipped.remove(place),
            None => flipped.push(id),
        });
    }

    fn set_all(self, ticked: bool) {
        self.flipped.set(self.all.read().iter().filter(|one| one.at_first != ticked).map(|one| one.id).collect());
    }
}

/// Ticks for these creatures, and those of them that are ticked. The dead are left out until they are asked for.
pub fn creature_ticks(creatures: Signal<Vec<Arc<Creature>>>) -> (Ticks, Signal<Vec<Arc<Creature>>>) {
    let tickable = |who: &Arc<Creature>| Tickable { id: who.id, name: who.called().into(), at_first: !who.is_dead() };
    let ticks = Ticks::new(Memo::new(move |_| creatures.read().iter().map(tickable).collect()));
    (ticks, Signal::derive(move || creatures.get().into_iter().filter(|who| ticks.has(&tickable(who))).collect()))
}

#[component]
pub fn TickList(noun: &'static str, ticks: Ticks) -> impl IntoView {
    let summary = move || {
        let all = ticks.all.read();
        format!("Choose {noun}: {} of {}", all.iter().filter(|one| ticks.has(one)).count(), all.len())
    };
    let chip = move |one: Tickable| {
        let (id, label) = (one.id, one.name.clone());
        view! { <Checkbox chip=true label checked=Signal::derive(move || ticks.has(&one)) on_toggle=move || ticks.flip(id) /> }
    };
    view! {
        <Show when=move || !ticks.all.read().is_empty()>
            <Fold summary=move || summary>
                <div class="row">
                    <Button on_press=move || ticks.set_all(true)>"All"</Button>
                    <Button on_press=move || ticks.set_all(false)>"None"</Button>
                    {move || ticks.all.get().into_iter().map(chip).collect_view()}
                </div>
            </Fold>
        </Show>
    }
}
