//! A table on a screen of its own.

use std::sync::Arc;

use d4::Id;
use d4::game::Setup;
use d4::game::collection::Collect;
use d4::game::parcel::Parcel;
use d4::reference::slug;
use d4::rules::house::{HouseRules, MishapTable};
use d4::rules::listing::Listing;
use d4::rules::own_table::OwnTable;
use leptos::prelude::*;

use super::flaws::Flaws;
use crate::app::{Route, use_app};
use crate::kit::{Checkbox, Glyph, Hint, Icon, IconButton, Look, Screen, Tag};
use crate::widgets::{BackLink, Link, PrintedTable, RollableTable, offer_to_share};

#[component]
pub fn PrintedTableScreen(listing: &'static Listing) -> impl IntoView {
    let copy = listing.dice.map(|_| {
        view! {
            <div class="row">
                <Link to=Route::CopyTable(slug(listing.name)) look=Look::Plain>
                    <Icon glyph=Glyph::COPY />
                    "Make my own version"
                </Link>
            </div>
        }
    });
    view! {
        <Screen title=listing.name class="reading" actions=|| view! { <BackLink to=Route::Tables name="Tables" /> }>
            {listing
                .is_ours
                .then(|| {
                    view! {
                        <Hint>
                            <Tag text="Ours" class="ours" />
                            " Not from the rulebook. We made this one up."
                        </Hint>
                    }
                })}
            <div class="panel">
                <PrintedTable listing />
            </div>
            {copy}
        </Screen>
    }
}

/// The table must be in the collection when this is first drawn.
#[component]
pub fn OwnTableScreen(id: Id) -> impl IntoView {
    let app = use_app();
    let table = Memo::new(move |last: Option<&Arc<OwnTable>>| {
        let now = app.collection().table(id).ok().cloned().map(Arc::new);
        now.or(last.cloned()).expect("it was here at first")
    });
    let is_for_mishaps = Signal::derive(move || app.house().mishap_table == MishapTable::Own(id));
    let choose = move || {
        let mishap_table = if is_for_mishaps.get() { MishapTable::default() } else { MishapTable::Own(id) };
        app.send(Setup::HouseRules(HouseRules { mishap_table, ..app.house() }));
    };
    let title = Signal::derive(move || table.read().name.clone());
    view! {
        <Screen title class="reading" actions=move || view! { <TableTools id /> }>
            <div class="panel">
                <RollableTable table=table.into() />
            </div>
            {move || view! { <Flaws flaws=app.collection().flaws_of(&table.read()) /> }}
            <Checkbox label="This game's mishap table" checked=is_for_mishaps on_toggle=choose />
        </Screen>
    }
}

#[component]
fn TableTools(id: Id) -> impl IntoView {
    let app = use_app();
    let share = move || offer_to_share(app, Parcel::of_kept(&app.collection(), id));
    let delete = move || {
        app.move_on(Route::Tables);
        app.send(Collect::Discard(id));
    };
    view! {
        <div class="row">
            <BackLink to=Route::Tables name="Tables" />
            <IconButton icon=Glyph::EDIT label="Edit" on_press=move || app.go(Route::EditTable(id)) />
            <IconButton icon=Glyph::SHARE label="Share" on_press=share />
            <IconButton icon=Glyph::PRINT label="Print" on_press=move || app.print() />
            <IconButton icon=Glyph::DELETE label="Delete" on_press=delete />
        </div>
    }
}
