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
        let deed = match *handling {
            Handling::Ready(item) => {
                who.make_ready(item)?;
                let item = who.item(item)?;
                format!("{} {}", if item.needs_a_hand() { "takes up" } else { "puts on" }, item.name)
            }
            Handling::Stow(item) => {
                let item = who.item_mut(item)?;
                item.must_come_off()?;
                item.place = Place::Stowed;
                format!("stows {}", item.name)
            }
            Handling::Drop(item) => format!("drops {}", who.give_up(item)?.name),
            Handling::Give(item, to) => {
                let item = who.give_up(item)?;
                item.must_come_off()?;
                let name = item.name.clone();
                let to = play.game.creature_mut(to)?;
                to.take(item);
                format!("gives {name} to {}", to.called())
            }
            Handling::GiveGold(amount, to) => {
                limits::within("A gift of gold", amount, 1, MOST_WEALTH)?;
                who.pay(amount)?;
                let to = play.game.creature_mut(to)?;
                to.gold += amount;
                format!("gives {} GP to {}", words::grouped(amount), to.called())
            }
            Handling::Add(ref item) => {
                who.acquire(item.clone());
                format!("gets {}", item.name)
            }
            Handling::Change(ref item) => {
                who.rewrite(item.clone())?;
                let title = format!("Change {}'s {}", who.called(), item.name);
                play.title(title);
                return Ok(());
            }
        };
        play.tell_deed(id, &deed)?;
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
            play.tell_deed(id, &format!("drinks the {name}"))?;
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
                return play.tell_deed(id, &format!("uses one from the {name}, leaving {}", stock.left));
            }
            _ => return Err(Refusal::because(format!("{name} has nothing to use up."))),
        }
        play.finish_action(id)
    }
}

impl Play<'_> {
    /// Tells what `who` does, and names the step after it.
    pub(super) fn tell_deed(&mut self, who: Id, deed: &str) -> Result<(), Refusal> {
        let who = self.game.creature(who)?;
        self.scene.say(who, Tone::Plain, || format!("{deed}."));
        self.title(format!("{} {deed}", who.called()));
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
