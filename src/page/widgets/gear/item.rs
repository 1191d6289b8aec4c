//! One carried item: giving it away, rewriting it, or dropping it.

use d4::Id;
use d4::game::campaign::Stash;
use d4::game::collection::{Collect, Homemade};
use d4::game::{Gear, Handling};
use d4::rules::item::{Item, ItemId, ItemKind};
use leptos::prelude::*;

use super::giving::Giving;
use super::{ItemFields, state_of};
use crate::app::use_app;
use crate::kit::{Button, Glyph, Hint, Look, Show};
use crate::widgets::{DoneFooter, Terms};

#[component]
pub fn ItemDetails(owner: Id, id: ItemId) -> impl IntoView {
    let app = use_app();
    let who = app.creature(owner);
    let item = Signal::derive(move || who.read().item(id).cloned().unwrap_or(Item::new("", 0, ItemKind::Plain)));
    let heading = move || {
        let item = item.get();
        let state = state_of(&item, app.house());
        view! {
            <h3>
                <Terms text=item.called() />
            </h3>
            <Hint>
                <Terms text=state />
            </Hint>
        }
    };
    let give = move |to| match to {
        Some(to) => app.send_and_close(Gear(owner, Handling::Give(id, to))),
        None => app.send_and_close(Stash::Put(owner, id)),
    };
    let gone = || view! { <Hint>"That item is no longer here."</Hint> };
    view! {
        <Show when=move || who.read().item(id).is_ok() fallback=gone>
            <div class="stack">
                <div>{heading}</div>
                <Show when=move || !item.read().is_natural()>
                    <Giving from=owner shared="The party's stash" on_give=give />
                </Show>
                <ItemFields
                    item
                    is_carried=true
                    on_change=move |item| app.send_quietly(Gear(owner, Handling::Change(item)))
                />
                <Button look=Look::Quiet on_press=move || app.send(Collect::Add(Homemade::Item(item.get().renewed())))>
                    "Keep a copy in the shop"
                </Button>
                <DoneFooter>
                    <Button icon=Glyph::DELETE on_press=move || app.send_and_close(Gear(owner, Handling::Drop(id)))>
                        "Drop"
                    </Button>
                </DoneFooter>
            </div>
        </Show>
    }
}
