use std::collections::HashSet;

use d4::adventure::{AdventureReader, Meaning, Passage, Requirement, Run};
use d4::dice::Fair;
use d4::game::narration::{Amount, Beat, Gift, Narrate};
use d4::game::{Game, Roster, Tabletop};
use d4::rules::creature::Creature;
use d4::rules::side::Side;
use d4::rules::spell::Spell;
use d4::solo::{Itinerary, repertoire};

use crate::hero_with;

fn meaning(brackets: &str) -> Meaning {
    let adventure = AdventureReader::default().read(&format!("## Scene\n{brackets}")).unwrap();
    adventure.scenes[0].cues()[0].meaning.clone()
}

#[test]
fn there_are_at_least_forty_scenes_and_every_bracket_in_them_means_something() {
    let all = repertoire();
    assert!(all.scenes().count() >= 40);
    let flaws: Vec<String> = all
        .scenes()
        .chain(&all.hirelings)
        .chain(&all.tricks)
        .chain(&all.breathers)
        .flat_map(|it| it.scene.flaws())
        .collect();
    assert_eq!(flaws, [""; 0]);
}

#[test]
fn every_way_has_a_name_and_whatever_can_fail_says_what_then() {
    for episode in repertoire().scenes().chain(&repertoire().tricks).chain(&repertoire().breathers) {
        let lists = episode.scene.passages.iter().filter(|passage| matches!(passage, Passage::List(_)));
        let ways: Vec<_> = lists.flat_map(Passage::phrases).collect();
        assert!(ways.len() >= 2, "{}", episode.title());
        for way in ways {
            assert!(matches!(&way[0], Run::Words(_, style) if style.bold), "{way:?}");
            let can_fail = way.iter().any(|run| match run {
                Run::Cue(cue) => match &cue.meaning {
                    Meaning::Needs(needs) => matches!(needs[0], Requirement::Spell(_)),
                    other => other.is_a_check(),
                },
                _ => false,
            });
            assert_eq!([true, false].map(|passes| way.contains(&Run::Stake(passes))), [can_fail; 2], "{way:?}");
        }
    }
}

#[test]
fn every_ambush_and_boss_has_a_map_and_every_scene_at_a_fork_a_signpost() {
    let all = repertoire();
    for episode in all.ambushes.iter().chain(all.quests.iter().map(|[.., boss, _]| boss)) {
        assert!(episode.map.is_some(), "{}", episode.title());
    }
    for episode in all.road.iter().chain(&all.ambushes).chain(&all.stops) {
        assert!(episode.signpost.is_some(), "{}", episode.title());
    }
    for episode in &all.road {
        let lists = episode.scene.passages.iter().filter(|passage| matches!(passage, Passage::List(_)));
        let has_a_fight = lists.flat_map(Passage::cues).any(|cue| matches!(cue.meaning, Meaning::Foes(_)));
        assert_eq!((episode.map.is_some(), episode.sequel.is_some()), (has_a_fight, true), "{}", episode.title());
    }
}

#[test]
fn every_boss_has_a_twist_a_victory_and_an_epitaph_of_its_own() {
    let bosses = || repertoire().quests.iter().map(|[.., boss, _]| boss);
    assert!(bosses().all(|boss| boss.sequel.is_some() && !boss.closing.is_empty()));
    assert_eq!(bosses().filter_map(|boss| boss.epitaph.as_ref()).collect::<HashSet<_>>().len(), 8);
}

#[test]
fn every_scene_is_dealt_sooner_or_later_and_never_twice_in_one_quest() {
    let mut seen = HashSet::new();
    for seed in 0..300 {
        let titles: HashSet<&str> = Itinerary::of(seed).scenes().map(|episode| episode.title()).collect();
        // The quest's own four, and two at each of seven forks.
        assert_eq!(titles.len(), 18);
        seen.extend(titles);
    }
    assert_eq!(seen.len(), repertoire().scenes().count());
}

#[test]
fn a_need_is_met_by_any_item_with_its_words_in_its_name() {
    let Meaning::Needs(needs) = meaning("[with rope or Levitate]") else { panic!() };
    assert_eq!(needs, [Requirement::Item("rope".into()), Requirement::Spell(Spell::Levitate)]);
    let is_met = |item| needs[0].is_met_by(&hero_with(&[item]));
    assert_eq!(["30 ft Rope", "Grappling Hook and Rope", "Tent"].map(is_met), [true, true, false]);
}

#[test]
fn a_need_for_nothing_known_stays_text() {
    let adventure = AdventureReader::default().read("## Scene\n[with Tnet]").unwrap();
    assert_eq!(adventure.scenes[0].flaws(), ["[with Tnet] stays text. Did you mean Tent?"]);
}

#[test]
fn brackets_can_say_who_is_surprised() {
    let surprised = |brackets| if let Meaning::Foes(foes) = meaning(brackets) { foes.surprised } else { panic!() };
    let sides = ["[2 Goblins]", "[2 surprised Goblins, 1 Goose]", "[ambush: 2 Goblins]"].map(surprised);
    assert_eq!(sides, [None, Some(Side::Foes), Some(Side::Party)]);
}

#[test]
fn a_fee_takes_no_more_than_there_is() {
    let gifts = meaning("[pay 3 GP]").gifts().to_vec();
    assert_eq!(gifts, [Gift::Fee(Amount::Flat(3))]);
    let (who, dice) = (Creature { gold: 5, ..hero_with(&[]) }, &mut Fair::seeded(1));
    let mut table = Tabletop::new(Game::new(who.id, ""));
    table.run(&Roster::Add(vec![who.clone()]), dice).unwrap();
    let toll = Beat::Give { mark: who.id, name: "Toll".into(), who: vec![who.id], gifts, again: false };
    for left in [2, 0] {
        table.run(&Narrate(repertoire().road[0].scene.bookmark(who.id), toll.clone()), dice).unwrap();
        assert_eq!(table.game().creatures[0].gold, left);
    }
}
