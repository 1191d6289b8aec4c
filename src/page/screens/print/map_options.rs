//! Choosing which map to print at full size.

use d4::Id;
use d4::game::World;
use d4::game::collection::Homemade;
use d4::game::encounter::Encounter;
use d4::map::StockMap;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::pages::Page;
use crate::app::App;
use crate::kit::{Select, picks};
use crate::widgets::Token;

#[derive(Clone, Copy, PartialEq)]
enum MapSource {
    InTracker,
    OfEncounter(Id),
    Stock(StockMap),
}

fn sources(World { game, collection }: &World) -> Vec<(MapSource, String)> {
    let fight = game.board().map(|_| (MapSource::InTracker, "The fight in the tracker".into()));
    let planned = collection.kept.iter().filter_map(|kept| match &kept.thing {
        Homemade::Encounter(plan) if plan.map.is_some() => {
            Some((MapSource::OfEncounter(kept.id), plan.called().into()))
        }
        _ => None,
    });
    fight.into_iter().chain(planned).chain(StockMap::iter().map(|it| (MapSource::Stock(it), it.to_string()))).collect()
}

/// The map, then a token for everyone who would be on it.
fn pages(World { game, collection }: &World, (source, name): (MapSource, String)) -> Option<Vec<Page>> {
    let plan = match source {
        MapSource::InTracker => return Some(Page::map(&name, &game.board()?.map, &Token::all_in(game, None))),
        MapSource::OfEncounter(id) => match collection.get(id)? {
            Homemade::Encounter(plan) => plan.clone(),
            _ => return None,
        },
        MapSource::Stock(stock) => Encounter { map: Some(stock.map()), ..Encounter::default() },
    };
    Some(Page::map(&name, plan.map.as_ref()?, &Token::all_in(&plan.rehearsal(game), None)))
}

pub fn map_options(app: App) -> (AnyView, Memo<Vec<Page>>) {
    let wanted = RwSignal::new(MapSource::InTracker);
    let chosen = move || {
        let mut all = sources(&app.world());
        all.swap_remove(all.iter().position(|(source, _)| *source == wanted.get()).unwrap_or(0))
    };
    let options = move || picks(sources(&app.world()), chosen().0, move |source| wanted.set(source));
    (
        view! { <Select label="Map" options /> }.into_any(),
        Memo::new(move |_| pages(&app.world(), chosen()).unwrap_or_default()),
    )
}
