//! The adventure, with its checks and fights a tap away.

use std::rc::Rc;

use d4::game::adventure::{BILLING, Battle, Chapter, GivePerk, HOOK, Perk, SCENES, SceneCheck, TITLE};
use d4::game::title::Deed;
use d4::rules::check::Check;
use d4::rules::creature::Creature;

use super::encounters::open_block;
use super::party;
use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{app, between, dice, print, route, sheet};

/// A draft: the name of the last encounter started.
const PLACE: &str = "one-shot place";

pub fn keep_place(encounter: &str) {
    app::set_draft(PLACE, encounter);
}

/// After one of the adventure's fights, leads back to where it was started.
pub fn way_back() -> El {
    let name = app::draft(PLACE);
    let is_ours = SCENES.iter().any(|scene| scene.battle.as_ref().is_some_and(|battle| battle.name == name));
    let back = || {
        route::go("adventure");
        page::after(0, || {
            page::find(".one-shot-fight.last button").as_ref().map(page::focus);
            page::find(".one-shot-fight.last").inspect(|fight| fight.scroll_into_view());
            keep_place("");
        });
    };
    action(Icon::MAP, "Back to the one-shot", back).class("primary big").only_if(is_ours)
}

pub fn adventure(_rest: &str) -> El {
    let head = screen(TITLE, action(Icon::PRINT, "Print", print::print_page)).class("one-shot");
    head.with([
        el("p.billing").child(BILLING),
        el("p.one-shot-hook").child(HOOK),
        hint("Read the parts in italics aloud. The rest is for the AAID alone."),
        party::chooser(),
    ])
    .with(SCENES.iter().map(chapter))
}

fn chapter(scene: &'static Chapter) -> El {
    let visit = |picture, place, open: fn(d4::Id)| {
        action(picture, place, move || ask_who(place, false, Rc::new(move |who| open(who[0]))))
    };
    panel(scene.title).with([
        el("blockquote").child(scene.read_aloud),
        el("p").child(dice::prose(scene.notes)),
        el("ul.items").with(scene.checks.iter().map(trial)),
        scene.battle.as_ref().map(battle).into(),
        row([visit(Icon::MUG, "Tavern", between::open_tavern), visit(Icon::COIN, "Shop", between::open_shop)])
            .only_if(scene.tavern),
        scene.perk.map(bestow).into(),
    ])
}

fn trial(trial: &'static SceneCheck) -> El {
    let Check { stat, difficulty, .. } = trial.check;
    let open = |who: Vec<d4::Id>| {
        let (world, stakes) = (app::world(), Box::new(|| el("").with(outcomes(trial))));
        let name = if let [one] = who[..] { world.game.creature(one).map_or("", Creature::called) } else { "Everyone" };
        sheet::check::open_with_stakes(&format!("{}: {name}", trial.what), who, trial.check, stakes);
    };
    let roll = move || ask_who(trial.what, true, Rc::new(open));
    let terms = if trial.check.name() == stat.name() { stat.short() } else { trial.check.name() };
    el("li.one-shot-check")
        .with([
            el("h3").child(trial.what),
            action(Icon::D4, terms, roll)
                .child(format!(" at {difficulty}"))
                .label(format!("{}: {terms} at {difficulty}", trial.what)),
        ])
        .with(outcomes(trial))
}

fn outcomes(trial: &SceneCheck) -> [El; 2] {
    let outcome = |class, word: &'static str, text| el("p").with([el(class).child(word), dice::prose(text)]);
    [outcome("b.good", "Pass: ", trial.pass), outcome("b.bad", "Fail: ", trial.fail)]
}

/// The log remembers that it was given, through a reload and back through an undo.
fn bestow(perk: Perk) -> El {
    let is_done = app::table(|table| {
        table.log().entries.iter().any(|entry| !entry.undone && entry.title.deed == Deed::Perk(perk))
    });
    let give = button(perk.name(), move || app::send(GivePerk(perk, party::ids()))).class_if(is_done, "quiet");
    row([give.child(is_done.then(|| El::from(" again"))).class("grow"), tag("Done").class("good").only_if(is_done)])
}

fn battle(battle: &'static Battle) -> El {
    let encounter = move || battle.encounter(party::ids().len());
    let foe = |(who, count): (Creature, u32)| {
        button(format!("{count} × {}", who.name), move || open_block(who.clone())).class("quiet")
    };
    let forecast = move || dialog::open(battle.name, move || party::forecast(&encounter()));
    el(".stack one-shot-fight").class_if(app::draft(PLACE) == battle.name, "last").with([
        row(encounter().roster().into_iter().map(foe)),
        row([
            party::start_button(&encounter()),
            party::surprise_button(&encounter()),
            button("Forecast", forecast).label(format!("Forecast: {}", battle.name)),
        ])
        .class("even"),
    ])
}

/// `then` gets one character or, if they may act `together`, the whole party.
fn ask_who(title: &str, together: bool, then: Rc<dyn Fn(Vec<d4::Id>)>) {
    dialog::open(title, move || {
        let pick = |name: &str, who: Vec<d4::Id>| {
            let then = then.clone();
            button(name.to_owned(), move || {
                dialog::close();
                then(who.clone());
            })
        };
        let ids = party::ids();
        if ids.is_empty() {
            return party::chooser();
        }
        let everyone = pick("Everyone", ids.clone()).class("primary").only_if(together && ids.len() > 1);
        let each = ids.into_iter().map(|id| app::with_creature(id, &|who| pick(who.called(), vec![id])));
        stack([hint("Who?"), everyone]).with(each)
    });
}
