use std::sync::Arc;

use d4::Id;
use d4::adventure::{Meaning, Scene};
use d4::dice::{Dice, Fair, Scripted};
use d4::game::fight::{EndFight, Side};
use d4::game::narration::{Beat, Narrate};
use d4::game::{ByHand, Game, PlayersView, Roster, Tabletop, Topic};
use d4::rules::creature::Creature;
use d4::rules::fact::Fact;
use d4::rules::refusal::Refusal;
use d4::rules::{Harm, catalogue};
use d4::save::{Document, SavedGame};

use crate::read;

const ADVENTURE: Id = Id(9);
const ANN: Id = Id(2);
const BOB: Id = Id(3);

struct Evening {
    table: Tabletop,
    dice: Fair,
    scenes: Vec<Arc<Scene>>,
}

impl Evening {
    /// Ann and Bob have 12 HP, 5 in each stat and a jerkin of 5 Hits, and act before any monster.
    fn of(text: &str) -> Self {
        let hero = |id, name, vitality| {
            let mut who = Creature::blank(id, name);
            who.stats.vit = vitality;
            who.take(catalogue::named("Leather Jerkin").unwrap());
            who
        };
        let mut evening = Self {
            table: Tabletop::new(Game::new(Id(1), "Tuesday")),
            dice: Fair::seeded(1),
            scenes: read(text).scenes,
        };
        evening.run(&Roster::Add(vec![hero(ANN, "Ann", 20), hero(BOB, "Bob", 19)])).unwrap();
        evening
    }

    fn run(&mut self, command: &dyn Topic) -> Result<(), Refusal> {
        self.table.run(command, &mut self.dice).map(drop)
    }

    fn narrate(&mut self, scene: usize, beat: Beat) -> Result<(), Refusal> {
        self.run(&Narrate(self.scenes[scene].bookmark(ADVENTURE), beat))
    }

    /// What a tap on a cue of the first scene would send.
    fn beat(&self, cue: usize, who: &[Id]) -> Beat {
        let (cue, who) = (self.scenes[0].cues()[cue].clone(), who.to_vec());
        match cue.meaning.clone() {
            Meaning::Check(check, _) => Beat::Check { mark: cue.mark, who, check, takes_the_turn: true },
            Meaning::Gifts(gifts) => Beat::Give { mark: cue.mark, name: cue.words.clone(), who, gifts, again: false },
            _ => {
                let battle = self.scenes[0].battles().into_iter().find(|battle| battle.mark == cue.mark).unwrap();
                Beat::Fight { onset: battle.onset(who.len()).into(), party: who, surprised: None }
            }
        }
    }

    fn tap(&mut self, cue: usize, who: &[Id]) -> Result<(), Refusal> {
        self.narrate(0, self.beat(cue, who))
    }

    fn tap_with(&mut self, cue: usize, who: &[Id], dice: &mut dyn Dice) {
        self.table.run(&Narrate(self.scenes[0].bookmark(ADVENTURE), self.beat(cue, who)), dice).unwrap();
    }

    fn count(&self, cue: usize) -> u32 {
        self.table
            .game()
            .adventuring
            .of(ADVENTURE)
            .map_or(0, |progress| progress.count(self.scenes[0].cues()[cue].mark))
    }

    fn both<T>(&self, of: fn(&Creature) -> T) -> [T; 2] {
        [ANN, BOB].map(|id| of(self.table.game().creature(id).unwrap()))
    }

    fn beat_the_monsters(&mut self) {
        let standing = self.table.game().monsters().iter().filter(|who| !who.is_dead()).map(|who| who.id).collect();
        self.run(&ByHand::Damage(standing, 99, Harm::ArmorFirst)).unwrap();
    }
}

#[test]
fn a_reward_is_given_once_unless_it_is_meant_again() {
    let mut evening = Evening::of("[20 GP each, 1,000 EXP]");
    evening.tap(0, &[ANN, BOB]).unwrap();
    assert_eq!(evening.tap(0, &[ANN]).unwrap_err().to_string(), "That has been given already: 20 GP each, 1,000 EXP.");
    assert_eq!(evening.both(|who| (who.gold, who.exp)), [(20, 1_000); 2]);

    let mut beat = evening.beat(0, &[ANN]);
    if let Beat::Give { again, .. } = &mut beat {
        *again = true;
    }
    evening.narrate(0, beat).unwrap();
    assert_eq!(evening.both(|who| who.gold), [40, 20]);
    evening.table.undo();
    evening.table.undo();
    assert_eq!((evening.count(0), evening.both(|who| who.gold)), (0, [0, 0]));
}

#[test]
fn gold_is_split_and_items_are_dealt_round() {
    let mut evening = Evening::of("[2d4 GP, 3 Torches]");
    evening.tap_with(0, &[ANN, BOB], &mut Scripted::new(&[4, 3]));
    assert_eq!(
        evening.both(|who| (who.gold, who.gear.iter().filter(|item| item.name == "Torch").count())),
        [(4, 2), (3, 1)]
    );
}

#[test]
fn a_trap_works_every_time_and_a_fountain_mends_what_it_says() {
    let mut evening = Evening::of("[4 damage] [mend armor] [full healing] [99 damage, Dazed]");
    let state = |evening: &Evening| evening.both(|who| (who.hp, who.armor_hits().left))[0];
    (0..2).for_each(|_| evening.tap(0, &[ANN]).unwrap());
    assert_eq!(state(&evening), (9, 0));
    evening.tap(1, &[ANN]).unwrap();
    assert_eq!(state(&evening), (9, 5));
    evening.tap(2, &[ANN]).unwrap();
    assert_eq!(state(&evening), (12, 5));
    evening.tap(3, &[BOB]).unwrap();
    assert_eq!(evening.both(Creature::is_dead), [false, true]);
}

#[test]
fn a_full_purse_does_not_hold_up_payday() {
    let mut evening = Evening::of("[9,999,990 GP] [20 GP each, 5 EXP]");
    (0..2).for_each(|cue| evening.tap(cue, &[ANN]).unwrap());
    assert_eq!(evening.both(|who| (who.gold, who.exp))[0], (9_999_999, 5));
}

#[test]
fn a_check_in_a_fight_spends_the_turn_and_its_passes_are_counted() {
    let mut evening = Evening::of("[Orc] [Int at 2, 3 passes] [Pick Lock]");
    evening.tap_with(1, &[ANN, BOB], &mut Scripted::new(&[2, 3, 3, 3]));
    assert_eq!(evening.count(1), 1);
    evening.tap(0, &[ANN, BOB]).unwrap();
    assert_eq!(evening.table.game().turn(), Some(ANN));
    evening.tap_with(1, &[ANN], &mut Scripted::new(&[1, 1]));
    assert_eq!((evening.count(1), evening.table.game().turn()), (2, Some(BOB)));
    assert_eq!(evening.tap(2, &[BOB]).unwrap_err().to_string(), "Bob does not have the Pick Lock skill.");
}

#[test]
fn a_scenes_fight_has_its_name_map_secrets_reinforcements_and_treasure() {
    let text = "## Ford\n[1 Goose per character, secret Mime] guard [30 GP] and a [Tent]. [1 more Orc]\n```map\nPP.....FF\n.......FF\n```\n## Home";
    let mut evening = Evening::of(text);
    evening.tap(0, &[ANN, BOB]).unwrap();
    let seen = PlayersView::of(evening.table.game(), evening.table.log());
    assert_eq!((seen.seats.len(), evening.table.game().order().len(), seen.round), (4, 5, 1));
    assert!(!format!("{seen:?}").contains("Mime"));
    assert_eq!(evening.table.game().square_of(ANN).map(|square| (square.row, square.column < 2)), Some((0, true)));

    // They come even when the first wave is down.
    evening.beat_the_monsters();
    evening.tap(3, &[ANN, BOB]).unwrap();
    assert_eq!(evening.table.game().order().len(), 6);
    assert!(evening.tap(1, &[ANN]).is_err());
    let treasure = &evening.table.game().fight.as_ref().unwrap().treasure;
    assert_eq!((treasure.gold, &*treasure.items[0].name), (30, "Tent"));

    evening.narrate(1, Beat::Open { finished: None }).unwrap();
    evening.beat_the_monsters();
    evening.run(&EndFight::Finish).unwrap();
    let ended = evening
        .table
        .log()
        .latest()
        .unwrap()
        .facts()
        .find_map(|fact| if let Fact::FightEnded(it) = fact { Some(it) } else { None });
    // The Mime carries 2 GP and the Orc 6.
    assert_eq!(ended.map(|fight| (&*fight.name, fight.winner, fight.gold)), Some(("Ford", Some(Side::Party), 38)));
    assert_eq!(evening.table.game().adventuring.last_fight.as_ref().map(|place| &*place.title), Some("Ford"));

    evening.tap(0, &[ANN, BOB]).unwrap();
    assert!(evening.table.game().fight.as_ref().unwrap().treasure.is_empty());
}

#[test]
fn players_see_only_what_is_put_up_and_only_until_the_scene_changes() {
    let mut evening = Evening::of("## A\n> Hello.\n\nSecret.\n## B");
    let seen = |evening: &Evening| PlayersView::of(evening.table.game(), evening.table.log()).read_aloud;
    evening.narrate(0, Beat::ReadAloud(vec!["Hello.".into()])).unwrap();
    assert_eq!(seen(&evening), ["Hello."]);
    evening.narrate(1, Beat::Open { finished: Some(evening.scenes[0].id) }).unwrap();
    assert_eq!(seen(&evening), [""; 0]);
}

#[test]
fn the_place_and_the_ticks_are_saved_with_the_game_until_it_starts_over() {
    let text = "## A\n[5 GP] [Orc]\n## B\n## C";
    let mut evening = Evening::of(text);
    (0..2).for_each(|cue| evening.tap(cue, &[ANN]).unwrap());
    evening.narrate(1, Beat::Open { finished: Some(evening.scenes[0].id) }).unwrap();
    let file = Document::of_game(SavedGame::new(evening.table.game().clone())).to_file();
    let game = Document::from_file(&file).unwrap().games.remove(0).game;
    assert_eq!(&game, evening.table.game());
    let place = |text: &str| read(text).current(game.adventuring.of(ADVENTURE)).unwrap().title.clone();
    assert_eq!([text, "## New\n## A\n## B", "## A\n## C"].map(place), ["B", "B", "C"]);

    evening.narrate(1, Beat::StartOver).unwrap();
    assert_eq!(*evening.table.game().adventuring, Default::default());
}

#[test]
fn a_version_1_game_that_was_paid_by_the_one_shot_still_opens() {
    let old = include_str!("../fixtures/stored-game-1.json").replacen("Rename the game", "Hand out the GP and EXP", 1);
    let saved = Document::from_file(&old).unwrap().games.remove(0);
    assert_eq!(saved.log.entries[0].title.to_string(), "Hand out the GP and EXP");
}

#[test]
fn a_fight_of_no_monsters_is_neither_begun_nor_forecast() {
    let text = "[0/0/1 Goblins]";
    let mut evening = Evening::of(text);
    let refusal = evening.tap(0, &[ANN, BOB]).unwrap_err();
    assert_eq!(refusal.to_string(), "That comes to no monsters, so there is nobody to fight.");
    assert!(evening.table.game().fight.is_none());
    assert!(d4::adventure::Survey::of(&read(text), evening.table.game()).run()[0].fights.is_empty());
}

#[test]
fn the_log_names_only_whoever_gets_a_single_item() {
    let mut evening = Evening::of("[Healing Potion]");
    let give = Narrate(evening.scenes[0].bookmark(ADVENTURE), evening.beat(0, &[BOB, ANN]));
    evening.run(&give).unwrap();
    assert_eq!(evening.table.log().entries.iter().last().unwrap().title.to_string(), "For Bob: Healing Potion");
    assert_eq!(evening.both(|who| who.gear.iter().any(|item| item.name == "Healing Potion")), [false, true]);
}

#[test]
fn a_scene_is_done_once_its_fights_are_over() {
    let mut evening = Evening::of("## One\n[1 Goblin] [1 Orc] [1 more Goose]\n## Two\nNothing.");
    let done = |evening: &Evening| [0, 1].map(|place| evening.scenes[place].is_done(ADVENTURE, evening.table.game()));
    for (fight, is_the_last) in [(0, false), (1, true)] {
        evening.tap(fight, &[ANN, BOB]).unwrap();
        assert_eq!(done(&evening), [false, false]);
        evening.beat_the_monsters();
        assert_eq!(done(&evening), [is_the_last, false]);
    }
}

#[test]
fn maps_for_paper_have_their_reinforcements_and_need_no_fight() {
    let map = "```map\nP...\n....\n...F\n```";
    let scenes = read(&format!("## One\n[2 Orcs] [1 more Goose]\n{map}\n## Two\n{map}\n## Three\n[1 Orc]")).scenes;
    let monsters = |scene: &Arc<Scene>| {
        Vec::from_iter(scene.map_plans(4).iter().map(|plan| plan.roster().iter().map(|group| group.1).sum::<u32>()))
    };
    assert_eq!(Vec::from_iter(scenes.iter().map(monsters)), [vec![3], vec![0], vec![]]);
}
