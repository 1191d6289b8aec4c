//! The spellbook, the casting dialog and the old-school caster.

mod book;
mod casting;
mod luck;
mod old_school;
mod outcome;
mod panel;

pub use casting::open_casting;
pub use panel::sheet_panel;

use super::kit::*;

pub fn view(rest: &str) -> El {
    let is_old_school = rest == "old-school";
    let tab = |path, name: &'static str, here| link(path, name).class("button").flag("aria-current", here);
    let tabs = el("nav.row spell-tabs").label("Kinds of magic").with([
        tab("spells", "Spellbook", !is_old_school),
        tab("spells/old-school", "Old-school caster", is_old_school),
    ]);
    screen("Spells", tabs).child(if is_old_school { old_school::view() } else { book::view() })
}
