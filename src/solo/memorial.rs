//! How an outing ended, in words that outlast any rewriting of the scenes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Outing;
use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::fact::Cause;
use crate::rules::item::ItemKind;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    Victory,
    Death,
    /// Alive, with the boss unbeaten.
    Retreat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memorial {
    /// As they were at the end.
    pub hero: Arc<Creature>,
    pub quest: String,
    pub fate: Fate,
    /// The epitaph, or the like for the living.
    pub motto: String,
    /// What killed them, or what became of the quest.
    pub last_word: String,
    /// A scene's title, and what was done there.
    pub tale: Vec<(String, String)>,
    /// Of the outing, for a link.
    pub code: String,
    /// In days since the start of 1970.
    pub day: u32,
}

impl Fate {
    /// What stands over the hero's name.
    pub const fn heading(self) -> &'static str {
        match self {
            Self::Victory => "All hail",
            Self::Death => "Here lies",
            Self::Retreat => "There goes",
        }
    }
}

impl Outing {
    /// Once it has ended.
    pub fn memorial(&self, day: u32) -> Option<Memorial> {
        let (fate, hero, episode) = (self.fate()?, self.hero(), self.episode());
        let (motto, last_word) = match (fate, &hero.cause_of_death) {
            (Fate::Victory, _) => {
                (boast(hero, Id::named(&self.code())).into(), self.itinerary().boss().closing.join(" "))
            }
            (Fate::Retreat, _) => {
                ("Lived, which is more than most.".into(), "The quest is still there, if anybody wants it.".into())
            }
            (Fate::Death, cause) => {
                let last_word = match cause {
                    Some(Cause::Damage(_)) | None => format!("Did not survive “{}”.", episode.title()),
                    Some(cause) => format!("Done in by {cause}."),
                };
                (episode.epitaph.clone().unwrap_or_else(|| hero.epitaph()), last_word)
            }
        };
        let (quest, tale) = (self.itinerary().quest().into(), self.tale.clone());
        let hero = Arc::new(Creature { lineage: Arc::default(), ..Creature::clone(hero) });
        Some(Memorial { hero, quest, fate, motto, last_word, tale, code: self.code(), day })
    }
}

fn boast(hero: &Creature, quest: Id) -> &'static str {
    let lines: &[&str] = match hero.hp {
        0 => &["Won on 0 HP, which is fine, technically."],
        1..=3 => &["Won by a margin best described as damp.", "Will celebrate as soon as the room stops."],
        _ if hero.hp < hero.max_hp => &[
            "Victorious, and mostly still attached.",
            "Has a scar, and a longer story each time.",
            "You should see the other one.",
        ],
        _ if hero.armor_hits().left * 2 < hero.armor_hits().full => {
            &["Not a scratch, if you don't count the armor.", "Unharmed, and now rather draughty."]
        }
        _ => &[
            "Made it look easy, and will not stop saying so.",
            "Claims that this was the plan all along.",
            "Would like to thank the dice.",
            "Is available for weddings.",
            "Has already commissioned the ballad.",
        ],
    };
    lines[(quest.0 % lines.len() as u64) as usize]
}

impl Memorial {
    /// "Buried with 12 GP and Funny bone."
    pub fn estate(&self) -> String {
        let souvenirs = self.hero.gear.iter().filter(|item| item.price == 0 && item.kind == ItemKind::Plain);
        let things: Vec<String> = [words::gp(self.hero.gold)]
            .into_iter()
            .chain(souvenirs.rev().take(3).map(|item| format!("“{}”", item.called())))
            .collect();
        format!("{} with {}.", if self.fate == Fate::Death { "Buried" } else { "Came home" }, words::list(&things))
    }
}
