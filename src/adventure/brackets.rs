//! What the words in a pair of square brackets mean.

use std::sync::Arc;

use super::foes::FoeGroup;
use super::grammar::{
    after, amount, amount_in, before, counts_and_names, headcount, is_dice, is_only_a_name, listed, name_in, number,
    without,
};
use super::names::{KnownNames, Named, Thing};
use super::{Foes, Headcount, Meaning, Requirement};
use crate::game::narration::{Amount, Gift};
use crate::reference::book;
use crate::rules::check::Check;
use crate::rules::item::{Item, ItemKind};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::rules::side::Side;
use crate::rules::status::Lasts;

const MOST_PASSES: i32 = 20;

/// Why brackets stay text.
#[derive(Clone, Debug)]
pub(super) enum Doubt {
    /// The part that is the name of nothing.
    Unknown(String),
    Refused(Refusal),
}

impl Doubt {
    /// Of a part of a list that could not be read.
    fn about(part: &str) -> Self {
        match amount_in(part).filter(|written| amount(written).is_none()) {
            Some("") => Refusal::because("It needs a number or a roll, such as 12 or 2d4.").into(),
            Some(written) => {
                Refusal::because(format!("{written} is not a number or a roll, such as 12 or 2d4.")).into()
            }
            None => Self::Unknown(name_in(part).into()),
        }
    }
}

impl From<Refusal> for Doubt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// One of a list, such as "3 Goblins" or "2d4 GP".
enum ListPart {
    Foes(FoeGroup),
    Gift(Gift),
}

pub(super) struct BracketReader<'a> {
    pub names: &'a KnownNames,
    /// What it has found by name.
    pub found: Vec<&'a Named>,
    /// A term has said "more".
    has_more: bool,
    /// A term has said "surprised".
    has_surprised: bool,
}

impl<'a> BracketReader<'a> {
    pub fn new(names: &'a KnownNames) -> Self {
        Self { names, found: Vec::new(), has_more: false, has_surprised: false }
    }

    fn find(&mut self, name: &str, wanted: fn(&Thing) -> bool) -> Option<&'a Thing> {
        let named = self.names.find(name, wanted)?;
        self.found.push(named);
        Some(&named.thing)
    }

    /// Anything but a scene, which only the whole adventure knows.
    pub fn read(&mut self, text: &str) -> Result<Meaning, Doubt> {
        limits::name(text)?;
        let text = &text.split_whitespace().collect::<Vec<_>>().join(" ");
        let table = after(text, &["roll on"]).or(before(text, &["table"]));
        match self.find(text, |_| true).or_else(|| self.find(table?, |thing| matches!(thing, Thing::Table(_)))) {
            Some(Thing::Table(table)) => return Ok(Meaning::Table(table.clone())),
            Some(Thing::Encounter(foes)) => return Ok(foes.validate().map(|()| Meaning::Foes(foes.clone()))?),
            Some(&Thing::Venue(venue)) => return Ok(Meaning::Venue(venue)),
            Some(&Thing::Check(check)) => return Ok(Meaning::Check(check, None)),
            _ => {}
        }
        if is_dice(text) {
            return Ok(Meaning::Dice(text.clone()));
        }
        if let Some(needs) = after(text, &["with"]) {
            let need = |name: &str| Requirement::called(name, self.names).ok_or_else(|| Doubt::Unknown(name.into()));
            return needs.split(" or ").map(need).collect::<Result<_, _>>().map(Meaning::Needs);
        }
        if let Some((check, passes)) = self.check(text) {
            check.validate()?;
            passes.map_or(Ok(()), |passes| limits::within("The number of passes", passes, 1, MOST_PASSES))?;
            return Ok(Meaning::Check(check, passes));
        }
        self.list(text).or_else(|doubt| book().article(text).map(|article| Meaning::Rule(article.name)).ok_or(doubt))
    }

    /// "Dex at 3", "Spot check", "Int at 4, three passes win".
    fn check(&mut self, text: &str) -> Option<(Check, Option<u32>)> {
        let (text, passes) = match text.split_once([',', ';', '(']) {
            Some((check, rest)) => {
                let rest = rest.trim_matches([' ', ')']);
                let passes =
                    before(before(rest, &["to win", "win", "wins"]).unwrap_or(rest), &["passes", "pass", "successes"]);
                (check.trim_end(), Some(number(passes?)?))
            }
            None => (text, None),
        };
        let (mut name, difficulty) =
            match text.rsplit_once([' ', '@']).map(|(name, last)| (name, number(last.trim_end_matches("d4")))) {
                Some((name, Some(difficulty))) => (name.trim_end(), Some(difficulty.min(i32::MAX as u32) as i32)),
                _ => (text, None),
            };
        for filler in [&["difficulty"][..], &["at", "@"], &["check", "roll"]] {
            name = before(name, filler).unwrap_or(name);
        }
        let &Thing::Check(check) = self.find(name, |thing| matches!(thing, Thing::Check(_)))? else { return None };
        Some((Check { difficulty: difficulty.unwrap_or(check.difficulty), ..check }, passes))
    }

    fn list(&mut self, text: &str) -> Result<Meaning, Doubt> {
        let (text, are_reinforcements) = without(text, after, &["reinforcements", "reinforcement"]);
        let (text, is_an_ambush) = without(text, after, &["ambush:"]);
        let mut terms = Vec::new();
        // A name may hold a comma or an "and", so the longest reading is tried first.
        let parts = self.parts(text);
        let is_one = !is_only_a_name(text) || parts.len() == 1;
        let whole = is_one.then(|| self.term(text)).flatten().map(|term| terms.push(term));
        for part in parts.iter().filter(|_| whole.is_none()) {
            match self.term(part) {
                Some(term) => terms.push(term),
                None => {
                    for part in part.split(" and ").flat_map(|part| part.split(" & ")) {
                        terms.push(self.term(part).ok_or_else(|| Doubt::about(part))?);
                    }
                }
            }
        }
        let (mut groups, mut gifts) = (Vec::new(), Vec::new());
        for term in terms {
            match term {
                ListPart::Foes(group) => groups.push(group),
                ListPart::Gift(gift) => gifts.push(gift),
            }
        }
        match (groups.is_empty(), gifts.is_empty()) {
            (true, true) => Err(Doubt::Unknown(text.into())),
            (false, false) => Err(Refusal::because("Monsters and rewards need brackets of their own.").into()),
            (true, false) => Ok(gifts.iter().try_for_each(Gift::validate).map(|()| Meaning::Gifts(gifts))?),
            (false, true) => {
                let are_reinforcements = are_reinforcements || self.has_more;
                let surprised = is_an_ambush.then_some(Side::Party).or(self.has_surprised.then_some(Side::Foes));
                let foes = Foes { groups, are_reinforcements, surprised, ..Foes::default() };
                Ok(foes.validate().map(|()| Meaning::Foes(Arc::new(foes)))?)
            }
        }
    }

    /// Of a list. The name after "item:" goes on until something that is plainly another thing.
    fn parts(&mut self, text: &str) -> Vec<String> {
        let mut parts: Vec<String> = Vec::new();
        for part in listed(text) {
            match parts.last_mut().filter(|last| is_only_a_name(last) && !self.stands_alone(part)) {
                Some(name) => *name = format!("{name}, {part}"),
                None => parts.push(part.into()),
            }
            while let Some(last) = parts.pop_if(|last| is_only_a_name(last)) {
                let is_counted = |rest: &str| rest.starts_with(char::is_numeric) || is_only_a_name(rest);
                let joints = last.match_indices(" and ").chain(last.match_indices(" & "));
                let mut halves = joints.map(|(at, joint)| (&last[..at], &last[at + joint.len()..]));
                let Some((name, rest)) = halves.find(|(_, rest)| is_counted(rest) && self.stands_alone(rest)) else {
                    parts.push(last);
                    break;
                };
                parts.extend([name.into(), rest.into()]);
            }
        }
        parts
    }

    /// "Poisoned" or "Goblin" alone may well describe an item.
    fn stands_alone(&mut self, part: &str) -> bool {
        match self.term(part).or_else(|| self.term(part.split(" and ").next()?)) {
            Some(ListPart::Foes(_) | ListPart::Gift(Gift::Status(_))) => part.contains(char::is_numeric),
            term => term.is_some(),
        }
    }

    fn term(&mut self, text: &str) -> Option<ListPart> {
        let (rest, each) = without(text, before, &["each", "apiece", "per character", "per player"]);
        let counted = |reader: &mut Self, text, each| {
            counts_and_names(text).into_iter().find_map(|(count, name)| reader.counted(count, name, each))
        };
        let (unhidden, secret) = without(rest, after, &["secret", "hidden"]);
        counted(self, text, false)
            .or_else(|| self.gift(rest, each).map(ListPart::Gift))
            .or_else(|| counted(self, rest, each))
            .or_else(|| match counted(self, unhidden, each)? {
                ListPart::Foes(group) => Some(ListPart::Foes(FoeGroup { secret, ..group })),
                ListPart::Gift(_) => None,
            })
    }

    /// So many of a monster or an item.
    fn counted(&mut self, count: &str, name: &str, each: bool) -> Option<ListPart> {
        let count = headcount(count)?;
        let is_countable = |thing: &Thing| matches!(thing, Thing::Monster(_) | Thing::Item(_));
        let (rest, more) = without(name, after, &["more"]);
        let (rest, secret) = without(rest, after, &["secret", "hidden"]);
        let (rest, surprised) = without(rest, after, &["surprised"]);
        let (thing, more, secret, surprised) = match self.find(name, is_countable) {
            Some(thing) => (thing, false, false, false),
            None => (self.find(rest, is_countable)?, more, secret, surprised),
        };
        self.has_more |= more;
        self.has_surprised |= surprised;
        Some(match (thing.clone(), count) {
            (Thing::Monster(monster), Headcount::Flat(count)) if each => {
                ListPart::Foes(FoeGroup { monster, count: Headcount::PerCharacter(count), secret })
            }
            (Thing::Monster(monster), count) if !each => ListPart::Foes(FoeGroup { monster, count, secret }),
            (Thing::Item(item), Headcount::Flat(count)) => {
                ListPart::Gift(Gift::Items { item, count: Amount::Flat(count), each })
            }
            (Thing::Item(item), Headcount::Rolled(dice)) => {
                ListPart::Gift(Gift::Items { item, count: Amount::Rolled(dice.to_string()), each })
            }
            _ => return None,
        })
    }

    fn gift(&mut self, text: &str, each: bool) -> Option<Gift> {
        let of = |units: &[&str]| amount(before(text, units)?);
        // One word may say what kind of damage it is.
        let damage =
            before(text, &["damage", "dmg"]).and_then(|rest| amount(rest).or_else(|| amount(rest.rsplit_once(' ')?.0)));
        let healing = after(text, &["heal", "heals"]).and_then(|rest| amount(before(rest, &["hp"]).unwrap_or(rest)));
        let is = |phrases: &[&str]| after(text, phrases) == Some("");
        let gold = |text| amount(before(text, &["gp", "gold", "gold pieces", "gold coins"])?);
        if let Some(amount) = gold(text) {
            Some(Gift::Gold { amount, each })
        } else if let Some(amount) = after(text, &["pay"]).and_then(gold) {
            Some(Gift::Fee(amount))
        } else if let Some(amount) = of(&["exp", "xp", "experience"]) {
            Some(Gift::Exp(amount))
        } else if let Some(amount) = damage {
            Some(Gift::Damage(amount))
        } else if let Some(amount) = healing.or_else(|| of(&["healing"])) {
            Some(Gift::Healing(amount))
        } else if is(&["full healing", "heal fully"]) {
            Some(Gift::FullHealing)
        } else if is(&["mend armor", "mend armour", "mended armor", "mended armour"]) {
            Some(Gift::Mending)
        } else if let Some(name) = after(text, &["item:"]).filter(|name| !name.is_empty()) {
            let item = Item { name: name.to_owned().into(), ..Item::new("", 0, ItemKind::Plain) };
            Some(Gift::Items { item, count: Amount::Flat(1), each })
        } else {
            self.status(text)
        }
    }

    /// "Dazed", or "Dazed for 2 turns".
    fn status(&mut self, text: &str) -> Option<Gift> {
        let timed = |units: &[&str]| {
            let (name, count) = before(text, units)?.rsplit_once(' ')?;
            Some((before(name, &["for"]).unwrap_or(name), number(count)?))
        };
        let in_seconds =
            |units, each: u32| timed(units).map(|(name, count)| (name, Lasts::Seconds(count.saturating_mul(each))));
        let lasting = (timed(&["turns", "turn", "rounds", "round"]).map(|(name, turns)| (name, Lasts::Turns(turns))))
            .or_else(|| in_seconds(&["minutes", "minute"], 60))
            .or_else(|| in_seconds(&["hours", "hour"], 3_600));
        let name = lasting.map_or(text, |(name, _)| name);
        let Thing::Status(status) = self.find(name, |thing| matches!(thing, Thing::Status(_)))? else { return None };
        Some(Gift::Status(status.clone().lasting(lasting.map_or(status.lasts, |(_, lasts)| lasts))))
    }
}
