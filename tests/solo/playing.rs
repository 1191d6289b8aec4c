use d4::map::Square;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stats;
use d4::solo::bots::Bot;
use d4::solo::{Fate, Moment, Outing, Road, Ticket, Told};

use crate::{arriving_at, choose, hero_with, labels};

const BRIDGE: &str = "The Bridge of Mild Peril";

fn sturdy() -> Creature {
    Creature { hp: 200, max_hp: 200, ..hero_with(&[]) }
}

fn facing_a_goose(hero: &Creature) -> Outing {
    let mut outing = arriving_at(2, "Goose", hero);
    choose(&mut outing, "Accept that this is happening");
    outing
}

/// `scripts/calibrate --solo` plays 10,000. The margin here is for a sample of 150.
#[test]
fn sensible_play_wins_about_half_and_random_play_far_less_and_neither_gets_stuck() {
    let wins = |bot: Bot| (0..150).filter(|&seed| bot.play(seed).unwrap().0.fate() == Some(Fate::Victory)).count();
    let (sensible, random) = (wins(Bot::Sensible), wins(Bot::Random));
    assert!((45..=90).contains(&sensible) && random * 2 < sensible, "{sensible} and {random} of 150");
}

#[test]
fn gear_and_spells_open_ways_that_others_lack() {
    let plain = arriving_at(1, BRIDGE, &hero_with(&[]));
    assert!(!labels(&plain).contains(&"Float over"));
    assert!(plain.lacking().contains(&"Levitate".into()));

    let caster =
        Creature { skills: vec![Skill::MagicCasting], spells: vec![Spell::Levitate], ..hero_with(&["30 ft Rope"]) };
    let mut outing = arriving_at(1, BRIDGE, &caster);
    assert!(labels(&outing).contains(&"Bring your own bridge"));
    choose(&mut outing, "Float over");
    assert_eq!(outing.hero().casts_today, 1);
}

#[test]
fn a_choice_gives_the_odds_of_its_check() {
    let outing = arriving_at(1, BRIDGE, &hero_with(&[]));
    let stroll = outing.picks().iter().find(|pick| pick.label == "Stroll across").unwrap();
    // Ten of the sixteen throws of 2d4 make 5 or less.
    assert_eq!((&*stroll.terms, stroll.chance), ("Balance (Dex): 5 or less on 2d4", Some(10.0 / 16.0)));
    assert_eq!(stroll.stakes, "2d4 GP, or else 2d4 damage");
}

#[test]
fn a_scene_tells_the_total_that_its_dice_came_to() {
    let mut outing = arriving_at(1, BRIDGE, &hero_with(&["30 ft Rope"]));
    let before = outing.hero().gold;
    choose(&mut outing, "Bring your own bridge");
    let (Told::Words(words), toll) = (&outing.told()[0], outing.hero().gold - before) else { panic!() };
    assert!((2..=8).contains(&toll) && words.ends_with(&format!("traveler {toll} GP.")), "{words}");
}

#[test]
fn the_weak_get_a_kinder_road_and_a_better_hireling() {
    let (weak, strong) = (Creature { stats: Stats::new([2; 6]), ..hero_with(&[]) }, sturdy());
    assert_eq!([&weak, &strong].map(Road::of), [Road::Kind, Road::Hard]);
    let [for_weak, for_strong] = [&weak, &strong].map(|hero| arriving_at(1, BRIDGE, hero).hireling().unwrap().worth());
    assert!(for_weak > for_strong, "{for_weak} and {for_strong}");
}

#[test]
fn a_fight_is_played_out_in_one_tap() {
    let mut outing = facing_a_goose(&sturdy());
    choose(&mut outing, "Play it out");
    assert_eq!(outing.moment(), Moment::Looting);
    assert_eq!(outing.game().monsters().iter().filter(|who| who.kind() == "Goose" && who.is_dead()).count(), 3);
}

#[test]
fn running_away_gets_past_a_fight_but_earns_nothing() {
    let mut outing = facing_a_goose(&Creature { stats: Stats::new([5, 5, 5, 5, 8, 5]), ..sturdy() });
    choose(&mut outing, "To arms!");
    let exp = outing.hero().exp;
    choose(&mut outing, "Run away");
    choose(&mut outing, "Onward");
    assert_eq!((outing.place(), outing.hero().exp, outing.game().fight.is_none()), (3, exp, true));
}

#[test]
fn a_walk_is_kept_and_one_into_a_wall_or_outside_a_fight_changes_nothing() {
    let mut outing = facing_a_goose(&sturdy());
    assert!(outing.walk(Square::new(0, 0)).is_err());
    choose(&mut outing, "To arms!");
    let (id, before) = (outing.hero().id, outing.code());
    assert!(outing.walk(Square::new(3, 3)).is_err());
    assert_eq!(outing.code(), before);
    let (to, _) = *outing.game().destinations(id).last().unwrap();
    outing.walk(to).unwrap();
    assert_eq!(Outing::from_code(&outing.code()).unwrap().game().square_of(id), Some(to));
}

#[test]
fn any_sheet_can_be_played_to_an_end() {
    let unarmed = Creature { gear: Vec::new(), stats: Stats::new([1; 6]), hp: 1, max_hp: 1, ..hero_with(&[]) };
    let dead = Creature { hp: -4, ..hero_with(&[]) };
    let veteran = Creature { exp: 29_000, stats: Stats::new([20; 6]), ..sturdy() };
    let harmless = Creature { hp: 900, max_hp: 900, ..unarmed.clone() };
    for (seed, hero) in (0..16).zip([unarmed, dead, veteran, harmless].iter().cycle()) {
        let mut outing = Outing::begin(Ticket::new(seed, hero).unwrap()).unwrap();
        let taps = (0..300).take_while(|_| outing.take(0).is_ok()).count();
        assert!(taps > 0 && outing.fate().is_some(), "seed {seed}: {:?}", labels(&outing));
    }
}
