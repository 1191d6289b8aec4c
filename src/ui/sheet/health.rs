//! HP and armor, and changing them by hand.

use d4::Id;
use d4::game::ByHand;
use d4::rules::Harm;
use d4::rules::creature::Creature;
use d4::rules::item::{ArmorSlot, Item};
use d4::rules::limits::MOST_POINTS;
use strum::IntoEnumIterator;

use crate::ui::kit::*;
use crate::ui::{app, characters, later};

state! {
    DIGITS: String = String::new();
    PAST_ARMOR: bool = false;
}

pub fn bars(who: &Creature) -> El {
    let armor = who.armor_hits();
    el(".bars").with([
        meter("HP", who.hp, who.max_hp).class("hp"),
        meter("Armor", armor.left as i32, armor.full as i32).class("armor"),
    ])
}

pub(super) fn view(who: &Creature) -> El {
    let id = who.id;
    let piece = |item: &Item| {
        let hits = item.stock()?;
        Some(el("li").child(later::term(&item.name)).child(el("b").child(format!(" {}/{}", hits.left, hits.full))))
    };
    let pieces =
        el("ul.pieces").label("Armor by piece").with(ArmorSlot::iter().filter_map(|slot| piece(who.worn(slot)?)));
    let figures = el(".figures").with([
        figure("Combat Dice", &who.defence(None, &app::world().game.house).to_string()),
        figure("ft a turn", &who.movement().to_string()),
        figure("GP", &d4::words::grouped(who.gold)),
    ]);
    let panel = panel("Health").class("health").with([bars(who), pieces, figures]);
    if who.is_dead() {
        return panel.with([
            el("p.epitaph").child(super::epitaph(who)),
            characters::replacement().class("primary").only_if(who.is_character()),
        ]);
    }
    let buttons = el(".row even").with([
        action(Icon::SHIELD, "Take damage", move || open_damage(vec![id])).class("primary"),
        action(Icon::HEART, "Heal", move || open_healing(vec![id])),
    ]);
    panel.with([buttons, later::status_list(who)])
}

pub fn open_damage(who: Vec<Id>) {
    PAST_ARMOR.set(false);
    open("Damage", who, true);
}

pub fn open_healing(who: Vec<Id>) {
    open("Healing", who, false);
}

fn open(title: &str, who: Vec<Id>, harms: bool) {
    DIGITS.set(String::new());
    dialog::open(title, move || {
        let targets = who.clone();
        let apply = move |event: web_sys::Event| {
            event.prevent_default();
            let Ok(amount) = DIGITS.get().trim().parse() else {
                return notice::problem(format!("Tap in a whole number from 1 to {MOST_POINTS} first."));
            };
            let harm = if PAST_ARMOR.get() { Harm::StraightToHp } else { Harm::ArmorFirst };
            let command = if harms {
                ByHand::Damage(targets.clone(), amount, harm)
            } else {
                ByHand::Heal(targets.clone(), amount)
            };
            app::send_then(command, |outcome| {
                dialog::close();
                app::toast(&outcome.entry);
            });
        };
        let submit = el("button.button primary").child(if harms { "Apply damage" } else { "Apply healing" });
        el("form.stack").on("submit", apply).with([
            if let [one] = who[..] {
                app::with_creature(one, &bars)
            } else {
                hint(&format!("For each of {}.", who.len()))
            },
            keypad("Amount", &DIGITS.get(), |digits| DIGITS.set(digits)),
            checkbox("Straight to HP, past armor", PAST_ARMOR.get(), || PAST_ARMOR.set(!PAST_ARMOR.get()))
                .only_if(harms),
            el(".actions").child(submit),
        ])
    });
}
