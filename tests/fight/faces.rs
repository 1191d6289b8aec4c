//! Who is drawn as what, and that every drawing can be drawn.

use std::collections::BTreeSet;

use d4::Id;
use d4::game::fight::{LineUp, Side};
use d4::game::parcel::Parcel;
use d4::game::{Edit, EditSheet, PlayersView};
use d4::picture::{Likeness, Wounds};
use d4::rules::bestiary;
use d4::rules::creature::Creature;
use d4::rules::race::{RACES, Race};
use d4::rules::status::Condition;
use d4::save::link;

use crate::arena::*;

const WOUNDS: [Wounds; 4] = [Wounds::Slight, Wounds::Hurt, Wounds::Dying, Wounds::Dead];

fn portrait(race: Race, seed: u64) -> Likeness {
    Likeness { race: Some(race), ..Likeness::monster(Id(seed)) }
}

fn distinct(likenesses: impl IntoIterator<Item = Likeness>) -> usize {
    likenesses.into_iter().map(Likeness::svg).collect::<BTreeSet<_>>().len()
}

#[test]
fn every_monster_of_the_bestiary_has_its_own_drawing_which_shows_wounds_and_death() {
    let drawings = include_str!("../../src/picture/monsters.ink");
    for who in bestiary::all() {
        assert!(drawings.contains(&format!("# {}\n", who.name)), "{} has no drawing", who.name);
        assert_eq!(distinct(WOUNDS.map(|wounds| Likeness { wounds, ..who.likeness() })), 3, "{}", who.name);
    }
    assert_eq!(distinct(bestiary::all().iter().map(Creature::likeness)), bestiary::all().len());
}

#[test]
fn a_portrait_shows_each_wound_and_drink() {
    for (race, seed) in RACES.results().flat_map(|race| (0..40).map(move |seed| (race, seed))) {
        let well = portrait(race, seed);
        let states = WOUNDS.map(|wounds| Likeness { wounds, ..well });
        assert_eq!(distinct(states.into_iter().chain([Likeness { is_drunk: true, ..well }])), 5);
    }
}

#[test]
fn a_hall_full_of_one_race_has_few_twins() {
    for race in RACES.results() {
        assert!(distinct((0..100).map(|seed| portrait(race, seed))) >= 97, "{race:?}");
    }
    assert!(distinct((0..100).map(|seed| Likeness::monster(Id(seed)))) >= 92);
}

#[test]
fn wounds_show_at_a_half_and_a_quarter_and_death_below_nothing() {
    let wounds = |hp| Creature { hp, ..plain(ANN) }.likeness().wounds;
    let expected = [Wounds::Slight, Wounds::Hurt, Wounds::Hurt, Wounds::Dying, Wounds::Dying, Wounds::Dead];
    assert_eq!([7, 6, 4, 3, 0, -1].map(wounds), expected);
}

#[test]
fn drink_shows_and_poison_does_not() {
    let mut arena = four();
    arena.afflict(ANN, Condition::Tipsy.status());
    arena.afflict(BOB, Condition::Poisoned.status());
    assert_eq!([ANN, BOB].map(|id| arena.who(id).likeness().is_drunk), [true, false]);
}

#[test]
fn a_re_rolled_portrait_travels_in_a_link_for_a_few_bytes() {
    let mut arena = four();
    let before = arena.who(ANN).clone();
    arena.run(EditSheet(ANN, Edit::Portrait(54_321)), &[]);
    let [plain, re_rolled] =
        [&before, arena.who(ANN)].map(|who| link::to("", &Parcel::of(&[who]).without_lineage()).unwrap());
    assert!(re_rolled.len() <= plain.len() + 20, "{plain} {re_rolled}");

    let arrived = link::decode(&re_rolled).unwrap().characters[0].likeness().svg();
    assert_eq!(arrived, arena.who(ANN).likeness().svg());
    assert_ne!(arrived, before.likeness().svg());
}

#[test]
fn a_monster_keeps_its_face_when_it_is_numbered_renamed_or_copied() {
    let (mut arena, goose) = (four(), bestiary::named("Goose").unwrap());
    arena.run(LineUp::Monsters { like: Box::new(goose.clone()), count: 1, side: Side::Foes, secret: false }, &[1, 4]);
    let id = arena.game().creatures.last().unwrap().id;
    arena.run(EditSheet(id, Edit::Name("Kevin".into())), &[]);
    assert_eq!(arena.who(id).likeness(), goose.likeness());
    assert_eq!(goose.clone().variant().likeness(), goose.likeness());
}

#[test]
fn a_monster_that_was_given_no_picture_goes_by_its_kind() {
    let named = |name: &str| Creature { name: name.into(), ..beast(CAT, &[]) }.likeness();
    assert_eq!(named("Goblin"), bestiary::named("Goblin").unwrap().likeness());
    assert_ne!(named("Landlord").svg(), named("Bailiff").svg());
}

#[test]
fn a_character_cannot_take_a_monsters_picture() {
    assert_eq!(four().refused(EditSheet(ANN, Edit::Picture(Id(7)))), "A character keeps a face of their own.");
}

#[test]
fn the_players_cannot_read_a_monsters_hp_in_its_face() {
    let seen = |hp| {
        let arena = Arena::new(vec![plain(ANN), Creature { hp, ..beast(CAT, &[]) }]);
        PlayersView::of(arena.game(), arena.0.log()).seats.pop().unwrap()
    };
    for (one, other) in (0..=12).map(|hp| (seen(hp), seen(hp.max(1) - 1))) {
        assert!(one.health != other.health || one.likeness == other.likeness, "{one:?} {other:?}");
    }
}

#[test]
fn on_paper_every_colour_is_a_grey_and_the_ink_is_black() {
    let portraits = RACES.results().map(|race| portrait(race, 1));
    for svg in bestiary::all().iter().map(Creature::likeness).chain(portraits).map(Likeness::grey_svg) {
        assert!(svg.contains("stroke='#000000'"));
        assert!(svg.split('#').skip(1).all(|colour| colour[..4] == colour[2..6]), "{svg}");
    }
}
