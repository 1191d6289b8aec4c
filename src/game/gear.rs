//! Wearing, stowing, using and handing over what a creature carries.

use super::{Command, Play, Typing};
use crate::rules::Remedy;
use crate::rules::event::Tone;
use crate::rules::item::{Item, ItemId, ItemKind, Place};
use crate::rules::limits::{self, MOST_WEALTH};
use crate::rules::refusal::Refusal;
use crate::{Id, words};

#[derive(Clone, Debug)]
pub enum Handling {
    /// Wears it, wields it, or picks it up.
    Ready(ItemId),
    Stow(ItemId),
    Drop(ItemId),
    /// The dead can give too: that is looting.
    Give(ItemId, Id),
    GiveGold(u32, Id),
    /// Found, or given by the AAID.
    Add(Item),
    /// Rewrites the item with this one's id.
    Change(Item),
}

pub struct Gear(pub Id, pub Handling);

/// Drinks a potion or a flask, which is the turn's action, or uses up one of a supply, which is not.
pub struct UseItem(pub Id, pub ItemId);

impl Command for Gear {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(id, ref handling) = *self;
        let who = play.game.creature_mut(id)?;
        let (verb, thing, rest) = match *handling {
            Handling::Ready(item) => {
                who.make_ready(item)?;
                let item = who.item(item)?;
                (if item.needs_a_hand() { "Wield" } else { "Wear" }, item.title(), String::new())
            }
            Handling::Stow(item) => {
                let item = who.item_mut(item)?;
                item.must_come_off()?;
                item.place = Place::Stowed;
                ("Stow", item.title(), String::new())
            }
            Handling::Drop(item) => ("Drop", who.give_up(item)?.title(), String::new()),
            Handling::Give(item, to) => {
                let item = who.give_up(item)?;
                item.must_come_off()?;
                let (title, to) = (item.title(), play.game.creature_mut(to)?);
                to.take(item);
                ("Give", title, format!(" to {}", to.called()))
            }
            Handling::GiveGold(amount, to) => {
                limits::within("A gift of gold", amount, 1, MOST_WEALTH)?;
                who.pay(amount)?;
                let to = play.game.creature_mut(to)?;
                to.gold += amount;
                ("Give", words::gp(amount), format!(" to {}", to.called()))
            }
            Handling::Add(ref item) => {
                who.acquire(item.clone());
                ("Get", item.title(), String::new())
            }
            Handling::Change(ref item) => {
                who.rewrite(item.clone())?;
                let title = format!("Change {}'s {}", who.called(), item.name);
                play.title(title);
                return Ok(());
            }
        };
        play.tell_deed(id, verb, &thing, &rest)?;
        if let Handling::Give(_, to) = *handling {
            play.warn_of_overload(to)?;
        }
        play.warn_of_overload(id)
    }

    fn typing(&self) -> Option<Typing> {
        let Handling::Change(item) = &self.1 else { return None };
        // Each item is a field of its own, or a change to one would replace the change to another.
        Some(Typing { owner: Id(self.0.0.wrapping_add(item.id.0.into())), field: "item" })
    }
}

impl Command for UseItem {
    fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let Self(id, item) = *self;
        let Item { name, kind, .. } = play.game.creature(id)?.item(item)?.clone();
        let is_drunk = matches!(kind, ItemKind::Potion(_) | ItemKind::Flask(_));
        if is_drunk {
            play.begin_action(id)?;
            play.game.creature_mut(id)?.give_up(item)?;
            play.tell_deed(id, "Drink", &name, "")?;
        }
        let (who, scene) = play.stage(id)?;
        match kind {
            ItemKind::Potion(heals) => {
                let amount = scene.roll(who, heals, &name);
                who.heal(scene, amount, Remedy::Magical);
            }
            ItemKind::Flask(drink) => play.swallow(id, drink)?,
            ItemKind::Supply(mut stock) if stock.left > 0 => {
                who.must_be_able_to_act()?;
                stock.left -= 1;
                who.item_mut(item)?.kind = ItemKind::Supply(stock);
                if stock.left == 0 {
                    who.give_up(item)?;
                }
                return play.tell_deed(id, "Use", &name, &format!(", leaving {}", stock.left));
            }
            _ => return Err(Refusal::because(format!("{name} has nothing to use up."))),
        }
        play.finish_action(id)
    }
}

impl Play<'_> {
    /// Tells "Odo gives Tent to Una.", and names the step "Give Tent".
    pub(super) fn tell_deed(&mut self, who: Id, verb: &str, thing: &str, rest: &str) -> Result<(), Refusal> {
        self.title(format!("{verb} {thing}"));
        self.scene
            .say(self.game.creature(who)?, Tone::Plain, || format!("{}s {thing}{rest}.", verb.to_ascii_lowercase()));
        Ok(())
    }

    pub(super) fn warn_of_overload(&mut self, who: Id) -> Result<(), Refusal> {
        let who = self.game.creature(who)?;
        let spaces = who.spaces();
        if spaces.is_overfull() {
            self.scene.say(who, Tone::Bad, || format!("has {} things for {} spaces.", spaces.used, spaces.total));
        }
        Ok(())
    }
}
