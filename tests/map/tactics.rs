//! Monsters and the forecast, on a map.

use d4::Id;
use d4::dice::Fair;
use d4::game::board::OnMap;
use d4::game::fight::{Turn, improvised};
use d4::game::forecast::{Forecast, newcomers};
use d4::game::{ByHand, Game, Tabletop};
use d4::map::{Gait, Map, StockMap, Stride};
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::status::Condition;
use d4::rules::{Harm, bestiary};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::arena::{ANN, Arena, BOB, CAT, DOG, beast, hero, plain};
use crate::scene::{field, rows, scene, seeded, text_of};

const MISS: &[u32] = &[4, 4];

fn ann_against_cat(ann: Creature, map: &str, cat: &str) -> Arena {
    scene(map, vec![(ann, "A1"), (beast(CAT, &[]), cat)])
}

#[test]
fn it_goes_round_a_wall_and_through_a_door_by_the_shortest_way() {
    let mut arena = ann_against_cat(plain(ANN), ".#. .#. .+. .#. .#. ...", "C1");
    assert!(arena.run(Turn::Play, MISS).starts_with("Ann opens a door.\nAnn moves 25 ft.\nAnn attacks Cat"));
}

#[test]
fn it_goes_for_the_foe_that_is_the_shortest_walk_away() {
    let mut arena =
        scene(".#. .#. .#. .#. ...", vec![(plain(ANN), "A1"), (beast(CAT, &[]), "C1"), (beast(DOG, &[]), "A5")]);
    assert!(arena.run(Turn::Play, MISS).contains("attacks Dog"));
}

#[test]
fn it_finds_a_way_round_friends_who_hold_the_near_side() {
    let cast = vec![(plain(ANN), "A1"), (plain(BOB), "B1"), (beast(CAT, &[]), "C1")];
    let mut arena = scene(".... .oo. ....", cast);
    arena.run(Turn::Play, MISS);
    assert_eq!(arena.square(ANN), "D2");
}

#[test]
fn a_flyer_crosses_a_chasm_and_a_walker_waits_at_its_edge() {
    let mut bat = beast(CAT, &[]);
    bat.monster.as_mut().unwrap().flies = true;
    let mut arena = scene("..oo..", vec![(plain(ANN), "A1"), (bat, "F1")]);
    arena.run(Turn::Play, &[]);
    arena.run(Turn::Play, MISS);
    assert_eq!([arena.square(ANN), arena.square(CAT)], ["B1", "C1"]);
}

#[test]
fn whoever_is_webbed_with_nobody_in_reach_cuts_at_the_web() {
    let mut arena = ann_against_cat(hero(ANN, &["Longsword"], &[]), "......", "F1");
    arena.afflict(ANN, Condition::Webbed.status());
    arena.run(Turn::Play, &[]);
    assert_eq!(arena.statuses(ANN), ["Webbed (web 4 HP)"]);
}

#[test]
fn an_archer_shoots_and_backs_off_at_half_pace() {
    let mut arena = scene(&field(9, 1), vec![(hero(ANN, &["Short Bow"], &[]), "F1"), (beast(CAT, &[]), "H1")]);
    assert!(arena.run(Turn::Play, MISS).ends_with("Ann misses Cat.\nAnn moves 10 ft."));
    assert_eq!(arena.square(ANN), "D1");
}

#[test]
fn a_caster_catches_both_foes_and_not_the_friend_beside_them() {
    let mut ann = hero(ANN, &[], &[Skill::MagicCasting]);
    ann.spells = vec![Spell::Fireball];
    let cast = vec![(ann, "A1"), (plain(BOB), "C1"), (beast(CAT, &[]), "D1"), (beast(DOG, &[]), "L1")];
    let mut arena = scene(&field(14, 1), cast);
    arena.run(Turn::Play, &[1, 1, 1, 1, 1]);
    assert_eq!([ANN, BOB, CAT, DOG].map(|id| arena.who(id).hp), [12, 12, 8, 8]);
}

#[test]
fn a_medic_goes_to_a_friend_at_a_third_of_their_hp_unless_a_foe_is_at_its_elbow() {
    let played = |cat, faces| {
        let cast = vec![(hero(ANN, &[], &[Skill::FirstAid]), "B1"), (plain(BOB), "E1"), (beast(CAT, &[]), cat)];
        let mut arena = scene(&field(9, 1), cast);
        arena.run(ByHand::Damage(vec![BOB], 8, Harm::ArmorFirst), &[]);
        arena.run(Turn::Play, faces);
        arena.who(BOB).hp
    };
    assert_eq!([played("I1", &[1, 1, 4]), played("A1", MISS)], [7, 4]);
}

#[test]
fn no_stock_map_leaves_anyone_dithering() {
    let foes = [("Goblin", 2), ("Goblin Archer", 1), ("Goose", 1), ("Hedge Wizard", 1)];
    let foes = foes.map(|(name, count)| (bestiary::named(name).unwrap(), count));
    for (seed, stock) in (0..).zip(StockMap::iter()) {
        let party = newcomers(4, HouseRules::default(), &mut Fair::seeded(seed));
        let tally = Forecast::against(&party, &foes).unwrap().on(&stock.map(), None).unwrap().run(40);
        assert_eq!(tally.stalemates, 0, "{stock}");
    }
}

#[test]
fn the_forecast_counts_the_walk_in_rounds_and_in_minutes() {
    // Neither can be missed. The post cannot move or hurt, so Ann walks 25 ft for three turns and fells it on the fourth.
    let mut post = improvised("Post", 0, 0, 0, 0);
    (post.combat_dice, post.stats.sta, post.stats.vit) = (0, 0, 1);
    let party = Game { creatures: vec![plain(ANN).into()], ..Game::new(Id(9), "") };
    let corridor: Map = format!("P{}F", ".".repeat(20)).parse().unwrap();
    let tally = Forecast::against(&party, &[(post, 1)]).unwrap().on(&corridor, None).unwrap().run(10);
    assert_eq!((tally.won, tally.rounds(50)), (10, 4));
    assert_eq!((tally.seconds, tally.minutes()), (10 * (4 * 40 + 3 * 15), 3));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nobody_who_is_played_goes_too_far_or_through_a_wall(mut rows in rows(), seed: u64) {
        rows[0][..4].fill('.');
        let mut archer = beast(DOG, &["Short Bow"]);
        archer.stats.sta = 3;
        let cast = vec![(plain(ANN), "A1"), (hero(BOB, &["Spear"], &[]), "B1"), (beast(CAT, &[]), "C1"), (archer, "D1")];
        let (mut table, mut dice): (Tabletop, _) = (scene(&text_of(&rows), cast).0, Fair::seeded(seed));
        table.run(&OnMap::SetApart(40), &mut dice).unwrap();
        for _ in 0..24 {
            let who = table.game().turn().unwrap();
            let (from, stamina) = (table.game().square_of(who).unwrap(), table.game().creature(who).unwrap().stats.sta);
            table.run(&Turn::Play, &mut dice).unwrap();
            let (game, to) = (table.game(), table.game().square_of(who).unwrap());
            let routes = game.board().unwrap().map.routes(from, Gait::default(), Stride(u32::MAX), &|_| false);
            prop_assert!(routes.stride_to(to).is_some_and(|way| way.feet() <= stamina as u32 * 5), "{} to {}", from, to);
            prop_assert_eq!(game.occupants().filter(|&(_, square)| square == to).count(), 1);
        }
    }
}
