//! What a bot does to keep a campaign.

use d4::game::{Advance, Attendance, Game, Payout, Topic};

use super::Bot;

impl Bot {
    pub(super) fn bookkeeping(&mut self, game: &Game) -> Box<dyn Topic> {
        let (who, other) = (self.anyone(game), self.anyone(game));
        match self.below(3) {
            0 => Box::new(Attendance::SitOut(vec![who])),
            1 => Box::new(Attendance::ComeBack(vec![who])),
            _ => Box::new(Advance::AwardGold(vec![who, other], Payout::Split(7))),
        }
    }
}
