//! The purse, the stash and the spoils, through which nothing is made or lost.

use d4::Id;
use d4::dice::Fair;
use d4::game::campaign::{GiveTreasure, People, Recipient, Stash, Treasure};
use d4::game::fight::{Claim, EndFight, LineUp, Side, Spoils, Taker, improvised};
use d4::game::{Attendance, ByHand, Game, Topic};
use d4::rules::Harm;
use d4::rules::creature::Creature;
use d4::rules::item::Item;
use d4::rules::limits::MOST_WEALTH;
use proptest::prelude::*;

use super::{ODO, Party, UNA, printed, seeded};

impl Party {
    /// Runs a command whose dice do not matter, and gives what it made.
    pub fn play(&mut self, command: impl Topic) -> Option<Id> {
        let mut dice = Fair::seeded(self.0.log().written.into());
        self.0.run(&command, &mut dice).unwrap().subject
    }

    pub fn slay_the_foes(&mut self) {
        let game = self.0.game();
        let foes = game.order().iter().filter(|it| it.side == Side::Foes && game.standing(it).is_some());
        self.play(ByHand::Damage(foes.map(|it| it.id).collect(), 999, Harm::StraightToHp));
    }

    /// Odo and Una have killed three thugs, each with 4 GP, a Dagger (3 GP) and a Tooth.
    fn after_the_thugs(mut self) -> Self {
        let mut like = Creature { gold: 4, ..improvised("Thug", 1, 0, 1, 0) };
        like.take(printed("Dagger"));
        like.monster.as_mut().unwrap().parts.push("Tooth".into());
        self.play(LineUp::Characters(vec![ODO, UNA], Side::Party));
        self.play(LineUp::Monsters { like: like.into(), count: 3, side: Side::Foes, secret: false });
        self.play(LineUp::Start { surprised: None });
        self.slay_the_foes();
        self
    }

    fn stashed(&self) -> Vec<(String, u32)> {
        self.0.game().stash.piles().into_iter().map(|pile| (pile.item.title(), pile.count)).collect()
    }

    fn finish(&mut self, spoils: Spoils) {
        self.play(EndFight::Propose(spoils));
        self.play(EndFight::Finish);
    }
}

#[test]
fn the_purse_is_shared_evenly_among_those_present_and_keeps_the_odd_coins() {
    let mut party = Party::new();
    party.run(Stash::Deposit(ODO, 11));
    party.run(Stash::ShareOut);
    assert_eq!((party.odo().gold, party.get(UNA).gold, party.0.game().stash.gold), (44, 55, 1));
    assert_eq!(party.refusal(Stash::Withdraw(UNA, 2)), "The purse has 1 GP and needs 2.");
    assert_eq!(party.refusal(Stash::Deposit(ODO, 45)), "Odo has 44 GP and needs 45.");
    party.run(Attendance::SitOut(vec![UNA]));
    party.run(Stash::ShareOut);
    assert_eq!((party.odo().gold, party.get(UNA).gold), (45, 55));
}

#[test]
fn a_full_purse_refuses_gold_instead_of_losing_it() {
    let mut party = Party::new();
    party.run(Stash::SetPurse(MOST_WEALTH as u32));
    assert!(party.refusal(Stash::Deposit(ODO, 1)).starts_with("The party's gold must be"));
    assert!(party.refusal(Stash::Withdraw(ODO, MOST_WEALTH as u32)).starts_with("Gold must be"));
}

#[test]
fn dented_armor_comes_out_of_the_stash_as_it_went_in() {
    let mut party = Party::carrying(&["Helmet"]);
    party.run(ByHand::Damage(vec![ODO], 3, Harm::ArmorFirst));
    party.run(Stash::Put(ODO, party.item("Helmet")));
    party.run(GiveTreasure(printed("Helmet").into(), Recipient::Party));
    let dented = party.0.game().stash.piles()[0].item.clone();
    party.run(Stash::Take(dented.clone(), UNA));
    assert_eq!((party.get(UNA).armor_hits().left, party.stashed()), (1, vec![("Helmet".into(), 1)]));
    assert_eq!(party.refusal(Stash::Take(dented, UNA)), "That item is no longer here.");
}

#[test]
fn the_stash_is_out_of_reach_in_a_fight() {
    let mut party = Party::new();
    party.play(LineUp::Encounter {
        encounter: improvised("Thug", 1, 0, 1, 0).alone(),
        party: vec![ODO],
        surprised: None,
    });
    assert_eq!(party.refusal(Stash::Deposit(ODO, 1)), "Odo is in a fight, and the stash is not.");
    party.run(Stash::Deposit(UNA, 1));
}

#[test]
fn spoils_come_in_piles_and_taking_all_spares_what_someone_was_given() {
    let mut party = Party::new().after_the_thugs();
    let mut spoils = Spoils::default();
    let piles = spoils.piles(party.0.game());
    assert_eq!(
        Vec::from_iter(piles.iter().map(|pile| (&*pile[0].item.name, pile.len()))),
        [("Dagger", 3), ("Tooth", 3)]
    );
    spoils.give_one(&piles[0], UNA);
    spoils.claim_the_rest(&spoils.finds(party.0.game()), Claim::Stash);
    party.finish(spoils);
    assert_eq!(party.stashed(), [("Dagger".into(), 2), ("Tooth".into(), 3)]);
    assert_eq!((party.get(UNA).gear.len(), party.odo().gold, party.get(UNA).gold), (1, 56, 56));
}

#[test]
fn selling_all_adds_half_of_each_price_to_the_gold_and_a_scenes_treasure_goes_with_it() {
    let mut party = Party::new().after_the_thugs();
    party.run(GiveTreasure(Treasure { gold: 20, items: vec![printed("Broadsword")] }, Recipient::Spoils));
    let mut spoils = Spoils::default();
    spoils.claim_the_rest(&spoils.finds(party.0.game()), Claim::Stash);
    spoils.claim_the_rest(&spoils.finds(party.0.game()), Claim::Sold);
    spoils.give_gold(None);
    party.finish(spoils);
    // 12 GP carried, 20 of treasure, 7 for the 14 GP Broadsword and 1 for each 3 GP Dagger. Nobody buys teeth.
    assert_eq!((party.0.game().stash.gold, party.stashed()), (42, vec![("Tooth".into(), 3)]));
    assert_eq!(party.odo().gold, 50);
}

#[test]
fn treasure_that_nobody_thinks_about_goes_to_the_stash_unless_the_foes_won() {
    let treasure = GiveTreasure(Treasure { gold: 20, items: vec![printed("Mace")] }, Recipient::Spoils);
    let mut party = Party::new().after_the_thugs();
    party.run(treasure.clone());
    party.play(EndFight::Finish);
    assert_eq!((party.stashed(), party.odo().gold), (vec![("Mace".into(), 1)], 66));

    let mut party = Party::new();
    party.play(LineUp::Encounter {
        encounter: improvised("Thug", 1, 0, 1, 0).alone(),
        party: vec![ODO],
        surprised: None,
    });
    party.run(treasure);
    party.play(LineUp::SetExit(ODO, Some(d4::game::fight::Exit::Fled)));
    party.play(EndFight::Finish);
    assert_eq!((party.stashed(), party.odo().gold), (Vec::new(), 50));
}

#[test]
fn a_person_does_not_keep_what_is_looted_from_them() {
    let mut party = Party::new();
    let miser = party.play(People::Add("Miser".into())).unwrap();
    party
        .play(GiveTreasure(Treasure { gold: 8, items: vec![printed("Mace"), printed("Club")] }, Recipient::One(miser)));
    party.play(LineUp::Characters(vec![ODO], Side::Party));
    party.play(LineUp::Characters(vec![miser], Side::Foes));
    party.slay_the_foes();
    party.finish(Spoils { loot: vec![((miser, 0), Claim::One(ODO))], ..Spoils::default() });
    let left: Vec<String> = party.get(miser).gear.iter().map(Item::title).collect();
    assert_eq!((party.get(miser).gold, left), (0, vec!["Club".into()]));
    assert_eq!((party.odo().gold, party.ready()), (58, vec!["Mace".into()]));
}

/// All the gold in the game, and the title of each thing that could be carried.
fn wealth(game: &Game) -> (u32, Vec<String>) {
    let mut held = vec![(game.stash.gold, &game.stash.items)];
    held.extend(game.creatures.iter().map(|who| (who.gold, &who.gear)));
    let things = held.iter().flat_map(|(_, items)| *items).filter(|item| !item.is_natural());
    let mut titles: Vec<String> = things.map(Item::title).collect();
    titles.sort();
    (held.iter().map(|(gold, _)| gold).sum(), titles)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_traffic_with_the_purse_and_the_stash_makes_or_loses_anything(
        steps in prop::collection::vec((0..7, any::<bool>(), 0..60_u32), 1..60),
    ) {
        let mut party = Party::carrying(&["Dagger", "Dagger", "Helmet", "Longbow", "Backpack"]);
        let before = wealth(party.0.game());
        for (kind, is_odo, number) in steps {
            let (id, game) = (if is_odo { ODO } else { UNA }, party.0.game());
            let nth = |items: &[Item]| items.get(number as usize % items.len().max(1)).cloned().unwrap_or(printed("Mace"));
            let command = match kind {
                0 => Stash::Deposit(id, number),
                1 => Stash::Withdraw(id, number),
                2 => Stash::ShareOut,
                3 | 4 => Stash::Put(id, nth(&party.get(id).gear).id),
                _ => Stash::Take(nth(&game.stash.items), id),
            };
            if party.0.run(&command, &mut Fair::seeded(1)).is_ok() && number % 5 == 0 {
                party.0.undo().unwrap().unwrap();
            }
            prop_assert_eq!(wealth(party.0.game()), before.clone());
        }
    }

    #[test]
    fn every_coin_and_find_of_the_spoils_ends_up_in_one_place(claims in prop::array::uniform6(0..5_usize), gold in 0..3_usize) {
        let mut party = Party::new().after_the_thugs();
        let (mut spoils, mut kept, mut sold) = (Spoils::default(), Vec::new(), 0);
        for (find, claim) in spoils.finds(party.0.game()).into_iter().zip(claims) {
            let claim = [Claim::Nobody, Claim::One(ODO), Claim::One(UNA), Claim::Stash, Claim::Sold][claim];
            spoils.give_find(find.id, claim);
            match claim {
                Claim::Nobody => {}
                Claim::Sold => sold += u32::from(find.item.name == "Dagger"),
                _ => kept.push(find.item.title()),
            }
        }
        spoils.give_gold([None, Some(Taker::Everyone), Some(Taker::One(UNA))][gold]);
        party.finish(spoils);
        kept.sort();
        prop_assert_eq!(wealth(party.0.game()), (100 + 12 + sold, kept));
    }
}
