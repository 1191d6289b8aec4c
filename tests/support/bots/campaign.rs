//! What a bot does to keep a campaign.

use d4::game::campaign::{GiveTreasure, People, Recipient, Stash, Treasure, WriteJournal};
use d4::game::fight::{Claim, EndFight, Taker};
use d4::game::{Advance, Attendance, Game, Payout, Topic};
use d4::rules::catalogue;

use super::Bot;

impl Bot {
    pub(super) fn bookkeeping(&mut self, game: &Game) -> Box<dyn Topic> {
        let (who, other) = (self.anyone(game), self.anyone(game));
        let item = self.pick(&catalogue::all()).unwrap().clone();
        let stashed = self.pick(&game.stash.items).unwrap_or(item.clone());
        let carried = game.creature(who).ok().and_then(|who| self.pick(&who.gear)).map(|item| item.id);
        match self.below(14) {
            0 => Box::new(Attendance::SitOut(vec![who])),
            1 => Box::new(Attendance::ComeBack(vec![who])),
            2 => Box::new(Advance::AwardGold(vec![who, other], Payout::Split(7))),
            3 | 4 => {
                let to = [Recipient::One(who), Recipient::Party, Recipient::Spoils][self.below(3)];
                Box::new(GiveTreasure(Treasure { gold: 9, items: vec![item] }, to))
            }
            5 => Box::new([Stash::Deposit, Stash::Withdraw][self.below(2)](who, 2)),
            6 => Box::new(Stash::Put(who, carried.unwrap_or_default())),
            7 => Box::new(Stash::Take(stashed, who)),
            8 => Box::new(self.pick(&[Stash::Sell(stashed), Stash::SellAll, Stash::ShareOut]).unwrap()),
            9 => Box::new(People::Improvise),
            10 => {
                let place = self.below(self.monsters.len());
                Box::new(People::GiveStats(who, Some(Box::new(self.monsters[place].clone()))))
            }
            11 => Box::new(WriteJournal::Notes(self.below(3) as u32, "Ow. ".repeat(self.below(3)))),
            _ => {
                let mut spoils = game.fight.as_ref().map(|fight| fight.spoils.clone()).unwrap_or_default();
                let claim = [Claim::Stash, Claim::Sold, Claim::One(who)][self.below(3)];
                spoils.claim_the_rest(&spoils.finds(game), claim);
                spoils.give_gold([None, Some(Taker::One(other))][self.below(2)]);
                Box::new(EndFight::Propose(spoils))
            }
        }
    }
}
