//! What the rules offer between blows: loot, levels, potions, the shop and the bar.

use super::itinerary::shuffled;
use super::might::{better_equipped, might, toughness, with_item};
use super::pick::{Move, ranked};
use super::{Manner, Moment, Outing, Pick, Told};
use crate::Id;
use crate::adventure::Venue;
use crate::game::fight::{Claim, EndFight, Find, FindId, Spoils};
use crate::game::{Advance, Bill, Command, Deal, OrderDrinks, Trade, UseItem};
use crate::rules::catalogue;
use crate::rules::creature::Creature;
use crate::rules::drink::Drink;
use crate::rules::item::{Item, ItemKind, Place};
use crate::rules::level::Gain;
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::stat::Stat;
use crate::words::gp;

const MOST_WARES: usize = 3;
const MOST_FINDS: usize = 3;
/// One of these is on offer at a new level.
const FIGHTING_SKILLS: [Skill; 4] = [Skill::Dodge, Skill::Powerful, Skill::Duelist, Skill::MagicCasting];

impl Outing {
    /// About how many HP it would be worth for the hero to become this.
    fn merit_of_becoming(&self, after: &Creature) -> f64 {
        let mut party = self.party();
        let (before, tough) = (might(&party), party.iter().map(|who| toughness(who)).sum::<f64>());
        party[0] = after;
        (might(&party) / before.max(1.0) - 1.0) * tough
    }

    /// "Damage 4 to 8", with weapons doubled.
    fn change_to(&self, after: &Creature) -> String {
        let figures = |who: &Creature| [("damage", 2 * who.best_damage()), ("armor", who.armor_hits().left as i32)];
        let changes = figures(self.hero()).into_iter().zip(figures(after)).filter(|(from, to)| from.1 != to.1);
        changes.map(|((what, from), (_, to))| format!("{what} {from} → {to}")).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn potion(&self) -> Option<Pick> {
        let hero = self.hero();
        let (item, heals) = hero
            .gear
            .iter()
            .find_map(|item| if let ItemKind::Potion(heals) = item.kind { Some((item, heals)) } else { None })?;
        let (drink, wound) = (UseItem(hero.id, item.id), hero.max_hp - hero.hp);
        drink
            .check(self.game())
            .ok()
            .filter(|()| wound > 0 && !(self.is_at_the_boss() && self.moment == Moment::Outcome))?;
        let merit = match self.moment {
            Moment::Fighting if hero.needs_magic_healing() => 2.5,
            Moment::Outcome if wound >= heals.max() => 1.0,
            _ => -0.5,
        };
        let pick =
            Pick::sending(format!("Drink your {}", item.called()), Manner::Healing, Command::UseItem(drink), merit);
        Some(pick.for_stakes(format!("{heals} HP back")))
    }

    /// One thing may be kept. The rest is sold.
    pub(super) fn finds(&self) -> Vec<Pick> {
        let at_their_best = better_equipped(self.hero()).map_or_else(|| Creature::clone(self.hero()), |(_, who)| who);
        let offer = |pile: &Vec<Find>| {
            let Find { id, item, .. } = pile.first()?;
            let owner = with_item(self.hero(), item);
            let (stakes, merit) = match self.merit_of_becoming(&owner) {
                // Armor that the hero carries already would be put on with any find at all.
                merit if merit > self.merit_of_becoming(&at_their_best).max(0.0) => {
                    (self.change_to(&owner), 1.0 + merit)
                }

                _ if matches!(item.kind, ItemKind::Potion(_)) => (item.about(), 1.0),
                _ if item.price == 0 => {
                    let is_the_bosses = self.game().creature(id.0).is_ok_and(|foe| self.is_the_boss(foe));
                    ("a souvenir".into(), if is_the_bosses { 99.0 } else { 0.5 })
                }
                _ => return None,
            };
            Some(
                Pick::new(format!("Keep: {}", item.title()), Manner::Knack, Move::Loot(Some(*id)), merit)
                    .for_stakes(stakes),
            )
        };
        let mut finds = ranked(Spoils::default().piles(self.game()).iter().filter_map(offer).collect());
        finds.truncate(MOST_FINDS);
        let label = if finds.is_empty() { "Go through their pockets" } else { "Take only the money" };
        finds.push(Pick::new(label, Manner::Money, Move::Loot(None), 0.0));
        finds
    }

    pub(super) fn loot(&mut self, kept: Option<FindId>) -> Result<(), Refusal> {
        let mut spoils = Spoils::default();
        kept.inspect(|&find| spoils.give_find(find, Claim::One(self.hero().id)));
        spoils.claim_the_rest(&spoils.finds(self.game()), Claim::Sold);
        self.quietly(&EndFight::Propose(spoils))?;
        self.aloud(&EndFight::Finish)?;
        self.reward()?;
        self.move_on()
    }

    pub(super) fn gains(&self) -> Vec<Pick> {
        let hero = self.hero();
        let unknown = FIGHTING_SKILLS.into_iter().filter(|&skill| !hero.has(skill));
        let skills = shuffled(unknown, self.ticket().seed, |skill| Id::named(skill.name())).into_iter().take(1);
        let offer = |gain: Gain| {
            let mut after = Creature::clone(hero);
            let (label, about) = match gain {
                Gain::Stat(stat) => {
                    after.stats[stat] += 1;
                    let about = if stat == Stat::Com { "Hit more often." } else { "Go sooner, and gain 1 HP more." };
                    (format!("Raise {} to {}", stat.name(), after.stat(stat)), about)
                }
                Gain::Skill(skill) => {
                    after.skills.push(skill);
                    (format!("Learn {}", skill.name()), skill.about())
                }
            };
            let (command, merit) = (Command::Advance(Advance::LevelUp(hero.id, gain)), self.merit_of_becoming(&after));
            Pick::sending(label, Manner::Knack, command, merit).on_terms(about)
        };
        [Stat::Com, Stat::Vit].map(Gain::Stat).into_iter().chain(skills.map(Gain::Skill)).map(offer).collect()
    }

    pub(super) fn errands(&self) -> Vec<Pick> {
        let mut picks = match self.episode().venue {
            None => return Vec::new(),
            Some(Venue::Shop) => self.wares(),
            Some(Venue::Tavern) => {
                [Drink::Ale, Drink::TrollWhomper].into_iter().filter_map(|it| self.at_the_bar(it)).collect()
            }
        };
        let boss = self.itinerary().boss().star.as_ref().map_or("boss", |boss| &boss.name);
        picks.push(Pick::new(format!("Go and face the {boss}"), Manner::Onward, Move::Onward, 0.6));
        picks
    }

    pub(super) fn drink(&mut self, order: &OrderDrinks) -> Result<(), Refusal> {
        let name = order.1.name();
        self.spent.push(Id::named(name));
        self.aloud(order)?;
        let (words, verb) = match (self.hero().statuses.is_empty(), order.1) {
            _ if self.hero().is_dead() => ("The mug is fine.", "lost to"),
            (true, Drink::TrollWhomper) => {
                ("The room rises to its feet. It may only look that way to you.", "survived")
            }
            (false, Drink::TrollWhomper) => ("You come round some time later, married to the hat stand.", "lost to"),
            (true, _) => ("Nothing happens, which seems a waste of money.", "got the better of"),
            (false, _) => ("You explain your whole plan to a dog. The dog has concerns.", "lost to"),
        };
        self.told.push(Told::Words(words.into()));
        self.record(&format!("You {verb} one {name}."));
        Ok(())
    }

    /// The Troll-whomper is free, so that anyone can afford to regret it.
    fn at_the_bar(&self, drink: Drink) -> Option<Pick> {
        let (hero, label) = (self.hero(), drink.label());
        let (bill, price) = match drink {
            Drink::TrollWhomper => (Bill::OnTheHouse, "on the house".into()),
            _ if hero.gold < label.price => return None,
            _ => (Bill::EachTheirOwn, format!("for {}", gp(label.price))),
        };
        let (order, mark) = (OrderDrinks(vec![hero.id], drink, bill), Id::named(label.name));
        let pick = Pick::new(format!("{}, {price}", label.name), Manner::Drink, Move::Order(order), -5.0);
        let harm = if label.hp_lost > 0 { format!("lose {} HP and be ", label.hp_lost) } else { String::new() };
        let pick = pick.rolling("Sta", &label.check.terms(hero));
        (!self.spent.contains(&mark))
            .then(|| pick.for_stakes(format!("keep it down, or else {harm}{}", label.on_failure.name())))
    }

    fn wares(&self) -> Vec<Pick> {
        let hero = self.hero();
        let trade = |deal| Command::Trade(Trade(hero.id, deal));
        let offer = |label: String, price: u32, after: &Creature, deal| {
            // What does most for its price comes first.
            let merit = self.merit_of_becoming(after);
            let pick =
                Pick::sending(label, Manner::Money, trade(deal), 1.0 + merit / f64::from(price + 4) + merit / 20.0);
            (merit > 0.0 && price <= hero.gold)
                .then(|| pick.on_terms(format!("For {}", gp(price))).for_stakes(self.change_to(after)))
        };
        let repair = |item: &Item| {
            let (price, mut after) = (item.restoring_price()?, Creature::clone(hero));
            *after.item_mut(item.id).ok()? = item.clone().renewed();
            offer(format!("Repair your {}", item.title()), price, &after, Deal::Restore(item.id))
        };
        let purchase = |item: &Item| {
            offer(format!("Buy {}", item.title()), item.price, &with_item(hero, item), Deal::Buy(item.clone()))
        };
        let affordable = catalogue::all().into_iter().filter(|item| item.can_be_ready() && item.price <= hero.gold);
        let mut picks = ranked(hero.ready_gear().filter_map(repair).chain(affordable.filter_map(purchase)).collect());
        picks.truncate(MOST_WARES);

        let spare = hero
            .gear
            .iter()
            .filter(|item| item.place == Place::Stowed && item.can_be_ready() && item.price > 0 && !item.is_natural());
        let (sales, takings): (Vec<Command>, Vec<u32>) = spare
            .map(|item| (item.id, item.offer().suggested))
            .map(|(id, price)| (trade(Deal::Sell(id, price)), price))
            .unzip();
        if !sales.is_empty() {
            // After that, each purchase leaves something spare, and selling it is hardly worth a tap.
            let merit = if self.has_just_arrived() { 99.0 } else { 0.3 };
            let pick = Pick::new("Sell your spare arms and armor", Manner::Money, Move::Send(sales), merit);
            picks.push(pick.for_stakes(gp(takings.iter().sum())));
        }
        picks
    }
}
