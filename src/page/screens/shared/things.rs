//! A link to homemade things, or to characters of whom the device already has a copy.

use std::sync::Arc;

use d4::Id;
use d4::game::copies::Picks;
use d4::game::parcel::{Clash, Parcel, Standing};
use d4::save::link;
use leptos::prelude::*;

use super::{NotNow, Summary, Unreadable, about_notes, add_label, route_to, send};
use crate::app::use_app;
use crate::kit::{Button, Choice, Look, Panel, Tag, picks};
use crate::widgets::{Destination, HomemadePreview, MergePreview};

#[component]
pub fn SharedThings(code: String) -> impl IntoView {
    let parcel = match link::decode(&code) {
        Ok(parcel) => Arc::new(parcel),
        Err(bad) => return view! { <Unreadable bad /> }.into_any(),
    };
    let (app, wanted_here) = (use_app(), RwSignal::new(false));
    let found = Memo::new({
        let parcel = parcel.clone();
        move |_| {
            let find = if wanted_here.get() { Destination::here } else { Destination::of };
            (app.session(|session| find(parcel.clone(), session)), app.collection().standings(&parcel.homemade))
        }
    });
    let preview = move || {
        let ((destination, homemade), parcel) = (found.get(), parcel.clone());
        untrack(|| view! { <Preview parcel destination homemade wanted_here /> }.into_any())
    };
    preview.into_any()
}

/// How one thing in the link stands to the copy that is here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kinship {
    New,
    Same,
    Older,
    /// A character with changes to take.
    Newer,
    /// A homemade thing, which has no lineage.
    Differs,
}

type Choices = RwSignal<Vec<(Id, Clash)>>;

#[component]
fn Preview(
    parcel: Arc<Parcel>,
    destination: Destination,
    homemade: Vec<Standing>,
    wanted_here: RwSignal<bool>,
) -> impl IntoView {
    let (app, choices): (_, Choices) = (use_app(), RwSignal::default());
    let mut cards: Vec<(Id, &str, Kinship, AnyView)> = Vec::new();
    for who in &parcel.characters {
        let (id, merge) = (who.id, destination.merge(who.id).map(Arc::new));
        let (kinship, choice) = match &merge {
            None => (Kinship::New, Clash::KeepBoth),
            Some(merge) if merge.brings_news() => (Kinship::Newer, Clash::Merge(Picks::default())),
            Some(merge) => (if merge.differs() { Kinship::Older } else { Kinship::Same }, Clash::KeepMine),
        };
        choices.write().push((id, choice));
        let body = match merge.filter(|merge| merge.differs()) {
            Some(merge) => {
                let picks = Signal::derive(move || Clash::chosen(&choices.read(), id).picks());
                let on_pick = move |picks| choices.write().push((id, Clash::Merge(picks)));
                view! { <MergePreview merge picks on_pick /> }.into_any()
            }
            None => view! { <Summary who=Arc::new(who.clone()) /> }.into_any(),
        };
        cards.push((id, who.called(), kinship, body));
    }
    for (kept, standing) in parcel.homemade.iter().zip(homemade) {
        let kinship = match standing {
            Standing::New => Kinship::New,
            Standing::Same => Kinship::Same,
            Standing::Differs => Kinship::Differs,
        };
        let body = view! { <HomemadePreview kept=Arc::new(kept.clone()) /> }.into_any();
        cards.push((kept.id, kept.thing.name(), kinship, body));
    }

    let (first, kinships) = (cards[0].0, cards.iter().map(|card| card.2).collect::<Vec<_>>());
    let (notice, route) = (destination.notice(), route_to(&parcel));
    let held = StoredValue::new((destination, route));
    let receive = move |choices| {
        let (destination, route) = held.get_value();
        destination.command(app, choices).into_iter().for_each(|command| send(app, route.clone(), command));
    };
    let open_yours = move || {
        let (destination, route) = held.get_value();
        destination.open(app);
        app.move_on(route);
    };
    let (label, go_on): (_, Callback<()>) = match kinships[..] {
        _ if kinships.iter().all(|kinship| matches!(kinship, Kinship::Same | Kinship::Older)) => {
            ("Open yours", open_yours.into())
        }
        [Kinship::Differs] => ("Update mine", (move || receive(vec![(first, Clash::Update)])).into()),
        _ => {
            let is_an_update = !parcel.characters.is_empty() && !kinships.contains(&Kinship::New);
            (if is_an_update { "Update mine" } else { add_label(&parcel) }, (move || receive(choices.get())).into())
        }
    };
    let other_way = match (&notice, &kinships[..]) {
        (Some(_), _) => {
            Some(view! { <Button on_press=move || wanted_here.set(true)>"Add to this game instead"</Button> })
        }
        (_, [Kinship::Older | Kinship::Newer | Kinship::Differs]) => {
            Some(view! { <Button on_press=move || receive(vec![(first, Clash::KeepBoth)])>"Keep both"</Button> })
        }
        _ => None,
    };
    let choices = (cards.len() > 1).then_some(choices);
    let cards =
        cards.into_iter().map(|(id, name, kinship, body)| card(id, name, kinship, body, choices)).collect_view();
    view! {
        {notice.map(|notice| view! { <p class="banner">{notice}</p> })}
        {about_notes(&parcel)}
        {cards}
        <div class="actions">
            <Button look=Look::Primary class="big" on_press=go_on>
                {label}
            </Button>
            {other_way}
            <NotNow />
        </div>
    }
}

/// One of several has `choices` of its own.
fn card(id: Id, name: &str, kinship: Kinship, body: AnyView, choices: Option<Choices>) -> AnyView {
    let (tag, update) = match kinship {
        Kinship::New => (None, None),
        Kinship::Same => (Some(("You have this already", "good")), None),
        Kinship::Older => (Some(("Older than yours", "")), None),
        Kinship::Newer => (Some(("Has changes for yours", "good")), Some(Clash::Merge(Picks::default()))),
        Kinship::Differs => (Some(("Differs from yours", "bad")), Some(Clash::Update)),
    };
    let tag = tag.map(|(text, class)| {
        view! {
            <div>
                <Tag text class />
            </div>
        }
    });
    let choice = choices.zip(update).map(|(choices, update)| {
        let options = move || {
            let chosen = Clash::chosen(&choices.read(), id);
            let update = chosen.picks().map_or(update.clone(), Clash::Merge);
            let all = [(update, "Update mine"), (Clash::KeepBoth, "Keep both"), (Clash::KeepMine, "Keep mine")];
            picks(all, chosen, move |clash| choices.write().push((id, clash)))
        };
        view! { <Choice label="What to do with it" options /> }
    });
    view! { <Panel title=name>{tag} {body} {choice}</Panel> }.into_any()
}
