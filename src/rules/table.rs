//! A printed table: some d4, and a row for each total.

use crate::dice::Formula;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row<T> {
    Gives(T),
    RollAgain,
}

#[derive(Clone, Copy, Debug)]
pub struct Table<T: 'static> {
    pub name: &'static str,
    pub dice: Formula,
    /// From the lowest total up.
    pub rows: &'static [Row<T>],
}

impl<T: Copy> Table<T> {
    /// # Panics
    /// When the table's dice cannot roll `total`.
    pub fn row(&self, total: i32) -> Row<T> {
        self.rows[total as usize - self.dice.count as usize]
    }

    /// Everything the table can give, in row order.
    pub fn results(&self) -> impl Iterator<Item = T> + use<T> {
        self.rows.iter().filter_map(|row| match *row {
            Row::Gives(result) => Some(result),
            Row::RollAgain => None,
        })
    }
}

/// A [`Table`] on `$count`d4 in which every row gives a result.
macro_rules! table {
    ($name:literal, $count:literal, [$($result:expr),+ $(,)?]) => {
        $crate::rules::table::Table {
            name: $name,
            dice: $crate::dice::Formula::d4($count, 0),
            rows: &[$($crate::rules::table::Row::Gives($result)),+],
        }
    };
}
pub(crate) use table;
