//! What the rules offer between blows: levels, potions, the shop and the bar.

use super::itinerary::shuffled;
use super::might::{might, toughness, with_item};
use super::pick::{Move, ranked};
use super::ploys::has_a_pass;
use super::{Manner, Moment, Outing, Pick, Told};
use crate::Id;
use crate::adventure::Venue;
use crate::game::narration::{Amount, Gift};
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
/// On the hero keeping a drink down, in GP for each of its Difficulty.
const BETS: u32 = 3;
/// One of these is on offer at a new level.
const FIGHTING_SKILLS: [Skill; 4] = [Skill::Dodge, Skill::Powerful, Skill::Duelist, Skill::MagicCasting];

fn bets_on(drink: Drink) -> u32 {
    BETS * drink.label().check.difficulty as u32
}

impl Outing {
    /// About how many HP it would be worth for the hero to become this.
    pub(super) fn merit_of_becoming(&self, after: &Creature) -> f64 {
        let mut party = self.party();
        let (before, tough) = (might(&party), party.iter().map(|who| toughness(who)).sum::<f64>());
        party[0] = after;
        (might(&party) / before.max(1.0) - 1.0) * tough
    }

    /// "Damage 4 to 8", with weapons doubled.
    pub(super) fn change_to(&self, after: &Creature) -> String {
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
        drink.check(self.game()).ok().filter(|()| wound > 0)?;
        let merit = match self.moment {
            Moment::Fighting if hero.needs_magic_healing() => 2.5,
            Moment::Fighting => -0.5,
            // The night's rest will do it for nothing.
            _ if self.itinerary().ways(self.place + 1)[0].venue.is_some() => return None,
            _ if wound >= heals.max() => 99.0,
            _ => -99.0,
        };
        let pick =
            Pick::sending(format!("Drink your {}", item.called()), Manner::Healing, Command::UseItem(drink), merit);
        Some(pick.for_stakes(format!("{heals} HP back")))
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
                let drinks = [Drink::Ale, Drink::TrollWhomper].into_iter().filter_map(|it| self.at_the_bar(it));
                drinks.filter(Pick::has_a_hope).collect()
            }
        };
        let boss = self.itinerary().boss().star.as_ref().map_or("boss", |boss| &boss.name);
        picks.push(Pick::new(format!("Go and face the {boss}"), Manner::Onward, Move::Onward, 0.6));
        picks
    }

    pub(super) fn drink(&mut self, order: &OrderDrinks) -> Result<(), Refusal> {
        let name = order.1.name();
        self.spent.push(Id::named(name));
        let is_down = has_a_pass(&self.aloud(order)?);
        let (words, verb) = match (is_down, order.1) {
            _ if self.hero().is_dead() => ("The mug is fine.", "lost to"),
            (true, Drink::TrollWhomper) => {
                ("The room rises to its feet. It may only look that way to you.", "survived")
            }
            (false, Drink::TrollWhomper) => ("You come round some time later, married to the hat stand.", "lost to"),
            (true, _) => ("Nothing happens, to the surprise of a man who had bet on it.", "got the better of"),
            (false, _) => ("You explain your whole plan to a dog. The dog has concerns.", "lost to"),
        };
        self.told.push(Told::Words(words.into()));
        self.record(&format!("You {verb} one {name}."));
        let winnings = Gift::Gold { amount: Amount::Flat(bets_on(order.1)), each: false };
        self.give(&order.0, &Vec::from_iter(is_down.then_some(winnings)))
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
        (!self.spent.contains(&mark)).then(|| {
            pick.for_stakes(format!("{} in bets, or else {harm}{}", gp(bets_on(drink)), label.on_failure.name()))
        })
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
