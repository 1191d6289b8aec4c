use d4::dice::{Dice, Fair, Request, Roll};
use d4::game::{ByHand, PassTime};
use d4::rules::status::{Condition, Effect, Lasts, Status};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;

/// Each command draws an id, which must not shift the rolls of the next.
struct SameRolls(Fair, Fair);

impl Dice for SameRolls {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        self.0.roll(request)
    }

    fn draw(&mut self) -> u64 {
        self.1.draw()
    }
}

/// The game afterwards, and everything told about its creatures, in order.
fn after(party: &Party, skips: &[u32], seed: u64) -> (Game, Vec<String>) {
    let (mut table, mut dice) = (party.0.clone(), SameRolls(Fair::seeded(seed), Fair::seeded(0)));
    let mut story = Vec::new();
    for &seconds in skips {
        let outcome = table.run(&PassTime(seconds), &mut dice).unwrap();
        story
            .extend(outcome.entry.story().lines.iter().filter(|line| line.who.is_some()).map(|line| line.text.clone()));
    }
    (table.game().clone(), story)
}

fn status() -> impl Strategy<Value = Status> {
    let lasts = prop_oneof![(1..9u32).prop_map(Lasts::Turns), (1..200u32).prop_map(Lasts::Seconds)];
    let printed = prop::sample::select(Condition::iter().collect::<Vec<_>>()).prop_map(Condition::status);
    let curse =
        (1..300_000u32).prop_map(|seconds| Status::new("Cursed", Lasts::Seconds(seconds), &[Effect::NoMagicHealing]));
    prop_oneof![printed.clone(), (printed, lasts).prop_map(|(status, lasts)| status.lasting(lasts)), curse]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn one_long_skip_equals_many_short_ones(
        statuses in prop::collection::vec((any::<bool>(), status()), 0..8),
        (hp, vit, casts) in (0..12, 1..9, 0..5u32),
        wait in prop_oneof![1..100u32, 57_500..57_600u32],
        skips in prop::collection::vec(prop_oneof![3 => 1..20u32, 2 => 20..3_000u32, 1 => 3_000..200_000u32], 2..14),
        seed: u64,
    ) {
        let mut party = Party::with(|odo| (odo.hp, odo.stats.vit, odo.casts_today) = (hp, vit, casts));
        party.run(PassTime(wait));
        for (is_odo, status) in statuses {
            party.run(ByHand::Status(vec![if is_odo { ODO } else { UNA }], status));
        }
        prop_assert_eq!(after(&party, &[skips.iter().sum()], seed), after(&party, &skips, seed));
    }
}

#[test]
fn poison_just_before_midnight_kills_before_the_night_can_heal() {
    let mut party = Party::with(|odo| odo.hp = 4);
    party.run(PassTime(16 * 3600 - 18));
    party.run(ByHand::Status(vec![ODO], Condition::Poisoned.status()));
    party.roll(PassTime(365 * 86_400), &[4, 4, 3, 2]);
    assert_eq!(party.odo().hp, -1);
}

#[test]
fn time_still_passes_after_seventy_years() {
    let mut party = Party::new();
    for _ in 0..7 {
        party.run(PassTime(3_650 * 86_400));
    }
    // Day 25,551, on a calendar of 24,855 days.
    assert_eq!(d4::game::clock::day_and_time(party.0.game().clock), "Day 696, 08:00");
}
