//! The one screen that ends a fight.

use std::sync::Arc;

use d4::game::fight::{EndFight, Spoils, Taker};
use d4::game::log::Entry;
use d4::game::{Game, Roster};

use d4::rules::creature::Creature;
use d4::rules::limits::MOST_WEALTH;
use d4::words;

use crate::ui::kit::*;
use crate::ui::{app, between, dice, route, sheet};

state! {
    /// How the last fight was settled.
    SETTLED: Option<Arc<Entry>> = None;
}

/// Each choice is stored at once, so a reload loses none.
fn choose(change: &dyn Fn(&mut Spoils)) {
    let Some(mut spoils) = app::world().game.fight.as_ref().map(|fight| fight.spoils.clone()) else { return };
    change(&mut spoils);
    app::send(EndFight::Propose(spoils));
}

type Give = Box<dyn Fn(&mut Spoils, Taker)>;

/// `open` is the choices that name nobody in particular.
fn taker_list(
    [name, about]: [&str; 2],
    open: &[(&str, Taker)],
    survivors: &[&Creature],
    chosen: Taker,
    give: Give,
) -> El {
    let (mut names, mut takers) = (Vec::new(), Vec::new());
    for (name, taker) in open.iter().copied().chain(survivors.iter().map(|who| (who.called(), Taker::One(who.id)))) {
        names.push(name);
        takers.push(taker);
    }
    let chosen = takers.iter().position(|&taker| taker == chosen).unwrap_or(0);
    let label = format!("{name} {about}");
    let list = select(label.trim(), &names, chosen, move |place| choose(&|spoils| give(spoils, takers[place])));
    el("").with([el("").with([el("b").text(name), dice::remark(about)]), list])
}

const SHARED_OR_NOT: [(&str, Taker); 2] = [("Nobody", Taker::Nobody), ("Even shares", Taker::Everyone)];

pub fn view(game: &Game) -> El {
    let Some(spoils) = game.fight.as_ref().map(|fight| fight.spoils.clone()) else { return El::NONE };
    let survivors = game.survivors();
    let panels = el(".cards fight-spoils")
        .with([stack([experience(game, &spoils, &survivors), graves(game)]), loot(game, &spoils, &survivors)]);
    let finish = move || {
        app::send_then(EndFight::Finish, |outcome| {
            SETTLED.set(Some(outcome.entry.clone()));
            route::go("fight");
        })
    };
    screen("EXP and loot", link("fight", "Back to the fight").class("button"))
        .with([panels, button("End the fight", finish).class("primary big fight-finish")])
}

fn experience(game: &Game, spoils: &Spoils, survivors: &[&Creature]) -> El {
    let mut credits = el(".fight-takers");
    for monster in game.monsters() {
        let id = monster.id;
        let exit = game.combatant(id).and_then(|combatant| combatant.exit);
        let fate = if monster.is_dead() { "Dead" } else { &exit.map_or("Alive".into(), |exit| exit.to_string()) };
        let about = format!("{fate}, {} EXP", words::grouped(monster.worth()));
        let give = Box::new(move |spoils: &mut Spoils, taker| spoils.give_credit(id, taker));
        credits = credits.child(taker_list(
            [monster.called(), &about],
            &SHARED_OR_NOT,
            survivors,
            spoils.credit_for(game, monster),
            give,
        ));
    }
    let mut awards = el("ul.items fight-awards");
    for (who, exp) in spoils.awards(game) {
        let (id, name) = (who.id, who.called());
        let set = move |exp: i32| choose(&|spoils| spoils.set_exp(id, exp as u32));
        let flag = tag("Level up!").class("good").only_if(Spoils::levels_up(who, exp));
        let field = stepper(&format!("EXP for {name}"), exp as i32, 0, MOST_WEALTH, set);
        awards = awards.child(el("li").with([field, flag]));
    }
    let advice = "Each monster's EXP is divided by the level of whoever gets it. To count one that ran or gave up, \
        name someone.";
    let reset = button("Go back to the rule's EXP", || choose(&|spoils| spoils.exp.clear()));
    panel("Experience").with([
        awards,
        reset.class("quiet").only_if(!spoils.exp.is_empty()),
        el("h3").child("Who beat what"),
        hint(advice),
        credits,
    ])
}

fn loot(game: &Game, spoils: &Spoils, survivors: &[&Creature]) -> El {
    let (gold, finds) = (spoils.gold_found(game), spoils.finds(game));
    let mut lists = el(".fight-takers").child((gold > 0).then(|| {
        let (label, chosen) = (format!("{} GP", words::grouped(gold)), spoils.gold_taker(game));
        taker_list([&label, ""], &SHARED_OR_NOT, survivors, chosen, Box::new(|spoils, taker| spoils.gold = Some(taker)))
    }));
    for find in &finds {
        let (id, about) = (find.id, find.item.about());
        let left = find.item.stock().map_or(String::new(), |stock| format!(", {} left", stock.left));
        let owner = game.creature(id.0).map_or("", Creature::called);
        let about = format!("from {owner}{}{about}{left}", if about.is_empty() { "" } else { ": " });
        let give = Box::new(move |spoils: &mut Spoils, taker| spoils.give_find(id, taker));
        lists = lists.child(taker_list(
            [&find.item.name, &about],
            &[("Leave it", Taker::Nobody)],
            survivors,
            find.taker,
            give,
        ));
    }
    panel("Loot").with([hint("Nothing. Not even a tooth.").only_if(gold == 0 && finds.is_empty()), lists])
}

fn graves(game: &Game) -> El {
    let fallen = game.fallen();
    let grave = |who: &&Creature| {
        let id = who.id;
        let replace = move || {
            app::send_then(Roster::Replace(id), |outcome| notice::toast(outcome.entry.title.to_string()));
        };
        el("li.item").with([
            el(".grow").with([el("b").text(who.called()), hint(&sheet::epitaph(who))]),
            button("Roll a replacement", replace).only_if(who.leaves_a_vacancy()),
        ])
    };
    panel("For the graveyard")
        .class("grave")
        .child(el("ul.items").with(fallen.iter().map(grave)))
        .only_if(!fallen.is_empty())
}

/// What the last fight came to, and the levels that are waiting.
pub fn aftermath(game: &Game) -> El {
    let is_kept = |entry: &Arc<Entry>| {
        app::table(|table| table.log().entries.iter().any(|kept| kept.id == entry.id && !kept.undone))
    };
    let Some(entry) = SETTLED.get().filter(|entry| !entry.events.is_empty() && is_kept(entry)) else { return El::NONE };
    let mut levels = el(".row");
    for who in game.party().into_iter().filter(|who| who.levels_owed() > 0) {
        let id = who.id;
        let take = button(format!("Level up {}", who.called()), move || between::open_level_up(id));
        levels = levels.child(take.class("primary"));
    }
    panel("Afterwards").with([report(&entry), levels])
}
