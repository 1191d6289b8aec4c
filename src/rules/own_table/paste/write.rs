//! A table as text to edit, which reads back as the same table.

use super::fit::implied_dice;
use super::markdown::escaped;
use crate::rules::own_table::{OwnRow, OwnTable};

impl OwnTable {
    /// The dice and the rows as [`OwnTable::read`] takes them. Dice that the rows imply are left empty.
    pub fn written(&self) -> (String, String) {
        let dice = if self.dice == implied_dice(&self.rows) { String::new() } else { self.dice.to_string() };
        let list: String = self.rows.iter().map(|row| format!("{}. {}\n", row.rolls(), row.text)).collect();
        let is_faithful =
            |rows: &str| Self::read(&self.name, &dice, rows).is_ok_and(|again| again.table.rows == self.rows);
        // A list is easier to edit, but has no columns, and its words might be taken for Markdown or for more rows.
        if is_faithful(&list) {
            return (dice, list);
        }
        // Stated dice keep a column of numbers from being taken for a second half.
        let bars: String = self.rows.iter().map(between_bars).collect();
        (if is_faithful(&bars) { dice } else { self.dice.to_string() }, bars)
    }
}

fn between_bars(row: &OwnRow) -> String {
    let cells = Vec::from_iter(row.columns().iter().map(|cell| escaped(cell)));
    format!("| {} | {} |\n", row.rolls(), cells.join(" | "))
}
