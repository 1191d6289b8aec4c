//! What a spell does once it has landed, whether it was meant to or not.

use crate::Id;
use crate::game::Play;
use crate::rules::event::Tone;
use crate::rules::refusal::Refusal;
use crate::rules::spell::{Form, Work};
use crate::rules::status::Status;
use crate::rules::{Harm, Remedy};

impl Play<'_> {
    /// Amounts are rolled once, for friend, foe and caster alike. No `targets` means an object or an empty place.
    pub(super) fn work(&mut self, caster: Id, form: &Form, targets: &[Id]) -> Result<(), Refusal> {
        let who = self.game.creature(caster)?;
        let (dice, targets, harm) = match form.work {
            Work::Damage(dice) => (dice, targets, Harm::ArmorFirst),
            Work::DamageToCaster(dice) => (dice, &[caster][..], Harm::ArmorFirst),
            Work::StraightToHp(dice) => (dice, targets, Harm::StraightToHp),
            Work::Heal(dice) => {
                let amount = self.scene.roll(who, dice, form.name);
                for &target in targets {
                    let (target, scene) = self.stage(target)?;
                    target.heal(scene, amount, Remedy::Magical);
                }
                return Ok(());
            }
            Work::Inflict(condition, lasts) => {
                let status = condition.status().lasting(lasts);
                if targets.is_empty() {
                    self.scene
                        .announce(Tone::Plain, || format!("An object is {} ({}).", status.name, status.time_left()));
                }
                return self.afflict_all(targets, &status);
            }
            // Objects have no sheet, so the caster's keeps the time.
            Work::Enchant(charm) if targets.is_empty() => {
                let name = format!("Keeping Up {}", form.name).into();
                return self.afflict(caster, Status { name, ..charm.status() });
            }
            Work::Enchant(charm) => {
                for &target in targets {
                    let (target, scene) = self.stage(target)?;
                    target.cure(scene, &|status| charm.ends(status));
                }
                return self.afflict_all(targets, &charm.status());
            }
            Work::Detect => return targets.iter().try_for_each(|&target| self.detect_magic(target)),
        };
        let amount = self.scene.roll(who, dice, form.name);
        if targets.is_empty() {
            self.scene.announce(Tone::Plain, || "Nobody is caught in it.".into());
        }
        self.hurt_all(caster, form.name, targets, amount, harm)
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
