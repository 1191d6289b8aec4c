//! Handing something to another character or to the party, and the purse.

use d4::Id;
use d4::game::campaign::Stash;
use d4::game::{Edit, EditSheet, Gear, Handling};
use d4::rules::figure::Figure;
use d4::rules::limits::MOST_WEALTH;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Form, Select, Show, Stepper, picks};
use crate::widgets::DoneFooter;

/// Draws nothing when there is nobody else.
#[component]
pub fn Giving(
    from: Id,
    /// What the party's own holding is called.
    shared: &'static str,
    /// Hears `None` for the party.
    #[prop(into)]
    on_give: Callback<(Option<Id>,)>,
    /// The fields that say what is given.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let (app, picked) = (use_app(), RwSignal::new(None));
    let others = move || {
        let world = app.world();
        let others = world.game.party().into_iter().filter(|who| who.id != from);
        let mut others: Vec<_> = others.map(|who| (Some(who.id), who.called().to_owned())).collect();
        others.extend((!others.is_empty()).then(|| (None, shared.to_owned())));
        others
    };
    let receiver = move || {
        let others = others();
        Some(others.iter().find(|other| Some(other.0) == picked.get()).or(others.first())?.0)
    };
    let receivers = move || picks(others(), receiver().flatten(), move |to| picked.set(Some(to)));
    let give = move || receiver().into_iter().for_each(|to| on_give.run((to,)));
    let children = StoredValue::new(children);
    view! {
        <Show when=move || receiver().is_some()>
            <Form class="giving" on_submit=give>
                {children.get_value().map(|children| children())}
                <Select label="Give to" options=receivers />
                <Button>"Give"</Button>
            </Form>
        </Show>
    }
}

#[component]
pub fn Purse(id: Id) -> impl IntoView {
    let app = use_app();
    let (who, gift) = (app.creature(id), RwSignal::new(1));
    let give = move |to| match to {
        Some(to) => app.send_and_close(Gear(id, Handling::GiveGold(gift.get() as u32, to))),
        None => app.send_and_close(Stash::Deposit(id, gift.get() as u32)),
    };
    view! {
        <div class="stack">
            <Stepper
                label="GP in the purse"
                value=Signal::derive(move || who.read().gold as i32)
                range=0..=MOST_WEALTH
                on_change=move |gold| app.send_quietly(EditSheet(id, Edit::Figure(Figure::Gold, gold)))
            />
            <Giving from=id shared="The party's purse" on_give=give>
                <Stepper label="GP to give away" value=gift range=1..=MOST_WEALTH on_change=move |to| gift.set(to) />
            </Giving>
            <DoneFooter />
        </div>
    }
}
