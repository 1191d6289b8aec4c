//! The rules of pushing your luck, and the game's mishap table.

use d4::game::Setup;
use d4::rules::house::{HouseRule, HouseRules, MishapTable};
use d4::rules::mishap::{Mishap, risk};
use d4::rules::table::Row;
use leptos::prelude::*;

use crate::app::{Route, use_app};
use crate::kit::{Die, Fold, Hint, Panel, Select, picks};
use crate::widgets::{Link, LuckFaces, Terms};

/// Each stage of the day, by the attempts made before it.
const STAGES: [(u32, &str); 3] = [(0, "First try of the day"), (1, "Second and third"), (3, "After that")];

#[component]
pub fn LuckRules() -> impl IntoView {
    let app = use_app();
    let stage = |(earlier, name): (u32, &'static str)| {
        view! {
            <li>
                <LuckFaces risk=risk(earlier) />
                <small>{name}</small>
            </li>
        }
    };
    // The posted table stands in for one of the AAID's that has been deleted.
    let table = move || match app.house().mishap_table {
        MishapTable::Own(id) if app.collection().table(id).is_err() => MishapTable::Posted,
        table => table,
    };
    let tables = move || {
        let (house, collection) = (app.house(), app.collection());
        let printed = HouseRule::MishapTable.options(house).into_iter().map(|(name, house)| (house.mishap_table, name));
        let own = collection.tables().into_iter().map(|(id, table)| (MishapTable::Own(id), &*table.name));
        let pick = move |mishap_table| app.send_quietly(Setup::HouseRules(HouseRules { mishap_table, ..house }));
        picks(printed.chain(own), table(), pick)
    };
    let rows = move || match table() {
        MishapTable::Own(id) => {
            view! { <Link to=Route::OwnTable(id)>"See the rows of your own table"</Link> }.into_any()
        }
        printed => {
            let rows = printed.rows();
            let rows = rows.iter().zip(1..).map(|(&row, face)| mishap_row(row, rows.len() as u32, face)).collect_view();
            view! { <ol class="items">{rows}</ol> }.into_any()
        }
    };
    view! {
        <Panel title="Pushing your luck" class="luck-rules">
            <p>
                <Terms text="A caster may try a spell that is not memorized, but a d6 comes first. The filled faces bring a mishap." />
            </p>
            <ul class="luck-steps">{STAGES.map(stage)}</ul>
            {(!app.is_guest()).then(|| view! { <Select label="Mishap table" options=tables /> })}
            <Fold summary=|| "What could go wrong">{rows}</Fold>
            <Hint>
                "From the post “Casting Unmemorized Spells” (26 May 2011). The names of the mishaps are ours."
            </Hint>
        </Panel>
    }
}

fn mishap_row(row: Row<Mishap>, sides: u32, face: u32) -> AnyView {
    let (name, about) = match row {
        Row::Gives(mishap) => (mishap.name(), mishap.about()),
        Row::RollAgain => ("Roll again", ""),
    };
    view! {
        <li class="item">
            <Die sides face=face.to_string() />
            <div class="grow">
                <b>{name}</b>
                <Hint>
                    <Terms text=about />
                </Hint>
            </div>
        </li>
    }
    .into_any()
}
