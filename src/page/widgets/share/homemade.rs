//! A homemade thing that has come in a link.

use std::sync::Arc;

use d4::adventure::AdventureReader;
use d4::game::collection::{Homemade, Kept};
use d4::game::narration::Manuscript;
use d4::rules::own_table::OwnTable;
use d4::words;
use leptos::prelude::*;

use crate::kit::Hint;
use crate::widgets::{MapPicture, StatBlock, Terms};

const ROWS_SHOWN: usize = 8;

#[component]
pub fn HomemadePreview(kept: Arc<Kept>) -> impl IntoView {
    let kind = kept.thing.kind();
    let body = match &kept.thing {
        Homemade::Monster(who) => view! { <StatBlock who=Arc::from(who.clone()) /> }.into_any(),
        Homemade::Encounter(encounter) => {
            let map = encounter.map.clone().map(|map| view! { <MapPicture map /> });
            (paragraphs(&[encounter.summary(), encounter.notes.clone()]), map).into_any()
        }
        Homemade::Adventure(written) => paragraphs(&[scene_titles(written)]),
        Homemade::Table(table) => first_rows(table),
        Homemade::Item(item) => paragraphs(&[item.about()]),
        Homemade::Status(status) => paragraphs(&[status.about()]),
        Homemade::Roll(notation) => paragraphs(std::slice::from_ref(notation)),
    };
    view! {
        <p class="billing">{kind}</p>
        {body}
    }
}

fn paragraphs(texts: &[String]) -> AnyView {
    let paragraph = |text: &String| {
        let text = text.clone();
        view! {
            <p>
                <Terms text />
            </p>
        }
    };
    let paragraphs = texts.iter().filter(|text| !text.is_empty()).map(paragraph).collect_view();
    view! { <div class="share-facts">{paragraphs}</div> }.into_any()
}

/// Its text is left out, since whoever opens the link may be about to play it.
fn scene_titles(written: &Manuscript) -> String {
    let adventure = AdventureReader::default().read(&written.text).unwrap_or_default();
    let titles: Vec<&str> = adventure.scenes.iter().map(|scene| &*scene.title).collect();
    format!("{}: {}", words::count(titles.len() as u32, "scene"), titles.join(" · "))
}

fn first_rows(table: &OwnTable) -> AnyView {
    let rows = table.rows.iter().take(ROWS_SHOWN).map(|row| {
        let (rolls, text) = (row.rolls(), row.text.clone());
        view! {
            <p>
                <b>{rolls}</b>
                " "
                <Terms text />
            </p>
        }
    });
    let rows = rows.collect_view();
    let size = format!("{} on {}.", words::count(table.rows.len() as u32, "row"), table.dice);
    view! { <div class="share-facts">{rows}<Hint>{size}</Hint></div> }.into_any()
}
