//! The forecast against calculations that share no code with it, and what is built on it.

use std::sync::Arc;

use d4::Id;
use d4::adventure::{Adventure, ONE_SHOT, PARTY_SIZES};
use d4::dice::Fair;
use d4::game::fight::{LineUp, improvised};
use d4::game::forecast::{Appraisal, Battleground, FIGHTS, Forecast, Outlook, Suggestion, Tally, newcomers};
use d4::game::{ByHand, Game, Tabletop};
use d4::map::Atlas;
use d4::rules::bestiary::Danger;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::{Harm, bestiary, catalogue};

/// Com 5 and Com 4 against two Combat Dice.
const HERO_HITS: f64 = 10.0 / 16.0;
const BRUTE_HITS: f64 = 6.0 / 16.0;

fn party_of(hero: Creature) -> Game {
    Game { creatures: vec![Arc::new(hero)], ..Game::new(Id(1), "Duel") }
}

/// Needs four Dagger blows to kill the brute, and dies of the brute's third.
fn hero(vitality: i32) -> Creature {
    let mut hero = Creature { hp: 5, max_hp: 5, ..Creature::blank(Id(2), "Hero") };
    hero.stats.vit = vitality;
    hero.take(catalogue::named("Dagger").unwrap());
    hero.take(catalogue::named("Jacket").unwrap());
    hero
}

fn brute() -> Creature {
    let mut brute = improvised("Brute", 4, 2, 3, 100);
    brute.stats.com = 4;
    brute
}

/// The chance that the last of so many blows lands on exactly this try: the negative binomial.
fn done_on(tries: i32, blows: i32, hits: f64) -> f64 {
    let ways: f64 = (1..blows).map(|k| f64::from((tries - k).max(0)) / f64::from(k)).product();
    ways * hits.powi(blows) * (1.0 - hits).powi(tries - blows)
}

/// The exact chances that the hero wins, and that the duel ends in each round.
fn duel(blows_needed: i32, hero_is_first: f64) -> (f64, Vec<f64>) {
    let (mut wins, mut lengths) = (0.0, vec![0.0; 100]);
    for hero in 1..=100 {
        for brute in 1..=100 {
            let chance = done_on(hero, blows_needed, HERO_HITS) * done_on(brute, 3, BRUTE_HITS);
            wins += chance * if hero == brute { hero_is_first } else { f64::from(u8::from(hero < brute)) };
            lengths[hero.min(brute) as usize - 1] += chance;
        }
    }
    (wins, lengths)
}

#[track_caller]
fn assert_near(tally: &Tally, count: u32, exact: f64) {
    let four_sigma = 4.0 * (exact * (1.0 - exact) / f64::from(tally.fights)).sqrt();
    assert!((tally.share(count) - exact).abs() <= four_sigma + 2e-4, "{count} of {}, not {exact}", tally.fights);
}

#[test]
fn a_duel_comes_out_as_the_negative_binomial_says_whoever_goes_first() {
    for (vitality, hero_is_first) in [(6, 1.0), (4, 0.0), (5, 0.5)] {
        let mut forecast = Forecast::against(&party_of(hero(vitality)), &[(brute(), 1)]).unwrap();
        while forecast.work() {}
        let (tally, (wins, lengths)) = (forecast.tally(), duel(4, hero_is_first));
        assert_eq!((tally.fights, tally.stalemates), (FIGHTS, 0));
        assert!((tally.margin() - 0.0098).abs() < 1e-9);
        assert_near(tally, tally.won, wins);
        assert_eq!(tally.deaths, [("Hero".into(), tally.lost())]);
        tally.lengths.iter().zip(&lengths).for_each(|(&count, &exact)| assert_near(tally, count, exact));
        let median = (1..).find(|&rounds| lengths[..rounds].iter().sum::<f64>() >= 0.5).unwrap();
        assert_eq!(tally.rounds(50), median as u32);
    }
}

#[test]
fn a_fight_under_way_is_forecast_from_its_wounds_and_its_secrets_and_left_alone() {
    let (mut table, mut dice) = (Tabletop::new(party_of(hero(6))), Fair::seeded(1));
    let foe = table
        .run(&LineUp::Encounter { encounter: brute().alone(), party: vec![Id(2)], surprised: None }, &mut dice)
        .unwrap()
        .subject
        .unwrap();
    table.run(&ByHand::Damage(vec![foe], 4, Harm::ArmorFirst), &mut dice).unwrap();
    table.run(&LineUp::SetSecret(foe, true), &mut dice).unwrap();
    let saved = || serde_json::to_string(table.game()).unwrap();
    let before = saved();

    let tally = Forecast::of(table.game()).unwrap().run(4_000);
    assert_near(&tally, tally.won, duel(2, 1.0).0);
    assert_eq!(saved(), before);
}

#[test]
fn two_perfect_dodgers_are_a_stalemate() {
    let slippery = |mut who: Creature| {
        (who.stats.dex, who.skills) = (8, vec![Skill::Dodge]);
        who
    };
    let tally = Forecast::against(&party_of(slippery(hero(5))), &[(slippery(brute()), 1)]).unwrap().run(20);
    assert_eq!((tally.stalemates, tally.funerals, tally.outlook()), (20, 0, Outlook::Stalemate));
}

#[test]
fn spells_and_potions_count() {
    let wins = |hero| Forecast::against(&party_of(hero), &[(brute(), 1)]).unwrap().run(2_000).won;
    let mut wizard = hero(6);
    (wizard.stats.int, wizard.skills, wizard.spells) = (8, vec![Skill::MagicCasting], vec![Spell::Fireball]);
    // Int 8 never fails, and two Fireballs always deal the 7 damage before the brute has swung twice.
    assert_eq!(wins(wizard), 2_000);

    let wounded = Creature { hp: 0, max_hp: 40, ..hero(6) };
    let mut stocked = wounded.clone();
    let mut potion = catalogue::named("Healing Potion").unwrap();
    potion.kind = d4::rules::item::ItemKind::Potion(d4::dice::Formula::d4(0, 40));
    stocked.take(potion);
    assert!(wins(wounded) < 600 && wins(stocked) > 1_980);
}

#[test]
fn there_is_nothing_to_forecast_without_two_sides() {
    assert!(Forecast::of(&party_of(hero(5))).is_err());
    assert!(Forecast::against(&party_of(hero(5)), &[]).is_err());
}

#[test]
fn suggestions_are_as_hard_as_was_asked_for_parties_of_any_size() {
    for size in [1, 4, 7] {
        let mut dice = Fair::seeded(size as u64);
        let party = newcomers(size, HouseRules::default(), &mut dice);
        for wanted in Suggestion::CHOICES {
            let mut search = Suggestion::new(party.clone(), wanted, Battleground::NoMap, dice.split()).unwrap();
            let found = std::iter::repeat_with(|| search.work()).flatten().next().unwrap();
            assert_eq!(found.validate(), Ok(()));
            let tally = Forecast::against(&party, &found.roster()).unwrap().with_dice(dice.split()).run(600);
            assert_eq!(tally.outlook(), wanted, "{size} against {}", found.summary());
        }
    }
}

#[test]
fn a_suggestion_for_a_map_is_as_hard_as_asked_on_that_map() {
    let mut dice = Fair::seeded(4);
    let (party, tavern) = (newcomers(4, HouseRules::default(), &mut dice), d4::map::StockMap::Tavern.map());
    let given = Battleground::Given(Arc::new(Atlas::of(&tavern)));
    for (wanted, ground) in [(Outlook::Fair, Battleground::Fitting), (Outlook::Deadly, given)] {
        let mut search = Suggestion::new(party.clone(), wanted, ground, dice.split()).unwrap();
        let found = std::iter::repeat_with(|| search.work()).flatten().next().unwrap();
        let map = found.map.as_ref().unwrap();
        assert!(wanted == Outlook::Fair || *map == tavern);
        let forecast = Forecast::against(&party, &found.roster()).unwrap().on(map, None).unwrap();
        assert_eq!(forecast.with_dice(dice.split()).run(600).outlook(), wanted, "{}", found.summary());
    }
}

#[test]
fn the_bestiary_is_rated_under_the_rules_as_they_stand() {
    for name in ["Orc", "Apprentice Pyromancer"] {
        let monster = bestiary::named(name).unwrap();
        let mut appraisal = Appraisal::new(monster.clone());
        let worth = std::iter::repeat_with(|| appraisal.work()).flatten().next().unwrap();
        assert!(worth.abs_diff(monster.worth()) * 8 <= worth, "{name} is worth {worth}: run scripts/calibrate");
    }
}

#[test]
fn a_monster_that_can_neither_hit_nor_be_hit_is_a_nuisance() {
    let mut wisp = Creature { combat_dice: 10, ..brute() };
    wisp.stats.com = 0;
    let mut appraisal = Appraisal::new(wisp);
    assert_eq!(Danger::of(std::iter::repeat_with(|| appraisal.work()).flatten().next().unwrap()), Danger::Nuisance);
}

#[test]
fn a_sure_win_is_not_easy_if_someone_may_well_die() {
    let outlook = |funerals| {
        Tally { fights: 100, won: 100, stalemates: 0, funerals, deaths: Vec::new(), lengths: vec![100], seconds: 0 }
            .outlook()
    };
    assert_eq!([4, 6, 20].map(outlook), [Outlook::Easy, Outlook::Fair, Outlook::Fair]);
}

#[test]
fn the_one_shot_is_winnable_on_its_maps_and_its_finale_kills_somebody_one_time_in_three() {
    let scenes = Adventure::open(&Default::default(), ONE_SHOT).unwrap().scenes;
    let battles: Vec<_> = scenes.iter().flat_map(|scene| scene.battles()).collect();
    assert_eq!(battles.len(), 3);
    let mut dice = Fair::seeded(9);
    // Of 300. The finale's is a third, give or take three standard deviations.
    for (battle, deaths) in battles.iter().zip([0..75, 0..120, 75..125]) {
        for size in PARTY_SIZES {
            let encounter = battle.encounter(size);
            let (foes, atlas) = (encounter.roster(), Arc::new(Atlas::of(encounter.map.as_ref().unwrap())));
            let (mut won, mut funerals) = (0, 0);
            for _ in 0..300 {
                let party = newcomers(size, HouseRules::default(), &mut dice);
                let forecast = Forecast::against(&party, &foes).unwrap().in_atlas(&atlas, None).unwrap();
                let tally = forecast.with_dice(dice.split()).run(1);
                (won, funerals) = (won + tally.won, funerals + tally.funerals);
            }
            assert!(won >= 265 && deaths.contains(&funerals), "{}, {size}: {won} won, {funerals} fatal", battle.name);
        }
    }
}
