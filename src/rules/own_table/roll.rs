//! Rolling on a table: "roll again", dice in the result, and tables that call tables.

use std::borrow::Cow;
use std::ops::Range;

use super::OwnTable;
use crate::dice::{Notation, Read, Request, Roll, Roller, find_dice};
use crate::rules::Referee;
use crate::rules::creature::Creature;
use crate::rules::fact::{Fact, Happening, Rolled};
use crate::rules::mishap::Mishap;
use crate::rules::purpose::{Purpose, Upshot};
use crate::rules::refusal::Refusal;
use crate::words::folded;
use strum::VariantArray;

/// Rolls of tables and of dice in their text, for one result.
const MOST_ROLLS: u32 = 200;
const MOST_CALLS_CHECKED: usize = 100;

/// Finds the table that a row calls by name.
pub type Shelf<'a, 'table> = &'a dyn Fn(&str) -> Option<Cow<'table, OwnTable>>;

/// What a table gave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    /// The places of the rows that came up: one, unless a row said to roll twice or columns are rolled apart.
    pub rows: Vec<usize>,
    /// With its dice rolled and other tables filled in.
    pub text: String,
    /// The same for code to go by: each result by itself, with only the totals of its dice.
    pub parts: Vec<String>,
}

impl Draw {
    /// Adds to the latest result what is `shown` for its `bare` words.
    fn add(&mut self, shown: &str, bare: &str) {
        self.text += shown;
        match self.parts.last_mut() {
            Some(part) => *part += bare,
            None => self.parts.push(bare.into()),
        }
    }

    fn add_words(&mut self, words: &str) {
        self.add(words, words);
    }

    /// Adds what another table gave.
    fn add_draw(&mut self, called: Self) {
        let mut parts = called.parts.into_iter();
        self.add(&called.text, &parts.next().unwrap_or_default());
        self.parts.extend(parts);
    }

    /// The built-in effects that the result names in square brackets, in order.
    pub fn mishaps(&self) -> Vec<Mishap> {
        let mut mishaps = Vec::new();
        for name in brackets(&self.text) {
            mishaps.extend(Mishap::named(&self.text[name]));
        }
        mishaps
    }

    /// The words that are left when those names are taken out.
    pub fn without_mishaps(&self) -> String {
        let mut text = self.text.clone();
        for name in
            brackets(&self.text).into_iter().rev().filter(|name| Mishap::named(&self.text[name.clone()]).is_some())
        {
            text.replace_range(name.start - 1..=name.end, "");
        }
        text.trim().into()
    }
}

impl Mishap {
    /// Whatever its case.
    pub fn named(name: &str) -> Option<Self> {
        let name = folded(name);
        Self::VARIANTS.iter().copied().find(|mishap| folded(mishap.name()) == name)
    }
}

/// Where the names in square brackets are, without the brackets.
pub fn brackets(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut start) = (Vec::new(), None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' => start = Some(at + 1),
            b']' => found.extend(start.take().map(|start| start..at)),
            _ => {}
        }
    }
    found
}

/// How many rolls a row asks for in its place.
fn rolls_asked(text: &str) -> u32 {
    let text = folded(text);
    let text = text.strip_suffix(" on this table").unwrap_or(&text);
    match text {
        "roll again" | "reroll" | "re roll" => 1,
        "roll twice" | "roll twice more" | "roll again twice" => 2,
        _ => 0,
    }
}

/// "Loot calls Gems, which calls Loot…"
fn circle(path: &[String], name: &str) -> Option<String> {
    let first = path.iter().position(|caller| caller == name)?;
    let mut told = format!("These tables go round in a circle: {name} calls ");
    for caller in &path[first + 1..] {
        told += &format!("{caller}, which calls ");
    }
    Some(format!("{told}{name}. Remove one of those calls, or write “Roll again”."))
}

struct Rolling<'a, 'dice, 'table> {
    referee: &'a mut Referee<'dice>,
    who: Option<&'a Creature>,
    shelf: Shelf<'a, 'table>,
    /// The tables that are waiting for a result.
    path: Vec<String>,
    rolls: u32,
}

impl OwnTable {
    /// Rolls until there is a result, and tells every step.
    pub fn roll(
        &self,
        referee: &mut Referee<'_>,
        who: Option<&Creature>,
        shelf: Shelf<'_, '_>,
    ) -> Result<Draw, Refusal> {
        let draw = Rolling { referee, who, shelf, path: Vec::new(), rolls: 0 }.table(self)?;
        let parts = if draw.parts == [&*draw.text] { Vec::new() } else { draw.parts.clone() };
        referee.announce(|| Fact::TableGave(self.name.clone(), draw.rows.clone(), draw.text.clone(), parts));
        Ok(draw)
    }

    /// The first different names that its rows have in square brackets. The rest are checked when they are rolled.
    pub fn calls(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for row in &self.rows {
            for name in brackets(&row.text) {
                if names.len() < MOST_CALLS_CHECKED && !names.contains(&&row.text[name.clone()]) {
                    names.push(&row.text[name]);
                }
            }
        }
        names
    }

    /// The first circle of calls that a roll on this table could run into, in a sentence.
    pub fn circle(&self, shelf: Shelf<'_, '_>) -> Option<String> {
        self.follow(shelf, &mut Vec::new(), &mut Vec::new())
    }

    fn follow(&self, shelf: Shelf<'_, '_>, path: &mut Vec<String>, cleared: &mut Vec<String>) -> Option<String> {
        if let found @ Some(_) = circle(path, &self.name) {
            return found;
        }
        // A roll is refused before it gets any deeper.
        if cleared.contains(&self.name) || path.len() > MOST_ROLLS as usize {
            return None;
        }
        path.push(self.name.clone());
        for name in self.calls() {
            if let found @ Some(_) = shelf(name).and_then(|next| next.follow(shelf, path, cleared)) {
                return found;
            }
        }
        cleared.extend(path.pop());
        None
    }
}

impl Rolling<'_, '_, '_> {
    fn count_roll(&mut self) -> Result<(), Refusal> {
        self.rolls += 1;
        if self.rolls <= MOST_ROLLS {
            return Ok(());
        }
        let table = &self.path[0];
        Err(Refusal::because(format!(
            "{table} gave no result in {MOST_ROLLS} rolls. Check its dice, its gaps and the rows that roll again."
        )))
    }

    fn roller(&self) -> Roller {
        self.who.filter(|who| who.is_character()).map_or(Roller::Aaid, |who| Roller::Player(who.id))
    }

    /// Throws each kind of dice. Gives the last roll, and what the others and the flat amount add to it.
    fn throw_all(&mut self, table: &OwnTable) -> (Roll, i32) {
        let (mut last, mut plus) = (Roll::default(), table.dice.plus());
        for (count, sides) in table.dice.kinds() {
            if last.count > 0 {
                plus += last.total;
                self.tell(table, last, 0, None);
            }
            last = self.throw(table, count, sides);
        }
        (last, plus)
    }

    fn tell(&mut self, table: &OwnTable, roll: Roll, plus: i32, upshot: Option<Upshot>) {
        let rolled = Rolled { purpose: Purpose::Named(table.name.clone().into()), roll, plus, upshot };
        let fact = if self.who.is_some() { Happening::Rolled(rolled).into() } else { Fact::RolledAside(rolled) };
        self.referee.note(self.who, None, fact);
    }

    fn throw(&mut self, table: &OwnTable, count: u32, sides: u32) -> Roll {
        match self.who {
            Some(who) => self.referee.throw(who, count, sides, Read::Total, &Purpose::Named(table.name.clone().into())),
            None => self.referee.dice.roll(&Request::new(count, sides, &table.name)),
        }
    }

    fn table(&mut self, table: &OwnTable) -> Result<Draw, Refusal> {
        if let Some(circle) = circle(&self.path, &table.name) {
            return Err(Refusal::because(circle));
        }
        self.path.push(table.name.clone());
        let mut draw = Draw::default();
        if table.columns_apart {
            for column in 0..table.column_count() {
                draw.add_words(if column > 0 { ", " } else { "" });
                self.column(table, Some(column), &mut draw)?;
            }
        } else {
            self.column(table, None, &mut draw)?;
        }
        self.path.pop();
        Ok(draw)
    }

    /// Adds a result from one column, or with `None` from whole rows. An empty cell is a gap.
    fn column(&mut self, table: &OwnTable, column: Option<usize>, draw: &mut Draw) -> Result<(), Refusal> {
        let (earlier, mut wanted) = (draw.rows.len(), 1);
        while wanted > 0 {
            self.count_roll()?;
            let (roll, plus) = self.throw_all(table);
            let place = table.row_for(roll.total + plus);

            let text = place.and_then(|place| table.rows[place].cell(column)).unwrap_or("Roll again");
            self.tell(table, roll, plus, Some(Upshot::Row(text.to_owned().into())));
            let asked = rolls_asked(text);
            wanted = wanted + asked - 1;
            if asked == 0 {
                if draw.rows.len() > earlier {
                    draw.text += " + ";
                    draw.parts.push(String::new());
                }
                draw.rows.extend(place);
                self.fill_in(text, draw)?;
            }
        }
        Ok(())
    }

    fn fill_in(&mut self, text: &str, result: &mut Draw) -> Result<(), Refusal> {
        let mut done = 0;
        for name in brackets(text) {
            if let Some(table) = (self.shelf)(&text[name.clone()]) {
                self.roll_dice(&text[done..name.start - 1], result)?;
                result.add_draw(self.table(&table)?);
                done = name.end + 1;
            }
        }
        self.roll_dice(&text[done..], result)
    }

    /// "2d4 rats" becomes "5 (2d4) rats".
    fn roll_dice(&mut self, text: &str, result: &mut Draw) -> Result<(), Refusal> {
        let mut done = 0;
        for place in find_dice(text) {
            self.count_roll()?;
            let (written, roller) = (&text[place.clone()], self.roller());
            let why = &self.path[self.path.len() - 1];
            let rolled = written.parse::<Notation>().and_then(|dice| dice.roll(self.referee.dice, roller, why));
            let rolled = rolled.map_err(|fault| Refusal::because(format!("{why} cannot roll {written}. {fault}")))?;
            let total: i64 = rolled.iter().map(|throw| throw.total).sum();
            result.add_words(&text[done..place.start]);
            result.add(&format!("{total} ({written})"), &total.to_string());
            done = place.end;
        }
        result.add_words(&text[done..]);
        Ok(())
    }
}
