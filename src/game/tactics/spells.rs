//! Which spell a creature casts on a map, from where, and at what.

use super::footwork::{Footpath, Footwork};
use super::on_map::Actor;
use crate::game::{Cast, Game};
use crate::map::Square;
use crate::rules::spell::{Reach, Spell};
use crate::rules::status::Effect;

/// What each one caught in a blast is worth to its caster. Two foes outweigh a friend, and three the caster.
const FOE: i16 = 2;
const FRIEND: i16 = -3;
const CASTER: i16 = -5;
/// It considers only so many of the nearest foes as targets.
const MOST_CONSIDERED: usize = 3;

impl Game {
    /// The best spell that it can bring to bear in this turn, with the walk that comes first.
    pub(super) fn spell_on_map(&self, actor: Actor<'_>, from: Square) -> Option<(Footpath, Cast)> {
        let caster = &self.creatures[actor.place];
        let mut spells = caster.spells_worth_casting().peekable();
        spells.peek()?;
        let (footwork, foes) = (Footwork::of(self, actor.atlas, actor.id)?, self.quarries(actor.enemies, from));
        let nearest = foes.first()?.square;
        spells.find_map(|spell| match spell.radius().filter(|_| spell.reach() == Reach::Crowd) {
            Some(radius) => {
                let aimed_after = |trail: Footpath| {
                    let at = self.best_blast(actor, &footwork, footwork.end_of(&trail), spell, radius)?;
                    Some((trail, Cast { at: Some(at), ..Cast::new(actor.id, spell, &[]) }))
                };
                let closer = || footwork.straight_at(nearest, spell.extent()).filter(|trail| !trail.is_empty());
                aimed_after(Footpath::new()).or_else(|| aimed_after(closer()?))
            }
            None => foes.iter().take(if spell.is_helpful() { 1 } else { MOST_CONSIDERED }).find_map(|foe| {
                let cast = self.aim(caster, spell, &self.creatures[foe.place])?;
                let goal = self.square_of(*cast.targets.first()?)?;
                let trail = footwork.within_reach_of(goal, spell.extent())?;
                let is_in_the_way =
                    |square| square != goal && self.occupant(square).is_some_and(|other| other != actor.id);
                let is_blocked = spell == Spell::SpidersWeb && footwork.end_of(&trail).line_to(goal).any(is_in_the_way);
                (!is_blocked).then_some((trail, cast))
            }),
        })
    }

    /// The square in range of `from` where a blast does the most good, if it does any.
    fn best_blast(
        &self,
        actor: Actor<'_>,
        footwork: &Footwork<'_>,
        from: Square,
        spell: Spell,
        radius: u32,
    ) -> Option<Square> {
        let (map, mut worths, mut foes) = (footwork.map, vec![0_i16; footwork.map.size()], Footpath::new());
        for (seat, square) in self.occupants() {
            let (square, worth) = match self.standing(seat) {
                _ if seat.id == actor.id => (from, CASTER),
                _ if seat.side != actor.enemies => (square, FRIEND),
                Some(foe) if !seat.secret && !foe.is_under(Effect::Hidden) => (square, FOE),
                _ => continue,
            };
            foes.extend((worth == FOE).then_some(square));
            // Sight is mutual, so the blasts that would catch someone are centered wherever one on them would reach.
            for center in actor.atlas.blast(square, radius) {
                if !center.is_past_a_door || map.sees(square, center.square) {
                    worths[center.index] += worth;
                }
            }
        }
        let (mut best, mut most, extent) = (None, 0, spell.extent());
        for &foe in &foes {
            for center in actor.atlas.blast(foe, radius) {
                if worths[center.index] > most
                    && !map.at(center.square).is_solid()
                    && extent.spans(map, from, center.square)
                {
                    (best, most) = (Some(center.square), worths[center.index]);
                }
            }
        }
        best
    }

    /// Where the tactics would aim a blast from where the caster stands, for a person to correct.
    pub fn suggest_square(&self, cast: &Cast) -> Option<Square> {
        let (atlas, radius) = (crate::map::Atlas::of(&self.board()?.map), cast.spell.radius()?);
        let actor = Actor {
            id: cast.who,
            place: self.find(cast.who)?.0,
            enemies: self.side_of(cast.who).other(),
            atlas: &atlas,
        };
        let footwork = Footwork::of(self, &atlas, cast.who)?;
        self.best_blast(actor, &footwork, footwork.from, cast.spell, radius)
    }
}
