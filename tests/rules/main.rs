//! Checks, creation, the bestiary and the rules in words.

mod checks;
mod creation;
mod figures;
mod maps;
mod monsters;
mod pregens;
mod reference;
