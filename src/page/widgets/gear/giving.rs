//! Handing something to another character, and the purse.

use d4::Id;
use d4::game::{Edit, EditSheet, Gear, Handling};
use d4::rules::figure::Figure;
use d4::rules::limits::MOST_WEALTH;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Form, Select, Show, Stepper, picks};
use crate::widgets::DoneButton;

/// Draws nothing when there is nobody else.
#[component]
pub fn Giving(
    from: Id,
    #[prop(into)] on_give: Callback<(Id,)>,
    /// The fields that say what is given.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let (app, picked) = (use_app(), RwSignal::new(None));
    let others = move || {
        let world = app.world();
        let others = world.game.party().into_iter().filter(|who| who.id != from);
        others.map(|who| (Some(who.id), who.called().to_owned())).collect::<Vec<_>>()
    };
    let receiver = move || {
        let others = others();
        others.iter().find(|other| other.0 == picked.get()).or(others.first())?.0
    };
    let receivers = move || picks(others(), receiver(), move |to| picked.set(to));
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
    let give = move |to| app.send_and_close(Gear(id, Handling::GiveGold(gift.get() as u32, to)));
    view! {
        <div class="stack">
            <Stepper
                label="GP in the purse"
                value=Signal::derive(move || who.read().gold as i32)
                range=0..=MOST_WEALTH
                on_change=move |gold| app.send_quietly(EditSheet(id, Edit::Figure(Figure::Gold, gold)))
            />
            <Giving from=id on_give=give>
                <Stepper label="GP to give away" value=gift range=1..=MOST_WEALTH on_change=move |to| gift.set(to) />
            </Giving>
            <div class="actions">
                <DoneButton />
            </div>
        </div>
    }
}
