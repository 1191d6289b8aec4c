//! The AAID's screen: the rules and tables on two pages. A star goes only on what `docs/rulings.md` decides.

use std::sync::Arc;

use d4::game::World;
use d4::rules::house::MishapTable;
use d4::rules::listing;
use d4::rules::mishap::Mishap;
use d4::rules::own_table::{OwnRow, OwnTable, brackets};
use d4::rules::status::Condition;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::parts::*;

const ATTACK: &[(&str, &str)] = &[
    ("1. Dice.", "The target's Combat Dice, +1 to throw, Daze or Knock Out. A Spear is thrown without it*."),
    ("2. Roll.", "The attacker's Com or less hits."),
    ("3. Skills.", "Duelist, Dodge and Powerful. They come in that order*."),
    (
        "4. Damage.",
        "The weapon's flat number comes off armor, then HP. Death is below 0. A shield wears out first, then helmet, upper and lower*.",
    ),
];

const GOOD_TO_KNOW: &[(&str, &str)] = &[
    ("Order.", "Highest Vit first. Ties roll 1d4, high first."),
    ("A turn.", "One action, and Sta × 5 ft. A round is 6 seconds*."),
    (
        "Modifiers.",
        "Difficulty changes the number of dice. Anything else is added to the total, so a plus is bad news.",
    ),
    ("Casting.", "Int at the spell's Difficulty. A failure is spent too."),
    ("Midnight.", "Everyone regains Vit HP and their casts."),
    (
        "EXP.",
        "A monster's worth, divided by the victor's level. A new level gives a stat point or a skill, and 1d4 HP.",
    ),
];

#[component]
fn Listings(names: &'static [&'static str]) -> impl IntoView {
    let listings = names.iter().filter_map(|name| listing::named(name).cloned());
    listings.map(|listing| view! { <PaperListing listing /> }).collect_view()
}

#[component]
pub fn ChecksAndFights() -> impl IntoView {
    let status = |condition: Condition| {
        let status = condition.status();
        let lasts = Some(status.lasts.to_string()).filter(|lasts| !lasts.is_empty()).map(|lasts| format!("({lasts}) "));
        view! { <Lead lead=condition.name() text=lasts.unwrap_or_default() + &status.about() /> }
    };
    view! {
        <TitledPage
            class="print-screen"
            title="Checks and Fights"
            subtitle="Roll as many d4 as the Difficulty. The stat or less passes. A * marks a sentence that is our ruling."
        >
            <Halves>
                <div>
                    <Listings names=&["Difficulties", "Chance to Pass", "Experience"] />
                    <Headed title="An Attack">
                        <Leads lines=ATTACK />
                    </Headed>
                    <Headed title="Good to Know">
                        <Leads lines=GOOD_TO_KNOW />
                    </Headed>
                </div>
                <div>
                    <Headed title="Statuses">{Condition::iter().map(status).collect_view()}</Headed>
                    <Listings names=&["Skills", "Alcohol"] />
                </div>
            </Halves>
            <Credit />
        </TitledPage>
    }
}

#[component]
pub fn MagicAndMoney(world: Arc<World>) -> impl IntoView {
    let printed = |table: MishapTable| {
        listing::named(table.name()).cloned().map(|listing| view! { <PaperListing listing numbered=true /> }).into_any()
    };
    let mishaps = match world.game.house.mishap_table {
        MishapTable::Own(id) => world.collection.table(id).map_or_else(|_| printed(MishapTable::Posted), own_mishaps),
        table => printed(table),
    };
    view! {
        <TitledPage
            class="print-screen"
            title="Magic and Money"
            subtitle="For the eyes of the Almighty Arbitrator of Impending Doom."
        >
            <Halves>
                <div>
                    <Listings names=&["Spells", "Unmemorized Casting"] />
                    {mishaps}
                </div>
                <div>
                    <Listings names=&["Weapon Prices", "Armor Prices", "Equipment Prices"] />
                </div>
            </Halves>
            <Credit more="Mishaps follow the post “Casting Unmemorized Spells”; their names are ours." />
        </TitledPage>
    }
}

/// A row that names a built-in mishap is followed by its rule.
fn own_mishaps(table: &OwnTable) -> AnyView {
    let row = |row: &OwnRow| {
        let rules = brackets(&row.text).into_iter().filter_map(|name| Mishap::named(&row.text[name]));
        vec![row.rolls(), rules.fold(row.text.clone(), |text, mishap| text + " " + mishap.about())]
    };
    let rows = table.rows.iter().map(row).collect();
    view! {
        <Headed title=format!("{} ({})", table.name, table.dice) class="print-own">
            <PaperTable heads=&["Roll", "Mishap"] rows />
        </Headed>
    }
    .into_any()
}
