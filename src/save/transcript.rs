//! The log as plain text.

use crate::Id;
use crate::game::Game;
use crate::game::clock::day_and_time;
use crate::game::log::Log;

/// Oldest first. With `about`, only the entries that concern that creature.
pub fn transcript(game: &Game, log: &Log, about: Option<Id>) -> String {
    let mut text = format!("{}\n", game.called());
    if log.is_abridged() {
        text += "Older play is cut down to its fights, deaths, levels, mishaps and treasure.\n";
    }
    for entry in log.entries.iter().filter(|entry| about.is_none_or(|who| entry.concerns(who))) {
        text += &format!(
            "\n{} · {}{}\n",
            day_and_time(entry.clock),
            entry.title,
            if entry.undone { " (undone)" } else { "" }
        );
        for line in entry.story().lines {
            text += &format!("  {}\n", line.text);
        }
    }
    text
}
