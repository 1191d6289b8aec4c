//! What a consequence is worth to the hero: in HP, for putting the sensible choice first, and in words, for the button.

use super::Outing;
use super::episode::Consequence;
use super::might::{mean, might, toughness, with_item};
use crate::adventure::Foes;
use crate::game::narration::Gift;
use crate::rules::item::ItemKind;
use crate::rules::side::Side;

/// What other things are worth, in HP.
pub(super) const GOLD: f64 = 0.4;
const EXP: f64 = 0.018;
const ODDMENT: f64 = 2.6;
const STATUS: f64 = 4.0;
/// For each EXP that the foes are worth. Their loot makes up for some of the wounds.
const FIGHT: f64 = -0.04;

impl Outing {
    /// It is 0 for what would change nothing, such as healing for the unhurt or a second tent.
    fn merit_of_gift(&self, gift: &Gift) -> f64 {
        let hero = self.hero();
        match gift {
            Gift::Gold { amount, .. } => mean(amount) * GOLD,
            Gift::Fee(amount) => -mean(amount) * GOLD,
            Gift::Items { item, .. } if matches!(item.kind, ItemKind::Potion(_)) => ODDMENT,
            Gift::Items { item, .. } => match might(&[&with_item(hero, item)]) / might(&[hero]).max(1.0) - 1.0 {
                gain if gain > 0.0 => gain * toughness(hero),
                _ if hero.gear.iter().any(|held| held.name == item.name) => 0.0,
                _ if item.can_be_ready() => f64::from(item.offer().suggested.max(1)) * GOLD,
                _ => ODDMENT,
            },
            Gift::Damage(amount) if 1.5 * mean(amount) > toughness(hero) => -10.0 * mean(amount),
            Gift::Damage(amount) => -mean(amount),
            Gift::Healing(amount) => mean(amount).min(f64::from(hero.max_hp - hero.hp)),
            Gift::FullHealing => f64::from(hero.max_hp - hero.hp),
            Gift::Mending => f64::from(hero.armor_hits().full - hero.armor_hits().left),
            Gift::Status(_) => -STATUS,
            Gift::Exp(amount) => mean(amount) * EXP,
        }
    }

    /// Its merit, and a few words that leave out whatever would change nothing.
    pub(super) fn appraise(&self, consequence: &Consequence) -> (f64, Vec<String>) {
        let Consequence { gifts, for_foes, gist, .. } = consequence;
        let (mut merit, mut words) = (0.0, Vec::new());
        for (gift, gist) in gifts.iter().zip(gist) {
            let worth = self.merit_of_gift(gift);
            merit += worth;
            words.extend((worth != 0.0).then(|| gist.clone()));
        }
        let harm = |gift: &Gift| if let Gift::Damage(amount) = gift { mean(amount) } else { STATUS };
        merit += for_foes.iter().map(harm).sum::<f64>();
        let harms = |takes: &str, is: &str| -> Vec<String> {
            let verb = |gift: &Gift| if matches!(gift, Gift::Status(_)) { is } else { takes };
            for_foes.iter().zip(&gist[gifts.len()..]).map(|(gift, gist)| format!("{} {gist}", verb(gift))).collect()
        };
        let Some(foes) = consequence.foes.as_deref() else {
            words.extend(harms("the boss takes", "the boss is"));
            return (merit, words);
        };
        let surprise = (foes.surprised == Some(Side::Foes)).then(|| "are surprised".into());
        let setbacks: Vec<String> = surprise.into_iter().chain(harms("take", "are")).collect();
        words.push(match foes.surprised {
            Some(Side::Party) => "an ambush".into(),
            _ if setbacks.is_empty() => "a fight".into(),
            _ => format!("a fight, but they {}", setbacks.join(" and ")),
        });
        (merit + self.merit_of_fight(foes), words)
    }

    fn merit_of_fight(&self, foes: &Foes) -> f64 {
        let worth = self.line_up(foes).map(|(monster, count)| monster.worth() * count).sum::<u32>();
        let surprise = foes.surprised.map_or(1.0, |side| if side == Side::Party { 1.25 } else { 0.75 });
        f64::from(worth) * FIGHT * surprise
    }
}
