//! Choosing which map to print at full size.

use d4::Id;
use d4::adventure::{self, Adventure};
use d4::game::collection::Homemade;
use d4::game::encounter::Encounter;
use d4::game::{USUAL_PARTY, World};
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
    /// By its place among the maps of the adventure at hand.
    OfAdventure(usize),
    OfEncounter(Id),
    Stock(StockMap),
}

/// The maps of the adventure at hand, each named for it and for its scene.
fn adventure_plans(world: &World) -> Vec<Encounter> {
    let adventure =
        adventure::at_hand(world).and_then(|id| Adventure::open(&world.collection, id).ok()).unwrap_or_default();
    let size = Some(world.game.party().len()).filter(|&size| size > 0).unwrap_or(USUAL_PARTY as usize);
    let mut all = Vec::new();
    for plans in adventure.parts().map(|scene| scene.map_plans(size)) {
        let are_several = plans.len() > 1;
        for (plan, number) in plans.into_iter().zip(1..) {
            let number = if are_several { format!(" ({number})") } else { String::new() };
            all.push(Encounter { name: format!("{}: {}{number}", adventure.title, plan.name), ..plan });
        }
    }
    all
}

fn sources(World { game, collection }: &World, plans: &[Encounter]) -> Vec<(MapSource, String)> {
    let fight = game.board().map(|_| (MapSource::InTracker, "The fight in the tracker".into()));
    let scenes = plans.iter().enumerate().map(|(place, plan)| (MapSource::OfAdventure(place), plan.name.clone()));
    let saved = collection.kept.iter().filter_map(|kept| match &kept.thing {
        Homemade::Encounter(plan) if plan.map.is_some() => {
            Some((MapSource::OfEncounter(kept.id), plan.called().into()))
        }
        _ => None,
    });
    let stock = StockMap::iter().map(|it| (MapSource::Stock(it), it.to_string()));
    fight.into_iter().chain(scenes).chain(saved).chain(stock).collect()
}

/// The map, then a token for everyone who would be on it.
fn pages(
    World { game, collection }: &World,
    plans: &[Encounter],
    (source, name): (MapSource, String),
) -> Option<Vec<Page>> {
    let plan = match source {
        MapSource::InTracker => return Some(Page::map(&name, &game.board()?.map, &Token::all_in(game, None))),
        MapSource::OfAdventure(place) => plans.get(place)?.clone(),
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
    let plans = Memo::new(move |_| adventure_plans(&app.world()));
    let chosen = move || {
        let mut all = sources(&app.world(), &plans.read());
        all.swap_remove(all.iter().position(|(source, _)| *source == wanted.get()).unwrap_or(0))
    };
    let options = move || picks(sources(&app.world(), &plans.get()), chosen().0, move |source| wanted.set(source));
    (
        view! { <Select label="Map" options /> }.into_any(),
        Memo::new(move |_| pages(&app.world(), &plans.get(), chosen()).unwrap_or_default()),
    )
}
