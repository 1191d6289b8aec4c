//! People, and the allies who become them.

use d4::game::bin::Bin;
use d4::game::campaign::{GiveTreasure, People, Recipient, Treasure};
use d4::game::fight::{EndFight, Exit, LineUp, Side, Spoils, improvised};
use d4::game::players_view::News;
use d4::game::{ByHand, Edit, EditSheet, Roster};
use d4::rules::creature::{Creature, Person};
use d4::rules::{Harm, bestiary, catalogue};

use super::{ODO, Party};

fn join(party: &mut Party, like: Creature, count: u32, side: Side) -> d4::Id {
    party.play(LineUp::Monsters { like: like.into(), count, side, secret: false }).unwrap()
}

fn names(party: &Party) -> Vec<&str> {
    party.0.game().people().into_iter().map(Creature::called).collect()
}

#[test]
fn a_person_is_a_name_and_a_note_until_given_stats() {
    let mut party = Party::new();
    assert_eq!(party.refusal(People::Add(" ".into())), "Give them a name first.");
    let doreen = party.play(People::Add("Doreen ".into())).unwrap();
    party.run(EditSheet(doreen, Edit::Notes("Owed 3 GP.".into())));
    assert_eq!((party.get(doreen).person(), party.0.game().party().len()), (Some(Person::default()), 2));
    party.run(People::GiveStats(doreen, bestiary::named("Goose").map(Box::new)));
    let doreen = party.get(doreen);
    assert_eq!((&*doreen.name, &*doreen.notes, doreen.max_hp), ("Doreen", "Owed 3 GP.", 5));
    assert!(doreen.person().unwrap().has_stats);
    assert_eq!(party.refusal(People::GiveStats(ODO, None)), "That person is no longer here.");
}

#[test]
fn a_person_leaves_a_fight_with_their_wounds_and_their_own_name() {
    let mut party = Party::new();
    let person = party.play(People::Add("Doreen".into())).unwrap();
    party.run(EditSheet(person, Edit::Name("Goblin".into())));
    party.play(LineUp::Characters(vec![ODO, person], Side::Party));
    join(&mut party, bestiary::named("Goblin").unwrap(), 2, Side::Foes);
    party.run(ByHand::Damage(vec![person], 2, Harm::StraightToHp));
    party.play(LineUp::Remove(person));
    party.play(LineUp::Characters(vec![person], Side::Foes));
    party.play(EndFight::Finish);
    assert_eq!((names(&party), party.get(person).hp, party.0.game().creatures.len()), (vec!["Goblin"], 4, 3));
}

#[test]
fn an_ally_stays_unless_sent_away_and_a_captive_only_if_kept() {
    let mut party = Party::new();
    party.play(LineUp::Characters(vec![ODO], Side::Party));
    let [bob, temp] = ["Sir Bob", "Temp"].map(|name| join(&mut party, improvised(name, 9, 0, 2, 0), 1, Side::Party));
    let [kept, freed] = [0, 1].map(|_| join(&mut party, bestiary::named("Goblin").unwrap(), 1, Side::Foes));
    for captive in [kept, freed] {
        party.play(LineUp::SetExit(captive, Some(Exit::Surrendered)));
    }
    party.play(EndFight::Propose(Spoils { staying: vec![(temp, false), (kept, true)], ..Spoils::default() }));
    party.play(EndFight::Finish);
    let names = names(&party);
    assert!(names.len() == 2 && names[0] == "Sir Bob" && names[1].ends_with(" the Goblin"), "{names:?}");
    assert_eq!([bob, kept].map(|id| party.get(id).person().unwrap().side()), [Side::Party, Side::Foes]);
}

#[test]
fn the_players_hear_nothing_of_a_person_until_they_are_an_ally_or_in_the_fight() {
    let mut party = Party::new();
    let mayor = party.play(People::Add("The Real Mayor".into())).unwrap();
    let is_heard = |party: &mut Party| {
        let entry = party.run(ByHand::Damage(vec![mayor], 1, Harm::StraightToHp)).entry;
        !News::in_entry(&entry).is_empty()
    };
    assert!(!is_heard(&mut party));
    party.run(People::SetAlly(mayor, true));
    assert!(is_heard(&mut party));
    party.run(People::SetAlly(mayor, false));
    party.play(LineUp::Characters(vec![mayor], Side::Foes));
    assert!(is_heard(&mut party));
}

#[test]
fn copies_of_a_person_are_only_monsters() {
    let mut party = Party::new();
    let doreen = party.play(People::Add("Doreen".into())).unwrap();
    let like = party.get(doreen).clone();
    join(&mut party, like, 2, Side::Foes);
    party.play(EndFight::Finish);
    assert_eq!(names(&party), ["Doreen"]);
}

#[test]
fn an_improvised_person_asks_for_no_dice_and_waits_in_the_bin_once_deleted() {
    let mut party = Party::new();
    let id = party.run(People::Improvise).subject.unwrap();
    let who = party.get(id).clone();
    assert!(who.name.split(' ').count() == 2 && who.notes.contains("\nHas heard: "), "{who:?}");
    party.play(Roster::Delete(id));
    party.play(Bin::Restore(party.0.world().collection.bin[0].id));
    assert_eq!(party.0.game().people(), [&who]);
}

#[test]
fn new_stats_take_nothing_away_and_raise_nobody() {
    let mut party = Party::new();
    let bert = party.play(People::Add("Bert".into())).unwrap();
    let purse = Treasure { gold: 50, items: vec![catalogue::named("Dagger").unwrap()] };
    party.run(GiveTreasure(purse, Recipient::One(bert)));
    party.run(People::GiveStats(bert, bestiary::named("Goose").map(Box::new)));
    assert_eq!(party.get(bert).gold, 50);
    assert!(party.get(bert).gear.iter().any(|item| item.name == "Dagger"));
    party.run(ByHand::Damage(vec![bert], 99, Harm::StraightToHp));
    assert!(party.refusal(People::GiveStats(bert, None)).contains("dead"));
}

#[test]
fn a_person_starts_a_new_fight_after_a_won_one_and_changes_sides_in_it() {
    let mut party = Party::new();
    party.play(LineUp::Characters(vec![ODO], Side::Party));
    let goblin = join(&mut party, bestiary::named("Goblin").unwrap(), 1, Side::Foes);
    party.play(LineUp::Start { surprised: None });
    party.run(ByHand::Damage(vec![goblin], 99, Harm::StraightToHp));
    let bert = party.play(People::Add("Bert".into())).unwrap();
    party.play(People::Fight(bert));
    assert_eq!((party.0.game().round(), party.0.game().side_of(bert)), (0, Side::Foes));
    party.run(People::SetAlly(bert, true));
    assert_eq!(party.0.game().side_of(bert), Side::Party);
}
