//! Moving by the rules: how far, through whom, and what is left after acting.

use super::{Leftover, NO_MAP};
use crate::Id;
use crate::game::fight::{Side, TurnStanding};
use crate::game::{Game, Play};
use crate::map::{Gait, Map, Routes, Square, Stride, Terrain};
use crate::rules::creature::Creature;
use crate::rules::fact::Happening;
use crate::rules::refusal::Refusal;
use crate::rules::status::Effect;

/// How much of a turn's movement there is, and how much has gone.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::game) struct Legs {
    feet: u32,
    walked: Stride,
}

impl Legs {
    #[inline]
    pub fn left(self) -> Stride {
        Stride(Stride::within(self.feet).0.saturating_sub(self.walked.0))
    }

    /// What so much more walking would count as, given the diagonals so far.
    pub fn feet_for(self, more: Stride) -> u32 {
        (self.walked + more).feet() - self.walked.feet()
    }
}

/// Who holds a square. They are plain bytes, since a list of zeros is far quicker to make than one of an enum.
const NOBODY: u8 = 0;
const FRIEND: u8 = 1;
const FOE: u8 = 2;

/// Who is in the way of one side, square by square.
pub(in crate::game) struct Throng<'a> {
    map: &'a Map,
    holders: Vec<u8>,
}

impl<'a> Throng<'a> {
    /// Everyone but `who`. A foe who has surrendered lets anyone by.
    pub fn around(game: &Game, map: &'a Map, who: Id, side: Side) -> Self {
        let mut holders = vec![NOBODY; map.size()];
        for (seat, square) in game.occupants().filter(|(seat, _)| seat.id != who) {
            holders[map.index(square)] = if seat.side != side && seat.exit.is_none() { FOE } else { FRIEND };
        }
        Self { map, holders }
    }

    /// Whether a move can end here.
    #[inline(always)]
    pub fn is_free(&self, square: Square) -> bool {
        self.holders[self.map.index(square)] == NOBODY
    }

    /// Whether a move cannot even pass through.
    #[inline(always)]
    pub fn bars(&self, square: Square) -> bool {
        self.holders[self.map.index(square)] == FOE
    }

    pub fn routes(&self, from: Square, gait: Gait, most: Stride) -> Routes {
        self.map.routes(from, gait, most, &|square| self.bars(square))
    }
}

impl Creature {
    /// Flying or levitating, and so clear of low obstacles and water.
    pub fn is_airborne(&self) -> bool {
        let can_flap = || !self.is_under(Effect::Held) && !self.is_under(Effect::LoseTurn);
        self.monster.as_ref().is_some_and(|monster| monster.flies) && can_flap() || self.is_under(Effect::Levitating)
    }

    fn feet_a_turn(&self) -> u32 {
        self.movement().max(0) as u32
    }
}

impl Game {
    /// Whoever has just acted and can still use the rest of their movement, until someone else moves or acts.
    pub fn straggler(&self) -> Option<Id> {
        let who = self.board()?.leftover?.who;
        (!self.is_turn_of(who) && !self.is_decided() && self.legs_now(who).left() >= Stride::STEP).then_some(who)
    }

    /// The movement that goes with an action taken now, in its turn or ahead of it.
    pub(in crate::game) fn legs_to_act(&self, who: Id) -> Legs {
        match (self.turn_standing(who), self.combatant(who), self.find(who)) {
            (TurnStanding::Now | TurnStanding::StillToCome, Some(seat), Some((_, creature))) if !seat.surprised => {
                Legs { feet: creature.feet_a_turn(), walked: seat.walked }
            }
            _ => Legs::default(),
        }
    }

    fn legs_now(&self, who: Id) -> Legs {
        match (self.board().and_then(|board| board.leftover), self.find(who)) {
            _ if self.is_turn_of(who) => self.legs_to_act(who),
            (Some(left), Some((_, creature))) if left.who == who && self.is_fighting(who) => {
                Legs { feet: left.feet.min(creature.feet_a_turn()), walked: left.walked }
            }
            _ => Legs::default(),
        }
    }

    /// How far `who` can still walk, which is 0 unless they are acting or are the [`Game::straggler`].
    pub fn feet_left(&self, who: Id) -> u32 {
        let legs = self.legs_now(who);
        Stride::within(legs.feet).feet().saturating_sub(legs.walked.feet())
    }

    /// Every way that `who` could go with these legs, and who is in the way.
    pub(super) fn ways(&self, who: Id, most: Stride) -> Option<(Routes, Throng<'_>)> {
        let throng = Throng::around(self, &self.board()?.map, who, self.side_of(who));
        let gait = Gait { airborne: self.find(who)?.1.is_airborne(), opens_doors: false };
        Some((throng.routes(self.square_of(who)?, gait, most), throng))
    }

    /// Each square that `who` can walk to now, with the feet that it would take. Nearest first.
    pub fn destinations(&self, who: Id) -> Vec<(Square, u32)> {
        let legs = self.legs_now(who);
        let Some((routes, throng)) = self.ways(who, legs.left()) else { return Vec::new() };
        let free = routes.iter().skip(1).filter(|&(square, _)| throng.is_free(square));
        free.map(|(square, stride)| (square, legs.feet_for(stride))).collect()
    }

    /// The squares that [`OnMap::Walk`](super::OnMap::Walk) would step on.
    ///
    /// # Errors
    /// Why `who` cannot walk there now.
    pub fn path_for(&self, who: Id, to: Square) -> Result<Vec<Square>, Refusal> {
        let (creature, legs) = (self.creature(who)?, self.legs_now(who));
        let refuse = |reason: String| Err(Refusal::because(format!("{} {reason}", creature.called())));
        self.must_be_able_to_act(who)?;
        creature.must_be_free_to_move()?;
        if !self.is_turn_of(who) && self.board().and_then(|board| board.leftover).is_none_or(|left| left.who != who) {
            return refuse("must wait for their turn to move.".into());
        }
        self.must_have_room(who, to)?;
        match self.ways(who, legs.left()).ok_or(NO_MAP)?.0.path_to(to) {
            path if !path.is_empty() => Ok(path),
            _ if self.square_of(who) == Some(to) => refuse(format!("is on {to} already.")),
            _ => match self.ways(who, Stride(u32::MAX)).and_then(|(routes, _)| routes.stride_to(to)) {
                Some(way) => {
                    refuse(format!("has {} ft left, and {to} takes {}.", self.feet_left(who), legs.feet_for(way)))
                }
                None => refuse(format!("has no way through to {to}.")),
            },
        }
    }

    /// What `who` would have left if their turn ended now.
    pub(in crate::game) fn leftover_of(&self, who: Id) -> Option<Leftover> {
        self.board()?;
        Some(Leftover { who, walked: self.combatant(who)?.walked, feet: self.find(who)?.1.feet_a_turn() })
    }

    #[inline]
    pub(in crate::game) fn set_leftover(&mut self, leftover: Option<Leftover>) {
        if let Some(fight) = &mut self.fight
            && let Some(board) = &mut fight.board
        {
            board.leftover = leftover;
        }
    }
}

impl Play<'_> {
    /// Takes a path that the rules have allowed, and opens any door on it.
    pub(in crate::game) fn walk(&mut self, who: Id, path: &[Square]) -> Result<(), Refusal> {
        let (Some(&end), Some(mut at)) = (path.last(), self.game.square_of(who)) else { return Ok(()) };
        let (is_acting, mut stride) = (self.game.is_turn_of(who), Stride(0));
        for &next in path {
            stride = stride + std::mem::replace(&mut at, next).stride_to(next);
            let map = &mut self.game.board_mut()?.map;
            if map.at(next) == Terrain::ShutDoor {
                map.set(next, Terrain::OpenDoor);
                self.tell(who, Happening::OpenedDoor)?;
            }
        }
        let fight = self.fight();
        let seat = fight.order.iter_mut().find(|seat| seat.id == who).ok_or(Refusal::Gone("combatant"))?;
        let leftover = &mut fight.board.as_mut().ok_or(NO_MAP)?.leftover;
        if is_acting {
            *leftover = None;
        }
        let walked = leftover.as_mut().map_or(&mut seat.walked, |left| &mut left.walked);
        let feet = Legs { feet: 0, walked: *walked }.feet_for(stride);
        (*walked, seat.square) = (*walked + stride, Some(end));
        self.tell(who, Happening::Walked(feet))?;
        self.look_around(who, end)?;
        self.match_secrets_to_cover()
    }
}
