//! The parts that sentences are made of: what a roll was for, how it fell, and what killed someone.

use std::fmt::{self, Display, Formatter};

use crate::dice::Roll;
use crate::rules::attack::BARE_HANDS;
use crate::rules::check::{Factor, Reason, Shift, Terms};
use crate::rules::fact::{Cause, Rolled, Traced};
use crate::rules::purpose::{Purpose, Upshot};
use crate::words;

impl Display for Purpose {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AgainstDrink(drink) => return write!(f, "Stamina against {}", drink.name()),
            Self::Luck(1) => "Luck (mishap on 1)",
            Self::Luck(risk) => return write!(f, "Luck (mishap on 1–{risk})"),
            Self::Stat(stat) => stat.name(),
            Self::StatToPlace => "A stat to place",
            Self::HitPoints => "Hit Points",
            Self::HitPointsBeforeVitality => "Hit Points, before Vitality",
            Self::MoreHitPoints => "More HP",
            Self::Gold => "Gold",
            Self::Named(name) => name,
            Self::Skill(skill) => skill.name(),
            Self::TieBreak => "Tie-break",
            Self::Attack => "Attack",
            Self::DuelistsDie => "Duelist's re-roll",
            Self::AttackAgain => "Attack, re-rolled",
            Self::InvisibleTarget => "Invisible target",
            Self::FirstAidHealing => "HP patched up",
            Self::AgainstPoison => "Stamina against poison",
            Self::PoisonDamage => "Poison damage",
            Self::Waking => "Vitality to come round",
            Self::Casting(spell) => spell.name(),
            Self::SpellAmount(form) => form.name(),
            Self::MishapTable => "Mishap Table",
            Self::Backlash => "Backlash",
            Self::WhichClass => "Class (cleric on 1–3)",
            Self::WhichSpell => "Which spell",
            Self::Reversal => "Reversal (on 1–3)",
            Self::StraySpell => "Stray spell (struck on 1)",
            Self::WhereItLands => "Where it lands",
        })
    }
}

/// "2d4 [3, 4]", or "2d4 [7 in all]" when a person gave only the total.
impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.faces.iter().map(u32::to_string).collect();
        match (self.count, faces.len()) {
            (0, _) => f.write_str("no dice"),
            (count, 0) => write!(f, "{count}d{} [{} in all]", self.sides, self.total),
            (count, _) => write!(f, "{count}d{} [{}]", self.sides, faces.join(", ")),
        }
    }
}

impl Rolled {
    /// "3d4 [1, 4, 2] +5 = 12", and what that stood for. `whom` is anyone that it picked out.
    pub(super) fn worded(&self, whom: &str) -> String {
        let bonus = if self.plus == 0 { String::new() } else { format!(" {}", words::signed(self.plus)) };
        let sum = format!("{}{bonus} = {}", self.roll, self.roll.total.saturating_add(self.plus));
        let upshot = match &self.upshot {
            None => return sum,
            Some(Upshot::Happens(happens)) => either(&self.purpose)[usize::from(!happens)].into(),
            Some(Upshot::Race(race)) => format!("{}, with {}", race.name(), race.skill().name()),
            Some(Upshot::Row(text)) => text.to_string(),
            Some(Upshot::Mishap(mishap)) => mishap.name().into(),
            Some(Upshot::MaximumHp(hp)) => format!("maximum {hp}"),
            Some(Upshot::Someone) => whom.into(),
            Some(Upshot::RollAgain) => "roll again".into(),
            Some(Upshot::AlreadyHas(name)) => format!("already has {name}, roll again"),
            Some(Upshot::NeedsBothHands(name)) => format!("{name} needs both hands, roll again"),
            Some(Upshot::NeedsAThirdHand) => "a shield needs a third hand, roll again".into(),
            Some(Upshot::CannotApply(mishap)) => format!("{} cannot apply, so roll again", mishap.name()),
        };
        format!("{sum} → {upshot}")
    }
}

/// What it means when the thing rolled for happens, and when it does not.
fn either(purpose: &Purpose) -> [&'static str; 2] {
    match purpose {
        Purpose::Luck(_) => ["mishap!", "safe"],
        Purpose::Reversal => ["reversed", "the right way around"],
        Purpose::StraySpell => ["struck!", "spared"],
        Purpose::InvisibleTarget => ["found them", "thin air"],
        Purpose::WhichClass => ["Cleric", "Magic-user"],
        _ => ["yes", "no"],
    }
}

impl Terms {
    /// What is added to the total, as " +2 Tipsy", and what else bears on it, as " (−1 Difficulty Jump)".
    fn explained(&self) -> (String, String) {
        let (mut added, mut reasons) = (String::new(), Vec::new());
        for part in self.parts.iter().flatten() {
            match part.shift {
                Shift::Total(_) => added += &format!(" {part}"),
                _ => reasons.push(part.to_string()),
            }
        }
        (added, if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join(", ")) })
    }

    /// "2d4 [3, 4] +2 Tipsy = 9, needed 5 or less. Failed."
    pub(super) fn worded(&self, roll: &Roll) -> String {
        let (added, reasons) = self.explained();
        if self.doomed {
            return format!("failed without a roll{reasons}.");
        }
        let (total, verdict) =
            (roll.total.saturating_add(self.modifier), if self.passes(roll.total) { "Passed" } else { "Failed" });
        format!("{roll}{added} = {total}, needed {} or less{reasons}. {verdict}.", self.needed)
    }
}

/// Before the roll: "2d4 +2 Tipsy, needs 5 or less".
impl Display for Terms {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (added, reasons) = self.explained();
        write!(f, "{}d4{added}, needs {} or less{reasons}", self.dice(), self.needed)
    }
}

impl Display for Factor {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let source = match &self.reason {
            Reason::Called => "",
            Reason::Situation => "for the situation",
            Reason::Skill(skill) => skill.name(),
            Reason::Status(name) => name,
            Reason::Invisible => "Invisible",
            Reason::Thrown => "thrown",
            Reason::ToDaze => "to Daze",
            Reason::ToKnockOut => "to Knock Out",
            Reason::SharedHand => "for a shared hand",
        };
        match self.shift {
            Shift::Difficulty(by) => write!(f, "{} Difficulty {source}", words::signed(by)),
            Shift::Total(by) if self.reason == Reason::Called => f.write_str(&words::signed(by)),
            Shift::Total(by) => write!(f, "{} {source}", words::signed(by)),
            Shift::Fails => write!(f, "cannot pass while {source}"),
        }
    }
}

/// Worded to follow "thanks to".
impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let whose = |by: &Option<String>| by.as_ref().map_or("their own".into(), |by| format!("{by}'s"));
        match self {
            Self::Blow(by, weapon) => write!(f, "{by}'s {}", weapon.as_deref().unwrap_or(BARE_HANDS)),
            Self::Spell(by, form) => write!(f, "{} {}", whose(by), form.name()),
            Self::Mishap(by) => write!(f, "{} mishap", whose(by)),
            Self::Poison => f.write_str("poison"),
            Self::Drink(drink) => write!(f, "a {}", drink.name()),
            Self::Damage(amount) => write!(f, "a last blow of {amount} damage"),
            Self::Pencil => f.write_str("the AAID"),
            Self::Written(text) => f.write_str(text),
        }
    }
}

impl Display for Traced {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Worked(who, spell) => write!(f, "{who} casts {}", spell.name()),
            Self::Fizzled(who, spell) => write!(f, "{who} casts {}, which fizzled", spell.name()),
            Self::WentWrong(who, spell) => write!(f, "{who} casts {}, which went wrong", spell.name()),
            Self::Written(text) => f.write_str(text),
        }
    }
}
