use d4::map::Square;
use d4::rules::creature::Creature;
use d4::rules::fact::{Fact, Happening};
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stats;
use d4::solo::{Itinerary, Moment, Outing, Ticket};

use crate::{arriving_at, choose, labels, states_of, sturdy, words_of};

fn facing_a_goose(hero: &Creature) -> Outing {
    let mut outing = arriving_at(2, "Goose", hero);
    choose(&mut outing, "Accept that this is happening");
    outing
}

fn foe<'a>(outing: &'a Outing, kind: &str) -> &'a Creature {
    outing.game().monsters().into_iter().find(|who| who.kind() == kind && who.person().is_none()).unwrap()
}

/// In HP and armor together.
fn wounds(who: &Creature) -> i32 {
    who.max_hp - who.hp + (who.armor_hits().full - who.armor_hits().left) as i32
}

#[test]
fn a_fight_is_played_out_in_one_tap_and_told_with_plurals() {
    let mut outing = facing_a_goose(&sturdy());
    choose(&mut outing, "Play it out");
    assert_eq!(outing.moment(), Moment::Looting);
    assert_eq!(outing.game().monsters().iter().filter(|who| who.kind() == "Goose" && who.is_dead()).count(), 4);
    while outing.take(0).is_ok() {}
    assert!(outing.memorial(0).unwrap().tale[2].1.contains("You beat 4 Geese in"));
}

#[test]
fn playing_it_out_names_each_trick() {
    let mut outing = facing_a_goose(&Creature { stats: Stats::new([7, 7, 7, 7, 7, 2]), ..sturdy() });
    let mut by_hand = outing.after(0).unwrap();
    while by_hand.picks()[0].target.is_some() || labels(&by_hand)[0] == "Close in" {
        by_hand.take(0).unwrap();
    }
    choose(&mut outing, "Play it out");
    assert!(words_of(&outing).contains(&format!("You try: {}", labels(&by_hand)[0])), "{}", words_of(&outing));
}

#[test]
fn a_charge_takes_two_off_the_attack_roll() {
    let attack_after = |plan| {
        let mut outing = facing_a_goose(&sturdy());
        choose(&mut outing, plan);
        outing.picks().iter().find(|pick| pick.target.is_some()).unwrap().chance
    };
    // Of the sixteen throws of 2d4, ten make 5 or less and fifteen make 7 or less.
    assert_eq!(["Keep your guard up", "Charge!"].map(attack_after), [Some(10.0 / 16.0), Some(15.0 / 16.0)]);
}

#[test]
fn running_away_gets_past_a_fight_but_earns_nothing() {
    let mut outing = facing_a_goose(&Creature { stats: Stats::new([5, 5, 5, 5, 8, 5]), ..sturdy() });
    choose(&mut outing, "Keep your guard up");
    let exp = outing.hero().exp;
    choose(&mut outing, "Run away");
    while outing.place() == 2 {
        assert!(matches!(outing.moment(), Moment::Hiring | Moment::AtAFork));
        outing.take(0).unwrap();
    }
    assert_eq!((outing.place(), outing.hero().exp, outing.game().fight.is_none()), (3, exp, true));
}

#[test]
fn a_walk_is_kept_and_one_into_a_wall_or_outside_a_fight_changes_nothing() {
    let mut outing = facing_a_goose(&sturdy());
    assert!(outing.walk(Square::new(0, 0)).is_err());
    choose(&mut outing, "Charge!");
    let (id, before) = (outing.hero().id, outing.code());
    assert!(outing.walk(Square::new(3, 3)).is_err());
    assert_eq!(outing.code(), before);
    let (to, _) = *outing.game().destinations(id).last().unwrap();
    outing.walk(to).unwrap();
    assert_eq!(Outing::from_code(&outing.code()).unwrap().game().square_of(id), Some(to));
}

#[test]
fn harm_done_before_a_fight_is_told_as_its_total() {
    let mut outing = arriving_at(2, "Open Mic", &sturdy());
    choose(&mut outing, "Tell him what you think now");
    let total = wounds(foe(&outing, "Orc"));
    assert!((1..=4).contains(&total) && words_of(&outing).contains(&format!("for {total} damage.")));
}

#[test]
fn a_spell_that_kills_shows_its_roll() {
    let caster = Creature { skills: vec![Skill::MagicCasting], spells: vec![Spell::Fireball], ..sturdy() };
    let kills = |outing: &Outing| {
        let place = labels(outing).iter().position(|label| *label == "Cast Fireball")?;
        Some(outing.after(place).unwrap()).filter(|after| words_of(after).contains("is dead"))
    };
    let mut states = (0..20).flat_map(|seed| states_of(Ticket::new(seed, &caster).unwrap()));
    let outing = states.find_map(|outing| kills(&outing).filter(|after| !words_of(after).contains("fizzles"))).unwrap();
    let dealt = outing.events().iter().find_map(|event| match &event.fact {
        Fact::Damaged(damage) => Some(damage.amount),
        _ => None,
    });
    assert!(words_of(&outing).contains(&format!("takes {} damage", dealt.unwrap())), "{}", words_of(&outing));
}

#[test]
fn the_fungus_paralyzes_the_hero_once_at_most() {
    let start = arriving_at(2, "A Quick Word", &Creature { gear: Vec::new(), ..sturdy() });
    let turns_lost = |luck| {
        let mut outing = Outing::begin(start.ticket().clone().with_luck(luck)).unwrap();
        while outing.place() < 2 {
            let way = labels(&outing).iter().position(|label| *label == "Go through the damp wood");
            outing.take(way.unwrap_or(0)).unwrap();
        }
        choose(&mut outing, "Interrupt");
        choose(&mut outing, "Play it out");
        let of_the_hero = outing.events().iter().filter(|event| event.is_about(outing.hero().id));
        of_the_hero.filter(|event| matches!(event.happening(), Some(Happening::LostTurn(Some(_))))).count()
    };
    assert_eq!((0..25).map(turns_lost).max(), Some(1));
}

#[test]
fn a_souvenir_is_thrown_once() {
    let is_offered = |outing: &Outing| labels(outing).iter().position(|label| label.starts_with("Throw “"));
    let mut states = (0..20).flat_map(|seed| states_of(Ticket::new(seed, &sturdy()).unwrap()));
    let before = states.find(|outing| is_offered(outing).is_some()).unwrap();
    let after = before.after(is_offered(&before).unwrap()).unwrap();
    assert_eq!((after.hero().gear.len() + 1, is_offered(&after)), (before.hero().gear.len(), None));
}

#[test]
fn what_is_done_in_the_lair_falls_on_the_boss_whose_twist_comes_at_half_strength() {
    let mut outing =
        arriving_at(Itinerary::BOSS - 1, "The Queue", &Creature { stats: Stats::new([5, 5, 5, 8, 5, 5]), ..sturdy() });
    choose(&mut outing, "Push to the front");
    choose(&mut outing, "Dispute the charge");
    assert_eq!(wounds(foe(&outing, "Toll Troll")), 5);

    choose(&mut outing, "Play it out");
    assert_eq!((outing.moment(), outing.beat().title()), (Moment::Twist, "Peak Hours"));
    // It has 36 HP and 8 armor, and dies below 0. The twist gives 12 back, and brings its supervisor.
    assert!(wounds(foe(&outing, "Toll Troll")) >= 23 - 12);
    assert_eq!(wounds(foe(&outing, "Goblin Middle Manager")), 0);
    outing.take(0).unwrap();
    while outing.take(0).is_ok() {
        assert_ne!(outing.moment(), Moment::Twist);
    }
}
