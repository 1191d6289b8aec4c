//! Spells, unmemorized casting, mishaps and the old-school caster.

mod casting;
mod luck;
mod mishaps;
mod old_school;
mod table;
