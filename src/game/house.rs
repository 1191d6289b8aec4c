//! Switching house rules.

use super::{Command, Play};
use crate::rules::event::Tone;
use crate::rules::house::{HouseRules, SETTINGS};
use crate::rules::refusal::Refusal;

pub struct SetHouseRules(pub HouseRules);

impl Command for SetHouseRules {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        play.title("Change the house rules");
        for setting in &SETTINGS {
            let chosen = (setting.chosen)(&self.0);
            if chosen != (setting.chosen)(&play.game.house) {
                play.scene.announce(Tone::Plain, || format!("{}: {}.", setting.name, setting.options[chosen]));
            }
        }
        (play.game.house, play.scene.house) = (self.0, self.0);
        Ok(())
    }
}
