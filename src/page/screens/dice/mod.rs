//! The Dice screen: the tray, with its odds, its history and a guide to the notation.

mod chart;
mod guide;
mod history;
mod odds;

use d4::dice::RealDice;
use d4::game::Setup;
use d4::rules::house::HouseRule;
use leptos::html;
use leptos::prelude::*;

use self::guide::Guide;
use self::history::PastRolls;
use self::odds::OddsPanel;
use crate::app::use_app;
use crate::browser::{focus, page};
use crate::kit::{Choice, Hint, Panel, Screen, picks};
use crate::widgets::{DiceTray, use_tray};

#[component]
pub fn DiceScreen() -> impl IntoView {
    let (tray, frame) = (use_tray(), NodeRef::<html::Section>::new());
    let try_out = move |example: String| {
        tray.replace(example);
        let Some(frame) = frame.get() else { return };
        page::bring_into_sight(&frame);
        frame.query_selector(".primary").ok().flatten().inspect(focus::give);
    };
    view! {
        <Screen title="Dice">
            <div class="dice-screen">
                <section class="panel tray" aria-label="Tray" node_ref=frame>
                    <DiceTray tray />
                </section>
                <OddsPanel tray />
                <PastRolls tray />
                <div class="stack">
                    {(!use_app().is_guest()).then(|| view! { <OwnDice /> })} <Guide on_pick=try_out />
                </div>
            </div>
        </Screen>
    }
}

/// Whose rolls the game asks for.
#[component]
fn OwnDice() -> impl IntoView {
    let (app, rule) = (use_app(), HouseRule::RealDice);
    let options = move || {
        let houses = rule.options(app.house()).into_iter().map(|(name, house)| (house, name));
        picks(houses, app.house(), move |house| app.send_quietly(Setup::HouseRules(house)))
    };
    let meaning = move || match app.house().real_dice {
        RealDice::Nobody => "The app rolls. Love your own dice? Roll them, and it does the rest.",
        RealDice::Characters => "You roll for the characters. The app rolls for monsters, tables and the tray.",
        RealDice::Everyone => "The app asks for every roll, and says what it is for.",
    };
    view! {
        <Panel title="Your own dice">
            <Choice label=rule.name() options />
            <Hint>{meaning}</Hint>
        </Panel>
    }
}
