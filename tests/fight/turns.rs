//! Whatever the AAID does to the line-up, everyone who is able acts exactly once a round.

use d4::Id;
use d4::dice::{Dice, Fair};
use d4::game::bin::Bin;
use d4::game::fight::{Act, Exit, LineUp, Side, Turn};
use d4::game::{Command, Game, Roster, Tabletop, Topic};
use d4::rules::house::HouseRules;

use crate::arena::*;

#[test]
fn after_a_reorder_a_newcomer_sits_by_the_vitality_of_the_rest_and_acts_this_round() {
    let mut arena = Arena::lined_up([ANN, BOB, CAT, DOG].map(plain).to_vec(), HouseRules::default());
    arena.run(LineUp::Move(DOG, 0), &[]);
    arena.run(LineUp::Start { surprised: None }, &[]);
    arena.run(goblins(1, 3), &[]);
    assert_eq!(arena.order(), ["Dog", "Ann", "Bob", "Cat", "Goblin"]);
    assert_eq!(next_turns(&mut arena, 5), ["1 Ann", "1 Bob", "1 Cat", "1 Goblin", "2 Dog"]);
}

#[test]
fn stepping_in_early_costs_a_newcomer_nothing() {
    let mut arena = four();
    arena.run(Turn::GiveTo(DOG), &[]);
    arena.run(goblins(1, 5), &[]);
    assert_eq!(next_turns(&mut arena, 5), ["1 Ann", "1 Bob", "1 Goblin", "1 Cat", "2 Ann"]);
}

#[test]
fn during_a_late_turn_every_place_has_gone_by() {
    for vitality in [9, 5, 1] {
        let mut arena = four();
        arena.run(Turn::Wait, &[]);
        arena.pass(3);
        assert_eq!(arena.now(), "1 Ann");
        arena.run(goblins(1, vitality), &[]);
        arena.pass(1);
        assert_eq!(arena.game().round(), 2, "Vitality {vitality}");
    }
}

#[test]
fn removing_the_acting_character_lets_no_surprised_foe_attack() {
    for (party, now) in [(vec![ANN, CAT], "1 Cat"), (vec![ANN], "1 Bob")] {
        let creatures = party.into_iter().map(plain).chain([beast(BOB, &[]), beast(DOG, &[])]).collect();
        let mut arena = Arena::lined_up(creatures, HouseRules::default());
        arena.run(LineUp::Start { surprised: Some(Side::Foes) }, &[]);
        arena.run(LineUp::Remove(ANN), &[]);
        assert_eq!(arena.now(), now);
        assert_eq!(arena.refused(Act::Hide(DOG)), "Dog is surprised and cannot act.");
        if now == "1 Bob" {
            assert_eq!(arena.refused(Act::Hide(BOB)), "Bob is surprised and cannot act.");
            assert!(!arena.run(Turn::Play, &[]).contains("attacks"));
        }
    }
}

#[test]
fn the_acting_character_keeps_the_turn_through_being_removed_and_added_back() {
    let mut arena = four();
    arena.run(LineUp::Remove(ANN), &[]);
    arena.run(LineUp::Characters(vec![ANN], Side::Party), &[]);
    assert_eq!(arena.now(), "1 Bob");
    assert_eq!(next_turns(&mut arena, 4), ["1 Ann", "1 Cat", "1 Dog", "2 Ann"]);

    let mut arena = Arena::new(vec![beast(ANN, &[]), plain(BOB)]);
    arena.pass(1);
    arena.run(LineUp::Remove(BOB), &[]);
    arena.run(LineUp::Characters(vec![BOB], Side::Party), &[]);
    assert_eq!(arena.now(), "1 Bob");
}

/// A command, and whose turn it uses up if it goes through.
fn any_command(table: &Tabletop, dice: &mut Fair) -> (Command, Option<Id>) {
    let game = table.game();
    let mut pick = |count: usize| dice.draw() as usize % count.max(1);
    let (who, acting) = (game.creatures[pick(game.creatures.len())].id, game.turn());
    let free = |command: &dyn Topic| (command.to_command(), None);
    match pick(24) {
        0 | 1 => free(&Turn::Wait),
        2 | 3 => free(&Turn::GiveTo(who)),
        4 if game.is_fighting(who) => (Turn::EndFor(who).to_command(), Some(who)),
        5 => free(&LineUp::Move(who, pick(8))),
        6 => free(&LineUp::Sort),
        7 => free(&monsters("Goblin", 1, pick(10) as i32, pick(3) == 0)),
        8 => free(&LineUp::Remove(who)),
        9..=11 => free(&LineUp::Characters(vec![who], Side::Party)),
        12 => free(&LineUp::SetSide(who, Side::Foes)),
        13 => free(&LineUp::SetSecret(who, pick(2) == 0)),
        14 => (LineUp::SetExit(who, Some(Exit::Fled)).to_command(), acting.filter(|&acting| acting == who)),
        15 => free(&LineUp::SetExit(who, None)),
        16 if pick(3) == 0 => free(&kill(who)),
        17 if game.creatures.len() > 3 => free(&Roster::Delete(who)),
        18 => free(&Bin::Restore(table.world().collection.bin.last().map_or(Id(0), |binned| binned.id))),
        _ => (Turn::Next.to_command(), acting),
    }
}

fn standing(game: &Game) -> Vec<Id> {
    game.order().iter().filter_map(|seat| Some(game.standing(seat)?.id)).collect()
}

#[test]
fn through_any_mix_of_commands_everyone_able_acts_exactly_once_a_round() {
    let mut rounds = 0;
    for seed in 0..600 {
        let mut dice = Fair::seeded(seed);
        let creatures = vec![plain(ANN), beast(BOB, &[]), plain(CAT), plain(DOG)];
        let mut arena = Arena::lined_up(creatures, HouseRules::default());
        let surprised = [None, Some(Side::Party), Some(Side::Foes)][seed as usize % 3];
        let caught: Vec<Id> =
            standing(arena.game()).into_iter().filter(|&id| Some(arena.game().side_of(id)) == surprised).collect();
        arena.run(LineUp::Start { surprised }, &[]);

        let Arena(mut table) = arena;
        let (mut began, mut acted, mut sent) = (standing(table.game()), Vec::new(), Vec::new());
        while sent.len() < 80 && table.game().round() > 0 {
            let (round, (command, spends)) = (table.game().round(), any_command(&table, &mut dice));
            let is_able = |id: &Id| round > 1 || !caught.contains(id);
            let could_act = spends.filter(|&who| table.game().must_be_able_to_act(who).is_ok());
            if table.run(&command, &mut dice).is_err() {
                continue;
            }
            sent.push(command);
            if let Some(who) = could_act {
                assert!(is_able(&who) && !acted.contains(&who), "{who} had a turn too many: {sent:?}");
                acted.push(who);
            }
            if table.game().round() > round {
                let still_here = standing(table.game());
                let skipped = began.iter().find(|id| still_here.contains(id) && is_able(id) && !acted.contains(id));
                assert_eq!(skipped, None, "in round {round}: {sent:?}");
                (began, acted, rounds) = (still_here, Vec::new(), rounds + 1);
            }
        }
    }
    assert!(rounds > 2_000, "only {rounds} rounds were played");
}
