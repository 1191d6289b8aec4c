//! The game's name and its house rules.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::Play;
use super::title::Deed;
use crate::rules::fact::Fact;
use crate::rules::house::{HouseRule, HouseRules};
use crate::rules::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Rename(String),
    HouseRules(HouseRules),
}

impl Setup {
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        match *self {
            Self::Rename(ref name) => {
                play.title(Deed::RenameGame);
                play.game.name.clone_from(name);
            }
            Self::HouseRules(house) => {
                play.title(Deed::HouseRules);
                for rule in HouseRule::iter().filter(|rule| rule.in_force(house) != rule.in_force(play.game.house)) {
                    play.referee.announce(|| Fact::HouseRule(rule, rule.in_force(house)));
                }
                (play.game.house, play.referee.house) = (house, house);
            }
        }
        Ok(())
    }
}
