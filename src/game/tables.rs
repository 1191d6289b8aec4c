//! The AAID's own tables, and how they call each other by name.

use std::borrow::Cow;

use std::sync::Arc;

use super::collection::{Collection, Homemade, Kept};

use crate::Id;
use crate::rules::limits::LONGEST_NAME;
use crate::rules::listing;
use crate::rules::mishap::Mishap;
use crate::rules::own_table::{OwnTable, brackets, some_of};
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
    pub fn with_its_calls(&self, id: Id) -> Vec<Arc<Kept>> {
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

impl OwnTable {
    /// Makes the calls to one name into calls to another. `None` if it has no such call.
    fn calling(&self, old: &str, new: &str) -> Option<Self> {
        let (old, mut table) = (folded(old), self.clone());
        // Calls are matched without their punctuation, and a square bracket would end this one early.
        let new = new.replace('[', "(").replace(']', ")");
        for text in table.rows.iter_mut().flat_map(|row| row.cells.iter_mut().chain([&mut row.text])) {
            for name in brackets(text).into_iter().rev() {
                if folded(&text[name.clone()]) == old {
                    text.replace_range(name, &new);
                }
            }
        }
        (table != *self).then_some(table)
    }
}

fn redirect_calls(things: &mut [Arc<Kept>], old: &str, new: &str) {
    for kept in things {
        if let Homemade::Table(table) = &kept.thing
            && let Some(table) = table.calling(old, new)
        {
            *kept = Arc::new(Kept { id: kept.id, thing: Homemade::Table(table) });
        }
    }
}

impl Collection {
    /// The one of the AAID's tables that a call of this name reaches.
    fn table_called(&self, name: &str) -> Option<Id> {
        let name = folded(name);
        self.tables().into_iter().find(|(_, table)| folded(&table.name) == name).map(|(id, _)| id)
    }

    /// Keeps the calls to a table pointing at it, when it is about to become `renamed`.
    pub(super) fn follow_renaming(&mut self, id: Id, renamed: &str) -> Result<(), Refusal> {
        let Ok(old) = self.table(id).map(|table| table.name.clone()) else { return Ok(()) };
        if folded(&old) == folded(renamed) || self.table_called(&old) != Some(id) {
            return Ok(());
        }
        if self.table_called(renamed).is_none() {
            redirect_calls(&mut self.kept, &old, renamed);
        } else if let Some((_, caller)) = self.tables().iter().find(|(_, table)| table.calling(&old, renamed).is_some())
        {
            let caller = &caller.name;
            return Err(Refusal::because(format!(
                "{caller} calls this table, and another is called {renamed} already."
            )));
        }
        Ok(())
    }

    /// Numbers each arriving table whose name another table here already has, so that what came with it still calls it.
    pub(super) fn tell_apart(&self, arrivals: &mut [Arc<Kept>]) {
        for place in 0..arrivals.len() {
            let Kept { id, thing: Homemade::Table(table) } = Kept::clone(&arrivals[place]) else { continue };
            let is_free = |name: &str| self.table_called(name).is_none_or(|holder| holder == id);
            if is_free(&table.name) {
                continue;
            }
            let is_arriving = |name: &str| arrivals.iter().any(|kept| folded(kept.thing.name()) == folded(name));
            let stem: String = table.name.chars().take(LONGEST_NAME - 7).collect();
            let mut names = (2..).map(|number| format!("{stem} ({number})"));
            let name = names.find(|name| is_free(name) && !is_arriving(name)).expect("the numbers never run out");
            let old = table.name.clone();
            arrivals[place] = Arc::new(Kept { id, thing: Homemade::Table(OwnTable { name: name.clone(), ..table }) });
            redirect_calls(arrivals, &old, &name);
        }
    }
}
