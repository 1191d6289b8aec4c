//! What a spell does once it has landed, whether it was meant to or not.

use crate::Id;
use crate::game::Play;
use crate::rules::event::Tone;
use crate::rules::refusal::Refusal;
use crate::rules::spell::{Form, Work};
use crate::rules::status::{Lasts, Status};
use crate::rules::{Harm, Remedy};

impl Play<'_> {
    /// Amounts are rolled once, for friend, foe and caster alike. With no `targets`, it tells what to write on paper.
    pub(super) fn work(&mut self, caster: Id, form: &Form, targets: &[Id]) -> Result<(), Refusal> {
        let who = self.game.creature(caster)?;
        let (dice, targets, harm) = match form.work {
            Work::Damage(dice) => (dice, targets, Harm::ArmorFirst),
            Work::DamageToCaster(dice) => (dice, &[caster][..], Harm::ArmorFirst),
            Work::StraightToHp(dice) => (dice, targets, Harm::StraightToHp),
            Work::Heal(dice) => {
                let amount = self.scene.roll(who, dice, form.name);
                self.tell_untracked(targets, &|| format!("regains {amount} HP"));
                for &target in targets {
                    let (target, scene) = self.stage(target)?;
                    target.heal(scene, amount, Remedy::Magical);
                }
                return Ok(());
            }
            Work::Inflict(condition, lasts) => {
                return self.enchant(caster, form, targets, condition.status().lasting(lasts));
            }
            Work::Enchant(charm) => {
                for &target in targets {
                    let (target, scene) = self.stage(target)?;
                    target.cure(scene, &|status| charm.ends(status));
                }
                return self.enchant(caster, form, targets, charm.status());
            }
            Work::Detect => return targets.iter().try_for_each(|&target| self.detect_magic(target)),
        };
        let amount = self.scene.roll(who, dice, form.name);
        self.tell_untracked(targets, &|| format!("takes {amount} damage"));
        self.hurt_all(caster, form.name, targets, amount, harm)
    }

    fn tell_untracked(&mut self, targets: &[Id], fate: &dyn Fn() -> String) {
        if targets.is_empty() {
            self.scene.announce(Tone::Good, || format!("Whatever it lands on {}.", fate()));
        }
    }

    fn enchant(&mut self, caster: Id, form: &Form, targets: &[Id], status: Status) -> Result<(), Refusal> {
        self.tell_untracked(targets, &|| format!("is {} ({})", status.name, status.time_left()));
        // A lantern has no sheet, so the caster's keeps its time on the game clock.
        if targets.is_empty() && matches!(status.lasts, Lasts::Seconds(_)) {
            return self.afflict(caster, Status { name: format!("Keeping Up {}", form.name).into(), ..status });
        }
        self.afflict_all(targets, &status)
    }

    pub(super) fn afflict_all(&mut self, targets: &[Id], status: &Status) -> Result<(), Refusal> {
        targets.iter().try_for_each(|&target| self.afflict(target, status.clone()))
    }

    /// `weapon` is for the gravestone: "Odo's Fireball".
    pub(super) fn hurt_all(
        &mut self,
        caster: Id,
        weapon: &str,
        targets: &[Id],
        amount: i32,
        harm: Harm,
    ) -> Result<(), Refusal> {
        let name: String =
            if self.scene.is_heard() { self.game.creature(caster)?.called().into() } else { String::new() };
        for &target in targets {
            let cause = || if target == caster { format!("their own {weapon}") } else { format!("{name}'s {weapon}") };
            self.hurt(target, amount, harm, Some(caster), &cause)?;
        }
        Ok(())
    }
}
