//! The house rules of the open game.

use d4::game::SetHouseRules;
use d4::rules::house::{HouseRules, MishapTable, SETTINGS, Setting};

use crate::ui::app;
use crate::ui::kit::*;

fn set(house: HouseRules) {
    app::send_then(SetHouseRules(house), |_| {});
}

pub fn view() -> El {
    let house = app::world().game.house;
    let [switches @ .., mishaps] = &SETTINGS;
    let explained = |control: El, setting: &Setting| el(".house-rule").with([control, hint(setting.about)]);
    let switch = |setting: &'static Setting| {
        let control = choice(setting.name, setting.options, (setting.chosen)(&house), move |place| {
            let mut house = house;
            (setting.choose)(&mut house, place);
            set(house);
        });
        explained(control, setting)
    };
    panel("House rules").with([
        hint("For this game only. The first option of each is the default."),
        el(".house-rules").with(switches.iter().map(switch)).child(explained(mishap_tables(house, mishaps), mishaps)),
    ])
}

/// The built-in tables, then each of the AAID's own.
fn mishap_tables(house: HouseRules, setting: &Setting) -> El {
    let world = app::world();
    let mut tables = vec![MishapTable::Posted, MishapTable::Extended, MishapTable::Deadly];
    let mut names = setting.options[..tables.len()].to_vec();
    for (id, table) in world.collection.tables() {
        tables.push(MishapTable::Own(id));
        names.push(&table.name);
    }
    let chosen = tables.iter().position(|&table| table == house.mishap_table).unwrap_or(0);
    select(setting.name, &names, chosen, move |place| set(HouseRules { mishap_table: tables[place], ..house }))
}
