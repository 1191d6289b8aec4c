//! The text that each of the editor's buttons writes.

use d4::game::collection::{Collection, Homemade};
use d4::map::{Map, StockMap};
use d4::rules::skill::{SKILLS, SkillUse};
use d4::rules::stat::Stat;
use d4::rules::status::Condition;
use d4::rules::{catalogue, listing};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::kit::Glyph;

pub enum Snippet {
    /// It goes into the sentence.
    Words(String),
    /// It has an empty line before it.
    Block(String),
}

impl Snippet {
    /// With whatever gap it needs to follow this text.
    pub fn after(&self, text: &str) -> String {
        let line = text.rsplit('\n').next().unwrap_or_default();
        match self {
            // It would spoil a fence, or become part of a title.
            Self::Words(words) if line.starts_with("```") || line.starts_with('#') => format!("\n\n{words}"),
            Self::Words(words) if text.ends_with(|last: char| !last.is_whitespace()) => format!(" {words}"),
            Self::Block(block) if !text.is_empty() && !text.ends_with("\n\n") => {
                format!("{}{block}", if text.ends_with('\n') { "\n" } else { "\n\n" })
            }
            Self::Words(snippet) | Self::Block(snippet) => snippet.clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Insert {
    Check,
    Encounter,
    Reward,
    Map,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, EnumIter, strum::Display)]
pub enum RewardKind {
    #[default]
    Gold,
    #[strum(to_string = "EXP")]
    Exp,
    Item,
    Damage,
    Healing,
    Status,
    #[strum(to_string = "A roll on a table")]
    Table,
}

/// What the open dialog holds. Each uses the fields that it needs.
#[derive(Clone, Default)]
pub struct Filled {
    /// Of the stat, the monster, the item or the map. The first on offer, until one is picked.
    pub name: Option<String>,
    /// What a check is for, or the amount of a reward.
    pub words: String,
    /// The Difficulty, or how many monsters.
    pub number: i32,
    pub passes: i32,
    pub kind: RewardKind,
    /// The monsters so far.
    pub listed: Vec<String>,
    pub is_secret: bool,
    pub are_reinforcements: bool,
    pub is_for_each: bool,
}

impl Insert {
    pub const fn glyph(self) -> Glyph {
        match self {
            Self::Check => Glyph::D4,
            Self::Encounter => Glyph::MONSTER,
            Self::Reward => Glyph::COIN,
            Self::Map => Glyph::MAP,
        }
    }

    pub fn names(self, kind: RewardKind, collection: &Collection) -> Vec<String> {
        let with_homemade = |wanted: fn(&Homemade) -> bool, ours: Vec<&str>| {
            let homemade = collection.kept.iter().map(|kept| &kept.thing).filter(|thing| wanted(thing));
            let mut names: Vec<String> = homemade.map(Homemade::name).chain(ours).map(String::from).collect();
            names.sort();
            names.dedup();
            names
        };
        match (self, kind) {
            (Self::Check, _) => {
                let skills =
                    SKILLS.results().filter(|skill| skill.usage() != SkillUse::Automatic).map(|skill| skill.name());
                Stat::iter().map(Stat::short).chain(skills).map(String::from).collect()
            }
            (Self::Encounter, _) => collection.monsters().iter().map(|who| who.called().into()).collect(),
            (Self::Map, _) => StockMap::iter().map(|stock| stock.to_string()).collect(),
            (_, RewardKind::Item) => with_homemade(
                |it| matches!(it, Homemade::Item(_)),
                catalogue::all().iter().map(|item| &*item.name).collect(),
            ),
            (_, RewardKind::Status) => {
                with_homemade(|it| matches!(it, Homemade::Status(_)), Condition::iter().map(Condition::name).collect())
            }
            (_, RewardKind::Table) => {
                let rolled = listing::all().iter().filter(|listing| listing.dice.is_some());
                with_homemade(|it| matches!(it, Homemade::Table(_)), rolled.map(|listing| listing.name).collect())
            }
            _ => Vec::new(),
        }
    }
}

impl Filled {
    pub fn group(&self, name: &str) -> String {
        let name = if self.number == 1 { name.into() } else { d4::words::plural(name) };
        format!("{} {}{name}", self.number, if self.is_secret { "secret " } else { "" })
    }

    pub fn written(&self, insert: Insert, name: &str) -> String {
        let (words, each) = (self.words.trim(), if self.is_for_each { " each" } else { "" });
        match (insert, self.kind) {
            (Insert::Check, _) => {
                let passes = if self.passes > 1 { format!(", {} passes", self.passes) } else { String::new() };
                let check = format!("[{name} at {}{passes}]", self.number);
                if words.is_empty() { check } else { format!("**{words}** {check}") }
            }
            (Insert::Encounter, _) => {
                let groups = [&self.listed[..], &[self.group(name)]].concat().join(", ");
                format!("[{}{groups}]", if self.are_reinforcements { "reinforcements: " } else { "" })
            }
            (Insert::Map, _) => {
                format!("```map\n{}\n```\n", stock_map(name).map(|map| map.to_string()).unwrap_or_default())
            }
            (_, RewardKind::Gold) => format!("[{words} GP{each}]"),
            (_, RewardKind::Exp) => format!("[{words} EXP]"),
            (_, RewardKind::Damage) => format!("[{words} damage]"),
            (_, RewardKind::Healing) => format!("[heal {words}]"),
            (_, RewardKind::Item) => format!("[{name}{each}]"),
            (_, RewardKind::Status | RewardKind::Table) => format!("[{name}]"),
        }
    }
}

pub fn stock_map(name: &str) -> Option<Map> {
    StockMap::iter().find(|stock| stock.to_string() == name).map(StockMap::map)
}
