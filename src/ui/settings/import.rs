//! Files coming in: picked, dropped or pasted, and shown before anything changes.

use std::rc::Rc;
use std::sync::Arc;

use d4::Id;
use d4::game::parcel::{Clash, Parcel, Receive, Standing};
use d4::save::{Document, Session};
use d4::words;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

use super::games;
use crate::browser::{files, page};
use crate::ui::kit::*;
use crate::ui::{app, route, saving};

const CLASHES: [Clash; 3] = [Clash::Update, Clash::KeepBoth, Clash::KeepMine];
/// Past this many, things are counted and not listed.
const MOST_LISTED: usize = 30;

struct Arrival {
    id: Id,
    name: String,
    about: String,
    standing: Standing,
}

struct Preview {
    file: Document,
    parcel: Arc<Parcel>,
    /// Those that need a decision come first.
    arrivals: Vec<Arrival>,
    lost_letters: bool,
}

state! {
    CHOSEN: Vec<(Id, Clash)> = Vec::new();
    PASTED: String = String::new();
}

pub fn drop_target(screen: El) -> El {
    screen.on("dragover", |event| event.prevent_default()).on("drop", read)
}

pub fn ways_in() -> El {
    let picker = el("input").attr("type", "file").on("change", read);
    let paste = fold("paste a backup", "Paste a file's text instead".into(), &|| {
        let field = input("textarea", &PASTED.get(), |text| PASTED.set(text)).on("paste", pasted);
        stack([labelled("Text of a file", field), row([button("Preview", || preview(Ok(PASTED.get())))])])
    });
    let zone = el(".settings-drop").with([
        labelled("Import a file", picker),
        hint("Or drop it here: a backup, a game or a character. You see what is in it first."),
    ]);
    el("").with([zone, paste])
}

fn read(event: Event) {
    files::read(&event, preview);
}

/// A long text would take the field seconds to lay out, so it skips the field.
fn pasted(event: Event) {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    if let Some(text) = data.and_then(|data| data.get_data("text/plain").ok()) {
        event.prevent_default();
        preview(Ok(text));
    }
}

fn refuse(cause: &str) {
    notice::problem(format!("That file was not imported. {cause} Nothing has changed."));
}

fn preview(text: Result<String, String>) {
    let lost_letters = text.as_ref().is_ok_and(|text| text.contains(char::REPLACEMENT_CHARACTER));
    let file = match text.and_then(|text| Document::from_file(&text).map_err(|fault| fault.to_string())) {
        Ok(file) => file,
        Err(cause) => return refuse(&cause),
    };
    saving::change(Session::catch_up_on_all);
    let (world, parcel) = (app::world(), Arc::new(file.parcel()));
    let (mut arrivals, mut differing) = (Vec::new(), 0);
    let mut arrive = |id, name: &str, about, standing| {
        let place = if standing == Standing::Differs { differing } else { arrivals.len() };
        differing += usize::from(standing == Standing::Differs);
        arrivals.insert(place, Arrival { id, name: name.into(), about, standing });
    };
    for saved in &file.games {
        let standing = saving::read(|session| session.standing(saved));
        arrive(saved.game.id, saved.game.called(), games::summary(saved), standing);
    }
    for who in &parcel.characters {
        arrive(who.id, who.called(), who.billing(), parcel.standing(who, &world.game));
    }
    for (kept, standing) in parcel.homemade.iter().zip(world.collection.standings(&parcel.homemade)) {
        arrive(kept.id, kept.thing.name(), "Homemade".into(), standing);
    }
    CHOSEN.set(Vec::new());
    let preview = Rc::new(Preview { file, parcel, arrivals, lost_letters });
    dialog::open("What is in the file", move || view(&preview));
}

fn view(preview: &Rc<Preview>) -> El {
    let Preview { file, arrivals, .. } = &**preview;
    let mut counts = Vec::new();
    for (count, noun) in [
        (file.games.len(), "game"),
        (file.characters.len(), "character"),
        (file.collection.kept.len(), "homemade thing"),
    ] {
        counts.extend((count > 0).then(|| words::count(count as u32, noun)));
    }
    let mut list = el("ul.games").label("In the file");
    for one in arrivals.iter().take(MOST_LISTED) {
        let (standing, choice) = match one.standing {
            Standing::New => (tag("new").class("good"), El::NONE),
            Standing::Same => (tag("already here"), El::NONE),
            Standing::Differs => (
                tag("differs from yours").class("bad"),
                which(&format!("Which copy of {} wins?", one.name), vec![one.id]),
            ),
        };
        let words = el(".game-words").with([el("b").text(&one.name), el("small").text(&one.about)]);
        list = list.child(el("li.game").with([words, standing, choice]));
    }
    let unlisted = arrivals.get(MOST_LISTED..).unwrap_or_default();
    let undecided: Vec<Id> =
        unlisted.iter().filter(|one| one.standing == Standing::Differs).map(|one| one.id).collect();
    let taken = preview.clone();
    stack([
        el("p").child(words::list(&counts) + "."),
        el("p.banner")
            .child("Some letters were unreadable and show as �. Save the file as UTF-8 to keep them.")
            .only_if(preview.lost_letters),
        list,
        hint(&format!("And {} more.", unlisted.len())).only_if(!unlisted.is_empty()),
        (!undecided.is_empty()).then(|| which("The others that differ from yours", undecided)).into(),
        el(".actions")
            .with([button("Import", move || apply(&taken)).class("primary"), button("Cancel", dialog::close)]),
    ])
}

fn which(label: &str, ids: Vec<Id>) -> El {
    let chosen = CHOSEN.read(|chosen| Clash::chosen(chosen, ids[0]));
    choice(label, &["Replace mine", "Keep both", "Keep mine"], chosen as usize, move |place| {
        CHOSEN.update(|chosen| chosen.extend(ids.iter().map(|&id| (id, CLASHES[place]))));
    })
}

fn apply(preview: &Preview) {
    if preview.file.games.is_empty() {
        return app::send_then(Receive(preview.parcel.clone(), CHOSEN.get()), |outcome| {
            finish("Imported.".into());
            outcome.subject.inspect(|_| route::go("characters"));
        });
    }
    match saving::change(|session| session.import(&preview.file, &CHOSEN.get())) {
        Ok(()) => {
            // What has just come from a file needs no reminder to go into one. Other games here may, so it is no backup.
            super::backup::note_today(super::banners::PUT_OFF);
            finish(format!("Imported. Now playing {}.", app::world().game.called()));
        }
        Err(fault) => refuse(&fault.to_string()),
    }
}

fn finish(news: String) {
    dialog::close();
    PASTED.set(String::new());
    notice::toast(news);
    page::find(".games").inspect(|games| games.scroll_into_view_with_bool(false));
}
