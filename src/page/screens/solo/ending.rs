//! How it ended: the stone or the banner, the tale, and ways to pass it on.

use std::sync::Arc;

use d4::dice::Dice;
use d4::game::Roster;
use d4::game::copies::{Merge, MergeCharacter, Picks};
use d4::rules::creature::Creature;
use d4::solo::{Fate, Memorial, Outing, Ticket, Told};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::choices::{Choices, Way};
use super::lobby::{abandoning, quest_of_the_day, stranger};
use super::telling::{Telling, face};
use super::{HALL, hall, prepare, set_out, under_way};
use crate::app::{App, Route, use_app};
use crate::browser::{calendar, files, page};
use crate::kit::{Button, Fold, Glyph, Hint, Look, Modal, Screen, Show};
use crate::widgets::{BackLink, Clashes, Link, LinkToCopy};

/// Of the tale. Those before them are folded away, so that what to do next is not far down.
const CHAPTERS_SHOWN: usize = 3;
const REWRITTEN: &str = "The quests have been rewritten since this link was made, so it cannot show how theirs went.";

#[component]
pub fn Ending(
    memorial: Memorial,
    /// The last moments.
    #[prop(optional)]
    told: Vec<Told>,
    #[prop(optional_no_strip)] warning: Option<AnyView>,
) -> impl IntoView {
    let (app, memorial) = (use_app(), Arc::new(memorial));
    let (hero, code, fate) = (memorial.hero.clone(), memorial.code.clone(), memorial.fate);
    let again = move || {
        let ticket = Ticket::from_code(&code).map_err(|bad| app.notices.problem(bad)).ok();
        set_out(app, ticket.map(|ticket| ticket.with_luck(app.fresh_dice().draw())));
    };
    let ways = match fate {
        Fate::Victory => {
            let (label, notes) =
                (format!("Send {} out again", hero.called()), vec!["A new quest, with all the loot".into()]);
            view! { <Way glyph=Glyph::MAP label notes on_press=move || set_out(app, prepare(app, Some(&hero))) /> }
        }
        _ => {
            let notes = vec!["The same hero and quest, with new dice".into()];
            view! { <Way glyph=Glyph::UNDO label="Try it again" notes on_press=again /> }
        }
    };
    let home = (fate != Fate::Death).then(|| homecoming(app, memorial.clone()));
    let ways = (stranger(app, Look::Primary), ways, home, quest_of_the_day(app));
    view! {
        <div class="solo solo-end">
            <Telling told />
            {monument(&memorial)}
            <div class="stack">
                <Choices>{ways}</Choices>
                {warning}
                {keepsakes(app, memorial)}
                <Link to=Route::Solo(HALL.into()) look=Look::Quiet>
                    "Hall of the fallen"
                </Link>
            </div>
        </div>
    }
}

/// One from the hall.
#[component]
pub fn Remembrance(memorial: Memorial) -> impl IntoView {
    view! { <Ending memorial warning=under_way(use_app()).as_deref().map(abandoning) /> }
}

/// Where a friend's link leads.
#[component]
pub fn Invitation(code: String) -> impl IntoView {
    let app = use_app();
    let theirs = match Outing::from_code(&d4::save::link::unwrapped(&code)) {
        Ok(theirs) => theirs,
        Err(bad) => {
            return view! {
                <Screen title="Play alone" actions=|| view! { <BackLink to=Route::Solo(HALL.into()) name="Quests" /> }>
                    <p class="banner" role="alert">
                        {bad.to_string()}
                    </p>
                    <Choices>{stranger(app, Look::Primary)}</Choices>
                </Screen>
            }
            .into_any();
        }
    };
    let (ticket, quest) = (theirs.ticket().clone(), theirs.itinerary().quest());
    let (label, notes) =
        (format!("Try it as {}", ticket.hero.called()), vec![format!("{quest}: the same hero, and the same dice")]);
    let monument = theirs.memorial(calendar::today()).map(|memorial| monument(&memorial));
    let title = monument.is_none().then(|| view! { <h1>{quest}</h1> });
    view! {
        <div class="solo solo-end">
            {title} <div class="solo-told">
                <p class="solo-words">"Somebody thinks that you could do no better."</p>
                <Choices>
                    <Way
                        glyph=Glyph::D4
                        look=Look::Primary
                        label
                        notes
                        on_press=move || set_out(app, Some(ticket.clone()))
                    />
                </Choices>
                {under_way(app).as_deref().map(abandoning)}
                {theirs.is_rewound().then(|| view! { <Hint>{REWRITTEN}</Hint> })}
            </div> {monument}
        </div>
    }
    .into_any()
}

fn monument(memorial: &Memorial) -> AnyView {
    let Memorial { hero, quest, fate, motto, last_word, mut tale, .. } = memorial.clone();
    let chapters = |start: usize, chapters: &[(String, String)]| {
        let chapter = |(scene, deeds): (String, String)| {
            view! {
                <li>
                    <b>{scene} ". "</b>
                    {deeds}
                </li>
            }
        };
        view! { <ol start=start>{chapters.iter().cloned().map(chapter).collect_view()}</ol> }
    };
    let last = tale.split_off(tale.len().saturating_sub(CHAPTERS_SHOWN));
    let last = chapters(tale.len() + 1, &last);
    let earlier = (!tale.is_empty()).then(|| {
        view! {
            <Fold summary=|| "How it came to this" class="working">
                {chapters(1, &tale)}
            </Fold>
        }
    });
    view! {
        <section class=format!("solo-monument {}", <&str>::from(fate)) aria-label="How it ended">
            <div class="solo-stone">
                {face(&hero)} <h1>
                    <small>{fate.heading()}</small>
                    " "
                    {hero.called().to_owned()}
                </h1> <p class="solo-motto">{motto}</p> <p>{last_word}</p>
            </div>
            <div class="panel">
                <h2>{quest}</h2>
                {earlier}
                {last}
                <p class="hint">{memorial.estate()}</p>
            </div>
        </section>
    }
    .into_any()
}

/// The one way in which playing alone reaches a game.
fn homecoming(app: App, memorial: Arc<Memorial>) -> AnyView {
    let (hero, game) = (memorial.hero.clone(), &app.world().game);
    let label = format!("Bring {} home", hero.called());
    if let (Ok(ours), Some(theirs)) = (game.creature(hero.id), hall(app).returning(&memorial)) {
        return view! { <Reunion label ours=ours.clone() theirs /> }.into_any();
    }
    let note = match game.creature(hero.id) {
        Ok(_) => format!("Replaces their sheet in {}, which Undo takes back", game.called()),
        Err(_) => format!("Adds them to the characters of {}", game.called()),
    };
    let bring = move || {
        let (id, mut who) = (hero.id, Creature { last_attack: None, ..Creature::clone(&hero) });
        // These never left home. With the lineage, other copies of the sheet can still merge with it.
        if let Ok(present) = app.world().game.creature(id).cloned() {
            (who.notes, who.player, who.lineage) = (present.notes, present.player, present.lineage);
        }
        app.send_then(Roster::Add(vec![who]), move |_| app.go(Route::Sheet(id)));
    };
    view! { <Way glyph=Glyph::CHARACTER label notes=vec![note] on_press=bring /> }.into_any()
}

/// Merges the quest into the sheet that it began from, and asks where that has since changed in the same place.
#[component]
fn Reunion(label: String, ours: Creature, theirs: Creature) -> impl IntoView {
    let (app, id, is_asking) = (use_app(), ours.id, RwSignal::new(false));
    let (has_clashes, copies) = (Merge::between(&ours, &theirs).has_clashes(), StoredValue::new((ours, theirs)));
    let on_merge = Callback::new(move |picks| {
        let theirs = Box::new(copies.get_value().1);
        app.send_then(MergeCharacter { theirs, picks }, move |_| app.go(Route::Sheet(id)));
    });
    let bring = move || if has_clashes { is_asking.set(true) } else { on_merge.run(Picks::default()) };
    let notes = vec!["Their sheet takes all that the quest changed".into()];
    view! {
        <Way glyph=Glyph::CHARACTER label notes on_press=bring />
        <Show when=move || is_asking.get()>
            <Modal title="Their sheet has changed too" on_close=move || is_asking.set(false)>
                <Clashes
                    ours=copies.get_value().0
                    theirs=copies.get_value().1
                    ours_name="At home"
                    theirs_name="From the quest"
                    on_merge
                />
            </Modal>
        </Show>
    }
}

fn keepsakes(app: App, memorial: Arc<Memorial>) -> AnyView {
    // Empty in the single file when no public address was given at build time. There is then only a code to paste.
    let (address, route) = (page::fact("data-address"), Route::Solo(memorial.code.clone()));
    let (link, advice) = match &*address {
        "" => (route.to_string(), "They paste this code into d4 Table: Characters, then Other ways."),
        _ => (address + &route.href(), "They see how it ended, and get the same hero, quest and dice."),
    };
    let save = move || {
        let memorial = memorial.clone();
        spawn_local(async move {
            if files::download_as_picture(memorial.hero.called(), &memorial.picture()).await.is_none() {
                app.notices.problem("This browser would not draw the picture. A screenshot will do as well.");
            }
        });
    };
    view! {
        <section class="stack solo-dare">
            <h2>"Dare a friend"</h2>
            <Hint>{advice}</Hint>
            <LinkToCopy label="Link" link>
                <Button icon=Glyph::DOWNLOAD on_press=save>
                    "Save as a picture"
                </Button>
            </LinkToCopy>
        </section>
    }
    .into_any()
}
