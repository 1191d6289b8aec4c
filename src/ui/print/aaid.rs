//! What stands on the table: the AAID's screen, and the sign for players.

use d4::rules::house::MishapTable;
use d4::rules::listing;
use d4::rules::mishap::Mishap;
use d4::rules::own_table::{OwnTable, brackets};
use d4::rules::status::Condition;
use d4::save::qr::Qr;
use strum::IntoEnumIterator;

use super::parts::*;
use super::{Page, one};
use crate::ui::kit::*;
use crate::ui::{app, share};

type Lines = &'static [(&'static str, &'static str)];

const ATTACK: Lines = &[
    ("1. Dice.", "The target's Combat Dice, +1 to throw (not a Spear), Daze or Knock Out."),
    ("2. Roll.", "The attacker's Com or less hits."),
    ("3. Skills.", "Duelist after a miss; then Dodge, then Powerful, after a hit."),
    (
        "4. Damage.",
        "The weapon's flat number comes off shield, helmet, upper and lower armor*, then HP. Death is below 0.",
    ),
];

const TIME: Lines = &[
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

fn rules(title: &str, lines: Lines) -> El {
    part(title).with(lines.iter().map(|(lead, text)| entry(lead, text)))
}

fn tables(mut columns: El, names: &[&str]) -> El {
    for name in names {
        columns = columns.child(listing::named(name).map(|table| listing(table, name.ends_with("Mishaps"))));
    }
    columns
}

pub fn screen() -> Vec<Page> {
    vec![Box::new(checks_and_fights), Box::new(magic_and_money)]
}

fn checks_and_fights() -> El {
    let mut statuses = part("Statuses");
    for status in Condition::iter().map(Condition::status) {
        let lasts = status.lasts.to_string();
        statuses = statuses.child(entry(
            &status.name,
            &if lasts.is_empty() { status.about() } else { format!("({lasts}) {}", status.about()) },
        ));
    }
    let columns = tables(el(".print-columns"), &["Difficulties", "Chance to Pass", "Experience"]);
    let columns = columns.with([rules("An Attack", ATTACK), rules("Good to Know", TIME), statuses]);
    titled(
        "print-screen",
        "Checks and Fights",
        "Roll as many d4 as the Difficulty. The stat or less passes. A * marks a ruling of ours.",
    )
    .with([tables(columns, &["Skills", "Alcohol"]), credit()])
}

fn magic_and_money() -> El {
    let columns = tables(el(".print-columns"), &["Spells", "Unmemorized Casting"]);
    let world = app::world();
    let columns = match world.game.house.mishap_table {
        MishapTable::Own(id) => match world.collection.table(id) {
            Ok(own) => columns.child(own_mishaps(own)),
            Err(_) => tables(columns, &[MishapTable::Posted.name()]),
        },
        table => tables(columns, &[table.name()]),
    };
    let credit = credit().child(" Mishaps follow the post “Casting Unmemorized Spells”; their names are ours.");
    titled("print-screen", "Magic and Money", "For the eyes of the Almighty Arbitrator of Impending Doom.")
        .with([tables(columns, &["Weapon Prices", "Armor Prices", "Equipment Prices"]), credit])
}

/// A row that names a built-in mishap is followed by its rule.
fn own_mishaps(own: &OwnTable) -> El {
    let rows = own.rows.iter().map(|row| {
        let mut text = row.text.clone();
        for mishap in brackets(&row.text).into_iter().filter_map(|name| Mishap::named(&row.text[name])) {
            text += &[" ", mishap.about()].concat();
        }
        cells("td", &[&row.rolls(), &text])
    });
    let table = el("table").child(cells("th", &["Roll", "Mishap"])).with(rows);
    part(&format!("{} ({})", own.name, own.dice)).class("print-own").child(table)
}

/// There is no sign for an app with no address.
pub fn sign() -> Vec<Page> {
    let address = share::address();
    let Some(code) = Qr::new(&address).filter(|_| !address.is_empty()) else { return Vec::new() };
    one(move || {
        // Browsers keep no offline copy of a page from plain http.
        let (order, reason) = if address.starts_with("http:") && !is_private(&address) {
            ("Join this table's network, then scan.", "Keep the page open while you play. No app store, no account.")
        } else {
            (
                "Open it once while you have signal.",
                "Wait for “Ready offline”. After that it needs no network, no app store and no account.",
            )
        };
        page("print-sign").with([
            triangle("4"),
            el("h2").child("Play the d4 System here"),
            el("p").child("A character takes one tap, and may last nearly as long."),
            share::qr(&code),
            el("p").text(&address),
            el("h3").child(order),
            el("p").child(reason),
            reminder(),
            credit(),
        ])
    })
}

/// Whether only this computer can open it.
pub fn is_private(address: &str) -> bool {
    ["http://localhost", "http://127.", "http://[::1]"].iter().any(|start| address.starts_with(start))
}
