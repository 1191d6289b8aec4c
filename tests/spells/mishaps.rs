//! What each row does. Every script opens with the d6's 1 and the row.

use d4::dice::Fair;
use d4::game::collection::Collect;
use d4::game::{ByHand, Cast, PassTime, UseItem, Verdict};
use d4::rules::catalogue;
use d4::rules::check::Check;
use d4::rules::fact::Cause;
use d4::rules::house::MishapTable;
use d4::rules::item::ItemKind;
use d4::rules::mishap::Mishap;

use d4::rules::skill::Skill;
use d4::rules::spell::Spell::*;
use d4::rules::stat::Stat;
use d4::rules::status::Condition;
use d4::rules::status::Lasts::{Seconds, Turns};

use crate::table::*;

fn crowd() -> Table {
    Table::fighting().spent().ruled(|house| house.mishap_table = MishapTable::Deadly)
}

fn jacketed(table: Table) -> Table {
    table.with(ODO, &|odo| _ = odo.take(catalogue::named("Jacket").unwrap()))
}

#[test]
fn backlash_is_a_d4_a_level_and_armor_takes_it_first() {
    let mut table = jacketed(crowd());
    table.run(push(Daze, &[ORC]), &[1, 1, 4, 3, 2]);
    assert_eq!((table.hp(), table.statuses(ORC)), (vec![13, 20, 20, 20], vec![]));
}

#[test]
fn an_unconscious_caster_wakes_unaided_after_ten_minutes_a_level() {
    let mut table = Table::alone().spent();
    table.run(push(Daze, &[]), &[1, 2]);
    table.run(PassTime(1799), &[]);
    assert_eq!(table.refusal(push(Light, &[])), "Odo is Knocked Out and cannot act.");
    table.run(PassTime(1), &[]);
    assert_eq!(table.statuses(ODO), []);
}

#[test]
fn a_stray_creature_spell_lands_on_all_who_roll_one() {
    let mut table = crowd();
    table.run(push(LightningBolt, &[ORC]), &[1, 3, 1, 2, 6, 1, 2, 3]);
    assert_eq!(table.hp(), [14, 20, 20, 14]);

    let mut table = crowd();
    table.run(push(Levitate, &[]), &[1, 3, 2, 2, 1, 2]);
    assert_eq!((table.statuses(ODO), table.statuses(ORC)), (vec![], vec![("Levitating", Seconds(300))]));
    assert_tells(&crowd().run(push(Daze, &[ORC]), &[1, 3, 2, 2, 2, 2]), "misses everybody");
}

#[test]
fn a_stray_area_spell_centers_on_the_caster_unless_that_was_the_plan() {
    let mut table = crowd();
    table.answering(push(Fireball, &[ORC]), &[1, 3, 1, 1, 1], Some(vec![0]));
    assert_eq!(table.hp(), [16, 16, 20, 20]);

    let mut table = crowd();
    table.answering(Cast { centered_on_caster: true, ..push(Fireball, &[ODO]) }, &[1, 3, 3, 1, 1, 1], Some(vec![]));
    assert_eq!(table.hp(), [20, 20, 20, 16]);

    assert_tells(&crowd().run(push(DetectMagic, &[]), &[1, 3, 2]), "Orc senses nothing");
    let mut table = Table::alone().spent();
    table.run(push(Light, &[ODO]), &[1, 3]);
    assert_eq!(table.statuses(ODO), [("Glowing", Seconds(1200))]);
}

#[test]
fn a_wrong_spell_is_any_of_that_difficulty_and_reversed_on_three_faces_of_six() {
    let table = Table::alone().spent();
    let drawn = |spell| {
        let mut names = Vec::new();
        for seed in 0..300 {
            let entry =
                table.clone().0.run(&push(spell, &[]), &mut Loaded(vec![1, 4], Fair::seeded(seed))).unwrap().entry;
            names.push(story(&entry).split("Out comes “").nth(1).unwrap().split('”').next().unwrap().to_owned());
        }
        names.sort();
        names.dedup();
        names.join(", ")
    };
    assert_eq!(drawn(Light), "Darkness, Light");
    assert_eq!(
        drawn(Fireball),
        "Cause Wounds, Detect Magic, Fireball, Heal Wounds, Kinetic Burst, My Face!, Spider's Web, Your Face!"
    );
    assert_eq!(
        drawn(Daze),
        "Blind, Clear Sight, Conspicuous, Dark Seeing, Daze, Focus, Invisibility, Leaden, Levitate, Lightning Bolt, Murky Sight"
    );
    for face in 1..=6 {
        let name = if face <= 3 { "Shrouded in Darkness" } else { "Glowing" };
        let mut table = table.clone();
        table.run(push(Light, &[]), &[1, 4, face]);
        assert_eq!(table.statuses(ODO), [(name, Seconds(1200))]);
    }
}

#[test]
fn cause_wounds_ignores_armor_and_my_face_does_not() {
    let mut table = jacketed(crowd());
    table.run(push(HealWounds, &[ODO]), &[1, 5, 3]);
    assert_eq!(table.hp(), [16, 20, 20, 20]);
    table.run(push(YourFace, &[ORC]), &[1, 5, 2, 2]);
    assert_eq!(table.hp(), [11, 20, 20, 20]);
}

#[test]
fn a_reversed_status_spell_ends_the_status_and_gives_its_opposite() {
    let reverse = |spell, condition: Condition| {
        let mut table = crowd();
        table.run(ByHand::Status(vec![ORC], condition.status()), &[]);
        table.run(push(spell, &[ORC]), &[1, 5]);
        table
    };
    let table = reverse(Blind, Condition::Blinded);
    assert_eq!((table.statuses(ORC), table.get(ORC).sees_invisible()), (vec![("Clear-Sighted", Turns(3))], true));

    let table = reverse(Daze, Condition::Dazed);
    assert_eq!(table.statuses(ORC), [("Focused", Turns(6))]);
    assert_eq!([Stat::Int, Stat::Str].map(|stat| Check::new(stat, 2).terms(table.get(ORC)).dice()), [1, 2]);

    let table = reverse(Invisibility, Condition::Invisible);
    let orc = table.get(ORC);
    assert_eq!(table.statuses(ORC), [("Conspicuous", Turns(6))]);
    assert_eq!((orc.defence(None, &table.game().house), Check::new(Stat::Com, 2).terms(orc).modifier), (1, 2));
}

#[test]
fn a_reversed_self_spell_ends_the_spell_and_hinders_the_caster() {
    let reverse = |spell| {
        let mut table = Table::alone().spent();
        table.run(push(spell, &[]), &[6, 1, 1, 1]);
        table.run(push(spell, &[]), &[1, 5]);
        table
    };
    let table = reverse(Levitate);
    assert_eq!((table.statuses(ODO), table.get(ODO).movement()), (vec![("Leaden", Seconds(300))], 12));
    let table = reverse(DarkSeeing);
    assert_eq!(table.statuses(ODO), [("Murky-Sighted", Seconds(600))]);
    assert_eq!(Skill::Spot.check().terms(table.get(ODO)).dice(), 4);
}

#[test]
fn slowness_lasts_an_hour_a_level_for_the_caster_or_their_side() {
    for (row, feet) in [(6, [12, 25, 25, 25]), (9, [12, 12, 25, 25])] {
        let mut table = crowd();
        table.run(push(Fireball, &[ORC]), &[1, row]);
        assert_eq!([ODO, BERTA, ORC, IMP].map(|who| table.get(who).movement()), feet);
        assert_eq!(table.statuses(ODO), [("Slowed", Seconds(7200))]);
    }
}

#[test]
fn the_shunned_get_nothing_from_potions_or_spells_and_half_from_midnight() {
    let potion = catalogue::named("Healing Potion").unwrap();
    let mut table = Table::alone().spent().with(ODO, &|odo| {
        odo.hp = 1;
        odo.take(potion.clone());
    });
    table.run(push(HealWounds, &[ODO]), &[1, 7]);
    assert_eq!(table.statuses(ODO), [("Shunned by Magic", Seconds(2 * 86_400))]);
    table.run(push(HealWounds, &[ODO]), &[6, 1, 1, 4]);
    let potion = table.get(ODO).gear.iter().find(|item| matches!(item.kind, ItemKind::Potion(_))).unwrap().id;
    assert_eq!(table.refusal(UseItem(ODO, potion)), "Odo is Shunned by Magic, so a potion would be wasted.");
    assert_eq!(table.hp(), [1]);
    // Vitality is 8: two midnights at 4, and the third in full.
    for hp in [5, 9, 17] {
        table.run(PassTime(86_400), &[]);
        assert_eq!(table.hp(), [hp]);
    }

    let mut table = crowd();
    table.run(push(Light, &[]), &[1, 10]);
    assert_eq!((table.statuses(BERTA), table.statuses(ORC)), (vec![("Shunned by Magic", Seconds(86_400))], vec![]));
}

#[test]
fn the_party_that_takes_the_damage_is_the_casters_own_side() {
    let mut table = crowd();
    table.run(push(Daze, &[ORC]), &[1, 8]);
    assert_eq!(table.hp(), [17, 17, 20, 20]);

    let mut table = crowd().with(ORC, &|orc| orc.skills.push(Skill::MagicCasting));
    table.run(Cast { who: ORC, ..push(Fireball, &[ODO]) }, &[1, 8]);
    assert_eq!(table.hp(), [20, 20, 18, 18]);
}

#[test]
fn a_turncoat_spell_changes_sides() {
    let hp_after = |attempt, faces: &[u32]| {
        let mut table = crowd().with(IMP, &|imp| imp.hp = 10);
        table.run(attempt, faces);
        table.hp()
    };
    assert_eq!(hp_after(push(LightningBolt, &[ORC]), &[1, 11, 1, 1]), [17, 20, 20, 10]);
    assert_eq!(hp_after(push(Fireball, &[ORC]), &[1, 11, 1, 1, 1]), [16, 16, 20, 10]);
    assert_eq!(hp_after(push(HealWounds, &[BERTA]), &[1, 11, 2, 4]), [20, 20, 20, 15]);
}

#[test]
fn turncoat_goes_by_the_intended_target_and_not_by_the_spell() {
    // Meant for an enemy, even healing comes back to the caster.
    let mut table = crowd().with(ODO, &|odo| odo.hp = 10).with(ORC, &|orc| orc.hp = 10);
    table.run(push(HealWounds, &[ORC]), &[1, 11, 4]);
    assert_eq!(table.hp(), [15, 20, 10, 20]);

    // Meant for a friend, even lightning goes to an enemy.
    let mut table = crowd();
    table.run(push(LightningBolt, &[BERTA]), &[1, 11, 2, 1, 1]);
    assert_eq!(table.hp(), [20, 20, 20, 17]);
}

#[test]
fn a_twelve_on_the_deadly_table_kills_through_any_armor_and_the_fight_goes_on() {
    let mut table = jacketed(crowd());
    table.run(push(Light, &[]), &[1, 12]);
    assert!(table.get(ODO).is_dead());
    assert_eq!((table.get(ODO).cause_of_death.clone(), table.game().turn()), (Some(Cause::Mishap(None)), Some(BERTA)));
}

#[test]
fn a_row_of_the_aaids_own_is_words_or_a_built_in_effect() {
    let (table, _) = crowd().with_own_mishaps("You smell of soup.\nYour hat ignites. [Backlash]\n[Backwards]");
    let mut plain = table.clone();
    let entry = plain.run(push(Fireball, &[ORC]), &[1, 1]);
    assert_eq!(
        (verdict(&entry), plain.hp()),
        (Verdict::Mishap { name: "Oops", text: "You smell of soup.", effect: None }, vec![20; 4])
    );

    let mut burnt = table.clone();
    let entry = burnt.run(push(Fireball, &[ORC]), &[1, 3, 2, 4, 4]);
    assert_eq!(
        (verdict(&entry), burnt.get(ODO).hp),
        (Verdict::Mishap { name: "Backlash", text: "Your hat ignites.", effect: Some(Mishap::Backlash) }, 12)
    );
}

#[test]
fn the_posted_table_stands_in_for_one_that_is_deleted_or_can_never_apply() {
    let (mut table, id) = crowd().with_own_mishaps("[Backwards]\nOh no. [Backwards]");
    let entry = table.clone().run(push(Fireball, &[ORC]), &[&[1; 21][..], &[8]].concat());
    assert_eq!(mishap_in(&entry), Some("Shared Pain"));
    table.run(Collect::Discard(id), &[]);
    assert_eq!(mishap_in(&table.run(push(Fireball, &[ORC]), &[1, 8])), Some("Shared Pain"));
}

#[test]
fn a_row_with_several_effects_outlives_its_victims() {
    let (table, _) = crowd().with_own_mishaps(
        "[Smoking Boots] [Wrong Spell] [Stray Spell] [Turncoat] [Smoking Boots] [Lights Out]\nNothing",
    );
    let table = table.with(ORC, &|orc| orc.hp = 0).with(IMP, &|imp| imp.hp = 0);
    for seed in 0..200 {
        let mut table = table.clone();
        let entry = table.0.run(&push(HealWounds, &[BERTA]), &mut Loaded(vec![1], Fair::seeded(seed))).unwrap().entry;
        assert_eq!(table.get(ODO).is_dead(), mishap_in(&entry) == Some("Smoking Boots"));
    }
}
