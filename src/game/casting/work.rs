//! What a spell does once it has landed, whether it was meant to or not.

use crate::Id;
use crate::game::Play;
use crate::map::Square;
use crate::rules::fact::{Aftereffect, Cause, Happening};
use crate::rules::purpose::Purpose;
use crate::rules::refusal::Refusal;
use crate::rules::spell::{Form, Work};
use crate::rules::status::{Effect, Lasts, Status};
use crate::rules::{Harm, Remedy};

impl Play<'_> {
    /// As [`Play::work`], for a spell that may have been aimed at a square. There, no `targets` means that it caught nobody.
    pub(super) fn work_at(
        &mut self,
        caster: Id,
        form: Form,
        targets: &[Id],
        at: Option<Square>,
    ) -> Result<(), Refusal> {
        let Some(square) = at.filter(|_| targets.is_empty() && self.game.board().is_some()) else {
            return self.work(caster, form, targets);
        };
        if let Work::Enchant(charm) = form.work()
            && let Status { lasts: Lasts::Seconds(seconds), effects, .. } = charm.status()
            && let [Effect::Light(feet)] = effects[..]
        {
            self.tell_untracked(targets, &|| Aftereffect::Status((&charm.status()).into()));
            return self.light_square(square, feet, seconds);
        }
        self.referee.announce(|| Happening::CaughtNobody);
        Ok(())
    }
    /// Amounts are rolled once, for friend, foe and caster alike. With no `targets`, it tells what to write on paper.
    pub(super) fn work(&mut self, caster: Id, form: Form, targets: &[Id]) -> Result<(), Refusal> {
        let who = self.game.creature(caster)?;
        let (dice, targets, harm) = match form.work() {
            Work::Damage(dice) => (dice, targets, Harm::ArmorFirst),
            Work::DamageToCaster(dice) => (dice, &[caster][..], Harm::ArmorFirst),
            Work::StraightToHp(dice) => (dice, targets, Harm::StraightToHp),
            Work::Heal(dice) => {
                let amount = self.referee.roll(who, dice, &Purpose::SpellAmount(form));
                self.tell_untracked(targets, &|| Aftereffect::Healing(amount));
                return targets.iter().try_for_each(|&target| self.heal(target, amount, Remedy::Magical));
            }
            Work::Inflict(condition, lasts) => {
                return self.enchant(caster, form, targets, condition.status().lasting(lasts));
            }
            Work::Enchant(charm) => {
                for &target in targets {
                    let (target, referee) = self.with_referee(target)?;
                    target.cure(referee, &|status| charm.ends(status));
                }
                return self.enchant(caster, form, targets, charm.status());
            }
            Work::Detect => return targets.iter().try_for_each(|&target| self.detect_magic(target)),
        };
        let amount = self.referee.roll(who, dice, &Purpose::SpellAmount(form));
        self.tell_untracked(targets, &|| Aftereffect::Damage(amount));
        self.hurt_all(caster, &|by| Cause::Spell(by, form), targets, amount, harm)
    }

    fn tell_untracked(&mut self, targets: &[Id], effect: &dyn Fn() -> Aftereffect) {
        if targets.is_empty() {
            self.referee.announce(|| Happening::Untracked(effect()));
        }
    }

    fn enchant(&mut self, caster: Id, form: Form, targets: &[Id], status: Status) -> Result<(), Refusal> {
        self.tell_untracked(targets, &|| Aftereffect::Status((&status).into()));
        // A lantern has no sheet, so the caster's keeps its time on the game clock.
        if targets.is_empty() && matches!(status.lasts, Lasts::Seconds(_)) {
            let name = format!("Keeping Up {}", form.name()).into();
            return self.afflict(caster, Status { name, effects: vec![Effect::Elsewhere], ..status });
        }
        self.afflict_all(targets, &status)
    }

    pub(super) fn afflict_all(&mut self, targets: &[Id], status: &Status) -> Result<(), Refusal> {
        targets.iter().try_for_each(|&target| self.afflict(target, status.clone()))
    }

    /// `cause` is given the caster's name, unless the victim is the caster.
    pub(super) fn hurt_all(
        &mut self,
        caster: Id,
        cause: &dyn Fn(Option<String>) -> Cause,
        targets: &[Id],
        amount: i32,
        harm: Harm,
    ) -> Result<(), Refusal> {
        let name: String =
            if self.referee.is_heard() { self.game.creature(caster)?.called().into() } else { String::new() };
        for &target in targets {
            self.hurt(target, amount, harm, Some(caster), &|| cause((target != caster).then(|| name.clone())))?;
        }
        Ok(())
    }
}
