//! What the players may see.

use std::sync::Arc;

use d4::Id;
use d4::dice::{Dice, Fair, RealDice, Tape};
use d4::game::fight::{Combatant, EndFight, LineUp, Side, Turn};
use d4::game::log::Log;
use d4::game::players_view::{Appearance, Health};
use d4::game::wording::Story;
use d4::game::{ByHand, Cast, Edit, EditSheet, FreeRoll, Game, PassTime, PlayersView, RollCheck, Tabletop, Topic};
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::fact::{Event, Fact};
use d4::rules::figure::Figure;
use d4::rules::house::HouseRules;
use d4::rules::item::ItemKind;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::{Stat, Stats};
use d4::rules::status::Condition;
use d4::rules::{Harm, bestiary};

use crate::arena::*;
use crate::bots::Bot;

/// Ann acts, then Bob, who is a secret monster, then the monster Cat.
fn ambush() -> Arena {
    let mut arena = Arena::new(vec![hero(ANN, &[], &[Skill::MagicCasting]), beast(BOB, &[]), beast(CAT, &[])]);
    arena.run(LineUp::SetSecret(BOB, true), &[]);
    arena
}

fn view(arena: &Arena) -> PlayersView {
    PlayersView::of(arena.game(), arena.0.log())
}

fn story(arena: &Arena) -> Story {
    Story::of(&view(arena).news.into_iter().map(Into::into).collect::<Vec<_>>())
}

fn news(arena: &Arena) -> Vec<String> {
    story(arena).lines.into_iter().map(|line| line.text).collect()
}

fn names(arena: &Arena) -> Vec<String> {
    view(arena).seats.into_iter().map(|seat| seat.name).collect()
}

/// Who seems to act, and who seems to be next.
fn now_and_next(arena: &Arena) -> [String; 2] {
    let seats = view(arena).seats;
    [seats.iter().find(|seat| seat.is_acting), seats.iter().find(|seat| seat.is_next)]
        .map(|seat| seat.unwrap().name.clone())
}

fn hurt(who: &[Id], amount: i32) -> ByHand {
    ByHand::Damage(who.to_vec(), amount, Harm::ArmorFirst)
}

fn add(arena: &mut Arena, monsters: LineUp) -> Id {
    let mut dice = Fair::seeded(arena.0.log().written.into());
    arena.0.run(&monsters, &mut dice).unwrap().subject.unwrap()
}

#[test]
fn a_secret_monster_has_no_seat_and_a_monsters_hp_is_a_word() {
    let mut arena = ambush();
    arena.run(hurt(&[ANN, CAT], 7), &[]);
    let health: Vec<Health> = view(&arena).seats.iter().map(|seat| seat.health).collect();
    assert_eq!(health, [Health::Counted { hp: 5, max_hp: 12, armor: 0 }, Health::Looks(Appearance::Bloodied)]);
    assert_eq!(now_and_next(&arena), ["Ann", "Cat"]);
}

#[test]
fn a_monsters_checks_show_its_dice_and_never_its_stats() {
    let mut cat = beast(CAT, &[]);
    cat.skills = vec![Skill::Dodge, Skill::Powerful];
    let mut arena = Arena::new(vec![plain(ANN), cat]);

    arena.attack(ANN, CAT, &[1, 1, 1, 2]);
    assert_eq!(
        news(&arena)[1..3],
        ["Ann, Attack: 2d4 [1, 1] = 2, needed 5 or less. Passed.", "Cat, Dodge: 2d4 [1, 2]. Passed."]
    );
    arena.attack(CAT, ANN, &[1, 2, 4, 4, 4]);
    assert_eq!(news(&arena)[1..3], ["Cat, Attack: 2d4 [1, 2]. Passed.", "Cat, Powerful: 3d4 [4, 4, 4]. Failed."]);
    arena.run(RollCheck(vec![CAT], Check::new(Stat::Sta, 2)), &[3, 3]);
    assert_eq!(news(&arena), ["Cat, Stamina: 2d4 [3, 3]. Failed."]);
}

#[test]
fn the_news_is_never_a_secret_monsters_an_undone_step_or_the_aaids_own_roll() {
    let mut arena = ambush();
    for (who, faces) in [(CAT, [1, 2]), (BOB, [3, 3]), (ANN, [4, 4])] {
        arena.run(RollCheck(vec![who], Check::new(Stat::Dex, 2)), &faces);
    }
    arena.0.undo();
    arena.run(FreeRoll::Dice("d20".into()), &[20]);
    assert_eq!(news(&arena), ["Cat, Dexterity: 2d4 [1, 2]. Passed."]);
}

#[test]
fn a_secret_monster_stays_a_secret_once_it_is_removed_or_the_fight_ends() {
    let endings: [&dyn Topic; 2] = [&LineUp::Remove(BOB), &EndFight::Finish];
    for ending in endings {
        let mut arena = ambush();
        arena.run(RollCheck(vec![BOB], Check::new(Stat::Dex, 2)), &[1, 1]);
        arena.run(ending.to_command(), &[]);
        assert!(!format!("{:?}", view(&arena)).contains("Bob"));
    }
}

#[test]
fn what_was_shown_of_a_monster_goes_when_it_becomes_a_secret() {
    let mut arena = ambush();
    arena.run(hurt(&[CAT], 1), &[]);
    arena.run(LineUp::SetSecret(CAT, true), &[]);
    assert!(!format!("{:?}", view(&arena)).contains("Cat"));
}

#[test]
fn no_number_hints_at_secret_monsters_of_the_same_kind() {
    let mut arena = Arena::new(vec![plain(ANN)]);
    let lurker = add(&mut arena, monsters("Skeleton", 3, 1, true));
    add(&mut arena, monsters("Skeleton", 1, 5, false));
    assert_eq!(names(&arena), ["Ann", "Skeleton"]);
    assert_eq!(arena.order()[2..], ["Skeleton A", "Skeleton B", "Skeleton C"]);

    arena.run(LineUp::SetSecret(lurker, false), &[]);
    assert_eq!(names(&arena), ["Ann", "Skeleton 1", "Skeleton 2"]);
    arena.run(LineUp::SetSecret(arena.game().order()[1].id, true), &[]);
    assert_eq!(names(&arena), ["Ann", "Skeleton"]);
}

#[test]
fn a_secret_goblin_hides_nothing_about_a_goblin_archer() {
    let mut arena = Arena::new(vec![plain(ANN)]);
    add(&mut arena, monsters("Goblin", 1, 1, true));
    let archer = add(&mut arena, monsters("Goblin Archer", 1, 2, false));
    arena.run(hurt(&[archer], 2), &[]);
    assert_eq!(news(&arena), ["Goblin Archer takes 2 damage."]);
}

#[test]
fn nobody_is_asked_to_break_a_tie_with_a_secret_monster() {
    let arena = Arena::new(vec![plain(ANN)]);
    let is_asked = |secret| {
        let tape = Tape::new(&mut Fair::seeded(1), RealDice::Characters);
        let mut dice = tape.play();
        arena.0.try_out(&monsters("Lurker", 1, arena.who(ANN).stats.vit, secret), &mut dice).unwrap();
        dice.into_pause().is_some()
    };
    assert_eq!([false, true].map(is_asked), [true, false]);
}

#[test]
fn a_secret_arrival_renumbers_nobody_in_a_line_up() {
    let mut arena = Arena::lined_up(vec![plain(ANN)], HouseRules::default());
    add(&mut arena, monsters("Goblin", 1, 5, false));
    let second = add(&mut arena, monsters("Goblin", 1, 4, false));
    arena.run(LineUp::Move(second, 0), &[]);
    add(&mut arena, monsters("Goblin", 1, 3, true));
    assert_eq!(names(&arena), ["Goblin 2", "Ann", "Goblin 1"]);
}

#[test]
fn a_stray_spell_neither_names_nor_counts_a_secret_monster() {
    let mut arena = ambush();
    // A mishap, a Stray Spell, and of the two others Bob.
    arena.run(Cast { push_luck: true, ..Cast::new(ANN, Spell::Light, &[ANN]) }, &[1, 3, 1]);
    assert_eq!(arena.statuses(BOB), ["Glowing (20 min)"]);
    let told = news(&arena).join("\n");
    assert!(told.contains("Stray Spell!") && !told.contains("Bob") && !told.contains("1d2"), "{told}");
}

#[test]
fn a_death_is_told_though_other_rolls_follow_it() {
    let mut arena = Arena::new(vec![Creature { hp: 0, ..plain(ANN) }, beast(BOB, &[]), beast(CAT, &[]), plain(DOG)]);
    arena.run(ByHand::Status(vec![DOG], Condition::Hidden.status()), &[]);
    arena.pass(1);
    // Bob kills Ann, and Cat then looks for Dog in vain.
    arena.run(Turn::PlayMonsters, &[1, 1, 4, 4]);
    let story = story(&arena);
    assert_eq!(story.lines.last().unwrap().text, "Cat, Spot: 2d4 [4, 4]. Failed.");
    assert_eq!(story.gist(1)[0].text, "Ann is dead, thanks to Bob's Fists.");
}

#[test]
fn a_death_while_time_is_skipped_is_told() {
    let mut arena = Arena::at_peace(vec![Creature { hp: 1, ..plain(ANN) }], HouseRules::default());
    arena.afflict(ANN, Condition::Poisoned.status());
    arena.run(PassTime(3600), &[4, 4, 1, 1]);
    assert!(news(&arena).contains(&"Ann is dead, thanks to poison.".into()));
}

#[test]
fn wounds_cures_and_deaths_are_news_until_a_whole_round_has_gone_by() {
    let mut arena = ambush();
    let mut after = |command: &dyn Topic| {
        arena.run(command.to_command(), &[]);
        news(&arena)
    };
    assert_eq!(after(&hurt(&[CAT, BOB], 7)), ["Cat takes 7 damage."]);
    assert_eq!(after(&ByHand::Heal(vec![CAT], 2)), ["Cat regains 2 HP."]);
    let death = ["Cat takes 8 damage.", "Cat is dead, thanks to a last blow of 8 damage."];
    assert_eq!(after(&hurt(&[CAT], 8)), death);
    assert_eq!(after(&PassTime(6)), death);
    assert_eq!(after(&PassTime(6)), [""; 0]);
}

#[test]
fn next_passes_over_whoever_will_be_skipped() {
    let mut arena = Arena::new([ANN, BOB, CAT, DOG].map(plain).to_vec());
    arena.afflict(BOB, Condition::Paralyzed.status());
    arena.run(hurt(&[CAT], 99), &[]);
    assert_eq!(now_and_next(&arena), ["Ann", "Dog"]);

    let mut arena = Arena::lined_up(vec![plain(ANN), beast(BOB, &[]), plain(CAT)], HouseRules::default());
    arena.run(LineUp::Start { surprised: Some(Side::Foes) }, &[]);
    assert_eq!(now_and_next(&arena), ["Ann", "Cat"]);
}

#[test]
fn a_secret_monsters_turn_looks_like_the_turn_after_it_even_at_the_end_of_a_round() {
    for turns_before in [1, 2] {
        let mut arena = ambush();
        arena.run(LineUp::Move(BOB, turns_before), &[]);
        arena.pass(turns_before as u32);
        assert!(arena.game().is_turn_of(BOB));
        let during = view(&arena);
        arena.pass(1);
        assert_eq!(view(&arena), during);
    }
}

/// Writes over every number of a monster that its looks do not give away.
fn scramble(who: &mut Creature, dice: &mut Fair) {
    let mut number = || (dice.draw() % 9) as i32 + 1;
    who.stats = Stats::new([(); 6].map(|()| number()));
    let scale = number();
    (who.hp, who.max_hp, who.combat_dice, who.gold) = (who.hp * scale, who.max_hp * scale, number(), number() as u32);
    (who.skills, who.spells, who.notes) = (vec![Skill::Duelist], vec![Spell::Blind], "Is the mayor.".into());
    for item in &mut who.gear {
        match &mut item.kind {
            ItemKind::Weapon(weapon) => weapon.damage = number(),
            ItemKind::Armor(armor) => (armor.hits.left, armor.hits.full) = (armor.hits.left * 2, armor.hits.full * 2),
            _ => item.price += 1,
        }
    }
    who.monster.get_or_insert_default().worth += 1;
}

/// The same game and log, with other secret creatures and with other numbers for every monster.
fn with_other_secrets(table: &Tabletop, dice: &mut Fair) -> (Game, Log) {
    let (mut game, mut log) = (table.game().clone(), table.log().clone());
    for id in game.creatures.iter().map(|who| who.id).collect::<Vec<_>>() {
        let is_secret = game.is_secret(id);
        let who = game.creature_mut(id).unwrap();
        if is_secret {
            (who.name, who.hp, who.statuses) = ("Zebra".into(), -1, vec![Condition::Paralyzed.status()]);
        } else if !who.is_character() {
            scramble(who, dice);
        }
    }
    if let Some(fight) = &mut game.fight {
        fight.order.retain(|seat| !seat.secret || fight.turn == Some(seat.id) || dice.draw().is_multiple_of(2));
        let lurker = Creature { id: Id::fresh(dice), ..bestiary::named("Goblin").unwrap() };
        let seat = dice.draw() as usize % (fight.order.len() + 1);
        fight.order.insert(seat, Combatant { secret: true, ..Combatant::new(lurker.id, Side::Foes) });
        game.creatures.push(Arc::new(lurker));
    }
    for entry in log.entries.iter_mut().map(Arc::make_mut) {
        entry.events.retain(|event| !event.secret);
        for Event { who, fact, .. } in &mut entry.events {
            match fact {
                _ if who.as_ref().is_none_or(|who| !who.is_monster) => {}
                // The same dice pass against the same margin.
                Fact::Checked(_, terms, _) => (terms.needed, terms.modifier) = (terms.needed + 3, terms.modifier + 3),
                Fact::Damaged(damage) => (damage.hp, damage.hp_lost, damage.soaked) = (77, 0, Vec::new()),
                Fact::Healed { hp, .. } => *hp = 77,
                Fact::Changed { from, to, .. } => (*from, *to) = (77, 78),
                _ => {}
            }
        }
    }
    (game, log)
}

/// Something that the AAID does behind the screen.
fn hidden_command(game: &Game, dice: &mut Fair) -> Option<Box<dyn Topic>> {
    let mut pick = |count: usize| dice.draw() as usize % count.max(1);
    let secrets: Vec<Id> = game.order().iter().filter(|seat| seat.secret).map(|seat| seat.id).collect();
    let secret = secrets.get(pick(secrets.len())).copied().filter(|&id| !game.is_turn_of(id));
    let monster = *game.monsters().get(pick(game.monsters().len()))?;
    Some(match pick(9) {
        0 | 1 => Box::new(monsters(monster.kind(), 1 + pick(2) as u32, pick(9) as i32, true)),
        2 => Box::new(EditSheet(monster.id, Edit::Figure(Figure::Stat(Stat::Com), pick(9) as i32))),
        3 => Box::new(EditSheet(monster.id, Edit::Notes("Is the mayor.".into()))),
        4 => Box::new(hurt(&[secret?], 1 + pick(20) as i32)),
        5 => Box::new(ByHand::Status(vec![secret?], Condition::Dazed.status())),
        6 => Box::new(RollCheck(vec![secret?], Check::new(Stat::Dex, 2))),
        7 => Box::new(LineUp::Move(secret?, pick(9))),
        _ => Box::new(LineUp::Remove(secret?)),
    })
}

#[test]
fn changing_only_hidden_things_never_changes_the_view() {
    let (mut with_news, mut hidden_commands) = (0, 0);
    for seed in 0..25 {
        let (mut bot, mut dice) = (Bot::new(seed), Fair::seeded(!seed));
        let mut table = Tabletop::new(Game::new(Id(1), "Secrets"));
        for _ in 0..120 {
            bot.step(&mut table);
            let seen = PlayersView::of(table.game(), table.log());
            with_news += u32::from(!seen.news.is_empty());

            let (game, log) = with_other_secrets(&table, &mut dice);
            assert_eq!(PlayersView::of(&game, &log), seen, "seed {seed}");

            if let Some(command) = hidden_command(table.game(), &mut dice)
                && table.run(&*command, &mut dice).is_ok()
                && table.game().fight.is_some()
            {
                hidden_commands += 1;
                assert_eq!(PlayersView::of(table.game(), table.log()), seen, "seed {seed}: {:?}", command.to_command());
            }
        }
    }
    assert!(with_news > 1_500 && hidden_commands > 1_500, "{with_news}, {hidden_commands}");
}

#[test]
fn every_death_of_one_blow_is_told_where_there_is_room_for_two_lines() {
    let mut arena = four();
    arena.run(hurt(&[BOB, CAT, DOG], 99), &[]);
    let story = story(&arena);
    let told: Vec<_> = story.gist(2).into_iter().map(|line| line.who).collect();
    assert_eq!(told, [Some(BOB), Some(CAT), Some(DOG)]);
}

#[test]
fn a_won_fight_seems_decided_and_its_spoils_are_no_news_in_the_next() {
    let mut arena = four();
    assert!(!view(&arena).seems_decided());
    arena.run(hurt(&[CAT, DOG], 99), &[]);
    assert!(view(&arena).seems_decided());

    arena.run(EndFight::Finish, &[]);
    arena.run(LineUp::Characters(vec![ANN], Side::Party), &[]);
    add(&mut arena, monsters("Lurker", 1, 1, true));
    arena.run(LineUp::Start { surprised: None }, &[]);
    let told = news(&arena).join("\n");
    assert!(!told.contains("EXP") && !told.contains("dead"), "{told}");
    assert!(!view(&arena).seems_decided());
}
