//! The house rules of the open game.

use d4::game::Setup;
use d4::rules::house::{HouseRule, HouseRules, MishapTable};
use strum::IntoEnumIterator;

use crate::ui::app;
use crate::ui::kit::*;

fn set(house: HouseRules) {
    app::send_then(Setup::HouseRules(house), |_| {});
}

pub fn house_switch(rule: HouseRule, house: HouseRules, set: fn(HouseRules)) -> El {
    let (names, houses): (Vec<_>, Vec<_>) = rule.options(house).into_iter().unzip();
    choice(rule.name(), &names, rule.in_force(house), move |place| set(houses[place]))
}

pub fn view() -> El {
    let house = app::world().game.house;
    let switch = |rule: HouseRule| {
        let control =
            if rule == HouseRule::MishapTable { mishap_tables(house, rule) } else { house_switch(rule, house, set) };
        el(".house-rule").with([control, hint(rule.about())])
    };
    panel("House rules").with([
        hint("For this game only. The first option of each is the default."),
        el(".house-rules").with(HouseRule::iter().map(switch)),
    ])
}

/// The built-in tables, then each of the AAID's own.
fn mishap_tables(house: HouseRules, rule: HouseRule) -> El {
    let world = app::world();
    let mut tables = vec![MishapTable::Posted, MishapTable::Extended, MishapTable::Deadly];
    let mut names: Vec<&str> = rule.options(house).into_iter().map(|(name, _)| name).collect();
    for (id, table) in world.collection.tables() {
        tables.push(MishapTable::Own(id));
        names.push(&table.name);
    }
    let chosen = tables.iter().position(|&table| table == house.mishap_table).unwrap_or(0);
    select(rule.name(), &names, chosen, move |place| set(HouseRules { mishap_table: tables[place], ..house }))
}
