use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stats;
use d4::solo::bots::Bot;
use d4::solo::{Fate, Outing, Road, Ticket, Told};

use crate::{arriving_at, choose, hero_with, labels, states_of, sturdy};

const BRIDGE: &str = "The Bridge of Mild Peril";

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
fn a_scene_has_a_second_beat_and_then_a_fork() {
    let mut outing = arriving_at(1, BRIDGE, &hero_with(&["30 ft Rope"]));
    choose(&mut outing, "Bring your own bridge");
    assert_eq!((outing.beat().title(), outing.hero().exp), ("The Safety Inspector", 0));
    choose(&mut outing, "Hold his ladder");
    assert_eq!(outing.hero().exp, 500);

    let way = outing.itinerary().ways(2)[1];
    choose(&mut outing, way.signpost.as_deref().unwrap());
    assert_eq!(outing.episode().title(), way.title());
}

#[test]
fn nearly_every_tap_is_a_choice_and_none_is_hopeless() {
    let states: Vec<Outing> = (0..30).flat_map(|seed| states_of(Ticket::for_a_stranger(seed))).collect();
    let forced = states.iter().filter(|outing| outing.picks().len() == 1).count();
    assert!(forced * 30 < states.len(), "{forced} of {}", states.len());
    let mut picks = states.iter().flat_map(Outing::picks);
    assert_eq!(picks.find(|pick| pick.chance.is_some_and(|chance| chance < 0.05)).map(|pick| &pick.label), None);
}

#[test]
fn what_would_change_nothing_is_not_offered() {
    let is_offered = |items| labels(&arriving_at(0, "Whom", &hero_with(items))).contains(&"Take the tent");
    assert_eq!([is_offered(&[]), is_offered(&["Tent"])], [true, false]);

    let unhurt = arriving_at(1, "The Ferry", &hero_with(&[]));
    let swim = unhurt.picks().iter().find(|pick| pick.label == "Swim").unwrap();
    assert_eq!(swim.stakes, "safe passage, or else 2d4 damage");
}

#[test]
fn the_tale_says_what_came_of_a_failure() {
    let mut outing = arriving_at(1, BRIDGE, &Creature { stats: Stats::new([5, 2, 5, 5, 5, 5]), ..sturdy() });
    choose(&mut outing, "Stroll across");
    let wound = 200 - outing.hero().hp;
    while outing.take(0).is_ok() {}
    let expected = format!("You tried to stroll across, and took {wound} damage.");
    assert!(outing.memorial(0).unwrap().tale[1].1.starts_with(&expected));
}

#[test]
fn a_survivor_has_room_for_what_they_carry_and_keeps_what_they_packed() {
    let mut packed = sturdy();
    while packed.spaces().used < packed.spaces().total {
        packed.take(d4::rules::catalogue::named("Grappling Hook").unwrap());
    }
    let hooks = |who: &Creature| who.gear.iter().filter(|item| item.name == "Grappling Hook").count();
    for seed in 0..6 {
        let end = states_of(Ticket::new(seed, &packed).unwrap()).last().unwrap();
        assert_eq!((end.hero().spaces().is_overfull(), hooks(end.hero())), (false, hooks(&packed)), "seed {seed}");
    }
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
