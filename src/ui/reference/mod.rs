//! Tables, rules and search.

use super::kit::*;

pub fn tables(_rest: &str) -> El {
    screen("Tables", El::NONE)
}

pub fn rules(_rest: &str) -> El {
    screen("Rules", El::NONE)
}

pub fn open_search() {}

/// The name of a rule, skill, status, item or spell, which opens its explanation.
pub fn term(name: &str) -> El {
    el("span").text(name)
}
