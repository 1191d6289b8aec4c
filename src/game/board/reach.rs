//! Whether something can be reached, and the walk that would bring it within reach.

use crate::Id;
use crate::game::Game;
use crate::map::{FEET_PER_SQUARE, Map, Square, Stride};
use crate::rules::item::{ItemId, Place};
use crate::rules::refusal::Refusal;

/// How far a weapon, a spell or a hand reaches on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub feet: u32,
    /// Only a voice carries round a wall.
    pub needs_sight: bool,
}

impl Extent {
    pub const TOUCH: Self = Self::of_range(0);

    /// Range 0 reaches the eight neighbours, and the Spear's 5 ft one square further. The rest are as printed.
    #[inline(always)]
    pub const fn of_range(feet: u32) -> Self {
        Self { feet: if feet <= FEET_PER_SQUARE { feet + FEET_PER_SQUARE } else { feet }, needs_sight: true }
    }

    #[inline]
    pub fn spans(self, map: &Map, from: Square, to: Square) -> bool {
        from.feet_to(to) <= self.feet && (!self.needs_sight || map.sees(from, to))
    }
}

/// The walk that comes before an action. It is empty when none is needed, and in a fight with no map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Approach {
    pub path: Vec<Square>,
    pub feet: u32,
}

/// Why no walk that is left in this turn would do. The words are short enough for a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutOfReach {
    /// By this much, after walking straight at it.
    #[error("{0} ft too far")]
    TooFar(u32),
    #[error("no line of sight")]
    Unseen,
    #[error("no way to get close")]
    Blocked,
}

impl From<OutOfReach> for Refusal {
    fn from(why: OutOfReach) -> Self {
        Self::because(format!("That is out of reach: {why}."))
    }
}

impl Game {
    /// The shortest walk after which `who` reaches `target`. Whoever is not on a map reaches everything.
    ///
    /// # Errors
    /// Why there is none.
    pub fn approach(&self, who: Id, target: Option<Square>, extent: Extent) -> Result<Approach, OutOfReach> {
        let (Some(board), Some(from), Some(target)) = (self.board(), self.square_of(who), target) else {
            return Ok(Approach::default());
        };
        if extent.spans(&board.map, from, target) {
            return Ok(Approach::default());
        }
        let legs = self.legs_to_act(who);
        // Most of a crowd is too far off to be worth a search.
        if from.stride_to(target) > legs.left() + Stride::within(extent.feet) {
            let short = from.feet_to(target).saturating_sub(legs.feet_for(legs.left()) + extent.feet);
            return Err(OutOfReach::TooFar(short.max(FEET_PER_SQUARE)));
        }
        let Some((routes, throng)) = self.ways(who, legs.left()) else { return Err(OutOfReach::Blocked) };
        let ends = || routes.iter().filter(|&(square, _)| throng.is_free(square));
        if let Some((end, stride)) = ends().find(|&(end, _)| extent.spans(&board.map, end, target)) {
            return Ok(Approach { path: routes.path_to(end), feet: legs.feet_for(stride) });
        }
        let nearest = ends().map(|(end, _)| end.feet_to(target)).min().unwrap_or(from.feet_to(target));
        Err(match nearest.saturating_sub(extent.feet) {
            _ if extent.needs_sight && !board.map.sees(from, target) => OutOfReach::Unseen,
            short @ 1.. if from.feet_to(target) - nearest + FEET_PER_SQUARE > legs.feet_for(legs.left()) => {
                OutOfReach::TooFar(short)
            }
            _ => OutOfReach::Blocked,
        })
    }

    /// Whether a thrown weapon is near enough to pick up, as any is that did not land on a map.
    pub fn is_at_hand(&self, owner: Id, item: ItemId) -> bool {
        match (self.board(), self.square_of(owner), self.square_of_thrown(owner, item)) {
            (Some(board), Some(from), Some(to)) => Extent::TOUCH.spans(&board.map, from, to),
            _ => true,
        }
    }

    /// The walk to the nearest of the weapons that `who` threw.
    pub(in crate::game) fn approach_thrown(&self, who: Id) -> Result<Approach, Refusal> {
        let thrown = self.creature(who)?.gear.iter().filter(|item| item.place == Place::Thrown);
        let walks = thrown.map(|item| self.approach(who, self.square_of_thrown(who, item.id), Extent::TOUCH));
        let nearest = walks.min_by_key(|walk| walk.as_ref().map_or(u32::MAX, |walk| walk.feet));
        Ok(nearest.transpose()?.unwrap_or_default())
    }
}
