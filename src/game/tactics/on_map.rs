//! A turn on a map: a spell, First Aid, or else closing in to attack.

use std::sync::Arc;

use smallvec::SmallVec;

use super::best_weapon;
use super::footwork::{Footpath, Footwork, is_crowded};
use crate::Id;
use crate::game::board::Extent;
use crate::game::{Game, Play};
use crate::map::{Atlas, Square};
use crate::rules::attack::{Aim, Attack, Situation};
use crate::rules::creature::Creature;
use crate::rules::fact::Happening;
use crate::rules::item::Place;
use crate::rules::refusal::Refusal;
use crate::rules::side::Side;
use crate::rules::skill::Skill;
use crate::rules::status::Effect;
use crate::rules::swing::Swing;

pub const MAP_TACTICS: &str = "A creature keeps at its last target while that is in reach, and otherwise takes the \
    shortest way to the nearest enemy that it can hit, opening doors as it goes. An archer shoots, then backs off at \
    half pace. Down to a third of its HP, it drinks a potion, or gets First Aid from a friend with no foe at their elbow. \
    A caster heals such a friend, turns invisible, or casts its hardest-hitting spell, and aims a blast to catch the \
    most foes and the fewest friends. Nobody runs away or pushes their luck.";

/// A weapon that reaches no further than a spear is not worth backing off with.
const ARMS_LENGTH: Extent = Extent::of_range(5);

/// Whoever is being played.
#[derive(Clone, Copy)]
pub(super) struct Actor<'a> {
    pub id: Id,
    /// Among the game's creatures.
    pub place: usize,
    pub enemies: Side,
    pub atlas: &'a Atlas,
}

/// Someone who is standing and in view.
#[derive(Clone, Copy)]
pub(super) struct Quarry {
    pub place: usize,
    pub square: Square,
}

impl Game {
    /// Those of a side who are standing and in view, nearest first as the crow flies.
    pub(super) fn quarries(&self, side: Side, from: Square) -> SmallVec<Quarry, 8> {
        let mut found = SmallVec::<Quarry, 8>::new();
        for seat in self.order() {
            if seat.side == side
                && !seat.secret
                && seat.exit.is_none()
                && let (Some(square), Some((place, who))) = (seat.square, self.find(seat.id))
                && !who.is_dead()
                && !who.is_under(Effect::Hidden)
            {
                let stride = from.stride_to(square);
                let rank = found.iter().rposition(|other| from.stride_to(other.square) <= stride);
                found.insert(rank.map_or(0, |nearer| nearer + 1), Quarry { place, square });
            }
        }
        found
    }

    fn has_magical_darkness(&self) -> bool {
        let darkens = |effect: &Effect| matches!(effect, Effect::Darkness(_));
        let mut is_shrouded = false;
        for who in &self.creatures {
            is_shrouded |=
                !who.statuses.is_empty() && who.statuses.iter().any(|status| status.effects.iter().any(darkens));
        }
        is_shrouded
    }
}

impl Play<'_> {
    pub(super) fn play_on_map(&mut self, id: Id, place: usize, enemies: Side, from: Square) -> Result<(), Refusal> {
        let Some(board) = self.game.board() else { return Err(Refusal::Gone("map")) };
        let atlas = self.atlas.get_or_insert_with(|| Arc::new(Atlas::of(&board.map))).clone();
        let actor = Actor { id, place, enemies, atlas: &atlas };
        if !self.game.creatures[place].spells.is_empty()
            && let Some((trail, cast)) = self.game.spell_on_map(actor, from)
        {
            self.walk(id, &trail)?;
            cast.run(self)?;
            self.game.set_leftover(None);
            return Ok(());
        }
        match self.first_aid_within_reach(actor, from, |who| who.hp * 3 <= who.max_hp) {
            Some((trail, patient)) => {
                self.walk(id, &trail)?;
                self.give_first_aid(id, Some(patient))?;
            }
            None => self.close_and_strike(actor, from)?,
        }
        self.end_turn();
        Ok(())
    }

    /// The way to the nearest wounded friend who `is_in_need`, for someone with the skill and no foe at their elbow.
    fn first_aid_within_reach(
        &self,
        actor: Actor<'_>,
        from: Square,
        is_in_need: fn(&Creature) -> bool,
    ) -> Option<(Footpath, Id)> {
        let game = &*self.game;
        let is_patient = |who: &Creature| !who.is_dead() && who.hp < who.max_hp && is_in_need(who);
        if !game.creatures[actor.place].has(Skill::FirstAid) || !game.creatures.iter().any(|who| is_patient(who)) {
            return None;
        }
        if game.quarries(actor.enemies, from).first().is_some_and(|foe| from.feet_to(foe.square) <= Extent::TOUCH.feet)
        {
            return None;
        }
        let friends = game.quarries(actor.enemies.other(), from);
        friends.iter().filter(|friend| is_patient(&game.creatures[friend.place])).find_map(|patient| {
            let trail = Footwork::of(game, actor.atlas, actor.id)?.within_reach_of(patient.square, Extent::TOUCH)?;
            Some((trail, game.creatures[patient.place].id))
        })
    }

    fn close_and_strike(&mut self, actor: Actor<'_>, mut from: Square) -> Result<(), Refusal> {
        let (extent, start, swing) = (self.ready_best_weapon(actor)?, from, &mut Swing::default());
        let mut target = self.target_within(swing, actor, from, extent.feet);
        if target.is_none() {
            let trail = self.way_in(swing, actor, extent).unwrap_or_default();
            self.walk(actor.id, &trail)?;
            from = trail.last().copied().unwrap_or(from);
            // A lesser weapon may reach where the best does not.
            let longest =
                self.game.creatures[actor.place].ready_gear().filter_map(|item| item.weapon()).map(|it| it.range);
            target = self.target_within(swing, actor, from, Extent::of_range(longest.max().unwrap_or(0)).feet);
        }
        let Some(target) = target else { return self.bide(actor, from, from != start) };
        self.attack(actor.place, target.place, swing)?;
        if extent.feet > ARMS_LENGTH.feet {
            let foes: Footpath = self.game.quarries(actor.enemies, from).iter().map(|foe| foe.square).collect();
            if is_crowded(from, &foes) {
                let footwork = Footwork::of(self.game, actor.atlas, actor.id);
                let trail = footwork.map(|footwork| footwork.away_from(&foes, target.square, extent));
                self.walk(actor.id, &trail.unwrap_or_default())?;
            }
        }
        Ok(())
    }

    /// Draws a spare if it has nothing in hand, and gives how far its best weapon reaches.
    fn ready_best_weapon(&mut self, actor: Actor<'_>) -> Result<Extent, Refusal> {
        let best = |game: &Game, place| best_weapon(&game.creatures[actor.place], place, None, 0, &game.house);
        let mut attack = best(self.game, Place::Ready);
        if attack.weapon.is_none()
            && let Some(spare) = best(self.game, Place::Stowed).weapon
        {
            self.game.creature_mut(actor.id)?.make_ready(spare)?;
            attack.weapon = Some(spare);
        }
        Ok(Extent::of_range(attack.range(&self.game.creatures[actor.place])))
    }

    /// Its last target, or else the nearest, of those within so many feet that it can hit. `swing` is left aimed at that one.
    fn target_within(&self, swing: &mut Swing, actor: Actor<'_>, from: Square, feet: u32) -> Option<Quarry> {
        let (game, extent) = (&*self.game, Extent { feet, needs_sight: true });
        let map = &game.board()?.map;
        let mut will_do = |foe: &Quarry| {
            extent.spans(map, from, foe.square) && self.can_hit(swing, actor, from, *foe, from.feet_to(foe.square))
        };
        if let Some(last) = game.creatures[actor.place].last_target()
            && let (Some(place), Some(square)) = (self.in_view(last, actor.enemies), game.square_of(last))
            && will_do(&Quarry { place, square })
        {
            return Some(Quarry { place, square });
        }
        game.quarries(actor.enemies, from).iter().copied().find(will_do)
    }

    /// Lines `swing` up with the best weapon that reaches so many feet, and says whether it could land.
    fn can_hit(&self, swing: &mut Swing, actor: Actor<'_>, from: Square, foe: Quarry, feet: u32) -> bool {
        let (game, is_heard) = (&*self.game, self.referee.is_heard());
        let (who, whom) = (&*game.creatures[actor.place], &*game.creatures[foe.place]);
        let attack = best_weapon(who, Place::Ready, Some(whom), feet, &game.house);
        if attack.weapon.is_none() && feet > Extent::TOUCH.feet {
            return false;
        }
        let mut line_up = |who: &Creature, whom: &Creature| {
            attack.line_up(swing, who, whom, Situation::default(), &game.house, is_heard).is_ok() && swing.can_land()
        };
        if !actor.atlas.is_shady(from) && !actor.atlas.is_shady(foe.square) && !game.has_magical_darkness() {
            return line_up(who, whom);
        }
        let [who, whom] = game.in_this_light([(who, Some(from)), (whom, Some(foe.square))]);
        line_up(&who, &whom)
    }

    /// The way towards whichever enemy that it could hit is the shortest walk away.
    fn way_in(&self, swing: &mut Swing, actor: Actor<'_>, extent: Extent) -> Option<Footpath> {
        let footwork = Footwork::of(self.game, actor.atlas, actor.id)?;
        let (from, mut nearest, mut least) = (footwork.from, None, u32::MAX);
        let foes = self.game.quarries(actor.enemies, from);
        // As it will be once it is there, with any torch that it carries.
        let mut is_worth_it = |foe: &Quarry| self.can_hit(swing, actor, foe.square, *foe, 0);
        for foe in &foes {
            if from.stride_to(foe.square).0 >= least {
                break;
            }
            let remoteness = footwork.remoteness(from, foe.square);
            if remoteness < least && is_worth_it(foe) {
                (nearest, least) = (Some(foe.square), remoteness);
            }
        }
        let goal = nearest?;
        Some(footwork.straight_at(goal, extent).unwrap_or_else(|| {
            let others: Footpath = foes.iter().filter(|foe| is_worth_it(foe)).map(|foe| foe.square).collect();
            footwork.round_to(goal, &others, extent)
        }))
    }

    /// With nobody to hit, it cuts itself free, patches up a friend or looks for someone in hiding.
    fn bide(&mut self, actor: Actor<'_>, from: Square, has_walked: bool) -> Result<(), Refusal> {
        let (who, house) = (&*self.game.creatures[actor.place], &self.game.house);
        if who.statuses.iter().any(|status| status.web().is_some()) {
            let cut = Attack { aim: Aim::Web, ..best_weapon(who, Place::Ready, None, 0, house) };
            self.deliver(&cut.swing(who, who, Situation::default(), house)?, actor.place, actor.place);
            return Ok(());
        }
        // Walking back to a patient would be dithering.
        if let Some((_, patient)) =
            self.first_aid_within_reach(actor, from, |_| true).filter(|(trail, _)| trail.is_empty())
        {
            return self.give_first_aid(actor.id, Some(patient));
        }
        match self.game.hiders_from(actor.id).first().map(|hider| hider.id) {
            Some(hider) => self.seek(actor.id, hider),
            None if has_walked => Ok(()),
            None => self.tell(actor.id, Happening::Glowered),
        }
    }
}
