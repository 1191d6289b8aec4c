//! The post as written.

use d4::Id;
use d4::dice::Fair;
use d4::game::PassTime;
use d4::game::old_school::Class::{self, *};
use d4::game::old_school::{EditOldSchool as Edit, OldCast, Reader};

use d4::rules::house::MishapTable;

use crate::table::*;

fn add(table: &mut Table, class: Class, name: &str, memorizes: u32) -> Id {
    table.run(Edit::Add(class), &[]);
    let id = table.game().old_school.casters.last().unwrap().id;
    table.run(Edit::Name(id, name.into()), &[]);
    table.run(Edit::Memorizes(id, memorizes), &[]);
    id
}

fn attempt(who: Id, level: u32, spell: &str) -> OldCast {
    OldCast { reader: Reader::Caster(who), level, spell: spell.into() }
}

/// Zed, a magic-user of every level, with the cleric Anselm and two others.
fn party() -> (Table, Id) {
    let mut table = Table::empty();
    let zed = add(&mut table, MagicUser, "Zed", 6);
    add(&mut table, Cleric, "Anselm", 0);
    table.run(Edit::Bystanders(" Mule ,\r\n\r\nA goblin;".into()), &[]);
    (table, zed)
}

#[test]
fn the_d6_alone_decides_and_each_caster_has_their_own_count_for_the_day() {
    let (mut table, zed) = party();
    let anselm = table.game().old_school.casters[1].id;
    let unlucky = |table: &Table, who| {
        let goes_wrong = |&face: &u32| {
            let outcome = table.clone().0.run(&attempt(who, 1, "Light"), &mut Loaded(vec![face], Fair::seeded(1)));
            mishap_in(&outcome.unwrap().entry).is_some()
        };
        (1..=6).filter(goes_wrong).count()
    };
    for expected in [1, 2, 2, 3, 3] {
        assert_eq!([unlucky(&table, zed), unlucky(&table, anselm)], [expected, 1]);
        assert_tells(&table.run(attempt(zed, 1, "Sleep"), &[4]), "Sleep takes effect.");
    }
    let mut by_clock = table.clone();
    by_clock.run(PassTime(16 * 3600), &[]);
    table.run(Edit::NewDay, &[]);
    assert_eq!([unlucky(&table, zed), unlucky(&by_clock, zed)], [1, 1]);
}

#[test]
fn a_caster_keeps_to_their_class_and_level_but_a_first_level_cleric_may_try() {
    let mut table = Table::empty();
    let (cleric, mage) = (add(&mut table, Cleric, "Anselm", 0), add(&mut table, MagicUser, "Zed", 2));
    table.run(attempt(cleric, 1, "Cure Light Wounds"), &[2]);
    assert_eq!(table.refusal(attempt(cleric, 2, "Bless")), "The spell's level must be from 1 to 1, not 2.");
    assert_eq!(table.refusal(attempt(mage, 3, "Fly")), "The spell's level must be from 1 to 2, not 3.");
    assert_eq!(table.refusal(attempt(mage, 2, "Bless")), "That spell is not on the list for its class and level.");
    assert_eq!(table.refusal(Edit::Memorizes(mage, 0)), "The highest spell level must be from 1 to 9, not 0.");
}

#[test]
fn each_row_is_worked_out_for_the_spells_level() {
    let (table, zed) = party();
    for (faces, told) in [
        (&[1, 1, 4, 3, 2, 2][..], "Zed takes 11 damage."),
        (&[1, 2], "Zed is unconscious for 40 minutes."),
        (&[1, 5], "Zed casts the reverse of Remove Curse."),
        (&[1, 6], "Zed moves at half speed for 4 hours."),
        (&[1, 7], "magical healing for 4 days"),
        (&[1, 8], "party take 4 damage each."),
    ] {
        assert_tells(&table.clone().run(attempt(zed, 4, "Remove Curse"), faces), told);
    }
    assert_eq!(mishap_in(&table.clone().run(attempt(zed, 3, "Fly"), &[1, 5, 5, 2])), Some("Lights Out"));
}

#[test]
fn a_stray_spell_rolls_for_everyone_or_finds_a_center() {
    let (table, zed) = party();
    let stray = |faces: &[u32], kind| table.clone().answering(attempt(zed, 1, "Sleep"), faces, Some(vec![kind]));
    assert!(
        story(&stray(&[1, 3, 2, 1, 6, 1], 0))
            .ends_with("struck!\nAnselm is affected by Sleep.\nA goblin is affected by Sleep.")
    );
    assert_tells(&stray(&[1, 3], 1), "Zed is at the very center of Sleep.");
    assert_tells(&stray(&[1, 3, 2], 2), "Mule is at the very center of Sleep.");
}

#[test]
fn a_wrong_spell_comes_from_either_class_unless_one_has_none_at_that_level() {
    let (table, zed) = party();
    let drawn = |level, spell, faces: &[u32]| table.clone().answering(attempt(zed, level, spell), faces, Some(vec![1]));
    assert_tells(&drawn(1, "Sleep", &[1, 4, 3, 1, 3]), "center of reversed Cure Light Wounds.");
    assert_tells(&drawn(1, "Sleep", &[1, 4, 3, 1, 4]), "center of Cure Light Wounds.");
    assert_tells(&drawn(1, "Sleep", &[1, 4, 4, 11]), "center of Sleep.");
    assert_tells(&drawn(6, "Geas", &[1, 4, 4]), "center of Disintegrate.");
}

#[test]
fn every_mishap_table_serves_old_school_casters_too() {
    let (table, zed) = party();
    let sleep = || attempt(zed, 1, "Sleep");
    let deadly = table.clone().ruled(|house| house.mishap_table = MishapTable::Deadly);
    assert_tells(
        &deadly.clone().run(sleep(), &[1, 9]),
        "Zed and everyone else in the party move at half speed for 1 hour.",
    );
    assert_tells(&deadly.clone().run(sleep(), &[1, 12]), "Zed dies on the spot.");
    assert_tells(&deadly.clone().answering(sleep(), &[1, 11], Some(vec![1])), "Zed casts Sleep on the enemy instead.");
    // A Turncoat spell that was meant for an object is rolled again.
    assert_eq!(mishap_in(&deadly.clone().answering(sleep(), &[1, 11, 2], Some(vec![2]))), Some("Lights Out"));

    let (mut own, _) = table.with_own_mishaps("You smell of soup.\n[Lights Out]");
    assert_tells(&own.run(sleep(), &[1, 2]), "Zed is unconscious for 10 minutes.");
}

#[test]
fn a_thiefs_failed_scroll_goes_straight_to_the_table() {
    let scroll = OldCast { reader: Reader::Thief(MagicUser), level: 3, spell: "Fire Ball".into() };
    assert_tells(&Table::empty().run(scroll, &[2]), "The thief is unconscious for 30 minutes.");
}

#[test]
fn the_lists_can_be_edited_and_restored() {
    let (mut table, zed) = party();
    let sizes =
        |table: &Table, class| [1, 2, 3, 4, 5, 6, 7].map(|level| table.game().old_school.spells(class, level).len());
    table.run(Edit::List(MagicUser, 1, "Enlarge *\r\n\r\n*Mending,Grease\t * ".into()), &[]);
    let spells = table.game().old_school.spells(MagicUser, 1);
    let read: Vec<_> = spells.iter().map(|spell| (spell.name, spell.reversible)).collect();
    assert_eq!(read, [("Enlarge", true), ("Mending", true), ("Grease", false)]);
    assert_tells(&table.run(attempt(zed, 1, "Enlarge"), &[1, 5]), "the reverse of Enlarge");
    assert_eq!(
        table.refusal(Edit::List(Cleric, 1, "A,".repeat(101))),
        "That is too many spells for one level: the limit is 100."
    );

    table.run(Edit::RestoreLists, &[]);
    assert_eq!([sizes(&table, Cleric), sizes(&table, MagicUser)], [[8, 8, 6, 6, 6, 0, 0], [12, 12, 12, 12, 12, 12, 0]]);
}
