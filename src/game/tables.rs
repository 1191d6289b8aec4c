//! Rolling on tables, printed or the AAID's own.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use super::collection::{Collection, Homemade, Kept};
use super::{Command, Play};
use crate::Id;
use crate::rules::listing;
use crate::rules::mishap::Mishap;
use crate::rules::own_table::{Draw, OwnTable, brackets, some_of};
use crate::rules::refusal::Refusal;
use crate::words::folded;

impl Collection {
    pub fn tables(&self) -> Vec<(Id, &OwnTable)> {
        let mut tables = Vec::new();
        for kept in &self.kept {
            if let Homemade::Table(table) = &kept.thing {
                tables.push((kept.id, table));
            }
        }
        tables
    }

    pub fn table(&self, id: Id) -> Result<&OwnTable, Refusal> {
        if let Some(Homemade::Table(table)) = self.get(id) { Ok(table) } else { Err(Refusal::Gone("table")) }
    }

    /// A homemade thing and, if it is a table, every other of the AAID's that a roll on it could reach.
    pub fn with_its_calls(&self, id: Id) -> Vec<Rc<Kept>> {
        let names: Vec<(String, Id)> = self.tables().into_iter().map(|(id, table)| (folded(&table.name), id)).collect();
        let (mut wanted, mut found) = (vec![id], Vec::new());
        while let Some(kept) = wanted.get(found.len()).and_then(|&id| self.kept.iter().find(|kept| kept.id == id)) {
            found.push(kept.clone());
            let Homemade::Table(table) = &kept.thing else { break };
            for row in &table.rows {
                for name in brackets(&row.text) {
                    let name = folded(&row.text[name]);
                    if let Some(&(_, called)) = names.iter().find(|(own, _)| *own == name)
                        && !wanted.contains(&called)
                    {
                        wanted.push(called);
                    }
                }
            }
        }
        found
    }

    /// The table's own flaws, any circle of calls, and the names in brackets that mean nothing.
    pub fn flaws_of(&self, table: &OwnTable) -> Vec<String> {
        let (shelf, mut flaws, mut unknown) = (self.shelf(table), table.flaws(), Vec::new());
        flaws.extend(table.circle(&shelf));
        for name in table.calls() {
            if Mishap::named(name).is_none() && shelf(name).is_none() {
                unknown.push(format!("[{name}]"));
            }
        }
        if !unknown.is_empty() {
            flaws.push(format!("Not the name of a table or an effect, so left as text: {}.", some_of(unknown)));
        }
        flaws
    }

    /// Finds the tables that rows call by name: `first`, then the AAID's own, then the printed ones.
    pub fn shelf<'a>(&'a self, first: &'a OwnTable) -> impl Fn(&str) -> Option<Cow<'a, OwnTable>> {
        let mut own = vec![(folded(&first.name), first)];
        for (_, table) in self.tables() {
            own.push((folded(&table.name), table));
        }
        move |name| {
            let name = folded(name);
            match own.iter().find(|(own, _)| *own == name && !name.is_empty()) {
                Some((_, table)) => Some(Cow::Borrowed(*table)),
                None => listing::named(&name)?.table().map(Cow::Owned),
            }
        }
    }
}

impl Play<'_> {
    /// Rolls on one of the AAID's own tables, for `who` or for nobody.
    pub fn draw_from(&mut self, table: Id, who: Option<Id>) -> Result<Draw, Refusal> {
        let table = self.collection.table(table)?;
        let who = who.map(|who| self.game.creature(who)).transpose()?;
        table.roll(&mut self.scene, who, &self.collection.shelf(table))
    }
}

/// Rolls on a table and leaves the result in `drawn`, so that the page can mark the row.
pub struct RollTable {
    pub table: OwnTable,
    pub drawn: Rc<RefCell<Draw>>,
}

impl Command for RollTable {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        self.table.validate()?;
        play.title(format!("Roll on {}", self.table.name));
        self.drawn.replace(self.table.roll(&mut play.scene, None, &play.collection.shelf(&self.table))?);
        Ok(())
    }
}
