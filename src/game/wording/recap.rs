//! A session, in a few lists.

use std::fmt;

use super::phrases::{fought, so_many};
use crate::game::campaign::{JournalPage, Recap};
use crate::rules::mishap::Mishap;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum RecapTopic {
    Fights,
    Deaths,
    Levels,
    Mishaps,
    Treasure,
}

impl Recap {
    /// The topics that have anything to tell, each with its lines. A line is a name, and whatever follows it.
    pub fn told(&self) -> Vec<(RecapTopic, Vec<[String; 2]>)> {
        let deaths = self.deaths.iter().map(|(who, cause)| [who.clone(), format!(" died, thanks to {cause}.")]);
        let levels = self.levels.iter().map(|(who, level)| [who.clone(), format!(" reached level {level}.")]);
        let mishaps = self.mishaps.iter().map(|(who, mishap)| match mishap.map(Mishap::name) {
            Some(name) => [who.clone(), format!(" had a mishap: {name}.")],
            None => [who.clone(), " had a mishap of the AAID's own devising.".into()],
        });
        let gold = (self.gold > 0).then(|| words::gp(self.gold));
        let items = self.items.iter().map(|(item, count)| so_many(item, *count));
        let mut topics = vec![
            (RecapTopic::Fights, self.fights.iter().map(fought).collect::<Vec<_>>()),
            (RecapTopic::Deaths, deaths.collect()),
            (RecapTopic::Levels, levels.collect()),
            (RecapTopic::Mishaps, mishaps.collect()),
            (RecapTopic::Treasure, gold.into_iter().chain(items).map(|name| [name, String::new()]).collect()),
        ];
        topics.retain(|(_, lines)| !lines.is_empty());
        topics
    }
}

/// "Session 3: The Toll Bridge".
impl fmt::Display for JournalPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Session {}{}{}", self.number, if self.title.is_empty() { "" } else { ": " }, self.title)
    }
}
