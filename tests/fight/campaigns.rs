//! Seeded bots play whole fights, and nothing that must hold ever breaks.

use d4::game::fight::EndFight;
use std::sync::Arc;
use strum::EnumCount;

use crate::bots::Bot;
use d4::Id;
use d4::dice::{Fair, Scripted};
use d4::game::fight::{LineUp, Side, Turn, improvised};
use d4::game::{Command, Game, Play, Roster, Tabletop};
use d4::rules::Referee;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;

#[test]
fn two_thousand_fights_with_joins_removals_and_undo_break_no_invariant() {
    let mut bot = Bot::new(1);
    let mut won = 0;
    for fight in 0..2_000 {
        let house = HouseRules { double_damage: true, shared_exp: fight % 2 == 0, ..HouseRules::default() };
        let mut table = Tabletop::new(Game { house, ..Game::new(Id(1), "Bots") });
        assert!(bot.send(&mut table, &Roster::RollParty(2)));
        let party = table.game().party().iter().map(|who| who.id).collect();
        assert!(bot.send(&mut table, &LineUp::Characters(party, Side::Party)));
        let like = Box::new(improvised("Thug", 4, 1, 5, 100));
        assert!(bot.send(&mut table, &LineUp::Monsters { like, count: 2, side: Side::Foes, secret: false }));
        for _ in 0..20 {
            bot.step(&mut table);
        }
        for _ in 0..40 {
            if table.game().is_decided() || !bot.send(&mut table, &Turn::Play) {
                break;
            }
        }
        won += u32::from(table.game().winner().is_some());
        if bot.send(&mut table, &EndFight::Finish) {
            assert!(table.game().fight.is_none() && table.game().creatures.iter().all(|who| who.outlasts_a_fight()));
        }
    }
    assert!(won > 1_000, "only {won} fights were played to the end");
}

#[test]
fn long_campaigns_with_commands_of_every_topic_break_no_invariant() {
    let mut bot = Bot::new(2);
    for _ in 0..20 {
        let mut table = Tabletop::new(Game::new(Id(1), "Bots"));
        (0..500).for_each(|_| bot.step(&mut table));
    }
    assert!(bot.accepted > 5_000, "only {} commands went through", bot.accepted);
    assert_eq!(bot.topics.len(), Command::COUNT, "only {:?}", bot.topics);
}

fn sample(seed: u64) -> Game {
    let mut table = Tabletop::new(Game::new(Id(1), "Sample"));
    table.run(&LineUp::Sample, &mut Fair::seeded(seed)).unwrap();
    table.game().clone()
}

#[test]
fn the_sample_fight_is_four_against_five_with_a_caster_and_asks_for_no_dice() {
    let mut table = Tabletop::new(Game::new(Id(1), "Sample"));
    table.run(&LineUp::Sample, &mut Scripted::new(&[])).unwrap();
    let game = table.game();
    assert_eq!((game.survivors().len(), game.monsters().len(), game.round()), (4, 5, 1));
    assert!(game.survivors().iter().any(|who| who.has(Skill::MagicCasting) && who.spells.len() == 2));
    assert_eq!(game.turn(), Some(game.order()[0].id));
}

#[test]
fn a_silent_fight_ends_as_the_same_fight_told_aloud_and_the_sample_party_mostly_wins() {
    let mut wins = 0;
    for seed in 0..40 {
        let [told, silent] = [true, false].map(|aloud| ending(seed, aloud));
        assert_eq!(told, silent);
        wins += u32::from(told.0 == Some(Side::Party));
    }
    assert!(wins >= 30, "the party won {wins} of 40");
}

/// The winner, the round and everyone's HP.
fn ending(seed: u64, aloud: bool) -> (Option<Side>, u32, Vec<i32>) {
    let (mut game, mut dice, mut collection) = (sample(seed), Fair::seeded(seed), Arc::default());
    let referee = if aloud { Referee::new(&mut dice, game.house) } else { Referee::silent(&mut dice, game.house) };
    let winner = Play::new(&mut game, &mut collection, referee).play_out(200).unwrap();
    (winner, game.round(), game.creatures.iter().map(|who| who.hp).collect())
}
