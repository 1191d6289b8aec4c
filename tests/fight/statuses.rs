//! Statuses and the clock.

use crate::arena::*;
use d4::dice::Formula;
use d4::game::Cast;
use d4::game::fight::Turn;
use d4::game::{ByHand, DAY_SECONDS, Edit, EditSheet, PassTime, clock};
use d4::rules::Harm;
use d4::rules::check::{Check, CheckKind, Checks};
use d4::rules::creature::Creature;
use d4::rules::fact::Cause;
use d4::rules::figure::Figure;
use d4::rules::house::{ArmorReturns, HouseRules};
use d4::rules::item::ItemKind;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stat;
use d4::rules::status::Condition::{self, *};
use d4::rules::status::{Effect, Lasts, Status};

/// Bob is acting, so Ann has been and Cat is to come.
fn on_bobs_turn() -> Arena {
    let mut arena = Arena::new(vec![plain(ANN), plain(BOB), plain(CAT)]);
    arena.pass(1);
    arena
}

/// Each target, and the round of the first turn that counts. Bob has yet to do anything with his.
const FIRST_TURNS: [(d4::Id, u32); 3] = [(ANN, 2), (BOB, 1), (CAT, 1)];

fn go_to(arena: &mut Arena, round: u32, who: d4::Id) {
    while (arena.game().round(), arena.game().turn()) != (round, Some(who)) {
        assert!(arena.game().round() <= round, "that turn never came");
        arena.pass(1);
    }
}

#[test]
fn a_status_covers_its_number_of_whole_turns_before_the_source_after_it_or_on_it() {
    for (condition, turns) in [(Blinded, 5), (Dazed, 3), (Invisible, 6)] {
        for (target, first) in FIRST_TURNS {
            let mut arena = on_bobs_turn();
            arena.afflict(target, condition.status());
            go_to(&mut arena, first + turns - 1, target);
            assert_eq!(arena.statuses(target), [format!("{} (1 turn)", condition.name())]);
            arena.pass(1);
            assert!(arena.statuses(target).is_empty());
        }
    }
}

#[test]
fn poison_is_checked_at_the_end_of_the_victims_second_turn_and_ignores_armor() {
    for (target, first) in FIRST_TURNS {
        for (faces, hp) in [(&[2, 3][..], 12), (&[3, 3, 4, 3], 5)] {
            let mut arena = Arena::new([ANN, BOB, CAT].map(|id| hero(id, &["Chain Mail"], &[])).to_vec());
            arena.pass(1);
            arena.afflict(target, Poisoned.status());
            go_to(&mut arena, first + 1, target);
            arena.run(Turn::Next, faces);
            assert_eq!((arena.who(target).hp, arena.who(target).armor_hits().left), (hp, 18));
            assert!(arena.statuses(target).is_empty());
        }
    }
}

#[test]
fn paralysis_loses_five_turns_wherever_the_victim_stands() {
    for (target, first) in FIRST_TURNS {
        let mut arena = on_bobs_turn();
        arena.afflict(target, Paralyzed.status());
        arena.pass(1);
        while arena.game().turn() != Some(target) {
            arena.pass(1);
        }
        assert_eq!((arena.game().round(), arena.statuses(target).len()), (first + 5, 0));
    }
}

#[test]
fn the_knocked_out_lose_five_turns_then_try_vitality_each_turn_and_act_on_a_pass() {
    for ((target, first), (before, lag)) in FIRST_TURNS.into_iter().zip([(CAT, 1), (ANN, 0), (BOB, 0)]) {
        let mut arena = Arena::new([ANN, BOB, CAT].map(plain).to_vec());
        arena.pass(1);
        arena.afflict(target, Status { effects: harder_to_wake(), ..KnockedOut.status() });
        go_to(&mut arena, first + 5 - lag, before);
        assert!(arena.run(Turn::Next, &[4, 4, 4]).contains("is Knocked Out and loses the turn."));
        go_to(&mut arena, first + 6 - lag, before);
        arena.run(Turn::Next, &[1, 1, 1]);
        assert_eq!((arena.game().turn(), arena.statuses(target).len()), (Some(target), 0));
    }
}

/// Ann's Vitality of 8 could not fail the usual check.
fn harder_to_wake() -> Vec<Effect> {
    let mut effects = KnockedOut.status().effects;
    effects.push(Effect::Difficulty(Checks::of(&[CheckKind::Vit]), 1));
    effects
}

#[test]
fn drink_wears_off_by_the_clock_wherever_the_drinker_stands() {
    for (condition, minutes) in [(Tipsy, 5), (Drunk, 10), (ReallyDrunk, 20), (VeryDrunk, 40)] {
        for (target, _) in FIRST_TURNS {
            let mut arena = on_bobs_turn();
            arena.afflict(target, condition.status());
            arena.run(PassTime(minutes * 60 - 12), &[]);
            go_to(&mut arena, 2, CAT);
            assert_eq!(arena.statuses(target), [format!("{} (6 s)", condition.name())]);
            arena.pass(1);
            assert!(arena.statuses(target).is_empty());
        }
    }
}

#[test]
fn each_status_changes_checks_and_defence_as_printed() {
    // The dice and modifier of a Difficulty 2 check of Str, Dex, Int and Com (`None` fails), then Combat Dice.
    let usual = Some((2, 0));
    let table = [
        (&[Poisoned][..], [usual; 4], 2),
        (&[Blinded], [usual, Some((4, 0)), usual, Some((4, 0))], 0),
        (&[Dazed], [usual, Some((3, 0)), Some((3, 0)), Some((3, 0))], 2),
        (&[KnockedOut], [None; 4], 0),
        (&[Invisible], [usual, usual, usual, Some((2, -2))], 3),
        (&[Tipsy], [usual, Some((2, 2)), Some((2, 2)), usual], 2),
        (&[Drunk], [usual, Some((2, 2)), Some((2, 2)), usual], 2),
        (&[ReallyDrunk], [usual, Some((3, 1)), Some((3, 1)), usual], 2),
        (&[VeryDrunk], [usual, Some((4, 2)), Some((4, 2)), usual], 2),
        (&[Paralyzed], [None, None, usual, None], 2),
        (&[Tipsy, ReallyDrunk], [usual, Some((3, 1)), Some((3, 1)), usual], 2),
        (&[Dazed, Blinded], [usual, Some((5, 0)), Some((3, 0)), Some((5, 0))], 0),
        (&[Invisible, KnockedOut], [None; 4], 0),
    ];
    for (conditions, checks, defence) in table {
        let who = Creature { statuses: conditions.iter().map(|condition| condition.status()).collect(), ..plain(ANN) };
        let terms = [Stat::Str, Stat::Dex, Stat::Int, Stat::Com].map(|stat| Check::new(stat, 2).terms(&who));
        assert_eq!(
            terms.map(|terms| (!terms.doomed).then(|| (terms.dice(), terms.modifier))),
            checks,
            "{conditions:?}"
        );
        assert_eq!(who.defence(None, &HouseRules::default()), defence, "{conditions:?}");
    }
}

#[test]
fn a_repeat_keeps_the_later_expiry() {
    let mut arena = on_bobs_turn();
    for (turns, left) in [(3, 3), (2, 3), (6, 6)] {
        arena.afflict(ANN, Dazed.status().lasting(Lasts::Turns(turns)));
        assert_eq!(arena.statuses(ANN), [format!("Dazed ({left} turns)")]);
    }
}

#[test]
fn each_poisonous_hit_is_a_dose_of_its_own_even_through_armor_but_not_for_the_immune() {
    let venom = Status { effects: vec![Effect::Poison(3, Formula::d4(1, 10))], ..Poisoned.status() };
    let mut ann = hero(ANN, &["Dagger"], &[]);
    let ItemKind::Weapon(dagger) = &mut ann.gear[0].kind else { panic!() };
    dagger.inflicts = Some(Box::new(venom));
    let mut bob = beast(BOB, &["Chain Mail"]);
    let mut arena = Arena::new(vec![ann.clone(), bob.clone()]);
    arena.attack(ANN, BOB, &[1, 1]);
    arena.pass(1);
    arena.attack(ANN, BOB, &[1, 1]);
    assert_eq!(arena.statuses(BOB), ["Poisoned (1 turn)", "Poisoned (2 turns)"]);
    arena.run(Turn::Next, &[2, 2, 2, 3]);
    assert_eq!(arena.who(BOB).cause_of_death.clone(), Some(Cause::Poison));
    assert_eq!(arena.game().combatant(BOB).unwrap().beaten_by, Some(ANN));

    bob.monster.as_mut().unwrap().immunities.push(Poisoned);
    assert!(Arena::new(vec![ann, bob]).attack(ANN, BOB, &[1, 1]).ends_with("Bob cannot be Poisoned."));
}

#[test]
fn the_aaid_changes_a_duration_or_ends_a_poison_with_no_check() {
    let mut arena = on_bobs_turn();
    arena.afflict(ANN, Poisoned.status());
    let slower = Poisoned.status().lasting(Lasts::Turns(9));
    assert_eq!(
        arena.run(ByHand::ChangeStatus(ANN, Poisoned.status(), Some(slower.clone())), &[]),
        "Ann is now Poisoned (9 turns)."
    );
    assert_eq!(arena.run(ByHand::ChangeStatus(ANN, slower.clone(), None), &[]), "Ann is no longer Poisoned.");
    assert_eq!(arena.refused(ByHand::ChangeStatus(ANN, slower, None)), "That status is no longer here.");
}

#[test]
fn a_player_alone_comes_round_after_ending_five_turns() {
    let mut arena = Arena::at_peace(vec![plain(CAT)], HouseRules::default());
    arena.afflict(CAT, KnockedOut.status());
    for faces in [&[][..], &[], &[], &[], &[2, 3], &[2, 2]] {
        assert!(arena.who(CAT).is(KnockedOut));
        arena.run(Turn::EndFor(CAT), faces);
    }
    assert!(arena.statuses(CAT).is_empty());
}

#[test]
fn midnight_heals_the_living_by_vitality_and_renews_spells_and_armor_by_the_house_rule() {
    let mut bob = Creature { hp: 0, casts_today: 4, unmemorized_today: 2, ..hero(BOB, &["Helmet"], &[]) };
    bob.gear[0].stock_mut().unwrap().left = 1;
    let creatures = vec![Creature { hp: 10, ..plain(ANN) }, bob, Creature { hp: -1, ..plain(CAT) }];
    for (armor_returns, hits) in [(ArmorReturns::WhenRepaired, 1), (ArmorReturns::AtMidnight, 4)] {
        let mut arena = Arena::at_peace(creatures.clone(), HouseRules { armor_returns, ..HouseRules::default() });
        assert_eq!(arena.run(PassTime(arena.game().seconds_until(0) - 1), &[]), "Day 1, 23:59.");
        arena.run(PassTime(1), &[]);
        assert_eq!([ANN, BOB, CAT].map(|id| arena.who(id).hp), [12, 6, -1]);
        let bob = arena.who(BOB);
        assert_eq!((bob.casts_today, bob.unmemorized_today, bob.armor_hits().left), (0, 0, hits));
        assert_eq!(arena.game().seconds_until(0), DAY_SECONDS);
    }
}

#[test]
fn midnight_comes_in_the_middle_of_a_fight() {
    let mut arena = Arena::new(vec![Creature { hp: 1, ..plain(ANN) }, plain(BOB)]);
    arena.run(PassTime(16 * 3600 - 6), &[]);
    arena.pass(2);
    assert_eq!((arena.who(ANN).hp, clock::day_and_time(arena.game().clock)), (9, "Day 2, 00:00".into()));
}

#[test]
fn poison_that_kills_before_midnight_is_not_undone_by_it() {
    let mut arena = Arena::at_peace(vec![Creature { hp: 3, ..plain(ANN) }], HouseRules::default());
    arena.afflict(ANN, Poisoned.status());
    arena.run(PassTime(365 * DAY_SECONDS), &[4, 4, 2, 2]);
    assert_eq!((arena.who(ANN).hp, clock::day_and_time(arena.game().clock)), (-1, "Day 366, 08:00".into()));
}

#[test]
fn ten_years_pass_over_someone_who_can_hardly_wake() {
    let coma = Status::new("Coma", Lasts::Turns(1), &[Effect::LoseTurn, Effect::WakeCheck(8)]);
    let mut arena = Arena::at_peace(vec![plain(ANN), plain(DOG)], HouseRules::default());
    arena.afflict(ANN, coma.clone());
    arena.afflict(DOG, coma);
    arena.run(PassTime(3650 * DAY_SECONDS), &[]);
    assert_eq!(arena.statuses(ANN), ["Coma (coming round)"]);
    assert!(arena.refused(PassTime(u32::MAX)).contains("ten years"));
}

#[test]
fn a_status_from_ones_own_action_does_not_count_that_turn() {
    let caster = Creature { spells: vec![Spell::Invisibility], ..hero(ANN, &[], &[Skill::MagicCasting]) };
    let mut arena = Arena::new(vec![caster, plain(BOB)]);
    arena.run(Cast::new(ANN, Spell::Invisibility, &[ANN]), &[1, 1, 1]);
    assert_eq!((arena.now(), arena.statuses(ANN)), ("1 Bob".into(), vec!["Invisible (6 turns)".into()]));
}

#[test]
fn the_raised_keep_only_what_has_no_end_however_they_died() {
    let set_hp = |hp| EditSheet(ANN, Edit::Figure(Figure::Hp, hp));
    for by_pencil in [false, true] {
        let mut arena = Arena::at_peace(vec![plain(ANN)], HouseRules::default());
        for condition in [Condition::Poisoned, Condition::Drunk, Condition::Webbed, Condition::Hidden] {
            arena.afflict(ANN, condition.status());
        }
        arena.afflict(ANN, Status::new("Cursed", Lasts::UntilRemoved, &[]));
        match by_pencil {
            true => arena.run(set_hp(-1), &[]),
            false => arena.run(ByHand::Damage(vec![ANN], 13, Harm::ArmorFirst), &[]),
        };
        let cause = if by_pencil { Cause::Pencil } else { Cause::Damage(13) };
        assert_eq!(arena.who(ANN).cause_of_death.clone(), Some(cause));
        arena.run(set_hp(1), &[]);
        assert_eq!((arena.statuses(ANN), &arena.who(ANN).cause_of_death), (vec!["Cursed".into()], &None));
    }
}

#[test]
fn poison_bites_before_it_is_said_to_be_over() {
    for (hp, ending) in [(12, "(10 left).\nAnn is no longer Poisoned."), (1, "Ann is dead, thanks to poison.")] {
        let mut arena = Arena::at_peace(vec![Creature { hp, ..plain(ANN) }], HouseRules::default());
        arena.afflict(ANN, Condition::Poisoned.status().lasting(Lasts::Turns(1)));
        let told = arena.run(Turn::EndFor(ANN), &[4, 4, 1, 1]);
        assert!(told.starts_with("Ann, Stamina against poison") && told.ends_with(ending), "{told}");
    }
}
