//! The log as plain text.

use crate::Id;
use crate::game::Game;
use crate::game::clock::day_and_time;
use crate::game::log::Log;

/// Oldest first. With `about`, only the entries in which that creature has a line.
pub fn story(game: &Game, log: &Log, about: Option<Id>) -> String {
    let mut text = [game.called(), "\n"].concat();
    for entry in log.entries.iter().filter(|entry| about.is_none_or(|who| entry.concerns(who))) {
        text.extend([
            "\n",
            &day_and_time(entry.clock),
            " · ",
            &entry.title,
            if entry.undone { " (undone)\n" } else { "\n" },
        ]);
        for line in &entry.lines {
            text.extend(["  ", &line.text, "\n"]);
        }
    }
    text
}
