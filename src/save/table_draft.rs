//! A table as it is being typed, which the [`Notebook`] keeps until it is saved.

use serde::{Deserialize, Serialize};

use super::Notebook;
use super::link::CHECKSUM;
use crate::rules::own_table::{OwnTable, Pasted};
use crate::rules::refusal::Refusal;

/// The default is the empty form of a new table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableDraft {
    pub name: String,
    pub dice: String,
    pub rows: String,
    pub columns_apart: bool,
    /// A checksum of the version that the typing began from.
    origin: u32,
}

impl TableDraft {
    pub fn of(table: &OwnTable) -> Self {
        let (name, (dice, rows), columns_apart) = (table.name.clone(), table.written(), table.columns_apart);
        let origin = CHECKSUM.checksum(format!("{name}\n{dice}\n{columns_apart}\n{rows}").as_bytes());
        Self { name, dice, rows, columns_apart, origin }
    }

    /// Whether both began from one version. If not, the table has changed since this was put down.
    pub fn carries_on(&self, other: &Self) -> bool {
        self.origin == other.origin
    }

    /// The same typing, as an edit of the version that `other` began from.
    pub fn over(self, other: &Self) -> Self {
        Self { origin: other.origin, ..self }
    }

    /// The tables in it. There is at least one, and unless it `may_divide` just one.
    pub fn read(&self, may_divide: bool) -> Result<Vec<Pasted>, Refusal> {
        let Self { name, dice, rows, .. } = self;
        let mut all = match may_divide {
            true => OwnTable::read_all(name, dice, rows)?,
            false => vec![OwnTable::read(name, dice, rows)?],
        };
        all.iter_mut().for_each(|pasted| pasted.table.roll_columns_apart(self.columns_apart));
        Ok(all)
    }

    /// Version 1 wrote the name, the dice and the rows, one below the other.
    fn from_version_1(text: &str) -> Option<Self> {
        let (name, rest) = text.split_once('\n')?;
        let (dice, rows) = rest.split_once('\n')?;
        Some(Self { name: name.into(), dice: dice.into(), rows: rows.into(), ..Self::default() })
    }
}

impl Notebook {
    pub fn table_draft(&self, name: &str) -> Option<TableDraft> {
        let text = self.draft(name);
        serde_json::from_str(&text).ok().or_else(|| TableDraft::from_version_1(&text))
    }

    pub fn set_table_draft(&self, name: &str, draft: Option<&TableDraft>) {
        self.set_draft(name, &draft.and_then(|draft| serde_json::to_string(draft).ok()).unwrap_or_default());
    }
}
