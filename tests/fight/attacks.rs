//! Attacks: the odds against independent figures, and each step with scripted dice.

use crate::arena::*;
use d4::dice::{Dice, Read, Request, Roll};
use d4::game::fight::{Act, Strike, Target, Turn};
use d4::game::{Edit, EditSheet, Gear, Handling};
use d4::rules::Referee;
use d4::rules::attack::{Aim, Attack, Situation};
use d4::rules::fact::Cause;
use d4::rules::figure::Figure;
use d4::rules::house::HouseRules;
use d4::rules::item::Place;
use d4::rules::skill::Skill::*;
use d4::rules::status::Condition;

type Branches = Vec<(Roll, f64)>;

/// Dice that go down every branch in turn. Rolls that no rule could tell apart are one branch, with their weight.
#[derive(Default)]
struct EveryWay {
    /// The branch taken at each roll, and how many there were.
    path: Vec<(usize, usize)>,
    depth: usize,
    weight: f64,
    known: Vec<((u32, Read), Branches)>,
}

impl EveryWay {
    fn branches(count: u32, read: Read) -> Branches {
        let mut branches = Branches::new();
        let ways = 4u32.pow(count);
        for way in 0..ways {
            let mut roll = Roll::of_faces(4, (0..count).map(|die| (way >> (2 * die) & 3) + 1).collect());
            roll.faces.sort_unstable();
            let same = |other: &Roll| if read == Read::Total { other.total == roll.total } else { *other == roll };
            match branches.iter_mut().find(|branch| same(&branch.0)) {
                Some(branch) => branch.1 += 1.0 / f64::from(ways),
                None => branches.push((roll, 1.0 / f64::from(ways))),
            }
        }
        branches
    }

    fn chance_that(&mut self, happens: &dyn Fn(&mut dyn Dice) -> bool) -> f64 {
        let mut chance = 0.0;
        loop {
            (self.depth, self.weight) = (0, 1.0);
            chance += if happens(self) { self.weight } else { 0.0 };
            while self.path.pop_if(|(taken, of)| *taken + 1 == *of).is_some() {}
            let Some(last) = self.path.last_mut() else { return chance };
            last.0 += 1;
        }
    }
}

impl Dice for EveryWay {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        let key = (request.count, request.read);
        if !self.known.iter().any(|known| known.0 == key) {
            self.known.push((key, Self::branches(key.0, key.1)));
        }
        let branches = &self.known.iter().find(|known| known.0 == key).unwrap().1;
        if self.depth == self.path.len() {
            self.path.push((0, branches.len()));
        }
        let (roll, weight) = &branches[self.path[self.depth].0];
        self.depth += 1;
        self.weight *= weight;
        roll.clone()
    }

    fn draw(&mut self) -> u64 {
        unreachable!("an attack draws no lots")
    }
}

#[test]
fn shown_chances_and_every_way_of_rolling_match_the_independent_figures_exactly() {
    let rows = csv::Reader::from_reader(&include_bytes!("../expected/attacks.csv")[..]).into_deserialize();
    let rows: Vec<(i32, i32, u8, u8, u8, i32, String)> = rows.map(Result::unwrap).collect();
    assert_eq!(rows.len(), 216);
    let mut dice = EveryWay::default();
    for row in rows {
        let (com, combat_dice, duelist, unseen_attacker, unseen_target, dex, ref fraction) = row;
        let (hits, ways) = fraction.split_once('/').unwrap_or((fraction, "1"));
        let expected = hits.parse::<f64>().unwrap() / ways.parse::<f64>().unwrap();
        let (mut ann, mut bob) = (plain(ANN), plain(BOB));
        (ann.stats.com, bob.combat_dice, bob.stats.dex) = (com, combat_dice, dex);
        ann.skills.extend((duelist == 1).then_some(Duelist));
        bob.skills.extend((dex > 0).then_some(Dodge));
        ann.statuses.extend((unseen_attacker == 1).then(|| Condition::Invisible.status()));
        bob.statuses.extend((unseen_target == 1).then(|| Condition::Invisible.status()));

        let arena = Arena::new(vec![ann.clone(), bob.clone()]);
        let swing = arena.strike(ANN, BOB, Aim::Damage).swing(arena.game()).unwrap();
        let lands =
            |dice: &mut dyn Dice| swing.roll(&mut Referee::silent(dice, HouseRules::default()), &ann, &bob).is_some();
        assert_eq!((swing.chance(), dice.chance_that(&lands)), (expected, expected), "{row:?}");
        assert_eq!(swing.can_land(), expected > 0.0, "{row:?}");
    }
}

fn duel(gear: &[&str], skills: &[d4::rules::skill::Skill]) -> Arena {
    Arena::new(vec![hero(ANN, gear, skills), plain(BOB)])
}

#[test]
fn a_hit_on_exactly_combat_shows_its_working_and_moves_the_turn_on() {
    let mut arena = Arena::new(vec![hero(ANN, &["Broadsword"], &[]), hero(BOB, &["Jacket"], &[])]);
    assert_eq!(
        arena.attack(ANN, BOB, &[1, 4]),
        "Ann attacks Bob (Broadsword).\nAnn, Attack: 2d4 [1, 4] = 5, needed 5 or less. Passed.\nAnn hits Bob for 5 damage.\n\
         Bob takes 5 damage: 2 to Jacket (0 left) and 3 to HP (9 left)."
    );
    assert_eq!(arena.now(), "1 Bob");
}

#[test]
fn one_over_combat_misses_and_fists_do_one_damage() {
    let mut arena = duel(&[], &[]);
    arena.attack(ANN, BOB, &[2, 4]);
    arena.attack(BOB, ANN, &[1, 1]);
    assert_eq!((arena.who(ANN).hp, arena.who(BOB).hp), (11, 12));
}

#[test]
fn armor_drains_shield_helmet_upper_lower() {
    let bob = hero(BOB, &["Leather", "Jacket", "Helmet", "Wooden Shield"], &[]);
    let house = HouseRules { double_damage: true, ..HouseRules::default() };
    let mut arena = Arena::under(house, vec![hero(ANN, &["Longsword"], &[]), bob]);
    assert!(arena.attack(ANN, BOB, &[1, 1]).contains("6 to Wooden Shield (0 left) and 2 to Helmet (2 left)."));
    arena.pass(1);
    assert!(arena.attack(ANN, BOB, &[1, 1]).contains("2 to Helmet (0 left), 2 to Jacket (0 left) and 4 to Leather (2"));
}

#[test]
fn every_shot_is_spent_hit_or_miss_unless_ammunition_is_not_counted() {
    let mut ann = hero(ANN, &["Short Bow"], &[]);
    ann.gear[0].stock_mut().unwrap().left = 1;
    let mut arena = Arena::new(vec![ann.clone(), plain(BOB)]);
    arena.attack(ANN, BOB, &[4, 4]);
    arena.pass(1);
    assert_eq!(arena.refused(arena.strike(ANN, BOB, Aim::Damage)), "Short Bow is out of ammunition.");
    assert_eq!(arena.who(ANN).usual_attack(&arena.game().house), Attack::default());

    let mut arena =
        Arena::under(HouseRules { endless_ammunition: true, ..HouseRules::default() }, vec![ann, plain(BOB)]);
    arena.attack(ANN, BOB, &[4, 4]);
    assert_eq!(arena.who(ANN).gear[0].stock().unwrap().left, 1);
}

#[test]
fn throwing_adds_a_die_but_not_for_a_spear_and_the_skill_takes_one_off() {
    for (weapon, skills, faces, feet) in [
        ("Dagger", &[][..], &[1, 1, 1][..], 20),
        ("Dagger", &[Throw], &[1, 1], 20),
        ("Spear", &[], &[1, 1], 25),
        ("Spear", &[Throw], &[1], 25),
    ] {
        let mut arena = duel(&[weapon], skills);
        let throw = arena.strike(ANN, BOB, Aim::Throw);
        assert_eq!(throw.attack.range(arena.who(ANN)), feet);
        arena.run(throw, faces);
        assert_eq!(arena.who(ANN).gear[0].place, Place::Thrown);
        assert_eq!(arena.refused(throw), format!("{weapon} is not in hand."));
        arena.run(Act::PickUp(ANN), &[]);
        assert_eq!(arena.who(ANN).gear[0].place, Place::Ready);
    }
}

#[test]
fn spiked_knuckles_add_a_die_only_to_a_weapon_that_shares_their_hand() {
    duel(&["Dagger", "Spiked Knuckles"], &[]).attack(ANN, BOB, &[1, 1]);
    for gear in [&["Dagger", "Wooden Shield", "Spiked Knuckles"][..], &["Broadsword", "Spiked Knuckles"]] {
        let mut arena = duel(gear, &[]);
        arena.run(Gear(ANN, Handling::Ready(arena.who(ANN).gear.last().unwrap().id)), &[]);
        arena.attack(ANN, BOB, &[1, 1, 1]);
    }
    let mut arena = duel(&["Spiked Knuckles", "Broadsword"], &[]);
    arena.run(Gear(ANN, Handling::Ready(arena.who(ANN).gear[1].id)), &[]);
    arena.attack(ANN, BOB, &[1, 1]);
    assert_eq!(arena.who(BOB).hp, 10);
}

#[test]
fn dazing_and_knocking_out_add_a_die_do_no_damage_and_skip_powerful() {
    for (aim, status) in [(Aim::Daze, "Dazed (3 turns)"), (Aim::KnockOut, "Knocked Out (5 turns)")] {
        let mut arena = Arena::new(vec![hero(ANN, &["Mace"], &[Powerful]), plain(BOB), plain(CAT)]);
        arena.run(arena.strike(ANN, CAT, aim), &[1, 2, 2]);
        assert_eq!((arena.statuses(CAT), arena.who(CAT).hp), (vec![status.into()], 12));
    }
    let mut arena = duel(&["Spear"], &[]);
    assert_eq!(arena.refused(arena.strike(ANN, BOB, Aim::Daze)), "Only fists or a Range 0 weapon can Daze.");
    assert_eq!(arena.refused(arena.strike(ANN, BOB, Aim::KnockOut)), "It takes a Club or a Mace to Knock Out.");
}

#[test]
fn duelist_re_rolls_the_highest_die_of_a_miss_and_keeps_the_lower() {
    for (faces, hp) in [
        (&[1, 1][..], 11),
        (&[2, 4, 1, 2, 2, 3], 11),
        (&[2, 4, 1, 2, 2, 4], 12),
        (&[3, 3, 1, 1, 1, 4], 12),
        (&[2, 4, 2, 2, 2], 12),
    ] {
        let mut arena = duel(&[], &[Duelist]);
        arena.attack(ANN, BOB, faces);
        assert_eq!(arena.who(BOB).hp, hp, "{faces:?}");
    }
}

#[test]
fn dodge_cancels_the_hit_before_powerful_adds_one() {
    for (faces, hp) in [(&[1, 1, 2, 3][..], 12), (&[1, 1, 3, 3, 1, 2, 2], 10), (&[1, 1, 3, 3, 2, 2, 2], 11)] {
        let mut arena = Arena::new(vec![hero(ANN, &[], &[Powerful]), hero(BOB, &[], &[Dodge])]);
        arena.attack(ANN, BOB, faces);
        assert_eq!(arena.who(BOB).hp, hp, "{faces:?}");
    }
}

#[test]
fn the_blinded_the_senseless_and_the_stuck_cannot_dodge() {
    use Condition::*;
    let held_too = HouseRules { held_are_defenceless: true, ..HouseRules::default() };
    for (condition, usual_faces) in [(Blinded, &[][..]), (KnockedOut, &[]), (Paralyzed, &[1, 1]), (Webbed, &[1, 1])] {
        for (house, faces) in [(HouseRules::default(), usual_faces), (held_too, &[])] {
            let mut arena = Arena::under(house, vec![plain(ANN), hero(BOB, &[], &[Dodge])]);
            arena.afflict(BOB, condition.status());
            arena.attack(ANN, BOB, faces);
            assert_eq!(arena.who(BOB).hp, 11);
        }
    }
}

#[test]
fn invisibility_works_both_ways_outlasts_an_attack_and_is_nothing_to_eyes_that_see_it() {
    let mut dog = beast(DOG, &[]);
    dog.skills.push(Dodge);
    dog.monster.as_mut().unwrap().sees_invisible = true;
    let mut arena = Arena::new(vec![plain(ANN), hero(BOB, &[], &[Dodge]), plain(CAT), dog]);
    arena.afflict(ANN, Condition::Invisible.status());
    arena.attack(ANN, BOB, &[3, 4]);
    arena.attack(BOB, ANN, &[1, 1, 1, 2]);
    assert_eq!((arena.who(ANN).hp, arena.who(BOB).hp), (12, 11));
    arena.attack(CAT, ANN, &[1, 1, 1, 3]);
    arena.attack(DOG, ANN, &[1, 4]);
    assert_eq!(arena.who(ANN).hp, 10);
    assert_eq!(arena.strike(ANN, DOG, Aim::Damage).swing(arena.game()).unwrap().chance(), 10.0 / 16.0 * 6.0 / 16.0);
}

#[test]
fn a_hider_is_found_with_int_cannot_be_dodged_and_shows_on_attacking() {
    let mut arena = Arena::new(vec![hero(ANN, &[], &[Hide]), hero(BOB, &[], &[Dodge]), hero(CAT, &[], &[Spot])]);
    arena.run(Act::Hide(ANN), &[]);
    arena.run(Act::Seek { by: BOB, hidden: ANN }, &[2, 2, 2]);
    assert_eq!((arena.now(), arena.statuses(ANN)), ("1 Cat".into(), vec!["Hidden".into()]));
    arena.run(Act::Seek { by: CAT, hidden: ANN }, &[2, 3]);
    assert!(arena.statuses(ANN).is_empty());
    arena.0.undo();
    arena.pass(1);
    arena.attack(ANN, BOB, &[1, 1]);
    assert_eq!((arena.who(BOB).hp, arena.statuses(ANN).len()), (11, 0));
}

#[test]
fn the_aaid_can_add_dice_add_to_the_total_or_call_a_hit() {
    let easier = Situation { difficulty: -5, modifier: 6, ..Situation::default() };
    let harder = Situation { difficulty: 1, modifier: -7, ..Situation::default() };
    let called = Situation { called_hit: true, ..easier };
    for (situation, faces, hp) in [(easier, &[][..], 12), (harder, &[4, 4, 4, 4, 4], 11), (called, &[], 11)] {
        let mut arena = Arena::new(vec![plain(ANN), hero(BOB, &[], &[Dodge])]);
        arena.run(Strike { situation, ..arena.strike(ANN, BOB, Aim::Damage) }, faces);
        assert_eq!(arena.who(BOB).hp, hp);
    }
}

#[test]
fn a_creature_at_zero_hp_still_acts_and_one_below_is_dead_of_something() {
    let mut arena = duel(&["Dagger"], &[]);
    arena.run(EditSheet(BOB, Edit::Figure(Figure::Hp, 2)), &[]);
    arena.attack(ANN, BOB, &[1, 1]);
    arena.attack(BOB, ANN, &[4, 4]);
    arena.attack(ANN, BOB, &[1, 1]);
    assert_eq!(
        (arena.who(BOB).hp, arena.who(BOB).cause_of_death.clone()),
        (-2, Some(Cause::Blow("Ann".into(), Some("Dagger".into()))))
    );
    assert_eq!(arena.refused(arena.strike(ANN, BOB, Aim::Damage)), "Bob is dead.");
}

#[test]
fn the_victim_and_a_friend_cut_a_web_with_no_roll() {
    let mut arena = Arena::new(vec![hero(ANN, &["Broadsword"], &[]), hero(BOB, &["Mace"], &[])]);
    arena.afflict(ANN, Condition::Webbed.status());
    arena.run(arena.strike(ANN, ANN, Aim::Web), &[]);
    assert_eq!((arena.statuses(ANN), arena.who(ANN).movement()), (vec!["Webbed (web 3 HP)".into()], 0));
    arena.run(arena.strike(BOB, ANN, Aim::Web), &[]);
    assert_eq!((arena.statuses(ANN).len(), arena.who(ANN).hp, arena.who(ANN).movement()), (0, 12, 25));
}

#[test]
fn first_aid_takes_the_skill_and_the_turn_and_may_heal_nothing() {
    for (faces, hp) in [(&[3, 3][..], 5), (&[2, 3, 1], 5), (&[2, 3, 4], 8)] {
        let mut arena = Arena::new(vec![hero(ANN, &[], &[FirstAid]), plain(BOB)]);
        arena.run(EditSheet(BOB, Edit::Figure(Figure::Hp, 5)), &[]);
        arena.run(Act::FirstAid { by: ANN, patient: Some(BOB) }, faces);
        assert_eq!((arena.who(BOB).hp, arena.now()), (hp, "1 Bob".into()));
        assert_eq!(
            arena.refused(Act::FirstAid { by: BOB, patient: Some(BOB) }),
            "Bob does not have the First Aid skill."
        );
    }
}

#[test]
fn a_player_alone_attacks_combat_dice_dodges_and_ends_turns_without_the_clock() {
    let mut arena = Arena::at_peace(vec![hero(ANN, &["Longbow"], &[Dodge]), plain(BOB)], HouseRules::default());
    let clock = arena.game().clock;
    let shot = Strike { target: Target::CombatDice(3), ..arena.strike(ANN, BOB, Aim::Damage) };
    assert_eq!(shot.swing(arena.game()).unwrap().chance(), 10.0 / 64.0);
    assert!(arena.run(shot, &[1, 2, 2]).ends_with("Ann hits the target for 3 damage."));
    assert_eq!(arena.who(ANN).gear[0].stock().unwrap().left, 24);
    assert!(arena.run(Act::Dodge(ANN), &[1, 4]).ends_with("Passed."));
    for who in [ANN, BOB] {
        arena.afflict(who, Condition::Blinded.status());
    }
    assert_eq!(arena.refused(Act::Dodge(ANN)), "Ann is in no state to Dodge.");
    arena.run(Turn::EndFor(ANN), &[]);
    assert_eq!([arena.statuses(ANN), arena.statuses(BOB)], [["Blinded (4 turns)"], ["Blinded (5 turns)"]]);
    assert_eq!(arena.game().clock, clock);
}

#[test]
fn real_dice_are_asked_of_nobody_the_characters_or_everyone() {
    use d4::dice::{Fair, RealDice, Tape};
    let arena = Arena::new(vec![plain(ANN), beast(BOB, &[])]);
    for (real, wanted) in
        [(RealDice::Nobody, [false; 2]), (RealDice::Characters, [true, false]), (RealDice::Everyone, [true; 2])]
    {
        let asked = [(ANN, BOB), (BOB, ANN)].map(|(by, target)| {
            let tape = Tape::new(&mut Fair::seeded(1), real);
            let mut dice = tape.play();
            arena.0.try_out(&arena.strike(by, target, Aim::Damage), &mut dice).unwrap();
            dice.into_pause().is_some()
        });
        assert_eq!(asked, wanted, "{real:?}");
    }
}
