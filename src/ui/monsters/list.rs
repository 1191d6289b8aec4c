//! Finding a monster: on the screen, and in the dialog that adds some to a fight.

use std::rc::Rc;

use d4::game::encounter::MOST_MONSTERS;
use d4::rules::creature::Creature;
use d4::words;

use super::block::rating;
use crate::ui::app;
use crate::ui::kit::*;

/// More than this many wait behind a button.
const PAGE: usize = 48;
const ORDERS: [&str; 4] = ["Weakest first", "Strongest first", "Name", "Most HP"];

state! {
    SEARCH: String = String::new();
    ORDER: usize = 0;
    SHOWN: usize = PAGE;
    HOW_MANY: i32 = 1;
}

fn search(text: String) {
    SEARCH.set(text);
    SHOWN.set(PAGE);
}

/// The search box, and an item of `list` for each monster found. Homemade ones come first.
pub fn finder(list: El, item: &dyn Fn(&Creature, bool) -> El) -> El {
    let (text, by, shown) = (SEARCH.get(), ORDER.get(), SHOWN.get());
    let collection = &app::world().collection;
    let monsters = collection.monsters();
    let mut found = Vec::new();
    for who in monsters.iter().filter(|who| who.answers_to(&text)) {
        let rank = [who.worth() as i32, -(who.worth() as i32), 0, -who.max_hp][by];
        found.push(((collection.get(who.id).is_none(), rank, words::folded(who.called())), who));
    }
    let mut found: Vec<_> = found.iter().collect();
    found.sort_by_key(|&(key, _)| key);

    let field = input("input", &text, search).attr("type", "search").attr("placeholder", "poison, flies, boss…");
    stack([
        el(".monster-search")
            .with([labelled("Search monsters", field), select("Sort", &ORDERS, by, |by| ORDER.set(by))]),
        list.with(found.iter().take(shown).map(|((ours, ..), who)| item(who, !ours).key(who.id.0))),
        button("Show more", move || SHOWN.set(shown + PAGE)).only_if(found.len() > shown),
        empty(Icon::MONSTER, "Nothing answers to that. Try fewer words, or make it yourself.")
            .only_if(found.is_empty()),
    ])
}

/// Asks for a monster and how many, then closes.
pub fn open_picker(on_pick: impl Fn(&Creature, u32) + 'static) {
    pick_with(Rc::new(on_pick));
}

type OnPick = Rc<dyn Fn(&Creature, u32)>;

fn pick_with(on_pick: OnPick) {
    search(String::new());
    HOW_MANY.set(1);
    dialog::open("Add monsters", move || {
        let item = |who: &Creature, homemade| {
            let (id, on_pick) = (who.id, on_pick.clone());
            let pick = el("button.monster-pick").with([
                el("span.grow").with([el("b").text(who.called()), " ".into(), rating(who)]),
                tag("Yours").only_if(homemade),
                icon(Icon::PLUS),
            ]);
            el("li").child(pick.on_tap(move || {
                dialog::close();
                if let Some(who) = app::world().collection.monster(id) {
                    on_pick(&who, HOW_MANY.get() as u32);
                }
            }))
        };
        stack([
            stepper("How many", HOW_MANY.get(), 1, MOST_MONSTERS as i32, |count| HOW_MANY.set(count)),
            finder(el("ul.monster-picks").label("Monsters"), &item),
        ])
    });
}
