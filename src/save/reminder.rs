//! When to suggest a backup.

use crate::game::Tabletop;

/// Whether there is much to lose, and it is a while since the last backup or reminder.
/// A Safari tab loses its storage after a week away, so there it takes less of both.
pub fn is_due(table: &Tabletop, days_since: Option<u32>, safari_tab: bool) -> bool {
    let (work, days) = if safari_tab { (40, 3) } else { (150, 21) };
    let made = table.game().creatures.len() + table.world().collection.kept.len() * 10;
    table.log().written as usize + made.min(work - 10) >= work && days_since.is_none_or(|since| since >= days)
}
