use d4::adventure::{Meaning, Survey, Venue, ours, spoken};
use d4::dice::Fair;
use d4::game::forecast::{Outlook, newcomers};
use d4::game::narration::{Amount, Gift};
use d4::rules::check::Check;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;
use d4::rules::stat::Stat;
use d4::rules::status::{Condition, Lasts};
use d4::rules::{bestiary, catalogue};

use crate::{flaws, meaning, read};

fn foes(inside: &str) -> String {
    let Meaning::Foes(foes) = meaning(inside) else { panic!("{inside}") };
    let groups: Vec<String> = foes.groups.iter().map(ToString::to_string).collect();
    format!("{}{}", if foes.are_reinforcements { "later: " } else { "" }, groups.join(", "))
}

#[test]
fn a_check_is_read_however_it_is_put() {
    for written in
        ["Dex at 3", "dexterity AT 3", "Dex 3", "Dex check at Difficulty 3", "Dex@3", "Dex  at three", "DEX 3d4"]
    {
        assert_eq!(meaning(written), Meaning::Check(Check::new(Stat::Dex, 3), None), "{written}");
    }
    assert_eq!(meaning("Spot check"), Meaning::Check(Skill::Spot.check(), None));
    assert_eq!(meaning("pick lock at 4"), Meaning::Check(Check { difficulty: 4, ..Skill::PickLock.check() }, None));
    for written in ["Int at 4, 3 passes", "Int at 4, three passes win", "Int at 4 (3 passes to win)"] {
        assert_eq!(meaning(written), Meaning::Check(Check::new(Stat::Int, 4), Some(3)), "{written}");
    }
}

#[test]
fn monsters_are_counted_however_they_are_written() {
    for (written, meant) in [
        ("3 Goblins, 1 Goose", "3 × Goblin, 1 × Goose"),
        ("three goblins and a goose", "3 × Goblin, 1 × Goose"),
        ("Goblin x3; 2 × GEESE", "3 × Goblin, 2 × Goose"),
        ("2x Spiders of Concern, and Orc (2)", "2 × Spider of Concern, 2 × Orc"),
        ("2/3/4 Heckling Harpies", "2/3/4 × Heckling Harpy"),
        ("1d4+1 regular sized rats", "1d4+1 × Regular-Sized Rat"),
        ("2 Skeletons per character", "2 × Skeleton per character"),
        ("Orc, 2 secret Mimes", "1 × Orc, 2 × secret Mime"),
        ("secret Dragon", "1 × secret Dragon"),
        ("2 more Semi-Retired Liches", "later: 2 × Semi-Retired Lich"),
        ("Reinforcements: 2 Fungi Who Want to Chat", "later: 2 × Fungus Who Wants to Chat"),
    ] {
        assert_eq!(foes(written), meant);
    }
}

#[test]
fn every_monster_and_item_answers_to_its_own_name() {
    for monster in bestiary::all() {
        assert_eq!(foes(&format!("2 {}", monster.name)), format!("2 × {}", monster.name));
    }
    for item in catalogue::all() {
        assert!(
            matches!(meaning(&item.name).gifts(), [Gift::Items { item: found, count: Amount::Flat(1), .. }] if found.name == item.name)
        );
    }
}

#[test]
fn rewards_and_harm_are_read() {
    let rolled = |dice: &str| Amount::Rolled(dice.into());
    let potions =
        Gift::Items { item: catalogue::named("Healing Potion").unwrap(), count: Amount::Flat(2), each: false };
    for (written, meant) in [
        ("2d4 GP", vec![Gift::Gold { amount: rolled("2d4"), each: false }]),
        ("2d4 × 10 gold", vec![Gift::Gold { amount: rolled("2d4 × 10"), each: false }]),
        (
            "20gp each, 1,000 EXP",
            vec![Gift::Gold { amount: Amount::Flat(20), each: true }, Gift::Exp(Amount::Flat(1_000))],
        ),
        ("two healing potions", vec![potions]),
        ("1d4+1 fire damage", vec![Gift::Damage(rolled("1d4+1"))]),
        ("heal 3", vec![Gift::Healing(Amount::Flat(3))]),
        ("full healing and mend armour", vec![Gift::FullHealing, Gift::Mending]),
        ("dazed", vec![Gift::Status(Condition::Dazed.status())]),
        ("Knocked Out for 3 turns", vec![Gift::Status(Condition::KnockedOut.status().lasting(Lasts::Turns(3)))]),
    ] {
        assert_eq!(meaning(written), Meaning::Gifts(meant), "{written}");
    }
    assert!(
        matches!(meaning("item: Key, Rusty and Wet").gifts(), [Gift::Items { item, .. }] if item.name == "Key, Rusty and Wet")
    );
}

#[test]
fn tables_places_dice_and_rules_are_read() {
    for written in ["Weapons", "roll on weapons", "Weapon table"] {
        assert!(matches!(meaning(written), Meaning::Table(table) if table.name == "Weapons"), "{written}");
    }
    assert_eq!(meaning("tavern"), Meaning::Venue(Venue::Tavern));
    assert_eq!(meaning("2d6+1"), Meaning::Dice("2d6+1".into()));
    assert_eq!(meaning("fireball"), Meaning::Rule("Fireball"));
}

#[test]
fn a_scene_named_for_its_monster_is_reached_only_when_plainly_meant() {
    let adventure =
        read("## Start\n[Goose] [go to Goose] [[#Goose|onward]] [there](#goose) [the end]\n## Goose\n## 3. The End");
    let meanings: Vec<_> = adventure.scenes[0].cues().iter().map(|cue| cue.meaning.clone()).collect();
    let [goose, end] = [1, 2].map(|place| Meaning::Scene(adventure.scenes[place].id));
    assert!(matches!(meanings[0], Meaning::Foes(_)));
    assert_eq!(meanings[1..], [goose.clone(), goose.clone(), goose, end]);
}

#[test]
fn what_means_nothing_stays_text_and_is_pointed_out() {
    for (written, hint) in [
        ("[3 Goblins, 1 Gose]", "Did you mean Goose?"),
        ("[2 Trolls]", "Did you mean Toll Troll?"),
        ("[Balanse at 2]", "Did you mean Balance?"),
        ("[Heeling Potion]", "Did you mean Healing Potion?"),
        ("[The Celar]", "Did you mean The Cellar?"),
        ("[laughs maniacally]", "It names no check, monster, item, table or scene."),
        ("[2d GP each]", "2d is not a number or a roll, such as 12 or 2d4."),
        ("[5 GP, lots EXP]", "lots is not a number or a roll, such as 12 or 2d4."),
        ("[heal 2d]", "2d is not a number or a roll, such as 12 or 2d4."),
        ("[GP each]", "It needs a number or a roll, such as 12 or 2d4."),
        ("[Dex at 99]", "The Difficulty must be from 0 to 20, not 99."),
        ("[500 Goblins]", "The number of monsters must be from 1 to 100, not 500."),
        ("[Orc, 5 GP]", "Monsters and rewards need brackets of their own."),
    ] {
        let text = format!("## The Cellar\nSee {written}.");
        assert_eq!(flaws(&text), [format!("{written} stays text. {hint}")]);
        assert_eq!(
            spoken(read(&text).scenes[0].passages[0].phrases()[0]),
            format!("See {}.", written.trim_matches(['[', ']']))
        );
    }
    assert_eq!(flaws("Write `[Dex at 3]` or [ ] or a ] or a [."), [""; 0]);
    assert!(
        flaws("Hi\n\n```map\n...\n..\n...\n```")[0]
            .starts_with("The map on line 3 stays text. Line 2 of the map has 2")
    );
}

#[test]
fn a_fight_takes_its_scenes_map_and_the_treasure_that_hangs_on_no_check() {
    let text = "## Ford\nA chest of [5 GP].\n\n[Orc]\n```map\nP.F\n```\n[Spot] Pass: [Dagger]. [2 more Goblins] drop a [Club], \
        and all get [9 EXP].\n\nA [Torch].\n\n[Mime]\n```map\nP..F\n```\n[7 GP] and [1 GP each]";
    let about = |battle: &d4::adventure::Battle| {
        (
            battle.map.as_ref().unwrap().to_string(),
            battle.treasure.iter().map(|cue| cue.words.clone()).collect::<Vec<_>>().join("+"),
        )
    };
    let battles = read(text).scenes[0].battles();
    assert_eq!(
        [&battles[0], &battles[2]].map(about),
        [("P.F".into(), "5 GP+Torch".into()), ("P..F".into(), "7 GP".into())]
    );
}

#[test]
fn our_adventures_have_no_flaw_and_take_about_as_long_as_they_say() {
    for ((_, written), minutes) in ours().iter().zip([120..=135, 60..=70]) {
        let adventure = read(&written.text);
        assert_eq!((&adventure.title, flaws(&written.text)), (&written.name, Vec::new()));
        let scenes = Survey::of(&adventure, &newcomers(5, HouseRules::default(), &mut Fair::seeded(3))).run();
        let total: u32 = scenes.iter().map(|scene| scene.minutes()).sum();
        assert!(minutes.contains(&total), "{}: {total}", written.name);
        let outlooks: Vec<_> = scenes.iter().flat_map(|scene| &scene.fights).map(|fight| fight.1.outlook()).collect();
        assert!(
            outlooks.len() >= 2 && outlooks.iter().all(|outlook| matches!(outlook, Outlook::Easy | Outlook::Fair)),
            "{outlooks:?}"
        );
    }
}

#[test]
fn reinforcements_count_in_the_forecast_of_their_fight() {
    let party = newcomers(4, HouseRules::default(), &mut Fair::seeded(1));
    let text = "## A\n[Lunch-Bound Chicken]\n## B\n[Lunch-Bound Chicken] then [1 more Dragon]\n## C (40 minutes)\n## D";
    let scenes = Survey::of(&read(text), &party).run();
    let outlooks: Vec<_> = scenes.iter().flat_map(|scene| &scene.fights).map(|fight| fight.1.outlook()).collect();
    assert_eq!(outlooks, [Outlook::Easy, Outlook::Hopeless]);
    assert_eq!([scenes[2].minutes(), scenes[3].minutes()], [40, 5]);
}

#[test]
fn an_item_that_is_only_a_name_ends_where_another_reward_begins() {
    let about = |gift: &Gift| match gift {
        Gift::Items { item, .. } => item.name.to_string(),
        Gift::Gold { amount: Amount::Flat(gold), .. } => gold.to_string(),
        other => panic!("{other:?}"),
    };
    for (written, meant) in [
        ("item: Rope, 5 GP", "Rope + 5"),
        ("item: Bow and Arrow and 5 GP", "Bow and Arrow + 5"),
        ("5 GP, item: Rope, 50 feet; item: Key", "5 + Rope, 50 feet + Key"),
        ("item: Duck, Dazed, Torch", "Duck, Dazed + Torch"),
    ] {
        assert_eq!(Vec::from_iter(meaning(written).gifts().iter().map(about)).join(" + "), meant);
    }
}

#[test]
fn a_wiki_link_to_a_monster_is_a_fight_only_with_a_count() {
    let scene = read("The [[Goblin]] chief hates [[Goose|birds]] and [[Orcs]]. He has [[2 Goblins]].").scenes.remove(0);
    assert_eq!(Vec::from_iter(scene.cues().iter().map(|cue| &*cue.words)), ["2 Goblins"]);
    assert_eq!(spoken(scene.passages[0].phrases()[0]), "The Goblin chief hates birds and Orcs. He has 2 Goblins.");
    assert_eq!(scene.flaws(), [""; 0]);
}

#[test]
fn plurals_are_english_and_are_read_back() {
    let ones = ["Goblin", "Dire Goose", "Spider of Concern", "Wolf", "Mummy", "Walrus", "Human", "Bees", "Unit 7"];
    let many =
        ["Goblins", "Dire Geese", "Spiders of Concern", "Wolves", "Mummies", "Walruses", "Humans", "Bees", "Unit 7"];
    assert_eq!(ones.map(d4::words::plural), many);
    assert_eq!(d4::words::plural("Knight Who Peaked Early"), "Knights Who Peaked Early");
    for monster in d4::rules::bestiary::all() {
        let written = format!("2 {}", d4::words::plural(&monster.name));
        let Meaning::Foes(foes) = meaning(&written) else { panic!("{written} is no fight") };
        assert_eq!(foes.groups[0].monster.name, monster.name);
    }
}
