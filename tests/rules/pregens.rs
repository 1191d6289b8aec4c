//! Characters rolled in bulk.

use d4::Id;
use d4::dice::Fair;
use d4::rules::creature::Creature;
use d4::rules::pregens::{self, Recipe};
use d4::rules::skill::Skill;

fn casts(who: &Creature) -> bool {
    who.has(Skill::MagicCasting) && who.spells.len() == 2
}

#[test]
fn every_three_pregens_include_a_caster() {
    let stack = pregens::roll(&mut Fair::seeded(1), 200, Some(3));
    assert_eq!(stack.len(), 200);
    assert!(stack.chunks(3).all(|three| three.iter().any(casts)));
    // 67 are asked for, and about one of the other 133 is lucky.
    assert!(stack.iter().filter(|who| casts(who)).count() < 75);
}

#[test]
fn casters_stay_rare_unless_asked_for() {
    let stack = pregens::roll(&mut Fair::seeded(2), 200, None);
    assert!(stack.iter().filter(|who| casts(who)).count() < 10);
}

#[test]
fn no_two_pregens_share_a_name_or_an_id() {
    let stack = pregens::roll(&mut Fair::seeded(3), 200, None);
    for (place, who) in stack.iter().enumerate() {
        assert!(stack[..place].iter().all(|other| other.name != who.name && other.id != who.id), "{}", who.name);
    }
}

#[test]
fn one_table_of_pregens_has_no_two_with_the_same_first_name() {
    let stack = pregens::roll(&mut Fair::seeded(4), 200, None);
    let names: Vec<_> = stack.iter().map(|who| who.name.split(' ').next()).collect();
    assert!(names.windows(8).all(|table| !table[1..].contains(&table[0])));
}

#[test]
fn a_stored_recipe_keeps_its_options_and_one_past_the_limit_is_not_followed() {
    for (text, caster_every) in [("00000000000000ff 7 3", Some(3)), ("00000000000000ff 7 0", None)] {
        let recipe = Recipe { seed: Id(255), count: 7, caster_every };
        assert_eq!((Recipe::read(text, 200), &*recipe.to_string()), (Some(recipe), text));
        assert_eq!(recipe.follow().len(), 7);
    }
    for text in ["", "ff 7", "ff 0 0", "ff 201 0", "seed 7 0"] {
        assert_eq!(Recipe::read(text, 200), None, "{text}");
    }
}
