//! Memorized spells, with the rulebook's numbers.

use d4::game::fight::{Exit, LineUp, Side, Strike, Turn};
use d4::game::{ByHand, Cast, PassTime, Roster, Verdict};
use d4::rules::attack::{Aim, Attack};
use d4::rules::bestiary;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell::*;
use d4::rules::spell::retort;
use d4::rules::status::Condition;
use d4::rules::status::Lasts::{Seconds, Turns};

use crate::table::*;

#[test]
fn a_fireball_is_rolled_once_and_burns_friend_foe_and_caster_alike() {
    let mut table = Table::fighting();
    table.run(cast(Fireball, &[ODO, BERTA, ORC]), &[2, 3, 4, 2, 1]);
    assert_eq!(table.hp(), [12, 12, 12, 20]);
    assert_eq!((table.get(ODO).casts_left(), table.game().turn()), (3, Some(BERTA)));
}

#[test]
fn each_damaging_spell_rolls_its_printed_dice() {
    let conducted = Cast { conducted: true, ..cast(LightningBolt, &[ORC, IMP]) };
    for (spell, faces, hp) in [
        (cast(KineticBurst, &[ORC, IMP]), &[1, 1, 3][..], [20, 20, 15, 15]),
        (cast(LightningBolt, &[ORC]), &[1, 1, 1, 4, 2], [20, 20, 13, 20]),
        (conducted, &[1, 1, 1, 4], [20, 20, 15, 15]),
        (cast(YourFace, &[ORC]), &[1, 1, 4, 2], [20, 20, 11, 20]),
    ] {
        let mut table = Table::fighting();
        table.run(spell, faces);
        assert_eq!(table.hp(), hp);
    }
}

#[test]
fn heal_wounds_stops_at_the_maximum() {
    let mut table = Table::alone().with(ODO, &|odo| odo.hp = 13);
    table.run(cast(HealWounds, &[ODO]), &[1, 1, 3]);
    assert_eq!(table.hp(), [17]);
    table.run(cast(HealWounds, &[ODO]), &[1, 1, 4]);
    assert_eq!(table.hp(), [20]);
}

#[test]
fn each_status_lasts_as_long_as_its_spell_says() {
    for (spell, who, status) in [
        (Blind, ORC, ("Blinded", Turns(3))),
        (Daze, ORC, ("Dazed", Turns(6))),
        (Invisibility, BERTA, ("Invisible", Turns(6))),
        (Invisibility, ODO, ("Invisible", Turns(6))),
        (Levitate, ODO, ("Levitating", Seconds(300))),
        (DarkSeeing, ODO, ("Dark-Seeing", Seconds(600))),
        (Light, IMP, ("Glowing", Seconds(1200))),
    ] {
        let mut table = Table::fighting();
        table.run(cast(spell, &[who]), &vec![1; spell.level() as usize]);
        assert_eq!(table.statuses(who), [status]);
    }
}

#[test]
fn light_on_an_object_goes_out_after_twenty_minutes() {
    let mut table = Table::alone();
    table.run(cast(Light, &[]), &[1]);
    table.run(PassTime(1199), &[]);
    assert_eq!(table.statuses(ODO), [("Keeping Up Light", Seconds(1))]);
    table.run(PassTime(1), &[]);
    assert_eq!(table.statuses(ODO), []);
}

#[test]
fn each_light_on_an_object_has_its_own_timer() {
    let mut table = Table::alone();
    table.run(cast(Light, &[]), &[1]);
    table.run(PassTime(300), &[]);
    table.run(cast(Light, &[]), &[1]);
    assert_eq!(table.statuses(ODO), [("Keeping Up Light", Seconds(900)), ("Keeping Up Light", Seconds(1200))]);
}

#[test]
fn a_monster_in_a_line_up_that_has_not_started_hides_nobody_from_a_spell() {
    let mut table = Table::alone();
    table.run(Roster::Add(vec![Creature { hp: 5, ..Creature::blank(BERTA, "Berta") }]), &[]);
    let like = Box::new(bestiary::named("Goose").unwrap());
    table.run(LineUp::Monsters { like, count: 1, side: Side::Foes, secret: false }, &[]);

    assert_eq!(table.game().suggest_cast(table.get(ODO), HealWounds).targets[..], [BERTA]);
    // Shared Pain, at level 2.
    let mut table = table.spent();
    table.run(push(HealWounds, &[BERTA]), &[1, 8]);
    assert_eq!(table.hp(), [18, 3, 5]);
}

#[test]
fn a_web_has_eight_hp_and_cannot_be_missed() {
    let mut table = Table::fighting();
    table.run(cast(SpidersWeb, &[ORC]), &[1, 1]);
    for left in (1..=8).rev() {
        assert_eq!((table.get(ORC).statuses[0].web(), table.get(ORC).movement()), (Some(left), 0));
        table.run(Strike::new(BERTA, ORC, Attack { weapon: None, aim: Aim::Web }), &[]);
    }
    assert_eq!(table.statuses(ORC), []);
}

#[test]
fn a_player_with_only_a_sheet_is_told_what_to_pass_on() {
    let mut table = Table::alone();
    assert_tells(&table.run(cast(LightningBolt, &[]), &[1, 1, 1, 4, 4]), "takes 9 damage");
    assert_tells(&table.run(cast(Daze, &[]), &[1, 1, 1]), "is Dazed (6 turns)");
    assert_eq!((table.hp(), table.statuses(ODO)), (vec![20], vec![]));
}

#[test]
fn failed_and_out_of_range_casts_are_spent_and_midnight_gives_them_back() {
    let mut table = Table::alone();
    for _ in 0..2 {
        assert_eq!(verdict(&table.run(cast(Fireball, &[ODO]), &[3, 3])), Verdict::Fizzled);
        let too_far = Cast { out_of_range: true, ..cast(Fireball, &[ODO]) };
        assert_eq!(verdict(&table.run(too_far, &[])), Verdict::Fizzled);
    }
    assert_eq!(table.refusal(cast(Light, &[])), "Odo has no casts left until midnight.");
    table.run(push(Light, &[]), &[6, 1]);
    table.run(PassTime(16 * 3600), &[]);
    assert_eq!((table.hp(), table.get(ODO).casts_left(), table.get(ODO).unmemorized_today), (vec![20], 4, 0));
}

#[test]
fn detect_magic_lists_the_last_five_hours_and_not_itself() {
    let mut table = Table::alone().with(ODO, &|odo| odo.spell_limit = 9);
    table.run(cast(Levitate, &[]), &[1, 1, 1]);
    table.run(PassTime(1), &[]);
    table.run(cast(Daze, &[]), &[4, 4, 4]);
    table.run(PassTime(5 * 3600), &[]);
    let found = table.run(cast(DetectMagic, &[]), &[1, 1]);
    let listed: Vec<String> = found.story().lines.into_iter().skip(3).map(|line| line.text).collect();
    assert_eq!(listed, ["5 h ago: Odo casts Daze, which fizzled"]);
    table.run(PassTime(5 * 3600 + 1), &[]);
    assert_tells(&table.run(cast(DetectMagic, &[]), &[1, 1]), "senses nothing");
}

#[test]
fn your_face_needs_a_threat_and_returns_it() {
    let mut table = Table::fighting();
    assert_eq!(table.refusal(Cast::new(ODO, YourFace, &[IMP])), "Your Face! needs a target that has made a threat.");
    assert_tells(&table.run(cast(YourFace, &[ORC]), &[4, 4]), "“I will flatten your face!”");
    for (threat, reply) in [
        ("I’m gonna stomp on you!", "I’m gonna stomp your face!"),
        (" “I'll grind YOUR bones.” ", "I'll grind your face!"),
        ("I'll get you, wizard", "I'll get your face!"),
        ("You are doomed!", "You are doomed… your face!"),
        ("HONK", "HONK… your face!"),
        ("", "… your face!"),
    ] {
        assert_eq!(retort(threat), reply);
    }
}

#[test]
fn the_blinded_cannot_aim_by_sight_and_cast_the_rest_with_two_more_dice() {
    let mut table = Table::fighting();
    table.run(ByHand::Status(vec![ODO], Condition::Blinded.status()), &[]);
    assert_eq!(table.refusal(cast(Daze, &[ORC])), "Odo cannot see to aim it.");
    table.run(cast(YourFace, &[ORC]), &[1, 1, 1, 2, 1, 1]);
    assert_eq!((table.get(ORC).hp, table.get(ODO).casts_left()), (15, 3));
}

#[test]
fn a_cast_that_makes_no_sense_is_refused_and_costs_nothing() {
    let mut table = Table::fighting().with(IMP, &|imp| imp.hp = -1);
    assert_eq!(table.refusal(Cast::new(BERTA, Light, &[])), "Berta does not have the Magic Casting skill.");
    assert_eq!(table.refusal(cast(Daze, &[ORC, BERTA])), "This spell takes one target.");
    assert_eq!(table.refusal(cast(Fireball, &[ORC, ORC])), "The same target is listed twice.");
    assert_eq!(table.refusal(cast(HealWounds, &[IMP])), "Imp is dead.");
    assert_eq!(table.get(ODO).casts_left(), 4);
}

#[test]
fn a_monster_casts_on_its_own_turn() {
    let mut table =
        Table::fighting().with(ORC, &|orc| (orc.skills, orc.spells) = (vec![Skill::MagicCasting], vec![Fireball]));
    table.run(Turn::Next, &[]);
    table.run(Turn::Next, &[]);
    table.run(Turn::Play, &[1, 1, 1, 1, 1]);
    assert_eq!(table.hp(), [16, 16, 20, 20]);
}

#[test]
fn the_tactic_is_the_one_stated() {
    let pick = |table: &Table, foe| table.game().spell_tactic(ODO, foe).map(|cast| (cast.spell, cast.targets.to_vec()));
    let knowing = |spells: &[_]| Table::fighting().with(ODO, &|odo| (odo.spells, odo.stats.int) = (spells.to_vec(), 6));

    let mut table = knowing(&[Fireball, HealWounds]).with(BERTA, &|berta| berta.hp = 7);
    assert_eq!(pick(&table, IMP), Some((Fireball, vec![IMP, ORC])));
    table.run(LineUp::SetSecret(ORC, true), &[]);
    assert_eq!(pick(&table, IMP), Some((Fireball, vec![IMP])));
    let table = table.with(BERTA, &|berta| berta.hp = 6);
    assert_eq!(pick(&table, IMP), Some((HealWounds, vec![BERTA])));
    assert_eq!(pick(&table.spent(), IMP), None);

    let mut table = knowing(&[YourFace, Daze]);
    assert_eq!(pick(&table, ORC), Some((YourFace, vec![ORC])));
    assert_eq!(pick(&table, IMP), Some((Daze, vec![IMP])));
    assert_eq!(pick(&table.clone().with(ODO, &|odo| odo.stats.int = 5), IMP), None);
    table.run(ByHand::Status(vec![IMP], Condition::Dazed.status()), &[]);
    assert_eq!(pick(&table, IMP), None);
}

#[test]
fn no_spell_is_aimed_unasked_at_a_secret_the_hidden_or_one_who_gave_up() {
    let ways_out: [&dyn Fn(&mut Table); 3] = [
        &|table| _ = table.run(LineUp::SetSecret(ORC, true), &[]),
        &|table| _ = table.run(LineUp::SetExit(ORC, Some(Exit::Surrendered)), &[]),
        &|table| _ = table.run(ByHand::Status(vec![ORC], Condition::Hidden.status()), &[]),
    ];
    for (way, take_out) in ways_out.into_iter().enumerate() {
        let mut table = Table::fighting().with(ODO, &|odo| odo.spells = vec![Fireball]).with(ORC, &|orc| orc.hp = 1);
        take_out(&mut table);
        assert_eq!(table.game().spell_tactic(ODO, IMP).unwrap().targets[..], [IMP]);
        assert_eq!(table.game().suggest_cast(table.get(ODO), Daze).targets[..], [IMP]);

        // A friend who is only hiding can still be healed.
        table.run(LineUp::SetSide(ORC, Side::Party), &[]);
        assert_eq!(table.game().suggest_cast(table.get(ODO), HealWounds).targets[..], [[ODO, ODO, ORC][way]]);
    }
}

#[test]
fn the_log_knows_each_casters_last_spell_unless_it_was_undone() {
    let mut table = Table::alone();
    assert_eq!(table.0.log().last_spell_of(ODO), None);
    table.run(cast(Light, &[]), &[1]);
    table.run(cast(Fireball, &[]), &[4, 4]);
    table.run(PassTime(60), &[]);
    assert_eq!([ODO, BERTA].map(|who| table.0.log().last_spell_of(who)), [Some(Fireball), None]);
    table.0.undo();
    table.0.undo();
    assert_eq!(table.0.log().last_spell_of(ODO), Some(Light));
}
