//! The way home, where spaces are counted at last.

use super::{Fate, Moment, Outing};
use crate::game::Roster;
use crate::rules::creature::Creature;
use crate::rules::item::{Item, ItemKind, Place};
use crate::rules::limits::add_wealth;
use crate::rules::refusal::Refusal;
use crate::words;

impl Outing {
    /// Ends the outing with the hero alive, sober, and carrying no more than there is room for.
    pub(super) fn go_home(&mut self, fate: Fate) -> Result<(), Refusal> {
        let (mut who, mut sold) = (Creature { statuses: Vec::new(), ..Creature::clone(self.hero()) }, Vec::new());
        while who.spaces().is_overfull()
            && let Some(id) = self.least_missed(&who).map(|item| item.id)
        {
            let item = who.give_up(id)?;
            who.gold = add_wealth(who.gold, item.offer().suggested);
            let name = format!("“{}”", item.called());
            sold.extend((!sold.contains(&name)).then_some(name));
        }
        if !sold.is_empty() {
            self.record(&format!("For want of room, you sold {} on the way home.", words::list(&sold)));
        }
        self.moment = Moment::Ended(fate);
        self.quietly(&Roster::Add(vec![who])).map(drop)
    }

    /// Spare arms go first, and the trophy last. Whatever was packed at home stays.
    fn least_missed<'a>(&self, who: &'a Creature) -> Option<&'a Item> {
        let was_packed = |item: &Item| {
            let mut packed = self.ticket().hero.gear.iter().filter(|old| old.place == Place::Stowed);
            packed.any(|old| old.id == item.id && old.name == item.name)
        };
        let takes_room = |item: &Item| {
            item.place == Place::Stowed && !item.is_natural() && !matches!(item.kind, ItemKind::Container(_))
        };
        let spare = who.gear.iter().filter(|item| takes_room(item) && !was_packed(item));
        spare.min_by_key(|item| (!item.can_be_ready(), self.souvenirs.last() == Some(&item.id), item.price))
    }
}
