//! The house rules of the open game.

use d4::game::Setup;
use d4::rules::house::{HouseRule, HouseRules, MishapTable};
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::app::use_app;
use crate::kit::{Choice, Hint, Panel, Select, picks};

#[component]
pub fn HouseRulesPanel() -> impl IntoView {
    let app = use_app();
    let presets = move || {
        let presets = app.house().presets().map(|(name, house)| (house, name));
        picks(presets, app.house(), move |house| app.send(Setup::HouseRules(house)))
    };
    view! {
        <Panel title="House rules">
            <Hint>"For this game only. The first option of each is the default."</Hint>
            <div class="house-rule">
                <Choice label="Preset" options=presets />
                <Hint>
                    "Convention is for strangers with two hours: double damage, armor back after each fight, no counting arrows, and shared EXP."
                </Hint>
            </div>
            <div class="house-rules">
                {HouseRule::iter().map(|rule| view! { <HouseRuleField rule /> }).collect_view()}
            </div>
        </Panel>
    }
}

#[component]
fn HouseRuleField(rule: HouseRule) -> impl IntoView {
    let app = use_app();
    let options = move || {
        let house = app.house();
        let mut all: Vec<_> = rule.options(house).into_iter().map(|(name, under)| (under, name.to_owned())).collect();
        if rule == HouseRule::MishapTable {
            for (id, table) in app.collection().tables() {
                all.push((HouseRules { mishap_table: MishapTable::Own(id), ..house }, table.name.clone()));
            }
        }
        picks(all, house, move |house| app.send_quietly(Setup::HouseRules(house)))
    };
    let control = match rule {
        HouseRule::MishapTable => view! { <Select label=rule.name() options /> }.into_any(),
        _ => view! { <Choice label=rule.name() options /> }.into_any(),
    };
    view! { <div class="house-rule">{control}<Hint>{rule.about()}</Hint></div> }
}
