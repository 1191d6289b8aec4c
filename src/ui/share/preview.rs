//! What a link holds, shown before anything changes.

use std::cell::RefCell;
use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::game::World;
use d4::game::collection::{Homemade, Kept};
use d4::game::parcel::{Clash, Parcel, Receive, Standing};
use d4::game::particulars::{differences, lists};
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;
use d4::save::link::{self, BadLink};
use d4::{Id, words};

use crate::ui::kit::*;
use crate::ui::{app, dice, monsters, route, sheet};

type Opened = Result<Arc<Parcel>, BadLink>;

const ROWS_SHOWN: usize = 8;
const CLASHES: [Clash; 3] = [Clash::Update, Clash::KeepBoth, Clash::KeepMine];

thread_local! {
    /// The last code and what it held, so that a redraw does not decode it again.
    static OPENED: RefCell<(String, Opened)> = const { RefCell::new((String::new(), Err(BadLink::Cut))) };
}

state! {
    CHOSEN: Vec<(Id, Clash)> = Vec::new();
}

pub fn view(code: &str) -> El {
    let opened = OPENED.with_borrow_mut(|last| {
        if last.0 != code {
            *last = (code.into(), link::decode(code).map(Arc::new));
        }
        last.1.clone()
    });
    let leave = link("characters", "Not now").class("button quiet");
    let page = screen("Shared with you", El::NONE).class("share-preview");
    let parcel = match opened {
        Ok(parcel) => parcel,
        Err(bad) => {
            let problem =
                el(".banner").attr("role", "alert").child(el("p").child(format!("{bad} Nothing has changed.")));
            return page.with([problem, row([button("Paste a link", super::open_receiver), leave])]);
        }
    };
    let world = app::world();
    let mut standings: Vec<(Id, Standing)> =
        parcel.characters.iter().map(|who| (who.id, parcel.standing(who, &world.game))).collect();
    standings.extend(parcel.homemade.iter().map(|kept| kept.id).zip(world.collection.standings(&parcel.homemade)));
    let many = standings.len() > 1;
    let mut page = page.child(
        hint("The notes were too long for the QR code. Any you already have will stay.").only_if(parcel.without_notes),
    );
    for (place, &(id, standing)) in standings.iter().enumerate() {
        let card = match parcel.characters.get(place) {
            Some(who) => character(&parcel, who, standing, &world),
            None => homemade(&parcel.homemade[place - parcel.characters.len()], standing),
        };
        page = page.child(card.child((many && standing == Standing::Differs).then(|| which_wins(id))));
    }

    let take = |label: &'static str, clash: Option<Clash>| {
        let (parcel, only) = (parcel.clone(), standings[0].0);
        button(label, move || receive(&parcel, clash.map_or_else(|| CHOSEN.get(), |clash| vec![(only, clash)])))
    };
    let (label, alternative) = match (standings[0].1, parcel.characters.len()) {
        _ if standings.iter().all(|&(_, standing)| standing == Standing::Same) => {
            return page.child(link(&home_of(&parcel), "Open yours").class("button primary big"));
        }
        (Standing::Differs, _) if !many => {
            (take("Update mine", Some(Clash::Update)), take("Keep both", Some(Clash::KeepBoth)))
        }
        (_, 0) => (take("Add to my collection", None), El::NONE),
        (_, 1) => (take("Add character", None), El::NONE),
        _ => (take("Add characters", None), El::NONE),
    };
    page.child(el(".actions").with([label.class("primary big"), alternative, leave]))
}

fn home_of(parcel: &Parcel) -> String {
    match (&parcel.characters[..], parcel.homemade.first().map(|kept| &kept.thing)) {
        ([one], _) => sheet::path(one.id),
        ([], Some(Homemade::Table(_))) => "tables".into(),
        ([], _) => monsters::path(parcel.homemade[0].id),
        _ => "characters".into(),
    }
}

fn receive(parcel: &Arc<Parcel>, clashes: Vec<(Id, Clash)>) {
    let (home, alone) = (home_of(parcel), parcel.characters.len() == 1);
    app::send_then(Receive(parcel.clone(), clashes), move |outcome| {
        route::go(&outcome.subject.filter(|_| alone).map_or(home.clone(), sheet::path));
        CHOSEN.set(Vec::new());
        app::toast(&outcome.entry);
    });
}

fn which_wins(id: Id) -> El {
    let chosen = CHOSEN.read(|chosen| Clash::chosen(chosen, id));
    choice("Which copy wins?", &["Update mine", "Keep both", "Keep mine"], chosen as usize, move |place| {
        CHOSEN.update(|chosen| chosen.push((id, CLASHES[place])))
    })
}

fn card(name: &str, kind: &str, standing: Standing) -> El {
    let standing = match standing {
        Standing::New => El::NONE,
        Standing::Same => tag("You have this already").class("good"),
        Standing::Differs => tag("Differs from yours").class("bad"),
    };
    panel(name).child(row([el("p.billing").text(kind), standing]))
}

fn fact(what: &str, text: &str) -> El {
    el("p").with([el("b").text(what), dice::prose(&format!(" {text}"))]).only_if(!text.is_empty())
}

fn summary(who: &Creature) -> El {
    let stats = el(".figures").with(Stat::iter().map(|stat| figure(stat.short(), &who.stat(stat).to_string())));
    let facts = lists(who).map(|(what, text)| fact(what, &text));
    stack([stats, sheet::bars(who), el(".share-facts").with(facts).child(fact("Notes", &who.notes))])
}

fn character(parcel: &Parcel, who: &Creature, standing: Standing, world: &World) -> El {
    let card = card(who.called(), &who.billing(), standing);
    let (Standing::Differs, Ok(mine)) = (standing, world.game.creature(who.id)) else {
        return card.child(summary(who));
    };
    let found = differences(mine, &parcel.updated(mine, who));
    if found.is_empty() {
        return card.child(hint("Only small print differs, such as an item's price or a status's effects."));
    }
    let head = el("tr").with(["What", "Yours", "Theirs"].map(|title| el("th").child(title)));
    let rows = found.into_iter().map(|found| {
        el("tr").with([el("th").child(found.what), el("td").child(found.mine), el("td").child(found.theirs)])
    });
    card.child(
        el("table.share-differences").label("Differences").with([el("thead").child(head), el("tbody").with(rows)]),
    )
}

fn homemade(kept: &Kept, standing: Standing) -> El {
    let (kind, body) = match &kept.thing {
        Homemade::Monster(monster) => ("Monster", monsters::stat_block(monster)),
        Homemade::Encounter(encounter) => {
            ("Encounter", stack([el("p").child(encounter.summary()), dice::remark(&encounter.notes)]))
        }
        Homemade::Table(table) => {
            let rows = table.rows.iter().take(ROWS_SHOWN).map(|row| fact(&row.rolls(), &row.text));
            let size = format!("{} on {}.", words::count(table.rows.len() as u32, "row"), table.dice);
            ("Table", el(".share-facts").with(rows).child(dice::remark(&size)))
        }
        Homemade::Item(item) => ("Item", dice::remark(&item.about())),
        Homemade::Status(status) => ("Status", dice::remark(&status.about())),
        Homemade::Roll(_) => ("Favourite roll", El::NONE),
    };
    card(kept.thing.name(), kind, standing).child(body)
}
