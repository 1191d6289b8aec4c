//! What the hero may do with a turn, and how wise each looks.

use super::brawl::GETAWAY;
use super::episode::{Episode, Ploy, repertoire};
use super::itinerary::shuffled;
use super::loot::SOUVENIR_DAMAGE;
use super::might::{mean, mean_of, punch, toughness};
use super::pick::{Move, ranked};
use super::{Manner, Outing, Pick, Road};
use crate::game::fight::{Side, Strike, Turn};
use crate::game::narration::{Amount, Gift};
use crate::game::{Cast, Command};
use crate::rules::attack::{Aim, Attack};
use crate::rules::creature::Creature;
use crate::rules::spell::{Form, Spell, Work};
use crate::rules::status::{Condition, Effect, Lasts, Status};
use crate::words;

/// Of each kind, for one fight. The kind road has twice as many, since its heroes can hardly hit.
const TRICKS_DEALT: usize = 2;
const ROUNDS_TO_A_NEW_TRICK: u32 = 3;
/// Of attacks and of tricks, so that the buttons fit a phone.
const MOST_ALIKE: usize = 2;

impl Outing {
    pub(super) fn fighting_picks(&self) -> Vec<Pick> {
        let mut picks = ranked(self.foes().into_iter().filter_map(|foe| self.best_strike(foe, Aim::Damage)).collect());
        let is_in_reach = !picks.is_empty();
        picks.retain(Pick::has_a_hope);
        picks.iter_mut().skip(MOST_ALIKE).for_each(|pick| (pick.manner, pick.merit) = (Manner::Unlisted, -9.0));

        if picks.is_empty() {
            let label = match self.hero().is(Condition::Webbed) {
                true => "Cut yourself free",
                false if is_in_reach => "Wave your weapon about",
                false => "Close in",
            };
            picks.push(Pick::sending(label, Manner::Onward, Command::Turn(Turn::Play), 0.5));
        }
        picks.extend(self.knock_out());
        picks.extend(self.hero().spells.iter().filter_map(|&spell| self.spell(spell)));
        picks.extend(self.tricks());
        picks.extend(self.souvenir());
        picks.extend(self.potion());
        picks.push(play_out());

        let (ours, foes) = (self.party().into_iter().map(punch).sum::<f64>(), self.foes());
        let rounds_to_win = foes.iter().map(|foe| toughness(foe)).sum::<f64>() / ours.max(1.0);
        let theirs = foes.into_iter().map(punch).sum::<f64>();
        let is_hopeless = rounds_to_win > 2.5 && toughness(self.hero()) < 1.5 * theirs;
        let flight =
            Pick::new("Run away", Manner::Flight, Move::Flee, -2.0).rolling("Sta", &GETAWAY.terms(self.hero()));
        picks.push(match self.is_at_the_boss() {
            true => flight.for_stakes("the quest is lost"),
            false if is_hopeless && flight.chance > Some(0.5) => {
                Pick { merit: 99.0, ..flight.for_stakes("this is going badly") }
            }
            false => flight.for_stakes("no loot, no EXP"),
        });
        picks.retain(Pick::has_a_hope);
        picks
    }

    /// In HP of the foes'. A kill also saves whatever the victim would have gone on to do.
    fn merit_of_damage(&self, foe: &Creature, damage: f64) -> f64 {
        // The boss's HP stand for everyone's, since the rest leave when it falls.
        let foes = if self.is_the_boss(foe) { self.foes() } else { vec![foe] };
        let menace = foes.into_iter().map(punch).sum::<f64>();
        if damage >= toughness(foe) {
            toughness(foe) + 2.0 * menace
        } else {
            damage * (1.0 + menace / toughness(foe) / 5.0)
        }
    }

    fn merit_of_status(&self, foe: &Creature, status: &Status) -> f64 {
        let is_idle =
            |condition| foe.is(condition) || foe.monster.as_ref().is_some_and(|it| it.immunities.contains(&condition));
        if status.condition.is_some_and(is_idle) || foe.is_under(Effect::LoseTurn) {
            return 0.0;
        }
        let ours = self.party().into_iter().map(punch).sum::<f64>().max(1.0);
        let turns = if let Lasts::Turns(turns) = status.lasts { f64::from(turns) } else { 1.0 };
        let is_helpless = [Effect::LoseTurn, Effect::Blind].iter().any(|effect| status.effects.contains(effect));
        let share = punch(foe) / self.foes().into_iter().map(punch).sum::<f64>().max(1.0);
        (turns * ours).min(toughness(foe)) * share * if is_helpless { 0.9 } else { 0.5 }
    }

    fn strike(&self, foe: &Creature, attack: Attack) -> Option<Pick> {
        let (game, hero) = (self.game(), self.hero());
        let strike = Strike::new(hero.id, foe.id, attack);
        let swing = strike.approach(game).ok().and(strike.swing(game).ok())?;
        let (label, stakes, merit) = match attack.aim {
            Aim::KnockOut => {
                ("Knock out", "out cold".into(), self.merit_of_status(foe, &Condition::KnockedOut.status()))
            }
            _ => (
                "Attack",
                match toughness(foe) as i32 {
                    needed if needed > swing.damage => format!("{} damage of the {needed} needed", swing.damage),
                    _ => format!("{} damage, which would do it", swing.damage),
                },
                self.merit_of_damage(foe, swing.damage.into()),
            ),
        };
        let label = format!("{label} {}", foe.called());
        let pick = Pick::sending(label, Manner::Violence, Command::Strike(strike), merit * swing.chance());
        let pick = match &swing.to_hit {
            Some(check) => pick.rolling(&format!("{}, Com", attack.weapon_name(hero)), check),
            None => pick,
        };
        let terms = format!("{}{}", pick.terms, if swing.dodge.is_some() { ", and it may Dodge" } else { "" });
        Some(Pick { terms, chance: Some(swing.chance()), target: Some(foe.id), ..pick.for_stakes(stakes) })
    }

    fn best_strike(&self, foe: &Creature, aim: Aim) -> Option<Pick> {
        let attacks = Attack::options(self.hero(), &self.game().house).into_iter().filter(|attack| attack.aim == aim);
        ranked(attacks.filter_map(|attack| self.strike(foe, attack)).collect()).into_iter().next()
    }

    fn knock_out(&self) -> Option<Pick> {
        self.best_strike(self.butt_of_the_joke()?, Aim::KnockOut).filter(|pick| pick.merit > 0.0)
    }

    fn spell(&self, spell: Spell) -> Option<Pick> {
        let (game, hero) = (self.game(), self.hero());
        let cast = Cast { push_luck: !hero.has_memorized(spell), ..game.suggest_cast(hero, spell) };
        let (prospect, landing) = (cast.prospect(game).ok()?, cast.landing(game));
        cast.must_be_aimed(game).ok().and(landing.approach.ok())?;
        let caught: Vec<&Creature> = landing.caught.iter().filter_map(|&id| game.creature(id).ok()).collect();
        let is_a_foe = |who: &Creature| game.side_of(who.id) == Side::Foes;
        let (stakes, merit): (String, f64) = match Form::Printed(spell).work() {
            Work::Damage(dice) => {
                let merit =
                    |who: &&Creature| self.merit_of_damage(who, mean_of(dice)) * if is_a_foe(who) { 1.0 } else { -2.0 };
                (format!("{dice} damage"), caught.iter().map(merit).sum())
            }
            Work::Heal(dice) => {
                let wound = caught.first().map(|who| who.max_hp - who.hp).filter(|&wound| wound > 0)?;
                (format!("{dice} HP"), mean_of(dice).min(wound.into()) * 0.8)
            }
            Work::Inflict(condition, lasts) => {
                let (who, status) =
                    (caught.first().filter(|who| !who.is(condition))?, condition.status().lasting(lasts));
                (condition.name().into(), if is_a_foe(who) { self.merit_of_status(who, &status) } else { 12.0 })
            }
            _ => return None,
        };
        let (crowd, named): (Vec<&Creature>, _) = caught.iter().partition(|who| caught.len() > 2 && is_a_foe(who));
        let crowd = (!crowd.is_empty()).then(|| words::count(crowd.len() as u32, "foe"));
        let named = named.iter().map(|who| if who.id == hero.id { "you" } else { who.called() }.into());
        let names: Vec<String> = crowd.into_iter().chain(named).collect();
        let [works, _, mishap] = prospect.chances();
        let risk =
            if mishap > 0.0 { format!("; no casts left, so {:.0}% mishap", mishap * 100.0) } else { String::new() };
        let merit = merit * works - mishap * 12.0;
        let pick = Pick::sending(format!("Cast {}", spell.name()), Manner::Magic, Command::Cast(cast), merit.max(-0.5));
        let pick =
            pick.rolling("Int", &prospect.check?).for_stakes(format!("{stakes} for {}{risk}", words::list(&names)));
        Some(Pick { chance: Some(works), ..pick })
    }

    fn souvenir(&self) -> Option<Pick> {
        let (foe, item) = (self.butt_of_the_joke()?, self.hero().item(*self.souvenirs.first()?).ok()?);
        let merit = self.merit_of_damage(foe, mean(&Amount::Rolled(SOUVENIR_DAMAGE.into())));
        let pick = Pick::new(format!("Throw “{}”", item.called()), Manner::Knack, Move::Hurl(item.id), merit);
        Some(pick.for_stakes(format!("{SOUVENIR_DAMAGE} damage, once")))
    }

    /// Of each kind, those that the hero has the gear for.
    pub(super) fn decks_of_tricks(&self) -> Vec<Vec<&'static Ploy>> {
        let is_open =
            |trick: &&Ploy| trick.needs.is_empty() || trick.needs.iter().any(|need| need.is_met_by(self.hero()));
        let deck =
            |kind: &'static Episode| shuffled(kind.ploys.iter().filter(is_open), self.ticket().seed, |it| it.mark());
        repertoire().tricks.iter().map(deck).collect()
    }

    fn tricks(&self) -> Vec<Pick> {
        let Some(foe) = self.butt_of_the_joke() else { return Vec::new() };
        let hand = if self.road == Road::Kind { 2 * TRICKS_DEALT } else { TRICKS_DEALT };
        let hand = hand + (self.game().round() / ROUNDS_TO_A_NEW_TRICK) as usize;
        // Each fight starts further down the same deck, so that it is not the last one over again.
        let gone = self.place * TRICKS_DEALT;
        let dealt =
            self.tricks.iter().flat_map(|deck| deck.iter().copied().cycle().skip(gone).take(hand.min(deck.len())));
        let weighed = |trick: &'static Ploy| {
            let pick = self.offer(trick).filter(Pick::has_a_hope)?;
            let merit = |gift: &Gift| match gift {
                Gift::Damage(amount) => self.merit_of_damage(foe, mean(amount)),
                Gift::Status(status) => self.merit_of_status(foe, status),
                _ => 0.0,
            };
            let merit = trick.pass.gifts.iter().map(merit).sum::<f64>() * pick.chance.unwrap_or(1.0);
            let pick = pick.for_stakes(trick.pass.gist.join(", "));
            (merit > 0.0).then_some(Pick { step: Move::Trick(trick), merit, ..pick })
        };
        let mut tricks = ranked(dealt.filter_map(weighed).collect());
        tricks.truncate(MOST_ALIKE);
        tricks
    }
}

pub(super) fn play_out() -> Pick {
    Pick::new("Play it out", Manner::PlayOut, Move::PlayOut, -1.0).for_stakes("the app fights for you")
}
