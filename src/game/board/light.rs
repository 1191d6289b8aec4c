//! Light and dark. Whoever stands in the dark, unlit, counts as Invisible to those without Dark Seeing.

use std::borrow::Cow;

use super::{Lamp, put_down};
use crate::game::{Game, Play};
use crate::map::{Region, Square};
use crate::rules::creature::Creature;
use crate::rules::refusal::Refusal;
use crate::rules::status::{Condition, Effect};

/// Something that lights, or darkens, so many feet around a square.
struct Shining {
    square: Square,
    feet: u32,
    darkens: bool,
}

impl Game {
    /// A torch burns on where its bearer falls.
    fn shinings(&self) -> Vec<Shining> {
        let lamps = self.board().into_iter().flat_map(|board| &board.lamps).filter(|lamp| lamp.until > self.clock);
        let mut all: Vec<_> =
            lamps.map(|lamp| Shining { square: lamp.square, feet: lamp.feet, darkens: false }).collect();
        for seat in self.order() {
            let (Some(square), Some((_, who))) = (seat.on_map(), self.find(seat.id)) else { continue };
            all.extend(who.gear.iter().filter_map(|item| item.light()).map(|feet| Shining {
                square,
                feet,
                darkens: false,
            }));
            for effect in who.statuses.iter().flat_map(|status| &status.effects) {
                if let Effect::Light(feet) | Effect::Darkness(feet) = *effect {
                    all.push(Shining { square, feet, darkens: matches!(effect, Effect::Darkness(_)) });
                }
            }
        }
        all
    }

    /// Magical darkness beats any light.
    fn is_dark_among(&self, shinings: &[Shining], square: Square) -> bool {
        let Some(board) = self.board() else { return false };
        let is_reached = |darkens: bool| {
            let mut near = shinings.iter().filter(|it| it.darkens == darkens && it.square.feet_to(square) <= it.feet);
            near.any(|it| board.map.sees(it.square, square))
        };
        is_reached(true) || !is_reached(false) && board.map.is_dark(square)
    }

    /// Whether a square is dark now, with every torch and spell counted.
    pub fn is_unlit(&self, square: Square) -> bool {
        self.is_dark_among(&self.shinings(), square)
    }

    /// All the open squares that are dark now.
    pub fn gloom(&self) -> Region {
        let (Some(board), shinings) = (self.board(), self.shinings()) else { return Region::default() };
        let is_dark = |&square: &Square| !board.map.at(square).is_solid() && self.is_dark_among(&shinings, square);
        board.map.squares().filter(is_dark).collect()
    }

    /// Two creatures as each finds the other, when they stand on these squares.
    pub(in crate::game) fn in_this_light<'a>(
        &self,
        pair: [(&'a Creature, Option<Square>); 2],
    ) -> [Cow<'a, Creature>; 2] {
        let mut shinings = self.shinings();

        // What the first carries goes with them.
        if let (Some(was), Some(now)) = (self.square_of(pair[0].0.id), pair[0].1) {
            shinings.iter_mut().filter(|it| it.square == was).for_each(|it| it.square = now);
        }
        [0, 1].map(|one| {
            let ((who, square), onlooker) = (pair[one], pair[1 - one].0);
            let mut who = Cow::Borrowed(who);
            if !onlooker.is_under(Effect::SeesInTheDark)
                && square.is_some_and(|square| self.is_dark_among(&shinings, square))
            {
                who.to_mut().statuses.push(Condition::Invisible.status());
            }
            who
        })
    }
}

impl Play<'_> {
    pub(in crate::game) fn light_square(&mut self, square: Square, feet: u32, seconds: u32) -> Result<(), Refusal> {
        let now = self.game.clock;
        let lamps = &mut self.game.board_mut()?.lamps;
        lamps.retain(|lamp| lamp.until > now);
        put_down(lamps, Lamp { square, feet, until: now.saturating_add(seconds) });
        Ok(())
    }
}
