//! Every built-in table as plain text, made from the data that the rules use. For reading, rolling and printing.

use super::catalogue::{self, EQUIPMENT, Equipment, LOWER_ARMOR, OTHER_ARMOR, UPPER_ARMOR, WEAPONS};
use super::check::{Check, DIFFICULTIES};
use super::drink::{DRINKS, Drink};
use super::house::MishapTable;
use super::improvising;
use super::item::Item;
use super::level::THRESHOLDS;
use super::mishap::{self, Mishap};
use super::own_table::{OwnRow, OwnTable, span};
use super::race::RACES;
use super::skill::SKILLS;
use super::spell::SPELLS;
use super::stat::Stat;
use super::table::{Row, Table};
use crate::dice::{Formula, percent};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: &'static str,
    /// With dice, there is a row for each total from the lowest up. Without, the table is only for looking up.
    pub dice: Option<Formula>,
    pub heads: &'static [&'static str],
    /// A cell for each head. Some are empty.
    pub rows: Vec<Vec<String>>,
    /// It is one of our tables for improvising, whose columns are rolled apart.
    pub is_ours: bool,
}

type Cells = Vec<String>;

const ITEM_HEADS: &[&str] = &["Item", "Details", "Price"];
const ROLL_AGAIN: &str = "Roll again";

/// What the Difficulties look like. The rulebook measures them in watermelons.
const FEATS: [&str; 5] = [
    "Toss a ball into a pit.",
    "Most things. When in doubt, this one.",
    "Toss a watermelon into that pit, unbroken.",
    "The same melon, but now it is a basket.",
    "The basket is a dragon's mouth, and both you and the melon survive.",
];

fn cells(texts: &[&str]) -> Cells {
    texts.iter().map(|&text| text.into()).collect()
}

/// Its name, details and price.
pub(crate) fn item(item: &Item) -> Cells {
    let mut about = item.about();
    match (item.stock(), item.weapon(), item.armor()) {
        (Some(shots), Some(_), _) => about += &format!(", {} shots", shots.full),
        (Some(uses), None, None) => about += &format!("{} uses", uses.full),
        _ => {}
    }
    vec![item.name.to_string(), about, words::gp(item.price)]
}

/// Its name, check and price.
pub(crate) fn drink(drink: Drink) -> Cells {
    let label = drink.label();
    let mut about = format!("Sta at Difficulty {}", label.check.difficulty);
    if label.check.modifier != 0 {
        about += &format!(" with {}", words::signed(label.check.modifier));
    }
    about += &format!(", or be {}", label.on_failure.name());
    if label.hp_lost > 0 {
        about += &format!(" and lose {} HP", label.hp_lost);
    }
    vec![label.name.into(), about, words::gp(label.price)]
}

fn mishaps(table: MishapTable) -> Listing {
    let (name, rows) = (table.name(), table.rows());
    let table = Table { name, dice: Formula::new(1, rows.len() as u32, 0), rows };
    rolled(&table, &["Mishap", "What happens"], |mishap| cells(&[mishap.name(), mishap.about()]))
}

fn unmemorized() -> Listing {
    let mut rows = Vec::new();
    for (earlier, said) in [(0, "0"), (1, "1–2"), (3, "3 or more")] {
        let risk = mishap::risk(earlier) as i32;
        rows.push(vec![said.into(), span(1, risk), span(risk + 1, 6), percent(f64::from(risk) / 6.0)]);
    }
    Listing::new("Unmemorized Casting", None, &["Earlier tries today", "Mishap (d6)", "Safe", "Risk"], rows)
}

fn rolled<T: Copy>(table: &Table<T>, heads: &'static [&'static str], describe: fn(T) -> Cells) -> Listing {
    let mut rows = Vec::new();
    for row in table.rows {
        rows.push(if let Row::Gives(result) = *row { describe(result) } else { cells(&[ROLL_AGAIN]) });
    }
    Listing::new(table.name, Some(table.dice), heads, rows)
}

fn prices(name: &'static str, wanted: fn(&Item) -> bool) -> Listing {
    let mut items = catalogue::all();
    items.retain(|item| wanted(item));
    items.sort_by_key(|item| (item.slot(), item.price));
    Listing::new(name, None, ITEM_HEADS, items.into_iter().map(item).collect())
}

/// Stats down the side and Difficulties along the top.
pub fn chance_to_pass() -> Listing {
    let mut rows = Vec::new();
    for rating in 2..=12 {
        let mut row = vec![rating.to_string()];
        for difficulty in 1..=DIFFICULTIES.len() as i32 {
            row.push(percent(Check::new(Stat::Str, difficulty).chance_for(rating)));
        }
        rows.push(row);
    }
    Listing::new("Chance to Pass", None, &["Stat", "1d4", "2d4", "3d4", "4d4", "5d4"], rows)
}

fn ours() -> Vec<Listing> {
    let d20 =
        |name, heads, rows| Listing { is_ours: true, ..Listing::new(name, Some(Formula::new(1, 20, 0)), heads, rows) };
    let mut tables = vec![d20("Names", &["Name", "Trade"], improvising::NAMES.iter().map(|row| cells(row)).collect())];
    for (name, rows) in improvising::TABLES {
        tables.push(d20(name, &["Result"], rows.iter().map(|row| cells(&[row])).collect()));
    }
    tables
}

/// In the order of the source texts, then the price lists, then ours.
pub fn all() -> &'static [Listing] {
    static ALL: std::sync::LazyLock<Vec<Listing>> = std::sync::LazyLock::new(|| [build(), ours()].concat());
    &ALL
}

/// Whatever its case and accents.
pub fn named(name: &str) -> Option<&'static Listing> {
    let name = words::folded(name);
    all().iter().find(|listing| words::folded(listing.name) == name)
}

fn build() -> Vec<Listing> {
    let mut advice = vec![cells(&["Put it down. Walk away."]); 3];
    advice.push(cells(&["In the name of all that is holy, put it down and walk away!"]));
    let (mut difficulties, mut levels) = (Vec::new(), Vec::new());
    for (place, name) in DIFFICULTIES.iter().enumerate() {
        difficulties.push(cells(&[&(place + 1).to_string(), name, FEATS[place]]));
    }
    for (place, &exp) in THRESHOLDS.iter().enumerate() {
        levels.push(vec![(place + 1).to_string(), words::grouped(exp)]);
    }
    vec![
        Listing::new("Put This Down and Walk Away", Some(Formula::d4(1, 0)), &["Instructions"], advice),
        rolled(&RACES, &["Race", "Skill"], |race| cells(&[race.name(), race.skill().name()])),
        rolled(&SKILLS, &["Skill", "What it does"], |skill| cells(&[skill.name(), skill.about()])),
        rolled(&EQUIPMENT, ITEM_HEADS, |row| match row {
            Equipment::Item(found) => item(found),
            Equipment::Flask => cells(&["Flask of [Alcohol]", "One serving, priced as the drink"]),
        }),
        rolled(&UPPER_ARMOR, ITEM_HEADS, item),
        rolled(&LOWER_ARMOR, ITEM_HEADS, item),
        rolled(&OTHER_ARMOR, ITEM_HEADS, |found| found.map_or_else(|| cells(&["None"]), item)),
        rolled(&WEAPONS, ITEM_HEADS, item),
        rolled(&SPELLS, &["Spell", "Difficulty", "Range", "Effect"], |spell| {
            let card = spell.card();
            cells(&[card.name, &card.difficulty.to_string(), &card.range.to_string(), card.effect])
        }),
        rolled(&DRINKS, &["Drink", "Check", "Price"], drink),
        Listing::new("Difficulties", None, &["Dice", "Called", "For example"], difficulties),
        chance_to_pass(),
        Listing::new("Experience", None, &["Level", "EXP"], levels),
        unmemorized(),
        mishaps(MishapTable::Posted),
        mishaps(MishapTable::Extended),
        mishaps(MishapTable::Deadly),
        prices("Weapon Prices", |item| item.weapon().is_some()),
        prices("Armor Prices", |item| item.armor().is_some()),
        prices("Equipment Prices", |item| item.weapon().is_none() && item.armor().is_none()),
    ]
}

impl Listing {
    fn new(name: &'static str, dice: Option<Formula>, heads: &'static [&'static str], mut rows: Vec<Cells>) -> Self {
        for row in &mut rows {
            row.resize(heads.len(), String::new());
        }
        Self { name, dice, heads, rows, is_ours: false }
    }

    /// A row's cells in a line, from the column `from` on.
    pub fn details(&self, row: &[String], from: usize) -> String {
        let mut line = String::new();
        for (cell, head) in row.iter().zip(self.heads).skip(from).filter(|(cell, _)| !cell.is_empty()) {
            line += if line.is_empty() { "" } else { " · " };
            if cell.bytes().all(|byte| byte.is_ascii_digit()) {
                line += &format!("{head} ");
            }
            line += cell;
        }
        line
    }

    /// A copy for the AAID to change, in which mishaps keep their effects.
    pub fn own_version(&self) -> Option<OwnTable> {
        let mut table = self.table()?;
        table.name.insert_str(0, "My ");
        for row in &mut table.rows {
            if Mishap::named(&row.text).is_some() {
                row.text = format!("[{}]", row.text);
            }
        }
        Some(table)
    }

    /// Its first column, or all of one of ours, ready to roll, if it has dice. This also gives each row's number and chance.
    pub fn table(&self) -> Option<OwnTable> {
        let (dice, mut rows) = (self.dice?, Vec::new());
        let columns = if self.is_ours { self.heads.len() } else { 1 };
        for (row, total) in self.rows.iter().zip(dice.min()..) {
            rows.push(OwnRow::of_cells(total, total, row[..columns].into()));
        }
        Some(OwnTable { name: self.name.into(), dice: dice.into(), rows, columns_apart: columns > 1 })
    }
}
