//! What a bot does away from the tracker, perhaps in the middle of a fight.

use std::sync::Arc;

use d4::Id;

use d4::game::bin::Bin;
use d4::game::collection::{Collect, Homemade};
use d4::game::copies::{MergeCharacter, Picks};
use d4::game::old_school::{Class, EditOldSchool, OldCast, Reader};
use d4::game::parcel::{Clash, Parcel, Receive, ReceiveCharacters};
use d4::game::{
    Advance, Award, Bill, Cast, Choose, Deal, Edit, EditSheet, FreeRoll, Game, Gear, Handling, OrderDrinks, RollCheck,
    Roster, Setup, Topic, Trade, World,
};
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::drink::Drink;
use d4::rules::house::HouseRule;
use d4::rules::item::Item;
use d4::rules::level::Gain;
use d4::rules::skill::Skill;
use d4::rules::spell::SPELLS;
use d4::rules::{catalogue, listing};

use super::Bot;

impl Bot {
    /// Something from a creature's sheet.
    pub(super) fn aside(&mut self, game: &Game, actor: &Creature, other: Id) -> Box<dyn Topic> {
        let (by, item) = (actor.id, self.pick(&actor.gear).unwrap_or(Item::flask(Drink::Grog)));
        match self.below(15) {
            0 => Box::new(Gear(by, Handling::Give(item.id, other))),
            1 => Box::new(Gear(by, [Handling::Ready, Handling::Stow][self.below(2)](item.id))),
            2 => Box::new(Trade(by, Deal::Sell(item.id, item.offer().suggested))),
            3 => Box::new(Trade(by, Deal::Buy(self.pick(&catalogue::all()).unwrap().clone()))),
            4 => Box::new(OrderDrinks(vec![by], self.any(), Bill::OnTheHouse)),
            5 => Box::new(RollCheck(vec![by, other], Check::new(self.any(), 2))),
            6 if actor.levels_owed() > 0 => Box::new(Advance::LevelUp(by, Gain::Stat(self.any()))),
            6 => Box::new(Advance::AwardExp(vec![by], Award::Flat(5_000))),
            7 if actor.is_character() => Box::new(Roster::Duplicate(by)),
            8 if actor.is_character() => {
                let theirs = Creature { hp: actor.max_hp - self.below(30) as i32, gear: Vec::new(), ..actor.clone() };
                let (parcel, choices) = (Parcel::of(&[&theirs]).into(), vec![(by, Clash::Update)]);
                match self.below(3) {
                    0 => Box::new(Receive(parcel, choices)),
                    1 => Box::new(MergeCharacter { theirs: Box::new(theirs), picks: Picks::default() }),
                    _ => Box::new(ReceiveCharacters(parcel, choices)),
                }
            }
            _ if !actor.has(Skill::MagicCasting) => Box::new(EditSheet(by, Edit::Skill(Skill::MagicCasting))),
            _ => {
                let spell = SPELLS.results().nth(self.below(13)).unwrap();
                Box::new(Cast { push_luck: true, ..game.suggest_cast(actor, spell) })
            }
        }
    }

    /// Something from the AAID's other screens.
    pub(super) fn errand(&mut self, world: &World) -> Box<dyn Topic> {
        let (game, table) = (&world.game, listing::named("Equipment").unwrap().table().unwrap());
        let reader =
            self.pick(&game.old_school.casters).map_or(Reader::Thief(Class::Cleric), |who| Reader::Caster(who.id));
        match self.below(11) {
            0 => {
                let options = self.any::<HouseRule>().options(game.house);
                Box::new(Setup::HouseRules(self.pick(&options).unwrap().1))
            }
            1 => Box::new(Collect::Add(Homemade::Table(table))),
            2 => Box::new(Collect::Discard(self.pick(&world.collection.kept).map_or(Id(0), |kept| kept.id))),
            3 => Box::new(self.pick(&world.collection.bin).map_or(Bin::Empty, |binned| Bin::Restore(binned.id))),
            4 => Box::new(FreeRoll::Table(Arc::new(table))),
            5 => Box::new(FreeRoll::Dice("3x 4d6!kh3 + d66 vs 50 # luck".into())),
            6 => Box::new(self.narration(game)),
            7 => Box::new(EditOldSchool::Add(self.any())),
            8 => Box::new(OldCast { reader, level: 1, spell: "Light".into() }),
            _ if game.chosen.is_none() => Box::new(Choose::Begin),
            9 => Box::new(Choose::Swap(self.any(), self.any())),
            _ => Box::new(Choose::Abandon),
        }
    }
}
