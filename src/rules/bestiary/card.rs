//! A stat block in words, for the screen and for paper.

use crate::rules::creature::Creature;
use crate::rules::item::Item;
use crate::rules::status::Condition;
use crate::words;

/// The EXP of a monster that is a match for one new character.
pub const EVEN_MATCH: u32 = 160;

/// A threat rating. It follows from the EXP, so the two cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
pub enum Danger {
    Nuisance,
    Minion,
    #[strum(to_string = "Even match")]
    Even,
    Brute,
    Boss,
    Doom,
}

impl Danger {
    pub const fn of(worth: u32) -> Self {
        match worth {
            0..50 => Self::Nuisance,
            50..100 => Self::Minion,
            100..=250 => Self::Even,
            251..500 => Self::Brute,
            500..1_200 => Self::Boss,
            _ => Self::Doom,
        }
    }
}

impl Creature {
    /// The EXP for defeating it.
    pub fn worth(&self) -> u32 {
        self.monster.as_ref().map_or(0, |monster| monster.worth)
    }

    pub fn danger(&self) -> Danger {
        Danger::of(self.worth())
    }

    /// The lines of a stat block below its numbers, each with its heading. Empty ones are left out.
    pub fn stat_lines(&self) -> Vec<(&'static str, String)> {
        self.lines_with(self.monster.as_ref().map_or(&[], |monster| &monster.immunities))
    }

    fn lines_with(&self, immunities: &[Condition]) -> Vec<(&'static str, String)> {
        let mut lines: Vec<(&'static str, String)> = Vec::new();
        let mut add = |heading: &'static str, text: &str| match lines.last_mut() {
            Some((last, line)) if *last == heading => {
                *line += &[if heading == "Loot" { "; " } else { ", " }, text].concat()
            }
            _ => lines.push((heading, text.into())),
        };
        for item in self.gear.iter().filter(|item| item.weapon().is_some()) {
            add("Attacks", &format!("{} ({})", item.name, item.about()));
        }
        for item in self.ready_gear() {
            if let Some(armor) = item.armor() {
                add("Armor", &format!("{} ({})", item.name, words::count(armor.hits.full, "Hit")));
            }
        }
        self.skills.iter().for_each(|skill| add("Skills", skill.name()));
        self.spells.iter().for_each(|spell| add("Spells", spell.name()));
        let Some(monster) = &self.monster else { return lines };
        for (has, name) in [(monster.flies, "Flies"), (monster.sees_invisible, "Sees the invisible")] {
            if has {
                add("Traits", name);
            }
        }
        self.statuses.iter().for_each(|status| add("Traits", &status.name));
        immunities.iter().for_each(|condition| add("Traits", &format!("Never {}", condition.name())));
        if self.gold > 0 {
            add("Loot", &words::gp(self.gold));
        }
        self.gear.iter().filter(|item| !Item::is_natural(item)).for_each(|item| add("Loot", &item.name));
        monster.parts.iter().for_each(|part| add("Loot", part));
        lines
    }

    /// Whether every word of a search is somewhere in its stat block.
    pub fn answers_to(&self, search: &str) -> bool {
        if search.trim().is_empty() {
            return true;
        }
        let blurb = self.monster.as_ref().map_or("", |monster| &monster.blurb);
        let mut text = format!("{} {} {blurb}", self.called(), self.danger());
        // Someone looking for poison wants what deals it, not what shrugs it off.
        for (heading, line) in self.lines_with(&[]) {
            text += &format!(" {heading} {line}");
        }
        let text = words::folded(&text);
        // "Goblins" finds the Goblin.
        words::folded(search).split(' ').all(|word| text.contains(word.strip_suffix('s').unwrap_or(word)))
    }
}
