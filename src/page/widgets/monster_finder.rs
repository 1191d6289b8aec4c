//! Finding a monster: in the bestiary, and in the dialog that adds some to a fight or an encounter.

use std::sync::Arc;

use d4::game::encounter::MOST_MONSTERS;
use d4::rules::creature::Creature;
use d4::{Id, words};
use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::{Display, EnumIter, IntoEnumIterator};

use super::{Face, Rating};
use crate::app::{OnPick, use_app};
use crate::browser::time;
use crate::kit::{Button, EachId, Empty, Glyph, Icon, Look, Select, Show, Stepper, Tag, TextInput, picks, use_gradual};

/// More than this many wait behind a button.
const PAGE: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumIter)]
enum MonsterOrder {
    #[strum(to_string = "Weakest first")]
    Weakest,
    #[strum(to_string = "Strongest first")]
    Strongest,
    Name,
    #[strum(to_string = "Most HP")]
    MostHp,
}

impl MonsterOrder {
    fn rank(self, who: &Creature) -> i32 {
        match self {
            Self::Weakest => who.worth() as i32,
            Self::Strongest => -(who.worth() as i32),
            Self::Name => 0,
            Self::MostHp => -who.max_hp,
        }
    }
}

/// The search box, and a list of the monsters found. Homemade ones come first.
#[component]
pub fn MonsterFinder(
    /// Of the list.
    class: &'static str,
    /// Draws the `li` for a monster, given whether it is homemade.
    #[prop(into)]
    item: Callback<(Arc<Creature>, bool), AnyView>,
) -> impl IntoView {
    let app = use_app();
    let (search, order, most) =
        (RwSignal::new(String::new()), RwSignal::new(MonsterOrder::Weakest), RwSignal::new(PAGE));
    let sorted = Memo::new(move |_| {
        let (collection, order) = (app.collection(), order.get());
        let mut all: Vec<_> = collection.monsters().into_iter().map(Arc::new).collect();
        all.sort_by_cached_key(|who| (collection.get(who.id).is_none(), order.rank(who), words::folded(who.called())));
        all
    });
    let found = Memo::new(move |_| {
        let search = search.read();
        sorted.read().iter().filter(|who| who.answers_to(&search)).map(|who| who.id).collect::<Vec<_>>()
    });
    let shown = use_gradual(Signal::derive(move || found.read().len().min(most.get())));
    let ids = Signal::derive(move || found.read().iter().copied().take(shown.get().min(most.get())).collect());
    let draw = move |id: Id| {
        let who = Memo::new(move |_| sorted.read().iter().find(|who| who.id == id).cloned());
        let is_homemade = app.collection().get(id).is_some();
        (move || who.get().map(|who| item.run((who, is_homemade)))).into_any()
    };
    let look_for = move |text| {
        search.set(text);
        most.set(PAGE);
    };
    let orders = move || picks(MonsterOrder::iter().map(|one| (one, one)), order.get(), move |to| order.set(to));
    let has_more = move || most.get() < found.read().len();

    view! {
        <div class="stack">
            <div class="monster-search">
                <label class="field">
                    <span>"Search monsters"</span>
                    <TextInput
                        label="Search monsters"
                        placeholder="poison, flies, boss…"
                        value=search
                        on_input=look_for
                        attr:r#type="search"
                    />
                </label>
                <Select label="Sort" options=orders />
            </div>
            <ul class=class aria-label="Monsters">
                <EachId ids item=draw />
            </ul>
            <Show when=has_more>
                <Button on_press=move || *most.write() += PAGE>"Show more"</Button>
            </Show>
            <Show when=move || found.read().is_empty()>
                <Empty icon=Glyph::MONSTER text="Nothing answers to that. Try fewer words, or make it yourself." />
            </Show>
        </div>
    }
}

/// It stays open for more picks.
#[component]
pub fn MonsterPicker(on_pick: OnPick<(Creature, u32)>) -> impl IntoView {
    let (app, count) = (use_app(), RwSignal::new(1));
    // Gathering the monsters would hold up the dialog itself.
    let (is_painted, set_painted) = signal(false);
    Effect::new(move || {
        spawn_local(async move {
            time::painted().await;
            set_painted.try_set(true);
        })
    });
    let item = move |who: Arc<Creature>, is_homemade: bool| {
        let (name, worth, on_pick) = (who.called().to_owned(), who.worth(), on_pick.clone());
        let likeness = who.likeness();
        let pick = move |_| {
            on_pick((Creature::clone(&who), count.get() as u32));
            // Four goblins should not be followed by four dragons unasked.
            count.set(1);
        };
        view! {
            <li>
                <button class="monster-pick" on:click=pick>
                    <Face of=likeness />
                    <span class="grow">
                        <b>{name}</b>
                        " "
                        <Rating worth />
                    </span>
                    {is_homemade.then(|| view! { <Tag text="Yours" /> })}
                    <Icon glyph=Glyph::PLUS />
                </button>
            </li>
        }
        .into_any()
    };
    view! {
        <div class="stack monster-picker">
            <div class="actions">
                <Stepper
                    label="How many"
                    value=count
                    range=1..=MOST_MONSTERS as i32
                    on_change=move |to| count.set(to)
                />
                <Button look=Look::Primary on_press=move || app.close()>
                    "Done"
                </Button>
            </div>
            <Show when=move || is_painted.get()>
                <MonsterFinder class="monster-picks" item=item.clone() />
            </Show>
        </div>
    }
}
