//! What a link holds, shown before anything changes.

use std::sync::Arc;

use d4::Id;
use d4::game::Topic;
use d4::game::collection::{Collection, Homemade, Kept};
use d4::game::parcel::{Clash, Parcel, Receive, ReceiveCharacters, Standing};
use d4::game::particulars::{Difference, differences, lists};
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use d4::save::link::{self, BadLink};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::app::{App, Dialog, Later, Part, Route, use_app};
use crate::kit::{Button, Choice, Hint, Look, Numeral, Panel, Screen, Tag, picks};
use crate::widgets::{Bars, HomemadePreview, Link};

/// How a preview deals with a parcel. It is handed in, so that the code for homemade things is in a later download.
#[derive(Clone, Copy)]
struct Handling {
    standings: fn(&Collection, &[Kept]) -> Vec<Standing>,
    draw: fn(&Kept) -> AnyView,
    accept: fn(App, Arc<Parcel>, Vec<(Id, Clash)>),
}

#[component]
pub fn Shared(code: String) -> impl IntoView {
    let handling = Handling {
        standings: |_, _| Vec::new(),
        draw: |_| ().into_any(),
        accept: |app, parcel, choices| send(app, home_of(&parcel), ReceiveCharacters(parcel, choices)),
    };
    let body = match link::decode_characters(&code) {
        Ok(Some(parcel)) => view! { <Preview parcel=Arc::new(parcel) handling /> }.into_any(),
        Ok(None) => view! { <Later part=Part::SharedThings(code) /> }.into_any(),
        Err(bad) => view! { <Unreadable bad /> }.into_any(),
    };
    view! {
        <Screen title="Shared with you" class="share-preview">
            {body}
        </Screen>
    }
}

#[component]
pub fn SharedThings(code: String) -> impl IntoView {
    let handling = Handling {
        standings: Collection::standings,
        draw: |kept| view! { <HomemadePreview kept=Arc::new(kept.clone()) /> }.into_any(),
        accept: |app, parcel, choices| send(app, home_of(&parcel), Receive(parcel, choices)),
    };
    match link::decode(&code) {
        Ok(parcel) => view! { <Preview parcel=Arc::new(parcel) handling /> }.into_any(),
        Err(bad) => view! { <Unreadable bad /> }.into_any(),
    }
}

#[component]
fn Unreadable(bad: BadLink) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="banner" role="alert">
            <p>{format!("{bad} Nothing has changed.")}</p>
        </div>
        <div class="row">
            <Button on_press=move || app.open(Dialog::OpenLink)>"Paste a link"</Button>
            <Link to=Route::Characters look=Look::Quiet>
                "Not now"
            </Link>
        </div>
    }
}

fn send(app: App, home: Route, command: impl Topic + 'static) {
    app.send_then(command, move |outcome| {
        // A copy that was kept beside one's own has a new id.
        app.move_on(outcome.subject.filter(|_| matches!(home, Route::Sheet(_))).map_or(home.clone(), Route::Sheet));
        app.notices.toast(outcome.entry.summary());
    });
}

/// Where what a parcel holds is to be found, once it is here.
fn home_of(parcel: &Parcel) -> Route {
    match (&parcel.characters[..], parcel.homemade.first()) {
        ([one], _) => Route::Sheet(one.id),
        ([], Some(kept)) if matches!(kept.thing, Homemade::Table(_)) => Route::Tables,
        ([], Some(kept)) if matches!(kept.thing, Homemade::Adventure(_)) => Route::Adventures,
        ([], Some(kept)) if matches!(kept.thing, Homemade::Monster(_) | Homemade::Encounter(_)) => {
            Route::Monster(kept.id)
        }
        _ => Route::Characters,
    }
}

#[component]
fn Preview(parcel: Arc<Parcel>, handling: Handling) -> impl IntoView {
    let (app, choices) = (use_app(), RwSignal::new(Vec::new()));
    let is_alone = parcel.characters.len() + parcel.homemade.len() == 1;
    let (without_notes, parcel) = (parcel.without_notes, StoredValue::new(parcel));
    let standings = Memo::new(move |_| {
        let (world, parcel) = (app.world(), parcel.read_value());
        let characters = parcel.characters.iter().map(|who| parcel.standing(who, &world.game));
        characters.chain((handling.standings)(&world.collection, &parcel.homemade)).collect::<Vec<_>>()
    });
    let receive = move |choices| (handling.accept)(app, parcel.get_value(), choices);

    let card = move |id: Id, name: &str, standing: Standing, body: AnyView| {
        let options =
            move || picks(CLASHES, Clash::chosen(&choices.read(), id), move |clash| choices.write().push((id, clash)));
        view! {
            <Panel title=name>
                {(standing == Standing::Same)
                    .then(|| {
                        view! {
                            <div>
                                <Tag text="You have this already" class="good" />
                            </div>
                        }
                    })}
                {(standing == Standing::Differs)
                    .then(|| {
                        view! {
                            <div>
                                <Tag text="Differs from yours" class="bad" />
                            </div>
                        }
                    })} {body}
                {(standing == Standing::Differs && !is_alone)
                    .then(|| view! { <Choice label="Which copy wins?" options /> })}
            </Panel>
        }
    };
    let cards = move || {
        let (parcel, world, standings) = (parcel.get_value(), app.world(), standings.get());
        let (of_characters, of_homemade) = standings.split_at(parcel.characters.len());
        let characters = parcel.characters.iter().zip(of_characters).map(|(who, &standing)| {
            let body = match world.game.creature(who.id) {
                Ok(mine) if standing == Standing::Differs => {
                    view! { <Differences found=differences(mine, &parcel.updated(mine, who)) /> }.into_any()
                }
                _ => view! { <Summary who=Arc::new(who.clone()) /> }.into_any(),
            };
            card(who.id, who.called(), standing, body)
        });
        let homemade = parcel
            .homemade
            .iter()
            .zip(of_homemade)
            .map(|(kept, &standing)| card(kept.id, kept.thing.name(), standing, (handling.draw)(kept)));
        characters.chain(homemade).collect_view()
    };
    let buttons = move || {
        let parcel = parcel.get_value();
        let first = parcel.characters.first().map_or_else(|| parcel.homemade[0].id, |who| who.id);
        let add = match (&standings.read()[..], parcel.characters.len()) {
            (all, _) if all.iter().all(|&standing| standing == Standing::Same) => {
                return view! {
                    <Link to=home_of(&parcel) look=Look::Primary class="big">
                        "Open yours"
                    </Link>
                }
                .into_any();
            }
            ([Standing::Differs], _) => {
                return view! {
                    <Button look=Look::Primary class="big" on_press=move || receive(vec![(first, Clash::Update)])>
                        "Update mine"
                    </Button>
                    <Button on_press=move || receive(vec![(first, Clash::KeepBoth)])>"Keep both"</Button>
                }
                .into_any();
            }
            (_, 0) => "Add to my collection",
            (_, 1) => "Add character",
            _ => "Add characters",
        };
        view! {
            <Button look=Look::Primary class="big" on_press=move || receive(choices.get())>
                {add}
            </Button>
        }
        .into_any()
    };
    view! {
        {without_notes
            .then(|| view! { <Hint>"The notes were too long for the QR code. Any you already have will stay."</Hint> })}
        {cards}
        <div class="actions">
            {buttons}<Link to=Route::Characters look=Look::Quiet>
                "Not now"
            </Link>
        </div>
    }
}

const CLASHES: [(Clash, &str); 3] =
    [(Clash::Update, "Update mine"), (Clash::KeepBoth, "Keep both"), (Clash::KeepMine, "Keep mine")];

#[component]
fn Summary(who: Arc<Creature>) -> impl IntoView {
    let stats = Stat::iter()
        .map(|stat| view! { <Numeral caption=stat.short() value=who.stat(stat).to_string() /> })
        .collect_view();
    let facts = lists(&who).into_iter().chain([("Notes", who.notes.clone())]).filter(|(_, text)| !text.is_empty());
    view! {
        <p class="billing">{who.billing_with_player()}</p>
        <div class="figures">{stats}</div>
        <Bars who=who.clone() />
        <div class="share-facts">
            {facts
                .map(|(what, text)| {
                    view! {
                        <p>
                            <b>{what}</b>
                            " "
                            {text}
                        </p>
                    }
                })
                .collect_view()}
        </div>
    }
}

#[component]
fn Differences(found: Vec<Difference>) -> impl IntoView {
    if found.is_empty() {
        return view! { <Hint>"Only small print differs, such as an item's price or a status's effects."</Hint> }
            .into_any();
    }
    let row = |Difference { what, mine, theirs }| {
        view! {
            <tr>
                <th>{what}</th>
                <td>{mine}</td>
                <td>{theirs}</td>
            </tr>
        }
    };
    view! {
        <table class="share-differences" aria-label="Differences">
            <thead>
                <tr>
                    <th>"What"</th>
                    <th>"Yours"</th>
                    <th>"Theirs"</th>
                </tr>
            </thead>
            <tbody>{found.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
