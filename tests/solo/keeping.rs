use std::rc::Rc;
use std::sync::Arc;

use d4::dice::Fair;
use d4::game::copies::{MergeCharacter, Picks};
use d4::game::{Edit, EditSheet, Roster};
use d4::rules::creature::Creature;
use d4::save::Session;
use d4::save::link::BadLink;
use d4::solo::bots::Bot;
use d4::solo::{Hall, Outing, Ticket, code_in};

use crate::device::Device;
use crate::hero_with;

#[test]
fn a_code_replays_to_the_same_ending() {
    for seed in 0..12 {
        let (outing, _) = Bot::Random.play(seed).unwrap();
        assert_eq!(Outing::from_code(&outing.code()).unwrap().memorial(1), outing.memorial(1));
    }
}

#[test]
fn a_code_from_before_the_scenes_were_rewritten_gives_the_same_quest_and_hero_at_the_start() {
    let outing = Outing::from_code(include_str!("earlier-code.txt").trim()).unwrap();
    assert_eq!((outing.is_rewound(), outing.has_begun()), (true, false));
    assert_eq!((outing.itinerary().quest(), outing.hero().called()), ("Nothing to Declare", "Gertie Twicebitten"));
    assert!(!outing.after(0).unwrap().is_rewound());
}

#[test]
fn moves_that_mean_nothing_leave_the_quest_at_its_start() {
    for moves in ["-z", "-é", "-A", &format!("-{}", "a".repeat(5_000))] {
        let code = include_str!("earlier-code.txt").trim().replacen("-a", moves, 1);
        assert!(Outing::from_code(&code).unwrap().is_rewound());
    }
}

#[test]
fn a_code_is_found_in_a_link_or_bare_but_not_in_a_characters_link() {
    let code = Outing::begin(Ticket::for_a_stranger(1)).unwrap().code();
    for pasted in [format!("Beat this: https://example.org/#/solo/{code}"), format!("solo/\n{code}")] {
        assert_eq!(code_in(&pasted).as_ref(), Some(&code));
    }
    assert_eq!(code_in("https://example.org/solo/#/s/2.abc-def.12345678"), None);
}

#[test]
fn a_damaged_code_is_refused() {
    let code = Bot::Sensible.play(1).unwrap().0.code();
    let refusal = |code: &str| Outing::from_code(code).err();
    assert_eq!(refusal(&code[..20]), Some(BadLink::Cut));
    assert_eq!(refusal(&code[..code.len() - 20]), Some(BadLink::Cut));
    for altered in [format!("x{code}"), code.replacen('1', "2", 1), code.replacen("-a", "-b", 1)] {
        assert_eq!(refusal(&altered), Some(BadLink::Altered));
    }
}

#[test]
fn a_hero_sets_out_rested_and_leaves_their_notes_at_home() {
    let who = Creature { hp: 1, casts_today: 3, notes: "Owes me money".into(), player: "Sam".into(), ..hero_with(&[]) };
    let hero = Outing::from_code(&Outing::begin(Ticket::new(1, &who).unwrap()).unwrap().code()).unwrap().hero().clone();
    assert_eq!((hero.hp, hero.casts_today, &*hero.notes, &*hero.player), (12, 0, "", ""));
}

#[test]
fn a_picture_keeps_a_name_as_text_and_wraps_it() {
    let mut memorial = Bot::Sensible.play(1).unwrap().0.memorial(1).unwrap();
    Arc::make_mut(&mut memorial.hero).name = format!("<b>& {}", "x".repeat(100));
    let picture = memorial.picture();
    assert!(picture.contains(">&lt;b>&amp;</text>") && !picture.contains(&"x".repeat(20)), "{picture}");
}

#[test]
fn each_day_has_a_quest_of_its_own() {
    assert_eq!(Ticket::of_the_day(20_000), Ticket::of_the_day(20_000));
    assert_ne!(Ticket::of_the_day(20_000).hero, Ticket::of_the_day(20_001).hero);
}

#[test]
fn a_survivor_comes_home_to_what_has_been_written_on_their_sheet_meanwhile() {
    let device = Rc::new(Device::default());
    let mut home = Session::open(device, Fair::seeded(1), None);
    let hall = Hall(home.notebook().clone());
    let hero = Creature { hp: 500, max_hp: 500, ..hero_with(&[]) };
    home.send(Rc::new(Roster::Add(vec![hero.clone()])), None).unwrap();
    hall.see_off(home.table().game().creature(hero.id).unwrap());
    let mut outing = Outing::begin(Ticket::new(1, &hero).unwrap()).unwrap();
    while outing.fate().is_none() {
        outing.take(0).unwrap();
    }
    home.send(Rc::new(EditSheet(hero.id, Edit::Name("Odo the Elder".into()))), None).unwrap();

    let theirs = Box::new(hall.returning(&outing.memorial(0).unwrap()).unwrap());
    home.send(Rc::new(MergeCharacter { theirs, picks: Picks::default() }), None).unwrap();
    let back = home.table().game().creature(hero.id).unwrap();
    assert!(outing.hero().exp > 0);
    assert_eq!((&*back.name, back.exp, back.gold), ("Odo the Elder", outing.hero().exp, outing.hero().gold));
}
